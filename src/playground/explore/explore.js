// Explore: a tree as text and as a picture, and any method run on it.
import { button, html } from "../../web/dom.js";
import { Notice, sayFailure } from "../parts/notice.js";
import { namesWithRole, only, valueOf, without, withValues } from "../parts/options.js";
import { reportElements } from "../parts/report.js";
import { Viewer } from "../parts/viewer.js";
import { Editor } from "./editor.js";
import { exportMenu } from "./exports.js";
import { Inspector } from "./inspector.js";
import { MethodPanel } from "./method-panel.js";
import { PositionEditor } from "./position-editor.js";
import { startChooser, startOfLink } from "./starts.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {import("../types.js").Reply} Reply
 */

/** Options for reading that leave each node where the text has it. */
const SHAPE_KEEPING = ["depth", "let", "title", "players"];

export class Explore {
  /** @param {import("../types.js").Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.engine = shell.startEngine();
    /** @type {?number} null while the result is shown */
    this.step = null;
    /** Counts the changes, so that the reply to an old one is dropped. */
    this.round = 0;
    this.usualSearch = "alphabeta";
    /** Notes on an edit, which wait for the picture that it leads to. */
    this.editNotes = "";
    this.editor = new Editor(() => this.refresh());
    this.methods = new MethodPanel(shell.catalogue.methods, () => this.refresh());
    this.position = new PositionEditor((headers) => this.setHeaders(headers));
    this.inspector = new Inspector((action, node, text) => this.edit(action, node, text));
    this.viewer = new Viewer();
    this.notice = new Notice();
    this.summary = html("div", { class: "summary report", role: "status", tabindex: 0 });
    this.reshaped = html(
      "div",
      { class: "inspector" },
      html(
        "div",
        {},
        button("Write the options into the text", () => this.applyOptions()),
        html("span", { class: "muted" }, "to edit this tree on the picture"),
      ),
    );
    this.viewButtons = [
      button("Result", () => this.setStep(null)),
      button("Step by step", () => this.setStep(0)),
    ];
    this.element = html(
      "div",
      { class: "mode explore" },
      this.makeInput(),
      this.makeOutput(),
      html("div", { class: "panel settings" }, this.methods.element),
    );
  }

  makeInput() {
    const file = html("input", { type: "file", hidden: "" });
    file.onchange = async () => {
      if (file.files?.[0]) await this.openFile(file.files[0]);
      file.value = "";
    };
    this.examples = startChooser(this.shell.catalogue.examples, (start) => this.start(start, null));
    const tools = html(
      "div",
      { class: "row" },
      this.examples,
      button("Open…", () => file.click()),
      file,
      button("↶", () => this.editor.undo(), { "aria-label": "Undo", title: "Undo" }),
      button("↷", () => this.editor.redo(), { "aria-label": "Redo", title: "Redo" }),
    );
    return html(
      "div",
      { class: "panel input" },
      tools,
      this.editor.element,
      this.notice.element,
      this.position.element,
    );
  }

  makeOutput() {
    const source = { shown: () => this.shown, link: () => this.link(), make: this.make.bind(this) };
    const tools = html(
      "div",
      { class: "row toolbar" },
      html("div", { class: "segments", role: "group", "aria-label": "Show" }, ...this.viewButtons),
      button("Try it yourself", () => this.practise()),
      exportMenu(source, (error) => this.notice.show({ error })),
    );
    const output = html(
      "div",
      { class: "work-area" },
      tools,
      this.summary,
      this.viewer.element,
      this.inspector.element,
      this.reshaped,
      this.engine.element,
    );
    output.onkeydown = (event) => {
      if (
        !(event.ctrlKey || event.metaKey) ||
        event.key.toLowerCase() !== "z" ||
        event.target instanceof HTMLInputElement
      )
        return;
      event.preventDefault();
      this.editor[event.shiftKey ? "redo" : "undo"]();
    };
    return output;
  }

  get shown() {
    return {
      text: this.editor.text,
      search: this.methods.search,
      options: this.methods.options,
      step: this.step,
    };
  }

  /** @returns {Options} */
  link() {
    const { text, search, options, step } = this.shown;
    return [
      ["search", search],
      ["tree", text],
      ...options,
      ...withValues([["step", String(step ?? "")]]),
    ];
  }

  /** @param {Options} link */
  restore(link) {
    const step = valueOf(link, "step");
    this.start(
      startOfLink(link, this.shell.catalogue),
      step === undefined ? null : Math.max(0, Number.parseInt(step) || 0),
    );
  }

  player() {
    return this.viewer.player;
  }

  /** @param {import("./starts.js").Start} start @param {?number} step */
  start({ text, search, options }, step) {
    this.step = step;
    this.inspector.select(-1);
    this.methods.show(search, options);
    if (text === this.editor.text) this.refresh();
    else this.editor.replace(text);
  }

  /** @param {?number} step */
  setStep(step) {
    this.step = step;
    this.refresh();
  }

  /**
   * @param {import("../types.js").Job["wants"]} wants
   * @param {Options} [options]
   * @param {string} [command]
   */
  run(wants, options = this.methods.options, command = this.methods.search) {
    return this.engine.run({ command, options, files: { tree: this.editor.text }, wants });
  }

  /** The options that say how the text is read. */
  get reading() {
    return only(this.methods.options, namesWithRole(this.methods.method, ["input", "position"]));
  }

  async refresh() {
    const round = ++this.round;
    this.shell.onChange();
    this.viewButtons.forEach((one, index) =>
      one.setAttribute("aria-pressed", String((this.step !== null) === Boolean(index))),
    );
    await this.engine.makeWay();
    if (round !== this.round) return;
    const reply = await (this.step === null
      ? this.run(["outline", "report", "brief", "still"])
      : this.run(["outline", "brief", "page"]));
    // A tree that the method refuses is still drawn, so that it can be edited.
    const bare =
      round === this.round && reply.error && reply.outline?.nodes
        ? await this.run(["still"], this.reading, "draw")
        : null;
    if (round === this.round) this.show({ ...reply, still: reply.still ?? bare?.still });
  }

  /** @param {Reply} reply */
  show(reply) {
    const { outline, report = [], brief, still, page, error } = reply;
    this.usualSearch = outline?.usualSearch ?? this.usualSearch;
    this.editor.underline(error, error && sayFailure(error));
    this.notice.show({ error, notes: this.editNotes + reply.notes }, ...this.remedies(reply));
    this.editNotes = "";
    if (outline) this.position.show(outline.position);
    // A seed that was picked is kept, so that the steps, the exports and the link show the same
    // run.
    if (brief?.seed !== undefined && !valueOf(this.methods.options, "seed"))
      this.keepSeed(brief.seed);
    this.element.classList.toggle("stale", !still && !page);
    this.inspector.element.inert = !still;
    if (page) this.showSteps(page);
    if (still) this.showResult(still, outline ?? { usualSearch: "" }, report);
  }

  /** @param {Reply} reply */
  remedies({ error, outline }) {
    if (!error || !outline?.nodes) return [];
    this.methods.openConventions();
    return outline.usualSearch === this.methods.search
      ? []
      : [
          button(`Use ${outline.usualSearch}`, () => {
            this.methods.switchTo(outline.usualSearch);
            this.refresh();
          }),
        ];
  }

  /** @param {number} seed */
  keepSeed(seed) {
    this.methods.options = [...this.methods.options, ["seed", String(seed)]];
    const input = this.methods.element.querySelector("[name=seed]");
    if (input instanceof HTMLInputElement) input.value = String(seed);
    this.shell.onChange();
  }

  /** @param {import("../types.js").Page} page */
  showSteps(page) {
    this.summary.hidden = this.inspector.element.hidden = this.reshaped.hidden = true;
    this.viewer
      .showSteps(page, (step) => {
        if (this.step !== null) this.step = step;
        this.shell.onChange();
      })
      .goToStep(this.step ?? 0);
  }

  /**
   * @param {import("../types.js").Still} still
   * @param {import("../types.js").Outline} outline
   * @param {import("../types.js").Report} report
   */
  showResult(still, outline, report) {
    this.summary.replaceChildren(...reportElements(report));
    this.summary.hidden = false;
    this.reshaped.hidden = !outline.nodes || without(this.reading, SHAPE_KEEPING).length === 0;
    this.inspector.element.hidden = !outline.nodes || !this.reshaped.hidden;
    const stage = this.viewer.showStill(still);
    this.inspector.show(
      outline,
      this.reshaped.hidden && still.nodeCount === outline.nodes?.length ? stage : null,
    );
  }

  /** @param {string} action @param {number} node @param {string} text */
  async edit(action, node, text) {
    const before = this.editor.text;
    const { edited, notes, error } = await this.run(
      ["edited"],
      [
        ["action", action],
        ["node", String(node)],
        ["text", text],
      ],
      "edit",
    );
    // The place of an error is in a text that the user has never seen.
    if (error) this.notice.show({ error: { message: error.message, hint: error.hint } });
    if (!edited || before !== this.editor.text) return undefined;
    this.editNotes = notes;
    this.editor.replace(edited.text);
    return edited.node;
  }

  /** A position's comments are all kept, above its new HEADERS. @param {string} headers */
  setHeaders(headers) {
    const comments = this.editor.text.match(/(?<=^|\s)#.*/gm) ?? [];
    this.editor.replace(comments.map((comment) => `${comment}\n`).join("") + headers);
  }

  async applyOptions() {
    const reshaping = without(this.reading, SHAPE_KEEPING);
    const text = await this.make("shortest", reshaping);
    if (text)
      this.start(
        {
          text,
          search: this.methods.search,
          options: without(
            this.methods.options,
            reshaping.map(([name]) => name),
          ),
        },
        null,
      );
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
      this.start({ text, search: outline?.usualSearch ?? this.methods.search, options: [] }, null);
  }

  /** @param {import("../types.js").TextOutput} output @param {Options} options */
  async make(output, options) {
    const reply = await this.run([output], options);
    if (reply.error || reply.notes) this.notice.show(reply);
    return reply[output];
  }

  practise() {
    if (valueOf(this.methods.options, "iterations")) {
      this.notice.show({
        error: {
          message: "a live search is random, so it cannot be done by hand",
          hint: "In Practise, choose a UCT topic for one update on a tree of counts.",
        },
      });
      return;
    }
    const search = this.methods.method?.isMarked ? this.methods.search : this.usualSearch;
    const options = only(
      this.methods.options,
      namesWithRole(this.methods.method, ["convention", "input", "position"]),
    );
    this.shell.open([
      ["mode", "practise"],
      ["search", search],
      ["tree", this.editor.text],
      ...options,
    ]);
  }
}
