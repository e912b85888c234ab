//! Checks `return` and `yield` against the enclosing function.

use crate::check::expressions::writes::find_chain_root;
use crate::check::prelude::*;
use crate::check::scope::FunctionScope;

impl<'t> Checker<'t> {
    pub(crate) fn check_return(&mut self, node: ReturnStmt<'t>) -> Option<()> {
        self.warn_deprecated_return(node);
        let function =
            self.scope.function.filter(|it| it.by_reference || !it.returns.is_empty())?;
        self.check_returned_value(function, node, node.value())
    }

    /// Checks the `body` after `=>` of an arrow function or a `get` hook.
    pub(crate) fn check_arrow_body(&mut self, body: Expr<'t>) -> Option<()> {
        let function = self.scope.function?;
        if function.returns == T::NEVER {
            let return_type: Type<'t> = self.get_node(function.return_type)?;
            return self.require_feature(Feature::NeverArrowFunction, return_type).map(drop);
        }
        self.check_returned_value(function, body, Some(body))
    }

    #[inline]
    fn check_returned_value(
        &mut self,
        function: FunctionScope,
        node: impl FlatAst<'t>,
        value: Option<Expr<'t>>,
    ) -> Option<()> {
        let error = match (function.returns, value) {
            (T::NEVER, _) => E::ReturnFromNever,
            (T::VOID, Some(_)) => E::ReturnFromVoid,
            (returns, None) if returns != T::VOID && !returns.is_empty() => E::ReturnWithoutValue,
            _ if function.by_reference => return self.check_returned_reference(function, value?),
            _ => return None,
        };
        // A generator's return type describes the generator, not the returned value.
        if !self.is_generator(function) {
            let return_type = self.get_node::<Type<'t>>(function.return_type);
            let finding = self.report(error, node).at(node.start_range());
            finding.with_label(return_type?.text_range(), "the return type");
        }
        Some(())
    }

    fn check_returned_reference(&mut self, function: FunctionScope, value: Expr<'t>) -> Option<()> {
        // Except in PHP 7.0, a generator's `&` applies only to `yield`.
        if self.version != V7_0 && self.is_generator(function) {
            return None;
        }
        // In PHP 5, parentheses turn a variable into a value, and an element of a literal is one too.
        let value = if self.version >= V7_0 { value.unparenthesized() } else { value };
        let is_literal_element = matches!(
            find_chain_root(value).node().kind(),
            K::ArrayExpr | K::StringLiteral | K::ConstantExpr | K::ClassConstantExpr
        );
        if !value.is_variable() {
            self.check_referenced_call(value);
        } else if self.version >= V7_0 || !is_literal_element {
            self.check_referenced(value);
        }
        Some(())
    }

    /// Checks a `value` that is returned or yielded by reference, if it is a call.
    fn check_referenced_call(&mut self, value: Expr<'t>) {
        if self.version >= V8_6 && value.is_call() {
            self.forbid_nullsafe(value);
        }
    }

    fn is_generator(&mut self, function: FunctionScope) -> bool {
        let node = self.tree.node(function.node as usize);
        *self
            .rare
            .generator_cache
            .entry(function.node)
            .or_insert_with(|| FunctionLike::cast(node).is_some_and(|it| it.is_generator()))
    }

    /// Checks a `yield` or `yield from`.
    pub(crate) fn check_yield(&mut self, node: Expr<'t>) -> Option<()> {
        let Some(function) = self.scope.function else {
            self.report(E::YieldOutsideFunction, node).at(node.start_range());
            return None;
        };
        if function.is_lifecycle_method && self.rare.checked_once.insert(function.parameter_list) {
            self.warn_generator_constructor(node);
        }
        if !function.returns.is_empty()
            && !function.returns.contains(T::TRAVERSABLE)
            && self.rare.checked_once.insert(function.node)
            && !self.accepts_generator(function)
        {
            let declaration: FunctionLike<'t> = self.get_node(function.node)?;
            let type_range = declaration.return_type().map(|it| it.text_range());
            self.report(E::GeneratorType, declaration)
                .at(type_range.unwrap_or(declaration.range_of(declaration.name())))
                .with_label(node.start_range(), "this makes it a generator");
        }
        match node {
            _ if !function.by_reference => {}
            Expr::YieldExpr(node) => match node.value()?.unparenthesized() {
                value if value.is_variable() => self.check_implicit_reference(value),
                value => self.check_referenced_call(value),
            },
            _ => _ = self.report(E::YieldFromByReference, node).at(node.start_range()),
        }
        Some(())
    }

    fn accepts_generator(&self, function: FunctionScope) -> bool {
        if function.returns.contains(T::OBJECT) && self.version >= V8_0 {
            return true;
        }
        let is_hook = function.kind == K::PropertyHook;
        let type_id = if is_hook { self.scope.hooked_property.0 } else { function.return_type };
        let Some(return_type) = self.get_node::<Type<'t>>(type_id) else { return false };
        // PHP does not search the intersections in a union.
        let members = std::iter::once(return_type.node()).chain(return_type.node().children());
        let mut classes = members.filter_map(|it| self.resolve_name(it.cast()?, SymbolKind::Class));
        function.returns.contains(T::CLASS)
            && classes
                .any(|class| ["Generator", "Iterator", "Traversable"].iter().any(|it| class.is(it)))
    }
}
