// The stage of a tree that is worked on, whose text always has 12 pixels or more.
import { Stage } from "./stage.js";

/** In pixels, with a little to spare for rounding. */
const LEAST_DESK_TEXT = 12.1;

/** A plain tree shrinks this far while its text does not, so that nine leaves fit on a phone. */
const LEAST_PLAIN_SCALE = 0.6;

/** Whether every text is so short that it has room to grow. @param {Stage["picture"]} picture */
const isPlainTree = ({ element }) =>
  [...element.querySelectorAll("text")].every((text) => {
    const most = text.matches(".level") ? 3 : text.matches(".name, .value") ? 2 : 0;
    return (text.textContent ?? "").length <= most;
  });

/** @param {ConstructorParameters<typeof Stage>[0]} data */
export function deskStage(data) {
  const stage = new Stage(data);
  const { picture } = stage;
  picture.show(0);
  const isPlain = isPlainTree(picture);
  const scale = isPlain ? LEAST_PLAIN_SCALE : LEAST_DESK_TEXT / picture.leastFontSize;
  stage.leastText = scale * picture.leastFontSize;
  stage.element.classList.toggle("plain-tree", isPlain);
  stage.element.style.setProperty("--least-height", `${Math.ceil(scale * data.picture.height)}px`);
  return stage;
}
