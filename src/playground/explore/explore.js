// Explore: a tree as text and as a picture, and any search run on it.
import { button, html } from "../../web/dom.js";
import { readNodes } from "../../web/stage.js";
import { segments } from "../parts/controls.js";
import { sayFailure } from "../parts/notice.js";
import { namesWithRole, only, valueOf, without } from "../parts/options.js";
import { presentButton } from "../parts/presenting.js";
import { Viewer } from "../parts/viewer.js";
import { exportMenu, saveQuestionAndKey } from "./exports.js";
import { Inspector } from "./inspector.js";
import { ResultView } from "./result-view.js";
import { SearchPanel } from "./search-panel.js";
import { linkOfStart, startOfLink } from "./starts.js";
import { TreePanel } from "./tree-panel.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {import("../types.js").Reply} Reply
 */

/** The course's rules that a tree's text can state. */
const HEADER_RULES = ["cutoff", "credit", "rewards"];

/** Options for reading that leave each node where the text has it. */
const SHAPE_KEEPING = ["depth", "let", "title", "players"];

export class Explore {
  /** @param {import("../types.js").Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.engine = shell.startEngine();
    this.isStepping = false;
    /** It is kept while the result is shown. */
    this.step = 0;
    /** Counts the changes, so that the reply to an old one is dropped. */
    this.round = 0;
    /** The text as a link or an example gave it; null once the user has changed it. */
    this.givenText = /** @type {?string} */ (null);
    /** Notes on an edit, which wait for the picture that it leads to. */
    this.editNotes = "";
    this.trees = new TreePanel(shell, this.engine, () => this.refresh());
    this.editor = this.trees.editor;
    this.notice = this.trees.notice;
    this.searches = new SearchPanel(shell.catalogue.methods, () => this.refresh());
    this.result = new ResultView();
    this.steps = new Viewer();
    this.inspector = new Inspector(this.edit.bind(this), this.result.element);
    this.views = segments(
      "Show",
      [
        ["result", "Result"],
        ["steps", "Step by step"],
        ["practise", "Try it yourself"],
      ],
      (view) => (view === "practise" ? this.practise() : this.setStepping(view === "steps")),
    );
    this.tools = [presentButton(() => this.setStepping(true)), exportMenu(this)];
    this.element = html(
      "div",
      { class: "mode explore" },
      this.trees.element,
      this.makeWorkArea(),
      this.searches.element,
    );
  }

  makeWorkArea() {
    const toolbar = html(
      "div",
      { class: "row toolbar" },
      this.views.element,
      html(
        "div",
        { class: "row for-result" },
        this.inspector.opener,
        button("Save question and key", () => saveQuestionAndKey(this), { class: "quiet" }),
      ),
    );
    const area = html(
      "div",
      { class: "work-area" },
      toolbar,
      this.result.element,
      this.steps.element,
      this.engine.element,
    );
    area.onkeydown = (event) => {
      const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
      if (!isUndo || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      this.editor[event.shiftKey ? "redo" : "undo"]();
    };
    return area;
  }

  /** @returns {Options} */
  link() {
    const { search, options } = this.searches;
    const link = linkOfStart({ text: this.editor.text, search, options });
    return this.isStepping ? [...link, ["step", String(this.step)]] : link;
  }

  /** An address that says nothing opens what was last shown. @param {Options} given */
  restore(given) {
    const link = given.length > 0 ? given : this.trees.own.last.load();
    const { text, search, options } = startOfLink(link, this.shell.catalogue);
    const step = valueOf(link, "step");
    this.isStepping = step !== undefined;
    this.step = Math.max(0, Number.parseInt(step ?? "") || 0);
    this.inspector.abandon();
    this.trees.own.startAfresh();
    this.searches.start(search, options);
    this.givenText = text;
    if (text === this.editor.text) this.refresh();
    else this.editor.replace(text);
  }

  /** The shell calls this whenever it writes the address. */
  keep() {
    const link = this.link();
    if (this.editor.text !== this.givenText) this.givenText = null;
    if (this.givenText === null) this.trees.own.keep(without(link, ["step"]));
    this.trees.own.last.save(link);
  }

  player() {
    return this.steps.element.hidden ? null : this.steps.player;
  }

  printed() {
    const player = this.player();
    const figure = player?.figure ?? this.result.viewer.figure;
    return [
      html("h1", {}, figure?.title ?? this.searches.method?.title ?? ""),
      (player?.sentence ?? this.result.headline).cloneNode(true),
      ...(figure?.copy() ?? [this.result.viewer.element.cloneNode(true)]),
    ];
  }

  /** @param {boolean} isStepping */
  setStepping(isStepping) {
    this.steps.player?.setPlaying(false);
    this.isStepping = isStepping;
    this.refresh();
  }

  /** @param {import("../types.js").Job["wants"]} wants @param {Options} [options] @param {string} [command] */
  run(
    wants,
    options = this.searches.options,
    command = this.searches.search,
    tree = this.editor.text,
  ) {
    return this.engine.run({ command, options, files: { tree }, wants });
  }

  /** The options that say how the text is read. */
  get reading() {
    return only(this.searches.options, namesWithRole(this.searches.method, ["input", "position"]));
  }

  /** The four orders have no steps. */
  get isComparing() {
    return valueOf(this.searches.options, "compare") !== undefined;
  }

  async refresh() {
    const round = ++this.round;
    const showsSteps = this.isStepping && !this.isComparing;
    this.shell.onChange();
    this.views.set(showsSteps ? "steps" : "result");
    await this.engine.makeWay();
    const unread =
      round === this.round && this.searches.needsOutline ? await this.lookAtTree() : null;
    if (round !== this.round) return;
    const reply = unread ?? (await this.run(this.wants(showsSteps)));
    if (round !== this.round) return;
    // A tree that the search refuses is still drawn, so that it can be edited.
    const bare =
      reply.error && reply.outline?.nodes ? await this.run(["still"], this.reading, "draw") : null;
    const orders = this.isComparing && !reply.error ? await this.runEachOrder() : null;
    if (round !== this.round) return;
    this.show({ ...reply, still: reply.still ?? bare?.still });
    if (orders) this.result.showSeveral(reply.report ?? [], orders);
  }

  /** The brief has the seed that a live search has picked. @param {boolean} showsSteps @returns {import("../types.js").Job["wants"]} */
  wants(showsSteps) {
    if (this.isComparing) return ["outline", "report"];
    const brief = /** @type {"brief"[]} */ (
      valueOf(this.searches.options, "iterations") ? ["brief"] : []
    );
    return showsSteps ? ["outline", ...brief, "page"] : ["outline", "report", ...brief, "still"];
  }

  /** Finds out whether the tree has counts, and what its first moves are. Returns the reply if it cannot be read. */
  async lookAtTree() {
    const needsMoves = this.searches.method?.options.some(({ name }) => name === "between");
    const reply = await (needsMoves
      ? this.run(["outline", "still"], this.reading, "draw")
      : this.run(["outline"], this.reading));
    if (!reply.outline) return reply;
    const moves = readNodes(reply.still?.nodes ?? []).filter(({ parent }) => parent === 0);
    this.searches.learn(
      reply.outline,
      moves.map(({ name }) => name),
    );
    return null;
  }

  /** @returns {Promise<[string, import("../types.js").Still][]>} */
  async runEachOrder() {
    const options = without(this.searches.options, ["compare"]);
    const orders = this.searches.specs.find(({ name }) => name === "order")?.choices ?? [];
    const replies = await Promise.all(
      orders.map(([order]) =>
        this.run(["still"], [...options, ["order", order], ["hide", "windows,levels"]]),
      ),
    );
    return replies.flatMap(({ still }, index) => (still ? [[orders[index][1], still]] : []));
  }

  /** @param {Reply} reply */
  show({ outline, report = [], brief, still, page, error, notes }) {
    this.editor.underline(error, error && sayFailure(error));
    this.notice.show(
      { error, notes: this.editNotes + notes },
      ...(error && outline ? this.remedies(outline) : []),
    );
    this.editNotes = "";
    // A seed that was picked is kept, so that the steps, the exports and the link show the same run.
    if (brief?.seed !== undefined && !valueOf(this.searches.kept, "seed"))
      this.searches.kept.push(["seed", String(brief.seed)]);
    if (outline) this.searches.learn(outline, this.searches.moves);
    if (outline) this.trees.show(outline);
    if (error || notes) this.searches.reveal(this.notice.element.textContent ?? "");
    this.shell.onChange();
    this.element.classList.toggle("stale", Boolean(error) && !still);
    if (error && !still) return this.inspector.show({ usualSearch: "" }, null);
    // On a phone the steps take the top of the page, where the text was.
    if (page && !this.element.matches(".stepping")) scrollTo(0, 0);
    this.element.classList.toggle("stepping", Boolean(page));
    this.steps.element.hidden = !page;
    this.result.element.hidden = Boolean(page);
    if (page) return this.showSteps(page);
    const figure = still ? this.result.show(report, still) : null;
    return this.inspector.show(
      outline ?? { usualSearch: "" },
      still?.panels?.length ? null : figure,
    );
  }

  /** @param {import("../types.js").Outline} outline */
  remedies({ usualSearch, nodes }) {
    const usual = this.shell.catalogue.methods.find(({ name }) => name === usualSearch);
    if (!nodes || !usual || usual === this.searches.method) return [];
    return [
      button(`Use “${usual.title}”`, () => this.searches.set(usual.name, this.searches.kept)),
    ];
  }

  /** @param {import("../types.js").Page} page */
  showSteps(page) {
    this.steps
      .showSteps(page, (step) => {
        this.step = step;
        this.shell.onChange();
      })
      .goToStep(this.step);
  }

  /** An edit is made on the text, so options that reshape the tree are first written into that. */
  async settleText() {
    const reshaping = without(this.reading, SHAPE_KEEPING);
    const { needsOptions, hasCounts } = this.searches.outline;
    if (!needsOptions || (reshaping.length === 0 && !hasCounts)) return;
    const text = await this.make("shortest", reshaping);
    if (!text) return;
    this.searches.outline.needsOptions = false;
    this.searches.start(
      this.searches.search,
      without(
        this.searches.kept,
        reshaping.map(([name]) => name),
      ),
    );
    this.trees.rewrite(text);
  }

  /** @type {import("./inspector.js").Edit} */
  async edit(action, node, text, isDraft) {
    await this.settleText();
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
    if (error && !isDraft)
      this.notice.show({ error: { message: error.message, hint: error.hint } });
    if (!edited || before !== this.editor.text) return undefined;
    this.editNotes = notes;
    if (edited.text !== before) this.editor.replace(edited.text);
    return edited.node;
  }

  /** A text that gives the same problem without any option. */
  async wholeText() {
    const rules = only(this.searches.options, HEADER_RULES);
    return this.searches.outline.needsOptions || rules.length > 0
      ? this.make("shortest", [...without(this.reading, HEADER_RULES), ...rules])
      : this.editor.text;
  }

  /** @param {import("../types.js").TextOutput} output @param {Options} options @param {string} [command] @param {string} [tree] */
  async make(output, options, command, tree) {
    const reply = await this.run([output], options, command, tree);
    if (reply.error || reply.notes) this.notice.show(reply);
    return reply[output];
  }

  /** Says why, if the search that is shown is not one to be done by hand. */
  refusesQuestion() {
    const isLive = Boolean(valueOf(this.searches.options, "iterations"));
    const isUnread = this.element.matches(".stale");
    if (isUnread) this.editor.view.focus();
    else if (isLive)
      this.notice.show({
        error: {
          message: "a live search is random, so it cannot be done by hand",
          hint: "Choose “An MCTS tree” under “New”, or a UCT topic in Practise.",
        },
      });
    return isLive || isUnread;
  }

  async practise() {
    const { method, search, options, outline } = this.searches;
    if (this.refusesQuestion()) return;
    const text = outline.hasCounts ? await this.wholeText() : this.editor.text;
    this.shell.open([
      ["mode", "practise"],
      ...linkOfStart({
        text: text ?? this.editor.text,
        search: method?.isMarked ? search : outline.usualSearch,
        options: only(
          options,
          namesWithRole(
            method,
            outline.hasCounts ? ["convention"] : ["convention", "input", "position"],
          ),
        ),
      }),
    ]);
  }
}
