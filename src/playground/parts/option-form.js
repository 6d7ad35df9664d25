// Controls that are made from the engine's declarations of options. Each shows the value that
// holds, whether or not it was given, and a value that holds anyway is left out of the options.
import { button, html, textInput } from "../../web/dom.js";
import { choose, chooser, segments } from "./controls.js";
import { without } from "./options.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {import("../types.js").OptionSpec} OptionSpec
 * @typedef {{element: HTMLElement, set: (values: string[]) => void}} Control
 * @typedef {(spec: OptionSpec, give: (values: string[]) => void) => Control} MakeControl
 */

/** Two choices stand side by side if their labels have no more letters than this in all. */
const MOST_SEGMENT_LETTERS = 26;

/** @param {OptionSpec} spec @param {Node[]} parts */
const labelled = ({ name, label, isChief }, ...parts) =>
  html(
    "div",
    { class: isChief ? "option chief" : "option" },
    html("span", {}, label ?? name),
    ...parts,
  );

/** @param {(Node | string)[]} inputs */
const inRow = (...inputs) => html("div", { class: "inputs" }, ...inputs);

/** What is being typed is left alone. @param {HTMLInputElement} input @param {string} text */
function setText(input, text) {
  if (input !== document.activeElement) input.value = text;
}

/** @param {string} name @param {string} label @param {(isOn: boolean) => void} onChange */
function checkbox(name, label, onChange) {
  const input = html("input", { type: "checkbox", name });
  input.onchange = () => onChange(input.checked);
  return { input, element: html("label", { class: "switch" }, input, label) };
}

/** @type {MakeControl} */
function makeSwitch({ name, label }, give) {
  const { input, element } = checkbox(name, label ?? name, (isOn) => give(isOn ? [""] : []));
  return { element, set: (values) => (input.checked = values.length > 0) };
}

/** @type {MakeControl} */
function makeSegments(spec, give) {
  const { element, set } = segments(spec.label ?? spec.name, spec.choices ?? [], (value) =>
    give([value]),
  );
  return {
    element: labelled(spec, element),
    set: (values) => set(values.at(-1) ?? spec.usual ?? ""),
  };
}

/** @type {MakeControl} */
function makeMenus(spec, give) {
  const { name, label, arity, choices = [], usual } = spec;
  const menus = Array.from({ length: arity }, (_, index) => {
    const select = chooser(choices, () => give(menus.map(({ value }) => value)));
    select.name = name;
    select.setAttribute("aria-label", `${label ?? name}${arity > 1 ? ` ${index + 1}` : ""}`);
    return select;
  });
  return {
    element: labelled(spec, inRow(...menus)),
    set: (values) =>
      menus.forEach((select, index) => choose(select, values.at(index - arity) ?? usual ?? "")),
  };
}

/** The option lists what is left out, and a box is ticked for what stays. @type {MakeControl} */
function makeOmissions(spec, give) {
  const boxes = (spec.choices ?? []).map(([word, label]) =>
    checkbox(word, label, () => {
      const omitted = boxes.filter(({ input }) => !input.checked).map(({ input }) => input.name);
      give(omitted.length > 0 ? [omitted.join(",")] : []);
    }),
  );
  return {
    element: labelled(spec, html("div", { class: "switches" }, ...boxes.map((box) => box.element))),
    set(values) {
      const omitted = values.join(",").split(",");
      for (const { input } of boxes)
        input.checked = ![input.name, "all"].some((word) => omitted.includes(word));
    },
  };
}

/** @type {MakeControl} */
function makeInterval(spec, give) {
  const ends = ["Lowest", "Highest"].map((end) =>
    textInput({ "aria-label": end, placeholder: "no limit" }),
  );
  const element = labelled(spec, inRow(ends[0], "to", ends[1]));
  element.oninput = () =>
    give([
      ends
        .map(({ value }) => value.trim())
        .join(":")
        .replace(/^:$/, ""),
    ]);
  return {
    element,
    set: (values) =>
      ends.forEach((input, end) => setText(input, values.at(-1)?.split(":")[end] ?? "")),
  };
}

