// Says how a student's work stands, without giving away what they have not reached.

/**
 * @typedef {import("./work.js").Part} Part
 * @typedef {import("./work.js").Slip} Slip
 * @typedef {import("./work.js").Work} Work
 * @typedef {{id: number, name: string, children: PlainNode[]}} PlainNode
 * @typedef {{node: PlainNode, part: Part, above: PlainNode[]}} Turn something to decide, with the
 *   path to it
 */

/**
 * All that is to decide, in the order of the search.
 * @param {PlainNode} node
 * @param {boolean} prunes
 * @param {PlainNode[]} above
 * @returns {Turn[]}
 */
export function turnsOf(node, prunes, above = []) {
  /** @type {(part: Part, applies: boolean) => Turn[]} */
  const turn = (part, applies) => (applies ? [{ node, part, above }] : []);
  const isInner = node.children.length > 0;
  const path = [...above, node];
  return [
    ...turn("cut", prunes && above.length > 0),
    ...turn("window", prunes && isInner),
    ...node.children.flatMap((child) => turnsOf(child, prunes, path)),
    ...turn("value", isInner),
  ];
}

/** @param {Work} work @param {Turn} turn */
export function isTaken(work, { node, part }) {
  const { isCut, value, alpha, beta } = work[node.id] ?? {};
  return Boolean({ cut: isCut, window: alpha?.trim() || beta?.trim(), value: value?.trim() }[part]);
}

/**
 * Whether the edge to NODE is cut, or all those below it are.
 * @param {Work} work
 * @param {PlainNode} node
 * @returns {boolean}
 */
export const isCovered = (work, node) =>
  work[node.id]?.isCut ||
  (node.children.length > 0 && node.children.every((child) => isCovered(work, child)));

/** Whether the student's own cuts spare them TURN. @param {Work} work @param {Turn} turn */
export const isCutOff = (work, { node, part, above }) =>
  above.some(({ id }) => work[id]?.isCut) || (part !== "cut" && isCovered(work, node));

/** @param {Turn} turn @param {Slip} slip */
export const isAbout = (turn, slip) => turn.node.id === slip.node.id && turn.part === slip.part;

/**
 * Whether the student has gone on past the missing cut SLIP. To make the other cuts of that node is
 * not to go on.
 * @param {Turn[]} turns
 * @param {Work} work
 * @param {Slip} slip
 */
function hasPassed(turns, work, slip) {
  const index = turns.findIndex((turn) => isAbout(turn, slip));
  const parent = turns[index].above[turns[index].above.length - 1];
  return turns
    .slice(index + 1)
    .some((turn) => isTaken(work, turn) && !(turn.part === "cut" && turn.above.includes(parent)));
}

/**
 * The first of the SLIPS that the student has really made.
 * @param {Turn[]} turns
 * @param {Work} work
 * @param {Slip[]} slips
 */
export function firstMistake(turns, work, slips) {
  const missed = slips.find((slip) => slip.isMissing && slip.part === "cut");
  return slips.find((slip) => !slip.isMissing || (slip === missed && hasPassed(turns, work, slip)));
}

/**
 * The next node that needs a value, from the turn FROM on. This goes by the work alone, so it is
 * the same whether or not a cut is due.
 * @param {Turn[]} turns
 * @param {Work} work
 * @param {Turn} [from]
 */
export const nextValue = (turns, work, from = turns[0]) =>
  turns
    .slice(turns.indexOf(from))
    .find((turn) => turn.part === "value" && !isTaken(work, turn) && !isCutOff(work, turn));

/**
 * A mistake at the node that was JUST_ENTERED comes first, and gets only a hint, so that the
 * student can try again.
 * @param {Turn[]} turns
 * @param {Work} work
 * @param {Slip[]} slips
 * @param {PlainNode} [justEntered]
 */
export function sayStanding(turns, work, slips, justEntered) {
  if (slips.length === 0) return "All right: the search is complete.";
  const mistake =
    slips.find((slip) => !slip.isMissing && slip.node.id === justEntered?.id) ??
    firstMistake(turns, work, slips);
  if (mistake?.isUnread) return mistake.advice.hint;
  if (mistake?.isMissing) return `You have passed a cutoff. ${mistake.advice.hint}`;
  if (mistake)
    return justEntered
      ? `Not right. ${mistake.advice.hint} “Check” says why.`
      : `Not right at ${mistake.node.name}: ${mistake.advice.why}.`;
  const start = turns.some((turn) => isTaken(work, turn))
    ? "Right so far. Next"
    : "Nothing is entered yet. First";
  return `${start} comes ${nextValue(turns, work)?.node.name}${turns[0].part === "value" ? "" : ", with any cuts on the way"}.`;
}

/** @param {Turn[]} turns @param {Work} work @param {Slip[]} slips */
export function sayHint(turns, work, slips) {
  const mistake = firstMistake(turns, work, slips);
  if (mistake || slips.length === 0)
    return mistake ? mistake.advice.hint : "Nothing is left to do.";
  const cuts =
    turns[0].part === "value"
      ? ""
      : " After each child on the way there, compare v with α and β: does the search go on?";
  return `Go on towards ${nextValue(turns, work)?.node.name}: whose node is it, and what reaches it from below?${cuts}`;
}
