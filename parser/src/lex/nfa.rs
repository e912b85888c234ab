//! Simulates all threads of the lexer NFA in parallel, in order of priority.
//!
//! The longest match wins, and then the first rule. Within one rule, a thread that has passed a
//! non-greedy choice is dropped as soon as a preferred thread reaches the rule's end.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::alphabet::decode;
use super::tables::{State, Tables};

/// How deep lexer rules may call one another in one token.
pub(super) const MAX_CALL_DEPTH: u32 = 1024;
/// How many NFA threads one step may try, beyond one for each state. Ambiguous recursion multiplies them.
const MAX_EXTRA_THREADS: usize = 1 << 16;

/// One thread of the NFA.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Thread {
    state: u32,
    /// The calls to return from: 0 for none, or else one more than an index of `Nfa::frames`.
    stack: u32,
    /// The first state of the token rule that this thread belongs to.
    rule: u32,
    lazy: bool,
    /// The last hook that it passed: 0 for none, or else one more than an index of `Trace::calls`.
    last_hook: u32,
}

/// The threads after some text: one state of the DFA.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Frontier {
    /// The threads that wait for a character, or for the end of input.
    threads: Vec<Thread>,
    /// The action of the first rule that matches the text.
    pub accept: Option<u32>,
}

impl Frontier {
    /// The number of NFA threads that can continue.
    pub fn thread_count(&self) -> usize {
        self.threads.len()
    }

    /// Only the NFA threads of the token rule that starts at state `rule`. Threads are in the order
    /// of their rules, and so are the rules' states.
    #[cfg(feature = "grammar")]
    pub fn only(&self, rule: u32) -> Self {
        let rest = &self.threads[self.threads.partition_point(|thread| thread.rule < rule)..];
        let threads = rest.iter().take_while(|thread| thread.rule == rule).copied().collect();
        Self { threads, accept: None }
    }
}

/// The input of a step.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Input {
    /// A token starts in this mode.
    Start(u32),
    Char(u32),
    Eof,
}

/// Why a step has no result.
pub(crate) enum Halt {
    /// It depends on the predicate with this number.
    NeedsPredicate(u32),
    TooComplex,
}

#[derive(Clone, Copy)]
struct Frame {
    caller: u32,
    resume: u32,
    depth: u32,
}

/// The call stacks that frontiers refer to, and scratch space.
#[derive(Default)]
pub(crate) struct Nfa {
    frames: Vec<Frame>,
    stacks: FxHashMap<(u32, u32), u32>,
    visited: FxHashSet<Thread>,
    pending: Vec<Thread>,
    /// Present only in `trace_hooks`, so that hooks do not multiply the states of the DFA.
    trace: Option<Trace>,
}

#[derive(Default)]
struct Trace {
    /// The offset after the input of the current step.
    offset: usize,
    /// Each hook that a thread passed, its offset, and the thread's previous `last_hook`.
    calls: Vec<(u32, usize, u32)>,
    /// The `last_hook` of the last thread that matched a token.
    accepted: u32,
}

/// A frontier with its stacks as lists of return states, so that it is valid in any [`Nfa`].
pub(super) struct Portable(Frontier, Vec<Vec<u32>>);

impl Nfa {
    /// The threads of `from` after `input`, given the `known` outcomes of predicates.
    pub fn step(
        &mut self,
        tables: &Tables,
        from: &Frontier,
        input: Input,
        known: &[(u32, bool)],
    ) -> Result<Frontier, Halt> {
        self.pending.clear();
        // Clearing is linear in the capacity, which the start of a large lexer has set.
        self.visited.shrink_to(4 * self.visited.len().max(64));
        self.visited.clear();
        if let Input::Start(mode) = input {
            let rules = tables.modes[mode as usize].iter().rev();
            self.pending.extend(rules.map(|&rule| Thread {
                state: rule,
                stack: 0,
                rule,
                lazy: false,
                last_hook: 0,
            }));
        }
        for &thread in from.threads.iter().rev() {
            match (tables.states[thread.state as usize], input) {
                (State::Match(from, to, state), Input::Char(point)) => {
                    let set = tables.set(from, to);
                    let range = set.get(set.partition_point(|range| range.1 < point));
                    if range.is_some_and(|range| range.0 <= point) {
                        self.pending.push(Thread { state, ..thread });
                    }
                }
                (State::Eof(state), Input::Eof) => self.pending.push(Thread { state, ..thread }),
                _ => {}
            }
        }
        self.close(tables, input == Input::Eof, known)
    }

