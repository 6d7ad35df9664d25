// The method and its options, all from the engine's tables.
import { html } from "../../web/dom.js";
import { choose, chooser, field, optionFields, readFields, straySpecs } from "../parts/controls.js";
import { only } from "../parts/options.js";

/** @typedef {import("../types.js").Options} Options */

/** @type {[title: string, roles: import("../types.js").Role[]][]} */
const SECTIONS = [
  ["Conventions", ["convention", "method"]],
  ["Reading the tree", ["input"]],
  ["What the picture shows", ["view", "steps"]],
  ["Exported pictures", ["look"]],
];

export class MethodPanel {
  /** @param {import("../types.js").Method[]} methods @param {() => void} onChange */
  constructor(methods, onChange) {
    this.methods = methods;
    /** @type {Options} */
    this.options = [];
    this.chooser = chooser(
      methods.map(({ name }) => [name, name]),
      (name) => {
        this.switchTo(name);
        onChange();
      },
    );
    this.summary = html("small");
    this.sections = SECTIONS.map(([title]) =>
      html("details", {}, html("summary", {}, title), html("div")),
    );
    const form = html("div", {}, ...this.sections);
    form.oninput = () => {
      this.options = readFields(form);
      onChange();
    };
    this.element = html(
      "div",
      { class: "method" },
      field("Method", this.chooser),
      this.summary,
      form,
    );
  }

  get search() {
    return this.chooser.value;
  }

  get method() {
    return this.methods.find(({ name }) => name === this.search);
  }

  /** Keeps the options that the new method has too. @param {string} search */
  switchTo(search) {
    this.show(
      search,
      only(
        this.options,
        this.methods.find(({ name }) => name === search)?.options.map(({ name }) => name) ?? [],
      ),
    );
  }

  /** A section opens if anything in it is set. @param {string} search @param {Options} options */
  show(search, options) {
    choose(this.chooser, search);
    this.options = options;
    this.summary.textContent = this.method?.summary ?? "";
    const offered = (this.method?.options ?? []).filter(({ label }) => label);
    const specs = SECTIONS.map(([, roles]) =>
      offered.filter(({ role }) => role && roles.includes(role)),
    );
    specs[0].push(...straySpecs(specs.flat(), options));
    this.sections.forEach((section, index) => {
      section.lastElementChild?.replaceChildren(...optionFields(specs[index], options));
      section.hidden = specs[index].length === 0;
      section.open ||=
        only(
          options,
          specs[index].map(({ name }) => name),
        ).length > 0;
    });
  }

  openConventions() {
    this.sections[0].open = true;
  }
}
