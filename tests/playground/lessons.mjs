// The lessons' files: what they must be like, and the mistakes in one that stop the build.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { textsOf } from "../../src/playground/learn/check-lesson.mjs";
import { linkToStep, stepAgainst } from "../../src/playground/learn/links.js";
import { readCourse } from "../../src/playground/learn/read-course.mjs";
import { makeScene } from "../../src/playground/learn/scene.js";
import { folder, report } from "../web/tap.mjs";
import { course, LESSONS } from "./course.mjs";
import { native, run } from "./engine.mjs";

const steps = course.lessons.flatMap((lesson) => lesson.steps);
const wordsIn = (text) => text.replace(/\{.*?\}/g, "x").split(/\s+/).length;

/** Reads the course with CHANGE made to the text of FILE. */
function readChanged(file, change) {
  const copy = `${folder}/lessons`;
  cpSync(LESSONS, copy, { recursive: true });
  writeFileSync(`${copy}/${file}`, change(readFileSync(`${copy}/${file}`, "utf8")));
  return readCourse(copy, { run });
}

await report("the lessons have the names that links use", () =>
  assert.equal(
    course.lessons.map(({ name }) => name).join(" "),
    "trees minimax pruning windows ordering chance bandits mcts",
  ),
);

await report("no text of a step has more than 50 words", () =>
  assert.deepEqual(
    steps.flatMap(textsOf).filter((text) => wordsIn(text) > 50),
    [],
  ),
);

await report("a step's facts are what the command line prints for its tree", async () => {
  for (const step of steps.filter(({ slide, tree }) => tree && !slide)) {
    const { facts } = await makeScene({ run }, step);
    const options = Object.entries({ ...step.options, json: "" });
    const { stdout } = await native([step.search, "-"], options, step.tree);
    assert.deepEqual(facts.result, JSON.parse(stdout), step.title);
  }
});

await report("each misconception that a step puts right is one that check names", () => {
  const manual = readFileSync(`${process.env.SOURCE}/docs/checking.md`, "utf8");
  for (const name of steps.flatMap(({ teaches = [] }) => teaches))
    assert.ok(manual.includes(`\`${name}\``), name);
  assert.deepEqual(stepAgainst(course, "missed-deep-cutoff"), linkToStep("windows", 6));
});

await report("the lesson in the manual can be added as it stands", async () => {
  const [, text] = readFileSync(`${process.env.SOURCE}/docs/lessons.md`, "utf8").match(
    /```yaml\n(.*?)```/s,
  );
  const copy = `${folder}/added`;
  cpSync(LESSONS, copy, { recursive: true });
  writeFileSync(`${copy}/9-ties.yaml`, text);
  assert.equal((await readCourse(copy, { run })).lessons.at(-1).name, "ties");
});

const MISTAKES = [
  ["2-minimax.yaml", "Go for the {H.value}.", "Go for the 20.", /step 1: .* number of its own/],
  ["2-minimax.yaml", "Go for the {H.value}.", "Go for the {20}.", /step 1: .* number of its own/],
  ["2-minimax.yaml", "{E.value} and", "{E.valeu} and", /step 3: the result has no E.valeu/],
  ["2-minimax.yaml", "[1, 20]", "[5, 20]", /step 1: it assumes that G.value < value/],
  [
    "2-minimax.yaml",
    "min\n      [[4, 6], [1, 20]",
    "min\n      [[4, 6], [1, 2]",
    /step 5: “B” is wrong, but has no “wrong”/,
  ],
  ["2-minimax.yaml", "root: min", "root: min\n      [", /step 5: Line 2: /],
  ["2-minimax.yaml", "chooser:", "choser:", /step 1: “play” lacks “chooser”/],
  ["2-minimax.yaml", "    teaches:", "    teach:", /step 5: “step” has no key “teach”/],
  ["2-minimax.yaml", "a favour", "a cutoff", /step 2: “cutoff” is not yet defined/],
  ["2-minimax.yaml", "topic: minimax", "topic: mini", /Practise has no topic “mini”/],
  ["3-pruning.yaml", "[2, {x}]", "[5, {x}]", /step 2: giving up must have a “wrong”/],
  ["3-pruning.yaml", "mark: [F]", "mark: [Z]", /step 1: the tree has no node Z/],
  ["4-windows.yaml", "[-inf, 1, 2,", "[-inf, 1,", /step 4: the number line has no stop 2/],
  ["6-chance.yaml", "[-2, 0]", "[-2, 1]", /step 2: it assumes that H.value = game.H.value/],
  ["glossary.yaml", "node:", "nim: { meaning: A game. }\nnode:", /no lesson defines “nim”/],
];

for (const [file, before, after, message] of MISTAKES) {
  await report(`a mistake in ${file} stops the build: ${message.source}`, () =>
    assert.rejects(
      readChanged(file, (text) => text.replace(before, after)),
      message,
    ),
  );
}
