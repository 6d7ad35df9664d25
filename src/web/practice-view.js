// The student does the search, on the tree itself.
import {
  firstMistake,
  isCutOff,
  missedWith,
  mistakeAfter,
  nextValue,
  placeOf,
  sayHint,
  sayNext,
  sayReason,
  sayStanding,
  sayTask,
  turnsOf,
} from "./coach.js";
import { Desk } from "./desk.js";
import { button, download, helpButton, html } from "./dom.js";
import { EntryForm } from "./entry-form.js";
import { addGrips } from "./grips.js";
import { hintSaying } from "./reply.js";
import { drawWork, judgementOf } from "./work-marks.js";
import { answerLines } from "./work.js";

/**
 * @typedef {import("./stage.js").Stage} Stage
 * @typedef {import("./coach.js").Turn} Turn
 * @typedef {import("./coach.js").PlainNode} PlainNode
 * @typedef {import("./desk.js").Action} Action
 * @typedef {import("./reply.js").Saying} Saying
 * @typedef {import("./work-marks.js").Target} Target
 * @typedef {import("./work.js").Slip} Slip
 * @typedef {import("./work.js").Work} Work
 * @typedef {{onHelped: () => void, onSolved: () => Saying, onExplained: (mistake: Slip, slips:
 *   Slip[]) => string, solution: Action, next: Action}} Tutor what a page with an engine adds.
 *   `onExplained` returns words to follow the reason.
 * @typedef {{root: PlainNode, prunes: boolean, command: string, findSlips: (work: Work) => Slip[] |
 *   Promise<?Slip[]>, title?: string, rules?: Node[], tutor?: Tutor}} Task
 * @typedef {{work?: Work, marksAtOnce?: boolean}} Kept
 * @typedef {Pick<import("./store.js").Store<Kept>, "load" | "save">} Store
 * @typedef {"leaving" | "entry" | "hint" | "check"} Occasion On leaving a field the student may be
 *   on the way to the next, so the form stays at its node.
 */

/** @param {boolean} prunes */
function instructions(prunes) {
  const rules = [
    "Tap a node, type the value that it returns, and press Enter.",
    ...(prunes
      ? [
          "Tap an edge or a leaf to cut it, or to take a cut back.",
          "α and β are optional. They may be those on entry or on leaving.",
          "Type inf for ∞, and <=2 or >=2 for a bound.",
        ]
      : []),
    "A number may be typed as -2.5, 5/7 or 7 2/3.",
    `By keyboard, Tab goes through the tree in the order of the search${prunes ? ", and Space cuts" : ""}.`,
    "Your work is kept in this browser.",
  ];
  return helpButton("Instructions", html("ul", {}, ...rules.map((rule) => html("li", {}, rule))));
}

export class Practice {
  /** @param {Stage} stage @param {Task} task @param {Store} store */
  constructor(stage, task, store) {
    this.stage = stage;
    this.task = task;
    this.store = store;
    /** @type {Work} */
    this.work = {};
    this.turns = turnsOf(task.root, task.prunes);
    /** @type {Target[]} in the order of the search */
    this.targets = [];
    /** @type {?Target} the node that the form is about */
    this.edited = null;
    /** Counts the markings, so that one that comes late is dropped. */
    this.round = 0;
    this.instant = html("input", { type: "checkbox" });
    this.instant.onchange = () => {
      this.store.save({ ...this.store.load(), marksAtOnce: this.instant.checked });
      this.judge("entry");
    };
    this.form = new EntryForm(task.prunes, {
      type: (field, text) => this.type(field, text),
      leave: () => this.judge("leaving", this.edited?.turn.node),
      finish: () => this.finishEntry(),
    });
    const title = task.title ? [html("strong", {}, `${task.title}.`), " "] : [];
    this.desk = new Desk(stage, {
      task: [html("p", {}, ...title, sayTask(task.root, task.prunes)), ...(task.rules ?? [])],
      entry: this.form.element,
      more: this.moreItems(),
    });
    this.element = this.desk.element;
    this.element.classList.add("practice");
  }

