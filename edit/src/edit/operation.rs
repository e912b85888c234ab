//! The tree-level operations that an [`Editor`](super::Editor) stores in a [`Fix`].

use std::any::Any;
use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use phront_semantic::Parse;
use phront_syntax::TextRange;
use phront_syntax::edit::{EditError, Fix, Operation, OperationKind, TextEdit};

use super::NodeEditError;
use super::action::Action;
use super::layout::{Layout, LayoutCache};
use super::plan::{PlanError, plan_edits};

/// An owned copy of a parse. A fix has no lifetime but needs the tree when it is joined with
/// another, so all fixes of one editor share this copy.
pub(super) struct Snapshot {
    parse: Parse,
    cache: Arc<LayoutCache>,
}

impl Snapshot {
    pub(super) fn new(layout: &Layout<'_>) -> Self {
        Self { parse: layout.parse.clone(), cache: Arc::clone(&layout.cache) }
    }

    fn has_same_input(&self, other: &Self) -> bool {
        self.parse.source() == other.parse.source() && self.parse.options() == other.parse.options()
    }
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snapshot").finish_non_exhaustive()
    }
}

#[derive(Debug)]
struct NodeOperation {
    snapshot: Arc<Snapshot>,
    action: Action,
    edits: Vec<TextEdit>,
    claim: Option<TextRange>,
    target: TextRange,
    insertion_key: Option<Box<[u8]>>,
}

/// Validates `action`, and returns a fix for it that depends on the range `claim`.
pub(super) fn create_fix(
    layout: &Layout<'_>,
    snapshot: Arc<Snapshot>,
    action: Action,
    claim: Option<TextRange>,
) -> Result<Fix, NodeEditError> {
    let edits = plan_edits(layout, &[&action]).map_err(|error| match error {
        PlanError::Node(error) => error,
        PlanError::Conflict(error) => unreachable!("a conflict requires two actions: {error}"),
    })?;
    let (target, insertion_key) =
        (action.find_target(layout.parse), action.compute_insertion_key());
    Ok(Fix::from_operation(NodeOperation { snapshot, action, edits, claim, target, insertion_key }))
}

impl Operation for NodeOperation {
    fn edits(&self) -> &[TextEdit] {
        &self.edits
    }

    fn claims(&self) -> &[TextRange] {
        self.claim.as_slice()
    }

    fn target(&self) -> TextRange {
        self.target
    }

    fn kind(&self) -> OperationKind<'_> {
        match &self.action {
            Action::Remove { .. } => OperationKind::Removal,
            Action::Import(import) => {
                OperationKind::Binding { key: &import.binding_key, value: &import.binding_value }
            }
            _ => (self.insertion_key.as_deref())
                .map_or(OperationKind::Exclusive, |key| OperationKind::Insertion { key }),
        }
    }

    fn combine(&self, operations: &[&dyn Operation]) -> Result<Vec<TextEdit>, EditError> {
        // Two editors for the same input have different snapshots with equal node indices.
        let mut compared = HashSet::from([Arc::as_ptr(&self.snapshot)]);
        let mut actions = Vec::with_capacity(operations.len());
        for &operation in operations {
            let Self { snapshot, action, .. } =
                (operation as &dyn Any).downcast_ref().ok_or(EditError::SourceMismatch)?;
            if compared.insert(Arc::as_ptr(snapshot)) && !snapshot.has_same_input(&self.snapshot) {
                return Err(EditError::SourceMismatch);
            }
            actions.push(action);
        }
        let Snapshot { parse, cache } = &*self.snapshot;
        let layout = Layout { parse, cache: Arc::clone(cache) };
        plan_edits(&layout, &actions).map_err(|error| match error {
            PlanError::Conflict(error) => error,
            PlanError::Node(error) => {
                EditError::InvalidCombination { reason: error.to_string().into() }
            }
        })
    }
}
