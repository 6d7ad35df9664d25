// The kinds of step, by the key that each has in a lesson's file.
import { choose } from "./choose.js";
import { enter } from "./enter.js";
import { play } from "./play.js";
import { reorder } from "./reorder.js";
import { slide } from "./slide.js";
import { trace } from "./trace.js";

/** @type {Record<string, (view: import("../step-view.js").StepView, task: any) => Promise<void>>} */
export const TASKS = { choose, enter, play, reorder, slide, trace };

/** @param {import("../step-view.js").StepView} view */
export function startTask(view) {
  const [kind, task] = Object.entries(view.step).find(([key]) => key in TASKS) ?? [""];
  return TASKS[kind](view, task);
}
