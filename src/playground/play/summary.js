// The review's opening words. They claim no more than the judgements prove.
import { isFaulty } from "./turning-point.js";
import { sayAfter, sayPlayer, sayPlaying } from "./words.js";

/**
 * @typedef {import("../types.js").Judgement} Judgement
 * @typedef {import("../types.js").Position} Position
 * @typedef {import("./words.js").Remark} Remark
 */

/**
 * For a game without a turning point.
 * @param {Judgement[]} judgements
 * @param {?string} winner
 * @param {string} side the user's
 * @returns {Remark}
 */
function sumUpSteadyGame(judgements, winner, side) {
  if (judgements.some(({ merit }) => merit !== "sound"))
    return {
      tone: "plain",
      lead: "No move that decided the game was found.",
      text: "The search could not always see to the end, so there may have been one.",
    };
  if (!winner)
    return {
      tone: "right",
      lead: "Neither side made a mistake.",
      text: "With best play this game is a draw.",
    };
  return winner === side
    ? { tone: "right", lead: "You could force a win from the start.", text: "You never let it go." }
    : {
        tone: "plain",
        lead: "The opponent could force a win from the start.",
        text: "No move of yours could have saved it. Try the other side.",
      };
}

/**
 * For a game that was decided where the search could not see.
 * @param {Judgement} judgement
 * @param {number} number of its move
 * @param {boolean} isUsers
 */
function sayUnseenTurn({ best }, number, isUsers) {
  const player = sayPlayer(isUsers);
  return best === "loss"
    ? {
        lead: `By move ${number} ${player} could no longer escape.`,
        text: "Before that the search could not see to the end, so it cannot tell which move was to blame.",
      }
    : {
        lead: `Before move ${number} ${player} could force a win.`,
        text: "The search could not see to the end after that, so it cannot tell which move let it go.",
      };
}

/**
 * @param {Judgement[]} judgements
 * @param {number} index of a faulty move
 * @param {Position} position before it
 * @param {boolean} isUsers
 */
function sayFault(judgements, index, position, isUsers) {
  const { played, best, lines, outlooks } = judgements[index];
  const [move, other] = lines.map(([name]) => sayPlaying(position, name));
  if (best === "unknown")
    return {
      lead: `After move ${index + 1} ${sayPlayer(!isUsers)} could force a win.`,
      text: `The search prefers ${other} to ${move}. It could not see to the end, so the game may have been lost earlier.`,
    };
  const when = judgements[index - 2]?.best === best ? "Until" : "At";
  const atLeast = best === "draw" && Object.values(outlooks).includes("unknown") ? "at least " : "";
  const isOnly = Object.values(outlooks).filter((one) => one === best).length === 1;
  const sequel =
    played === "unknown"
      ? `After ${move}, the search could not see to the end.`
      : sayAfter(position, lines[0], played, isUsers);
  return {
    lead: `${when} move ${index + 1} ${sayPlayer(isUsers)} could ${atLeast}${best}.`,
    text: `${isOnly ? "The move to find" : "One way"} was ${other}. ${sequel}`,
  };
}

/**
 * @param {Judgement[]} judgements of every move
 * @param {number} index of the turning point, or −1
 * @param {import("./game-record.js").GameRecord} record
 * @param {Position[]} positions before each move, and at the end
 * @returns {Remark}
 */
export function sumUp(judgements, index, record, positions) {
  const { winner = null } = positions[judgements.length];
  if (index < 0) return sumUpSteadyGame(judgements, winner, record.side);
  const isUsers = record.isUsers(index);
  if (!isFaulty(judgements[index]))
    return { tone: "plain", ...sayUnseenTurn(judgements[index], index + 1, isUsers) };
  const fault = sayFault(judgements, index, positions[index], isUsers);
  if (isUsers) return { tone: "wrong", ...fault };
  const slip = judgements.findLastIndex(
    ({ merit }, one) => record.isUsers(one) && merit === "mistake",
  );
  return slip < 0
    ? { tone: winner ? "right" : "plain", ...fault }
    : {
        tone: "plain",
        ...fault,
        text: `${fault.text} Your own move ${slip + 1} was a mistake too.`,
      };
}
