//! Computes which phases of PHP's compiler process each node.
//!
//! PHP parses all code, but does not compile all of it: `false && $a[]` is valid, and so is
//! `const A = true ? 1 : $a;`. A condition that PHP may fold, such as a built-in constant, is
//! assumed to be folded.

use CompilePhases as P;
use rustc_hash::FxHashSet;

use super::prelude::*;
use crate::eval::short_circuits_on;

impl<'t> Checker<'t> {
    /// Returns the phases by node index. Only the entries at `indices` are valid. No phase but
    /// `RECOVERED` processes a node near `syntax_errors`.
    pub(super) fn compute_phases(
        &mut self,
        indices: Vec<usize>,
        mut syntax_errors: Vec<TextRange>,
    ) -> Vec<P> {
        let nodes = collect_with_ancestors(self.tree.root(), indices);
        let mut phases = vec![P::PARSED | P::COMPILED; self.tree.node_count()];
        if self.version >= V5_6 {
            let mut patterns = FxHashSet::default();
            for &node in &nodes {
                self.reenter_scope(node);
                self.propagate_phases(node, &mut phases, &mut patterns);
            }
        } else {
            phases.fill(P::PARSED | P::SURVIVES);
        }
        if !syntax_errors.is_empty() {
            syntax_errors.sort_by_cached_key(|range| range.start());
            self.exclude_broken_code(&nodes, &syntax_errors, &mut phases);
        }
        phases.iter_mut().for_each(|phases| *phases |= P::RECOVERED);
        phases
    }

    /// Sets the phases of the children of `node`. `patterns` collects the targets of assignments.
    fn propagate_phases(
        &self,
        node: FlatNode<'t>,
        phases: &mut [P],
        patterns: &mut FxHashSet<FlatNode<'t>>,
    ) {
        let kind = node.kind();
        if kind == K::ClosureExpr
            && phases[node.index()].contains(P::CONSTANT)
            && self.version >= V8_5
        {
            phases[node.index()] |= P::COMPILED;
        }
        let own = phases[node.index()];
        let (is_compiled, mut inherited) = (own.contains(P::COMPILED), own);
        if kind == K::ClosureExpr {
            inherited -= P::CONSTANT;
        }
        if !self.folds_children(node) {
            inherited -= P::FOLDED;
        }
        let starts_folding = (kind == K::ArrayExpr && self.version >= V7_0)
            || (kind == K::ClassConstantExpr && self.version >= V8_2);
        let is_pattern = patterns.contains(&node);
        patterns.extend(find_targets(node, is_pattern).into_iter().map(FlatAst::node));
        if is_compiled && starts_folding && !(is_pattern && kind == K::ArrayExpr) {
            inherited |= P::FOLDED;
        }
        let folds_arguments = self.folds_arguments(node);
        let mut folds_arms = kind == K::MatchExpr || self.version >= V7_2;
        for child in node.children() {
            let is_constant = match kind {
                K::Constant | K::Property | K::Parameter | K::EnumCase => {
                    Expr::can_cast(child.kind())
                }
                K::StaticVariable => self.version < V8_3,
                K::Attribute => child.kind() == K::ArgumentList,
                _ => false,
            };
            phases[child.index()] = match child.kind() {
                K::ArgumentList if folds_arguments => own,
                _ if !is_compiled => inherited,
                _ if is_constant => P::PARSED | P::FOLDED | P::CONSTANT,
                _ if kind == K::StaticVariable => inherited | P::FOLDED,
                // PHP folds the conditions of the arms until one cannot be a key of a jump table.
                K::SwitchCase | K::MatchArm if folds_arms => {
                    folds_arms = iter_conditions(child).all(|it| self.may_be_jump_table_key(it));
                    inherited | P::FOLDED
                }
                _ => inherited,
            };
        }
        if is_compiled && own.contains(P::FOLDED) {
            for condition in iter_conditions(node) {
                phases[condition.node().index()] |= P::FOLDED;
                if !self.may_be_jump_table_key(condition) {
                    break;
                }
            }
        }
        node.cast().and_then(|operation| self.prune_operands(operation, phases));
    }

