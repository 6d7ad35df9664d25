// Play: a game against an agent, and its review. The engine knows the rules and judges the moves.
import { button, html } from "../../web/dom.js";
import { Store } from "../../web/store.js";
import { Notice } from "../parts/notice.js";
import { merged, without } from "../parts/options.js";
import { GameRecord } from "./game-record.js";
import { MoveList } from "./move-list.js";
import { FIRST_AGENT, opponentOf } from "./opponents.js";
import { Referee, Refusal } from "./referee.js";
import { Setup } from "./setup.js";
import { sumUp } from "./summary.js";
import { Table } from "./table.js";
import { turningPoint } from "./turning-point.js";
import { inquire, Why } from "./why.js";
import { moveNamed, sayStanding } from "./words.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {import("../types.js").Position} Position
 * @typedef {import("../types.js").Move} Move
 * @typedef {() => boolean} IsCurrent says whether the user still wants the work in hand
 */

export class Play {
  /** @param {import("../types.js").Shell} shell */
  constructor(shell) {
    const { agents } = shell.catalogue;
    this.shell = shell;
    this.engine = shell.startEngine();
    this.referee = new Referee(this.engine);
    this.last = new Store(
      "plytree playground game",
      /** @type {Options} */ ([["agent", FIRST_AGENT]]),
    );
    this.record = new GameRecord([]);
    /** A game is kept only once the user has played in it, so that a look at another costs no game. */
    this.isKept = false;
    /** Counts the changes, so that the reply to an old one is dropped. */
    this.round = 0;
    this.setup = new Setup(agents, this.startGame.bind(this), this.setAgent.bind(this));
    this.notice = new Notice();
    this.table = new Table();
    this.list = new MoveList(this.ask.bind(this), (agent) => opponentOf(agent, agents).name);
    this.why = new Why(shell, this.referee, this.table);
    /** The index of the move that is being asked about, or −1. */
    this.asked = -1;
    this.buttons = this.makeButtons();
    this.element = this.makeElement();
  }

  makeButtons() {
    return {
      why: button("Why?", () => this.ask(this.record.moves.length - 1)),
      takeBack: button("Take back", () => this.takeBack()),
      restart: button("New game", () => this.startGame([])),
      earlier: button("‹ Earlier", () => this.ask(this.asked - 1)),
      later: button("Later ›", () => this.ask(this.asked + 1)),
      resume: button("Back to the game", () => this.resume(), { class: "primary" }),
    };
  }

  makeElement() {
    const actions = html("div", { class: "row" }, ...Object.values(this.buttons));
    const game = html(
      "div",
      { class: "game" },
      this.table.status,
      this.notice.element,
      this.table.element,
      actions,
    );
    const [choices, settings] = this.setup.elements;
    return html(
      "div",
      { class: "mode play" },
      choices,
      html(
        "div",
        { class: "work-area" },
        game,
        this.list.element,
        this.why.element,
        this.engine.element,
      ),
      settings,
    );
  }

  link() {
    return this.record.link();
  }

  /** A link that names nothing opens the game that was last played. @param {Options} link */
  restore(link) {
    this.record = new GameRecord(without(link, ["mode"]).length > 0 ? link : this.last.load());
    this.isKept = false;
    // The link may be wrong, and the old game must not stand beside its error.
    this.table.clear();
    this.list.clear();
    this.refresh();
  }

  /** @param {Options} changes */
  startGame(changes) {
    if (this.record.canTakeBack) this.shell.addToHistory();
    this.referee.forget();
    this.record = new GameRecord(merged(without(this.link(), ["seed", "moves", "by"]), changes));
    this.isKept = false;
    this.refresh();
  }

  /** @param {string} agent */
  setAgent(agent) {
    this.record.agent = agent;
    this.isKept ||= this.record.canTakeBack;
    this.refresh();
  }

  /** @param {string} move */
  play(move) {
    this.record.add(move);
    this.keepAndRefresh();
  }

  takeBack() {
    if (!this.record.canTakeBack) return;
    this.record.takeBack();
    this.keepAndRefresh();
  }

  keepAndRefresh() {
    this.isKept = true;
    this.refresh();
  }

