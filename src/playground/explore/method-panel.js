// The method and its options, all from the engine's tables.
import { html } from "../../web/dom.js";
import { choose, chooser, field } from "../parts/controls.js";
import { OptionForm } from "../parts/option-form.js";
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
      methods.map(({ name, title }) => [name, title]),
      (name) => {
        this.switchTo(name);
        onChange();
      },
    );
    this.forms = SECTIONS.map(
      () =>
        new OptionForm((options) => {
          this.show(this.search, options);
          onChange();
        }),
    );
    this.sections = SECTIONS.map(([title], index) =>
      html("details", {}, html("summary", {}, title), this.forms[index].element),
    );
    const form = html("div", {}, ...this.sections);

    this.element = html("div", { class: "method" }, field("Method", this.chooser), form);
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

    const offered = (this.method?.options ?? []).filter(({ label }) => label);
    const specs = SECTIONS.map(([, roles]) =>
      offered.filter(({ role }) => role && roles.includes(role)),
    );

    this.sections.forEach((section, index) => {
      this.forms[index].show(specs[index], options);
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