    fn may_be_jump_table_key(&self, condition: Expr<'t>) -> bool {
        let value = self.fold(condition.node(), Folding::Constant);
        value != Folded::Dynamic && !value.is_constant_outside(T::INT | T::STRING)
    }

    /// Whether constant folding visits the arguments of `call`, though not its callee.
    fn folds_arguments(&self, call: FlatNode<'t>) -> bool {
        self.version >= V8_6
            && matches!(call.kind(), K::CallExpr | K::StaticCallExpr | K::CloneExpr | K::ExitExpr)
            && call.cast().is_some_and(Expr::creates_closure)
    }

    fn folds_children(&self, node: FlatNode<'t>) -> bool {
        match node.kind() {
            K::BinaryExpr | K::UnaryExpr => node.cast().is_some_and(is_foldable_operation),
            K::TernaryExpr | K::ParenExpr | K::IndexExpr => true,
            K::ArrayExpr | K::KeyedItem | K::ReferenceExpr | K::Spread => true,
            K::ClassConstantExpr | K::BracedName | K::ArgumentList | K::NamedArgument => true,
            K::NewExpr => self.version >= V8_1,
            K::PropertyExpr => self.version >= V8_2,
            K::CastExpr => self.version >= V8_5,
            _ => false,
        }
    }

    /// Removes phases from the operands that PHP skips if the first operand is constant.
    fn prune_operands(&self, operation: Expr<'t>, phases: &mut [P]) -> Option<()> {
        let (first, operator, last) = match operation {
            _ if self.version < V7_0 => return None,
            Expr::BinaryExpr(it) => (it.left()?, it.operator()?.kind(), it.right()?.node()),
            Expr::TernaryExpr(it) => (it.condition()?, K::Question, it.otherwise()?.node()),
            Expr::InstanceofExpr(it) => (it.operand()?, K::InstanceofKw, it.class()?.node()),
            _ => return None,
        };
        let skips_on = short_circuits_on(operator);
        if skips_on.is_none() && !matches!(operator, K::Question | K::Coalesce | K::InstanceofKw) {
            return None;
        }
        let (index, first, last) = (operation.node().index(), first.node(), last.index());
        let is_folded = phases[index].contains(P::FOLDED);
        let mut value = self.fold(first, if is_folded { Folding::Constant } else { Folding::Code });
        // What folding leaves is then compiled as code, which has other constants, such as `@false`.
        let is_compiled = phases[index].contains(P::COMPILED);
        if value == Folded::Dynamic && is_folded && is_compiled && skips_on.is_some() {
            value = self.fold(first, Folding::Code);
        }
        match (operation, operator) {
            _ if value == Folded::Dynamic => {}
            (Expr::TernaryExpr(ternary), _) if is_folded => {
                phases[index] -= P::COMPILED;
                if let Some(then) = ternary.then().filter(|_| value.may_fold_to(false)) {
                    phases[then.node().index()] = P::PARSED;
                }
                if value.may_fold_to(true) {
                    phases[last] = P::PARSED;
                }
            }
            (_, K::Coalesce) if is_folded && value != Folded::Exact(Value::Null) => {
                phases[last] = P::PARSED
            }
            (_, K::InstanceofKw) => phases[last] = P::PARSED,
            _ if !value.may_fold_to(skips_on?) => {}
            // Before PHP 7.3, a constant expression is validated before `&&` and `||` are folded.
            _ if self.version < V7_3 => phases[last] -= P::EVALUATED,
            _ => phases[last] -= P::SURVIVES,
        }
        Some(())
    }

