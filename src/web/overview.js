// Draws a large tree as web/overview-layout.js places it, with the marks of the engine's picture.
import { svg } from "./dom.js";
import { BRIEF, DOT, DOT_HEIGHT, FULL, OverviewLayout } from "./overview-layout.js";
import { drawMark } from "./picture.js";

/**
 * @typedef {import("./picture.js").Mark} Mark
 * @typedef {import("./picture.js").Picture} Picture
 * @typedef {import("./stage.js").ShownNode} ShownNode
 * @typedef {{left: number, top: number, right: number, bottom: number}} Bounds
 * @typedef {import("./overview-layout.js").Spot & {node: ShownNode, marks: Mark[], edge: Mark[],
 *   shape?: Mark}} Place
 */

const LABEL_PITCH = 14;
const LABEL_GAP = 9;
const HALO_REACH = 5;
const MARGIN = 6;
const CUT_REACH = 6;
const RING_RADIUS = 3.75;

/** How far down its edge a cut or a ring stands. */
const MARK_SHARE = 0.65;

/** No letter of the pictures' fonts is on average wider than this share of its size. */
const LETTER_WIDTH = 0.64;

/** @param {Mark} mark */
const isText = ({ style }) => style.fontSize > 0;

/** @param {Mark} mark */
const isHalo = ({ style }) => style.name.startsWith("emphasis");

/** @param {Mark} mark */
const isName = ({ style }) => style.name.startsWith("name");

/** @param {Mark} mark */
const isTag = ({ style }) => style.name === "tag";

/** @param {string} text @param {number} size */
const textWidth = (text, size) => size * (LETTER_WIDTH * text.length + 0.15);

/** @param {Mark} mark @param {string} text @returns {Bounds} */
function boundsOfMark({ kind, style, numbers }, text) {
  const [x, y, rx, ry] = numbers;
  if (kind === "E") return { left: x - rx, top: y - ry, right: x + rx, bottom: y + ry };
  if (style.fontSize > 0) {
    const width = textWidth(text, style.fontSize);
    const left = x - (width * "sme".indexOf(kind)) / 2;
    return { left, top: y - 0.75 * style.fontSize, right: left + width, bottom: y + 3 };
  }
  const [xs, ys] = [0, 1].map((axis) => numbers.filter((_, index) => index % 2 === axis));
  return {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  };
}

/** @param {Mark} mark @param {Bounds} frame */
const startsIn = ({ numbers: [x, y] }, { left, top, right, bottom }) =>
  x >= left - 1 && x <= right + 1 && y >= top - 1 && y <= bottom + 1;

/** @param {Mark} mark of points, or a text @param {number} height */
const lifted = (mark, height) => ({
  ...mark,
  numbers: mark.numbers.map((number, index) => number - (index % 2) * height),
});

/** A small shape of the same kind as STYLE. @param {Place} place @param {string} style @param {number} size */
function dotPath({ x, y }, style, size) {
  const half = size / 2;
  if (style.startsWith("max") || style === "wedge") return `M${x} ${y}l${half} ${size}h${-size}Z`;
  if (style.startsWith("min")) return `M${x} ${y + size}l${half} ${-size}h${-size}Z`;
  if (style.startsWith("chance")) return `M${x} ${y}a${half} ${half} 0 1 0 0.01 0Z`;
  return `M${x - half} ${y}h${size}v${size}h${-size}Z`;
}

/** The ring of an edge that is only tested, where a cut would stand. @param {number[]} line */
const ringPath = ([x, y, dx, dy]) =>
  `M${x + MARK_SHARE * dx} ${y + MARK_SHARE * dy - RING_RADIUS}a${RING_RADIUS} ${RING_RADIUS} 0 1 0 0.01 0Z`;

/** Two strokes across the line from (X, Y) that runs DX across and DY down. @param {number[]} line */
function cutPath([x, y, dx, dy], reach = CUT_REACH) {
  const length = Math.hypot(dx, dy) || 1;
  const [ax, ay] = [(-dy / length) * reach, (dx / length) * reach];
  return [-1, 1]
    .map((side) => MARK_SHARE + (side * reach) / 3 / length)
    .map((share) => `M${x + share * dx - ax} ${y + share * dy - ay}l${2 * ax} ${2 * ay}`)
    .join("");
}

export class Overview {
  /**
   * @param {Picture} picture
   * @param {boolean} hasCounts such nodes are wide, so each has its name above it instead of beside it
   */
  constructor(picture, hasCounts) {
    this.picture = picture;
    this.hasCounts = hasCounts;
    this.element = svg("svg", {
      class: "overview",
      role: "group",
      "aria-label": "The game tree, in detail near the current node",
    });
    /** @type {Place[]} */
    this.places = [];
  }

