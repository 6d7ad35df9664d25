// What a generated problem is made from, as a link holds it.
import { valueOf, without, withValues } from "../parts/options.js";
import { SIZES } from "./topics.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {import("./topics.js").Recipe} Recipe
 */

/** @param {Recipe} recipe @returns {Options} */
export const linkOf = ({ topic, size, seed, exposes, conventions }) => [
  ...withValues(Object.entries({ topic, size, seed, exposes })),
  ...conventions,
];

/**
 * A link without a seed leaves the problem to the student's progress, and so its size may be "".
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
    conventions: without(link, ["topic", "size", "seed", "exposes"]),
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
