// The form in which a question is answered, on the answer page and in the playground: a field for
// each blank, which becomes a line of an answer file.
import { html, textInput } from "./dom.js";

/**
 * @typedef {{label: string, isLong: boolean, rows?: number}} Blank With `rows` it takes several
 *   lines of free text.
 */

/** @template {Blank} B */
export class Field {
  /** @param {B} blank @param {string} id */
  constructor(blank, id) {
    const { label, isLong, rows } = blank;
    const attributes = { id, class: isLong ? "long" : "", "aria-describedby": `${id}-note` };
    this.blank = blank;
    this.input = rows ? html("textarea", { ...attributes, rows }) : textInput(attributes);
    this.input.addEventListener("input", () => this.point(""));
    this.input.addEventListener("input", () => this.judge(""));
    this.note = html("small", { id: `${id}-note`, hidden: "" });
    const caption = html("label", { for: id }, html("span", {}, label));
    this.element = html("div", { class: "field" }, caption, this.input, this.note);
  }

  get text() {
    return this.input.value.trim();
  }

  /** As an answer file has it. */
  get line() {
    return `${this.blank.label} ${this.text}`;
  }

  /**
   * Shows what marking has found, until the next edit.
   * @param {"" | "right" | "wrong" | "unread" | "next"} mark
   */
  judge(mark) {
    for (const one of ["right", "wrong", "unread", "next"])
      this.element.classList.toggle(one, one === mark);
    this.input.setAttribute("aria-invalid", String(mark === "wrong" || mark === "unread"));
  }

  /** Shows FAULT at the field until it is next edited. @param {string} fault or "" for none */
  point(fault) {
    this.note.textContent = fault;
    this.note.hidden = !fault;
    this.input.setAttribute("aria-invalid", String(Boolean(fault)));
  }
}

/** @template {Blank} B */
export class Blanks {
  /** @param {B[]} blanks @param {string} id which no other form in the document has */
  constructor(blanks, id) {
    this.fields = blanks.map((blank, index) => new Field(blank, `${id}-${index}`));
    this.element = html("div", { class: "answers" }, ...this.fields.map(({ element }) => element));
  }

  get filled() {
    return this.fields.filter(({ text }) => text);
  }
}
