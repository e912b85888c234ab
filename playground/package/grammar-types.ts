// The options and results of loaded grammars.

import type { Span } from "./types.js";

export interface GrammarOptions {
  /** Whether to accept actions, and never run them. */
  ignoreActions?: boolean;
  /** A fixed value for each predicate `{name}?`, by the text between its braces. */
  predicates?: Record<string, boolean>;
}

export interface RuleOptions {
  /** The start rule. The default is the grammar's first. */
  rule?: string;
}

export interface DerivationOptions extends RuleOptions {
  /** The default is 0, the start rule. */
  firstStep?: number;
  /** The maximum number of steps to return. The default is 100; each is as long as the input. */
  stepCount?: number;
}

export interface GrammarToken extends Span {
  kind: string;
  /** 0 for the tokens that the parser sees. */
  channel: number;
}

export interface Derivation {
  /** The number of the last step, which is the number of nodes. */
  lastStep: number;
  steps: DerivationStep[];
}

/** A sentential form. Its symbols are separated by spaces, and a rule is in angle brackets. */
export interface DerivationStep {
  number: number;
  before: string;
  /** The rule that the next step expands. It is empty in the last step. */
  leftmost: string;
  after: string;
  /** The input that `leftmost` derives. */
  span: Span | null;
}

/** A choice between alternatives, or whether to repeat a loop. Its span is in the grammar's `file`. */
export interface Decision extends Span {
  number: number;
  rule: string;
  /** How each alternative starts. */
  alternatives: string[];
  file: string;
}

export interface Profile {
  /** False if the parse stopped at an error. */
  isComplete: boolean;
  /** The costliest first. */
  decisions: DecisionCost[];
}

export interface DecisionCost {
  decision: Decision;
  calls: number;
  /** The tokens that SLL prediction read, over all calls. */
  lookahead: number;
  /** The most tokens that one prediction read. */
  maxDepth: number;
  /** The offset in the input at which that prediction started. */
  maxDepthOffset: number;
  cacheMisses: number;
  /** The calls that were predicted again with the full context. */
  fallbacks: number;
  fallbackLookahead: number;
  /** The tokens that syntactic predicates consumed. */
  speculatedTokens: number;
}

/** A span of the input at which several alternatives each lead to a whole parse. */
export interface Ambiguity extends Span {
  decision: Decision;
  /** Indices into `decision.alternatives`. The parser takes the first. */
  alternatives: number[];
}
