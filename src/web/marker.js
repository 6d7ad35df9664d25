// Looks a student's work up in the key that web/practice.c writes. What may be typed, which entries
// are right and every word of advice are the checker's; only the arithmetic is done here.
import { isCovered } from "./coach.js";

/**
 * @typedef {import("./ladder.js").Advice} Advice
 * @typedef {import("./work.js").Slip} Slip
 * @typedef {import("./work.js").Work} Work
 * @typedef {{relation: string, from: string, to: ?string, mayRound: boolean}} Right the number
 *   `from`, or all that lie strictly between it and `to`
 * @typedef {{id: number, name: string, isPruned: boolean, children: KeyNode[], ofCut: Advice,
 *   values: Right[], windows: Right[][], ofValue: Advice, ofWindow: Advice}} KeyNode
 * @typedef {{command: string, prunes: boolean, rules: ?string, pattern: string, fewestPlaces:
 *   number, root: KeyNode[]}} Key
 * @typedef {{top: bigint, bottom: bigint}} Fraction whose bottom is 0 if it is infinite
 * @typedef {Fraction & {places: number, groups: Record<string, string | undefined>}} Reading with
 *   the groups of the key's pattern
 */

/** TEXT as an exact number, or null if the page cannot read it. @param {Key} key @param {string} text */
function read(key, text) {
  /** @type {Reading["groups"] | undefined} */
  const groups = text.match(new RegExp(`^(?:${key.pattern})$`, "i"))?.groups;
  if (!groups) return null;
  const { minus, infinite, whole, units = "", decimals = "", percent } = groups;
  const places = decimals.length + (percent ? 2 : 0);
  const top = infinite ? 1n : BigInt(groups.top ?? units + decimals);
  const bottom = infinite ? 0n : BigInt(groups.bottom ?? 10n ** BigInt(places));
  if (whole && top >= bottom) return null;
  return { top: (minus ? -1n : 1n) * (BigInt(whole ?? 0) * bottom + top), bottom, places, groups };
}

/** A − B, times both of their bottoms; its sign compares them. @param {Fraction} a @param {Fraction} b */
const excess = (a, b) =>
  a.bottom || b.bottom ? a.top * b.bottom - b.top * a.bottom : a.top - b.top;

/** @param {Key} key @param {Reading} typed @param {Fraction} exact */
function isRoundingOf(key, typed, exact) {
  const error = 2n * 10n ** BigInt(Math.max(typed.places, key.fewestPlaces)) * excess(typed, exact);
  const limit = typed.bottom * exact.bottom;
  return typed.places > 0 && -limit <= error && error <= limit;
}

/** @param {Key} key @param {string} text @param {Right} right */
function fits(key, text, { relation, from, to, mayRound }) {
  const [typed, low, high] = [text, from, to ?? ""].map((one) => read(key, one));
  if (!low || typed?.groups[relation] === undefined) return false;
  if (high) return excess(typed, low) > 0 && excess(typed, high) < 0;
  return excess(typed, low) === 0n || (mayRound && isRoundingOf(key, typed, low));
}

/** @param {Key} key @param {KeyNode} node @param {string} text */
function isRightValue(key, node, text) {
  if (node.isPruned) return !text || Boolean(read(key, text)?.groups.pruned);
  return node.children.length === 0 || node.values.some((right) => fits(key, text, right));
}

/** Either end may be left blank. @param {Key} key @param {KeyNode} node @param {string[]} ends */
function isRightWindow(key, node, ends) {
  const isWindow = (/** @type {Right[]} */ window) =>
    ends.every((text, end) => !text || fits(key, text, window[end]));
  return ends.every((text) => !text) || (!node.isPruned && node.windows.some(isWindow));
}

/**
 * The checker reads more than a page can, so a text that is not read here is not called wrong.
 * @param {Key} key
 * @param {KeyNode} node
 * @param {"value" | "window"} part
 * @param {string[]} texts of that part, which the key does not have
 * @returns {Slip}
 */
function slipAt(key, node, part, texts) {
  const slip = { node, part, isMissing: !texts.some(Boolean) };
  const isRead = (/** @type {?Reading} */ typed) =>
    typed && (part === "value" || typed.groups.equal !== undefined);
  const unread = texts.find((text) => text && !isRead(read(key, text)));
  const own = part === "value" ? node.ofValue : node.ofWindow;
  const advice = node.isPruned ? { ...node.ofCut, entries: [] } : own;
  if (!unread) return { ...slip, advice };
  const examples = part === "value" ? "3, -2.5, 5/7, inf or <=2" : "3, -2.5, 5/7 or inf";
  const hint = `This page cannot read “${unread}” at ${node.name}. Type it as in ${examples}.`;
  return { ...slip, advice, unread: hint };
}

/** All that is wrong or missing in WORK, in search order. @param {Key} key @param {Work} work */
export function findSlips(key, work) {
  /** @type {Slip[]} */
  const slips = [];
  /** @type {(node: KeyNode, isBelowCut: boolean) => void} */
  const visit = (node, isBelowCut) => {
    const { isCut = false, ...typed } = work[node.id] ?? {};
    const [value, ...ends] = [typed.value, typed.alpha, typed.beta].map((text = "") => text.trim());
    if (node.isPruned ? !isBelowCut && !isCovered(work, node) : isCut)
      slips.push({ node, part: "cut", isMissing: node.isPruned, advice: node.ofCut });
    if (!isRightWindow(key, node, ends)) slips.push(slipAt(key, node, "window", ends));
    for (const child of node.children) visit(child, isBelowCut || isCut);
    if (!isRightValue(key, node, value)) slips.push(slipAt(key, node, "value", [value]));
  };
  visit(key.root[0], false);
  return slips;
}
