//! Finds constructs that are legal here, but that ANTLR rejects or that are probably unintended.

mod labels;
mod options;
mod usage;

pub(super) use self::usage::{check_eof_loops, check_hidden_tokens, check_rule_usage};
use super::model::{Atom, Element, FileKind, GrammarFile, Repeat, Span};
use super::{GrammarError, GrammarErrorKind};

/// The errors and warnings that have been found.
struct Report<'a> {
    errors: &'a mut Vec<GrammarError>,
    warnings: &'a mut Vec<GrammarError>,
}

impl Report<'_> {
    fn warn(&mut self, kind: GrammarErrorKind, span: Span) {
        self.warnings.push(GrammarError { kind, span });
    }
}

/// Runs the checks that need only the notation of `grammar`, with its imports merged.
pub(super) fn check_notation(
    grammar: &GrammarFile,
    errors: &mut Vec<GrammarError>,
    warnings: &mut Vec<GrammarError>,
) {
    let report = &mut Report { errors, warnings };
    options::check_options(grammar, report);
    let is_shaped = grammar.options.iter().any(|option| option.key.text == "tree");
    for rule in &grammar.rules {
        if !is_shaped && !rule.is_lexer_rule() {
            labels::check_labels(rule, report);
        }
        if let Some(mode) = rule.mode.as_ref().filter(|_| grammar.kind != FileKind::Lexer) {
            report.warn(GrammarErrorKind::ModeOutsideLexer { name: mode.text.clone() }, mode.span);
        }
        for element in rule.elements().filter(|element| is_greedy_wildcard(element)) {
            report.warn(GrammarErrorKind::GreedyWildcard, element.span);
        }
    }
}

fn is_greedy_wildcard(element: &Element) -> bool {
    let has_wildcard = match &element.atom {
        Atom::Block(alternatives) => alternatives.iter().any(|alternative| {
            matches!(
                alternative.elements[..],
                [Element { atom: Atom::Wildcard, repeat: Repeat::Once, .. }]
            )
        }),
        atom => *atom == Atom::Wildcard,
    };
    has_wildcard
        && element.greedy
        && matches!(element.repeat, Repeat::ZeroOrMore | Repeat::OneOrMore)
}
