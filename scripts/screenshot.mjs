// Saves a picture of the playground, whose path is the first argument, as the second.
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";

const [page, picture] = process.argv.slice(2);
const browser = await chromium.launch({
  executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
});
const tab = await browser.newPage({
  viewport: { width: 1366, height: 660 },
  deviceScaleFactor: 1.5,
});
await tab.goto(`file://${page}#step=14`);
await tab.locator("main .frame > .stage").waitFor();
await tab.screenshot({ path: picture });
await browser.close();
console.log(picture);
