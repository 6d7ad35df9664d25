// A small tree: a position, and below it a branch for the move played and one for a better move.
import { button, html } from "../../web/dom.js";
import { sideAt } from "./game-record.js";
import { drawMiniature } from "./pieces.js";
import { moveNamed, phraseOf } from "./words.js";

/**
 * @typedef {import("../types.js").Position} Position
 * @typedef {{title: string, moves: string[], positions: Position[], outlook:
 *   import("../types.js").Outlook}} Branch its positions start with the root's
 * @typedef {(branch: Branch, count: number) => void} OnPick is told how many
 *   moves of the branch lead to the node
 */

/**
 * A line that stops short of the end is followed by dots.
 * @param {Branch} branch
 * @param {number} index of its first move
 */
function sayEnd({ positions, outlook }, index) {
  if (outlook === "unknown") return "Not known";
  const ending =
    outlook === "draw" ? "Draw" : `${sideAt(outlook === "win" ? index : index + 1)} wins`;
  return positions.at(-1)?.result ? ending : `… ${ending}`;
}

/**
 * @param {Branch[]} branches
 * @param {number} index of the first move, in the game
 * @param {OnPick} onPick
 */
export function drawLineTree(branches, index, onPick) {
  const widest = Math.max(1, ...(branches[0].positions[0].heaps ?? []));

  /** @type {(branch: Branch, count: number) => HTMLElement} */
  const drawNode = (branch, count) => {
    const [before, name] = [branch.positions[count - 1], branch.moves[count - 1]];
    const text = before
      ? `${sideAt(index + count - 1)}: ${phraseOf(before, name)}`
      : `${sideAt(index)} to move`;
    const node = button("", () => pick(node, branch, count), {
      "aria-pressed": String(count === 0),
    });
    const last = before && moveNamed(before, name);
    node.append(drawMiniature(branch.positions[count], last, widest), html("span", {}, text));
    return node;
  };

  /** @type {(node: HTMLElement, branch: Branch, count: number) => void} */
  const pick = (node, branch, count) => {
    for (const one of tree.querySelectorAll("button"))
      one.setAttribute("aria-pressed", String(one === node));
    onPick(branch, count);
  };

  /** @param {Branch} branch */
  const drawBranch = (branch) =>
    html(
      "div",
      { class: "branch", role: "group", "aria-label": branch.title },
      html("small", {}, branch.title),
      ...branch.moves.map((_, made) => drawNode(branch, made + 1)),
      html("b", { class: `outlook ${branch.outlook}` }, sayEnd(branch, index)),
    );

  const tree = html(
    "div",
    { class: "line-tree" },
    drawNode(branches[0], 0),
    html("div", { class: "branches" }, ...branches.map(drawBranch)),
  );
  return tree;
}
