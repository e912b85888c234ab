//! The ATN as a Graphviz graph.

use std::fmt::{self, Display};

use indexmap::IndexSet;
use phront_syntax::print::dot_string;

use super::describe::symbol;
use crate::atn::{Atn, Precedence, RuleId, State, StateId, TreeAction};

/// Formats the states of `rules` in Graphviz's DOT language, with one cluster for each rule.
///
/// A decision is a diamond whose edges have the numbers of its alternatives, from 1.
pub fn draw_atn(atn: &Atn, rules: &[RuleId]) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_str("digraph atn {\n  rankdir=LR;\n  node [shape=circle];\n")?;
        for &rule in rules {
            writeln!(
                f,
                "  subgraph cluster_{rule} {{\n    label={};",
                dot_string(&atn[rule].name)
            )?;
            let mut states = IndexSet::from([atn[rule].start]);
            writeln!(f, "    r{rule} [shape=point];\n    r{rule} -> s{};", states[0])?;
            let mut index = 0;
            while let Some(&state) = states.get_index(index) {
                match atn[state] {
                    State::Decision(decision) => {
                        writeln!(f, "    s{state} [label=d{decision}, shape=diamond];")?
                    }
                    State::Return(_) => {
                        writeln!(f, "    s{state} [label={state}, shape=doublecircle];")?
                    }
                    _ => writeln!(f, "    s{state} [label={state}];")?,
                }
                for (label, target) in list_transitions(atn, state) {
                    writeln!(f, "    s{state} -> s{target} [label={}];", dot_string(label))?;
                    states.insert(target);
                }
                index += 1;
            }
            f.write_str("  }\n")?;
        }
        f.write_str("}\n")
    })
}

fn list_transitions(atn: &Atn, state: StateId) -> Vec<(String, StateId)> {
    match atn[state] {
        State::Decision(decision) => (atn.alternatives_of(decision).iter().zip(1..))
            .map(|(alternative, number)| match alternative.precedence {
                precedence if atn[decision].precedences > 0 && precedence != Precedence::MAX => {
                    (format!("{number}: precedence <= {precedence}"), alternative.start)
                }
                _ => (number.to_string(), alternative.start),
            })
            .collect(),
        State::Call(rule, precedence @ 1.., next) => {
            vec![(format!("{}[{precedence}]", atn[rule].name), next)]
        }
        State::Node(TreeAction::Hook(action, _), next) => {
            vec![(format!("{{{}}}", atn.actions[usize::from(action)]), next)]
        }
        State::Node(_, next) => vec![("ε".into(), next)],
        _ => symbol(atn, state).into_iter().collect(),
    }
}
