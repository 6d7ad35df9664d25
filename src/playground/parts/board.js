// A board or heaps of objects, as buttons.
import { button, html, svg } from "../../web/dom.js";

/**
 * @typedef {import("../types.js").Board} Board
 * @typedef {import("../types.js").Move} Move
 */

/** @param {string} mark */
const drawMark = (mark) =>
  svg(
    "svg",
    { viewBox: "0 0 10 10", class: `mark ${mark}`, "aria-hidden": "true" },
    mark === "X"
      ? svg("path", { d: "M2.5 2.5l5 5m0-5l-5 5" })
      : mark === "O"
        ? svg("circle", { cx: 5, cy: 5, r: 2.8 })
        : "",
  );

/** @param {Board} board */
function drawLines({ columns, cells, lines }) {
  /** @type {(cell: number) => string} */
  const centre = (cell) => `${(cell % columns) + 0.5} ${Math.floor(cell / columns) + 0.5}`;
  return svg(
    "svg",
    { class: "lines", viewBox: `0 0 ${columns} ${cells.length / columns}`, "aria-hidden": "true" },
    ...lines.map(([start, end]) => svg("path", { d: `M${centre(start)}L${centre(end)}` })),
  );
}

/**
 * @param {number} columns
 * @param {number} count
 * @param {string} label
 * @param {Element[]} children
 */
export const grid = (columns, count, label, children) =>
  html(
    "div",
    {
      class: "board",
      role: "group",
      "aria-label": label,
      style: `--columns: ${columns}; --rows: ${count / columns}`,
    },
    ...children,
  );

/** @param {number} columns @param {number} cell */
export const sayCell = (columns, cell) =>
  `Row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`;

/**
 * @param {Board} board
 * @param {(cell: number) => (() => void) | undefined} actionAt
 * @param {number} [lastCell]
 */
export function drawBoard(board, actionAt, lastCell) {
  const { columns, cells, values } = board;
  return grid(columns, cells.length, "Board", [
    ...[...cells].map((mark, cell) => {
      const act = actionAt(cell);
      const label = `${sayCell(columns, cell)}: ${mark === "." ? "empty" : mark}${values[cell] ? `, worth ${values[cell]}` : ""}`;
      const element = button("", () => act?.(), {
        "aria-label": label,
        "aria-disabled": String(!act),
        "data-key": cell,
        class: cell === lastCell ? "last" : "",
      });
      element.append(drawMark(mark), values[cell] ? html("small", {}, values[cell]) : "");
      return element;
    }),
    drawLines(board),
  ]);
}

/**
 * To press an object is to take it and all to its right.
 * @param {number[]} heaps
 * @param {Move[]} moves
 * @param {(move: Move) => void} play
 */
export function drawHeaps(heaps, moves, play) {
  return html(
    "div",
    { class: "heaps", role: "group", "aria-label": "Heaps" },
    ...heaps.map((size, heap) =>
      html(
        "div",
        {},
        html("span", {}, `Heap ${heap + 1}`),
        ...Array.from({ length: size }, (_, left) => {
          const move = moves.find(
            (one) => one.heaps?.length === heaps.length && one.heaps[heap] === left,
          );
          return button("", () => move && play(move), {
            "aria-label": `Take ${size - left} from heap ${heap + 1}`,
            "aria-disabled": String(!move),
            "data-key": `${heap}-${left}`,
          });
        }),
      ),
    ),
  );
}

/**
 * Replaces what HOLDER shows, and keeps the keyboard's focus on the same place or else within it.
 * @param {HTMLElement} holder
 * @param {Node[]} content
 */
export function redraw(holder, ...content) {
  const key = holder.contains(document.activeElement)
    ? document.activeElement?.getAttribute("data-key")
    : null;
  holder.replaceChildren(...content);
  if (key)
    /** @type {?HTMLElement} */ (
      holder.querySelector(`[data-key="${key}"]`) ?? holder.querySelector("button")
    )?.focus();
}
