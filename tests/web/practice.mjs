// The practice page, held against the check command that heads its saved answer.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import {
  assertAccessible,
  assertLegible,
  folder,
  isOnStage,
  SCREENS,
  test,
  tree,
} from "./harness.mjs";
import {
  assertNoJargon,
  assertReplyInView,
  fromMenu,
  pushButton,
  secondTab,
  tapOn,
} from "./people.mjs";

const sentence = (page) => page.textContent(".reply");
const node = (name) => `.grip[aria-label^="${name}: "]`;
const edge = (name) =>
  `.grip:is([aria-label="Cut the edge to ${name}"], [aria-label^="Cut the edge to ${name},"])`;
const cut = (page, name) => page.press(edge(name), "Space");

async function enter(page, name, text, field = "value") {
  await page.press(node(name), "Enter");
  if (await page.isHidden(`[name=${field}]`)) await pushButton(page, "α and β");
  await page.fill(`[name=${field}]`, text);
  await page.keyboard.press("Enter");
}

async function verdict(page) {
  await page.click("button:text('Check')");
  return sentence(page);
}

/** Saves the answer, runs the command in its heading, and returns what the two agree on. */
async function agreedVerdict(page, about) {
  const said = await verdict(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    fromMenu(page, "Save as a file"),
  ]);
  await download.saveAs(`${folder}/answer.txt`);
  const checked = spawnSync("sh", ["-c", "sed -n 's/^# //p' answer.txt | sh"], {
    cwd: folder,
    encoding: "utf8",
  });
  assert.equal(
    checked.status === 0,
    said.startsWith("✓ All right"),
    `${about}: ${said}\n${checked.stdout}${checked.stderr}`,
  );
  assert.ok(checked.status < 2 || said.includes("cannot read"), checked.stderr);
  return said.startsWith("✓ All right");
}

/** The last of each field's texts is right. */
async function assertAgreeOn(page, entries) {
  for (const [name, field, ...texts] of entries) {
    let isRight = false;
    for (const text of texts) {
      await enter(page, name, text, field);
      isRight = await agreedVerdict(page, `${field} at ${name} is ${text}`);
    }
    assert.ok(isRight);
  }
}

for (const name of ["three-replies", "known-bounds"])
  copyFileSync(tree(name), `${folder}/${name}.tree`);
const replies = ["alphabeta", tree("three-replies"), "--practice"];

await test(
  "the saved command agrees with the page on unfinished, wrong and right work",
  replies,
  async (page) => {
    assert.equal(await agreedVerdict(page, "nothing"), false);
    for (const [name, value] of [
      ["B", "3"],
      ["C", "<=2"],
      ["D", "2"],
      ["A", "3"],
    ]) {
      await enter(page, name, value);
      assert.equal(await agreedVerdict(page, `up to ${name}`), false);
    }
    for (const name of "IJ") await cut(page, name);
    assert.ok(await agreedVerdict(page, "all"));
    await assertAgreeOn(page, [
      [
        "C",
        "value",
        "≤3",
        "<3",
        "<=4",
        "<=1",
        ">=2",
        "3",
        "2.001",
        "200%",
        "two",
        "2,00",
        "1 2/2",
        "4/2",
      ],
      ["B", "value", "<=3", "", "3.00"],
      ["C", "beta", "2", "3", "+∞"],
      ["D", "alpha", "-inf", "x", "3"],
    ]);
  },
);

await test(
  "so it does in negamax, with a range",
  ["negamax", tree("known-bounds"), "--range", "0:10", "--practice"],
  async (page) => {
    for (const [name, value] of [
      ["A", "10"],
      ["B", "0"],
      ["C", "-10"],
    ])
      await enter(page, name, value);
    for (const name of "DG") await cut(page, name);
    await assertAgreeOn(page, [
      ["A", "value", ">=9", "<=10", ">=10"],
      ["B", "value", "<=0", ">0", ">=0"],
      ["C", "value", "10", "<=-10", "-10"],
      ["C", "beta", "inf", "0"],
    ]);
  },
);

await test(
  "and in expectimax, with mixed numbers",
  ["expectimax", "--tree", "title: it's typed\n[[-12, -12, -13, -13, -13], -20]", "--practice"],
  async (page) => {
    await enter(page, "A", "-12 3/5");
    await assertAgreeOn(page, [["B", "value", "-123/5", "-12.6", "-12 3/5"]]);
  },
);

