// What a student has entered on a tree, and the same as the lines of an answer file.
import { isTaken } from "./coach.js";

/**
 * @typedef {import("./coach.js").PlainNode} PlainNode
 * @typedef {{isCut?: boolean, value?: string, alpha?: string, beta?: string}} Entry as typed
 * @typedef {Record<number, Entry>} Work by node
 * @typedef {"cut" | "window" | "value"} Part
 * @typedef {{why: string, hint: string}} Advice
 * @typedef {{node: PlainNode, part: Part, isMissing: boolean, isUnread?: boolean, advice:
 *   Advice}} Slip What is unread may be right or wrong.
 */

const FIELDS = /** @type {const} */ (["value", "alpha", "beta"]);

/**
 * @param {import("./coach.js").Turn[]} turns
 * @param {Work} work
 * @returns {{text: string, node?: PlainNode}[]}
 */
export function answerLines(turns, work) {
  const taken = turns.filter((turn) => isTaken(work, turn));
  const cuts = taken.filter(({ part }) => part === "cut").map(({ node }) => node.name);
  /** @type {(entry: Entry) => string[]} */
  const claims = (entry) =>
    FIELDS.flatMap((field) =>
      entry[field]?.trim() ? [`${field === "value" ? "" : field}= ${entry[field].trim()}`] : [],
    );
  const entries = [
    ...new Set(taken.filter(({ part }) => part !== "cut").map(({ node }) => node)),
  ].map((node) => ({ node, text: [node.name, ...claims(work[node.id])].join(" ") }));
  return [
    ...(turns.some(({ part }) => part === "cut")
      ? [{ text: `pruned: ${cuts.join(", ") || "none"}` }]
      : []),
    ...entries,
  ];
}
