// Runs jobs on the WebAssembly engine, through api/job.h. It works in a worker and under Node.
import createEngine from "wasm:engine";

/**
 * @typedef {import("../types.js").Job} Job
 * @typedef {import("../types.js").Reply} Reply
 * @typedef {{measure: (font: string, text: string) => number[], wrap: (font: string, text: string,
 *   width: number) => string}} Measurer
 */

const JSON_OUTPUTS = new Set([
  "catalogue",
  "outline",
  "edited",
  "report",
  "brief",
  "still",
  "page",
  "judgement",
  "question",
  "verdict",
  "error",
]);

/** The engine's memory, as C sees it. */
class Heap {
  /** @param {import("wasm:engine").Engine} engine */
  constructor(engine) {
    this.engine = engine;
  }

  /** A copy from malloc(), with a NUL after it. @param {string | Uint8Array} content */
  put(content) {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    const pointer = this.engine._malloc(bytes.length + 1);
    if (!pointer) throw new RangeError("out of memory");
    this.engine.HEAPU8.set(bytes, pointer);
    this.engine.HEAPU8[pointer + bytes.length] = 0;
    return { pointer, length: bytes.length };
  }

  /** @param {number} pointer */
  text(pointer) {
    const { HEAPU8 } = this.engine;
    return new TextDecoder().decode(HEAPU8.subarray(pointer, HEAPU8.indexOf(0, pointer)));
  }
}

/** @param {Heap} heap @param {Job} job @returns {Reply} */
function run(heap, { command, options = [], files = {}, wants }) {
  const { engine } = heap;
  /** @type {number[]} */
  const lent = [];
  const lend = (/** @type {string} */ text) => lent[lent.push(heap.put(text).pointer) - 1];
  const host = engine._browser_host_new();
  const job = engine._job_new(lend(command), host);
  for (const [name, value] of options) engine._job_set(job, lend(name), lend(value));
  for (const [name, content] of Object.entries(files)) {
    const { pointer, length } = heap.put(content);
    engine._memory_host_add(host, lend(name), pointer, length);
    engine._free(pointer);
  }
  engine._job_run(job, lend(wants.join(" ")));
  const outputs = [...wants, "error"].flatMap((name) => {
    const pointer = engine._job_output(job, lend(name));
    return pointer
      ? [[name, JSON_OUTPUTS.has(name) ? JSON.parse(heap.text(pointer)) : heap.text(pointer)]]
      : [];
  });
  const notes = heap.text(engine._job_spell(job, engine._memory_host_notes(host)));
  engine._job_free(job);
  engine._memory_host_free(host);
  for (const pointer of lent) engine._free(pointer);
  return { ...Object.fromEntries(outputs), notes };
}

/**
 * The function that is returned throws if the engine traps, and must not be called again then.
 * @param {WebAssembly.Module} module
 * @param {Measurer} measurer
 * @returns {Promise<(job: Job) => Reply>}
 */
export async function loadEngine(module, measurer) {
  /** @type {PageFunctions} */
  const page = {
    measure: (font, text, extent) =>
      heap.engine.HEAPF64.set(measurer.measure(heap.text(font), heap.text(text)), extent / 8),
    wrap: (font, text, width) =>
      heap.put(measurer.wrap(heap.text(font), heap.text(text), width)).pointer,
  };
  const heap = new Heap(
    await createEngine({
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done),
      page,
      printErr: () => {}, // only an abort prints, and it throws as well
    }),
  );
  return (job) => run(heap, job);
}
