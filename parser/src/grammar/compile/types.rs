//! Decides the types of the typed AST: a struct for each kind of node, and an enum for each rule
//! that can produce several kinds.

use std::collections::{BTreeSet, HashMap};

use indexmap::IndexSet;
use itertools::Itertools;
use phront_syntax::RawKind;

use super::ir::{self, Outcome, Step};
use crate::atn::{Atn, RuleId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Type {
    Struct(RawKind),
    Enum(RuleId),
}

pub(crate) struct NodeTypes<'a> {
    pub atn: &'a Atn,
    pub rules: &'a [ir::Rule],
    /// The kinds of node that each rule can produce; none for an inline rule.
    rule_kinds: Vec<BTreeSet<RawKind>>,
    /// The alternatives that create each kind of node.
    alternatives: HashMap<RawKind, Vec<&'a [Step]>>,
    /// The rules that have `options { type = rule; }`, for each such `rule`.
    members: HashMap<RuleId, Vec<RuleId>>,
}

impl<'a> NodeTypes<'a> {
    pub(crate) fn new(atn: &'a Atn, rules: &'a [ir::Rule]) -> Self {
        let alternatives = (rules.iter().flat_map(|rule| &rule.outcomes))
            .filter_map(|outcome| match outcome {
                Outcome::Node(kind, steps) => Some((*kind, &steps[..])),
                _ => None,
            })
            .into_group_map();
        let members = (RuleId::range(rules.len()).zip(rules))
            .filter_map(|(id, rule)| Some((rule.typed_as?, id)))
            .into_group_map();
        let mut types = Self { atn, rules, rule_kinds: Vec::new(), alternatives, members };
        types.rule_kinds = RuleId::range(rules.len())
            .map(|rule| types.list_outcomes(rule, |_| true).filter_map(node_kind).collect())
            .collect();
        types
    }

    /// The steps of each alternative that creates a node of `kind`.
    pub(crate) fn alternatives_of(&self, kind: RawKind) -> impl Iterator<Item = &'a [Step]> {
        self.alternatives.get(&kind).into_iter().flatten().copied()
    }

    pub(crate) fn node_kinds(&self) -> impl Iterator<Item = RawKind> + use<> {
        (self.atn.token_count..self.atn.kinds.len() as u16).map(RawKind)
    }

    pub(crate) fn enums(&self) -> impl Iterator<Item = RuleId> {
        RuleId::range(self.rules.len()).filter(|&rule| self.has_enum(rule))
    }

    pub(crate) fn has_enum(&self, rule: RuleId) -> bool {
        self.rule_kinds[usize::from(rule)].len() > 1
            && self.rules[usize::from(rule)].typed_as.is_none()
    }

    pub(crate) fn kinds(&self, of: Type) -> BTreeSet<RawKind> {
        match of {
            Type::Struct(kind) => BTreeSet::from([kind]),
            Type::Enum(rule) => self.rule_kinds[usize::from(rule)].clone(),
        }
    }

    /// The type of the nodes that `rule` creates, unless it is inline.
    pub(crate) fn of_rule(&self, rule: RuleId) -> Option<Type> {
        let kinds = &self.rule_kinds[usize::from(rule)];
        let typed_as = self.rules[usize::from(rule)].typed_as.unwrap_or(rule);
        if kinds.len() > 1 && self.has_enum(typed_as) {
            Some(Type::Enum(typed_as))
        } else {
            self.smallest_holding(kinds)
        }
    }

    /// The most precise type that has all these kinds.
    pub(crate) fn smallest_holding(&self, kinds: &BTreeSet<RawKind>) -> Option<Type> {
        if kinds.len() < 2 {
            return kinds.first().map(|&kind| Type::Struct(kind));
        }
        let own = |rule: &RuleId| &self.rule_kinds[usize::from(*rule)];
        self.enums()
            .filter(|rule| own(rule).is_superset(kinds))
            .min_by_key(|rule| own(rule).len())
            .map(Type::Enum)
    }

    /// The variants of the enum of `rule`. Rules that share its type add theirs; others are nested.
    pub(crate) fn variants(&self, rule: RuleId) -> IndexSet<Type> {
        let flattened = |other| !matches!(self.of_rule(other), Some(Type::Enum(of)) if of != rule);
        let variants = self.list_outcomes(rule, flattened).filter_map(|outcome| match *outcome {
            Outcome::PassOn(other, _) if !flattened(other) => self.of_rule(other),
            _ => node_kind(outcome).map(Type::Struct),
        });
        let mut variants: IndexSet<_> = variants.collect();
        let nested = variants.iter().filter(|variant| matches!(variant, Type::Enum(_)));
        let in_nested: BTreeSet<_> = nested.flat_map(|&variant| self.kinds(variant)).collect();
        variants
            .retain(|variant| !matches!(variant, Type::Struct(kind) if in_nested.contains(kind)));
        variants
    }

    /// The outcomes of `rule`, of the rules that share its type, and, transitively, of each rule that
    /// they delegate to and for which `follow` returns true.
    fn list_outcomes(
        &self,
        rule: RuleId,
        follow: impl Fn(RuleId) -> bool,
    ) -> impl Iterator<Item = &Outcome> {
        let rules = self.rules;
        let of = move |rule: RuleId| rules[usize::from(rule)].outcomes.iter().rev();
        let sharing = move |rule| self.members.get(&rule).into_iter().flatten().copied();
        let family = move |rule| sharing(rule).chain([rule]).flat_map(of);
        let (mut pending, mut seen): (Vec<_>, _) = (family(rule).collect(), BTreeSet::from([rule]));
        std::iter::from_fn(move || {
            let outcome = pending.pop()?;
            if let Outcome::PassOn(other, _) = *outcome
                && follow(other)
                && seen.insert(other)
            {
                pending.extend(family(rules[usize::from(other)].typed_as.unwrap_or(other)));
            }
            Some(outcome)
        })
    }
}

fn node_kind(outcome: &Outcome) -> Option<RawKind> {
    match *outcome {
        Outcome::Node(kind, _) => Some(kind),
        _ => None,
    }
}
