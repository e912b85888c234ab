//! The errors and warnings of early binding: PHP links a class to its parent while it compiles, if
//! the class is at the top level and needs nothing that is declared later or in another file.
//!
//! [`Linker`] replays that in source order. The manual is `docs/inheritance.md`.

#![expect(
    clippy::result_large_err,
    reason = "these checks run only for classes with a known parent"
)]

mod binding;
mod classes;
mod members;
mod methods;
mod properties;
mod signatures;
mod variance;

use std::cell::Cell;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use self::classes::DeclaredClass;
use super::declarations::classes::MAY_DEFER_HOOKS;
use super::name_map::Definition;
use super::prelude::*;
use super::scope::ClassScope;
use crate::builtins::{self, BuiltinClass};
use crate::diagnostic::DiagnosticKind;
use crate::names::{FullName, Names};

/// The steps of type resolution and comparison that a file may take for each of its nodes. Without
/// a limit, many overrides of one very long signature would take quadratic time.
const STEPS_PER_NODE: usize = 256;

/// What the pass records for [`Checker::check_inheritance`].
#[derive(Default)]
pub(super) struct EarlyBinding<'t> {
    /// The classes to declare, in source order.
    classes: SmallVec<[RecordedClass<'t>; 2]>,
    /// Whether a class may have something to check. In most files, none has.
    pub is_needed: bool,
}

/// A top-level class, or a conditional one with a `set` hook to check.
struct RecordedClass<'t> {
    node: ClassLike<'t>,
    name_range: TextRange,
    is_top_level: bool,
}

impl<'t> Checker<'t> {
    /// Records the top-level class `node`, which extends `parent` and may be bound to it.
    pub(super) fn record_top_level_class(
        &mut self,
        node: ClassLike<'t>,
        name_range: TextRange,
        parent: Option<Name<'t>>,
    ) {
        let may_conflict = |name: FullName| {
            builtins::find_class(name.as_bytes())
                .is_some_and(|it| !self.is_trivial_subclass(node, it))
        };
        self.early_binding.is_needed |= parent.is_some_and(|parent| {
            !self.early_binding.classes.is_empty()
                || self.resolve_name(parent, SymbolKind::Class).is_some_and(may_conflict)
        });
        self.early_binding.classes.push(RecordedClass { node, name_range, is_top_level: true });
    }

    /// Whether `class` has nothing that can conflict with `parent`, as most exceptions have not.
    fn is_trivial_subclass(&self, class: ClassLike<'t>, parent: BuiltinClass) -> bool {
        self.version >= V7_4
            && class.members().next().is_none()
            && !class.modifier_flags().contains(M::READONLY)
            && parent.is_plain_class(self.version)
    }

    /// Records that `class` has a `set` hook whose parameter must be compared with a class type.
    pub(super) fn record_set_hook(&mut self, class: ClassScope) -> Option<()> {
        let node = self
            .get_node::<ClassLike<'t>>(class.node)
            .filter(|_| class.kind != K::AnonymousClass)?;
        let binding = &mut self.early_binding;
        binding.is_needed = true;
        if !class.is_top_level
            && binding.classes.last().is_none_or(|last| last.node.id() < class.node)
        {
            binding.classes.push(RecordedClass {
                node,
                name_range: class.name_range,
                is_top_level: false,
            });
        }
        Some(())
    }

    /// Whether a class that PHP can bind early may have the unqualified `name`.
    pub(super) fn may_declare_class(&self, name: &[u8]) -> bool {
        const MAX_SEARCHED_CLASSES: usize = 16;
        let classes = &self.early_binding.classes;
        classes.len() > MAX_SEARCHED_CLASSES
            || classes.iter().any(|it| self.get_source(it.name_range).eq_ignore_ascii_case(name))
    }

    /// Binds the recorded classes of a file without syntax errors.
    #[cold]
    pub(super) fn check_inheritance(&mut self) {
        let mut linker = Linker {
            version: self.version,
            root: self.tree.root(),
            names: self.names,
            classes: Vec::new(),
            class_table: FxHashMap::default(),
            is_uncertain: Cell::new(false),
            remaining_steps: Cell::new(self.tree.node_count().saturating_mul(STEPS_PER_NODE)),
        };
        for &RecordedClass { node: class, is_top_level, .. } in &self.early_binding.classes {
            let mut findings = linker.declare_class(class, is_top_level).unwrap_or_default();
            findings.iter_mut().for_each(|finding| finding.node = class.node().index());
            self.findings.append(&mut findings);
        }
        for class in linker.classes.iter().filter(|class| class.may_defer_hooks) {
            let (category, key) = MAY_DEFER_HOOKS;
            self.symbols.add(class.node.id(), category, key, Definition::default());
        }
    }
}

/// PHP's class table during the compilation of one file. Each module adds its methods.
struct Linker<'t> {
    version: PhpVersion,
    root: FlatNode<'t>,
    names: &'t Names<FlatNode<'t>>,
    /// The recorded classes so far, whether or not they are bound.
    classes: Vec<DeclaredClass<'t>>,
    /// The index in `classes` of each bound class.
    class_table: FxHashMap<FullName, usize>,
    /// Set when a result depends on something unknown, such as whether an extension is loaded.
    is_uncertain: Cell<bool>,
    remaining_steps: Cell<usize>,
}

impl Linker<'_> {
    /// Creates a finding at `range`. [`Checker::check_inheritance`] sets its node.
    fn create_finding(&self, kind: impl Into<DiagnosticKind>, range: TextRange) -> Finding {
        Finding { range, ..Finding::new(kind.into(), self.version, self.root) }
    }

    /// Marks the current result as uncertain unless `is_certain`.
    fn depend_on(&self, is_certain: bool) {
        self.is_uncertain.set(self.is_uncertain.get() || !is_certain);
    }

    /// Subtracts `step_count` from the file's limit. Returns `None` if that exceeds the limit.
    fn consume_steps(&self, step_count: usize) -> Option<()> {
        let remaining = self.remaining_steps.get().checked_sub(step_count);
        self.depend_on(remaining.is_some());
        remaining.map(|remaining| self.remaining_steps.set(remaining))
    }
}
