//! The state and the helper functions of generated parsers.
//!
//! Each rule is a function that takes the index of the next token, and returns the index after its
//! match. It returns `None` at the first error, or if it exceeds [`STACK_BUDGET`]. The interpreter
//! then restarts the parse.

use phront_syntax::__private::{FieldEvent, Mark, TreeBuilder};
use phront_syntax::{RawKind, TokenKinds};

use crate::atn::{DecisionId, Precedence, PredicateId, SetId};
use crate::interpret::{Environment, Session, Stream};
use crate::limits::{MAX_DEPTH, MAX_EOFS};
use crate::predict::PredictionResult;
use crate::reuse::ReuseInfo;

/// The bytes of call stack that generated code may use.
///
/// In WebAssembly, only the stack in linear memory can be measured. A frame takes as little as 16
/// bytes there, and many times that on the engine's own stack, which has about 500 KiB in a worker.
const STACK_BUDGET: usize = if cfg!(target_family = "wasm") { 8 << 10 } else { 128 << 10 };

/// The generated function of a rule.
pub type RuleFn = fn(&mut GeneratedParser<'_>, usize) -> Option<usize>;

/// Builds a table from each token kind to the 1-based index of its group in `groups`, or to 0.
pub const fn cases<const TOKENS: usize>(mut groups: &[&[RawKind]]) -> [u8; TOKENS] {
    let (mut table, mut case) = ([0; TOKENS], 0);
    while let [group, remaining_groups @ ..] = groups {
        let mut kinds = *group;
        (groups, case) = (remaining_groups, case + 1);
        while let [kind, rest @ ..] = kinds {
            (table[kind.0 as usize], kinds) = (case, rest);
        }
    }
    table
}

/// Builds the tables for [`GeneratedParser::leaf`]: from each token kind to its node kind in
/// `nodes` or else `EOF`, and to whether it is in `continuations`, the tokens that extend the
/// preceding operand.
pub const fn leaves<const TOKENS: usize>(
    mut nodes: &[(RawKind, RawKind)],
    continuations: &[RawKind],
) -> ([RawKind; TOKENS], [u8; TOKENS]) {
    let mut table = [RawKind::EOF; TOKENS];
    while let [(token, node), rest @ ..] = nodes {
        (table[token.0 as usize], nodes) = (*node, rest);
    }
    (table, cases(&[continuations]))
}

/// The state of a generated parser.
pub struct GeneratedParser<'a> {
    kinds: TokenKinds<'a>,
    pub(crate) tree: TreeBuilder,
    /// The lowest address that the call stack, which grows downwards, may reach.
    stack_limit: usize,
    environment: Environment<'a>,
    /// Created on first use, since most files need no adaptive prediction.
    session: Option<Box<Session<'a>>>,
}

impl<'a> GeneratedParser<'a> {
    /// An upper bound on the rule depth in generated code that is entered at a depth below half of
    /// it. `STACK_BUDGET` is exhausted long before the other half.
    pub(crate) const DEPTH_BOUND: usize = MAX_DEPTH / 2;

    #[inline]
    pub(crate) fn new(environment: Environment<'a>, tree: TreeBuilder) -> Self {
        let kinds = environment.input.tokens.kinds();
        let stack_limit = get_stack_address().saturating_sub(STACK_BUDGET);
        Self { kinds, tree, stack_limit, environment, session: None }
    }

    /// The kind of token `at`.
    #[inline(always)]
    pub fn kind(&self, at: usize) -> RawKind {
        self.kinds.get(at)
    }

    /// Looks up the kind of token `at` in a `table` from [`cases`].
    #[inline(always)]
    pub fn case<const TOKENS: usize>(&self, at: usize, table: &[u8; TOKENS]) -> u8 {
        self.look_up(at, table)
    }

    /// The entry of `table` for the kind of token `at`, or the default if the grammar lacks that kind.
    #[inline(always)]
    fn look_up<T: Copy + Default>(&self, at: usize, table: &[T]) -> T {
        let Some(&entry) = table.get(usize::from(self.kind(at).0)) else {
            std::hint::cold_path();
            return T::default();
        };
        entry
    }

    /// Creates a node for token `at` if the tables from [`leaves`] show that it is a complete
    /// operand. Returns whether it did.
    #[inline(always)]
    pub fn leaf<const TOKENS: usize>(
        &mut self,
        at: usize,
        (nodes, continues): &([RawKind; TOKENS], [u8; TOKENS]),
    ) -> bool {
        let node = self.look_up(at, nodes);
        let is_leaf = (node != RawKind::EOF) & (self.case(at + 1, continues) == 0);
        if is_leaf {
            self.close(self.mark(at), node, at + 1);
        }
        is_leaf
    }

