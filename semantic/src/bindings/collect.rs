//! Finds all occurrences in one preorder pass. A node records how it uses its children before the
//! pass reaches them, so the pass needs no stack of contexts.

use std::ops::Range;

use phront_php::ast::{self, ArrayItem, AstNode, ClassLike, Expr, FlatNodeExt, FunctionLike};
use phront_php::{FlatNode, FlatToken, PhpVersion, SyntaxKind as K};
use phront_syntax::{Node, Token};

use super::callees::DECLARATION_KINDS;
use super::nodes::{KindSet, find_method_head, get_own_nodes};
use super::occurrence::{Usage, UsageFlags};
use super::tables::Tables;
use super::{Access, BindingId, BindingKind, Bindings, Callees, DynamicReason, Role};
use crate::names::Names;

/// The kinds that [`Collector::visit`] handles.
#[rustfmt::skip]
static VISITED_KINDS: KindSet = KindSet::new(&[
    K::VariableExpr, K::DynamicVariableExpr, K::DollarInterpolation, K::StaticPropertyExpr,
    K::AssignExpr, K::AssignRefExpr, K::PrefixExpr, K::PostfixExpr, K::ReferenceExpr, K::BinaryExpr,
    K::IssetExpr, K::EmptyExpr, K::CallExpr, K::IncludeExpr, K::EvalExpr,
    K::MethodCallExpr, K::StaticCallExpr, K::NewExpr, K::ForeachStmt, K::CatchClause, K::UnsetStmt,
    K::GlobalStmt, K::StaticVariable, K::Parameter, K::Capture, K::FunctionDecl, K::MethodDecl,
    K::ClosureExpr, K::ArrowFunctionExpr, K::PropertyHook, K::ClassDecl, K::AnonymousClass,
    K::InterfaceDecl, K::TraitDecl, K::EnumDecl,
]);

pub(super) struct Collector<'a, 'p> {
    pub tables: Tables<'p>,
    pub names: &'a Names<FlatNode<'p>>,
    pub version: PhpVersion,
    /// Indexed by node.
    usages: Vec<Usage>,
    /// The classes around the last function, and those that started after it.
    classes: Vec<ClassLike<FlatNode<'p>>>,
}

pub(super) fn collect_bindings<'p>(
    root: FlatNode<'p>,
    node_ranges: &[Range<usize>],
    names: &Names<FlatNode<'p>>,
    version: PhpVersion,
) -> Bindings<'p> {
    let (mut indices, mut end) = (Vec::new(), 0);
    for range in node_ranges {
        // Calls resolve to the declarations between the ranges too.
        DECLARATION_KINDS.select(root.tree(), end..range.start, &mut indices);
        VISITED_KINDS.select(root.tree(), range.clone(), &mut indices);
        end = range.end;
    }
    let tables = Tables::new(root, Callees::new(root, &indices, names, version), version);
    let usages = vec![Usage::default(); root.subtree().end];
    let mut collector = Collector { tables, names, version, usages, classes: Vec::new() };
    let count_before = |end: usize| indices.partition_point(|&index| (index as usize) < end);
    for range in node_ranges {
        for &index in &indices[count_before(range.start)..count_before(range.end)] {
            let index = index as usize;
            collector.tables.close_scopes(index);
            collector.visit(root.tree().node(index), collector.usages[index]);
        }
    }
    collector.tables.finish()
}

