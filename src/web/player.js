// Steps through a search. The picture says at which steps each of its parts shows, so going to a
// step is the same whichever way one comes.
import { button, helpButton, html } from "./dom.js";
import { Figure } from "./figure.js";
import { explanationOf, readMoment } from "./moments.js";
import {
  candidateSection,
  codeSection,
  entriesSection,
  waitingSection,
  windowSection,
} from "./panel.js";
import { ZOOM_STEP } from "./stage.js";

/**
 * @typedef {import("./figure.js").FigureData & {animation: import("./moments.js").AnimationData}}
 *   PlayerData
 */

const SPEEDS = [
  { name: "normal", pause: 2000 },
  { name: "fast", pause: 500 },
  { name: "slow", pause: 4000 },
];
const MOST_WAITING = 4;
const MOST_TICKS = 40;

/** @param {?string} landmark */
function keysButton(landmark) {
  const rows = [
    ["→ ↓ space, Page Down", "go forward"],
    ["← ↑ Page Up", "go back"],
    ["Home, End", "go to the start or the end"],
    ...(landmark ? [["c", `go to the next ${landmark}`]] : []),
    ["p", "play or pause"],
    ["+ −", "zoom; or pinch"],
    ["0", "fit the tree again"],
  ];
  return helpButton(
    "Keys",
    html(
      "dl",
      {},
      ...rows.flatMap(([key, effect]) => [html("dt", {}, key), html("dd", {}, effect)]),
    ),
  );
}

export class Player {
  /** @param {PlayerData} data @param {(step: number) => void} [onStep] */
  constructor(data, onStep) {
    this.animation = data.animation;
    this.figure = new Figure(data);
    this.onStep = onStep;
    this.moments = data.animation.moments.map(readMoment);
    this.position = 0;
    this.timer = 0;
    this.speed = 0;
    this.sentence = html("p", { class: "said sentence", role: "status", tabindex: 0 });
    this.parts = html("div", { class: "parts" });
    this.count = html("span", { class: "count" });
    this.scrubber = html("input", {
      type: "range",
      max: this.moments.length - 1,
      "aria-label": "Step",
    });
    this.scrubber.oninput = () => this.jumpTo(Number(this.scrubber.value));
    this.backButton = button("Back", () => this.jumpTo(this.position - 1), { class: "back" });
    this.nextButton = button("Next", () => this.jumpTo(this.position + 1), {
      class: "primary next",
    });
    this.playButton = button("Play", () => this.setPlaying(!this.timer), { class: "quiet play" });
    this.speedButton = button("Speed: normal", () => this.changeSpeed());
    this.landmarkButton = button(`Next ${data.animation.landmark}`, () => this.goToLandmark(), {
      class: "quiet",
    });
    this.landmarkButton.hidden = !this.moments.some((moment) => moment.isLandmark);
    const extras = html(
      "div",
      { class: "row extras" },
      this.speedButton,
      keysButton(this.landmarkButton.hidden ? null : data.animation.landmark),
    );
    this.element = html(
      "div",
      { class: this.moments.length > 0 ? "player" : "player bare" },
      this.sentence,
      this.figure.element,
      this.makeControls(),
      html(
        "aside",
        { class: "beside", tabindex: 0, "aria-label": "Explanation" },
        this.parts,
        extras,
      ),
    );
  }

  makeControls() {
    const last = this.moments.length - 1;
    const ticks = this.moments.flatMap(({ isLandmark }, index) =>
      isLandmark ? [index / last] : [],
    );
    const track = html(
      "div",
      { class: "track" },
      this.scrubber,
      ...(ticks.length > MOST_TICKS ? [] : ticks).map((at) => html("i", { style: `--at: ${at}` })),
    );
    return html(
      "div",
      { class: "steps", role: "group", "aria-label": "Steps" },
      this.backButton,
      this.nextButton,
      this.playButton,
      this.landmarkButton,
      track,
      this.count,
    );
  }

  /** Goes to STEP, or to the first after it that is shown. @param {number} step */
  goToStep(step) {
    const found = this.moments.findIndex((moment) => moment.step >= step);
    this.jumpTo(found < 0 ? this.moments.length : found);
  }

  /** @param {number} position among the moments */
  goTo(position) {
    const last = this.moments.length - 1;
    this.position = Math.max(0, Math.min(last, position));
    const moment = this.moments[this.position];
    if (!moment) return;
    const explanation = this.explanationAt(this.position);
    const { lead = "", reason = "" } = explanation;
    this.sentence.replaceChildren(
      html(reason ? "strong" : "span", {}, lead),
      reason && ` ${reason}`,
    );
    this.count.textContent = `${moment.step} / ${this.moments[last].step}`;
    this.scrubber.value = String(this.position);
    this.scrubber.setAttribute("aria-valuetext", `Step ${moment.step}`);
    this.backButton.setAttribute("aria-disabled", String(this.position === 0));
    this.nextButton.setAttribute("aria-disabled", String(this.position === last));
    this.landmarkButton.setAttribute("aria-disabled", String(this.nextLandmark < 0));
    // On a phone the tree gets the room that the panel leaves.
    this.drawPanel(explanation);
    this.figure.show(moment.step, moment.node, `${lead} ${reason}`);
    if (this.position === last) this.setPlaying(false);
    this.onStep?.(moment.step);
  }

