// The search and its options. All that is set is kept while another search is tried, and only what
// applies is passed on.
import { html } from "../../web/dom.js";
import { choose, chooser, field } from "../parts/controls.js";
import { OptionForm, strayLines } from "../parts/option-form.js";
import { only, valueOf, without } from "../parts/options.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {import("../types.js").OptionSpec} OptionSpec
 * @typedef {import("../types.js").Outline} Outline
 */

/** The controls that are always in view, and those of each part that opens. */
const CHIEF = ["order", "between", "opponent", "winner", "iterations", "explore"];
const COURSE = ["cutoff"];
const READING = [
  "root",
  "depth",
  "mirror",
  "symmetry",
  "let",
  "players",
  "payoffs",
  "branching",
  "unfold",
];
const PICTURE = ["pace", "hide", "boards", "collapse-pruned", "show-depth", "focus", "title"];
const EXPORTS = ["theme", "width", "standalone"];

/** UCT works by hand on a tree of counts, and live on any other. */
const BY_HAND = ["winner", "leaf"];
const LIVE = ["iterations", "expand", "seed"];
const USUAL_ITERATIONS = "50";

/** The comparison is an option of its own, which the page offers as one more order. */
const COMPARE = "compare";

/** @type {Record<string, Partial<OptionSpec>>} */
const TAILORED = {
  iterations: { usual: USUAL_ITERATIONS },
  explore: { label: "Exploration", slider: { most: 4, ends: ["greedy", "curious"] } },
  leaf: { otherwise: "the node without visits" },
  winner: {
    usual: "",
    choices: [
      ["", "No playout yet"],
      ["max", "MAX wins"],
      ["min", "MIN wins"],
      ["draw", "A draw"],
    ],
  },
};

export class SearchPanel {
  /** @param {import("../types.js").Method[]} methods @param {() => void} onChange */
  constructor(methods, onChange) {
    this.methods = methods;
    this.onChange = onChange;
    /** @type {Options} all that are set, for any search */
    this.kept = [];
    /** @type {Outline} */
    this.outline = { usualSearch: "" };
    /** @type {Record<string, string>} the values that the tree's text gives to options */
    this.usual = {};
    /** @type {string[]} the names of the root's children */
    this.moves = [];
    /** All of that as the controls last showed it, since most keystrokes change none of it. */
    this.learnt = "";
    this.chooser = chooser(
      methods.map(({ name, title }) => [name, title]),
      (name) => this.set(name, this.kept),
    );
    const makeForm = () =>
      new OptionForm((options) => this.set(this.search, options.map(fromOrder)));
    this.forms = {
      chief: makeForm(),
      course: makeForm(),
      rules: makeForm(),
      reading: makeForm(),
      picture: makeForm(),
    };
    this.courseHeading = html("h2", { class: "caption-text" }, "Your course’s rules");
    /** @type {(title: string, form: OptionForm) => HTMLDetailsElement} */
    const part = (title, form) => html("details", {}, html("summary", {}, title), form.element);
    this.parts = {
      rules: part("More rules", this.forms.rules),
      reading: part("Change the tree", this.forms.reading),
      picture: part("Change the picture", this.forms.picture),
    };
    this.strays = html("div");
    this.element = html(
      "div",
      { class: "panel settings" },
      field("Search", this.chooser),
      this.forms.chief.element,
      this.strays,
      this.courseHeading,
      this.forms.course.element,
      html("div", {}, ...Object.values(this.parts)),
    );
  }

  get search() {
    return this.chooser.value;
  }

  get method() {
    return this.methods.find(({ name }) => name === this.search);
  }

  /** @param {string} name of an option of this search */
  applies(name) {
    if (name === "reorder") return valueOf(this.kept, "deepen") !== undefined;
    return !(this.outline.hasCounts ? LIVE : BY_HAND).includes(name);
  }

  get specs() {
    return (this.method?.options ?? []).filter(({ name }) => this.applies(name));
  }

  /** Those that apply, and any that no search knows, for the engine to name. @returns {Options} */
  get options() {
    const names = this.specs.map(({ name }) => name);
    const known = this.methods.flatMap(({ options }) => options.map(({ name }) => name));
    const options = this.kept.filter(([name]) => names.includes(name) || !known.includes(name));
    if (names.includes("iterations") && !valueOf(options, "iterations"))
      options.push(["iterations", USUAL_ITERATIONS]);
    if (names.includes("between") && !valueOf(options, "between"))
      for (const move of this.moves.slice(0, 2)) options.push(["between", move]);
    return options;
  }

