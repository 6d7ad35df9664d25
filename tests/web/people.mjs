// Acts on a practice or answer page as a person does, and looks at it as one would.
import assert from "node:assert/strict";

/** A press lasts, so a page that changes under it loses the click. */
const PRESS = { delay: 100 };

const hasTouch = (page) => page.evaluate(() => navigator.maxTouchPoints > 0);

async function push(locator) {
  if (await hasTouch(locator.page())) await locator.tap();
  else await locator.click(PRESS);
}

export const pushButton = (page, name) => push(page.getByRole("button", { name, exact: true }));

export async function fromMenu(page, item) {
  await push(page.getByLabel("More", { exact: true }));
  await push(page.locator(".desk-more").getByText(item, { exact: true }).first());
}

async function middleOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses the place of SELECTOR on a picture, whatever lies on top there. */
export async function tapOn(page, selector) {
  const { x, y } = await middleOf(page, selector);
  if (await hasTouch(page)) await page.touchscreen.tap(x, y);
  else await page.mouse.click(x, y, PRESS);
}

/** Types over what FIELD holds. */
export async function typeInto(field, text) {
  await push(field);
  await field.page().keyboard.press("Control+a");
  await field.page().keyboard.type(text, { delay: 10 });
}

/** Draws a finger up the screen, from the place of SELECTOR. */
export async function swipeUp(page, selector) {
  const { x, y } = await middleOf(page, selector);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (let step = 1; step <= 8; step++) await touch("touchMove", { x, y: y - 20 * step });
  await touch("touchEnd");
}

/** The same address in another tab of the same browser. */
export async function secondTab(page) {
  const [other] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void window.open(location.href)),
  ]);
  await other.waitForLoadState();
  return other;
}

/** The reply and the buttons are wholly on the screen, and nothing covers them. */
export async function assertReplyInView(page) {
  const hidden = await page.$$eval(".reply, .desk-actions > button", (all) =>
    all
      .filter((one) => {
        const { top, bottom, left, right } = one.getBoundingClientRect();
        const isInside =
          top > -1 && left > -1 && bottom < innerHeight + 1 && right < innerWidth + 1;
        const found = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        return !isInside || !one.contains(found);
      })
      .map((one) => one.textContent),
  );
  assert.deepEqual(hidden, []);
}

/** No flag shows, nor any name that only the command line has. */
export async function assertNoJargon(page) {
  const text = await page.locator("main").innerText();
  assert.doesNotMatch(text, /--[a-z]|\b(alphabeta|maxn|default|the part '|fail-\w+)\b/);
}

/** Text has 12 pixels, in the tree too, and the page is no wider than the screen. */
export async function assertReadable(page) {
  const small = await page.$$eval("main *", (all) =>
    all
      .filter((one) => one.checkVisibility() && one.textContent && !one.firstElementChild)
      .filter((one) => !one.matches("msub *") && one.getBoundingClientRect().width > 0)
      .filter(
        (one) => parseFloat(getComputedStyle(one).fontSize) * (one.getScreenCTM?.().a ?? 1) < 11.99,
      )
      .map((one) => one.textContent),
  );
  assert.deepEqual(small, []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 0);
}
