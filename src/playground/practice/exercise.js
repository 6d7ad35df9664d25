// One problem: its question, the student's work, what that earns, and the solution.
import { rulesBox } from "../../web/desk.js";
import { button, html } from "../../web/dom.js";
import { Notice } from "../parts/notice.js";
import { merged, readOptions, valueOf, without } from "../parts/options.js";
import { sayAnswers } from "./answers.js";
import { waysToAsk } from "./asking.js";
import { AnswerForm } from "./form.js";
import { likeliestOf, MisconceptionNote } from "./misconception.js";
import { workOnTree } from "./on-tree.js";
import { nextTopic, sayStreak, STREAK_TO_MASTER } from "./path.js";
import { Solution } from "./solution.js";
import { TOPICS } from "./topics.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {import("../types.js").Question} Question
 * @typedef {import("../../web/desk.js").Action} Action
 * @typedef {{topic: string, tree: string, search: string, reading: Options, conventions: Options,
 *   require?: string}} Problem Without `require` it is done on the tree if it can be. The browser
 *   keeps work under this, so its form must stay.
 * @typedef {{shell: import("../types.js").Shell,
 *   engine: import("../engine/client.js").EngineClient, record:
 *   import("./record.js").StudentRecord, title: string, link: Options, onKept: () => void, next: ()
 *   => void, openTopic: (topic: string) => void, skipGuide: () => void}} Setting
 * @typedef {{element: HTMLElement, desk: import("../../web/desk.js").Desk, start: () => unknown,
 *   refresh: () => unknown}} View
 */

/** @type {Options} The question says in words what a title and a legend would. */
const BARE = [["hide", "title,legend"]];

/** @param {() => void} skip */
const guideBanner = (skip) =>
  html(
    "div",
    { class: "guide-banner" },
    html("p", {}, html("b", {}, "Guided."), " Each step is marked."),
    button("Skip the guide", skip, { class: "quiet" }),
  );

export class Exercise {
  /** @param {Problem} problem @param {Setting} setting */
  constructor(problem, setting) {
    this.problem = problem;
    this.setting = setting;
    this.isGuided = valueOf(setting.link, "guided") !== undefined;
    /** @type {Options} that complete the question */
    this.asked = [];
    /** @type {Question["blanks"]} */
    this.blanks = [];
    /** @type {?import("./solution.js").Trouble} the last that the student had help with */
    this.trouble = null;
    /** @type {?View} */
    this.view = null;
    /** Those that the view shows. */
    this.entries = this.keptEntries();
    /** @type {Action} */
    this.showSolution = ["Show the solution", () => this.openSolution()];
    this.notice = new Notice();
    this.diagnosis = new MisconceptionNote(setting.shell, setting.next);
    this.solution = new Solution(() => this.closeSolution(), setting.next);
    this.element = html("div", { class: "exercise" }, this.notice.element, this.solution.element);
  }

  /**
   * @param {string} command
   * @param {Options} options
   * @param {import("../types.js").Job["wants"]} wants
   * @param {string} [answer]
   */
  run(command, options, wants, answer = "") {
    const { tree, reading } = this.problem;
    const files = { tree, answer };
    return this.setting.engine.run({ command, options: [...reading, ...options], files, wants });
  }

  /** @param {Options} [asked] @returns {Options} with which check marks an answer */
  marking(asked = this.asked) {
    return merged([["search", this.problem.search], ...this.problem.conventions], asked);
  }

  /** @param {Options} [more] */
  runSearch(more = []) {
    const conventions = without(this.marking(), ["search", "require"]);
    return this.run(this.problem.search, [...conventions, ...more], ["page"]);
  }

  /** @param {string} answer */
  check(answer) {
    return this.run("check", this.marking(), ["verdict"], answer);
  }

  /** Call this once the element is in the document. */
  async start() {
    const page = this.problem.require
      ? undefined
      : (await this.runSearch([["practice", ""], ...BARE])).page;
    // A tree that is only a leaf has nothing to tap.
    const isOnTree = page?.practice && page.practice.root[0].children.length > 0;
    const question = await this.pose(isOnTree ? [this.askedOnTree(page)] : waysToAsk(this.problem));
    if (!question) return;
    this.view = isOnTree ? workOnTree(this, page, question) : await this.makeForm(question);
    if (!this.view) return;
    this.introduce(question);
    this.element.append(this.view.element);
    this.view.desk.reply.element.after(this.diagnosis.element);
    this.showDiagnosis();
    await this.view.start();
  }

  /** Says so if the problem is guided, or follows a misconception up. @param {Question} question */
  introduce({ misconceptions }) {
    const exposed = valueOf(this.setting.link, "exposes");
    const note = new MisconceptionNote(this.setting.shell);
    note.show(misconceptions.find(({ name }) => name === exposed));
    this.element.append(this.isGuided ? guideBanner(this.setting.skipGuide) : "", note.element);
  }

