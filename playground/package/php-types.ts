// The options and results of the functions for PHP.

import type { Diagnostic, Span } from "./types.js";

/** A major and a minor number, from `"5.2"` to the newest. */
export type PhpVersion = `${number}.${number}`;

export interface ParseOptions {
  /** The version to parse as. The default is the newest. */
  version?: PhpVersion;
  /** The oldest version in which generated code must be valid. The default is `version`. */
  oldestVersion?: PhpVersion;
  /** Whether a bare `<?` opens code. By default it does, except in `<?xml`. */
  shortTags?: boolean;
  /** Whether `<%` opens code, before PHP 7.0. */
  aspTags?: boolean;
  /** Whether the source begins in code, without an opening tag. */
  startInCode?: boolean;
}

export interface LintOptions extends ParseOptions {
  /** The codes of the only rules to run. */
  only?: string[];
  /** The levels of rules, by their codes. */
  levels?: Record<string, "off" | "warning" | "error">;
}

export interface FixOptions extends LintOptions {
  /** Whether to apply the fixes that may change behavior too. */
  allowUnsafe?: boolean;
}

export interface RewriteOptions extends ParseOptions {
  /** Whether to replace the matches whose replacement may change behavior too. */
  allowUnsafe?: boolean;
  /** Whether to shorten the fully qualified names of the replacement, and add their imports. */
  import?: boolean;
}

export type Preset = "per-cs" | "psr-12" | "laravel" | "wordpress";

export interface FormatOptions extends ParseOptions {
  /** The standard that supplies the other defaults. The default is `"per-cs"`. */
  preset?: Preset;
  /** The number of columns at which code is broken, or 0 for no limit. */
  lineWidth?: number;
  indentStyle?: "space" | "tab";
  indentWidth?: number;
  lineEnding?: "auto" | "lf" | "crlf";
  quotes?: "preserve" | "single" | "double";
  trailingCommas?: "multiline" | "arrays" | "preserve" | "never";
}

export interface PhpToken extends Span {
  /** The name that PHP's tokenizer has for it, such as `"T_ECHO"` or `";"`. */
  kind: string;
  /** The lexer's mode stack before it, outermost first: at most the innermost 32 modes. */
  modes: readonly string[];
}

export interface Finding extends Diagnostic {
  /** Whether it has a fix, and whether that preserves behavior. */
  fix: "safe" | "unsafe" | null;
}

/** Replaces a span of the original source. */
export interface TextEdit extends Span {
  text: string;
}

export interface Match extends Span {
  /** The code that each metavariable matched, by its name without dollar signs. */
  captures: Record<string, Span>;
}

export interface SearchResult {
  matches: Match[];
  /** If the source has errors, matches may be missing. */
  diagnostics: Diagnostic[];
}

export interface SkippedMatch extends Span {
  reason: string;
  /** Whether `allowUnsafe` would replace it. */
  isOverridable: boolean;
}

export interface RewriteResult<Text> {
  text: Text;
  replacedCount: number;
  skipped: SkippedMatch[];
}

export interface FixResult<Text> {
  text: Text;
  appliedCount: number;
}

export interface DiffHunk {
  /** Its first line in the old text, from 1. */
  oldLine: number;
  /** Its first line in the new text, from 1. */
  newLine: number;
  /** Each `text` includes its line break. */
  lines: { change: "unchanged" | "removed" | "added"; text: string }[];
}

export interface Scope extends Span {
  kind: "File" | "Function" | "Method" | "Closure" | "ArrowFunction" | "Hook";
  name: string | null;
  parentIndex: number | null;
  /** Whether code such as `$$name` or `extract` accesses its variables without naming them. */
  isDynamic: boolean;
  bindings: Binding[];
}

/** One variable of one scope. */
export interface Binding {
  name: string;
  /** Where it gets its first value, such as `"Local"`, `"Parameter"` or `"Capture"`. */
  kind: string;
  mayBeUsed: boolean;
  occurrences: Occurrence[];
}

export interface Occurrence extends Span {
  access: "Read" | "Write" | "ReadWrite" | "Reference" | "Unset" | "Isset";
  /** The state of the variable just before it, or null in unreachable code. */
  definedness: "Defined" | "PossiblyUndefined" | "Undefined" | "Unknown" | null;
}

export interface ControlFlowGraph {
  blocks: BasicBlock[];
  edges: FlowEdge[];
}

export interface BasicBlock {
  /** The `"abort"` block follows `exit`, and each exception that leaves the function. */
  role: "entry" | "return" | "abort" | null;
  isReachable: boolean;
  /** The outermost expressions and statements whose evaluation ends in it. */
  code: Span[];
}

export interface FlowEdge {
  /** An index into `blocks`. */
  source: number;
  /** An index into `blocks`. */
  target: number;
  kind: "Normal" | "True" | "False" | "Jump" | "Return" | "Exception" | "Exit";
}
