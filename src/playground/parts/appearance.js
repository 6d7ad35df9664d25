// How the page looks on a dark screen, and on paper.
import { html } from "../../web/dom.js";
import { Store } from "../../web/store.js";
import { isDarkNow, offerThemes, prefersDark, setDark } from "../../web/theme.js";

/** Returns the button that switches the theme, whose choice lasts from visit to visit. */
export function offerKeptThemes() {
  const choice = new Store("plytree playground dark", prefersDark());
  return offerThemes(choice.load(), (isDark) => choice.save(isDark));
}

/** Paper gets the whole of the picture that is shown, in the light theme, and nothing else. */
export function preparePrinting() {
  const sheet = document.body.appendChild(html("div", { id: "sheet", class: "stage" }));
  let wasDark = false;
  addEventListener("beforeprint", () => {
    const canvas = [...document.querySelectorAll("main .stage > svg")].findLast((one) =>
      one.checkVisibility(),
    );
    const copy = /** @type {SVGSVGElement | undefined} */ (canvas?.cloneNode(true));
    copy?.setAttribute("viewBox", canvas?.getAttribute("data-whole") ?? "");
    sheet.replaceChildren(copy ?? "");
    wasDark = isDarkNow();
    setDark(false);
  });
  addEventListener("afterprint", () => {
    sheet.replaceChildren();
    setDark(wasDark);
  });
}