  moreItems() {
    const { tutor, prunes } = this.task;
    return [
      ...(tutor ? [button(...tutor.solution)] : []),
      html("label", {}, this.instant, "Mark each step"),
      button("Start over", () => this.startOver()),
      button("Save as a file", () => this.save()),
      instructions(prunes),
    ];
  }

  /**
   * Call this once the element is in the document, since the targets go by the picture's geometry.
   */
  start() {
    this.targets = addGrips(this.stage, this.turns, {
      act: (target) => this.act(target),
      skip: (edge) => this.act(this.targetAfter(edge.turn) ?? edge),
    });
    this.stage.reset();
    return this.refresh();
  }

  /** Shows the work as it is kept, which another tab may have changed. */
  refresh() {
    const { work = {}, marksAtOnce = true } = this.store.load();
    this.work = work;
    this.instant.checked = marksAtOnce;
    this.edit(this.edited ?? this.targetAfter());
    return this.judge("entry");
  }

  /** @param {Turn} [turn] */
  targetOf(turn) {
    return this.targets.find((target) => target.turn === turn);
  }

  /** The next node that needs a value, or else the root. @param {Turn} [from] */
  targetAfter(from) {
    return this.targetOf(nextValue(this.turns, this.work, from)) ?? this.targets.at(-1);
  }

  /**
   * Only this entry is written, so what another tab has entered stays.
   * @param {PlainNode} node
   * @param {import("./work.js").Entry} changes
   */
  change({ id }, changes) {
    const { work = {} } = this.store.load();
    this.work = { ...work, [id]: { ...work[id], ...changes } };
    this.store.save({ work: this.work, marksAtOnce: this.instant.checked });
  }

  /** @param {import("./entry-form.js").EntryField} field @param {string} text */
  type(field, text) {
    if (!this.edited) return;
    this.round++;
    this.change(this.edited.turn.node, { [field]: text });
    drawWork(this.edited, this.work);
    this.offerCheck();
  }

  /** @param {Target} target */
  act(target) {
    const { node, part } = target.turn;
    if (part === "value") {
      this.edit(target);
      this.form.focus();
      if (this.isPrompting) this.desk.say(sayNext(target.turn));
    } else {
      this.change(node, { isCut: !this.work[node.id]?.isCut });
      this.judge("entry", node);
    }
  }

  /** Whether the reply only says what to do, and so may give way. */
  get isPrompting() {
    return this.desk.reply.element.matches(".plain");
  }

  /** @param {Target} [target] */
  edit(target) {
    this.edited?.grip.classList.remove("edited");
    this.edited = target ?? null;
    this.form.element.hidden = !target;
    this.desk.light(target?.turn.node);
    if (!target) return;
    target.grip.classList.add("edited");
    this.form.show(target.turn.node.name, this.work[target.turn.node.id]);
  }

  /** Hands the focus back to the tree, where the search goes on. */
  finishEntry() {
    const node = this.edited?.turn.node;
    // After a window alone, that is at the node's first child.
    const part = node && this.work[node.id]?.value?.trim() ? "value" : "window";
    const later = this.turns
      .slice(this.turns.findIndex((turn) => turn.node === node && turn.part === part) + 1)
      .find((turn) => turn.part !== "window" && !isCutOff(this.work, turn));
    (this.targetOf(later)?.grip ?? this.desk.first).focus({ preventScroll: true });
    if (later) this.edit(this.targetAfter(later));
    this.judge("entry", node);
  }

  /** @param {Action} [second] */
  offerCheck(second = ["Hint", () => this.ask("hint")]) {
    this.desk.offer(["Check", () => this.ask("check")], second);
  }

  /** @param {Occasion} occasion @param {PlainNode} [node] to speak of first */
  async ask(occasion, node) {
    await this.judge(occasion, node);
    this.desk.bringIntoView();
  }

  /**
   * Redraws the work, and marks it unless that has to be asked for.
   * @param {Occasion} occasion
   * @param {PlainNode} [justEntered]
   */
  async judge(occasion, justEntered) {
    const round = ++this.round;
    const isMarked = ["hint", "check"].includes(occasion) || (this.instant.checked && this.hasWork);
    for (const target of this.targets) drawWork(target, this.work);
    this.stage.markSubtrees("cut-off", ({ id }) => Boolean(this.work[id]?.isCut));
    this.offerCheck();
    if (!isMarked) return this.prompt();
    const slips = await this.task.findSlips(this.work);
    if (slips && round === this.round) this.respond(slips, occasion, justEntered);
    return undefined;
  }

