// Tells a student of a misconception: when their work shows it, and on the problem that follows it
// up.
import { button, html } from "../../web/dom.js";
import { stepAgainst } from "../learn/links.js";

/** @typedef {import("../types.js").Misconception} Misconception */

/**
 * Several wrong ways may happen to prune nothing, and then not to prune is the likeliest.
 * @param {Misconception[]} fitting all that would give the student's work
 * @returns {Misconception | undefined}
 */
export const likeliestOf = (fitting) =>
  fitting.find(({ name }) => name === "no-pruning") ?? fitting[0];

export class MisconceptionNote {
  /**
   * @param {import("../types.js").Shell} shell
   * @param {() => void} [followUp] opens the follow-up problem. Without it, the note stands on one.
   */
  constructor(shell, followUp) {
    this.shell = shell;
    this.followUp = followUp;
    this.element = html("div", { class: "misconception", role: "status" });
  }

  /** @param {Misconception} [misconception] or else the note is taken away */
  show(misconception) {
    // A button that is drawn again during a press loses its click.
    if (this.element.dataset.name === (misconception?.name ?? "")) return;
    this.element.dataset.name = misconception?.name ?? "";
    this.element.replaceChildren(...(misconception ? this.contentFor(misconception) : []));
  }

  /** @param {Misconception} misconception */
  contentFor({ name, description }) {
    const { shell, followUp } = this;
    const step = stepAgainst(shell.course, name);
    const words = followUp
      ? [`Your work looks as if you ${description}.`]
      : [html("b", {}, "Follow-up."), ` This problem would come out wrong if you ${description}.`];
    return [
      html("p", {}, ...words),
      step ? button("See the lesson", () => shell.open(step), { class: "quiet" }) : "",
      followUp ? button("Try a follow-up", followUp, { class: "quiet" }) : "",
    ];
  }
}
