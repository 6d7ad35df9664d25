// Shows what the student has solved, and what they have left unfinished.
import { button, fill, html } from "../../web/dom.js";
import { valueOf } from "../parts/options.js";
import { PathView, StreakDots } from "./path-view.js";
import { TOPICS } from "./topics.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {import("./record.js").Unfinished} Unfinished
 */

/** @param {string} topic */
const titleOf = (topic) => TOPICS.get(topic)?.title ?? "Your own trees";

/** @param {string} title @param {Node[]} content */
const section = (title, ...content) =>
  html("section", {}, html("h2", { class: "caption-text" }, title), ...content);

/** @param {import("./path.js").Tallies} tallies */
function tallyTable(tallies) {
  /** @type {(tag: "th" | "td", ...cells: (string | number)[]) => HTMLElement} */
  const row = (tag, ...cells) => html("tr", {}, ...cells.map((cell) => html(tag, {}, `${cell}`)));
  const rows = Object.entries(tallies).map(([topic, { solved = 0, unaided = 0 }]) =>
    row("td", titleOf(topic), solved, unaided),
  );
  return html("table", {}, row("th", "Topic", "Solved", "No help"), ...rows);
}

export class Progress {
  /**
   * @param {import("./record.js").StudentRecord} record
   * @param {(link: Options) => void} resume
   * @param {(topic: string) => void} openTopic
   */
  constructor(record, resume, openTopic) {
    this.record = record;
    this.resume = resume;
    this.dots = new StreakDots();
    this.path = new PathView(openTopic);
    this.unfinished = html("div");
    this.totals = html("div");
    this.element = html(
      "div",
      { class: "progress" },
      this.unfinished,
      this.path.element,
      this.totals,
    );
    /** What is drawn. A button that is drawn again during a press loses its click. */
    this.drawn = "";
  }

  /** @param {string} topic @param {import("./exercise.js").Problem} [problem] at hand */
  draw(topic, problem) {
    const tallies = this.record.tallies.load();
    const others = this.record.unfinished(problem);
    const { isRefused } = this.record.attempts;
    const state = JSON.stringify([topic, tallies, others, isRefused]);
    if (state === this.drawn) return;
    this.drawn = state;
    this.dots.draw(this.record.tally(topic));
    this.dots.element.hidden = !TOPICS.has(topic);
    this.path.draw(tallies, topic);
    this.unfinished.replaceChildren(
      others.length > 0 ? section("Unfinished", ...others.map((one) => this.offer(one))) : "",
    );
    this.totals.replaceChildren(
      Object.keys(tallies).length > 0 ? section("Your totals", tallyTable(tallies)) : "",
      html(
        "small",
        {},
        isRefused ? "This browser does not keep your work." : "Your work stays in this browser.",
      ),
    );
  }

  /** @param {Unfinished} unfinished */
  offer({ topic, link, entries }) {
    const details = [valueOf(link, "size"), `${entries} ${entries === 1 ? "entry" : "entries"}`];
    const title = TOPICS.get(topic)?.title ?? "Your own tree";
    const opener = button(`${title} `, () => this.resume(link), { class: "quiet" });
    return fill(opener, {}, [html("small", {}, details.filter(Boolean).join(", "))]);
  }
}
