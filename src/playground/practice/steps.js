// The checker's verdict as steps to take: on the tree, and in the blanks of a form.
import { isAbout } from "../../web/coach.js";
import { answerLines } from "../../web/work.js";

/**
 * @typedef {import("../../web/work.js").Slip} Slip
 * @typedef {import("../../web/coach.js").Turn} Turn
 * @typedef {import("../types.js").KeyBlank} KeyBlank
 * @typedef {import("../types.js").Fault} Fault
 * @typedef {import("../types.js").Verdict} Verdict
 * @typedef {(answer: string) => Promise<{verdict?: Verdict, error?:
 *   import("../types.js").Failure}>} Check
 */

/** @type {Record<string, import("../../web/work.js").Part>} */
const PARTS = { pruned: "cut", windows: "window", values: "value" };

/** In the order of the search. @param {Verdict} verdict @param {Turn[]} turns @returns {Slip[]} */
function slipsOf({ mistakes }, turns) {
  const nodes = new Map(turns.map(({ node }) => [node.id, node]));
  const slips = mistakes.map(({ node, part, isMissing, advice }) => ({
    node: nodes.get(node) ?? turns[turns.length - 1].node,
    part: PARTS[part] ?? "value",
    isMissing,
    advice,
  }));
  return turns.flatMap((turn) => slips.filter((slip) => isAbout(turn, slip)));
}

/**
 * An entry that check cannot read becomes a slip, and the rest is marked without it.
 * @param {Check} check
 * @param {Turn[]} turns
 * @param {import("../../web/work.js").Work} work
 * @returns {Promise<Awaited<ReturnType<Check>> & {slips?: Slip[]}>}
 */
export async function markOnTree(check, turns, work) {
  const lines = answerLines(turns, work);
  /** @type {Slip[]} */
  const unread = [];
  for (;;) {
    const { verdict, error } = await check(lines.map(({ text }) => text).join("\n"));
    if (verdict) return { slips: [...unread, ...slipsOf(verdict, turns)], verdict };
    const node =
      error?.source === "answer" ? lines.splice((error.line ?? 1) - 1, 1)[0]?.node : undefined;
    if (!error || !node) return { error };
    unread.push({
      node,
      part: work[node.id].value?.trim() ? "value" : "window",
      isMissing: false,
      unread: `At ${node.name}, ${error.message}.`,
      advice: { place: node, question: "", rule: "", formula: null, entries: [] },
    });
  }
}

/**
 * Whether FAULT may be in BLANK. A node can have two blanks of one part.
 * @param {Fault} fault
 * @param {KeyBlank} blank
 * @param {string} text that it holds
 */
export const mayBeIn = ({ part, node, isBlank }, blank, text) =>
  blank.part === part && [-1, node].includes(blank.node) && isBlank === !text;

/**
 * The field in which to mend FAULT.
 * @template {{blank: KeyBlank, text: string}} F
 * @param {F[]} fields
 * @param {Fault} fault
 */
export function fieldOf(fields, fault) {
  const own = fields.filter(({ blank, text }) => mayBeIn(fault, blank, text));
  const differs = (/** @type {F} */ { blank, text }) => text !== (blank.answer ?? "");
  return own.find(differs) ?? own[0] ?? fields.find(differs) ?? fields[0];
}

/** What BLANK holds once FAULT is mended. @param {KeyBlank} blank @param {Fault} fault */
export const mendedText = (blank, { advice }) => advice.entries[0] ?? blank.answer ?? "";
