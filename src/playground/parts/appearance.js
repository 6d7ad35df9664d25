// How the page looks on a dark screen, and on paper.
import { button, html } from "../../web/dom.js";
import { Store } from "../../web/store.js";

export function offerThemes() {
  const choice = new Store(
    "plytree playground dark",
    matchMedia("(prefers-color-scheme: dark)").matches,
  );
  const apply = () => {
    document.documentElement.classList.toggle("dark", choice.load());
    toggle.setAttribute("aria-pressed", String(choice.load()));
  };
  const toggle = button("Dark", () => {
    choice.save(!choice.load());
    apply();
  });
  apply();
  return toggle;
}

/** Paper gets the whole of the picture that is shown, in the light theme, and nothing else. */
export function preparePrinting() {
  const { classList } = document.documentElement;
  const sheet = document.body.appendChild(html("div", { id: "sheet", class: "stage" }));
  let wasDark = false;
  addEventListener("beforeprint", () => {
    const canvas = [...document.querySelectorAll("main .stage > svg")].findLast((one) =>
      one.checkVisibility(),
    );
    const copy = /** @type {SVGSVGElement | undefined} */ (canvas?.cloneNode(true));
    copy?.setAttribute("viewBox", canvas?.getAttribute("data-whole") ?? "");
    sheet.replaceChildren(copy ?? "");
    wasDark = classList.contains("dark");
    classList.remove("dark");
  });
  addEventListener("afterprint", () => {
    sheet.replaceChildren();
    classList.toggle("dark", wasDark);
  });
}
