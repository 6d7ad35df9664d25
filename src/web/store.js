// What stays in the browser. A browser may refuse to keep anything, and it then lasts as long as
// the page.

/** @template T */
export class Store {
  /**
   * @param {string} key under which the browser keeps it. A new key would lose what users have.
   * @param {T} initial
   * @param {{shelf?: "localStorage" | "sessionStorage", onRefused?: () => void}} [settings]
   */
  constructor(key, initial, { shelf = "localStorage", onRefused } = {}) {
    this.key = key;
    this.value = initial;
    this.shelf = shelf;
    this.onRefused = onRefused;
    this.isRefused = false;
  }

  /** It is read each time, since another tab may have changed it. @returns {T} */
  load() {
    try {
      if (!this.isRefused)
        this.value = JSON.parse(window[this.shelf].getItem(this.key) ?? "null") ?? this.value;
    } catch {
      this.noteRefusal();
    }
    return this.value;
  }

  /** @param {T} value */
  save(value) {
    this.value = value;
    try {
      window[this.shelf].setItem(this.key, JSON.stringify(value));
    } catch {
      this.noteRefusal();
    }
  }

  /** @param {() => void} onChange is called when another tab has changed it */
  watch(onChange) {
    addEventListener("storage", ({ key }) => key === this.key && onChange());
  }

  noteRefusal() {
    this.isRefused = true;
    this.onRefused?.();
  }
}
