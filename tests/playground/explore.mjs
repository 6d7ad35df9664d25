// Explore: typing, editing on the picture, methods, steps, and an engine that is stopped or fails.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertAccessible, part, SCREENS, tree } from "../web/harness.mjs";
import {
  HELD,
  LAPTOP,
  LECTURE,
  openExample,
  plytree,
  press,
  says,
  test,
  treeText,
  typeTree,
  whenRedrawn,
} from "./page.mjs";

const headline = (...args) => plytree(...args, "--summary").split("\n")[0];
const openFile = (page, name, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });

await test("it opens on a worked example, and the picture follows the text", {}, async (page) => {
  await says(page, ".headline", "Value 3, best move B.");
  await typeTree(page, "A min\n  B = 41\n  C = 7/2");
  await says(page, ".headline", "Value 7/2 (= 3.5), best move C.");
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
  await says(page, ".headline", headline("expectimax", tree("chance")));
  const text = await treeText(page);
  await openFile(page, "old.tree", Buffer.from("caf\xe9\n B = 1", "latin1"));
  await says(page, ".notice .error", /old\.tree.*UTF-8/);
  assert.equal(await treeText(page), text);
});

/** All that can be read on the page, with the choices of its menus and what its empty fields say. */
const wordsOf = (page) =>
  page.evaluate(() =>
    [
      document.body.innerText,
      ...[...document.querySelectorAll("main option")].map((one) => one.text),
      ...[...document.querySelectorAll("main [placeholder]")].map((one) => one.placeholder),
    ].join("\n"),
  );
const JARGON =
  /(^|[\s(])--?[a-z]|plytree [a-z]{3}|\b(maxn|alphabeta|prunable|star1|default)\b|LO:HI|\.(py|tree)\b/im;

await test(
  "no example, and no search on any kind of tree, shows a flag or a command",
  {},
  async (page) => {
    const { examples, methods } = JSON.parse(await page.locator("#catalogue").textContent());
    assert.ok(examples.length > 25);
    await says(page, ".headline", "Value");
    await page.evaluate(() =>
      document.querySelectorAll("main details").forEach((one) => (one.open = true)),
    );
    for (const { title } of examples) {
      await whenRedrawn(page, () => openExample(page, title));
      assert.doesNotMatch(await wordsOf(page), JARGON, title);
      assert.doesNotMatch(await page.locator(".panel .notice").textContent(), /no effect/, title);
      assert.equal(await page.locator(".notice .error, .stray").count(), 0, title);
    }
    for (const title of [
      "The first cutoff",
      "Blank leaves",
      "Three players",
      "One iteration by hand",
      "Misère tic-tac-toe",
    ]) {
      await whenRedrawn(page, () => openExample(page, title));
      for (const { name } of methods) {
        await page.locator(".settings select").first().selectOption(name);
        await page.waitForURL(new RegExp(`search=${name}&`));
        await page.waitForTimeout(100);
        assert.doesNotMatch(await wordsOf(page), JARGON, `${name} on ${title}`);
      }
    }
  },
);

await test(
  "a tree is built on the picture, with undo",
  { tree: "[[3, 12], [2, 4]]" },
  async (page) => {
    const becomes = (text) => says(page, ".cm-content", text);
    await page.locator(part("node", 3)).click();
    await page.keyboard.type("1");
    await page.keyboard.press("Enter");
    await becomes("[[1, 12], [2, 4]]");
    await says(page, ".headline", "Value 2, best move C.");
    await press(page, "Move right");
    await becomes("[[12, 1], [2, 4]]");
    await page.locator(".inspector").getByLabel("Node").first().selectOption("C");
    await press(page, "Add child");
    await becomes("[[12, 1], [2, 4, 0]]");
    await assertAccessible(page);
    await press(page, "Remove");
    await becomes("[[12, 1]]");
    await press(page, "Undo");
    await becomes("[[12, 1], [2, 4, 0]]");
    await says(page, ".headline", "Value 1, best move B.");
  },
);

await test(
  "names, kinds and probabilities are changed there too",
  { tree: "[[3, 12], [2, 4]]", search: "expectimax" },
  async (page) => {
    const inspector = page.locator(".inspector");
    await press(page, "Edit a node");
    await inspector.getByLabel("Node").first().selectOption("B");
    await inspector.getByLabel("Kind").selectOption("chance");
    await says(page, ".headline", "Value 15/2");
    await inspector.getByLabel("name").fill("Gamble");
    await page.keyboard.press("Enter");
    await says(page, ".headline", "best move Gamble");
    await page.locator(part("node", 3)).click();
    await inspector.getByLabel("probability").fill("1/3");
    await page.keyboard.press("Enter");
    await says(page, ".headline", "Value 9,");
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
    await says(page, ".headline", headline("minimax", "--tree", await treeText(page)));
    await assertAccessible(page);
  },
);

await test(
  "searches and rules have plain names, and a search that does not suit offers one that does",
  { tree: readFileSync(tree("tie"), "utf8") },
  async (page) => {
    const search = page.locator(".settings select").first();
    await press(page, "No, v > β");
    await says(
      page,
      ".report",
      plytree("alphabeta", tree("tie"), "--cutoff", "strict", "--summary").split("\n")[1],
    );
    await search.selectOption({ label: "Max-n, for payoffs" });
    await says(page, ".notice .error", /./);
    await press(page, "Use “Alpha-beta”");
    await says(page, ".headline", "Value 4");
    await page.getByLabel("Order of moves").selectOption({ label: "Compare all four" });
    await says(page, ".headline", "Value 4 in every ordering");
    assert.equal(await page.locator(".several .figure").count(), 4);
  },
);

await test(
  "the controls do not move when the first result comes",
  { tree: "# A comment.\n[3, 4]" },
  async (page) => {
    const place = () => page.locator(".settings select").first().boundingBox();
    const before = await place();
    await says(page, ".headline", "Value 4");
    assert.deepEqual(await place(), before);
  },
);

await test("the player steps through the search", { tree: LECTURE }, async (page) => {
  await press(page, "Step by step");
  await press(page, "Next cutoff");
  await says(page, ".sentence", "I and J are pruned");
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/step=15/);
  assert.equal(await page.locator(".panel .notice").textContent(), "");
  await assertAccessible(page);
});

