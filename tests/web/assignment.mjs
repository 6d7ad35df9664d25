// The example assignment from its file to the gradebook, with its students at their answer pages.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { SCREENS, assertAccessible, folder, inBrowser, part, report } from "./harness.mjs";

const run = (program, ...args) =>
  execFileSync(program, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
const plytree = (...args) => run("plytree", ...args);
const json = (...args) => JSON.parse(plytree(...args, "--json"));
const read = (path) => readFileSync(`${folder}/${path}`, "utf8");
function write(path, text) {
  mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
  writeFileSync(`${folder}/${path}`, text);
}

const STUDENTS = ["right", "wrong", "messy", "late", "missing"];
write("class.csv", `id,name\n${STUDENTS.map((id) => `${id},The ${id} one\n`).join("")}`);
plytree(
  "worksheet",
  `${process.env.SOURCE}/trees/homework.yaml`,
  "--roster",
  "class.csv",
  "--key",
  "-o",
  "hw2",
);

const question = (page, number) => page.getByRole("group", { name: `[${number}] ` });
const field = (page, number, label) => question(page, number).getByLabel(label, { exact: true });
const open = (page, id) => page.goto(`file://${folder}/hw2/pages/${id}.html`);

/** Types what the student's printed key says. Of two switch points, one is asked for. */
async function copyKey(page, id) {
  let number;
  for (const line of run(`${process.env.SOURCE}/tests/support/copy-key`, `hw2/keys/${id}.pdf`)
    .trim()
    .split("\n")) {
    const [, label, answer] = line.match(/^(.*?(?::| =)) (.*)$/) ?? [];
    if (label)
      await field(page, number, label).fill(number === 9 ? answer.match(/[\d.]+/)[0] : answer);
    else number = Number(line.slice(1, -1));
  }
  await field(page, 3, "Answer:").fill("Less.\n[4] is a line of this answer.");
}

async function handIn(page, path) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save my answers" }).click(),
  ]);
  write(`submissions/${path}`, readFileSync(await download.path()));
  return download.suggestedFilename();
}

await inBrowser("a right student clicks the pruned nodes, comes back, and saves", async (page) => {
  await open(page, "right");
  await copyKey(page, "right");
  const list = field(page, 2, "Pruned nodes:");
  const pruned = await list.inputValue();
  const names = json("draw", "hw2/trees/right.1.tree").nodes.map(({ name }) => name);
  await list.fill("");
  for (const name of ["B", ...pruned.split(", "), "B"])
    await page
      .locator(`${part("node", names.indexOf(name))} path`)
      .first()
      .click({ force: true });
  assert.equal(await page.locator(".work path").count(), pruned.split(", ").length);
  await page.reload();
  assert.equal(await list.inputValue(), pruned);
  assert.equal(await handIn(page, "The right one_11_assignsubmission_file/right.txt"), "right.txt");
  assert.match(await page.getByRole("status").textContent(), /Every question has an answer/);
  assert.match(
    read("submissions/The right one_11_assignsubmission_file/right.txt"),
    /^student: right\n# sheet \w{8}: Homework 2\n\[1\]\n/,
  );
  await assertAccessible(page);
});

await inBrowser("a wrong student prunes nothing, and the page does not tell", async (page) => {
  await open(page, "wrong");
  await copyKey(page, "wrong");
  await field(page, 2, "Pruned nodes:").fill("none");
  await field(page, 2, "Leaves evaluated:").fill("16");
  await handIn(page, "wrong.txt");
  assert.match(await page.getByRole("status").textContent(), /Every question has an answer/);
});

await inBrowser(
  "a messy student on a phone is told what is unreadable or missing",
  async (page) => {
    await open(page, "messy");
    await copyKey(page, "messy");
    await field(page, 2, "Pruned nodes:").fill("K, ZZ");
    await field(page, 4, "Root value:").fill("about three?");
    await field(page, 9, "Value of c at which the choice changes:").fill("");
    await handIn(page, "messy (1).txt");
    assert.deepEqual(await page.getByRole("status").getByRole("button").allTextContents(), [
      "[2]",
      "[4]",
      "[9]",
    ]);
    assert.match(await question(page, 2).textContent(), /“ZZ” is no node/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 0);
    await assertAccessible(page);
  },
  SCREENS.phone,
);

await inBrowser(
  "a late student starts from an empty page, whatever another has typed",
  async (page) => {
    await open(page, "right");
    await field(page, 1, "Root value:").fill("5");
    await open(page, "late");
    assert.equal(await field(page, 1, "Root value:").inputValue(), "");
    await copyKey(page, "late");
    await handIn(page, "onethelate_LATE_88_901_late-2.txt");
  },
  { ...SCREENS.projector, colorScheme: "dark" },
);

await report("the class is graded, gets its feedback, and is entered into the gradebook", () => {
  const { students, missing, notes } = json(
    "grade",
    "hw2",
    "submissions",
    "--feedback",
    "returned",
  );
  const by = Object.fromEntries(students.map((student) => [student.student, student]));
  assert.deepEqual(
    STUDENTS.map((id) => by[id].points),
    [28, 23, 20.5, 28, null],
  );
  assert.deepEqual(
    [missing, by.late.late, by.messy.review],
    [["missing"], true, ["[2] pruned", "[4] value"]],
  );
  assert.doesNotMatch(notes.join(), /page of|variant of/);
  assert.equal(by.right.questions[2].written, "Less.\n[4] is a line of this answer.");
  assert.ok(by.wrong.misconceptions.includes("no-pruning"));
  assert.match(run("pdftotext", "returned/wrong.pdf", "-"), /23 of 28 points/);
  write(
    "gradebook.csv",
    `SIS Login ID,Homework 2 (77)\n${STUDENTS.map((id) => `${id},\n`).join("")}`,
  );
  plytree(
    "grade",
    "hw2",
    "submissions",
    "--fill",
    "gradebook.csv",
    "--as",
    "Homework 2",
    "-o",
    "upload.csv",
  );
  assert.equal(
    read("upload.csv"),
    "SIS Login ID,Homework 2 (77)\nright,28\nwrong,23\nmessy,20.5\nlate,28\nmissing,\n",
  );
});

await report("pages for trees with other answers differ only in the numbers on them", () => {
  const [first, second] = ["[[3, 5], [2, 9]]", "[[2, 9], [3, 5]]"].map((tree, index) => {
    plytree(
      "worksheet",
      "--tree",
      tree,
      "--ask",
      "minimax,alphabeta,windows,best",
      "--key",
      "-o",
      `twin${index}`,
    );
    const page = read(`twin${index}/pages/everyone.html`);
    return page
      .replace(/"texts": \[.*?\]/s, (texts) => texts.replace(/\d/g, "0"))
      .replace(/"code": "\w+"/, "");
  });
  assert.equal(first, second);
});

await inBrowser("a page for everyone asks for the id", async (page) => {
  await page.goto(`file://${folder}/twin0/pages/everyone.html`);
  await page.getByRole("button", { name: "Save my answers" }).click();
  await page.keyboard.type("ann@x.edu");
  await page
    .locator(`${part("node", 1)} path`)
    .first()
    .click({ force: true });
  await page.keyboard.type("3");
  await handIn(page, "../ann.txt");
  assert.equal(
    read("ann.txt").replace(/# sheet .*\n/, ""),
    "student: ann@x.edu\n[1]\nB = 3\n[2]\n[3]\n[4]\n",
  );
  const isReported = (homework) =>
    json("grade", homework, "ann.txt").notes.some((note) => note.includes("another homework"));
  assert.deepEqual(["twin0", "twin1"].map(isReported), [false, true]);
});
