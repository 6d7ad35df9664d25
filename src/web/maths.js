// Sets the engine's formulas as mathematics: roots with their bars, fractions stacked, and
// subscripts lowered. figure/formula.c does the same for pictures.
import { html } from "./dom.js";

const ROOT = /√\(([^()]*)\)/;
const SLASH = /((?:\d[\d.]*|\bw)\/(?:\d+|N\b))/;

/** @param {string} text */
const withSubscripts = (text) =>
  text.split(/_([a-z]+)/).map((piece, index) => (index % 2 ? html("sub", {}, piece) : piece));

/** The slash stays in the text, for a screen reader and for copying. @param {string} text */
function fraction(text) {
  const [top, bottom] = text
    .split("/")
    .map((part) => html("span", {}, ...withSubscripts(part.trim())));
  return bottom
    ? html("span", { class: "fraction" }, top, html("span", { class: "slash" }, "/"), bottom)
    : top;
}

/**
 * TEXT as it is, unless it holds a formula with a root.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function asMaths(text) {
  if (!ROOT.test(text)) return [text];
  const pieces = text
    .split(ROOT)
    .flatMap((piece, index) =>
      index % 2
        ? html("span", { class: "root" }, html("span", { class: "slash" }, "√"), fraction(piece))
        : piece.split(SLASH).map((part, place) => (place % 2 ? fraction(part) : part)),
    );
  return [html("span", { class: "maths" }, ...pieces)];
}
