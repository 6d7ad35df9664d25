// Reads the steps of an animation, as web/page.c writes them.

/**
 * @typedef {{pseudocode: ?string, landmark: string, phrases: string[], moments: string[]}}
 *   AnimationData
 * @typedef {{step: number, node: number, line: number, isLandmark: boolean, words: string}} Moment
 */

/** @param {string} code @returns {Moment} */
export function readMoment(code) {
  const [step, node, line, landmark] = code.split(" ", 4).map(Number);
  return { step, node, line, isLandmark: landmark > 0, words: code };
}

/**
 * Each part is the number of a phrase, and then a word for each tab in that phrase.
 * @param {Moment} moment
 * @param {string[]} phrases
 * @returns {import("./panel.js").Explanation}
 */
export function explanationOf(moment, phrases) {
  const words = moment.words.split(" ").slice(4).reverse();
  const parts = [];
  while (words.length > 0)
    parts.push(JSON.parse(phrases[Number(words.pop())].replace(/\t/g, () => words.pop() ?? "")));
  return Object.assign({}, ...parts);
}
