// Where a problem is worked: the task, the tree, and below it the reply and the buttons. These stay
// in view on any screen.
import { button, fill, html, steadyButtons, svg } from "./dom.js";
import { withFormulas } from "./maths.js";
import { ReplyBox } from "./reply.js";

/**
 * @typedef {import("./reply.js").Saying} Saying
 * @typedef {[label: string, act: () => unknown]} Action
 */

/** The glow around a node reaches this far beyond it, in units of the picture. */
const GLOW_MARGIN = 10;

/** A button that opens ITEMS above itself. A choice among them closes it. @param {Node[]} items */
function moreMenu(items) {
  const list = html("div", {}, ...items);
  const opener = html("summary", { "aria-label": "More" }, "⋯");
  const menu = html("details", { class: "desk-more" }, opener, list);
  /** @param {Event} event */
  const close = (event) => {
    const isInside = menu.contains(/** @type {Node} */ (event.target));
    if (event instanceof KeyboardEvent ? event.key !== "Escape" : isInside) return;
    menu.open = false;
    if (isInside) opener.focus();
  };
  menu.ontoggle = () => {
    for (const type of ["pointerdown", "keydown"])
      (menu.open ? addEventListener : removeEventListener)(type, close);
  };
  list.onclick = ({ target }) => {
    if (/** @type {Element} */ (target).matches(".desk-more > div > button")) menu.open = false;
  };
  return menu;
}

/** @param {?string} rules of the search @param {boolean} [isOpen] */
export const rulesBox = (rules, isOpen = false) =>
  rules
    ? [
        html(
          "details",
          isOpen ? { open: "" } : {},
          html("summary", {}, "The rules"),
          html("p", {}, ...withFormulas(rules)),
        ),
      ]
    : [];

/** Taking the focus puts a phone's keyboard away. @param {HTMLElement} element @param {Action} action */
function assignAction(element, [label, act]) {
  element.textContent = label;
  element.onclick = () => {
    element.focus({ preventScroll: true });
    act();
  };
}

export class Desk {
  /**
   * @param {import("./stage.js").Stage} stage
   * @param {{task: Node[], entry?: HTMLElement, fields?: HTMLElement, more: Node[]}} parts A short
   *   `entry` stays in view with the buttons, and `fields` scroll with the page.
   */
  constructor(stage, { task, entry, fields, more }) {
    this.stage = stage;
    this.reply = new ReplyBox();
    this.second = button("", () => {});
    this.first = button("", () => {}, { class: "primary" });
    /** One is at the node that the reply is about, and the other at the one being filled in. */
    this.glow = svg("rect", { class: "glow" });
    this.spotlight = svg("rect", { class: "glow" });
    this.cutNote = html("small", { hidden: "" }, "Drag the tree to see the rest of it.");
    const actions = [moreMenu([...more, stage.controls]), this.second, this.first];
    this.dock = html(
      "div",
      { class: "desk-dock" },
      this.reply.element,
      entry ?? "",
      html("div", { class: "desk-actions" }, ...actions),
    );
    this.element = html(
      "div",
      { class: "desk" },
      html("div", { class: "desk-task" }, ...task),
      html("div", { class: "desk-tree" }, stage.element, this.cutNote),
      html("div", { class: "desk-side" }, fields ?? "", this.dock),
    );
    steadyButtons(this.dock);
    stage.picture.show(0);
    stage.canvas.prepend(this.spotlight, this.glow);
    new ResizeObserver(() => this.noteCut()).observe(stage.element);
  }

  /** A tree that is too large to read whole is shown in part, which nothing else would tell. */
  noteCut() {
    const tree = this.stage.picture.element.getBoundingClientRect();
    const room = this.stage.element.getBoundingClientRect();
    this.cutNote.hidden = tree.width <= room.width + 1 && tree.height <= room.height + 1;
  }

  /** @param {Action} first the next thing to do @param {Action} second */
  offer(first, second) {
    assignAction(this.first, first);
    assignAction(this.second, second);
  }

  /** @param {Saying} saying @param {{id: number}} [node] that it is about */
  say(saying, node) {
    this.reply.say(saying);
    this.shine(this.glow, saying.tone, node);
  }

  /** @param {{id: number}} [node] that is being filled in */
  light(node) {
    this.shine(this.spotlight, "current", node);
  }

  /** @param {SVGRectElement} glow @param {string} tone @param {{id: number}} [node] */
  shine(glow, tone, node) {
    const shape = node && this.stage.picture.shapeOf(node);
    glow.setAttribute("class", shape ? `glow ${tone}` : "glow");
    if (!shape) return;
    const box = shape.getBBox();
    const [width, height] = [box.width + 2 * GLOW_MARGIN, box.height + 2 * GLOW_MARGIN];
    const [x, y] = [box.x - GLOW_MARGIN, box.y - GLOW_MARGIN];
    fill(glow, { x, y, width, height, rx: height / 2 });
    this.stage.follow(shape);
  }

  /** The reply may have grown, or the page been scrolled past it. */
  bringIntoView() {
    this.dock.scrollIntoView({ block: "nearest" });
  }

  /** On a phone the reply lies over the foot of the page. @param {HTMLElement} field that it is about */
  uncover(field) {
    const { bottom, height } = field.getBoundingClientRect();
    const covered = bottom - this.dock.getBoundingClientRect().top;
    if (covered > 0) scrollBy(0, covered + height / 4);
  }
}
