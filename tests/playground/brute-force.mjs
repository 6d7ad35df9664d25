// The rules of Play's games and a plain minimax, written apart from the engine so that they can
// check it. A position is a string, and a result is 1 if X wins, 0 for a draw and −1 if O wins.

const range = (count) => [...Array(count).keys()];
const withMark = (cells, cell, mark) => cells.slice(0, cell) + mark + cells.slice(cell + 1);
const markToMove = (cells) => (cells.replaceAll(".", "").length % 2 ? "O" : "X");

/** Every run of LENGTH cells on the board. */
function linesOf(rows, columns, length) {
  const isOnBoard = ([row, column]) => row < rows && column >= 0 && column < columns;
  return range(rows * columns).flatMap((cell) =>
    [
      [0, 1],
      [1, 0],
      [1, 1],
      [1, -1],
    ]
      .map(([down, right]) =>
        range(length).map((step) => [
          Math.floor(cell / columns) + step * down,
          (cell % columns) + step * right,
        ]),
      )
      .filter((line) => line.every(isOnBoard))
      .map((line) => line.map(([row, column]) => row * columns + column)),
  );
}

/** SCORE is given the cells of a finished game, and 1 or −1 if X or O has a line. */
function boardGame(rows, columns, length, movesIn, score) {
  const lines = linesOf(rows, columns, length);
  return {
    start: ".".repeat(rows * columns),
    moves: (cells) =>
      movesIn(cells).map(([name, cell]) => [name, withMark(cells, cell, markToMove(cells))]),
    result(cells) {
      const has = (mark) => lines.some((line) => line.every((cell) => cells[cell] === mark));
      const line = has("X") - has("O");
      return line || !cells.includes(".") ? score(cells, line) : undefined;
    },
  };
}

const emptyCells = (cells) =>
  range(cells.length)
    .filter((cell) => cells[cell] === ".")
    .map((cell) => [`${cell}`, cell]);

function misereScore(cells, line) {
  const paid = (mark) =>
    [2, 7, 6, 9, 5, 1, 4, 3, 8].reduce(
      (sum, cost, cell) => sum + (cells[cell] === mark ? cost : 0),
      0,
    );
  return Math.sign(paid("O") - paid("X") - 3 * line);
}

function connect(rows, columns, length) {
  const landings = (cells) =>
    range(columns)
      .filter((column) => cells[column] === ".")
      .map((column) => [
        `${column}`,
        range(rows)
          .map((row) => row * columns + column)
          .findLast((cell) => cells[cell] === "."),
      ]);
  return boardGame(rows, columns, length, landings, (_, line) => line);
}

/** A position is the side to move, and then a digit for each heap. */
const nim = (heaps) => ({
  start: `X${heaps}`,
  moves: ([side, ...sizes]) =>
    sizes.flatMap((size, heap) =>
      range(Number(size)).map((left) => [
        `${heap + 1}-${size - left}`,
        (side === "X" ? "O" : "X") + withMark(sizes.join(""), heap, left),
      ]),
    ),
  result: (position) => (/[1-9]/.test(position) ? undefined : position[0] === "X" ? -1 : 1),
});

export const RULES = {
  tictactoe: boardGame(3, 3, 3, emptyCells, (_, line) => line),
  misere: boardGame(3, 3, 3, emptyCells, misereScore),
  "nim:2,3,4": nim("234"),
  "connect:4,5,4": connect(4, 5, 4),
};

/** Gives a function for the result of best play from a position. SIGN is 1 if X is to move there. */
export function solverFor(rules) {
  const known = [new Map(), new Map()];
  /** Whether the side to move can force at least a draw (GOAL 0), or a win (GOAL 1). */
  function canForce(position, sign, goal) {
    if (!known[goal].has(position)) {
      const result = rules.result(position);
      const works = ([, next]) => !canForce(next, -sign, 1 - goal);
      known[goal].set(
        position,
        result === undefined ? rules.moves(position).some(works) : sign * result >= goal,
      );
    }
    return known[goal].get(position);
  }
  return (position, sign) =>
    canForce(position, sign, 1) ? sign : canForce(position, sign, 0) ? 0 : -sign;
}
