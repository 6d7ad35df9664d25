// The solution of a problem: the search step by step, and then the answers that were asked for.
import { button, html } from "../../web/dom.js";
import { Viewer } from "../parts/viewer.js";

/** @typedef {{node: number, isAboutValue: boolean}} Trouble */

/**
 * The step at which the right search does what the student had TROUBLE with.
 * @param {import("../../web/moments.js").Moment[]} moments
 * @param {Trouble} trouble
 */
function stepOf(moments, trouble) {
  const there = moments.filter(({ node, step }) => node === trouble.node && step > 0);
  const moment = trouble.isAboutValue
    ? there.at(-1)
    : (there.find(({ isLandmark }) => isLandmark) ?? there[0]);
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

  /** @param {import("../types.js").Page} page @param {string} answers @param {?Trouble} trouble */
  show(page, answers, trouble) {
    this.element.hidden = false;
    this.answers.textContent = answers;
    const player = this.viewer.showSteps(page);
    player.goToStep(trouble ? stepOf(player.moments, trouble) : 0);
  }

  hide() {
    this.player?.setPlaying(false);
    this.element.hidden = true;
  }

  get player() {
    return this.element.hidden ? null : this.viewer.player;
  }
}
