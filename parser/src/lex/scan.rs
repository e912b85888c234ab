//! Turns a source into tokens: a fast path for common tokens, and a general loop.

use std::sync::atomic::Ordering;

use phront_syntax::{Channel, RawKind, TokenBuffer};
use rustc_hash::FxHashMap;

use super::alphabet::decode;
use super::control::{CurrentToken, ScanHooks, ScanState};
use super::dfa::{View, column, edge};
use super::nfa::{Input, Nfa};
use super::skip::Stops;
use super::tables::{Action, HookCall, ModeChange};
use super::{LexErrorKind, Lexed};

/// The distance between the offsets at which a failed scan is memoised.
const FAILURE_CACHE_SPACING: usize = 64;
const BOM: &[u8] = "\u{feff}".as_bytes();

pub(super) struct Scanner<'a> {
    view: View<'a>,
    source: &'a [u8],
    hooks: &'a mut dyn ScanHooks,
    observes_tokens: bool,
    state: ScanState,
    /// Where the next match starts.
    at: usize,
    /// The start and channel of a token that `more` has begun.
    pending_token: Option<(usize, Channel)>,
    /// The number of empty matches that may still change the mode at this offset, which prevents an
    /// infinite loop.
    empty_matches_left: Option<usize>,
    failure_cache: FailureCache,
}

/// Positions from which the DFA is known to reach no match. Without them, a thousand comments that
/// are never closed would each be scanned to the end of the input.
#[derive(Default)]
struct FailureCache {
    /// For a row and an offset, the offset at which the scan failed.
    failures: FxHashMap<(u32, u32), u32>,
    /// The highest failure offset in `failures`.
    horizon: usize,
    generation: u32,
}

enum Outcome {
    Match {
        action: u32,
        end: usize,
    },
    /// No rule matches. The character at `failure_offset` is the first that no rule could take.
    Failure {
        kind: LexErrorKind,
        failure_offset: usize,
    },
}

impl<'a> Scanner<'a> {
    pub fn new(view: View<'a>, source: &'a [u8], hooks: &'a mut dyn ScanHooks) -> Self {
        Self {
            view,
            source,
            observes_tokens: hooks.observes_tokens(),
            hooks,
            state: ScanState {
                tokens: TokenBuffer::with_capacity(
                    RawKind::ERROR,
                    source.len() / 6,
                    source.len() / 12,
                ),
                errors: Vec::new(),
                mode: 0,
                outer_modes: Vec::new(),
                queued_kinds: Vec::new(),
            },
            at: 0,
            pending_token: None,
            empty_matches_left: None,
            failure_cache: FailureCache::default(),
        }
    }

    pub fn run(mut self) -> Lexed {
        let actions = &*self.view.dfa.tables.actions;
        loop {
            let start = self.at;
            let quick = self.pending_token.is_none() && self.at >= self.failure_cache.horizon;
            let outcome = quick.then(|| self.plain_tokens()).flatten();
            let outcome = outcome.unwrap_or_else(|| self.longest_match());
            let ended = self.at == self.source.len();
            if self.at > start {
                self.empty_matches_left = None;
            }
            match outcome {
                Outcome::Match { action, end } => self.apply_action(&actions[action as usize], end),
                Outcome::Failure { .. } if ended => break,
                Outcome::Failure { kind, failure_offset } => self.fail(kind, failure_offset),
            }
            // Only an empty input, or a token that `more` has begun, is matched against the end.
            if self.at == self.source.len() && (self.pending_token.is_none() || ended) {
                break;
            }
        }
        if self.pending_token.is_some() {
            self.fail(LexErrorKind::Unreadable, self.at);
        }
        let end = self.source.len();
        let mut eof = CurrentToken {
            state: &mut self.state,
            source: self.source,
            range: end..end,
            action_offset: end,
            kind: RawKind::EOF,
            channel: Channel::DEFAULT,
        };
        self.hooks.on_token(&mut eof);
        self.emit_queued_tokens(end);
        let ScanState { mut tokens, errors, .. } = self.state;
        tokens.finish(end);
        Lexed { tokens, errors }
    }

