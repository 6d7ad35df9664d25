// Lays out a tree that is too large to be read whole. Nodes near the current one keep their detail,
// and the others shrink to dots, so that the whole tree stays in view at a size that can be read.

/**
 * @typedef {{left: number, right: number, above: number, height: number}} Extent around the middle
 *   of the top of a node's shape
 * @typedef {{parent?: Spot, children: Spot[], level: number, detail: number, extent?: Extent, room:
 *   number, start: number, x: number, y: number}} Spot a node's place; without an extent it is a dot
 * @typedef {{spots: Spot[], width: number, dots: number, above: number, height: number, pitch:
 *   number, bottom: number}} Row
 * @typedef {{spots: Spot[], detail: number, isNeeded?: boolean}} Wish for all of SPOTS, or none
 */

/** A node is a dot, or has its shape and value, or its name too, or all that the picture gives it. */
export const DOT = 0;
export const BARE = 1;
export const BRIEF = 2;
export const FULL = 3;

export const DOT_HEIGHT = 7;
const DOT_PITCH = 13;
const NODE_GAP = 5;
const LEAST_NODE_WIDTH = 30;
const LEAST_GUTTER = 18;
const SQUEEZED_GUTTER = 8;
const MOST_GUTTER = 80;
const MOST_SPREAD = 2;
const LONGEST_PATH = 40;

/** The dots of a row, and the rows of dots, keep up to this share of the room. */
const DOTS_SHARE = 0.25;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);

/** @param {Extent} [extent] */
const widthOf = (extent) => (extent ? extent.left + extent.right + NODE_GAP : 0);

/**
 * What should keep its detail, from the most to the least needed.
 * @param {Spot} current
 * @param {Spot[]} named by the sentence
 * @param {Row[]} rows
 * @returns {Wish[]}
 */
function wishesFor(current, named, rows) {
  const path = [];
  for (let spot = current.parent; spot && path.length < LONGEST_PATH; spot = spot.parent)
    path.push(spot);
  const near = [current, ...path].map(({ children }) => children);
  /** @type {(sets: Spot[][], detail: number) => Wish[]} */
  const together = (sets, detail) => sets.map((spots) => ({ spots, detail }));
  /** @type {(spots: Spot[], detail: number) => Wish[]} */
  const singly = (spots, detail) =>
    together(
      spots.map((spot) => [spot]),
      detail,
    );
  const levels = rows.map(({ spots }) => spots);
  return [
    ...singly([current, ...named, ...path.slice(-1)], BRIEF).map((wish) => ({
      ...wish,
      isNeeded: true,
    })),
    ...singly(path, BARE),
    ...singly(path, BRIEF),
    ...singly([current], FULL),
    ...together(near.slice(0, 2), BRIEF),
    ...singly(path, FULL),
    ...together(near, BRIEF),
    ...singly(named, FULL),
    ...together(near, FULL),
    ...together(levels, BRIEF),
    ...together(levels, FULL),
    ...together([...near, ...levels], BARE),
  ];
}

/**
 * Moves each of TARGETS as little as it can, so that none is less than the one before it.
 * @param {number[]} targets
 * @param {number[]} weights
 */
function keepInOrder(targets, weights) {
  /** @type {{at: number, weight: number, count: number}[]} */
  const blocks = [];
  targets.forEach((at, index) => {
    let block = { at, weight: weights[index], count: 1 };
    for (let last; (last = blocks.at(-1)) && last.at > block.at; blocks.pop()) {
      const weight = last.weight + block.weight;
      block = {
        at: (last.at * last.weight + block.at * block.weight) / weight,
        weight,
        count: last.count + block.count,
      };
    }
    blocks.push(block);
  });
  return blocks.flatMap(({ at, count }) => Array(count).fill(at));
}

export class OverviewLayout {
  /**
   * @param {Spot[]} spots breadth first, all still dots
   * @param {{width: number, height: number}} size
   * @param {(spot: Spot, detail: number) => Extent | undefined} measure
   */
  constructor(spots, size, measure) {
    this.spots = spots;
    this.size = size;
    this.measure = measure;
    /** @type {Row[]} */
    this.rows = [];
    for (const spot of spots) {
      this.rows[spot.level] ??= {
        spots: [],
        width: 0,
        dots: 0,
        above: 0,
        height: 0,
        pitch: 0,
        bottom: 0,
      };
      this.rows[spot.level].dots = this.rows[spot.level].spots.push(spot);
    }
  }

  /** @param {Spot} current @param {Spot[]} named */
  arrange(current, named) {
    for (const wish of wishesFor(current, named, this.rows)) this.grant(wish);
    for (const row of this.rows)
      row.pitch = Math.min(DOT_PITCH, (this.size.width - row.width) / (row.dots || 1));
    this.shareWidth();
    for (const row of this.rows.toReversed()) this.placeAcross(row);
    this.placeDown();
  }

