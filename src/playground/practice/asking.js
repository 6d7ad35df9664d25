// What to ask about a tree that comes without a question, as one from Explore does.
import { valueOf } from "../parts/options.js";
import { TOPICS } from "./topics.js";

/** @typedef {import("../types.js").Options} Options */

/** The parts of each kind of question. A search has only some, and the engine refuses the rest. */
const OTHER_PARTS = ["cases", "always,sometimes", "probabilities", "value,values"];

const TOPICS_BY_OPTION = [
  ["deepen", "deepening"],
  ["table", "table"],
  ["window", "aspiration"],
];

/** @param {Options} conventions @returns {Options[]} */
function waysForCounts(conventions) {
  /** @type {Options} */
  const winner = valueOf(conventions, "winner") ? [] : [["winner", "max"]];
  // A tree in which no playout has begun can still be asked where the next one goes.
  return [[...winner, ["require", "values,scores,selected"]], [["require", "scores,selected"]]];
}

/** @param {string} search @param {Options} conventions */
function nearestTopic(search, conventions) {
  if (search === "scout" || search === "mtdf") return search;
  const named = TOPICS_BY_OPTION.find(([option]) => valueOf(conventions, option) !== undefined);
  return named ? named[1] : valueOf(conventions, "order");
}

/**
 * The options that would make a whole question of PROBLEM. The first that the engine takes holds.
 * @param {import("./exercise.js").Problem} problem
 * @returns {Options[]}
 */
export function waysToAsk({ search, conventions, require }) {
  if (!require && search === "uct") return waysForCounts(conventions);
  const known = require ?? TOPICS.get(nearestTopic(search, conventions) ?? "")?.require;
  return [...(known ? [known] : []), ...(require ? [] : OTHER_PARTS)].map((parts) => [
    ["require", parts],
  ]);
}
