// One question of a sheet, with a field for each blank, and its part of the answer file.
import { html, textInput } from "../dom.js";
import { checkForm } from "./forms.js";

/**
 * @typedef {{label: string, part: string, form: string, node: number, isLong: boolean}} Blank
 * @typedef {{number: number, text: string, blanks: Blank[]}} QuestionData a person marks one
 *   without blanks
 * @typedef {{blank: ?Blank, input: HTMLInputElement | HTMLTextAreaElement, note: HTMLElement}}
 *   Field
 */

export class Question {
  /** @param {QuestionData} data @param {string[]} names of the nodes */
  constructor({ number, text, blanks }, names) {
    this.number = number;
    this.names = names;
    /** @type {Field[]} */
    this.fields = (blanks.length > 0 ? blanks : [null]).map((blank, index) => {
      const id = `q${number}-${index}`;
      const attributes = { id, "aria-describedby": `${id}-note` };
      const input = blank ? textInput(attributes) : html("textarea", { ...attributes, rows: 5 });
      return { blank, input, note: html("small", { id: `${id}-note` }) };
    });
    const rows = this.fields.map(({ blank, input, note }) =>
      html(
        "div",
        { class: !blank || blank.isLong ? "blank long" : "blank" },
        html("label", { for: input.id }, blank?.label ?? "Answer:"),
        input,
        note,
      ),
    );
    this.element = html(
      "fieldset",
      {},
      html("legend", {}, html("b", {}, `[${number}] `), text),
      html("div", { class: "blanks" }, ...rows),
    );
    for (const field of this.fields)
      field.input.addEventListener("change", () => this.point(field, this.faultOf(field)));
    for (const field of this.fields)
      field.input.addEventListener("input", () => this.point(field, ""));
  }

  /** @param {Field} field */
  faultOf({ blank, input }) {
    const text = input.value.trim();
    return blank && text ? checkForm(blank.form, text, this.names) : "";
  }

  /**
   * Counts are given only for the nodes that change, so one of them is enough.
   * @param {Field} field
   */
  isMissing(field) {
    if (field.blank?.form !== "counts") return !field.input.value.trim();
    const counts = this.fields.filter(({ blank }) => blank?.form === "counts");
    return field === counts[0] && counts.every(({ input }) => !input.value.trim());
  }

  /** @param {Field} field @param {string} fault */
  point({ input, note }, fault) {
    note.textContent = fault;
    input.setAttribute("aria-invalid", String(Boolean(fault)));
  }

  /** Points out all that is unreadable or missing, and returns those fields. */
  review() {
    for (const field of this.fields)
      this.point(field, this.isMissing(field) ? "This is still empty." : this.faultOf(field));
    return this.fields.filter(({ note }) => note.textContent);
  }

  /** Written text is quoted, so that no line of it can pass for another question's number. */
  lines() {
    const filled = this.fields.filter(({ input }) => input.value.trim());
    return [
      `[${this.number}]`,
      ...filled.flatMap(({ blank, input }) => {
        const text = input.value.trim();
        if (!blank) return text.split("\n").map((line) => `> ${line}`);
        return [`${blank.label} ${text}`];
      }),
    ];
  }
}
