// The student plays down the tree, as often as they like, on a board if the tree is a game's. MIN
// replies as the search says is best, and a chance node by its probabilities.
import { button, html } from "../../../web/dom.js";
import { section } from "../../../web/panel.js";
import { drawBoard, redraw } from "../../parts/board.js";
import { numberOf, spell } from "../facts.js";
import { positionAt } from "../scene.js";

/** @typedef {import("../facts.js").ResultNode} ResultNode */

/** Milliseconds for which a position stays before the reply, so that both moves are seen. */
const PAUSE = 450;

/** @param {ResultNode[]} children with equal chances, unless they have probabilities */
function pickAtRandom(children) {
  let luck = Math.random();
  const chanceOf = (/** @type {ResultNode} */ { probability }) =>
    probability ? numberOf(probability) : 1 / children.length;
  return children.find((child) => (luck -= chanceOf(child)) < 0) ?? children[0];
}

class Walk {
  /** @param {import("../step-view.js").StepView} view @param {import("../types.js").Play} task @param {import("../scene.js").Scene} scene */
  constructor(view, task, scene) {
    this.view = view;
    this.task = task;
    this.scene = scene;
    this.root = [...scene.facts.nodes.values()][0];
    this.line = [this.root];
    /** @type {ResultNode[][]} the lines that have been played to their ends */
    this.games = [];
  }

  get node() {
    return this.line[this.line.length - 1];
  }

  get children() {
    return this.node.children.map((name) => this.scene.facts.node(name));
  }

  /** Whether the student is to pick one of the children. */
  get isOwnTurn() {
    const { chooser } = this.task;
    return chooser === "both" || (chooser === "max" && this.node.kind === "max");
  }

  /** @param {string} name of a node, which is ignored unless the student can move there now */
  async choose(name) {
    const isFresh = this.children.length === 0 && this.root.children.includes(name);
    if (isFresh) this.line = [this.root];
    if (this.isOwnTurn && this.node.children.includes(name))
      await this.moveTo(this.scene.facts.node(name));
  }

  /** @param {ResultNode} node @returns {Promise<void>} */
  async moveTo(node) {
    this.line.push(node);
    if (node.children.length === 0) return this.endGame();
    this.view.say("plain", "");
    await this.show();
    if (this.isOwnTurn || this.task.chooser === "dice") return undefined;
    if (this.scene.view.show) await new Promise((resolve) => setTimeout(resolve, PAUSE));
    const best = this.children.find(({ minimax }) => minimax === node.minimax);
    return this.moveTo(node.kind !== "chance" && best ? best : pickAtRandom(this.children));
  }

  async endGame() {
    this.games.push(this.line);
    const position = await this.show();
    const facts = this.scene.facts.with({
      first: this.line[1],
      end: this.node,
      result: position?.result ?? "",
      games: this.games.length,
      endings: new Set(this.games.map((line) => line.at(-1))).size,
    });
    const said = facts.pick(this.task.says);
    if (facts.holds(this.task.goal))
      await this.view.finish(`${said} ${facts.fill(this.task.right)}`);
    else this.view.say("plain", said);
  }

  async show() {
    const { view, scene, node } = this;
    const position = node.board ? await positionAt(view.engine, scene, node.name) : undefined;
    const seen = new Set([this.line, ...this.games].flat().map(({ name }) => name));
    const unseen = [...scene.facts.nodes.keys()].filter((name) => !seen.has(name));
    await view.show(scene, {
      mark: [node.name],
      walked: this.line.map(({ name }) => name),
      unseen: this.task.grows ? unseen : [],
    });
    if (position?.board) redraw(view.board, this.drawBoard(position.board, position.moves));
    if (this.task.tally) view.panel.append(this.tally(this.task.tally));
    redraw(view.controls, ...this.buttons(position));
    return position;
  }

  /** @param {import("../../types.js").Board} board @param {import("../../types.js").Move[]} moves */
  drawBoard(board, moves) {
    return drawBoard(board, (cell) => {
      const move = moves.find((one) => one.cell === cell);
      const child = this.isOwnTurn && this.children.find((one) => one.move === move?.name);
      return child ? () => this.view.act(() => this.choose(child.name)) : undefined;
    });
  }

  /** Without a board, the next game begins with its first move. @param {import("../../types.js").Position} [position] */
  buttons(position) {
    /** @type {(label: string, action: () => unknown) => HTMLElement} */
    const control = (label, action) =>
      button(label, () => this.view.act(action), { "data-key": label });
    const isOver = this.children.length === 0;
    if (position && isOver) return [control("Play again", () => this.restart())];
    if (this.task.chooser === "dice") return [control("Make a random move", () => this.roll())];
    const names = this.isOwnTurn && !isOver ? this.node.children : this.root.children;
    return position ? [] : names.map((name) => control(name, () => this.choose(name)));
  }

  roll() {
    return this.children.length > 0 && this.moveTo(pickAtRandom(this.children));
  }

  /** The button that was pressed goes, so the board takes over the keyboard's focus. */
  async restart() {
    const { view } = this;
    const hadFocus = view.controls.contains(document.activeElement);
    this.line = [this.root];
    view.say("plain", "");
    await this.show();
    if (hadFocus && !view.controls.hasChildNodes()) view.board.querySelector("button")?.focus();
  }

  /** How each first move has fared. @param {string[]} words the heading, and then the columns' */
  tally([heading, ...columns]) {
    const rows = this.root.children.map((name) => {
      const scores = this.games
        .filter((line) => line[1].name === name)
        .map((line) => numberOf(line.at(-1)?.value));
      const total = scores.reduce((sum, score) => sum + score, 0);
      const cells = [
        name,
        scores.length,
        total,
        scores.length ? total / scores.length : "none yet",
      ];
      return html("tr", {}, ...cells.map((cell) => html("td", {}, spell(cell))));
    });
    const head = html("tr", {}, ...columns.map((text) => html("th", { scope: "col" }, text)));
    return section("tally-part", heading, html("table", { class: "candidates" }, head, ...rows));
  }
}

/** @param {import("../step-view.js").StepView} view @param {import("../types.js").Play} task */
export async function play(view, task) {
  const walk = new Walk(view, task, await view.makeScene());
  view.picture.onTap = (name) => view.act(() => walk.choose(name));
  view.introduce(walk.scene);
  await walk.show();
}
