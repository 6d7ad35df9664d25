// A finished search: its headline, its picture, and the rest of its report beside them.
import { html } from "../../web/dom.js";
import { Figure } from "../../web/figure.js";
import { candidateSection } from "../../web/panel.js";
import { headlineOf, reportElements } from "../parts/report.js";
import { Viewer } from "../parts/viewer.js";

/**
 * @typedef {import("../types.js").Report} Report
 * @typedef {import("../types.js").Still} Still
 */

export class ResultView {
  constructor() {
    this.viewer = new Viewer();
    this.headline = html("p", { class: "headline", role: "status" });
    this.report = html("aside", {
      class: "beside report",
      tabindex: 0,
      "aria-label": "The result in detail",
    });
    this.element = html(
      "div",
      { class: "result" },
      this.headline,
      this.viewer.element,
      this.report,
    );
  }

  /** @param {Report} report @param {Still} [still] */
  showReport(report, still) {
    const tables = still?.explanation?.tables?.slice(0, 1) ?? [];
    this.headline.textContent = headlineOf(report);
    this.report.replaceChildren(
      ...tables.map((table) =>
        candidateSection(table, !report.some(({ kind }) => kind === "table")),
      ),
      ...reportElements(report),
    );
  }

  /** @param {Report} report @param {Still} still */
  show(report, still) {
    this.showReport(report, still);
    // What the report says beside the picture need not stand in its legend too.
    const said = report.map((item) => ("text" in item ? item.text : ""));
    const legend = still.legend && {
      ...still.legend,
      texts: still.legend.texts.map((text) => (said.includes(text) ? "" : text)),
    };
    const figure = this.viewer.showStill({ ...still, legend });
    figure.sentence = headlineOf(report);
    return figure;
  }

  /** Several searches of one tree, side by side. @param {Report} report @param {[title: string, still: Still][]} stills */
  showSeveral(report, stills) {
    this.showReport(report);
    const figures = stills.map(
      ([title, still]) => new Figure({ ...still, title, legend: undefined }).element,
    );
    this.viewer.showOther(html("div", { class: "several" }, ...figures));
  }
}
