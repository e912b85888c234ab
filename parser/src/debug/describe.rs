//! Decisions in the grammar's notation.

use itertools::Itertools;
use phront_syntax::RawKind;

use crate::atn::{Atn, DecisionId, Predicate, RuleId, State, StateId};

/// The most symbols that are shown of one alternative, and the most tokens of one set.
const MAX_SYMBOL_COUNT: usize = 4;

/// How each alternative of `decision` starts, such as `'else' statement`. One that matches nothing,
/// such as the exit of a loop, is `ε`.
pub fn describe(atn: &Atn, decision: DecisionId) -> Vec<String> {
    let exit = atn[decision].exit;
    let alternative = |start| {
        let (mut symbols, mut state) = (Vec::new(), start);
        while state != exit && atn[state] != State::Decision(decision) {
            if let State::Node(_, next) = atn[state] {
                state = next;
                continue;
            }
            let Some((symbol, next)) = symbol(atn, state) else { break };
            if symbols.len() == MAX_SYMBOL_COUNT {
                symbols.push("...".into());
                break;
            }
            symbols.push(symbol);
            state = next;
        }
        if symbols.is_empty() { "ε".into() } else { symbols.join(" ") }
    };
    atn.alternatives_of(decision).iter().map(|own| alternative(own.start)).collect()
}

/// A kind of token as a grammar would write it: its literal in quotes, or else its name.
pub fn describe_token(atn: &Atn, kind: RawKind) -> String {
    match atn.kinds.get(usize::from(kind.0)) {
        Some(own) => own
            .literal
            .as_ref()
            .map_or(own.name.to_string(), |text| format!("'{}'", text.escape_debug())),
        None => format!("kind {}", kind.0),
    }
}

/// The symbol at `state`, and the state after it.
pub(super) fn symbol(atn: &Atn, state: StateId) -> Option<(String, StateId)> {
    let rule_name = |rule: RuleId| &atn[rule].name;
    Some(match atn[state] {
        State::Token(kind, next) => (describe_token(atn, kind), next),
        State::Set(set, _, next) => {
            let mut kinds = atn.token_kinds().filter(|&kind| atn.set_contains(set, kind));
            let shown = kinds
                .by_ref()
                .take(MAX_SYMBOL_COUNT)
                .map(|kind| describe_token(atn, kind))
                .join("|");
            (format!("({shown}{})", kinds.next().map_or("", |_| "|...")), next)
        }
        State::Call(rule, _, next) => (rule_name(rule).to_string(), next),
        State::Decision(inner) => ("(...)".into(), atn[inner].exit),
        State::Predicate(predicate, expected, next) => {
            let name = match &atn[predicate] {
                Predicate::Semantic(name) => name.escape_debug().to_string(),
                Predicate::Lookahead(rule) => format!("lookahead({})", rule_name(*rule)),
            };
            (format!("{{{}{name}}}?", if expected { "" } else { "!" }), next)
        }
        State::Node(..) | State::Return(_) | State::End | State::Anything => return None,
    })
}