  get hasWork() {
    return Object.keys(this.work).length > 0;
  }

  /** Says what is next, by the work alone. */
  prompt() {
    const next = nextValue(this.turns, this.work);
    if (next && this.edited && isCutOff(this.work, this.edited.turn))
      this.edit(this.targetOf(next));
    this.desk.say(sayNext(next && this.edited?.turn));
  }

  /** @param {Slip[]} slips @param {Occasion} occasion @param {PlainNode} [justEntered] */
  respond(slips, occasion, justEntered) {
    const { turns, work } = this;
    const mistake = mistakeAfter(turns, work, slips, justEntered);
    if (occasion !== "hint" || this.instant.checked) this.drawMarks(slips, occasion === "check");
    if (slips.length === 0) return this.congratulate();
    if (mistake ? !mistake.isUnread : occasion === "hint") this.task.tutor?.onHelped();
    if (occasion !== "leaving" && !this.form.hasFocus) this.turnTo(mistake);
    if (mistake) return this.pointOut(mistake, slips, occasion);
    return this.desk.say((occasion === "hint" ? sayHint : sayStanding)(turns, work));
  }

  /** Puts the form where the reply will point. @param {Slip} [mistake] */
  turnTo(mistake) {
    const place = mistake && placeOf(this.turns, mistake);
    const turn = this.turns.find(({ node, part }) => part === "value" && node.id === place?.id);
    this.edit(this.targetOf(turn) ?? this.targetAfter());
  }

  /**
   * A node at which a cutoff was missed gets no tick, whatever its value.
   * @param {Slip[]} slips
   * @param {boolean} showsMissed whether to show the edges too, which gives the answer away
   */
  drawMarks(slips, showsMissed) {
    const { turns, work } = this;
    const first = firstMistake(turns, work, slips);
    const missed = first ? missedWith(turns, slips, first) : [];
    for (const target of this.targets) {
      const { turn } = target;
      const judgement = judgementOf(work, turn, slips);
      const isSpoilt =
        turn.part === "value" && missed.some(({ above }) => above.at(-1) === turn.node);
      if (showsMissed && missed.includes(turn)) drawWork(target, work, "missed");
      else drawWork(target, work, isSpoilt && judgement === "right" ? "" : judgement);
    }
  }

  /** @param {Slip} mistake @param {Slip[]} slips @param {Occasion} occasion */
  pointOut(mistake, slips, occasion) {
    const { tutor } = this.task;
    const place = placeOf(this.turns, mistake);
    if (mistake.isUnread) {
      this.desk.say({ tone: "hint", text: mistake.advice.hint }, place);
    } else if (occasion === "check") {
      this.desk.say(sayReason(mistake, tutor?.onExplained(mistake, slips)), place);
      this.offerCheck(tutor?.solution);
    } else {
      this.desk.say(hintSaying("wrong", mistake.advice.hint), place);
      this.offerCheck(["Tell me more", () => this.ask("check", mistake.node)]);
    }
  }

  congratulate() {
    const { tutor } = this.task;
    this.desk.say(
      tutor?.onSolved() ?? { tone: "right", lead: "All right.", text: "The search is complete." },
    );
    this.desk.light();
    if (tutor) this.desk.offer(tutor.next, tutor.solution);
  }

  startOver() {
    if (!confirm("Clear all your work?")) return;
    this.store.save({ work: {}, marksAtOnce: this.instant.checked });
    this.edit();
    this.refresh();
  }

  /** An answer file with all that was typed, under the command that marks it. */
  answerText() {
    const heading = this.task.command.split("\n").map((line) => `# ${line}`);
    return [...heading, ...answerLines(this.turns, this.work).map(({ text }) => text), ""].join(
      "\n",
    );
  }

  save() {
    download("answer.txt", new Blob([this.answerText()], { type: "text/plain" }));
  }
}
