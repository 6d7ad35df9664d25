// Edits the node that is selected in the picture. The engine makes each change, on the text.
import { button, html, svg, textInput } from "../../web/dom.js";
import { chooser, field } from "../parts/controls.js";

/**
 * @typedef {import("../types.js").Outline} Outline
 * @typedef {(action: string, node: number, text: string) => Promise<number | undefined>} Edit gives
 *   the node to go on from
 */

const TEXT_FIELDS = /** @type {const} */ (["value", "probability", "name", "move"]);
const HALO_MARGIN = 3;

export class Inspector {
  /** @param {Edit} edit */
  constructor(edit) {
    this.edit = edit;
    /** @type {import("../types.js").OutlineNode[]} */
    this.nodes = [];
    /** @type {?import("../../web/stage.js").Stage} */
    this.stage = null;
    this.selected = -1;
    /** @type {Promise<unknown>} each edit waits for the one before it, whose text it needs */
    this.queue = Promise.resolve();
    this.halo = svg("rect", { class: "selection", rx: 8 });
    this.picker = chooser([], (id) => this.select(Number(id)));
    this.kind = chooser([], (kind) => this.change("kind", kind));
    this.inputs = TEXT_FIELDS.map((name) => {
      const input = textInput({ name });
      input.onchange = () => this.change(name, input.value);
      return { name, input, label: field(name, input) };
    });
    this.kindLabel = field("kind", this.kind);
    this.buttons = {
      add: button("Add child", () => this.reshape("add")),
      remove: button("Remove", () => this.reshape("remove")),
      left: button("←", () => this.reshape("left"), { "aria-label": "Move left" }),
      right: button("→", () => this.reshape("right"), { "aria-label": "Move right" }),
    };
    this.opener = button("Edit the tree", () => this.select(0, this.picker));
    this.invitation = html(
      "div",
      {},
      this.opener,
      html("span", { class: "muted" }, "or click a node to change it"),
    );
    this.form = html(
      "div",
      {},
      field("node", this.picker),
      ...this.inputs.map(({ label }) => label),
      this.kindLabel,
      html(
        "div",
        { class: "actions" },
        ...Object.values(this.buttons),
        button("Done", () => this.select(-1, this.opener)),
      ),
    );
    this.element = html(
      "div",
      { class: "inspector", role: "group", "aria-label": "Node" },
      this.invitation,
      this.form,
    );
  }

  /**
   * @param {Outline} outline
   * @param {?import("../../web/stage.js").Stage} stage null if its nodes are not the outline's
   */
  show({ nodes = [], kinds = [] }, stage) {
    Object.assign(this, { nodes, stage });
    this.picker.replaceChildren(...nodes.map(({ name }, value) => html("option", { value }, name)));
    this.kind.replaceChildren(...kinds.map((kind) => html("option", {}, kind)));
    if (this.selected >= nodes.length) this.selected = -1;
    stage?.canvas.classList.add("editable");
    if (stage) stage.canvas.onclick = (event) => stage.wasClicked && this.onClick(event);
    this.draw(false);
  }

  /** @param {MouseEvent} event */
  onClick(event) {
    const part = /** @type {Element} */ (event.target)
      .closest("[data-part]")
      ?.getAttribute("data-part");
    const id = Number(part?.match(/(?:node|edge)-(\d+)$/)?.[1] ?? -1);
    const { input } = this.inputs[0];
    this.select(id, id >= 0 && !this.nodes[id].kind ? input : undefined);
    if (document.activeElement === input) input.select();
  }

  /** @param {number} id or -1 for none @param {HTMLElement} [focused] */
  select(id, focused) {
    this.selected = id;
    this.draw(true);
    focused?.focus();
  }

  /** @param {boolean} isAnotherNode if not, what is being typed stays */
  draw(isAnotherNode) {
    const node = this.nodes[this.selected];
    this.form.hidden = !node;
    this.invitation.hidden = Boolean(node);
    this.drawHalo();
    if (!node) return;
    this.picker.value = String(this.selected);
    this.kind.value = node.kind ?? "";
    this.kindLabel.hidden = !node.kind;
    for (const { name, input, label } of this.inputs) {
      label.hidden =
        (name === "probability" && !node.probability) || (name === "move" && node.parent < 0);
      if (
        isAnotherNode ||
        input !== document.activeElement ||
        input.defaultValue !== (node[name] ?? "")
      )
        input.value = input.defaultValue = node[name] ?? "";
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

  drawHalo() {
    this.halo.remove();
    const box = this.stage?.picture.shapeOf({ id: this.selected })?.getBBox();
    if (!box) return;
    const frame = {
      x: box.x - HALO_MARGIN,
      y: box.y - HALO_MARGIN,
      width: box.width + 2 * HALO_MARGIN,
      height: box.height + 2 * HALO_MARGIN,
    };
    for (const [name, value] of Object.entries(frame)) this.halo.setAttribute(name, String(value));
    this.stage?.follow(this.stage.canvas.appendChild(this.halo));
  }

  /**
   * A field may be left by a click on another node, so the node is noted now.
   * @param {string} action
   * @param {string} text
   */
  change(action, text) {
    const node = this.selected;
    this.queue = this.queue.then(() => this.edit(action, node, text));
  }

  /** @param {"add" | "remove" | "left" | "right"} action */
  reshape(action) {
    if (this.buttons[action].getAttribute("aria-disabled") === "true") return;
    this.queue = this.queue.then(
      async () => (this.selected = (await this.edit(action, this.selected, "")) ?? this.selected),
    );
  }
}
