//! Detects replacements that are valid PHP but may change what the program does.
//!
//! Each check compares the pattern with the replacement once, when the rule is compiled. A match
//! then needs the semantic model only if the two differ in a way that can matter.

mod class_context;
mod definitions;
mod evaluation;
mod hygiene;
mod operations;
mod reference;
mod schedule;
mod variable_index;

use phront_php::FlatNode;

use self::class_context::ContextCheck;
use self::evaluation::EvaluationCheck;
use self::hygiene::HygieneCheck;
pub(super) use self::variable_index::VariableIndex;
use super::compile::Program;
use super::template::Template;
use super::{Capture, Match, SkipReason};

#[derive(Clone, Debug)]
pub(super) struct SafetyChecks {
    evaluation: EvaluationCheck,
    hygiene: HygieneCheck,
    context: ContextCheck,
}

/// The pattern and the replacement of one alternative of a rule.
#[derive(Clone, Copy)]
pub(super) struct Templates<'t> {
    pub pattern: &'t Program,
    pub replacement: &'t Template,
}

impl SafetyChecks {
    pub(super) fn new(templates: Templates<'_>) -> Self {
        Self {
            evaluation: EvaluationCheck::new(templates),
            hygiene: HygieneCheck::new(templates),
            context: ContextCheck::new(templates),
        }
    }

    /// `templates` are those that the checks were created from.
    pub(super) fn check_match<'p>(
        &self,
        templates: Templates<'_>,
        found: &Match<'p>,
        variables: &VariableIndex<'_, 'p>,
    ) -> Result<(), SkipReason> {
        self.context.check_match(found, variables)?;
        reference::check_reference(templates.replacement, found, variables.analysis)?;
        self.hygiene.check_match(templates, found, variables)?;
        self.evaluation.check_match(found, variables)?;
        definitions::check_definitions(templates, found, variables)
    }

    /// Checks that `outer`, the replacement of a match around this one, neither repeats this
    /// replacement's calls, nor hides its `$this`, nor collides with its variables.
    pub(super) fn check_nesting(&self, outer: &Self) -> Result<(), SkipReason> {
        if self.context.has_unknown_call() {
            outer.evaluation.check_duplication()?;
        }
        if outer.hygiene.hides_this {
            self.context.check_static_context()?;
        }
        self.hygiene.check_nesting(&outer.hygiene)
    }
}

fn list_nodes<'a, 'p>(capture: &'a Capture<'p>) -> impl Iterator<Item = FlatNode<'p>> + 'a {
    capture.elements.iter().filter_map(|element| element.clone().into_node())
}
