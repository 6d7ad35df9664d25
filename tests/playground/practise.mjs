// Practise: problems from generate, marks from check, and what the browser keeps.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { TOPICS } from "../../src/playground/practice/topics.js";
import { assertAccessible, SCREENS, tree } from "../web/harness.mjs";
import { assertNoJargon, fromMenu, pushButton, typeInto } from "../web/people.mjs";
import { addressOf, clipboard, enterOnTree, LECTURE, linkOf, says, test } from "./page.mjs";
import { solve } from "./solver.mjs";

const problem = (topic, size = "small") => ({ mode: "practise", topic, size, seed: 5 });

await test(
  "every topic poses a problem, and its solution ends with the answers in sentences",
  { mode: "practise" },
  async (page) => {
    for (const [topic, { title }] of [...TOPICS].reverse()) {
      await page.getByLabel("Topic").selectOption({ label: title });
      await page.waitForURL(new RegExp(`topic=${topic}&`));
      await page.locator(".practice .grip, .answers input").first().waitFor();
      await pushButton(page, "Show the rule");
      await page.locator(".reply.hint").waitFor();
      await assertNoJargon(page);
      await fromMenu(page, "Show the solution");
      await page.locator(".solution .stage").first().waitFor();
      assert.match(await page.textContent(".answers-asked p"), /^([A-Z][^:]* \S+\.( |$))+$/, topic);
      assert.equal((await page.locator(".notice").allTextContents()).join(""), "", topic);
    }
  },
);

await test(
  "a right answer on the tree is counted once",
  { mode: "practise", tree: LECTURE },
  async (page) => {
    await enterOnTree(page, { B: 3, C: "<=2" }, ["I", "J"]);
    await page.reload();
    await enterOnTree(page, { D: 2, A: 3 });
    for (let round = 0; round < 2; round++) {
      await pushButton(page, "Check");
      await says(page, ".reply.right", "Well done");
      await says(page, ".desk .primary", "Next problem");
      await page.reload();
      await says(page, ".progress", "Your own trees11");
    }
  },
);

await test(
  "an answer that is copied from the solution earns nothing",
  problem("best"),
  async (page) => {
    await fromMenu(page, "Show the solution");
    await says(page, ".answers-asked", "visits");
    const said = await page.textContent(".answers-asked p");
    await page.reload();
    const lists = [/visits (.*), in that order/, /prunes (.*?)\./, /true value of (.*?)\./];
    for (const [index, list] of lists.entries())
      await typeInto(page.locator(".answers input").nth(index), said.match(list)?.[1] ?? "none");
    await page.keyboard.press("Enter");
    await says(page, ".reply.right", "does not count");
    assert.doesNotMatch(await page.textContent(".progress"), /Solved|Unfinished/);
  },
);

await test(
  "a mistake gets a hint, its reason, the misconception, the solution and a problem that exposes it",
  { mode: "practise", tree: LECTURE },
  async (page) => {
    await enterOnTree(page, { B: 3, C: 2, D: 2, A: 3 });
    await pushButton(page, "Hint");
    await says(page, ".reply.wrong", "✗ Look again at C");
    await says(page, ".misconception", "as if you ran plain minimax");
    await pushButton(page, "Tell me more");
    await says(page, ".reply", "What does MAX already have?");
    assert.doesNotMatch(await page.textContent(".reply"), /\d/);
    await pushButton(page, "Show the rule");
    await says(page, ".reply", "2 ≤ α = 3");
    assert.equal(await page.locator(".work.missed").count(), 2);
    await assertAccessible(page);
    await fromMenu(page, "Show the solution");
    await says(page, ".solution", "I and J are pruned");
    await pushButton(page, "Next problem");
    await page.waitForURL(/exposes=no-pruning/);
    await says(page, ".misconception", "would come out wrong");
    assert.ok(solve(linkOf(page.url())).pruned.length > 0);
  },
);

