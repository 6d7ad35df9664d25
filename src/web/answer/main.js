// The answer page: a student's sheet as a form, which keeps its work and saves an answer file.
import { button, find, html } from "../dom.js";
import { prefersDark, setDark } from "../theme.js";
import { earlierTexts } from "./earlier.js";
import { Keeper } from "./keeper.js";
import { prose } from "./prose.js";
import { Question } from "./question.js";
import { SavingBar } from "./saving.js";
import { TreeView, enterNode } from "./tree.js";

/**
 * @typedef {import("./question.js").QuestionData & {kind: string, aside: ?string, names: string[],
 *   picture: import("../picture.js").PictureData}} Block
 * @typedef {{code: string, student: ?string, stem: ?string, version?: string, course?: string,
 *   date?: string, blocks: Block[]}} SheetData
 * @typedef {Record<number, import("./question.js").Forms>} SheetForms by question
 * @typedef {{element: HTMLElement, names: string[], views: TreeView[], questions: Question[]}}
 *   Problem
 */

/** @param {Block} block @returns {Problem} */
function startProblem(block) {
  const { text, aside, names } = block;
  const element = html(
    "section",
    {},
    ...(text
      ? [html("h2", {}, prose("span", block), html("span", { class: "aside" }, aside ?? ""))]
      : []),
  );
  return { element, names, views: [], questions: [] };
}

/** @param {Problem} problem @param {Block} block @param {SheetForms} forms */
function addBlock({ element, names, views, questions }, block, forms) {
  if (block.kind === "picture") {
    const view = new TreeView(block.picture, block.text, names);
    views.push(view);
    element.append(view.element, view.note);
  } else if (block.kind === "question") {
    questions.push(new Question(block, forms[block.number] ?? {}));
    element.append(questions[questions.length - 1].element);
  } else if (block.kind === "room") {
    element.append(
      html("p", { class: "advice" }, "Draw the tree on paper, and type your answers here."),
    );
  } else if (block.kind === "paragraph" || block.kind === "advice") {
    element.append(prose("p", block, { class: block.kind }));
  }
}

/**
 * The picture follows the question in use, and a tap on it fills that in. Returns what redraws it.
 * @param {Problem} problem
 */
function connect({ views, questions }) {
  let [question] = questions;
  let [field] = question?.fields ?? [];
  const show = () => views.forEach((view) => view.show(question));
  for (const one of questions) {
    one.element.addEventListener("input", show);
    one.element.addEventListener("focusin", ({ target }) => {
      [question, field] = [one, one.fields.find(({ input }) => input === target) ?? one.fields[0]];
      show();
    });
  }
  for (const view of views) {
    view.element.addEventListener("click", (event) => {
      const node = view.nodeAt(event);
      if (node >= 0) enterNode(question, field, node, view.names[node]);
    });
  }
  return () => question && show();
}

/** @param {SheetData} sheet @param {SheetForms} forms */
function problemsOf({ blocks }, forms) {
  /** @type {Problem[]} the first is what comes before any heading */
  const problems = [{ element: html("div"), names: [], views: [], questions: [] }];
  for (const block of blocks) {
    if (block.kind === "heading") problems.push(startProblem(block));
    else addBlock(problems[problems.length - 1], block, forms);
  }
  return problems;
}

/** @param {HTMLInputElement} idInput @param {Question[]} questions @returns {import("./keeper.js").Inputs} */
const inputsOf = (idInput, questions) =>
  new Map([
    ["student", idInput],
    ...questions.flatMap(({ number, fields }) =>
      fields.map(({ blank, input }) => /** @type {const} */ ([`${number} ${blank.label}`, input])),
    ),
  ]);

/** On a page for everyone, the work that is found may be someone else's.
 * @param {string} id @param {() => void} startOver */
function whoseWork(id, startOver) {
  const text = `This browser has kept ${id ? `the answers of ${id}` : "some answers"}. If they are not yours, start over.`;
  return html("p", { class: "whose" }, html("span", {}, text), button("Start over", startOver));
}

/** @param {Problem[]} problems */
function sayHow(problems) {
  const clicking = problems.some(({ names }) => names.length > 0)
    ? "Click a field and then a node to enter it. "
    : "";
  return `${clicking}Your work stays in this browser. When you are done, save it and hand the file in.`;
}

class AnswerSheet {
  /** @param {SheetData} sheet @param {SheetForms} forms */
  constructor(sheet, forms) {
    const warning = "This browser does not keep your work. Save it before you close the page.";
    this.sheet = sheet;
    this.idInput = html("input", { id: "student", autocomplete: "off", autocapitalize: "off" });
    this.problems = problemsOf(sheet, forms);
    this.questions = this.problems.flatMap((problem) => problem.questions);
    const inputs = inputsOf(this.idInput, this.questions);
    this.keeper = new Keeper(sheet, inputs, () => (find("#subtitle").textContent = warning));
    this.bar = new SavingBar(sheet, this.questions, this.idInput, this.keeper);
    this.redrawers = this.problems.map(connect);
  }

  /** @param {string[]} earlier work, which is taken if there is no other */
  start(earlier) {
    const { course, date, version, blocks } = this.sheet;
    const [title, name] = blocks;
    const [{ element: opening }] = this.problems;
    const facts = [course, date, version && `Version ${version}`, name.text, title.aside];
    find("h1").replaceChildren(prose("span", title));
    find("#subtitle").textContent = facts.filter(Boolean).join(" · ");
    opening.append(html("p", { class: "advice" }, sayHow(this.problems)));
    find("main").append(...this.problems.map(({ element }) => element), this.bar.element);
    for (const view of this.problems.flatMap(({ views }) => views)) view.showMiddle();
    this.keeper.adopt(earlier);
    this.refresh();
    if (!this.sheet.student) opening.prepend(...this.idParts());
    addEventListener("input", () => this.bar.onChange());
    this.keeper.store.watch(() => this.refresh());
  }

  idParts() {
    const label = html("label", { for: "student" }, "Student id:");
    const field = html("div", { class: "field" }, label, this.idInput);
    return Object.values(this.keeper.work.texts).some(Boolean)
      ? [whoseWork(this.bar.id, () => this.startOver()), field]
      : [field];
  }

  /** Shows the work as it is kept, which another tab may have changed. */
  refresh() {
    this.keeper.show();
    for (const { choice } of this.questions) choice?.show();
    this.bar.onChange();
    for (const redraw of this.redrawers) redraw();
  }

  startOver() {
    if (!confirm("Clear every answer on this page? A file that was saved is not changed.")) return;
    this.keeper.clear();
    this.refresh();
    for (const field of this.questions.flatMap(({ fields }) => fields)) field.point("");
    find(".whose").remove();
    this.idInput.focus();
  }
}

const sheetSource = find("#data").textContent ?? "";
setDark(prefersDark());
new AnswerSheet(JSON.parse(sheetSource), JSON.parse(find("#forms").textContent ?? "")).start(
  earlierTexts(sheetSource),
);
