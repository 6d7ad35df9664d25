// The line in which a node's value is typed, and its α and β if the student wants them.
import { button, html, textInput } from "./dom.js";

/** @typedef {"value" | "alpha" | "beta"} EntryField */

export class EntryForm {
  /**
   * @param {boolean} hasWindow
   * @param {{type: (field: EntryField, text: string) => void, leave: () => void, finish: () =>
   *   void}} on a keystroke, leaving a field that has changed, and Enter
   */
  constructor(hasWindow, on) {
    /** @param {EntryField} name @param {string} label */
    const makeInput = (name, label) => {
      const input = textInput({ name, "aria-label": label, enterkeyhint: "done" });
      input.oninput = () => on.type(name, input.value);
      input.onchange = on.leave;
      return input;
    };
    this.inputs = {
      value: makeInput("value", "Value"),
      alpha: makeInput("alpha", "α"),
      beta: makeInput("beta", "β"),
    };
    const { value, alpha, beta } = this.inputs;
    this.name = html("b");
    this.bounds = html("span", { hidden: "" }, "α", alpha, "β", beta);
    this.opener = button("α and β", () => this.openBounds().focus(), { class: "quiet" });
    this.opener.hidden = !hasWindow;
    this.element = html(
      "form",
      { class: "entry" },
      html("span", {}, html("span", {}, this.name, " is worth"), value),
      this.bounds,
      html("button", { "aria-label": "Enter" }, "↵"),
      this.opener,
    );
    this.element.onsubmit = (event) => {
      event.preventDefault();
      on.finish();
    };
  }

  get hasFocus() {
    return Object.values(this.inputs).some((input) => input === document.activeElement);
  }

  /** Returns the first of their fields. */
  openBounds() {
    this.bounds.hidden = false;
    this.opener.hidden = true;
    this.element.classList.add("bounded");
    return this.inputs.alpha;
  }

  /** @param {string} name of a node @param {import("./work.js").Entry} [entry] */
  show(name, { value = "", alpha = "", beta = "" } = {}) {
    this.name.textContent = name;
    this.element.setAttribute("aria-label", `Entry at ${name}`);
    this.inputs.value.value = value;
    this.inputs.alpha.value = alpha;
    this.inputs.beta.value = beta;
    if (alpha || beta) this.openBounds();
  }

  focus() {
    this.inputs.value.focus();
    this.inputs.value.select();
  }
}
