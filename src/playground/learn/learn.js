// Learn: the list of lessons, and the way through one from step to step.
import { button, html } from "../../web/dom.js";
import { chooser } from "../parts/controls.js";
import { valueOf } from "../parts/options.js";
import { linkToStep } from "./links.js";
import { onceButton } from "./once.js";
import { Progress } from "./progress.js";
import { asProse } from "./prose.js";
import { StepView } from "./step-view.js";

/** @typedef {import("./types.js").Lesson} Lesson */

export class Learn {
  /** @param {import("../types.js").Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.engine = shell.startEngine();
    this.lessons = shell.course.lessons;
    this.progress = new Progress();
    this.lesson = this.lessons[0];
    /** From 1. The summary comes after the last step. */
    this.step = 1;
    this.list = html("nav", { class: "lesson-list", "aria-label": "Lessons" });
    this.place = html("p", { class: "muted" });
    this.heading = html("h2", { tabindex: -1 });
    this.turns = html("div", { class: "lesson-turns" });
    this.page = html("article", { class: "lesson" });
    this.element = html("div", { class: "learn" }, this.list, this.page, this.engine.element);
  }

  link() {
    return linkToStep(this.lesson.name, this.step);
  }

  /** A link that names no lesson goes on from where the student was. @param {import("../types.js").Options} given */
  restore(given) {
    const link = valueOf(given, "lesson") ? given : (this.progress.place ?? []);
    const name = valueOf(link, "lesson");
    const lesson = this.lessons.find((one) => one.name === name);
    const step = lesson ? Number.parseInt(valueOf(link, "step") ?? "") || 1 : 1;
    this.lesson = lesson ?? this.lessons[0];
    this.step = Math.max(1, Math.min(step, this.lesson.steps.length + 1));
    this.progress.notePlace(this.link());
    this.show();
    if (name && !lesson)
      this.place.prepend(`There is no lesson called “${name}”, so this is the first. `);
    this.shell.onChange();
  }

  /** The browser's Back button returns from it. @param {Lesson} lesson */
  goTo({ name }, step = 1) {
    this.shell.open(linkToStep(name, step));
    scrollTo(0, 0);
    this.heading.focus({ preventScroll: true });
  }

  show() {
    const { lesson, step: number } = this;
    const step = lesson.steps[number - 1];
    const onDone = () => {
      this.progress.noteDone(lesson.name, number);
      if (this.lesson === lesson && this.step === number) this.offerToGoOn();
    };
    this.place.textContent = step ? `Step ${number} of ${lesson.steps.length}` : lesson.title;
    this.heading.textContent = step?.title ?? "What you have found";
    const body = step ? new StepView(this.engine, step, onDone).element : this.summary();
    this.page.replaceChildren(this.place, this.heading, body, this.turns);
    this.showTurns();
    this.showList();
  }

  /** A task that is done may take its controls away, and the keyboard's focus with them. */
  offerToGoOn() {
    const next = this.showTurns(true);
    this.showList();
    if (document.activeElement === document.body) next.focus({ preventScroll: true });
  }

  /** Returns the button that leads on. */
  showTurns(isJustDone = false) {
    const { lesson, step } = this;
    const isDone = this.progress.isDone(lesson.name, step);
    const back = button("‹ Back", () => this.goTo(lesson, step - 1), { class: "quiet" });
    const next = onceButton(isDone ? "Continue ›" : "Skip ›", () => this.goTo(lesson, step + 1), {
      class: isJustDone ? "primary" : "quiet",
    });
    back.hidden = step === 1;
    next.hidden = step > lesson.steps.length;
    this.turns.replaceChildren(back, next);
    return next;
  }

  summary() {
    const { summary, practise } = this.lesson;
    const next = this.lessons[this.lessons.indexOf(this.lesson) + 1];
    const link = Object.entries({ mode: "practise", topic: practise.topic });
    const ways = [
      button(practise.label, () => this.shell.open(link)),
      ...(next ? [button(`Next lesson: ${next.title}`, () => this.goTo(next))] : []),
    ];
    if (practise.optional) ways.reverse();
    ways[0].className = "primary";
    return html(
      "div",
      { class: "lesson-summary" },
      ...summary.split("\n").map((line) => html("p", { class: "lesson-text" }, ...asProse(line))),
      html("div", { class: "row" }, ...ways),
    );
  }

  /** A narrow screen shows the menu, and a wide one the buttons. */
  showList() {
    const { lessons } = this;
    const labels = lessons.map(
      (lesson, index) => `${this.progress.isFinished(lesson) ? "✓" : index + 1} ${lesson.title}`,
    );
    const menu = chooser(
      labels.map((label, index) => [String(index), label]),
      (index) => this.goTo(lessons[Number(index)]),
    );
    menu.value = String(lessons.indexOf(this.lesson));
    menu.setAttribute("aria-label", "Lesson");
    const buttons = lessons.map((lesson, index) =>
      button(labels[index], () => this.goTo(lesson), {
        "aria-current": String(lesson === this.lesson),
      }),
    );
    this.list.replaceChildren(html("h2", { class: "caption-text" }, "Lessons"), menu, ...buttons);
  }
}
