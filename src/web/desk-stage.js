// The stage of a tree that is worked on, whose text always has 12 pixels or more.
import { Picture } from "./picture.js";
import { Stage } from "./stage.js";

/** In pixels, with a little to spare for rounding. */
const LEAST_DESK_TEXT = 12.1;

/** A plain tree shrinks this far while its text does not, so that nine leaves fit on a phone. */
const LEAST_PLAIN_SCALE = 0.6;

/** Whether every text is so short that it has room to grow. @param {Picture} picture */
const isPlainTree = ({ element }) =>
  [...element.querySelectorAll(":not([data-part=legend]) > text")].every((text) => {
    const most = text.matches(".level") ? 3 : text.matches(".name, .value") ? 2 : 0;
    return (text.textContent ?? "").length <= most;
  });

/**
 * A plain tree needs no legend, and the practice view has its rules in words.
 * @param {ConstructorParameters<typeof Stage>[0] & {practice?: unknown}} data
 */
export function deskStage(data) {
  const picture = new Picture(data.picture);
  picture.show(0);
  const isPlain = isPlainTree(picture);
  const scale = isPlain ? LEAST_PLAIN_SCALE : LEAST_DESK_TEXT / picture.leastFontSize;
  const stage = new Stage(data, scale * picture.leastFontSize);
  if (isPlain || data.practice) stage.picture.element.querySelector("[data-part=legend]")?.remove();
  stage.element.classList.toggle("plain-tree", isPlain);
  stage.element.style.setProperty("--least-height", `${Math.ceil(scale * data.picture.height)}px`);
  return stage;
}
