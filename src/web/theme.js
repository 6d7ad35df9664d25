// The light and the dark theme. web/page.c writes their colours, and a class chooses between them.
import { button } from "./dom.js";

export const prefersDark = () => matchMedia("(prefers-color-scheme: dark)").matches;

export const isDarkNow = () => document.documentElement.classList.contains("dark");

/** @param {boolean} isDark */
export const setDark = (isDark) => document.documentElement.classList.toggle("dark", isDark);

/**
 * Sets the theme, and returns a button that switches it.
 * @param {boolean} startsDark
 * @param {(isDark: boolean) => void} [onSwitch]
 */
export function offerThemes(startsDark, onSwitch) {
  /** @param {boolean} isDark */
  const turn = (isDark) => toggle.setAttribute("aria-pressed", String(setDark(isDark)));
  const toggle = button("Dark", () => {
    turn(!isDarkNow());
    onSwitch?.(isDarkNow());
  });
  turn(startsDark);
  return toggle;
}
