//! A record of everything that the interpreter did.

use std::fmt;

use phront_syntax::{LineIndex, print};

use super::describe_token;
use crate::atn::{DecisionId, RuleId};
use crate::strategy::Halt;
use crate::{Input, Observer, Parser, Prediction, PredictionResult};

/// One thing that the interpreter did. Positions are indices of default-channel tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Event {
    /// A rule starts at token `at`.
    Enter { rule: RuleId, at: usize },
    /// A rule ends before token `at`.
    Exit { rule: RuleId, at: usize },
    /// Token `at` is consumed.
    Consume { at: usize },
    /// A decision is predicted at token `at`: by SLL, or then again with the full context.
    Predict { decision: DecisionId, at: usize, prediction: Prediction, full_context: bool },
}

/// A parse up to its first error, event by event.
///
/// It prints one event per line, and numbers alternatives from 1. It leaves out the predictions that
/// one token resolved, unless it is printed with `{:#}`.
pub struct Trace<'a> {
    parser: Parser<'a>,
    events: Vec<Event>,
    outcome: Result<(), Halt>,
}

impl<'a> Trace<'a> {
    /// Parses from `rule`.
    pub fn new(parser: Parser<'a>, rule: RuleId) -> Self {
        let mut recorder = Recorder::default();
        let (end, outcome) = super::watch(parser, rule, &mut recorder);
        recorder.reach(end);
        Self { parser, events: recorder.events, outcome }
    }

    /// What happened, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// How it ended.
    pub fn outcome(&self) -> Result<(), Halt> {
        self.outcome
    }
}

impl fmt::Debug for Trace<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:#}")
    }
}

impl fmt::Display for Trace<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (atn, input) = (self.parser.runtime.atn(), self.parser.input);
        let lines = LineIndex::new(input.source);
        let line =
            |at: usize| lines.line(input.tokens.start(at.min(input.tokens.len() - 1)).into()) + 1;
        let token = |at| {
            let input = Input { at, ..input };
            let (kind, text) = (describe_token(atn, input.kind(0)), input.text(0));
            let says_all = text.is_empty() || kind.trim_matches('\'').as_bytes() == text;
            if says_all { kind } else { format!("{kind} {}", print::quoted(text)) }
        };
        let name = |rule: RuleId| &atn[rule].name;
        let mut depth = 0;
        for &event in &self.events {
            depth -= usize::from(matches!(event, Event::Exit { .. }));
            let indent = print::indent(depth);
            match event {
                Event::Enter { rule, at } => {
                    writeln!(f, "{indent}enter {}, line {}", name(rule), line(at))?;
                    depth += 1;
                }
                Event::Exit { rule, .. } => writeln!(f, "{indent}exit {}", name(rule))?,
                Event::Consume { at } => writeln!(f, "{indent}consume {}", token(at))?,
                Event::Predict { decision, prediction, full_context, .. } => {
                    let (what, alt) = match prediction.result {
                        PredictionResult::Unique(_)
                            if prediction.depth == 1 && !full_context && !f.alternate() =>
                        {
                            continue;
                        }
                        PredictionResult::Unique(alt) => ("alternative", Some(alt)),
                        PredictionResult::Conflict(alt) => {
                            ("conflict, best alternative", Some(alt))
                        }
                        PredictionResult::NoViableAlt(None) => ("no alternative fits", None),
                        PredictionResult::NoViableAlt(closest) => {
                            ("no alternative fits, closest", closest)
                        }
                        PredictionResult::TooComplex => ("memory limit exceeded", None),
                        PredictionResult::NeedsPredicate(_) => {
                            ("needs a syntactic predicate", None)
                        }
                    };
                    let alt = alt.map_or(String::new(), |alt| format!(" {}", alt.0 + 1));
                    let (mode, k) = (if full_context { "LL" } else { "SLL" }, prediction.depth);
                    writeln!(
                        f,
                        "{indent}decision {decision}: {what}{alt} ({mode}, lookahead {k})"
                    )?;
                }
            }
        }
        let indent = print::indent(depth);
        match self.outcome {
            Ok(()) => Ok(()),
            Err(Halt::Unexpected { at }) => {
                writeln!(f, "{indent}error at {}, line {}", token(at), line(at))
            }
            Err(halt) => writeln!(f, "{indent}error: {halt}"),
        }
    }
}

/// Collects the events. For speed, the interpreter does not report consumed tokens, so those are
/// derived from the token indices of consecutive events.
#[derive(Default)]
struct Recorder {
    events: Vec<Event>,
    next: usize,
}

impl Recorder {
    fn reach(&mut self, at: usize) -> &mut Vec<Event> {
        self.events.extend((self.next..at).map(|at| Event::Consume { at }));
        self.next = at;
        &mut self.events
    }
}

impl Observer for Recorder {
    fn enter(&mut self, rule: RuleId, at: usize) {
        self.reach(at).push(Event::Enter { rule, at });
    }

    fn exit(&mut self, rule: RuleId, at: usize) {
        self.reach(at).push(Event::Exit { rule, at });
    }

    fn predicted(
        &mut self,
        decision: DecisionId,
        at: usize,
        prediction: Prediction,
        full_context: bool,
    ) {
        self.reach(at).push(Event::Predict { decision, at, prediction, full_context });
    }
}
