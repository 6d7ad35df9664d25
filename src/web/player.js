// Steps through a search. The picture says at which steps each of its parts shows, so going to a
// step is the same whichever way one comes.
import { button, helpButton, html, svg } from "./dom.js";

/**
 * @typedef {import("./stage.js").Stage} Stage
 * @typedef {import("./stage.js").ShownNode} ShownNode
 * @typedef {{pseudocode: ?string, landmark: string, phrases: string[], moments: string[]}}
 *   AnimationData
 * @typedef {{step: number, node: number, line: number, isLandmark: boolean, sentence: string}}
 *   Moment
 */

const SPEEDS = [
  { name: "normal", pause: 1200 },
  { name: "fast", pause: 350 },
  { name: "slow", pause: 2400 },
];

/** @param {string} code as web/page.c writes it @param {string[]} phrases @returns {Moment} */
function readMoment(code, phrases) {
  const words = code.split(" ");
  const [step, node, line, landmark, phrase] = words.splice(0, 5).map(Number);
  return {
    step,
    node,
    line,
    isLandmark: landmark > 0,
    sentence: phrases[phrase].replace(/\t/g, () => words.shift() ?? ""),
  };
}

/** @param {?string} landmark */
function keysButton(landmark) {
  const rows = [
    ["→ ↓ space, Page Down", "go forward"],
    ["← ↑ Page Up", "go back"],
    ["Home, End", "go to the start or the end"],
    ...(landmark ? [["c", `go to the next ${landmark}`]] : []),
    ["p", "play or pause"],
    ["+ −", "zoom; or pinch, or turn the wheel"],
    ["0", "return to the current node"],
    ["f", "fold or open the current node; or click any node"],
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
  /** @param {Stage} stage @param {AnimationData} data @param {(step: number) => void} [onStep] */
  constructor(stage, data, onStep) {
    this.stage = stage;
    this.onStep = onStep;
    this.moments = data.moments.map((code) => readMoment(code, data.phrases));
    this.position = 0;
    this.timer = 0;
    this.speed = 0;
    /** @type {Map<ShownNode, SVGElement>} the sign on each node that is folded */
    this.folded = new Map();
    this.sentence = html("p", { class: "sentence", role: "status", tabindex: 0 });
    this.lines = (data.pseudocode ?? "").split("\n").map((line) => html("li", {}, line));
    this.count = html("span", { class: "count" });
    this.scrubber = html("input", {
      type: "range",
      max: this.moments.length - 1,
      "aria-label": "Step",
    });
    this.scrubber.oninput = () => this.jumpTo(Number(this.scrubber.value));
    this.playButton = button("Play", () => this.setPlaying(!this.timer), { class: "play" });
    this.speedButton = button("Speed: normal", () => this.changeSpeed());
    this.landmarkButton = button(`Next ${data.landmark}`, () => this.goToLandmark());
    this.landmarkButton.hidden = !this.moments.some((moment) => moment.isLandmark);
    const steps = html(
      "div",
      { class: "controls", role: "group", "aria-label": "Steps" },
      button("Back", () => this.jumpTo(this.position - 1)),
      this.playButton,
      button("Forward", () => this.jumpTo(this.position + 1)),
      this.landmarkButton,
      this.scrubber,
      this.count,
      this.speedButton,
      keysButton(this.landmarkButton.hidden ? null : data.landmark),
    );
    steps.hidden = this.moments.length === 0;
    const code = html(
      "details",
      { class: "side" },
      html("summary", {}, "Pseudocode"),
      html("ol", { class: "pseudocode", tabindex: 0 }, ...this.lines),
    );
    code.hidden = !data.pseudocode;
    code.open = matchMedia("(min-width: 1000px) and (min-height: 501px)").matches;
    this.element = html(
      "div",
      { class: "plytree player" },
      steps,
      stage.controls,
      code,
      this.sentence,
      stage.element,
    );
    this.allowFolding();
    stage.picture.show(0);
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
    this.stage.picture.show(moment.step);
    this.sentence.textContent = moment.sentence;
    this.count.textContent = `${moment.step} / ${this.moments[last].step}`;
    this.scrubber.value = String(this.position);
    this.scrubber.setAttribute("aria-valuetext", `Step ${moment.step}`);
    this.lines.forEach((line, index) =>
      line.setAttribute("aria-current", index + 1 === moment.line ? "step" : "false"),
    );
    this.landmarkButton.setAttribute("aria-disabled", String(this.nextLandmark < 0));
    this.unfoldAbove(this.currentNode);
    // The halo is in the right panel where there are several, and on the wedge if the node is not
    // drawn.
    this.stage.follow(
      this.stage.canvas.querySelector(".emphasis") ??
        this.stage.picture.shapeOf({ id: moment.node }),
    );
    if (this.position === last) this.setPlaying(false);
    this.onStep?.(moment.step);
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
    const zoomIn = () => this.stage.zoom(1.4);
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
      "-": () => this.stage.zoom(1 / 1.4),
      0: () => this.stage.reset(),
      f: () => this.toggleFold(this.currentNode),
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

  get currentNode() {
    return this.stage.nodes.find(
      (node) => node.id === this.moments[this.position]?.node && !node.prefix,
    );
  }

  allowFolding() {
    const { nodes, picture } = this.stage;
    for (const parent of new Set(nodes.slice(1).map((node) => nodes[node.parent]))) {
      picture.groupOf("node", parent)?.classList.add("foldable");
      picture
        .groupOf("node", parent)
        ?.addEventListener("click", () => this.stage.wasClicked && this.toggleFold(parent));
    }
    // After a click, the space bar goes back to stepping; a keyboard's user keeps the focus.
    this.element.onclick = (event) => {
      if (event.detail > 0)
        /** @type {?HTMLElement} */ (
          document.activeElement?.closest(":not(dialog) > button, summary")
        )?.blur();
    };
  }

  /** @param {ShownNode} [node] */
  toggleFold(node) {
    const group = node && this.stage.picture.groupOf("node", node);
    if (!node || !group?.matches(".foldable")) return;
    this.folded.get(node)?.remove();
    if (!this.folded.delete(node)) {
      const { x, width } = (this.stage.picture.shapeOf(node) ?? group).getBBox();
      const { y, height } = group.getBBox();
      const sign = svg("path", {
        class: "wedge foldable",
        d: `M${x + width / 2} ${y + height}l16 24h-32Z`,
      });
      sign.onclick = () => this.toggleFold(node);
      this.folded.set(node, this.stage.canvas.appendChild(sign));
    }
    this.stage.markSubtrees("folded-away", (above) => this.folded.has(above));
    for (const [top, sign] of this.folded)
      sign.classList.toggle(
        "folded-away",
        this.stage.picture.groupOf("node", top)?.matches(".folded-away"),
      );
  }

  /** @param {ShownNode} [node] */
  unfoldAbove(node) {
    for (
      let above = node && this.stage.nodes[node.parent];
      above;
      above = this.stage.nodes[above.parent]
    ) {
      if (this.folded.has(above)) this.toggleFold(above);
    }
  }
}
