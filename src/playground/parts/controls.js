// Small controls that the modes share.
import { button, html } from "../../web/dom.js";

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
 * A row of buttons of which one is pressed.
 * @param {string} label
 * @param {[value: string, text: string][]} choices
 * @param {(value: string) => void} onChange
 */
export function segments(label, choices, onChange) {
  const buttons = choices.map(([value, text]) => button(text, () => onChange(value), { value }));
  return {
    element: html("div", { class: "segments", role: "group", "aria-label": label }, ...buttons),
    /** @param {string} value */
    set(value) {
      for (const one of buttons) one.setAttribute("aria-pressed", String(one.value === value));
    },
  };
}

/** A button that opens a list of ITEMS. @param {string} title @param {[string, () => unknown][]} items */
export function menu(title, items) {
  const list = html("div", { hidden: "" });
  /** @param {boolean} isOpen */
  const setOpen = (isOpen) =>
    opener.setAttribute("aria-expanded", String(!(list.hidden = !isOpen)));
  const opener = button(title, () => setOpen(Boolean(list.hidden)), { "aria-expanded": "false" });
  const close = () => {
    setOpen(false);
    opener.focus();
  };
  for (const [label, act] of items)
    list.append(
      button(label, () => {
        close();
        act();
      }),
    );
  const element = html("div", { class: "menu" }, opener, list);
  element.onkeydown = (event) => (event.key === "Escape" ? close() : undefined);
  addEventListener("pointerdown", (event) => {
    if (!element.contains(/** @type {Node} */ (event.target))) setOpen(false);
  });
  return element;
}
