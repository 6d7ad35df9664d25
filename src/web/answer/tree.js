// A picture on the answer page. It shows what the question at hand has been given, and a tap on a
// node goes to its field or puts its name into a list.
import { html, svg } from "../dom.js";
import { Picture } from "../picture.js";
import { distanceTo, spotOf } from "../targets.js";
import { namesIn } from "./forms.js";

/**
 * @typedef {import("./question.js").Question} Question
 * @typedef {import("./question.js").Field} Field
 */

const TAP_REACH = 14; // beyond a node's rim, in units of the picture
const LEAST_TEXT = 12; // in pixels; a picture scrolls sideways before its text is smaller

export class TreeView {
  /**
   * @param {import("../picture.js").PictureData} data
   * @param {?string} description
   * @param {string[]} names none if it is no tree
   */
  constructor(data, description, names) {
    this.names = names;
    this.picture = new Picture(data);
    this.picture.show(0);
    this.work = svg("g", { class: "work" });
    const least = Math.ceil((data.width * LEAST_TEXT) / this.picture.leastFontSize);
    const size = `max-width: ${data.width}px; min-width: ${least}px`;
    const label = description ?? "The tree of this problem";
    this.drawing = svg(
      "svg",
      {
        viewBox: `0 0 ${data.width} ${data.height}`,
        style: size,
        role: "img",
        "aria-label": label,
      },
      this.picture.element,
      this.work,
    );
    this.element = html(
      "div",
      { class: "stage", tabindex: 0, role: "group", "aria-label": label },
      this.drawing,
    );
    this.note = html(
      "p",
      { class: "advice", hidden: "" },
      "Scroll the picture sideways to see all of it.",
    );
    new ResizeObserver(() => {
      this.note.hidden = this.element.scrollWidth <= this.element.clientWidth + 1;
    }).observe(this.element);
  }

  /** A picture that is wider than the screen opens at its root. */
  showMiddle() {
    this.element.scrollLeft = (this.element.scrollWidth - this.element.clientWidth) / 2;
  }

  /** @param {number} id @param {"cut" | "value"} part */
  spot(id, part) {
    const node = { id, children: [] };
    return this.picture.groupOf("node", node) ? spotOf(this.picture, { node, part }) : null;
  }

  /** The node that EVENT is on, or -1. @param {MouseEvent} event */
  nodeAt(event) {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      this.drawing.getScreenCTM()?.inverse(),
    );
    const distances = this.names.map((_, id) => {
      const spot = this.spot(id, "value");
      return spot ? distanceTo(spot, point) : Infinity;
    });
    const least = Math.min(...distances);
    return least <= TAP_REACH ? distances.indexOf(least) : -1;
  }

  /** @param {Field} field @param {Question["forms"]} forms @returns {SVGElement[]} */
  marksOf({ blank, text }, forms) {
    if (blank.form === "value") {
      const at = this.spot(blank.node, "value")?.at;
      return at && text.length <= 5
        ? [svg("text", { class: "typed", x: at.x, y: at.y + 5 }, text)]
        : [];
    }
    if (blank.form !== "nodes") return [];
    return namesIn(forms[blank.part], text).flatMap(({ node: id }) => {
      const isCut = blank.part === "pruned" && id > 0;
      const at = this.spot(id, isCut ? "cut" : "value")?.at;
      if (!at) return [];
      return [
        isCut
          ? svg("path", {
              d: "M-9-3 9-3M-9 3 9 3",
              transform: `translate(${at.x} ${at.y}) rotate(${at.angle})`,
            })
          : svg("circle", { cx: at.x, cy: at.y, r: 17 }),
      ];
    });
  }

  /** @param {Question} question */
  show(question) {
    this.work.replaceChildren(
      ...question.fields.flatMap((field) => this.marksOf(field, question.forms)),
    );
  }
}

/**
 * Acts on a tap on NODE while FIELD is the one in use.
 * @param {Question} question
 * @param {Field} field
 * @param {number} node
 * @param {string} name of that node
 */
export function enterNode(question, field, node, name) {
  const own = question.fields.find(({ blank }) => blank.node === node);
  if (field.blank.form !== "nodes" && own) return own.input.focus();
  const list =
    field.blank.form === "nodes"
      ? field
      : question.fields.find(({ blank }) => blank.form === "nodes");
  if (!list) return undefined;
  const items = namesIn(question.forms[list.blank.part], list.text);
  const others = items.filter((item) => item.node !== node).map((item) => item.name);
  list.input.value = (others.length < items.length ? others : [...others, name]).join(", ");
  return list.input.dispatchEvent(new Event("input", { bubbles: true }));
}
