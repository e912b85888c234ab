//! Which nodes a constant expression can contain.

use crate::check::class_names::to_relative_class;
use crate::check::guards::may_have_late_bound_class;
use crate::check::phases::is_foldable_operation;
use crate::check::prelude::*;

/// The declaration that contains a constant expression.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ConstantContext {
    /// A property, class constant or enum case. It is evaluated once, so it cannot create objects.
    Member,
    /// A global constant, parameter or attribute.
    Initializer,
    /// A static variable, before PHP 8.3.
    StaticVariable,
}

impl<'t> Checker<'t> {
    #[inline]
    pub(crate) fn check_constant_expression(
        &mut self,
        root: impl FlatAst<'t>,
        context: ConstantContext,
    ) {
        let mut pending = root.node().subtree();
        while let Some(index) = pending.next() {
            let node = self.tree.node(index);
            let is_always_allowed = matches!(
                node.kind(),
                K::StringLiteral
                    | K::IntegerLiteral
                    | K::FloatLiteral
                    | K::KeyedItem
                    | K::ArrayExpr
                    | K::ConstantExpr
                    | K::Name
                    | K::PlainMemberName
            ) || (node.kind() == K::ClassConstantExpr
                && !may_have_late_bound_class(node));
            if !is_always_allowed && !self.check_constant_node(node, context) {
                pending.start = node.subtree().end;
            }
        }
    }

    /// Checks one node. Returns whether its children must be checked too.
    fn check_constant_node(&mut self, node: FlatNode<'t>, context: ConstantContext) -> bool {
        match node.kind() {
            K::MagicConstantExpr | K::HeredocExpr | K::TextPart | K::ParenExpr | K::TernaryExpr => {
                return true;
            }
            K::IndexExpr | K::BracedName | K::ListExpr | K::Error => {
                return true;
            }
            K::ArgumentList | K::NamedArgument | K::Placeholder | K::VariadicPlaceholder => {
                return true;
            }
            K::Spread | K::ReferenceExpr
                if node.find_parent().is_some_and(|it| it.kind() != K::ArgumentList) =>
            {
                return true;
            }
            _ => {}
        }
        let is_member = context == ConstantContext::Member;
        let is_static_variable = context == ConstantContext::StaticVariable;
        let error = match Expr::cast(node) {
            Some(operation) if is_foldable_operation(operation) => return true,
            Some(Expr::PropertyExpr(_)) => {
                return self.require_constant_feature(Feature::PropertyInConstant, node);
            }
            Some(Expr::CastExpr(cast)) => match cast.operator().map(|operator| operator.kind()) {
                Some(K::UnsetCast) => E::NotConstant,
                Some(K::ObjectCast) if is_member => E::ObjectInConstant,
                _ => return self.require_constant_feature(Feature::CastInConstant, node),
            },
            Some(Expr::ClassConstantExpr(access)) => {
                return self.check_constant_class_access(access);
            }
            Some(Expr::NewExpr(_)) if is_member => E::ObjectInConstant,
            Some(Expr::NewExpr(new)) if new.anonymous_class().is_none() => {
                return self.require_constant_feature(Feature::NewInInitializer, node)
                    && new.class().is_some_and(|class| self.check_constant_class(class));
            }
            Some(Expr::ClosureExpr(closure)) if !is_static_variable => {
                if closure.static_keyword().is_some() && closure.capture_list().is_none() {
                    self.require_constant_feature(Feature::ClosureInConstant, node);
                } else {
                    self.report(E::BoundClosureInConstant, closure).at(closure.start_range());
                }
                return false;
            }
            Some(
                call @ (Expr::CallExpr(_)
                | Expr::StaticCallExpr(_)
                | Expr::CloneExpr(_)
                | Expr::ExitExpr(_)),
            ) if !is_static_variable && call.creates_closure() => {
                return self.require_constant_feature(Feature::CallableInConstant, node)
                    && self.check_constant_callee(call).is_some();
            }
            _ => E::NotConstant,
        };
        if is_static_variable {
            return self.require_constant_feature(Feature::DynamicStaticInitializer, node);
        }
        self.report_untyped(error, node);
        false
    }

