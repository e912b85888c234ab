//! Other ways than ALL(*) to choose between alternatives.
//!
//! The interpreter calls a [`Strategy`] at every decision. [`LlK`] is one, and a closure is another:
//!
//! ```
//! use phront_parser::syntax::{Node, Tree};
//! use phront_parser::{Alt, Parser, grammar::Grammar, strategy::Choice};
//!
//! let grammar = Grammar::from_text("grammar G; s : (a | b) EOF ; a : 'x' ; b : 'x' ;")?;
//! let tokens = grammar.tokenize("x")?.tokens;
//! let parser = Parser::new(grammar.runtime(), b"x", &tokens, grammar.predicates());
//!
//! let mut always_second = |_: &mut Choice<'_, '_>| Ok(Alt(1));
//! let output = parser.with_strategy(grammar.rule("s")?, &mut always_second)?;
//! let tree: Tree = output.finish(b"x".as_slice().into(), tokens).0;
//! assert_eq!(tree.node(1).kind(), grammar.kind("b").unwrap());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod llk;

pub use llk::{LlK, Undecidable};
use phront_syntax::__private::TreeBuilder;
use phront_syntax::{RawKind, TokenBuffer};

use crate::atn::{Atn, DecisionId, END, Precedence, PredicateId, RuleId};
use crate::interpret::{InterpreterState, NullSink, Session, Sink, StopReason, TreeSink};
use crate::{Alt, Parser, ParserOutput, ReuseInfo};

/// Chooses between the alternatives of decisions.
pub trait Strategy {
    /// The alternative to take, as an index into [`Atn::alternatives_of`]. Any other number ends the
    /// parse with [`Halt::Undecided`].
    fn choose(&mut self, choice: &mut Choice<'_, '_>) -> Result<Alt, Halt>;
}

impl<F: FnMut(&mut Choice<'_, '_>) -> Result<Alt, Halt>> Strategy for F {
    fn choose(&mut self, choice: &mut Choice<'_, '_>) -> Result<Alt, Halt> {
        self(choice)
    }
}

/// Why a parse without recovery ended early. Positions are indices of default-channel tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    /// The input does not match the grammar, or the alternatives that the strategy selected.
    #[error("token {at} does not fit the grammar")]
    Unexpected {
        /// The token.
        at: usize,
    },
    /// The strategy cannot distinguish the alternatives.
    #[error("the strategy cannot make decision {decision} at token {at}")]
    Undecided {
        /// The decision.
        decision: DecisionId,
        /// Its first token.
        at: usize,
    },
    /// More than [`MAX_DEPTH`](crate::MAX_DEPTH) rules are open, or a prediction exceeded its
    /// memory limit.
    #[error("the input is nested too deeply, or prediction exceeds its memory limit")]
    TooDeep,
}

impl Halt {
    pub(crate) fn check(stop: StopReason, at: usize) -> Result<(), Self> {
        match stop {
            StopReason::Done | StopReason::ReachedLimit => Ok(()),
            StopReason::Mismatch => Err(Self::Unexpected { at }),
            StopReason::TooDeep | StopReason::NeedsPredicate(_) => Err(Self::TooDeep),
        }
    }
}

/// A decision that the parser has reached, and the input ahead of it.
pub struct Choice<'c, 'a> {
    pub(crate) interpreter: &'c mut InterpreterState,
    pub(crate) session: &'c mut Session<'a>,
    pub(crate) tokens: &'c TokenBuffer,
    decision: DecisionId,
    precedence: Precedence,
    at: usize,
}

