// A CodeMirror editor, with offsets and spans as the package has them.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, EditorState } from "@codemirror/state";
import type { Extension } from "@codemirror/state";
import {
  EditorView,
  drawSelection,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { TextEdit } from "../../lib/php-types.js";
import type { Diagnostic, Span } from "../../lib/types.js";
import { createBox } from "../dom.js";
import { decorationExtensions, setHighlighting, setMarks } from "./decorations.js";
import type { Highlighting, MarkLayer } from "./decorations.js";

/** CodeMirror renders all diagnostics at once. */
const MAX_DIAGNOSTIC_COUNT = 1000;
const MAX_NATIVE_SELECTION_LENGTH = 200;

/** Marks a selection that a view made, and that must not be reported back to it. */
const fromView = Annotation.define<true>();

/** Chromium takes many seconds to type over thousands of colored tokens, as on a minified line. */
function replaceLongSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  const { from, to } = view.state.selection.main;
  if (
    inputType !== "insertText" ||
    data === null ||
    view.state.readOnly ||
    to - from < MAX_NATIVE_SELECTION_LENGTH
  )
    return false;
  view.dispatch(view.state.replaceSelection(data), {
    userEvent: "input.type",
    scrollIntoView: true,
  });
  return true;
}

export interface Problem extends Diagnostic {
  quickFix?: { label: string; apply: () => void };
}

export interface EditorOptions {
  label: string;
  text: string;
  /** Without it, the editor is read-only. */
  onChange?: (text: string) => void;
  onSelect?: (selection: Span) => void;
  /** `offset` is undefined when the pointer is over no character. */
  onHover?: (offset: number | undefined) => void;
}

export class Editor {
  readonly element = createBox("editor");
  /** The text, in which every line break is `\n`. */
  text: string;
  readonly #view: EditorView;
  #problems: Problem[] = [];

  constructor({ label, text, onChange, onSelect, onHover }: EditorOptions) {
    const extensions: Extension = [
      onChange
        ? [history(), lintGutter(), highlightActiveLineGutter()]
        : EditorState.readOnly.of(true),
      lineNumbers(),
      highlightSpecialChars(),
      drawSelection(),
      decorationExtensions,
      // Tab is not bound, so that it moves the focus.
      keymap.of([{ key: "Mod-.", run: () => this.#applyQuickFix() }]),
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of(({ docChanged, selectionSet, state, transactions }) => {
        if (docChanged) {
          this.text = state.doc.toString();
          onChange?.(this.text);
        } else if (selectionSet && !transactions.some((it) => it.annotation(fromView))) {
          onSelect?.(this.selection);
        }
      }),
      EditorView.domEventHandlers({ beforeinput: replaceLongSelection }),
      EditorView.domEventObservers({
        mousemove: (event) => onHover?.(this.#findCharacter(event)),
        mouseleave: () => onHover?.(undefined),
      }),
    ];
    this.#view = new EditorView({ doc: text, extensions, parent: this.element });
    this.text = this.#view.state.doc.toString();
  }

  get selection(): Span {
    const { from, to } = this.#view.state.selection.main;
    return { start: from, end: to };
  }

  /** Returns the line of `offset`, from 1. */
  getLine(offset: number): number {
    return this.#view.state.doc.lineAt(this.#clampOffset(offset)).number;
  }

  /** Replaces the text. The user can undo that. */
  setText(text: string): void {
    if (text !== this.text) this.applyEdits([{ start: 0, end: this.text.length, text }]);
  }

  applyEdits(edits: TextEdit[]): void {
    const changes = edits.map(({ start, end, text }) => ({ from: start, to: end, insert: text }));
    this.#view.dispatch({ changes, userEvent: "replace" });
  }

  select({ start, end }: Span): void {
    const selection = { anchor: this.#clampOffset(end), head: this.#clampOffset(start) };
    this.#view.dispatch({
      selection,
      annotations: fromView.of(true),
      effects: EditorView.scrollIntoView(selection.head, { yMargin: 40 }),
    });
  }

  focus(): void {
    this.#view.focus();
  }

  setHighlighting(highlighting: Highlighting | undefined): void {
    this.#view.dispatch({ effects: setHighlighting.of(highlighting) });
  }

  setMarks(layer: MarkLayer, spans: Span[]): void {
    this.#view.dispatch({ effects: setMarks.of({ layer, spans }) });
  }

  /** Marks the `span` that the pointer is over in a view. */
  markHovered(span: Span | undefined | null): void {
    this.setMarks("hover", span ? [span] : []);
  }

  clearMarks(): void {
    this.setMarks("hover", []);
    this.setMarks("match", []);
  }

  setProblems(problems: Problem[]): void {
    this.#problems = problems;
    const diagnostics = problems.slice(0, MAX_DIAGNOSTIC_COUNT).map((problem) => ({
      from: problem.start,
      to: problem.end,
      severity: problem.severity,
      source: problem.code,
      message: [problem, ...problem.labels].map(({ message }) => message).join("\n"),
      actions: problem.quickFix && [
        { name: problem.quickFix.label, apply: problem.quickFix.apply },
      ],
    }));
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  /** A view's spans are those of an older text until it has been updated. */
  #clampOffset(offset: number): number {
    return Math.min(offset, this.text.length);
  }

  #findCharacter({ clientX: x, clientY: y }: MouseEvent): number | undefined {
    const position = this.#view.posAtCoords({ x, y });
    if (position === null) return undefined;
    return [position, position - 1].find((offset) => {
      const box = offset >= 0 && this.#view.coordsForChar(offset);
      return box && box.left <= x && x <= box.right;
    });
  }

  #applyQuickFix(): boolean {
    const { start, end } = this.selection;
    const problem = this.#problems.find((it) => it.quickFix && it.start <= end && start <= it.end);
    problem?.quickFix?.apply();
    return problem !== undefined;
  }
}
