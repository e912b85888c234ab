//! The tokens, the tree and the derivation of an input.

use phront::Node;
use phront::parser::lex::Lexed;
use phront::parser::{Parse, UsageError};
use phront::syntax::diagnostic::Diagnostic;
use phront::syntax::{Channel, Derivation, RawKind};
use phront_wasm::{Error, ErrorCode, Output, Source, Span, TokenTable, TreeTable};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::load::Grammar;

/// The input of a call, with its start rule.
#[wasm_bindgen]
pub struct Input {
    pub(crate) bytes: Vec<u8>,
    pub(crate) rule: Option<String>,
    is_string: bool,
}

#[wasm_bindgen]
impl Input {
    /// `is_string` selects UTF-16 offsets. The default `rule` is the grammar's first.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>, is_string: bool, rule: Option<String>) -> Self {
        Self { bytes, rule, is_string }
    }
}

impl Input {
    pub fn source(&self) -> Source<'_> {
        // An oversized input has no tokens, and its one diagnostic is at offset 0.
        let is_oversized = self.bytes.len() > phront::syntax::MAX_SOURCE_LEN;
        Source::new(if is_oversized { &[] } else { &self.bytes }, self.is_string)
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct DerivationSteps {
    last_step: usize,
    steps: Vec<Step>,
}

#[derive(Serialize)]
struct Step {
    number: usize,
    before: String,
    leftmost: String,
    after: String,
    span: Option<Span>,
}

#[wasm_bindgen]
impl Grammar {
    /// Returns the tokens of every channel, with the lexer's errors.
    #[wasm_bindgen(js_name = listTokens)]
    pub fn list_tokens(&self, input: &Input) -> Result<Output, Error> {
        let (lexed, source) = (self.lex_input(input)?, input.source());
        let mut table = TokenTable::default();
        for token in lexed.tokens.iter() {
            let Channel(channel) = token.channel;
            table.push_token(
                self.atn().kind_name(token.kind),
                token.range,
                channel.into(),
                &source,
            );
        }
        let errors = lexed.errors.iter().map(|error| {
            let diagnostic: Diagnostic =
                Diagnostic::error("syntax", error.to_string(), error.range);
            source.convert_diagnostic(&diagnostic)
        });
        Ok(table.finish(errors.collect()))
    }

    /// Returns the diagnostics.
    pub fn check(&self, input: &Input) -> Result<Output, Error> {
        Ok(Output::new(&input.source().convert_diagnostics(self.parse_input(input)?.diagnostics())))
    }

    /// Returns the tree, with the diagnostics.
    #[wasm_bindgen(js_name = buildTree)]
    pub fn build_tree(&self, input: &Input) -> Result<Output, Error> {
        let (parse, source) = (self.parse_input(input)?, input.source());
        let mut table = self.create_tree_table();
        table.push_tree(parse.tree().root(), &source);
        Ok(table.finish(source.convert_diagnostics(parse.diagnostics())))
    }

    /// Returns the tree as ANTLR's `toStringTree` prints it.
    #[wasm_bindgen(js_name = printTree)]
    pub fn print_tree(&self, input: &Input) -> Result<String, Error> {
        Ok(self.parse_input(input)?.sexpr())
    }

    /// Returns up to `step_count` steps of the leftmost derivation, from `first_step`.
    pub fn derive(
        &self,
        input: &Input,
        first_step: usize,
        step_count: usize,
    ) -> Result<Output, Error> {
        let (parse, source) = (self.parse_input(input)?, input.source());
        let tree = parse.tree();
        let derivation = Derivation::new(tree.root(), |kind| self.atn().sexpr_name(kind));
        let last_step = derivation.last_step();
        let steps = (first_step..=last_step).take(step_count).filter_map(|number| {
            let [before, leftmost, after] = derivation.split_step(number)?;
            // A leftmost derivation expands the nodes in preorder.
            let span =
                (number < last_step).then(|| source.convert_range(tree.node(number).text_range()));
            Some(Step { number, before, leftmost, after, span })
        });
        Ok(Output::new(&DerivationSteps { last_step, steps: steps.collect() }))
    }
}

impl Grammar {
    pub fn lex_input(&self, input: &Input) -> Result<Lexed, Error> {
        self.inner.tokenize(&input.bytes).map_err(convert_usage_error)
    }

    pub fn parse_input(&self, input: &Input) -> Result<Parse<'_>, Error> {
        let rule = &self.atn()[self.select_rule(input.rule.clone())?].name;
        self.inner.parse(rule, &input.bytes).map_err(convert_usage_error)
    }

    /// Creates an empty table that has the names of this grammar.
    pub fn create_tree_table(&self) -> TreeTable {
        let (atn, mut table) = (self.atn(), TreeTable::default());
        for kind in (0..).map(RawKind).take(atn.kinds.len()) {
            table.kind_names.push(atn.kind_name(kind).into());
            table.rule_names.push(atn.sexpr_name(kind).into());
        }
        table
    }
}

fn convert_usage_error(error: UsageError) -> Error {
    match error {
        UsageError::NoLexer => ErrorCode::InvalidGrammar.with("the grammar has no lexer rules"),
        _ => ErrorCode::InvalidOption.with(error),
    }
}
