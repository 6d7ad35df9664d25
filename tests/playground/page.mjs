// Opens the playground from file:// with the network off, and acts on it as a visitor does.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { inBrowser } from "../web/harness.mjs";

export const ADDRESS = `file://${process.env.BUILD}/playground.html`;
export const LAPTOP = {
  viewport: { width: 1440, height: 860 },
  permissions: ["clipboard-read", "clipboard-write"],
};
export const LECTURE = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]";

export const plytree = (...args) =>
  execFileSync("plytree", args, { encoding: "utf8", stdio: "pipe" });
export const addressOf = (link) => `${ADDRESS}#${new URLSearchParams(link)}`;
export const linkOf = (address) =>
  Object.fromEntries(new URLSearchParams(new URL(address).hash.slice(1)));

export const test = (name, link, body, screen = LAPTOP) =>
  inBrowser(
    name,
    async (page) => {
      await page.goto(addressOf(link));
      await body(page);
    },
    screen,
  );

/** A person's press lasts. */
export const HELD = { delay: 100 };
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click(HELD);

/** Waits until what SELECTOR finds has the TEXT. */
export async function says(page, selector, text) {
  await page
    .locator(selector)
    .filter({ hasText: text })
    .filter({ visible: true })
    .first()
    .waitFor()
    .catch(async () =>
      assert.fail(`${selector} lacks ${text}: ${await page.locator(selector).allTextContents()}`),
    );
}

export async function typeTree(page, text) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

export const treeText = async (page) =>
  (await page.locator(".cm-line").allTextContents()).join("\n").trim();

export async function choose(page, menuItem) {
  await press(page, "Export");
  await press(page, menuItem);
}

export async function exported(page, menuItem) {
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, menuItem)]);
  return readFileSync(await download.path());
}

export async function clipboard(page) {
  await says(page, ".toast", "copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

/** In the practice view, by keyboard. */
export async function enterOnTree(page, values, cuts = []) {
  for (const name of cuts)
    await page
      .getByRole("checkbox", { name: new RegExp(`^Cut the edge to ${name}(,|$)`) })
      .press("Space");
  for (const [name, value] of Object.entries(values)) {
    await page.locator(`.grip[aria-label^="${name}: "]`).press("Enter");
    await page.keyboard.type(String(value));
    await page.keyboard.press("Enter");
  }
}

export async function openExample(page, title) {
  await press(page, "Examples");
  await page.locator(".gallery").getByRole("button", { name: title, exact: true }).click(HELD);
}

/** Waits until the engine's reply to the last change is on the screen. */
export async function whenRedrawn(page, act) {
  await page.evaluate(() =>
    document.querySelectorAll("main .figure").forEach((old) => old.classList.add("old")),
  );
  await act();
  await page
    .locator("main .figure:not(.old) .frame svg > *")
    .filter({ visible: true })
    .first()
    .waitFor();
}
