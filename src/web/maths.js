// Sets UCT's formulas as mathematics. They come in the plain form of base/maths-write.c, which the
// steps of a search and the lessons share.
import { html } from "./dom.js";

const ROOT = /√\((\([^()]*\)\/\w+)\)/;
const SLASH = /((?:\d[\d.]*|\bw)\/(?:\d+|N\b))/;

/** @param {string} text */
const withSubscripts = (text) =>
  text
    .split(/(?<=\bN)_(parent)/)
    .map((piece, index) => (index % 2 ? html("sub", {}, piece) : piece));

/** A sign that is drawn stays in the text, for a screen reader and for copying. @param {string} sign */
const unseen = (sign) => html("span", { class: "slash" }, sign);

/** @param {string} text */
function fraction(text) {
  const [top, bottom] = text
    .split("/")
    .map((part) =>
      html(
        "span",
        {},
        ...part
          .split(/([()])/)
          .flatMap((piece, index) => (index % 2 ? unseen(piece) : withSubscripts(piece))),
      ),
    );
  return html("span", { class: "fraction" }, top, unseen("/"), bottom);
}

/**
 * TEXT as it is, unless it holds a formula with a root.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function asMaths(text) {
  if (!ROOT.test(text) && !text.includes("N_parent")) return [text];
  const pieces = text
    .split(ROOT)
    .flatMap((piece, index) =>
      index % 2
        ? html("span", { class: "root" }, unseen("√("), fraction(piece), unseen(")"))
        : piece
            .split(SLASH)
            .flatMap((part, place) => (place % 2 ? fraction(part) : withSubscripts(part))),
    );
  return [html("span", { class: "maths" }, ...pieces)];
}

/** Prose, of which only a clause with a root, and the symbols, are set. @param {string} text */
export const withFormulas = (text) =>
  text
    .split(/(, )/)
    .flatMap((clause) => (ROOT.test(clause) ? [clause] : clause.split(/(N_parent)/)))
    .flatMap(asMaths);