await test(
  "a misconception is named on half a tree, and its follow-up outlasts a reload",
  { mode: "practise", tree: LECTURE },
  async (page) => {
    await enterOnTree(page, { B: 12 });
    await pushButton(page, "Check");
    await says(page, ".misconception", "swapped the roles of MAX and MIN");
    await page.reload();
    await pushButton(page, "Try a follow-up");
    await page.waitForURL(/topic=alphabeta.*exposes=players-swapped/);
    await page.reload();
    await says(page, ".misconception", /Follow-up.*swapped the roles of MAX and MIN/);
    await pushButton(page, "See the lesson");
    await says(page, ".lesson > h2", "Look at the shapes");
    await page.goBack();
    await says(page, ".misconception", "Follow-up");
    await assertAccessible(page);
    await pushButton(page, "Your own tree 1 entry");
    await says(page, ".misconception", "looks as if");
    await enterOnTree(page, { B: 3, C: 2, D: 2, A: 3 }, ["I", "J"]);
    assert.equal(await page.locator(".misconception p").count(), 0);
    await pushButton(page, "Check");
    await says(page, ".desk .primary", "Follow-up problem");
  },
);

await test(
  "a topic that is chosen while the next problem is being made is the one that opens",
  { mode: "practise", tree: LECTURE },
  async (page) => {
    await enterOnTree(page, { B: 3, C: 2, D: 2, A: 3 });
    await pushButton(page, "Check");
    await says(page, ".misconception", "plain minimax");
    // The engine answers late, as it does when such a problem is hard to find.
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        setTimeout(() => postMessage.call(this, message), 400);
      };
    });
    await pushButton(page, "New problem");
    await page.getByLabel("Topic").selectOption("payoffs");
    await says(page, ".desk-task", "payoffs");
    await page.waitForTimeout(1500);
    assert.equal(linkOf(page.url()).topic, "payoffs");
    await says(page, ".desk-task", "payoffs");
  },
);

await test(
  "an answer in words is marked by check, field by field",
  problem("deepening"),
  async (page) => {
    const { value, best, pruned, counts } = solve(problem("deepening"));
    const inputs = page.locator(".answers input");
    await inputs.first().click();
    await page.keyboard.type(`${value}\n${best[0]}\nZZ\n${counts.evaluated + 1}\n`);
    await says(page, ".reply", /“Pruned nodes” cannot be read.*ZZ/);
    await assertAccessible(page);
    await typeInto(inputs.nth(2), pruned.join(" ") || "none");
    await pushButton(page, "Check");
    await says(page, ".field.wrong", "Leaves evaluated");
    await typeInto(inputs.nth(3), String(counts.evaluated));
    await pushButton(page, "Check");
    await says(page, ".reply.right", "Well done");
  },
);

await test(
  "UCT values come out right from the picture and the words",
  { mode: "practise", topic: "uct-values", size: "small", seed: 7 },
  async (page) => {
    await says(page, ".desk-task", /from I ends with the result “MIN wins”.*counts from before it/);
    await says(page, ".desk .stage", /14\/43.*7\/12.*20\/23.*2\/8/);
    assert.equal(await page.locator(".desk-task .root sub").innerText(), "parent");
    // I is below C, which counts the wins of MAX.
    for (const [name, wins, visits] of [
      ["B", 7, 12],
      ["C", 20, 24],
      ["D", 2, 8],
    ]) {
      const score = wins / visits + Math.sqrt(Math.log(44) / visits);
      await typeInto(page.getByLabel(`UCT(${name})`), score.toFixed(2));
    }
    await pushButton(page, "Check");
    await says(page, ".reply.right", "Well done");
  },
);

await test(
  "the result of a window that fails is not called the root's value",
  { mode: "practise", search: "alphabeta", tree: LECTURE, window: "5:9" },
  async (page) => {
    await fromMenu(page, "Show the solution");
    await says(page, ".answers-asked p", "The root returns 5,");
  },
);

await test(
  "help does not cover the field that it is about",
  { mode: "practise", topic: "uct-values", size: "small", seed: 7 },
  async (page) => {
    for (const words of ["Look", "?", "The rule"]) {
      await page.locator(".desk-actions > button:not(.primary)").tap();
      await says(page, ".reply", words);
    }
    const field = await page.getByLabel("UCT(B)").boundingBox();
    assert.ok(field.y + field.height <= (await page.locator(".desk-dock").boundingBox()).y);
  },
  SCREENS.phone,
);

