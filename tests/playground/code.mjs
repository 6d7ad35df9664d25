// The mode Code. Python takes seconds to start, so the tests that run it share one page.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { assertAccessible, inBrowser, report, SCREENS } from "../web/harness.mjs";
import { secondTab } from "../web/people.mjs";
import { LAPTOP, plytree, press, says, test, treeText, typeTree } from "./page.mjs";

const FILE = `${process.env.BUILD}/playground-python.html`;
const ADDRESS = `file://${FILE}`;
const SLOW = 60000; // milliseconds, for a machine that is busy with other tests

const RIGHT = `def alphabeta(node, alpha, beta, maximizing):
    if not isinstance(node, list):
        return node
    best = -1000 if maximizing else 1000
    for child in node:
        value = alphabeta(child, alpha, beta, not maximizing)
        if maximizing:
            best = max(best, value)
            alpha = max(alpha, best)
        else:
            best = min(best, value)
            beta = min(beta, best)
        if alpha >= beta:
            break
    return best`;
const OVERWRITING = RIGHT.replace("max(alpha, best)", "value");
const UNSTOPPABLE = `print("begun")
while True:
    try:
        while True: pass
    except BaseException: pass`;

/** The tests of other modes know the editor as the place of a tree. */
const [type, codeOf] = [typeTree, treeText];

async function submit(page, code, verdict) {
  await type(page, code);
  await press(page, "Test");
  await says(page, ".reply", verdict);
}

const faultyLines = (page) => page.locator(".faulty").allTextContents();
const focused = (page) => page.evaluate(() => document.activeElement.textContent);

/** These run in turn on one page, and are reported when that page's own test has been. */
const shared = [];
const withPython = (name, body) => shared.push({ name, body, error: new Error("it was not run") });

withPython("a skeleton runs, and is no solution", async (page) => {
  for (const search of ["Minimax", "Expectimax", "Alpha-beta"]) {
    await press(page, search);
    await press(page, "Test");
    await says(page, ".reply.wrong", "wrong value");
  }
});

withPython("a right function passes all the command line's trials", async (page) => {
  const trials = plytree("test", "alphabeta", "--trials").trim().split("\n").length;
  await submit(page, RIGHT, `right on all ${trials} trials`);
  assert.equal(await page.locator(".figure").count(), 0);
});

withPython("a bug is named and drawn, with what was printed on that tree", async (page) => {
  const printing = OVERWRITING.replace("    best =", '    print("at", node)\n    best =');
  await submit(page, printing, "without max or min");
  const tree = (await page.locator(".reply b").textContent()).match(/\[.*\]/)[0];
  await says(page, ".output", `at ${tree}`);
  await says(page, ".figure", "should be pruned");
  await assertAccessible(page);
  await says(page, ".sentence", "This is the first difference");
  await page.keyboard.press("End");
  const { value } = JSON.parse(plytree("minimax", "--tree", tree, "--json"));
  await says(page, ".sentence", `returns ${value}`);
  await assertAccessible(page);
  await type(page, RIGHT);
  await says(page, ".work-area", "You have changed your code");
});

withPython("the function is found by its name, and nothing is left from before", async (page) => {
  const renamed = RIGHT.replaceAll("alphabeta", "search");
  await submit(page, renamed, "no function called alphabeta");
  await submit(page, `${renamed}\nalphabeta = search`, "right on all");
});

withPython("a setting that the test asks for can be given", async (page) => {
  const code = `${RIGHT.replaceAll("alphabeta", "search")}
alphabeta = lambda node, player: search(node, -1000, 1000, player == "X")`;
  await submit(page, code, "test_options");
  await submit(page, `${code}\ntest_options = dict(players=("X", "O"))`, "right on all");
});

withPython("a syntax error is marked until the next edit", async (page) => {
  await submit(page, RIGHT.replace("else:", "else"), "line 10");
  await says(page, ".traceback", "SyntaxError");
  assert.deepEqual(await faultyLines(page), ["        else"]);
  await type(page, RIGHT);
  assert.deepEqual(await faultyLines(page), []);
});

