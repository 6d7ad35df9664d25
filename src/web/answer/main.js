// The answer page: a student's sheet as a form, which keeps its work and saves an answer file.
import { button, download, find, html } from "../dom.js";
import { Store } from "../store.js";
import { prefersDark, setDark } from "../theme.js";
import { Question } from "./question.js";
import { TreeView, enterNode } from "./tree.js";

/**
 * @typedef {import("./question.js").QuestionData & {kind: string, aside: ?string, names: string[],
 *   picture: import("../picture.js").PictureData}} Block
 * @typedef {{code: string, student: ?string, stem: ?string, blocks: Block[]}} SheetData
 * @typedef {Record<number, import("./question.js").Forms>} SheetForms by question
 * @typedef {{element: HTMLElement, names: string[], views: TreeView[], questions: Question[]}}
 *   Problem
 */

/** @param {Block} block @returns {Problem} */
function startProblem({ text, aside, names }) {
  const element = html(
    "section",
    {},
    ...(text ? [html("h2", {}, text, html("span", {}, aside ?? ""))] : []),
  );
  return { element, names, views: [], questions: [] };
}

/** @param {Problem} problem @param {Block} block @param {SheetForms} forms */
function addBlock({ element, names, views, questions }, block, forms) {
  if (block.kind === "picture") {
    views.push(new TreeView(block.picture, block.text, names));
    element.append(views[views.length - 1].element);
  } else if (block.kind === "question") {
    questions.push(new Question(block, forms[block.number] ?? {}));
    element.append(questions[questions.length - 1].element);
  } else if (block.kind === "room") {
    element.append(
      html("p", { class: "advice" }, "Draw the tree on paper, and type your answers here."),
    );
  } else if (block.kind === "paragraph" || block.kind === "advice") {
    element.append(html("p", { class: block.kind }, block.text));
  }
}

/**
 * The picture follows the question in use, and a tap on it fills that in.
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
  if (question) show();
}

/**
 * Pages from disk may share their storage, so the name has to tell sheets apart. The name is part
 * of the format of the kept work, and is made from the sheet without its code.
 * @param {string} source the sheet as JSON
 */
function fingerprint(source) {
  const text = source.replace(/\s*"code": "\w+",/, "");
  let hash = 0;
  for (const character of text) hash = (Math.imul(hash, 31) + (character.codePointAt(0) ?? 0)) | 0;
  return `plytree answers ${text.length} ${hash}`;
}

/**
 * Work may have been begun on a page of the same sheet that stated no points.
 * @param {string} source the sheet as JSON
 * @returns {string[]}
 */
function workWithoutPoints(source) {
  const text = source
    .replace(/"aside": "[\d.]+ points?"/g, '"aside": null')
    .replace(/"text": "\([\d.]+ points?\) /g, '"text": "');
  return new Store(fingerprint(text), []).load();
}

/** @param {string} source @param {(HTMLInputElement | HTMLTextAreaElement)[]} inputs */
function keepWork(source, inputs) {
  const warning = "This browser does not keep your work. Save it before you close the page.";
  const onRefused = () => (find("#subtitle").textContent = warning);
  const store = new Store(fingerprint(source), workWithoutPoints(source), { onRefused });
  const kept = store.load();
  inputs.forEach((input, index) => (input.value = kept[index] ?? ""));
  addEventListener("input", () => store.save(inputs.map(({ value }) => value)));
}

/** @param {SheetData} sheet @param {Question[]} questions @param {HTMLInputElement} idInput */
function offerSaving({ code, student, stem, blocks: [title] }, questions, idInput) {
  const status = html("div", { role: "status" });
  /** @param {string} opening */
  const report = (opening) => {
    const faulty = questions
      .map((question) => ({ question, fields: question.review() }))
      .filter(({ fields }) => fields.length > 0);
    const links = faulty.map(({ question, fields }) =>
      button(`[${question.number}]`, () => fields[0].input.focus()),
    );
    status.replaceChildren(
      opening,
      ...(links.length > 0
        ? ["Something is missing, or not in the form asked for, in ", ...links]
        : ["Every question has an answer that can be read."]),
    );
  };
  const save = () => {
    const id = student ?? idInput.value.trim();
    if (!id) {
      status.textContent = "Type your student id at the top first.";
      return idInput.focus();
    }
    const name = `${stem ?? id.replace(/[^\p{L}\p{M}\p{N}.@+-]/gu, "_")}.txt`;
    const heading = [`student: ${id}`, `# sheet ${code}: ${title.text.replace(/\s+/g, " ")}`];
    download(
      name,
      new Blob(
        [[...heading, ...questions.flatMap((question) => question.lines()), ""].join("\n")],
        { type: "text/plain" },
      ),
    );
    return report(`Saved as ${name}: hand that file in. `);
  };
  return html(
    "div",
    { class: "saving" },
    button("Check for gaps", () => report("")),
    button("Save my answers", save, { class: "main" }),
    status,
  );
}

/** @param {string} source the sheet as JSON @param {SheetForms} forms */
function showSheet(source, forms) {
  const sheet = /** @type {SheetData} */ (JSON.parse(source));
  const [title, name] = sheet.blocks;
  const idInput = html("input", { id: "student", autocomplete: "off", autocapitalize: "off" });
  /** @type {Problem[]} */
  const problems = [{ element: html("div"), names: [], views: [], questions: [] }];
  for (const block of sheet.blocks) {
    if (block.kind === "heading") problems.push(startProblem(block));
    else addBlock(problems[problems.length - 1], block, forms);
  }
  const questions = problems.flatMap((problem) => problem.questions);
  const hasTree = problems.some(({ names }) => names.length > 0);
  find("#subtitle").textContent = [name.text, title.aside].filter(Boolean).join(" · ");
  if (!sheet.student)
    problems[0].element.prepend(
      html("div", { class: "field" }, html("label", { for: "student" }, "Student id:"), idInput),
    );
  problems[0].element.append(
    html(
      "p",
      { class: "advice" },
      `${hasTree ? "Click a field and then a node to enter it. " : ""}Your work stays in this browser. When you are done, save it and hand the file in.`,
    ),
  );
  find("main").append(
    ...problems.map(({ element }) => element),
    offerSaving(sheet, questions, idInput),
  );
  keepWork(source, [
    idInput,
    ...questions.flatMap(({ fields }) => fields.map(({ input }) => input)),
  ]);
  problems.forEach(connect);
}

setDark(prefersDark());
showSheet(find("#data").textContent ?? "", JSON.parse(find("#forms").textContent ?? ""));