  /** Whether the options depend on what the tree turns out to be. */
  get needsOutline() {
    return Boolean(
      this.method?.options.some(({ name }) => name === "iterations" || name === "between"),
    );
  }

  /** @param {string} search @param {Options} options */
  set(search, options) {
    this.show(search, options);
    this.onChange();
  }

  /** A part opens if a link or an example sets anything in it. @param {string} search @param {Options} options */
  start(search, options) {
    this.usual = {};
    this.learnt = "";
    this.show(search, options);
    for (const [name, part] of Object.entries(this.parts))
      part.open ||=
        only(
          without(options, ["seed"]),
          this.shownIn(name).map((spec) => spec.name),
        ).length > 0;
  }

  /** A part opens if MESSAGE advises a control in it. @param {string} message */
  reveal(message) {
    for (const [name, part] of Object.entries(this.parts))
      part.open ||= this.shownIn(name).some(({ label }) => message.includes(`“${label}`));
  }

  /** An option that is given hides the tree's own value, so the last one known stays. @param {Outline} outline @param {string[]} moves */
  learn(outline, moves) {
    Object.assign(this, { outline, moves });
    const { position, hasCounts, usual } = outline;
    const learnt = JSON.stringify([Boolean(position), hasCounts, usual, moves, this.kept]);
    if (learnt === this.learnt) return;
    this.learnt = learnt;
    for (const [name, value] of Object.entries(outline.usual ?? {}))
      if (name === "cutoff" || valueOf(this.kept, name) === undefined) this.usual[name] = value;
    this.show(this.search, this.kept);
  }

  /** @param {string} form @returns {OptionSpec[]} */
  shownIn(form) {
    const { position, hasCounts } = this.outline;
    const unsuited = [
      ...(position ? ["root", "let", "payoffs", "branching", "unfold"] : ["symmetry", "boards"]),
      ...(hasCounts ? ["depth", "let", "payoffs", "branching", "unfold"] : []),
      COMPARE,
    ];
    const specs = this.specs.filter(({ name, label }) => label && !unsuited.includes(name));
    const names = {
      chief: CHIEF,
      course: COURSE,
      reading: READING,
      picture: [...PICTURE, ...EXPORTS],
    }[form];
    return (
      names?.flatMap((name) => specs.filter((spec) => spec.name === name)) ??
      specs.filter(
        ({ name, role }) =>
          (role === "convention" || role === "method") && ![...CHIEF, ...COURSE].includes(name),
      )
    ).map((spec) => this.tailor(spec, form === "chief"));
  }

  /** @param {OptionSpec} spec @param {boolean} isChief @returns {OptionSpec} */
  tailor(spec, isChief) {
    const own = { ...spec, ...TAILORED[spec.name], isChief };
    if (spec.name in (this.outline.usual ?? {})) own.usual = this.usual[spec.name];
    if (spec.name === "between") own.choices = this.moves.map((name) => [name, name]);
    if (spec.name === "order" && this.specs.some(({ name }) => name === COMPARE))
      own.choices = [...(spec.choices ?? []), [COMPARE, "Compare all four"]];
    return own;
  }

  /** @param {string} search @param {Options} kept */
  show(search, kept) {
    choose(this.chooser, search);
    this.kept = kept;
    const values = [...without(kept, ["between"]), ...only(this.options, ["between"])].map(toOrder);
    const controlled = [COMPARE];
    for (const [name, form] of Object.entries(this.forms)) {
      const specs = this.shownIn(name);
      form.show(specs, values);
      controlled.push(...specs.map((spec) => spec.name));
    }
    for (const part of Object.values(this.parts)) part.hidden = !part.querySelector(".options > *");
    this.courseHeading.hidden = !this.forms.course.element.firstChild;
    this.strays.replaceChildren(
      ...strayLines(without(this.options, controlled), (name) =>
        this.set(search, without(this.kept, [name])),
      ),
    );
  }
}

/** @param {Options[number]} option @returns {Options[number]} */
const toOrder = (option) => (option[0] === COMPARE ? ["order", COMPARE] : option);

/** @param {Options[number]} option @returns {Options[number]} */
const fromOrder = (option) =>
  option[0] === "order" && option[1] === COMPARE ? [COMPARE, ""] : option;
