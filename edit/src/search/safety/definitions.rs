//! Checks that no remaining code reads a variable whose definition the replacement removes, as
//! `catch (E $_) { $$$B }` to `catch (E) { $$$B }` can.

use phront_php::FlatNode;
use phront_php::SyntaxKind::{AssignExpr, CatchClause, ForeachStmt, Parameter, ParameterList};
use phront_php::ast::{self, AstNode};
use phront_semantic::bindings::{Access, Occurrence, Role};
use phront_syntax::Node;

use super::hygiene::to_reported_name;
use super::{Templates, VariableIndex, list_nodes};
use crate::edit::snippet::Category;
use crate::search::{Match, SkipReason};

/// A variable with more occurrences counts as read, which keeps the time linear.
const MAX_OCCURRENCE_COUNT: usize = 256;

pub(super) fn check_definitions<'p>(
    Templates { pattern, replacement }: Templates<'_>,
    found: &Match<'p>,
    variables: &VariableIndex<'_, 'p>,
) -> Result<(), SkipReason> {
    let is_deletion =
        pattern.category == Category::Statements && replacement.snippet.range.is_empty();
    if is_deletion || pattern.root_variable().is_some() || !may_define(found) {
        return Ok(());
    }
    let (kept, dropped): (Vec<_>, Vec<_>) = found
        .captures
        .iter()
        .partition(|(name, _)| replacement.metavariables.iter().any(|it| it.name == *name));
    let model = &variables.analysis.model;
    let is_kept = |occurrence: Occurrence<'_>| {
        kept.iter().any(|(_, it)| it.text_range().contains_range(occurrence.text_range()))
    };
    let nodes =
        found.list_uncaptured_nodes().chain(dropped.iter().flat_map(|(_, it)| list_nodes(it)));
    for definition in nodes.filter_map(|node| model.bindings().occurrence_at(node)) {
        let (binding, parse) = (definition.binding(), &replacement.snippet.parse);
        let mut tokens = (0..parse.tree().tokens().len()).map(|index| parse.tree().token(index));
        if (definition.access() != Access::Write && !is_reference_parameter(definition))
            || definition.role() == Role::Capture
            || kept.iter().any(|(_, capture)| capture.bytes() == binding.name())
            || tokens.any(|it| {
                it.bytes() == binding.name()
                    && !replacement.is_in_metavariable(parse.tree().tokens().range(it.index()))
            })
        {
            continue;
        }
        let mut reads = binding.occurrences().filter(|&it| {
            it.reads_value() && (is_kept(it) || !found.subtree().contains(&it.node().index()))
        });
        // The caller reads what a function writes to a by-reference parameter.
        let is_output = is_reference_parameter(definition) && binding.occurrences().len() > 1;
        if is_output
            || binding.occurrences().len() > MAX_OCCURRENCE_COUNT
            || reads.any(|read| model.reaching_definitions(read).contains(&definition))
        {
            return Err(SkipReason::DropsDefinition { name: to_reported_name(binding.name()) });
        }
    }
    Ok(())
}

fn is_reference_parameter(occurrence: Occurrence<'_>) -> bool {
    ast::Parameter::cast(occurrence.node()).is_some_and(|it| it.by_reference().is_some())
}

/// Whether the code that the pattern spells out can define a variable. Most rules cannot, and then
/// need no bindings.
fn may_define(found: &Match<'_>) -> bool {
    let is_definer = |node: FlatNode<'_>| {
        matches!(node.kind(), AssignExpr | CatchClause | ForeachStmt | Parameter | ParameterList)
    };
    found.list_uncaptured_nodes().any(is_definer)
}
