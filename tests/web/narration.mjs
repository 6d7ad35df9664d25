// Every claim in a page's sentences about what a node is worth, held against plain minimax.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { explanationOf, readMoment } from "../../src/web/moments.js";
import { dataOf, report, writePage } from "./harness.mjs";

const TREES = 60;
const RULES = [
  [],
  ["--cutoff", "strict"],
  ["--fail", "hard"],
  ["--fail", "window"],
  ["--shallow"],
  ["--order", "best"],
  ["--range", "-4:4"],
];

let seed = 1;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const randomTree = (depth) =>
  depth === 0 ? below(9) - 4 : Array.from({ length: 2 + below(2) }, () => randomTree(depth - 1));

/** Breadth first, as the nodes are numbered. */
function solve(tree) {
  const value = (node, sign) =>
    Array.isArray(node)
      ? sign * Math.max(...node.map((child) => sign * value(child, -sign)))
      : node;
  const queue = [[tree, 1]];
  for (const [node, sign] of queue)
    if (Array.isArray(node)) queue.push(...node.map((child) => [child, -sign]));
  return queue.map(([node, sign]) => ({ value: value(node, sign), sign }));
}

/** Each pattern finds a node and a number, and comes with what must then hold. */
const CLAIMS = [
  [/(?<node>\w+) is worth (?<number>−?\d+)\./g, (value, number) => value === number],
  [/(?<node>\w+) is worth at most (?<number>−?\d+)/g, (value, number) => value <= number],
  [/(?<node>\w+) is worth at least (?<number>−?\d+)/g, (value, number) => value >= number],
  [
    /(?:can get|already has) (?<number>−?\d+)(?: or \w+)? at (?<node>\w+)/g,
    (value, number, sign) => sign * value >= sign * number,
  ],
];

for (const command of ["alphabeta", "negamax"]) {
  await report(
    `what ${command}'s sentences say of a node's worth is true, under every rule`,
    async () => {
      const counts = CLAIMS.map(() => 0);
      for (let round = 0; round < TREES; round++) {
        const tree = randomTree(4);
        const args = [command, "--tree", JSON.stringify(tree), ...RULES[round % RULES.length]];
        const { file, result } = writePage(args, "narrated");
        const truths = new Map(solve(tree).map((truth, id) => [result.nodes[id].name, truth]));
        const { moments, phrases } = dataOf(readFileSync(file, "utf8"), "data").animation;
        for (const { lead, reason } of moments.map((code) =>
          explanationOf(readMoment(code), phrases),
        )) {
          CLAIMS.forEach(([pattern, holds], index) => {
            for (const { groups } of `${lead} ${reason}`.matchAll(pattern)) {
              const { value, sign } = truths.get(groups.node);
              const number = Number(groups.number.replace("−", "-"));
              counts[index]++;
              assert.ok(
                command === "negamax"
                  ? holds(sign * value + 0, number, 1)
                  : holds(value, number, sign),
                `${lead} ${reason} in ${args.join(" ")}`,
              );
            }
          });
        }
      }
      assert.ok(
        counts.every((count) => count > 50),
        String(counts),
      );
    },
  );
}