await test(
  "each new problem has a link of its own, for a class",
  problem("alphabeta", "large"),
  async (page) => {
    const picture = async () => {
      await page.locator(".grip").first().waitFor();
      return page.locator("main .stage g").first().textContent();
    };
    const first = await picture();
    await pushButton(page, "Share");
    const address = await clipboard(page);
    await pushButton(page, "New problem");
    assert.notEqual(await picture(), first);
    await page.goto("about:blank");
    await page.goto(address);
    assert.equal(await picture(), first);
  },
);

await test(
  "Explore hands its tree and its conventions over",
  { tree: "[[4, 4], [4, 9]]", cutoff: "strict" },
  async (page) => {
    await page.locator("main .stage").first().waitFor();
    await pushButton(page, "Try it yourself");
    await enterOnTree(page, { B: 4, C: 4, A: 4 });
    await pushButton(page, "Check");
    await says(page, ".reply", "Well done");
  },
);

const example = (name) => readFileSync(tree(name), "utf8");

/** A link from Explore, words of its question, and the label of one of its fields. */
const OWN_QUESTIONS = [
  [{ search: "uct", tree: example("mcts") }, "“MAX wins”", "Selected path:"],
  [{ search: "uct", tree: example("mcts"), winner: "draw" }, "draw", "A ="],
  [{ search: "uct", tree: "kind: mcts\nA 3/5\n  B 1/2\n  C 1/3" }, "UCT value", "UCT(B) ="],
  [{ search: "maxn", tree: example("three-players") }, "payoffs", "Root value:"],
  [{ search: "minimax", tree: example("three-players") }, "payoffs", "B ="],
  [{ search: "alphabeta", tree: LECTURE, order: "best" }, "as few nodes", "Order of visits:"],
  [{ search: "negamax", tree: LECTURE, order: "worst" }, "as little", "Order of visits:"],
  [{ search: "alphabeta", tree: "[3, [x, 1]]" }, "The leaf x", "E pruned:"],
  [{ search: "scout", tree: LECTURE }, "Run Scout", "Searched again:"],
  [{ search: "mtdf", tree: LECTURE, guess: "4" }, "guess is 4", "Results of the passes:"],
  [{ search: "alphabeta", tree: LECTURE, window: "5:9" }, "α = 5", "Pruned nodes:"],
  [{ search: "minimax", game: "nim:1,2", table: "" }, "table", "Answered from the table:"],
  [{ search: "alphabeta", tree: "3" }, "value", "Root value:"],
  [{ search: "prunable", tree: "[[3, ?], [?, 1]]" }, "unknown", "Sometimes pruned:"],
  [{ search: "indifference", tree: "[4, [2, 9]]", between: "B" }, "indifferent", "p(D) ="],
];

await test(
  "any tree from Explore becomes a whole question with fields",
  { mode: "practise" },
  async (page) => {
    for (const [link, words, label] of OWN_QUESTIONS) {
      await page.goto("about:blank");
      await page.goto(
        addressOf({ mode: "practise", ...link }) + (link.between ? "&between=C" : ""),
      );
      await says(page, ".desk-task", words);
      await page.getByLabel(label, { exact: true }).waitFor();
      await assertNoJargon(page);
      await fromMenu(page, "Show the solution");
      await says(page, ".answers-asked p", /\.$/);
    }
  },
);

await test(
  "and a game that was played out by UCT is searched in the usual way",
  { mode: "practise", search: "uct", tree: "game: nim:1,2", iterations: 30, explore: 2 },
  (page) => page.locator(".grip").first().waitFor(),
);

await test(
  "a second Enter goes on to the next value, and cuts nothing",
  { mode: "practise", tree: LECTURE },
  async (page) => {
    await enterOnTree(page, { B: 3 });
    await page.keyboard.press("Enter");
    await page.keyboard.type("2");
    assert.equal(await page.locator(".grip[aria-checked=true]").count(), 0);
    assert.match(
      await page.locator('.grip[aria-label^="C: "]').getAttribute("aria-label"),
      /^C: 2/,
    );
  },
);
