// Says how a student's work stands, without giving away what they have not reached.

/**
 * @typedef {import("./reply.js").Saying} Saying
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
 * The advice on the next step, as the first two rungs may give it. If the edge into a whole branch
 * could be cut on the way to the next node, the step's own place would tell whether it is.
 * @param {Turn[]} turns
 * @param {Work} work that has no mistake
 * @param {import("./ladder.js").Advice} advice
 */
export function adviceAhead(turns, work, advice) {
  const next = nextValue(turns, work);
  const path = next ? [...next.above, next.node] : [];
  /** @param {Turn} turn */
  const isInDoubt = ({ node, part, above }) =>
    part === "cut" &&
    path.includes(node) &&
    above.length > 1 &&
    above[above.length - 1].children[0] !== node &&
    !turns.some((turn) => turn.above.includes(node) && isTaken(work, turn));
  if (!next || !turns.some(isInDoubt)) return advice;
  const { name } = next.node;
  const question = `What does each player already have on the way to ${name}? Does the search get there? If so, what is ${name} worth, and is anything below it cut?`;
  return { ...advice, place: next.node, question };
}

/**
 * The mistake to speak of. One at the node that was JUST_ENTERED comes first.
 * @param {Turn[]} turns
 * @param {Work} work
 * @param {Slip[]} slips
 * @param {PlainNode} [justEntered]
 */
export const mistakeAfter = (turns, work, slips, justEntered) =>
  slips.find((slip) => !slip.isMissing && slip.node.id === justEntered?.id) ??
  firstMistake(turns, work, slips);

/**
 * All the SLIPS that the rule for SLIP settles, such as the edges of one cutoff.
 * @param {Slip[]} slips
 * @param {Slip} slip
 */
export const settledWith = (slips, { advice }) =>
  slips.filter((one) => one.advice.place.id === advice.place.id && one.advice.rule === advice.rule);

/** Nodes are numbered from left to right, and listed in the order of the search.
 * @param {PlainNode} node @returns {boolean} */
const goesLeftward = ({ children }) =>
  children.length > 1 ? children[0].id > children[1].id : children.some(goesLeftward);

/** @param {PlainNode} root @param {boolean} prunes */
export function sayTask(root, prunes) {
  if (!prunes) return "Work from the leaves up. Tap a node to give its value.";
  const way = goesLeftward(root) ? "right to left" : "left to right";
  return `Search from ${way}. Tap a node to give its value, and an edge to cut it.`;
}

/** For work that is not being marked. @param {Turn} [turn] at hand, if any is left @returns {Saying} */
export const sayNext = (turn) => ({
  tone: "plain",
  text: turn
    ? `Type the value of ${turn.node.name}, and press Enter.`
    : "Every node has a value. Check your work when you are ready.",
});

/** For unfinished work without a mistake. @param {Turn[]} turns @param {Work} work @returns {Saying} */
export function sayStanding(turns, work) {
  const cuts = turns[0].part === "value" ? "" : ", with any cuts on the way";
  const next = `comes ${nextValue(turns, work)?.node.name}${cuts}.`;
  return turns.some((turn) => isTaken(work, turn))
    ? { tone: "right", lead: "Right so far.", text: `Next ${next}` }
    : { tone: "hint", lead: "Nothing is entered yet.", text: `First ${next}` };
}

/**
 * A right value often comes before its cut, and must not seem to be wrong. Otherwise this does not
 * tell whether a value or a cut is to blame.
 * @param {Slip} slip
 * @param {boolean} prunes
 */
export function sayWhatToCheck({ part, isMissing }, prunes) {
  if (part === "window") return "Check α and β.";
  if (isMissing) return "Did the search need every child there? Tap an edge to cut it.";
  return prunes ? "Check both the values and the cuts there." : "Check its value.";
}

/** What has been done to mend the SLIPS of one step. @param {Slip[]} slips */
export function sayMended(slips) {
  const cuts = slips.filter(({ part, isMissing }) => part === "cut" && isMissing);
  const names = new Intl.ListFormat("en-GB").format(cuts.map(({ node }) => node.name));
  if (cuts.length > 0) return `The search cuts off ${names}.`;
  const [{ node, part, advice }] = slips;
  const [first, second] = advice.entries;
  if (part === "cut") return `The cut above ${node.name} is taken back.`;
  if (!first) return `${node.name} is cut off, so it stays empty.`;
  return part === "value"
    ? `${node.name} is worth ${first}.`
    : `${node.name} starts with α = ${first} and β = ${second}.`;
}
