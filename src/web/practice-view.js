// The student does the search, on the tree itself.
import {
  firstMistake,
  isAbout,
  isCutOff,
  isTaken,
  nextValue,
  sayHint,
  sayStanding,
  turnsOf,
} from "./coach.js";
import { button, download, fill, helpButton, html, svg, textInput } from "./dom.js";
import { distanceTo, spotOf } from "./targets.js";
import { answerLines, FIELDS } from "./work.js";

/**
 * @typedef {import("./stage.js").Stage} Stage
 * @typedef {import("./coach.js").Turn} Turn
 * @typedef {import("./coach.js").PlainNode} PlainNode
 * @typedef {import("./work.js").Slip} Slip
 * @typedef {import("./work.js").Work} Work
 * @typedef {{slips: Slip[], mistake?: Slip, occasion: "entry" | "check" | "hint"}} Standing with
 *   the first mistake that was really made
 * @typedef {{root: PlainNode, prunes: boolean, command: string, findSlips: (work: Work) => Slip[] |
 *   Promise<?Slip[]>, onMarked?: (standing: Standing) => string | undefined}} Task the last may
 *   return words in place of the coach's
 * @typedef {{work?: Work, marksAtOnce?: boolean}} Kept
 * @typedef {Pick<import("./store.js").Store<Kept>, "load" | "save">} Store
 * @typedef {{turn: Turn, spot: import("./targets.js").Spot, grip: SVGCircleElement, drawing:
 *   SVGGElement}} Target
 */

const FINGER_REACH = 22; // in pixels

/** @param {string} [text] */
const typeset = (text = "") =>
  text
    .trim()
    .replace("<=", "≤")
    .replace(">=", "≥")
    .replace(/inf(inity)?/i, "∞")
    .replace("-", "−");

/** @param {boolean} prunes */
function instructions(prunes) {
  const rules = [
    "Tap a node, type the value that it returns, and press Enter.",
    ...(prunes
      ? [
          "Tap an edge or a leaf to cut it, or to take a cut back.",
          "α and β are optional. They may be those on entry or on leaving.",
          "Type inf for ∞, and <=2 or >=2 for a bound.",
        ]
      : []),
    "A number may be typed as -2.5, 5/7 or 7 2/3.",
    "By keyboard, Tab goes through the tree in the order of the search, and Enter acts.",
    "Your work is kept in this browser.",
  ];
  return helpButton("Instructions", html("ul", {}, ...rules.map((rule) => html("li", {}, rule))));
}

export class Practice {
  /** @param {Stage} stage @param {Task} task @param {Store} store */
  constructor(stage, task, store) {
    this.stage = stage;
    this.task = task;
    this.store = store;
    const { work = {}, marksAtOnce = true } = store.load();
    this.work = work;
    this.turns = turnsOf(task.root, task.prunes);
    /** @type {Target[]} in the order of the search */
    this.targets = [];
    /** @type {?Target} the node that the form is about */
    this.edited = null;
    /** Counts the markings, so that one that comes late is dropped. */
    this.round = 0;
    this.sentence = html("p", { class: "sentence", role: "status", tabindex: 0 });
    this.instant = html("input", { type: "checkbox" });
    this.instant.checked = marksAtOnce;
    this.instant.onchange = () => this.onChange();
    this.fields = FIELDS.slice(0, task.prunes ? 3 : 1).map(([name, label]) => ({
      name,
      label,
      input: this.makeInput(name),
    }));
    this.nodeName = html("b");
    this.form = html(
      "form",
      { class: "entry side" },
      this.nodeName,
      ...this.fields.map(({ label, input }) => html("label", {}, label, input)),
      html("button", {}, "Enter"),
      html("small", {}, task.prunes ? "inf is ∞, and <=2 is a bound" : "as in -2.5, 5/7 or inf"),
    );
    this.form.onsubmit = (event) => this.finishEntry(event);
    const controls = html(
      "div",
      { class: "controls", role: "group", "aria-label": "Marking" },
      button("Check", () => this.judge(true, undefined, "check")),
      button("Hint", () => this.hint()),
      html("label", {}, this.instant, "Mark each step"),
      button("Start over", () => this.startOver()),
      button("Save", () => this.save()),
      instructions(task.prunes),
    );
    this.element = html(
      "div",
      { class: "plytree practice" },
      stage.element,
      this.form,
      controls,
      stage.controls,
      this.sentence,
    );
    stage.picture.show(0);
  }

