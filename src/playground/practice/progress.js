// Shows what the student has solved, and what they have left unfinished.
import { button, fill, html } from "../../web/dom.js";
import { valueOf } from "../parts/options.js";
import { TOPICS } from "./topics.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {import("./record.js").Unfinished} Unfinished
 */

/** A topic has a dot for each of this many problems that are solved without help. */
const DOTS = 3;

/** @param {string} topic */
const titleOf = (topic) => TOPICS.get(topic)?.title ?? "Your own trees";

/** @param {string} title @param {Node[]} content */
const section = (title, ...content) =>
  html("section", {}, html("h2", { class: "caption-text" }, title), ...content);

/** @param {Record<string, import("./record.js").Tally>} tallies */
function tallyTable(tallies) {
  /** @type {(tag: "th" | "td", ...cells: (string | number)[]) => HTMLElement} */
  const row = (tag, ...cells) => html("tr", {}, ...cells.map((cell) => html(tag, {}, `${cell}`)));
  const rows = Object.entries(tallies).map(([topic, { solved, unaided }]) =>
    row("td", titleOf(topic), solved, unaided),
  );
  return html("table", {}, row("th", "Topic", "Solved", "No help"), ...rows);
}

export class Progress {
  /** @param {import("./record.js").StudentRecord} record @param {(link: Options) => void} resume */
  constructor(record, resume) {
    this.record = record;
    this.resume = resume;
    this.dots = html("span", { class: "dots", role: "img" });
    this.element = html("div", { class: "progress" });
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
    this.drawDots(tallies[topic]?.unaided ?? 0);
    this.element.replaceChildren(
      others.length > 0 ? section("Unfinished", ...others.map((one) => this.offer(one))) : "",
      Object.keys(tallies).length > 0 ? section("Your progress", tallyTable(tallies)) : "",
      html(
        "small",
        {},
        isRefused ? "This browser does not keep your work." : "Your work stays in this browser.",
      ),
    );
  }

  /** @param {number} unaided */
  drawDots(unaided) {
    const label = `${unaided} solved without help`;
    fill(this.dots, { "aria-label": label, title: label });
    this.dots.replaceChildren(
      ...Array.from({ length: DOTS }, (_, index) =>
        html("span", index < unaided ? { class: "full" } : {}),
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
