// A verdict in a box.
import { html } from "../../web/dom.js";
import { TONE_SIGNS } from "../../web/reply.js";

/** @param {import("./words.js").Remark} remark */
export const drawRemark = ({ tone, lead, text }) =>
  html(
    "p",
    { class: `remark ${tone}` },
    html("b", {}, html("span", { "aria-hidden": "true" }, TONE_SIGNS[tone]), lead),
    ` ${text}`,
  );
