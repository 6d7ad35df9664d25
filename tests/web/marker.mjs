// The practice page's marks, held against check's at every inner node.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { findSlips } from "../../src/web/marker.js";
import { dataOf, report, tree, writePage } from "./harness.mjs";

const withBounds = (...numbers) =>
  numbers.flatMap((number) => ["", "<=", "<", "≥ ", ">"].map((relation) => relation + number));

/** A search, its tree and its conventions; and texts that the page must read. */
const TRIALS = [
  ...[[], ["--cutoff", "strict"], ["--fail", "hard", "--cutoff", "strict"]].map((conventions) => [
    ["alphabeta", "--tree", "[[3, 8], [2, 1, [0, 9]], [3, 2], [[5, 4], [7, 6]]]", ...conventions],
    [...withBounds("-inf", 0, 1, 1.5, 2, 2.5, 3, 4, 5, 7, "∞"), "⩽2", "pruned", "X", "-", "none"],
  ]),
  [["negamax", tree("known-bounds"), "--range", "0:10"], withBounds(-10, -5, 0, 9, 10, 11)],
  [
    ["alphabeta", "--tree", "[[2/3, 1], [1/3, 1/8], [1/8, 0]]"],
    withBounds("2/3", "0.67", "0.66", "0.7", "0,667", "33%", "0.34", "0.12", "0.13", "0.1250001"),
  ],
  [
    ["expectimax", "--tree", "[[7, 8, 8], [-1, -2, -2], [1, 1.01]]"],
    [
      "7 2/3",
      "46 / 6",
      "7,67",
      "+7.667",
      "7.666666666666667",
      "7.6666666666666666",
      "767%",
      "−1 2/3",
      "–1.67",
      "1.00",
      "1.01",
      "1.",
      "1.0",
      "67/100",
    ],
  ],
  [
    ["minimax", "--tree", "[[9007199254740993, 9007199254740994], [1, 2]]"],
    ["9007199254740992", "9007199254740993", "1.0000000000000000001", "<=1"],
  ],
];

/** The page may leave these unread, but it must not mark them otherwise than check does. */
const ODD = [
  "7 2 / 3",
  "+7 2/3",
  "+7,67",
  "7,667",
  "6 5/3",
  "3e0",
  "min(3, 8) = 3",
  "3 # or 4",
  "=<2",
];

const innerNodes = (node) =>
  node.children.length > 0 ? [node, ...node.children.flatMap(innerNodes)] : [];

/** The names of the NODES at which check faults TEXT; null if it cannot read it. */
function faultedByCheck([search, ...args], nodes, field, text) {
  const lines = nodes.map(({ name }) => `${name} ${field === "value" ? "" : field}= ${text}`);
  const fail =
    /alphabeta|negamax/.test(search) && !args.includes("--fail") ? ["--fail", "soft"] : [];
  const { status, stdout } = spawnSync(
    "plytree",
    ["check", ...args, "-", "--search", search, ...fail, "--json"],
    { input: lines.join("\n"), encoding: "utf8" },
  );
  if (status >= 2) return null;
  const faulted = JSON.parse(stdout).mistakes.map(({ node }) => node);
  return nodes.map(({ name }) => name).filter((name) => faulted.includes(name));
}

function assertAgreeOn(args, key, field, text) {
  const nodes = innerNodes(key.root[0]);
  const work = Object.fromEntries(nodes.map(({ id }) => [id, { [field]: text }]));
  const slips = findSlips(key, work).filter(({ isMissing }) => !isMissing);
  const isUnread = slips.some((slip) => slip.unread);
  if (isUnread && ODD.includes(text)) return;
  const faulted = nodes.filter((node) => slips.some((slip) => slip.node === node));
  assert.deepEqual(
    [field, text, isUnread ? null : faulted.map(({ name }) => name)],
    [field, text, faultedByCheck(args, nodes, field, text)],
  );
}

for (const [args, texts] of TRIALS) {
  await report(`the page marks as check does: ${args.join(" ").replace(/\/.*trees\//, "")}`, () => {
    const { file } = writePage([...args, "--practice"], "marker");
    const key = dataOf(readFileSync(file, "utf8"), "data").practice;
    for (const text of [...texts, ...ODD]) {
      for (const field of key.prunes ? ["value", "alpha", "beta"] : ["value"])
        assertAgreeOn(args, key, field, text);
    }
  });
}
