// The student swaps neighbouring moves towards a goal, and the search runs again after each swap.
import { button } from "../../../web/dom.js";
import { redraw } from "../../parts/board.js";
import { ask } from "../scene.js";

/** @param {import("../step-view.js").StepView} view @param {import("../types.js").Quest} task */
export async function reorder(view, task) {
  let scene = await view.makeScene();

  /** Puts the node NAME before its left neighbour. @param {string} name */
  async function moveLeft(name) {
    // A result lists the nodes in the order of their numbers.
    const node = String([...scene.facts.nodes.keys()].indexOf(name));
    const { edited } = await ask(view.engine, {
      command: "edit",
      options: Object.entries({ action: "left", node }),
      files: { tree: scene.view.tree },
      wants: ["edited"],
    });
    scene = await view.makeScene({ tree: edited?.text });
    await draw();
    const { facts } = scene;
    if (facts.holds(task.goal)) await view.finish(facts.fill(task.right));
    else view.say("plain", facts.pick(task.says));
  }

  /** Each node with its right neighbour. */
  const pairs = () =>
    [...scene.facts.nodes.values()].flatMap(({ name, children }) =>
      children
        .slice(1)
        .map((right, place) => ({ left: children[place], right, key: name + place })),
    );

  function draw() {
    const buttons = pairs().map(({ left, right, key }) =>
      button(`Swap ${left} and ${right}`, () => view.act(() => swap(key)), {
        "data-key": key,
      }),
    );
    redraw(view.controls, ...buttons);
    return view.show(scene);
  }

  /** @param {string} [key] */
  function swap(key) {
    const pair = pairs().find((one) => one.key === key);
    return pair && moveLeft(pair.right);
  }

  view.picture.onTap = (name) =>
    view.act(() => swap(pairs().find(({ left, right }) => [left, right].includes(name))?.key));
  view.introduce(scene);
  await draw();
}
