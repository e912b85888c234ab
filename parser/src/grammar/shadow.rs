//! Finds alternatives of parser rules that can never be chosen.
//!
//! An ambiguity selects the first alternative, so one is unreachable if earlier ones match all that
//! it does. That is undecidable in general. Here an alternative is expanded to a few sequences of
//! symbols, and is reported only if an earlier alternative can be seen to derive each of them.

use phront_syntax::RawKind;
use rustc_hash::FxHashMap;

use super::model::{Alternative, Atom, Element, Repeat, Rule};
use super::tokens::TokenTable;
use super::{GrammarError, GrammarErrorKind};

/// An alternative with more expansions than this is not analysed.
const MAX_EXPANSIONS: usize = 32;
/// How many elements may be tried for one pair of an expansion and an earlier alternative.
const MAX_STEPS: usize = 500;
/// How many earlier alternatives are tried, of those with the same first token and of those that do
/// not start with a token.
const MAX_RIVALS: usize = 64;
/// How many blocks and rules deep a derivation may go.
const MAX_DEPTH: usize = 24;

/// A warning for each alternative that earlier ones shadow completely.
pub(super) fn unreachable_alternatives(rules: &[Rule], tokens: &TokenTable) -> Vec<GrammarError> {
    let by_name = rules.iter().map(|rule| (rule.name.text.as_str(), rule)).collect();
    let mut deriver = Deriver { rules: by_name, tokens, steps_left: 0 };
    let mut warnings = Vec::new();
    for rule in rules {
        let blocks = rule.elements().filter_map(|element| match &element.atom {
            Atom::Block(alternatives) => Some(alternatives),
            _ => None,
        });
        for block in blocks.chain([&rule.alternatives]) {
            // The earlier alternatives, by `is_operator` and their first token. Operators and
            // operands are chosen by different decisions.
            let mut earlier: FxHashMap<_, Vec<&Alternative>> = FxHashMap::default();
            for alternative in block {
                let is_operator = is_operator(alternative, rule);
                let covered = |expansion: &Vec<&Element>| {
                    let first = expansion.first().and_then(|symbol| tokens.find_atom(&symbol.atom));
                    let keys = [None].into_iter().chain(first.map(Some));
                    let mut rivals =
                        keys.filter_map(|key| earlier.get(&(is_operator, key))).flatten();
                    rivals.any(|rival| deriver.derives(rival, expansion))
                };
                if expansions(alternative).is_some_and(|all| all.iter().all(covered)) {
                    let kind = GrammarErrorKind::UnreachableAlternative;
                    warnings.push(GrammarError { kind, span: alternative.span });
                }
                let first = (alternative.elements.first())
                    .filter(|element| matches!(element.repeat, Repeat::Once | Repeat::OneOrMore))
                    .and_then(|element| tokens.find_atom(&element.atom));
                let rivals = earlier.entry((is_operator, first)).or_default();
                rivals.extend((rivals.len() < MAX_RIVALS).then_some(alternative));
            }
        }
    }
    warnings
}

fn is_operator(alternative: &Alternative, rule: &Rule) -> bool {
    let first = alternative.elements.first().map(|element| &element.atom);
    matches!(first, Some(Atom::Rule { name, .. }) if *name == rule.name.text)
}

/// Every choice of the blocks and optional parts. A loop stays one symbol.
fn expansions(alternative: &Alternative) -> Option<Vec<Vec<&Element>>> {
    let mut all = vec![Vec::new()];
    for element in &alternative.elements {
        let mut choices = match &element.atom {
            Atom::Action(_) | Atom::Predicate(_) => continue,
            Atom::Block(inner) if !is_loop(element) => {
                inner.iter().map(expansions).collect::<Option<Vec<_>>>()?.concat()
            }
            _ => vec![vec![element]],
        };
        if element.repeat == Repeat::Optional {
            choices.push(Vec::new());
        }
        if all.len() * choices.len() > MAX_EXPANSIONS {
            return None;
        }
        all = all
            .iter()
            .flat_map(|start| choices.iter().map(move |end| [&start[..], end].concat()))
            .collect();
    }
    Some(all)
}