await test(
  "long work is cancelled, and the text stays",
  { search: "uct", game: "connect4", iterations: 1000000, seed: 1 },
  async (page) => {
    await press(page, "Cancel");
    await says(page, ".notice .error", "Cancelled");
    assert.equal(await treeText(page), "game: connect4");
    await openExample(page, "The first cutoff");
    await says(page, ".headline", "Value 3");
  },
);

await test("a limit gives a message", { game: "connect4" }, (page) =>
  says(page, ".notice .error", /nodes/),
);

await test(
  "after a trap the engine is fresh, and the text is kept",
  { tree: LECTURE },
  async (page) => {
    await says(page, ".headline", "Value 3");
    await page.workers()[0].evaluate(
      () =>
        (OffscreenCanvasRenderingContext2D.prototype.measureText = () => {
          throw new WebAssembly.RuntimeError("unreachable");
        }),
    );
    await typeTree(page, "[555, 6]");
    await says(page, ".notice .error", "It has been restarted");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.type("1");
    await says(page, ".headline", "Value 555");
  },
);

await test(
  "a tree that is too deep for a browser gives a result or a message",
  {},
  async (page) => {
    await typeTree(page, `${"[".repeat(9000)}8${"]".repeat(9000)}`);
    await says(page, ".headline, .notice .error", /Value 8|restarted/);
    await typeTree(page, "[5, 6]");
    await says(page, ".headline", "Value 6");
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
    await press(page, "Export");
    const { x, width } = await page.locator("#tools .menu > div").boundingBox();
    assert.ok(x >= 0 && x + width <= 375, `from ${x}, ${width} wide`);
  },
  { viewport: { width: 375, height: 667 }, hasTouch: true },
);

await test(
  "a report has real tables and lists, and shows a name's markup as text",
  { search: "cases", tree: "[3, [x, 1]]" },
  async (page) => {
    await says(page, ".headline", "The result depends on x.");
    assert.deepEqual(await page.locator(".report th").allTextContents(), [
      "Case",
      "Value",
      "Best",
      "Pruned",
    ]);
    await assertAccessible(page);
    await page.getByLabel("Search", { exact: false }).first().selectOption("prunable");
    await says(page, ".report dt", "Sometimes pruned");
    await assertAccessible(page);
    await page.getByLabel("Search", { exact: false }).first().selectOption("minimax");
    await typeTree(page, '[["<i>up</i>", 3], ["down", 2]]');
    await says(page, ".headline", "<i>up</i>");
  },
);

await test(
  "leaves are set one after another, without Enter",
  { tree: "[[3, 12], [2, 4]]" },
  async (page) => {
    for (const [node, key] of [
      [3, "7"],
      [4, "8"],
      [5, "9"],
    ]) {
      await page.locator(part("node", node)).click(HELD);
      await page.keyboard.type(key);
    }
    await says(page, ".cm-content", "[[7, 8], [9, 4]]");
    await says(page, ".headline", "Value 7");
  },
);

