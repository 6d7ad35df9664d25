// Makes and finds elements. All text goes in as text, never as markup.

/** @typedef {Record<string, string | number>} Attributes */

/** An element that the page is known to have. @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} [children]
 */
export function fill(element, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} text @param {() => void} act @param {Attributes} [attributes] */
export function button(text, act, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, text);
  element.onclick = act;
  return element;
}

/**
 * A field keeps the focus while a button in AREA is held down. What leaving the field sets off could
 * otherwise move that button, or change it, in the middle of the press.
 * @param {HTMLElement} area
 */
export function steadyButtons(area) {
  area.addEventListener("mousedown", (event) => {
    if (event.target instanceof HTMLButtonElement) event.preventDefault();
  });
}

/** A field that the browser neither completes nor corrects. @param {Attributes} [attributes] */
export const textInput = (attributes = {}) =>
  html("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes });

/** A button that opens CONTENT over the page. @param {string} title @param {Node[]} content */
export function helpButton(title, ...content) {
  const dialog = html(
    "dialog",
    { "aria-label": title },
    html("h2", {}, title),
    ...content,
    button("Close", () => dialog.close()),
  );
  return html(
    "span",
    {},
    button(title, () => dialog.showModal()),
    dialog,
  );
}

/** Has the browser save CONTENT as a file. @param {string} name @param {Blob} content */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  html("a", { download: name, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * A control that was used by mouse or touch gives up the focus, so that the space bar steps on
 * instead of working it again. A keyboard's user keeps the focus.
 */
export function blurAfterPointing() {
  let isPointing = false;
  addEventListener("pointerdown", () => (isPointing = true));
  addEventListener("keydown", () => (isPointing = false));
  /** @param {string} selector */
  const blurrer = (selector) => () => {
    const focused = /** @type {?HTMLElement} */ (document.activeElement);
    if (
      isPointing &&
      focused?.matches(selector) &&
      !focused.closest("dialog, .menu:has(> :not([hidden], button))")
    )
      focused.blur();
  };
  addEventListener("click", blurrer("button, summary, [type=checkbox]"));
  addEventListener("change", blurrer("select, [type=range]"));
}
