// The functions for PHP.

import * as glue from "../lib/wasm/php.js";
import {
  checkIndex,
  checkString,
  encodeSource,
  mapTokens,
  readJson,
  readText,
  readTokens,
  readTree,
  rejectLoneSurrogate,
  toParseResult,
} from "./convert.js";
import { WasmModule, useObject } from "./module.js";
import type * as php from "./php-types.js";
import type { Diagnostic, FlatTokens, FlatTree, ParseResult, SameType, Source } from "./types.js";

const wasm = new WasmModule(glue, () => new URL("./wasm/php_bg.wasm", import.meta.url));

/** Loads the module for PHP, by default from beside this file. Node needs no such call. */
export function initPhp(wasmUrl?: URL | string): Promise<void> {
  return wasm.initialize(wasmUrl);
}

function withDocument<T>(source: Source, options: object, work: (it: glue.Document) => T): T {
  const [bytes, json] = [encodeSource(source), JSON.stringify(options)];
  return wasm.run(() =>
    useObject(new glue.Document(bytes, typeof source === "string", json), work),
  );
}

/** Returns the values of the options `version`, oldest first, and `preset`. */
export function listOptionValues(): { versions: php.PhpVersion[]; presets: php.Preset[] } {
  return wasm.run(() => readJson(glue.listOptionValues())) as ReturnType<typeof listOptionValues>;
}

/**
 * Returns the errors for which PHP rejects `source`, and its compile-time warnings.
 *
 * @example
 * check("<?php break;")[0].code; // "jump-outside-loop"
 */
export function check(source: Source, options: php.ParseOptions = {}): Diagnostic[] {
  return withDocument(source, options, (it) => readJson(it.check())) as Diagnostic[];
}

/** Returns the lossless tree of `source`, with the diagnostics of {@link check}. */
export function parse(source: Source, options: php.ParseOptions = {}): ParseResult {
  return toParseResult(parseFlat(source, options));
}

/** Like {@link parse}, with typed arrays instead of objects. */
export function parseFlat(source: Source, options: php.ParseOptions = {}): FlatTree {
  return withDocument(source, options, (it) => readTree(it.buildTree()));
}

/** Returns the tokens of PHP's tokenizer, with the diagnostics of {@link check}. */
export function tokens(
  source: Source,
  options: php.ParseOptions = {},
): { tokens: php.PhpToken[]; diagnostics: Diagnostic[] } {
  const flat = tokensFlat(source, options);
  return {
    tokens: mapTokens(flat, (kind, start, end, context) => {
      return { kind, start, end, modes: flat.modeStacks[context]! };
    }),
    diagnostics: flat.diagnostics,
  };
}

/** Like {@link tokens}, with typed arrays instead of objects. */
export function tokensFlat(source: Source, options: php.ParseOptions = {}): FlatTokens {
  return withDocument(source, options, (it) => readTokens(it.listTokens()));
}

/**
 * Returns the tokens that an editor colors. Their kinds are `comment`, `tag`, `html`, `variable`,
 * `number`, `string`, `name`, `keyword` and `error`.
 */
export function highlight(source: Source, options: php.ParseOptions = {}): FlatTokens {
  return withDocument(source, options, (it) => readTokens(it.highlight()));
}

/**
 * Finds the code that matches `pattern`, in which `$A` is any node and `$$$A` any list items.
 *
 * @example
 * search("<?php f(1);", "f($A)").matches[0].captures.A; // { start: 8, end: 9 }
 */
export function search(
  source: Source,
  pattern: string,
  options: php.ParseOptions = {},
): php.SearchResult {
  checkString("pattern", pattern);
  return withDocument(source, options, (it) => readJson(it.search(pattern))) as php.SearchResult;
}

/**
 * Replaces the matches of `pattern`, and skips those whose replacement may change behavior. Throws if
 * `source` has an error.
 *
 * @example
 * rewrite("<?php pow($a + 1, 2);", "pow($A, $B)", "$A ** $B").text; // "<?php ($a + 1) ** 2;"
 */
export function rewrite<S extends Source>(
  source: S,
  pattern: string,
  replacement: string,
  options: php.RewriteOptions = {},
): php.RewriteResult<SameType<S>> {
  checkString("pattern", pattern);
  checkString("replacement", replacement);
  rejectLoneSurrogate(source);
  const result = withDocument(source, options, (it) =>
    readText(it.rewrite(pattern, replacement), source),
  );
  return result as php.RewriteResult<SameType<S>>;
}

/** Returns PHP's errors and the findings of the lint rules, in source order. */
export function lint(source: Source, options: php.LintOptions = {}): php.Finding[] {
  return withDocument(source, options, (it) => readJson(it.lint())) as php.Finding[];
}

/** Applies the fixes of {@link lint} until nothing changes. Throws if `source` has an error. */
export function fix<S extends Source>(
  source: S,
  options: php.FixOptions = {},
): php.FixResult<SameType<S>> {
  rejectLoneSurrogate(source);
  const result = withDocument(source, options, (it) => readText(it.fix(), source));
  return result as php.FixResult<SameType<S>>;
}

/**
 * Returns the sorted edits that fix `lint(source, options)[findingIndex]`, or null if it has no fix
 * or the result would have a new error.
 */
export function computeQuickFix(
  source: string,
  findingIndex: number,
  options: php.LintOptions = {},
): php.TextEdit[] | null {
  rejectLoneSurrogate(checkString("source", source));
  checkIndex("findingIndex", findingIndex);
  const edits = withDocument(source, options, (it) => readJson(it.computeQuickFix(findingIndex)));
  return edits as php.TextEdit[] | null;
}

/** Returns the formatted source. Throws if `source` has a syntax error. */
export function format<S extends Source>(source: S, options: php.FormatOptions = {}): SameType<S> {
  rejectLoneSurrogate(source);
  return withDocument(source, options, (it) => readText(it.format(), source)).text;
}

/** Returns the hunks of a unified diff, with three lines of context. */
export function diff(oldText: string, newText: string): php.DiffHunk[] {
  const oldBytes = encodeSource(checkString("oldText", oldText));
  const newBytes = encodeSource(checkString("newText", newText));
  return wasm.run(() => readJson(glue.diff(oldBytes, newBytes))) as php.DiffHunk[];
}

/** Returns the scopes with their variables. The first is the top level of the file. */
export function listScopes(source: Source, options: php.ParseOptions = {}): php.Scope[] {
  return withDocument(source, options, (it) => readJson(it.listScopes())) as php.Scope[];
}

/** Returns the control-flow graph of `listScopes(source, options)[scopeIndex]`. */
export function buildControlFlow(
  source: Source,
  scopeIndex: number,
  options: php.ParseOptions = {},
): php.ControlFlowGraph {
  checkIndex("scopeIndex", scopeIndex);
  const graph = withDocument(source, options, (it) => readJson(it.buildControlFlow(scopeIndex)));
  return graph as php.ControlFlowGraph;
}
