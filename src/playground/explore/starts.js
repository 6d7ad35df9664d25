// What Explore can start from: a link, or a blank of each kind.
import { namesWithRole, only, valueOf, without } from "../parts/options.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {{text: string, search: string, options: Options}} Start
 */

const FIRST_TREE = "[[3, 12, 8],\n [2, 4, 6],\n [14, 5, 2]]";
const COUNTS = "kind: mcts\nA = 3/6\n  B = 2/4\n    D = 1/2\n    E = 1/2\n  C = 1/2\n";

/** @type {[title: string, text: string, search: string][]} */
export const BLANKS = [
  ["A blank tree", "[[0, 0], [0, 0]]", "alphabeta"],
  ["A tic-tac-toe position", "game: tictactoe\nboard: XO./.X./OXO\n", "minimax"],
  ["A misère position", "game: misere\nboard: XO./O.X/.XO\n", "minimax"],
  ["A Connect Four position", "game: connect4\ndepth: 1\n", "minimax"],
  ["Heaps for nim", "game: nim:1,2\n", "minimax"],
  ["An MCTS tree", COUNTS, "uct"],
];

/** @param {Start} start @returns {Options} */
export const linkOfStart = ({ text, search, options }) => [
  ["search", search],
  ["tree", text],
  ...options,
];

/**
 * A link may give a position as options, and these become the text.
 * @param {Options} link
 * @param {import("../types.js").Catalogue} catalogue
 * @returns {Start}
 */
export function startOfLink(link, { methods }) {
  const tree = valueOf(link, "tree");
  const headers =
    tree === undefined && valueOf(link, "game") ? namesWithRole(methods[0], ["position"]) : [];
  const text =
    tree ??
    (only(link, headers)
      .map(([name, value]) => `${name}: ${value}\n`)
      .join("") ||
      FIRST_TREE);
  return {
    text,
    search: valueOf(link, "search") ?? "alphabeta",
    options: without(link, ["mode", "search", "tree", "step", "steps", ...headers]),
  };
}
