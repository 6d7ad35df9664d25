// The middle of the page: a position, what is going on in it, and the rules.
import { html } from "../../web/dom.js";
import { drawBoard, redraw } from "../parts/board.js";
import { drawColumns, drawHeaps } from "./pieces.js";
import { OUTLOOK_LABELS } from "./words.js";

/**
 * @typedef {import("../types.js").Position} Position
 * @typedef {import("../types.js").Move} Move
 * @typedef {{play?: (move: Move) => void, last?: Move, outlooks?: Record<string,
 *   import("../types.js").Outlook>}} Extras what a press on a move does, the move to highlight, and
 *   what to write on each move
 */

/**
 * Writes on each move's button what the move leads to.
 * @param {(move: Move) => Element | undefined} buttonOf
 * @param {Move[]} moves
 * @param {Extras} extras
 */
function labelMoves(buttonOf, moves, { outlooks, last }) {
  for (const move of moves) {
    const [place, outlook] = [buttonOf(move), outlooks?.[move.name]];
    if (!place || !outlook) continue;
    place.append(" ", html("span", { class: `outlook ${outlook}` }, OUTLOOK_LABELS[outlook]));
    place.classList.toggle("last", move.name === last?.name);
    // The label now names the button, and the move's words describe it.
    place.removeAttribute("aria-label");
    place.setAttribute("title", move.phrase);
  }
}

/**
 * @param {import("../types.js").Board} board
 * @param {Move[]} moves
 * @param {Extras} extras
 * @returns {import("./pieces.js").Pieces}
 */
function drawCells(board, moves, { play, last }) {
  const actionAt = (/** @type {number} */ cell) => {
    const move = moves.find((one) => one.cell === cell);
    return move && play && (() => play(move));
  };
  const element = drawBoard(board, actionAt, last?.cell);
  return { element, buttonOf: ({ cell }) => element.children[Number(cell)] };
}

/** @param {Position} position @param {Extras} extras */
function drawPosition({ board, heaps = [], moves }, extras) {
  const { element, buttonOf } = !board
    ? drawHeaps(heaps, moves, extras.play)
    : (board.hasGravity ? drawColumns : drawCells)(board, moves, extras);
  labelMoves(buttonOf, moves, extras);
  return element;
}

export class Table {
  constructor() {
    this.status = html("p", { class: "summary", role: "status" });
    this.element = html("div", { class: "table" });
  }

  /** @param {string} headline @param {string} detail */
  say(headline, detail) {
    this.status.replaceChildren(html("strong", {}, headline), html("span", {}, detail));
  }

  /** @param {Position} position @param {Extras} extras */
  show(position, extras) {
    redraw(this.element, drawPosition(position, extras));
  }

  /** On a phone, what was pressed may be far below. */
  reveal() {
    this.status.scrollIntoView({ block: "nearest" });
  }

  clear() {
    this.status.replaceChildren();
    this.element.replaceChildren();
  }
}
