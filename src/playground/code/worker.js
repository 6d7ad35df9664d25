// Python's own thread, with an engine beside it. It is sent the two, and then a student's code to
// test.
import { loadPyodide } from "pyodide";
// @ts-expect-error Pyodide gives no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { loadEngine } from "../engine/engine.js";
import { canvasMeasurer } from "../engine/measurer.js";
import { fromBase64 } from "../parts/base64.js";
import { sayFailure } from "../parts/notice.js";

/**
 * @typedef {import("./types.js").Pack} Pack
 * @typedef {import("./types.js").Outcome} Outcome
 * @typedef {Awaited<ReturnType<typeof loadEngine>>} Run
 */

/** Python looks for a signal about 30,000 times while it tests a right search. */
const MOST_LOOKS = 1e6;
const SIGINT = 2;

/** Pyodide fetches its two large files, and gets them from the page. @param {Pack} pack */
function serveFiles({ interpreter, library }) {
  const zipped = new Blob([fromBase64(interpreter)]).stream();
  /** @type {Record<string, Response>} */
  const files = {
    "/pyodide.asm.wasm": new Response(zipped.pipeThrough(new DecompressionStream("gzip")), {
      headers: { "Content-Type": "application/wasm" },
    }),
    "/python_stdlib.zip": new Response(fromBase64(library)),
  };
  self.fetch = async (address) => files[new URL(String(address)).pathname] ?? Response.error();
}

/** @param {Pack} pack */
async function loadPython(pack) {
  serveFiles(pack);
  const python = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    lockFileContents: pack.lock,
  });
  python.FS.mkdir("plytree");
  for (const [path, text] of Object.entries(pack.modules)) python.FS.writeFile(path, text);
  return python;
}

/**
 * Interrupts an endless loop as Ctrl+C would, so that it has a traceback. Pyodide expects memory
 * that the page shares and writes to, which a page on a disk cannot have.
 */
function lateInterruption() {
  let looks = 0;
  const signals = {
    get 0() {
      return ++looks === MOST_LOOKS ? SIGINT : 0;
    },
    set 0(_) {},
  };
  return /** @type {Uint8Array} */ (/** @type {unknown} */ (signals));
}

/**
 * Runs the job that judged the replies again, for its words and its pictures.
 * @param {Run} run
 * @param {{isCorrect: boolean, job: Omit<import("../types.js").Job, "wants">}} verdict
 * @returns {Outcome}
 */
function present(run, { isCorrect, job }) {
  const reply = run({ ...job, wants: isCorrect ? ["report"] : ["report", "page"] });
  const { report = [], page, error } = reply;
  if (error) return { stop: { lead: "The verdict cannot be shown.", text: sayFailure(error) } };
  return { report, counterexample: page };
}

/**
 * Python and JavaScript speak JSON to each other, so neither holds the other's objects.
 * @param {{pack: Pack, engine: WebAssembly.Module}} parts
 * @returns {Promise<(submission: import("./types.js").Submission) => Outcome>}
 */
async function start({ pack, engine }) {
  const [python, run] = await Promise.all([loadPython(pack), loadEngine(engine, canvasMeasurer())]);
  const page = python.pyimport("plytree_page");
  page.connect((/** @type {string} */ job) => JSON.stringify(run(JSON.parse(job))));
  const print = (/** @type {string} */ printed) => postMessage({ printed });
  return ({ search, source }) => {
    python.setInterruptBuffer(lateInterruption());
    const result = JSON.parse(page.test(search, source, print));
    return result.stop ? result : present(run, result);
  };
}

/** @type {ReturnType<typeof start> | undefined} */
let tester;

onmessage = async ({ data }) => {
  try {
    const test = await (tester ??= start(data));
    postMessage(data.submission ? { outcome: test(data.submission) } : { isReady: true });
  } catch (error) {
    postMessage({ trap: String(error) });
  }
};
