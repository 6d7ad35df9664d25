// The parts of the panel beside a tree, from an Explanation that the engine has written.
import { html } from "./dom.js";
import { asMaths } from "./maths.js";

/**
 * @typedef {{label: string, source?: string, at: number}} WindowMark
 * @typedef {{heading: string, alpha: WindowMark, beta: WindowMark, value?: WindowMark, openFrom:
 *   number, openTo: number, below: string, above: string, within?: string}} WindowLine
 * @typedef {{heading: string, chosen?: string, working?: string, columns?: string[], rows: [label: string, rate: number,
 *   bonus: number, score: string, isChosen: number][]}} CandidateTable
 * @typedef {{lead?: string, reason?: string, call?: string, code?: string, values?: string,
 *   standing?: string, progress?: string, window?: WindowLine, tables?: CandidateTable[],
 *   keepsTables?: boolean, bounds?: WindowLine, entries?: EntryRow[]}} Explanation
 * @typedef {[isCurrent: number, position: string, lower: string, upper: string]} EntryRow
 */

/** A stretch of the window's line has words only if it is at least this long. */
const LEAST_WORDED = 0.24;

/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** A name in a heading keeps its case. @param {string} name @param {string} heading @param {Node[]} content */
export function section(name, heading, ...content) {
  const [, words, node = ""] = heading.match(/^(.*?(?: at |$))(.*)$/s) ?? [];
  return html(
    "section",
    { class: name },
    html("h2", { class: "caption-text" }, words, html("span", {}, node)),
    ...content,
  );
}

/** It slides along with its number, and never beyond the line's ends. @param {WindowMark} mark @param {string} name */
const markLabel = ({ label, source, at }, name) =>
  html(
    "p",
    { class: name, style: `--at: ${percent(at)}` },
    html("b", {}, label),
    source ? `, ${source}` : "",
  );

/** @param {WindowLine} line */
export function windowSection(line) {
  const { heading, alpha, beta, value, openFrom, openTo, below, above, within } = line;
  /** @type {(name: string, length: number, words: string) => HTMLElement} */
  const stretch = (name, length, words) =>
    html(
      "span",
      { class: name, style: `width: ${percent(length)}` },
      length >= LEAST_WORDED ? words : "",
    );
  /** @type {(mark: WindowMark, name: string) => HTMLElement} */
  const sign = ({ at }, name) =>
    html("i", {
      class: at === openFrom || at === openTo ? name : `${name} passed`,
      style: `left: ${percent(at)}`,
    });
  const bar = html(
    "div",
    { class: "number-line" },
    stretch("closed", openFrom, below),
    stretch("open", openTo - openFrom, within ?? "can still matter"),
    stretch("closed", 1 - openTo, above),
    sign(alpha, "alpha"),
    sign(beta, "beta"),
    value ? sign(value, "running") : "",
  );
  return section(
    "window-part",
    heading,
    markLabel(alpha, "alpha"),
    markLabel(beta, "beta"),
    bar,
    markLabel(value ?? { label: "\u00a0", at: 0 }, "running"),
  );
}

/** @param {string[]} lines @param {number} current from 1 @param {string} [values] at that line */
export function codeSection(lines, current, values) {
  const items = lines.map((line, index) => {
    const text = line.trimStart();
    const isCurrent = index + 1 === current;
    return html(
      "li",
      {
        style: `--indent: ${line.length - text.length}`,
        "aria-current": isCurrent ? "step" : "false",
      },
      html("span", {}, text),
      isCurrent && values ? html("b", {}, values) : "",
    );
  });
  return section("code-part", "The code", html("ol", { class: "pseudocode" }, ...items));
}

/** @param {[name: string, standing: string][]} nodes from the root down */
export const waitingSection = (nodes) =>
  section(
    "waiting-part",
    "Waiting for an answer",
    html(
      "dl",
      {},
      ...nodes.flatMap(([name, standing]) => [html("dt", {}, name), html("dd", {}, standing)]),
    ),
  );

/** @param {EntryRow[]} entries */
export const entriesSection = (entries) =>
  section(
    "entries-part",
    "The table’s latest entries",
    html(
      "table",
      { class: "candidates" },
      html(
        "tr",
        {},
        ...["Position", "At least", "At most"].map((text) => html("th", { scope: "col" }, text)),
      ),
      ...entries.map(([isCurrent, ...cells]) =>
        html(
          "tr",
          { "aria-current": String(Boolean(isCurrent)) },
          ...cells.map((text) => html("td", {}, text)),
        ),
      ),
    ),
  );

/** @param {CandidateTable} table */
function barTable({ rows, columns: [first, last] = ["Move", "UCT"] }) {
  const longest = Math.max(...rows.map(([, rate, bonus]) => rate + bonus)) || 1;
  /** @type {(name: string, length: number) => HTMLElement} */
  const bar = (name, length) =>
    html("i", { class: name, style: `width: ${percent(length / longest)}` });
  const key = html(
    "th",
    { scope: "col" },
    html("i", { class: "rate" }),
    " win rate + ",
    html("i", { class: "bonus" }),
    " bonus",
  );
  return html(
    "table",
    { class: "candidates" },
    html("tr", {}, html("th", { scope: "col" }, first), key, html("th", { scope: "col" }, last)),
    ...rows.map(([label, rate, bonus, score, isChosen]) =>
      html(
        "tr",
        { "aria-current": String(Boolean(isChosen)) },
        html("td", {}, label),
        html("td", { class: "bars" }, bar("rate", rate), bar("bonus", bonus)),
        html("td", {}, score),
      ),
    ),
  );
}

/** @param {CandidateTable} table @param {boolean} showsWorking */
export const candidateSection = (table, showsWorking) =>
  section(
    "candidates-part",
    table.heading,
    barTable(table),
    html(
      "p",
      { class: "working" },
      ...(showsWorking && table.working
        ? [html("b", {}, `${table.chosen}: `), ...asMaths(table.working)]
        : []),
    ),
  );
