// The tokens, each with the lexer's mode stack before it.

import type { FlatTokens, Span } from "../../lib/types.js";
import { createBox, createSpan } from "../dom.js";
import { getSpan } from "../flat-tree.js";
import { findFirstAbove, formatSpan, quoteCode } from "../text.js";
import { VirtualList } from "../widgets/virtual-list.js";
import type { View } from "../widgets/workspace.js";
import type { PhpContext } from "./context.js";

const MAX_TEXT_LENGTH = 40;

export function createTokensView({ editor, client, getOptions }: PhpContext): View {
  let tokens: FlatTokens | undefined;
  let source = "";

  const list = new VirtualList({
    label: "Tokens",
    renderRow(row, element) {
      if (!tokens) return;
      const span = getSpan(tokens, row);
      const modes = tokens.modeStacks[tokens.contexts[row]!]!;
      element.append(
        createSpan("range", formatSpan(span)),
        createSpan("kind", tokens.kindNames[tokens.kinds[row]!]!),
        createSpan("token-string", quoteCode(source, span, MAX_TEXT_LENGTH)),
        createSpan("label", modes.join(" › ")),
      );
    },
    onSelect: (row) => editor.select(getSpan(tokens!, row)),
    onHover: (row) => editor.markHovered(row === undefined ? null : getSpan(tokens!, row)),
  });

  function findRow(offset: number | undefined): number | undefined {
    if (!tokens?.starts.length || offset === undefined) return undefined;
    return findFirstAbove(tokens.starts, offset) - 1;
  }

  function onSelect({ start }: Span): void {
    list.select(findRow(start));
  }

  async function update(signal: AbortSignal): Promise<void> {
    tokens = await client.call(signal, "tokensFlat", editor.text, getOptions());
    source = editor.text;
    list.setRowCount(tokens.kinds.length);
    onSelect(editor.selection);
  }

  const titles = ["Range", "Kind", "Text", "Mode stack"].map((title) => createSpan("", title));
  const element = createBox("view tokens", createBox("column-titles", ...titles), list.element);
  const onHover = (offset: number | undefined): void => list.setHovered(findRow(offset));
  return { id: "tokens", label: "Tokens", element, update, onSelect, onHover };
}
