// The stepping page, held against --json and against the still pictures.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import {
  assertAccessible,
  assertLegible,
  isOnStage,
  part,
  regular,
  SCREENS,
  test,
  tree,
} from "./harness.mjs";
import { faultsOfSteps } from "./sight.mjs";

const visible = (page, selector) => page.$$eval(selector, (all) => all.map((one) => one.outerHTML));
const sentence = (page) => page.textContent(".sentence");
const step = async (page) => parseInt(await page.textContent(".count"));

/** The whole picture, whether or not it fits. */
const zoomIn = (page) => page.keyboard.press("+");

async function assertLastStep(page, result) {
  await page.keyboard.press("End");
  assert.ok(result.nodes.length > 1);
  for (const [id, node] of result.nodes.entries()) {
    const [value] = await visible(page, `${part("node", id)} .value`);
    assert.equal((await visible(page, `${part("node", id)} .pruned`)).length, node.pruned ? 1 : 0);
    const sign = { upper: "≤", lower: "≥" }[node.bound] ?? "";
    const expected =
      result.command === "uct" ? `/${node.visits}<` : `>${sign}${node.value?.replace("-", "−")}<`;
    if (!node.pruned) assert.ok(value.includes(expected), `${node.name}: ${value}`);
  }
}

const searches = [
  ["minimax", tree("nim")],
  ["alphabeta", tree("deep-cutoff")],
  ["expectimax", tree("misere")],
  ["negamax", tree("negamax")],
  ["alphabeta", tree("deepening"), "--deepen"],
  ["uct", tree("mcts"), "--winner", "max"],
  ["uct", "--game", "nim:2,2", "--iterations", "8", "--seed", "1"],
];
for (const args of searches) {
  await test(
    `${args[0]} ends as in the JSON, and going back restores each step`,
    args,
    async (page, result) => {
      await zoomIn(page);
      const state = () =>
        page.evaluate(() => [
          document.querySelector(".sentence").textContent,
          document.querySelector(".frame svg").innerHTML,
          document.querySelector(".parts").innerHTML,
        ]);
      const states = [];
      for (let left = Number(await page.getAttribute("[type=range]", "max")); left > 0; left--) {
        states.push(await state());
        await page.keyboard.press("PageDown");
      }
      assert.ok(new Set(states.map(([text]) => text)).size > 1);
      await assertLastStep(page, result);
      while (states.length > 0) {
        await page.keyboard.press("ArrowLeft");
        assert.deepEqual(await state(), states.pop());
      }
    },
  );
}

for (const args of [searches[1], searches[2]]) {
  await test(
    `a step of ${args[0]} has the parts of its still picture, in their order`,
    args,
    async (page, result, file) => {
      for (const number of [1, 14, 23]) {
        const still = execFileSync(
          "plytree",
          [...args, "--step", String(number), "--show-depth", "all", "--to", "svg"],
          { encoding: "utf8", stdio: "pipe" },
        );
        await page.goto(`file://${file}#${number}`);
        await page.waitForFunction(
          (text) => document.querySelector(".count").textContent.startsWith(text),
          `${number} /`,
        );
        await zoomIn(page);
        const [drawn, shown] = await page.evaluate((text) => {
          const partsOf = (groups) =>
            [...groups].flatMap((group) =>
              [...group.children].map((one) => `${one.getAttribute("class")} ${one.textContent}`),
            );
          return [
            partsOf(
              new DOMParser()
                .parseFromString(text, "image/svg+xml")
                .querySelectorAll("g[id]:not(#legend)"),
            ),
            partsOf(document.querySelectorAll(".frame > .stage [data-part]")),
          ];
        }, still);
        assert.ok(drawn.length > 5);
        assert.deepEqual(shown, drawn);
      }
    },
  );
}

