// Controls that are made from the engine's tables of options.
import { html, textInput } from "../../web/dom.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {import("../types.js").OptionSpec} OptionSpec
 */

/** @param {string} label @param {Node} control */
export const field = (label, control) =>
  html("label", { class: "field" }, html("span", {}, label), control);

/** @param {[value: string, text: string][]} choices @param {(value: string) => void} onChange */
export function chooser(choices, onChange) {
  const select = html(
    "select",
    {},
    ...choices.map(([value, text]) => html("option", { value }, text)),
  );
  select.onchange = () => onChange(select.value);
  return select;
}

/**
 * A link may name something that SELECT does not offer, and it is shown all the same.
 * @param {HTMLSelectElement} select
 * @param {string} value
 */
export function choose(select, value) {
  if (![...select.options].some((option) => option.value === value))
    select.append(html("option", { value }, value));
  select.value = value;
}

/**
 * @param {OptionSpec} spec
 * @param {string[]} values
 * @returns {(HTMLInputElement | HTMLSelectElement)[]}
 */
function inputsFor({ name, label, arity, choices, argument = "", isRepeatable, usual }, values) {
  if (arity === 0)
    return [
      html("input", { type: "checkbox", name, ...(values.length > 0 ? { checked: "" } : {}) }),
    ];
  if (choices) {
    const select = html(
      "select",
      { name },
      html("option", { value: "" }, "Default"),
      ...choices.map(([value, text]) => html("option", { value }, text)),
    );
    choose(select, values.at(-1) ?? "");
    return [select];
  }
  const count = Math.max(arity, values.length + (isRepeatable ? 1 : 0));
  const words = arity > 1 ? argument.split(" ") : [];
  return Array.from({ length: count }, (_, index) =>
    textInput({
      name,
      value: values[index] ?? "",
      placeholder: usual ?? words[index] ?? argument,
      ...(index > 0 ? { "aria-label": `${label ?? name} ${index + 1}` } : {}),
    }),
  );
}

/**
 * A control for each of SPECS, set as in OPTIONS.
 * @param {OptionSpec[]} specs
 * @param {Options} options
 */
export const optionFields = (specs, options) =>
  specs.map((spec) => {
    const values = options.filter(([name]) => name === spec.name).map(([, value]) => value);
    return html(
      "div",
      { class: "option" },
      field(spec.label ?? spec.name, html("span", {}, ...inputsFor(spec, values))),
      spec.help ? html("small", {}, spec.help) : "",
    );
  });

/** What the controls within ELEMENT are set to. @param {Element} element @returns {Options} */
export function readFields(element) {
  const inputs = /** @type {HTMLInputElement[]} */ ([
    ...element.querySelectorAll(".option [name]"),
  ]);
  return inputs
    .filter((input) => (input.type === "checkbox" ? input.checked : input.value.trim()))
    .map((input) => [input.name, input.type === "checkbox" ? "" : input.value.trim()]);
}

/**
 * Specs for those of OPTIONS that SPECS lack, so that whatever a link sets can be seen and cleared.
 * @param {OptionSpec[]} specs
 * @param {Options} options
 * @returns {OptionSpec[]}
 */
export const straySpecs = (specs, options) =>
  [...new Map(options)]
    .filter(([name]) => !specs.some((spec) => spec.name === name))
    .map(([name, value]) => ({ name, arity: value ? 1 : 0 }));
