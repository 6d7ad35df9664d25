// The playground: its modes, and the address that holds their state.
import { Code } from "mode:code";
import { blurAfterPointing, button, find } from "../web/dom.js";
import { Store } from "../web/store.js";
import { EngineClient } from "./engine/client.js";
import { Explore } from "./explore/explore.js";
import { Glossary } from "./learn/glossary.js";
import { Learn } from "./learn/learn.js";
import { offerLessons } from "./learn/offer.js";
import { offerKeptThemes, preparePrinting } from "./parts/appearance.js";
import { fromBase64 } from "./parts/base64.js";
import { valueOf } from "./parts/options.js";
import { copyLink, fragmentOf } from "./parts/share.js";
import { Play } from "./play/play.js";
import { Practise } from "./practice/mode.js";

/**
 * @typedef {import("./types.js").Options} Options
 * @typedef {import("./types.js").Mode} Mode
 * @typedef {import("./types.js").Shell} Shell
 */

/** @type {Record<string, {title: string, make: (shell: Shell) => Mode}>} */
const MODES = {
  learn: { title: "Learn", make: (shell) => new Learn(shell) },
  practise: { title: "Practise", make: (shell) => new Practise(shell) },
  explore: { title: "Explore", make: (shell) => new Explore(shell) },
  play: { title: "Play", make: (shell) => new Play(shell) },
  code: { title: "Code", make: (shell) => new Code(shell) },
};

/** Browsers refuse to rewrite the address many times a second. */
const ADDRESS_DELAY = 150;

/** @param {Options} link */
const modeOf = (link) =>
  Object.keys(MODES).find(
    (name) => name === valueOf(link, "mode")?.replace("practice", "practise"),
  ) ?? "explore";

/** @implements {Shell} */
class Playground {
  constructor() {
    /** @type {import("./types.js").Catalogue} */
    this.catalogue = JSON.parse(find("#catalogue").textContent ?? "");
    /** @type {import("./learn/types.js").Course} */
    this.course = JSON.parse(find("#course").textContent ?? "");
    this.script = URL.createObjectURL(
      new Blob([find("#worker").textContent ?? ""], { type: "text/javascript" }),
    );
    this.module = WebAssembly.compile(fromBase64(find("#engine").textContent ?? ""));
    /** @type {Map<string, Mode>} those that have been opened */
    this.modes = new Map();
    this.current = "";
    /** The address holds one mode's state, and this the others', so that they outlast a reload. */
    this.links = new Store(
      "plytree playground links",
      /** @type {Record<string, Options>} */ ({}),
      { shelf: "sessionStorage" },
    );
    this.timer = 0;
    /** As it was last read or written. */
    this.address = location.hash;
    this.tabs = Object.entries(MODES).map(([name, { title }]) =>
      button(title, () => this.switchTo(name), { value: name }),
    );
  }

  /** Each mode has an engine of its own, so that long work in one does not hold up another. */
  startEngine() {
    return new EngineClient(this.script, this.module);
  }

  /** @param {string} name */
  stateOf(name) {
    return this.modes.get(name)?.link() ?? this.links.load()[name] ?? [];
  }

  onChange() {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.writeAddress(), ADDRESS_DELAY);
  }

  writeAddress() {
    clearTimeout(this.timer);
    this.modes.get(this.current)?.keep?.();
    if (location.hash !== this.address) return; // a new link is about to be followed
    this.links.save({ ...this.links.load(), [this.current]: this.stateOf(this.current) });
    history.replaceState(null, "", fragmentOf(this.stateOf(this.current)));
    this.address = location.hash;
  }

  /** @param {string} name @param {Options} [link] or else it stays as it was left */
  show(name, link) {
    this.modes.get(this.current)?.player?.()?.setPlaying(false);
    const state = link ?? (this.modes.has(name) ? null : this.stateOf(name));
    const mode = this.modes.get(name) ?? MODES[name].make(this);
    this.modes.set((this.current = name), mode);
    for (const tab of this.tabs) {
      tab.setAttribute("aria-pressed", String(tab.value === name));
      tab.hidden = tab.value === "code" && !Code.isHere && name !== "code";
    }
    document.body.dataset.mode = name;
    find("main").replaceChildren(mode.element);
    find("#tools").replaceChildren(...(mode.tools ?? []));
    if (state) mode.restore(state);
  }

  /** The browser's Back button will return to the state as it is now. */
  addToHistory() {
    this.writeAddress();
    history.pushState(null, "", location.hash);
  }

  /** @param {string} name @param {Options} [link] */
  switchTo(name, link) {
    this.addToHistory();
    this.show(name, link);
    this.writeAddress();
  }

  /** @param {Options} link */
  open(link) {
    this.switchTo(modeOf(link), link);
  }

  followAddress() {
    this.modes.get(this.current)?.keep?.();
    this.address = location.hash;
    const link = [...new URLSearchParams(location.hash.slice(1))];
    this.show(modeOf(link), link);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (
      !(
        /** @type {Element} */ (event.target).closest(
          "input:not([type=range]), select, textarea, .cm-editor, .panel [type=range], .menu",
        )
      )
    )
      this.modes.get(this.current)?.player?.()?.onKey(event);
  }
}

const playground = new Playground();
find("nav").append(...playground.tabs);
find("#actions").append(
  button("Share", () => copyLink(playground.stateOf(playground.current))),
  new Glossary(playground, find("main")).listButton(),
  offerKeptThemes(),
  button("About", () => /** @type {HTMLDialogElement} */ (find("#about")).showModal()),
);
if (!location.hash) find("header").after(offerLessons(playground));
addEventListener("hashchange", () => playground.followAddress());
addEventListener("keydown", (event) => playground.onKey(event));
addEventListener("pagehide", () => playground.writeAddress());
blurAfterPointing();
preparePrinting(() => playground.modes.get(playground.current)?.printed?.());
playground.followAddress();
