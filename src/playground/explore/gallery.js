// The examples and the user's own earlier trees, each with a small picture.
import { button, html, svg } from "../../web/dom.js";
import { Picture } from "../../web/picture.js";
import { readOptions, valueOf } from "../parts/options.js";
import { linkOfStart, startOfLink } from "./starts.js";

/** @typedef {import("../types.js").Options} Options */

const LONGEST_TITLE = 40;

/** @param {string} text */
function titleOf(text) {
  const line = text.trim().replace(/\s+/g, " ");
  return line.length > LONGEST_TITLE ? `${line.slice(0, LONGEST_TITLE)}…` : line;
}

export class Gallery {
  /** @param {import("../types.js").Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.engine = shell.startEngine();
    this.own = html("div");
    this.examples = html("div");
    this.element = html(
      "dialog",
      { class: "gallery", "aria-label": "Examples" },
      html(
        "div",
        { class: "row" },
        html("h2", {}, "Examples"),
        button("Close", () => this.element.close()),
      ),
      this.own,
      this.examples,
    );
    this.element.onclick = (event) =>
      event.target === this.element ? this.element.close() : undefined;
  }

  /** @param {Options[]} ownLinks */
  open(ownLinks) {
    this.own.replaceChildren();
    if (ownLinks.length > 0)
      this.addSection(this.own, "Your trees").append(
        ...ownLinks.map((link) => this.card(titleOf(valueOf(link, "tree") ?? ""), link)),
      );
    if (!this.examples.firstChild) this.addExamples();
    document.body.appendChild(this.element).showModal();
  }

  addExamples() {
    let cards = this.examples;
    for (const { title, section, text, search, query } of this.shell.catalogue.examples) {
      if (section) cards = this.addSection(this.examples, section);
      cards.append(this.card(title, linkOfStart({ text, search, options: readOptions(query) })));
    }
  }

  /** @param {HTMLElement} parent @param {string} title */
  addSection(parent, title) {
    parent.append(html("h3", { class: "caption-text" }, title));
    return parent.appendChild(html("div", { class: "cards" }));
  }

  /** @param {string} title @param {Options} link */
  card(title, link) {
    const frame = html("span", { class: "stage", "aria-hidden": "true" });
    const card = button(title, () => {
      this.element.close();
      this.shell.open(link);
    });
    card.prepend(frame);
    this.drawInto(frame, link);
    return card;
  }

  /** Text would be too small to read, so the picture has only the shapes. @param {HTMLElement} frame @param {Options} link */
  async drawInto(frame, link) {
    const { text, search, options } = startOfLink(link, this.shell.catalogue);
    const { still } = await this.engine.run({
      command: search,
      options: [...options, ["show", "cuts,path"], ["show-depth", "4"]],
      files: { tree: text },
      wants: ["still"],
    });
    if (!still) return;
    const picture = new Picture(still.picture);
    picture.show(0);
    for (const label of picture.element.querySelectorAll("text")) label.remove();
    frame.append(
      svg(
        "svg",
        { viewBox: `0 0 ${still.picture.width} ${still.picture.height}` },
        picture.element,
      ),
    );
  }
}
