// The student runs alpha-beta: whenever a child hands back a value they move α or β, and say whether
// the search goes on. The engine's own steps are the key, and give the reasons.
import { html } from "../../../web/dom.js";
import { explanationOf, readMoment } from "../../../web/moments.js";
import { Store } from "../../../web/store.js";
import { redraw } from "../../parts/board.js";
import { spell } from "../facts.js";
import { NumberLine } from "../number-line.js";
import { onceButton } from "../once.js";

/** @typedef {import("../facts.js").ResultStep} ResultStep */

/** @param {ResultStep} step */
const sayWindow = ({ alpha, beta }) => `α = ${spell(alpha)} and β = ${spell(beta)}`;

class Tracer {
  /** @param {import("../step-view.js").StepView} view @param {import("../types.js").Trace} task @param {import("../scene.js").Scene} scene */
  constructor(view, task, scene) {
    this.view = view;
    this.task = task;
    this.scene = scene;
    /** The picture at step N shows the search after the first N of these. */
    this.steps = scene.facts.result.steps ?? [];
    /** The index of the step that is being asked about. */
    this.at = Number(scene.view.at) - 1;
    /** The last step that was answered, so that a reload does not start a long search again. */
    this.answered = new Store(`plytree lesson trace ${view.step.title}`, -1, {
      shelf: "sessionStorage",
    });
    if (this.steps[this.answered.load()]?.event === "update") this.at = this.answered.load();
    this.line = new NumberLine(task.stops);
    this.prompt = html("p", { role: "status" });
    this.buttons = html("div", { class: "row" });
    view.controls.append(this.prompt, this.line.element, this.buttons);
    view.controls.classList.add("tracing");
    this.tries = 0;
  }

  get step() {
    return this.steps[this.at];
  }

  get node() {
    return this.scene.facts.node(this.step.node);
  }

  /** The node's last step before this one, which has its window until now. */
  get before() {
    return (
      this.steps.slice(0, this.at).findLast(({ node }) => node === this.step.node) ?? this.step
    );
  }

  /** The value that the child has just handed back. */
  get offer() {
    return spell(this.steps[this.at - 1].value);
  }

  /** The children that the node has still to search. */
  get rest() {
    const { children } = this.node;
    return children.slice(children.indexOf(this.step.child ?? "") + 1);
  }

  /** The engine's words for the step at INDEX. @param {number} index */
  explain(index) {
    const { moments = [], phrases = [] } = this.scene.page?.animation ?? {};
    const { lead, reason = "" } = explanationOf(readMoment(moments[index + 1]), phrases);
    return `${lead} ${reason}`;
  }

  /** @param {number} at @param {string} prompt @param {[label: string, action: () => unknown][]} actions */
  async ask(at, prompt, actions) {
    const buttons = actions.map(([label, action]) => {
      // A second press that comes before the answer to the first must not count.
      const act = () => this.view.act(() => element.isConnected && action());
      const element = onceButton(label, act, { "data-key": label });
      element.classList.toggle("primary", actions.length === 1);
      return element;
    });
    this.prompt.textContent = prompt;
    redraw(this.buttons, ...buttons);
    await this.view.show(this.scene, { at, mark: [this.step.node] });
  }

  get nextUpdate() {
    const last = Number(this.task.to ?? this.steps.length);
    return this.steps.findIndex(
      ({ event }, index) => event === "update" && index > this.at && index < last,
    );
  }

  /** @returns {Promise<void>} */
  askWindow() {
    const since = this.steps.slice(this.at + 1, this.nextUpdate);
    this.at = this.nextUpdate;
    const entered = since.filter(({ event }) => event === "enter").map(({ node }) => node);
    const { node, child } = this.step;
    const way =
      entered.length > 0
        ? `The search goes down to ${entered.join(", then ")}, and hands down`
        : `${node} has its own window:`;
    this.tries = 0;
    this.line.set(this.before, true);
    this.view.say("plain", "");
    return this.ask(
      this.at,
      `${way} ${sayWindow(this.before)}. ${child} gives ${node} the value ${this.offer}. Move α or β if one changes, and check.`,
      [["Check", () => this.checkWindow()]],
    );
  }

  checkWindow() {
    const { alpha, beta } = this.line.window;
    if (alpha !== this.step.alpha || beta !== this.step.beta)
      return this.view.say("wrong", this.tries++ ? this.explain(this.at) : this.advice());
    this.line.set(this.step, false);
    this.view.say("right", this.explain(this.at));
    if (this.rest.length === 0) return this.goOn(this.at + 1);
    return this.ask(this.at + 1, `Does the search still need to look at ${spell(this.rest)}?`, [
      [`Go on to ${this.rest[0]}`, () => this.checkCut(false)],
      [`Prune ${spell(this.rest)}`, () => this.checkCut(true)],
    ]);
  }

  /** Which end can move, without saying whether it does. */
  advice() {
    const { offer } = this;
    const { name, kind } = this.node;
    return kind === "max"
      ? `MAX chooses at ${name}, so only α can move, and only up. Is ${offer} above ${spell(this.before.alpha)}?`
      : `MIN chooses at ${name}, so only β can move, and only down. Is ${offer} below ${spell(this.before.beta)}?`;
  }

  /** @param {boolean} isPruned */
  checkCut(isPruned) {
    const isCut = this.steps[this.at + 1].event === "cut";
    const window = sayWindow(this.step);
    if (isPruned !== isCut)
      return this.view.say("wrong", `Look at the line: ${window}. Is α still below β?`);
    const open = `With ${window} the window is still open, so ${this.rest[0]} can matter.`;
    this.view.say("right", isCut ? this.explain(this.at + 1) : open);
    return this.goOn(this.at + (isCut ? 2 : 1));
  }

  /** @param {number} at the step to show meanwhile */
  async goOn(at) {
    this.answered.save(this.nextUpdate >= 0 ? this.at : -1);
    if (this.nextUpdate >= 0) return this.ask(at, "", [["Next", () => this.askWindow()]]);
    await this.ask(this.task.to ? at : this.steps.length, "", []);
    return this.view.finish(this.scene.facts.fill(this.task.right));
  }
}

/** @param {import("../step-view.js").StepView} view @param {import("../types.js").Trace} task */
export async function trace(view, task) {
  const scene = await view.makeScene();
  view.introduce(scene);
  await new Tracer(view, task, scene).askWindow();
}
