// Help with one step comes in four rungs: where to look, a question about that place, the rule with
// this tree's numbers, and the step done. The words of the question and the rule are the engine's.

/**
 * @typedef {import("./reply.js").Saying} Saying
 * @typedef {{place: {id: number, name: string}, question: string, rule: string, formula: ?string,
 *   entries: string[]}} Advice `entries` is what to write there. In a form, none means the key's
 *   answer.
 */

export const RUNGS = { place: 1, question: 2, rule: 3, step: 4 };

/** The help button says what it gives next. */
const RUNG_LABELS = ["Hint", "Tell me more", "Show the rule", "Do this step"];

export class Ladder {
  /** @param {boolean} [isGuided] A guide gives the question unasked. */
  constructor(isGuided) {
    this.lowest = isGuided ? RUNGS.question : RUNGS.place;
    /** Tells one step from another. */
    this.subject = "";
    /** The highest rung that has been given for it. */
    this.height = 0;
    /** Whether the work has changed since, so that the next step may be another. */
    this.isStale = false;
  }

  get label() {
    return RUNG_LABELS[this.isStale ? 0 : this.height];
  }

  /** @param {Advice} advice */
  leanOn({ place, rule }) {
    const subject = `${place.id} ${rule}`;
    if (subject !== this.subject) this.height = 0;
    this.subject = subject;
    this.isStale = false;
  }

  /** Returns the lowest rung, which is all that marking gives. @param {Advice} advice */
  pointAt(advice) {
    this.leanOn(advice);
    this.height = Math.max(this.height, this.lowest);
    return this.lowest;
  }

  /**
   * Returns the rung to give. A step is done for the student only if the button said so.
   * @param {Advice} advice
   */
  climb(advice) {
    const top = this.isStale ? RUNGS.rule : RUNGS.step;
    this.leanOn(advice);
    const rung = Math.min(Math.max(this.height + 1, this.lowest), top);
    this.height = rung === RUNGS.step ? 0 : rung;
    return rung;
  }
}

/**
 * One of the first three rungs.
 * @param {number} rung
 * @param {Advice} advice
 * @param {boolean} isMistake or else it is only the next thing to do
 * @param {string} [remark] on the place
 * @returns {Saying}
 */
export function sayRung(rung, { place, question, rule, formula }, isMistake, remark) {
  if (rung === RUNGS.rule) return { tone: "hint", lead: "The rule.", text: rule, formula };
  const usual = isMistake ? "Something is not right there." : "Your next step is there.";
  return {
    tone: isMistake ? "wrong" : "hint",
    lead: `Look ${isMistake ? "again " : ""}at ${place.name}.`,
    text: rung === RUNGS.question ? [remark, question].filter(Boolean).join(" ") : remark || usual,
  };
}

/**
 * What a guide says of the next step, after work that has no mistake.
 * @param {Advice} advice
 * @param {boolean} hasBegun
 * @param {string} [remark] on the place
 * @returns {Saying}
 */
export function sayGuidance({ place, question }, hasBegun, remark) {
  const text = [remark, question].filter(Boolean).join(" ");
  return hasBegun
    ? { tone: "right", lead: `Right so far. Now look at ${place.name}.`, text }
    : { tone: "hint", lead: `Start at ${place.name}.`, text };
}

/** The last rung. @param {string} deed as a sentence @returns {Saying} */
export const sayDone = (deed) => ({
  tone: "hint",
  lead: "Done for you.",
  text: `${deed} Now you go on.`,
});
