// Converts arguments for the WebAssembly modules, and their outputs to objects.

import type { Output } from "../lib/wasm/php.js";
import { useObject } from "./module.js";
import { ElementType, PhrontError } from "./types.js";
import type {
  FlatTokens,
  FlatTree,
  ParseResult,
  SameType,
  Source,
  Span,
  SyntaxElement,
  SyntaxNode,
} from "./types.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A lone surrogate becomes U+FFFD, which also has one code unit, so offsets are not affected. */
export function encodeSource(source: Source): Uint8Array {
  if (typeof source === "string") return encoder.encode(source);
  // `instanceof` would reject an array from another realm, such as a test runner's sandbox.
  if (ArrayBuffer.isView(source) && source.BYTES_PER_ELEMENT === 1) return source;
  throw new TypeError("`source` must be a string or a Uint8Array");
}

/** The glue does not check types, and would pass an invalid length to the module. */
export function checkString(name: string, value: string): string {
  if (typeof value !== "string") throw new TypeError(`\`${name}\` must be a string`);
  return value;
}

/** The glue would silently truncate or wrap another number. */
export function checkIndex(name: string, value: number): number {
  if (value >>> 0 !== value) throw new TypeError(`\`${name}\` must be a non-negative integer`);
  return value;
}

/** Rejects a `source` that text computed from its UTF-8 encoding would silently change. */
export function rejectLoneSurrogate(source: Source): void {
  const index = typeof source === "string" ? source.search(/\p{Surrogate}/u) : -1;
  if (index >= 0) {
    throw new PhrontError("invalid-source", `the source has a lone surrogate at index ${index}`);
  }
}

export function readJson(output: Output): unknown {
  return useObject(output, ({ json }): unknown => JSON.parse(json));
}

/** Returns the JSON properties of `output`, and its `text` in the type of `source`. */
export function readText<S extends Source>(output: Output, source: S): { text: SameType<S> } {
  return useObject(output, ({ json, text }) => ({
    ...(JSON.parse(json) as object | null),
    text: (typeof source === "string" ? decoder.decode(text) : text) as SameType<S>,
  }));
}

function readTable(output: Output, columnNames: string[]): unknown {
  return useObject(output, ({ json, cells }) => {
    const rowCount = cells.length / columnNames.length;
    const table = JSON.parse(json) as Record<string, unknown>;
    columnNames.forEach((name, index) => {
      table[name] = cells.subarray(index * rowCount, (index + 1) * rowCount);
    });
    return table;
  });
}

export function readTree(output: Output): FlatTree {
  const columnNames = ["types", "kinds", "fields", "starts", "ends", "depths", "subtreeEnds"];
  return readTable(output, columnNames) as FlatTree;
}

export function readTokens(output: Output): FlatTokens {
  return readTable(output, ["kinds", "starts", "ends", "contexts"]) as FlatTokens;
}

/** Converts the roots of `flat` to nested objects, without recursion. */
export function nestTrees(flat: FlatTree): SyntaxNode[] {
  const roots: SyntaxNode[] = [];
  const siblingsByDepth: SyntaxElement[][] = [roots];
  flat.kinds.forEach((kindIndex, row) => {
    const [kind, depth] = [flat.kindNames[kindIndex]!, flat.depths[row]!];
    const [start, end] = [flat.starts[row]!, flat.ends[row]!];
    let element: SyntaxElement;
    if (flat.types[row] === ElementType.node) {
      element = { kind, start, end, children: (siblingsByDepth[depth + 1] = []) };
      if (flat.ruleNames.length > 0) element.rule = flat.ruleNames[kindIndex]!;
    } else if (flat.types[row] === ElementType.trivia) {
      element = { kind, start, end, isTrivia: true };
    } else {
      element = { kind, start, end };
    }
    if (flat.fields[row]) element.field = flat.fieldNames[flat.fields[row] - 1]!;
    siblingsByDepth[depth]!.push(element);
  });
  return roots;
}

export function toParseResult(flat: FlatTree): ParseResult {
  return { tree: nestTrees(flat)[0]!, diagnostics: flat.diagnostics };
}

/** Calls `createToken` for each row of `flat`. */
export function mapTokens<T extends Span>(
  flat: FlatTokens,
  createToken: (kind: string, start: number, end: number, context: number) => T,
): T[] {
  return Array.from(flat.kinds, (kindIndex, row) =>
    createToken(
      flat.kindNames[kindIndex]!,
      flat.starts[row]!,
      flat.ends[row]!,
      flat.contexts[row]!,
    ),
  );
}
