//! The profile of decisions, and ambiguities.

use std::collections::HashMap;
use std::path::Path;

use phront::parser::atn::DecisionId;
use phront::parser::debug::{self, Ambiguity};
use phront::parser::strategy::Halt;
use phront::parser::{Parser, Runtime};
use phront::syntax::RawKind;
use phront_wasm::{Error, ErrorCode, Output, Source, Span};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::load::Grammar;
use crate::parse::Input;

#[derive(Serialize)]
struct Decision<'a> {
    number: u32,
    rule: &'a str,
    alternatives: Vec<String>,
    file: String,
    #[serde(flatten)]
    span: Span,
}

/// Describes decisions, and indexes each grammar file only once.
struct DecisionDescriber<'a> {
    grammar: &'a Grammar,
    sources: HashMap<&'a Path, Source<'a>>,
}

impl<'a> DecisionDescriber<'a> {
    fn new(grammar: &'a Grammar) -> Self {
        Self { grammar, sources: HashMap::new() }
    }

    fn describe_decision(&mut self, decision: DecisionId) -> Decision<'a> {
        let atn = self.grammar.atn();
        let (path, text, range) = self.grammar.inner.definition().locate(decision);
        let source = self.sources.entry(path).or_insert_with(|| Source::new(text.as_bytes(), true));
        Decision {
            number: decision.0,
            rule: &atn[atn[decision].rule].name,
            alternatives: debug::describe(atn, decision),
            file: path.display().to_string(),
            span: source.convert_range(range),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Profile<'a> {
    is_complete: bool,
    decisions: Vec<DecisionCost<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct DecisionCost<'a> {
    decision: Decision<'a>,
    calls: u64,
    lookahead: u64,
    max_depth: u32,
    max_depth_offset: u32,
    cache_misses: u64,
    fallbacks: u64,
    fallback_lookahead: u64,
    speculated_tokens: u64,
}

#[derive(Serialize)]
struct AmbiguityRow<'a> {
    decision: Decision<'a>,
    alternatives: Vec<u16>,
    #[serde(flatten)]
    span: Span,
}

#[wasm_bindgen]
impl Grammar {
    /// Returns the cost of each decision, up to the first error.
    pub fn profile(&self, input: &Input) -> Result<Output, Error> {
        let (rule, tokens) = (self.select_rule(input.rule.clone())?, self.lex_input(input)?.tokens);
        // With an empty cache, the misses do not depend on earlier calls.
        let runtime = Runtime::new(self.atn().clone());
        let parser = Parser::new(&runtime, &input.bytes, &tokens, self.inner.predicates());
        let mut profile = debug::Profile::new(self.atn());
        let is_complete = profile.record(parser, rule).is_ok();
        let (source, mut describer) = (input.source(), DecisionDescriber::new(self));
        let decisions = profile.decisions().into_iter().map(|cost| DecisionCost {
            decision: describer.describe_decision(cost.decision),
            calls: cost.calls,
            lookahead: cost.lookahead,
            max_depth: cost.max_depth,
            max_depth_offset: source.convert_offset(cost.deepest.1),
            cache_misses: cost.cache_misses,
            fallbacks: cost.fallbacks,
            fallback_lookahead: cost.fallback_lookahead,
            speculated_tokens: cost.speculated_tokens,
        });
        Ok(Output::new(&Profile { is_complete, decisions: decisions.collect() }))
    }

    /// Returns the ambiguities of a valid input.
    #[wasm_bindgen(js_name = findAmbiguities)]
    pub fn find_ambiguities(&self, input: &Input) -> Result<Output, Error> {
        self.search_input(input, |_, ambiguities| {
            let (source, mut describer) = (input.source(), DecisionDescriber::new(self));
            let rows = ambiguities.iter().map(|ambiguity| AmbiguityRow {
                decision: describer.describe_decision(ambiguity.decision),
                alternatives: ambiguity.alternatives.iter().map(|it| it.0).collect(),
                span: source.convert_range(ambiguity.range),
            });
            Ok(Output::new(&Vec::from_iter(rows)))
        })
    }

    /// Returns the competing subtrees of the ambiguity at `ambiguity_index`, in one table.
    #[wasm_bindgen(js_name = parseAmbiguity)]
    pub fn parse_ambiguity(&self, input: &Input, ambiguity_index: usize) -> Result<Output, Error> {
        self.search_input(input, |parser, ambiguities| {
            let ambiguity = ambiguities.get(ambiguity_index).ok_or_else(|| {
                ErrorCode::InvalidOption
                    .with(format_args!("`ambiguityIndex` must be less than {}", ambiguities.len()))
            })?;
            let (source, mut table) = (input.source(), self.create_tree_table());
            for parse in ambiguity.parse_alternatives::<RawKind>(parser).map_err(convert_halt)? {
                table.push_tree(parse.node(), &source);
            }
            Ok(table.finish(Vec::new()))
        })
    }
}

impl Grammar {
    /// Calls `convert` with the ambiguities of `input`, and the parser that found them.
    fn search_input(
        &self,
        input: &Input,
        convert: impl FnOnce(Parser<'_>, &[Ambiguity]) -> Result<Output, Error>,
    ) -> Result<Output, Error> {
        let parse = self.parse_input(input)?;
        if !parse.is_valid() {
            return Err(ErrorCode::InvalidSource
                .with("the input has an error, and only valid input is searched for ambiguities")
                .with_diagnostics(input.source().convert_diagnostics(parse.diagnostics())));
        }
        let (rule, tokens) = (self.select_rule(input.rule.clone())?, self.lex_input(input)?.tokens);
        let parser =
            Parser::new(self.inner.runtime(), &input.bytes, &tokens, self.inner.predicates());
        convert(parser, &debug::ambiguities(parser, rule).map_err(convert_halt)?)
    }
}

fn convert_halt(cause: Halt) -> Error {
    ErrorCode::InvalidSource.with(format_args!("the search for ambiguities stopped: {cause}"))
}
