//! Resolves the names in parser rules, and decides which nodes each alternative makes.

use heck::ToUpperCamelCase;
use indexmap::IndexSet;
use phront_syntax::RawKind;
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use super::fields::FieldPlan;
use super::ir::{self, Block, Branch, Label, LoopKind, Outcome, Step, Uncompared};
use super::{Vocabulary, operators, setting};
use crate::atn::{self, ActionId, Atn, KindName, Predicate, PredicateId, RuleId};
use crate::grammar::condition::Condition;
use crate::grammar::model::{Alternative, Atom, Element, Repeat, Rule, Span, literal_text};
use crate::grammar::notation::format_alternative;
use crate::grammar::{GrammarError, GrammarErrorKind};
use crate::hooks::code::trim_action;

pub(super) struct Lowered {
    pub rules: Vec<ir::Rule>,
    /// With names and predicates, but no states yet.
    pub atn: Atn,
    pub node_docs: Vec<Option<String>>,
}

pub(super) fn lower(
    rules: &[Rule],
    vocabulary: &Vocabulary,
    shaped: bool,
) -> Result<Lowered, Vec<GrammarError>> {
    let rules: Vec<_> = rules.iter().filter(|rule| !rule.is_lexer_rule()).collect();
    let kinds = || vocabulary.kinds.iter().zip(0..).map(|(name, kind)| (name, RawKind(kind)));
    let mut lowering = Lowering {
        shaped,
        rules: &rules,
        rule_ids: rules
            .iter()
            .enumerate()
            .rev()
            .map(|(id, rule)| (&*rule.name.text, RuleId(id as u16)))
            .collect(),
        tokens: kinds().map(|(name, kind)| (&*name.name, kind)).collect(),
        literals: kinds()
            .filter_map(|(name, kind)| Some((name.literal.as_deref()?, kind)))
            .collect(),
        token_count: vocabulary.kinds.len(),
        nodes: IndexSet::new(),
        node_docs: Vec::new(),
        predicates: Vec::new(),
        actions: IndexSet::new(),
        relabel: None,
        inlining: Vec::new(),
        errors: Vec::new(),
    };
    let mut lowered: Vec<_> = (0..rules.len()).map(|id| lowering.rule(RuleId(id as u16))).collect();
    let rule_hooks: Vec<_> = rules
        .iter()
        .map(|rule| ["init", "after"].map(|role| lowering.lower_rule_actions(rule, role)))
        .collect();
    if let Some(rule) = rules.last()
        && vocabulary.kinds.len() + lowering.nodes.len().max(rules.len())
            > usize::from(RawKind::MAX.0)
    {
        lowering.error(GrammarErrorKind::TooManyKinds, rule.name.span);
    }
    if !lowering.errors.is_empty() {
        return Err(lowering.errors);
    }
    let nodes = lowering.nodes.into_iter().map(|(name, rule)| KindName {
        name,
        literal: None,
        rule: Some(rule),
    });
    let mut atn = Atn {
        shaped,
        token_count: vocabulary.kinds.len() as u16,
        kinds: vocabulary.kinds.iter().cloned().chain(nodes).collect(),
        rules: rules
            .iter()
            .map(|rule| atn::Rule {
                name: rule.name.text.clone(),
                start: atn::END,
                reaches_eof: false,
            })
            .collect(),
        states: Default::default(),
        decisions: Default::default(),
        alternatives: Default::default(),
        predicates: lowering.predicates.into(),
        actions: lowering.actions.into_iter().collect(),
        sets: Default::default(),
        schema: None,
    };
    let plan = FieldPlan::new(&atn, &lowered)?;
    for (id, (rule, source)) in RuleId::range(rules.len()).zip(lowered.iter_mut().zip(&rules)) {
        let outcomes = plan.insert_field_steps(&atn, id, &rule.outcomes);
        let body = operators::rule_body(id, &source.alternatives, &outcomes, rule.span);
        let [init, after] = rule_hooks[usize::from(id)].clone();
        rule.body = itertools::concat([init, body, after]);
    }
    atn.schema = plan.into_schema();
    Ok(Lowered { rules: lowered, atn, node_docs: lowering.node_docs })
}

struct Lowering<'a> {
    shaped: bool,
    rules: &'a [&'a Rule],
    rule_ids: FxHashMap<&'a str, RuleId>,
    tokens: FxHashMap<&'a str, RawKind>,
    literals: FxHashMap<&'a str, RawKind>,
    token_count: usize,
    nodes: IndexSet<(SmolStr, RuleId)>,
    node_docs: Vec<Option<String>>,
    predicates: Vec<Predicate>,
    actions: IndexSet<SmolStr>,
    /// The kind that the current rule assigns to its tokens.
    relabel: Option<RawKind>,
    /// The stack of inline rules that `inline_token_set` is expanding.
    inlining: Vec<RuleId>,
    errors: Vec<GrammarError>,
}

