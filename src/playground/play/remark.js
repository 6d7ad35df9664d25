// A verdict in a box. Right and wrong differ in their sign as well as in colour.
import { html } from "../../web/dom.js";

const SIGNS = { right: "✓ ", wrong: "✗ ", plain: "" };

/** @param {import("./words.js").Remark} remark */
export const drawRemark = ({ tone, lead, text }) =>
  html(
    "p",
    { class: `remark ${tone}` },
    html("b", {}, html("span", { "aria-hidden": "true" }, SIGNS[tone]), lead),
    ` ${text}`,
  );
