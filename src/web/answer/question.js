// One question of a sheet, with a field for each blank, and its part of the answer file.
import { Blanks } from "../blanks.js";
import { html } from "../dom.js";
import { checkForm } from "./forms.js";

/**
 * @typedef {import("../blanks.js").Blank & {part: string, form: string, node: number}} Blank
 * @typedef {{number: number, text: string, blanks: Blank[]}} QuestionData a person marks one
 *   without blanks
 * @typedef {import("../blanks.js").Field<Blank>} Field
 */

/** @type {Blank} in which the student writes for a person to read */
const WRITTEN = { label: "Answer:", isLong: true, rows: 5, part: "", form: "", node: -1 };

export class Question {
  /** @param {QuestionData} data @param {string[]} names of the nodes */
  constructor({ number, text, blanks }, names) {
    this.number = number;
    this.names = names;
    this.blanks = new Blanks(blanks.length > 0 ? blanks : [WRITTEN], `q${number}`);
    this.fields = this.blanks.fields;
    this.element = html(
      "fieldset",
      {},
      html("legend", {}, html("b", {}, `[${number}] `), text),
      this.blanks.element,
    );
    for (const field of this.fields)
      field.input.addEventListener("change", () => field.point(this.faultOf(field)));
  }

  /** @param {Field} field */
  faultOf({ blank, text }) {
    return blank !== WRITTEN && text ? checkForm(blank.form, text, this.names) : "";
  }

  /**
   * Counts are given only for the nodes that change, so one of them is enough.
   * @param {Field} field
   */
  isMissing(field) {
    if (field.blank.form !== "counts") return !field.text;
    const counts = this.fields.filter(({ blank }) => blank.form === "counts");
    return field === counts[0] && counts.every(({ text }) => !text);
  }

  /** Points out all that is unreadable or missing, and returns those fields. */
  review() {
    for (const field of this.fields)
      field.point(this.isMissing(field) ? "This is still empty." : this.faultOf(field));
    return this.fields.filter(({ note }) => note.textContent);
  }

  /** Written text is quoted, so that no line of it can pass for another question's number. */
  lines() {
    return [
      `[${this.number}]`,
      ...this.blanks.filled.flatMap(({ blank, text, line }) =>
        blank === WRITTEN ? text.split("\n").map((one) => `> ${one}`) : [line],
      ),
    ];
  }
}
