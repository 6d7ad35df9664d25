// Makes the nodes and edges of a tree take taps and keys.
import { svg } from "./dom.js";
import { distanceTo, spotOf } from "./targets.js";

/**
 * @typedef {import("./stage.js").Stage} Stage
 * @typedef {import("./work-marks.js").Target} Target
 * @typedef {{act: (target: Target) => void, skip: (edge: Target) => void}} GripActions `skip` is for
 *   a key that is pressed on an edge, but meant for the next node
 */

const FINGER_REACH = 22; // in pixels

/** @param {KeyboardEvent} event @param {Target} target @param {GripActions} on */
function onGripKey(event, target, on) {
  if (event.ctrlKey || event.metaKey) return;
  const isPress = ["Enter", " "].includes(event.key);
  if (!isPress && !/^[-\d<>.i]$/.test(event.key)) return;
  if (isPress) event.preventDefault();
  // Only the space bar cuts. Enter or a number goes on into the field of the next node.
  if (target.turn.part === "cut" && event.key !== " ") on.skip(target);
  else on.act(target);
}

/** @param {Stage} stage @param {Target["turn"]} turn @param {GripActions} on @returns {Target} */
function makeTarget(stage, turn, on) {
  const spot = spotOf(stage.picture, turn);
  const { x, y } = spot.at;
  const role = turn.part === "cut" ? "checkbox" : "button";
  const grip = svg("circle", { class: "grip", cx: x, cy: y, role });
  const drawing = svg("g", { transform: `translate(${x} ${y})`, "aria-hidden": "true" });
  const target = { turn, spot, grip, drawing };
  grip.onfocus = () => grip.matches(":focus-visible") && stage.follow(grip);
  grip.onkeydown = (event) => onGripKey(event, target, on);
  return target;
}

/**
 * The nearest within a finger's reach.
 * @param {Stage} stage
 * @param {Target[]} targets
 * @param {import("./targets.js").Point} point
 */
function targetNear(stage, targets, point) {
  const distances = targets.map(({ spot }) => distanceTo(spot, point));
  const least = Math.min(...distances);
  return least * stage.scale <= FINGER_REACH ? targets[distances.indexOf(least)] : null;
}

/**
 * A tap counts where it began, since the reply that it sets off may move the tree.
 * @param {Stage} stage
 * @param {Target[]} targets
 * @param {GripActions} on
 */
function takeTaps(stage, targets, on) {
  let point = { x: 0, y: 0 };
  stage.canvas.addEventListener("pointerdown", (event) => (point = stage.inPicture(event)));
  stage.canvas.addEventListener("click", (event) => {
    // A screen reader clicks an element, and no place.
    const target =
      event.detail === 0
        ? targets.find(({ grip }) => grip === event.target)
        : stage.wasClicked && targetNear(stage, targets, point);
    if (target) on.act(target);
  });
}

/**
 * A target for each cut and value among TURNS. The stage must be in the document, since they go by
 * the picture's geometry.
 * @param {Stage} stage
 * @param {Target["turn"][]} turns
 * @param {GripActions} on
 */
export function addGrips(stage, turns, on) {
  const targets = turns
    .filter(({ part }) => part !== "window")
    .map((turn) => makeTarget(stage, turn, on));
  stage.canvas.append(...targets.map(({ drawing }) => drawing), ...targets.map(({ grip }) => grip));
  takeTaps(stage, targets, on);
  return targets;
}
