// The worker of grammar mode.

import { initGrammar, loadGrammar } from "../../lib/grammar.js";
import type { Grammar } from "../../lib/grammar.js";
import type { Ambiguity, Derivation, Profile, RuleOptions } from "../../lib/grammar-types.js";
import { PhrontError } from "../../lib/types.js";
import type { Diagnostic, FlatTokens, FlatTree } from "../../lib/types.js";
import { truncateText } from "../text.js";
import { serveRequests } from "../worker/protocol.js";
import highlightingGrammar from "./Highlighting.g4";

/** The number of code units of a derivation step that are shown on each side of its leftmost rule. */
const MAX_CONTEXT_LENGTH = 200;

/** Every request has the whole state, since the worker can be replaced between two of them. */
export interface Job {
  grammar: string;
  ignoreActions: boolean;
  input: string;
  options: RuleOptions;
}

let highlighter: Grammar | undefined;
let cache: { job: Job; grammar: Grammar } | undefined;

function getGrammar(job: Job): Grammar {
  if (cache?.job.grammar !== job.grammar || cache.job.ignoreActions !== job.ignoreActions) {
    cache?.grammar.free();
    cache = { job, grammar: loadGrammar(job.grammar, { ignoreActions: job.ignoreActions }) };
  }
  return cache.grammar;
}

const api = {
  highlightGrammar(text: string): FlatTokens {
    return (highlighter ??= loadGrammar(highlightingGrammar)).tokensFlat(text);
  },

  /** `rules` is missing if the grammar has an error. */
  compileGrammar(job: Job): { rules?: string[]; diagnostics: Diagnostic[] } {
    try {
      const { rules, warnings } = getGrammar(job);
      return { rules, diagnostics: warnings };
    } catch (error) {
      if (!(error instanceof PhrontError) || error.diagnostics.length === 0) throw error;
      return { diagnostics: error.diagnostics };
    }
  },

  listTokens: (job: Job): FlatTokens => getGrammar(job).tokensFlat(job.input),
  checkInput: (job: Job): Diagnostic[] => getGrammar(job).check(job.input, job.options),
  parseInput: (job: Job): FlatTree => getGrammar(job).parseFlat(job.input, job.options),
  profileInput: (job: Job): Profile => getGrammar(job).profile(job.input, job.options),

  deriveInput(job: Job, firstStep: number, stepCount: number): Derivation {
    const derivation = getGrammar(job).derive(job.input, { ...job.options, firstStep, stepCount });
    for (const step of derivation.steps) {
      step.after = truncateText(step.after, MAX_CONTEXT_LENGTH);
      if (step.before.length > MAX_CONTEXT_LENGTH) {
        step.before = `…${step.before.slice(-MAX_CONTEXT_LENGTH).replace(/^\p{Surrogate}/u, "")}`;
      }
    }
    return derivation;
  },

  findAmbiguities(job: Job, maxCount: number): { ambiguities: Ambiguity[]; totalCount: number } {
    const all = getGrammar(job).findAmbiguities(job.input, job.options);
    return { ambiguities: all.slice(0, maxCount), totalCount: all.length };
  },

  parseAmbiguity(job: Job, index: number): FlatTree {
    return getGrammar(job).parseAmbiguityFlat(job.input, index, job.options);
  },

  drawRailroads(
    job: Job,
    maxCount: number,
  ): { diagrams: { rule: string; svg: string }[]; totalCount: number } {
    const grammar = getGrammar(job);
    const diagrams = grammar.rules
      .slice(0, maxCount)
      .map((rule) => ({ rule, svg: grammar.drawRailroad(rule) }));
    return { diagrams, totalCount: grammar.rules.length };
  },
};
export type GrammarApi = typeof api;

serveRequests(api, initGrammar());
