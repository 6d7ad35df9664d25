// The games and the named opponents on offer, and an agent's text as the command line writes it.

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {{agent: string, name: string, line: string}} Opponent
 */

/** The solver is quick enough to be an opponent only in a game that is small. */
export const GAMES = [
  { game: "tictactoe", title: "Tic-tac-toe", isSmall: true },
  { game: "misere", title: "Misère tic-tac-toe", isSmall: true },
  { game: "nim:2,3,4", title: "Nim", isSmall: true },
  { game: "connect4", title: "Connect Four", isSmall: false },
];

/** @type {Opponent[]} */
const FALLIBLE = [
  { agent: "random", name: "Scatterbrain", line: "Plays any move at all, by chance." },
  {
    agent: "alphabeta:depth=2,ties=random",
    name: "Sprinter",
    line: "Looks at its move and your reply, and no further.",
  },
  {
    agent: "mcts:rollouts=300",
    name: "Gambler",
    line: "Tries 300 random games, and picks the move that did best.",
  },
];
const PERFECT = {
  agent: "solver",
  name: "Oracle",
  line: "Sees to the end of the game, and never makes a mistake.",
};
const DEEP = {
  agent: "deepening:nodes=300000",
  name: "Diver",
  line: "Looks many moves ahead, but not always to the end.",
};

/** Whom a first visit plays against. */
export const FIRST_AGENT = FALLIBLE[1].agent;

/** No agent can search Connect Four to its end, so those that take a depth start with this one. */
const CONNECT_DEPTH = "4";

/** @param {string} game */
const strongestAt = (game) =>
  GAMES.some((one) => one.game === game && one.isSmall) ? PERFECT : DEEP;

/** From the weakest to the strongest. @param {string} game */
export const opponentsAt = (game) => [...FALLIBLE, strongestAt(game)];

/** @param {string} text as in "mcts:rollouts=200" @returns {{name: string, settings: Options}} */
export function readAgent(text) {
  const [, name, settings] = text.match(/([^:]*):?(.*)/) ?? [];
  return { name, settings: [...new URLSearchParams(settings.replace(/,(?=[a-z-]+=)/g, "&"))] };
}

/** @param {string} name @param {Options} settings */
export const spellAgent = (name, settings) =>
  settings.length > 0 ? `${name}:${settings.map((pair) => pair.join("=")).join(",")}` : name;

/**
 * AGENT, with a depth if it has no settings and could not play GAME without.
 * @param {string} agent
 * @param {string} game
 */
export function withNeededDepth(agent, game) {
  const { name, settings } = readAgent(agent);
  const needsDepth = game.startsWith("connect") && ["minimax", "alphabeta"].includes(name);
  return needsDepth && settings.length === 0 ? spellAgent(name, [["depth", CONNECT_DEPTH]]) : agent;
}

/** Who takes over from AGENT when the game changes. @param {string} agent @param {string} game */
export function agentForGame(agent, game) {
  if ([PERFECT.agent, DEEP.agent].includes(agent)) return strongestAt(game).agent;
  return FALLIBLE.some((one) => one.agent === agent)
    ? agent
    : withNeededDepth(readAgent(agent).name, game);
}

/**
 * An agent without a name of its own goes by its title.
 * @param {string} agent
 * @param {import("../types.js").Agent[]} catalogue
 * @returns {Opponent}
 */
export function opponentOf(agent, catalogue) {
  const { name } = readAgent(agent);
  return (
    [...FALLIBLE, PERFECT, DEEP].find((one) => one.agent === agent) ?? {
      agent,
      name: catalogue.find((one) => one.name === name)?.title ?? name,
      line: "",
    }
  );
}
