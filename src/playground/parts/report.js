// Makes HTML of a report, which is a result in words as the engine gives it.
import { html } from "../../web/dom.js";
import { asMaths } from "../../web/maths.js";

/** @typedef {import("../types.js").Report} Report */

/**
 * A row of one cell is a remark across the columns.
 * @param {import("../types.js").ReportTable} table
 */
function makeTable({ hasHeadings, rows }) {
  const columns = Math.max(...rows.map((cells) => cells.length));
  const makeRow = (/** @type {string[]} */ cells, /** @type {number} */ index) =>
    html(
      "tr",
      {},
      ...cells.map((cell) =>
        hasHeadings && index === 0 && cell
          ? html("th", { scope: "col" }, cell)
          : html("td", cells.length === 1 ? { colspan: columns } : {}, ...asMaths(cell)),
      ),
    );
  return html("table", {}, html("tbody", {}, ...rows.map(makeRow)));
}

/**
 * Facts in a row share one list.
 * @param {HTMLElement} group
 * @param {string} label
 * @param {string} text
 */
function addFact(group, label, text) {
  const last = group.lastElementChild;
  const list = last instanceof HTMLDListElement ? last : group.appendChild(html("dl"));
  list.append(html("div", {}, html("dt", {}, label), html("dd", {}, ...asMaths(text))));
}

/** @param {HTMLElement} group @param {Report[number]} item */
function addItem(group, item) {
  if (item.kind === "table") group.append(makeTable(item));
  else if (item.label) addFact(group, item.label, item.text);
  else group.append(html(item.kind === "drawing" ? "pre" : "p", {}, ...asMaths(item.text)));
}

/** @param {Report} report */
export const headlineOf = (report) =>
  report.flatMap((item) => (item.kind === "headline" ? [item.text] : [])).join(" ");

/** All but the headline: an element for each group of items between breaks. @param {Report} report */
export function reportElements(report) {
  const groups = [html("div")];
  for (const item of report) {
    if (item.kind === "break") groups.push(html("div"));
    else if (item.kind !== "headline") addItem(groups[groups.length - 1], item);
  }
  return groups.filter((group) => group.firstChild);
}
