// Compares a student's work with the key that web/practice.c writes. Every word of advice is the
// checker's.
import { isCovered } from "./coach.js";

/**
 * @typedef {import("./work.js").Advice} Advice
 * @typedef {import("./work.js").Part} Part
 * @typedef {import("./work.js").Slip} Slip
 * @typedef {import("./work.js").Work} Work
 * @typedef {{id: number, name: string, isPruned: boolean, children: KeyNode[], ofCut: Advice,
 *   value: string, truth: string, extremes: (?string)[], windows: string[][], ofValue: Advice,
 *   ofWindow: Advice}} KeyNode
 * @typedef {{command: string, prunes: boolean, isStrict: boolean, clamps: boolean, root:
 *   KeyNode[]}} Key
 */

const RELATION = /^(?:<=|≤|>=|≥|<|>)?/;

/** @param {string} [text] */
const tidied = (text = "") =>
  text
    .replace(/#.*/, "")
    .trim()
    .replace(/[−–]/g, "-")
    .replace(/\s*\/\s*/, "/")
    .replace(/^([^,]*\d),(\d\d?%?)$/, "$1.$2");

/** NaN if it is not a number. @param {string} text */
function numberIn(text) {
  const sign = text.startsWith("-") ? -1 : 1;
  const size = text.replace(/^[+-]/, "");
  if (/^(inf|infinity|∞)$/i.test(size)) return sign * Infinity;
  const [, whole = "0", top, bottom] = size.match(/^(?:(\d+) +)?(\d+)\/([1-9]\d*)$/) ?? [];
  if (top && (whole === "0" || Number(top) < Number(bottom)))
    return (sign * (Number(whole) * Number(bottom) + Number(top))) / Number(bottom);
  const [, digits, percent] = size.match(/^(\d+\.?\d*|\.\d+)(%)?$/) ?? [];
  return (sign * Number(digits)) / (percent ? 100 : 1);
}

/** Exactly, or rounded to two places or more. @param {string} text @param {string} exact */
function states(text, exact) {
  const places = (text.match(/\.(\d+)%?$/)?.[1].length ?? 0) + (text.endsWith("%") ? 2 : 0);
  const error = Math.abs(numberIn(text) - numberIn(exact));
  return (
    numberIn(text) === numberIn(exact) ||
    (places > 0 && error <= 0.5000001 * 10 ** -Math.max(places, 2))
  );
}

/**
 * A bound must be true, and lie outside the window.
 * @param {Key} key
 * @param {KeyNode} node
 * @param {string} text
 */
function isRightValue(key, node, text) {
  const relation = text.match(RELATION)?.[0] ?? "";
  const number = text.slice(relation.length).trim();
  if (!relation) return states(number, node.value);
  const sign = "<=≤".includes(relation) ? 1 : -1;
  const isExtreme = node.truth === node.extremes[sign > 0 ? 0 : 1];
  if (isExtreme && !"<>".includes(relation) && states(number, node.truth)) return true;
  const isReturned = !"<>".includes(relation) && states(number, node.value);
  const [bound, truth, value, edge] = [
    isReturned ? node.value : number,
    node.truth,
    node.value,
    node.windows[0][sign > 0 ? 0 : 1],
  ].map((part) => sign * numberIn(part));
  if (!key.prunes || value > edge) return false;
  if ("<>".includes(relation)) return truth < bound && bound <= edge;
  return (
    truth <= bound && ((key.isStrict ? bound < edge : bound <= edge) || (isReturned && key.clamps))
  );
}

/**
 * ADVICE, unless one of the TEXTS is no number.
 * @param {string[]} texts
 * @param {Advice} advice
 * @returns {Advice}
 */
function adviceOn(texts, advice) {
  const unreadable = texts.find((text) => text && Number.isNaN(numberIn(text)));
  const why = `“${unreadable}” is not a number; type it as in 3, -2.5, 5/7, inf or <=2`;
  return unreadable ? { why, hint: `${why}.` } : advice;
}

/** All that is wrong or missing in WORK, in search order. @param {Key} key @param {Work} work */
export function findSlips(key, work) {
  /** @type {Slip[]} */
  const slips = [];
  /** @type {(node: KeyNode, isBelowCut: boolean) => void} */
  const visit = (node, isBelowCut) => {
    const { isCut = false, ...typed } = work[node.id] ?? {};
    const [value, alpha, beta] = [typed.value, typed.alpha, typed.beta].map(tidied);
    /** @type {(part: Part, advice: Advice, isMissing?: boolean) => void} */
    const add = (part, advice, isMissing = false) =>
      void slips.push({ node, part, advice, isMissing });
    const fits = (/** @type {string[]} */ window) =>
      (!alpha || states(alpha, window[0])) && (!beta || states(beta, window[1]));
    if (node.isPruned ? !isBelowCut && !isCovered(work, node) : isCut)
      add("cut", node.ofCut, node.isPruned);
    if ((alpha || beta) && (node.isPruned || !node.windows.some(fits)))
      add("window", node.isPruned ? node.ofCut : adviceOn([alpha, beta], node.ofWindow));
    for (const child of node.children) visit(child, isBelowCut || isCut);
    if (node.isPruned ? value : node.children.length > 0 && !isRightValue(key, node, value))
      add(
        "value",
        node.isPruned ? node.ofCut : adviceOn([value.replace(RELATION, "").trim()], node.ofValue),
        !value,
      );
  };
  visit(key.root[0], false);
  return slips;
}
