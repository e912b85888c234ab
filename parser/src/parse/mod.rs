//! The entry points from tokens to a tree, and the dispatch between generated code and the
//! interpreter.

mod expect;
#[cfg(feature = "lexer")]
mod lexed;
mod output;
mod resumable;

use phront_syntax::__private::TreeBuilder;
use phront_syntax::{Kind, RawKind, TokenBuffer};

pub use self::expect::Expectation;
#[cfg(feature = "lexer")]
pub(crate) use self::lexed::parse_with_hooks;
#[cfg(feature = "lexer")]
pub use self::lexed::{
    Cause, Diagnostic, InputError, Parse, UsageError, parse_lexed, validate_lexed,
};
use self::output::Nodes;
pub use self::output::ParserOutput;
use self::resumable::Progress;
pub use self::resumable::ResumableParse;
use crate::atn::{END, RuleId};
use crate::error::{SyntaxError, SyntaxErrorKind};
use crate::generated::GeneratedParser;
use crate::interpret::hooks::{ActiveHooks, ParserHookTable};
use crate::interpret::{
    Environment, Input, InterpreterState, Observer, Predicates, Session, Sink, StopReason, TreeSink,
};
use crate::recover::{FastPathSink, KindResolver, RecoveringParse, RecoveryOptions};
use crate::reuse::{NodeReuser, Previous, ReuseInfo};
use crate::runtime::Runtime;

/// Parses one token buffer.
///
/// [`Parser::parse`] tries [`Parser::parse_sll`], and falls back to the interpreter, which returns
/// a tree for any input. Every method that returns a tree returns the same one.
#[derive(Clone, Copy)]
pub struct Parser<'a> {
    pub(crate) runtime: &'a Runtime,
    pub(crate) input: Input<'a>,
    predicates: Predicates<'a>,
    pub(crate) hooks: Option<&'a ParserHookTable>,
    recovery_options: RecoveryOptions<'a>,
}

impl<'a> Parser<'a> {
    /// Creates a parser for the `tokens` of `source`. It uses the generated code of `runtime`, if any.
    pub fn new(
        runtime: &'a Runtime,
        source: &'a [u8],
        tokens: &'a TokenBuffer,
        predicates: Predicates<'a>,
    ) -> Self {
        let input = Input { source, tokens, at: 0 };
        let recovery_options = RecoveryOptions::default();
        Self { runtime, input, predicates, hooks: None, recovery_options }
    }

    /// Makes each syntax error list the tokens that are valid at its position.
    pub fn with_expected_tokens(mut self) -> Self {
        self.recovery_options.lists_expected_tokens = true;
        self
    }

    /// Lets recovery change the kind of the first token after an unfinished line, for a lexer in
    /// which that kind depends on the preceding token.
    pub fn with_kind_resolver(mut self, resolver: KindResolver<'a>) -> Self {
        self.recovery_options.kind_resolver = Some(resolver);
        self
    }

