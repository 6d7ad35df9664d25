// The problem in a link that holds its own tree, as Explore writes it.
import { startOfLink } from "../explore/starts.js";
import { namesWithRole, only, valueOf, without } from "../parts/options.js";
import { TOPICS } from "./topics.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {import("../types.js").Catalogue} Catalogue
 */

export const OWN = "own";

/** @type {import("../types.js").Role[]} those of options that are no part of a question's rules */
const OTHER_ROLES = ["input", "position", "method", "steps", "view", "look", "output"];

/** @param {Catalogue} catalogue @param {string | undefined} search */
export const methodCalled = ({ methods }, search) => methods.find(({ name }) => name === search);

/**
 * A search that cannot be done by hand, such as UCT on a game, gives way to the tree's usual one.
 * @param {import("../types.js").Method | undefined} method that was asked for
 * @param {string} usual
 */
const givesWay = (method, usual) =>
  method?.isMarked === false || (method?.name === "uct" && usual !== "uct");

/**
 * An option that is unknown stays, so that the engine names it.
 * @param {Options} options
 * @param {import("../types.js").Method | undefined} asked for which they were given
 * @param {import("../types.js").Method | undefined} used
 */
function conventionsOf(options, asked, used) {
  const shared = namesWithRole(used, ["convention"]);
  const foreign = namesWithRole(asked, ["convention"]).filter((name) => !shared.includes(name));
  return without(options, [...namesWithRole(asked, OTHER_ROLES), ...foreign]);
}

/**
 * @param {Options} link which names a topic if the tree once came from one
 * @param {Catalogue} catalogue
 * @param {import("../engine/client.js").EngineClient} engine
 */
export async function readOwn(link, catalogue, engine) {
  const { text: tree, search: asked, options } = startOfLink(without(link, ["topic"]), catalogue);
  const reading = only(
    options,
    namesWithRole(methodCalled(catalogue, "draw"), ["input", "position"]),
  );
  const job = { command: "draw", options: reading, files: { tree } };
  const { outline, error } = await engine.run({ ...job, wants: ["outline"] });
  const [method, usual] = [methodCalled(catalogue, asked), outline?.usualSearch ?? asked];
  const search = valueOf(link, "search") && !givesWay(method, usual) ? asked : usual;
  const conventions = conventionsOf(options, method, methodCalled(catalogue, search));
  const named = valueOf(link, "topic") ?? OWN;
  const topic = TOPICS.has(named) ? named : OWN;
  /** @type {import("./exercise.js").Problem} */
  const problem = {
    topic,
    tree,
    search,
    reading,
    conventions,
    require: TOPICS.get(topic)?.require,
  };
  /** @type {Options} */
  const own = [["search", search], ["tree", tree], ...reading, ...conventions];
  if (topic !== OWN) own.unshift(["topic", topic]);
  return { problem, link: own, error };
}
