// Puts Play's questions to the engine. Each is asked once, since a review is slow and an agent on a
// clock does not repeat itself.
import { withValues } from "../parts/options.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {import("../types.js").Reply} Reply
 * @typedef {import("../types.js").Position} Position
 * @typedef {import("../types.js").Judgement} Judgement
 */

/** The engine's refusal, or the end of a job that was cancelled. */
export class Refusal extends Error {
  /** @param {import("../types.js").Failure} failure */
  constructor(failure) {
    super(failure.message);
    this.failure = failure;
  }
}

/** Every answer may be a Refusal that is thrown. */
export class Referee {
  /** @param {import("../engine/client.js").EngineClient} engine */
  constructor(engine) {
    this.engine = engine;
    /** @type {Map<string, Reply>} by the job */
    this.replies = new Map();
  }

  forget() {
    this.replies.clear();
  }

  /**
   * @param {string} game
   * @param {string[]} moves
   * @param {Options} more
   * @param {import("../types.js").Job["wants"]} wants
   */
  async ask(game, moves, more, wants) {
    const options = [...withValues(Object.entries({ game, moves: moves.join(",") })), ...more];
    const key = JSON.stringify([options, wants]);
    const reply =
      this.replies.get(key) ?? (await this.engine.run({ command: "move", options, wants }));
    if (reply.error) throw new Refusal(reply.error);
    this.replies.set(key, reply);
    return reply;
  }

  /** @param {string} game @param {string[]} moves */
  async position(game, moves) {
    const { outline } = await this.ask(game, moves, [], ["outline"]);
    return /** @type {Position} */ (outline?.position);
  }

  /**
   * The position after the first FROM of MOVES, and after each further one.
   * @param {string} game
   * @param {string[]} moves
   */
  positions(game, moves, from = 0) {
    return Promise.all(
      Array.from({ length: moves.length - from + 1 }, (_, count) =>
        this.position(game, moves.slice(0, from + count)),
      ),
    );
  }

  /**
   * @param {import("./game-record.js").Turn} turn
   * @returns {Promise<import("../types.js").Decision>}
   */
  async decision({ game, moves, agent, seed }) {
    const { json = "" } = await this.ask(game, moves, Object.entries({ agent, seed }), ["json"]);
    return JSON.parse(json);
  }

  /**
   * @param {string} game
   * @param {string[]} moves
   * @param {number} index
   * @returns {Promise<Judgement>}
   */
  async judgement(game, moves, index) {
    const before = moves.slice(0, index);
    const reply = await this.ask(game, before, [["played", moves[index]]], ["judgement"]);
    return /** @type {Judgement} */ (reply.judgement);
  }
}