  /** @param {number} position */
  explanationAt(position) {
    return explanationOf(this.moments[position], this.animation.phrases);
  }

  /** @param {import("./panel.js").Explanation} explanation */
  drawPanel({ call, code, values, window, progress, bounds, entries }) {
    const lines = code ? [call ?? "", ...code.split("\n")] : this.animation.pseudocode?.split("\n");
    const waiting = this.waiting();
    this.parts.replaceChildren(
      bounds ? windowSection(bounds) : "",
      window ? windowSection(window) : "",
      entries ? entriesSection(entries) : "",
      ...this.tables().map((table) => candidateSection(table, true)),
      lines ? codeSection(lines, this.moments[this.position].line, values) : "",
      waiting.length > 0 ? waitingSection(waiting) : "",
      progress ? html("p", { class: "so-far" }, progress) : "",
    );
    this.revealChoice();
  }

  /** A phone's panel has room for only a few of the candidates. */
  revealChoice() {
    const panel = /** @type {HTMLElement} */ (this.parts.parentElement);
    const row = panel.querySelector("tr[aria-current=true]")?.getBoundingClientRect();
    const { bottom } = panel.getBoundingClientRect();
    if (row) panel.scrollTop += row.bottom + row.height - bottom;
  }

  /** The candidates of a selection stay until its iteration ends. */
  tables() {
    let position = this.position;
    while (
      this.explanationAt(position).keepsTables &&
      this.moments[position - 1].step + 1 === this.moments[position].step
    )
      position--;
    return this.explanationAt(position).tables ?? [];
  }

  /** The nearest nodes above the current one, each as its own last step left it. */
  waiting() {
    const { nodes, firstStep } = this.figure.tree;
    /** @type {[string, string][]} */
    const waiting = [];
    let node = this.figure.nodeOf(this.moments[this.position].node);
    for (
      let position = this.position;
      node && (node = nodes[node.parent]) && waiting.length < MOST_WAITING;
    ) {
      while (position > 0 && this.moments[position].node !== node.id) position--;
      const standing =
        this.moments[position].step > firstStep && this.explanationAt(position).standing;
      if (standing) waiting.unshift([node.name, standing]);
    }
    return waiting;
  }

  /** @param {number} position */
  jumpTo(position) {
    this.setPlaying(false);
    this.goTo(position);
  }

  get nextLandmark() {
    return this.moments.findIndex((moment, index) => index > this.position && moment.isLandmark);
  }

  goToLandmark() {
    if (this.nextLandmark >= 0) this.jumpTo(this.nextLandmark);
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    clearInterval(this.timer);
    if (isPlaying && this.position === this.moments.length - 1) this.goTo(0);
    this.timer = isPlaying
      ? window.setInterval(() => this.goTo(this.position + 1), SPEEDS[this.speed].pause)
      : 0;
    this.playButton.textContent = isPlaying ? "Pause" : "Play";
  }

  changeSpeed() {
    this.speed = (this.speed + 1) % SPEEDS.length;
    this.speedButton.textContent = `Speed: ${SPEEDS[this.speed].name}`;
    this.setPlaying(Boolean(this.timer));
  }

  /** A presenter's clicker sends Page Up and Page Down. @param {KeyboardEvent} event */
  onKey(event) {
    const back = () => this.jumpTo(this.position - 1);
    const forward = () => this.jumpTo(this.position + 1);
    const zoomIn = () => this.figure.zoom(ZOOM_STEP);
    /** @type {Record<string, () => void>} */
    const actions = {
      ArrowLeft: back,
      ArrowUp: back,
      PageUp: back,
      ArrowRight: forward,
      ArrowDown: forward,
      PageDown: forward,
      " ": forward,
      Home: () => this.jumpTo(0),
      End: () => this.jumpTo(this.moments.length),
      c: () => this.goToLandmark(),
      p: () => this.setPlaying(!this.timer),
      "+": zoomIn,
      "=": zoomIn,
      "-": () => this.figure.zoom(1 / ZOOM_STEP),
      0: () => this.figure.fit(),
    };
    const target = /** @type {Element} */ (event.target);
    if (
      !actions[event.key] ||
      event.ctrlKey ||
      event.altKey ||
      event.metaKey ||
      target.closest("dialog[open]")
    )
      return;
    if (event.key === " " && target.matches("button, summary")) return;
    event.preventDefault();
    actions[event.key]();
  }
}