    /// The fast path. Emits tokens while each has only cached DFA edges, needs no backtracking, and
    /// has no hook and no command other than its channel. Returns the match that it stopped at, if it found
    /// one.
    #[inline(never)]
    fn plain_tokens(&mut self) -> Option<Outcome> {
        let (source, dfa, table) = (self.source, self.view.dfa, &*self.view.table);
        let (columns, actions) = (&dfa.columns, &*dfa.tables.actions);
        let cell = |row: u32, column: usize| table[row as usize + column].load(Ordering::Acquire);
        let first_row = Some(cell(0, self.state.mode as usize)).filter(|&row| row < edge::END)?;
        let (mut start, observes_tokens) = (self.at, self.observes_tokens);
        let outcome = 'tokens: loop {
            let (mut row, mut at) = (first_row, start);
            let (action, end) = loop {
                let Some(&byte) = source.get(at) else { break 'tokens None };
                let mut edge = cell(row, columns[usize::from(byte)].into());
                at += 1;
                if edge < edge::END {
                    row = edge;
                    continue;
                }
                // Branches, not arithmetic, so that the next token need not wait for this edge.
                if edge < edge::LAST {
                    break (edge - edge::END, at - 1);
                }
                if edge < edge::SKIP {
                    break (edge - edge::LAST, at);
                }
                if edge == edge::STAY {
                    let stays =
                        |&byte: &u8| cell(row, columns[usize::from(byte)].into()) == edge::STAY;
                    at += source[at..].iter().take_while(|byte| stays(byte)).count();
                    continue;
                }
                if edge == edge::DECODE {
                    let (point, length) = decode(&source[at - 1..]);
                    edge = cell(row, dfa.column(Input::Char(point)));
                    if edge & !edge::NUMBER == edge::END {
                        break (edge & edge::NUMBER, at - 1);
                    }
                    at += length - 1;
                }
                match edge {
                    edge::SKIP => at = Stops(cell(row, column::STOPS)).skip(source, at),
                    edge::STAY => {}
                    ..edge::END => row = edge,
                    edge::LAST..edge::SKIP => break (edge & edge::NUMBER, at),
                    _ => break 'tokens None,
                }
            };
            let Action { kind, channel, more, ref modes, hooks } = actions[action as usize];
            if more
                || observes_tokens
                || hooks != HookCall::NoHook
                || !modes.is_empty()
                || kind == RawKind::EOF
                || end == start
                || end == source.len()
            {
                break Some(Outcome::Match { action, end });
            }
            self.state.push_token(kind, channel.unwrap_or(Channel::DEFAULT), start..end);
            start = end;
        };
        self.at = start;
        outcome
    }

    /// Finds the next match, building the DFA and evaluating predicates as needed.
    fn longest_match(&mut self) -> Outcome {
        let source = self.source;
        let (mut row, mut at, mut input, mut length) =
            (0, self.at, Input::Start(self.state.mode), 0);
        let mut best = None;
        // The positions since the last match, which fail unless another match follows.
        let mut trail = Vec::new();
        let mut next_mark = at;
        let failure_offset = loop {
            let edge = self.view.follow(&mut row, input, &mut |predicate| {
                // The outcome may differ for a token that starts elsewhere.
                trail.clear();
                let start = self.pending_token.map_or(self.at, |pending_token| pending_token.0);
                self.hooks.evaluate(
                    predicate as usize,
                    &self.state.create_context(source, start..at + length),
                )
            });
            if self.failure_cache.generation != self.view.generation {
                self.failure_cache =
                    FailureCache { generation: self.view.generation, ..FailureCache::default() };
                trail.clear();
            }
            match edge {
                ..edge::END => row = edge,
                edge::SKIP | edge::STAY => {}
                edge::LAST..edge::SKIP => {
                    return Outcome::Match { action: edge & edge::NUMBER, end: at + length };
                }
                edge::TOO_COMPLEX => {
                    return Outcome::Failure { kind: LexErrorKind::TooComplex, failure_offset: at };
                }
                _ => break at,
            }
            at += length;
            let action = self.view.cell(row as usize + column::ACCEPT);
            if action != edge::UNKNOWN {
                best = Some(Outcome::Match { action, end: at });
                trail.clear();
            } else if at >= next_mark {
                let cache_key = (row, at as u32);
                if let Some(&failure_offset) = self.failure_cache.failures.get(&cache_key) {
                    break failure_offset as usize;
                }
                if at >= self.at + FAILURE_CACHE_SPACING {
                    trail.push(cache_key);
                }
                next_mark = (at + 1).next_multiple_of(FAILURE_CACHE_SPACING);
            }
            (input, length) = match source.get(at) {
                None => (Input::Eof, 0),
                Some(&byte @ ..0x80) => (Input::Char(byte.into()), 1),
                Some(_) => {
                    let (point, length) = decode(&source[at..]);
                    (Input::Char(point), length)
                }
            };
        };
        if !trail.is_empty() {
            if self.at >= self.failure_cache.horizon {
                self.failure_cache.failures = FxHashMap::default();
            }
            self.failure_cache.horizon = self.failure_cache.horizon.max(failure_offset);
            self.failure_cache
                .failures
                .extend(trail.into_iter().map(|cache_key| (cache_key, failure_offset as u32)));
        }
        best.unwrap_or(Outcome::Failure { kind: LexErrorKind::Unreadable, failure_offset })
    }