/** An option that may be repeated takes its values with semicolons between them. @type {MakeControl} */
function makeText(spec, give) {
  const { name, label, usual, otherwise, isRepeatable } = spec;
  const input = textInput({
    name,
    "aria-label": label ?? name,
    placeholder: otherwise ?? usual ?? "",
  });
  input.oninput = () =>
    give((isRepeatable ? input.value.split(";") : [input.value]).map((one) => one.trim()));
  return {
    element: labelled(spec, inRow(input)),
    set: (values) =>
      setText(input, (isRepeatable ? values.join("; ") : values.at(-1)) ?? usual ?? ""),
  };
}

/** The number can be typed too, since a course may use one such as √2. @type {MakeControl} */
function makeSlider(spec, give) {
  const { most = 1, ends = [] } = spec.slider ?? {};
  const text = makeText(spec, give);
  const slider = html("input", {
    type: "range",
    max: most,
    step: most / 100,
    "aria-label": `${spec.label}, as a slider`,
  });
  slider.oninput = () => give([slider.value]);
  text.element.querySelector(".inputs")?.prepend(slider);
  text.element.append(
    html("small", { class: "ends" }, ...ends.map((end) => html("span", {}, end))),
  );
  return {
    element: text.element,
    set(values) {
      text.set(values);
      slider.value = values.at(-1) ?? spec.usual ?? "";
    },
  };
}

/** @param {OptionSpec} spec @returns {MakeControl} */
function makerFor({ arity, choices, form, slider }) {
  if (arity === 0) return makeSwitch;
  if (!choices) return slider ? makeSlider : form === "interval" ? makeInterval : makeText;
  if (form === "omissions") return makeOmissions;
  const letters = choices.map(([, label]) => label).join("").length;
  return arity === 1 && choices.length === 2 && letters <= MOST_SEGMENT_LETTERS
    ? makeSegments
    : makeMenus;
}

export class OptionForm {
  /** @param {(options: Options) => void} onChange gets all the options, with one changed */
  constructor(onChange) {
    this.onChange = onChange;
    this.element = html("div", { class: "options" });
    /** @type {Options} */
    this.options = [];
    /** @type {Map<string, Control & {key: string}>} */
    this.controls = new Map();
  }

  /**
   * A control stays in the page for as long as its spec is the same, and so keeps the focus.
   * @param {OptionSpec[]} specs
   * @param {Options} options which may hold others too
   */
  show(specs, options) {
    this.options = options;
    const elements = specs.map((spec) => {
      const control = this.controlFor(spec);
      control.set(options.filter(([name]) => name === spec.name).map(([, value]) => value));
      return control.element;
    });
    for (const old of [...this.element.children])
      if (!elements.some((one) => one === old)) old.remove();
    elements.forEach((element, index) => {
      if (this.element.children[index] !== element)
        this.element.insertBefore(element, this.element.children[index]);
    });
  }

  /** @param {OptionSpec} spec */
  controlFor(spec) {
    const key = JSON.stringify(spec);
    const known = this.controls.get(spec.name);
    if (known?.key === key) return known;
    const made = { ...makerFor(spec)(spec, (values) => this.give(spec, values)), key };
    this.controls.set(spec.name, made);
    return made;
  }

  /** @param {OptionSpec} spec @param {string[]} values */
  give({ name, arity, usual }, values) {
    const given = values.filter((value) => arity === 0 || (value && value !== usual));
    const options = without(this.options, [name]);
    for (const value of given) options.push([name, value]);
    this.controls.get(name)?.set(given);
    this.onChange((this.options = options));
  }
}

/**
 * A line for each of OPTIONS, which a link has set though no control shows them, to take it away.
 * @param {Options} options
 * @param {(name: string) => void} onRemove
 */
export const strayLines = (options, onRemove) =>
  [...new Map(options)].map(([name, value]) =>
    html(
      "p",
      { class: "stray" },
      html("small", {}, `The link sets ${name}${value ? ` to ${value}` : ""}.`),
      button("Remove", () => onRemove(name), { class: "quiet", "aria-label": `Remove ${name}` }),
    ),
  );
