// The bar at the foot of the answer page. It saves the answer file, and says what the page has
// checked and whether that file still holds the answers.
import { button, download, html, steadyButtons } from "../dom.js";

/** @typedef {import("./question.js").Question} Question */

const ALL_IN_FORM = "Every question has an answer in the form asked for.";
const NOT_MARKED = " This page cannot tell whether they are right.";

/** @param {Question[]} questions */
function sayUnchecked(questions) {
  const numbers = questions.filter((one) => one.hasUncheckedNames).map(({ label }) => label);
  return numbers.length > 0
    ? ` In ${numbers.join(", ")} it does not check that your letters name nodes, since that would give the tree away.`
    : "";
}

export class SavingBar {
  /**
   * @param {import("./main.js").SheetData} sheet
   * @param {Question[]} questions
   * @param {HTMLInputElement} idInput
   * @param {import("./keeper.js").Keeper} keeper
   */
  constructor(sheet, questions, idInput, keeper) {
    this.sheet = sheet;
    this.questions = questions;
    this.idInput = idInput;
    this.keeper = keeper;
    this.status = html("div", { role: "status" });
    this.element = html(
      "div",
      { class: "saving" },
      this.status,
      button("Check for gaps", () => this.report(this.isStale ? "Save again. " : "")),
      button("Save my answers", () => this.save(), { class: "primary" }),
    );
    steadyButtons(this.element);
  }

  get id() {
    return this.sheet.student ?? this.idInput.value.trim();
  }

  get fileText() {
    const { code, version, blocks } = this.sheet;
    const title = blocks[0].text.replace(/\s+/g, " ");
    const lines = this.questions.flatMap((question) => question.lines());
    if (version) lines.unshift(`version: ${version}`);
    return [`student: ${this.id}`, `# sheet ${code}: ${title}`, ...lines, ""].join("\n");
  }

  get isStale() {
    const { saved } = this.keeper.work;
    return saved !== undefined && saved !== this.fileText;
  }

  /** @param {"" | "done" | "warning"} tone @param {(Node | string)[]} words */
  say(tone, ...words) {
    this.status.className = tone;
    this.status.replaceChildren(...words);
  }

  /** Whatever was said before an answer changed may no longer be true. */
  onChange() {
    const warning =
      "Your answers have changed since you saved. Save again, and hand in the new file.";
    if (!this.isStale) this.say("");
    else if (this.status.textContent !== warning) this.say("warning", warning);
  }

  /** @param {string} opening */
  report(opening) {
    const links = this.questions.flatMap((question) => {
      const [field] = question.review();
      return field ? [button(question.label, () => question.focus(field))] : [];
    });
    if (links.length > 0)
      this.say(
        "warning",
        opening,
        "Something is missing, or not in the form asked for, in ",
        ...links,
      );
    else
      this.say(
        this.isStale ? "warning" : "done",
        opening,
        ALL_IN_FORM,
        NOT_MARKED,
        sayUnchecked(this.questions),
      );
  }

  save() {
    if (!this.id) {
      this.say("warning", "Type your student id at the top first.");
      this.idInput.focus();
      return;
    }
    const name = `${this.sheet.stem ?? this.id.replace(/[^\p{L}\p{M}\p{N}.@+-]/gu, "_")}.txt`;
    download(name, new Blob([this.fileText], { type: "text/plain" }));
    this.keeper.update({ saved: this.fileText });
    this.report(`Saved as ${name}: hand that file in. `);
  }
}
