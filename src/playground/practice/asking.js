// What to ask about a tree that comes without a question, as one from Explore does.
import { valueOf } from "../parts/options.js";
import { TOPICS } from "./topics.js";

/** @typedef {import("../types.js").Options} Options */

/** The parts of each kind of question. A search has only some, and the engine refuses the rest. */
const OTHER_PARTS = ["cases", "always,sometimes", "probabilities", "value,values"];

/** @param {Options} conventions @returns {Options[]} */
function waysForCounts(conventions) {
  /** @type {Options} */
  const winner = valueOf(conventions, "winner") ? [] : [["winner", "max"]];
  // A tree in which no playout has begun can still be asked where the next one goes.
  return [[...winner, ["require", "values,scores,selected"]], [["require", "scores,selected"]]];
}

/**
 * The options that would make a whole question of PROBLEM. The first that the engine takes holds.
 * @param {import("./exercise.js").Problem} problem
 * @returns {Options[]}
 */
export function waysToAsk({ search, conventions, require }) {
  if (!require && search === "uct") return waysForCounts(conventions);
  const topic =
    valueOf(conventions, "deepen") === undefined ? valueOf(conventions, "order") : "deepening";
  const known = require ?? TOPICS.get(topic ?? "")?.require;
  return [...(known ? [known] : []), ...(require ? [] : OTHER_PARTS)].map((parts) => [
    ["require", parts],
  ]);
}
