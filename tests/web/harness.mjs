// Runs tests on the pages that plytree writes, in Chromium, from file://.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { atTheEnd, count, folder, report } from "./tap.mjs";

export { folder, report };

export const SCREENS = {
  projector: { viewport: { width: 1920, height: 1080 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true },
  sideways: { viewport: { width: 844, height: 390 }, hasTouch: true },
};
export const tree = (name) => `${process.env.SOURCE}/trees/${name}.tree`;
export const regular = (depth, branching = 2) => [
  "--tree",
  `branching: ${branching}\nleaves: ${Array.from({ length: branching ** depth }, (_, i) => (i * 7919) % 101).join(" ")}`,
];
export const part = (name, id) => `[data-part="${name}-${id}"]`;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
atTheEnd(() => browser.close());

export function writePage(args, name) {
  const file = `${folder}/${name}.html`;
  return {
    file,
    result: JSON.parse(
      execFileSync("plytree", [...args, "--json", "-o", file], { maxBuffer: 1e8, stdio: "pipe" }),
    ),
  };
}

/**
 * Runs BODY on a new page with the network off. It must cause no error, and no request but for a
 * file that it is sent to. With SCREENSHOTS set to a folder, the page is saved there.
 */
export async function inBrowser(name, body, screen = SCREENS.projector) {
  const page = await browser.newPage({ ...screen, offline: true });
  page.setDefaultTimeout(20000);
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => troubles.push(message.text()));
  page.on(
    "request",
    (request) =>
      (request.isNavigationRequest() ? /^file:/ : /^(blob|data):/).test(request.url()) ||
      troubles.push(request.url()),
  );
  await report(name, async () => {
    await body(page).finally(() => assert.deepEqual(troubles, []));
  });
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${count}.png`, fullPage: true });
  await page.close();
}

/** The same on the page that plytree writes for ARGS. */
export const test = (name, args, body, screen) =>
  inBrowser(
    name,
    async (page) => {
      const { file, result } = writePage(args, count);
      await page.goto(`file://${file}`);
      await body(page, result, file);
    },
    screen,
  );

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ preload: false })");
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

/** All text has 12 pixels, the tree has room, and the page does not scroll. */
export async function assertLegible(page) {
  const { least, stage, overflow } = await page.evaluate(() => ({
    least: Math.min(
      ...[...document.querySelectorAll("body *")]
        .filter(
          (one) =>
            one.checkVisibility() &&
            one.textContent &&
            !one.firstElementChild &&
            !one.matches("msub *"),
        )
        .map((one) => parseFloat(getComputedStyle(one).fontSize) * (one.getScreenCTM?.().a ?? 1)),
    ),
    stage: document.querySelector("div.stage").clientHeight / innerHeight,
    overflow: Math.max(
      document.documentElement.scrollWidth - innerWidth,
      document.documentElement.scrollHeight - innerHeight,
    ),
  }));
  assert.ok(least >= 11.99, `text of ${least} px`);
  assert.ok(stage >= 0.4, `the tree has ${stage} of the height`);
  assert.equal(overflow, 0);
}

export async function isOnStage(page, selector) {
  const [box, stage] = [
    await page.locator(selector).first().boundingBox(),
    await page.locator("div.stage").boundingBox(),
  ];
  const [x, y] = [box.x + box.width / 2 - stage.x, box.y + box.height / 2 - stage.y];
  return x > 0 && x < stage.width && y > 0 && y < stage.height;
}

/** The JSON in the script element ID of a page's TEXT. */
export const dataOf = (text, id) =>
  JSON.parse(text.match(new RegExp(`<script id="${id}"[^>]*>([^<]*)`))[1]);
