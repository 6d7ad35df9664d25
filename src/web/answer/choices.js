// A quiz's choices, as radio buttons or check boxes. They stand in for a field whose text has a line
// for each choice that is made, so they are kept and saved as any other field is.
import { Field } from "../blanks.js";
import { html } from "../dom.js";
import { prose } from "./prose.js";

/** @typedef {import("./prose.js").Prose & {letter: ?string}} Choice */

const NONE = "none";

/** @extends {Field<import("./question.js").Blank>} */
export class ChoiceField extends Field {
  /**
   * @param {import("./question.js").Blank} blank
   * @param {string} id
   * @param {Choice[]} choices
   * @param {boolean} takesSeveral
   */
  constructor(blank, id, choices, takesSeveral) {
    super(blank, id);
    const type = takesSeveral ? "checkbox" : "radio";
    /** @param {string} value @param {(Node | string)[]} caption */
    const row = (value, ...caption) =>
      html("label", {}, html("input", { type, name: id, value }), ...caption);
    const rows = choices.map((choice) =>
      choice.letter
        ? row(choice.letter, html("b", {}, `${choice.letter}. `), prose("span", choice))
        : row(choice.text.replace(/\s+/g, " "), prose("span", choice)),
    );
    // No tick at all is a blank, so "none of them" needs a box.
    if (
      takesSeveral &&
      !choices.some(({ text }) => /^\W*none( of (these|them|the above))?\W*$/i.test(text))
    )
      rows.push(row(NONE, html("i", {}, "None of these")));
    this.element = html("div", { class: "choices" }, ...rows, this.note);
    this.boxes = [...this.element.querySelectorAll("input")];
    this.noneBox = this.boxes[choices.length];
    for (const box of this.boxes) box.addEventListener("input", () => this.choose(box));
  }

  /** @param {HTMLInputElement} changed */
  choose(changed) {
    for (const box of this.boxes)
      if ((box === this.noneBox) !== (changed === this.noneBox)) box.checked = false;
    const chosen = this.boxes.filter(({ checked }) => checked);
    this.input.value = chosen.map(({ value }) => value).join("\n");
    this.input.dispatchEvent(new Event("input"));
  }

  /** Ticks the boxes that the text names. */
  show() {
    const lines = this.input.value.split("\n");
    for (const box of this.boxes) box.checked = lines.includes(box.value);
  }
}
