// One question of a sheet, with a field for each blank, and its part of the answer file.
import { Blanks } from "../blanks.js";
import { html } from "../dom.js";
import { checkForm } from "./forms.js";

/**
 * @typedef {import("../blanks.js").Blank & {part: string, form: string, node: number}} Blank
 * @typedef {{number: number, text: string, blanks: Blank[]}} QuestionData a person marks one
 *   without blanks
 * @typedef {Record<string, import("./forms.js").Form>} Forms by part
 * @typedef {import("../blanks.js").Field<Blank>} Field
 */

/** @type {Blank} in which the student writes for a person to read */
const WRITTEN = { label: "Answer:", isLong: true, rows: 5, part: "", form: "", node: -1 };

export class Question {
  /** @param {QuestionData} data @param {Forms} forms */
  constructor({ number, text, blanks }, forms) {
    this.number = number;
    this.forms = forms;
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

  /** Where the student draws the tree, the page is not told which nodes it has. */
  get hasUncheckedNames() {
    return this.blanks.filled.some(
      ({ blank }) => ["nodes", "entries"].includes(blank.form) && !this.forms[blank.part].nodes,
    );
  }

  /** @param {Field} field */
  faultOf({ blank, text }) {
    return blank !== WRITTEN && text ? checkForm(this.forms[blank.part], text) : "";
  }

  /**
   * Where one of a part's fields is enough, the first stands for them all.
   * @param {Field} field
   */
  isMissing(field) {
    const { part } = field.blank;
    if (!this.forms[part]?.isOneEnough) return !field.text;
    const alike = this.fields.filter(({ blank }) => blank.part === part);
    return field === alike[0] && alike.every(({ text }) => !text);
  }

  /** Points out all that is missing or in the wrong form, and returns those fields. */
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
