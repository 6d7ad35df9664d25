// The dialog that has the engine make a tree to order.
import { button, html } from "../../web/dom.js";
import { Notice } from "../parts/notice.js";
import { OptionForm } from "../parts/option-form.js";
import { newSeed, only, valueOf } from "../parts/options.js";
import { linkOfStart } from "./starts.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {import("../types.js").OptionSpec} OptionSpec
 */

/** @type {Record<string, [label: string, least: number, most: number]>} as shares of the leaves */
const PRUNING = {
  some: ["At least one", 0.001, 1],
  none: ["None", 0, 0],
  few: ["A few", 0.001, 0.2],
  third: ["About a third", 0.25, 0.42],
  half: ["About half, or more", 0.43, 1],
};

/** @param {number[]} numbers @returns {[string, string][]} */
const numbered = (...numbers) => numbers.map((number) => [`${number}`, `${number}`]);

/** @type {OptionSpec[]} */
const SPECS = [
  { name: "depth", label: "Depth", arity: 1, usual: "3", choices: numbered(2, 3, 4, 5, 6) },
  {
    name: "branching",
    label: "Children of each node",
    arity: 1,
    usual: "2",
    choices: [...numbered(2, 3, 4), ["2:3", "2 or 3"]],
  },
  {
    name: "pruning",
    label: "Leaves that alpha-beta prunes",
    arity: 1,
    usual: "some",
    choices: Object.entries(PRUNING).map(([name, [label]]) => [name, label]),
  },
  { name: "deep-cutoff", label: "A deep cutoff, which needs a depth of 4 or more", arity: 0 },
];

/** A homework should have one answer, whichever rule for ties its course has. @param {Options} wishes @returns {Options} */
function generatorOptions(wishes) {
  const [depth, branching, pruning] = SPECS.map(
    ({ name, usual }) => valueOf(wishes, name) ?? usual ?? "",
  );
  const [fewest, most = fewest] = branching.split(":").map(Number);
  const leaves = ((fewest + most) / 2) ** Number(depth);
  const [, ...shares] = PRUNING[pruning];
  return [
    ["depth", depth],
    ["branching", branching],
    ["pruned", shares.map((share) => Math.ceil(share * leaves)).join(":")],
    ["range", leaves > 30 ? "0:99" : "0:20"],
    ["unique-best", ""],
    ["unambiguous", ""],
    ["seed", newSeed()],
    ...only(wishes, ["deep-cutoff"]),
  ];
}

export class TreeToOrder {
  /** @param {import("../types.js").Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.engine = shell.startEngine();
    this.notice = new Notice();
    /** @type {OptionForm} */
    this.form = new OptionForm((wishes) => {
      const isShallow =
        valueOf(wishes, "deep-cutoff") !== undefined && Number(valueOf(wishes, "depth") ?? 3) < 4;
      if (isShallow) this.form.show(SPECS, [...wishes, ["depth", "4"]]);
    });
    this.form.show(SPECS, []);
    this.element = html(
      "dialog",
      { class: "to-order", "aria-label": "A tree to order" },
      html("h2", {}, "A tree to order"),
      this.form.element,
      html("p", { class: "muted" }, "It will have one best move, and no tie will decide a cut."),
      this.notice.element,
      html(
        "div",
        { class: "row" },
        button("Make the tree", () => this.make(), { class: "primary" }),
        button("Close", () => this.element.close()),
      ),
      this.engine.element,
    );
  }

  open() {
    this.notice.show({});
    document.body.appendChild(this.element).showModal();
  }

  async make() {
    const { generated, error } = await this.engine.run({
      command: "generate",
      options: generatorOptions(this.form.options),
      wants: ["generated"],
    });
    this.notice.show({
      error: error && {
        message: error.message,
        hint: "Try again, or ask for a larger tree or less pruning.",
      },
    });
    if (!generated || !this.element.open) return;
    this.element.close();
    // The first line is the command that would make the tree again.
    const text = generated.slice(generated.indexOf("\n") + 1);
    this.shell.open(linkOfStart({ text, search: "alphabeta", options: [] }));
  }
}