fn is_loop(element: &Element) -> bool {
    matches!(element.repeat, Repeat::ZeroOrMore | Repeat::OneOrMore)
}

/// Each method takes a position in `symbols`, and returns the positions that can be reached from it.
struct Deriver<'a> {
    rules: FxHashMap<&'a str, &'a Rule>,
    tokens: &'a TokenTable,
    steps_left: usize,
}

impl Deriver<'_> {
    fn derives(&mut self, alternative: &Alternative, symbols: &[&Element]) -> bool {
        self.steps_left = MAX_STEPS;
        self.sequence(alternative, symbols, 0, 0).contains(&symbols.len())
    }

    fn sequence(
        &mut self,
        alternative: &Alternative,
        symbols: &[&Element],
        at: usize,
        depth: usize,
    ) -> Vec<usize> {
        let mut positions = vec![at];
        for element in &alternative.elements {
            positions = positions
                .iter()
                .flat_map(|&at| self.element(element, symbols, at, depth))
                .collect();
            positions.sort_unstable();
            positions.dedup();
        }
        positions
    }

    fn element(
        &mut self,
        element: &Element,
        symbols: &[&Element],
        at: usize,
        depth: usize,
    ) -> Vec<usize> {
        if self.steps_left == 0 || depth == MAX_DEPTH {
            return Vec::new();
        }
        self.steps_left -= 1;
        let mut positions = self.atom(element, symbols, at, depth);
        let mut next = 0;
        while let Some(&from) = positions.get(next).filter(|_| is_loop(element)) {
            let mut further = self.atom(element, symbols, from, depth);
            further.retain(|position| !positions.contains(position));
            positions.extend(further);
            next += 1;
        }
        if matches!(element.repeat, Repeat::Optional | Repeat::ZeroOrMore) {
            positions.push(at);
        }
        positions
    }

    fn atom(
        &mut self,
        element: &Element,
        symbols: &[&Element],
        at: usize,
        depth: usize,
    ) -> Vec<usize> {
        let takes_symbol = symbols.get(at).is_some_and(|symbol| {
            let covers_repeat =
                !is_loop(symbol) || [symbol.repeat, Repeat::ZeroOrMore].contains(&element.repeat);
            covers_repeat && self.same(&element.atom, &symbol.atom)
        });
        let mut positions: Vec<usize> = takes_symbol.then_some(at + 1).into_iter().collect();
        let alternatives: Vec<&Alternative> = match &element.atom {
            Atom::Action(_) => return vec![at],
            Atom::Block(alternatives) => alternatives.iter().collect(),
            Atom::Rule { name, .. } => {
                let rule = self.rules.get(name.as_str()).into_iter();
                rule.flat_map(|rule| rule.alternatives.iter().filter(|a| !is_operator(a, rule)))
                    .collect()
            }
            _ => Vec::new(),
        };
        for alternative in alternatives {
            positions.extend(self.sequence(alternative, symbols, at, depth + 1));
        }
        positions
    }

    /// Whether two atoms are written alike, apart from labels. Predicates never are.
    fn same(&self, a: &Atom, b: &Atom) -> bool {
        let same_elements = |a: &[Element], b: &[Element]| {
            a.len() == b.len()
                && a.iter().zip(b).all(|(a, b)| a.repeat == b.repeat && self.same(&a.atom, &b.atom))
        };
        match (a, b) {
            (Atom::Block(a), Atom::Block(b)) => {
                a.len() == b.len()
                    && a.iter().zip(b).all(|(a, b)| same_elements(&a.elements, &b.elements))
            }
            (Atom::Not(a), Atom::Not(b)) => same_elements(a, b),
            (Atom::Rule { .. } | Atom::Wildcard, _) if a == b => true,
            (Atom::Wildcard, _) => {
                self.tokens.find_atom(b).is_some_and(|kind| kind != RawKind::EOF)
            }
            _ => {
                self.tokens.find_atom(a).is_some_and(|kind| self.tokens.find_atom(b) == Some(kind))
            }
        }
    }
}
