// What a form says of its own fields.

/**
 * @typedef {import("../types.js").KeyBlank} KeyBlank
 * @typedef {import("../types.js").Fault} Fault
 */

const LISTS = ["order", "pruned", "incorrect", "selected", "always", "sometimes"];

/** @param {KeyBlank} blank */
export const quoted = ({ label }) => `“${label.replace(/ ?[:=]$/, "")}”`;

/** One sentence if there is a list among BLANKS, and else none. @param {KeyBlank[]} blanks */
export const sayHowToList = (blanks) =>
  blanks.some(({ part }) => LISTS.includes(part))
    ? ["Name nodes by their letters, with commas between them, or write none."]
    : [];

/** @param {KeyBlank[]} blanks */
export const sayHowToFill = (blanks) =>
  sayHowToList(blanks)[0] ?? "Fill in the fields, and then check them.";

/**
 * For work with empty fields, and no entry that is wrong. A list may yet lack something.
 * @param {import("../types.js").Verdict} verdict
 * @param {boolean} hasBegun
 * @returns {import("../../web/reply.js").Saying}
 */
export function sayUnfinished({ mistakes }, hasBegun) {
  if (!hasBegun)
    return { tone: "hint", lead: "Nothing is entered yet.", text: "A hint shows where to start." };
  const text = "Some fields still need an answer.";
  return mistakes.every(({ isBlank }) => isBlank)
    ? { tone: "right", lead: "Right so far.", text }
    : { tone: "hint", lead: "Not finished yet.", text };
}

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
  return `${blank.label} ${text}.${isOpen ? " That is one step, so check the rest of the list." : ""}`;
}