    /// Consumes token `at`, which must have `kind`.
    #[inline(always)]
    pub fn expect(&self, at: usize, kind: RawKind) -> Option<usize> {
        (self.kind(at) == kind).then_some(at + 1)
    }

    /// Whether the kind of token `at` is in `set`.
    #[inline]
    pub fn is_in_set(&self, at: usize, set: SetId) -> bool {
        self.environment.cached_atn.atn.set_contains(set, self.kind(at))
    }

    /// Consumes a token that may be `EOF`, which can match at most `MAX_EOFS` times.
    pub fn advance_or_end(&self, at: usize) -> Option<usize> {
        (at + 1 < self.environment.input.tokens.len() + MAX_EOFS).then_some(at + 1)
    }

    /// Sets the kind of token `at` in the tree.
    #[inline(always)]
    pub fn relabel(&mut self, at: usize, kind: RawKind) {
        if self.kind(at) != kind {
            self.tree.relabel(at, kind);
        }
    }

    /// Records a label, when token `at` is next.
    #[inline]
    pub fn record_field(&mut self, event: FieldEvent, at: usize) {
        self.tree.record_field(event, at);
    }

    /// Marks the start of a node.
    #[inline(always)]
    pub fn mark(&self, at: usize) -> Mark {
        self.tree.mark(at)
    }

    /// Creates a node from `start` up to, but excluding, token `at`.
    #[inline(always)]
    pub fn close(&mut self, start: Mark, kind: RawKind, at: usize) {
        self.tree.close(start, kind, at);
    }

    /// Returns `None` if the recursion exceeds `STACK_BUDGET`.
    #[inline(always)]
    pub fn check_depth(&self) -> Option<()> {
        (get_stack_address() > self.stack_limit).then_some(())
    }

    /// The value of a semantic predicate at token `at`.
    #[inline(never)]
    pub fn test(&self, predicate: PredicateId, at: usize) -> bool {
        self.environment.call_predicate(predicate, self.environment.input.tokens.origin(at))
    }

    /// The value of a syntactic predicate at token `at`.
    #[inline(never)]
    pub fn lookahead(&mut self, predicate: PredicateId, at: usize) -> Option<bool> {
        let (tokens, session) = (self.environment.input.tokens, self.session());
        session
            .evaluator
            .evaluate(tokens, predicate, at)
            .or_else(|| session.speculate(tokens, predicate, at))
    }

    /// Runs adaptive SLL prediction, for a decision that two tokens do not resolve. Returns the
    /// index of an alternative.
    #[inline(never)]
    pub fn predict(
        &mut self,
        decision: DecisionId,
        precedence: Precedence,
        at: usize,
    ) -> Option<u16> {
        let (tokens, session) = (self.environment.input.tokens, self.session());
        loop {
            let prediction = session.predictor.predict_sll(
                decision,
                precedence,
                &mut session.evaluator.lookahead(tokens, at, &[]),
            );
            session.reuse_info.record_prediction(prediction);
            match prediction.result {
                PredictionResult::Unique(alt) => return Some(alt.0),
                PredictionResult::Conflict(alt) => return Some(self.resolve_conflict(alt.0, at)),
                PredictionResult::NoViableAlt(_) | PredictionResult::TooComplex => return None,
                PredictionResult::NeedsPredicate(predicate) => {
                    session.speculate(tokens, predicate, at)?
                }
            };
        }
    }

    /// Like [`Self::predict`], for a decision that the first token usually resolves.
    #[inline(never)]
    pub fn predict_first(
        &mut self,
        decision: DecisionId,
        precedence: Precedence,
        at: usize,
    ) -> Option<u16> {
        let token = self.kind(at);
        match self.session().predictor.predict_from_first_token(decision, precedence, token) {
            Some((alt, _)) => Some(alt.0),
            None => self.predict(decision, precedence, at),
        }
    }

    /// Returns `alt`, the lowest alternative of an SLL conflict, and marks token `at` as
    /// non-reusable.
    #[inline]
    pub fn resolve_conflict(&mut self, alt: u16, at: usize) -> u16 {
        self.session().reuse_info.mark_non_reusable(at..at + 1);
        alt
    }

    /// Makes every token from index `limit` read as `EOF`.
    pub(crate) fn set_token_limit(&mut self, limit: usize) {
        self.kinds = self.environment.input.tokens.kinds().before(limit);
    }

    /// Takes what adaptive prediction has recorded since the last call, if it has ever run.
    #[inline]
    pub(crate) fn take_reuse_info(&mut self) -> Option<ReuseInfo> {
        self.session.as_mut().map(|session| std::mem::take(&mut session.reuse_info))
    }

    fn session(&mut self) -> &mut Session<'a> {
        self.session.get_or_insert_with(|| Box::new(Session::new(self.environment)))
    }
}

#[inline(always)]
fn get_stack_address() -> usize {
    let local = 0_u8;
    (&raw const local).addr()
}
