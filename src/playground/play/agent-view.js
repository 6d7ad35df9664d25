// What an agent made of each move, and a link to the search behind it.
import { button, html } from "../../web/dom.js";
import { only, valueOf, withValues } from "../parts/options.js";
import { sideAt } from "./game-record.js";
import { readAgent } from "./opponents.js";
import { phraseOf } from "./words.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {import("../types.js").Appraisal} Appraisal
 * @typedef {import("../types.js").Decision} Decision
 * @typedef {import("../types.js").Position} Position
 * @typedef {import("./game-record.js").Turn} Turn
 */

const BOUNDS = { exact: "", upper: "at most ", lower: "at least " };

/**
 * The method that makes the very same search as the agent, as a link to Explore; null if there is
 * none.
 * @param {Turn} turn
 * @param {import("../types.js").Agent[]} agents
 * @returns {?Options}
 */
function searchBehind({ game, moves, agent, seed }, agents) {
  const { name, settings } = readAgent(agent);
  /** @type {(search: string, options: Options) => Options} */
  const link = (search, options) =>
    withValues([["search", search], ["game", game], ["moves", moves.join(",")], ...options]);
  if (name === "greedy") return link("minimax", [["depth", "1"], ...only(settings, ["eval"])]);
  if (name === "minimax" || name === "alphabeta")
    return link(name, only(settings, ["depth", "eval"]));
  if (name !== "mcts" || valueOf(settings, "time")) return null;
  const usual = agents
    .find((one) => one.name === name)
    ?.settings.find((one) => one.name === "rollouts")?.usual;
  return link("uct", [
    ["iterations", valueOf(settings, "rollouts") ?? usual ?? ""],
    ...only(settings, ["explore", "expand"]),
    ["seed", seed],
  ]);
}

/** @param {Appraisal} appraisal */
const sayValue = ({ value, bound = "exact" }) =>
  value === null ? "not known" : BOUNDS[bound] + value.replace("-", "−");

/**
 * An agent that samples is best understood by where it spent its games, and any other by its values.
 * @param {Decision} decision
 * @param {string} side that was to move
 * @returns {{heading: string, legend: string, figureOf: (appraisal: Appraisal) => string}}
 */
function measureOf({ counts }, side) {
  return counts.rollouts
    ? {
        heading: "Games tried",
        legend: "The better a move did, the more of the random games started with it.",
        figureOf: ({ visits }) => String(visits ?? 0),
      }
    : {
        heading: "Value",
        legend: `A value is how good a move looked for X, so ${side} picks the ${side === "X" ? "highest" : "lowest"}.`,
        figureOf: sayValue,
      };
}

/** @param {Decision} decision @param {Position} position @param {string} side that was to move */
function drawFigures(decision, position, side) {
  const { heading, legend, figureOf } = measureOf(decision, side);
  const rows = (decision.moves ?? []).map((appraisal) =>
    html(
      "tr",
      { class: appraisal.move === decision.move ? "chosen" : "" },
      html("td", {}, phraseOf(position, appraisal.move)),
      html("td", {}, figureOf(appraisal)),
    ),
  );
  const headings = ["Move", heading].map((text) => html("th", { scope: "col" }, text));
  return [
    html("p", { class: "muted" }, legend),
    html("table", {}, html("tbody", {}, html("tr", {}, ...headings), ...rows)),
  ];
}

/**
 * @param {import("../types.js").Shell} shell
 * @param {Turn} turn
 * @param {Decision} decision
 * @param {Position} position in which it was made
 * @param {string} played in the game. A clock or a link typed by hand can make it another move.
 */
export function drawAgentView(shell, turn, decision, position, played) {
  if (turn.agent === "random") return [];
  const search = searchBehind(turn, shell.catalogue.agents);
  const change = `Asked again, it picks another move: ${phraseOf(position, decision.move)}.`;
  return [
    ...drawFigures(decision, position, sideAt(turn.moves.length)),
    decision.move === played ? "" : html("p", {}, change),
    search ? button("Open the search", () => shell.open(search)) : "",
  ];
}
