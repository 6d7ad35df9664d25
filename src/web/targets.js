// Where on a picture a student's cuts and values go, and how far a tap is from them.

/**
 * @typedef {import("./picture.js").Picture} Picture
 * @typedef {{x: number, y: number}} Point
 * @typedef {{at: Point & {angle: number}, line: Point[], disc: ?Point}} Spot where to draw, and the
 *   edge and the node that take taps
 */

const NODE_RADIUS = 17; // in units of the picture

/**
 * Points along the edge into NODE, one unit apart.
 * @param {Picture} picture
 * @param {{id: number}} node
 * @returns {Point[]}
 */
function traceEdge(picture, node) {
  const line = [...(picture.groupOf("edge", node)?.querySelectorAll("path.edge") ?? [])].at(-1);
  const numbers = line?.getAttribute("d")?.slice(1).split(" ").map(Number) ?? [];
  return numbers.flatMap((x, index) => {
    if (index % 2 || index + 2 >= numbers.length) return [];
    const [y, nextX, nextY] = numbers.slice(index + 1, index + 4);
    const length = Math.ceil(Math.hypot(nextX - x, nextY - y));
    return Array.from({ length }, (_, step) => ({
      x: x + ((nextX - x) * step) / length,
      y: y + ((nextY - y) * step) / length,
    }));
  });
}

/** Where the value of NODE stands. @param {Picture} picture @param {{id: number}} node */
function valuePlace(picture, node) {
  const shape = picture.shapeOf(node);
  const { x, y, width, height } = shape?.getBBox() ?? new DOMRect();
  return {
    x: x + width / 2,
    y: y + height * (shape?.matches(".max") ? 0.68 : shape?.matches(".min") ? 0.32 : 0.5),
    angle: 0,
  };
}

/** A point on LINE that is well clear of its siblings'. @param {Point[]} line */
function cutPlace(line) {
  const [before, { x, y }] = line.slice(Math.floor(0.7 * line.length) - 1);
  return { x, y, angle: (Math.atan2(before.x - x, y - before.y) * 180) / Math.PI };
}

/** The picture must be in the document. A leaf counts as part of its edge. @param {Picture} picture
 * @param {{node: {id: number, children: unknown[]}, part: string}} turn @returns {Spot} */
export function spotOf(picture, { node, part }) {
  const line = part === "cut" ? traceEdge(picture, node) : [];
  const value = valuePlace(picture, node);
  return {
    at: line.length > 1 ? cutPlace(line) : value,
    line,
    disc: part === "value" || node.children.length === 0 ? value : null,
  };
}

/** @param {Spot} spot @param {Point} point */
export function distanceTo({ line, disc }, point) {
  /** @type {(other: Point) => number} */
  const distance = ({ x, y }) => Math.hypot(x - point.x, y - point.y);
  return line.reduce(
    (least, other) => Math.min(least, distance(other)),
    disc ? distance(disc) - NODE_RADIUS : Infinity,
  );
}
