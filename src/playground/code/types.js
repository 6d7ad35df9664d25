// What passes between the build, the mode Code and its worker.

/**
 * @typedef {{script: string, interpreter: string, library: string, lock: import("pyodide").Lockfile,
 *   modules: Record<string, string>}} Pack The first three are in base64, and the interpreter is
 *   gzipped as well.
 * @typedef {{search: string, source: string}} Submission
 * @typedef {{lead: string, text: string, traceback?: string, line?: ?number}} Stop why a test gave
 *   no verdict, and at which line of the student's code
 * @typedef {{report: import("../types.js").Report, counterexample?: import("../types.js").Page}}
 *   Judged A right program has no counterexample.
 * @typedef {{stop: Stop} | Judged} Outcome
 */

export {};
