// What a form says of its own fields.

/**
 * @typedef {import("../types.js").KeyBlank} KeyBlank
 * @typedef {import("./steps.js").Fault} Fault
 */

const LISTS = ["order", "pruned", "incorrect", "selected", "always", "sometimes"];

/** @param {KeyBlank} blank */
export const quoted = ({ label }) => `“${label.replace(/ ?[:=]$/, "")}”`;

/** @param {KeyBlank[]} blanks */
export const sayHowToFill = (blanks) =>
  blanks.some(({ part }) => LISTS.includes(part))
    ? "Name nodes by their letters, with commas between them, or write none."
    : "Fill in the fields, and then check them.";

/**
 * Which field FAULT is in. A node's own value needs no such words.
 * @param {KeyBlank} blank
 * @param {Fault} fault
 */
export function sayField(blank, { isBlank, isMissing }) {
  if (blank.part === "values") return "";
  if (isBlank) return `Next comes ${quoted(blank)}.`;
  return `${quoted(blank)} is ${isMissing ? "not complete" : "not right"} yet.`;
}

/** @param {KeyBlank} blank @param {string} text that has been put there */
export function sayEntered(blank, text) {
  if (!text) return `${quoted(blank)} stays empty.`;
  const isOpen = LISTS.includes(blank.part) && text !== "none";
  return `${blank.label} ${text}.${isOpen ? " Does anything else belong there?" : ""}`;
}
