// What a page says back to a student. Right and wrong differ in their sign as well as in colour.
import { html } from "./dom.js";
import { asMaths } from "./maths.js";

/**
 * @typedef {"plain" | "hint" | "right" | "wrong"} Tone
 * @typedef {{tone: Tone, lead?: string, text: string, formula?: ?string}} Saying the lead is set in
 *   bold, and the formula as mathematics
 */

/** @type {Record<Tone, string>} */
export const TONE_SIGNS = { plain: "", hint: "", right: "✓ ", wrong: "✗ " };

export class ReplyBox {
  constructor() {
    this.element = html("div", { class: "reply plain", role: "status", tabindex: 0 });
  }

  /** @param {Saying} saying */
  say({ tone, lead, text, formula }) {
    const heading = lead ? [html("b", {}, TONE_SIGNS[tone], lead), " "] : [];
    this.element.className = `reply ${tone}`;
    const maths = formula
      ? [" ", html("span", { class: "reply-formula" }, ...asMaths(formula))]
      : [];
    this.element.replaceChildren(html("p", {}, ...heading, text, ...maths));
  }
}
