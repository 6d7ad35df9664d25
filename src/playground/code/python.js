// Gives a student's code to Python in a worker. To stop it is to start a fresh worker.
import { find } from "../../web/dom.js";

/** @typedef {import("./types.js").Outcome} Outcome */

/** @param {string} cause @returns {import("./types.js").Stop} */
const breakdown = (cause) => ({
  lead: "Python itself has stopped.",
  text: "If your code recurses without end or fills the memory, that may be why. Your code is kept.",
  traceback: cause,
});

const REFUSAL = {
  lead: "This site does not let Python start.",
  text: "Save the page, and open it from your disk.",
};

export class Python {
  /**
   * @param {Promise<WebAssembly.Module>} engine
   * @param {{onChange: () => void, onPrint: (text: string) => void}} listener is told when
   *   `isStarting` or `isTesting` may have changed, and what the code prints
   */
  constructor(engine, listener) {
    this.engine = engine;
    this.listener = listener;
    /** @type {import("./types.js").Pack} */
    this.pack = JSON.parse(find("#python").textContent ?? "");
    /** @type {?Worker} */
    this.worker = null;
    this.isStarting = false;
    /** @type {?(outcome: Outcome) => void} who waits for the test in hand */
    this.waiting = null;
  }

  get isTesting() {
    return Boolean(this.waiting);
  }

  /** Pyodide needs a module worker, which a page on a disk can start only from a data address. */
  start() {
    const { script, ...pack } = this.pack;
    const worker = new Worker(`data:text/javascript;base64,${script}`, { type: "module" });
    worker.onmessage = ({ data }) => this.receive(data);
    worker.onerror = () => this.stop(REFUSAL);
    this.engine.then((engine) => worker.postMessage({ pack, engine }));
    this.worker = worker;
    this.isStarting = true;
    this.listener.onChange();
  }

  /** @param {import("./types.js").Submission} submission @returns {Promise<Outcome>} */
  test(submission) {
    if (!this.worker) this.start();
    const { worker } = this;
    this.engine.then(() => worker?.postMessage({ submission }));
    return new Promise((resolve) => {
      this.waiting = resolve;
      this.listener.onChange();
    });
  }

  /** @param {{isReady?: true, printed?: string, outcome?: Outcome, trap?: string}} message */
  receive({ isReady, printed, outcome, trap }) {
    if (isReady) this.isStarting = false;
    if (printed) this.listener.onPrint(printed);
    if (outcome) this.answer(outcome);
    if (trap) this.stop(breakdown(trap));
    this.listener.onChange();
  }

  /** @param {Outcome} outcome */
  answer(outcome) {
    this.waiting?.(outcome);
    this.waiting = null;
  }

  /** Ends the worker, and any test with STOP. @param {import("./types.js").Stop} stop */
  stop(stop) {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = null;
    this.isStarting = false;
    this.answer({ stop });
    this.listener.onChange();
  }
}
