// What a test has found: a verdict and its counterexample, or a traceback; and what was printed.
import { html } from "../../web/dom.js";
import { ReplyBox } from "../../web/reply.js";
import { headlineOf, reportElements } from "../parts/report.js";
import { Viewer } from "../parts/viewer.js";

const INVITATION = "Finish the function, or paste your own, and press Test.";

const TIPS = [
  "It is tried on hundreds of trees. If it goes wrong, you can step through the smallest tree that shows it.",
  "It may also take a node with .children and .value, or a game with .actions(), .result(), .is_terminal() and .utility().",
  "You see what it prints on the tree where it goes wrong. For any other tree, call it yourself, below its definition.",
  "Your code is kept in this browser. It is sent nowhere, and “Share” does not include it.",
];

/** A keyboard can scroll it. @param {string} label @param {import("../../web/dom.js").Attributes} [more] */
const textBox = (label, more) =>
  html("pre", { role: "group", tabindex: 0, "aria-label": label, ...more });

export class OutcomeView {
  constructor() {
    this.reply = new ReplyBox();
    this.tips = html("ul", { class: "tips" }, ...TIPS.map((tip) => html("li", {}, tip)));
    this.outdated = html("p", { class: "muted" }, "You have changed your code since this test.");
    this.report = html("div", { class: "report" });
    this.traceback = textBox("Traceback", { class: "traceback" });
    this.viewer = new Viewer();
    this.counterexample = html("div", { class: "counterexample" }, this.viewer.element);
    this.parts = [this.tips, this.outdated, this.report, this.traceback, this.counterexample];
    this.element = html("div", { class: "work-area" }, this.reply.element, ...this.parts);
    this.printed = textBox("Printed text");
    /** It stands apart from the rest, under the editor. */
    this.output = html(
      "details",
      { class: "output", open: "" },
      html("summary", {}, "Output"),
      this.printed,
    );
  }

  /** Leaves only SAYING. @param {import("../../web/reply.js").Saying} saying */
  reset(saying) {
    this.reply.say(saying);
    this.viewer.showOther(html("div"));
    this.printed.replaceChildren();
    for (const part of [...this.parts, this.output]) part.hidden = true;
  }

  invite() {
    this.reset({ tone: "hint", text: INVITATION });
    this.tips.hidden = false;
  }

  /** @param {string} text */
  print(text) {
    this.printed.append(text);
    this.output.hidden = false;
  }

  /** @param {import("./types.js").Stop} stop */
  showStop({ lead, text, traceback = "" }) {
    this.reply.say({ tone: "wrong", lead, text });
    this.traceback.textContent = traceback;
    this.traceback.hidden = !traceback;
  }

  /** The report's sentences, which name the bug, join its headline. @param {import("./types.js").Judged} judged */
  showVerdict({ report, counterexample }) {
    const text = report.flatMap((item) => (item.kind === "sentence" ? [item.text] : [])).join(" ");
    this.reply.say({ tone: counterexample ? "wrong" : "right", lead: headlineOf(report), text });
    this.report.replaceChildren(
      ...reportElements(report.filter(({ kind }) => kind !== "sentence" && kind !== "break")),
    );
    this.report.hidden = false;
    if (!counterexample) return;
    this.counterexample.hidden = false;
    // It opens at the first difference, and Back leads through all that came before.
    const player = this.viewer.showSteps(counterexample);
    player.goTo(player.moments.findIndex(({ isLandmark }) => isLandmark));
  }
}
