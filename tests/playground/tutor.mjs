// The tutor's ladder over seeded problems, with the engine under Node and no browser.
import assert from "node:assert/strict";
import { EXPOSURES, followUpOf } from "../../src/playground/practice/follow-up.js";
import { fieldOf, markOnTree, mendedText } from "../../src/playground/practice/steps.js";
import {
  generatorOptions,
  searchOptions,
  SIZES,
  TOPICS,
} from "../../src/playground/practice/topics.js";
import { adviceAhead, mistakeAfter, settledWith, turnsOf } from "../../src/web/coach.js";
import { RUNGS, sayRung } from "../../src/web/ladder.js";
import { answerLines, withMended } from "../../src/web/work.js";
import { report } from "../web/tap.mjs";
import { native, run } from "./engine.mjs";

const SEEDS = ["1", "2", "3", "4"];
const MOST_STEPS = 200;

/** The problem that a link names, and what check makes of an answer to it. */
function pose(name, size, seed, conventions = [], exposes = "") {
  const [topic, recipe] = [TOPICS.get(name), { size, seed, exposes, conventions }];
  const options = generatorOptions(topic, recipe);
  const tree = run({ command: "generate", options, wants: ["generated"] }).generated;
  assert.ok(tree, `no tree for ${name} ${size} ${seed} ${exposes}`);
  const rules = searchOptions(topic, recipe);
  const ask = (command, more, want, answer = "") =>
    run({ command, options: [...rules, ...more], files: { tree, answer }, wants: [want] });
  const key = topic.require ? null : ask(topic.search, [["practice", ""]], "page").page.practice;
  const question = [
    ["search", topic.search],
    ["require", topic.require ?? (key.prunes ? "pruned,values" : "values")],
  ];
  return {
    turns: key && turnsOf(key.root[0], key.prunes),
    ...ask("check", question, "question").question,
    check: (answer) => ask("check", question, "verdict", answer),
    checkNatively: (answer) =>
      native(["check", "-", "--json"], [["tree", tree], ...rules, ...question], answer),
  };
}

const textOf = (turns, work) =>
  answerLines(turns, work)
    .map(({ text }) => text)
    .join("\n");

/** Takes the last rung until nothing is left. Returns the answer, and the advice on the way. */
async function followOnTree({ turns, check }, start = {}) {
  const given = [];
  for (let work = start; given.length < MOST_STEPS;) {
    const { slips } = await markOnTree(check, turns, work);
    if (slips.length === 0) return { answer: textOf(turns, work), given };
    const slip = mistakeAfter(turns, work, slips) ?? slips[0];
    given.push(slip.advice);
    work = withMended(work, settledWith(slips, slip));
  }
  return assert.fail("the tutor goes round in circles");
}

function followInForm({ blanks, check }, start = []) {
  const fields = blanks.map((blank, index) => ({ blank, text: start[index] ?? "" }));
  const given = [];
  while (given.length < MOST_STEPS) {
    const lines = fields.flatMap(({ blank, text }) => (text ? [`${blank.label} ${text}`] : []));
    const { verdict, error } = check(lines.join("\n"));
    assert.ifError(error?.message);
    const [fault] = verdict.mistakes;
    if (!fault) return { answer: lines.join("\n"), given };
    const field = fieldOf(fields, fault);
    given.push(fault.advice);
    field.text = mendedText(field.blank, fault);
  }
  return assert.fail("the tutor goes round in circles");
}

const follow = (problem, start) => (problem.turns ? followOnTree : followInForm)(problem, start);

