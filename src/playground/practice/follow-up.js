// Where to follow a misconception up. A tree of the wrong shape cannot expose one, and the generator
// would search for seconds before it gave up. So each has a topic and a size that are known to do.

const PRUNING = ["alphabeta", "negamax", "bounds"];

/**
 * Each row has some misconceptions, the smallest size that exposes them, and the topics that do.
 * @type {[names: string[], size: string, topics: string[]][]}
 */
export const EXPOSURES = [
  [["players-swapped"], "small", ["minimax", ...PRUNING, "deepening"]],
  [["cutoff-rule", "right-to-left"], "small", [...PRUNING, "deepening"]],
  [["no-pruning"], "small", PRUNING],
  [["root-window"], "medium", [...PRUNING, "deepening"]],
  [["missed-deep-cutoff"], "large", PRUNING],
  [["unweighted-average"], "small", ["expectimax"]],
  [["range-ignored"], "small", ["bounds"]],
  [["max-side", "value-not-negated"], "small", ["negamax"]],
  [["window-not-swapped", "window-unchanged"], "small", ["negamax"]],
  [["leaf-not-negated"], "medium", ["negamax"]],
  [["not-reordered"], "small", ["deepening"]],
  [["only-root-reordered"], "medium", ["deepening"]],
  [["wrong-player-credited", "all-credited", "draw-as-loss"], "small", ["uct-update"]],
  [["opponent-minimised", "paranoid", "first-payoff"], "small", ["payoffs"]],
  [["window-ignored"], "small", ["aspiration"]],
  [["never-again"], "medium", ["scout"]],
  [["bound-as-value"], "small", ["mtdf"]],
];

/**
 * The student stays in their TOPIC if it will do.
 * @param {string} exposes the name of a misconception
 * @param {string} topic
 */
export function followUpOf(exposes, topic) {
  const row = EXPOSURES.find(([names]) => names.includes(exposes));
  if (!row) return null;
  const [, size, topics] = row;
  return { exposes, size, topic: topics.includes(topic) ? topic : topics[0] };
}
