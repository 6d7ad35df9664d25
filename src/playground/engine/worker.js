// The engine's own thread. It is sent the compiled module and then jobs, and answers each message
// in turn.
import { loadEngine } from "./engine.js";
import { canvasMeasurer } from "./measurer.js";

/** @type {ReturnType<typeof loadEngine> | undefined} */
let engine;

onmessage = async ({ data }) => {
  try {
    const run = await (engine ??= loadEngine(data.module, canvasMeasurer()));
    postMessage({ reply: data.job && run(data.job) });
  } catch (error) {
    postMessage({ trap: String(error) });
  }
};
