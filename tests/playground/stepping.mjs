// Step by step on each screen: what a sentence names can be read, and the controls are at hand.
import assert from "node:assert/strict";
import { assertAccessible, SCREENS } from "../web/harness.mjs";
import { swipeUp } from "../web/people.mjs";
import { faultsOfSteps } from "../web/sight.mjs";
import { LECTURE, openExample, plytree, press, says, test, whenRedrawn } from "./page.mjs";

const SIZES = {
  laptop: { viewport: { width: 1366, height: 768 } },
  projector: SCREENS.projector,
  phone: SCREENS.phone,
};

/** The nodes' names as the command line gives them. In a game, X and O are the players. */
function namesOf({ search, text, query }) {
  const flags = [...new URLSearchParams(query)].flatMap(([name, value]) => [
    `--${name}`,
    ...(value ? [value] : []),
  ]);
  const { nodes } = JSON.parse(plytree(search, "--tree", text, ...flags, "--json"));
  return nodes
    .map(({ name }) => name)
    .filter((name) => !text.includes("game:") || !"XO".includes(name));
}

for (const [size, screen] of Object.entries(SIZES)) {
  await test(
    `at every step of every example, all that is named can be read: ${size}`,
    {},
    async (page) => {
      const { examples } = JSON.parse(await page.locator("#catalogue").textContent());
      const faults = [];
      for (const example of examples) {
        await whenRedrawn(page, () => openExample(page, example.title));
        await whenRedrawn(page, () => press(page, "Step by step"));
        const found = await page.evaluate(faultsOfSteps, namesOf(example));
        faults.push(...found.slice(0, 2).map((fault) => `${example.title}: ${fault}`));
      }
      assert.deepEqual(faults, []);
    },
    screen,
  );
}

await test(
  "held sideways, a phone has the sentence, the line of code and the buttons in view",
  { tree: LECTURE, step: 0 },
  async (page) => {
    await says(page, ".said", "has not begun");
    assert.deepEqual(await page.evaluate(faultsOfSteps, [..."ABCDEFGHIJKLM"]), []);
  },
  SCREENS.sideways,
);

await test(
  "a swipe over the tree scrolls the page, and leaves the tree where it is",
  { tree: LECTURE, step: 3 },
  async (page) => {
    await says(page, ".said", "is worth");
    const view = () => page.locator(".player .frame svg").first().getAttribute("viewBox");
    const before = await view();
    await swipeUp(page, ".player .frame");
    await page.waitForFunction(() => scrollY > 50);
    assert.equal(await view(), before);
  },
  SCREENS.phone,
);

await test(
  "a MIN node has its own code, and its window says where each bound came from",
  { tree: LECTURE, step: 14 },
  async (page) => {
    await says(page, ".pseudocode", "min_value(C, α = 3, β = ∞):");
    await says(page, ".pseudocode [aria-current=step]", "if v ≤ α: stop2 ≤ 3");
    await says(page, ".window-part", "α = 3, which A has from B");
    assert.doesNotMatch(await page.locator(".pseudocode").textContent(), /max/i);
    await assertAccessible(page);
  },
);

await test(
  "UCT's rivals are bars of win rate and bonus, and its nodes show their boards",
  { search: "uct", game: "tictactoe", iterations: 40, seed: 1, step: 121 },
  async (page) => {
    await says(page, ".said", "is selected");
    const rows = await page
      .locator(".candidates")
      .first()
      .locator("tr:has(td)")
      .evaluateAll((all) =>
        all.map((row) => ({
          length: [...row.querySelectorAll("i")].reduce(
            (sum, bar) => sum + bar.getBoundingClientRect().width,
            0,
          ),
          score: Number(row.lastChild.textContent),
          isChosen: row.ariaCurrent === "true",
        })),
      );
    assert.equal(rows.length, 9);
    const best = rows.find(({ isChosen }) => isChosen);
    for (const { length, score } of rows)
      assert.ok(score <= best.score && Math.abs(length / best.length - score / best.score) < 0.01);
    assert.ok((await page.locator(".player [data-part]:has(.board)").count()) >= 9);
    await assertAccessible(page);
  },
  SIZES.laptop,
);

await test(
  "Present leaves the tree, the sentence and the panel, and a clicker steps",
  { tree: LECTURE },
  async (page) => {
    await press(page, "Present");
    await says(page, ".said", "has not begun");
    await page.keyboard.press("PageDown");
    await says(page, ".said", "The search starts at A.");
    for (const hidden of ["header", ".panel", ".toolbar", "#actions"])
      assert.equal(await page.locator(hidden).first().isVisible(), false);
    assert.ok(await page.locator(".window-part").isVisible());
    await page.keyboard.press("Escape");
    await page.locator(".cm-content").waitFor();
  },
);
