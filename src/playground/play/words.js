// Puts moves, and the engine's judgement of one, into sentences.
import { sideAt } from "./game-record.js";
import { isFaulty } from "./turning-point.js";

/**
 * @typedef {import("../types.js").Judgement} Judgement
 * @typedef {import("../types.js").Position} Position
 * @typedef {import("../types.js").Outlook} Outlook
 * @typedef {{tone: "right" | "wrong" | "plain", lead: string, text: string}} Remark
 */

/** What a move does for the player who makes it. @type {Record<Outlook, string>} */
export const OUTLOOK_LABELS = { win: "wins", draw: "draws", loss: "loses", unknown: "?" };

const UNKNOWN_NOTE = "A “?” marks a move after which the search could not see to the end.";

/** @param {Position} position @param {string} name of one of its moves */
export const moveNamed = ({ moves }, name) => moves.find((move) => move.name === name);

/** @param {Position} position @param {string} name of one of its moves */
export const phraseOf = (position, name) => moveNamed(position, name)?.phrase ?? name;

/** "played centre", or "took 2 from heap 1". @param {Position} position @param {string} name */
export const sayPlayed = (position, name) =>
  `${position.heaps ? "took" : "played"} ${phraseOf(position, name)}`;

/** "centre", or "taking 2 from heap 1". @param {Position} position @param {string} name */
export const sayPlaying = (position, name) =>
  `${position.heaps ? "taking " : ""}${phraseOf(position, name)}`;

/**
 * What has just happened, and who is to move or has won.
 * @param {import("./game-record.js").GameRecord} record
 * @param {Position[]} positions before each move, and now
 */
export function sayStanding({ moves, makers, side }, positions) {
  const last = moves.length - 1;
  const { result, winner, isScored } = positions[last + 1];
  const reply = makers[last] ? `The opponent ${sayPlayed(positions[last], moves[last])}. ` : "";
  if (!result)
    return sideAt(last + 1) === side
      ? `${reply}Your move, as ${side}.`
      : "The opponent is thinking…";
  const ending = !winner ? "It is a draw." : winner === side ? "You win!" : "You lose.";
  return isScored ? `${ending} ${result}.` : reply + ending;
}

/** @param {boolean} isUser */
export const sayPlayer = (isUser) => (isUser ? "you" : "the opponent");

/** @param {Outlook} outlook @param {boolean} isUsers */
function sayOutlook(outlook, isUsers) {
  if (outlook === "draw") return "best play by both sides ends in a draw";
  if (outlook === "unknown") return "no sure win is found for either side";
  return `${sayPlayer(isUsers === (outlook === "win"))} can force a win`;
}

/** @param {Outlook} outlook of a move that ends the game @param {boolean} isUsers */
const sayEnding = (outlook, isUsers) =>
  `the game ends in ${outlook === "draw" ? "a draw" : `a win for ${sayPlayer(isUsers === (outlook === "win"))}`}`;

/**
 * What the first move of LINE leads to. A proved line has no other move only if the game is over.
 * @param {Position} position
 * @param {string[]} line
 * @param {Outlook} outlook
 * @param {boolean} isUsers
 */
export function sayAfter(position, line, outlook, isUsers) {
  const say = line.length === 1 && outlook !== "unknown" ? sayEnding : sayOutlook;
  return `After ${sayPlaying(position, line[0])}, ${say(outlook, isUsers)}.`;
}

/** @param {Judgement} judgement @returns {[Remark["tone"], string]} */
function leadOf({ merit, played }) {
  if (merit === "mistake") return ["wrong", "A mistake."];
  if (merit === "suspect")
    return played === "loss" ? ["wrong", "A losing move."] : ["plain", "Perhaps a missed win."];
  if (merit === "open") return ["plain", "The search cannot tell."];
  if (played === "loss") return ["plain", "Nothing could save it."];
  return ["right", played === "win" ? "A winning move." : "A sound move."];
}

/**
 * What a move was worth, and what was better.
 * @param {Judgement} judgement
 * @param {Position} position before the move
 * @param {boolean} isUsers
 * @returns {Remark}
 */
export function judgeMove(judgement, position, isUsers) {
  const { merit, played, best, lines } = judgement;
  const [tone, lead] = leadOf(judgement);
  const sentences = [
    merit === "sound" && played === "loss"
      ? `After any move here, ${sayOutlook(played, isUsers)}.`
      : sayAfter(position, lines[0], played, isUsers),
    merit === "sound" && played === "draw" ? "No move does better." : "",
    isFaulty(judgement) ? sayAfter(position, lines[1], best, isUsers) : "",
    merit === "suspect" || merit === "open" ? UNKNOWN_NOTE : "",
  ];
  return { tone, lead, text: sentences.filter(Boolean).join(" ") };
}
