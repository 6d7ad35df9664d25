// The student's work and progress, as the browser keeps them.
import { Store } from "../../web/store.js";
import { without } from "../parts/options.js";
import { afterHelp, afterSolving, tallyOf } from "./path.js";
import { COURSE_RULES } from "./topics.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {import("./exercise.js").Problem} Problem
 * @typedef {import("../../web/practice-view.js").Kept & {answers?: Record<string, string>, hadHelp?:
 *   boolean, sawSolution?: boolean, isSolved?: boolean, isDone?: boolean, link?: Options, weakness?:
 *   Weakness}} Attempt One that is done but not solved was finished with the solution at hand.
 * @typedef {import("../types.js").Misconception & {entries: string}} Weakness the last
 *   misconception that was named, with the entries that showed it
 * @typedef {[problem: string, attempt: Attempt]} Entry
 * @typedef {import("./path.js").Tally} Tally
 * @typedef {{topic: string, link: Options, entries: number}} Unfinished
 */

const MOST_ATTEMPTS = 100;

/**
 * Work belongs to a tree and a question, and outlasts a change of the course's rules. The comment
 * above a generated tree repeats those rules.
 * @param {Problem} problem
 */
const identityOf = ({ topic, tree, search, reading, conventions }) =>
  JSON.stringify([
    topic,
    tree.replace(/^# plytree generate .*\n/, ""),
    search,
    reading,
    without(conventions, COURSE_RULES),
  ]);

/** @param {Entry[]} entries @param {Problem} problem */
function entryOf(entries, problem) {
  const [key, identity] = [JSON.stringify(problem), identityOf(problem)];
  return (
    entries.find(([one]) => one === key) ??
    entries.findLast(([one]) => identityOf(JSON.parse(one)) === identity)
  );
}

/** @param {Attempt} attempt */
const countEntries = ({ work = {}, answers = {} }) =>
  Object.values(work).filter((entry) => Object.values(entry).some(Boolean)).length +
  Object.values(answers).filter(Boolean).length;

/** @param {Attempt} attempt */
const isUnfinished = (attempt) => !attempt.isSolved && !attempt.isDone && countEntries(attempt) > 0;

/** For work that was kept without a link. @param {Problem} problem @returns {Options} */
const linkTo = ({ topic, tree, search, reading, conventions }) => [
  ["topic", topic],
  ["search", search],
  ["tree", tree],
  ...reading,
  ...conventions,
];

export class StudentRecord {
  constructor() {
    /** The newest is last. */
    this.attempts = new Store("plytree playground attempts", /** @type {Entry[]} */ ([]));
    this.tallies = new Store(
      "plytree playground progress",
      /** @type {import("./path.js").Tallies} */ ({}),
    );
    this.lastLink = new Store("plytree playground last problem", /** @type {Options} */ ([]));
  }

  /** @param {Problem} problem @returns {Attempt} */
  attempt(problem) {
    return entryOf(this.attempts.load(), problem)?.[1] ?? {};
  }

  /** Room is made at the cost of finished work, while there is any.
   * @param {Problem} problem @param {Attempt} changes */
  update(problem, changes) {
    const entries = this.attempts.load();
    const own = entryOf(entries, problem);
    const others = entries.filter((entry) => entry !== own);
    if (others.length >= MOST_ATTEMPTS)
      others.splice(
        Math.max(
          0,
          others.findIndex(([, one]) => !isUnfinished(one)),
        ),
        1,
      );
    this.attempts.save([...others, [JSON.stringify(problem), { ...own?.[1], ...changes }]]);
  }

  /** The newest is first. @param {Problem} [open] is left out @returns {Unfinished[]} */
  unfinished(open) {
    const entries = this.attempts.load();
    const own = open && entryOf(entries, open);
    return entries
      .filter((entry) => entry !== own && isUnfinished(entry[1]))
      .reverse()
      .map(([key, attempt]) => {
        const problem = /** @type {Problem} */ (JSON.parse(key));
        const link = attempt.link ?? linkTo(problem);
        return { topic: problem.topic, link, entries: countEntries(attempt) };
      });
  }

  /** @param {string} topic */
  tally(topic) {
    return tallyOf(this.tallies.load(), topic);
  }

  /** @param {string} topic @param {Tally} tally */
  saveTally(topic, tally) {
    this.tallies.save({ ...this.tallies.load(), [topic]: tally });
  }

  /**
   * Help ends a streak at once, so that leaving the problem does not save it. Help with a problem
   * that is finished costs nothing.
   * @param {Problem} problem
   */
  countHelp(problem) {
    const { isSolved, isDone } = this.attempt(problem);
    if (isSolved || isDone) return;
    this.update(problem, { hadHelp: true });
    const tally = this.tally(problem.topic);
    if (tally.streak > 0) this.saveTally(problem.topic, afterHelp(tally));
  }

  /**
   * A problem counts once, and not if its solution was seen first. Returns whether it counts.
   * @param {Problem} problem
   */
  countSolved(problem) {
    const { isSolved, isDone, hadHelp, sawSolution } = this.attempt(problem);
    if (isSolved || isDone) return Boolean(isSolved);
    this.update(problem, sawSolution ? { isDone: true } : { isSolved: true });
    if (sawSolution) return false;
    this.saveTally(problem.topic, afterSolving(this.tally(problem.topic), Boolean(hadHelp)));
    return true;
  }
}