  /** @param {import("../types.js").Page} page @returns {Options} */
  askedOnTree({ practice }) {
    if (!practice.prunes) return [["require", "values"]];
    return [
      ["require", "pruned,values"],
      ["fail", valueOf(this.problem.conventions, "fail") ?? "soft"],
    ];
  }

  /** Settles on the first of WAYS that makes a question. @param {Options[]} ways */
  async pose(ways) {
    for (const way of ways) {
      const { question, error, notes } = await this.run("check", this.marking(way), ["question"]);
      if (question || way === ways.at(-1)) this.notice.show({ error, notes });
      if (!question) continue;
      this.asked = way;
      this.blanks = question.blanks;
      return question;
    }
    return null;
  }

  /** @param {Question} question */
  async makeForm(question) {
    // To know which positions come twice, a student has to see them all.
    const hasTable = this.problem.conventions.some(([name]) => name === "table");
    const view = readOptions(hasTable ? "no-title&boards=all&hide=moves" : "no-title");
    const { still, error } = await this.run("draw", view, ["still"]);
    return still ? new AnswerForm(this, still, question) : this.fail(error);
  }

  /** They stand open where the tree alone is not enough to go by. @param {Question} question */
  rulesOf({ rules }) {
    const { search, conventions } = this.problem;
    const hasRange = valueOf(conventions, "range") !== undefined;
    return rulesBox(rules, hasRange || ["uct", "negamax"].includes(search));
  }

  get attempt() {
    return this.setting.record.attempt(this.problem);
  }

  /** To work with the guide is to have help. @param {import("./record.js").Attempt} changes */
  keep(changes) {
    const help = this.isGuided ? { hadHelp: true } : {};
    this.setting.record.update(this.problem, { ...changes, ...help, link: this.setting.link });
    this.entries = this.keptEntries();
    this.showDiagnosis();
    this.setting.onKept();
  }

  /** Only a change to the entries is shown, since a tab that marks them writes to the record too. */
  onOtherTab() {
    const before = this.entries;
    this.entries = this.keptEntries();
    this.showDiagnosis();
    if (this.entries !== before) this.view?.refresh();
  }

  keptEntries() {
    const { work, answers } = this.attempt;
    return JSON.stringify([work, answers]);
  }

  /** @param {import("../types.js").Failure} [error] */
  fail(error) {
    this.notice.show({ error });
    return null;
  }

  /** @param {{id: number}} place @param {boolean} isAboutValue */
  onHelped(place, isAboutValue) {
    this.trouble = { node: place.id, isAboutValue };
    this.setting.record.countHelp(this.problem);
    this.keep({});
  }

  /** All is right. @param {import("../../web/desk.js").Desk} desk */
  conclude(desk) {
    const isCounted = this.setting.record.countSolved(this.problem);
    this.trouble = null;
    this.setting.onKept();
    const { topic } = this.problem;
    const streak = TOPICS.has(topic) ? sayStreak(this.setting.record.tally(topic)) : "";
    const text = isCounted
      ? `Well done. ${streak}`
      : "You have seen the solution, so this one does not count. Try the next on your own.";
    desk.say({ tone: "right", lead: "All right.", text });
    desk.offer(...this.waysOn());
  }

  /** The next topic comes first when this one has just been mastered. @returns {[Action, Action]} */
  waysOn() {
    const { record, next, openTopic } = this.setting;
    const { topic } = this.problem;
    const following = TOPICS.has(topic) && nextTopic(record.tallies.load(), topic);
    if (following && record.tally(topic).streak === STREAK_TO_MASTER)
      return [
        ["Next topic", () => openTopic(following)],
        ["One more", next],
      ];
    return [
      [this.attempt.weakness ? "Follow-up problem" : "Next problem", next],
      this.showSolution,
    ];
  }

  /** Names what may have led to a mistake. @param {import("../types.js").Verdict} [verdict] */
  diagnose(verdict) {
    const likeliest = likeliestOf(verdict?.misconceptions ?? []);
    if (likeliest) this.keep({ weakness: { ...likeliest, entries: this.entries } });
  }

  /** It holds only for the entries that it was made from. */
  showDiagnosis() {
    const { weakness } = this.attempt;
    this.diagnosis.show(weakness?.entries === this.entries ? weakness : undefined);
  }

  async openSolution() {
    const { page, error } = await this.runSearch();
    this.notice.show({ error });
    if (!page || !this.view) return;
    this.setting.record.countHelp(this.problem);
    this.keep({ sawSolution: true });
    this.view.element.hidden = true;
    this.solution.show(page, sayAnswers(this.blanks, this.problem.search === "uct"), this.trouble);
    this.solution.element.scrollIntoView({ block: "nearest" });
  }

  closeSolution() {
    this.solution.hide();
    if (!this.view) return;
    this.view.element.hidden = false;
    this.view.desk.first.focus();
  }
}
