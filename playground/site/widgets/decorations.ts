// CodeMirror extensions that color tokens and mark spans.

import { RangeSetBuilder, StateEffect, StateField } from "@codemirror/state";
import type { ChangeDesc, Extension } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin } from "@codemirror/view";
import type { DecorationSet, ViewUpdate } from "@codemirror/view";
import type { FlatTokens, Span } from "../../lib/types.js";
import { findFirstAbove } from "../text.js";

export interface Highlighting {
  tokens: FlatTokens;
  /** Returns the decoration of the token at `row`, if it has one. */
  getDecoration: (row: number) => Decoration | undefined;
}

export const setHighlighting = StateEffect.define<Highlighting | undefined>();

/** The last tokens from the worker, and the edits since. */
const highlightingField = StateField.define<(Highlighting & { changes: ChangeDesc }) | undefined>({
  create: () => undefined,
  update(current, { effects, changes, docChanged, state }) {
    const effect = effects.find((it): it is StateEffect<Highlighting | undefined> =>
      it.is(setHighlighting),
    );
    if (effect) return effect.value && { ...effect.value, changes: state.changes() };
    if (!current || !docChanged) return current;
    return { ...current, changes: current.changes.composeDesc(changes) };
  },
});

/** Only visible tokens get a decoration, so the cost does not depend on the size of the file. */
function decorateVisibleTokens(view: EditorView): DecorationSet {
  const highlighting = view.state.field(highlightingField);
  if (!highlighting) return Decoration.none;
  const { tokens, changes, getDecoration } = highlighting;
  const [builder, inverse] = [new RangeSetBuilder<Decoration>(), changes.invertedDesc];
  let row = 0;
  for (const { from, to } of view.visibleRanges) {
    row = Math.max(row, findFirstAbove(tokens.ends, inverse.mapPos(from, -1)));
    const oldEnd = inverse.mapPos(to, 1);
    for (; row < tokens.starts.length && tokens.starts[row]! < oldEnd; row++) {
      const start = changes.mapPos(tokens.starts[row]!, 1);
      const end = changes.mapPos(tokens.ends[row]!, 1);
      const decoration = getDecoration(row);
      if (decoration && start < end) builder.add(start, end, decoration);
    }
  }
  return builder.finish();
}

const highlightingPlugin = ViewPlugin.define(
  (view) => ({
    decorations: decorateVisibleTokens(view),
    update({ view, state, startState, viewportChanged, geometryChanged }: ViewUpdate): void {
      const isNew = state.field(highlightingField) !== startState.field(highlightingField);
      if (isNew || viewportChanged || geometryChanged)
        this.decorations = decorateVisibleTokens(view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

/** Colors each of `tokens` with the CSS class `token-KIND`. */
export function colorByKind(tokens: FlatTokens): Highlighting {
  const decorations = tokens.kindNames.map((name) =>
    Decoration.mark({ class: `token-${name.toLowerCase()}` }),
  );
  return { tokens, getDecoration: (row) => decorations[tokens.kinds[row]!] };
}

/** `hover` follows the pointer, and `match` has the results of the active view. */
export type MarkLayer = "hover" | "match";

export const setMarks = StateEffect.define<{ layer: MarkLayer; spans: Span[] }>();

/** Overlapping `spans` are merged, since nested marks would be nested elements. */
function buildMarks(layer: MarkLayer, spans: Span[], length: number): DecorationSet {
  const mark = Decoration.mark({ class: `mark-${layer}` });
  const builder = new RangeSetBuilder<Decoration>();
  let markedEnd = 0;
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const [start, end] = [Math.max(span.start, markedEnd), Math.min(span.end, length)];
    if (start < end) builder.add(start, (markedEnd = end), mark);
  }
  return builder.finish();
}

function defineMarkField(layer: MarkLayer): Extension {
  return StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(marks, { effects, changes, newDoc }) {
      for (const effect of effects) {
        if (effect.is(setMarks) && effect.value.layer === layer) {
          return buildMarks(layer, effect.value.spans, newDoc.length);
        }
      }
      return marks.map(changes);
    },
    provide: (field) => EditorView.outerDecorations.from(field),
  });
}

export const decorationExtensions: Extension = [
  highlightingField,
  highlightingPlugin,
  defineMarkField("hover"),
  defineMarkField("match"),
];
