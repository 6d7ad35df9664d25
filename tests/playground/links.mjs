// Users keep links, so each one here must give the same in every release.
import assert from "node:assert/strict";
import { ADDRESS, addressOf, LECTURE, says, test, treeText, typeTree } from "./page.mjs";

await test("a link sets the tree, the method and its options", {}, async (page) => {
  await page.goto(
    `${ADDRESS}#search=alphabeta&tree=%5B%5B3%2C12%5D%2C%5B2%2C4%5D%5D&cutoff=strict`,
  );
  await says(page, ".cm-content", "[[3,12],[2,4]]");
  await says(page, ".headline", "Value 3, best move B.");
  await says(page, "[aria-pressed=true]", "No, v > β");
});

await test("a link may name a step", { search: "alphabeta", tree: LECTURE, step: 14 }, (page) =>
  says(page, ".sentence", "I and J are pruned"),
);

await test(
  "a link holds a game",
  { mode: "play", game: "nim:2,3,4", agent: "solver", side: "O", seed: 1 },
  (page) => says(page, ".game strong", "Your move, as O"),
);

await test("the address follows the text, and outlasts a reload", {}, async (page) => {
  await typeTree(page, "P\n  “1 + 2” = 100%\n  a&b=c = 5");
  await page.waitForURL(/100/);
  const text = await treeText(page);
  await page.reload();
  assert.equal(await treeText(page), text);
});

await test("what a link gets wrong is named", { tree: LECTURE, cutof: "strict" }, async (page) => {
  await says(page, ".notice .error", "Did you mean 'cutoff'?");
  await page.getByRole("button", { name: "Remove cutof" }).click();
  await says(page, ".headline", "Value 3");
  await page.goto(addressOf({ mode: "practise", topic: "chess" }));
  await says(page, ".notice .error", "no topic 'chess'");
  await page.goto(addressOf({ mode: "play", moves: "0,0" }));
  await says(page, ".notice .error", /0/);
});

await test("markup in a link or a label stays text", {}, async (page) => {
  const markup = "<img src=x onerror=alert(1)></script>";
  const tree = `title: ${markup}\nA\n  "${markup}" -> "<b>B</b>" = 1\n  C = 0`;
  for (const link of [
    { tree },
    { tree, step: 2 },
    { search: markup },
    { [markup]: markup },
    { mode: "practise", tree },
    { mode: "practise", topic: markup },
    { mode: "play", agent: markup, side: "O" },
    { mode: "play", game: markup },
  ]) {
    await page.goto("about:blank");
    await page.goto(addressOf(link));
    await says(page, ".stage, .notice .error", "<img");
    assert.equal(await page.locator("main :is(img[src], script), .stage b").count(), 0);
  }
});

await test(
  "a live search needs no seed, and keeps the one that it picks",
  { search: "uct", game: "tictactoe", iterations: 30 },
  async (page) => {
    await says(page, ".headline", "of 30 iterations");
    await page.waitForURL(/seed=\d/);
    const report = await page.locator(".report").textContent();
    await page.reload();
    await says(page, ".headline", "of 30 iterations");
    assert.equal(await page.locator(".report").textContent(), report);
  },
);
