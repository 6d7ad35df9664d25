// Reads what a lesson says about a search out of the engine's JSON. A lesson states no number and no
// verdict itself: it has paths such as `B.value`, and conditions such as `chosen = B`.

/**
 * @typedef {{name: string, kind: string, parent: ?string, children: string[], move?: string, board?: string,
 *   probability?: string, minimax?: string, value?: ?string}} ResultNode
 * @typedef {{event: string, node: string, child?: string, value: ?string, alpha: string, beta:
 *   string}} ResultStep
 * @typedef {{nodes?: ResultNode[], steps?: ResultStep[]}} Result what --json prints
 */

const LITERAL = /^(-?(\d[\d./]*|inf)|true|false|".*")$/;

/** @type {Record<string, (left: unknown, right: unknown) => boolean>} */
const RELATIONS = {
  "=": (left, right) => isSame(left, right),
  "!=": (left, right) => !isSame(left, right),
  "<": (left, right) => numberOf(left) < numberOf(right),
  ">": (left, right) => numberOf(left) > numberOf(right),
  "<=": (left, right) => numberOf(left) <= numberOf(right),
  ">=": (left, right) => numberOf(left) >= numberOf(right),
};

/** As the engine writes it or a student types it; NaN if it is no number. @param {unknown} value */
export function numberOf(value) {
  const text = String(value).replace(/\s/g, "").replace(/[−–]/, "-").replace("∞", "inf");
  const [, sign, top, bottom = "1"] = text.match(/^([-+]?)(\d*\.?\d+|inf)(?:\/(\d+))?$/) ?? [];
  return ((sign === "-" ? -1 : 1) * (top === "inf" ? Infinity : Number(top))) / Number(bottom);
}

/** A node is spelt as its name, and a list as its items. @param {any} value @returns {string} */
export function spell(value) {
  if (Array.isArray(value)) return new Intl.ListFormat("en-GB").format(value.map(spell));
  if (typeof value === "number") return spell(String(Number(value.toFixed(2))));
  const text = String(value?.name ?? value);
  return Number.isNaN(numberOf(text)) ? text : text.replace("-", "−").replace("inf", "∞");
}

/** @param {unknown} left @param {unknown} right */
export const isSame = (left, right) =>
  numberOf(left) === numberOf(right) || spell(left) === spell(right);

export class Facts {
  /** @param {Result} result @param {Record<string, unknown>} [known] variables, and other runs' Facts */
  constructor(result, known = {}) {
    this.result = result;
    this.known = known;
    this.nodes = new Map(result.nodes?.map((node) => [node.name, node]));
  }

  /** @param {Record<string, unknown>} variables */
  with(variables) {
    return new Facts(this.result, { ...this.known, ...variables });
  }

  /** @param {string} name */
  node(name) {
    const node = this.nodes.get(name);
    if (!node) throw new Error(`the tree has no node ${name}`);
    return node;
  }

  /** A list counts from 1, and a node's name leads on into that node. @param {string} path @returns {unknown} */
  lookUp(path) {
    const [first, ...keys] = path.split(".");
    /** @type {any} */
    let value = this.known[first] ?? this.nodes.get(first) ?? Reflect.get(this.result, first);
    if (value instanceof Facts) return value.lookUp(keys.join("."));
    for (const key of keys) {
      const holder = this.nodes.get(value) ?? value;
      value = Array.isArray(holder) && key !== "length" ? holder[Number(key) - 1] : holder?.[key];
    }
    if (value === undefined || value === null) throw new Error(`the result has no ${path}`);
    return value;
  }

  /** A path, a literal, or one of those less another. @param {string} expression @returns {unknown} */
  valueOf(expression) {
    const [left, right] = expression.trim().split(" - ");
    if (right) return numberOf(this.valueOf(left)) - numberOf(this.valueOf(right));
    return LITERAL.test(left) ? left.replaceAll('"', "") : this.lookUp(left);
  }

  /** Comparisons, joined by "and". @param {string} condition */
  holds(condition) {
    return condition.split(" and ").every((comparison) => {
      const [left, relation, right] = comparison.split(/ ([!<>]?=|[<>]) /);
      if (!relation) throw new Error(`“${comparison}” compares nothing`);
      return RELATIONS[relation](this.valueOf(left), this.valueOf(right));
    });
  }

  /** TEXT with a value in place of each pair of braces. @param {string} text */
  fill(text) {
    return text.replace(/\{([^{}]*)\}/g, (_, expression) => spell(this.valueOf(expression)));
  }

  /** @param {import("./types.js").Sayings} sayings */
  pick(sayings) {
    return this.fill(sayings.find((one) => !one.if || this.holds(one.if))?.text ?? "");
  }
}
