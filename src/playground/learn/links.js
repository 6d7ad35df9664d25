// The links that lead into the lessons.

/** @param {string} lesson @param {number} step from 1 @returns {import("../types.js").Options} */
export const linkToStep = (lesson, step) =>
  Object.entries({ mode: "learn", lesson, step: String(step) });

/**
 * The step that puts a misconception right, if there is one.
 * @param {import("./types.js").Course} course
 * @param {string} misconception as `check` names it
 */
export function stepAgainst({ lessons }, misconception) {
  for (const { name, steps } of lessons) {
    const index = steps.findIndex(({ teaches }) => teaches?.includes(misconception));
    if (index >= 0) return linkToStep(name, index + 1);
  }
  return undefined;
}
