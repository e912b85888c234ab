// The types that PHP and grammars share. `wasm/src` produces these shapes.

/** Text to analyze. Offsets index it: UTF-16 code units of a string, and bytes of an array. */
export type Source = string | Uint8Array;

/** New text, of the same type as the source `S`. */
export type SameType<S extends Source> = S extends string ? string : Uint8Array;

/** The part `source.slice(start, end)`. */
export interface Span {
  start: number;
  end: number;
}

/** An error or a warning. */
export interface Diagnostic extends Span {
  severity: "error" | "warning";
  /** An identifier that does not change between releases, such as `"undefined-variable"`. */
  code: string;
  message: string;
  /** The line of `start`, from 1. */
  line: number;
  /** The column of `start` in characters, from 1. */
  column: number;
  /** Other spans that help to explain it. */
  labels: (Span & { message: string })[];
  /** The name of its file, if it is about a grammar. */
  file?: string;
}

/** An inner node of a tree. */
export interface SyntaxNode extends Span {
  kind: string;
  /** Its label in the grammar, if it has one. */
  field?: string;
  /** In the tree of a loaded grammar, its rule. `kind` is then the label of its alternative, if any. */
  rule?: string;
  children: SyntaxElement[];
}

/** A leaf of a tree. The leaves cover the source. */
export interface SyntaxToken extends Span {
  kind: string;
  field?: string;
  /** Set for white space, comments and other tokens that the parser does not see. */
  isTrivia?: true;
  children?: undefined;
}

export type SyntaxElement = SyntaxNode | SyntaxToken;

/** A tree. Every input has one. */
export interface ParseResult {
  tree: SyntaxNode;
  diagnostics: Diagnostic[];
}

/** The values of {@link FlatTree.types}. */
export const ElementType = { node: 0, token: 1, trivia: 2 } as const;

/**
 * Nodes and tokens in preorder, as one array for each property. Unlike nested objects, it is cheap to
 * create and to post from a worker at any size and depth.
 */
export interface FlatTree {
  /** An {@link ElementType}. */
  types: Uint32Array;
  /** An index into `kindNames` and `ruleNames`. */
  kinds: Uint32Array;
  /** An index into `fieldNames` plus 1, or 0 for no field. */
  fields: Uint32Array;
  starts: Uint32Array;
  ends: Uint32Array;
  /** 0 for a root. */
  depths: Uint32Array;
  /** The row after the last descendant. */
  subtreeEnds: Uint32Array;
  kindNames: string[];
  /** Empty for PHP. */
  ruleNames: string[];
  fieldNames: string[];
  diagnostics: Diagnostic[];
}

/** Tokens in source order, as one array for each property. */
export interface FlatTokens {
  /** An index into `kindNames`. */
  kinds: Uint32Array;
  starts: Uint32Array;
  ends: Uint32Array;
  /** For PHP, an index into `modeStacks`. For a loaded grammar, the channel. */
  contexts: Uint32Array;
  kindNames: string[];
  modeStacks: string[][];
  diagnostics: Diagnostic[];
}

export type ErrorCode =
  | "invalid-option"
  | "invalid-source"
  | "invalid-pattern"
  | "invalid-replacement"
  | "invalid-grammar"
  | "not-initialized"
  | "aborted";

/** Why a call has no result. */
export class PhrontError extends Error {
  override readonly name = "PhrontError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** The errors in the source or the grammar, if those are the cause. */
    readonly diagnostics: Diagnostic[] = [],
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
