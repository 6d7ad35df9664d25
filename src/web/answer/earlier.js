// Finds the work that a page of the first release kept. It is a list of every field's text, under
// a name that was made from all the words of the sheet.
import { Store } from "../store.js";

/** @param {string} source the sheet as JSON */
function fingerprint(source) {
  const text = source.replace(/\s*"code": "\w+",/, "");
  let hash = 0;
  for (const character of text) hash = (Math.imul(hash, 31) + (character.codePointAt(0) ?? 0)) | 0;
  return `plytree answers ${text.length} ${hash}`;
}

/** @param {string} source */
const asFirstWorded = (source) =>
  source
    .replaceAll('"formula-line", "fontSize": 0', '"subscript", "fontSize": 9')
    .replace(/(\{"name": "heading", "fontSize": 16\})[^\]]*/g, "$1")
    .replace(/\s*"html": "(?:[^"\\]|\\.)*",/g, "")
    .replace(/√\(\((\S+) N_parent\)\/N\)(.*?) N_parent visits/g, "√($1 P / N)$2 P visits")
    .replace(
      /A playout from ([^“]*) ends with the result “([^”]*)”\. The tree shows [^.]*\./g,
      "The playout from $1 ($2) has been backed up.",
    );

/** Work may have been begun on a page of the same sheet that stated no points. @param {string} source */
const withoutPoints = (source) =>
  source
    .replace(/"aside": "[\d.]+ points?"/g, '"aside": null')
    .replace(/"text": "\([\d.]+ points?\) /g, '"text": "');

/** @param {string} source the sheet as JSON @returns {string[]} */
export function earlierTexts(source) {
  const worded = asFirstWorded(source);
  const unpointed = new Store(
    fingerprint(withoutPoints(worded)),
    /** @type {string[]} */ ([]),
  ).load();
  return new Store(fingerprint(worded), unpointed).load();
}