    /// Reports `feature` if the target version lacks it. Returns whether the version has it.
    fn require_constant_feature(&mut self, feature: Feature, node: FlatNode<'t>) -> bool {
        self.require_feature_untyped(feature, node)
            .map(|it| it.in_phases(CompilePhases::CONSTANT))
            .is_none()
    }

    fn check_constant_class_access(&mut self, access: ClassConstantExpr<'t>) -> bool {
        let Some(class) = access.class() else { return false };
        match class {
            _ if !access.is_class_name() => {}
            ClassReference::Name(name)
                if to_relative_class(name) == Some(RelativeClass::Parent) =>
            {
                self.require_constant_feature(Feature::ParentClassInConstant, access.node());
            }
            ClassReference::Expr(_) if !self.expect_literal_name(class, class.node()) => {
                return false;
            }
            _ => {}
        }
        self.check_constant_class(class)
    }

    /// Checks the names in `call`, which PHP does not fold. Returns `None` if one is invalid.
    fn check_constant_callee(&mut self, call: Expr<'t>) -> Option<()> {
        let (callee, method) = match call {
            Expr::CallExpr(call) => (call.callee()?, None),
            Expr::StaticCallExpr(call) => (call.class()?, call.name()),
            _ => return Some(()),
        };
        let is_valid_callee = match callee {
            ClassReference::Expr(_) if !self.expect_literal_name(callee, callee.node()) => false,
            ClassReference::Expr(_) if method.is_none() => self.check_folded_name(callee, false),
            _ => self.check_constant_class(callee),
        };
        let is_valid = match method.filter(|_| is_valid_callee) {
            None | Some(MemberName::PlainMemberName(_)) => is_valid_callee,
            Some(MemberName::Expr(name)) => self.expect_literal_name(name, name.node()),
            Some(MemberName::BracedName(name)) => {
                self.expect_literal_name(name, name.inner()?.node())
                    && self.check_folded_name(name, false)
            }
        };
        is_valid.then_some(())
    }

    /// Reports `name` unless its `value` is a literal. Returns whether it is.
    fn expect_literal_name(&mut self, name: impl FlatAst<'t>, value: FlatNode<'t>) -> bool {
        let is_literal = self.is_literal(value);
        if !is_literal {
            self.report(E::DynamicNameInConstant, name);
        }
        is_literal
    }

    /// Checks that `class` is known at compile time. Returns whether it is.
    fn check_constant_class(&mut self, class: ClassReference<'t>) -> bool {
        let error = match class {
            ClassReference::Name(name)
                if to_relative_class(name) == Some(RelativeClass::Static) =>
            {
                E::StaticInConstant
            }
            ClassReference::Name(_) => return true,
            ClassReference::Expr(name) if self.is_external_class_constant(name) => {
                E::DynamicNameInConstant
            }
            ClassReference::Expr(_) => return self.check_folded_name(class, true),
        };
        self.report(error, class);
        false
    }

    /// Checks that `name` folds to a string. Returns whether it does.
    fn check_folded_name(&mut self, name: impl FlatAst<'t>, is_class: bool) -> bool {
        let error = match self.fold(name.node(), Folding::Constant) {
            Folded::Exact(Value::String(text))
                if is_class && RelativeClass::named(&text) == Some(RelativeClass::Static) =>
            {
                E::StaticInConstant
            }
            value if value == Folded::Unknown || value.type_set() == Some(T::STRING) => {
                return true;
            }
            _ => E::DynamicNameInConstant,
        };
        self.report(error, name);
        false
    }

    /// Whether `node` is a constant of a class that the file does not declare. PHP folds only those
    /// of built-in classes, and none of them is a class name.
    pub(crate) fn is_external_class_constant(&self, node: Expr<'t>) -> bool {
        let Expr::ClassConstantExpr(access) = node.unparenthesized() else { return false };
        !access.is_class_name()
            && access.class().and_then(|class| class.name()).is_some_and(|class| {
                to_relative_class(class).is_none()
                    && self.find_symbol(SymbolKind::Class, &class.last_part()).is_none()
            })
    }
}
