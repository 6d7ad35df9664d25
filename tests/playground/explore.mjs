// Explore: typing, editing on the picture, methods, steps, and an engine that is stopped or fails.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertAccessible, part, SCREENS, tree } from "../web/harness.mjs";
import { LAPTOP, LECTURE, plytree, press, says, test, treeText, typeTree } from "./page.mjs";

const headline = (...args) => plytree(...args, "--summary").split("\n")[0];
const openFile = (page, name, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });

await test("it opens on a worked example, and the picture follows the text", {}, async (page) => {
  await says(page, ".summary", "Value 3, best move B.");
  await typeTree(page, "A min\n  B = 41\n  C = 7/2");
  await says(page, ".summary", "Value 7/2 (= 3.5), best move C.");
  await says(page, "main .stage", "41");
});

await test(
  "an error is underlined in its place, and the last picture stays",
  { tree: LECTURE },
  async (page) => {
    await says(page, "main .stage", "12");
    await typeTree(page, "[[3, 12],\n [2, 4.4.4]]");
    await says(page, ".notice .error", "Line 2");
    assert.match(await page.locator(".fault").textContent(), /4\.4/);
    await says(page, ".stale .stage", "14");
    await assertAccessible(page);
    await typeTree(page, "digraph { a -> b }");
    await says(page, ".notice .error", /DOT/);
  },
);

await test("a file opens as the command line reads it", {}, async (page) => {
  await openFile(
    page,
    "chance.tree",
    Buffer.from(
      `\uFEFF${readFileSync(tree("chance"), "utf8").replaceAll("\n", "\r\n")}`,
      "utf16le",
    ),
  );
  await says(page, ".summary", headline("expectimax", tree("chance")));
  const text = await treeText(page);
  await openFile(page, "old.tree", Buffer.from("caf\xe9\n B = 1", "latin1"));
  await says(page, ".notice .error", /old\.tree.*UTF-8/);
  assert.equal(await treeText(page), text);
});

await test("every example runs without an error", {}, async (page) => {
  const { examples } = JSON.parse(await page.locator("#catalogue").textContent());
  assert.ok(examples.length > 25);
  for (const { name } of examples) {
    await page.evaluate(() => document.querySelector("main .stage")?.remove());
    await page.getByLabel("Examples").selectOption({ label: name.replace(/\.tree$/, "") });
    await page.locator("main .stage").waitFor();
    assert.doesNotMatch(await page.locator(".notice").textContent(), /no effect/, name);
    assert.equal(await page.locator(".notice .error").count(), 0, name);
  }
});

await test(
  "a tree is built on the picture, with undo",
  { tree: "[[3, 12], [2, 4]]" },
  async (page) => {
    const becomes = (text) => says(page, ".cm-content", text);
    await page.locator(part("node", 3)).click();
    await page.keyboard.type("1");
    await page.keyboard.press("Enter");
    await becomes("[[1, 12], [2, 4]]");
    await says(page, ".summary", "Value 2, best move C.");
    await press(page, "Move right");
    await becomes("[[12, 1], [2, 4]]");
    await page.locator(".inspector").getByLabel("node").selectOption("C");
    await press(page, "Add child");
    await becomes("[[12, 1], [2, 4, 0]]");
    await assertAccessible(page);
    await press(page, "Remove");
    await becomes("[[12, 1]]");
    await press(page, "Undo");
    await becomes("[[12, 1], [2, 4, 0]]");
    await says(page, ".summary", "Value 1, best move B.");
  },
);

await test(
  "names, kinds and probabilities are changed there too",
  { tree: "[[3, 12], [2, 4]]", search: "expectimax" },
  async (page) => {
    const inspector = page.locator(".inspector");
    await press(page, "Edit the tree");
    await inspector.getByLabel("node").selectOption("B");
    await inspector.getByLabel("kind").selectOption("chance");
    await says(page, ".summary", "Value 15/2");
    await inspector.getByLabel("name").fill("Gamble");
    await page.keyboard.press("Enter");
    await says(page, ".summary", "best move Gamble");
    await page.locator(part("node", 3)).click();
    await inspector.getByLabel("probability").fill("1/3");
    await page.keyboard.press("Enter");
    await says(page, ".summary", "Value 9,");
    assert.match(headline("expectimax", "--tree", await treeText(page)), /^Value 9,/);
  },
);

await test(
  "a position is set on its board",
  { game: "misere", board: "XO./O.X/.XO", search: "minimax" },
  async (page) => {
    await page.getByLabel("Row 1, column 3: value").fill("7");
    await says(page, ".cm-content", ",7/");
    await page.getByLabel(/Row 1, column 1: X/).click();
    await says(page, ".notice .error", /./);
    await page.getByLabel(/Row 1, column 1: O/).click();
    await says(page, ".cm-content", "board: .O./O.X/.XO");
    await says(page, ".summary", headline("minimax", "--tree", await treeText(page)));
    await assertAccessible(page);
  },
);

