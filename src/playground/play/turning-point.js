// Picks the move that decided a finished game, from the engine's judgements of all its moves.
import { sideAt } from "./game-record.js";

/** @typedef {import("../types.js").Judgement} Judgement */

/** @type {import("../types.js").Outlook[]} from the worst */
const OUTLOOKS = ["loss", "unknown", "draw", "win"];

/** @param {Judgement} judgement */
export const isFaulty = ({ merit }) => merit === "mistake" || merit === "suspect";

/**
 * The index of the last move at which MOVER could hope for more than it got, or −1. Where the search
 * was exact, that move is the mistake that was never made good.
 * @param {Judgement[]} judgements
 * @param {?string} winner
 * @param {string} mover
 */
function lastHope(judgements, winner, mover) {
  const got = OUTLOOKS.indexOf(winner === mover ? "win" : winner ? "loss" : "draw");
  return judgements.findLastIndex(
    ({ best }, index) => sideAt(index) === mover && OUTLOOKS.indexOf(best) > got,
  );
}

/**
 * The index of the move that the review points to, or −1. The user's side comes first. If the search
 * finds no fault with the last hopeful move, it is that side's next, where the hope is gone.
 * @param {Judgement[]} judgements
 * @param {?string} winner
 * @param {string} side the user's
 */
export function turningPoint(judgements, winner, side) {
  const own = lastHope(judgements, winner, side);
  const index = own >= 0 ? own : lastHope(judgements, winner, side === "X" ? "O" : "X");
  if (index < 0 || isFaulty(judgements[index])) return index;
  return index + 2 < judgements.length ? index + 2 : -1;
}
