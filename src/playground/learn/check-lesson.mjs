// Tries a lesson against the engine, so that a mistake in its file stops the build and never reaches
// a student.
import { TOPICS } from "../practice/topics.js";
import { makeScene } from "./scene.js";
import { TASKS } from "./tasks/start.js";

/**
 * @typedef {import("./types.js").Step} Step
 * @typedef {import("./facts.js").Facts} Facts
 */

/** The keys that each part of a file may have. One that ends in "!" is required. */
const KEYS = {
  lesson: "name title! summary! practise! steps!",
  practise: "topic! label! optional",
  step: `title! text! search! tree generate options also assumes teaches show at mark blank board
    candidates bars then ${Object.keys(TASKS).join(" ")}`,
  then: "search options show at mark blank board candidates bars",
  bars: "title! most rows!",
  rows: "label! length! text!",
  says: "if text!",
  choose: "label! if! right wrong",
  enter: "ask! answer! node right! wrong!",
  slide: "label! stops! start goal! says! right! give-up wrong",
  play: "chooser! grows tally goal! says! right!",
  reorder: "goal! says! right!",
  trace: "stops! to right!",
};

/** The keys of what a student reads. */
const TEXTS = ["title", "text", "label", "ask", "right", "wrong", "give-up", "tally", "candidates"];

/** Under these, the keys are the engine's or the author's own. */
const FREE_KEYS = ["options", "generate", "also"];

/** Runs WORK, and names PLACE in its error. @template T @param {string} place @param {() => T} work */
export async function within(place, work) {
  try {
    return await work();
  } catch (error) {
    throw new Error(`${place}: ${/** @type {Error} */ (error).message}`);
  }
}

/** All that stands under one of KEYS, at any depth. @param {unknown} part @param {string[]} keys @returns {string[]} */
const collect = (part, keys) =>
  Object.entries(part && typeof part === "object" ? part : {}).flatMap(([key, value]) =>
    keys.includes(key) ? value : FREE_KEYS.includes(key) ? [] : collect(value, keys),
  );

/** In the order of the file. @param {object} step */
export const textsOf = (step) => collect(step, TEXTS);

/** @param {string} name @param {object} part */
function checkKeys(name, part) {
  /** @type {string[]} */
  const keys = Reflect.get(KEYS, name).split(/\s+/);
  const missing = keys.find((key) => key.endsWith("!") && !(key.slice(0, -1) in Object(part)));
  if (missing) throw new Error(`“${name}” lacks “${missing.slice(0, -1)}”`);
  for (const [key, value] of Object.entries(part)) {
    if (!keys.includes(key) && !keys.includes(`${key}!`))
      throw new Error(`“${name}” has no key “${key}”`);
    if (key in KEYS) for (const inner of [value].flat()) checkKeys(key, inner);
  }
}

/** @param {string} text */
function refuseNumbers(text) {
  if (/\d/.test(text.replace(/\{[^{}]*\p{L}[^{}]*\}/gu, "")))
    throw new Error(`“${text}” has a number of its own; take it from the result, as in {B.value}`);
}

/** Each set of facts that the step's words may be filled from. @param {Step} step @param {import("./scene.js").Engine} engine */
async function factsOf(step, engine) {
  const sceneAt = (/** @type {string} */ x) => makeScene(engine, step, { x });
  const { stops = [""], start = stops[0] } = step.slide ?? {};
  if (!stops.includes(start)) throw new Error(`the slider has no stop ${start}`);
  const all = await Promise.all([start, ...stops.filter((x) => x !== start)].map(sceneAt));
  if (step.then) await makeScene(engine, { ...step, ...step.then }, { x: start });
  if (!step.play) return all.map(({ facts }) => facts);
  const [{ facts }] = all;
  const [, first] = facts.nodes.values();
  const leaves = [...facts.nodes.values()].filter(({ children }) => children.length === 0);
  return leaves.map((end) => facts.with({ first, end, result: "", games: 1, endings: 1 }));
}

/** There must be a way to finish, and words for each way to go. @param {Step} step @param {Facts[]} all */
function checkTask({ choose, slide, trace }, all) {
  const [facts] = all;
  const verdicts = choose?.map((choice) => (facts.holds(choice.if) ? "right" : "wrong"));
  if (verdicts && !verdicts.includes("right")) throw new Error("no choice is right");
  verdicts?.forEach((verdict, index) => {
    if (!choose?.[index][verdict])
      throw new Error(`“${choose?.[index].label}” is ${verdict}, but has no “${verdict}”`);
  });
  const isReachable = all.some((one) => slide && one.holds(slide.goal));
  if (slide && !isReachable && !slide["give-up"]) throw new Error("no stop reaches the goal");
  if (slide?.["give-up"] && isReachable !== Boolean(slide.wrong))
    throw new Error("giving up must have a “wrong” just where a stop reaches the goal");
  const ends = trace ? facts.result.steps?.flatMap(({ alpha, beta }) => [alpha, beta]) : [];
  if (!ends) throw new Error("a trace needs the option “steps”");
  const missing = ends.find((end) => !trace?.stops.includes(end));
  if (missing) throw new Error(`the number line has no stop ${missing}`);
}

/** @param {Step} step @param {import("./scene.js").Engine} engine */
async function checkStep(step, engine) {
  checkKeys("step", step);
  if (Object.keys(step).filter((key) => key in TASKS).length !== 1)
    throw new Error(`a step needs just one of ${Object.keys(TASKS).join(", ")}`);
  const all = await factsOf(step, engine);
  const untrue = step.assumes?.find((condition) => !all[0].holds(condition));
  if (untrue) throw new Error(`it assumes that ${untrue}, which is not so`);
  textsOf(step).forEach(refuseNumbers);
  for (const facts of all) {
    for (const text of textsOf(step)) facts.fill(text);
    for (const condition of collect(step, ["if", "goal"])) facts.holds(condition);
    for (const value of collect(step, ["answer", "length", "most"])) facts.valueOf(value);
    for (const name of collect(step, ["node", "mark", "blank", "board"])) facts.node(name);
  }
  checkTask(step, all);
}

/** @param {import("./types.js").Lesson} lesson @param {import("./scene.js").Engine} engine */
export async function checkLesson(lesson, engine) {
  checkKeys("lesson", lesson);
  refuseNumbers(lesson.summary);
  if (!TOPICS.has(lesson.practise.topic))
    throw new Error(`Practise has no topic “${lesson.practise.topic}”`);
  for (const [index, step] of lesson.steps.entries())
    await within(`step ${index + 1}`, () => checkStep(step, engine));
}
