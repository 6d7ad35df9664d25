// Whether what is typed into a blank looks as it should. Nothing here knows an answer. Each form is
// a plain subset of what grade reads, so whatever passes here can be read there.

const NUMBER = String.raw`[-−+]?(?:\d+/0*[1-9]\d*|\d+(?:\.\d+)?|\.\d+|inf|∞)`;
const VALUE = String.raw`(?:pruned|(?:<=|>=|[≤≥])?\s*${NUMBER})`;
const WINDOW = String.raw`\[\s*${NUMBER}\s*,\s*${NUMBER}\s*\]`;
const PAYOFFS = String.raw`\(\s*${NUMBER}(?:\s*,\s*${NUMBER})+\s*\)`;
const ENTRY = String.raw`(?:[a-z]\w*|"[^"]+")\s*(?:=|(?=[<>≤≥]))\s*(?:${VALUE}(?:\s*${WINDOW})?|${PAYOFFS}|[\d.]+/\d+)`;
const TEST = String.raw`\s*(?:<=|>=|[<>≤≥=])\s*`;
const RANGE = String.raw`(?:${NUMBER}${TEST}[a-z]\w*(?:${TEST}${NUMBER})?|[a-z]\w*${TEST}${NUMBER})`;

/** @type {Record<string, [pattern: string, advice: string]>} */
const FORMS = {
  number: [NUMBER, "Write one number, as in 7, −2.25 or 23/3."],
  "number or none": [`none|${NUMBER}`, "Write one number, as in 0.75 or 3/4, or “none”."],
  count: [String.raw`\d+`, "Write a whole number."],
  value: [VALUE, "Write one number, as in 7, −2.25 or 23/3."],
  window: [
    String.raw`pruned|${VALUE}\s*${WINDOW}`,
    "Write the value and the window, as in 3 [-inf, 5], or “pruned”.",
  ],
  counts: [String.raw`[-−]?\d+(?:\.\d+)?\s*/\s*\d+`, "Write wins/visits, as in 2.5/4."],
  payoffs: [PAYOFFS, "Write the payoffs in brackets, as in (2, 7, 1)."],
  entries: [
    String.raw`${ENTRY}(?:\s*[,;]\s*${ENTRY})*`,
    "Write each node with its value, as in B = 3, C = 2.",
  ],
  condition: [
    String.raw`always|never|${RANGE}(?:\s+or\s+${RANGE})*`,
    "Write a condition, as in x > 0 or 2 < x <= 5, or “always” or “never”.",
  ],
};

/** The items of a list of nodes. A name with a space in it is in quotes. @param {string} text */
export const itemsOf = (text) =>
  text
    .match(/"(?:[^"\\]|\\.)*"|->|(?:(?!->)[^\s,;→])+/g)
    ?.filter((item) => item !== "->" && item !== "and") ?? [];

/**
 * The node called NAME, in any letter case if that leaves no doubt; or -1.
 * @param {string} name
 * @param {string[]} names
 */
export function nodeCalled(name, names) {
  const alike = names.filter((other) => other.toLowerCase() === name.toLowerCase());
  return names.indexOf(alike.length === 1 ? alike[0] : name);
}

/** @param {string} text @param {string[]} names none if the student has drawn the tree */
function checkList(text, names) {
  if (/^none$/i.test(text)) return "";
  const items = itemsOf(text);
  const stranger = items.find((item) =>
    names.length > 0 ? nodeCalled(item, names) < 0 : !/^[a-z]{1,2}$/i.test(item),
  );
  const advice = "Write the nodes’ letters with commas between them, or “none”.";
  return stranger ? `“${stranger}” is no node. ${advice}` : items.length === 0 ? advice : "";
}

/**
 * What is wrong with the form of TEXT, which is not blank; or "".
 * @param {string} form
 * @param {string} text
 * @param {string[]} names
 */
export function checkForm(form, text, names) {
  if (form === "nodes") return checkList(text, names);
  const [pattern, advice] = FORMS[form];
  return new RegExp(`^(?:${pattern})$`, "i").test(text) ? "" : advice;
}