    /// Clears the phases of each member or top-level statement that touches one of `errors`, because
    /// its recovered structure is unreliable. With unbalanced braces, so is all after the first error.
    fn exclude_broken_code(&self, nodes: &[FlatNode<'t>], errors: &[TextRange], phases: &mut [P]) {
        let kinds = (0..self.tree.tokens().len()).map(|index| self.tree.token(index).kind());
        let brace_depth: i64 = kinds
            .map(|kind| {
                i64::from(matches!(kind, K::LBrace | K::CurlyOpen | K::DollarOpenCurly))
                    - i64::from(kind == K::RBrace)
            })
            .sum();
        let find_error = |node: FlatNode<'t>| {
            errors.partition_point(|error| error.start() < node.text_range().start())
        };
        let touches_error = |node: FlatNode<'t>| {
            // An error in a node may be reported at the token after it.
            let end = node.token_after().text_range().end();
            let index = find_error(node);
            (brace_depth != 0 && index > 0) || errors.get(index).is_some_and(|it| it.start() <= end)
        };
        let mut is_broken = vec![false; phases.len()];
        let mut namespace_body = None;
        for &node in nodes {
            let has_independent_children =
                matches!(node.kind(), K::SourceFile | K::ClassBody) || Some(node) == namespace_body;
            if let Some(namespace) = NamespaceDecl::cast(node) {
                namespace_body = namespace.body().map(FlatAst::node);
            }
            // After an error in a class's header, the kind of class is unknown.
            let class = (node.kind() == K::ClassBody).then(|| node.find_parent()).flatten();
            let has_broken_header = class
                .and_then(|class| errors.get(find_error(class)))
                .is_some_and(|error| error.start() <= node.text_range().start());
            for child in node.children() {
                is_broken[child.index()] = if has_independent_children {
                    has_broken_header || touches_error(child)
                } else {
                    is_broken[node.index()]
                };
            }
            if is_broken[node.index()] {
                phases[node.index()] = P::empty();
            }
        }
    }
}

/// Whether `operation` is a unary or binary operation that PHP can fold: any but `@` and `|>`.
pub(super) fn is_foldable_operation(operation: Expr<'_>) -> bool {
    match operation {
        Expr::BinaryExpr(it) => it.operator().is_none_or(|it| it.kind() != K::PipeArrow),
        Expr::UnaryExpr(it) => it.operator().is_none_or(|it| it.kind() != K::At),
        _ => false,
    }
}

/// The operands of `node` that are assigned to. The items of an array are if it `is_pattern`.
fn find_targets(node: FlatNode<'_>, is_pattern: bool) -> Vec<Expr<'_>> {
    match Expr::cast(node) {
        Some(Expr::AssignExpr(it)) if it.operator().is_some_and(|it| it.kind() == K::Equal) => {
            Vec::from_iter(it.target())
        }
        Some(Expr::AssignRefExpr(it)) => Vec::from_iter(it.target()),
        Some(Expr::ArrayExpr(it)) if is_pattern => it.items().filter_map(|it| it.value()).collect(),
        Some(Expr::ListExpr(it)) => it.items().filter_map(|it| it.value()).collect(),
        _ => Vec::from_iter(ForeachStmt::cast(node).and_then(|it| it.value())),
    }
}

/// The conditions of `arm`, if it is a `SwitchCase` or `MatchArm`.
fn iter_conditions(arm: FlatNode<'_>) -> impl Iterator<Item = Expr<'_>> {
    let case_value = SwitchCase::cast(arm).and_then(|case| case.value());
    MatchArm::cast(arm).into_iter().flat_map(|arm| arm.conditions()).chain(case_value)
}

/// The nodes at `indices` and their ancestors, in preorder.
fn collect_with_ancestors(root: FlatNode<'_>, mut indices: Vec<usize>) -> Vec<FlatNode<'_>> {
    indices.sort_unstable();
    let (mut nodes, mut next) = (Vec::new(), root.index());
    for index in indices {
        while next <= index {
            let node = root.tree().node(next);
            let is_ancestor = node.subtree().contains(&index);
            nodes.extend(is_ancestor.then_some(node));
            next = if is_ancestor { next + 1 } else { node.subtree().end };
        }
    }
    nodes
}
