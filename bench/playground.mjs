// Prints a label, a tab and a result for each measure of the playground.
import { chromium } from "playwright-core";
import { native, run } from "../tests/playground/engine.mjs";

const ADDRESS = `file://${process.env.BUILD}/playground.html`;
const FORTY_NODES = `branching: 3\nleaves: ${Array.from({ length: 27 }, (_, index) => (index * 7919) % 101).join(" ")}`;

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const sayTimes = (times) =>
  `${median(times).toFixed(0)} ms; the slowest of ${times.length}, ${Math.max(...times).toFixed(0)} ms`;

/**
 * In the page: notes when the frame with each new picture has been painted, and when each key went
 * down.
 */
function watch() {
  globalThis.painted = [];
  addEventListener("keydown", (event) => (globalThis.pressed = event.timeStamp), true);
  new MutationObserver((changes) => {
    if (changes.some(({ target }) => target.matches?.(".viewer")))
      requestAnimationFrame(() => setTimeout(() => globalThis.painted.push(performance.now())));
  }).observe(document, { childList: true, subtree: true });
}

async function paintedAt(page, index) {
  return (
    await page.waitForFunction((wanted) => globalThis.painted[wanted], index, { polling: 100 })
  ).jsonValue();
}

/** Each visit has a new browser, so nothing is cached. */
async function visit(fragment, measure, address = ADDRESS) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
  await page.addInitScript(watch);
  await page.goto(`${address}#${new URLSearchParams(fragment)}`);
  return measure(page, await paintedAt(page, 0)).finally(() => browser.close());
}

async function typeDigits(page) {
  const times = [];
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+End");
  for (let count = 1; count <= 40; count++) {
    await page.keyboard.press(count % 2 ? "7" : "Backspace");
    times.push((await paintedAt(page, count)) - (await page.evaluate(() => globalThis.pressed)));
  }
  return times;
}

async function timed(act) {
  const start = performance.now();
  await act();
  return performance.now() - start;
}

/** The native time leaves out the start of the process. */
async function compare(command, query, output) {
  const options = [...new URLSearchParams(query)];
  const times = { wasm: [], native: [] };
  for (let round = 0; round < 7; round++) {
    times.wasm.push(await timed(() => run({ command, options, wants: [output] })[output].length));
    times.native.push(
      (await timed(() =>
        native([command, ...(output === "report" ? ["--summary"] : [])], options),
      )) - (await timed(() => native(["--version"], []))),
    );
  }
  return `${median(times.wasm).toFixed(0)} ms, ${(median(times.wasm) / median(times.native)).toFixed(1)} times the native time`;
}

const firsts = [];
while (firsts.length < 7) firsts.push(await visit({}, async (_, time) => time));
console.log(`from opening the file to the first picture\t${sayTimes(firsts)}`);
// The two pages take turns, so that a busy spell of the machine slows both.
const keys = { own: [], baseline: [] };
for (let round = 0; round < 3; round++) {
  keys.own.push(...(await visit({ tree: FORTY_NODES }, typeDigits)));
  if (process.env.BASELINE)
    keys.baseline.push(
      ...(await visit({ tree: FORTY_NODES }, typeDigits, `file://${process.env.BASELINE}`)),
    );
}
console.log(`from a keystroke to the picture, on 40 nodes\t${sayTimes(keys.own)}`);
if (process.env.BASELINE)
  console.log(
    `the same in the baseline\t${sayTimes(keys.baseline)}; ratio ${(median(keys.own) / median(keys.baseline)).toFixed(2)}`,
  );
for (const [label, ...job] of [
  ["alpha-beta on the whole misère game", "alphabeta", "game=misere", "report"],
  ["expectimax on it, in fractions", "expectimax", "game=misere", "report"],
  [
    "50,000 iterations of UCT on Connect Four",
    "uct",
    "game=connect4&iterations=50000&seed=1",
    "report",
  ],
  [
    "generating 256 leaves to order",
    "generate",
    "depth=8&pruned=30&unambiguous&exposes=missed-deep-cutoff&range=0:99&seed=1",
    "generated",
  ],
])
  console.log(`${label}\t${await compare(...job)}`);