  /**
   * The nodes that are there at the picture's step.
   * @param {ShownNode[]} nodes
   * @param {string} panel what the names of their groups start with
   */
  placesOf(nodes, panel) {
    /** @type {(Place | undefined)[]} */
    const places = [];
    for (const node of nodes) {
      const [marks, edge] = ["node", "edge"].map((part) =>
        this.picture.marksIn(`${panel}${node.prefix}${part}-${node.id}`),
      );
      const parent = places[node.parent];
      const shape = marks.find((mark) => !isText(mark) && !isHalo(mark));
      /** @type {Place} */
      const place = {
        node,
        marks,
        edge,
        shape,
        parent,
        children: [],
        level: (parent?.level ?? -1) + 1,
        detail: DOT,
        room: 0,
        start: 0,
        x: 0,
        y: 0,
      };
      const isThere = node.parent < 0 || (parent && edge.length > 0);
      if (isThere) parent?.children.push(place);
      places.push(isThere ? place : undefined);
    }
    return places.filter((place) => place !== undefined);
  }

  /**
   * In brief, a node keeps its name and what stands within its shape. It keeps a tag too, without
   * which a leaf that the table has answered would look read.
   * @param {Place} place
   * @param {number} detail
   */
  marksOf({ marks: all, shape }, detail) {
    const marks = this.hasCounts ? all.filter((mark) => !isName(mark)) : all;
    if (detail === FULL || !shape) return marks;
    const boundsOf = (/** @type {Mark} */ mark) => boundsOfMark(mark, "");
    const outline = boundsOf(shape);
    const brief = marks.filter(
      (mark) =>
        (isName(mark) && detail === BRIEF) ||
        (startsIn(mark, outline) && mark.style.name !== "playout"),
    );
    const frames = marks.filter(isTag).map(boundsOf);
    if (frames.length === 0) return brief;
    const gap =
      Math.min(...frames.map(({ top }) => top)) -
      Math.max(...brief.map((mark) => boundsOf(mark).bottom));
    const tag = marks.filter((mark) => frames.some((frame) => startsIn(mark, frame)));
    return [...brief, ...tag.map((mark) => lifted(mark, gap))];
  }

  /** The lines above a node. A board shows the move, which is the first. @param {Place} place @param {number} detail */
  labelsOf({ edge, marks }, detail) {
    const labels = detail === FULL ? edge.filter(isText) : [];
    if (!this.hasCounts || detail < BRIEF) return labels;
    return [
      ...labels.slice(marks.some(({ style }) => style.name === "board") ? 1 : 0),
      ...marks.filter(isName),
    ];
  }

  /** @param {Place} place @param {number} detail */
  measure(place, detail) {
    if (!place.shape) return undefined;
    const shape = boundsOfMark(place.shape, "");
    const middle = (shape.left + shape.right) / 2;
    const all = this.marksOf(place, detail).map((mark) =>
      boundsOfMark(mark, this.picture.textOf(mark)),
    );
    const labels = this.labelsOf(place, detail);
    const reach = Math.max(
      0,
      ...labels.map((mark) => textWidth(this.picture.textOf(mark), mark.style.fontSize) / 2),
    );
    const halo = place.marks.some(isHalo) ? HALO_REACH : 0;
    return {
      left: Math.max(reach, middle - shape.left + halo, ...all.map(({ left }) => middle - left)),
      right: Math.max(
        reach,
        shape.right - middle + halo,
        ...all.map(({ right }) => right - middle),
      ),
      above: labels.length > 0 ? labels.length * LABEL_PITCH + LABEL_GAP : 0,
      height: Math.max(...all.map(({ bottom }) => bottom)) - shape.top,
    };
  }

