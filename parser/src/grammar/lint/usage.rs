//! Finds parser rules and tokens that no input can use.

use indexmap::IndexSet;
use phront_syntax::{Channel, RawKind};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::atn::{Analysis, Atn, DecisionId, RuleId};
use crate::grammar::compile::check::cycles;
use crate::grammar::compile::ir::{self, Step};
use crate::grammar::condition::Condition;
use crate::grammar::model::{Alternative, Atom, Element, Repeat, Rule};
use crate::grammar::tokens::TokenTable;
use crate::grammar::{Compiled, GrammarError, GrammarErrorKind};
use crate::lex::tables::{HookCall, Tables};

/// Warns of the rules of `root_file` that no start rule reaches, and of those that never end.
pub(in crate::grammar) fn check_rule_usage(rules: &[Rule], root_file: u32) -> Vec<GrammarError> {
    let ids: FxHashMap<&str, RuleId> =
        rules.iter().map(|rule| &*rule.name.text).zip(RuleId::range(rules.len())).collect();
    let find_callee = |element: &Element| match &element.atom {
        Atom::Rule { name, .. } => ids.get(&**name).copied(),
        Atom::Predicate(code) if let Condition::Lookahead(name) = Condition::read(code).0 => {
            ids.get(name).copied()
        }
        _ => None,
    };
    let calls: Vec<Vec<_>> =
        rules.iter().map(|rule| rule.elements().filter_map(find_callee).collect()).collect();

    let reachable = find_reachable_rules(rules, &calls);
    let unused = (RuleId::range(rules.len()).zip(rules))
        .filter(|(id, rule)| !reachable.contains(id) && rule.name.span.file == root_file)
        .map(|(_, Rule { name, .. })| {
            (GrammarErrorKind::UnusedRule { name: name.text.clone() }, name.span)
        });

    let mut finite = FxHashSet::default();
    let mut pending = Vec::from_iter(RuleId::range(rules.len()));
    let mut callers = vec![Vec::new(); rules.len()];
    for (caller, callees) in RuleId::range(rules.len()).zip(&calls) {
        callees.iter().for_each(|&callee| callers[usize::from(callee)].push(caller));
    }
    while let Some(id) = pending.pop() {
        let Rule { name, alternatives, .. } = &rules[usize::from(id)];
        if !finite.contains(&*name.text) && can_terminate(alternatives, &finite) {
            finite.insert(&*name.text);
            pending.append(&mut callers[usize::from(id)]);
        }
    }
    let is_infinite = |id: &RuleId| !finite.contains(&*rules[usize::from(*id)].name.text);
    let infinite_calls =
        calls.iter().map(|callees| callees.iter().copied().filter(is_infinite).collect());
    let infinite = cycles(&Vec::from_iter(infinite_calls)).into_iter().map(|cycle| {
        let name = &rules[usize::from(cycle[0])].name;
        (GrammarErrorKind::NonTerminatingRule { name: name.text.clone() }, name.span)
    });
    unused.chain(infinite).map(|(kind, span)| GrammarError { kind, span }).collect()
}

/// The start rules are the first rule and those that match `EOF`. If none matches `EOF`, each rule
/// that no other rule calls can be one too.
fn find_reachable_rules(rules: &[Rule], calls: &[Vec<RuleId>]) -> IndexSet<RuleId> {
    let ids = || RuleId::range(rules.len());
    let is_eof = |element: &Element| matches!(&element.atom, Atom::Token(name) if name == "EOF");
    let mut reachable: IndexSet<_> =
        ids().filter(|&id| rules[usize::from(id)].elements().any(is_eof)).collect();
    if reachable.is_empty() {
        let callees =
            ids().zip(calls).flat_map(|(id, callees)| callees.iter().filter(move |&&it| it != id));
        let called: FxHashSet<_> = callees.collect();
        reachable.extend(ids().filter(|id| !called.contains(id)));
    }
    reachable.extend(ids().next());
    let mut index = 0;
    while let Some(&rule) = reachable.get_index(index) {
        reachable.extend(&calls[usize::from(rule)]);
        index += 1;
    }
    reachable
}

/// Whether one of `alternatives` needs only tokens and the rules in `finite`.
fn can_terminate(alternatives: &[Alternative], finite: &FxHashSet<&str>) -> bool {
    let is_finite = |element: &Element| match &element.atom {
        _ if matches!(element.repeat, Repeat::Optional | Repeat::ZeroOrMore) => true,
        Atom::Rule { name, .. } => finite.contains(&**name),
        Atom::Block(inner) => can_terminate(inner, finite),
        _ => true,
    };
    alternatives.iter().any(|alternative| alternative.elements.iter().all(is_finite))
}

/// Warns of each token in `rules` that the lexer never puts on the default channel.
pub(in crate::grammar) fn check_hidden_tokens(
    rules: &[Rule],
    tokens: &TokenTable,
    lexer: &Tables,
) -> Vec<GrammarError> {
    let mut is_hidden = FxHashMap::<RawKind, bool>::default();
    for action in lexer.actions.iter() {
        *is_hidden.entry(action.kind).or_insert(true) &= action.hooks == HookCall::NoHook
            && (action.more || action.channel.is_some_and(|channel| channel != Channel::DEFAULT));
    }
    let (mut warnings, mut negated_count) = (Vec::new(), 0);
    for Element { atom, span, .. } in rules.iter().flat_map(Rule::elements) {
        // The members of `~(...)` follow it, and are not matched.
        if negated_count > 0 {
            negated_count -= 1;
        } else if let Atom::Not(members) = atom {
            negated_count = members.len();
        } else if let Some(kind) = tokens.find_atom(atom)
            && kind != RawKind::EOF
            && is_hidden.get(&kind) == Some(&true)
        {
            warnings.push(GrammarError { kind: GrammarErrorKind::HiddenToken, span: *span });
        }
    }
    warnings
}

/// Warns of each loop whose body can start with `EOF`.
pub(in crate::grammar) fn check_eof_loops(parser: &Compiled) -> Vec<GrammarError> {
    let (atn, analysis): (&Atn, _) = (&parser.atn, Analysis::new(&parser.atn));
    let starts_with_eof = |decision: DecisionId| {
        let mut bodies =
            atn.alternatives_of(decision).iter().filter(|it| it.start != atn[decision].exit);
        bodies.any(|body| analysis.starts_with(body.start, RawKind::EOF))
    };
    let mut warnings = Vec::new();
    for rule in &parser.rules {
        ir::for_each_step(&rule.body, &mut |step| {
            if let Step::Loop(block, _) = step
                && starts_with_eof(block.decision.0)
            {
                warnings
                    .push(GrammarError { kind: GrammarErrorKind::EofInLoop, span: block.span.0 });
            }
        });
    }
    warnings
}
