// The moves of a game, each a button that asks about it, under the review once there is one.
import { button, html } from "../../web/dom.js";
import { redraw } from "../parts/board.js";
import { sideAt } from "./game-record.js";
import { drawRemark } from "./remark.js";
import { phraseOf } from "./words.js";

/**
 * @typedef {import("../types.js").Judgement} Judgement
 * @typedef {{judgements: Judgement[], turning: number, summary: import("./words.js").Remark}} Review
 */

const HELP = "Choose a move to see how good it was.";
const OPEN_NOTE = "A “?” marks one that the search could not judge.";

/** A sound move has no note. @param {Judgement} [judgement] */
function drawNote(judgement) {
  if (!judgement || judgement.merit === "sound") return html("em");
  if (judgement.merit === "mistake") return html("em", {}, "✗ mistake ");
  if (judgement.merit === "open") return html("em", { class: "open" }, "? ");
  return judgement.played === "loss"
    ? html("em", {}, "✗ loses ")
    : html("em", { class: "open" }, "? missed win ");
}

export class MoveList {
  /** @param {(index: number) => void} onAsk @param {(agent: string) => string} nameOf */
  constructor(onAsk, nameOf) {
    this.onAsk = onAsk;
    this.nameOf = nameOf;
    this.review = html("div", { class: "review", role: "status" });
    this.history = html("ol", { class: "history", "aria-label": "Moves" });
    this.help = html("p", { class: "muted" });
    this.element = html(
      "section",
      { class: "aside", "aria-label": "The game so far" },
      this.review,
      html("h2", { class: "caption-text" }, "Moves"),
      this.help,
      this.history,
    );
  }

  /**
   * @param {import("./game-record.js").GameRecord} record
   * @param {import("../types.js").Position[]} positions
   * @param {Review} [review]
   */
  show({ moves, makers }, positions, review) {
    const rows = moves.map((name, index) => {
      const row = button("", () => this.onAsk(index), { "data-key": index });
      row.append(
        html("span", {}, `${index + 1} `),
        html("b", { class: sideAt(index) }, `${sideAt(index)} `),
        html("span", {}, `${phraseOf(positions[index], name)} `),
        drawNote(review?.judgements[index]),
        html("small", {}, makers[index] ? this.nameOf(makers[index]) : "You"),
      );
      return html("li", { class: index === review?.turning ? "turning" : "" }, row);
    });
    redraw(this.history, ...rows);
    const hasOpen = this.history.querySelector(".open") !== null;
    this.help.textContent =
      rows.length === 0 ? "None yet." : hasOpen ? `${HELP} ${OPEN_NOTE}` : HELP;
    this.review.replaceChildren(...(review ? this.drawReview(review) : []));
  }

  /** @param {Review} review */
  drawReview({ summary, turning }) {
    return [
      html("h2", { class: "caption-text" }, "Review"),
      drawRemark(summary),
      turning < 0
        ? ""
        : button(`Show move ${turning + 1}`, () => this.onAsk(turning), { class: "primary" }),
    ];
  }

  clear() {
    for (const part of [this.review, this.help, this.history]) part.replaceChildren();
  }

  clearReview() {
    this.review.replaceChildren();
  }

  /** On a phone the review is below the board, where it would be missed. */
  revealReview() {
    this.review.scrollIntoView({ block: "nearest" });
  }

  sayReviewing() {
    this.review.replaceChildren(html("p", { class: "muted" }, "Reviewing the game…"));
  }

  /** @param {number} index */
  focusOn(index) {
    this.history.children[index]?.querySelector("button")?.focus({ preventScroll: true });
  }
}
