// Code: a student writes a search in Python, tests it, and steps through the tree that breaks it.
// A link names only the search, so it can neither run code nor replace any.
import { button, html } from "../../web/dom.js";
import { segments } from "../parts/controls.js";
import { valueOf } from "../parts/options.js";
import { Draft } from "./draft.js";
import { OutcomeView } from "./outcome-view.js";
import { Python } from "./python.js";
import { SEARCHES } from "./searches.js";

/** @typedef {import("../types.js").Options} Options */

const KEYS = "Ctrl+Enter tests. Tab indents; Escape and then Tab moves on.";

const CANCELLED = { lead: "You cancelled the test.", text: "Your code is kept." };

export class Code {
  static isHere = true;

  /** @param {import("../types.js").Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.search = "minimax";
    /** @type {?string} the code that the outcome is about */
    this.tested = null;
    const listener = { onEdit: () => this.drawOutdated(), onTest: () => this.test() };
    this.drafts = Object.fromEntries(
      Object.keys(SEARCHES).map((search) => [search, new Draft(search, listener)]),
    );
    this.outcome = new OutcomeView();
    this.python = new Python(shell.module, {
      onChange: () => this.drawProgress(),
      onPrint: (text) => this.outcome.print(text),
    });
    this.searches = segments(
      "Search",
      Object.entries(SEARCHES).map(([search, { title }]) => [search, title]),
      (search) => this.choose(search),
    );
    this.name = html("code");
    this.draftHolder = html("div", { class: "draft-holder" });
    this.draftButtons = html("div", { class: "row draft-buttons" });
    this.testButton = button("Test", () => this.test(), { class: "primary" });
    this.cancelButton = button("Cancel", () => this.cancel());
    this.progress = html("span", { class: "muted", role: "status" });
    this.element = html("div", { class: "coding" }, this.makePanel(), this.outcome.element);
    this.python.start();
  }

  makePanel() {
    const controls = [this.testButton, this.cancelButton, this.progress, this.draftButtons];
    return html(
      "div",
      { class: "panel" },
      this.searches.element,
      html("p", {}, "Test calls your function named ", this.name, "."),
      this.draftHolder,
      this.outcome.output,
      html("div", { class: "row" }, ...controls),
      html("p", { id: "code-keys", class: "muted" }, KEYS),
    );
  }

  get draft() {
    return this.drafts[this.search];
  }

  /** @returns {Options} */
  link() {
    return [
      ["mode", "code"],
      ["search", this.search],
    ];
  }

  player() {
    return this.outcome.viewer.player;
  }

  /** @param {Options} link */
  restore(link) {
    const search = valueOf(link, "search") ?? this.search;
    if (!Object.hasOwn(SEARCHES, search)) {
      this.show(this.search);
      const lead = `Code cannot test “${search}”.`;
      this.outcome.reset({ tone: "wrong", lead, text: "Choose one of the three searches." });
    } else if (search !== this.search || this.tested === null) this.show(search);
  }

  /** @param {string} search */
  choose(search) {
    if (search === this.search) return;
    this.shell.addToHistory();
    this.show(search);
    this.shell.onChange();
  }

  /** @param {string} search */
  show(search) {
    this.tested = null;
    this.cancel();
    this.search = this.name.textContent = search;
    this.searches.set(search);
    this.draftHolder.replaceChildren(this.draft.element);
    this.draftButtons.replaceChildren(...this.draft.buttons);
    this.outcome.invite();
  }

  async test() {
    if (this.python.isTesting) return;
    const { editor } = this.draft;
    const source = (this.tested = editor.text);
    editor.markFault(null);
    this.outcome.reset({ tone: "plain", text: "Your code is being tested." });
    const outcome = await this.python.test({ search: this.search, source });
    if (this.tested === null) return; // another search has been chosen
    if ("stop" in outcome) this.outcome.showStop(outcome.stop);
    else this.outcome.showVerdict(outcome);
    if ("stop" in outcome && editor.text === source) editor.markFault(outcome.stop.line ?? null);
    this.drawOutdated();
    this.outcome.element.scrollIntoView({ block: "nearest" });
  }

  /** Python starts again at once, to be ready when the code has been mended. */
  cancel() {
    if (!this.python.isTesting) return;
    this.python.stop(CANCELLED);
    this.python.start();
  }

  drawOutdated() {
    this.outcome.outdated.hidden = [null, this.draft.editor.text].includes(this.tested);
  }

  drawProgress() {
    const { isStarting, isTesting } = this.python;
    if (!isTesting && document.activeElement === this.cancelButton) this.testButton.focus();
    this.testButton.setAttribute("aria-disabled", String(isTesting));
    this.cancelButton.hidden = !isTesting;
    this.progress.textContent = isStarting ? "Starting Python…" : isTesting ? "Testing…" : "";
  }
}
