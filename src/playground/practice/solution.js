// The solution of a problem: the search step by step, and then the answers that were asked for.
import { button, html } from "../../web/dom.js";
import { Viewer } from "../parts/viewer.js";

/** @typedef {import("../types.js").Mistake} Mistake */

/**
 * The step at which the right search does what MISTAKE gets wrong.
 * @param {import("../../web/moments.js").Moment[]} moments
 * @param {Mistake} mistake
 */
function stepOf(moments, { part, isMissing, hintNode }) {
  const there = moments.filter(({ node, step }) => node === hintNode && step > 0);
  const moment =
    part === "values"
      ? there.at(-1)
      : (part === "pruned" && isMissing && there.find(({ isLandmark }) => isLandmark)) || there[0];
  return moment?.step ?? 0;
}

export class Solution {
  /** @param {() => void} back @param {() => void} next */
  constructor(back, next) {
    this.viewer = new Viewer();
    this.answers = html("p", { tabindex: 0 });
    this.backButton = button("Back to my answer", back);
    this.element = html(
      "div",
      { class: "solution", hidden: "" },
      this.viewer.element,
      html(
        "section",
        { class: "answers-asked" },
        html("div", {}, html("h2", { class: "caption-text" }, "The answers"), this.answers),
        html("div", { class: "row" }, this.backButton, button("Next problem", next)),
      ),
    );
  }

  /** @param {import("../types.js").Page} page @param {string} answers @param {?Mistake} mistake */
  show(page, answers, mistake) {
    this.element.hidden = false;
    this.answers.textContent = answers;
    const player = this.viewer.showSteps(page);
    player.goToStep(mistake ? stepOf(player.moments, mistake) : 0);
  }

  hide() {
    this.player?.setPlaying(false);
    this.element.hidden = true;
  }

  get player() {
    return this.element.hidden ? null : this.viewer.player;
  }
}
