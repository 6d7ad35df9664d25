// A student's code for one search: its editor, and its copy in the browser.
import { button, html } from "../../web/dom.js";
import { Store } from "../../web/store.js";
import { CodeEditor } from "./editor.js";
import { SEARCHES } from "./searches.js";

const NOT_KEPT = "This browser does not let the page keep your code. Copy it before you leave.";

export class Draft {
  /** @param {string} search @param {{onEdit: () => void, onTest: () => void}} listener */
  constructor(search, { onEdit, onTest }) {
    this.skeleton = SEARCHES[search].skeleton;
    const warning = html("p", { class: "error", hidden: "" }, NOT_KEPT);
    /** `earlier` is the code that was set aside by starting again. */
    this.store = new Store(
      `plytree playground code ${search}`,
      { text: this.skeleton, earlier: "" },
      { onRefused: () => (warning.hidden = false) },
    );
    this.editor = new CodeEditor(this.store.load().text, {
      onEdit: () => {
        this.keep();
        onEdit();
      },
      onTest,
    });
    this.again = button("Start again", () => this.swapFor(this.skeleton), { class: "quiet" });
    this.back = button(
      "Bring back my earlier code",
      () => this.swapFor(this.store.load().earlier),
      {
        class: "quiet",
      },
    );
    this.buttons = [this.back, this.again];
    this.element = html(
      "div",
      { class: "draft" },
      this.editor.element,
      html("div", { class: "notice", role: "status" }, warning),
    );
    this.store.watch(() => this.followOtherTab());
    this.drawButtons();
  }

  /** What came from another tab is not written back, since that tab may be further on by now. */
  keep() {
    const { text } = this.editor;
    if (text !== this.store.value.text) this.store.save({ ...this.store.load(), text });
    this.drawButtons();
  }

  followOtherTab() {
    const { text } = this.store.load();
    if (text !== this.editor.text) this.editor.replace(text);
    this.drawButtons();
  }

  /** Sets the code in hand aside, and puts TEXT in its place. @param {string} text */
  swapFor(text) {
    const earlier = this.editor.text === this.skeleton ? "" : this.editor.text;
    this.store.save({ text, earlier });
    this.editor.replace(text);
    this.editor.view.focus();
  }

  drawButtons() {
    this.again.hidden = this.editor.text === this.skeleton;
    this.back.hidden = ["", this.editor.text].includes(this.store.value.earlier);
  }
}
