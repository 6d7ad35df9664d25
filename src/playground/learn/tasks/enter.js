// The student works out some numbers, one after another. A node's value appears once it is found.
import { html, steadyButtons, textInput } from "../../../web/dom.js";
import { isSame, numberOf, spell } from "../facts.js";

/** After this many wrong tries the answer is given, so that nobody is stuck. */
const MOST_TRIES = 2;

/** @param {import("../step-view.js").StepView} view @param {import("../types.js").Enter} questions */
export async function enter(view, questions) {
  const scene = await view.makeScene();
  const { facts } = scene;
  const left = [...questions];
  const prompt = html("span");
  const input = textInput({ size: 5, enterkeyhint: "done" });
  const form = html(
    "form",
    { class: "row" },
    html("label", { class: "row" }, prompt, input),
    html("button", { class: "primary" }, "Check"),
  );
  /** @type {Set<string>} */
  const misses = new Set();

  function askNext() {
    const unknown = left.flatMap(({ node }) => node ?? []);
    const [question] = left;
    misses.clear();
    input.value = "";
    if (question) prompt.textContent = facts.fill(question.ask);
    else form.remove();
    return view.show(scene, {
      blank: [...unknown, ...(scene.view.blank ?? [])],
      mark: question?.node ? [question.node] : scene.view.mark,
    });
  }

  /** @param {string} typed */
  async function check(typed) {
    const [{ answer, right, wrong }] = left;
    const value = facts.valueOf(answer);
    if (Number.isNaN(numberOf(typed)))
      return view.say("plain", "Type a number, such as 4, −2, 0.5 or 1/2.");
    if (!isSame(typed, value)) {
      input.select();
      const given = misses.add(typed).size < MOST_TRIES ? "" : ` The answer is ${spell(value)}.`;
      return view.say("wrong", `Not ${spell(typed.trim())}. ${facts.fill(wrong)}${given}`);
    }
    left.shift();
    await askNext();
    return left.length > 0 ? view.say("right", facts.fill(right)) : view.finish(facts.fill(right));
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    view.act(() => input.value && check(input.value));
  };
  steadyButtons(form);
  view.introduce(scene);
  await askNext();
  view.controls.append(form);
}
