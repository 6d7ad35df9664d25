// A problem that is done on the tree itself, in the practice view, and marked by the engine's
// check.
import { turnsOf } from "../../web/coach.js";
import { Practice } from "../../web/practice-view.js";
import { Stage } from "../../web/stage.js";
import { answerLines } from "../../web/work.js";
import { LEAST_WORKED_TEXT } from "../parts/viewer.js";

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
  return mistakes.map(({ node, part, isMissing, why, hintOnTree }) => ({
    node: nodes.get(node) ?? turns[turns.length - 1].node,
    part: PARTS[part] ?? "value",
    isMissing,
    advice: { why, hint: hintOnTree },
  }));
}

/** @param {Exercise} exercise @param {import("../types.js").Page} page */
export function workOnTree(exercise, page) {
  const {
    root: [root],
    prunes,
    command,
  } = page.practice;
  const turns = turnsOf(root, prunes);
  /** @type {Verdict | undefined} on the work that was marked last */
  let verdict;
  /** @param {Work} work */
  const findSlips = async (work) => {
    const marked = await mark(exercise, turns, work);
    verdict = marked?.verdict;
    return marked?.slips ?? null;
  };
  /** @param {import("../../web/practice-view.js").Standing} standing */
  const onMarked = ({ slips, mistake, occasion }) => {
    if (slips.length === 0) return exercise.onSolved();
    if (mistake || occasion === "hint") exercise.onHelped();
    const first = verdict?.mistakes.find(
      ({ node, why }) => node === mistake?.node.id && why === mistake.advice.why,
    );
    // Any unfinished answer looks like one that prunes nothing, so only a whole one shows a
    // misconception.
    const isWhole = !slips.some(({ part, isMissing }) => isMissing && part === "value");
    return occasion === "check" && first
      ? exercise.onMistake(first, (isWhole && verdict?.misconceptions) || [])
      : undefined;
  };
  const stage = new Stage(page, LEAST_WORKED_TEXT);
  const store = {
    load: () => ({ marksAtOnce: false, ...exercise.attempt }),
    save: exercise.keep.bind(exercise),
  };
  const practice = new Practice(stage, { root, prunes, command, findSlips, onMarked }, store);
  return { element: practice.element, start: () => practice.start().then(() => stage.reset()) };
}
