// Which steps a student has done, and where they were last. It stays in their browser.
import { Store } from "../../web/store.js";

/** @typedef {{done: Record<string, number[]>, place?: import("../types.js").Options}} Kept */

export class Progress {
  constructor() {
    this.store = new Store("plytree lessons", /** @type {Kept} */ ({ done: {} }));
  }

  /** @param {string} lesson @param {number} step */
  isDone(lesson, step) {
    return this.store.load().done[lesson]?.includes(step) ?? false;
  }

  /** @param {import("./types.js").Lesson} lesson */
  isFinished({ name, steps }) {
    const done = this.store.load().done[name] ?? [];
    return steps.every((_, index) => done.includes(index + 1));
  }

  /** @param {string} lesson @param {number} step */
  noteDone(lesson, step) {
    const kept = this.store.load();
    const steps = new Set([...(kept.done[lesson] ?? []), step]);
    this.store.save({ ...kept, done: { ...kept.done, [lesson]: [...steps] } });
  }

  /** Undefined for someone who has never opened a lesson, nor declined to. */
  get place() {
    return this.store.load().place;
  }

  /** @param {import("../types.js").Options} place */
  notePlace(place) {
    this.store.save({ ...this.store.load(), place });
  }
}
