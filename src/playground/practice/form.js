// A problem that is answered in the blanks of a worksheet.
import { Blanks } from "../../web/blanks.js";
import { deskStage } from "../../web/desk-stage.js";
import { Desk } from "../../web/desk.js";
import { button, html } from "../../web/dom.js";
import { Ladder, RUNGS, sayDone, sayGuidance, sayRung } from "../../web/ladder.js";
import { sayFailure } from "../parts/notice.js";
import {
  quoted,
  sayEntered,
  sayField,
  sayHowToFill,
  sayHowToList,
  sayUnfinished,
} from "./form-words.js";
import { fieldOf, mayBeIn, mendedText } from "./steps.js";

/**
 * @typedef {import("./exercise.js").Exercise} Exercise
 * @typedef {import("../types.js").Fault} Fault
 * @typedef {import("../types.js").Verdict} Verdict
 * @typedef {import("../../web/blanks.js").Field<import("../types.js").KeyBlank>} Field
 */

/** Some kept work is a whole answer file, and has no field to go into. @param {string} [text] */
const earlierWork = (text) =>
  text
    ? [
        html(
          "details",
          { open: "" },
          html("summary", {}, "What you wrote before"),
          html("pre", {}, text),
        ),
      ]
    : [];

/** A field that only lacks something is neither right nor wrong. @param {Field} field @param {Verdict} verdict */
function markOf({ blank, text }, { mistakes }) {
  const own = mistakes.filter((fault) => mayBeIn(fault, blank, text));
  if (own.length === 0) return "right";
  return own.some(({ isMissing }) => !isMissing) ? "wrong" : "";
}

export class AnswerForm {
  /**
   * @param {Exercise} exercise
   * @param {import("../types.js").Still} still
   * @param {import("../types.js").Question} question
   */
  constructor(exercise, still, question) {
    this.exercise = exercise;
    this.blanks = new Blanks(question.blanks, "answer");
    this.ladder = new Ladder(exercise.isGuided);
    /** Counts the markings, so that one that comes late is dropped. */
    this.round = 0;
    for (const field of this.blanks.fields) {
      field.input.addEventListener("input", () => this.onInput(field));
      field.input.onfocus = () => this.turnTo({ id: field.blank.node });
      field.input.onblur = () => this.desk.light();
      field.input.onchange = () => exercise.isGuided && this.markStep();
      field.input.onkeydown = (event) => {
        if (event.key !== "Enter") return;
        // The change event that would follow would mark the work a second time.
        event.preventDefault();
        this.goOnFrom(field);
      };
    }
    this.desk = new Desk(deskStage(still), {
      task: [
        html("p", { class: "long" }, question.prompt),
        ...(exercise.isGuided
          ? sayHowToList(question.blanks).map((text) => html("small", {}, text))
          : []),
        ...exercise.rulesOf(question),
        ...earlierWork(exercise.attempt.answers?.[""]),
      ],
      fields: this.blanks.element,
      more: [button(...exercise.showSolution), button("Start over", () => this.startOver())],
    });
    this.element = this.desk.element;
    this.element.classList.add("answer-form");
  }

  start() {
    const { stage } = this.desk;
    stage.follow(stage.picture.shapeOf({ id: 0 }));
    stage.reset();
    for (const { blank, input } of this.blanks.fields)
      stage.picture
        .groupOf("node", { id: blank.node })
        ?.addEventListener("click", () => stage.wasClicked && input.focus());
    this.refresh();
  }

  /** @param {{id: number}} node */
  turnTo(node) {
    const { stage } = this.desk;
    this.desk.light(node);
    stage.follow(stage.picture.shapeOf(node));
  }

  /** Shows the answers as they are kept, which another tab may have changed. */
  refresh() {
    const { answers } = this.exercise.attempt;
    for (const { blank, input } of this.blanks.fields) input.value = answers?.[blank.label] ?? "";
    if (this.exercise.isGuided) this.markStep();
    else this.prompt();
  }

  prompt() {
    this.clearMarks();
    this.desk.say({ tone: "plain", text: sayHowToFill(this.exercise.blanks) });
    this.offerCheck();
  }

  clearMarks() {
    for (const field of this.blanks.fields) field.judge("");
  }

  offerCheck() {
    this.desk.offer(
      ["Check", () => this.ask("check")],
      [this.ladder.label, () => this.ask("hint")],
    );
  }

  /** Only this field is written, so what another tab has entered stays. @param {Field} field */
  keep(field) {
    const { answers } = this.exercise.attempt;
    this.round++;
    this.ladder.isStale = true;
    this.exercise.keep({ answers: { ...answers, [field.blank.label]: field.input.value } });
    this.offerCheck();
  }

