// A student's way through the topics: streaks, sizes and mastery.
import assert from "node:assert/strict";
import { assertAccessible } from "../web/harness.mjs";
import { pushButton } from "../web/people.mjs";
import { addressOf, enterOnTree, linkOf, says, test } from "./page.mjs";
import { solve } from "./solver.mjs";

/** Waits for a problem that nothing has been entered in, and returns its link. */
async function newProblem(page, before = {}) {
  await page.waitForURL((url) => ![undefined, before.seed].includes(linkOf(url).seed));
  await page.locator('.grip[aria-label="A: no value"]').waitFor();
  return linkOf(page.url());
}

/** Enters the values that the command line finds for the minimax problem in LINK. */
async function finish(page, link) {
  const inner = solve(link).nodes.filter(({ kind }) => kind !== "leaf");
  await enterOnTree(
    page,
    Object.fromEntries(inner.reverse().map(({ name, value }) => [name, value])),
  );
  if (await page.getByRole("button", { name: "Check" }).count()) await pushButton(page, "Check");
  await says(page, ".reply.right", "Well done");
}

const streakIs = (page, label) => page.locator(`.topic .dots[aria-label^="${label}"]`).waitFor();
const FIVE = { mode: "practise", topic: "minimax", seed: "5" };

await test("three in a row master a topic, as the sizes grow", FIVE, async (page) => {
  let link = {};
  for (const [index, size] of ["small", "medium", "large"].entries()) {
    if (index > 0) await pushButton(page, "Next problem");
    link = await newProblem(page, link);
    assert.equal(link.size ?? "small", size);
    await streakIs(page, `${index} of 3`);
    await finish(page, link);
  }
  await says(page, ".reply", "You have mastered");
  await says(page, ".path [aria-current=true]", "Minimax✓ Mastered");
  await assertAccessible(page);
  await pushButton(page, "Next topic");
  await page.waitForURL(/topic=alphabeta&size=small.*guided/);
  await page.goto(addressOf({ mode: "practise", topic: "minimax" }));
  await page.waitForURL(/topic=minimax&size=large/);
  await pushButton(page, "Hint");
  await says(page, ".reply.hint", "Look at");
  await streakIs(page, "Mastered");
});

await test("help ends a streak, unless the problem was already solved", FIVE, async (page) => {
  const first = await newProblem(page);
  await finish(page, first);
  await pushButton(page, "Show the solution");
  await says(page, ".answers-asked", "The values");
  await pushButton(page, "Next problem");
  const second = await newProblem(page, first);
  await streakIs(page, "1 of 3");
  await pushButton(page, "Hint");
  await streakIs(page, "0 of 3");
  await finish(page, second);
  await streakIs(page, "0 of 3");
  await pushButton(page, "Next problem");
  assert.equal((await newProblem(page, second)).size, "medium");
});

await test(
  "the path starts at minimax, and opens any topic",
  { mode: "practise" },
  async (page) => {
    await page.waitForURL(/topic=minimax&size=small/);
    const stop = page.locator(".path").getByRole("button", { name: "Expectimax" });
    await stop.press("Enter");
    await page.waitForURL(/topic=expectimax/);
    assert.ok(await stop.evaluate((one) => one === document.activeElement));
  },
);
