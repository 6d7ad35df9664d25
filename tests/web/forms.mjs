// The forms of the answer page, held against what grade can read.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { checkForm } from "../../src/web/answer/forms.js";
import { dataOf, folder, report, tree } from "./harness.mjs";

const plytree = (...args) =>
  execFileSync("plytree", args, { cwd: folder, encoding: "utf8", stdio: "pipe" });

// A sheet with this many values to give has one blank for them all.
writeFileSync(`${folder}/wide.tree`, JSON.stringify(Array.from({ length: 50 }, (_, i) => [i, 1])));
writeFileSync(
  `${folder}/wide.yaml`,
  "format: 1\nproblems:\n  - file: wide.tree\n    questions: [{ask: minimax, parts: [values]}]\n",
);

/** A sheet, the label of one of its blanks, texts that must pass there, and texts that must not. */
const TRIALS = [
  [
    [tree("three-replies"), "--ask", "minimax"],
    "Root value:",
    ["3", "−2.25", "–2", "-23/3", "+4", ".5", "-inf", "∞", "infinity", "1,5", "0,667", "60%"],
    ["1,500", "1/0", "1 2/2", "+1,5", "3,5 or so"],
  ],
  [
    [tree("three-replies"), "--ask", "minimax"],
    "B =",
    ["3", "pruned", "<= 2", "<2", "≥−1/2"],
    ["=< 2"],
  ],
  [
    [tree("three-replies"), "--ask", "windows"],
    "B =",
    ["3 [-inf, 5]", "≤2[3, ∞]", "3 [2,5]", "1,5 [2, 5]", "3[-inf,inf]", "pruned"],
    ["3 [1,5, 2]"],
  ],
  [
    [tree("three-replies"), "--ask", "alphabeta"],
    "Pruned nodes:",
    ["I, J", "i j", "I;J", "I and J", "I, J,", "None"],
    ["I -> J", "I → J", "and", "I, none", "I, ZZ", "constructor"],
  ],
  [[tree("three-replies"), "--ask", "alphabeta"], "Leaves evaluated:", ["7"], ["99999999", "2.5"]],
  [[tree("mcts"), "--ask", "selection"], "Selected path:", ["A -> B -> E", "A→B", "a->b"], ["->"]],
  [
    [tree("scout"), "--ask", "mtdf"],
    "Results of the passes:",
    ["5, 6", ">=5, ≤ 6", "≥5 <=6"],
    ["1) 5", "<5"],
  ],
  [
    [tree("scout"), "--ask", "aspiration", "--window", "10:12"],
    "Root value:",
    ["9", "<=9", "≤ 9"],
    ["pruned"],
  ],
  [[tree("mcts"), "--ask", "update"], "A =", ["2.5/4", "3 / 7"], ["1/99999999999"]],
  [
    [tree("mcts"), "--ask", "switch"],
    "Value of c at which the choice changes:",
    ["1.42", "1,42", "none", "3/2"],
    [],
  ],
  [
    ["wide.yaml"],
    "Node values:",
    ["B = 3, C <= 2; D = pruned", "b = 1,5, AB = 2"],
    ["B = 3, ZZ = 2", "B = 3, C = 1, b = 4", "B = (1, 2)", "B = 3 [1, 2]"],
  ],
  [
    [tree("three-players"), "--ask", "payoffs"],
    "B =",
    ["(2, 7, 1)", "(2,6,1)", "( -1, 1/2, 0.5 )"],
    ["(2, 7)", "(2, 7, 1, 4)"],
  ],
  [
    ["--tree", "[3, [t, 1]]", "--ask", "cases"],
    "E pruned:",
    ["t > 0", "2 < t <= 5", "never", "t ≤ 1,5 or t = 3", "3>=t"],
    ["x > 0"],
  ],
];

/** Writes a sheet into the folder NAME, and returns its blanks, each with its form. */
function blanksOf(args, name) {
  plytree("worksheet", ...args, "--key", "-o", name);
  const page = readFileSync(`${folder}/${name}/pages/everyone.html`, "utf8");
  const forms = dataOf(page, "forms");
  return dataOf(page, "data").blocks.flatMap(({ number, blanks = [] }) =>
    blanks.map(({ label, part }) => ({ number, label, form: forms[number][part] })),
  );
}

/** Those of TEXTS that grade cannot read in the blank. */
function unreadOf(texts, { number, label }, name) {
  mkdirSync(`${folder}/${name}-answers`);
  for (const [index, text] of texts.entries())
    writeFileSync(`${folder}/${name}-answers/s${index}.txt`, `[${number}]\n${label} ${text}\n`);
  const { students } = JSON.parse(plytree("grade", name, `${name}-answers`, "--json"));
  assert.equal(students.length, texts.length);
  return students
    .filter(({ unread }) => unread.length > 0)
    .map(({ student }) => texts[student.slice(1)]);
}

const everyText = [...new Set(TRIALS.flatMap(([, , good, bad]) => [...good, ...bad]))];

for (const [index, [args, label, good, bad]] of TRIALS.entries()) {
  await report(`grade reads all that the page lets pass: ${args.at(-1)}, ${label}`, () => {
    const blank = blanksOf(args, `forms${index}`).find((one) => one.label === label);
    const passing = everyText.filter((text) => !checkForm(blank.form, text));
    assert.deepEqual(unreadOf(passing, blank, `forms${index}`), []);
    assert.deepEqual(
      [...good, ...bad].filter((text) => passing.includes(text)),
      good,
    );
  });
}