withPython("a traceback has only the student's calls, and names the tree", async (page) => {
  await submit(page, RIGHT.replace("min(best, value)", "min(best, valeu)"), "line 11");
  const traceback = await page.locator(".traceback").textContent();
  assert.match(traceback, /NameError[^]*node=\[/);
  assert.deepEqual([...new Set(traceback.match(/File "[^"]*"/g))], ['File "your code"']);
  assert.deepEqual(await faultyLines(page), ["            best = min(best, valeu)"]);
  await press(page, "Dark");
  await assertAccessible(page);
});

withPython("endless recursion, an endless loop, exit() and input() give a line", async (page) => {
  for (const [statement, error] of [
    ["return max(alphabeta(node) for child in node)", "RecursionError"],
    ["while True: pass", "KeyboardInterrupt"],
    ["exit()", "SystemExit"],
    ["input()", "EOFError"],
  ]) {
    await submit(page, `def alphabeta(node):\n    ${statement}`, "line 2");
    await says(page, ".traceback", error);
  }
});

withPython("a flood of output is cut short, and stays text", async (page) => {
  await submit(page, 'for n in range(20000): print("<b>", n)', "no function");
  const printed = await page.locator(".output pre").textContent();
  assert.match(printed, /^<b> 0\n<b> 1\n[^]*left out\.$/);
  assert.ok(printed.length < 6000);
});

withPython("a test can be cancelled, and the next one works", async (page) => {
  await submit(page, UNSTOPPABLE, "being tested");
  await says(page, ".output", "begun");
  await press(page, "Cancel");
  await says(page, ".reply", "cancelled");
  await type(page, RIGHT);
  await page.keyboard.press("Control+Enter");
  await says(page, ".reply", "right on all");
});

withPython("Tab passes through the editor, and indents once one is typing", async (page) => {
  await type(page, "x");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator(".cm-line").textContent(), "    x");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Shift+Tab");
  assert.equal(await focused(page), "Expectimax");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  assert.equal(await focused(page), "Output");
});

withPython("on a phone the verdict comes into view, and the page fits", async (page) => {
  await page.setViewportSize(SCREENS.phone.viewport);
  await submit(page, OVERWRITING, "misses a cut");
  const { y, height } = await page.locator(".reply").boundingBox();
  assert.ok(y > -1 && y + height < SCREENS.phone.viewport.height);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 0);
  await assertAccessible(page);
});

await report("the ordinary page is under 3 MB, and the one with Python under 16", () => {
  assert.ok(statSync(`${process.env.BUILD}/playground.html`).size < 3e6);
  assert.ok(statSync(FILE).size < 16e6);
});

await test(
  "the ordinary page says where Code is",
  { mode: "code", search: "expectimax" },
  async (page) => {
    const target = await page.locator("main a").evaluate((anchor) => anchor.href);
    assert.equal(target, `${ADDRESS}#mode=code&search=expectimax`);
    await assertAccessible(page);
    await press(page, "Explore");
    assert.equal(await page.getByRole("button", { name: "Code" }).count(), 0);
  },
);

await inBrowser(
  "Python starts only when Code is opened, needs no network, and is credited",
  async (page) => {
    page.setDefaultTimeout(SLOW);
    await page.goto(ADDRESS);
    await says(page, ".headline", "Value 3");
    assert.equal(page.workers().filter((worker) => worker.url().startsWith("data:")).length, 0);
    const about = await page.locator("#about").textContent();
    assert.match(about, /Mozilla Public License[^]*PYTHON SOFTWARE FOUNDATION[^]*@lezer\/python/);
    const atFirst = await page.evaluate(() => {
      document.querySelector("nav [value=code]").click();
      return document.querySelector("main").textContent;
    });
    assert.match(atFirst, /Starting Python/);
    await assertAccessible(page);
    for (const one of shared) one.error = await one.body(page).catch((error) => error);
  },
  LAPTOP,
);
for (const { name, error } of shared) await report(name, () => assert.ifError(error));

await inBrowser(
  "code is kept for each search, whatever happens, and a link neither runs nor replaces it",
  async (page) => {
    page.setDefaultTimeout(SLOW);
    await page.goto(`${ADDRESS}#mode=code&search=alphabeta`);
    const skeleton = await codeOf(page);
    await type(page, "first = 1");
    await press(page, "Minimax");
    await type(page, "second = 2");
    await press(page, "Play");
    await page.goBack();
    await says(page, ".cm-content", "second = 2");
    await page.goto(`${ADDRESS}#mode=code&search=chess`);
    await says(page, ".reply", "cannot test “chess”");
    await page.goto(`${ADDRESS}#mode=code&search=alphabeta&code=print(1)`);
    await says(page, ".reply", "press Test");
    assert.equal(await codeOf(page), "first = 1");

    await press(page, "Start again");
    assert.equal(await codeOf(page), skeleton);
    await page.keyboard.press("Control+z");
    assert.equal(await codeOf(page), "first = 1");
    await press(page, "Start again");
    const other = await secondTab(page);
    other.setDefaultTimeout(SLOW);
    assert.equal(await codeOf(other), skeleton);
    await press(other, "Bring back my earlier code");
    await says(page, ".cm-content", "first = 1");
    await other.close();
    await page.reload();
    assert.equal(await codeOf(page), "first = 1");
  },
  LAPTOP,
);
