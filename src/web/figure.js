// A tree with its legend, always at a size that can be read: whole if it fits, else as an overview,
// or in part once the user has zoomed in.
import { button, helpButton, html, svg } from "./dom.js";
import { asMaths } from "./maths.js";
import { Overview } from "./overview.js";
import { Picture } from "./picture.js";
import { readNodes, Stage, ZOOM_STEP } from "./stage.js";

/**
 * @typedef {import("./stage.js").ShownNode} ShownNode
 * @typedef {import("./picture.js").PictureData} PictureData
 * @typedef {{heading?: ?string, firstStep?: number, nodes?: string[]}} TreeData
 * @typedef {TreeData & {title?: ?string, hasCounts?: boolean, players?: string[], picture: PictureData, panels?: TreeData[], legend?:
 *   {picture: PictureData, texts: string[]}}} FigureData
 */

/** The height, in lines of text, that an overview leaves for the named nodes that it cannot show. */
const LEFT_OUT_LINES = 2.6;

/** @param {FigureData["legend"]} legend */
function legendEntries(legend) {
  if (!legend) return [];
  const samples = new Picture(legend.picture);
  samples.show(0);
  return legend.texts.map((text, index) => {
    if (!text) return "";
    const sample = samples.named.get(`sample-${index}`)?.element;
    const width =
      4 + Math.max(14, ...samples.marksIn(`sample-${index}`).flatMap(({ numbers }) => numbers));
    const attributes = {
      viewBox: `-2 -2 ${width} 18`,
      style: `width: ${width / 14}em`,
      "aria-hidden": "true",
    };
    return html(
      "li",
      {},
      sample ? svg("svg", attributes, sample) : "",
      html("span", {}, ...asMaths(text)),
    );
  });
}

/** Whether TEXT holds NAME as a word of its own. @param {string} text @param {string} name */
function mentions(text, name) {
  const isLetter = (/** @type {string} */ sign = "") => /[\p{L}\p{N}_]/u.test(sign);
  for (let at = text.indexOf(name); name && at >= 0; at = text.indexOf(name, at + 1)) {
    if (!isLetter(text[at - 1]) && !isLetter(text[at + name.length])) return true;
  }
  return false;
}

export class Figure {
  /** @param {FigureData} data */
  constructor(data) {
    const stage = (this.stage = new Stage(data));
    this.overview = new Overview(stage.picture, Boolean(data.hasCounts));
    this.trees = [...(data.panels ?? []), data].map((tree, index, all) => ({
      heading: tree.heading ?? "",
      firstStep: tree.firstStep ?? 0,
      nodes: tree === data ? stage.nodes : readNodes(tree.nodes ?? []),
      prefix: index + 1 < all.length ? `panel-${index + 1}-` : "",
    }));
    /** In a game, "X" and "O" in a sentence are the players, whatever the nodes are called. */
    this.players = data.players ?? [];
    this.title = data.title;
    this.step = 0;
    this.current = -1;
    this.sentence = "";
    /** Called whenever the nodes may have moved. */
    this.onDraw = () => {};
    /** How many trees before the step's own the reader has turned back, in a still picture. */
    this.turned = 0;
    this.heading = html("p", { class: "tree-heading" });
    this.turners = [
      button("‹", () => this.turn(1), { "aria-label": "The tree before" }),
      button("›", () => this.turn(-1), { "aria-label": "The next tree" }),
    ];
    this.leftOut = html("p", { class: "left-out" });
    for (const control of this.turners) control.hidden = true;
    this.zoomedControls = [
      button("−", () => this.zoom(1 / ZOOM_STEP), { "aria-label": "Zoom out" }),
      button("Fit", () => this.fit()),
    ];
    const controls = html(
      "div",
      { class: "zoom", role: "group", "aria-label": "View" },
      ...this.turners,
      ...this.zoomedControls,
      button("+", () => this.zoom(ZOOM_STEP), { "aria-label": "Zoom in" }),
    );
    this.legend = html("ul", { class: "legend-list stage" }, ...legendEntries(data.legend));
    if (this.legend.firstElementChild)
      controls.prepend(helpButton("Legend", this.legend.cloneNode(true)));
    this.element = html(
      "div",
      { class: "figure" },
      data.title ? html("p", { class: "tree-title" }, data.title) : "",
      html("div", { class: "frame" }, stage.element, this.heading, this.leftOut, controls),
      this.legend,
    );
    this.overview.element.onclick = (event) =>
      this.show(this.step, this.nodeAt(event)?.id ?? this.current, this.sentence);
    stage.onChange = () => this.draw();
  }

  get tree() {
    const index = this.trees.findLastIndex(({ firstStep }) => firstStep <= this.step);
    return this.trees[Math.max(index, 0) - this.turned];
  }

