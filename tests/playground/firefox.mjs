// Each mode starts and works in Firefox.
import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { report } from "../web/tap.mjs";
import { ADDRESS, LAPTOP } from "./page.mjs";

await report("the playground works in Firefox", async () => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    defaultViewport: LAPTOP.viewport,
  });
  try {
    const page = await browser.newPage();
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("console", (message) => troubles.push(message.text()));
    page.on(
      "request",
      (request) => /^(file|blob|data):/.test(request.url()) || troubles.push(request.url()),
    );
    const shows = async (text) => {
      await page.waitForFunction(
        (wanted) => document.querySelector("main").textContent.includes(wanted),
        {},
        text,
      );
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/firefox-${text}.png` });
    };
    await page.goto(ADDRESS);
    await shows("Value 3");
    await page.evaluate(() => (location.hash = "mode=learn&lesson=windows&step=4"));
    await shows("D gives B the value 3");
    await page.click("nav [value=practise]");
    await shows("Tap a node");
    await page.click("nav [value=play]");
    await shows("Your move");
    await page.click(".board button");
    await shows("The opponent played");
    assert.deepEqual(troubles, []);
  } finally {
    await browser.close();
  }
});
