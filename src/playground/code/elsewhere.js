// Stands in for the mode Code in the page without Python, and says where it is.
import { html } from "../../web/dom.js";
import { merged } from "../parts/options.js";
import { fragmentOf } from "../parts/share.js";

const PAGE = "playground-python.html";

export class Code {
  static isHere = false;

  constructor() {
    /** @type {import("../types.js").Options} */
    this.state = [];
    this.anchor = html("a", {}, PAGE);
    this.element = html(
      "div",
      { class: "elsewhere" },
      html("h2", {}, "Code is in the larger playground"),
      html("p", {}, "In Code you write a search in Python, and test it. This page has no Python."),
      html(
        "p",
        {},
        "Open ",
        this.anchor,
        ". If that file is not beside this one, ask whoever gave you this page for it.",
      ),
    );
  }

  link() {
    return this.state;
  }

  /** @param {import("../types.js").Options} link */
  restore(link) {
    this.state = merged([["mode", "code"]], link);
    this.anchor.href = PAGE + fragmentOf(this.state);
  }
}