  /** An overview has room for one tree, and in a still picture no step leads to the others. */
  get canTurn() {
    return this.trees.length > 1 && this.trees.every(({ firstStep }) => firstStep === 0);
  }

  /** It goes round, so that a button is never disabled under the focus. @param {number} back */
  turn(back) {
    this.turned = (this.turned + back + this.trees.length) % this.trees.length;
    this.draw();
  }

  /** @param {number} id */
  nodeOf(id) {
    return this.tree.nodes.find((node) => node.id === id && !node.prefix);
  }

  /** @param {number} step @param {number} current a node's id, or -1 @param {string} sentence whose nodes must be seen */
  show(step, current, sentence) {
    Object.assign(this, { step, current, sentence });
    this.draw();
  }

  draw() {
    const { stage } = this;
    if (stage.element.clientWidth === 0) return;
    const isWhole =
      stage.isZoomed || stage.nodes.length === 0 || stage.fittingScale >= stage.readableScale;
    const shown = isWhole ? stage.canvas : this.overview.element;
    if (shown.parentNode !== stage.element) stage.element.replaceChildren(shown);
    for (const control of this.zoomedControls) control.hidden = !stage.isZoomed;
    for (const control of this.turners) control.hidden = isWhole || !this.canTurn;
    this.heading.classList.toggle("turning", this.canTurn);
    this.heading.textContent = isWhole ? "" : this.tree.heading;
    this.leftOut.replaceChildren();
    if (isWhole) this.drawWhole();
    else this.drawOverview();
    this.onDraw();
  }

  drawWhole() {
    const { stage } = this;
    stage.picture.show(this.step);
    if (!stage.isZoomed) return stage.reset();
    stage.update();
    // The halo is in the right panel where there are several, and on the wedge if the node is not
    // drawn.
    const current =
      /** @type {?SVGGraphicsElement} */ (stage.canvas.querySelector(".emphasis")) ??
      stage.picture.shapeOf({ id: this.current });
    return current === stage.followed ? undefined : stage.follow(current);
  }

  drawOverview() {
    const { stage, tree } = this;
    const scale = stage.readableScale;
    const line = parseFloat(getComputedStyle(this.leftOut).fontSize);
    const focus = {
      current: this.nodeOf(this.current),
      named: tree.nodes.filter(
        ({ name }) => !this.players.includes(name) && mentions(this.sentence, name),
      ),
    };
    const top = this.heading.offsetHeight;
    /** @param {number} spared pixels at the bottom */
    const drawWithout = (spared) => {
      const height = stage.element.clientHeight - top - spared;
      Object.assign(this.overview.element.style, { top: `${top}px`, height: `${height}px` });
      return this.overview.draw(tree, focus, {
        x: stage.element.clientWidth / scale,
        y: height / scale,
      });
    };
    stage.element.classList.remove("zoomed");
    stage.picture.advance(this.step);
    if (drawWithout(0).length === 0) return;
    for (const { node, marks } of drawWithout(LEFT_OUT_LINES * line)) {
      const value = marks.find(({ style }) => style.name.startsWith("value"));
      this.leftOut.append(
        html("span", {}, html("b", {}, node.name), value ? ` ${stage.picture.textOf(value)}` : ""),
      );
    }
  }

  /** From an overview, zooming in first gives the whole picture at the size of its text. @param {number} factor */
  zoom(factor) {
    const { stage } = this;
    if (stage.canvas.isConnected) return stage.zoom(factor);
    if (factor < 1) return undefined;
    Object.assign(stage, { isZoomed: true, scale: stage.readableScale, followed: null });
    this.draw();
    stage.followed ??= stage.picture.shapeOf({ id: stage.nodes[0].id });
    return stage.centreOnFollowed();
  }

  fit() {
    this.stage.isZoomed = false;
    this.draw();
  }

  /** The node of the figure's own tree that EVENT points at. @param {MouseEvent} event */
  nodeAt(event) {
    const part = /** @type {Element} */ (event.target)
      .closest("[data-part]")
      ?.getAttribute("data-part");
    const id = part?.match(/(?:node|edge)-(\d+)$/)?.[1];
    if (id !== undefined) return this.nodeOf(Number(id));
    return this.overview.element.isConnected ? this.overview.nodeNear(event) : undefined;
  }

  /** Where the node is on the screen, with its name. @param {number} id */
  boxOf(id) {
    return this.stage.element.querySelector(`[data-part="node-${id}"]`)?.getBoundingClientRect();
  }

  /** The whole picture and the legend, for paper. */
  copy() {
    const { picture, canvas } = this.stage;
    picture.show(this.step);
    const whole = svg(
      "svg",
      { viewBox: canvas.getAttribute("data-whole") ?? "" },
      picture.element.cloneNode(true),
    );
    return [html("div", { class: "stage" }, whole), this.legend.cloneNode(true)];
  }
}