await test(
  "a cutoff has its own address, and gives the reason in the game's terms first",
  ["alphabeta", tree("three-replies")],
  async (page) => {
    await page.click("text=Next cutoff");
    await page.waitForURL(/#14$/);
    await page.reload();
    assert.match(
      await sentence(page),
      /^I and J are pruned. MIN can get 2 or less at C, but MAX already has 3 at A, so MAX will never come here: v = 2 ≤ α = 3.$/,
    );
    assert.match(await page.textContent(".pseudocode [aria-current=step]"), /stop/);
  },
);

await test(
  "no cutoff is offered where there is none",
  ["minimax", tree("three-replies")],
  async (page) => {
    assert.equal(await page.isVisible("text=Next cutoff"), false);
    await page.keyboard.press("c");
    assert.equal(await step(page), 0);
  },
);

await test(
  "after the last cutoff there is no jump to the answer",
  ["alphabeta", "--tree", "[[3, 5], [2, 9], [4, 6]]"],
  async (page) => {
    await page.keyboard.press("c");
    const cut = await step(page);
    await page.keyboard.press("c");
    assert.ok(cut > 0);
    assert.equal(await step(page), cut);
  },
);

await test(
  "the keys are told, survive a change of speed, and Tab stays off the tree",
  ["alphabeta", ...regular(8), "--summary"],
  async (page) => {
    assert.equal(await page.locator(".stage [tabindex]").count(), 0);
    await page.press("text=Speed", "Enter");
    await page.keyboard.press("ArrowRight");
    assert.equal(await step(page), 1);
    await page.click("button:text('Keys')");
    assert.match(await page.textContent("dialog[open]"), /Page Down/);
    await assertAccessible(page);
  },
);

for (const [name, screen] of Object.entries(SCREENS)) {
  await test(
    `on a ${name} a large tree is legible, and the current node stays in view`,
    ["alphabeta", ...regular(5, 3)],
    async (page, result) => {
      await assertLegible(page);
      await assertAccessible(page);
      for (const key of ["c", "c", "+", "+", "+", "c", "c", "c", "ArrowRight", "-"]) {
        await page.keyboard.press(key);
        assert.ok(await isOnStage(page, ".frame > .stage .emphasis"), `after ${key}`);
      }
      await page.click("button:text('Fit')");
      assert.deepEqual(
        await page.evaluate(
          faultsOfSteps,
          result.nodes.map(({ name }) => name),
        ),
        [],
      );
      await page.keyboard.press("ArrowLeft");
      await assertLegible(page);
      assert.ok(await isOnStage(page, ".frame > .stage .emphasis"));
    },
    screen,
  );
}

await test(
  "live UCT is legible in the dark",
  ["uct", "--game", "tictactoe", "--iterations", "30", "--seed", "1", "--theme", "dark"],
  async (page) => {
    for (let left = 17; left > 0; left--) await page.keyboard.press("c");
    await page.keyboard.press("ArrowRight");
    await assertLegible(page);
    await assertAccessible(page);
  },
);

await test(
  "live UCT draws each node that it names, and ends on its recommendation",
  ["uct", "--game", "tictactoe", "--iterations", "30", "--seed", "1"],
  async (page, result) => {
    const seen = await page.evaluate(() =>
      Array.from({ length: 121 }, () => {
        document.body.dispatchEvent(
          new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }),
        );
        const texts = (selector) =>
          [...document.querySelectorAll(selector)].map((one) => one.textContent);
        return {
          said: texts(".sentence")[0],
          names: texts("[data-part] .name"),
          scores: texts(".candidates [aria-current=true]").join(),
          marks: texts("[data-part] .mark-x").length,
          current: texts("g:has(> .emphasis) > .name"),
        };
      }),
    );
    for (const { said, names, scores, marks } of seen) {
      for (const name of said.match(/\b(?![XO]\b|UCT)[A-Z]+\b/g) ?? [])
        assert.ok(names.includes(name), `${name} in "${said}"`);
      if (said.includes("UCT = "))
        assert.ok(scores.includes(said.match(/UCT = ([\d.]+\d)/)[1]), said);
      if (said.includes("The playout")) assert.ok(marks >= 3, said);
    }
    assert.ok(seen.some(({ said }) => said.includes("ties for the highest")));
    assert.deepEqual(seen.at(-1).current, [result.chosen]);
  },
);

for (const hidden of [[], ["--hide", "bounds"]]) {
  await test(
    `F has no false bound on the way ${hidden.join(" ")}`,
    ["alphabeta", tree("deep-cutoff"), ...hidden],
    async (page, result, file) => {
      await page.goto(`file://${file}#45`);
      await page.waitForFunction(() =>
        document.querySelector(".count").textContent.startsWith("45 /"),
      );
      assert.doesNotMatch(await page.textContent(part("node", 5)), /≥/);
      assert.equal(
        /[≤≥]/.test((await page.locator("[data-part] .value").allTextContents()).join()),
        hidden.length === 0,
      );
    },
  );
}

for (const args of [
  ["alphabeta", tree("unknown")],
  ["prunable", tree("blanks")],
  ["minimax", tree("three-players")],
  ["draw", tree("chance")],
]) {
  await test(
    `${args[0]} has a page for other leaves, or none but the tree`,
    args,
    async (page, result) => {
      await page.keyboard.press("PageDown");
      await page.keyboard.press("PageDown");
      assert.equal(await page.locator('[data-part^="node-"]').count(), result.nodes.length);
      await assertLegible(page);
    },
  );
}

await test(
  "labels stay text",
  ["alphabeta", "--tree", 'title: </title><b>@@\n"</script><b>"\n "<!--" = 1\n = 2'],
  async (page) => {
    await page.keyboard.press(" ");
    assert.match(await sentence(page), /<\/script><b>/);
    assert.equal(await page.title(), "</title><b>@@");
    assert.equal(await page.locator("b:empty, .said b, .stage b").count(), 0);
  },
);

const sizes = [
  ["a search of 1,093 nodes", ["minimax", ...regular(6, 3)], 1.5e6],
  ["alpha-beta on them", ["alphabeta", ...regular(6, 3)], 1.5e6],
  [
    "1,000 iterations of UCT",
    ["uct", "--game", "tictactoe", "--iterations", "1000", "--seed", "1"],
    2.5e6,
  ],
  ["a folded node with 20,000 leaves", ["alphabeta", ...regular(1, 20000)], 2e5],
];
for (const [name, args, most] of sizes) {
  await test(
    `${name} takes under ${most / 1e6} MB`,
    [...args, "--summary"],
    async (page, result, file) => {
      assert.ok(statSync(file).size < most, `${statSync(file).size} bytes`);
      await page.keyboard.press("End");
      assert.ok((await step(page)) > 1000);
    },
  );
}
