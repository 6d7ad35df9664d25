// Draws a student's entries on the tree, each with its tick or cross.
import { isAbout, isCutOff, isTaken } from "./coach.js";
import { fill, svg } from "./dom.js";

/**
 * @typedef {import("./coach.js").Turn} Turn
 * @typedef {import("./work.js").Slip} Slip
 * @typedef {import("./work.js").Work} Work
 * @typedef {{turn: Turn, spot: import("./targets.js").Spot, grip: SVGCircleElement, drawing:
 *   SVGGElement}} Target
 * @typedef {"" | "right" | "wrong" | "missed"} Judgement
 */

const CUT_BARS = "M-9-3 9-3M-9 3 9 3";
const CUT_CROSS = "M-8-8 8 8M-8 8 8-8";

/** @param {string} [text] */
const typeset = (text = "") =>
  text
    .trim()
    .replace("<=", "≤")
    .replace(">=", "≥")
    .replace(/inf(inity)?/i, "∞")
    .replace("-", "−");

/** What has been entered at TURN, where a node's value and its window count apart.
 * @param {Work} work @param {Turn} turn */
function takenParts(work, turn) {
  /** @type {Turn[]} */
  const parts = turn.part === "value" ? [turn, { ...turn, part: "window" }] : [turn];
  return parts.filter((part) => isTaken(work, part));
}

/** @param {Work} work @param {Turn} turn @param {Slip[]} slips @returns {Judgement} */
function judgementOf(work, turn, slips) {
  const parts = takenParts(work, turn);
  const own = slips.filter((slip) => parts.some((part) => isAbout(part, slip)));
  if (own.some(({ unread }) => !unread)) return "wrong";
  return own.length === 0 && parts.length > 0 && !isCutOff(work, turn) ? "right" : "";
}

/** @param {string} sign @param {number} x */
const drawSign = (sign, x) => svg("text", { class: "verdict", x, y: 5 }, sign);

/** @param {Target} target @param {Work} work @param {Judgement} judgement */
function drawCut({ turn, spot, grip, drawing }, work, judgement) {
  const isCut = Boolean(work[turn.node.id]?.isCut);
  const stroke =
    judgement === "wrong"
      ? svg("path", { d: CUT_CROSS })
      : svg("path", { d: CUT_BARS, transform: `rotate(${spot.at.angle})` });
  drawing.replaceChildren(
    judgement === "missed" ? svg("circle", { r: 13 }) : "",
    isCut || judgement === "missed" ? stroke : "",
    judgement === "right" ? drawSign("✓", 16) : "",
  );
  grip.setAttribute("aria-checked", String(isCut));
  return `Cut the edge to ${turn.node.name}`;
}

/** @param {Target} target @param {Work} work @param {Judgement} judgement */
function drawValue({ turn, drawing }, work, judgement) {
  const { value, alpha, beta } = work[turn.node.id] ?? {};
  const bounds = isTaken(work, { ...turn, part: "window" })
    ? `[${typeset(alpha) || "·"}, ${typeset(beta) || "·"}]`
    : "";
  drawing.replaceChildren(
    svg("text", { class: "typed", y: 5 }, typeset(value)),
    svg("text", { class: "window", y: -30 }, bounds),
    judgement ? drawSign(judgement === "right" ? "✓" : "✗", 28) : "",
  );
  return `${turn.node.name}: ${value || bounds || "no value"}`;
}

/** @param {Target} target @param {Work} work @param {Judgement} [judgement] */
export function drawWork(target, work, judgement = "") {
  const { turn, grip, drawing } = target;
  const label = (turn.part === "cut" ? drawCut : drawValue)(target, work, judgement);
  drawing.setAttribute("class", `work ${judgement}`);
  fill(grip, {
    tabindex: isCutOff(work, turn) && takenParts(work, turn).length === 0 ? -1 : 0,
    "aria-label": judgement ? `${label}, ${judgement}` : label,
  });
}

/**
 * A node at which a cutoff was missed gets no tick, whatever its value.
 * @param {Target[]} targets
 * @param {Work} work
 * @param {Slip[]} slips
 * @param {Slip} [mistake] the first that has been made
 */
export function drawMarks(targets, work, slips, mistake) {
  const spoilt = mistake?.isMissing ? mistake.advice.place.id : undefined;
  for (const target of targets) {
    const { node, part } = target.turn;
    const judgement = judgementOf(work, target.turn, slips);
    const isSpoilt = part === "value" && node.id === spoilt && judgement === "right";
    drawWork(target, work, isSpoilt ? "" : judgement);
  }
}

/** Shows the cuts that are missing among SLIPS. @param {Target[]} targets @param {Work} work @param {Slip[]} slips */
export function drawMissed(targets, work, slips) {
  const missed = slips.filter(({ part, isMissing }) => part === "cut" && isMissing);
  for (const target of targets)
    if (missed.some((slip) => isAbout(target.turn, slip))) drawWork(target, work, "missed");
}