/** Wrong entries that can be read: a value at every node and some cuts, or another tree's answers. */
function blunders({ turns, blanks }, other) {
  if (turns) {
    const alpha = turns[0].part === "window" ? "1" : "";
    const entry = ({ node, part }) =>
      part === "value" ? { value: String(node.id), alpha } : { isCut: node.id % 3 === 0 };
    const asked = turns.filter(({ part }) => part !== "window");
    return Object.fromEntries(asked.map((turn) => [turn.node.id, entry(turn)]));
  }
  const lists = {
    order: "A, C, B",
    best: "C",
    pruned: "C",
    incorrect: "B",
    sometimes: "B",
    again: "C",
    hits: "C",
  };
  return blanks.map(
    ({ part }) => lists[part] ?? other.blanks.find((one) => one.part === part).answer,
  );
}

/** The first two rungs hold no number, and name no node but the one to look at. */
function assertGivesNothingAway(advice) {
  for (const rung of [RUNGS.place, RUNGS.question]) {
    const { lead, text } = sayRung(rung, advice, false);
    assert.doesNotMatch(`${lead} ${text}`, /[\d∞]|\b(always|never|none)\b/);
    for (const [name] of text.matchAll(/\b[A-Z]{1,2}\b/g)) assert.equal(name, advice.place.name);
  }
}

for (const name of TOPICS.keys()) {
  await report(`the last rung alone finishes ${name}, from nothing and from blunders`, async () => {
    for (const size of SIZES) {
      for (const seed of SEEDS) {
        const problem = pose(name, size, seed);
        for (const start of [undefined, blunders(problem, pose(name, "small", "9"))]) {
          const { answer, given } = await follow(problem, start);
          const { stdout, stderr } = await problem.checkNatively(answer);
          assert.match(stdout, /"correct": true/, `${size} ${seed}: ${answer}\n${stderr}`);
          assert.ok(start || given.length > 0);
          given.forEach(assertGivesNothingAway);
        }
      }
    }
  });
}

await report("so it does under another course's rules", async () => {
  for (const name of ["alphabeta", "negamax", "bounds", "best", "deepening"]) {
    for (const fail of ["hard", "window"]) {
      const rules = Object.entries({ cutoff: "strict", fail });
      const problem = pose(name, "medium", "1", rules);
      const { answer } = await follow(problem);
      assert.match((await problem.checkNatively(answer)).stdout, /"correct": true/, answer);
    }
  }
});

await report("the question at a node is the same whether or not a cut is due there", () => {
  const [due, undue] = ["[[3, 5], [2, 9]]", "[[3, 5], [4, 9]]"].map((tree) => {
    const files = { tree, answer: "pruned: none\nB = 3" };
    const options = [["require", "pruned,values"]];
    return run({ command: "check", options, files, wants: ["verdict"] }).verdict.mistakes[0];
  });
  assert.deepEqual([due.part, undue.part], ["pruned", "values"]);
  for (const rung of [RUNGS.place, RUNGS.question])
    assert.deepEqual(sayRung(rung, due.advice, false), sayRung(rung, undue.advice, false));
});

await report("nor does the place tell whether a whole branch is to be cut", async () => {
  const [due, undue] = await Promise.all(
    [2, 9].map(async (leaf) => {
      const tree = `[5, [[1, ${leaf}], [7, 8]]]`;
      const ask = (command, options, want, answer = "") =>
        run({ command, options, files: { tree, answer }, wants: [want] });
      const [root] = ask("alphabeta", [["practice", ""]], "page").page.practice.root;
      const [turns, work] = [turnsOf(root, true), { 3: { value: String(leaf) } }];
      const check = (answer) => ask("check", [["require", "pruned,values"]], "verdict", answer);
      const [slip] = (await markOnTree(check, turns, work)).slips;
      return { part: slip.part, advice: adviceAhead(turns, work, slip.advice) };
    }),
  );
  assert.deepEqual([due.part, undue.part], ["cut", "value"]);
  for (const rung of [RUNGS.place, RUNGS.question])
    assert.deepEqual(sayRung(rung, due.advice, false), sayRung(rung, undue.advice, false));
});

