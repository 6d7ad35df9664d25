// Edits a node in a small form beside it. The engine makes each change, on the text.
import { button, html, textInput } from "../../web/dom.js";
import { LONGEST_CLICK } from "../../web/stage.js";
import { chooser, field } from "../parts/controls.js";

/**
 * @typedef {import("../types.js").Outline} Outline
 * @typedef {import("../../web/figure.js").Figure} Figure
 * @typedef {(action: string, node: number, text: string, isDraft?: boolean) => Promise<number |
 *   undefined>} Edit gives the node to go on from. A draft may be half typed, so its errors are not shown.
 */

const TEXT_FIELDS = /** @type {const} */ ([
  ["value", "Value"],
  ["probability", "Probability"],
  ["name", "Name"],
  ["move", "Move"],
]);
const GAP = 10;

/** The milliseconds after a key at which the picture follows a value that is being typed. */
const TYPING_PAUSE = 250;

export class Inspector {
  /** @param {Edit} edit @param {HTMLElement} area that holds the figure, and outlasts it */
  constructor(edit, area) {
    this.edit = edit;
    /** @type {import("../types.js").OutlineNode[]} */
    this.nodes = [];
    /** @type {?Figure} */
    this.figure = null;
    this.selected = -1;
    this.timer = 0;
    /** @type {Promise<unknown>} each edit waits for the one before it, whose text it needs */
    this.queue = Promise.resolve();
    /** Counts the trees, so that an edit that waits is not made on the next one. */
    this.trees = 0;
    this.picker = chooser([], (id) => this.select(Number(id)));
    this.kind = chooser([], (kind) => this.change("kind", kind));
    this.kindLabel = field("Kind", this.kind);
    this.inputs = TEXT_FIELDS.map(([name, label]) => this.makeInput(name, label));
    this.buttons = {
      add: button("Add child", () => this.reshape("add")),
      left: button("←", () => this.reshape("left"), { "aria-label": "Move left" }),
      right: button("→", () => this.reshape("right"), { "aria-label": "Move right" }),
      remove: button("Remove", () => this.reshape("remove")),
    };
    this.opener = button("Edit a node", () => this.select(0, this.picker), { class: "quiet" });
    this.halo = html("div", { class: "selection", hidden: "" });
    this.form = html(
      "div",
      { class: "inspector", role: "group", "aria-label": "The selected node", hidden: "" },
      html(
        "div",
        { class: "fields" },
        field("Node", this.picker),
        this.kindLabel,
        ...this.inputs.map(({ label }) => label),
      ),
      html(
        "div",
        { class: "row" },
        ...Object.values(this.buttons),
        button("Done", () => this.select(-1, this.opener), { class: "quiet" }),
      ),
    );
    this.form.onkeydown = (event) =>
      event.key === "Escape" ? this.select(-1, this.opener) : undefined;
    area.append(this.halo, this.form);
    this.area = area;
    this.followPresses();
  }

  /** @param {(typeof TEXT_FIELDS)[number][0]} name @param {string} label */
  makeInput(name, label) {
    const input = textInput({ name });
    const entry = { name, input, label: field(label, input), isTyped: false };
    input.oninput = () => {
      entry.isTyped = true;
      clearTimeout(this.timer);
      if (name === "value" && input.value.trim())
        this.timer = window.setTimeout(() => this.change(name, input.value, true), TYPING_PAUSE);
    };
    input.onchange = () => this.commit();
    return entry;
  }

  /**
   * The picture may be drawn anew during a press, so the node is noted when the press begins. The
   * focus stays where it is until the press ends.
   */
  followPresses() {
    /** @type {?{start: PointerEvent, node: number}} */
    let press = null;
    this.area.addEventListener("pointerdown", (start) => {
      const isOnTree = this.figure?.stage.element.contains(/** @type {Node} */ (start.target));
      press = isOnTree ? { start, node: this.figure?.nodeAt(start)?.id ?? -1 } : null;
    });
    this.area.addEventListener("mousedown", (event) => press && event.preventDefault());
    this.area.addEventListener("pointerup", ({ x, y }) => {
      if (!press || Math.hypot(x - press.start.x, y - press.start.y) >= LONGEST_CLICK) return;
      const { input } = this.inputs[0];
      this.select(press.node, this.nodes[press.node]?.kind === null ? input : undefined);
      if (document.activeElement === input) input.select();
    });
  }

