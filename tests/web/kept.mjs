// Work that a browser has kept for a released page must open in the page as it is written now. The
// keys and values here are what those pages stored, and are never to be brought up to date.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { folder, inBrowser, test, tree } from "./harness.mjs";

async function reloadWith(page, key, value) {
  await page.evaluate((item) => localStorage.setItem(...item), [key, JSON.stringify(value)]);
  await page.reload();
}

await test(
  "a practice page opens the work of a release",
  ["alphabeta", tree("three-replies"), "--practice"],
  async (page) => {
    await reloadWith(
      page,
      "plytree practice 1aa5d130efa198d96ad1d88d4b5677cb6936192c4edb635fb953f241172c0d86",
      { work: { 1: { value: "3", alpha: "-inf" }, 8: { isCut: true } }, marksAtOnce: true },
    );
    assert.deepEqual(
      await page.$$eval(".grip[aria-label$=right]", (all) => all.map((one) => one.ariaLabel)),
      ["B: 3, right", "Cut the edge to I, right"],
    );
  },
);

/** Every one of the COUNT fields of the sheet for ARGS must get back what was kept under KEY. */
async function assertAnswersOpen(page, args, key, count) {
  execFileSync("plytree", ["worksheet", ...args, "--key", "-o", `${folder}/${key}`], {
    stdio: "pipe",
  });
  await page.goto(`file://${folder}/${key}/pages/everyone.html`);
  const values = Array.from({ length: count }, (_, index) => String(index));
  await reloadWith(page, key, values);
  assert.deepEqual(
    await page.$$eval("input, textarea", (all) => all.map(({ value }) => value)),
    values,
  );
}

await inBrowser("so does an answer page", (page) =>
  assertAnswersOpen(
    page,
    [`${process.env.SOURCE}/trees/homework.yaml`],
    "plytree answers 21702 1099772774",
    41,
  ),
);

await inBrowser("and one whose sheet stated no points", (page) =>
  assertAnswersOpen(
    page,
    [tree("chance"), "--ask", "expectimax"],
    "plytree answers 5213 1099062694",
    5,
  ),
);

await inBrowser("which is still there once the sheet has other words", async (page) => {
  await assertAnswersOpen(
    page,
    [tree("chance"), "--ask", "expectimax"],
    "plytree answers 5213 1099062694",
    5,
  );
  const args = [tree("chance"), "--ask", "expectimax", "--title", "Due on Monday", "--key"];
  execFileSync("plytree", ["worksheet", ...args, "-o", `${folder}/later`], { stdio: "pipe" });
  await page.goto(`file://${folder}/later/pages/everyone.html`);
  assert.equal(await page.locator("input").last().inputValue(), "4");
});

await test(
  "a browser that keeps nothing is pointed out, and the page still marks",
  ["alphabeta", tree("three-replies"), "--practice"],
  async (page) => {
    await page.evaluate(() => (Storage.prototype.setItem = null));
    await page.press('.grip[aria-label="Cut the edge to I"]', "Space");
    assert.equal(await page.textContent("#subtitle"), "This browser does not keep your work.");
    assert.equal(await page.locator(".work.right").count(), 1);
  },
);
