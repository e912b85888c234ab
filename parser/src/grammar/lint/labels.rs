//! Checks the labels of a parser rule against ANTLR's restrictions.

use rustc_hash::FxHashMap;

use super::Report;
use crate::grammar::GrammarErrorKind;
use crate::grammar::model::{Alternative, Atom, Element, Repeat, Rule};

pub(super) fn check_labels(rule: &Rule, report: &mut Report<'_>) {
    if rule.alternatives.iter().any(|alternative| alternative.label.is_some())
        && let Some(unlabelled) = rule.alternatives.iter().find(|it| it.label.is_none())
    {
        report.warn(
            GrammarErrorKind::PartlyLabelled { rule: rule.name.text.clone() },
            unlabelled.span,
        );
    }
    // The type of each label: whether it is a list, and its rule unless it labels tokens. A
    // labelled alternative has its own scope.
    let mut types = FxHashMap::default();
    for alternative in &rule.alternatives {
        let scope = alternative.label.as_ref().map(|label| &label.text);
        for element in alternative.nested_elements() {
            let Some(label) = &element.label else { continue };
            let name = label.text.clone();
            let callee = match &element.atom {
                Atom::Rule { name, .. } => Some(name),
                Atom::Block(alternatives) if !is_token_set(alternatives) => {
                    report.warn(GrammarErrorKind::LabelledBlock { name }, label.span);
                    continue;
                }
                _ => None,
            };
            let own_type = (element.list_label, callee);
            if *types.entry((scope, &label.text)).or_insert(own_type) != own_type {
                report.warn(GrammarErrorKind::LabelTypeConflict { name }, label.span);
            }
        }
    }
}

fn is_token_set(alternatives: &[Alternative]) -> bool {
    let is_token = |alternative: &Alternative| {
        matches!(
            alternative.elements[..],
            [Element {
                atom: Atom::Token(_) | Atom::Literal(_),
                repeat: Repeat::Once,
                label: None,
                ..
            }]
        )
    };
    alternatives.len() > 1 && alternatives.iter().all(is_token)
}
