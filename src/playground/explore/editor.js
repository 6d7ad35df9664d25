// The tree's text, in CodeMirror. Its history is the undo of the picture too.
import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
import { StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, placeholder } from "@codemirror/view";

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setUnderline = StateEffect.define();

const underline = StateField.define({
  create: () => Decoration.none,
  update: (marks, change) =>
    change.effects.find((effect) => effect.is(setUnderline))?.value ?? marks.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * The word at a LINE and COLUMN, or else the last character before them. The engine counts
 * characters, and CodeMirror UTF-16 units.
 * @param {import("@codemirror/state").Text} doc
 * @param {number} line
 * @param {number} column
 */
function rangeAt(doc, line, column) {
  const { from, text } = doc.line(Math.min(line, doc.lines));
  const before = [...text].slice(0, column - 1).join("").length;
  const word = text.slice(before).match(/^([^\s,()[\]{}]+|\S)/u)?.[0];
  const last = doc.sliceString(0, from + before).search(/\S\s*$/u);
  return word
    ? { from: from + before, to: from + before + word.length }
    : last < 0
      ? null
      : { from: last, to: last + 1 };
}

/** Whether the user has typed or pasted over the whole text, or deleted it. @param {import("@codemirror/view").ViewUpdate} update */
function isStartOver({ changes, startState, transactions }) {
  let removed = 0;
  changes.iterChangedRanges((from, to) => (removed += to - from));
  return (
    removed === startState.doc.length &&
    transactions.some((one) => one.annotation(Transaction.userEvent))
  );
}

export class Editor {
  /** @param {(isAnother: boolean) => void} onEdit is told whether the text is now that of another tree */
  constructor(onEdit) {
    this.view = new EditorView({
      extensions: [
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        underline,
        placeholder("[[3, 12], [2, 4]]"),
        EditorView.contentAttributes.of({ "aria-label": "The tree, as text", tabindex: "0" }),
        EditorView.updateListener.of((update) => update.docChanged && onEdit(isStartOver(update))),
      ],
    });
    this.element = this.view.dom;
    this.isFresh = true;
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /**
   * As one step that can be undone, unless it is the text that the page opens with.
   * @param {string} text
   */
  replace(text) {
    const annotations = [isolateHistory.of("full"), Transaction.addToHistory.of(!this.isFresh)];
    this.isFresh = false;
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      annotations,
    });
  }

  undo() {
    undo(this.view);
  }

  redo() {
    redo(this.view);
  }

  /**
   * @param {import("../types.js").Failure} [failure] none takes the line away
   * @param {string} [title]
   */
  underline(failure, title = "") {
    const range =
      failure?.source === "tree" && failure.line
        ? rangeAt(this.view.state.doc, failure.line, failure.column ?? 1)
        : null;
    if (!range && this.view.state.field(underline).size === 0) return;
    const marks = range
      ? [Decoration.mark({ class: "fault", attributes: { title } }).range(range.from, range.to)]
      : [];
    this.view.dispatch({ effects: setUnderline.of(Decoration.set(marks)) });
  }
}
