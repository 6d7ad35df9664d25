// The answer page in a student's hands: what it keeps, and what it says of their answers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { SCREENS, assertAccessible, folder, inBrowser, tree } from "./harness.mjs";
import { assertReadable, pushButton, secondTab, typeInto } from "./people.mjs";

const HOMEWORK = readFileSync(`${process.env.SOURCE}/trees/homework.yaml`, "utf8");
const SMALL = ["--tree", "[[3, 5], [2, 9]]", "--ask", "alphabeta"];

async function openSheet(page, name, ...args) {
  execFileSync("plytree", ["worksheet", ...args, "--key", "-o", name], {
    cwd: folder,
    stdio: "pipe",
  });
  await page.goto(`file://${folder}/${name}/pages/everyone.html`);
}

function openHomework(page, name, text = HOMEWORK) {
  writeFileSync(`${folder}/${name}.yaml`, text);
  return openSheet(page, name, `${name}.yaml`);
}

const field = (page, label) => page.getByLabel(label, { exact: true }).first();
const status = (page) => page.getByRole("status").textContent();

async function fillSmall(page) {
  await typeInto(field(page, "Student id:"), "ann");
  await typeInto(field(page, "Pruned nodes:"), "G");
  await typeInto(field(page, "Leaves evaluated:"), "3");
}

await inBrowser("two tabs of an answer page share their work", async (page) => {
  await openSheet(page, "tabs", ...SMALL);
  const other = await secondTab(page);
  await typeInto(field(page, "Pruned nodes:"), "G");
  await typeInto(field(other, "Leaves evaluated:"), "3");
  await page.waitForFunction(() => document.querySelector("#q1-1").value === "3");
  await typeInto(field(page, "Student id:"), "ann");
  await other.reload();
  const values = await other.$$eval("input", (all) => all.map(({ value }) => value));
  assert.deepEqual(values, ["ann", "G", "3"]);
});

await inBrowser(
  "a homework that is reissued opens with its work, and another does not",
  async (page) => {
    await openHomework(page, "friday");
    await typeInto(field(page, "Root value:"), "17");
    await openHomework(page, "monday", HOMEWORK.replace("Friday", "Monday"));
    assert.equal(await field(page, "Root value:").inputValue(), "17");
    await openHomework(page, "retitled", HOMEWORK.replace("Homework 2", "Homework 2, due Monday"));
    assert.equal(await field(page, "Root value:").inputValue(), "17");
    await openHomework(page, "reseeded", HOMEWORK.replace("seed: 7", "seed: 8"));
    assert.equal(await field(page, "Root value:").inputValue(), "");
  },
);

await inBrowser("an answer that changes after saving asks to be saved again", async (page) => {
  await openSheet(page, "resaved", ...SMALL);
  await fillSmall(page);
  await pushButton(page, "Save my answers");
  assert.match(await status(page), /^Saved as ann.txt: hand that file in/);
  await typeInto(field(page, "Leaves evaluated:"), "4");
  assert.match(await status(page), /Save again/);
  await page.reload();
  assert.match(await status(page), /Save again/);
  await pushButton(page, "Check for gaps");
  assert.match(await status(page), /Save again/);
  await pushButton(page, "Save my answers");
  assert.doesNotMatch(await status(page), /Save again/);
});

await inBrowser(
  "the next student at a page for everyone is told whose answers it has, and can start over",
  async (page) => {
    await openSheet(page, "shared", ...SMALL);
    await fillSmall(page);
    await pushButton(page, "Save my answers");
    await page.reload();
    assert.match(await page.textContent(".whose"), /the answers of ann/);
    await assertAccessible(page);
    page.on("dialog", (dialog) => dialog.accept());
    await pushButton(page, "Start over");
    await page.reload();
    assert.deepEqual(await page.$$eval("input", (all) => all.map(({ value }) => value)), [
      "",
      "",
      "",
    ]);
    assert.equal(await page.locator(".whose").count(), 0);
    assert.equal(await status(page), "");
  },
  SCREENS.phone,
);

await inBrowser("what grade could not read gets a warning at its field", async (page) => {
  for (const [index, [args, label, text, warning]] of [
    [SMALL, "Pruned nodes:", "Q, R", "“Q” is no node"],
    [["--tree", "[3, [x, 1]]", "--ask", "cases"], "E pruned:", "y<=4", "as in x > 0"],
    [[tree("three-players"), "--ask", "payoffs"], "Root value:", "(1, 2)", "the 3 payoffs"],
  ].entries()) {
    await openSheet(page, `warned${index}`, ...args);
    await typeInto(field(page, label), text);
    await pushButton(page, "Check for gaps");
    await page.locator(".field small").getByText(warning).waitFor();
    assert.match(await status(page), /not in the form asked for, in \[1\]/);
  }
});

await inBrowser(
  "where the student draws the tree, the page says what it has not checked",
  async (page) => {
    const problem =
      "{generate: {game: misere, empty: 3}, given: position, questions: [{ask: alphabeta}]}";
    await openHomework(page, "drawn", `format: 1\nseed: 1\nproblems:\n  - ${problem}\n`);
    await typeInto(field(page, "Pruned nodes:"), "ZZ");
    await typeInto(field(page, "Leaves evaluated:"), "3");
    await pushButton(page, "Check for gaps");
    assert.match(
      await status(page),
      /in the form asked for.*In \[1\] it does not check that your letters/,
    );
  },
);

await inBrowser(
  "on a phone the trees of an answer page can be read",
  async (page) => {
    await openHomework(page, "phone");
    await assertReadable(page);
  },
  SCREENS.phone,
);
