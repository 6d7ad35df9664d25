// A board, as buttons.
import { button, html, svg } from "../../web/dom.js";

/** @typedef {import("../types.js").Board} Board */

/** A cross, a ring or nothing, to fill a cell. @param {string} mark */
export const drawMark = (mark) =>
  svg(
    "svg",
    { viewBox: "0 0 10 10", class: `mark ${mark}`, "aria-hidden": "true" },
    mark === "X"
      ? svg("path", { d: "M2.5 2.5l5 5m0-5l-5 5" })
      : mark === "O"
        ? svg("circle", { cx: 5, cy: 5, r: 2.8 })
        : "",
  );

/** The strokes through any lines that were made, to lie over the cells. @param {Board} board */
export function drawLines({ columns, cells, lines }) {
  /** @type {(cell: number) => string} */
  const centre = (cell) => `${(cell % columns) + 0.5} ${Math.floor(cell / columns) + 0.5}`;
  return svg(
    "svg",
    { class: "lines", viewBox: `0 0 ${columns} ${cells.length / columns}`, "aria-hidden": "true" },
    ...lines.map(([start, end]) => svg("path", { d: `M${centre(start)}L${centre(end)}` })),
  );
}

/**
 * The frame of a board. Whoever shows it gives the size of a cell, as the CSS property --cell.
 * @param {number} columns
 * @param {number} count of the cells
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
 * A whole board, with a button for each cell in reading order.
 * @param {Board} board
 * @param {(cell: number) => (() => void) | undefined} actionAt what a press does, if anything
 * @param {number} [lastCell] to highlight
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