    /// The tokens that it parses.
    pub fn tokens(self) -> &'a TokenBuffer {
        self.input.tokens
    }

    /// Parses from `rule`, and recovers from every error.
    pub fn parse(self, rule: RuleId) -> ParserOutput {
        self.start_parse(rule).finish()
    }

    /// Like [`Parser::parse`], but pauses at each error before recovering from it.
    pub fn start_parse(self, rule: RuleId) -> ResumableParse<'a> {
        let mut generated = self.create_generated_parser();
        // After a failed SLL pass, the interpreter would run the actions again.
        if self.hooks.is_none()
            && let Some(output) = self.run_sll(rule, &mut generated)
        {
            return ResumableParse(Progress::Complete(output));
        }
        let (mut session, mut sink) = (self.create_session(), self.create_sink(rule, true));
        if sink.is_available() {
            sink.resume_from(generated, self.runtime.reusable_kinds(), &mut session.reuse_info);
        }
        let run = self.start_interpreter(rule, session, sink, usize::MAX);
        ResumableParse(Progress::Interpreting(self, Box::new(run)))
    }

    /// Parses the whole input from `rule` with SLL prediction only, by generated code if there is
    /// any. Returns `None` on a syntax error, and on valid input that needs full-context prediction
    /// or nests too deeply for generated code.
    pub fn parse_sll(self, rule: RuleId) -> Option<ParserOutput> {
        self.run_sll(rule, &mut self.create_generated_parser())
    }

    /// Parses from `rule` with the interpreter only, with full-context prediction and recovery.
    pub fn interpret(self, rule: RuleId) -> ParserOutput {
        let (session, sink) = (self.create_session(), self.create_sink(rule, false));
        let run = self.start_interpreter(rule, session, sink, usize::MAX);
        ResumableParse(Progress::Interpreting(self, Box::new(run))).finish()
    }

    /// Returns the same result as [`Parser::parse`], but reuses the matches of `old` that the
    /// changed tokens cannot affect.
    ///
    /// Semantic predicates must read only within [`PREDICATE_REACH`](crate::PREDICATE_REACH).
    /// Nothing is reused if `rule` does not end with `EOF`, or creates no node of its own.
    pub fn reparse<K: Kind>(self, rule: RuleId, old: Previous<'a, K>) -> ParserOutput {
        self.start_reparse(rule, old).finish()
    }

    /// Like [`Parser::reparse`], but pauses at each error before recovering from it.
    pub fn start_reparse<K: Kind>(self, rule: RuleId, old: Previous<'a, K>) -> ResumableParse<'a> {
        let kinds = self.runtime.reusable_kinds();
        if !self.runtime.atn()[rule].reaches_eof
            || !kinds.is_reusable_rule(rule)
            || self.hooks.is_some()
        {
            return self.start_parse(rule);
        }
        let mut session = self.create_session();
        session.reuse = Some(NodeReuser::new(kinds, old));
        // Generated code would parse the rules that enclose the edit in full.
        let run = self.start_interpreter(rule, session, self.create_sink(rule, false), usize::MAX);
        ResumableParse(Progress::Reparsing(self, Box::new(run), rule))
    }

    /// Runs the interpreter without recovery, and sends its events to `observer`. Returns `None`
    /// at the first error.
    pub fn observe(self, rule: RuleId, observer: &mut impl Observer) -> Option<ParserOutput> {
        let tree = TreeBuilder::with_capacity(self.input.tokens.len());
        let (tree, end, reuse_info) =
            self.interpret_without_recovery(rule, true, TreeSink { tree, observer })?;
        Some(self.build_output(tree, end, Vec::new(), reuse_info))
    }

    /// On failure, `generated` keeps the nodes of its generated code, for the recovery fast path.
    #[inline]
    fn run_sll(self, rule: RuleId, generated: &mut GeneratedParser<'a>) -> Option<ParserOutput> {
        // A wrongly resolved SLL conflict can end the start rule early.
        let is_complete = |end: usize| end + 1 >= self.input.tokens.len();
        let (tree, end, reuse_info) = match self
            .runtime
            .rule_functions
            .get(usize::from(rule))
            .filter(|_| self.hooks.is_none())
        {
            Some(function) => {
                let end = function(generated, 0).filter(|&end| is_complete(end))?;
                let mut reuse_info = generated.take_reuse_info().unwrap_or_default();
                reuse_info.max_depth = GeneratedParser::DEPTH_BOUND;
                (std::mem::take(&mut generated.tree), end, reuse_info)
            }
            None => {
                let sink =
                    TreeSink { tree: std::mem::take(&mut generated.tree), observer: &mut () };
                self.interpret_without_recovery(rule, false, sink)
                    .filter(|&(_, end, _)| is_complete(end))?
            }
        };
        Some(self.build_output(tree, end, Vec::new(), reuse_info))
    }

    /// Returns the nodes, the index of the first unconsumed token, and the reuse data.
    fn interpret_without_recovery(
        self,
        rule: RuleId,
        full_context: bool,
        mut sink: TreeSink<'_, impl Observer>,
    ) -> Option<(TreeBuilder, usize, ReuseInfo)> {
        let mut session = self.create_session();
        session.full_context = full_context;
        let mut interpreter = InterpreterState::new(&session, rule, END, sink.enter(rule, 0));
        let stop = session.run(&mut interpreter, self.input.tokens, &mut sink, usize::MAX);
        (stop == StopReason::Done).then_some((sink.tree, interpreter.at, session.reuse_info))
    }

    /// Creates the sink of a parse from `rule`. It runs generated code only if `uses_generated_code`.
    fn create_sink(self, rule: RuleId, uses_generated_code: bool) -> FastPathSink<'a> {
        // A start rule without `EOF` can end at any token, which the fast path cannot predict.
        let is_enabled =
            uses_generated_code && self.hooks.is_none() && self.runtime.atn()[rule].reaches_eof;
        let rule_functions = if is_enabled { self.runtime.rule_functions } else { &[] };
        FastPathSink::new(self.create_generated_parser(), rule_functions, self.input.tokens.len())
    }

    /// Interprets `rule` up to the first error or token `until`.
    fn start_interpreter(
        self,
        rule: RuleId,
        session: Session<'a>,
        sink: FastPathSink<'a>,
        until: usize,
    ) -> RecoveringParse<'a> {
        RecoveringParse::start(
            self.environment(),
            (&self.runtime.recovery_tables, self.recovery_options),
            session,
            sink,
            rule,
            until,
        )
    }

    #[inline]
    fn environment(self) -> Environment<'a> {
        Environment {
            cached_atn: &self.runtime.cached_atn,
            input: self.input,
            predicates: self.predicates,
        }
    }

    pub(crate) fn create_session(self) -> Session<'a> {
        let mut session = Session::new(self.environment());
        session.evaluator.hooks = self.hooks.map(|table| Box::new(ActiveHooks::new(table)));
        session
    }

    #[inline]
    fn create_generated_parser(self) -> GeneratedParser<'a> {
        GeneratedParser::new(
            self.environment(),
            TreeBuilder::with_capacity(self.input.tokens.len()),
        )
    }

    #[inline]
    pub(crate) fn build_output(
        self,
        mut tree: TreeBuilder,
        mut end: usize,
        mut errors: Vec<SyntaxError>,
        reuse_info: ReuseInfo,
    ) -> ParserOutput {
        let tokens = self.input.tokens;
        let eof = tokens.len() - 1;
        if self.runtime.atn().shaped {
            end = end.min(eof);
        }
        if end < eof {
            let range = tokens.range(end).cover(tokens.range(eof - 1));
            let error =
                SyntaxError::new(SyntaxErrorKind::TrailingInput, Input { at: end, ..self.input });
            errors.push(SyntaxError { range, ..error });
        }
        tree.close_root(RawKind::ERROR, end);
        // Trailing input leaves the default channel, which changes the token indices.
        let reuse_info = if end < eof { ReuseInfo::unknown() } else { reuse_info.finish() };
        let schema = self.runtime.atn().schema.clone();
        ParserOutput {
            nodes: Nodes::Built(tree),
            end,
            errors,
            reuse_info,
            schema,
            hook_states: Vec::new(),
        }
    }
}
