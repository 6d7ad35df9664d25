// What a generated problem is made from, as a link holds it.
import { readOptions, valueOf, without, withValues } from "../parts/options.js";
import { SIZES } from "./topics.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {import("./topics.js").Recipe} Recipe
 */

/** @param {Recipe} recipe @returns {Options} */
export const linkOf = ({ topic, size, seed, exposes, isGuided, conventions }) => [
  ...withValues(Object.entries({ topic, size, seed, exposes })),
  ...readOptions(isGuided ? "guided" : ""),
  ...conventions,
];

/**
 * A link without a seed leaves the problem to the student's progress. Its size may then be "", and
 * it is guided if the student turns out to be new to the topic.
 * @param {Options} link
 * @returns {Recipe}
 */
export function recipeOf(link) {
  const seed = valueOf(link, "seed") ?? "";
  return {
    topic: valueOf(link, "topic") ?? "alphabeta",
    size: valueOf(link, "size") ?? (seed ? SIZES[0] : ""),
    seed,
    exposes: valueOf(link, "exposes") ?? "",
    isGuided: !seed || valueOf(link, "guided") !== undefined,
    conventions: without(link, ["topic", "size", "seed", "exposes", "guided"]),
  };
}

/** Whether ONE is as WANTED in all that WANTED settles. @param {Recipe} one @param {Recipe} wanted */
export function meets(one, wanted) {
  /** @param {Recipe} recipe */
  const kindOf = ({ topic, size, exposes, conventions }) =>
    JSON.stringify([
      topic,
      wanted.size && size,
      wanted.exposes && exposes,
      [...conventions].sort(),
    ]);
  return kindOf(one) === kindOf(wanted);
}
