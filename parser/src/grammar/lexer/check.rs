//! Finds lexer rules that loop without consuming a character.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::atn::RuleId;
use crate::grammar::compile::check::cycles;
use crate::grammar::model::{Alternative, Atom, Element, Repeat, Rule};
use crate::grammar::{GrammarError, GrammarErrorKind};

/// Reports left recursion and loops that can match nothing, and warns of tokens that can be empty and
/// of loops over `EOF`.
pub(in crate::grammar) fn rules(
    rules: &[Rule],
    errors: &mut Vec<GrammarError>,
    warnings: &mut Vec<GrammarError>,
) {
    let empty = MayBeEmpty::new(rules);
    for rule in rules {
        let has_commands = rule.alternatives.iter().any(|a| !a.commands.is_empty());
        if !rule.fragment && !has_commands && empty.0.contains(&*rule.name.text) {
            let kind = GrammarErrorKind::EmptyToken { name: rule.name.text.clone() };
            warnings.push(GrammarError { kind, span: rule.name.span });
        }
        for element in rule.elements() {
            let is_loop = matches!(element.repeat, Repeat::ZeroOrMore | Repeat::OneOrMore);
            if is_loop && empty.atom(&element.atom) {
                errors.push(GrammarError { kind: GrammarErrorKind::EmptyLoop, span: element.span });
            } else if is_loop && starts_with_eof(&element.atom) {
                warnings
                    .push(GrammarError { kind: GrammarErrorKind::EofInLoop, span: element.span });
            }
        }
    }

    let Ok(count) = u16::try_from(rules.len()) else {
        let span = rules[rules.len() - 1].name.span;
        return errors.push(GrammarError { kind: GrammarErrorKind::TooManyKinds, span });
    };
    let ids: FxHashMap<&str, RuleId> =
        rules.iter().map(|r| &*r.name.text).zip((0..count).map(RuleId)).collect();
    let first_calls = rules.iter().map(|rule| {
        let mut calls = Vec::new();
        empty.first_calls(&rule.alternatives, &mut |callee| calls.extend(ids.get(callee)));
        calls
    });
    for cycle in cycles(&first_calls.collect::<Vec<_>>()) {
        let name = &rules[usize::from(cycle[0])].name;
        let kind = GrammarErrorKind::LeftRecursiveToken { name: name.text.clone() };
        errors.push(GrammarError { kind, span: name.span });
    }
}

fn starts_with_eof(atom: &Atom) -> bool {
    match atom {
        Atom::Token(name) => name == "EOF",
        Atom::Block(alternatives) => {
            let mut firsts = alternatives.iter().filter_map(|it| it.elements.first());
            firsts.any(|first| starts_with_eof(&first.atom))
        }
        _ => false,
    }
}

/// The rules that can match the empty text.
struct MayBeEmpty<'a>(FxHashSet<&'a str>);

impl<'a> MayBeEmpty<'a> {
    fn new(rules: &'a [Rule]) -> Self {
        let mut empty = Self(FxHashSet::default());
        loop {
            let known = empty.0.len();
            for rule in rules.iter().rev() {
                if empty.block(&rule.alternatives) {
                    empty.0.insert(&rule.name.text);
                }
            }
            if empty.0.len() == known {
                return empty;
            }
        }
    }

    fn block(&self, alternatives: &[Alternative]) -> bool {
        alternatives.iter().any(|a| a.elements.iter().all(|element| self.element(element)))
    }

    fn element(&self, element: &Element) -> bool {
        matches!(element.repeat, Repeat::Optional | Repeat::ZeroOrMore) || self.atom(&element.atom)
    }

    fn atom(&self, atom: &Atom) -> bool {
        match atom {
            Atom::Token(name) => self.0.contains(name.as_str()),
            Atom::Block(alternatives) => self.block(alternatives),
            _ => matches!(atom, Atom::Action(_) | Atom::Predicate(_)),
        }
    }

    fn first_calls(&self, alternatives: &'a [Alternative], found: &mut impl FnMut(&'a str)) {
        for alternative in alternatives {
            for element in &alternative.elements {
                match &element.atom {
                    Atom::Token(name) => found(name),
                    Atom::Block(inner) => self.first_calls(inner, found),
                    _ => {}
                }
                if !self.element(element) {
                    break;
                }
            }
        }
    }
}
