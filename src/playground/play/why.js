// Why an agent made its move: the heat map, and a link to the search behind it.
import { button, html } from "../../web/dom.js";
import { only, valueOf, withValues } from "../parts/options.js";
import { headlineOf } from "../parts/report.js";
import { Viewer } from "../parts/viewer.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {{game: string, moves: string[], agent: string, settings: Options, seed: string}} Turn
 *   what an agent is asked
 */

const LEGEND =
  "The frame marks the move played, and the darker a cell, the more the agent favours it. Any values are from X’s side.";

/**
 * The method that makes the very same search as the agent, as a link to Explore; null if there is
 * none.
 * @param {Turn} turn
 * @param {import("../types.js").Agent[]} agents
 * @returns {?Options}
 */
export function searchBehind({ game, moves, agent, settings, seed }, agents) {
  /** @type {(search: string, options: Options) => Options} */
  const link = (search, options) =>
    withValues([["search", search], ["game", game], ["moves", moves.join(",")], ...options]);
  if (agent === "greedy") return link("minimax", [["depth", "1"], ...only(settings, ["eval"])]);
  if (agent === "minimax" || agent === "alphabeta")
    return link(agent, only(settings, ["depth", "eval"]));
  if (agent !== "mcts" || valueOf(settings, "time")) return null;
  const usual = agents
    .find(({ name }) => name === agent)
    ?.settings.find(({ name }) => name === "rollouts")?.usual;
  return link("uct", [
    ["iterations", valueOf(settings, "rollouts") ?? usual ?? ""],
    ...only(settings, ["explore", "expand"]),
    ["seed", seed],
  ]);
}

export class Why {
  /** @param {import("../types.js").Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.viewer = new Viewer();
    this.summary = html("p", { class: "summary", role: "status", tabindex: 0 });
    this.actions = html("div", { class: "row" });
    this.element = html(
      "section",
      { class: "why", "aria-label": "Why", hidden: "" },
      this.summary,
      this.viewer.element,
      this.actions,
    );
  }

  /** @param {Turn} turn @param {import("../types.js").Reply} reply @param {string} played */
  show(turn, { report = [], brief, still }, played) {
    const search = searchBehind(turn, this.shell.catalogue.agents);
    const change =
      brief?.move === played ? "" : ` In this game the move was ${played}, under other settings.`;
    this.summary.replaceChildren(
      html("strong", {}, headlineOf(report)),
      html("span", {}, LEGEND + change),
    );
    this.actions.replaceChildren(
      search ? button("Open the search", () => this.shell.open(search), { class: "primary" }) : "",
      button("Close", () => this.close()),
    );
    this.element.hidden = false;
    if (still) this.viewer.showStill(still);
    this.summary.focus();
  }

  close() {
    this.element.hidden = true;
  }
}
