// A window onto a picture, which pans, zooms and follows the current node.
import { button, html, svg } from "./dom.js";
import { Picture } from "./picture.js";

/** @typedef {{prefix: string, id: number, parent: number, name: string}} ShownNode */

/** @param {string[]} codes as web/page.c writes them @returns {ShownNode[]} breadth first */
export const readNodes = (codes) =>
  codes
    .map((code) => code.split(" "))
    .map(([id, parent, prefix, ...name]) => ({
      id: Number(id),
      parent: Number(parent),
      prefix,
      name: name.join(" "),
    }));

const LEAST_TEXT = 12;
const MOST_OPENING_TEXT = 1.6; // times the page's own
export const LONGEST_CLICK = 6;
export const ZOOM_STEP = 1.4;

/** The size of the page's own text, which grows with the screen. */
const pageText = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

export class Stage {
  /**
   * @param {{picture: import("./picture.js").PictureData, nodes?: string[]}} data as web/page.c
   *   writes it
   */
  constructor(data) {
    const picture = new Picture(data.picture);
    this.picture = picture;
    /** @type {?number} in pixels; a picture that would have smaller text opens in part */
    this.leastText = null;
    this.nodes = readNodes(data.nodes ?? []);
    /** The point of the picture that is in the middle of the window. */
    this.centre = { x: picture.data.width / 2, y: picture.data.height / 2 };
    /** In pixels for a unit of the picture. */
    this.scale = 1;
    this.isZoomed = false;
    /** How far the pointer has gone since it was pressed. */
    this.dragged = 0;
    /** @type {?SVGGraphicsElement} */
    this.followed = null;
    this.canvas = svg(
      "svg",
      {
        role: "group",
        "aria-label": "The game tree",
        "data-whole": `0 0 ${picture.data.width} ${picture.data.height}`,
      },
      picture.element,
    );
    this.element = html("div", { class: "stage" }, this.canvas);
    this.controls = html(
      "div",
      { class: "view", role: "group", "aria-label": "View" },
      button("−", () => this.zoom(1 / ZOOM_STEP), { "aria-label": "Zoom out" }),
      button("+", () => this.zoom(ZOOM_STEP), { "aria-label": "Zoom in" }),
      button("Fit", () => this.fit()),
      button("Current", () => this.reset(), { title: "Return to the current node" }),
    );
    this.followPointers();
    /** Called when the window has changed its size, or the user has begun to zoom. */
    this.onChange = () => (this.isZoomed ? this.update() : this.reset());
    new ResizeObserver(() => this.onChange()).observe(this.element);
  }

  /** A drag ends in a click too. */
  get wasClicked() {
    return this.dragged < LONGEST_CLICK;
  }

  get fittingScale() {
    const { width, height } = this.picture.data;
    return (
      Math.min(
        this.element.clientWidth / width,
        this.element.clientHeight / height,
        (MOST_OPENING_TEXT * pageText()) / this.picture.leastFontSize || 1,
      ) || 1
    );
  }

  /** The size of the window, in units of the picture. */
  get extent() {
    return { x: this.element.clientWidth / this.scale, y: this.element.clientHeight / this.scale };
  }

  update() {
    const { centre, extent } = this;
    this.canvas.setAttribute(
      "viewBox",
      `${centre.x - extent.x / 2} ${centre.y - extent.y / 2} ${extent.x} ${extent.y}`,
    );
    this.element.classList.toggle("zoomed", this.isZoomed);
    this.canvas.style.setProperty("--pixel", `${1 / this.scale}px`);
  }

  fit() {
    this.isZoomed = true;
    this.scale = this.fittingScale;
    this.centre = { x: this.picture.data.width / 2, y: this.picture.data.height / 2 };
    this.update();
  }

  /** The least scale at which all text can be read. On a projector it grows with the page's text. */
  get readableScale() {
    return (this.leastText ?? Math.max(LEAST_TEXT, 0.7 * pageText())) / this.picture.leastFontSize;
  }

  /** Shows as much as can be read, around the current node. */
  reset() {
    this.isZoomed = false;
    this.scale = Math.max(this.fittingScale, this.readableScale);
    this.centreOnFollowed();
  }