  /**
   * Call this once the element is in the document, since the targets go by the picture's geometry.
   */
  async start() {
    this.targets = this.turns
      .filter(({ part }) => part !== "window")
      .map((turn) => this.makeTarget(turn));
    this.stage.canvas.append(
      ...this.targets.map(({ drawing }) => drawing),
      ...this.targets.map(({ grip }) => grip),
    );
    this.stage.canvas.onclick = (event) => this.stage.wasClicked && this.onTap(event);
    this.edit(this.targetOf(nextValue(this.turns, this.work)) ?? this.targets.at(-1));
    await this.judge(this.instant.checked);
    if (Object.keys(this.work).length === 0 || !this.instant.checked)
      this.sentence.textContent = this.task.prunes
        ? "Tap each inner node that the search visits to give its value, and each edge that it cuts."
        : "Tap each inner node to give its value.";
  }

  /** @param {Turn} [turn] */
  targetOf(turn) {
    return this.targets.find((target) => target.turn === turn);
  }

  keep() {
    this.store.save({ work: this.work, marksAtOnce: this.instant.checked });
  }

  /** @param {PlainNode} [node] at which the work has changed */
  onChange(node) {
    this.keep();
    this.judge(this.instant.checked, node);
  }

  /** @param {"value" | "alpha" | "beta"} name */
  makeInput(name) {
    const input = textInput({ name });
    input.oninput = () => {
      if (!this.edited) return;
      (this.work[this.edited.turn.node.id] ??= {})[name] = input.value;
      this.keep();
      this.draw(this.edited, null);
    };
    input.onchange = () => this.onChange(this.edited?.turn.node);
    return input;
  }

  /** @param {Turn} turn @returns {Target} */
  makeTarget(turn) {
    const spot = spotOf(this.stage.picture, turn);
    const { at } = spot;
    const grip = svg("circle", {
      class: "grip",
      cx: at.x,
      cy: at.y,
      role: turn.part === "cut" ? "checkbox" : "button",
    });
    const target = {
      turn,
      spot,
      grip,
      drawing: svg("g", { transform: `translate(${at.x} ${at.y})`, "aria-hidden": "true" }),
    };
    grip.onfocus = () => grip.matches(":focus-visible") && this.stage.follow(grip);
    grip.onkeydown = (event) => {
      if (event.ctrlKey || event.metaKey) return;
      if (["Enter", " "].includes(event.key)) {
        event.preventDefault();
        this.act(target);
      } else if (/^[-\d<>.i]$/.test(event.key)) {
        // A number is meant for the next node, and the key goes on into its field.
        this.act(
          turn.part === "value"
            ? target
            : (this.targetOf(nextValue(this.turns, this.work, turn)) ??
                this.targets[this.targets.length - 1]),
        );
      }
    };
    return target;
  }

  /** The nearest target within a finger's reach takes a tap. @param {MouseEvent} event */
  onTap(event) {
    const point = this.stage.inPicture(event);
    // A screen reader clicks an element, and no place.
    const distances = this.targets.map((target) =>
      event.detail === 0 && event.target === target.grip
        ? -Infinity
        : distanceTo(target.spot, point),
    );
    const least = Math.min(...distances);
    if (least * this.stage.scale <= FINGER_REACH) this.act(this.targets[distances.indexOf(least)]);
  }

  /** @param {Target} target */
  act(target) {
    if (target.turn.part === "value") {
      this.edit(target);
      this.fields[0].input.focus();
      this.fields[0].input.select();
      return;
    }
    const entry = (this.work[target.turn.node.id] ??= {});
    entry.isCut = !entry.isCut;
    this.onChange(target.turn.node);
  }

  /** @param {Target} [target] */
  edit(target) {
    this.edited?.grip.classList.remove("edited");
    this.edited = target ?? null;
    this.form.hidden = !target;
    if (!target) return;
    target.grip.classList.add("edited");
    this.nodeName.textContent = target.turn.node.name;
    this.form.setAttribute("aria-label", `Entry at ${target.turn.node.name}`);
    for (const { name, input } of this.fields)
      input.value = this.work[target.turn.node.id]?.[name] ?? "";
    this.stage.follow(target.grip);
  }

