// The WebAssembly engine gives the native bytes, or the same refusal.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import {
  generatorOptions,
  searchOptions,
  SIZES,
  TOPICS,
} from "../../src/playground/practice/topics.js";
import { folder, report } from "../web/tap.mjs";
import { native, run } from "./engine.mjs";

/** The page names an option by its label, where a terminal has its flag. */
const LABEL = /“[^”]*”/;

const TREES = 1200;
const { catalogue } = run({ command: "draw", wants: ["catalogue"] });
const optionsOf = (query) => [...new URLSearchParams(query)];

const CONVENTIONS = {
  draw: [""],
  minimax: ["steps", "mirror"],
  maxn: ["steps"],
  expectimax: ["steps", "opponent=uniform"],
  alphabeta: [
    "steps",
    "cutoff=strict&fail=hard",
    "order=best",
    "order=worst",
    "range=-1000:1000&steps",
    "compare",
    "deepen",
  ],
  negamax: ["steps", "fail=window", "window=2:9&table&steps"],
  scout: ["steps", "again=window&table", "compare"],
  mtdf: ["steps", "guess=7"],
  indifference: ["between=B&between=C"],
  cases: ["", "cutoff=strict"],
  prunable: ["", "order=reverse"],
  uct: [
    "winner=max&steps",
    "winner=draw&explore=sqrt2",
    "iterations=40&seed=7&steps",
    "iterations=25&seed=2&expand=each&log=10",
  ],
};
const RECIPES = [
  "depth=3&pruned=1:4",
  "depth=4&deep-cutoff",
  "kind=chance",
  "kind=mcts",
  "branching=2:3&ragged&root=min",
  "unknown",
  "blanks=3",
  "payoffs=3",
  "game=misere",
  "depth=2&branching=3&exposes=not-reordered",
];

/** How often each command gave a result, and not a refusal. */
const successes = new Map();

function compare(command, reply, output, { stdout, stderr }, what) {
  if (reply.error)
    assert.ok(
      stdout === "" && reply.error.message.split(LABEL).every((words) => stderr.includes(words)),
      `${what}: ${reply.error.message}, but natively ${stderr}`,
    );
  else assert.equal(reply[output], stdout, what);
  if (!reply.error) successes.set(command, (successes.get(command) ?? 0) + 1);
}

async function compareMethod(command, query, tree) {
  const options = optionsOf(query);
  const expected = native([command, "-", "--json"], options, tree);
  compare(
    command,
    run({ command, options, files: { tree }, wants: ["json"] }),
    "json",
    await expected,
    `${command} ${query} on ${tree}`,
  );
}

/** Fills the blank answer with guesses, of which some are right by chance. */
async function compareCheck(tree, seed) {
  const options = tree.includes("mcts") ? [["winner", "max"]] : [];
  const { txt = "" } = run({
    command: "check",
    options: [...options, ["template", ""]],
    files: { tree },
    wants: ["txt"],
  });
  let count = seed;
  const answer = txt
    .replace(/^(pruned|sometimes|best|selected):/gm, "$1: C")
    .replace(
      /^(\w+) =/gm,
      (_, name) =>
        `${name} = ${tree.includes("mcts") ? `${++count % 5}/9` : tree.includes("payoffs") ? `(${++count % 9}, 1, 2)` : ++count % 20}`,
    )
    .replace(/(pruned|best):$/gm, "$1: x < 5");
  const file = `${folder}/answer-${seed}`;
  writeFileSync(file, answer);
  const expected = native(["check", "-", file, "--json"], options, tree);
  compare(
    "check",
    run({ command: "check", options, files: { tree, answer }, wants: ["json"] }),
    "json",
    await expected,
    `check ${answer} on ${tree}`,
  );
}

/**
 * The generator's leaves are small and whole. These need GMP, which is another implementation in
 * the page.
 */
