// Practise: a new problem each time, or the student's own tree.
import { button, html } from "../../web/dom.js";
import { choose, chooser, segments } from "../parts/controls.js";
import { Notice } from "../parts/notice.js";
import { OptionForm } from "../parts/option-form.js";
import { newSeed, only, valueOf, without } from "../parts/options.js";
import { Exercise } from "./exercise.js";
import { followUpOf } from "./follow-up.js";
import { methodCalled, OWN, readOwn } from "./own.js";
import { grown, nextTopic } from "./path.js";
import { Progress } from "./progress.js";
import { linkOf, meets, recipeOf } from "./recipe.js";
import { StudentRecord } from "./record.js";
import { generatorOptions, offersRule, searchOptions, SIZES, TOPICS } from "./topics.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {import("../types.js").Reply} Reply
 * @typedef {import("./topics.js").Recipe} Recipe
 */

/** @param {string} title @param {Node} control */
const titled = (title, control) =>
  html("div", { class: "titled" }, html("span", { class: "caption-text" }, title), control);

export class Practise {
  /** @param {import("../types.js").Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.engine = shell.startEngine();
    this.record = new StudentRecord();
    this.recipe = recipeOf([]);
    /** @type {Options} the link, if it holds its own tree */
    this.own = [];
    /** @type {?Exercise} */
    this.exercise = null;
    /** Counts the requests for a problem, so that only the last is met. */
    this.round = 0;
    this.notice = new Notice();
    this.holder = html("div", { class: "problem-holder" });
    this.progress = new Progress(
      this.record,
      (link) => this.restore(link),
      (topic) => this.chooseTopic(topic),
    );
    /** @type {[string, string][]} */
    const topics = [...TOPICS].map(([name, { title }]) => [name, title]);
    this.topic = chooser([...topics, [OWN, "The tree in Explore"]], (topic) =>
      this.chooseTopic(topic),
    );
    this.topic.setAttribute("aria-label", "Topic");
    this.size = segments(
      "Size",
      SIZES.map((size) => [size, size[0].toUpperCase() + size.slice(1)]),
      (size) => this.resumeOrPose({ ...this.recipe, size, exposes: "" }),
    );
    this.sizeField = titled("Size", this.size.element);
    this.fields = new OptionForm((conventions) => this.pose({ ...this.recipe, conventions }));
    this.rules = html(
      "details",
      {},
      html("summary", {}, "Your course’s rules"),
      this.fields.element,
    );
    this.element = this.layOut();
    this.record.attempts.watch(() => this.onOtherTab());
    this.record.tallies.watch(() => this.drawProgress());
  }

  layOut() {
    const another = html(
      "div",
      { class: "row" },
      button("New problem", () => this.next()),
    );
    const settings = [this.sizeField, another, this.rules, this.progress.element];
    return html(
      "div",
      { class: "practise" },
      html(
        "div",
        { class: "panel topic" },
        titled("Topic", this.topic),
        this.progress.dots.element,
      ),
      html("div", { class: "problem" }, this.notice.element, this.holder, this.engine.element),
      html("div", { class: "panel choices" }, ...settings),
    );
  }

  /** The link without its mode. */
  get address() {
    return this.own.length > 0 ? this.own : linkOf(this.recipe);
  }

  /** @returns {Options} */
  link() {
    return [["mode", "practise"], ...this.address];
  }

  /** Without a problem of its own, LINK goes on with the last one, or starts on the path. @param {Options} link */
  restore(link) {
    const own = without(link, ["mode"]);
    const given = own.length > 0 ? own : without(this.record.lastLink.load(), ["mode"]);
    if (given.length === 0)
      return this.chooseTopic(nextTopic(this.record.tallies.load()) ?? "minimax");
    if (valueOf(given, "tree") !== undefined || valueOf(given, "game")) return this.poseOwn(given);
    const recipe = recipeOf(given);
    return recipe.seed ? this.pose(recipe) : this.resumeOrPose(recipe);
  }

  player() {
    return this.exercise?.solution.player ?? null;
  }

  /** A topic opens where it was left. @param {string} topic @returns {Promise<unknown>} */
  chooseTopic(topic) {
    if (topic === OWN) return this.poseOwn(this.shell.stateOf("explore"));
    const left = this.record.unfinished().find((one) => one.topic === topic);
    if (left) return this.restore(left.link);
    return this.pose(this.fresh(this.recipeFor(topic, this.recipe.conventions)));
  }

  /** Any problem of TOPIC, under those of RULES that it has. @param {string} topic @param {Options} rules */
  recipeFor(topic, rules) {
    return recipeOf([["topic", topic], ...this.rulesAmong(rules, topic)]);
  }

  /**
   * A new problem. The guide lasts until one of the topic is solved, and a size that RECIPE leaves
   * open goes by the student's success.
   * @param {Recipe} recipe
   * @returns {Recipe}
   */
  fresh(recipe) {
    const { solved, unaided, skipsGuide } = this.record.tally(recipe.topic);
    const size = recipe.size || grown(SIZES[0], unaided);
    return {
      ...recipe,
      seed: newSeed(),
      size,
      isGuided: recipe.isGuided && solved === 0 && !skipsGuide,
    };
  }

  /** Goes on with unfinished work that fits RECIPE, whatever its seed. @param {Recipe} recipe */
  resumeOrPose(recipe) {
    const left = this.record
      .unfinished()
      .map(({ link }) => recipeOf(link))
      .find((one) => meets(one, recipe));
    return this.pose(left ?? this.fresh(recipe));
  }

  /** The options that a student may set. @param {string} name of a topic */
  rulesOf(name) {
    const topic = TOPICS.get(name);
    const options = methodCalled(this.shell.catalogue, topic?.search)?.options ?? [];
    return options.filter(
      (one) => topic && one.role === "convention" && offersRule(topic, one.name),
    );
  }

  /** Those of OPTIONS that carry over to TOPIC. @param {Options} options @param {string} topic */
  rulesAmong(options, topic) {
    return only(
      options,
      this.rulesOf(topic).map(({ name }) => name),
    );
  }

  /** Takes the problem away, and gives up any that is being made. Returns whether the caller's is
   * still the one that is wanted. */
  clear() {
    const round = ++this.round;
    this.player()?.setPlaying(false);
    this.exercise = null;
    this.holder.replaceChildren();
    this.notice.show({});
    return () => round === this.round;
  }

  /** @param {Recipe} recipe @returns {Promise<Reply>} */
  async generate(recipe) {
    const topic = TOPICS.get(recipe.topic);
    if (topic && SIZES.includes(recipe.size)) {
      await this.engine.makeWay();
      const options = generatorOptions(topic, recipe);
      return this.engine.run({ command: "generate", options, wants: ["generated"] });
    }
    const message = `there is no ${topic ? `size '${recipe.size}'` : `topic '${recipe.topic}'`}`;
    return { notes: "", error: { message, hint: "Choose one from the list." } };
  }

  /** @param {Recipe} recipe */
  async pose(recipe) {
    const isWanted = this.clear();
    this.showChoices(recipe, []);
    const { generated, error } = await this.generate(recipe);
    if (!isWanted()) return;
    this.notice.show({ error });
    if (generated) await this.openGenerated(recipe, generated);
  }

  /** @param {Recipe} recipe @param {string} tree */
  openGenerated(recipe, tree) {
    const topic = /** @type {import("./topics.js").Topic} */ (TOPICS.get(recipe.topic));
    const { search, require } = topic;
    const conventions = searchOptions(topic, recipe);
    return this.open({ topic: recipe.topic, tree, search, reading: [], conventions, require });
  }

  /** @param {Options} given as Explore has it */
  async poseOwn(given) {
    const isWanted = this.clear();
    await this.engine.makeWay();
    const { problem, link, error } = await readOwn(given, this.shell.catalogue, this.engine);
    if (!isWanted()) return;
    this.showChoices(this.recipe, link);
    this.notice.show({ error });
    if (!error) await this.open(problem);
  }

  /** @param {import("./exercise.js").Problem} problem */
  open(problem) {
    const method = methodCalled(this.shell.catalogue, problem.search);
    this.exercise = new Exercise(problem, {
      shell: this.shell,
      engine: this.engine,
      record: this.record,
      title: problem.topic === OWN ? (method?.title ?? "") : "",
      link: this.address,
      onKept: () => this.drawProgress(),
      next: () => this.next(),
      skipGuide: () => this.skipGuide(),
      openTopic: (topic) => this.chooseTopic(topic),
    });
    this.holder.replaceChildren(this.exercise.element);
    if (this.holder.getBoundingClientRect().top < 0) this.element.scrollIntoView();
    return this.exercise.start();
  }

  skipGuide() {
    const { topic } = this.recipe;
    this.record.saveTally(topic, { ...this.record.tally(topic), skipsGuide: true });
    return this.pose({ ...this.recipe, isGuided: false });
  }

  get topicName() {
    return this.own.length > 0 ? (valueOf(this.own, "topic") ?? OWN) : this.recipe.topic;
  }

  /** @param {Recipe} recipe @param {Options} own */
  showChoices(recipe, own) {
    Object.assign(this, { recipe, own });
    const rules = own.length > 0 ? [] : this.rulesOf(recipe.topic);
    choose(this.topic, this.topicName);
    this.size.set(recipe.size);
    this.fields.show(rules, recipe.conventions);
    this.sizeField.hidden = own.length > 0;
    this.rules.hidden = rules.length === 0;
    this.record.lastLink.save(this.link());
    this.drawProgress();
    this.shell.onChange();
  }

  drawProgress() {
    this.progress.draw(this.topicName, this.exercise?.problem);
  }

  onOtherTab() {
    this.exercise?.onOtherTab();
    this.drawProgress();
  }

  /** Like the problem at hand, and larger if that was solved without help. @returns {Recipe} */
  nextRecipe() {
    const { isSolved, hadHelp } = this.exercise?.attempt ?? {};
    const size = grown(this.recipe.size, isSolved && !hadHelp ? 1 : 0) ?? "";
    if (this.own.length === 0) return { ...this.recipe, size, exposes: "" };
    const search = valueOf(this.own, "search");
    const topic =
      valueOf(this.own, "topic") ??
      [...TOPICS].find(([, one]) => one.search === search)?.[0] ??
      "alphabeta";
    return this.recipeFor(topic, this.own);
  }

  /** After a misconception, it is a problem that exposes it. */
  next() {
    const plain = this.nextRecipe();
    const weakness = this.exercise?.attempt.weakness;
    const followUp = weakness && followUpOf(weakness.name, plain.topic);
    if (!followUp) return this.pose(this.fresh(plain));
    const conventions = this.rulesAmong(plain.conventions, followUp.topic);
    return this.pose(this.fresh({ ...plain, ...followUp, conventions }));
  }
}
