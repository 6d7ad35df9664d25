// The stand-alone page: a player or a practice view, with a theme, an address and a place to keep
// work.
import { deskStage } from "./desk-stage.js";
import { rulesBox } from "./desk.js";
import { blurAfterPointing, find } from "./dom.js";
import { findSlips } from "./marker.js";
import { Player } from "./player.js";
import { Practice } from "./practice-view.js";
import { Store } from "./store.js";
import { offerThemes, prefersDark } from "./theme.js";

/**
 * @typedef {import("./player.js").PlayerData & {subtitle: ?string, isDark: boolean, practice?:
 *   import("./marker.js").Key, fingerprint: string}} PageData
 */

/** @param {PageData} data */
function showPlayer(data) {
  let timer = 0;
  // Browsers refuse to rewrite the address many times a second.
  const player = new Player({ ...data, title: null }, (step) => {
    clearTimeout(timer);
    timer = window.setTimeout(() => history.replaceState(null, "", `#${step}`), 100);
  });
  /** @param {string} address */
  const follow = (address) => player.goToStep(Number(new URL(address).hash.slice(1)) || 0);
  find("main").append(player.element);
  addEventListener("keydown", (event) => player.onKey(event));
  // The timer may have rewritten the address between the change and its event.
  addEventListener("hashchange", (event) => follow(event.newURL));
  blurAfterPointing();
  follow(location.href);
}

/** @param {import("./stage.js").Stage} stage @param {import("./marker.js").Key} key @param {string} fingerprint */
function showPractice(stage, key, fingerprint) {
  const task = {
    root: key.root[0],
    prunes: key.prunes,
    command: key.command,
    rules: rulesBox(key.rules),
    findSlips: findSlips.bind(null, key),
  };
  const onRefused = () => (find("#subtitle").textContent = "This browser does not keep your work.");
  const store = new Store(`plytree practice ${fingerprint}`, {}, { onRefused });
  const practice = new Practice(stage, task, store);
  find("main").append(practice.element);
  practice.start();
  store.watch(() => practice.refresh());
}

/** @param {PageData} data */
function showPage(data) {
  find("header").append(offerThemes(data.isDark || prefersDark()));
  find("#subtitle").textContent = data.subtitle;
  if (data.practice) showPractice(deskStage(data), data.practice, data.fingerprint);
  else showPlayer(data);
}

showPage(JSON.parse(find("#data").textContent ?? ""));
