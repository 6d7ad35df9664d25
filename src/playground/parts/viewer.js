// The place in which a mode shows a picture, still or step by step.
import { html } from "../../web/dom.js";
import { Player } from "../../web/player.js";
import { Stage } from "../../web/stage.js";

/** A still picture is shown whole unless its text would have fewer pixels than this. */
const LEAST_STILL_TEXT = 5;

/** The same for one that is stepped through or worked on, which then follows the current node. */
export const LEAST_WORKED_TEXT = 8;

export class Viewer {
  constructor() {
    this.element = html("div", { class: "viewer" });
    /** @type {?Stage} */
    this.stage = null;
    /** @type {?Player} */
    this.player = null;
  }

  /** @param {Stage} stage @param {HTMLElement} view @param {?Player} player */
  replace(stage, view, player) {
    this.player?.setPlaying(false);
    const before =
      Boolean(player) === Boolean(this.player) && this.stage?.isZoomed ? this.stage : null;
    Object.assign(this, { stage, player });
    this.element.replaceChildren(view);
    // Someone who has zoomed in stays there while they type.
    if (before?.picture.data.height === stage.picture.data.height)
      Object.assign(stage, { isZoomed: true, scale: before.scale, centre: before.centre }).update();
    else stage.reset();
  }

  /** @param {import("../types.js").Still} still */
  showStill(still) {
    const stage = new Stage(still, LEAST_STILL_TEXT);
    stage.picture.show(0);
    this.replace(
      stage,
      html("div", { class: "plytree still" }, stage.element, stage.controls),
      null,
    );
    return stage;
  }

  /** @param {import("../types.js").Page} page @param {(step: number) => void} [onStep] */
  showSteps(page, onStep) {
    const stage = new Stage(page, LEAST_WORKED_TEXT);
    const player = new Player(stage, page.animation, onStep);
    this.replace(stage, player.element, player);
    return player;
  }
}