await test(
  "a leaf is set by touch, in a form beside it",
  { tree: "[[3, 12], [2, 4]]" },
  async (page) => {
    await page.locator(part("node", 6)).tap();
    const [node, form] = await Promise.all(
      [part("node", 6), ".inspector"].map((one) => page.locator(one).boundingBox()),
    );
    assert.ok(
      Math.min(Math.abs(form.y - node.y - node.height), Math.abs(node.y - form.y - form.height)) <
        20,
    );
    assert.ok(form.x >= 0 && form.x + form.width <= 390);
    await page.keyboard.type("-1", { delay: 300 });
    await says(page, ".cm-content", "[[3, 12], [2, -1]]");
  },
  SCREENS.phone,
);

await test(
  "passes that do not fit side by side can be turned to",
  { search: "mtdf", guess: "7", tree: "[[[5, 3], [8, 2]], [[6, 9], [7, 11]], [[4, 1], [12, 10]]]" },
  async (page) => {
    await says(page, ".tree-heading", "Pass 3");
    await page.getByRole("button", { name: "The tree before" }).click();
    await says(page, ".tree-heading", "Pass 2");
    await page.locator('[data-part="panel-2-node-0"]:visible').waitFor();
    await page.getByRole("button", { name: "The next tree" }).click();
    await says(page, ".tree-heading", "Pass 3");
  },
  SCREENS.phone,
);

await test(
  "an overview tags each of the table's eight answers",
  { search: "alphabeta", game: "nim:2,2", table: "", step: 56 },
  async (page) => {
    await says(page, ".sentence", "Value −1");
    await page.locator(".overview").waitFor();
    assert.equal(await page.locator(".overview text", { hasText: "→" }).count(), 8);
  },
);

await test("a double click on Remove takes one node", { tree: LECTURE }, async (page) => {
  await page.locator(part("node", 5)).click(HELD);
  await page.getByRole("button", { name: "Remove", exact: true }).dblclick({ delay: 60 });
  await says(page, ".cm-content", "[[3, 8], [2, 4, 6], [14, 5, 2]]");
  await page.waitForTimeout(300);
  assert.equal(await treeText(page), "[[3, 8], [2, 4, 6], [14, 5, 2]]");
});

await test(
  "an edit on a mirrored picture changes the leaf that was clicked",
  { tree: "[[3, 12], [2, 4]]", mirror: "" },
  async (page) => {
    await page.locator(part("node", 3)).click(HELD);
    await page.keyboard.type("7");
    await says(page, ".cm-content", "[[7, 2], [12, 3]]");
    await page.waitForURL((address) => !address.hash.includes("mirror"));
  },
);

await test(
  "under UCT a slash parts wins from visits",
  { search: "uct", tree: LECTURE },
  async (page) => {
    await says(page, ".headline", "of 50 iterations");
    await typeTree(page, "A = 1/3\n  B = 2/2\n  C = 0/1\n  D = 0/0");
    await says(page, ".headline", "The next iteration selects A → D.");
    await page.getByLabel("Winner of the playout").selectOption({ label: "MIN wins" });
    await says(page, ".headline", "selects A → B.");
    const switchPoint = await page
      .locator(".report p")
      .filter({ hasText: /^Above c =/ })
      .boundingBox();
    assert.ok(switchPoint.y + switchPoint.height <= LAPTOP.viewport.height);
    await page.getByLabel("Exploration, as a slider").press("End");
    await says(page, ".headline", "selects A → C.");
  },
);

await test("a tree is made to order", {}, async (page) => {
  await press(page, "New");
  await press(page, "A tree to order…");
  await page.getByLabel("A deep cutoff").click(HELD);
  await page.getByLabel("Leaves that alpha-beta prunes").selectOption({ label: "About a third" });
  await assertAccessible(page);
  await press(page, "Make the tree");
  await says(page, ".report", "of 16 leaves");
  const text = await treeText(page);
  const evaluated = (...rules) =>
    Number(plytree("alphabeta", "--tree", text, "--summary", ...rules).match(/(\d+) of 16/)[1]);
  assert.ok(evaluated() >= 9 && evaluated() <= 12 && evaluated("--shallow") > evaluated(), text);
  assert.doesNotMatch(text, JARGON);
});

await test(
  "a control that a message advises is there",
  { search: "maxn", tree: "[[(1, 2), (3, 4)], [(5, 1), (0, 0)]]" },
  async (page) => {
    await says(page, ".notice", "“Players with payoffs”");
    await page.getByLabel("Players with payoffs").pressSequentially("2");
    await page.keyboard.press("Enter");
    await says(page, ".headline", "(5, 1)");
  },
);

await test(
  "UCT tells counts from probabilities as the text changes",
  { search: "uct", tree: "A = 1/1\n  B = 0/1" },
  async (page) => {
    await page.getByLabel("Winner of the playout").waitFor();
    await typeTree(page, "A chance\n  1/2 -> B = 1\n  1/2 -> C = -1");
    await page.getByLabel("Iterations").waitFor();
    await typeTree(page, "A = 1/1\n  B = 0/0\n  C");
    await says(page, ".notice", "wins/visits");
  },
);
