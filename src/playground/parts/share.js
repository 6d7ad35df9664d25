// Links, and the clipboard.
import { button, html } from "../../web/dom.js";

const TOAST_TIME = 4000;

/** @param {import("../types.js").Options} link */
export const fragmentOf = (link) => `#${new URLSearchParams(link)}`;

/** @param {string} text */
function toast(text) {
  const element = html("p", { class: "toast" }, text);
  document.querySelector("#toasts")?.replaceChildren(element);
  setTimeout(() => element.remove(), TOAST_TIME);
}

/**
 * A page within a course site's frame may be denied the clipboard, and then shows the text instead.
 * @param {string} text
 * @param {string} done
 */
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    const area = html("textarea", { readonly: "", rows: 6, "aria-label": "Text to copy" }, text);
    const dialog = html(
      "dialog",
      { "aria-label": "Copy this" },
      html("h2", {}, "Copy this"),
      area,
      button("Close", () => dialog.close()),
    );
    dialog.onclose = () => dialog.remove();
    document.body.appendChild(dialog).showModal();
    area.select();
  }
}

/** @param {import("../types.js").Options} link */
export const copyLink = (link) =>
  copy(
    new URL(fragmentOf(link), location.href).href,
    location.protocol === "file:"
      ? "Link copied. It opens this computer’s copy of the page; for a class, put the page on a site first."
      : "Link copied.",
  );
