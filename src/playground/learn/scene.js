// Asks the engine for all that a step shows. It works in the page, and in the build's check.
import { sayFailure } from "../parts/notice.js";
import { Facts } from "./facts.js";

/**
 * @typedef {import("../types.js").Job} Job
 * @typedef {import("../types.js").Reply} Reply
 * @typedef {import("./types.js").View} View
 * @typedef {{run: (job: Job) => Reply | Promise<Reply>}} Engine
 * @typedef {{view: View, facts: Facts, still?: import("../types.js").Still, page?:
 *   import("../types.js").Page}} Scene
 */

/** @param {Engine} engine @param {Job} job */
export async function ask(engine, job) {
  const reply = await engine.run(job);
  if (reply.error) throw new Error(sayFailure(reply.error));
  return reply;
}

/**
 * @param {Engine} engine
 * @param {import("./types.js").Run} run
 * @param {Facts} variables which may stand in the tree and in the options
 */
async function jobOf(engine, { search, tree = "", generate, options = {} }, variables) {
  /** @type {(settings: import("./types.js").Settings) => import("../types.js").Options} */
  const filled = (settings) =>
    Object.entries(settings).map(([name, value]) => [name, variables.fill(value)]);
  const { generated } = generate
    ? await ask(engine, { command: "generate", options: filled(generate), wants: ["generated"] })
    : { generated: variables.fill(tree) };
  return { command: search, options: filled(options), files: { tree: generated } };
}

/** @param {Engine} engine @param {Omit<Job, "wants">} job */
const resultOf = async (engine, job) =>
  JSON.parse((await ask(engine, { ...job, wants: ["json"] })).json ?? "");

/**
 * @param {Engine} engine
 * @param {View} view
 * @param {Record<string, unknown>} [variables]
 * @returns {Promise<Scene>}
 */
export async function makeScene(engine, view, variables = {}) {
  const given = new Facts({}, variables);
  const job = await jobOf(engine, view, given);
  const known = /** @type {Record<string, unknown>} */ ({ options: view.options, ...variables });
  for (const [name, other] of Object.entries(view.also ?? {})) {
    const inherited = other.search ? {} : view.options;
    const run = { ...view, ...other, options: { ...inherited, ...other.options } };
    known[name] = new Facts(await resultOf(engine, await jobOf(engine, run, given)));
  }
  const facts = new Facts(await resultOf(engine, job), known);
  if (!view.show && !view.candidates) return { view, facts };
  const { still, page } = await ask(engine, {
    ...job,
    options: [...job.options, ["show", view.show ?? "names"]],
    wants: [view.at ? "page" : "still"],
  });
  return { view, facts, still, page };
}

/** The game's position at the node NAME. @param {Engine} engine @param {Scene} scene @param {string} name */
export async function positionAt(engine, { view, facts }, name) {
  const moves = [];
  for (let node = facts.node(name); node.parent; node = facts.node(node.parent))
    moves.unshift(node.move);
  const { outline } = await ask(engine, {
    command: "draw",
    options: moves.length > 0 ? [["moves", moves.join(",")]] : [],
    files: { tree: view.tree },
    wants: ["outline"],
  });
  return outline?.position;
}
