// Practise: problems from generate, marks from check, and what the browser keeps.
import assert from "node:assert/strict";
import { generatorOptions, searchOptions, TOPICS } from "../../src/playground/practice/topics.js";
import { assertAccessible } from "../web/harness.mjs";
import { clipboard, enterOnTree, LECTURE, linkOf, plytree, press, says, test } from "./page.mjs";

const flags = (options) => options.map(([name, value]) => `--${name}${value ? `=${value}` : ""}`);

/** What the command line makes of the problem in a link. */
function solve({ topic, size, seed, exposes = "" }, ...more) {
  const [recipe, entry] = [{ size, seed, exposes, conventions: [] }, TOPICS.get(topic)];
  const tree = plytree("generate", ...flags(generatorOptions(entry, recipe)));
  return JSON.parse(
    plytree(
      entry.search,
      "--tree",
      tree,
      ...flags(searchOptions(entry, recipe)),
      "--json",
      ...more,
    ),
  );
}

const problem = (topic, size = "small") => ({ mode: "practise", topic, size, seed: 5 });

await test(
  "every topic poses a problem, and shows its solution",
  problem("minimax"),
  async (page) => {
    for (const [topic, { title }] of TOPICS) {
      await page.getByLabel("Topic").selectOption({ label: title });
      await page.waitForURL(new RegExp(`topic=${topic}&`));
      await page.locator(".practice .grip, .answers input").first().waitFor();
      await press(page, "Show the solution");
      await page.locator(".player .stage").waitFor();
      assert.equal((await page.locator(".notice").allTextContents()).join(""), "", topic);
    }
  },
);

await test(
  "a right answer on the tree is counted, and the work is kept",
  { mode: "practise", tree: LECTURE },
  async (page) => {
    await enterOnTree(page, { B: 3, C: "<=2" }, ["I", "J"]);
    await page.reload();
    await enterOnTree(page, { D: 2, A: 3 });
    await press(page, "Check");
    await says(page, ".sentence", "well done");
    await page.reload();
    await says(page, ".progress", "Your own trees11");
  },
);

await test(
  "a mistake gets a hint, its reason, the misconception, the solution and a problem that exposes it",
  { mode: "practise", tree: LECTURE },
  async (page) => {
    await enterOnTree(page, { B: 3, C: 2, D: 2, A: 3 });
    await press(page, "Hint");
    await says(page, ".sentence", /Look again/);
    assert.doesNotMatch(await page.locator(".sentence").textContent(), /α = 3/);
    await press(page, "Check");
    await says(page, ".sentence", /First mistake.*α = 3/);
    await says(page, ".feedback", /what you would get if you.*ran plain minimax/);
    await assertAccessible(page);
    await press(page, "Show the solution from there");
    await says(page, ".player .sentence", "I and J are pruned");
    await press(page, "Next problem");
    await page.waitForURL(/exposes=no-pruning/);
    await says(page, ".notice", "comes out differently");
    assert.ok(solve(linkOf(page.url())).pruned.length > 0);
  },
);

await test("an answer in words is marked by check", problem("deepening"), async (page) => {
  const {
    value,
    best,
    pruned,
    counts: { evaluated },
  } = solve(problem("deepening"));
  const inputs = page.locator(".answers input");
  for (const [index, text] of [value, best[0], "ZZ", evaluated].entries())
    await inputs.nth(index).fill(String(text));
  await press(page, "Check");
  await says(page, ".sentence", "ZZ");
  await assertAccessible(page);
  await inputs.nth(2).fill(pruned.join(" ") || "none");
  await press(page, "Check");
  await says(page, ".sentence", "well done");
});

await test(
  "each new problem has a link of its own, for a class",
  problem("alphabeta", "large"),
  async (page) => {
    const picture = () => page.locator("main .stage g").first().textContent();
    await page.locator(".grip").first().waitFor();
    const first = await picture();
    await press(page, "Copy link");
    const address = await clipboard(page);
    await press(page, "New problem");
    await page.waitForFunction(
      (old) => ![old, undefined].includes(document.querySelector("main .stage g")?.textContent),
      first,
    );
    await page.goto("about:blank");
    await page.goto(address);
    assert.equal(await picture(), first);
  },
);

await test(
  "Explore hands its tree and its conventions over",
  { tree: "[[4, 4], [4, 9]]", cutoff: "strict" },
  async (page) => {
    await says(page, ".summary", "Value 4");
    await press(page, "Try it yourself");
    await enterOnTree(page, { B: 4, C: 4, A: 4 });
    await press(page, "Check");
    await says(page, ".sentence", "well done");
  },
);
