// The student does the search, on the tree itself.
import {
  adviceAhead,
  firstMistake,
  isCutOff,
  isTaken,
  mistakeAfter,
  nextValue,
  sayMended,
  sayNext,
  sayStanding,
  sayTask,
  sayWhatToCheck,
  settledWith,
  turnsOf,
} from "./coach.js";
import { Desk } from "./desk.js";
import { button, download, helpButton, html } from "./dom.js";
import { EntryForm } from "./entry-form.js";
import { addGrips } from "./grips.js";
import { Ladder, RUNGS, sayDone, sayGuidance, sayRung } from "./ladder.js";
import { drawMarks, drawMissed, drawWork } from "./work-marks.js";
import { answerLines, withMended } from "./work.js";

/**
 * @typedef {import("./stage.js").Stage} Stage
 * @typedef {import("./coach.js").Turn} Turn
 * @typedef {import("./coach.js").PlainNode} PlainNode
 * @typedef {import("./desk.js").Action} Action
 * @typedef {import("./work-marks.js").Target} Target
 * @typedef {import("./work.js").Slip} Slip
 * @typedef {import("./work.js").Work} Work
 * @typedef {{onHelped: (slip: Slip) => void, diagnose: () => void, conclude: (desk: Desk) => void,
 *   solution: Action}} Tutor what a page with an engine adds. `diagnose` names a misconception that
 *   the work shows, if there is one.
 * @typedef {{root: PlainNode, prunes: boolean, command: string, findSlips: (work: Work) => Slip[] |
 *   Promise<?Slip[]>, title?: string, rules?: Node[], tutor?: Tutor, isGuided?: boolean}} Task
 *   A guide marks every entry, and asks the question of the next step.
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
    this.ladder = new Ladder(task.isGuided);
    /** @type {PlainNode | undefined} that of the mistake which was last pointed out */
    this.faulted = undefined;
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
    const { tutor, prunes, isGuided } = this.task;
    return [
      ...(tutor ? [button(...tutor.solution)] : []),
      ...(isGuided ? [] : [html("label", {}, this.instant, "Mark each step")]),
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
    this.keep({ ...work, [id]: { ...work[id], ...changes } });
  }

  /** @param {Work} work */
  keep(work) {
    this.work = work;
    this.ladder.isStale = true;
    this.store.save({ work, marksAtOnce: this.instant.checked });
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
  async finishEntry() {
    const node = this.edited?.turn.node;
    // After a window alone, that is at the node's first child.
    const part = node && this.work[node.id]?.value?.trim() ? "value" : "window";
    const later = this.turns
      .slice(this.turns.findIndex((turn) => turn.node === node && turn.part === part) + 1)
      .find((turn) => turn.part !== "window" && !isCutOff(this.work, turn));
    (this.targetOf(later)?.grip ?? this.desk.first).focus({ preventScroll: true });
    if (later) this.edit(this.targetAfter(later));
    await this.judge("entry", node);
    // A guide stays at a mistake, so that the next number that is typed mends it.
    if (this.task.isGuided && this.faulted && !this.form.hasFocus)
      this.edited?.grip.focus({ preventScroll: true });
  }

  offerCheck() {
    this.desk.offer(
      ["Check", () => this.ask("check")],
      [this.ladder.label, () => this.ask("hint", this.faulted)],
    );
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
    const marksAtOnce = this.task.isGuided || (this.instant.checked && this.hasWork);
    const isMarked = marksAtOnce || ["hint", "check"].includes(occasion);
    this.redraw();
    if (!isMarked) return this.prompt();
    const slips = await this.mark();
    return slips ? this.respond(slips, occasion, justEntered) : undefined;
  }

  redraw() {
    this.round++;
    for (const target of this.targets) drawWork(target, this.work);
    this.stage.markSubtrees("cut-off", ({ id }) => Boolean(this.work[id]?.isCut));
    this.offerCheck();
  }

  /** Returns the slips, unless the work is finished or has changed meanwhile. */
  async mark() {
    const { round } = this;
    const slips = await this.task.findSlips(this.work);
    if (!slips || round !== this.round) return null;
    drawMarks(this.targets, this.work, slips, firstMistake(this.turns, this.work, slips));
    if (slips.length > 0) return slips;
    this.faulted = undefined;
    this.congratulate();
    return null;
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
  async respond(slips, occasion, justEntered) {
    const mistake = mistakeAfter(this.turns, this.work, slips, justEntered);
    const slip = mistake ?? (occasion === "hint" || this.task.isGuided ? slips[0] : undefined);
    this.faulted = mistake?.node;
    const advice =
      slip && (mistake ? slip.advice : adviceAhead(this.turns, this.work, slip.advice));
    if (occasion !== "leaving" && !this.form.hasFocus) this.turnTo(advice?.place);
    if (slip?.unread) this.desk.say({ tone: "hint", text: slip.unread }, slip.node);
    else if (!slip || !advice) this.desk.say(sayStanding(this.turns, this.work));
    else if (!mistake && occasion !== "hint") this.guide(advice);
    else
      await this.help(
        { ...slip, advice },
        settledWith(slips, slip),
        occasion === "hint",
        slip === mistake,
      );
  }

  /** @param {import("./ladder.js").Advice} advice on the next step */
  guide(advice) {
    const hasBegun = this.turns.some((turn) => isTaken(this.work, turn));
    this.ladder.pointAt(advice);
    this.offerCheck();
    this.desk.say(sayGuidance(advice, hasBegun), advice.place);
  }

  /** Puts the form where the reply will point. @param {{id: number}} [place] */
  turnTo(place) {
    const turn = this.turns.find(({ node, part }) => part === "value" && node.id === place?.id);
    this.edit(this.targetOf(turn) ?? this.targetAfter());
  }

  /**
   * Marking only says where SLIP is. The higher rungs have to be asked for.
   * @param {Slip} slip
   * @param {Slip[]} step all the slips that the same rule settles
   * @param {boolean} isAsked
   * @param {boolean} isMistake or else it is only the next thing to do
   */
  async help(slip, step, isAsked, isMistake) {
    const { tutor } = this.task;
    const { advice } = slip;
    const rung = isAsked ? this.ladder.climb(advice) : this.ladder.pointAt(advice);
    tutor?.onHelped(slip);
    this.offerCheck();
    if (rung === RUNGS.step) return this.doStep(step);
    if (rung === RUNGS.rule) drawMissed(this.targets, this.work, step);
    if (isMistake) tutor?.diagnose();
    const remark = isMistake ? sayWhatToCheck(slip, this.task.prunes) : "";
    const { place } = rung === RUNGS.rule ? step[0].advice : advice;
    return this.desk.say(sayRung(rung, advice, isMistake, remark), place);
  }

  /** @param {Slip[]} slips of one step */
  async doStep(slips) {
    this.keep(withMended(this.work, slips));
    this.redraw();
    this.turnTo();
    if (await this.mark()) this.desk.say(sayDone(sayMended(slips)), slips[0].advice.place);
  }

  congratulate() {
    this.desk.light();
    if (this.task.tutor) this.task.tutor.conclude(this.desk);
    else this.desk.say({ tone: "right", lead: "All right.", text: "The search is complete." });
  }

  startOver() {
    if (!confirm("Clear all your work?")) return;
    this.keep({});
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
