// Practise: a new problem each time, or the student's own tree.
import { button, html } from "../../web/dom.js";
import { startOfLink } from "../explore/starts.js";
import { choose, chooser, field } from "../parts/controls.js";
import { OptionForm } from "../parts/option-form.js";
import { Notice } from "../parts/notice.js";
import {
  namesWithRole,
  newSeed,
  only,
  readOptions,
  valueOf,
  without,
  withValues,
} from "../parts/options.js";
import { copyLink } from "../parts/share.js";
import { Exercise } from "./exercise.js";
import { StudentRecord } from "./record.js";
import { generatorOptions, searchOptions, SIZES, TOPICS } from "./topics.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {import("./topics.js").Recipe} Recipe
 */

const OWN = "own";

/** The conventions that courses differ in. The others would make another kind of question. */
const OFFERED = ["cutoff", "fail", "explore", "credit", "rewards", "log", "reorder"];

export class Practise {
  /** @param {import("../types.js").Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.engine = shell.startEngine();
    this.record = new StudentRecord();
    /** @type {Recipe} */
    this.recipe = { topic: "alphabeta", size: SIZES[0], seed: "", exposes: "", conventions: [] };
    /** @type {Options} the link, if the tree is the student's own */
    this.own = [];
    /** @type {?import("../types.js").Misconception} that the next problem is to expose */
    this.weakness = null;
    /** @type {?Exercise} */
    this.exercise = null;
    this.round = 0;
    this.notice = new Notice();
    this.holder = html("div", { class: "work-holder" });
    /** @type {[string, string][]} */
    const topics = [...TOPICS].map(([name, { title }]) => [name, title]);
    this.topic = chooser([...topics, [OWN, "The tree in Explore"]], (topic) =>
      this.chooseTopic(topic),
    );
    this.size = chooser(
      SIZES.map((size) => [size, size]),
      (size) => this.pose({ size, seed: newSeed(), exposes: "" }),
    );
    this.sizeField = field("Size", this.size);
    this.fields = new OptionForm((conventions) => this.pose({ conventions }));
    this.conventions = html(
      "details",
      {},
      html("summary", {}, "Your course’s rules"),
      this.fields.element,
    );
    const buttons = html(
      "div",
      { class: "row" },
      button("New problem", () => this.next(), { class: "primary" }),
      button("Copy link", () => copyLink(this.link())),
    );
    this.element = html(
      "div",
      { class: "mode practise" },
      html("div", { class: "panel input" }, field("Topic", this.topic), this.sizeField, buttons),
      html("div", { class: "work-area" }, this.notice.element, this.holder, this.engine.element),
      html("div", { class: "panel settings" }, this.conventions, this.record.element),
    );
  }

  /** @param {string} topic */
  chooseTopic(topic) {
    if (topic === OWN) this.poseOwn(this.shell.stateOf("explore"));
    else
      this.pose({
        topic,
        seed: newSeed(),
        exposes: "",
        conventions: only(this.recipe.conventions, this.offeredFor(topic)),
      });
  }

  /** @param {string | undefined} search */
  methodCalled(search) {
    return this.shell.catalogue.methods.find(({ name }) => name === search);
  }

  /** @param {string} name of a topic */
  offeredFor(name) {
    const topic = TOPICS.get(name);
    const offered = namesWithRole(this.methodCalled(topic?.search), ["convention"]).filter((one) =>
      OFFERED.includes(one),
    );
    return offered.filter(
      (one) =>
        one !== "reorder" || valueOf(readOptions(topic?.fixed ?? ""), "deepen") !== undefined,
    );
  }

  /** @returns {Options} */
  link() {
    const { topic, size, seed, exposes, conventions } = this.recipe;
    const recipe = withValues([
      ["topic", topic],
      ["size", size],
      ["seed", seed],
      ["exposes", exposes],
    ]);
    return [
      ["mode", "practise"],
      ...(this.own.length > 0 ? this.own : [...recipe, ...conventions]),
    ];
  }

  /** Without a problem of its own, LINK goes on with the last one. @param {Options} link */
  restore(link) {
    const given =
      without(link, ["mode"]).length > 0
        ? without(link, ["mode"])
        : without(this.record.lastLink.load(), ["mode"]);
    if (valueOf(given, "tree") !== undefined || valueOf(given, "game")) return this.poseOwn(given);
    return this.pose({
      topic: valueOf(given, "topic") ?? "alphabeta",
      size: valueOf(given, "size") ?? SIZES[0],
      seed: valueOf(given, "seed") ?? newSeed(),
      exposes: valueOf(given, "exposes") ?? "",
      conventions: without(given, ["topic", "size", "seed", "exposes"]),
    });
  }

  player() {
    return this.exercise?.player ?? null;
  }

  /** @param {Recipe} recipe @returns {Promise<import("../types.js").Reply>} */
  async generate(recipe) {
    const topic = TOPICS.get(recipe.topic);
    if (topic && SIZES.includes(recipe.size))
      return this.engine.run({
        command: "generate",
        options: generatorOptions(topic, recipe),
        wants: ["generated"],
      });
    return {
      notes: "",
      error: {
        message: `there is no ${topic ? `size '${recipe.size}'` : `topic '${recipe.topic}'`}`,
        hint: "Choose one from the list.",
      },
    };
  }

  /** @param {Partial<Recipe>} changes @param {string} [notes] */
  async pose(changes, notes = "") {
    const round = ++this.round;
    const recipe = Object.assign(this.recipe, changes);
    this.own = [];
    this.showChoices();
    const { generated, error } = await this.generate(recipe);
    const topic = TOPICS.get(recipe.topic);
    if (round !== this.round) return;
    this.notice.show({ error, notes });
    await this.open(
      topic && generated
        ? {
            topic: recipe.topic,
            tree: generated,
            search: topic.search,
            reading: [],
            conventions: searchOptions(topic, recipe),
            require: topic.require,
          }
        : null,
    );
  }

  /** @param {Options} link as Explore has it */
  async poseOwn(link) {
    const round = ++this.round;
    const { text: tree, search: asked, options } = startOfLink(link, this.shell.catalogue);
    const reading = only(options, namesWithRole(this.methodCalled("draw"), ["input", "position"]));
    const { outline, error } = await this.engine.run({
      command: "draw",
      options: reading,
      files: { tree },
      wants: ["outline"],
    });
    if (round !== this.round) return;
    const search =
      valueOf(link, "search") && this.methodCalled(asked)?.isMarked !== false
        ? asked
        : (outline?.usualSearch ?? asked);
    const conventions = without(
      options,
      namesWithRole(this.methodCalled(asked), [
        "input",
        "position",
        "method",
        "steps",
        "view",
        "look",
        "output",
      ]),
    );
    this.own = [["search", search], ["tree", tree], ...reading, ...conventions];
    this.showChoices();
    this.notice.show({ error });
    await this.open(outline ? { topic: OWN, tree, search, reading, conventions } : null);
  }

  showChoices() {
    const { topic, size, conventions } = this.recipe;
    choose(this.topic, this.own.length > 0 ? OWN : topic);
    choose(this.size, size);
    const specs =
      this.methodCalled(TOPICS.get(topic)?.search)?.options.filter(({ name }) =>
        this.offeredFor(topic).includes(name),
      ) ?? [];
    this.fields.show(specs, conventions);
    this.sizeField.hidden = this.own.length > 0;
    this.conventions.hidden = this.own.length > 0 || specs.length === 0;
    this.record.lastLink.save(this.link());
    this.shell.onChange();
  }

  /** @param {?import("./exercise.js").Problem} problem */
  async open(problem) {
    this.player()?.setPlaying(false);
    this.weakness = null;
    const onMisconception = (/** @type {import("../types.js").Misconception} */ misconception) =>
      void (this.weakness = misconception);
    this.exercise =
      problem &&
      new Exercise(problem, {
        engine: this.engine,
        record: this.record,
        onMisconception,
        next: () => this.next(),
      });
    this.holder.replaceChildren(this.exercise?.element ?? "");
    await this.exercise?.start();
  }

  /**
   * After a misconception, it is a problem that exposes it: at the same size if that has room for
   * one.
   */
  async next() {
    const { weakness } = this;
    const search = valueOf(this.own, "search");
    const topic = search
      ? ([...TOPICS].find(([, one]) => one.search === search)?.[0] ?? "alphabeta")
      : this.recipe.topic;
    const conventions = only(
      search ? this.own : this.recipe.conventions,
      search ? this.offeredFor(topic) : this.recipe.conventions.map(([name]) => name),
    );
    const plain = { ...this.recipe, topic, conventions, seed: newSeed(), exposes: "" };
    for (const size of weakness ? SIZES.slice(SIZES.indexOf(plain.size)) : []) {
      const recipe = {
        ...plain,
        topic: TOPICS.get(topic)?.exposedBy ?? topic,
        size,
        exposes: weakness?.name ?? "",
      };
      if ((await this.generate(recipe)).generated)
        return this.pose(
          recipe,
          `This problem comes out differently for someone who ${weakness?.description}.`,
        );
    }
    return this.pose(plain);
  }
}
