//! Functions and closures: their names, parameters, and captured, static and global variables.

use super::attributes::AttributeTargets;
use crate::bindings::is_superglobal;
use crate::builtins;
use crate::check::expressions::constants::ConstantContext;
use crate::check::prelude::*;
use crate::check::scope::{FunctionScope, LoopScope};

impl<'t> Checker<'t> {
    pub(crate) fn check_function(&mut self, function: FunctionDecl<'t>) -> Option<()> {
        self.enter_function(function, FunctionLike::from(function).returns_reference());
        if self.version >= V7_4 {
            self.scope.class = None;
        }
        let name = function.name()?;
        // PHP 5 declares a function in a bare block at run time.
        let is_hoisted = if self.version >= V7_0 {
            self.file.is_top_level(function)
        } else {
            self.file.is_outermost(function)
        };
        if is_hoisted
            && let Some(first) = self.add_hoisted(Category::HoistedFunction, function, name)
        {
            self.report_duplicate(E::DuplicateFunction, function, name, first.name_range);
        }
        self.declare_symbol(SymbolKind::Function, function, name);
        let is_autoload = self.file.is_global() && name.bytes().eq_ignore_ascii_case(b"__autoload");
        if is_autoload && self.version < V8_0 {
            self.check_magic_arity(function.into(), 1);
        } else if is_autoload || name.bytes().eq_ignore_ascii_case(b"assert") {
            self.report_token(E::ReservedFunction, function, name);
        }
        if is_hoisted
            && self.file.is_global()
            && builtins::find_function(name.bytes())
                .is_some_and(|it| it.is_guaranteed_in(self.version))
        {
            self.report_token(E::RedeclaredBuiltinFunction, function, name);
        }
        self.warn_function_name(function, name);
        self.check_signature(function.into(), AttributeTargets::FUNCTION, T::empty());
        Some(())
    }

    pub(crate) fn check_closure(&mut self, closure: ClosureExpr<'t>) -> Option<()> {
        self.enter_function(closure, FunctionLike::from(closure).returns_reference());
        self.check_signature(closure.into(), AttributeTargets::FUNCTION, T::empty());
        let (captures, mut names) = (closure.capture_list()?.captures(), NameMap::default());
        for name in closure.parameter_list()?.parameters().filter_map(|it| it.name()) {
            names.add(0, Category::Variable, name.bytes(), name.text_range());
        }
        for capture in captures {
            let name = capture.name()?;
            let (text, range) = (name.bytes(), name.text_range());
            // PHP stores captured variables as static ones.
            self.rare.static_variables.add(closure.id(), Category::Variable, text, range);
            if text == b"$this" || (is_superglobal(text) && self.version >= V7_1) {
                self.report_token(E::ReservedVariable, capture, name);
            } else if let Some(first) = names.add(0, Category::Variable, text, range) {
                self.report_duplicate(E::DuplicateCapture, capture, name, first);
            }
        }
        Some(())
    }

    pub(crate) fn check_arrow_function(&mut self, function: ArrowFunctionExpr<'t>) -> Option<()> {
        self.enter_function(function, FunctionLike::from(function).returns_reference());
        self.check_signature(function.into(), AttributeTargets::FUNCTION, T::empty());
        if function.node().token_before().kind() == K::PipeArrow {
            self.report(E::BareArrowFunctionInPipe, function).at(function.start_range());
        }
        self.check_arrow_body(function.body()?)
    }

    #[inline]
    pub(crate) fn enter_function(&mut self, function: impl FlatAst<'t>, by_reference: bool) {
        let scope = self.enter_scope(function);
        scope.loops = LoopScope::NONE;
        scope.function = Some(FunctionScope {
            node: function.id(),
            kind: function.node().kind(),
            hook_kind: None,
            parameter_list: 0,
            return_type: 0,
            returns: T::empty(),
            by_reference,
            is_lifecycle_method: false,
        });
    }

    /// Checks the current `function`, and returns its declared return type. Without one, `return`
    /// is checked against `implied_type`.
    #[inline(always)]
    pub(super) fn check_signature(
        &mut self,
        function: FunctionLike<'t>,
        targets: AttributeTargets,
        implied_type: T,
    ) -> T {
        let (list, return_type) = (function.parameter_list(), function.return_type());
        let returns = self.check_type(return_type, T::empty());
        if let Some(scope) = &mut self.scope.function {
            scope.parameter_list = list.map_or(0, FlatAst::id);
            scope.return_type = return_type.map_or(0, FlatAst::id);
            scope.returns = if returns.is_empty() { implied_type } else { returns };
            if scope.by_reference && scope.returns == T::VOID {
                self.warn(W::VoidByReference, function).at(function.range_of(function.name()));
            }
        }
        self.check_attributes(function, targets);
        if let Some(list) = list.filter(|list| list.node().subtree().len() > 1) {
            self.check_parameters(function, list);
        }
        returns
    }

