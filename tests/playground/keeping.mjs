// Nothing that a person has typed or set in Explore is lost.
import assert from "node:assert/strict";
import { ADDRESS, HELD, LECTURE, openExample, press, says, test, treeText } from "./page.mjs";

const OWN = "[[41, 42], [43, 44]]";

async function typeOwnTree(page, text = OWN) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.type(text, { delay: 10 });
}

await test("Back returns from an example to the tree that was typed", {}, async (page) => {
  await typeOwnTree(page);
  await openExample(page, "A gamble");
  await says(page, ".cm-content", "chance");
  await page.goBack();
  await says(page, ".headline", "Value 43");
});

await test("after an example and a reload, it is among the earlier trees", {}, async (page) => {
  await typeOwnTree(page);
  await openExample(page, "Nim");
  await page.waitForURL(/nim/);
  await page.reload();
  await press(page, "Your earlier trees");
  await press(page, OWN);
  await says(page, ".headline", "Value 43");
});

await test("the plain address opens what was last typed, even at once", {}, async (page) => {
  await typeOwnTree(page);
  await page.goto("about:blank");
  await page.goto(ADDRESS);
  await says(page, ".cm-content", OWN);
});

await test("each tree is kept once, whatever is typed over an example later", {}, async (page) => {
  await typeOwnTree(page);
  await openExample(page, "Nim");
  await says(page, ".cm-content", "nim");
  await typeOwnTree(page, "[51, 52]");
  await page.waitForURL(/52/);
  await press(page, "Examples");
  assert.deepEqual(await page.locator(".cards").first().locator("button").allTextContents(), [
    "[51, 52]",
    OWN,
  ]);
});

await test(
  "rules outlast another search, and the step outlasts the result",
  { tree: LECTURE },
  async (page) => {
    const search = page.locator(".settings select").first();
    await press(page, "No, v > β");
    await search.selectOption("minimax");
    await says(page, ".report", "9 of 9 leaves");
    await search.selectOption("alphabeta");
    await says(page, ".report", "cut when v > β");
    await press(page, "Step by step");
    await press(page, "Next cutoff");
    await says(page, ".count", "14 /");
    await press(page, "Result");
    await says(page, ".headline", "Value 3");
    await press(page, "Step by step");
    await says(page, ".count", "14 /");
    await page.keyboard.press("Space");
    await says(page, ".count", "15 /");
    await press(page, "Yes, v ≥ β");
    await page.waitForURL((address) => !address.hash.includes("cutoff"));
    await page.keyboard.press("Space");
    await says(page, ".count", "16 /");
  },
);

await test("a tree that is typed over another leaves that one kept", {}, async (page) => {
  await typeOwnTree(page);
  await page.waitForURL(/44/);
  await typeOwnTree(page, "[51, 52]");
  await page.waitForURL(/52/);
  await page.reload();
  await press(page, "Your earlier trees");
  await press(page, OWN);
  await says(page, ".headline", "Value 43");
});

await test(
  "what is typed at a node never lands in the tree before it",
  { tree: OWN },
  async (page) => {
    await says(page, ".headline", "Value 43");
    await press(page, "New");
    await press(page, "A blank tree");
    await says(page, ".headline", "Value 0");
    await page.locator('main [data-part="node-3"]').click(HELD);
    await page.keyboard.type("77");
    await says(page, ".cm-content", "77");
    await page.goBack();
    await says(page, ".headline", "Value 43");
    await page.waitForTimeout(500);
    assert.equal(await treeText(page), OWN);
  },
);

await test(
  "an edit under an option keeps the comments",
  { tree: `# week 3\n${OWN}`, root: "min" },
  async (page) => {
    await page.locator('main [data-part="node-3"]').click(HELD);
    await page.keyboard.type("77");
    await says(page, ".cm-content", "77");
    assert.match(await treeText(page), /^# week 3\n/);
  },
);
