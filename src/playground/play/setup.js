// The choice of a game, an opponent and a side.
import { html } from "../../web/dom.js";
import { choose, chooser, field, segments } from "../parts/controls.js";
import { OptionForm } from "../parts/option-form.js";
import {
  agentForGame,
  GAMES,
  opponentsAt,
  readAgent,
  spellAgent,
  withNeededDepth,
} from "./opponents.js";

/** @typedef {import("../types.js").Options} Options */

export class Setup {
  /**
   * @param {import("../types.js").Agent[]} agents
   * @param {(changes: Options) => void} startGame with these changes to the link
   * @param {(agent: string) => void} setAgent for the rest of the game
   */
  constructor(agents, startGame, setAgent) {
    this.agents = agents;
    this.setAgent = setAgent;
    this.agent = "";
    this.game = chooser(
      GAMES.map(({ game, title }) => [game, title]),
      (game) =>
        startGame([
          ["game", game],
          ["agent", agentForGame(this.agent, game)],
        ]),
    );
    this.side = segments(
      "You are",
      [
        ["X", "X, first"],
        ["O", "O, second"],
      ],
      (side) => startGame([["side", side]]),
    );
    this.opponents = html("div", {
      class: "opponents",
      role: "radiogroup",
      "aria-label": "Opponent",
    });
    this.method = chooser(
      agents.map(({ name, title }) => [name, title]),
      (name) => setAgent(withNeededDepth(name, this.game.value)),
    );
    this.settings = new OptionForm((settings) => setAgent(spellAgent(this.method.value, settings)));
    this.more = html(
      "details",
      {},
      html("summary", {}, "Other opponents and settings"),
      field("Plays by", this.method),
      this.settings.element,
    );
    this.elements = this.makePanels();
  }

  makePanels() {
    const caption = (/** @type {string} */ text) => html("h2", { class: "caption-text" }, text);
    return [
      html(
        "div",
        { class: "panel input" },
        field("Game", this.game),
        caption("Opponent"),
        this.opponents,
      ),
      html("div", { class: "panel settings" }, caption("You are"), this.side.element, this.more),
    ];
  }

  /** @param {import("./game-record.js").GameRecord} record */
  show({ game, agent, side }) {
    const { name, settings } = readAgent(agent);
    choose(this.game, game);
    choose(this.method, name);
    this.side.set(side);
    this.settings.show(this.agents.find((one) => one.name === name)?.settings ?? [], settings);
    this.showOpponents(game, agent);
    // The controls are opened when they alone show who is playing.
    if (agent !== this.agent && !this.opponents.querySelector(":checked")) this.more.open = true;
    this.agent = agent;
  }

  /**
   * The same buttons stay for as long as the game does, and so keep the focus.
   * @param {string} game
   * @param {string} agent
   */
  showOpponents(game, agent) {
    if (this.opponents.dataset.game !== game)
      this.opponents.replaceChildren(...opponentsAt(game).map((one) => this.makeChoice(one)));
    this.opponents.dataset.game = game;
    for (const input of this.opponents.querySelectorAll("input"))
      input.checked = input.value === agent;
  }

  /** @param {import("./opponents.js").Opponent} opponent */
  makeChoice({ agent, name, line }) {
    const input = html("input", { type: "radio", name: "opponent", value: agent });
    input.onchange = () => this.setAgent(agent);
    return html("label", {}, html("b", {}, input, name), html("small", {}, line));
  }
}