  /** Hands the focus back to the tree, where the search goes on. @param {Event} event */
  finishEntry(event) {
    event.preventDefault();
    const node = this.edited?.turn.node;
    this.onChange(node);
    // After a window alone, that is at the node's first child.
    const part = node && this.work[node.id]?.value?.trim() ? "value" : "window";
    const later = this.turns.slice(
      this.turns.findIndex((turn) => turn.node === node && turn.part === part) + 1,
    );
    (
      this.targetOf(later.find((turn) => turn.part !== "window" && !isCutOff(this.work, turn))) ??
      this.edited
    )?.grip.focus();
  }

  /**
   * Redraws the work, and then marks it if it IS_MARKED.
   * @param {boolean} isMarked
   * @param {PlainNode} [justEntered]
   * @param {Standing["occasion"]} [occasion]
   */
  async judge(isMarked, justEntered, occasion = "entry") {
    const round = ++this.round;
    for (const target of this.targets) this.draw(target, null);
    this.stage.markSubtrees("cut-off", ({ id }) => Boolean(this.work[id]?.isCut));
    this.sentence.textContent = "";
    const slips = isMarked ? await this.task.findSlips(this.work) : null;
    if (!slips || round !== this.round) return;
    for (const target of this.targets) this.draw(target, slips);
    this.sentence.textContent =
      this.report(slips, occasion) ?? sayStanding(this.turns, this.work, slips, justEntered);
  }

  /** @param {Slip[]} slips @param {Standing["occasion"]} occasion */
  report(slips, occasion) {
    return this.task.onMarked?.({
      slips,
      mistake: firstMistake(this.turns, this.work, slips),
      occasion,
    });
  }

  /** @param {Target} target @param {?Slip[]} slips null to leave it unmarked */
  draw({ turn, spot, grip, drawing }, slips) {
    const { isCut, value, alpha, beta } = this.work[turn.node.id] ?? {};
    const parts = [
      turn,
      ...(turn.part === "value" ? [{ ...turn, part: /** @type {const} */ ("window") }] : []),
    ].filter((part) => isTaken(this.work, part));
    const own = slips?.filter((slip) => parts.some((part) => isAbout(part, slip)));
    const isWrong = own?.some(({ isUnread }) => !isUnread);
    const isRight = own?.length === 0 && parts.length > 0 && !isCutOff(this.work, turn);
    const verdict = isWrong ? "wrong" : isRight ? "right" : "";
    const bars = verdict === "wrong" ? "M-8-8 8 8M-8 8 8-8" : "M-9-3 9-3M-9 3 9 3";
    const bounds = isTaken(this.work, { ...turn, part: "window" })
      ? `[${typeset(alpha) || "·"}, ${typeset(beta) || "·"}]`
      : "";
    drawing.setAttribute("class", `work ${verdict}`);
    drawing.replaceChildren(
      ...(turn.part === "cut"
        ? isCut
          ? [svg("path", { d: bars, transform: `rotate(${isWrong ? 0 : spot.at.angle})` })]
          : []
        : [
            svg("text", { class: "typed", y: 5 }, typeset(value)),
            svg("text", { class: "window", y: -30 }, bounds),
          ]),
      svg(
        "text",
        { class: "verdict", x: turn.part === "cut" ? 16 : 28, y: 5 },
        { right: "✓", wrong: turn.part === "cut" ? "" : "✗", "": "" }[verdict],
      ),
    );
    const label =
      turn.part === "cut"
        ? `Cut the edge to ${turn.node.name}`
        : `${turn.node.name}: ${value || bounds || "no value"}`;
    fill(grip, {
      tabindex: isCutOff(this.work, turn) && parts.length === 0 ? -1 : 0,
      "aria-label": verdict ? `${label}, ${verdict}` : label,
    });
    if (turn.part === "cut") grip.setAttribute("aria-checked", String(Boolean(isCut)));
  }

  async hint() {
    const slips = await this.task.findSlips(this.work);
    if (slips)
      this.sentence.textContent =
        this.report(slips, "hint") ?? sayHint(this.turns, this.work, slips);
  }

  startOver() {
    if (!confirm("Clear all your work?")) return;
    this.work = {};
    this.keep();
    for (const { grip, drawing } of this.targets) [grip, drawing].forEach((part) => part.remove());
    this.start();
  }

  /** An answer file with all that was typed, under the command that marks it. */
  answerText() {
    const heading = this.task.command.split("\n").map((line) => `# ${line}`);
    return [...heading, ...answerLines(this.turns, this.work).map(({ text }) => text), ""].join(
      "\n",
    );
  }

  save() {
    download("answer.txt", new Blob([this.answerText()], { type: "text/plain" }));
  }
}