function withAwkwardLeaves(tree, seed) {
  let count = seed;
  const awkward = (leaf) =>
    [
      `-${leaf}/7`,
      `${leaf}.125`,
      `${leaf}1e25`,
      `-${leaf}4294967297/3`,
      `0.00000000000000000${leaf}3`,
      `${leaf}`,
      "-inf",
    ][++count % 7];
  return tree.replace(/^#.*\n/, "").replace(/(?<=\[|, |= )\d+(?=[,\]\n])/g, awkward);
}

async function compareSeed(seed) {
  const options = optionsOf(`${RECIPES[seed % RECIPES.length]}&seed=${seed}`);
  const expected = native(["generate"], options);
  const reply = run({ command: "generate", options, wants: ["generated"] });
  compare("generate", reply, "generated", await expected, `generate ${options}`);
  const tree =
    seed % 7 === 0 && !/mcts|misere/.test(reply.generated)
      ? withAwkwardLeaves(reply.generated, seed)
      : reply.generated;
  const turn = Math.floor(seed / RECIPES.length);
  const usual =
    run({ command: "draw", files: { tree }, wants: ["outline"] }).outline?.usualSearch ?? "draw";
  const methods = new Set([usual, catalogue.methods[turn % catalogue.methods.length].name]);
  await Promise.all([
    compareCheck(tree, seed),
    ...[...methods].map((name) =>
      compareMethod(name, CONVENTIONS[name][(seed + turn) % CONVENTIONS[name].length], tree),
    ),
  ]);
}

await report("every method has conventions to be compared under", () =>
  assert.deepEqual(
    Object.keys(CONVENTIONS).sort(),
    catalogue.methods.map(({ name }) => name).sort(),
  ),
);

await report(
  "every example gives the native JSON, under its own command and under every method",
  async () => {
    assert.ok(catalogue.examples.length >= 25);
    for (const { title: name, text, search, query } of catalogue.examples) {
      const options = optionsOf(query);
      assert.equal(
        run({ command: search, options, files: { tree: text }, wants: ["json"] }).error,
        undefined,
        name,
      );
      await Promise.all([
        compareMethod(search, options, text),
        ...catalogue.methods.map((method) =>
          compareMethod(method.name, CONVENTIONS[method.name][0], text),
        ),
      ]);
    }
  },
);

await report("a record of Go gives the native JSON too, and DOT a message", async () => {
  const example = (name) => readFileSync(`${process.env.SOURCE}/trees/${name}`, "utf8");
  await compareMethod("alphabeta", "depth=1", example("ko.sgf"));
  assert.match(
    run({ command: "minimax", files: { tree: example("fork.dot") }, wants: ["json"] }).error
      .message,
    /cannot read DOT/,
  );
});

await report(
  `${TREES} seeded trees give the native bytes for generate, the methods and check`,
  async () => {
    successes.clear();
    for (let seed = 1; seed <= TREES; seed++) await compareSeed(seed);
    console.log(`# results compared: ${[...successes].map((pair) => pair.join(" ")).join(", ")}`);
    assert.equal(successes.get("generate"), TREES);
    for (const command of ["check", ...Object.keys(CONVENTIONS)])
      assert.ok(successes.get(command) >= 10, `${command} gave few results`);
  },
);

await report("every topic and size gives a problem that can be asked", () => {
  for (const [name, topic] of TOPICS) {
    for (const size of SIZES) {
      for (let seed = 1; seed <= 20; seed++) {
        const recipe = { size, seed: String(seed), exposes: "", conventions: [] };
        const { generated, error } = run({
          command: "generate",
          options: generatorOptions(topic, recipe),
          wants: ["generated"],
        });
        const options = [
          ["search", topic.search],
          ...searchOptions(topic, recipe),
          ["require", topic.require ?? "values"],
        ];
        const asked =
          generated &&
          run({ command: "check", options, files: { tree: generated }, wants: ["question"] });
        assert.ok(
          asked?.question?.blanks.length > 0,
          `${name}, ${size}, seed ${seed}: ${(error ?? asked.error)?.message}`,
        );
      }
    }
  }
});

await report("a link to a practice problem gives the problem that it always gave", () => {
  const problems = (topic) =>
    SIZES.map((size) => ({ size, seed: "5", exposes: "", conventions: [] })).map((recipe) => [
      run({
        command: "generate",
        options: generatorOptions(topic, recipe),
        wants: ["generated"],
      }).generated.replace(/^#.*\n/, ""),
      searchOptions(topic, recipe),
    ]);
  const lines = [...TOPICS].flatMap(([name, topic]) =>
    problems(topic).map((problem, index) => `${name} ${SIZES[index]} ${JSON.stringify(problem)}`),
  );
  const pinned = readFileSync(`${process.env.SOURCE}/tests/released/practice-problems.txt`, "utf8")
    .trim()
    .split("\n");
  assert.deepEqual(
    pinned.filter((line) => !lines.includes(line)),
    [],
  );
});
