//! A parse that pauses at each syntax error.

use std::fmt;

use phront_syntax::TextRange;

use super::output::Nodes;
use super::{Parser, ParserOutput};
use crate::atn::RuleId;
use crate::error::SyntaxError;
use crate::recover::RecoveringParse;

/// A parse that pauses at each unexpected token, before recovering from it. A caller that has a
/// better fallback than recovery can drop it there.
///
/// ```
/// use phront_parser::{Parser, grammar::Grammar};
///
/// let grammar = Grammar::from_text("grammar G; s : ('a' 'b' 'c' 'd')* EOF ;")?;
/// let source = b"acdabcdabd";
/// let tokens = grammar.tokenize(source)?.tokens;
/// let parser = Parser::new(grammar.runtime(), source, &tokens, grammar.predicates());
///
/// let mut parse = parser.start_parse(grammar.rule("s")?);
/// assert_eq!(parse.next_error().map(|range| range.start()), Some(1.into()));
/// assert!(parse.errors().is_empty());
/// assert_eq!(parse.finish().errors().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct ResumableParse<'a>(pub(super) Progress<'a>);

#[allow(clippy::large_enum_variant, reason = "valid input must not pay for an allocation")]
pub(super) enum Progress<'a> {
    Complete(ParserOutput),
    Interpreting(Parser<'a>, Box<RecoveringParse<'a>>),
    /// With the start rule.
    Reparsing(Parser<'a>, Box<RecoveringParse<'a>>, RuleId),
}

impl ResumableParse<'_> {
    /// Recovers from the error that the previous call returned, and parses up to the next unexpected
    /// token. Returns the range of that token, or `None` at the end of the input.
    #[inline]
    pub fn next_error(&mut self) -> Option<TextRange> {
        match &mut self.0 {
            Progress::Complete(_) => None,
            Progress::Interpreting(_, run) | Progress::Reparsing(_, run, _) => run.next_error(),
        }
    }

    /// The errors that have been recovered from. The one at which the parse is paused is excluded.
    pub fn errors(&self) -> &[SyntaxError] {
        match &self.0 {
            Progress::Complete(output) => output.errors(),
            Progress::Interpreting(_, run) | Progress::Reparsing(_, run, _) => run.errors(),
        }
    }

    /// Parses the remaining input, and recovers from every error in it.
    #[inline]
    pub fn finish(self) -> ParserOutput {
        match self.0 {
            Progress::Complete(output) => output,
            Progress::Interpreting(parser, run) => {
                let (tree, end, errors, session) = run.finish();
                let hook_states = session.evaluator.hooks.map(|it| it.states).unwrap_or_default();
                ParserOutput {
                    hook_states,
                    ..parser.build_output(tree, end, errors, session.reuse_info)
                }
            }
            Progress::Reparsing(parser, run, rule) => finish_reparse(parser, *run, rule),
        }
    }
}

/// Finishes `run`, and grafts the reused subtrees of the old tree into its nodes.
fn finish_reparse(parser: Parser<'_>, run: RecoveringParse<'_>, rule: RuleId) -> ParserOutput {
    let (tree, end, errors, mut session) = run.finish();
    let reuser = session.reuse.expect("a reparse has a `NodeReuser`");
    if !reuser.is_compatible_with(&session.reuse_info) {
        return parser.parse(rule);
    }
    reuser.merge_into(&mut session.reuse_info);
    let output = parser.build_output(tree, end, errors, session.reuse_info);
    let nodes = match output.nodes {
        Nodes::Built(nodes) => Nodes::Grafted(reuser.graft(nodes)),
        grafted => grafted,
    };
    ParserOutput { nodes, ..output }
}

impl fmt::Debug for ResumableParse<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ResumableParse").field("errors", &self.errors()).finish_non_exhaustive()
    }
}
