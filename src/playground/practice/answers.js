// The answers that a question asked for, as sentences. The engine has worked them out.

/** @typedef {import("../types.js").KeyBlank} KeyBlank */

/** "B, C and D" @param {string} list with commas @param {string} [last] */
const spelled = (list, last = "and") => list.replace(/, (?!.*, )/, ` ${last} `);

/** @type {(list: string, none: string, some: (names: string) => string) => string} */
const ofList = (list, none, some) => (list === "none" ? none : some(spelled(list)));

/** @param {string} when @returns {(blank: KeyBlank & {answer: string}) => string} */
const prunedLeaves =
  (when) =>
  ({ answer }) =>
    ofList(
      answer,
      `No leaf is ${when} pruned.`,
      (names) => `${names} ${answer.includes(", ") ? "are" : "is"} ${when} pruned.`,
    );

/** @param {KeyBlank & {answer: string}} blank */
function sayCondition({ label, name, answer }) {
  const what = label.endsWith("best:") ? "a best move" : "pruned";
  return ["always", "never"].includes(answer)
    ? `${name} is ${answer} ${what}.`
    : `${name} is ${what} when ${answer}.`;
}

/** @type {Record<string, (blank: KeyBlank & {answer: string}) => string>} */
const SENTENCES = {
  value: ({ answer, mayBeBound }) =>
    mayBeBound
      ? `The root returns ${answer}, which is its value only if that lies inside the window.`
      : `The root is worth ${answer}.`,
  best: ({ answer }) => `The best move is to ${spelled(answer, "or")}.`,
  order: ({ answer }) => `The search visits ${spelled(answer)}, in that order.`,
  pruned: ({ answer }) =>
    ofList(answer, "Nothing is pruned.", (names) => `The search prunes ${names}.`),
  incorrect: ({ answer }) =>
    ofList(
      answer,
      "Every node that is visited is left with its true value.",
      (names) => `The search does not find the true value of ${names}.`,
    ),
  evaluated: ({ answer }) => `It evaluates ${answer} ${answer === "1" ? "leaf" : "leaves"}.`,
  again: ({ answer }) =>
    ofList(answer, "No node is searched again.", (names) => `It searches ${names} again.`),
  hits: ({ answer }) =>
    ofList(answer, "The table answers no call.", (names) => `The table answers at ${names}.`),
  passes: ({ answer }) => `The passes return ${spelled(answer)}.`,
  selected: ({ answer }) => `The next iteration selects ${answer.replaceAll(", ", ", then ")}.`,
  probabilities: ({ name, answer }) =>
    answer === "none"
      ? "There are no such probabilities."
      : `${name} is played with probability ${answer}.`,
  cases: sayCondition,
  always: prunedLeaves("always"),
  sometimes: prunedLeaves("sometimes"),
};

/**
 * A part that has a number for each node takes one sentence for them all.
 * @param {string} subject
 * @param {KeyBlank[]} blanks
 */
function sayEntries(subject, blanks) {
  const entries = blanks
    .filter(({ answer }) => answer && answer !== "pruned")
    .map(({ name, answer }) => `${answer} at ${name}`);
  const last = entries.pop();
  return entries.length > 0
    ? `The ${subject}s are ${entries.join(", ")} and ${last}.`
    : `The ${subject} is ${last}.`;
}

/** @param {KeyBlank[]} blanks @param {boolean} hasCounts whether a value is wins/visits */
export function sayAnswers(blanks, hasCounts) {
  /** @type {Record<string, string>} */
  const subjects = { values: hasCounts ? "new count" : "value", scores: "UCT value" };
  const sentences = blanks.map(({ answer, ...blank }) => {
    const { part, label } = blank;
    if (!answer) return "";
    if (part in subjects)
      return sayEntries(
        subjects[part],
        blanks.filter((one) => one.part === part),
      );
    return SENTENCES[part]?.({ ...blank, answer }) ?? `${label} ${answer}.`;
  });
  return [...new Set(sentences)].filter(Boolean).join(" ");
}