    fn apply_action(&mut self, action: &Action, end: usize) {
        if end > self.at {
            self.empty_matches_left = None;
        } else if end < self.source.len() {
            // An empty match is progress only if it changes the mode.
            // Leaving modes needs no limit, since the mode stack is finite.
            let leaves = *action.modes == [ModeChange::Pop] && !self.state.outer_modes.is_empty();
            let left = self.empty_matches_left.get_or_insert(2 * self.view.dfa.tables.modes.len());
            if action.modes.is_empty() && action.hooks == HookCall::NoHook || *left == 0 {
                return self.fail(LexErrorKind::Unreadable, end);
            }
            *left -= usize::from(!leaves);
        }
        let (start, channel) = self.pending_token.take().unwrap_or((self.at, Channel::DEFAULT));
        let channel = action.channel.unwrap_or(channel);
        let (source, tables) = (self.source, &self.view.dfa.tables);
        let traced_hooks = (action.hooks == HookCall::Traced).then(|| {
            Nfa::trace_hooks(
                tables,
                (source, self.at..end),
                self.state.mode,
                |predicate, offset| {
                    self.hooks.evaluate(
                        predicate as usize,
                        &self.state.create_context(source, start..offset),
                    )
                },
            )
        });
        let mut token = CurrentToken {
            state: &mut self.state,
            source,
            range: start..end,
            action_offset: end,
            kind: action.kind,
            channel,
        };
        if let HookCall::Trailing(hook) = action.hooks {
            self.hooks.run_action(hook as usize, &mut token);
        }
        for (hook, offset) in traced_hooks.into_iter().flatten() {
            token.action_offset = offset;
            self.hooks.run_action(hook as usize, &mut token);
        }
        action.modes.iter().for_each(|&change| token.state.change_mode(change, start..end));
        if self.observes_tokens && !action.more && token.kind != RawKind::EOF {
            token.action_offset = end;
            self.hooks.on_token(&mut token);
        }
        let CurrentToken { range, kind, channel, .. } = token;
        // An earlier `more` match stays consumed, so that `set_end` cannot cause an infinite loop.
        self.at = range.end.max(end.min(self.at + 1));
        if action.more {
            self.pending_token = Some((range.start, channel));
            return;
        }
        if kind == RawKind::EOF {
            // The grammar ends the input here, so the rest is trivia and no error.
            self.at = source.len();
            self.state.push_token(kind, Channel::SKIPPED, range.start..self.at);
        } else {
            self.state.push_token(kind, channel, range.start..self.at);
        }
        self.emit_queued_tokens(self.at);
    }

    fn emit_queued_tokens(&mut self, offset: usize) {
        let ScanState { tokens, queued_kinds, .. } = &mut self.state;
        queued_kinds.drain(..).for_each(|kind| tokens.push(kind, offset..offset));
    }

    /// Skips the text up to and including the character at `failure_offset`, as ANTLR does, and
    /// emits it as a hidden error token.
    #[cold]
    fn fail(&mut self, kind: LexErrorKind, failure_offset: usize) {
        let start = self.pending_token.take().map_or(self.at, |pending_token| pending_token.0);
        self.empty_matches_left = None;
        self.at = failure_offset
            + if failure_offset < self.source.len() {
                decode(&self.source[failure_offset..]).1
            } else {
                0
            };
        if self.source[..self.at] == *BOM {
            self.state.push_token(RawKind::ERROR, Channel::SKIPPED, start..self.at);
        } else if start < self.at {
            self.state.push_token(RawKind::ERROR, Channel::HIDDEN, start..self.at);
            self.state.report_error(kind, start..self.at);
        }
    }
}
