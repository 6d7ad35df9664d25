// "Present" leaves only the tree, the sentence and the panel, for a projector and a clicker.
import { button, html } from "../../web/dom.js";

/** @param {boolean} isPresenting */
const setPresenting = (isPresenting) =>
  document.documentElement.classList.toggle("presenting", isPresenting);

function stop() {
  setPresenting(false);
  if (document.fullscreenElement) document.exitFullscreen();
}

/** A page in a course site's frame may be denied the full screen, and then presents within the frame. @param {() => void} onStart */
export function presentButton(onStart) {
  document.body.append(
    html("div", { id: "leave" }, button("Stop presenting", stop, { class: "quiet" })),
  );
  addEventListener("keydown", (event) => event.key === "Escape" && stop());
  addEventListener("fullscreenchange", () => document.fullscreenElement || stop());
  return button(
    "Present",
    () => {
      setPresenting(true);
      document.documentElement.requestFullscreen?.().catch(() => {});
      onStart();
    },
    { class: "present" },
  );
}
