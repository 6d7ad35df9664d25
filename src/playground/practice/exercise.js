// One problem: its question, the student's work, what the marking says, and the solution.
import { button, html } from "../../web/dom.js";
import { Notice } from "../parts/notice.js";
import { merged, valueOf } from "../parts/options.js";
import { Viewer } from "../parts/viewer.js";
import { AnswerForm } from "./form.js";
import { workOnTree } from "./on-tree.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {import("../types.js").Mistake} Mistake
 * @typedef {import("../types.js").Misconception} Misconception
 * @typedef {{topic: string, tree: string, search: string, reading: Options, conventions: Options,
 *   require?: string}} Problem Without `require` it is done on the tree if it can be, and else as
 *   an answer file.
 * @typedef {{engine: import("../engine/client.js").EngineClient, record:
 *   import("./record.js").StudentRecord, onMisconception: (misconception: Misconception) => void,
 *   next: () => void}} Tutor
 */

/**
 * The step at which the right search does what MISTAKE gets wrong.
 * @param {import("../../web/moments.js").Moment[]} moments
 * @param {Mistake} mistake
 */
function stepOf(moments, { part, isMissing, hintNode }) {
  const there = moments.filter(({ node, step }) => node === hintNode && step > 0);
  const moment =
    part === "values"
      ? there.at(-1)
      : (part === "pruned" && isMissing && there.find(({ isLandmark }) => isLandmark)) || there[0];
  return moment?.step ?? 0;
}

export class Exercise {
  /** @param {Problem} problem @param {Tutor} tutor */
  constructor(problem, tutor) {
    this.problem = problem;
    this.tutor = tutor;
    /** What the browser keeps the work under. */
    this.key = JSON.stringify(problem);
    /** @type {Options} with which check marks an answer */
    this.marking = [["search", problem.search], ...problem.reading, ...problem.conventions];
    /** @type {?Mistake} */
    this.mistake = null;
    this.prompt = html("p", { class: "prompt" });
    this.notice = new Notice();
    this.work = html("div", { class: "work-holder" });
    this.solution = new Viewer();
    this.solution.element.hidden = true;
    this.diagnosis = html("p", { role: "status" });
    this.solutionButton = button("Show the solution", () => this.toggleSolution(), { hidden: "" });
    this.nextButton = button("Next problem", tutor.next);
    this.element = html(
      "div",
      { class: "exercise" },
      this.prompt,
      this.notice.element,
      this.work,
      this.solution.element,
      html("div", { class: "row feedback" }, this.diagnosis, this.solutionButton, this.nextButton),
    );
  }

  /**
   * @param {string} command
   * @param {Options} options
   * @param {import("../types.js").Job["wants"]} wants
   * @param {string} [answer]
   */
  run(command, options, wants, answer = "") {
    return this.tutor.engine.run({
      command,
      options,
      files: { tree: this.problem.tree, answer },
      wants,
    });
  }

  /** @param {Options} more */
  runSearch(...more) {
    const { search, reading, conventions } = this.problem;
    return this.run(search, [...reading, ...conventions, ...more], ["page"]);
  }

  /** Call this once the element is in the document. */
  async start() {
    const { page } = this.problem.require
      ? { page: undefined }
      : await this.runSearch(["practice", ""]);
    const require = page ? `${page.practice.prunes ? "pruned," : ""}values` : this.problem.require;
    if (require) this.marking.push(["require", require]);
    if (page?.practice.prunes)
      this.marking = merged(this.marking, [["fail", valueOf(this.marking, "fail") ?? "soft"]]);
    const { question, error, notes } = await this.run("check", this.marking, ["question"]);
    this.notice.show({ error, notes });
    const view = question && (page ? workOnTree(this, page) : await this.makeForm(question));
    if (!question || !view) return;
    const task = page
      ? `Run ${this.problem.search.replace("alphabeta", "alpha-beta")} on this tree.`
      : require
        ? question.prompt
        : "Fill in what you have worked out.";
    this.prompt.replaceChildren(html("strong", {}, task), " ", question.rules ?? "");
    this.work.replaceChildren(view.element);
    this.solutionButton.hidden = false;
    await view.start();
  }

  /** @param {import("../types.js").Question} question */
  async makeForm(question) {
    const { still, error } = await this.run(
      "draw",
      [...this.problem.reading, ["no-title", ""]],
      ["still"],
    );
    const blanks = this.problem.require
      ? question.blanks
      : (await this.run("check", [...this.marking, ["template", ""]], ["txt"])).txt;
    return still && blanks ? new AnswerForm(this, still, blanks) : this.fail(error);
  }

  /**
   * Its picture only points to the first mistake.
   * @param {string} answer
   * @param {import("../types.js").Job["wants"]} [wants]
   */
  check(answer, wants = ["verdict"]) {
    return this.run("check", [...this.marking, ["hint", ""], ["no-title", ""]], wants, answer);
  }

  get attempt() {
    return this.tutor.record.attempt(this.key);
  }

  /** @param {import("./record.js").Attempt} changes */
  keep(changes) {
    this.tutor.record.update(this.key, changes);
  }

  /** @param {import("../types.js").Failure} [error] */
  fail(error) {
    this.notice.show({ error });
    return null;
  }

  onHelped() {
    this.keep({ hadHelp: true });
  }

  onSolved() {
    this.tutor.record.countSolved(this.key, this.problem.topic);
    this.setMistake(null, "");
    this.nextButton.classList.add("primary");
    return "All right: well done.";
  }

  /** @param {Mistake} mistake @param {Misconception[]} misconceptions */
  onMistake(mistake, misconceptions) {
    const ways = misconceptions.map(({ description }) => description).join("; or if you ");
    this.setMistake(mistake, ways && `This is just what you would get if you ${ways}.`);
    // Several wrong ways may happen to prune nothing, and then not to prune is the likeliest.
    if (misconceptions.length > 0)
      this.tutor.onMisconception(
        misconceptions.find(({ name }) => name === "no-pruning") ?? misconceptions[0],
      );
    return `First mistake: ${mistake.sentence}`;
  }

  /** @param {?Mistake} mistake @param {string} diagnosis */
  setMistake(mistake, diagnosis) {
    this.mistake = mistake;
    this.diagnosis.textContent = diagnosis;
    this.labelSolutionButton();
  }

  labelSolutionButton() {
    this.solutionButton.textContent = this.work.hidden
      ? "Back to my answer"
      : this.mistake
        ? "Show the solution from there"
        : "Show the solution";
  }

  async toggleSolution() {
    const { page, error } = this.work.hidden
      ? { page: undefined, error: undefined }
      : await this.runSearch();
    this.notice.show({ error });
    this.solution.player?.setPlaying(false);
    this.work.hidden = Boolean(page);
    this.solution.element.hidden = !page;
    this.labelSolutionButton();
    if (!page) return;
    this.onHelped();
    const player = this.solution.showSteps(page);
    player.goToStep(this.mistake ? stepOf(player.moments, this.mistake) : 0);
  }

  get player() {
    return this.work.hidden ? this.solution.player : null;
  }
}
