// Play: a game against any agent. The engine knows the rules; this keeps only the list of moves.
import { button, html } from "../../web/dom.js";
import { drawBoard, drawHeaps, redraw } from "../parts/board.js";
import { choose, chooser, field } from "../parts/controls.js";
import { OptionForm } from "../parts/option-form.js";
import { Notice } from "../parts/notice.js";
import { newSeed, valueOf, withValues } from "../parts/options.js";
import { Why } from "./why.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {import("../types.js").Position} Position
 * @typedef {import("../types.js").Move} Move
 */

/** @type {[game: string, title: string][]} */
const GAMES = [
  ["tictactoe", "Tic-tac-toe"],
  ["misere", "Misère"],
  ["nim:2,3,4", "Nim"],
  ["connect4", "Connect Four"],
];

/** No agent can search Connect Four to its end, so those that take a depth start with this one. */
const CONNECT_DEPTH = "4";

export class Play {
  /** @param {import("../types.js").Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.engine = shell.startEngine();
    /** @type {string[]} */
    this.moves = [];
    /**
     * @type {Map<string, import("../types.js").Reply>} by the turn that each answers, since an
     *   agent on a clock does not repeat itself
     */
    this.replies = new Map();
    /** @type {Map<string, Position>} by the game and its moves */
    this.positions = new Map();
    this.seed = "1";
    this.round = 0;
    this.game = chooser(GAMES, () => this.setAgent(this.agent.value).restart());
    this.agent = chooser(
      shell.catalogue.agents.map(({ name, title }) => [name, title]),
      (name) => this.setAgent(name).refresh(),
    );
    this.side = chooser(
      [
        ["X", "X, first"],
        ["O", "O, second"],
      ],
      () => this.restart(),
    );
    this.settings = new OptionForm(() => this.refresh());
    this.notice = new Notice();
    this.status = html("p", { class: "summary", role: "status" });
    this.table = html("div", { class: "table" });
    this.history = html("ol", { class: "history", "aria-label": "Moves" });
    this.whyButton = button("Why?", () => this.explain(this.moves.length - 1), { hidden: "" });
    this.why = new Why(shell);
    const game = html(
      "div",
      { class: "game" },
      this.status,
      this.notice.element,
      this.table,
      html(
        "div",
        { class: "row" },
        this.whyButton,
        button("Take back", () => this.takeBack()),
      ),
    );
    this.element = html(
      "div",
      { class: "mode play" },
      html(
        "div",
        { class: "panel input" },
        field("Game", this.game),
        field("Opponent", this.agent),
        field("You are", this.side),
        html(
          "div",
          { class: "row" },
          button("New game", () => this.restart(), { class: "primary" }),
        ),
      ),
      html("div", { class: "work-area" }, game, this.why.element, this.engine.element),
      html(
        "div",
        { class: "panel settings" },
        html("details", {}, html("summary", {}, "The opponent’s settings"), this.settings.element),
        this.history,
      ),
    );
  }

  /** @param {string} name @param {Options} [settings] */
  setAgent(name, settings) {
    const specs = this.shell.catalogue.agents.find((agent) => agent.name === name)?.settings ?? [];
    const needsDepth =
      this.game.value.startsWith("connect") && ["minimax", "alphabeta"].includes(name);
    const given = settings ?? (needsDepth ? [["depth", CONNECT_DEPTH]] : []);
    choose(this.agent, name);
    this.settings.show(specs, given);
    return this;
  }

  /** As the command line writes it. */
  get agentText() {
    return `${this.agent.value}:${this.settings.options
      .map((pair) => pair.join("="))
      .join(",")}`.replace(/:$/, "");
  }

  /** @returns {Options} */
  link() {
    return withValues([
      ["mode", "play"],
      ["game", this.game.value],
      ["agent", this.agentText],
      ["side", this.side.value],
      ["seed", this.seed],
      ["moves", this.moves.join(",")],
    ]);
  }

  /** @param {Options} link */
  restore(link) {
    const [, name, settings] = (valueOf(link, "agent") ?? "alphabeta").match(/([^:]*):?(.*)/) ?? [];
    choose(this.game, valueOf(link, "game") ?? GAMES[0][0]);
    this.side.value = valueOf(link, "side")?.toUpperCase() === "O" ? "O" : "X";
    this.setAgent(
      name,
      settings ? [...new URLSearchParams(settings.replace(/,(?=[a-z-]+=)/g, "&"))] : undefined,
    );
    this.seed = valueOf(link, "seed") ?? newSeed();
    this.moves = valueOf(link, "moves")?.split(",").filter(Boolean) ?? [];
    this.refresh();
  }

  restart() {
    this.seed = newSeed();
    this.replies.clear();
    this.positions.clear();
    this.goBackTo(0);
  }

  /** The moves alternate from X's. @param {number} count of those made */
  isAgentsTurn(count) {
    return (count % 2 === 0) === (this.side.value === "O");
  }

  takeBack() {
    const last = this.moves.length - 1;
    this.goBackTo(Math.max(0, this.isAgentsTurn(last) ? last - 1 : last));
  }

  /** @param {number} count */
  goBackTo(count) {
    this.moves.length = count;
    this.refresh();
  }

  /** @param {number} count @returns {Options} the position after so many moves */
  positionAfter(count) {
    return withValues([
      ["game", this.game.value],
      ["moves", this.moves.slice(0, count).join(",")],
    ]);
  }

  /** Each move has a seed of its own. @param {number} count @returns {import("./why.js").Turn} */
  turnAfter(count) {
    return {
      game: this.game.value,
      moves: this.moves.slice(0, count),
      agent: this.agent.value,
      settings: this.settings.options,
      seed: String(Number(this.seed) + count),
    };
  }

  /** @param {number} count */
  async askAgent(count) {
    const turn = this.turnAfter(count);
    const key = JSON.stringify(turn);
    const reply =
      this.replies.get(key) ??
      (await this.engine.run({
        command: "move",
        options: [
          ...this.positionAfter(count),
          ["agent", this.agentText],
          ["seed", turn.seed],
          ["no-legend", ""],
        ],
        wants: ["report", "brief", "still"],
      }));
    if (!reply.error) this.replies.set(key, reply);
    return reply;
  }

  /** @param {number} count */
  async readPosition(count) {
    const key = JSON.stringify(this.positionAfter(count));
    if (this.positions.has(key)) return this.positions.get(key);
    const { outline, error } = await this.engine.run({
      command: "move",
      options: this.positionAfter(count),
      wants: ["outline"],
    });
    if (error) this.notice.show({ error });
    if (outline?.position) this.positions.set(key, outline.position);
    return outline?.position;
  }

  /** Shows the position, and lets the agent reply if it is its turn. */
  async refresh() {
    const round = ++this.round;
    const count = this.moves.length;
    this.shell.onChange();
    this.why.close();
    this.notice.show({});
    await this.engine.makeWay();
    const positions = await Promise.all(
      Array.from({ length: count + 1 }, (_, made) => this.readPosition(made)),
    );
    const position = positions[count];
    if (round !== this.round || !position) return;
    this.draw(
      position,
      this.moves.map(
        (name, index) =>
          positions[index]?.moves.find((move) => move.name === name) ?? { name, phrase: name },
      ),
    );
    if (position.result || !this.isAgentsTurn(count)) return;
    const { brief, error } = await this.askAgent(count);
    if (round !== this.round) return;
    if (brief?.move) return this.play(brief.move);
    this.status.firstChild?.replaceWith(html("strong", {}, "The opponent has not moved."));
    this.notice.show(
      { error },
      button("Try again", () => this.refresh()),
    );
  }

  /** @param {string} move */
  play(move) {
    this.moves.push(move);
    this.refresh();
  }

  /** @param {Position} position @param {Move[]} played */
  draw({ board, heaps, moves, result, stakes }, played) {
    const count = played.length;
    const isMine = !result && !this.isAgentsTurn(count);
    const hasReplied = count > 0 && this.isAgentsTurn(count - 1);
    const reply = hasReplied ? `The opponent played ${played[count - 1].phrase}. ` : "";
    const standing = result
      ? `${result}.`
      : isMine
        ? `Your move, as ${this.side.value}.`
        : "The opponent is thinking…";
    this.status.replaceChildren(
      html("strong", {}, reply + standing),
      html("span", {}, stakes ?? ""),
    );
    // A second click may come before the board is redrawn.
    const play = (/** @type {Move} */ move) =>
      void (this.moves.length === count && this.play(move.name));
    /** @type {(cell: number) => (() => void) | undefined} */
    const actionAt = (cell) => {
      const move = moves.find((one) =>
        board?.hasGravity
          ? Number(one.cell) % board.columns === cell % board.columns
          : one.cell === cell,
      );
      return isMine && move ? () => play(move) : undefined;
    };
    redraw(
      this.table,
      board
        ? drawBoard(board, actionAt, played.at(-1)?.cell)
        : drawHeaps(heaps ?? [], isMine ? moves : [], play),
    );
    this.whyButton.hidden = !hasReplied;
    this.history.replaceChildren(
      ...played.map(({ phrase }, index) =>
        html(
          "li",
          {},
          `${index % 2 ? "O" : "X"} ${phrase} `,
          this.isAgentsTurn(index)
            ? button("Why?", () => this.explain(index), { "aria-label": `Why? Move ${index + 1}` })
            : "",
        ),
      ),
    );
  }

  /** @param {number} index of one of the agent's moves */
  async explain(index) {
    const { round } = this;
    const reply = await this.askAgent(index);
    if (round !== this.round) return;
    this.notice.show({ error: reply.error });
    if (!reply.error) this.why.show(this.turnAfter(index), reply, this.moves[index]);
  }
}
