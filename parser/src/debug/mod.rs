//! Tools that show how a grammar reads its input.
//!
//! | To see | Use |
//! |---|---|
//! | each rule, token and prediction in turn | [`Trace`] |
//! | what each decision costs | [`Profile`] |
//! | input that has more than one tree | [`ambiguities`] |
//! | what a decision chooses between | [`describe`] |
//! | the ATN as a graph | [`draw_atn`] |
//!
//! Each drives a [`Parser`], and so works with any grammar, in memory or generated. What needs only
//! a tree is in [`syntax::print`](crate::syntax::print) and [`Derivation`](crate::syntax::Derivation).
//!
//! ```
//! use phront_parser::debug::{Profile, Trace, ambiguities};
//! use phront_parser::{Parser, grammar::Grammar};
//!
//! let grammar = Grammar::from_text("grammar G; s : 'a'* 'b' | 'a'* 'c' ;")?;
//! let (rule, tokens) = (grammar.rule("s")?, grammar.tokenize("aac")?.tokens);
//! let parser = Parser::new(grammar.runtime(), b"aac", &tokens, grammar.predicates());
//!
//! let mut profile = Profile::new(grammar.runtime().atn());
//! profile.record(parser, rule)?;
//! assert_eq!(profile.decisions()[0].max_depth, 3);
//! assert!(ambiguities(parser, rule)?.is_empty());
//! assert!(Trace::new(parser, rule).to_string().starts_with("enter s"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ambiguity;
mod describe;
mod dot;
mod profile;
mod trace;

pub use ambiguity::{AlternativeParse, Ambiguity, ambiguities};
pub use describe::{describe, describe_token};
pub use dot::draw_atn;
use phront_syntax::__private::TreeBuilder;
pub use profile::{DecisionCost, Profile};
pub use trace::{Event, Trace};

use crate::atn::{END, RuleId};
use crate::interpret::{InterpreterState, Sink, TreeSink};
use crate::strategy::Halt;
use crate::{Observer, Parser};

/// Like [`Parser::observe`], but returns how far it got and why it stopped.
fn watch(
    parser: Parser<'_>,
    rule: RuleId,
    observer: &mut impl Observer,
) -> (usize, Result<(), Halt>) {
    let (mut session, mut sink) =
        (parser.create_session(), TreeSink { tree: TreeBuilder::default(), observer });
    let mut interpreter = InterpreterState::new(&session, rule, END, sink.enter(rule, 0));
    let stop = session.run(&mut interpreter, parser.input.tokens, &mut sink, usize::MAX);
    (interpreter.at, Halt::check(stop, interpreter.at))
}
