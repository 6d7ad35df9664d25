// One game: who plays what, and who made each move. A link holds all of it.
import { newSeed, valueOf, withValues } from "../parts/options.js";
import { GAMES, withNeededDepth } from "./opponents.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {{game: string, moves: string[], agent: string, seed: string}} Turn what an agent is asked
 */

/** What a link without an agent has always meant. */
const LINK_AGENT = "alphabeta";

/** The moves alternate from X's. @param {number} index of a move */
export const sideAt = (index) => (index % 2 === 0 ? "X" : "O");

export class GameRecord {
  /** @param {Options} link */
  constructor(link) {
    this.game = valueOf(link, "game") ?? GAMES[0].game;
    /** It makes the opponent's next move. */
    this.agent = withNeededDepth(valueOf(link, "agent") ?? LINK_AGENT, this.game);
    /** The user's. */
    this.side = valueOf(link, "side")?.toUpperCase() === "O" ? "O" : "X";
    this.seed = valueOf(link, "seed") ?? newSeed();
    this.moves = valueOf(link, "moves")?.split(",").filter(Boolean) ?? [];
    const named = valueOf(link, "by")?.split(";") ?? [];
    /** The agent that made each move, or "" for the user. */
    this.makers = this.moves.map((_, index) =>
      this.isUsers(index) ? "" : named[Math.floor(index / 2)] || this.agent,
    );
  }

  /** It says who made the opponent's moves only if the opponent has changed. @returns {Options} */
  link() {
    const agents = this.makers.filter(Boolean);
    return withValues([
      ["mode", "play"],
      ["game", this.game],
      ["agent", this.agent],
      ["side", this.side],
      ["seed", this.seed],
      ["moves", this.moves.join(",")],
      ["by", agents.every((agent) => agent === this.agent) ? "" : agents.join(";")],
    ]);
  }

  /** @param {number} index of a move, made or to come */
  isUsers(index) {
    return sideAt(index) === this.side;
  }

  /** @param {string} move */
  add(move) {
    this.makers.push(this.isUsers(this.moves.length) ? "" : this.agent);
    this.moves.push(move);
  }

  get canTakeBack() {
    return this.makers.includes("");
  }

  /** Takes back the user's last move, and any reply to it. There must be one. */
  takeBack() {
    this.moves.length = this.makers.length = this.makers.lastIndexOf("");
  }

  /**
   * Each move has a seed of its own.
   * @param {number} index of an agent's move, made or next
   * @returns {Turn}
   */
  turnAt(index) {
    return {
      game: this.game,
      moves: this.moves.slice(0, index),
      agent: this.makers[index] ?? this.agent,
      seed: String(Number(this.seed) + index),
    };
  }
}
