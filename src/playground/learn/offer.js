// Offers the lessons to someone who opens the playground for the first time.
import { button, html } from "../../web/dom.js";
import { Progress } from "./progress.js";

/** It is empty for those who have taken the offer or declined it. @param {import("../types.js").Shell} shell */
export function offerLessons(shell) {
  const progress = new Progress();
  if (progress.place) return "";
  const decline = () => {
    progress.notePlace([]);
    offer.remove();
  };
  const offer = html(
    "aside",
    { class: "offer row", "aria-label": "For newcomers" },
    html("span", {}, "New to game trees?"),
    button("Start the lessons", () => shell.open([["mode", "learn"]]), { class: "primary" }),
    button("No thanks", decline, { class: "quiet" }),
  );
  return offer;
}
