// What a student has entered on a tree, and the same as the lines of an answer file.
import { isTaken } from "./coach.js";

/**
 * @typedef {import("./coach.js").PlainNode} PlainNode
 * @typedef {{isCut?: boolean, value?: string, alpha?: string, beta?: string}} Entry as typed
 * @typedef {Record<number, Entry>} Work by node
 * @typedef {"cut" | "window" | "value"} Part
 * @typedef {{node: PlainNode, part: Part, isMissing: boolean, unread?: string, advice:
 *   import("./ladder.js").Advice}} Slip What is unread may be right or wrong, and `unread` says why.
 */

const FIELDS = /** @type {const} */ (["value", "alpha", "beta"]);

/** What to enter at the node of SLIP to put it right. @param {Slip} slip @returns {Entry} */
function mended({ part, isMissing, advice }) {
  const [first = "", second = ""] = advice.entries;
  if (part === "cut") return { isCut: isMissing };
  return part === "value" ? { value: first } : { alpha: first, beta: second };
}

/** @param {Work} work @param {Slip[]} slips @returns {Work} */
export const withMended = (work, slips) =>
  slips.reduce(
    (all, slip) => ({ ...all, [slip.node.id]: { ...all[slip.node.id], ...mended(slip) } }),
    work,
  );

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