await test("a missed cutoff is caught as it is passed, and not before", replies, async (page) => {
  await enter(page, "B", "3");
  assert.equal(await verdict(page), "✓ Right so far. Next comes C, with any cuts on the way.");
  await enter(page, "C", "2");
  assert.match(await sentence(page), /^✗ Look again at C/);
  for (const name of "JI") await cut(page, name);
  assert.equal(await sentence(page), "✓ Right so far. Next comes D, with any cuts on the way.");
  await cut(page, "M");
  assert.match(await sentence(page), /^✗ Look again at D/);
  assert.match(await verdict(page), /^✗ Look again at D/);
  assert.notEqual(
    await page.getAttribute(".work.wrong path", "d"),
    await page.locator(".work.right path").first().getAttribute("d"),
  );
});

await test(
  "a missed cutoff gets a place, a question, its rule with a mark on its edges, and then the cut",
  replies,
  async (page) => {
    for (const [name, value] of Object.entries({ B: "3", C: "2" })) {
      await tapOn(page, node(name));
      await page.keyboard.type(value, { delay: 30 });
    }
    await pushButton(page, "Check");
    assert.equal(
      await sentence(page),
      "✗ Look again at C. Did the search need every child there? Tap an edge to cut it.",
    );
    await pushButton(page, "Tell me more");
    assert.match(await sentence(page), /^✗ Look again at C\D* What does MAX already have\?\D*$/);
    assert.equal(await page.locator(".work.missed").count(), 0);
    await pushButton(page, "Show the rule");
    assert.match(await sentence(page), /MAX already has 3 at A, so MAX will never come.*2 ≤ α = 3/);
    assert.deepEqual(
      await page.$$eval(".grip[aria-label*=', ']", (all) => all.map((one) => one.ariaLabel)),
      ["B: 3, right", "Cut the edge to I, missed", "Cut the edge to J, missed"],
    );
    await pushButton(page, "Do this step");
    assert.equal(await sentence(page), "Done for you. The search cuts off I and J. Now you go on.");
    assert.equal(await page.locator("[aria-checked=true]").count(), 2);
    await pushButton(page, "Hint");
    assert.match(await sentence(page), /^Look at D/);
  },
);

await test("Tab from a wrong value stays at its node, and goes on to α", replies, async (page) => {
  await enter(page, "B", "4");
  await tapOn(page, node("C"));
  await pushButton(page, "α and β");
  await tapOn(page, node("C"));
  await page.keyboard.type("2");
  await page.keyboard.press("Tab");
  await page.keyboard.type("3");
  assert.equal(await page.getAttribute(".entry", "aria-label"), "Entry at C");
  assert.equal(await page.inputValue("[name=alpha]"), "3");
});

await test(
  "the task names the direction of the search",
  [...replies, "--order", "reverse"],
  async (page) => assert.match(await page.textContent(".desk-task"), /^Search from right to left/),
);

await test("two tabs share their work, and neither erases the other", replies, async (page) => {
  const other = await secondTab(page);
  await enter(page, "B", "3");
  await cut(other, "I");
  await enter(page, "C", "2");
  await other.locator(node("C")).and(other.locator("[aria-label*='2']")).waitFor();
  await page.reload();
  assert.equal(await page.getAttribute(node("B"), "aria-label"), "B: 3, right");
  assert.equal(await page.getAttribute(edge("I"), "aria-checked"), "true");
});

await test("what the page cannot read is called neither right nor wrong", replies, async (page) => {
  await enter(page, "B", "min(3, 12) = 3");
  assert.match(await sentence(page), /^This page cannot read “min\(3, 12\) = 3” at B/);
  assert.equal(await page.getAttribute(node("B"), "aria-label"), "B: min(3, 12) = 3");
});

await test("work survives a reload, until one starts over", replies, async (page) => {
  await enter(page, "B", "3");
  await cut(page, "I");
  await page.reload();
  assert.equal(await page.getAttribute(node("B"), "aria-label"), "B: 3, right");
  assert.equal(await page.getAttribute(edge("I"), "aria-checked"), "true");
  page.on("dialog", (dialog) => dialog.accept());
  await fromMenu(page, "Start over");
  await page.reload();
  assert.equal(await page.getAttribute(node("B"), "aria-label"), "B: no value");
  await fromMenu(page, "Instructions");
  assert.match(await page.textContent("dialog[open]"), /inf for ∞, and <=2/);
});

