// Navigation in a `FlatTree`.

import { ElementType } from "../lib/types.js";
import type { FlatTree, Span } from "../lib/types.js";

export function getSpan(table: Pick<FlatTree, "starts" | "ends">, row: number): Span {
  return { start: table.starts[row]!, end: table.ends[row]! };
}

export function getField(tree: FlatTree, row: number): string | undefined {
  return tree.fieldNames[tree.fields[row]! - 1];
}

export function isNode(tree: FlatTree, row: number): boolean {
  return tree.types[row] === ElementType.node;
}

export function isTrivia(tree: FlatTree, row: number): boolean {
  return tree.types[row] === ElementType.trivia;
}

export function* listChildren(tree: FlatTree, row: number): Generator<number> {
  for (let child = row + 1; child < tree.subtreeEnds[row]!; child = tree.subtreeEnds[child]!) {
    yield child;
  }
}

/**
 * Returns the rows from the root to the innermost element that covers `span`. Between two elements, an
 * empty `span` belongs to the second.
 */
export function findPath(tree: FlatTree, span: Span, includesTrivia: boolean): number[] {
  const path: number[] = [];
  for (let next: number | undefined = 0; next !== undefined;) {
    const parent: number = next;
    path.push(parent);
    next = undefined;
    for (const child of listChildren(tree, parent)) {
      if (tree.starts[child]! > span.start) break;
      if (span.end <= tree.ends[child]! && (includesTrivia || !isTrivia(tree, child))) next = child;
    }
  }
  return path;
}
