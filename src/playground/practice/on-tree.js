// A problem that is done on the tree itself, in the practice view, and marked by the engine's
// check.
import { turnsOf } from "../../web/coach.js";
import { deskStage } from "../../web/desk-stage.js";
import { Practice } from "../../web/practice-view.js";
import { answerLines } from "../../web/work.js";

/**
 * @typedef {import("../../web/work.js").Slip} Slip
 * @typedef {import("../../web/work.js").Work} Work
 * @typedef {import("../../web/coach.js").Turn} Turn
 * @typedef {import("../types.js").Verdict} Verdict
 * @typedef {import("./exercise.js").Exercise} Exercise
 */

/** @type {Record<string, import("../../web/work.js").Part>} */
const PARTS = { pruned: "cut", windows: "window", values: "value" };

/**
 * An entry that check cannot read becomes a slip, and the rest is marked without it.
 * @param {Exercise} exercise
 * @param {Turn[]} turns
 * @param {Work} work
 * @returns {Promise<?{slips: Slip[], verdict?: Verdict}>}
 */
async function mark(exercise, turns, work) {
  const lines = answerLines(turns, work);
  /** @type {Slip[]} */
  const unread = [];
  while (lines.length > 0) {
    const { verdict, error } = await exercise.check(lines.map(({ text }) => text).join("\n"));
    if (verdict) return { slips: [...unread, ...slipsOf(verdict, turns)], verdict };
    const node =
      error?.source === "answer" ? lines.splice((error.line ?? 1) - 1, 1)[0]?.node : undefined;
    if (!error || !node) return exercise.fail(error);
    const advice = { why: error.message, hint: `At ${node.name}, ${error.message}.` };
    unread.push({
      node,
      part: work[node.id].value?.trim() ? "value" : "window",
      isMissing: false,
      isUnread: true,
      advice,
    });
  }
  return {
    slips: [
      ...unread,
      { ...turns[turns.length - 1], isMissing: true, advice: { why: "", hint: "" } },
    ],
  };
}

/** @param {Verdict} verdict @param {Turn[]} turns @returns {Slip[]} */
function slipsOf({ mistakes }, turns) {
  const nodes = new Map(turns.map(({ node }) => [node.id, node]));
  return mistakes.map(({ node, part, isMissing, why, hint }) => ({
    node: nodes.get(node) ?? turns[turns.length - 1].node,
    part: PARTS[part] ?? "value",
    isMissing,
    advice: { why, hint },
  }));
}

/**
 * What the checker's VERDICT adds to the reason for MISTAKE.
 * @param {Exercise} exercise
 * @param {Verdict | undefined} verdict
 * @param {Slip} mistake
 * @param {Slip[]} slips
 */
function diagnose(exercise, verdict, mistake, slips) {
  const first = verdict?.mistakes.find(
    ({ node, why }) => node === mistake.node.id && why === mistake.advice.why,
  );
  // Any unfinished answer looks like one that prunes nothing, so only a whole one shows a
  // misconception.
  const isWhole = !slips.some(({ part, isMissing }) => isMissing && part === "value");
  return first ? exercise.onExplained(first, (isWhole && verdict?.misconceptions) || []) : "";
}

/**
 * @param {Exercise} exercise
 * @param {import("../types.js").Page} page
 * @param {import("../types.js").Question} question
 * @returns {import("./exercise.js").View}
 */
export function workOnTree(exercise, page, question) {
  const { prunes, command } = page.practice;
  const [root] = page.practice.root;
  const turns = turnsOf(root, prunes);
  /** @type {Verdict | undefined} on the work that was marked last */
  let verdict;
  /** @param {Work} work */
  const findSlips = async (work) => {
    const marked = await mark(exercise, turns, work);
    verdict = marked?.verdict;
    return marked?.slips ?? null;
  };
  /** @type {import("../../web/practice-view.js").Tutor} */
  const tutor = {
    onHelped: () => exercise.onHelped(),
    onSolved: () => exercise.onSolved(),
    onExplained: (mistake, slips) => diagnose(exercise, verdict, mistake, slips),
    solution: exercise.showSolution,
    next: exercise.goOn,
  };
  const store = {
    load: () => ({ marksAtOnce: false, ...exercise.attempt }),
    save: exercise.keep.bind(exercise),
  };
  const [title, rules] = [exercise.setting.title, exercise.rulesOf(question)];
  const task = { root, prunes, command, findSlips, title, rules, tutor };
  return new Practice(deskStage(page), task, store);
}