await test(
  "a hint does not tell whether a cut is due, and marks stay off across a reload",
  replies,
  async (page) => {
    await fromMenu(page, "Mark each step");
    await page.keyboard.press("Escape");
    await page.click("button:text('Hint')");
    const withoutCut = await sentence(page);
    await enter(page, "B", "3");
    await page.click("button:text('Hint')");
    assert.equal(await sentence(page), withoutCut.replace("B", "C"));
    await page.reload();
    assert.equal(await page.getAttribute(node("B"), "aria-label"), "B: 3");
  },
);

await test(
  "values can be typed one after another",
  ["alphabeta", "--tree", "[[3, 5], [4, 9]]", "--practice"],
  async (page) => {
    await page.focus(node("B"));
    await page.keyboard.type("3\n4\n4\n");
    assert.equal(await sentence(page), "✓ All right. The search is complete.");
  },
);

await test(
  "a tap anywhere on an edge cuts that edge",
  ["alphabeta", "--tree", "[[3, 5], [2, 9, 4, 7, 8, 1, 6, 5]]", "--practice"],
  async (page, result) => {
    for (const [id, { name }] of [...result.nodes.entries()].slice(1)) {
      for (const share of [0.45, 0.8]) {
        const { x, y } = await page.$eval(
          `[data-part=edge-${id}] .edge`,
          (line, share) =>
            DOMPoint.fromPoint(line.getPointAtLength(share * line.getTotalLength()))
              .matrixTransform(line.getScreenCTM())
              .toJSON(),
          share,
        );
        await page.mouse.click(x, y);
        assert.equal(
          await page.getAttribute(edge(name), "aria-checked"),
          String(share < 0.5),
          name,
        );
      }
    }
  },
);

await test(
  "the keyboard goes in the order of the search",
  ["alphabeta", tree("deep-cutoff"), "--practice"],
  async (page, result) => {
    const nodes = new Map(result.nodes.map((one) => [one.name, one]));
    let tabs = 0;
    const tabTo = async (selector) => {
      for (; !(await page.locator(`${selector}:focus`).count()); tabs++) {
        assert.ok(tabs < 30);
        await page.keyboard.press("Tab");
      }
    };
    const search = async ({ name, pruned, children, value }) => {
      if (pruned || children.length > 0) {
        for (const child of pruned ? [] : children) await search(nodes.get(child));
        await tabTo(pruned ? edge(name) : node(name));
        await page.keyboard.type(pruned ? " " : `${value}\n`);
      }
    };
    await search(result.nodes[0]);
    assert.equal(await sentence(page), "✓ All right. The search is complete.");
  },
);

for (const [name, screen] of Object.entries(SCREENS)) {
  await test(
    `on a ${name} the tree itself takes the work`,
    replies,
    async (page) => {
      const tap = async (selector) => {
        await page.focus(selector);
        await page.keyboard.press("Shift+Tab");
        await page.keyboard.press("Tab");
        assert.ok(await isOnStage(page, selector));
        const { x, y, width, height } = await page.locator(selector).boundingBox();
        assert.ok(Math.min(width, height) >= 43.9);
        await (screen.hasTouch
          ? page.touchscreen.tap(x + width / 2, y + height / 2)
          : page.mouse.click(x + width / 2, y + height / 2));
      };
      await tap(node("B"));
      await pushButton(page, "α and β");
      await tap(node("B"));
      for (const [text, key] of [
        ["3", "Tab"],
        ["-inf", "Tab"],
        ["inf", "Enter"],
      ]) {
        await page.keyboard.type(text);
        await page.keyboard.press(key);
      }
      await tap(edge("I"));
      await tap(edge("H"));
      assert.equal(await page.getAttribute(node("B"), "aria-label"), "B: 3, right");
      assert.deepEqual(
        await page.$$eval("[aria-checked=true]", (all) => all.map((one) => one.ariaLabel)),
        ["Cut the edge to H, wrong", "Cut the edge to I, right"],
      );
      for (const label of ["Tell me more", "Show the rule", "Check"]) {
        await pushButton(page, label);
        await assertReplyInView(page);
      }
      await assertNoJargon(page);
      await assertLegible(page);
      await assertAccessible(page);
    },
    screen,
  );
}
