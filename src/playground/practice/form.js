// A problem that is answered in the blanks of a worksheet.
import { Blanks } from "../../web/blanks.js";
import { deskStage } from "../../web/desk-stage.js";
import { Desk } from "../../web/desk.js";
import { button, html } from "../../web/dom.js";
import { hintSaying, withFullStop } from "../../web/reply.js";
import { sayFailure } from "../parts/notice.js";

/**
 * @typedef {import("./exercise.js").Exercise} Exercise
 * @typedef {import("../types.js").Mistake} Mistake
 * @typedef {import("../types.js").Verdict} Verdict
 * @typedef {import("../../web/blanks.js").Field<import("../types.js").KeyBlank>} Field
 */

const HOW_TO_LIST = "Name nodes by their letters, with commas between them, or write none.";
const HOW_TO_FILL = "Fill in the fields, and then check them.";
/** @type {Record<string, string>} by search */
const HOW_TO_START = {
  uct: "Start at the node of the playout. It and every node above it gain a visit, and the rules say which of them gain the win.",
  maxn: "Start at the lowest inner nodes. The player who moves there takes the tuple in which their own payoff is largest.",
  prunable:
    "Take the leaves from left to right. For each, ask whether any values of the blanks would cause a cutoff before it.",
  cases:
    "Back the values up with the unknown left as a letter, and note each number that it is compared with.",
};
const USUAL_START =
  "Work out the order in which the children are searched. Then go down the first branch, and keep α and β.";
const LISTS = ["order", "pruned", "incorrect", "selected", "always", "sometimes"];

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

export class AnswerForm {
  /**
   * @param {Exercise} exercise
   * @param {import("../types.js").Still} still
   * @param {import("../types.js").Question} question
   */
  constructor(exercise, still, question) {
    this.exercise = exercise;
    this.blanks = new Blanks(question.blanks, "answer");
    /** Counts the markings, so that one that comes late is dropped. */
    this.round = 0;
    for (const field of this.blanks.fields) {
      field.input.addEventListener("input", () => this.onInput(field));
      field.input.onfocus = () => this.turnTo({ id: field.blank.node });
      field.input.onblur = () => this.desk.light();
      field.input.onkeydown = ({ key }) => void (key === "Enter" && this.goOnFrom(field));
    }
    this.desk = new Desk(deskStage(still), {
      task: [
        html("p", { class: "long" }, question.prompt),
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
    this.prompt();
  }

  prompt() {
    const hasList = this.blanks.fields.some(({ blank }) => LISTS.includes(blank.part));
    for (const field of this.blanks.fields) field.judge("");
    this.desk.say({ tone: "plain", text: hasList ? HOW_TO_LIST : HOW_TO_FILL });
    this.offerCheck();
  }

  /** @param {import("../../web/desk.js").Action} [second] */
  offerCheck(second = ["Hint", () => this.mark(true)]) {
    this.desk.offer(["Check", () => this.mark(false)], second);
  }

  /** Only this field is written, so what another tab has entered stays. @param {Field} field */
  onInput(field) {
    const { answers } = this.exercise.attempt;
    this.round++;
    this.exercise.keep({ answers: { ...answers, [field.blank.label]: field.input.value } });
    if (this.desk.reply.element.matches(".right")) this.prompt();
    else this.offerCheck();
  }

  /** Enter goes to the next empty field, and checks if there is none. @param {Field} field */
  goOnFrom(field) {
    const { fields } = this.blanks;
    const next = fields.slice(fields.indexOf(field) + 1).find(({ text }) => !text);
    if (next) next.input.focus();
    else this.mark(false);
  }

  startOver() {
    if (!confirm("Clear all your work?")) return;
    this.exercise.keep({ answers: {} });
    this.refresh();
  }

  /** @param {boolean} isHint */
  async mark(isHint) {
    const round = ++this.round;
    const { filled } = this.blanks;
    const { verdict, error } =
      filled.length > 0
        ? await this.exercise.check(filled.map(({ line }) => line).join("\n"))
        : { verdict: undefined, error: undefined };
    if (round !== this.round) return;
    for (const field of this.blanks.fields) field.judge("");
    if (verdict) this.respond(verdict, isHint);
    else if (error?.source === "answer") this.pointAt(error, filled);
    else if (error) this.exercise.fail(error);
    else this.sayHowToStart();
    this.desk.bringIntoView();
  }

  sayHowToStart() {
    const text = HOW_TO_START[this.exercise.problem.search] ?? USUAL_START;
    this.desk.say({ tone: "hint", lead: "Nothing is entered yet.", text });
  }

  /** @param {import("../types.js").Failure} error @param {Field[]} filled */
  pointAt(error, filled) {
    const field = filled[Math.min(error.line ?? 1, filled.length) - 1];
    const lead = `“${field.blank.label.replace(/ ?[:=]$/, "")}” cannot be read.`;
    this.desk.say({ tone: "hint", lead, text: sayFailure(error) });
    field.judge("unread");
    field.input.focus();
  }

  /** @param {Verdict} verdict @param {boolean} isHint */
  respond({ mistakes, misconceptions }, isHint) {
    // To explain a blank would be to fill it in.
    const first = mistakes.find(({ isBlank }) => !isBlank);
    if (first) {
      this.pointOut(first, mistakes.some(({ isBlank }) => isBlank) ? [] : misconceptions, isHint);
      return;
    }
    for (const field of this.blanks.filled) field.judge("right");
    if (mistakes.length > 0) {
      this.desk.say({
        tone: "right",
        lead: "Right so far.",
        text: "Some fields still need an answer.",
      });
    } else {
      this.desk.say(this.exercise.onSolved());
      this.desk.offer(this.exercise.goOn, this.exercise.showSolution);
    }
  }

  /** @param {Mistake} mistake @param {Verdict["misconceptions"]} misconceptions @param {boolean} isHint */
  pointOut(mistake, misconceptions, isHint) {
    const place = { id: mistake.hintNode };
    const fields = this.fieldsOf(mistake);
    this.exercise.onHelped();
    if (fields.length === 1) fields[0].judge("wrong");
    if (isHint) {
      this.desk.say(hintSaying("wrong", mistake.hint), place);
      this.offerCheck(["Tell me more", () => this.mark(false)]);
      return;
    }
    const text =
      `${withFullStop(mistake.why)} ${this.exercise.onExplained(mistake, misconceptions)}`.trim();
    const lead = mistake.node > 0 ? `Not right at ${mistake.name}:` : "Not right:";
    this.desk.say({ tone: "wrong", lead, text }, place);
    this.offerCheck(this.exercise.showSolution);
  }

  /** Those in which MISTAKE may have been made. @param {Mistake} mistake */
  fieldsOf({ part, node }) {
    return this.blanks.fields.filter(
      ({ blank }) => blank.part === part && [-1, node].includes(blank.node),
    );
  }
}
