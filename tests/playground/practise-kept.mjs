// Practise loses nothing that a student has typed.
import assert from "node:assert/strict";
import { pushButton, secondTab, tapOn, typeInto } from "../web/people.mjs";
import { addressOf, LECTURE, says, test } from "./page.mjs";

const SEVEN = { mode: "practise", topic: "alphabeta", size: "small", seed: 7 };
const holds = (page, label) =>
  page.getByRole("button", { name: new RegExp(`^${label}(,|$)`) }).waitFor();

async function give(page, name, value) {
  const grip = `.grip[aria-label^="${name}: "]`;
  await page.locator(grip).waitFor();
  await tapOn(page, grip);
  await page.keyboard.type(value, { delay: 30 });
}

async function reopen(page, link) {
  await page.goto("about:blank");
  await page.goto(addressOf(link));
}

await test("work stays when a rule is spelled out, or changed", SEVEN, async (page) => {
  await give(page, "B", "3");
  await reopen(page, { ...SEVEN, cutoff: "equal", fail: "soft" });
  await give(page, "C", "0");
  await page.getByText("Your course’s rules").click();
  await page.locator("select[name=fail]").selectOption("hard");
  await page.waitForURL(/fail=hard/);
  await holds(page, "B: 3");
  await reopen(page, SEVEN);
  await holds(page, "B: 3");
  await holds(page, "C: 0");
});

await test(
  "half-done work is resumed from a topic, the list or a class's link",
  { mode: "practise", topic: "alphabeta" },
  async (page) => {
    await give(page, "B", "41");
    await page.getByLabel("Topic").selectOption("payoffs");
    await typeInto(page.getByLabel("Root value:"), "(1, 2");
    await page.getByLabel("Topic").selectOption("alphabeta");
    await holds(page, "B: 41");
    await pushButton(page, "New problem");
    await holds(page, "B: no value");
    await pushButton(page, "Alpha-beta small, 1 entry");
    await holds(page, "B: 41");
    await pushButton(page, "Large");
    await holds(page, "B: no value");
    await reopen(page, { mode: "practise", topic: "alphabeta" });
    await holds(page, "B: 41");
    await reopen(page, { mode: "practise", topic: "payoffs" });
    assert.equal(await page.getByLabel("Root value:").inputValue(), "(1, 2");
  },
);

await test("two tabs share the work on a tree", SEVEN, async (page) => {
  await holds(page, "B: no value");
  const other = await secondTab(page);
  await give(page, "B", "3");
  await give(other, "C", "0");
  await holds(page, "C: 0");
  await give(page, "D", "17");
  await other.reload();
  for (const label of ["B: 3", "C: 0", "D: 17"]) await holds(other, label);
});

await test("and in fields", { ...SEVEN, topic: "payoffs" }, async (page) => {
  const other = await secondTab(page);
  await typeInto(page.getByLabel("B ="), "(1, 1, 1)");
  await typeInto(other.getByLabel("C ="), "(2, 2, 2)");
  await page.reload();
  assert.equal(await page.getByLabel("B =").inputValue(), "(1, 1, 1)");
  assert.equal(await page.getByLabel("C =").inputValue(), "(2, 2, 2)");
});

// These are as a release kept them, and are never to be brought up to date.
const RELEASED = {
  "plytree playground attempts": [
    [
      JSON.stringify({
        topic: "minimax",
        tree: "# plytree generate --depth 2 --branching 3 --distinct --seed 7\n[[6, 3, 19], [9, 0, 4], [18, 17, 20]]\n",
        search: "minimax",
        reading: [],
        conventions: [],
      }),
      { work: { 1: { value: "41" } }, marksAtOnce: false },
    ],
    [
      JSON.stringify({
        topic: "own",
        tree: LECTURE,
        search: "alphabeta",
        reading: [],
        conventions: [["order", "best"]],
      }),
      { answers: { "": "order: A B E" }, hadHelp: true },
    ],
  ],
  "plytree playground progress": { negamax: { solved: 4, unaided: 2 } },
};

await test("the work and the progress that a release has kept open whole", SEVEN, async (page) => {
  await page.evaluate((items) => {
    for (const [key, value] of Object.entries(items))
      localStorage.setItem(key, JSON.stringify(value));
  }, RELEASED);
  await reopen(page, { ...SEVEN, topic: "minimax" });
  await holds(page, "B: 41");
  await says(page, ".progress", "Negamax42");
  await page.getByRole("button", { name: "Negamax 2 of 3" }).waitFor();
  await pushButton(page, "Your own tree 1 entry");
  await says(page, ".desk-task", "order: A B E");
  await page.getByLabel("Topic").selectOption("minimax");
  await holds(page, "B: 41");
  await page.waitForURL(/topic=minimax/);
  await page.reload();
  await holds(page, "B: 41");
});
