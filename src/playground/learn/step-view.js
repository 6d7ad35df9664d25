// One step of a lesson on the screen. Its task fills the controls, and says when the step is done.
import { html } from "../../web/dom.js";
import { candidateSection } from "../../web/panel.js";
import { TONE_SIGNS } from "../../web/reply.js";
import { drawBoard } from "../parts/board.js";
import { barSection } from "./bars.js";
import { LessonPicture } from "./picture.js";
import { asProse } from "./prose.js";
import { makeScene, positionAt } from "./scene.js";
import { startTask } from "./tasks/start.js";

/**
 * @typedef {import("../../web/reply.js").Tone} Tone
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("./types.js").View} View
 */

export class StepView {
  /** @param {import("./scene.js").Engine} engine @param {import("./types.js").Step} step @param {() => void} onDone */
  constructor(engine, step, onDone) {
    this.engine = engine;
    this.step = step;
    this.onDone = onDone;
    this.text = html("p", { class: "lesson-text" });
    this.picture = new LessonPicture();
    this.board = html("div", { class: "lesson-board" });
    this.panel = html("div", { class: "lesson-panel" });
    this.controls = html("div", { class: "lesson-controls" });
    this.reply = html("div", { class: "reply plain", role: "status" });
    /** What the student has earned stays on the screen, and later replies go below it. */
    this.later = html("div", { class: "reply plain", role: "status" });
    this.isDone = false;
    this.element = html(
      "div",
      { class: "lesson-step", "aria-busy": "true" },
      this.text,
      this.board,
      this.picture.element,
      this.panel,
      this.controls,
      this.reply,
      this.later,
    );
    /** Settles when all that the student has done so far has had its answer. */
    this.settled = Promise.resolve();
    this.act(() => startTask(this));
  }

  /** Actions are answered in their order, however long the engine takes. @param {() => unknown} action */
  act(action) {
    this.element.setAttribute("aria-busy", "true");
    /** @type {Promise<void>} */
    const settled = this.settled
      .then(action)
      .catch((error) => this.say("wrong", `This step cannot be shown. ${error.message}`))
      .then(() => this.element.setAttribute("aria-busy", String(settled !== this.settled)));
    this.settled = settled;
  }

  /** @param {Partial<View>} [changes] @param {Record<string, unknown>} [variables] */
  makeScene(changes, variables) {
    return makeScene(this.engine, { ...this.step, ...changes }, variables);
  }

  /** The step's text speaks of the scene that it opens with. @param {Scene} scene */
  introduce({ facts }) {
    this.text.replaceChildren(...asProse(facts.fill(this.step.text)));
  }

  /** @param {Scene} scene @param {import("./picture.js").Dress} [dress] in place of the view's own */
  async show(scene, dress) {
    const { view, facts, still, page } = scene;
    const data = view.show && (still ?? page);
    const { mark, blank, at = 0 } = view;
    if (view.board) this.showBoard((await positionAt(this.engine, scene, view.board))?.board);
    if (data) this.picture.show(data, { mark, blank, at: Number(at), ...dress });
    const [heading, ...columns] = view.candidates ?? [];
    const table = heading && still?.explanation?.tables?.[0];
    this.panel.replaceChildren(
      ...(table ? [candidateSection({ ...table, heading, columns }, false)] : []),
      ...(view.bars ? [barSection(view.bars, facts)] : []),
    );
  }

  /** @param {import("../types.js").Board} [board] */
  showBoard(board) {
    if (!board) return;
    this.board.replaceChildren(drawBoard(board, () => undefined));
    for (const cell of this.board.querySelectorAll("button")) cell.tabIndex = -1;
  }

  /** @param {Tone} tone @param {string} text */
  say(tone, text) {
    write(this.isDone ? this.later : this.reply, tone, text);
  }

  /** @param {string} text @param {Record<string, unknown>} [variables] */
  async finish(text, variables) {
    if (this.step.then) await this.show(await this.makeScene(this.step.then, variables));
    this.isDone = true;
    this.onDone();
    write(this.later, "plain", "");
    write(this.reply, "right", text);
  }
}

/** @param {HTMLElement} box @param {Tone} tone @param {string} text */
function write(box, tone, text) {
  box.className = `reply ${tone}`;
  box.replaceChildren(text && html("p", {}, html("b", {}, TONE_SIGNS[tone]), ...asProse(text)));
  box.normalize();
  if (tone !== "plain") box.scrollIntoView({ block: "nearest" });
}
