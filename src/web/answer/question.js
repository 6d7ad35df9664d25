// One question of a sheet, with a field for each blank, and its part of the answer file.
import { Blanks } from "../blanks.js";
import { html } from "../dom.js";
import { ChoiceField } from "./choices.js";
import { checkForm } from "./forms.js";
import { prose } from "./prose.js";

/**
 * @typedef {import("../blanks.js").Blank & {part: string, form: string, node: number}} Blank
 * @typedef {import("./prose.js").Prose & {number: number, label?: string, blanks: Blank[],
 *   choices?: import("./choices.js").Choice[], takesSeveral?: boolean}} QuestionData a person marks
 *   one with neither blanks nor choices
 * @typedef {Record<string, import("./forms.js").Form>} Forms by part
 * @typedef {import("../blanks.js").Field<Blank>} Field
 */

/** @type {Blank} in which the student writes for a person to read */
const WRITTEN = { label: "Answer:", isLong: true, rows: 5, part: "", form: "", node: -1 };

/** @type {Blank} */
const CHOSEN = { ...WRITTEN };

export class Question {
  /** @param {QuestionData} data @param {Forms} forms */
  constructor(data, forms) {
    const { number, blanks, choices, takesSeveral = false } = data;
    this.number = number;
    this.label = data.label ?? `[${number}]`;
    this.forms = forms;
    this.choice = choices && new ChoiceField(CHOSEN, `q${number}`, choices, takesSeveral);
    const { fields, element } = this.choice
      ? { fields: [this.choice], element: this.choice.element }
      : new Blanks(blanks.length > 0 ? blanks : [WRITTEN], `q${number}`);
    this.fields = fields;
    this.element = html(
      "fieldset",
      {},
      html("legend", {}, html("b", {}, `${this.label} `), prose("span", data)),
      element,
    );
    for (const field of this.fields)
      field.input.addEventListener("change", () => field.point(this.faultOf(field)));
  }

  get filled() {
    return this.fields.filter(({ text }) => text);
  }

  /** @param {Field} field */
  focus(field) {
    (this.choice?.boxes[0] ?? field.input).focus();
  }

  /** Where the student draws the tree, the page is not told which nodes it has. */
  get hasUncheckedNames() {
    return this.filled.some(
      ({ blank }) => ["nodes", "entries"].includes(blank.form) && !this.forms[blank.part].nodes,
    );
  }

  /** @param {Field} field */
  faultOf({ blank, text }) {
    return blank.form && text ? checkForm(this.forms[blank.part], text) : "";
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

  /** Written text and choices get a prefix, so that no line can pass for a question's number. */
  lines() {
    return [
      this.label,
      ...this.filled.flatMap(({ blank, text, line }) =>
        blank.form
          ? [line]
          : text.split("\n").map((one) => `${blank === WRITTEN ? ">" : blank.label} ${one}`),
      ),
    ];
  }
}
