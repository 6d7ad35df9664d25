// Sets a position by clicks on its board, and by typing its cells' values. It writes the headers;
// the engine judges them.
import { html, textInput } from "../../web/dom.js";
import { drawBoard, grid, redraw, sayCell } from "../parts/board.js";

const NEXT_MARK = new Map([
  [".", "X"],
  ["X", "O"],
  ["O", "."],
]);
const MOST_CELLS = 100;

/** @param {string[]} cells @param {number} columns @param {string} separator */
const spellRows = (cells, columns, separator) =>
  Array.from({ length: cells.length / columns }, (_, row) =>
    cells.slice(row * columns, (row + 1) * columns).join(separator),
  ).join("/");

/**
 * The cells after a click on CELL. Where marks fall, a new one lands on its column, and only the
 * top one can go.
 * @param {import("../types.js").Board} board
 * @param {number} cell
 */
function afterClick({ cells, columns, hasGravity }, cell) {
  let at = cell;
  while (hasGravity && cells[at] === "." && cells[at + columns] === ".") at += columns;
  const isCovered = hasGravity && at >= columns && cells[at - columns] !== ".";
  return (
    cells.slice(0, at) +
    (isCovered && cells[at] === "O" ? "X" : NEXT_MARK.get(cells[at])) +
    cells.slice(at + 1)
  );
}

export class PositionEditor {
  /** @param {(headers: string) => void} onEdit */
  constructor(onEdit) {
    this.onEdit = onEdit;
    /** @type {Record<string, string>} */
    this.headers = {};
    /** @type {import("../types.js").Board} it may pass through positions that are not legal */
    this.board = { columns: 1, cells: "", hasGravity: false, values: [], lines: [] };
    this.marks = html("div");
    this.values = html("div");
    this.element = html(
      "div",
      { class: "position", hidden: "" },
      html("p", { class: "muted" }, "Click a cell for X, O or nothing."),
      this.marks,
      this.values,
    );
  }

  /** @param {import("../types.js").Position} [position] */
  show(position) {
    this.element.hidden = !position?.board || position.board.cells.length > MOST_CELLS;
    if (!position?.board || this.element.hidden) return;
    // The board shows where any moves have led, so they must not be played again.
    const played = position.headers.moves ? ["moves", "until", "to-move"] : [];
    this.headers = Object.fromEntries(
      Object.entries(position.headers).filter(([key]) => !played.includes(key)),
    );
    const isTyping = this.values.contains(document.activeElement);
    this.board = {
      ...position.board,
      values: isTyping ? this.board.values : position.board.values,
    };
    this.drawMarks();
    if (!isTyping) this.drawValues();
  }

  drawMarks() {
    redraw(
      this.marks,
      drawBoard({ ...this.board, values: [] }, (cell) => () => {
        Object.assign(this.board, { cells: afterClick(this.board, cell), lines: [] });
        this.drawMarks();
        this.write();
      }),
    );
  }

  drawValues() {
    const { columns, values } = this.board;
    this.values.replaceChildren(
      values.length === 0
        ? ""
        : grid(
            columns,
            values.length,
            "The cells’ values",
            values.map((value, cell) => {
              const input = textInput({ value, "aria-label": `${sayCell(columns, cell)}: value` });
              input.oninput = () => {
                this.board.values[cell] = input.value.trim();
                this.write();
              };
              return input;
            }),
          ),
    );
  }

  write() {
    const { columns, cells, values } = this.board;
    const headers = {
      ...this.headers,
      board: spellRows([...cells], columns, ""),
      ...(values.length > 0 ? { values: spellRows(values, columns, ",") } : {}),
    };
    this.onEdit(
      Object.entries(headers)
        .map(([key, value]) => `${key}: ${value}\n`)
        .join(""),
    );
  }
}
