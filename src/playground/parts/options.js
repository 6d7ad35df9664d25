// Lists of named values, as a link and a job both hold them.

/** @typedef {import("../types.js").Options} Options */

/**
 * The last value of NAME, which is the one that counts.
 * @param {Options} options
 * @param {string} name
 */
export const valueOf = (options, name) => options.findLast(([own]) => own === name)?.[1];

/** @param {Options} options @param {string[]} names */
export const without = (options, names) => options.filter(([name]) => !names.includes(name));

/** @param {Options} options @param {string[]} names */
export const only = (options, names) => options.filter(([name]) => names.includes(name));

/** @param {Options} options */
export const withValues = (options) => options.filter(([, value]) => value);

/**
 * OPTIONS, with those of CHANGES in place of any of the same names.
 * @param {Options} options
 * @param {Options} changes
 */
export const merged = (options, changes) => [
  ...without(
    options,
    changes.map(([name]) => name),
  ),
  ...changes,
];

/** @param {string} query as in "depth=2&distinct" @returns {Options} */
export const readOptions = (query) => [...new URLSearchParams(query)];

/**
 * The names of the options of METHOD that have one of ROLES.
 * @param {import("../types.js").Method | undefined} method
 * @param {import("../types.js").Role[]} roles
 */
export const namesWithRole = (method, roles) =>
  (method?.options ?? [])
    .filter(({ role }) => role && roles.includes(role))
    .map(({ name }) => name);

export const newSeed = () => String(1 + Math.floor(Math.random() * 999999));
