//! Repairs, and their application to the interpreter state.

use phront_syntax::__private::{FieldEvent, Mark, TreeBuilder};
use phront_syntax::{RawKind, TokenBuffer};
use smallvec::{SmallVec, smallvec};

use super::tables::{RecoveryTables, Transition};
use crate::atn::{Analysis, Atn, StateId, TreeAction};
use crate::error::Expected;
use crate::interpret::{InterpreterState, Session, Sink, StopReason, Stream};

const MISSING_SYMBOL: TreeAction = TreeAction::Field(FieldEvent::Missing);

/// Deletes `skip` tokens at index `at`, and applies `filler` there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Repair {
    pub at: usize,
    pub skip: usize,
    pub filler: Filler,
    /// The new kind of the token after the repair, from the [`KindResolver`](super::KindResolver).
    pub resolved_kind: Option<RawKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Filler {
    /// Inserts this token, if any.
    Token(Option<RawKind>),
    /// Omits this many of the next symbols that the open rules require.
    Omit(usize),
}

impl Repair {
    pub(super) fn new(at: usize, skip: usize, filler: Filler) -> Self {
        Self { at, skip, filler, resolved_kind: None }
    }

    /// Returns the token index from which to apply the repair, at least `min_index`. A token edit
    /// starts one token early, since a prediction there may have read the edited token.
    pub(super) fn start(self, min_index: usize) -> usize {
        match self.filler {
            Filler::Token(_) => self.at.saturating_sub(1).max(min_index),
            Filler::Omit(_) => self.at,
        }
    }

    /// Advances `interpreter` past the repair. Returns `false` if an error occurs first.
    pub(super) fn apply(
        self,
        interpreter: &mut InterpreterState,
        session: &mut Session<'_>,
        (tables, tokens): (&RecoveryTables, &TokenBuffer),
        sink: &mut impl Sink,
    ) -> bool {
        match self.filler {
            Filler::Token(inserted) => {
                let edited = EditedTokens { tokens, at: self.at, skip: self.skip, inserted };
                if !edited.run_past_edit(interpreter, session, sink) {
                    return false;
                }
                if inserted.is_some() {
                    sink.run_action(MISSING_SYMBOL, Mark::default(), self.at);
                }
            }
            Filler::Omit(count) => omit_symbols(interpreter, tables, count, sink),
        }
        let at = self.at + self.skip;
        interpreter.at = at;
        self.resolved_kind.is_none_or(|kind| {
            sink.relabel(at, kind);
            let edited = EditedTokens { tokens, at, skip: 1, inserted: Some(kind) };
            edited.run_past_edit(interpreter, session, sink)
        })
    }
}

/// Follows the shortest path until `count` required symbols are omitted or the start rule ends.
pub(super) fn omit_symbols(
    interpreter: &mut InterpreterState,
    tables: &RecoveryTables,
    mut count: usize,
    sink: &mut impl Sink,
) {
    while count > 0 {
        interpreter.state = match tables.shortest_transition(interpreter.state) {
            Transition::Epsilon(next) => next,
            Transition::Close(action, next) => {
                sink.run_action(action, interpreter.top().start, interpreter.at);
                next
            }
            Transition::Omit(_, _, next) => {
                sink.run_action(MISSING_SYMBOL, Mark::default(), interpreter.at);
                count -= 1;
                next
            }
            Transition::Return => interpreter.exit_rule(sink, interpreter.at),
            Transition::Finished => return,
        };
    }
}

/// Interpreter state after omitting zero or more required grammar symbols.
pub(super) struct ResumePoint {
    /// The bit set of tokens that can be consumed next.
    pub accepted_tokens: SmallVec<[u64; 4]>,
    /// The depth of the rule stack at which `next` is required.
    pub depth: usize,
    /// The next required symbol.
    pub next: Option<Expected>,
    /// The minimum length of `next`, in tokens.
    pub length: u32,
}

/// Returns the result of [`omit_symbols`] for each `count` from 0, up to `MAX_TRANSITIONS`
/// transitions.
pub(super) fn find_resume_points(
    interpreter: &InterpreterState,
    (atn, analysis): (&Atn, &Analysis),
    tables: &RecoveryTables,
) -> Vec<ResumePoint> {
    const MAX_TRANSITIONS: usize = 400;

    let create_point = || ResumePoint {
        accepted_tokens: smallvec![0; atn.set_words()],
        depth: 0,
        next: None,
        length: 0,
    };
    let (mut all, mut current) = (Vec::with_capacity(16), create_point());
    let mut returns = interpreter.stack.iter().rev().map(|frame| frame.return_to);
    let mut state: StateId = interpreter.state;
    for _ in 0..MAX_TRANSITIONS {
        current
            .accepted_tokens
            .iter_mut()
            .zip(analysis.first(state))
            .for_each(|(word, bits)| *word |= bits);
        state = match tables.shortest_transition(state) {
            Transition::Epsilon(next) | Transition::Close(_, next) => next,
            Transition::Omit(Expected::Token(RawKind::EOF), ..) | Transition::Finished => break,
            Transition::Omit(expected, length, next) => {
                all.push(ResumePoint {
                    depth: returns.len(),
                    next: Some(expected),
                    length,
                    ..std::mem::replace(&mut current, create_point())
                });
                next
            }
            Transition::Return => returns.next().unwrap_or(crate::atn::END),
        };
    }
    all.push(current);
    all
}

/// A token buffer with one repair applied.
struct EditedTokens<'a> {
    tokens: &'a TokenBuffer,
    at: usize,
    skip: usize,
    inserted: Option<RawKind>,
}

impl EditedTokens<'_> {
    /// Runs `interpreter` to the end of the edit. Returns `false` if an error occurs first.
    fn run_past_edit(
        &self,
        interpreter: &mut InterpreterState,
        session: &mut Session<'_>,
        sink: &mut impl Sink,
    ) -> bool {
        session.evaluator.clear_cache();
        let sink = &mut IndexMappingSink { edited: self, sink };
        let stop = session.run(interpreter, self, sink, self.end_index());
        session.evaluator.clear_cache();
        stop == StopReason::ReachedLimit
    }

    /// The index of the first original token after the edit.
    fn end_index(&self) -> usize {
        self.at + usize::from(self.inserted.is_some())
    }

    /// Like [`Stream::origin`], but not clamped to `EOF`, since a node can end after it.
    fn to_buffer_index(&self, at: usize) -> usize {
        if at < self.end_index() { at } else { at - self.end_index() + self.at + self.skip }
    }
}

impl Stream for EditedTokens<'_> {
    const IS_EDITED: bool = true;

    fn kind(&self, at: usize) -> RawKind {
        self.inserted.filter(|_| at == self.at).unwrap_or_else(|| self.tokens.kind(self.origin(at)))
    }

    fn len(&self) -> usize {
        self.tokens.len() + self.end_index() - self.at - self.skip
    }

    fn origin(&self, at: usize) -> usize {
        self.tokens.origin(self.to_buffer_index(at))
    }
}

/// Maps indices in the edited tokens to indices in the buffer, and forwards to `sink`.
struct IndexMappingSink<'a, S> {
    edited: &'a EditedTokens<'a>,
    sink: &'a mut S,
}

impl<S: Sink> Sink for IndexMappingSink<'_, S> {
    fn builder(&mut self) -> Option<&mut TreeBuilder> {
        self.sink.builder()
    }

    fn to_buffer_index(&self, at: usize) -> usize {
        self.edited.to_buffer_index(at)
    }

    fn relabel(&mut self, at: usize, kind: RawKind) {
        if at < self.edited.at {
            self.sink.relabel(at, kind);
        }
    }
}
