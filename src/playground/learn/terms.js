// Finds the glossary's terms in a text.

/** @typedef {import("./types.js").Term} Term */

export class TermFinder {
  /** @param {Pick<Term, "term" | "forms">[]} glossary */
  constructor(glossary) {
    /** A form may also begin a sentence. */
    this.termOf = new Map(
      glossary.flatMap(({ term, forms }) =>
        forms.flatMap((form) => [
          [form, term],
          [form.replace(/^[a-z]/, (letter) => letter.toUpperCase()), term],
        ]),
      ),
    );
    const forms = [...this.termOf.keys()]
      .sort((one, other) => other.length - one.length)
      .map((form) => form.replace(/[^\p{L} -]/gu, "\\$&"));
    this.pattern = new RegExp(`(?<![\\p{L}\\d_-])(?:${forms.join("|")})(?![\\p{L}\\d_-])`, "gu");
  }

  /** @param {string} text */
  find(text) {
    return [...text.matchAll(this.pattern)].map(({ 0: form, index }) => ({
      term: this.termOf.get(form) ?? form,
      start: index,
      end: index + form.length,
    }));
  }
}
