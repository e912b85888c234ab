//! Which expressions can be assigned, unset or referenced.

use std::cmp::Reverse;

use super::arguments::PassingMode;
use super::arrays::is_pattern;
use crate::check::guards::{is_special_variable, is_temporary};
use crate::check::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WriteKind {
    /// `=`, `=&`, destructuring and `foreach`.
    Assign,
    /// A compound assignment, `++` or `--`.
    Update,
    /// `??=`, which reads first.
    Coalesce,
    Unset,
    /// An operand that is referenced, as in `return` by reference.
    Reference,
    /// A referenced array item or argument, which constant folding may read first.
    FoldedReference,
}

/// The `?->` that can short-circuit `chain`.
#[inline]
pub(super) fn find_nullsafe_operator(chain: Expr<'_>) -> Option<FlatToken<'_>> {
    chain.short_circuit_chain().find_map(Expr::nullsafe_operator)
}

/// The `$a` of `$a[0]->b[1]`.
pub(crate) fn find_chain_root(chain: Expr<'_>) -> Expr<'_> {
    chain.write_chain().last().unwrap_or(chain)
}

/// Returns `node` if it is `$a[]`.
fn as_append(node: Expr<'_>) -> Option<IndexExpr<'_>> {
    match node {
        Expr::IndexExpr(element) if element.index().is_none() => Some(element),
        _ => None,
    }
}

/// Whether `node` is a `clone` with one positional operand, which compiles to an opcode.
fn is_clone_operator(node: Expr<'_>) -> bool {
    let Expr::CloneExpr(clone) = node else { return false };
    clone.argument_list().is_none_or(|list| list.positional().is_some_and(|it| it.len() == 1))
}

impl<'t> Checker<'t> {
    /// Whether `node` is an `exit`, a `clone` or a `|>`, in a version where that calls a function.
    pub(super) fn is_keyword_call(&self, node: Expr<'t>) -> bool {
        match node {
            Expr::ExitExpr(_) => self.version >= V8_4,
            Expr::CloneExpr(_) => self.version >= V8_5,
            _ => self.version >= V8_6 && is_pipe(node),
        }
    }

    pub(crate) fn check_assignment(&mut self, node: AssignExpr<'t>) -> Option<()> {
        let target = node.target()?;
        match node.operator()?.kind() {
            K::Equal if is_pattern(target) => self.check_destructuring(target, node.value()),
            K::Equal => self.check_target(target, WriteKind::Assign),
            K::CoalesceEqual => self.check_target(target, WriteKind::Coalesce),
            _ => self.check_target(target, WriteKind::Update),
        }
        Some(())
    }

    pub(crate) fn check_reference_assignment(&mut self, node: AssignRefExpr<'t>) -> Option<()> {
        self.check_target(node.target()?, WriteKind::Assign);
        // From PHP 7.0, a version detector reports `=& new`.
        let source = node.value()?;
        if let Expr::NewExpr(_) = source {
            if self.version < V7_0 {
                self.warn(W::DeprecatedReferenceToNew, source);
            }
        } else if source.is_variable_named("GLOBALS", self.version) {
            self.report(E::WriteToGlobals, source);
        } else if self.expect_variable(source) {
            // For any other target, PHP first converts the result to a reference.
            let is_plain_target = node.target()?.variable_name(self.version).is_some();
            if is_plain_target {
                self.forbid_inlined_call(source);
            }
            if is_plain_target || !source.creates_closure() {
                self.check_referenced(source);
            }
        }
        Some(())
    }

    pub(crate) fn check_prefix_update(&mut self, node: PrefixExpr<'t>) -> Option<()> {
        node.target().map(|target| self.check_target(target, WriteKind::Update))
    }

    pub(crate) fn check_postfix_update(&mut self, node: PostfixExpr<'t>) -> Option<()> {
        node.target().map(|target| self.check_target(target, WriteKind::Update))
    }

    pub(crate) fn check_unset(&mut self, node: UnsetStmt<'t>) {
        node.targets().for_each(|target| self.check_target(target, WriteKind::Unset));
    }

    pub(crate) fn check_foreach(&mut self, node: ForeachStmt<'t>) -> Option<()> {
        self.enter_loop(Stmt::ForeachStmt(node));
        match node.key() {
            Some(key) if matches!(key, Expr::ReferenceExpr(_)) || is_pattern(key) => {
                self.mark_checked_target(key);
                self.report(E::InvalidForeachKey, key);
            }
            Some(key) => self.check_target(key, WriteKind::Assign),
            None => {}
        }
        let value = node.value()?;
        let by_reference = if is_pattern(value) {
            self.check_pattern(value)
        } else {
            let target = if let Expr::ReferenceExpr(it) = value { it.target()? } else { value };
            // Only PHP 7.0 lets a loop assign `$this`.
            if self.version != V7_0 || !target.is_variable_named("this", self.version) {
                self.check_target(target, WriteKind::Assign);
            }
            target != value
        };
        let subject = by_reference.then(|| node.subject()).flatten()?.unparenthesized();
        self.forbid_inlined_call(subject);
        is_writable(subject, self.version)
            .then(|| _ = self.check_chain(subject, WriteKind::Reference))
    }

    /// Checks a `target` that PHP's grammar requires to be a variable.
    #[inline]
    pub(super) fn check_target(&mut self, target: Expr<'t>, kind: WriteKind) {
        if matches!(target, Expr::VariableExpr(_)) && !is_special_variable(target.node()) {
            return;
        }
        if self.expect_variable(target) {
            self.check_write(target, kind);
        } else {
            self.mark_checked_target(target);
        }
    }

    /// Checks a write to `target`, which is a variable or a call.
    pub(super) fn check_write(&mut self, target: Expr<'t>, kind: WriteKind) {
        if target.is_call() {
            self.report(E::WriteToCall, target);
        } else if target.is_simple_variable() {
            let replaces_variable = match kind {
                WriteKind::Assign | WriteKind::Coalesce => true,
                WriteKind::Unset => self.version >= V7_1,
                _ => false,
            };
            match target.variable_name(self.version).as_deref() {
                Some(b"this") if replaces_variable => _ = self.report(E::WriteToThis, target),
                Some(b"GLOBALS") => _ = self.report(E::WriteToGlobals, target),
                _ => {}
            }
        } else if self.check_chain(target, kind) {
            self.forbid_nullsafe(target);
        }
    }

    /// Checks a variable or call to which a reference is taken.
    pub(crate) fn check_referenced(&mut self, source: Expr<'t>) {
        self.forbid_nullsafe(source);
        self.check_chain(source, WriteKind::Reference);
    }

    /// Checks a `source` that is referenced by `yield` or destructuring, which allow `?->` before 8.2.
    pub(crate) fn check_implicit_reference(&mut self, source: Expr<'t>) {
        if self.version >= V8_2 {
            self.forbid_nullsafe(source);
        }
        if source.is_variable() {
            self.check_chain(source, WriteKind::Reference);
        }
    }

    #[inline]
    pub(crate) fn forbid_nullsafe(&mut self, chain: Expr<'t>) {
        if let Some(operator) = find_nullsafe_operator(chain) {
            self.report(E::WriteToNullsafe, chain).at(operator.text_range());
        }
    }

    /// Checks the elements and properties in the written `chain`, and its root. Returns whether
    /// it may contain `?->`.
    fn check_chain(&mut self, chain: Expr<'t>, kind: WriteKind) -> bool {
        let (mut has_property, mut has_nullsafe) = (false, false);
        for link in chain.write_chain() {
            match link {
                Expr::VariableExpr(_) => return has_nullsafe,
                Expr::IndexExpr(element) => {
                    if element.index().is_none()
                        && !matches!(kind, WriteKind::Coalesce | WriteKind::Unset)
                    {
                        self.mark_checked_target(link);
                        self.check_append(element, kind);
                    }
                }
                Expr::PropertyExpr(property) => {
                    has_property = true;
                    has_nullsafe |= property.is_nullsafe();
                }
                Expr::ParenExpr(_) => {}
                Expr::CallExpr(_) if link != chain && !link.creates_closure() => {
                    _ = self.forbid_inlined_call(link)
                }
                _ if link.is_variable() || self.is_writable_result(link) => {}
                Expr::ConstantExpr(_) | Expr::ClassConstantExpr(_) if has_property => {
                    self.require_feature(Feature::WriteToConstantObject, link);
                }
                _ => _ = self.report(E::WriteToTemporary, link),
            }
        }
        true
    }

    /// Whether the elements and properties of the result of `root` can be written to.
    fn is_writable_result(&self, root: Expr<'t>) -> bool {
        match root {
            Expr::AssignExpr(it) => {
                self.version >= V8_6 && it.operator().is_some_and(|it| it.kind() == K::Equal)
            }
            Expr::AssignRefExpr(_) => self.version >= V8_6,
            _ => {
                (root.is_call() || self.is_keyword_call(root))
                    && !root.creates_closure()
                    && !is_clone_operator(root)
            }
        }
    }

    pub(crate) fn check_element(&mut self, node: IndexExpr<'t>) {
        if self.version == V7_4 {
            self.warn_brace_offset(node);
        }
        if node.index().is_none() || node.base().is_some_and(|base| is_temporary(base.kind())) {
            self.check_append_or_temporary(Expr::IndexExpr(node));
        }
    }

    /// Checks `$a[]`, or an element or property of a temporary value, outside an assignment.
    pub(crate) fn check_append_or_temporary(&mut self, node: Expr<'t>) {
        if self.is_checked_target(node) {
            return;
        }
        let append =
            node.write_chain().find_map(as_append).filter(|&it| !self.is_checked_target(it));
        let mut chain = node;
        while let Some(outer) = chain.parent_as::<Expr<'t>>()
            && outer.write_base() == Some(chain)
            && (self.version >= V7_0 || !matches!(outer, Expr::ParenExpr(_)))
        {
            chain = outer;
        }
        match (
            self.find_passing_mode(chain).filter(|_| find_nullsafe_operator(chain).is_none()),
            append,
        ) {
            (Some(PassingMode::ByReference), _) => {
                _ = self.check_chain(chain, WriteKind::FoldedReference)
            }
            (Some(PassingMode::Unknown), Some(_)) => {
                let appends = node.write_chain().filter_map(as_append);
                appends.for_each(|append| self.check_append(append, WriteKind::FoldedReference));
            }
            (_, Some(append)) => _ = self.report_append_read(append),
            (_, None) => {}
        }
        let links = node.write_chain().skip(1).filter(|link| link.write_base().is_some());
        links.for_each(|link| self.mark_checked_target(link));
    }

    /// Checks a write to `$a[]`.
    fn check_append(&mut self, append: IndexExpr<'t>, kind: WriteKind) {
        if append
            .base()
            .is_some_and(|it| it.unparenthesized().is_variable_named("GLOBALS", self.version))
        {
            self.report(E::WriteToGlobals, append);
        }
        if kind == WriteKind::FoldedReference {
            self.report_append_read(append).in_phases(CompilePhases::FOLDED);
        }
    }

    fn report_append_read(&mut self, append: IndexExpr<'t>) -> &mut Finding {
        let brackets = append.range_of(append.open()).cover_offset(append.text_range().end());
        self.report(E::AppendRead, append).at(brackets)
    }

    /// Records that the pass must not check `node` as a value.
    pub(super) fn mark_checked_target(&mut self, node: Expr<'t>) {
        self.checked_targets.push(Reverse(node.id()));
    }

    #[inline]
    pub(super) fn is_checked_target(&mut self, node: impl FlatAst<'t>) -> bool {
        while self.checked_targets.peek().is_some_and(|next| next.0 < node.id()) {
            self.checked_targets.pop();
        }
        self.checked_targets.peek().is_some_and(|next| next.0 == node.id())
    }
}

pub(super) fn is_pipe(node: Expr<'_>) -> bool {
    matches!(node, Expr::BinaryExpr(it) if it.operator().is_some_and(|it| it.kind() == K::PipeArrow))
}

pub(super) fn is_writable(node: Expr<'_>, version: PhpVersion) -> bool {
    let has_writable_root = match find_chain_root(node) {
        Expr::ConstantExpr(_) | Expr::ClassConstantExpr(_) => {
            Feature::WriteToConstantObject.is_in(version)
                && node.write_chain().any(|link| matches!(link, Expr::PropertyExpr(_)))
        }
        root => {
            root.is_variable()
                || root.is_call()
                || (root != node && version >= V8_6 && is_pipe(root))
        }
    };
    has_writable_root && find_nullsafe_operator(node).is_none()
}
