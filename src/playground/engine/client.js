// Gives jobs to an engine in a worker, so that the page never waits. To stop one is to start a
// fresh worker.
import { button, html } from "../../web/dom.js";

/**
 * @typedef {import("../types.js").Job} Job
 * @typedef {import("../types.js").Reply} Reply
 * @typedef {import("../types.js").Failure} Failure
 */

const PATIENCE = 120; // milliseconds for which a job that is no longer wanted may go on
const NOTICEABLE = 400; // and after which the user is told of any job

/** @param {string} trap @returns {Failure} */
const trapFailure = (trap) => ({
  message: `the engine could not finish this in a browser (${trap})`,
  hint: "It has been restarted, and your text is kept. Try a smaller tree, or the command line.",
});

export class EngineClient {
  /** @param {string} script the worker's address @param {Promise<WebAssembly.Module>} module */
  constructor(script, module) {
    this.script = script;
    this.module = module;
    /** @type {?Worker} */
    this.worker = null;
    /** @type {((reply: Reply) => void)[]} who waits for an answer, oldest first */
    this.waiting = [];
    /** @type {Promise<unknown>} settles when the worker has loaded the engine */
    this.started = Promise.resolve();
    /** @type {Promise<unknown>} and when it has done the last job */
    this.finished = this.started;
    this.timer = 0;
    this.element = html(
      "div",
      { class: "busy", role: "status", hidden: "" },
      "Working…",
      button("Cancel", () => this.stop({ message: "cancelled" })),
    );
  }

  /** The reply holds any failure. @param {Job} job @returns {Promise<Reply>} */
  run(job) {
    const reply = this.module.then((module) => {
      if (!this.worker) this.start(module);
      return this.send({ job });
    });
    this.finished = reply;
    return reply;
  }

  /** Waits a moment for the jobs in hand, and then gives them up. */
  async makeWay() {
    const { finished } = this;
    await this.started;
    const isLate = await Promise.race([
      finished.then(() => false),
      new Promise((resolve) => setTimeout(resolve, PATIENCE, true)),
    ]);
    if (isLate && finished === this.finished)
      this.stop({ message: "cancelled, since something has changed" });
  }

  /** @param {WebAssembly.Module} module */
  start(module) {
    this.worker = new Worker(this.script);
    this.worker.onmessage = ({ data }) =>
      data.trap ? this.stop(trapFailure(data.trap)) : this.answer(data.reply);
    this.worker.onerror = () =>
      this.stop({
        message: "this site does not let the engine start",
        hint: "Save the page, and open it from your disk.",
      });
    this.started = this.send({ module });
  }

  /** @param {{job?: Job, module?: WebAssembly.Module}} message @returns {Promise<Reply>} */
  send(message) {
    if (this.waiting.length === 0)
      this.timer = window.setTimeout(() => (this.element.hidden = false), NOTICEABLE);
    this.worker?.postMessage(message);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  /** @param {Reply} reply */
  answer(reply) {
    this.waiting.shift()?.(reply);
    if (this.waiting.length > 0) return;
    clearTimeout(this.timer);
    this.element.hidden = true;
  }

  /** Ends every job with ERROR. @param {Failure} error */
  stop(error) {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = null;
    while (this.waiting.length > 0) this.answer({ notes: "", error });
  }
}
