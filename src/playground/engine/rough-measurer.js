// Measures text without a font, for where pictures are made but not looked at.

/** @type {import("./engine.js").Measurer} */
export const ROUGH_MEASURER = {
  measure: (_, text) => [8 * text.length, 0, 0],
  wrap: (_, text) => text,
};
