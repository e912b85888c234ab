//! Operators and operands that Phront's grammar accepts but PHP rejects.

use std::borrow::Cow;

use crate::check::class_names::to_relative_class;
use crate::check::declarations::hooks::match_parent_hook_call;
use crate::check::prelude::*;
use phront_php::ast::{Associativity, BinaryOperator};

impl<'t> Checker<'t> {
    pub(crate) fn check_binary_operation(&mut self, node: BinaryExpr<'t>) -> Option<()> {
        if self.version == V7_4 {
            self.warn_concatenation_precedence(node);
        }
        let operator = node.operator()?;
        let version = self.version;
        let get_level = |kind| Some(BinaryOperator::from_token_kind(kind)?.precedence(version));
        let level = get_level(operator.kind())
            .filter(|level| level.associativity(version) == Associativity::NonAssociative)?;
        let Expr::BinaryExpr(left) = node.left()? else { return None };
        let first = left.operator().filter(|it| get_level(it.kind()) == Some(level))?;
        self.report(E::ChainedComparison, node)
            .at(operator.text_range())
            .with_label(first.text_range(), "the first comparison");
        Some(())
    }

    pub(crate) fn check_nested_ternary(&mut self, node: TernaryExpr<'t>) -> Option<()> {
        let Expr::TernaryExpr(inner) = node.condition()? else { return None };
        // Both groupings of `$a ?: $b ?: $c` have the same result.
        node.then().or(inner.then())?;
        let [outer_operator, inner_operator] =
            [node, inner].map(|it| it.node().elements().find(|child| child.kind() == K::Question));
        // The finding is on `inner`, because nothing is nested if that is folded away.
        let finding = if self.version == V7_4 {
            self.warn(W::DeprecatedNestedTernary, inner)
        } else {
            self.require_feature(Feature::NestedTernary, inner)?
        };
        finding
            .at(outer_operator?.text_range())
            .with_label(inner_operator?.text_range(), "the first ternary operator");
        Some(())
    }

    pub(crate) fn check_isset(&mut self, node: IssetExpr<'t>) {
        for operand in node.operands().filter(|operand| !operand.unparenthesized().is_variable()) {
            self.report(E::IssetOfExpression, operand);
        }
    }

    /// Reports `node` unless it is a `variable` of PHP's grammar, which includes calls. Returns
    /// whether it is one.
    #[inline]
    pub(super) fn expect_variable(&mut self, node: Expr<'t>) -> bool {
        let is_variable = node.is_variable() || node.is_call();
        if !is_variable {
            self.report(E::ExpectedVariable, node);
        }
        is_variable
    }

    pub(crate) fn check_interpolation(&mut self, node: Interpolation<'t>) -> Option<bool> {
        Some(self.expect_variable(node.inner()?))
    }

    pub(crate) fn check_magic_constant(&mut self, node: MagicConstantExpr<'t>) -> Option<()> {
        if matches!(node.node().token_after().kind(), K::DoubleColon | K::LParen) {
            self.report(E::NeedsParentheses, node);
        }
        Some(())
    }

    /// In PHP 8.1 the lexer decides whether `readonly` names a function, and it skips no comment.
    pub(crate) fn check_comments_after_readonly(&mut self) {
        let tokens = self.tree.tokens();
        for comment in tokens.stored_hidden() {
            let next = self.tree.token(tokens.index_from(comment.range.start().into()));
            if next.kind() == K::LParen
                && let Some(word) = next.previous_significant()
                && word.bytes().eq_ignore_ascii_case(b"readonly")
                && matches!(word.parent_node().kind(), K::Name | K::FunctionDecl)
            {
                self.report_untyped(E::CommentAfterReadonly, word.parent_node())
                    .at(word.text_range());
            }
        }
    }

    /// Rejects a constant that starts with `static`.
    pub(crate) fn check_constant_access(&mut self, constant: ConstantExpr<'t>) -> Option<()> {
        if self.starts_with_static(constant.node()) {
            self.report(E::StaticAsValue, constant.name()?);
        } else {
            self.warn_nan_conversions(constant.node());
        }
        Some(())
    }

    pub(crate) fn check_call(&mut self, call: CallExpr<'t>) -> Option<()> {
        if let Some(name) = self.starts_with_static(call.node()).then(|| call.name()).flatten() {
            self.report(E::StaticAsValue, name);
        } else if self.version < V8_0 {
            self.check_reference_arguments(Expr::CallExpr(call), call.argument_list()?);
        }
        Some(())
    }

    pub(crate) fn check_method_call(&mut self, call: MethodCallExpr<'t>) -> Option<()> {
        self.check_reference_arguments(Expr::MethodCallExpr(call), call.argument_list()?)
    }

    pub(crate) fn check_new(&mut self, node: NewExpr<'t>) -> Option<()> {
        self.check_class_reference(node.class()?);
        if node.argument_list().is_none()
            && let Some(parent) = node.parent_as::<Expr<'t>>()
            && (parent.is_variable()
                || parent.is_call()
                || matches!(parent, Expr::ClassConstantExpr(_)))
            && parent.text_range().start() == node.text_range().start()
        {
            self.report(E::NeedsParentheses, node);
        }
        Some(())
    }

