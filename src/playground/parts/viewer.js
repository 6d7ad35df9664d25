// The place in which a mode shows a picture, still or step by step.
import { html } from "../../web/dom.js";
import { Figure } from "../../web/figure.js";
import { Player } from "../../web/player.js";

export class Viewer {
  constructor() {
    this.element = html("div", { class: "viewer" });
    /** @type {?Figure} */
    this.figure = null;
    /** @type {?Player} */
    this.player = null;
  }

  /** @param {Figure} figure @param {?Player} player */
  replace(figure, player) {
    this.player?.setPlaying(false);
    const before = Boolean(player) === Boolean(this.player) ? this.figure?.stage : null;
    Object.assign(this, { figure, player });
    // Someone who has zoomed in stays there while they type.
    if (before?.isZoomed && before.picture.data.height === figure.stage.picture.data.height)
      Object.assign(figure.stage, { isZoomed: true, scale: before.scale, centre: before.centre });
    this.element.replaceChildren((player ?? figure).element);
  }

  /** It is drawn once the browser has given it a size, before it is painted. @param {import("../types.js").Still} still */
  showStill(still) {
    const figure = new Figure(still);
    this.replace(figure, null);
    return figure;
  }

  /** @param {HTMLElement} element */
  showOther(element) {
    this.player?.setPlaying(false);
    this.figure = this.player = null;
    this.element.replaceChildren(element);
  }

  /** @param {import("../types.js").Page} page @param {(step: number) => void} [onStep] */
  showSteps(page, onStep) {
    const player = new Player(page, onStep);
    this.replace(player.figure, player);
    return player;
  }
}
