// ANTLR 4 grammars, compiled and run in memory.

import * as glue from "../lib/wasm/grammar.js";
import {
  checkIndex,
  checkString,
  encodeSource,
  mapTokens,
  nestTrees,
  readJson,
  readTokens,
  readTree,
  toParseResult,
} from "./convert.js";
import type * as grammar from "./grammar-types.js";
import { WasmModule, useObject } from "./module.js";
import { PhrontError } from "./types.js";
import type { Diagnostic, FlatTokens, FlatTree, ParseResult, Source, SyntaxNode } from "./types.js";

const wasm = new WasmModule(glue, () => new URL("./wasm/grammar_bg.wasm", import.meta.url));

/** Loads the module for grammars, by default from beside this file. Node needs no such call. */
export function initGrammar(wasmUrl?: URL | string): Promise<void> {
  return wasm.initialize(wasmUrl);
}

/**
 * Compiles the text of a grammar, or its files by name. Throws if it has an error.
 *
 * @example
 * loadGrammar("grammar G; s : 'a'* 'b' ;").printTree("aab"); // "(s a a b)"
 */
export function loadGrammar(
  files: string | Record<string, string>,
  options: grammar.GrammarOptions = {},
): Grammar {
  return new Grammar(typeof files === "string" ? { "grammar.g4": files } : files, options);
}

/** A compiled grammar. Its prediction cache makes it faster with use. */
class Grammar {
  readonly name: string;
  /** The names of its parser rules. */
  readonly rules: string[];
  /** Constructs that are legal but probably unintended. */
  readonly warnings: Diagnostic[];

  readonly #compile: () => glue.Grammar;
  #handle: glue.Grammar | undefined;
  #resetCount = 0;

  constructor(files: Record<string, string>, options: grammar.GrammarOptions) {
    const [names, json] = [Object.keys(files), JSON.stringify(options)];
    const texts = Object.entries(files).map(([name, text]) => checkString(name, text));
    this.#compile = () => new glue.Grammar(names, texts, json);
    const description = this.#withHandle((handle) => readJson(handle.describe())) as Grammar;
    ({ name: this.name, rules: this.rules, warnings: this.warnings } = description);
  }

  /** Frees its memory now instead of at garbage collection. A later call compiles it again. */
  free(): void {
    if (this.#resetCount === wasm.resetCount) this.#handle?.free();
    this.#handle = undefined;
  }

  /** Returns the errors and warnings of `input`. */
  check(input: Source, options: grammar.RuleOptions = {}): Diagnostic[] {
    return this.#withInput(input, options, (handle, it) =>
      readJson(handle.check(it)),
    ) as Diagnostic[];
  }

  /** Returns the lossless tree of `input`, with the diagnostics of {@link check}. */
  parse(input: Source, options: grammar.RuleOptions = {}): ParseResult {
    return toParseResult(this.parseFlat(input, options));
  }

  /** Like {@link parse}, with typed arrays instead of objects. */
  parseFlat(input: Source, options: grammar.RuleOptions = {}): FlatTree {
    return this.#withInput(input, options, (handle, it) => readTree(handle.buildTree(it)));
  }

  /** Returns the tree as ANTLR's `toStringTree` prints it. */
  printTree(input: Source, options: grammar.RuleOptions = {}): string {
    return this.#withInput(input, options, (handle, it) => handle.printTree(it));
  }

  /** Returns the tokens of every channel, with the lexer's errors. */
  tokens(input: Source): { tokens: grammar.GrammarToken[]; diagnostics: Diagnostic[] } {
    const flat = this.tokensFlat(input);
    const tokens = mapTokens(flat, (kind, start, end, channel) => ({ kind, start, end, channel }));
    return { tokens, diagnostics: flat.diagnostics };
  }

  /** Like {@link tokens}, with typed arrays instead of objects. */
  tokensFlat(input: Source): FlatTokens {
    return this.#withInput(input, {}, (handle, it) => readTokens(handle.listTokens(it)));
  }

  /** Returns steps of the leftmost derivation. */
  derive(input: Source, options: grammar.DerivationOptions = {}): grammar.Derivation {
    const { firstStep = 0, stepCount = 100, ...ruleOptions } = options;
    checkIndex("firstStep", firstStep);
    checkIndex("stepCount", stepCount);
    return this.#withInput(input, ruleOptions, (handle, it) =>
      readJson(handle.derive(it, firstStep, stepCount)),
    ) as grammar.Derivation;
  }

  /** Returns what each decision costs on `input`, starting with an empty cache. */
  profile(input: Source, options: grammar.RuleOptions = {}): grammar.Profile {
    const profile = this.#withInput(input, options, (handle, it) => readJson(handle.profile(it)));
    return profile as grammar.Profile;
  }

  /** Returns the spans of `input` that have several trees. Throws if `input` has an error. */
  findAmbiguities(input: Source, options: grammar.RuleOptions = {}): grammar.Ambiguity[] {
    return this.#withInput(input, options, (handle, it) =>
      readJson(handle.findAmbiguities(it)),
    ) as grammar.Ambiguity[];
  }

  /** Returns, for each alternative of `findAmbiguities(input)[index]`, the subtree that differs. */
  parseAmbiguity(input: Source, index: number, options: grammar.RuleOptions = {}): SyntaxNode[] {
    return nestTrees(this.parseAmbiguityFlat(input, index, options));
  }

  /** Like {@link parseAmbiguity}, as one table with several roots. */
  parseAmbiguityFlat(input: Source, index: number, options: grammar.RuleOptions = {}): FlatTree {
    checkIndex("index", index);
    return this.#withInput(input, options, (handle, it) =>
      readTree(handle.parseAmbiguity(it, index)),
    );
  }

  /** Returns an SVG document with the railroad diagram of `rule`, or else of every parser rule. */
  drawRailroad(rule?: string): string {
    if (rule !== undefined) checkString("rule", rule);
    return this.#withHandle((handle) => handle.drawRailroad(rule));
  }

  #withHandle<T>(work: (handle: glue.Grammar) => T): T {
    return wasm.run(() => {
      if (!this.#handle || this.#resetCount !== wasm.resetCount) {
        [this.#handle, this.#resetCount] = [this.#compile(), wasm.resetCount];
      }
      return work(this.#handle);
    });
  }

  #withInput<T>(
    input: Source,
    { rule, ...unknownOptions }: grammar.RuleOptions,
    work: (handle: glue.Grammar, input: glue.Input) => T,
  ): T {
    const [unknownName] = Object.keys(unknownOptions);
    if (unknownName !== undefined) {
      throw new PhrontError("invalid-option", `invalid options: unknown field \`${unknownName}\``);
    }
    if (rule !== undefined) checkString("rule", rule);
    const bytes = encodeSource(input);
    return this.#withHandle((handle) =>
      useObject(new glue.Input(bytes, typeof input === "string", rule), (it) => work(handle, it)),
    );
  }
}

export type { Grammar };
