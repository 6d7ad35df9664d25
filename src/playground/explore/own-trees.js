// The trees that the user has typed or edited, as the browser keeps them, and where Explore was left.
import { Store } from "../../web/store.js";
import { valueOf } from "../parts/options.js";

/** @typedef {import("../types.js").Options} Options */

const MOST_TREES = 20;

export class OwnTrees {
  constructor() {
    this.trees = new Store("plytree playground trees", /** @type {Options[]} */ ([]));
    this.last = new Store("plytree playground last tree", /** @type {Options} */ ([]));
    /** @type {string | undefined} the text under which the tree in hand was last kept */
    this.keptText = undefined;
  }

  /** The next edit makes a new entry, so the tree that it starts from stays as it is. */
  startAfresh() {
    this.keptText = undefined;
  }

  /** Those kept besides the tree in hand. @param {string | undefined} text */
  besides(text) {
    return this.trees.load().filter((old) => ![text, this.keptText].includes(valueOf(old, "tree")));
  }

  /** The store is read each time, since another tab may have added to it. @param {Options} link */
  keep(link) {
    const text = valueOf(link, "tree");
    if (!text?.trim()) return;
    this.trees.save([link, ...this.besides(text)].slice(0, MOST_TREES));
    this.keptText = text;
  }
}
