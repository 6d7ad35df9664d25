// Connects a search in JavaScript to plytree test. Put yours in place of search(), and run:
//   plytree test alphabeta --run 'node mine.mjs'
import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";

/** @type {number[]} */
const leaves = [];

/** Call this for each leaf that your search evaluates. @param {number} leaf */
function read(leaf) {
  leaves.push(leaf);
  return leaf;
}

/**
 * Plain minimax. A node is an array of its children, and a leaf is a number.
 * @param {any[] | number} node @param {boolean} isMax @returns {number}
 */
function search(node, isMax) {
  if (!Array.isArray(node)) return read(node);
  const values = node.map((child) => search(child, !isMax));
  return isMax ? Math.max(...values) : Math.min(...values);
}

for await (const line of createInterface({ input: stdin })) {
  const trial = JSON.parse(line);
  leaves.length = 0;
  const value = search(trial.tree, trial.root === "max");
  stdout.write(`${JSON.stringify({ value, leaves })}\n`);
}
