// A few numbers as bars of one scale.
import { html } from "../../web/dom.js";
import { section } from "../../web/panel.js";
import { numberOf } from "./facts.js";

/** @param {import("./types.js").Bars} bars @param {import("./facts.js").Facts} facts */
export function barSection({ title, most, rows }, facts) {
  const lengths = rows.map(({ length }) => numberOf(facts.valueOf(length)));
  const longest = most ? numberOf(facts.valueOf(most)) : Math.max(...lengths);
  /** @type {(length: number) => HTMLElement} */
  const bar = (length) =>
    html("i", { class: "rate", style: `width: ${(100 * length) / longest}%` });
  const lines = rows.map(({ label, text }, index) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, facts.fill(label)),
      html("td", { class: "bars" }, bar(lengths[index])),
      html("td", {}, facts.fill(text)),
    ),
  );
  return section("bars-part", facts.fill(title), html("table", { class: "candidates" }, ...lines));
}
