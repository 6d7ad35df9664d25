// Reports tests in TAP, and gives them a folder.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";

export const folder = mkdtempSync(`${tmpdir()}/plytree-`);
export let count = 0;
const closers = [];

export async function report(name, body) {
  count++;
  try {
    await body();
    console.log(`ok ${count} - ${name}`);
  } catch (error) {
    console.log(`not ok ${count} - ${name}\n${String(error.stack).replace(/^/gm, "# ")}`);
  }
}

export const atTheEnd = (close) => closers.push(close);

export async function finish() {
  for (const close of closers) await close();
  rmSync(folder, { recursive: true });
  console.log(`1..${count}`);
}
