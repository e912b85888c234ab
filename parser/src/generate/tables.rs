//! Generates the ATN as statics.

use quote::quote;

use super::number;
use super::output::{Code, format_table};
use super::schema::format_event;
use crate::atn::{Alternative, Atn, Decision, KindName, Predicate, Rule, State, TreeAction};

pub(super) fn generate(atn: &Atn) -> Code {
    let kinds = atn.kinds.iter().map(|KindName { name, literal, rule }| {
        format!("create_kind_name({name:?}, {literal:?}, {rule:?})")
    });
    let rules = atn.rules.iter().map(|Rule { name, start, reaches_eof }| {
        format!("create_rule({name:?}, S({start}), {reaches_eof})")
    });
    let decisions =
        atn.decisions.iter().map(|Decision { rule, alternatives, exit, greedy, precedences }| {
            format!(
                "create_decision(R({rule}), {alternatives:?}, S({exit}), {greedy}, {precedences})"
            )
        });
    let alternatives = (atn.alternatives.iter())
        .map(|Alternative { start, precedence }| format!("alt({start}, {precedence})"));
    let predicates = atn.predicates.iter().map(|predicate| match predicate {
        Predicate::Semantic(name) => format!("Predicate::Semantic(SmolStr::new_static({name:?}))"),
        Predicate::Lookahead(rule) => format!("Predicate::Lookahead(R({rule}))"),
    });
    let actions = atn.actions.iter().map(|name| format!("SmolStr::new_static({name:?})"));
    let mut tables = [
        format_table("KINDS", "KindName", kinds),
        format_table("RULES", "Rule", rules),
        format_table("STATES", "State", atn.states.iter().copied().map(format_state)),
        format_table("DECISIONS", "Decision", decisions),
        format_table("ALTERNATIVES", "Alternative", alternatives),
        format_table("PREDICATES", "Predicate", predicates),
        format_table("ACTIONS", "SmolStr", actions),
        format_table("SETS", "u64", atn.sets.iter()),
    ]
    .concat();
    tables.extend(atn.schema.as_deref().map(super::schema::generate));
    let version = env!("CARGO_PKG_VERSION");
    let (shaped, token_count) = (atn.shaped, number(atn.token_count));
    let items = quote! {
        #![allow(unused_imports, clippy::all)]
        use ::phront_parser::__private::{
            FieldEvent, FieldId, StaticGrammar, check_version, create_alternative as alt,
            create_decision, create_kind_name, create_rule,
        };
        use ::phront_parser::atn::{
            ActionId, Alternative, Decision, DecisionId as D, KindName, Predicate, PredicateId, Rule, RuleId,
            RuleId as R, SetId, State, StateId as S, TreeAction::*,
        };
        use ::phront_parser::atn::State::{Call, Decision as Choose, Node, Return, Set, Token};
        use ::phront_parser::{Runtime, SmolStr, syntax::RawKind as K};

        const _: () = check_version(#version);

        /// The grammar, with the prediction cache that all its parses share.
        pub static RUNTIME: Runtime = StaticGrammar {
            shaped: #shaped,
            token_count: #token_count,
            kinds: &KINDS,
            rules: &RULES,
            states: &STATES,
            decisions: &DECISIONS,
            alternatives: &ALTERNATIVES,
            predicates: &PREDICATES,
            actions: &ACTIONS,
            sets: &SETS,
            rule_functions: super::parser::Rule::FUNCTIONS,
        }.into_runtime();
    };
    Code { items, tables }
}

fn format_state(state: State) -> String {
    match state {
        State::End => "State::End".into(),
        State::Anything => "State::Anything".into(),
        State::Token(kind, next) => format!("Token(K({}), S({next}))", kind.0),
        State::Set(set, None, next) => format!("Set(SetId({set}), None, S({next}))"),
        State::Set(set, Some(kind), next) => {
            format!("Set(SetId({set}), Some(K({})), S({next}))", kind.0)
        }
        State::Call(rule, precedence, next) => format!("Call(R({rule}), {precedence}, S({next}))"),
        State::Decision(decision) => format!("Choose(D({decision}))"),
        State::Predicate(predicate, expected, next) => {
            format!("State::Predicate(PredicateId({predicate}), {expected}, S({next}))")
        }
        State::Node(TreeAction::Close(kind), next) => {
            format!("Node(Close(K({})), S({next}))", kind.0)
        }
        State::Node(TreeAction::Field(event), next) => {
            format!("Node(Field({}), S({next}))", format_event(event))
        }
        State::Node(TreeAction::Hook(action, is_inline), next) => {
            format!("Node(Hook(ActionId({action}), {is_inline}), S({next}))")
        }
        State::Return(rule) => format!("Return(R({rule}))"),
    }
}
