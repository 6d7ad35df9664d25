// What a page says back to a student. Right and wrong differ in their sign as well as in colour.
import { html } from "./dom.js";

/**
 * @typedef {"plain" | "hint" | "right" | "wrong"} Tone
 * @typedef {{tone: Tone, lead?: string, text: string}} Saying the lead is set in bold
 */

/** @type {Record<Tone, string>} */
const TONE_SIGNS = { plain: "", hint: "", right: "✓ ", wrong: "✗ " };

/** @param {string} text */
export const withFullStop = (text) => (/[.?!]$/.test(text) ? text : `${text}.`);

/**
 * A hint of the checker's says where to look, and after a colon what to ask oneself there.
 * @param {Tone} tone
 * @param {string} hint
 * @returns {Saying}
 */
export function hintSaying(tone, hint) {
  const [, lead, text = hint] = hint.match(/^(.*?:) (.*)$/) ?? [];
  return { tone, lead, text };
}

export class ReplyBox {
  constructor() {
    this.element = html("div", { class: "reply plain", role: "status", tabindex: 0 });
  }

  /** @param {Saying} saying */
  say({ tone, lead, text }) {
    const heading = lead ? [html("b", {}, TONE_SIGNS[tone], lead), " "] : [];
    this.element.className = `reply ${tone}`;
    this.element.replaceChildren(html("p", {}, ...heading, text));
  }
}
