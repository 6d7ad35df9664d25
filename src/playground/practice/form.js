// A problem that is answered in words: in the blanks of a worksheet, or as a whole answer file.
import { Blanks } from "../../web/blanks.js";
import { button, fill, html } from "../../web/dom.js";
import { sayFailure } from "../parts/notice.js";
import { Viewer } from "../parts/viewer.js";

/** @typedef {import("./exercise.js").Exercise} Exercise */

const HOW_TO_WRITE =
  "Name a node by its letter, and write none for an empty list. Give a number exactly, or to two decimals.";
const HOW_TO_START =
  "Enter the first thing that you can work out, and ask again: a hint points to your first mistake. “Show the solution” goes step by step.";

/** One field for a whole answer file. @param {string} template that it starts with */
function wholeFile(template) {
  const blanks = new Blanks([{ label: "", isLong: true, rows: 7 }], "answer");
  fill(blanks.fields[0].input, { spellcheck: "false", "aria-label": "Your answer" }, [template]);
  return blanks;
}

export class AnswerForm {
  /**
   * @param {Exercise} exercise
   * @param {import("../types.js").Still} bare
   * @param {import("../types.js").Question["blanks"] | string} blanks or a template
   */
  constructor(exercise, bare, blanks) {
    this.exercise = exercise;
    this.bare = bare;
    this.viewer = new Viewer();
    this.sentence = html("p", { class: "sentence", role: "status", tabindex: 0 }, HOW_TO_WRITE);
    this.blanks = typeof blanks === "string" ? wholeFile(blanks) : new Blanks(blanks, "answer");
    const { fields, element } = this.blanks;
    for (const { blank, input } of fields)
      input.value = exercise.attempt.answers?.[blank.label] ?? input.value;
    const hintButton = button("Hint", () => this.mark(true));
    element.append(html("div", { class: "row" }, html("button", {}, "Check"), hintButton));
    const form = html("form", {}, element);
    form.oninput = () =>
      exercise.keep({
        answers: Object.fromEntries(fields.map(({ blank, input }) => [blank.label, input.value])),
      });
    form.onsubmit = (event) => {
      event.preventDefault();
      this.mark(false);
    };
    this.element = html("div", { class: "answer-form" }, this.sentence, this.viewer.element, form);
  }

  start() {
    this.viewer.showStill(this.bare);
  }

  /** @param {boolean} isHint */
  async mark(isHint) {
    const { filled } = this.blanks;
    if (filled.length === 0) {
      this.sentence.textContent = `Nothing is entered yet. ${isHint ? HOW_TO_START : HOW_TO_WRITE}`;
      return;
    }
    const { verdict, still, error } = await this.exercise.check(
      filled.map(({ line }) => line).join("\n"),
      ["verdict", "still"],
    );
    if (error?.source === "answer") this.pointAt(error, filled);
    else if (error) this.exercise.fail(error);
    if (still) this.viewer.showStill(still);
    if (verdict) this.sentence.textContent = this.say(verdict, isHint);
  }

  /** @param {import("../types.js").Failure} error @param {AnswerForm["blanks"]["fields"]} filled */
  pointAt(error, filled) {
    const { blank, input } = filled[Math.min(error.line ?? 1, filled.length) - 1];
    this.sentence.textContent = `${blank.label ? `In “${blank.label}”` : `Line ${error.line}`}: ${sayFailure(error)}`;
    input.focus();
  }

  /** @param {import("../types.js").Verdict} verdict @param {boolean} isHint */
  say({ mistakes, misconceptions }, isHint) {
    if (mistakes.length === 0)
      return this.exercise.problem.require
        ? this.exercise.onSolved()
        : "All that you have stated is right.";
    // To explain a blank would be to fill it in.
    const first = mistakes.find(({ isBlank }) => !isBlank);
    if (!first) return "Right so far, but not complete.";
    this.exercise.onHelped();
    return isHint
      ? first.hint
      : this.exercise.onMistake(
          first,
          mistakes.some(({ isBlank }) => isBlank) ? [] : misconceptions,
        );
  }
}
