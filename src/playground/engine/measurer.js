// Measures text and breaks it into lines with a canvas, where the command line asks Pango.

const MOST_KEPT = 20000;

/**
 * Fills lines with words, and cuts a word that is wider than a line.
 * @param {string} paragraph
 * @param {(text: string) => boolean} fits
 */
function fillLines(paragraph, fits) {
  const lines = [""];
  for (const word of paragraph.split(/(?<= )/)) {
    for (const piece of fits(word.trimEnd()) ? [word] : [...word]) {
      if (lines[lines.length - 1] && !fits((lines[lines.length - 1] + piece).trimEnd()))
        lines.push("");
      lines[lines.length - 1] += piece;
    }
  }
  return lines.map((line) => line.trimEnd());
}

/** @returns {import("./engine.js").Measurer} */
export function canvasMeasurer() {
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(1, 1).getContext("2d")
  );
  // A hinted width holds at one size only, and the picture is zoomed.
  context.textRendering = "geometricPrecision";
  /** @type {Map<string, number[]>} after a keystroke, nearly all texts are the same as before */
  const measured = new Map();
  /** @type {(font: string, text: string) => number[]} */
  const measure = (font, text) => {
    const key = `${font}\n${text}`;
    const known = measured.get(key);
    if (known) return known;
    context.font = font;
    const { width, actualBoundingBoxAscent, actualBoundingBoxDescent } = context.measureText(text);
    const extent = [width, actualBoundingBoxAscent, actualBoundingBoxDescent];
    if (measured.size >= MOST_KEPT) measured.clear();
    measured.set(key, extent);
    return extent;
  };
  return {
    measure,
    wrap: (font, text, width) =>
      text
        .split(/[\n\u2028\u2029]/)
        .flatMap((part) => fillLines(part, (line) => measure(font, line)[0] <= width))
        .join("\n"),
  };
}
