// A step's tree: the engine's picture, less what the student has still to find out.
import { html, svg } from "../../web/dom.js";
import { Figure } from "../../web/figure.js";

/**
 * @typedef {{at?: number, mark?: string[], blank?: string[], unseen?: string[], walked?:
 *   string[]}} Dress the step of the search; and by name, the nodes that have a halo, that lack
 *   their value, that are left out, and whose edges have been played
 */

const HALO_MARGIN = 7; // in units of the picture

export class LessonPicture {
  constructor() {
    this.element = html("div", { class: "lesson-picture", hidden: "" });
    /** @type {(name: string) => void} */
    this.onTap = () => {};
  }

  /** @param {import("../../web/figure.js").FigureData} data @param {Dress} dress */
  show(data, { at = 0, mark = [], blank = [], unseen = [], walked = [] }) {
    const figure = new Figure({ ...data, legend: undefined });
    /** @type {(names: string[]) => number[]} */
    const idsOf = (names) =>
      figure.tree.nodes.filter(({ name }) => names.includes(name)).map(({ id }) => id);
    const { groups, named } = figure.stage.picture;
    for (const id of idsOf(blank)) erase(named.get(`node-${id}`), "value");
    for (const id of idsOf(unseen))
      for (const part of ["node", "edge"]) erase(named.get(`${part}-${id}`));
    for (const id of idsOf(walked)) embolden(named.get(`edge-${id}`));
    // The engine's own halo could give an answer away.
    for (const group of groups) erase(group, "emphasis");
    // The first picture settles the height, so that no control below it moves while it is in use.
    const height = Math.ceil(data.picture.height * figure.stage.readableScale);
    if (this.element.hidden) this.element.style.setProperty("--height", `${height}px`);
    figure.onDraw = () => {
      for (const halo of figure.element.querySelectorAll(".marked")) halo.remove();
      for (const id of idsOf(mark)) addHalo(partOf(figure, `node-${id}`));
    };
    figure.show(at, idsOf(mark)[0] ?? -1, mark.join(" "));
    figure.element.onclick = (event) => {
      const node = figure.nodeAt(event);
      if (node && figure.stage.wasClicked) this.onTap(node.name);
    };
    this.element.replaceChildren(figure.element);
    this.element.hidden = false;
  }
}

/** @param {Figure} figure @param {string} name */
const partOf = (figure, name) => figure.stage.element.querySelector(`[data-part="${name}"]`);

/**
 * The marks are taken out before they are drawn, so that a screen reader cannot find them either.
 * @param {import("../../web/picture.js").Group} [group] @param {string} [style] how its name begins
 */
function erase(group, style = "") {
  for (const mark of group?.marks ?? []) if (mark.style.name.startsWith(style)) mark.runs = [];
}

/** @param {import("../../web/picture.js").Group} [edge] */
function embolden(edge) {
  for (const mark of edge?.marks ?? [])
    if (mark.style.name === "edge") mark.style = { ...mark.style, name: "edge-best" };
}

/** @param {?Element} group */
function addHalo(group) {
  const shape = group?.querySelector("path, ellipse");
  if (!(shape instanceof SVGGraphicsElement)) return;
  const { x, y, width, height } = shape.getBBox();
  const r = Math.max(width, height) / 2 + HALO_MARGIN;
  group?.prepend(svg("circle", { class: "marked", cx: x + width / 2, cy: y + height / 2, r }));
}
