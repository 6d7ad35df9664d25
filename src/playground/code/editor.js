// A student's Python, in CodeMirror.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const A_DAY = 24 * 60 * 60 * 1000;

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setFault = StateEffect.define();

/** The line at which the code stopped is marked until the next edit. */
const fault = StateField.define({
  create: () => Decoration.none,
  update: (marks, change) =>
    change.effects.find((effect) => effect.is(setFault))?.value ??
    (change.docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Tab indents only after a click or another key, so someone who is tabbing through the page passes
 * through the editor too. CodeMirror itself lets Tab leave after Escape.
 */
const tabbing = [
  keymap.of([indentWithTab]),
  EditorView.domEventHandlers({
    focus: (_, view) => view.setTabFocusMode(A_DAY),
    click: (_, view) => view.setTabFocusMode(false),
  }),
];

export class CodeEditor {
  /** @param {string} text @param {{onEdit: () => void, onTest: () => void}} listener */
  constructor(text, { onEdit, onTest }) {
    this.view = new EditorView({
      doc: text,
      extensions: [
        history(),
        keymap.of([{ key: "Mod-Enter", run: () => (onTest(), true) }]),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        tabbing,
        pythonLanguage,
        indentUnit.of("    "),
        indentOnInput(),
        syntaxHighlighting(classHighlighter),
        lineNumbers(),
        fault,
        EditorView.contentAttributes.of({
          "aria-label": "Your code, in Python",
          "aria-describedby": "code-keys",
          tabindex: "0",
        }),
        EditorView.updateListener.of((update) => update.docChanged && onEdit()),
      ],
    });
    this.element = this.view.dom;
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** As one step that can be undone. @param {string} text */
  replace(text) {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      annotations: isolateHistory.of("full"),
    });
  }

  /** @param {?number} line counted from 1; null takes the mark away */
  markFault(line) {
    const { doc } = this.view.state;
    const starts = line ? [doc.line(Math.min(line, doc.lines)).from] : [];
    const marks = starts.map((from) => Decoration.line({ class: "faulty" }).range(from));
    this.view.dispatch({
      effects: [
        setFault.of(Decoration.set(marks)),
        ...starts.map((from) => EditorView.scrollIntoView(from)),
      ],
    });
  }
}
