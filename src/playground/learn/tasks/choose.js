// The student picks one of a few answers. One that is a node's name can be tapped in the tree too.
import { button } from "../../../web/dom.js";

/** @param {import("../step-view.js").StepView} view @param {import("../types.js").Choose} choices */
export async function choose(view, choices) {
  const scene = await view.makeScene();
  const { facts } = scene;
  const buttons = choices.map((choice) => {
    const element = button(facts.fill(choice.label), () =>
      view.act(() => {
        const isRight = facts.holds(choice.if);
        element.className = isRight ? "right" : "wrong";
        if (isRight) return view.finish(facts.fill(choice.right ?? ""));
        return view.say("wrong", facts.fill(choice.wrong ?? ""));
      }),
    );
    return element;
  });
  view.introduce(scene);
  await view.show(scene);
  view.controls.append(...buttons);
  view.picture.onTap = (name) => buttons.find(({ textContent }) => textContent === name)?.click();
}
