//! Detects replacements that change the extent of a nullsafe short circuit.
//!
//! If `$a` is null, `$a?->b->c()` skips the rest of the chain, and parentheses do not stop that. So
//! an expression that contains `?->` must be followed by a plain access after the rewrite exactly
//! if it was before.

use std::cell::OnceCell;

use phront_php::FlatNode;
use phront_php::ast::{AstNode, Expr, ExprStmt};
use phront_semantic::Parse;
use phront_syntax::Node;
use smol_str::SmolStr;

use super::Match;
use super::compile::Program;
use super::template::Template;
use crate::edit::position::{Access, Position, is_nullsafe_access, propagates_short_circuit};

/// The effect of one rule on short circuits.
#[derive(Clone, Debug)]
pub(super) struct ChainEffect {
    /// The metavariables whose short circuit would skip other code after the rewrite.
    unsafe_captures: Vec<SmolStr>,
    /// Whether the replacement's own chain has a `?->`.
    is_nullsafe: bool,
    /// The metavariable at the head of the replacement's chain.
    head: Option<SmolStr>,
}

impl ChainEffect {
    pub(super) fn new(program: &Program, replacement: &Template) -> Self {
        let (pattern, pattern_root) = (&program.template, program.roots()[0]);
        let names = pattern.metavariables.iter().map(|metavariable| &metavariable.name);
        let root = replacement.snippet.roots().first().copied();
        Self {
            unsafe_captures: names
                .filter(|name| !preserves_short_circuit(name, pattern, pattern_root, replacement))
                .cloned()
                .collect(),
            is_nullsafe: root
                .is_some_and(|root| walk_chain(root).any(|it| is_nullsafe_access(&it))),
            head: root.and_then(|root| find_head(replacement, root)).cloned(),
        }
    }

    /// Whether replacing `found`, which will be at `position`, changes a short circuit.
    pub(super) fn changes_short_circuit(
        &self,
        found: &Match<'_>,
        position: Position,
        index: &NullsafeIndex<'_>,
    ) -> bool {
        let is_nullsafe = |name: &SmolStr| {
            found.get(name).and_then(|capture| capture.node()).is_some_and(|it| index.contains(it))
        };
        let changes_tail = || {
            let is_result_nullsafe =
                self.is_nullsafe || self.head.as_ref().is_some_and(is_nullsafe);
            is_result_nullsafe != index.contains(found.node)
        };
        self.unsafe_captures.iter().any(is_nullsafe)
            || (position.next_access() == Some(Access::Plain) && changes_tail())
    }
}

/// The nodes of a file that a `?->` can short-circuit. It is built on first use, in one pass, since
/// walking the chain of each match would be quadratic.
pub(super) struct NullsafeIndex<'p> {
    parse: &'p Parse,
    flags: OnceCell<Vec<bool>>,
}

impl<'p> NullsafeIndex<'p> {
    pub(super) fn new(parse: &'p Parse) -> Self {
        Self { parse, flags: OnceCell::new() }
    }

    fn contains(&self, node: FlatNode<'_>) -> bool {
        let compute_flags = || {
            let tree = self.parse.tree();
            let mut flags = vec![false; tree.node_count()];
            // In reverse preorder, a node comes after its children.
            for index in (0..tree.node_count()).rev() {
                let node = tree.node(index);
                flags[index] = is_nullsafe_access(&node)
                    || find_chain_base(node).is_some_and(|base| flags[base.index()]);
            }
            flags
        };
        propagates_short_circuit(node.kind()) && self.flags.get_or_init(compute_flags)[node.index()]
    }
}

/// Whether a short circuit in the capture `name` skips the corresponding code in both templates.
fn preserves_short_circuit(
    name: &str,
    pattern: &Template,
    pattern_root: FlatNode<'_>,
    replacement: &Template,
) -> bool {
    let is_head = |template, root| find_head(template, root).is_some_and(|head| head == name);
    let (before, after) = (list_accesses(pattern, name), list_accesses(replacement, name));
    let roots = replacement.snippet.roots();
    let was_always_continued = before.iter().all(|&access| access == Some(Access::Plain));
    if is_head(pattern, pattern_root) && before.first() == Some(&Some(Access::Plain)) {
        // The whole match is skipped, so the whole replacement must be.
        return roots.iter().all(|&root| is_head(replacement, root));
    }
    if was_always_continued && roots.iter().any(|&root| is_head(replacement, root)) {
        return false;
    }
    after.iter().all(|access| match access {
        Some(Access::Plain) => before.contains(access),
        Some(Access::Nullsafe) => true,
        None => !was_always_continued,
    })
}

/// The access that follows each occurrence of the metavariable `name`.
fn list_accesses(template: &Template, name: &str) -> Vec<Option<Access>> {
    let options = template.snippet.parse.options();
    let occurrences = template.metavariables.iter().filter(|it| it.name == name);
    let dummies = occurrences.filter_map(|it| template.find_dummy(it)?.into_node());
    dummies.map(|dummy| Position::with_options(&dummy, None, options).next_access()).collect()
}

/// The name of the metavariable at the head of the chain `root`.
fn find_head<'t>(template: &'t Template, root: FlatNode<'_>) -> Option<&'t SmolStr> {
    Some(&template.metavariable_at(walk_chain(root).last()?.text_range())?.name)
}

/// The accesses of the expression or expression statement `root` from the last, and then its head.
fn walk_chain(root: FlatNode<'_>) -> impl Iterator<Item = FlatNode<'_>> {
    std::iter::successors(Some(root), |&node| match node.cast::<ExprStmt<_>>() {
        Some(statement) => Some(*statement.expr()?.syntax()),
        None => find_chain_base(node),
    })
}

/// The operand whose short circuit also skips `node`.
fn find_chain_base(node: FlatNode<'_>) -> Option<FlatNode<'_>> {
    let base = match node.cast().filter(|_| propagates_short_circuit(node.kind()))? {
        Expr::ParenExpr(parentheses) => parentheses.inner(),
        access => access.access_base(),
    };
    Some(*base?.syntax())
}
