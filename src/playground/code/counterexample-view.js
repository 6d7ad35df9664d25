// The right search and the program's on the tree where they differ: both at once, or step by step.
import { html } from "../../web/dom.js";
import { segments } from "../parts/controls.js";
import { Viewer } from "../parts/viewer.js";

export class CounterexampleView {
  constructor() {
    this.viewer = new Viewer();
    /** @type {Record<string, () => void>} how to draw each view of the tree in hand */
    this.drawers = {};
    this.views = segments(
      "Show",
      [
        ["result", "Result"],
        ["steps", "Step by step"],
      ],
      (view) => this.turnTo(view),
    );
    this.element = html(
      "div",
      { class: "counterexample" },
      this.views.element,
      this.viewer.element,
    );
  }

  /** @param {import("./types.js").Counterexample} counterexample @param {string} headline */
  show({ still, page }, headline) {
    this.drawers = {
      result: () => (this.viewer.showStill(still).sentence = headline),
      steps: () => this.viewer.showSteps(page).goTo(0),
    };
    this.element.hidden = false;
    this.turnTo("result");
  }

  /** @param {string} view */
  turnTo(view) {
    this.views.set(view);
    this.drawers[view]();
  }

  clear() {
    this.viewer.showOther(html("div"));
  }
}
