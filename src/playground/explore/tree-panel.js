// The panel with the tree's text, and the ways to come by another tree.
import { button, html } from "../../web/dom.js";
import { menu } from "../parts/controls.js";
import { Notice } from "../parts/notice.js";
import { Editor } from "./editor.js";
import { Gallery } from "./gallery.js";
import { OwnTrees } from "./own-trees.js";
import { PositionEditor } from "./position-editor.js";
import { BLANKS, linkOfStart } from "./starts.js";
import { TreeToOrder } from "./to-order.js";

export class TreePanel {
  /**
   * @param {import("../types.js").Shell} shell
   * @param {import("../engine/client.js").EngineClient} engine
   * @param {() => void} onEdit
   */
  constructor(shell, engine, onEdit) {
    this.shell = shell;
    this.engine = engine;
    this.own = new OwnTrees();
    this.editor = new Editor((isAnother) => {
      if (isAnother) this.own.startAfresh();
      // This does not wait for the engine, since the controls below would move under the pointer.
      this.advice.hidden = !this.editor.text.trimStart().startsWith("[");
      onEdit();
    });
    this.gallery = new Gallery(shell);
    this.notice = new Notice();
    this.position = new PositionEditor((headers) => this.rewrite(headers));
    this.advice = html(
      "small",
      {},
      "Brackets hold a node’s children. Or click a node to change it.",
    );
    this.earlier = button("Your earlier trees", () => this.openGallery(), {
      class: "quiet",
      hidden: "",
    });
    this.element = html(
      "div",
      { class: "panel input" },
      html("h2", { class: "caption-text" }, "Your tree"),
      this.makeTools(),
      this.editor.element,
      this.notice.element,
      this.advice,
      this.earlier,
      this.position.element,
    );
  }

  makeTools() {
    const { shell, editor } = this;
    const toOrder = new TreeToOrder(shell);
    const file = html("input", { type: "file", hidden: "" });
    file.onchange = async () => {
      if (file.files?.[0]) await this.openFile(file.files[0]);
      file.value = "";
    };
    /** @type {[string, () => unknown][]} */
    const blanks = BLANKS.map(([title, text, search]) => [
      title,
      () => shell.open(linkOfStart({ text, search, options: [] })),
    ]);
    return html(
      "div",
      { class: "row tools" },
      menu("New", [
        blanks[0],
        ["A tree to order…", () => toOrder.open()],
        ...blanks.slice(1),
        ["Open a file…", () => file.click()],
      ]),
      button("Examples", () => this.openGallery()),
      file,
      button("↶", () => editor.undo(), { class: "quiet", "aria-label": "Undo", title: "Undo" }),
      button("↷", () => editor.redo(), { class: "quiet", "aria-label": "Redo", title: "Redo" }),
    );
  }

  openGallery() {
    this.gallery.open(this.own.trees.load());
  }

  /** @param {import("../types.js").Outline} outline */
  show({ position }) {
    this.position.show(position);
    this.earlier.hidden = this.own.besides(this.editor.text).length === 0;
  }

  /** The comments are all kept, above the new TEXT. @param {string} text */
  rewrite(text) {
    const comments = this.editor.text.match(/(?<=^|\s)#.*/gm) ?? [];
    this.editor.replace(comments.map((comment) => `${comment}\n`).join("") + text);
  }

  /** The engine decodes the file, as it would for the command line. @param {File} file */
  async openFile(file) {
    const { text, outline, error } = await this.engine.run({
      command: "draw",
      files: { tree: new Uint8Array(await file.arrayBuffer()) },
      wants: ["text", "outline"],
    });
    if (text === undefined)
      this.notice.show({
        error: { message: `cannot open ${file.name}: ${error?.message}`, hint: error?.hint },
      });
    else
      this.shell.open(
        linkOfStart({ text, search: outline?.usualSearch ?? "alphabeta", options: [] }),
      );
  }
}
