// Practise on a laptop, and on a phone that is held either way.
import assert from "node:assert/strict";
import { TOPICS } from "../../src/playground/practice/topics.js";
import { assertAccessible, SCREENS } from "../web/harness.mjs";
import {
  assertReadable,
  assertReplyInView,
  fromMenu,
  pushButton,
  swipeUp,
  tapOn,
  typeInto,
} from "../web/people.mjs";
import { addressOf, says, test } from "./page.mjs";

const SEVEN = { mode: "practise", topic: "alphabeta", seed: 7 };

/** Gives a wrong answer, or one that cannot be read. */
async function blunder(page) {
  await page.locator(".reply.plain p").waitFor();
  await typeInto(page.locator(".entry [name=value], .answers input").first(), "99");
}

for (const [name, screen] of Object.entries({
  laptop: { viewport: { width: 1366, height: 768 }, colorScheme: "dark" },
  phone: SCREENS.phone,
  "phone held sideways": SCREENS.sideways,
})) {
  await test(
    `on a ${name} every topic can be read, and the reply is in view with the buttons`,
    SEVEN,
    async (page) => {
      for (const topic of TOPICS.keys()) {
        await page.goto("about:blank");
        await page.goto(addressOf({ ...SEVEN, topic, size: "medium" }));
        await blunder(page);
        for (const label of ["Hint", "Check"]) {
          await pushButton(page, label);
          await page.locator(".reply:is(.wrong, .hint)").waitFor();
          await assertReplyInView(page);
        }
        await assertReadable(page);
      }
      await assertAccessible(page);
      await fromMenu(page, "Show the solution");
      await pushButton(page, "Back to my answer");
    },
    screen,
  );
}

for (const screen of [SCREENS.phone, SCREENS.sideways]) {
  await test(
    `at ${screen.viewport.width} pixels a small tree shows whole, takes taps, and lets a swipe scroll the page`,
    SEVEN,
    async (page) => {
      await says(page, ".reply", "Type the value of B");
      assert.ok(await page.getByText("Drag the tree").isHidden());
      await tapOn(page, '.grip[aria-label^="C: "]');
      await page.keyboard.type("0");
      await tapOn(page, '.grip[aria-label="Cut the edge to J"]');
      await page.locator('.grip[aria-label="C: 0"]').waitFor();
      await page.locator('[aria-label="Cut the edge to J"][aria-checked=true]').waitFor();
      await swipeUp(page, ".desk .stage");
      await page.waitForFunction(() => scrollY > 50);
      assert.equal(await page.locator(".grip[aria-checked=true]").count(), 1);
    },
    screen,
  );
}
