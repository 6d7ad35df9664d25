// Keeps a sheet's answers in the browser. They go by the sheet's trees and its student, and not by
// its words, so they are still there when it is reissued with a new deadline.
import { Store } from "../store.js";

/**
 * @typedef {{texts: Record<string, string>, saved?: string}} SheetWork by field, and the answer
 *   file as it was last saved
 * @typedef {Map<string, HTMLInputElement | HTMLTextAreaElement>} Inputs by field
 */

export class Keeper {
  /**
   * @param {import("./main.js").SheetData} sheet
   * @param {Inputs} inputs
   * @param {() => void} onRefused
   */
  constructor({ code, student, version, blocks }, inputs, onRefused) {
    this.inputs = inputs;
    this.title = blocks[0].text;
    /** The code tells sheets apart only by the questions that a program marks. */
    this.hasKey = blocks.some(({ blanks, choices }) => blanks?.length > 0 || choices);
    /** Two homeworks may share their trees, so each title has its own work. The newest is last. */
    this.store = new Store(
      `plytree sheet ${code} ${student ?? version ?? ""}`,
      /** @type {[title: string, work: SheetWork][]} */ ([]),
      { onRefused },
    );
    for (const [field, input] of inputs)
      input.addEventListener("input", () =>
        this.update({ texts: { ...this.work.texts, [field]: input.value } }),
      );
  }

  /** A sheet with a new title starts from the work under the last one. @returns {SheetWork} */
  get work() {
    const all = this.store.load();
    const texts = (this.hasKey && all.at(-1)?.[1].texts) || {};
    return new Map(all).get(this.title) ?? { texts };
  }

  /** @param {Partial<SheetWork>} changes */
  update(changes) {
    const others = this.store.load().filter(([title]) => title !== this.title);
    this.store.save([...others, [this.title, { ...this.work, ...changes }]]);
  }

  /** Takes TEXTS over, unless this sheet has work already. @param {string[]} texts by input */
  adopt(texts) {
    if (texts.length === 0 || new Map(this.store.load()).has(this.title)) return;
    const fields = [...this.inputs.keys()];
    this.update({ texts: Object.fromEntries(fields.map((field, index) => [field, texts[index]])) });
  }

  show() {
    const { texts } = this.work;
    for (const [field, input] of this.inputs)
      if (input.value !== (texts[field] ?? "")) input.value = texts[field] ?? "";
  }

  clear() {
    this.update({ texts: {}, saved: undefined });
  }
}
