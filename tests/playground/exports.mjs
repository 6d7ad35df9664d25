// What the Export menu gives, read back by other programs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { folder } from "../web/harness.mjs";
import {
  choose,
  clipboard,
  exported,
  HELD,
  LECTURE,
  linkOf,
  plytree,
  press,
  says,
  test,
} from "./page.mjs";

const textsOf = (svg) => [...String(svg).matchAll(/>([^<>]+)<\/text>/g)].map(([, text]) => text);
const widthOf = (svg) => Number(String(svg).match(/viewBox="0 0 ([\d.]+)/)[1]);

await test("SVG, PNG and TikZ have the command line's picture", { tree: LECTURE }, async (page) => {
  const [svg, native] = [
    await exported(page, "SVG"),
    plytree("alphabeta", "--tree", LECTURE, "--to", "svg"),
  ];
  execFileSync("xmllint", ["--noout", "-"], { input: svg });
  assert.deepEqual(textsOf(svg), textsOf(native));
  assert.ok(Math.abs(widthOf(svg) / widthOf(native) - 1) < 0.03);
  const [, width] = execFileSync("pngtopnm", { input: await exported(page, "PNG"), maxBuffer: 1e8 })
    .toString("latin1", 0, 20)
    .split(/\s/);
  assert.ok(Math.abs(width - 3 * widthOf(svg)) <= 3);
  assert.match(
    String(await exported(page, "TikZ")),
    /\\begin\{tikzpicture\}[^]*\{14\}[^]*\\end\{tikzpicture\}/,
  );
});

await test("a step is exported as it is shown", { tree: LECTURE, step: 14 }, async (page) => {
  await says(page, ".sentence", "pruned");
  assert.deepEqual(
    textsOf(await exported(page, "SVG")),
    textsOf(plytree("alphabeta", "--tree", LECTURE, "--step", "14", "--to", "svg")),
  );
});

await test("the tree file and the stepping page stand alone", { tree: LECTURE }, async (page) => {
  assert.equal(String(await exported(page, "Tree file")), `${LECTURE}\n`);
  writeFileSync(`${folder}/steps.html`, await exported(page, "Stepping page"));
  await page.goto(`file://${folder}/steps.html`);
  await press(page, "Next cutoff");
  await says(page, ".sentence", "I and J are pruned");
});

await test(
  "paper gets the title, the result and the whole picture on one page, and nothing else",
  { tree: LECTURE },
  async (page) => {
    await says(page, "main .stage", "14");
    await press(page, "Dark");
    await press(page, "Zoom in");
    const text = execFileSync("pdftotext", ["-", "-"], {
      input: await page.pdf({ preferCSSPageSize: true }),
      encoding: "utf8",
    });
    assert.match(text, /^Alpha-beta\s+Value 3, best move B\./);
    assert.match(text, /12[^]*14|14[^]*12/);
    assert.doesNotMatch(text, /Explore|\f./s);
  },
);

await test(
  "the command line that is copied gives the same",
  { tree: "title: Ann's $HOME\n[[4, 4], [4, 9]]", cutoff: "strict" },
  async (page) => {
    await says(page, ".report", "4 of 4 leaves");
    await choose(page, "Copy the command line");
    assert.match(
      execFileSync("sh", ["-c", await clipboard(page)], {
        cwd: folder,
        encoding: "utf8",
        stdio: "pipe",
      }),
      /4 of 4 leaves/,
    );
    assert.ok(existsSync(`${folder}/alphabeta.png`));
  },
);

await test(
  "the link that is copied has the whole state",
  { tree: LECTURE, order: "best", step: 3 },
  async (page) => {
    await says(page, ".count", "3 /");
    await press(page, "Share");
    assert.deepEqual(linkOf(await clipboard(page)), {
      search: "alphabeta",
      tree: LECTURE,
      order: "best",
      step: "3",
    });
  },
);

await test(
  "the tree file is the problem that is shown, whatever has been set",
  { tree: LECTURE },
  async (page) => {
    await page.getByText("Change the tree").click(HELD);
    await press(page, "MIN");
    await says(page, ".headline", "Value 6, best move C.");
    await page.getByLabel("Mirror image").click(HELD);
    await page.waitForURL(/mirror/);
    const text = String(await exported(page, "Tree file"));
    const solve = (...args) => plytree("alphabeta", "--tree", ...args);
    assert.equal(solve(text), solve(LECTURE, "--root", "min", "--mirror"));
  },
);

await test(
  "one click saves a question and its key",
  { tree: LECTURE, cutoff: "strict" },
  async (page) => {
    await says(page, ".headline", "Value 3");
    const downloads = [];
    page.on("download", (download) => downloads.push(download));
    await press(page, "Save question and key");
    while (downloads.length < 2) await page.waitForEvent("download");
    assert.deepEqual(
      downloads.map((one) => one.suggestedFilename()),
      ["question.png", "key.png"],
    );
    for (const [index, args] of [["draw"], ["alphabeta", "--cutoff", "strict"]].entries()) {
      const width = readFileSync(await downloads[index].path()).readUInt32BE(16);
      assert.ok(
        Math.abs(width / 3 / widthOf(plytree(...args, "--tree", LECTURE, "--to", "svg")) - 1) <
          0.03,
      );
    }
  },
);

for (const [what, link, expected] of [
  ["a result", { tree: LECTURE }, /Alpha-beta[^]*Value 3[^]*14/],
  ["a step", { tree: LECTURE, step: 9 }, /Alpha-beta[^]*B is worth 3[^]*14/],
  ["a problem", { mode: "practise", tree: LECTURE }, /Search from left to right[^]*14/],
])
  await test(`${what} is printed with its words`, link, async (page) => {
    await page.locator("main .stage svg").first().waitFor();
    const text = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf() });
    assert.match(String(text), expected);
    assert.doesNotMatch(String(text), /Explore/);
  });

for (const [search, tree, rule, value] of [
  ["alphabeta", "[[3, 5], [3, 9]]", "cutoff", "strict"],
  ["uct", "A = 2/3\n  B = 1/2\n  C = 1/1", "credit", "root"],
])
  await test(
    `the tree file takes the course's ${rule} along`,
    { search, tree, [rule]: value },
    async (page) => {
      await page.locator("main .stage svg").first().waitFor();
      const text = String(await exported(page, "Tree file"));
      assert.equal(
        plytree(search, "--tree", text),
        plytree(search, "--tree", tree, `--${rule}`, value),
      );
    },
  );

await test(
  "counts without their header make a question of counts",
  { search: "uct", tree: "A = 1/1\n  B = 0/1\n  C = 0/0" },
  async (page) => {
    await page.locator("main .stage svg").first().waitFor();
    const download = page.waitForEvent("download");
    await press(page, "Save question and key");
    assert.equal((await download).suggestedFilename(), "question.png");
  },
);