  /**
   * Returns those of NAMED for which there was no room.
   * @param {{nodes: ShownNode[], prefix: string}} tree
   * @param {{current?: ShownNode, named: ShownNode[]}} focus
   * @param {{x: number, y: number}} size in units of the picture
   */
  draw({ nodes, prefix }, { current, named }, size) {
    const places = (this.places = this.placesOf(nodes, prefix));
    const placeOf = new Map(places.map((place) => [place.node, place]));
    const needed = named.flatMap((node) => placeOf.get(node) ?? []);
    const layout = new OverviewLayout(
      places,
      { width: size.x - 2 * MARGIN, height: size.y - 2 * MARGIN },
      (spot, detail) => this.measure(/** @type {Place} */ (spot), detail),
    );
    layout.arrange(
      (current && placeOf.get(current)) ??
        places.findLast(({ shape }) => shape?.style.name.endsWith("-best")) ??
        places[0],
      needed,
    );
    this.element.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${size.x} ${size.y}`);
    this.element.replaceChildren(
      ...this.drawLines(layout.rows),
      ...places.filter(({ extent }) => extent).map((place) => this.drawNode(place, prefix)),
    );
    return needed.filter(({ detail }) => detail < BRIEF);
  }

  /** The edges and the dots, as one path for each style. @param {import("./overview-layout.js").Row[]} rows */
  drawLines(rows) {
    /** @type {Map<string, string>} */
    const paths = new Map();
    /** @type {(style: string, path: string) => void} */
    const add = (style, path) => void paths.set(style, (paths.get(style) ?? "") + path);
    for (const place of this.places.slice(1)) this.addEdge(place, rows, add);
    for (const place of this.places.filter(({ extent }) => !extent)) {
      const style = place.shape?.style.name ?? "wedge";
      add(
        `${style} far`,
        dotPath(place, style, Math.max(1.5, Math.min(DOT_HEIGHT, rows[place.level].pitch - 2))),
      );
    }
    return [...paths].map(([style, d]) => svg("path", { class: style, d }));
  }

  /**
   * An edge drops to the bottom of its parent's row before it slants, so that it crosses no node.
   * @param {Place} place
   * @param {import("./overview-layout.js").Row[]} rows
   * @param {(style: string, path: string) => void} add
   */
  addEdge(place, rows, add) {
    const parent = /** @type {Place} */ (place.parent);
    const style =
      place.edge.findLast((mark) => /^(edge|playout)/.test(mark.style.name) && !isText(mark))?.style
        .name ?? "edge";
    const fan = rows[parent.level].bottom;
    const arrival = place.y - rows[place.level].above;
    const line = [parent.x, fan, place.x - parent.x, arrival - fan];
    const isFar = !place.extent && (style === "edge" || style === "edge-pruned");
    const exit = Math.min(fan, parent.y + this.exitOf(parent));
    add(
      isFar ? `${style} far` : style,
      `M${parent.x} ${exit}V${fan}L${place.x} ${arrival}V${place.y - (place.extent?.above ?? 0)}`,
    );
    const reach = place.extent ? CUT_REACH : Math.min(CUT_REACH, rows[place.level].pitch / 3);
    if (reach > 2 && place.edge.some((mark) => mark.style.name === "cut"))
      add(isFar ? "cut far" : "cut", cutPath(line, reach));
    if (style === "edge-test" && place.extent) add("point", ringPath(line));
  }

  /** How far below a node's top its edges leave: below its shape, and any board. @param {Place} place */
  exitOf(place) {
    if (!place.extent || !place.shape) return DOT_HEIGHT;
    const { top, bottom } = boundsOfMark(place.shape, "");
    return place.extent.height > bottom - top + LABEL_PITCH ? place.extent.height : bottom - top;
  }

  /** @param {Place} place @param {string} panel */
  drawNode(place, panel) {
    const { left, right, top } = boundsOfMark(/** @type {Mark} */ (place.shape), "");
    const middle = (left + right) / 2;
    const labels = this.labelsOf(place, place.detail).map((mark, index, all) => ({
      ...mark,
      kind: "m",
      numbers: [middle, top - LABEL_GAP - (all.length - 1 - index) * LABEL_PITCH],
    }));
    const elements = [...this.marksOf(place, place.detail), ...labels].map((mark) =>
      Object.assign(drawMark(mark), { textContent: this.picture.textOf(mark) }),
    );
    return svg(
      "g",
      {
        "data-part": `${panel}${place.node.prefix}node-${place.node.id}`,
        transform: `translate(${place.x - middle} ${place.y - top})`,
      },
      ...elements,
    );
  }

  /** The node that is nearest to a POINT on the screen, if any is near. @param {{x: number, y: number}} point */
  nodeNear(point) {
    const { x, y } = new DOMPoint(point.x, point.y).matrixTransform(
      this.element.getScreenCTM()?.inverse(),
    );
    /** @param {Place} place */
    const distance = (place) => Math.hypot(place.x - x, place.y + DOT_HEIGHT / 2 - y);
    const nearest = this.places.reduce((best, place) =>
      distance(place) < distance(best) ? place : best,
    );
    return distance(nearest) < 2 * DOT_HEIGHT ? nearest.node : undefined;
  }
}
