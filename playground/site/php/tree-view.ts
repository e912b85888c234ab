// The tree as an outline that follows the cursor and the pointer.

import type { FlatTree, Span } from "../../lib/types.js";
import { createBox, createCheckbox, createSpan } from "../dom.js";
import { findPath, getField, getSpan, isNode, isTrivia } from "../flat-tree.js";
import { findFirstAbove, formatCount, formatSpan, quoteCode } from "../text.js";
import { VirtualList } from "../widgets/virtual-list.js";
import type { View } from "../widgets/workspace.js";
import type { PhpContext } from "./context.js";

const INDENT_WIDTH = 14;
/** Deeper rows show their depth as a number. */
const MAX_INDENT_DEPTH = 64;

export function createTreeView({ editor, client, getOptions }: PhpContext): View {
  let tree: FlatTree | undefined;
  let source = "";
  let showsTrivia = false;
  /** The rows of `tree` that the list shows, in ascending order. */
  let visibleRows = new Uint32Array();
  const collapsedRows = new Set<number>();

  const summary = createSpan("muted");
  const list = new VirtualList({
    label: "Syntax tree",
    isTree: true,
    renderRow,
    onSelect: (index) => editor.select(getSpan(tree!, visibleRows[index]!)),
    onHover: (index) =>
      editor.markHovered(index === undefined ? null : getSpan(tree!, visibleRows[index]!)),
    onKey: handleKey,
  });

  function listVisibleRows(): void {
    if (!tree) return;
    const rows = new Uint32Array(tree.kinds.length);
    let count = 0;
    for (
      let row = 0;
      row < rows.length;
      row = collapsedRows.has(row) ? tree.subtreeEnds[row]! : row + 1
    ) {
      if (showsTrivia || !isTrivia(tree, row)) rows[count++] = row;
    }
    visibleRows = rows.subarray(0, count);
    list.setRowCount(count);
  }

  /** Returns the list index of `row` or, if that is inside a collapsed node, of that node. */
  function findIndex(row: number): number {
    return findFirstAbove(visibleRows, row) - 1;
  }

  function toggleRow(row: number): void {
    if (!collapsedRows.delete(row)) collapsedRows.add(row);
    listVisibleRows();
    list.select(findIndex(row));
  }

  function renderRow(index: number, element: HTMLElement): void {
    if (!tree) return;
    const row = visibleRows[index]!;
    const [depth, field, span] = [tree.depths[row]!, getField(tree, row), getSpan(tree, row)];
    const kind = tree.kindNames[tree.kinds[row]!]!;
    const toggle = createSpan("toggle");
    if (isNode(tree, row)) {
      element.ariaExpanded = String(!collapsedRows.has(row));
      toggle.addEventListener("click", () => toggleRow(row));
    }
    element.ariaLevel = String(depth + 1);
    element.style.paddingLeft = `${6 + INDENT_WIDTH * Math.min(depth, MAX_INDENT_DEPTH)}px`;
    element.append(toggle);
    if (depth > MAX_INDENT_DEPTH) element.append(createSpan("muted", `(${depth}) `));
    if (field) element.append(createSpan("label", `${field}: `));
    const kindClass = kind === "Error" ? "token-error" : isNode(tree, row) ? "node" : "leaf";
    element.append(createSpan(`kind ${kindClass}`, kind));
    if (!isNode(tree, row))
      element.append(" ", createSpan("token-string", quoteCode(source, span)));
    element.append(" ", createSpan("range", formatSpan(span)));
  }

  function handleKey(key: string, index: number): boolean {
    if (!tree || !["ArrowLeft", "ArrowRight", "Enter"].includes(key)) return false;
    const row = visibleRows[index]!;
    const opposingKey = collapsedRows.has(row) ? "ArrowLeft" : "ArrowRight";
    if (isNode(tree, row) && key !== opposingKey) {
      toggleRow(row);
    } else if (key === "ArrowLeft" && row > 0) {
      list.selectAsUser(findIndex(tree.depths.lastIndexOf(tree.depths[row]! - 1, row)));
    } else if (key === "ArrowRight" && tree.subtreeEnds[row]! > row + 1) {
      list.selectAsUser(Math.min(index + 1, visibleRows.length - 1));
    }
    return true;
  }

  function onSelect(selection: Span): void {
    if (!tree) return;
    const path = findPath(tree, selection, showsTrivia);
    if (path.slice(0, -1).filter((row) => collapsedRows.delete(row)).length > 0) listVisibleRows();
    list.select(findIndex(path.at(-1)!));
  }

  function onHover(offset: number | undefined): void {
    if (!tree) return;
    const path =
      offset === undefined ? [] : findPath(tree, { start: offset, end: offset + 1 }, showsTrivia);
    const row = path.at(-1);
    // White space between a node's children would scroll to that node, far from the pointer.
    const isOverToken = row !== undefined && !isNode(tree, row);
    if (isOverToken || row === undefined) list.setHovered(row && findIndex(row));
    editor.markHovered(isOverToken ? getSpan(tree, row) : null);
  }

  async function update(signal: AbortSignal): Promise<void> {
    tree = await client.call(signal, "parseFlat", editor.text, getOptions());
    if (source !== editor.text) collapsedRows.clear();
    source = editor.text;
    const nodeCount = tree.types.reduce((count, _, row) => count + Number(isNode(tree!, row)), 0);
    summary.textContent = formatCount(nodeCount, "node");
    listVisibleRows();
    onSelect(editor.selection);
  }

  const triviaCheckbox = createCheckbox("White space and comments", showsTrivia, (isChecked) => {
    showsTrivia = isChecked;
    listVisibleRows();
    onSelect(editor.selection);
  });
  const element = createBox(
    "view",
    createBox("toolbar", summary, createSpan("spacer"), triviaCheckbox),
    list.element,
  );
  return { id: "tree", label: "Tree", element, update, onSelect, onHover };
}
