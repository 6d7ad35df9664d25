// Steps through the search. Each part of the picture says at which steps it shows, so going to a step
// is the same whichever way one comes.
/* global data, element, groupOf, makeOperable, markSubtrees, keepInView */

// Parts that do not show are kept out of the document, which a browser then lays out much faster.
const parts = [...document.querySelectorAll("[data-from]")].map((group) => {
  const home = /** @type {Element} */ (group.parentElement);
  group.remove();
  group.removeAttribute("display");
  return { group, home, from: Number(group.getAttribute("data-from")), until: Number(group.getAttribute("data-until")), isShown: false };
});
const lastPosition = data.moments.length - 1;
let position = 0;
let timer = 0;
let addressTimer = 0;

/** @param {number} step */
function showStep(step) {
  for (const part of parts) {
    const isShown = part.from <= step && step < part.until;
    if (isShown && !part.isShown) part.home.append(part.group);
    if (!isShown && part.isShown) part.group.remove();
    part.isShown = isShown;
  }
}

const hideFolded = () => markSubtrees("folded-away", (node) => groupOf(node, "node")?.getAttribute("aria-expanded") === "false");

/** Opens any subtree that hides the node, and brings it into view. @param {number} id */
function reveal(id) {
  const group = document.getElementById(`node-${id}`);
  if (group?.classList.contains("folded-away")) {
    let above = data.nodes.find((node) => node.id === id && !node.prefix);
    while ((above = above && data.nodes[above.parent])) groupOf(above, "node")?.setAttribute("aria-expanded", "true");
    hideFolded();
  }
  keepInView(group);
}

/** @param {number} wanted an index into the moments */
function goTo(wanted) {
  position = Math.max(0, Math.min(lastPosition, wanted));
  const moment = data.moments[position];
  showStep(moment.step);
  element("sentence").textContent = moment.sentence;
  element("count").textContent = `${moment.step} / ${data.moments[lastPosition].step}`;
  element("scrubber").value = String(position);
  element("scrubber").setAttribute("aria-valuetext", `Step ${moment.step}`);
  [...element("pseudocode").children].forEach((line, index) => {
    if (index + 1 === moment.line) line.setAttribute("aria-current", "step");
    else line.removeAttribute("aria-current");
  });
  reveal(moment.node);
  // Browsers refuse to rewrite the address many times a second.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#${moment.step}`), 100);
  if (position === lastPosition) setPlaying(false);
}

/** @param {boolean} isPlaying */
function setPlaying(isPlaying) {
  clearInterval(timer);
  if (isPlaying && position === lastPosition) goTo(0);
  timer = isPlaying ? setInterval(() => goTo(position + 1), Number(element("speed").value)) : 0;
  element("play").textContent = isPlaying ? "Pause" : "Play";
}

/** @param {number} wanted */
function jumpTo(wanted) {
  setPlaying(false);
  goTo(wanted);
}

function nextLandmark() {
  const found = data.moments.findIndex((moment, index) => index > position && moment.isLandmark);
  jumpTo(found < 0 ? lastPosition : found);
}

function followFragment() {
  const step = Number(location.hash.slice(1)) || 0;
  const found = data.moments.findIndex((moment) => moment.step >= step);
  goTo(found < 0 ? lastPosition : found);
}

/** A presenter's clicker sends Page Up and Page Down. @param {KeyboardEvent} event */
function onKey(event) {
  const back = () => jumpTo(position - 1);
  const forward = () => jumpTo(position + 1);
  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowLeft: back, ArrowUp: back, PageUp: back, ArrowRight: forward, ArrowDown: forward, PageDown: forward, " ": forward,
    Home: () => jumpTo(0), End: () => jumpTo(lastPosition), c: nextLandmark, p: () => setPlaying(!timer),
  };
  const target = /** @type {Element} */ (event.target);
  if (!actions[event.key] || event.ctrlKey || event.altKey || event.metaKey) return;
  if (!event.key.startsWith("Page") && (target.matches("select") || (event.key === " " && target.matches("button")))) return;
  event.preventDefault();
  actions[event.key]();
}

function allowFolding() {
  for (const index of new Set(data.nodes.slice(1).map((node) => node.parent))) {
    const group = groupOf(data.nodes[index], "node");
    if (!group) continue;
    group.setAttribute("aria-expanded", "true");
    makeOperable(group, "button", `Subtree of ${data.nodes[index].name ?? "this node"}`, () => {
      group.setAttribute("aria-expanded", String(group.getAttribute("aria-expanded") === "false"));
      hideFolded();
    });
  }
}

function startPlayer() {
  for (const line of (data.pseudocode ?? "").split("\n")) element("pseudocode").appendChild(document.createElement("li")).textContent = line;
  element("player").hidden = false;
  element("scrubber").max = String(lastPosition);
  element("scrubber").oninput = () => jumpTo(Number(element("scrubber").value));
  element("back").onclick = () => jumpTo(position - 1);
  element("forward").onclick = () => jumpTo(position + 1);
  element("play").onclick = () => setPlaying(!timer);
  element("speed").onchange = () => setPlaying(Boolean(timer));
  element("landmark").textContent = `Next ${data.landmark}`;
  element("landmark").onclick = nextLandmark;
  addEventListener("keydown", onKey);
  // After a click, the space bar goes back to stepping; a keyboard's user keeps the focus.
  addEventListener("click", (event) => {
    if (event.detail > 0) /** @type {?HTMLElement} */ (document.activeElement?.closest("button, [role=button]"))?.blur();
  });
  addEventListener("hashchange", followFragment);
  followFragment();
}

allowFolding();
if (data.moments.length > 0) startPlayer();