  /** @param {Field} field */
  onInput(field) {
    this.keep(field);
    if (!this.exercise.isGuided && this.desk.reply.element.matches(".right")) this.prompt();
  }

  /**
   * Enter goes to the next empty field, and checks if there is none. With a guide it goes to the
   * field of the next step.
   * @param {Field} field
   */
  async goOnFrom(field) {
    const { fields } = this.blanks;
    const next = this.exercise.isGuided
      ? await this.markStep()
      : fields.slice(fields.indexOf(field) + 1).find(({ text }) => !text);
    if (next) next.input.focus();
    else if (!this.exercise.isGuided) this.ask("check");
  }

  /** What a guide does after each entry. Returns the field of the next step, if there is one. */
  async markStep() {
    const verdict = await this.mark();
    if (!verdict) return null;
    await this.respond(verdict, "check");
    return fieldOf(this.blanks.fields, verdict.mistakes[0]);
  }

  startOver() {
    if (!confirm("Clear all your work?")) return;
    this.exercise.keep({ answers: {} });
    this.refresh();
  }

  /** @param {"hint" | "check"} occasion */
  async ask(occasion) {
    const verdict = await this.mark();
    if (verdict) await this.respond(verdict, occasion);
    this.desk.bringIntoView();
  }

  /** Returns the verdict, unless the work is finished, cannot be read or has changed meanwhile. */
  async mark() {
    const round = ++this.round;
    const { filled } = this.blanks;
    const { verdict, error } = await this.exercise.check(filled.map(({ line }) => line).join("\n"));
    if (round !== this.round) return null;
    this.clearMarks();
    if (!verdict)
      return error?.source === "answer" ? this.sayUnread(error) : this.exercise.fail(error);
    for (const field of filled) field.judge(markOf(field, verdict));
    if (verdict.mistakes.length > 0) return verdict;
    this.exercise.conclude(this.desk);
    return null;
  }

  /** @param {import("../types.js").Failure} error */
  sayUnread(error) {
    const { filled } = this.blanks;
    const field = filled[Math.min(error.line ?? 1, filled.length) - 1];
    const lead = `${quoted(field.blank)} cannot be read.`;
    this.desk.say({ tone: "hint", lead, text: sayFailure(error) });
    field.judge("unread");
    field.input.focus();
    return null;
  }

  /** @param {Verdict} verdict @param {"hint" | "check"} occasion */
  async respond(verdict, occasion) {
    const [fault] = verdict.mistakes;
    if (occasion === "hint") await this.help(verdict, true);
    else if (this.exercise.isGuided && fault.isMissing) this.guide(verdict);
    else if (!fault.isBlank) await this.help(verdict, false);
    else this.desk.say(sayUnfinished(verdict, this.blanks.filled.length > 0));
  }

  /** A list that lacks something is not called right, since it may say "none". @param {Verdict} verdict */
  guide({ mistakes }) {
    const [fault] = mistakes;
    const { advice } = fault;
    const field = fieldOf(this.blanks.fields, fault);
    const remark = sayField(field.blank, fault);
    const saying = mistakes.every(({ isBlank }) => isBlank)
      ? sayGuidance(advice, this.blanks.filled.length > 0, remark)
      : sayRung(RUNGS.question, advice, false, remark);
    this.ladder.pointAt(advice);
    this.offerCheck();
    field.judge("next");
    this.desk.say(saying, advice.place);
  }

  /**
   * Marking only says where the first fault is. The higher rungs have to be asked for. A list that
   * lacks something counts as wrong only once it is checked.
   * @param {Verdict} verdict
   * @param {boolean} isAsked
   */
  async help(verdict, isAsked) {
    const [fault] = verdict.mistakes;
    const { advice } = fault;
    const field = fieldOf(this.blanks.fields, fault);
    const rung = isAsked ? this.ladder.climb(advice) : this.ladder.pointAt(advice);
    const isMistake = !fault.isMissing || !isAsked;
    this.exercise.onHelped(advice.place, fault.part === "values");
    this.offerCheck();
    if (rung === RUNGS.step) return this.doStep(field, fault);
    if (isMistake) this.exercise.diagnose(verdict);
    field.judge(isMistake ? "wrong" : "next");
    this.desk.say(sayRung(rung, advice, isMistake, sayField(field.blank, fault)), advice.place);
    return this.desk.uncover(field.input);
  }

  /** @param {Field} field @param {Fault} fault */
  async doStep(field, fault) {
    field.input.value = mendedText(field.blank, fault);
    this.keep(field);
    if (await this.mark())
      this.desk.say(sayDone(sayEntered(field.blank, field.text)), fault.advice.place);
  }
}
