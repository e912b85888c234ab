// Selects the part of a tree that is drawn, and positions it.

import type { FlatTree } from "../../lib/types.js";
import { getField, getSpan, isNode, isTrivia, listChildren } from "../flat-tree.js";
import { estimateWidth, truncateText } from "../text.js";

/** The number of items after which nodes start collapsed. */
const MAX_INITIAL_ITEM_COUNT = 250;
/** The number of children that a node shows at first, and that each expansion adds. */
export const CHILD_PAGE_SIZE = 25;
const MAX_LABEL_LENGTH = 24;
const GAP_WIDTH = 8;
const PADDING_WIDTH = 16;

export interface Item {
  /** Its row in the tree. A placeholder for omitted children has the row of their parent. */
  row: number;
  type: "node" | "token" | "placeholder";
  label: string;
  /** The alternative's label of a node, or the kind of a token. */
  caption: string;
  parent: Item | undefined;
  children: Item[];
  depth: number;
  /** Of its box. */
  width: number;
  /** Of its center. */
  x: number;
  /** For each level from its own down, the leftmost and rightmost offset of its subtree from `x`. */
  contour: [number, number][];
}

export interface TreeLayout {
  /** Parents come before their children. */
  items: Item[];
  width: number;
  levelCount: number;
}

function describeRow(
  tree: FlatTree,
  row: number,
  source: string,
): Pick<Item, "type" | "label" | "caption"> {
  const kind = tree.kindNames[tree.kinds[row]!]!;
  const field = getField(tree, row);
  const prefix = field ? `${field}=` : "";
  if (isNode(tree, row)) {
    const rule = tree.ruleNames[tree.kinds[row]!]!;
    return { type: "node", label: prefix + rule, caption: rule === kind ? "" : kind };
  }
  const { start, end } = getSpan(tree, row);
  const text = truncateText(source.slice(start, end), MAX_LABEL_LENGTH);
  const label = text.replace(/\p{Control}/gu, (it) => JSON.stringify(it).slice(1, -1));
  // A literal without a lexer rule has a generated name, which says nothing.
  const caption = /^T__\d+$/.test(kind) || !label ? (field ?? "") : prefix + kind;
  return { type: "token", label: label || `<${kind}>`, caption };
}

/** Positions the subtrees of `item` as close as their contours allow, and centers it above them. */
function packChildren(item: Item): void {
  const merged: [number, number][] = [];
  for (const child of item.children) {
    const overlaps = child.contour
      .slice(0, merged.length)
      .map(([left], level) => merged[level]![1] - left);
    child.x = overlaps.length > 0 ? overlaps.reduce((a, b) => Math.max(a, b)) + GAP_WIDTH : 0;
    child.contour.forEach(([left, right], level) => {
      merged[level] = [merged[level]?.[0] ?? child.x + left, child.x + right];
    });
  }
  const center = (item.children.at(-1)?.x ?? 0) / 2;
  for (const child of item.children) child.x -= center;
  const halfWidth =
    Math.max(item.width, item.type === "token" ? 0.82 * estimateWidth(item.caption) : 0) / 2;
  item.contour = [
    [-halfWidth, halfWidth],
    ...merged.map(([left, right]): [number, number] => [left - center, right - center]),
  ];
}

/** `childLimits` has, for the rows that the user has expanded or collapsed, the number of children to show. */
export function layOutTree(
  tree: FlatTree,
  root: number,
  source: string,
  childLimits: Map<number, number>,
): TreeLayout {
  const items: Item[] = [];
  function addItem(row: number, description: ReturnType<typeof describeRow>, parent?: Item): void {
    const { type, label, caption } = description;
    const textWidth = Math.max(
      estimateWidth(label),
      type === "node" ? 0.82 * estimateWidth(caption) : 0,
    );
    const depth = parent ? parent.depth + 1 : 0;
    const item: Item = {
      ...description,
      row,
      parent,
      children: [],
      depth,
      width: textWidth + PADDING_WIDTH,
      x: 0,
      contour: [],
    };
    parent?.children.push(item);
    items.push(item);
  }

  addItem(root, describeRow(tree, root, source));
  // The loop also visits the items that it adds, breadth first.
  for (const item of items) {
    if (item.type !== "node") continue;
    const limit =
      childLimits.get(item.row) ?? (items.length < MAX_INITIAL_ITEM_COUNT ? CHILD_PAGE_SIZE : 0);
    let childCount = 0;
    for (const child of listChildren(tree, item.row)) {
      if (!isTrivia(tree, child) && childCount++ < limit)
        addItem(child, describeRow(tree, child, source), item);
    }
    if (childCount > limit) {
      const label = `+${(childCount - limit).toLocaleString("en")}`;
      addItem(item.row, { type: "placeholder", label, caption: "" }, item);
    }
  }

  items.toReversed().forEach(packChildren);
  const { contour } = items[0]!;
  const left = Math.min(...contour.map(([offset]) => offset));
  for (const item of items) item.x += item.parent?.x ?? -left;
  return {
    items,
    width: Math.max(...contour.map(([, offset]) => offset)) - left,
    levelCount: contour.length,
  };
}
