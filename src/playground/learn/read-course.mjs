// Reads the lessons and the glossary from their folder, as the playground is built.
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { checkLesson, textsOf, within } from "./check-lesson.mjs";
import { TermFinder } from "./terms.js";

/**
 * @typedef {import("./types.js").Lesson} Lesson
 * @typedef {import("./types.js").Term} Term
 */

/** Every scalar stays text, so that 0.30 and "no" mean what they say. @param {string} path */
const readYaml = (path) =>
  within(path, () => parse(readFileSync(path, "utf8"), { schema: "failsafe" }));

/** A step that has no tree or no search of its own keeps that of the one before. @param {Lesson} lesson */
function carryOver({ steps }) {
  steps.slice(1).forEach((step, index) => {
    const { search, tree, generate } = steps[index];
    step.search ??= search;
    if (!step.tree && !step.generate) Object.assign(step, { tree, generate });
  });
}

/**
 * Finds where each term is defined, and refuses a lesson that uses one before that.
 * @param {Record<string, {forms?: string[], meaning: string}>} entries
 * @param {Lesson[]} lessons
 * @returns {Term[]}
 */
function placeTerms(entries, lessons) {
  const terms = Object.entries(entries).map(([term, { forms = [], meaning }]) => ({
    term,
    forms: [term, ...forms],
    meaning,
  }));
  const finder = new TermFinder(terms);
  /** @type {Map<string, {lesson: string, step: number}>} */
  const places = new Map();
  for (const { name, steps, summary } of lessons) {
    [...steps, { text: summary }].forEach((step, index) => {
      for (const text of textsOf(step).map((one) => one.replace(/\{.*?\}/g, ""))) {
        for (const { term, start } of finder.find(text).filter((use) => !places.has(use.term))) {
          if (text[start - 1] === "*") places.set(term, { lesson: name, step: index + 1 });
          else if (!places.has(term))
            throw new Error(`lesson ${name}, step ${index + 1}: “${term}” is not yet defined`);
        }
      }
    });
  }
  return terms.map((term) => {
    const place = places.get(term.term);
    if (!place) throw new Error(`no lesson defines “${term.term}” between asterisks`);
    return { ...term, ...place };
  });
}

/**
 * A lesson's file is called NUMBER-NAME.yaml. One that does not agree with the engine is an error.
 * @param {string} folder
 * @param {import("./scene.js").Engine} engine
 * @returns {Promise<import("./types.js").Course>}
 */
export async function readCourse(folder, engine) {
  const files = readdirSync(folder).filter((file) => /^\d+-.+\.yaml$/.test(file));
  const lessons = [];
  for (const file of files.sort((one, other) => parseInt(one) - parseInt(other))) {
    const lesson = {
      ...(await readYaml(`${folder}/${file}`)),
      name: file.replace(/^\d+-|\.yaml$/g, ""),
    };
    await within(`${folder}/${file}`, () => {
      carryOver(lesson);
      return checkLesson(lesson, engine);
    });
    lessons.push(lesson);
  }
  return { lessons, glossary: placeTerms(await readYaml(`${folder}/glossary.yaml`), lessons) };
}