    pub(crate) fn check_instanceof(&mut self, node: InstanceofExpr<'t>) -> Option<()> {
        self.check_class_reference(node.class()?);
        let operand = (self.version < V7_3).then(|| node.operand())??;
        // PHP 5 folds no operator and no array, but from 5.3 a sign.
        let may_fold = match operand.unparenthesized().node().kind() {
            K::UnaryExpr => self.version >= V5_3,
            K::ArrayExpr | K::BinaryExpr | K::TernaryExpr | K::IndexExpr => self.version >= V7_0,
            _ => true,
        };
        if may_fold && self.fold(operand.node(), Folding::Code).type_set().is_some() {
            self.require_feature(Feature::InstanceofOnLiteral, operand);
        }
        Some(())
    }

    pub(crate) fn check_static_call(&mut self, node: StaticCallExpr<'t>) -> Option<()> {
        if self.may_call_reference_method(node.node()) {
            self.check_reference_arguments(Expr::StaticCallExpr(node), node.argument_list()?);
        }
        let class = node.class()?;
        self.check_parent_hook_call(node).or_else(|| self.check_class_reference(class))
    }

    pub(crate) fn check_static_property(&mut self, node: StaticPropertyExpr<'t>) -> Option<()> {
        let class = node.class()?;
        // The `parent::$a` of `parent::$a::get()` is not a property access.
        if class.name().and_then(to_relative_class) == Some(RelativeClass::Parent)
            && node
                .parent_as()
                .and_then(|call| match_parent_hook_call(call, self.version))
                .is_some()
        {
            return None;
        }
        self.check_class_reference(class)
    }

    pub(crate) fn check_class_constant_access(
        &mut self,
        node: ClassConstantExpr<'t>,
    ) -> Option<()> {
        let class = node.class()?;
        if !node.is_class_name() {
            if self.file.has_non_finite_constants {
                self.warn_nan_conversions(node.node());
            }
            if let ClassReference::Name(name) = class
                && name.kind() == NameKind::Relative
                && self.version >= V8_1
                && let Some(word) =
                    name.single_part().filter(|it| RelativeClass::named(it).is_some())
            {
                let error = E::ReservedClassName(to_text(&word));
                self.report(error, class).in_phases(CompilePhases::EVALUATED);
                return None;
            }
            return self.check_class_reference(class);
        }
        // PHP resolves `::class` also while it folds a constant expression.
        let word = match &class {
            ClassReference::Name(name) => Some(name.single_part()?),
            ClassReference::Expr(name) => name.literal_string(self.version),
        };
        if let Some(word) = word {
            let finding = match word.strip_prefix(b"\\") {
                Some(word) if RelativeClass::named(word).is_none() => return None,
                Some(word) => self.report(E::ReservedClassName(to_text(word)), class),
                None => self.check_relative_class(&word, class)?,
            };
            finding.in_phases(CompilePhases::EVALUATED);
        } else if self.fold(class.node(), Folding::Code).type_set()? != T::STRING
            || !self.is_literal(class.node())
        {
            self.report(E::InvalidClassOperand, class);
        }
        Some(())
    }

    /// Checks the class of `new`, `instanceof` or `::`.
    fn check_class_reference(&mut self, class: ClassReference<'t>) -> Option<()> {
        let (word, is_fully_qualified): (Cow<'_, [u8]>, _) = match &class {
            ClassReference::Name(name) => match name.identifier() {
                Some(token) => return self.check_relative_class(token.bytes(), class).map(drop),
                None => (name.single_part()?, name.node().bytes().starts_with(b"\\")),
            },
            ClassReference::Expr(Expr::VariableExpr(_)) => return None,
            ClassReference::Expr(name) => match self.fold(name.node(), Folding::Code) {
                // Only a literal is a fully qualified name. A folded `'self'` is the keyword.
                Folded::Exact(Value::String(word)) => {
                    let is_fully_qualified =
                        self.is_literal(name.node()) || word.starts_with(b"\\");
                    (word.to_vec().into(), is_fully_qualified)
                }
                value if value.is_constant_outside(T::STRING) => {
                    self.report(E::InvalidClassOperand, class).in_phases(CompilePhases::COMPILED);
                    return None;
                }
                _ => return None,
            },
        };
        let word = word.strip_prefix(b"\\").unwrap_or(&word);
        if is_fully_qualified && self.version >= V5_3 {
            RelativeClass::named(word)?;
            self.report(E::ReservedClassName(to_text(word)), class)
                .in_phases(CompilePhases::SURVIVES);
            return None;
        }
        self.check_relative_class(word, class).map(drop)
    }

    pub(crate) fn check_braced_name(&mut self, node: BracedName<'t>) -> Option<()> {
        let value = self.fold(node.node(), Folding::Code);
        let is_non_string = value.is_constant_outside(T::STRING);
        if is_non_string && node.parent_as::<Expr<'t>>()?.is_call() {
            self.report(E::InvalidMethodName, node);
        } else if is_non_string
            && node.parent_as::<PropertyExpr<'t>>().is_some()
            && value.type_set() == Some(T::ARRAY)
        {
            self.warn(W::ArrayAsName, node);
        }
        Some(())
    }
}
