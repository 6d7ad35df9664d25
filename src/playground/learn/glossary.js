// The meanings of terms: under a tap on one, in any sentence of the playground, and all in a list.
import { button, html } from "../../web/dom.js";
import { linkToStep } from "./links.js";
import { TermFinder } from "./terms.js";

const SENTENCES = "p, li, dd";

/** What a user wrote, what is code, and what already does something when it is tapped. */
const LEFT_ALONE = "glossary-text, button, label, a, svg, code, .pseudocode, .tree-title, .maths";

/** In pixels, from a term and from the window's edge. */
const GAP = 8;

export class Glossary {
  /** @param {import("../types.js").Shell} shell @param {HTMLElement} area whose sentences are marked */
  constructor(shell, area) {
    this.shell = shell;
    this.terms = shell.course.glossary;
    this.finder = new TermFinder(this.terms);
    this.tip = html("div", { class: "meaning", role: "status", hidden: "" });
    document.body.append(this.tip);
    const observer = new MutationObserver((changes) => {
      for (const target of new Set(changes.map((change) => change.target))) this.markWithin(target);
      observer.takeRecords();
    });
    observer.observe(area, { childList: true, subtree: true });
    addEventListener("click", ({ target }) => this.onTap(target));
    addEventListener("keydown", () => (this.tip.hidden = true));
    addEventListener("scroll", () => (this.tip.hidden = true), true);
  }

  /** @param {Node} changed */
  markWithin(changed) {
    if (!(changed instanceof HTMLElement)) return;
    for (const sentence of [changed.closest(SENTENCES), ...changed.querySelectorAll(SENTENCES)])
      if (sentence) this.mark(sentence);
  }

  /** Only the first use of each term is marked, which keeps a sentence calm. @param {Element} sentence */
  mark(sentence) {
    const marked = [...sentence.querySelectorAll("glossary-term")];
    const seen = new Set(marked.map((one) => one.getAttribute("data-term")));
    const walker = document.createTreeWalker(sentence, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
    for (const text of texts.filter((one) => !one.parentElement?.closest(LEFT_ALONE))) {
      const uses = this.finder
        .find(text.data)
        .filter(({ term }) => !seen.has(term) && seen.add(term));
      if (uses.length > 0) text.replaceWith(withTerms(text.data, uses));
    }
  }

  /** @param {?EventTarget} target */
  onTap(target) {
    const use = target instanceof Element ? target.closest("glossary-term") : null;
    const term = this.terms.find((one) => one.term === use?.getAttribute("data-term"));
    this.tip.hidden = !term;
    if (!use || !term) return;
    this.tip.replaceChildren(
      html("b", {}, term.term),
      `: ${term.meaning} `,
      this.lessonButton(term),
    );
    const { left, top, bottom } = use.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = this.tip;
    const fitsBelow = bottom + height + 2 * GAP < innerHeight;
    this.tip.style.left = `${Math.max(GAP, Math.min(left, innerWidth - width - GAP))}px`;
    this.tip.style.top = `${fitsBelow ? bottom + GAP : top - height - GAP}px`;
  }

  /** @param {import("./types.js").Term} term */
  lessonButton({ lesson, step }) {
    const { title } = this.shell.course.lessons.find(({ name }) => name === lesson) ?? {};
    return button(`Lesson: ${title}`, () => this.shell.open(linkToStep(lesson, step)), {
      class: "quiet",
    });
  }

  /** The list serves a keyboard, which would be slowed by a stop at every term. */
  listButton() {
    const entries = this.terms
      .toSorted((one, other) => one.term.localeCompare(other.term, "en"))
      .flatMap(({ term, meaning }) => [html("dt", {}, term), html("dd", {}, meaning)]);
    const dialog = html(
      "dialog",
      { class: "glossary", "aria-label": "Glossary" },
      html("form", { method: "dialog" }, html("h2", {}, "Glossary"), html("button", {}, "Close")),
      html("dl", { tabindex: 0 }, ...entries),
    );
    document.body.append(dialog);
    return button("Glossary", () => dialog.showModal());
  }
}

/**
 * One element stands for the whole text, so that a grid around it still has one item. The elements
 * have names of their own, so that no rule for a span applies to them.
 * @param {string} text
 * @param {{term: string, start: number, end: number}[]} uses
 */
function withTerms(text, uses) {
  const whole = document.createElement("glossary-text");
  let done = 0;
  for (const { term, start, end } of uses) {
    const use = document.createElement("glossary-term");
    use.setAttribute("data-term", term);
    use.append(text.slice(start, end));
    whole.append(text.slice(done, start), use);
    done = end;
  }
  whole.append(text.slice(done));
  return whole;
}
