// What there is to practise. A link names a topic, a size and a seed, and must give the same
// problem in every release. So no entry here may change; a different one needs a new name.
import { merged, readOptions } from "../parts/options.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {{title: string, search: string, generate: string, sizes: string[], fixed?: string,
 *   usual?: string, require?: string}} Topic Each list of options is written as
 *   in a link. `generate` and one of `sizes` make the tree. The conventions in `fixed` belong to
 *   the question, and those in `usual` may be changed. `require` has the parts of a form; without
 *   it, the work is done on the tree.
 */

export const SIZES = ["small", "medium", "large"];

const PLAIN = ["depth=2&branching=3", "depth=3&branching=2:3", "depth=4&branching=2"];
const PRUNING = [
  "depth=2&branching=3&pruned=1:4",
  "depth=3&branching=2:3&pruned=3:12",
  "depth=4&branching=2&pruned=4:9",
];
const FEW = ["depth=2&branching=2:3", "depth=3&branching=2", "depth=3&branching=2:3"];
const REVISITED = ["depth=2&branching=3", "depth=3&branching=2", "depth=3&branching=2:3"];
const COUNTS = ["depth=2", "", "depth=3&branching=2"];

/** @type {Map<string, Topic>} */
export const TOPICS = new Map(
  Object.entries({
    minimax: { title: "Minimax", search: "minimax", generate: "distinct", sizes: PLAIN },
    alphabeta: {
      title: "Alpha-beta",
      search: "alphabeta",
      generate: "",
      sizes: PRUNING,
      usual: "fail=soft",
    },
    best: {
      title: "The best ordering",
      search: "alphabeta",
      generate: "distinct",
      sizes: FEW,
      fixed: "order=best",
      usual: "fail=soft",
      require: "order,pruned,incorrect",
    },
    worst: {
      title: "The worst ordering",
      search: "alphabeta",
      generate: "distinct&pruned=1:99",
      sizes: FEW,
      fixed: "order=worst",
      usual: "fail=soft",
      require: "order",
    },
    expectimax: { title: "Expectimax", search: "expectimax", generate: "kind=chance", sizes: FEW },
    "uct-update": {
      title: "A UCT update",
      search: "uct",
      generate: "kind=mcts",
      sizes: COUNTS,
      require: "values",
    },
    "uct-values": {
      title: "UCT values",
      search: "uct",
      generate: "kind=mcts",
      sizes: COUNTS,
      require: "scores",
    },
    bounds: {
      title: "Known bounds",
      search: "alphabeta",
      generate: "range=0:10&exposes=range-ignored",
      sizes: PLAIN,
      fixed: "range=0:10",
      usual: "fail=soft",
    },
    negamax: {
      title: "Negamax",
      search: "negamax",
      generate: "range=-9:9",
      sizes: PRUNING,
      usual: "fail=soft",
    },
    deepening: {
      title: "Progressive deepening",
      search: "alphabeta",
      generate: "exposes=not-reordered",
      sizes: ["depth=2&branching=3", ...FEW.slice(1)],
      fixed: "deepen",
      usual: "fail=soft",
      require: "value,best,pruned,evaluated",
    },
    unknown: {
      title: "One unknown leaf",
      search: "cases",
      generate: "unknown",
      sizes: FEW,
      require: "cases",
    },
    prunable: {
      title: "Which leaves can be pruned?",
      search: "prunable",
      generate: "blanks=3",
      sizes: ["depth=2&branching=3", ...FEW.slice(1)],
      require: "always,sometimes",
    },
    payoffs: {
      title: "Payoff tuples",
      search: "maxn",
      generate: "payoffs=3",
      sizes: FEW,
      require: "value,best,values",
    },
    aspiration: {
      title: "Aspiration windows",
      search: "alphabeta",
      generate: "",
      sizes: PRUNING,
      fixed: "window=8:12",
      usual: "fail=soft",
      require: "value,pruned,evaluated",
    },
    scout: {
      title: "Scout",
      search: "scout",
      generate: "second-searches=1:2",
      sizes: REVISITED,
      usual: "again=result",
      require: "value,again,evaluated",
    },
    table: {
      title: "Transposition tables",
      search: "alphabeta",
      generate: "game=misere",
      sizes: ["empty=3&hits=1", "empty=3&hits=2:3", "empty=4&hits=2:5"],
      fixed: "table",
      require: "value,hits,evaluated",
    },
    mtdf: {
      title: "MTD(f)",
      search: "mtdf",
      generate: "range=0:9",
      sizes: REVISITED,
      require: "passes,evaluated",
    },
  }),
);

/** The conventions that courses differ in. The others would make another kind of question. */
export const COURSE_RULES = [
  "cutoff",
  "fail",
  "explore",
  "credit",
  "rewards",
  "log",
  "reorder",
  "again",
];

/** @param {Topic} topic @param {string} name of a convention of its search */
export const offersRule = (topic, name) =>
  COURSE_RULES.includes(name) &&
  !(topic.fixed === "table" && ["cutoff", "fail"].includes(name)) &&
  (name !== "reorder" || topic.fixed === "deepen");

/** The conventions that the generator must know of too. */
const SHARED = ["cutoff", "credit", "rewards"];

/** Any MCTS tree shows a mistake in backing up, given a playout with this result. */
const EXPOSING_WINNERS = new Map([
  ["wrong-player-credited", "max"],
  ["all-credited", "min"],
  ["draw-as-loss", "draw"],
]);

/**
 * @typedef {{topic: string, size: string, seed: string, exposes: string, isGuided: boolean,
 *   conventions: Options}} Recipe `exposes` is a misconception, or ""
 * @param {Topic} topic
 * @param {Recipe} recipe
 * @returns {Options}
 */
export function generatorOptions(topic, { size, seed, exposes, conventions }) {
  const options = readOptions(`${topic.generate}&${topic.sizes[SIZES.indexOf(size)]}`);
  // A small tree with a cut exposes not pruning, though the generator cannot tell that from other
  // mistakes there, and so would refuse.
  const hasCut = size === SIZES[0] && topic.sizes === PRUNING;
  const isExposed = EXPOSING_WINNERS.has(exposes) || (hasCut && exposes === "no-pruning");
  // The generator knows no window, and it is the topic's own window that exposes ignoring it.
  if (exposes && !isExposed && exposes !== "window-ignored") options.push(["exposes", exposes]);
  return [...options, ...conventions.filter(([name]) => SHARED.includes(name)), ["seed", seed]];
}

/** @param {Topic} topic @param {Recipe} recipe @returns {Options} */
export function searchOptions(topic, { seed, exposes, conventions }) {
  const winner =
    topic.search === "uct"
      ? `winner=${EXPOSING_WINNERS.get(exposes) ?? ["max", "min", "draw"][Number(seed) % 3]}`
      : "";
  return merged(
    merged(readOptions(`${topic.usual ?? ""}&${winner}`), conventions),
    readOptions(topic.fixed ?? ""),
  );
}