    #[inline(never)]
    fn check_parameters(
        &mut self,
        function: FunctionLike<'t>,
        list: ParameterList<'t>,
    ) -> Option<()> {
        let (mut has_default, mut is_misordered) = (false, false);
        // A Bloom filter of the names, so that only a few lists need a map to find duplicates.
        let (mut filter, mut may_repeat) = (0u64, false);
        let mut can_promote = None;
        for parameter in list.parameters() {
            // Most parameters have nothing but a type and a name.
            let (type_hint, is_plain) = (parameter.type_hint(), parameter.is_plain());
            let name = if is_plain { parameter.node().last_token() } else { parameter.name()? };
            let text = name.bytes();
            let is_reserved = match text {
                _ if !matches!(text.get(1), Some(b'_' | b'G' | b't')) => false,
                b"$this" => self.version >= V7_1 || is_instance_method(function),
                _ => is_superglobal(text) && self.version >= V5_4,
            };
            if is_reserved {
                self.report_token(E::ReservedVariable, parameter, name);
            }
            let bit = 1
                << ((text.len() * 5
                    + usize::from(*text.last()?)
                    + usize::from(text[text.len() / 2]) * 3)
                    % 64);
            (may_repeat, filter) = (may_repeat || filter & bit != 0, filter | bit);
            let types = self.check_type(type_hint, T::VOID | T::NEVER | T::STATIC);
            let is_optional = !is_plain
                && self.check_parameter(function, list, parameter, types, &mut can_promote)?;
            is_misordered |= has_default && !is_optional;
            has_default |= is_optional;
        }
        if may_repeat {
            self.check_duplicate_parameters(list);
        }
        if is_misordered {
            self.warn_parameter_order(list);
        }
        Some(())
    }

    /// Checks all of `parameter` but its name and its type, `types`. Returns whether it has a
    /// default value. `can_promote` caches whether `function` is a concrete constructor.
    #[inline(never)]
    fn check_parameter(
        &mut self,
        function: FunctionLike<'t>,
        list: ParameterList<'t>,
        parameter: Parameter<'t>,
        types: T,
        can_promote: &mut Option<bool>,
    ) -> Option<bool> {
        let name = parameter.name()?;
        // Few parameters have `&` or `...`, and this test is cheaper than their accessors.
        let prefix = name.previous_significant()?.kind();
        let is_variadic = prefix == K::Ellipsis;
        self.has_reference_parameters |= (is_variadic || prefix == K::AmpersandBeforeVariable)
            && parameter.by_reference().is_some();
        let (is_promoted, mut targets) = (parameter.is_promoted(), AttributeTargets::PARAMETER);
        if is_promoted {
            let can_promote = *can_promote.get_or_insert_with(|| is_concrete_constructor(function));
            self.check_promoted_property(parameter, name, types, can_promote);
            targets |= AttributeTargets::PROPERTY;
        }
        self.check_attributes(parameter, targets);
        if is_variadic && parameter.node().subtree().end < list.node().subtree().end {
            self.report(E::VariadicNotLast, parameter).at(name.text_range());
        }
        let Some(default) = parameter.default() else { return Some(false) };
        self.warn_implicit_nullable(parameter, types);
        self.check_constant_expression(default, ConstantContext::Initializer);
        if is_variadic {
            self.report(E::VariadicDefault, parameter).at(default.text_range());
        } else if !types.is_empty() {
            // A default of `null` makes a parameter nullable, but not a property.
            let types = if is_promoted { types } else { types | T::NULL };
            self.check_parameter_default(parameter, default, types);
        }
        Some(true)
    }

    #[cold]
    fn check_duplicate_parameters(&mut self, list: ParameterList<'t>) {
        let mut names = NameMap::with_capacity(list.parameters().count());
        for (parameter, name) in list.parameters().filter_map(|it| Some((it, it.name()?))) {
            if let Some(first) = names.add(0, Category::Variable, name.bytes(), name.text_range()) {
                self.report_duplicate(E::DuplicateParameter, parameter, name, first);
            }
        }
    }

    fn check_parameter_default(&mut self, parameter: Parameter<'t>, default: Expr<'t>, types: T) {
        if let Some(type_hint) = parameter.type_hint() {
            self.check_default_type(parameter, default, type_hint, types);
            if matches!(type_hint, Type::IntersectionType(_))
                && self.fold(default.node(), Folding::Constant).type_set() == Some(T::NULL)
            {
                self.require_feature(Feature::NullDefaultOfIntersection, parameter)
                    .map(|finding| finding.at(default.text_range()));
            }
        }
    }

    pub(crate) fn check_static_variable(&mut self, variable: StaticVariable<'t>) -> Option<()> {
        let (name, owner) = (variable.name()?, self.scope.owner());
        if name.bytes() == b"$this" {
            self.report_token(E::ReservedVariable, variable, name);
        }
        if self.version < V8_3 {
            self.check_constant_expression(variable.default()?, ConstantContext::StaticVariable);
        } else {
            let first = self.rare.static_variables.add(
                owner,
                Category::Variable,
                name.bytes(),
                name.text_range(),
            )?;
            self.report_duplicate(E::DuplicateStatic, variable, name, first);
        }
        Some(())
    }

    pub(crate) fn check_global_variables(&mut self, statement: GlobalStmt<'t>) {
        for variable in statement.variables() {
            if self.version != V7_0 && variable.is_variable_named("this", self.version) {
                self.report(E::ReservedVariable("$this".into()), variable);
            }
        }
    }
}

fn is_instance_method(function: FunctionLike<'_>) -> bool {
    matches!(function, FunctionLike::MethodDecl(_))
        && !function.modifier_flags().contains(M::STATIC)
}

fn is_concrete_constructor(function: FunctionLike<'_>) -> bool {
    matches!(function, FunctionLike::MethodDecl(method) if method.body().is_some())
        && function.name().is_some_and(|name| name.bytes().eq_ignore_ascii_case(b"__construct"))
}
