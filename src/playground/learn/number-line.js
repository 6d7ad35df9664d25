// A number line on which the student moves α and β. What lies between them is shaded.
import { html } from "../../web/dom.js";
import { spell } from "./facts.js";

export class NumberLine {
  /** @param {string[]} stops as the engine spells them, from −∞ to ∞ */
  constructor(stops) {
    this.stops = stops;
    const slider = (/** @type {string} */ name) =>
      html("input", { type: "range", max: stops.length - 1, "aria-label": name });
    this.alpha = slider("α");
    this.beta = slider("β");
    this.alpha.oninput = this.beta.oninput = () => this.draw();
    this.element = html(
      "div",
      { class: "own-window", style: `--stops: ${stops.length}` },
      html("b", { class: "alpha", "aria-hidden": "true" }, "α"),
      this.alpha,
      html("div", { "aria-hidden": "true" }, ...stops.map((stop) => html("span", {}, spell(stop)))),
      html("b", { class: "beta", "aria-hidden": "true" }, "β"),
      this.beta,
    );
  }

  get window() {
    const [alpha, beta] = [this.alpha, this.beta].map(({ value }) => this.stops[Number(value)]);
    return { alpha, beta };
  }

  /** @param {{alpha: string, beta: string}} window @param {boolean} canMove */
  set({ alpha, beta }, canMove) {
    this.alpha.value = String(this.stops.indexOf(alpha));
    this.beta.value = String(this.stops.indexOf(beta));
    this.alpha.disabled = this.beta.disabled = !canMove;
    this.draw();
  }

  draw() {
    for (const input of [this.alpha, this.beta])
      input.setAttribute("aria-valuetext", spell(this.stops[Number(input.value)]));
    this.element.style.setProperty("--alpha", this.alpha.value);
    this.element.style.setProperty("--beta", this.beta.value);
  }
}