await report("help with an ordering goes on from the student's own right start", () => {
  const options = Object.entries({ order: "best", require: "order" });
  const next = (answer) => {
    const files = { tree: "[[1, 1], [1, 1], [0, 5]]", answer };
    const [fault] = run({ command: "check", options, files, wants: ["verdict"] }).verdict.mistakes;
    return [fault.isMissing, ...fault.advice.entries];
  };
  assert.deepEqual(next("order: A, C, H"), [true, "A, C, H, G"]);
  assert.deepEqual(next("order: A, C, H, G, D, J, I"), [false, "A, C, H, G, D, I"]);
});

const CHANCE = "A max\n B = 8\n C chance\n  F = 0\n  G = 3";
const RULES = [
  ["5", "search=minimax&require=value", "", /root is a leaf/],
  ["[[3, 5], [2, 9]]", "fail=hard", "pruned: G\nB = 3", /from 3 to ∞, it returns the nearer end/],
  [CHANCE, "range=0:10&fail=soft", "pruned: G", /counts as the known bound: .* 5\b/],
  ["[[3, 5], [2, 9]]", "search=negamax&fail=soft", "pruned: G", /^In negamax .* highest/],
  [
    "payoffs: 2\nA chance\n B = (1, 2)\n C = (3, 4)",
    "search=minimax&require=values",
    "",
    /^A averages/,
  ],
  ["[[3, 4], [2, x]]", "search=cases&require=cases", "", /the same for every x/],
];

for (const [tree, query, answer, rule] of RULES) {
  await report(`the rule leads to the answer: ${query}`, () => {
    const options = Object.entries({
      require: "pruned,values",
      ...Object.fromEntries(new URLSearchParams(query)),
    });
    const reply = run({ command: "check", options, files: { tree, answer }, wants: ["verdict"] });
    assert.match(reply.verdict?.mistakes[0].advice.rule ?? reply.error.message, rule);
  });
}

/** What a page makes of ANSWER to alpha-beta on TREE. */
function misconceptionsIn(tree, answer) {
  const options = Object.entries({ require: "pruned,values", fail: "soft" });
  const { verdict } = run({
    command: "check",
    options,
    files: { tree, answer },
    wants: ["verdict"],
  });
  return verdict.misconceptions.map(({ name }) => name);
}

await report("a misconception is named from the work so far, with cuts still to come", () => {
  const tree = "[[3, 12, 8], [5, 3, 6], [2, 9, 20], [30, 1, 4]]";
  const named = (answer) => misconceptionsIn(tree, answer);
  assert.deepEqual(named("pruned: none\nB = 12"), ["players-swapped"]);
  assert.ok(named("pruned: none\nB = 3\nC = 3").includes("no-pruning"));
  assert.deepEqual(named("pruned: M, N\nB = 3\nC = 3\nD = 2"), ["cutoff-rule"]);
  for (const answer of ["pruned: none", "pruned: none\nB = 3", "pruned: K\nB = 3\nC = 3"])
    assert.deepEqual(named(answer), [], `${answer} is right so far`);
  assert.deepEqual(named("pruned: none\nB = 7"), [], "no method gives 7");
});

await report("every misconception has a follow-up that can be made, in any topic", () => {
  for (const name of TOPICS.keys())
    for (const one of pose(name, "small", "1").misconceptions)
      assert.ok(followUpOf(one.name, name), one.name);
  for (const [names, size, topics] of EXPOSURES)
    for (const [exposes, topic] of names.flatMap((one) => topics.map((topic) => [one, topic])))
      for (const seed of SEEDS) {
        const { misconceptions } = pose(topic, size, seed, [], exposes);
        assert.ok(misconceptions.some(({ name }) => name === exposes));
      }
});

await report("the small follow-up for not pruning has a cut", async () => {
  for (const seed of SEEDS) {
    const { answer } = await follow(pose("alphabeta", "small", seed, [], "no-pruning"));
    assert.doesNotMatch(answer, /pruned: none/);
  }
});
