// A text of the sheet. One with markup also comes as HTML, in which base/markup.c has escaped all
// that the instructor wrote. Nothing else on the page is read as HTML.
import { html } from "../dom.js";

/** @typedef {{text: string, html?: string}} Prose */

/**
 * @param {"span" | "p"} tag
 * @param {Prose} source
 * @param {import("../dom.js").Attributes} [attributes]
 */
export function prose(tag, source, attributes = {}) {
  const element = html(tag, attributes, source.text);
  if (source.html) {
    element.innerHTML = source.html;
    element.classList.add("marked");
  }
  return element;
}
