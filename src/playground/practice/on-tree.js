// A problem that is done on the tree itself, in the practice view, and marked by the engine's
// check.
import { turnsOf } from "../../web/coach.js";
import { deskStage } from "../../web/desk-stage.js";
import { Practice } from "../../web/practice-view.js";
import { markOnTree } from "./steps.js";

/**
 * @param {import("./exercise.js").Exercise} exercise
 * @param {import("../types.js").Page} page
 * @param {import("../types.js").Question} question
 * @returns {import("./exercise.js").View}
 */
export function workOnTree(exercise, page, question) {
  const { prunes, command } = page.practice;
  const [root] = page.practice.root;
  const turns = turnsOf(root, prunes);
  /** @type {import("../types.js").Verdict | undefined} on the work that was marked last */
  let verdict;
  /** @param {import("../../web/work.js").Work} work */
  const findSlips = async (work) => {
    const marked = await markOnTree((answer) => exercise.check(answer), turns, work);
    verdict = marked.verdict;
    return marked.slips ?? exercise.fail(marked.error);
  };
  /** @type {import("../../web/practice-view.js").Tutor} */
  const tutor = {
    onHelped: (slip) => exercise.onHelped(slip.advice.place, slip.part === "value"),
    diagnose: () => exercise.diagnose(verdict),
    conclude: (desk) => exercise.conclude(desk),
    solution: exercise.showSolution,
  };
  const store = {
    load: () => ({ marksAtOnce: false, ...exercise.attempt }),
    save: exercise.keep.bind(exercise),
  };
  const [title, rules] = [exercise.setting.title, exercise.rulesOf(question)];
  const task = {
    root,
    prunes,
    command,
    findSlips,
    title,
    rules,
    tutor,
    isGuided: exercise.isGuided,
  };
  return new Practice(deskStage(page), task, store);
}
