// Draws a scene, as web/picture.c writes it, at any of its steps.
import { svg } from "./dom.js";

/**
 * @typedef {{name: string, fontSize: number}} StyleData
 * @typedef {{width: number, height: number, styles: StyleData[], forms: string[], texts: string[],
 *   groups: string[]}} PictureData
 * @typedef {{from: number, until: number, text: number}} Run
 * @typedef {{kind: string, style: StyleData, numbers: number[], runs: Run[], run?: Run, element?:
 *   SVGElement}} Mark
 * @typedef {{element: SVGGElement, marks: Mark[]}} Group
 */

/** @type {Record<string, string>} */
const ANCHORS = { s: "start", m: "middle", e: "end" };

/** @param {string} code @param {number[]} origin @param {PictureData} data @returns {Mark} */
function readMark(code, origin, { forms, styles }) {
  const [[form], ...changes] = code.split(",").map((part) => part.split(" ").map(Number));
  const kind = forms[form][0];
  const [style, ...offsets] = forms[form].slice(1).split(" ").map(Number);
  const numbers = offsets.map((offset, index) =>
    kind === "E" && index > 1 ? offset : offset + origin[index % 2],
  );
  let end = 0;
  const runs = changes.map(([wait, length, text]) => {
    const from = end + wait;
    end = length ? from + length : Infinity;
    return { from, until: end, text };
  });
  return { kind, style: styles[style], numbers, runs };
}

/** @param {Mark} mark @returns {SVGElement} */
function drawMark({ kind, style, numbers }) {
  const [x, y, rx, ry] = numbers;
  if (kind in ANCHORS)
    return svg("text", { class: style.name, x, y, "text-anchor": ANCHORS[kind] });
  if (kind === "E") return svg("ellipse", { class: style.name, cx: x, cy: y, rx, ry });
  return svg("path", { class: style.name, d: `M${numbers.join(" ")}${kind === "P" ? "Z" : ""}` });
}

export class Picture {
  /** @param {PictureData} data */
  constructor(data) {
    this.data = data;
    this.element = svg("g");
    /** @type {Map<string, SVGGElement>} */
    this.named = new Map();
    this.leastFontSize = Infinity;
    this.groups = data.groups.map((code) => this.addGroup(code));
  }

  /** @param {string} code @returns {Group} */
  addGroup(code) {
    const [heading, ...codes] = code.split(";");
    const [name, ...origin] = heading.split(" ");
    const element = this.element.appendChild(svg("g", name ? { "data-part": name } : {}));
    const marks = codes.map((mark) => readMark(mark, origin.map(Number), this.data));
    for (const { style } of marks.filter((mark) => mark.style.name !== "subscript"))
      this.leastFontSize = Math.min(this.leastFontSize, style.fontSize || Infinity);
    this.named.set(name, element);
    return { element, marks };
  }

  /** What does not show is kept out of the document, which a browser then lays out much faster.
   * @param {number} step */
  show(step) {
    for (const { element, marks } of this.groups) {
      let hasChanged = false;
      for (const mark of marks) {
        if (mark.run && mark.run.from <= step && step < mark.run.until) continue;
        const run = mark.runs.find(({ from, until }) => from <= step && step < until);
        hasChanged ||= run !== mark.run;
        mark.run = run;
        if (run) (mark.element ??= drawMark(mark)).textContent = this.data.texts[run.text] ?? "";
      }
      if (hasChanged)
        element.replaceChildren(
          ...marks.flatMap((mark) => (mark.run && mark.element ? [mark.element] : [])),
        );
    }
  }

  /**
   * The group of a node, or of the edge into it.
   * @param {"node" | "edge"} part
   * @param {{id: number, prefix?: string}} node
   */
  groupOf(part, { id, prefix = "" }) {
    return this.named.get(`${prefix}${part}-${id}`);
  }

  /**
   * The outline of a node, without its name and notes.
   * @param {{id: number}} node
   * @returns {?SVGGraphicsElement}
   */
  shapeOf(node) {
    const group = this.groupOf("node", node);
    return (
      group?.querySelector(
        ".max, .min, .chance, .leaf, .pruned, .max-best, .min-best, .chance-best, .leaf-best",
      ) ??
      group ??
      null
    );
  }
}
