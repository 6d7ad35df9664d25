// The topics as a path: what counts as mastering one, which comes next, and at what size.
import { SIZES, TOPICS } from "./topics.js";

/**
 * @typedef {{solved: number, unaided: number, streak: number, isMastered: boolean, skipsGuide: boolean}}
 *   Tally `streak`
 *   counts the problems that have been solved since help was last needed.
 * @typedef {Record<string, Partial<Tally>>} Tallies by topic, as the browser keeps them
 */

export const STREAK_TO_MASTER = 3;

/**
 * Progress that was kept without a streak counts as if it had never been broken.
 * @param {Tallies} tallies
 * @param {string} topic
 * @returns {Tally}
 */
export function tallyOf(tallies, topic) {
  const {
    solved = 0,
    unaided = 0,
    streak = unaided,
    isMastered,
    skipsGuide = false,
  } = tallies[topic] ?? {};
  return {
    solved,
    unaided,
    streak,
    skipsGuide,
    isMastered: isMastered || streak >= STREAK_TO_MASTER,
  };
}

/** A topic that is mastered stays so. @param {Tally} tally @returns {Tally} */
export const afterHelp = (tally) => ({ ...tally, streak: 0 });

/** @param {Tally} tally @param {boolean} hadHelp @returns {Tally} */
export function afterSolving(tally, hadHelp) {
  const solved = tally.solved + 1;
  return hadHelp
    ? { ...afterHelp(tally), solved }
    : { ...tally, solved, unaided: tally.unaided + 1, streak: tally.streak + 1 };
}

/** The size that is STEPS above SIZE, or else the largest. @param {string} size @param {number} steps */
export const grown = (size, steps) =>
  SIZES[Math.min(SIZES.indexOf(size) + steps, SIZES.length - 1)];

/**
 * The first topic that is not mastered, looking first at those after FROM.
 * @param {Tallies} tallies
 * @param {string} [from]
 * @returns {string | undefined}
 */
export function nextTopic(tallies, from = "") {
  const path = [...TOPICS.keys()];
  const ahead = path.slice(path.indexOf(from) + 1);
  return [...ahead, ...path].find((topic) => !tallyOf(tallies, topic).isMastered);
}

/** How far a student is from mastering a topic. @param {Tally} tally */
export function sayStreak({ streak, isMastered }) {
  if (isMastered) return "You have mastered this topic.";
  return streak === 0
    ? `Solve ${STREAK_TO_MASTER} in a row without help to master this topic.`
    : `Solve ${STREAK_TO_MASTER - streak} more without help to master this topic.`;
}
