// Shows the engine's errors and notes.
import { html } from "../../web/dom.js";

/** @param {string} text */
export const asSentence = (text) =>
  text.replace(/^[a-z]/, (letter) => letter.toUpperCase()).replace(/([^.?!:])$/, "$1.");

/** @param {import("../types.js").Failure} failure */
export function sayFailure({ source, isInOption, line, message, hint }) {
  const place = isInOption ? `${source}: ` : source === "tree" && line ? `Line ${line}: ` : "";
  return `${place}${asSentence(message)}${hint ? ` ${hint}` : ""}`;
}

export class Notice {
  constructor() {
    this.element = html("div", { class: "notice", role: "status" });
  }

  /**
   * @param {{error?: import("../types.js").Failure, notes?: string}} reply
   * @param {Node[]} remedies buttons that would mend the error
   */
  show({ error, notes = "" }, ...remedies) {
    const lines = new Set(notes.split("\n").filter(Boolean).map(asSentence));
    this.element.replaceChildren(
      error ? html("p", { class: "error" }, sayFailure(error), " ", ...remedies) : "",
      lines.size ? html("p", {}, [...lines].join(" ")) : "",
    );
    this.element.normalize();
  }
}
