// Solves a problem of Practise on the command line, so that a test knows the answer.
import { generatorOptions, searchOptions, TOPICS } from "../../src/playground/practice/topics.js";
import { plytree } from "./page.mjs";

const flags = (options) => options.map(([name, value]) => `--${name}${value ? `=${value}` : ""}`);

/** What the command line makes of the problem in a link. */
export function solve({ topic, size = "small", seed, exposes = "" }, ...more) {
  const [recipe, entry] = [{ size, seed, exposes, conventions: [] }, TOPICS.get(topic)];
  const tree = plytree("generate", ...flags(generatorOptions(entry, recipe)));
  return JSON.parse(
    plytree(
      entry.search,
      "--tree",
      tree,
      ...flags(searchOptions(entry, recipe)),
      "--json",
      ...more,
    ),
  );
}
