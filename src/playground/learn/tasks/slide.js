// The student slides a number, x, towards a goal, and the search runs again at each stop. Where the
// goal may be out of reach, saying so is an answer too, and it is judged by trying every stop.
import { button, html } from "../../../web/dom.js";
import { spell } from "../facts.js";

/** @param {import("../step-view.js").StepView} view @param {import("../types.js").Slide} task */
export async function slide(view, task) {
  const { stops, start = stops[0], goal } = task;
  const input = html("input", {
    type: "range",
    max: stops.length - 1,
    value: stops.indexOf(start),
  });
  const shown = html("b", { "aria-hidden": "true" });
  const sceneAt = (/** @type {string} */ x) => view.makeScene({}, { x });
  /** @type {?string} */
  let tried = null;

  /** @param {string} x */
  async function showStop(x) {
    const scene = await sceneAt(x);
    shown.textContent = spell(x);
    input.setAttribute("aria-valuetext", spell(x));
    await view.show(scene);
    return scene;
  }

  async function move() {
    const x = stops[Number(input.value)];
    if (x === tried) return undefined;
    const { facts } = await showStop((tried = x));
    if (facts.holds(goal)) return view.finish(facts.fill(task.right), { x });
    return view.say("plain", facts.pick(task.says));
  }

  async function giveUp() {
    if (tried === null) return view.say("plain", "Move the slider first, and see what happens.");
    const scenes = await Promise.all(stops.map(sceneAt));
    const { facts } = scenes[stops.indexOf(tried)];
    if (scenes.some((scene) => scene.facts.holds(goal)))
      return view.say("wrong", facts.fill(task.wrong ?? ""));
    return view.finish(facts.fill(task.right), { x: tried });
  }

  input.oninput = () => view.act(move);
  view.introduce(await showStop(start));
  view.controls.append(
    html("label", { class: "slider" }, html("span", {}, task.label), input, shown),
    task["give-up"] ? button(task["give-up"], () => view.act(giveUp)) : "",
  );
}