impl Lowering<'_> {
    fn rule(&mut self, id: RuleId) -> ir::Rule {
        let rule = self.rules[usize::from(id)];
        if self.rule_ids[&*rule.name.text] != id {
            self.error(
                GrammarErrorKind::DuplicateRule { name: rule.name.text.clone() },
                rule.name.span,
            );
        }
        self.relabel = self.relabel_of(rule);
        let outcomes: Vec<_> =
            rule.alternatives.iter().map(|alternative| self.outcome(id, alternative)).collect();
        let typed_as = setting(&rule.options, "type")
            .and_then(|name| self.rule_id(&name.value, name.key.span));
        ir::Rule {
            // Built once the labels that need recording are known.
            body: Vec::new(),
            outcomes,
            notation: rule.alternatives.iter().map(format_alternative).collect(),
            greedy: setting(&rule.options, "greedy").is_some_and(|greedy| greedy.value == "true"),
            typed_as,
            doc: rule.doc.clone(),
            span: rule.name.span,
        }
    }

    fn relabel_of(&mut self, rule: &Rule) -> Option<RawKind> {
        setting(&rule.options, "relabel").and_then(|name| self.token(&name.value, name.key.span))
    }

    fn is_inline(&self, rule: RuleId) -> bool {
        self.shaped && self.rules[usize::from(rule)].name.text.ends_with('_')
    }

    fn outcome(&mut self, id: RuleId, alternative: &Alternative) -> Outcome {
        let rule = self.rules[usize::from(id)];
        let steps = self.sequence(alternative, None);
        if self.is_inline(id) {
            return Outcome::Inline(steps);
        }
        let mut matching =
            steps.iter().filter(|step| !matches!(step, Step::Predicate(..) | Step::Hook(..)));
        if let (Some(&Step::Call { rule, label: Uncompared(None), .. }), None) =
            (matching.next(), matching.next())
            && self.shaped
            && !self.is_inline(rule)
        {
            return Outcome::PassOn(rule, steps);
        }
        let name = alternative.label.as_ref().map_or(&rule.name.text, |label| &label.text);
        let name = if self.shaped { name.to_upper_camel_case().into() } else { name.clone() };
        // A shaped grammar may make one kind of node in several rules.
        let existing =
            self.shaped.then(|| self.nodes.iter().position(|node| node.0 == name)).flatten();
        let index = existing.unwrap_or_else(|| self.nodes.insert_full((name, id)).0);
        self.node_docs.resize(self.nodes.len(), None);
        let own_doc =
            alternative.doc.as_ref().or(rule.doc.as_ref().filter(|_| alternative.label.is_none()));
        self.node_docs[index] = self.node_docs[index].take().or(own_doc.cloned());
        Outcome::Node(RawKind((self.token_count + index) as u16), steps)
    }

    fn sequence(&mut self, alternative: &Alternative, label: Option<&Label>) -> Vec<Step> {
        alternative.elements.iter().flat_map(|element| self.element(element, label)).collect()
    }

    fn element(&mut self, element: &Element, outer_label: Option<&Label>) -> Vec<Step> {
        let own_label = element
            .label
            .as_ref()
            .map(|name| Label { name: name.text.clone(), list: element.list_label });
        let (label, span) = (own_label.as_ref().or(outer_label), element.span);
        let mut branches = match &element.atom {
            Atom::Block(alternatives) => (alternatives.iter())
                .map(|alternative| Branch::new(self.sequence(alternative, label), alternative.span))
                .collect(),
            _ => vec![Branch::new(self.atom(element, label).into_iter().collect(), span)],
        };
        let lazy = !element.greedy;
        match element.repeat {
            Repeat::Once => ir::choice(branches, span),
            Repeat::Optional => {
                branches
                    .insert(if lazy { 0 } else { branches.len() }, Branch::new(Vec::new(), span));
                ir::choice(branches, span)
            }
            Repeat::ZeroOrMore => vec![Step::Loop(
                Block::new(branches, span),
                LoopKind { lazy, ..LoopKind::default() },
            )],
            Repeat::OneOrMore => {
                let body = Block::new(vec![Branch::new(ir::choice(branches, span), span)], span);
                vec![Step::Loop(body, LoopKind { at_least_once: true, lazy, precedences: 0 })]
            }
        }
    }

    fn atom(&mut self, element: &Element, label: Option<&Label>) -> Option<Step> {
        let (label, span) = (Uncompared(label.cloned()), element.span);
        match &element.atom {
            Atom::Rule { name, .. } => {
                let rule = self.rule_id(name, span)?;
                if let Some((kinds, relabel)) = self.inline_token_set(rule) {
                    return Some(Step::Match { kinds, relabel: self.relabel.or(relabel), label });
                }
                let mut precedence = 0;
                if let Some(option) = setting(&element.options, "prec") {
                    let alternatives = &self.rules[usize::from(rule)].alternatives;
                    let named = |alternative: &Alternative| {
                        alternative.label.as_ref().is_some_and(|label| label.text == option.value)
                    };
                    match alternatives.iter().position(named) {
                        Some(index) => {
                            precedence = operators::precedence_of(index, alternatives.len())
                        }
                        None => self.error(
                            GrammarErrorKind::UnknownAlternative { label: option.value.clone() },
                            option.key.span,
                        ),
                    }
                }
                Some(Step::Call { rule, precedence, label })
            }
            Atom::Predicate(code) => self.predicate(code, span),
            Atom::Action(code) => self.lower_action(code, true),
            _ => {
                Some(Step::Match { kinds: self.token_set(element)?, relabel: self.relabel, label })
            }
        }
    }

    fn token_set(&mut self, element: &Element) -> Option<Vec<RawKind>> {
        let all = (RawKind::FIRST_FREE.0..self.token_count as u16).map(RawKind);
        match &element.atom {
            Atom::Token(name) => Some(vec![self.token(name, element.span)?]),
            Atom::Literal(code_points) => {
                let text = literal_text(code_points);
                let kind = self.literals.get(&*text).copied();
                if kind.is_none() {
                    self.error(GrammarErrorKind::NoTokenForLiteral { text }, element.span);
                }
                Some(vec![kind?])
            }
            Atom::Wildcard => Some(all.collect()),
            Atom::Not(elements) => {
                let excluded: FxHashSet<_> = elements
                    .iter()
                    .filter_map(|element| self.token_set(element))
                    .flatten()
                    .collect();
                Some(all.filter(|kind| !excluded.contains(kind)).collect())
            }
            _ => {
                self.error(GrammarErrorKind::NotAToken, element.span);
                None
            }
        }
    }

    /// The tokens and their new kind, if `id` is an inline rule that just matches one token.
    fn inline_token_set(&mut self, id: RuleId) -> Option<(Vec<RawKind>, Option<RawKind>)> {
        const MAX_NESTING: usize = 16;
        if !self.is_inline(id)
            || self.inlining.contains(&id)
            || self.inlining.len() == MAX_NESTING
            || !self.rules[usize::from(id)].actions.is_empty()
        {
            return None;
        }
        let (rule, errors) = (self.rules[usize::from(id)], self.errors.len());
        let relabel = self.relabel_of(rule);
        let outer_relabel = std::mem::replace(&mut self.relabel, relabel);
        self.inlining.push(id);
        let sets: Option<Vec<_>> = (rule.alternatives.iter())
            .map(|alternative| match self.sequence(alternative, None).as_mut_slice() {
                [Step::Match { kinds, relabel: inner, label: Uncompared(None) }]
                    if *inner == relabel =>
                {
                    Some(std::mem::take(kinds))
                }
                _ => None,
            })
            .collect();
        self.inlining.pop();
        self.relabel = outer_relabel;
        // The errors in the inlined rule are reported when that rule itself is lowered.
        self.errors.truncate(errors);
        let mut kinds = sets?.concat();
        kinds.sort_unstable();
        kinds.dedup();
        Some((kinds, relabel))
    }

    fn lower_action(&mut self, code: &str, is_inline: bool) -> Option<Step> {
        let name = Some(trim_action(code)).filter(|name| !name.is_empty())?;
        Some(Step::Hook(ActionId(self.actions.insert_full(name.into()).0 as u16), is_inline))
    }

    /// Returns the steps for the `@init` or `@after` of `rule`.
    fn lower_rule_actions(&mut self, rule: &Rule, role: &str) -> Vec<Step> {
        let actions = rule.actions.iter().filter(|action| action.role.text == role);
        actions.filter_map(|action| self.lower_action(&action.code, false)).collect()
    }

    fn predicate(&mut self, code: &str, span: Span) -> Option<Step> {
        let (condition, expected) = Condition::read(code);
        let predicate = match condition {
            Condition::Lookahead(rule) => Predicate::Lookahead(self.rule_id(rule, span)?),
            Condition::Named(name) => Predicate::Semantic(name.into()),
        };
        let id =
            self.predicates.iter().position(|known| *known == predicate).unwrap_or_else(|| {
                self.predicates.push(predicate);
                self.predicates.len() - 1
            });
        Some(Step::Predicate(PredicateId(id as u16), expected))
    }

    fn rule_id(&mut self, name: &str, span: Span) -> Option<RuleId> {
        let id = self.rule_ids.get(name).copied();
        if id.is_none() {
            self.error(GrammarErrorKind::UnknownRule { name: name.into() }, span);
        }
        id
    }

    fn token(&mut self, name: &str, span: Span) -> Option<RawKind> {
        let kind = self.tokens.get(name).copied();
        if kind.is_none() {
            self.error(GrammarErrorKind::NoSuchToken { name: name.into() }, span);
        }
        kind
    }

    fn error(&mut self, kind: GrammarErrorKind, span: Span) {
        self.errors.push(GrammarError { kind, span });
    }
}
