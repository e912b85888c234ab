// Positions the blocks and edges of a control-flow graph. It runs in the worker.

import { Graph, layout } from "@dagrejs/dagre";
import { buildControlFlow, listScopes } from "../../lib/php.js";
import type { BasicBlock, ControlFlowGraph, FlowEdge, ParseOptions } from "../../lib/php-types.js";
import type { Span } from "../../lib/types.js";
import { estimateWidth, excerptCode } from "../text.js";
import { describeScope } from "./scope-names.js";

/** The layout's time grows faster than linearly. */
const MAX_BLOCK_COUNT = 200;
const MAX_LINE_COUNT = 8;
const MAX_LINE_LENGTH = 40;
const LINE_HEIGHT = 17;
const PADDING = 8;

interface Point {
  x: number;
  y: number;
}

export interface PositionedBlock extends BasicBlock, Point {
  width: number;
  height: number;
  /** `y` is relative to the block's center. */
  lines: { text: string; y: number }[];
}

/** Its own position is that of its label. */
export interface PositionedEdge extends Partial<Point> {
  label: string;
  points: Point[];
}

export interface FlowLayout {
  scopes: (Span & { name: string })[];
  scopeIndex: number;
  width: number;
  height: number;
  blocks: PositionedBlock[];
  edges: PositionedEdge[];
  omittedBlockCount: number;
}

/** Returns the blocks worth drawing, and edges that bypass the blocks which only lead to another. */
function simplifyGraph({ blocks, edges }: ControlFlowGraph): {
  indices: number[];
  edges: FlowEdge[];
} {
  const successors = blocks.map((): FlowEdge[] => []);
  for (const edge of edges) successors[edge.source]!.push(edge);
  const isBlank = (index: number): boolean =>
    !blocks[index]!.role && blocks[index]!.code.length === 0;
  const isBypassed = (index: number): boolean => {
    const [edge, ...others] = successors[index]!;
    return isBlank(index) && edge?.kind === "Normal" && others.length === 0;
  };
  const targets: number[] = [];
  for (const start of blocks.keys()) {
    // The chain ends at a block that is drawn, at one that is resolved, or where it becomes a cycle.
    const chain = new Set<number>();
    let index = start;
    while (targets[index] === undefined && isBypassed(index) && !chain.has(index)) {
      chain.add(index);
      index = successors[index]![0]!.target;
    }
    const target = (targets[index] ??= index);
    for (const member of chain) targets[member] = target;
  }
  const indices = [...blocks.keys()].filter(
    (index) =>
      targets[index] === index && (blocks[index]!.isReachable || blocks[index]!.code.length > 0),
  );
  return { indices, edges: edges.map((edge) => ({ ...edge, target: targets[edge.target]! })) };
}

function measureBlock(block: BasicBlock, source: string): PositionedBlock {
  const texts = block.code
    .slice(0, MAX_LINE_COUNT)
    .map((it) => excerptCode(source, it, MAX_LINE_LENGTH));
  if (block.code.length > MAX_LINE_COUNT)
    texts.push(`… ${block.code.length - MAX_LINE_COUNT} more`);
  if (block.role) texts.unshift(block.role);
  const lines = texts.map((text, index) => ({
    text,
    y: (index - (texts.length - 1) / 2) * LINE_HEIGHT,
  }));
  const width = Math.max(0, ...texts.map(estimateWidth)) + (texts.length > 0 ? 3 : 1.5) * PADDING;
  return { ...block, lines, width, height: texts.length * LINE_HEIGHT + 1.5 * PADDING, x: 0, y: 0 };
}

/** Without a valid `requestedIndex`, this draws the first function that has code, or else the file. */
export function layOutControlFlow(
  source: string,
  requestedIndex: number | undefined,
  options: ParseOptions,
): FlowLayout {
  const scopes = listScopes(source, options);
  const hasCode = (index: number): boolean =>
    index > 0 && scopes[index]!.bindings.some((it) => it.occurrences.length > 1);
  const isValid = requestedIndex !== undefined && requestedIndex < scopes.length;
  const scopeIndex = isValid ? requestedIndex : ([...scopes.keys()].find(hasCode) ?? 0);
  const flow = buildControlFlow(source, scopeIndex, options);
  const simplified = simplifyGraph(flow);

  const graph = new Graph({ multigraph: true });
  const size = { width: 0, height: 0, nodesep: 28, ranksep: 30, marginx: 16, marginy: 16 };
  graph.setGraph(size);
  const blocks = simplified.indices.slice(0, MAX_BLOCK_COUNT).map((index) => {
    const block = measureBlock(flow.blocks[index]!, source);
    graph.setNode(String(index), block);
    return block;
  });
  const edges: PositionedEdge[] = [];
  for (const { source: from, target: to, kind } of simplified.edges) {
    const [tail, head] = [String(from), String(to)];
    if (!graph.hasNode(tail) || !graph.hasNode(head) || graph.hasEdge(tail, head, kind)) continue;
    const label = kind === "Normal" ? "" : kind.toLowerCase();
    const edge = { label, points: [], width: estimateWidth(label), height: 12, labelpos: "c" };
    graph.setEdge(tail, head, edge, kind);
    edges.push(edge);
  }
  // This writes the positions into `size`, `blocks` and `edges`.
  layout(graph);
  return {
    scopes: scopes.map((scope) => ({
      name: describeScope(scope),
      start: scope.start,
      end: scope.end,
    })),
    scopeIndex,
    width: size.width,
    height: size.height,
    blocks,
    edges,
    omittedBlockCount: simplified.indices.length - blocks.length,
  };
}
