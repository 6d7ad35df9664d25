// Both pages start and work in Firefox, which Playwright cannot drive as a system installs it.
import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { report, SCREENS, tree, writePage } from "./harness.mjs";

await report("both pages work in Firefox, on each screen", async () => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
  });
  try {
    const page = await browser.newPage();
    const sentence = () => page.$eval(".sentence", (one) => one.textContent);
    for (const [name, { viewport }] of Object.entries(SCREENS)) {
      await page.setViewport(viewport);
      await page.goto(
        `file://${writePage(["alphabeta", tree("three-replies")], `steps-${name}`).file}`,
      );
      await page.keyboard.press("c");
      assert.match(await sentence(), /I and J are pruned/);
      await page.goto(
        `file://${writePage(["alphabeta", tree("three-replies"), "--practice", "--title", name], `practice-${name}`).file}`,
      );
      assert.ok((await page.$eval(".grip", (one) => one.getBoundingClientRect().width)) >= 43.9);
      await page.click(".grip.edited");
      await page.keyboard.type("3");
      await page.keyboard.press("Enter");
      assert.match(await page.$eval(".reply", (one) => one.textContent), /Right so far/);
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/firefox-${name}.png` });
    }
  } finally {
    await browser.close();
  }
});
