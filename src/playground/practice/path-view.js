// Shows the topics in their order, each with how near the student is to mastering it.
import { button, fill, html } from "../../web/dom.js";
import { STREAK_TO_MASTER, tallyOf } from "./path.js";
import { TOPICS } from "./topics.js";

/** A dot for each problem of a streak, or a tick for mastery. */
export class StreakDots {
  constructor() {
    this.element = html("span", { class: "dots", role: "img" });
  }

  /** @param {import("./path.js").Tally} tally */
  draw({ streak, isMastered }) {
    const label = isMastered
      ? "Mastered"
      : `${streak} of ${STREAK_TO_MASTER} in a row without help`;
    if (label === this.element.title) return;
    const dots = Array.from({ length: STREAK_TO_MASTER }, (_, index) =>
      html("span", index < streak ? { class: "full" } : {}),
    );
    fill(this.element, { "aria-label": label, title: label });
    this.element.replaceChildren(...(isMastered ? ["✓ Mastered"] : dots));
  }
}

export class PathView {
  /** @param {(topic: string) => void} open */
  constructor(open) {
    this.stops = [...TOPICS].map(([topic, { title }]) => {
      const dots = new StreakDots();
      const opener = button(title, () => open(topic), { class: "quiet" });
      return { topic, dots, opener: fill(opener, {}, [dots.element]) };
    });
    this.element = html(
      "section",
      { class: "path" },
      html("h2", { class: "caption-text" }, "Your path"),
      html("ol", {}, ...this.stops.map(({ opener }) => html("li", {}, opener))),
    );
  }

  /** @param {import("./path.js").Tallies} tallies @param {string} current */
  draw(tallies, current) {
    for (const { topic, dots, opener } of this.stops) {
      dots.draw(tallyOf(tallies, topic));
      opener.setAttribute("aria-current", String(topic === current));
    }
  }
}
