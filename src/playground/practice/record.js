// The student's work and progress, as the browser keeps them.
import { html } from "../../web/dom.js";
import { Store } from "../../web/store.js";
import { TOPICS } from "./topics.js";

/**
 * @typedef {import("../../web/practice-view.js").Kept & {answers?: Record<string, string>, hadHelp?:
 *   boolean, isSolved?: boolean}} Attempt
 * @typedef {{solved: number, unaided: number}} Tally
 */

const MOST_ATTEMPTS = 100;

export class StudentRecord {
  constructor() {
    /** @type {Store<[problem: string, attempt: Attempt][]>} the newest last */
    this.attempts = new Store(
      "plytree playground attempts",
      /** @type {[string, Attempt][]} */ ([]),
    );
    this.tallies = new Store(
      "plytree playground progress",
      /** @type {Record<string, Tally>} */ ({}),
    );
    this.lastLink = new Store(
      "plytree playground last problem",
      /** @type {import("../types.js").Options} */ ([]),
    );
    this.element = html("div", { class: "progress" });
    this.draw();
  }

  /** @param {string} problem @returns {Attempt} */
  attempt(problem) {
    return new Map(this.attempts.load()).get(problem) ?? {};
  }

  /** @param {string} problem @param {Attempt} changes */
  update(problem, changes) {
    const others = this.attempts
      .load()
      .filter(([one]) => one !== problem)
      .slice(1 - MOST_ATTEMPTS);
    this.attempts.save([...others, [problem, { ...this.attempt(problem), ...changes }]]);
  }

  /** A problem counts once. @param {string} problem @param {string} topic */
  countSolved(problem, topic) {
    const { isSolved, hadHelp } = this.attempt(problem);
    if (isSolved) return;
    this.update(problem, { isSolved: true });
    const { solved = 0, unaided = 0 } = this.tallies.load()[topic] ?? {};
    this.tallies.save({
      ...this.tallies.load(),
      [topic]: { solved: solved + 1, unaided: unaided + (hadHelp ? 0 : 1) },
    });
    this.draw();
  }

  draw() {
    /** @type {(tag: "th" | "td", ...cells: (string | number)[]) => HTMLElement} */
    const row = (tag, ...cells) =>
      html("tr", {}, ...cells.map((cell) => html(tag, {}, String(cell))));
    const rows = Object.entries(this.tallies.load()).map(([topic, { solved, unaided }]) =>
      row("td", TOPICS.get(topic)?.title ?? "Your own trees", solved, unaided),
    );
    const keeping = this.tallies.isRefused
      ? "This browser does not keep your work."
      : "Your work and progress stay in this browser.";
    this.element.replaceChildren(
      rows.length === 0
        ? ""
        : html("table", {}, row("th", "Progress", "Solved", "First try"), ...rows),
      html("small", {}, keeping),
    );
  }
}