  /**
   * Gives up any earlier work for WORK, and shows the engine's refusal if there is one.
   * @param {(isCurrent: IsCurrent) => Promise<void>} work
   */
  async attempt(work) {
    const round = ++this.round;
    const isCurrent = () => round === this.round;
    this.notice.show({});
    await this.engine.makeWay();
    try {
      if (isCurrent()) await work(isCurrent);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!isCurrent()) return;
      const retry = button("Try again", () => this.refresh());
      this.notice.show({ error: error.failure }, retry);
      this.list.clearReview();
    }
  }

  /**
   * Shows the position, and then lets the agent reply or reviews a finished game.
   * @param {() => void} [onDrawn]
   */
  refresh(onDrawn) {
    if (this.isKept) this.last.save(this.link());
    this.shell.onChange();
    this.setup.show(this.record);
    this.setAsked(-1);
    this.attempt(async (isCurrent) => {
      const { game, moves } = this.record;
      const positions = await this.referee.positions(game, moves);
      if (!isCurrent()) return;
      this.draw(positions, isCurrent);
      onDrawn?.();
      if (positions[moves.length].result) await this.review(positions, isCurrent);
      else if (!this.record.isUsers(moves.length)) await this.letAgentMove(isCurrent);
    });
  }

  /** @param {Position[]} positions before each move, and now @param {IsCurrent} isCurrent */
  draw(positions, isCurrent) {
    const { moves } = this.record;
    const [position, last] = [positions[moves.length], moves.length - 1];
    // A second press may come before the board is redrawn.
    const play = (/** @type {Move} */ move) => void (isCurrent() && this.play(move.name));
    this.table.say(sayStanding(this.record, positions), position.rules);
    this.table.show(position, {
      play: this.record.isUsers(moves.length) ? play : undefined,
      last: last < 0 ? undefined : moveNamed(positions[last], moves[last]),
    });
    this.list.show(this.record, positions);
  }

  /** @param {IsCurrent} isCurrent */
  async letAgentMove(isCurrent) {
    const { record } = this;
    try {
      const { move } = await this.referee.decision(record.turnAt(record.moves.length));
      if (!isCurrent()) return;
      record.add(move);
      this.refresh();
    } catch (error) {
      if (isCurrent()) this.table.say("The opponent has not moved.", "");
      throw error;
    }
  }

  /**
   * The moves are judged one at a time, so that the user can break in.
   * @param {Position[]} positions
   * @param {IsCurrent} isCurrent
   */
  async review(positions, isCurrent) {
    const { record } = this;
    const judgements = [];
    this.list.sayReviewing();
    for (const index of record.moves.keys()) {
      judgements.push(await this.referee.judgement(record.game, record.moves, index));
      if (!isCurrent()) return;
    }
    const { winner = null } = positions[judgements.length];
    const turning = turningPoint(judgements, winner, record.side);
    const summary = sumUp(judgements, turning, record, positions);
    this.list.show(record, positions, { judgements, turning, summary });
    if (!this.list.element.contains(document.activeElement)) this.list.revealReview();
  }

  /** @param {number} index of any move that has been made */
  ask(index) {
    if (!(index in this.record.moves)) return;
    this.attempt(async (isCurrent) => {
      const inquiry = await inquire(this.referee, this.record, index);
      if (!isCurrent()) return;
      const isOpening = this.asked < 0;
      this.setAsked(index);
      this.why.show(inquiry, isOpening);
    });
  }

  resume() {
    const { asked } = this;
    this.refresh(() => this.list.focusOn(asked));
  }

  /** @param {number} index */
  setAsked(index) {
    const { why, takeBack, restart, earlier, later, resume } = this.buttons;
    const { moves, canTakeBack } = this.record;
    this.asked = index;
    for (const one of [why, takeBack, restart, this.list.element]) one.hidden = index >= 0;
    for (const one of [earlier, later, resume, this.why.element]) one.hidden = index < 0;
    why.setAttribute("aria-disabled", String(moves.length === 0));
    takeBack.setAttribute("aria-disabled", String(!canTakeBack));
    earlier.setAttribute("aria-disabled", String(index === 0));
    later.setAttribute("aria-disabled", String(index === moves.length - 1));
  }
}