  centreOnFollowed() {
    const box = this.followed?.getBBox();
    this.centreOn(box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : this.centre);
  }

  /** The picture's edge never comes further in than it must. @param {{x: number, y: number}} point */
  centreOn({ x, y }) {
    /** @type {(middle: number, extent: number, size: number) => number} */
    const within = (middle, extent, size) =>
      extent >= size ? size / 2 : Math.min(Math.max(middle, extent / 2), size - extent / 2);
    this.centre = {
      x: within(x, this.extent.x, this.picture.data.width),
      y: within(y, this.extent.y, this.picture.data.height),
    };
    this.update();
  }

  /**
   * Makes TARGET the current node, and moves only if it is near the window's edge.
   * @param {?SVGGraphicsElement} target
   */
  follow(target) {
    this.followed = target ?? this.followed;
    const box = this.followed?.getBBox();
    /** @type {(start: number, size: number, middle: number, extent: number) => boolean} */
    const isOut = (start, size, middle, extent) =>
      Math.abs(start + size / 2 - middle) + size / 2 > 0.4 * extent;
    if (
      box &&
      (isOut(box.x, box.width, this.centre.x, this.extent.x) ||
        isOut(box.y, box.height, this.centre.y, this.extent.y))
    )
      this.centreOnFollowed();
  }

  /** @param {{x: number, y: number}} point on the screen */
  inPicture({ x, y }) {
    return new DOMPoint(x, y).matrixTransform(this.canvas.getScreenCTM()?.inverse());
  }

  /**
   * @param {number} factor
   * @param {{x: number, y: number}} [fixed] the point on screen that stays put; else the current
   *   node stays in view
   */
  zoom(factor, fixed) {
    const at = fixed ? this.inPicture(fixed) : this.centre;
    const ratio = this.scale / Math.min(Math.max(this.scale * factor, this.fittingScale / 2), 8);
    this.isZoomed = true;
    this.scale /= ratio;
    this.centre = {
      x: at.x + (this.centre.x - at.x) * ratio,
      y: at.y + (this.centre.y - at.y) * ratio,
    };
    if (!fixed) this.centreOnFollowed();
    this.onChange();
  }

  /** One pointer pans, and two pinch. */
  followPointers() {
    /** @type {Map<number, PointerEvent>} */
    const pointers = new Map();
    this.canvas.onpointerdown = (event) => {
      pointers.set(event.pointerId, event);
      this.dragged = 0;
    };
    this.canvas.onpointerup =
      this.canvas.onpointercancel =
      this.canvas.onpointerleave =
        (event) => pointers.delete(event.pointerId);
    this.canvas.onpointermove = (event) => {
      const last = pointers.get(event.pointerId);
      if (!last) return;
      const other = [...pointers.values()].find((pointer) => pointer !== last);
      pointers.set(event.pointerId, event);
      this.dragged += Math.hypot(event.x - last.x, event.y - last.y);
      if (other)
        return this.zoom(
          Math.hypot(event.x - other.x, event.y - other.y) /
            (Math.hypot(last.x - other.x, last.y - other.y) || 1),
          other,
        );
      this.centreOn({
        x: this.centre.x - (event.x - last.x) / this.scale,
        y: this.centre.y - (event.y - last.y) / this.scale,
      });
    };
    this.canvas.onwheel = (event) => {
      // A page that can scroll keeps the wheel. A pinch on a touchpad comes with the Ctrl key.
      if (!event.ctrlKey && document.documentElement.scrollHeight > innerHeight) return;
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY / 400), event);
    };
  }

  /** Gives CLASS_NAME to all that lies below a node for which TEST holds.
   * @param {string} className @param {(node: ShownNode) => boolean} test */
  markSubtrees(className, test) {
    /** @type {boolean[]} */
    const isMarked = [];
    this.nodes.forEach((node, index) => {
      isMarked[index] =
        node.parent >= 0 && (isMarked[node.parent] || test(this.nodes[node.parent]));
      this.picture.groupOf("node", node)?.classList.toggle(className, isMarked[index]);
      this.picture.groupOf("edge", node)?.classList.toggle(className, isMarked[index]);
    });
  }
}