impl<'p> Collector<'_, 'p> {
    /// The result only lets `?` skip a construct with a missing child.
    #[inline(always)]
    fn visit(&mut self, node: FlatNode<'p>, usage: Usage) -> Option<()> {
        match node.kind() {
            K::VariableExpr | K::DynamicVariableExpr
                if usage.flags.contains(UsageFlags::PROPERTY_NAME) => {}
            K::VariableExpr => _ = self.add_token(node, node.first_token(), usage),
            K::DynamicVariableExpr => {
                self.add_computed(node, ast::DynamicVariableExpr::cast(node)?.name(), usage);
            }
            K::DollarInterpolation => {
                let interpolation = ast::DollarInterpolation::cast(node)?;
                match interpolation.name() {
                    Some(name) => self.add_unprefixed(node, name.bytes(), usage),
                    None => self.add_computed(node, interpolation.inner(), usage),
                }
            }
            K::StaticPropertyExpr => {
                let name = ast::StaticPropertyExpr::cast(node)?.name()?;
                self.set_usage(name, Usage::default().with(UsageFlags::PROPERTY_NAME));
            }

            K::AssignExpr => {
                let assignment = ast::AssignExpr::cast(node)?;
                let target = assignment.target()?;
                match assignment.operator()?.kind() {
                    K::Equal if matches!(target, Expr::VariableExpr(_)) => {
                        self.usages[target.syntax().index()] =
                            Usage::target(Role::Assignment, false);
                    }
                    K::Equal => {
                        if self.set_target(target, Role::Assignment) {
                            self.set_usage(assignment.value()?, Usage::REFERENCE);
                        }
                    }
                    K::CoalesceEqual => {
                        self.set_usage(
                            target,
                            Usage::without_warning(Access::ReadWrite, Role::Assignment),
                        );
                    }
                    _ => self.set_updated(target),
                }
            }
            K::AssignRefExpr => {
                let assignment = ast::AssignRefExpr::cast(node)?;
                self.set_usage(assignment.target()?, Usage::target(Role::Assignment, true));
                self.set_usage(assignment.value()?, Usage::REFERENCE);
            }
            K::PrefixExpr => self.set_updated(ast::PrefixExpr::cast(node)?.target()?),
            K::PostfixExpr => self.set_updated(ast::PostfixExpr::cast(node)?.target()?),
            // `set_target` has handled those in `foreach` and in destructuring.
            K::ReferenceExpr if usage == Usage::default() => {
                self.set_usage(ast::ReferenceExpr::cast(node)?.target()?, Usage::REFERENCE);
            }
            K::BinaryExpr => {
                let binary = ast::BinaryExpr::cast(node)?;
                if binary.operator()?.kind() == K::Coalesce {
                    self.set_usage(binary.left()?, Usage::ISSET);
                }
            }
            K::IssetExpr => self.set_usages(ast::IssetExpr::cast(node)?.operands(), Usage::ISSET),
            K::EmptyExpr => self.set_usage(ast::EmptyExpr::cast(node)?.operand()?, Usage::ISSET),
            K::CallExpr | K::MethodCallExpr | K::StaticCallExpr | K::NewExpr => {
                self.visit_call(ast::CallLike::cast(node)?);
            }
            K::IncludeExpr => {
                self.tables.add_dynamic_access(node, DynamicReason::Include, true, true)
            }
            K::EvalExpr => self.tables.add_dynamic_access(node, DynamicReason::Eval, true, true),

            K::ForeachStmt => {
                let foreach = ast::ForeachStmt::cast(node)?;
                if let Some(key) = foreach.key() {
                    self.set_target(key, Role::Foreach);
                }
                if self.set_target(foreach.value()?, Role::Foreach) {
                    let usage = Usage::new(Access::Reference, Role::Expression);
                    self.set_usage(foreach.subject()?, usage);
                }
            }
            K::CatchClause => {
                let variable = ast::CatchClause::cast(node)?.variable()?;
                self.set_usage(Expr::VariableExpr(variable), Usage::target(Role::Catch, false));
            }
            K::UnsetStmt => {
                let targets = ast::UnsetStmt::cast(node)?.targets();
                self.set_usages(targets, Usage::without_warning(Access::Unset, Role::Unset));
            }
            K::GlobalStmt => {
                let variables = ast::GlobalStmt::cast(node)?.variables();
                self.set_usages(variables, Usage::target(Role::Global, true));
            }
            K::StaticVariable => {
                let name = ast::StaticVariable::cast(node)?.name()?;
                self.add_token(node, name, Usage::target(Role::Static, true));
            }
            K::Parameter => {
                let parameter = ast::Parameter::cast(node)?;
                // Most parameters have nothing but a type and a name.
                if parameter.is_plain() {
                    self.add_token(node, node.last_token(), Usage::target(Role::Parameter, false));
                    return Some(());
                }
                let usage = Usage::target(Role::Parameter, parameter.by_reference().is_some());
                let id = self.add_token(node, parameter.name()?, usage);
                if parameter.is_promoted() {
                    self.tables.file.bindings[id.index()].kind = BindingKind::PromotedParameter;
                }
            }
            K::Capture => {
                let capture = ast::Capture::cast(node)?;
                let by_reference = capture.by_reference().is_some();
                self.tables.add_capture(node, capture.name()?.bytes(), by_reference);
            }

            K::FunctionDecl
            | K::MethodDecl
            | K::ClosureExpr
            | K::ArrowFunctionExpr
            | K::PropertyHook => self.visit_function(FunctionLike::cast(node)?),
            K::ClassDecl | K::AnonymousClass | K::InterfaceDecl | K::TraitDecl | K::EnumDecl => {
                self.classes.push(ClassLike::cast(node)?);
            }
            _ => {}
        }
        Some(())
    }

    fn visit_function(&mut self, function: FunctionLike<FlatNode<'p>>) {
        let node = *function.syntax();
        while self.classes.pop_if(|class| class.syntax().subtree().end <= node.index()).is_some() {}
        self.tables.open_scope(function, self.classes.last().copied());
        if let FunctionLike::PropertyHook(hook) = function
            && hook.parameter_list().is_none()
            && hook.name().is_some_and(|name| name.bytes().eq_ignore_ascii_case(b"set"))
        {
            let usage = Usage::target(Role::Parameter, false);
            self.tables.add_occurrence(node, b"$value".into(), usage);
        }
        let returns_reference = match function {
            FunctionLike::MethodDecl(method) => find_method_head(method).1,
            _ => function.returns_reference(),
        };
        if returns_reference {
            // Except in PHP 7.0, a generator's `&` applies only to `yield`.
            let is_generator = self.version != PhpVersion::V7_0 && function.is_generator();
            let results =
                get_own_nodes(node).filter_map(|node| match ast::ReturnStmt::cast(node) {
                    Some(statement) => statement.value().filter(|_| !is_generator),
                    None => ast::YieldExpr::cast(node)?.value(),
                });
            self.set_usages(results.chain(function.expression()), Usage::REFERENCE);
        }
    }

    /// Records `usage` for `expr`, or what it implies for the variable at the base of `expr`.
    #[inline]
    pub(super) fn set_usage(&mut self, mut expr: Expr<FlatNode<'p>>, mut usage: Usage) {
        while let Some(base) = match expr {
            Expr::IndexExpr(_) | Expr::PropertyExpr(_)
                if usage.flags.contains(UsageFlags::CREATES_OBJECT) =>
            {
                expr.access_base()
            }
            Expr::PropertyExpr(property)
                if self.version < PhpVersion::V8_0 && usage.is_definition() =>
            {
                usage = Usage::default().with(UsageFlags::CREATES_OBJECT);
                property.object()
            }
            Expr::IndexExpr(element) => {
                usage = usage.to_array_base();
                element.base()
            }
            Expr::PropertyExpr(property) if usage.access == Access::Isset => {
                usage = usage.with(UsageFlags::PARTIAL);
                property.object()
            }
            Expr::ParenExpr(parenthesized) => parenthesized.inner(),
            _ => None,
        } {
            expr = base;
        }
        self.usages[expr.syntax().index()] = usage;
    }

    fn set_usages(&mut self, exprs: impl Iterator<Item = Expr<FlatNode<'p>>>, usage: Usage) {
        exprs.for_each(|expr| self.set_usage(expr, usage));
    }

    fn set_updated(&mut self, target: Expr<FlatNode<'p>>) {
        self.set_usage(target, Usage::new(Access::ReadWrite, Role::Assignment));
    }

    /// Marks `target`, or each target that it destructures. Returns whether any is a reference.
    fn set_target(&mut self, mut target: Expr<FlatNode<'p>>, mut role: Role) -> bool {
        let (mut has_reference, mut pending) = (false, Vec::new());
        loop {
            let get_value = |item: ArrayItem<FlatNode<'p>>| {
                if let Some(Expr::VariableExpr(key)) = item.key() {
                    self.usages[key.syntax().index()] =
                        Usage::default().with(UsageFlags::PATTERN_KEY);
                }
                item.value()
            };
            match target {
                Expr::ArrayExpr(array) => pending.extend(array.items().filter_map(get_value)),
                Expr::ListExpr(list) => pending.extend(list.items().filter_map(get_value)),
                Expr::ReferenceExpr(reference) => {
                    has_reference = true;
                    self.set_usage(target, Usage::REFERENCE);
                    self.set_usages(reference.target().into_iter(), Usage::target(role, true));
                }
                _ => self.set_usage(target, Usage::target(role, false)),
            }
            let Some(next) = pending.pop() else { return has_reference };
            (target, role) = (next, Role::Destructuring);
        }
    }

    #[inline(always)]
    fn add_token(&mut self, node: FlatNode<'p>, name: FlatToken<'p>, usage: Usage) -> BindingId {
        self.tables.add_token(node, name, usage)
    }

    pub(super) fn add_unprefixed(&mut self, node: FlatNode<'p>, name: &[u8], usage: Usage) {
        self.tables.add_occurrence(node, [b"$", name].concat().into(), usage);
    }

    /// Adds an occurrence if `name` is a literal, and otherwise a dynamic access.
    fn add_computed(&mut self, node: FlatNode<'p>, name: Option<Expr<FlatNode<'p>>>, usage: Usage) {
        match name.and_then(|name| name.as_variable_name(self.version)) {
            Some(name) => self.add_unprefixed(node, &name, usage),
            None => {
                let may_read = !matches!(usage.access, Access::Write | Access::Unset);
                let may_write = !matches!(usage.access, Access::Read | Access::Isset)
                    || usage.flags.contains(UsageFlags::MAYBE_REFERENCE);
                let reason = DynamicReason::VariableVariable;
                self.tables.add_dynamic_access(node, reason, may_read, may_write);
            }
        }
    }
}
