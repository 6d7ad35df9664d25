// What stays in the browser. A browser may refuse to keep anything, and it then lasts as long as
// the page.

/** @template T */
export class Store {
  /** @param {string} name @param {T} initial @param {"localStorage" | "sessionStorage"} [shelf] */
  constructor(name, initial, shelf = "localStorage") {
    this.key = `plytree playground ${name}`;
    this.shelf = shelf;
    this.value = initial;
    this.isRefused = false;
  }

  /** It is read each time, since another tab may have changed it. @returns {T} */
  load() {
    try {
      if (!this.isRefused)
        this.value = JSON.parse(window[this.shelf].getItem(this.key) ?? "null") ?? this.value;
    } catch {
      this.isRefused = true;
    }
    return this.value;
  }

  /** @param {T} value */
  save(value) {
    this.value = value;
    try {
      window[this.shelf].setItem(this.key, JSON.stringify(value));
    } catch {
      this.isRefused = true;
    }
  }
}
