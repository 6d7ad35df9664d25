// A button that another takes the place of, as soon as it is pressed.
import { button } from "../../web/dom.js";

/**
 * The second half of a double click would press that other one, so it is passed over.
 * @param {string} text
 * @param {() => void} act
 * @param {import("../../web/dom.js").Attributes} [attributes]
 */
export function onceButton(text, act, attributes) {
  const element = button(text, act, attributes);
  element.onclick = ({ detail }) => detail < 2 && act();
  return element;
}
