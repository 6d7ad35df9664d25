// The answer to a question about one move: its worth, and the lines of play that show it.
import { button, html } from "../../web/dom.js";
import { sayFailure } from "../parts/notice.js";
import { drawAgentView } from "./agent-view.js";
import { sideAt } from "./game-record.js";
import { drawLineTree } from "./line-tree.js";
import { opponentOf } from "./opponents.js";
import { Refusal } from "./referee.js";
import { drawRemark } from "./remark.js";
import { judgeMove, moveNamed, sayPlayed } from "./words.js";

/**
 * @typedef {import("./game-record.js").GameRecord} GameRecord
 * @typedef {import("./line-tree.js").Branch} Branch
 * @typedef {{record: GameRecord, index: number, position: import("../types.js").Position, judgement:
 *   import("../types.js").Judgement, branches: Branch[]}} Inquiry all that the engine says about the
 *   move at INDEX, which was made in POSITION
 */

const TREE_NOTE =
  "This is how it goes on if both sides play their best. Choose a position to see it on the board.";

/**
 * Another move is called better only if that is proved.
 * @param {import("../types.js").Judgement} judgement
 */
const sayAlternative = ({ merit, best }) =>
  merit === "mistake" ? "Better" : best === "win" ? "A sure win" : "Worth a try";

/**
 * @param {import("./referee.js").Referee} referee
 * @param {GameRecord} record
 * @param {number} index
 * @returns {Promise<Inquiry>}
 */
export async function inquire(referee, record, index) {
  const before = record.moves.slice(0, index);
  const judgement = await referee.judgement(record.game, record.moves, index);
  const titles = ["Played", sayAlternative(judgement)];
  const branches = await Promise.all(
    judgement.lines.map(async (moves, order) => ({
      title: titles[order],
      moves,
      positions: await referee.positions(record.game, [...before, ...moves], index),
      outlook: judgement.outlooks[moves[0]],
    })),
  );
  return { record, index, position: branches[0].positions[0], judgement, branches };
}

export class Why {
  /**
   * @param {import("../types.js").Shell} shell
   * @param {import("./referee.js").Referee} referee
   * @param {import("./table.js").Table} table on which it shows the positions of its tree
   */
  constructor(shell, referee, table) {
    this.shell = shell;
    this.referee = referee;
    this.table = table;
    this.element = html("section", { class: "aside why", "aria-label": "Why", hidden: "" });
  }

  /** @param {Inquiry} inquiry @param {boolean} takesFocus */
  show(inquiry, takesFocus) {
    const { record, index, position, judgement } = inquiry;
    const agent = record.makers[index];
    const opponent = agent ? opponentOf(agent, this.shell.catalogue.agents) : null;
    const title = `Move ${index + 1}: ${opponent?.name ?? "you"} ${sayPlayed(position, record.moves[index])}`;
    const heading = html("h2", { tabindex: -1 }, title);
    this.element.replaceChildren(
      heading,
      drawRemark(judgeMove(judgement, position, !agent)),
      ...this.drawProof(inquiry),
      opponent ? this.drawReasons(opponent, inquiry) : "",
    );
    this.showChoice(inquiry);
    if (takesFocus) heading.focus({ preventScroll: true });
    this.element.scrollTop = 0;
  }

  /** There is no tree where nothing was proved. @param {Inquiry} inquiry */
  drawProof(inquiry) {
    const { index, judgement, branches } = inquiry;
    if (branches.every(({ outlook }) => outlook === "unknown")) return [];
    const explore = () =>
      this.shell.open([
        ["search", "minimax"],
        ["tree", judgement.tree],
      ]);
    return [
      html("p", { class: "muted" }, TREE_NOTE),
      drawLineTree(branches, index, (branch, count) =>
        count === 0 ? this.showChoice(inquiry) : this.showLine(index, branch, count),
      ),
      button("Open this tree in Explore", explore),
    ];
  }

  /**
   * The agent is asked only on request, since it may take long.
   * @param {import("./opponents.js").Opponent} opponent
   * @param {Inquiry} inquiry
   */
  drawReasons({ name, line }, { record, index, position }) {
    const [turn, played] = [record.turnAt(index), record.moves[index]];
    const view = html("div", { class: "agent-view" });
    const details = html(
      "details",
      {},
      html("summary", {}, `How ${name} chose`),
      html("p", {}, line),
      view,
    );
    details.ontoggle = async () => {
      if (!details.open) return;
      try {
        const decision = await this.referee.decision(turn);
        view.replaceChildren(...drawAgentView(this.shell, turn, decision, position, played));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        view.replaceChildren(sayFailure(error.failure));
      }
    };
    return details;
  }

  /**
   * Shows the position before the move, with what each move there leads to.
   * @param {Inquiry} inquiry
   */
  showChoice({ record, index, position, judgement: { outlooks } }) {
    this.table.say(
      `Before move ${index + 1}`,
      `Each label says how that move ends for ${sideAt(index)}, if both sides then play their best. The move played is highlighted.`,
    );
    this.table.show(position, { last: moveNamed(position, record.moves[index]), outlooks });
    this.table.reveal();
  }

  /**
   * @param {number} index of the branch's first move
   * @param {Branch} branch
   * @param {number} count of its moves to make
   */
  showLine(index, { moves, positions }, count) {
    const [before, name] = [positions[count - 1], moves[count - 1]];
    const { result } = positions[count];
    this.table.say(
      `Suppose ${sideAt(index + count - 1)} ${sayPlayed(before, name)}.${result ? ` ${result}.` : ""}`,
      `Choose the top of the tree to return to move ${index + 1} of your game.`,
    );
    this.table.show(positions[count], { last: moveNamed(before, name) });
    this.table.reveal();
  }
}