  /** Gives the spots of WISH, which share a row, their detail if there is room. @param {Wish} wish */
  grant({ spots, detail, isNeeded }) {
    const changing = spots.filter((spot) => spot.detail < detail);
    if (changing.length === 0 || changing.length * LEAST_NODE_WIDTH > this.size.width) return;
    const row = { ...this.rows[changing[0].level] };
    const extents = changing.map((spot) => this.measure(spot, detail));
    changing.forEach((spot, index) => {
      row.width += widthOf(extents[index]) - widthOf(spot.extent);
      row.dots -= Number(Boolean(extents[index] && !spot.extent));
      row.above = Math.max(row.above, extents[index]?.above ?? 0);
      row.height = Math.max(row.height, extents[index]?.height ?? 0);
    });
    const rows = this.rows.with(changing[0].level, row);
    const share = isNeeded ? 0 : DOTS_SHARE;
    const old = this.rows[changing[0].level];
    const isTaller = row.above + row.height > old.above + old.height + 1;
    if (!this.isNarrowEnough(row, share) || (isTaller && !this.isLowEnough(rows, share))) return;
    this.rows = rows;
    changing.forEach((spot, index) => Object.assign(spot, { detail, extent: extents[index] }));
  }

  /** @param {Row} row @param {number} share that the dots keep */
  isNarrowEnough(row, share) {
    const { width } = this.size;
    return row.width + Math.min((row.dots * DOT_PITCH) / 2, share * width) <= width;
  }

  /** @param {Row[]} rows @param {number} share that the rows of dots keep */
  isLowEnough(rows, share) {
    const { height } = this.size;
    const detailed = rows.filter((row) => row.height > 0);
    const gutter = share > 0 ? LEAST_GUTTER : SQUEEZED_GUTTER;
    const forDots = Math.min(
      (rows.length - detailed.length) * (DOT_HEIGHT + gutter),
      share * height,
    );
    return sum(detailed.map((row) => row.above + row.height + gutter)) - gutter + forDots <= height;
  }

  /** Gives each subtree a stretch of the width. The dots give way first if there is too little. */
  shareWidth() {
    const [root] = this.spots;
    for (const squeeze of [1, 0.5, 0.25, 0.1, 0.03]) {
      for (const spot of this.spots.toReversed())
        spot.room = Math.max(
          widthOf(spot.extent) || squeeze * this.rows[spot.level].pitch,
          sum(spot.children.map(({ room }) => room)),
        );
      if (root.room <= this.size.width) break;
    }
    const spread = Math.min(this.size.width / root.room, MOST_SPREAD);
    root.start = (this.size.width - spread * root.room) / 2;
    for (const spot of this.spots) {
      spot.x = spot.start + (spread * spot.room) / 2;
      let start = spot.x - (spread * sum(spot.children.map(({ room }) => room))) / 2;
      for (const child of spot.children) {
        child.start = start;
        start += spread * child.room;
      }
    }
  }

  /** Puts each node over its children, as far as its neighbours let it. @param {Row} row */
  placeAcross({ spots, pitch }) {
    let used = 0;
    const offsets = spots.map(({ extent }) => {
      const offset = used + (extent ? extent.left + NODE_GAP / 2 : pitch / 2);
      used += widthOf(extent) || pitch;
      return offset;
    });
    const targets = spots.map(
      ({ children, x }, index) =>
        (children.length > 0 ? (children[0].x + children[children.length - 1].x) / 2 : x) -
        offsets[index],
    );
    keepInOrder(
      targets,
      spots.map(({ extent }) => widthOf(extent) || 1),
    ).forEach(
      (shift, index) =>
        (spots[index].x = offsets[index] + Math.max(0, Math.min(shift, this.size.width - used))),
    );
  }

  /** Rows of dots are squeezed if the tree is very deep. */
  placeDown() {
    const { rows, size } = this;
    const left = size.height - sum(rows.map((row) => row.above + row.height));
    const bare = rows.filter((row) => row.height === 0).length;
    const dotHeight = Math.min(DOT_HEIGHT, left / (2 * bare || 1));
    const gutter = Math.min(MOST_GUTTER, (left - bare * dotHeight) / (rows.length - 1 || 1));
    let top = (left - bare * dotHeight - gutter * (rows.length - 1)) / 2;
    for (const row of rows) {
      for (const spot of row.spots) spot.y = top + row.above;
      row.bottom = top + row.above + (row.height || dotHeight);
      top = row.bottom + gutter;
    }
  }
}