  /** @param {Outline} outline @param {?Figure} figure null if the tree cannot be edited on it */
  show({ nodes = [], kinds = [] }, figure) {
    Object.assign(this, { nodes, figure: nodes.length > 0 ? figure : null });
    this.opener.hidden = !this.figure;
    this.area.classList.toggle("editable", Boolean(this.figure));
    this.kind.replaceChildren(
      ...kinds.map((value) => html("option", { value }, value.toUpperCase())),
    );
    if (!this.figure || this.selected >= nodes.length) this.selected = -1;
    if (figure) Object.assign(figure, { current: this.selected, onDraw: () => this.place() });
    this.draw();
  }

  /** Another tree is coming. */
  abandon() {
    this.trees++;
    for (const entry of this.inputs) entry.isTyped = false;
    this.select(-1);
  }

  /** @param {() => Promise<unknown>} edit */
  enqueue(edit) {
    const { trees } = this;
    this.queue = this.queue.then(() => trees === this.trees && edit());
  }

  /** @param {number} id or -1 for none @param {HTMLElement} [focused] */
  select(id, focused) {
    this.commit();
    this.selected = id;
    this.draw();
    if (id >= 0) this.figure?.show(0, id, this.figure.sentence);
    focused?.focus({ preventScroll: true });
  }

  draw() {
    const node = this.nodes[this.selected];
    this.form.hidden = this.halo.hidden = !node;
    if (!node) return;
    this.picker.replaceChildren(
      ...this.nodes.map(({ name }, value) => html("option", { value }, name)),
    );
    this.picker.value = String(this.selected);
    this.kind.value = node.kind ?? "";
    this.kindLabel.hidden = !node.kind;
    for (const { name, input, label, isTyped } of this.inputs) {
      label.hidden =
        (name === "probability" && !node.probability) || (name === "move" && node.parent < 0);
      // Setting the same text again would lose its selection.
      if (!isTyped && input.value !== (node[name] ?? "")) input.value = node[name] ?? "";
    }
    /** @type {(step: number) => boolean} */
    const hasSibling = (step) => this.nodes[this.selected + step]?.parent === node.parent;
    for (const [one, applies] of /** @type {const} */ ([
      ["remove", node.parent >= 0],
      ["left", hasSibling(-1)],
      ["right", hasSibling(1)],
    ]))
      this.buttons[one].setAttribute("aria-disabled", String(!applies));
  }

  /** Below the node's children if there is room, else above it, so that they and its siblings can be clicked. */
  place() {
    const box = this.figure?.boxOf(this.selected);
    if (!box) return;
    const area = this.area.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = this.form;
    const bottom = Math.max(
      box.bottom,
      ...this.nodes.map(
        ({ parent }, id) => (parent === this.selected && this.figure?.boxOf(id)?.bottom) || 0,
      ),
    );
    const top =
      bottom + GAP + height <= innerHeight ? bottom + GAP : Math.max(0, box.top - GAP - height);
    const left = Math.max(
      area.left,
      Math.min(box.left + (box.width - width) / 2, area.right - width),
    );
    /** @type {(x: number, y: number) => {left: string, top: string}} */
    const within = (x, y) => ({ left: `${x - area.left}px`, top: `${y - area.top}px` });
    Object.assign(this.form.style, within(left, top));
    Object.assign(this.halo.style, within(box.left, box.top), {
      width: `${box.width}px`,
      height: `${box.height}px`,
    });
  }

  /** Applies what has been typed, while its node is still the selected one. */
  commit() {
    clearTimeout(this.timer);
    for (const entry of this.inputs.filter(({ isTyped }) => isTyped)) {
      entry.isTyped = false;
      this.change(entry.name, entry.input.value);
    }
  }

  /** @param {string} action @param {string} text @param {boolean} [isDraft] */
  change(action, text, isDraft) {
    const node = this.selected;
    this.enqueue(() => this.edit(action, node, text, isDraft));
  }

  /** Nothing is selected after a removal, so a second click removes no more. @param {"add" | "remove" | "left" | "right"} action */
  reshape(action) {
    if (this.buttons[action].getAttribute("aria-disabled") === "true" || this.selected < 0) return;
    if (action === "remove") {
      this.change(action, "");
      this.select(-1, this.opener);
      return;
    }
    this.enqueue(
      async () => (this.selected = (await this.edit(action, this.selected, "")) ?? this.selected),
    );
  }
}
