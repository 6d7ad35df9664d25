// The WebAssembly engine under Node, and the native program to compare it with.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ROUGH_MEASURER } from "../../src/playground/engine/rough-measurer.js";

const { loadEngine } = await import(pathToFileURL(`${process.env.BUILD}/wasm/node.mjs`));

export const run = await loadEngine(
  await WebAssembly.compile(readFileSync(`${process.env.BUILD}/wasm/engine.wasm`)),
  ROUGH_MEASURER,
);

/** What `plytree WORDS… OPTIONS…` prints, with INPUT as its standard input. */
export const native = (words, options, input = "") =>
  new Promise((resolve) => {
    const flags = options.flatMap(([name, value], index) =>
      name === "between" && options[index - 1]?.[0] === name
        ? [value]
        : [`--${name}${value ? `=${value}` : ""}`],
    );
    const child = execFile(
      "plytree",
      [...words, ...flags],
      { maxBuffer: 1e9 },
      (_, stdout, stderr) => resolve({ stdout, stderr }),
    );
    child.stdin.on("error", () => {}).end(input);
  });
