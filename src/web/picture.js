// Draws a scene, as web/picture.c writes it, at any of its steps.
import { svg } from "./dom.js";

/**
 * @typedef {{name: string, fontSize: number}} StyleData
 * @typedef {{width: number, height: number, styles: StyleData[], forms: string[], texts: string[],
 *   groups: string[]}} PictureData
 * @typedef {{from: number, until: number, text: number}} Run
 * @typedef {{kind: string, style: StyleData, numbers: number[], runs: Run[], run?: Run, element?:
 *   SVGElement}} Mark
 * @typedef {{name: string, element?: SVGGElement, marks: Mark[], isStale: boolean}} Group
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
export function drawMark({ kind, style, numbers }) {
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
    /** @type {Map<string, Group>} */
    this.named = new Map();
    this.leastFontSize = Infinity;
    this.groups = data.groups.map((code) => this.addGroup(code));
  }

  /** @param {string} code @returns {Group} */
  addGroup(code) {
    const [heading, ...codes] = code.split(";");
    const [name, ...origin] = heading.split(" ");

    const marks = codes.map((mark) => readMark(mark, origin.map(Number), this.data));
    for (const { style } of marks)
      this.leastFontSize = Math.min(this.leastFontSize, style.fontSize || Infinity);
    const group = { name, marks, isStale: true };
    this.named.set(name, group);
    return group;
  }

  /** Finds the marks that show at STEP, without drawing them. @param {number} step */
  advance(step) {
    for (const group of this.groups) {
      for (const mark of group.marks) {
        if (mark.run && mark.run.from <= step && step < mark.run.until) continue;
        const run = mark.runs.find(({ from, until }) => from <= step && step < until);
        group.isStale ||= run !== mark.run;
        mark.run = run;
      }
    }
  }

  /** What does not show is kept out of the document, which a browser then lays out much faster.
   * @param {number} step */
  show(step) {
    this.advance(step);
    for (const group of this.groups.filter(({ isStale }) => isStale)) {
      const shown = group.marks.filter(({ run }) => run);
      for (const mark of shown) (mark.element ??= drawMark(mark)).textContent = this.textOf(mark);
      group.element ??= this.element.appendChild(
        svg("g", group.name ? { "data-part": group.name } : {}),
      );
      group.element.replaceChildren(...shown.map(({ element }) => element ?? ""));
      group.isStale = false;
    }
  }

  /** @param {Mark} mark */
  textOf({ run }) {
    return (run && this.data.texts[run.text]) ?? "";
  }

  /** The marks that show now in the group called NAME. @param {string} name */
  marksIn(name) {
    return this.named.get(name)?.marks.filter(({ run }) => run) ?? [];
  }

  /**
   * The group of a node, or of the edge into it.
   * @param {"node" | "edge"} part
   * @param {{id: number, prefix?: string}} node
   */
  groupOf(part, { id, prefix = "" }) {
    return this.named.get(`${prefix}${part}-${id}`)?.element;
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
