// Columns of discs and heaps of objects, with a button for each move; and any position in miniature.
import { button, html, svg } from "../../web/dom.js";
import { drawLines, drawMark, grid } from "../parts/board.js";

/**
 * @typedef {import("../types.js").Board} Board
 * @typedef {import("../types.js").Move} Move
 * @typedef {{element: HTMLElement, buttonOf: (move: Move) => Element | undefined}} Pieces
 */

const HEAPS_HELP = "Choosing an object takes it and all to its right.";

/**
 * @param {Move | undefined} move
 * @param {((move: Move) => void) | undefined} play
 * @param {string} key
 * @param {string} label
 */
const moveButton = (move, play, key, label) =>
  button("", () => move && play?.(move), {
    "aria-label": label,
    "aria-disabled": String(!move || !play),
    "data-key": key,
  });

/**
 * Where marks fall, a whole column is one button.
 * @param {Board} board
 * @param {Move[]} moves
 * @param {import("./table.js").Extras} extras
 * @returns {Pieces}
 */
export function drawColumns(board, moves, { play, last }) {
  const { columns, cells, columnNames = [] } = board;
  const buttons = columnNames.map((name, column) => {
    const own = [...cells]
      .map((mark, cell) => ({ mark, cell }))
      .filter(({ cell }) => cell % columns === column);
    const marks = own
      .map(({ mark }) => mark)
      .filter((mark) => mark !== ".")
      .reverse();
    const element = moveButton(
      moves.find(({ cell }) => Number(cell) % columns === column),
      play,
      name,
      `Column ${name}: ${marks.length > 0 ? `${marks.join(", ")} from the bottom` : "empty"}`,
    );
    element.append(
      html("b", {}, name),
      ...own.map(({ mark, cell }) =>
        html(
          "i",
          { class: `disc ${mark === "." ? "hole" : mark} ${cell === last?.cell ? "newest" : ""}` },
          drawMark(mark),
        ),
      ),
    );
    return element;
  });
  const element = grid(columns, cells.length, "Board", [...buttons, drawLines(board)]);
  element.classList.add("columns");
  return { element, buttonOf: ({ cell }) => buttons[Number(cell) % columns] };
}

/**
 * @param {number[]} heaps
 * @param {Move[]} moves
 * @param {(move: Move) => void} [play]
 * @returns {Pieces}
 */
export function drawHeaps(heaps, moves, play) {
  /** @type {Map<Move | undefined, HTMLElement>} */
  const buttons = new Map();
  /** @type {(heap: number, left: number) => HTMLElement} */
  const drawObject = (heap, left) => {
    const move = moves.find(
      (one) => one.heaps?.length === heaps.length && one.heaps[heap] === left,
    );
    const element = moveButton(
      move,
      play,
      `${heap}-${left}`,
      `Take ${heaps[heap] - left} from heap ${heap + 1}`,
    );
    buttons.set(move, element);
    return element;
  };
  const rows = heaps.map((size, heap) =>
    html(
      "div",
      {},
      html("b", {}, `Heap ${heap + 1}`),
      ...Array.from({ length: size }, (_, left) => drawObject(heap, left)),
      size === 0 ? html("span", { class: "muted" }, "empty") : "",
    ),
  );
  const help = html("p", { class: "muted" }, moves.length > 0 ? HEAPS_HELP : "");
  return {
    element: html("div", { class: "heaps", role: "group", "aria-label": "Heaps" }, ...rows, help),
    buttonOf: (move) => buttons.get(move),
  };
}

/** @param {string} mark @param {number} x @param {number} y @param {boolean} isDisc */
function smallMark(mark, x, y, isDisc) {
  return mark === "X" && !isDisc
    ? svg("path", { class: mark, d: `M${x + 0.25} ${y + 0.25}l.5 .5m0-.5l-.5 .5` })
    : svg("circle", { class: mark, cx: x + 0.5, cy: y + 0.5, r: isDisc ? 0.33 : 0.28 });
}

/**
 * A picture of the position that is too small to play on. Heaps are rows of discs.
 * @param {import("../types.js").Position} position
 * @param {Move} [last]
 * @param {number} [widest] the objects to leave room for in a heap
 */
export function drawMiniature({ board, heaps = [] }, last, widest = 1) {
  const columns = board?.columns ?? widest;
  const cells = board?.cells ?? heaps.map((size) => "H".repeat(size).padEnd(columns, ".")).join("");
  const parts = [...cells].flatMap((mark, cell) => {
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    return [
      board
        ? svg("rect", { x, y, width: 1, height: 1, class: cell === last?.cell ? "newest" : "" })
        : "",
      mark === "." ? "" : smallMark(mark, x, y, !board || board.hasGravity),
    ];
  });
  return svg(
    "svg",
    {
      class: `miniature ${board?.hasGravity ? "discs" : ""}`,
      viewBox: `0 0 ${columns} ${cells.length / columns}`,
      "aria-hidden": "true",
    },
    ...parts,
  );
}
