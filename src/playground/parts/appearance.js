// How the page looks on a dark screen, and on paper.
import { html } from "../../web/dom.js";
import { Store } from "../../web/store.js";
import { isDarkNow, offerThemes, prefersDark, setDark } from "../../web/theme.js";

/** Returns the button that switches the theme, whose choice lasts from visit to visit. */
export function offerKeptThemes() {
  const choice = new Store("plytree playground dark", prefersDark());
  return offerThemes(choice.load(), (isDark) => choice.save(isDark));
}

/** The question, and the whole of the last picture that is shown. */
function printedByDefault() {
  const canvas = [...document.querySelectorAll("main .stage > svg[data-whole]")].findLast((one) =>
    one.checkVisibility(),
  );
  const copy = /** @type {SVGSVGElement | undefined} */ (canvas?.cloneNode(true));
  copy?.setAttribute("viewBox", canvas?.getAttribute("data-whole") ?? "");
  const task = document.querySelector("main .desk-task")?.cloneNode(true);
  return copy ? [...(task ? [task] : []), html("div", { class: "stage" }, copy)] : [];
}

/** Paper is always light. @param {() => Node[] | undefined} printed gives what the mode wants there, if it says */
export function preparePrinting(printed) {
  const sheet = document.body.appendChild(html("div", { id: "sheet" }));
  let wasDark = false;
  addEventListener("beforeprint", () => {
    sheet.replaceChildren(...(printed() ?? printedByDefault()));
    wasDark = isDarkNow();
    setDark(false);
  });
  addEventListener("afterprint", () => {
    sheet.replaceChildren();
    setDark(wasDark);
  });
}
