// What Explore can start from: a link, an example, or a blank of each kind.
import { html } from "../../web/dom.js";
import { namesWithRole, only, valueOf, without } from "../parts/options.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {{text: string, search: string, options: Options}} Start
 */

const FIRST_TREE = "# Type over this, or paste a tree.\n[[3, 12, 8], [2, 4, 6], [14, 5, 2]]";

/** @type {[name: string, text: string, search: string][]} */
const BLANKS = [
  ["A small tree", "[0, 0]", "alphabeta"],
  ["A tic-tac-toe position", "game: tictactoe\nboard: XO./.X./OXO\n", "minimax"],
  ["A misère position", "game: misere\nboard: XO./O.X/.XO\n", "minimax"],
  ["A Connect Four position", "game: connect4\ndepth: 1\n", "minimax"],
  ["Heaps for nim", "game: nim:1,2\n", "minimax"],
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

/** @param {import("../types.js").Example[]} examples @param {(start: Start) => void} onChoose */
export function startChooser(examples, onChoose) {
  /** @type {(Start & {name: string, description?: string})[]} */
  const starts = [
    ...BLANKS.map(([name, text, search]) => ({ name, text, search, options: [] })),
    ...examples,
  ];
  const options = starts.map(({ name, description = "" }, value) =>
    html("option", { value, title: description }, name.replace(/\.tree$/, "")),
  );
  const select = html(
    "select",
    { "aria-label": "Examples" },
    html("option", { value: "", disabled: "", selected: "" }, "Examples"),
    html("optgroup", { label: "Start afresh" }, ...options.slice(0, BLANKS.length)),
    html("optgroup", { label: "Worked examples" }, ...options.slice(BLANKS.length)),
  );
  select.onchange = () => onChoose(starts[Number(select.value)]);
  return select;
}