    /// Runs the pending NFA threads, depth first, until each needs input or ends.
    fn close(
        &mut self,
        tables: &Tables,
        at_eof: bool,
        known: &[(u32, bool)],
    ) -> Result<Frontier, Halt> {
        let mut next = Frontier::default();
        let mut ended_rule = None;
        while let Some(thread) = self.pending.pop() {
            if thread.lazy && ended_rule == Some(thread.rule)
                || !self.visited.insert(Thread { last_hook: 0, ..thread })
            {
                continue;
            }
            if self.visited.len() > tables.states.len() + MAX_EXTRA_THREADS {
                return Err(Halt::TooComplex);
            }
            let to = |state| Thread { state, ..thread };
            match tables.states[thread.state as usize] {
                State::Eof(state) if at_eof => self.pending.push(to(state)),
                State::Match(..) | State::Eof(_) => next.threads.push(thread),
                State::Split(first, second) => self.pending.extend([to(second), to(first)]),
                State::LazySplit(first, second) => {
                    self.pending.extend([second, first].map(|s| Thread { lazy: true, ..to(s) }));
                }
                State::Call(start, resume) => {
                    let stack = self.push(thread.stack, resume);
                    if self.frames[stack as usize - 1].depth > MAX_CALL_DEPTH {
                        return Err(Halt::TooComplex);
                    }
                    self.pending.push(Thread { stack, ..to(start) });
                }
                State::Predicate(predicate, expected, state) => {
                    let outcome = known.iter().find(|outcome| outcome.0 == predicate);
                    if outcome.ok_or(Halt::NeedsPredicate(predicate))?.1 == expected {
                        self.pending.push(to(state));
                    }
                }
                State::Hook(hook, state) => match &mut self.trace {
                    // As in ANTLR, the actions of a called rule do not run.
                    Some(trace) if thread.stack == 0 => {
                        trace.calls.push((hook, trace.offset, thread.last_hook));
                        self.pending
                            .push(Thread { last_hook: trace.calls.len() as u32, ..to(state) });
                    }
                    _ => self.pending.push(to(state)),
                },
                State::Stop(action) => match self.top(thread.stack) {
                    Some(frame) => {
                        self.pending.push(Thread { stack: frame.caller, ..to(frame.resume) })
                    }
                    None => {
                        if let (Some(trace), None) = (&mut self.trace, next.accept) {
                            trace.accepted = thread.last_hook;
                        }
                        next.accept = next.accept.or(Some(action));
                        ended_rule = Some(thread.rule);
                    }
                },
            }
        }
        Ok(next)
    }

    /// Matches `source[token]` in `mode` again, and returns each hook on its path with its offset.
    /// `evaluate` takes a predicate and its offset.
    pub(super) fn trace_hooks(
        tables: &Tables,
        (source, token): (&[u8], Range<usize>),
        mode: u32,
        mut evaluate: impl FnMut(u32, usize) -> bool,
    ) -> Vec<(u32, usize)> {
        let mut nfa = Self { trace: Some(Trace::default()), ..Self::default() };
        let (mut frontier, mut input, mut offset) =
            (Frontier::default(), Input::Start(mode), token.start);
        let mut known = Vec::new();
        loop {
            nfa.trace.iter_mut().for_each(|trace| trace.offset = offset);
            match nfa.step(tables, &frontier, input, &known) {
                Ok(next) => frontier = next,
                Err(Halt::NeedsPredicate(predicate)) => {
                    known.push((predicate, evaluate(predicate, offset)));
                    continue;
                }
                Err(Halt::TooComplex) => break,
            }
            known.clear();
            if offset < token.end {
                let (point, length) = decode(&source[offset..]);
                (input, offset) = (Input::Char(point), offset + length);
            } else if offset == source.len() && input != Input::Eof {
                input = Input::Eof;
            } else {
                break;
            }
        }
        let Trace { calls, accepted, .. } = nfa.trace.unwrap_or_default();
        let get_call = |index: u32| index.checked_sub(1).map(|index| calls[index as usize]);
        let path = std::iter::successors(get_call(accepted), |call| get_call(call.2));
        let mut hooks: Vec<_> = path.map(|(hook, offset, _)| (hook, offset)).collect();
        hooks.reverse();
        hooks
    }

    fn top(&self, stack: u32) -> Option<Frame> {
        stack.checked_sub(1).map(|index| self.frames[index as usize])
    }

    fn push(&mut self, caller: u32, resume: u32) -> u32 {
        let depth = self.top(caller).map_or(1, |frame| frame.depth + 1);
        *self.stacks.entry((caller, resume)).or_insert_with(|| {
            self.frames.push(Frame { caller, resume, depth });
            self.frames.len() as u32
        })
    }

    /// Roughly how many bytes the stacks take.
    pub(super) fn bytes(&self) -> usize {
        self.frames.len() * 3 * size_of::<Frame>()
    }

    pub(super) fn export(&self, frontier: &Frontier) -> Portable {
        let spell = |thread: &Thread| {
            std::iter::successors(self.top(thread.stack), |frame| self.top(frame.caller))
                .map(|frame| frame.resume)
                .collect()
        };
        Portable(frontier.clone(), frontier.threads.iter().map(spell).collect())
    }

    pub(super) fn import(&mut self, Portable(mut frontier, stacks): Portable) -> Frontier {
        for (thread, calls) in frontier.threads.iter_mut().zip(stacks) {
            thread.stack = calls.into_iter().rfold(0, |stack, resume| self.push(stack, resume));
        }
        frontier
    }
}