impl<'a> Choice<'_, 'a> {
    /// The grammar.
    pub fn atn(&self) -> &'a Atn {
        self.session.atn
    }

    /// The decision.
    #[inline]
    pub fn decision(&self) -> DecisionId {
        self.decision
    }

    /// In an operator loop, the lowest [precedence](crate::atn::Alternative::precedence) that may be
    /// taken. Otherwise 0.
    #[inline]
    pub fn precedence(&self) -> Precedence {
        self.precedence
    }

    /// The index of the next token.
    #[inline]
    pub fn at(&self) -> usize {
        self.at
    }

    /// The kind of the token `offset` after the next one. Past the input, it is the end of file.
    #[inline]
    pub fn kind(&self, offset: usize) -> RawKind {
        self.tokens.kind(self.at.saturating_add(offset))
    }

    /// The value of a predicate here.
    pub fn test(&mut self, predicate: PredicateId) -> Result<bool, Halt> {
        (self.session.evaluator.evaluate_with_stack(
            self.tokens,
            predicate,
            self.at,
            &self.interpreter.stack,
        ))
        .or_else(|| self.session.speculate(self.tokens, predicate, self.at))
        .ok_or(Halt::TooDeep)
    }

    /// What ALL(*) would choose.
    pub fn adaptive(&mut self) -> Result<Alt, Halt> {
        let asked = (self.decision, self.precedence);
        loop {
            match self.interpreter.predict(self.session, self.tokens, &mut NullSink, asked, self.at)
            {
                Ok(alt) => return Ok(alt),
                Err(StopReason::NeedsPredicate(predicate)) => self.test(predicate).map(drop)?,
                Err(stop) => Halt::check(stop, self.at)?,
            }
        }
    }

    /// The error for a strategy that cannot resolve this decision.
    pub fn undecided(&self) -> Halt {
        Halt::Undecided { decision: self.decision, at: self.at }
    }
}

impl Parser<'_> {
    /// Interprets `rule` on the choices of `strategy`, up to the first error. Inside a
    /// `{lookahead(rule)}?`, ALL(*) still chooses.
    pub fn with_strategy(
        self,
        rule: RuleId,
        strategy: &mut impl Strategy,
    ) -> Result<ParserOutput, Halt> {
        let tokens = self.input.tokens;
        let build = TreeSink { tree: TreeBuilder::with_capacity(tokens.len()), observer: &mut () };
        let (mut session, mut sink) =
            (self.create_session(), StrategySink::new(build, strategy, tokens));
        let mut interpreter = InterpreterState::new(&session, rule, END, sink.enter(rule, 0));
        sink.run(&mut session, &mut interpreter, usize::MAX)?;
        Ok(self.build_output(sink.inner.tree, interpreter.at, Vec::new(), ReuseInfo::unknown()))
    }
}

/// A sink whose decisions a strategy makes.
pub(crate) struct StrategySink<'s, K, S> {
    inner: K,
    strategy: &'s mut S,
    tokens: &'s TokenBuffer,
    halt: Option<Halt>,
}

impl<'s, K: Sink, S: Strategy> StrategySink<'s, K, S> {
    pub(crate) fn new(inner: K, strategy: &'s mut S, tokens: &'s TokenBuffer) -> Self {
        Self { inner, strategy, tokens, halt: None }
    }

    /// Runs `interpreter` until token `until` is next. Returns whether the start rule ended before that.
    pub(crate) fn run(
        &mut self,
        session: &mut Session<'_>,
        interpreter: &mut InterpreterState,
        until: usize,
    ) -> Result<bool, Halt> {
        let stop = session.run(interpreter, self.tokens, self, until);
        self.halt.map_or(Halt::check(stop, interpreter.at), Err).map(|()| stop == StopReason::Done)
    }
}

impl<K: Sink, S: Strategy> Sink for StrategySink<'_, K, S> {
    #[inline(always)]
    fn builder(&mut self) -> Option<&mut TreeBuilder> {
        self.inner.builder()
    }

    #[inline(always)]
    fn choose(
        &mut self,
        interpreter: &mut InterpreterState,
        session: &mut Session<'_>,
        (decision, precedence): (DecisionId, Precedence),
        at: usize,
    ) -> Option<Result<Alt, StopReason>> {
        let count = session.atn.alternatives_of(decision).len();
        let mut choice =
            Choice { interpreter, session, tokens: self.tokens, decision, precedence, at };
        self.halt = Some(match self.strategy.choose(&mut choice) {
            Ok(alt) if usize::from(alt) < count => return Some(Ok(alt)),
            Ok(_) => choice.undecided(),
            Err(halt) => halt,
        });
        Some(Err(StopReason::Mismatch))
    }
}
