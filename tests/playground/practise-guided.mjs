// The first problem of a topic, as a beginner meets it.
import assert from "node:assert/strict";
import { TOPICS } from "../../src/playground/practice/topics.js";
import { assertAccessible, SCREENS } from "../web/harness.mjs";
import { assertReplyInView, pushButton } from "../web/people.mjs";
import { addressOf, linkOf, says, test } from "./page.mjs";

const MOST_PRESSES = 80;
const guided = (topic, seed) => ({ mode: "practise", topic, seed, guided: "" });

// Its tree is [[8, 15, 2], [5, 16, 6], [1, 14, 19]].
await test("a guide leads through alpha-beta by keyboard", guided("alphabeta", 3), async (page) => {
  const enter = async (keys, reply) => {
    await page.keyboard.type(keys);
    await says(page, ".reply", reply);
  };
  await says(page, ".reply", "Start at B. Who moves at B");
  await page.getByLabel("Value", { exact: true }).focus();
  await enter("15\n", "✗ Look again at B");
  await says(page, ".misconception", "the roles of MAX and MIN");
  await assertAccessible(page);
  await enter("2\n", "Now look at C. What does MAX already have?");
  await enter("5\n", "Now look at D");
  for (const name of ["L", "M"]) await page.getByLabel(`Cut the edge to ${name}`).press("Space");
  await says(page, ".reply", "before your cut");
  await enter("1\n", "Now look at A");
  await enter("5\n", "Well done");
  await says(page, ".progress", "Alpha-beta10");
  await page.keyboard.press("Enter");
  await says(page, ".misconception", "Follow-up");
  assert.equal(await page.locator(".guide-banner").count(), 0);
});

// The playout that MAX wins goes through L with 0/0, D with 8/10 and A with 19/48.
await test("and from field to field", guided("uct-update", 3), async (page) => {
  await says(page, ".reply", "Start at L");
  await page.locator(".field.next input").click();
  for (const [counts, reply] of [
    ["0/1", "Now look at D"],
    ["8/11", "✗ Look again at D"],
    ["9/11", "Now look at A"],
    ["19/49", "Well done"],
  ]) {
    await page.keyboard.press("Control+a");
    await page.keyboard.type(`${counts}\n`);
    await says(page, ".reply", reply);
  }
  await says(page, ".progress", "A UCT update10");
  await assertAccessible(page);
});

await test(
  "a link with only a topic is guided, also after a reload, until the guide is skipped",
  { mode: "practise", topic: "minimax" },
  async (page) => {
    await page.waitForURL(/guided/);
    const { seed } = linkOf(page.url());
    await page.reload();
    await says(page, ".reply", "Start at B");
    await pushButton(page, "Skip the guide");
    await says(page, ".reply", "Type the value of B");
    await page.waitForURL((url) => linkOf(url).guided === undefined);
    assert.equal(linkOf(page.url()).seed, seed);
  },
);

/** Presses the button for help until the problem is finished. */
async function askUntilDone(page) {
  const [help, reply] = [page.locator(".desk-actions > button").first(), page.locator(".reply")];
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const before = await reply.textContent();
    if (before.includes("Well done")) return;
    await assertReplyInView(page);
    await help.tap();
    await reply.filter({ hasNotText: before }).waitFor();
  }
  assert.fail("the tutor goes round in circles");
}

await test(
  "on a phone, help alone finishes the first problem of every topic",
  { mode: "practise" },
  async (page) => {
    for (const topic of TOPICS.keys()) {
      await page.goto("about:blank");
      await page.goto(addressOf(guided(topic, 2)));
      await says(page, ".reply", "Start at");
      await askUntilDone(page);
    }
  },
  SCREENS.phone,
);

// Its passes return 3, 4 and 4.
await test(
  "MTD(f) is guided a pass at a time",
  { ...guided("mtdf", 5), size: "small" },
  async (page) => {
    await page.getByLabel("Results of the passes:", { exact: true }).fill("3");
    await page.keyboard.press("Enter");
    await says(page, ".reply", "not complete");
    await pushButton(page, "Show the rule");
    await says(page, ".reply", "pass 2 has the window");
    await pushButton(page, "Do this step");
    await says(page, ".reply", "passes: 3, 4.");
  },
);
