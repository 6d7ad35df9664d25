// A lesson's text, with a term between asterisks where it is defined, and a formula between dollars.
import { html } from "../../web/dom.js";
import { asMaths } from "../../web/maths.js";

/** @param {string} text */
const withFormulas = (text) =>
  text.split("$").flatMap((piece, index) => (index % 2 ? asMaths(piece) : piece));

/** @param {string} text */
export const asProse = (text) =>
  text
    .split("*")
    .flatMap((piece, index) => (index % 2 ? html("dfn", {}, piece) : withFormulas(piece)));