await test(
  "methods and conventions come from the engine's tables",
  { tree: readFileSync(tree("tie"), "utf8") },
  async (page) => {
    const offered = await page.getByLabel("Method").locator("option").allTextContents();
    assert.deepEqual(
      ["minimax", "negamax", "prunable", "uct"].filter((name) => !offered.includes(name)),
      [],
    );
    await page.getByText("Conventions", { exact: true }).click();
    await page.locator("[name=cutoff]").selectOption("strict");
    await says(
      page,
      ".summary",
      plytree("alphabeta", tree("tie"), "--cutoff", "strict", "--summary").split("\n")[1],
    );
    await page.getByLabel("Method").selectOption("uct");
    await says(page, ".notice .error", /./);
    await press(page, "Use alphabeta");
    await says(page, ".summary", "Value 4");
  },
);

await test("the player steps through the search", { tree: LECTURE }, async (page) => {
  await press(page, "Step by step");
  await press(page, "Next cutoff");
  await says(page, ".sentence", "I and J are pruned");
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/step=15/);
  assert.equal(await page.locator(".notice").textContent(), "");
  await assertAccessible(page);
});

await test(
  "long work is cancelled, and the text stays",
  { search: "uct", game: "connect4", iterations: 1000000, seed: 1 },
  async (page) => {
    await press(page, "Cancel");
    await says(page, ".notice .error", "Cancelled");
    assert.equal(await treeText(page), "game: connect4");
    await page.getByLabel("Examples").selectOption({ label: "three-replies" });
    await says(page, ".summary", "Value 3");
  },
);

await test("a limit gives a message", { game: "connect4" }, (page) =>
  says(page, ".notice .error", /nodes/),
);

await test(
  "after a trap the engine is fresh, and the text is kept",
  { tree: LECTURE },
  async (page) => {
    await says(page, ".summary", "Value 3");
    await page.workers()[0].evaluate(
      () =>
        (OffscreenCanvasRenderingContext2D.prototype.measureText = () => {
          throw new WebAssembly.RuntimeError("unreachable");
        }),
    );
    await typeTree(page, "[5, 6]");
    await says(page, ".notice .error", "It has been restarted");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.type("1");
    await says(page, ".summary", "Value 61");
  },
);

await test(
  "a tree that is too deep for a browser gives a result or a message",
  {},
  async (page) => {
    await typeTree(page, `${"[".repeat(9000)}8${"]".repeat(9000)}`);
    await says(page, ".summary, .notice .error", /Value 8|restarted/);
    await typeTree(page, "[5, 6]");
    await says(page, ".summary", "Value 6");
  },
);

for (const [name, screen] of Object.entries({
  light: LAPTOP,
  dark: { ...LAPTOP, colorScheme: "dark" },
  phone: SCREENS.phone,
})) {
  await test(
    `every mode is accessible, and as wide as the screen: ${name}`,
    {},
    async (page) => {
      for (const [mode, shown] of [
        ["Explore", "main .stage"],
        ["Practise", ".grip"],
        ["Play", ".board"],
      ]) {
        await page.locator("nav").getByText(mode).click();
        await page.locator(shown).first().waitFor();
        await assertAccessible(page);
        assert.equal(
          await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
          0,
        );
      }
    },
    screen,
  );
}

await test(
  "a mark falls in Connect Four, comments stay, and undo stops at the opening text",
  { tree: "game: connect:3,3,3\n# mine\ndepth: 1" },
  async (page) => {
    await page.getByRole("button", { name: "Row 1, column 2: empty" }).click();
    await says(page, ".cm-content", "board: .../.../.X.");
    assert.match(await treeText(page), /^# mine\n/);
    await press(page, "Undo");
    await press(page, "Undo");
    assert.equal(await treeText(page), "game: connect:3,3,3\n# mine\ndepth: 1");
  },
);

await test(
  "the export menu opens within a small phone's screen",
  {},
  async (page) => {
    await page.getByText("Export", { exact: true }).click();
    const { x, width } = await page.locator(".menu > div").boundingBox();
    assert.ok(x >= 0 && x + width <= 375, `from ${x}, ${width} wide`);
  },
  { viewport: { width: 375, height: 667 }, hasTouch: true },
);

await test(
  "a report has real tables and lists, and shows a name's markup as text",
  { search: "cases", tree: "[3, [x, 1]]" },
  async (page) => {
    await says(page, ".report strong", "The result depends on x.");
    assert.deepEqual(await page.locator(".report th").allTextContents(), [
      "Case",
      "Value",
      "Best",
      "Pruned",
    ]);
    await assertAccessible(page);
    await page.getByLabel("Method").selectOption("prunable");
    await says(page, ".report dt", "Sometimes pruned");
    await assertAccessible(page);
    await page.getByLabel("Method").selectOption("minimax");
    await typeTree(page, '[["<i>up</i>", 3], ["down", 2]]');
    await says(page, ".report strong", "<i>up</i>");
  },
);
