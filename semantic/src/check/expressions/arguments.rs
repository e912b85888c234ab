//! The arguments of calls: their order, placeholders, and values for by-reference parameters.

use phront_php::ast;

use super::writes::{WriteKind, is_pipe};
use crate::bindings::{self, Bindings};
use crate::builtins::{self, Signature};
use crate::check::class_names::to_relative_class;
use crate::check::declarations::hooks::match_parent_hook_call;
use crate::check::name_map::Definition;
use crate::check::prelude::*;
use crate::names::FullName;

/// The parameter of an argument at a higher position counts as unknown, to bound the search.
const MAX_POSITION: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PassingMode {
    ByValue,
    ByReference,
    /// PHP determines it at run time.
    Unknown,
}

/// A function or method that a call resolves to at compile time.
#[derive(Clone, Copy)]
pub(crate) struct Callee<'t> {
    name_range: TextRange,
    modifiers: M,
    parameters: ParameterList<'t>,
}

impl<'t> Callee<'t> {
    fn find_passing_mode(
        self,
        list: ArgumentList<'t>,
        argument: Argument<'t>,
    ) -> Option<PassingMode> {
        let position = find_position(list, argument)?;
        let mut parameters = self.parameters.parameters().take(MAX_POSITION).enumerate();
        let parameter = match argument.name() {
            Some(name) => Some(parameters.find(|(_, it)| {
                it.variadic().is_none()
                    && it.name().is_some_and(|it| it.bytes().get(1..) == Some(name.bytes()))
            })?),
            None => parameters.find(|(index, it)| *index == position || it.variadic().is_some()),
        };
        let by_reference = parameter.is_some_and(|(_, it)| it.by_reference().is_some());
        Some(if by_reference { PassingMode::ByReference } else { PassingMode::ByValue })
    }
}

/// Returns how `argument` is passed to a built-in function with `signature`.
fn find_builtin_passing_mode<'t>(
    signature: Signature,
    list: ArgumentList<'t>,
    argument: Argument<'t>,
) -> Option<PassingMode> {
    let mut position = find_position(list, argument)?;
    if let Some(name) = argument.name() {
        position = signature
            .parameters()
            .position(|it| !it.is_variadic && it.name.as_bytes() == name.bytes())?;
    }
    Some(match signature.passing_mode(position) {
        builtins::PassingMode::Value => PassingMode::ByValue,
        builtins::PassingMode::PreferReference if !argument.value()?.is_variable() => {
            PassingMode::ByValue
        }
        _ => PassingMode::ByReference,
    })
}

/// The index of `argument` in `list`, unless an unpacked argument precedes it.
fn find_position<'t>(list: ArgumentList<'t>, argument: Argument<'t>) -> Option<usize> {
    let arguments = list.arguments().take(MAX_POSITION);
    arguments.take_while(|it| !matches!(it, Argument::Spread(_))).position(|it| it == argument)
}

fn find_next_argument<'t>(argument: impl FlatAst<'t>) -> Option<Argument<'t>> {
    // Unlike `next_sibling`, this does not build the tree's parent table.
    let (node, next) = (argument.node(), argument.node().subtree().end);
    node.find_parent()?.subtree().contains(&next).then(|| node.tree().node(next))?.cast()
}

fn is_placeholder(argument: &Argument<'_>) -> bool {
    matches!(argument, Argument::Placeholder(_) | Argument::VariadicPlaceholder(_))
}

/// A `?->` that can short-circuit `call`, up to an inner call that is checked for its own placeholder.
fn find_effective_nullsafe(call: Expr<'_>, version: PhpVersion) -> Option<FlatToken<'_>> {
    let is_checked =
        |link| link != call && matches!(link, Expr::MethodCallExpr(_)) && link.creates_closure();
    call.short_circuit_chain().take_while(|&link| !is_checked(link)).find_map(|link| {
        let (operator, object) = (link.nullsafe_operator()?, link.short_circuit_chain().nth(1)?);
        // `$this` is never null.
        (!object.unparenthesized().is_variable_named("this", version)).then_some(operator)
    })
}

/// Whether PHP compiles `$a |> call` as a plain call, with `$a` for the only placeholder in `list`.
fn is_inlined_into_pipe<'t>(call: Expr<'t>, list: ArgumentList<'t>) -> bool {
    let operand = call.with_parentheses();
    let parent = operand.parent_as::<BinaryExpr<'t>>();
    call.nullsafe_operator().is_none()
        && parent.is_some_and(|it| is_pipe(Expr::BinaryExpr(it)) && it.right() == Some(operand))
        && list.arguments().filter(is_placeholder).count() == 1
}

impl<'t> Checker<'t> {
    pub(crate) fn check_named_argument(&mut self, argument: Argument<'t>) -> Option<()> {
        let (name, next) = (argument.name()?, find_next_argument(argument)?);
        if next.name().is_none() && !matches!(next, Argument::VariadicPlaceholder(_)) {
            self.report(E::UnnamedAfterNamed, next)
                .with_label(name.text_range(), "the named argument");
        }
        Some(())
    }

    pub(crate) fn check_spread_argument(&mut self, spread: Spread<'t>) -> Option<()> {
        spread.parent_as::<ArgumentList<'t>>()?;
        match find_next_argument(spread)? {
            Argument::NamedArgument(next) => {
                _ = self.require_feature(Feature::NamedAfterSpread, next)
            }
            Argument::Expr(next) => {
                self.report(E::PositionalAfterSpread, next)
                    .with_label(spread.text_range(), "the unpacked argument");
            }
            _ => {}
        }
        Some(())
    }

    pub(crate) fn check_placeholder(&mut self, placeholder: Argument<'t>) -> Option<()> {
        if matches!(placeholder, Argument::VariadicPlaceholder(_))
            && find_next_argument(placeholder).is_some()
        {
            self.report(E::MisplacedEllipsis, placeholder);
        }
        self.check_named_argument(placeholder);
        let list: ArgumentList<'t> = placeholder.parent_as()?;
        if list.arguments().nth(1).is_some() && !self.rare.checked_once.insert(list.id()) {
            return None;
        }
        if let Some(spread) = list.arguments().find(|it| matches!(it, Argument::Spread(_))) {
            self.report(E::SpreadInPartial, spread)
                .with_label(placeholder.text_range(), "a placeholder");
        }
        match list.parent_as::<Expr<'t>>() {
            Some(call @ Expr::MethodCallExpr(_)) if !is_inlined_into_pipe(call, list) => {
                let operator = find_effective_nullsafe(call, self.version)?;
                self.report(E::ClosureOfNullsafe, placeholder)
                    .with_label(operator.text_range(), "the nullsafe operator");
            }
            Some(Expr::StaticCallExpr(call))
                if match_parent_hook_call(call, self.version).is_none() => {}
            // `None` is an attribute or an anonymous class.
            None | Some(Expr::NewExpr(_) | Expr::StaticCallExpr(_)) => {
                _ = self.report(E::ClosureOfNonCall, placeholder)
            }
            Some(_) => {}
        }
        Some(())
    }

    /// Returns how `value` is passed, if it is an argument.
    pub(super) fn find_passing_mode(&self, value: Expr<'t>) -> Option<PassingMode> {
        let argument = value.parent_as().map_or(Argument::Expr(value), Argument::NamedArgument);
        let list: ArgumentList<'t> = argument.parent_as()?;
        let call = list.node().find_parent()?;
        let builtin_parameters: &[&[u8]] = match call.kind() {
            K::Attribute => return Some(PassingMode::ByValue),
            K::ExitExpr => &[b"status"],
            K::CloneExpr => &[b"object", b"withProperties"],
            K::CallExpr if self.is_frameless_call(call.cast()?) == Some(true) => {
                return Some(PassingMode::ByValue);
            }
            _ => {
                let mode = match call.cast().and_then(|call| self.resolve_callee(call)) {
                    Some(callee) => callee.find_passing_mode(list, argument),
                    None => self
                        .find_builtin_signature(list)
                        .and_then(|it| find_builtin_passing_mode(it, list, argument)),
                };
                return Some(mode.unwrap_or(PassingMode::Unknown));
            }
        };
        let is_known = find_position(list, argument).is_some()
            && argument.name().is_none_or(|name| builtin_parameters.contains(&name.bytes()));
        Some(if is_known { PassingMode::ByValue } else { PassingMode::Unknown })
    }

    /// Whether `value` is passed by reference, if it is an argument of a call that can run a
    /// built-in function. Unlike [`Self::find_passing_mode`], this does not depend on the scope.
    pub(crate) fn is_builtin_reference_argument(
        &self,
        value: Expr<'t>,
        bindings: &Bindings<'t>,
    ) -> Option<bool> {
        let argument = value.parent_as().map_or(Argument::Expr(value), Argument::NamedArgument);
        let list: ArgumentList<'t> = argument.parent_as()?;
        let Some(bindings::Callee::Builtin(function)) =
            bindings.resolve_callee(list.parent_as()?, self.names)
        else {
            return None;
        };
        let mode = find_builtin_passing_mode(function.signature(self.version)?, list, argument);
        Some(
            mode == Some(PassingMode::ByReference)
                && self.find_builtin_function(list.parent_as()?).is_some(),
        )
    }

    /// Checks the `&$a` of `f(&$a)`, in the versions that have it.
    pub(crate) fn check_call_time_reference(&mut self, reference: ReferenceExpr<'t>) -> Option<()> {
        if Feature::CallTimeReference.is_in(self.version) {
            reference.parent_as::<ArgumentList<'t>>()?;
            self.check_target(reference.target()?, WriteKind::Reference);
        }
        Some(())
    }

    /// Before PHP 8.0, a value for a known by-reference parameter is a compile error. No static
    /// method that every build of those versions has takes a reference.
    pub(super) fn check_reference_arguments(
        &mut self,
        call: Expr<'t>,
        list: ArgumentList<'t>,
    ) -> Option<()> {
        // After an unpacked argument, the positions are unknown.
        let arguments =
            list.node().children().take(MAX_POSITION).take_while(|it| it.kind() != K::Spread);
        let values = arguments.enumerate().filter(|&(_, it)| is_unreferenceable(it));
        if let Some(callee) =
            self.has_reference_parameters.then(|| self.resolve_callee(call)).flatten()
        {
            for value in values.filter_map(|(_, value)| Argument::cast(value)) {
                if callee.find_passing_mode(list, value) == Some(PassingMode::ByReference) {
                    self.report(E::ReferenceToValue, value)
                        .with_label(callee.name_range, "this takes it by reference");
                }
            }
        } else if let Expr::CallExpr(call) = call {
            let function = self.find_builtin_function(call)?;
            let parameters =
                function.reference_parameters(self.version).filter(|it| !it.is_by_value)?;
            for (position, value) in values {
                if parameters.required_positions >> position & 1 != 0
                    && function.is_guaranteed_in(self.version)
                {
                    self.report_untyped(E::ReferenceToValue, value);
                }
            }
        }
        Some(())
    }

    /// Resolves `call` as PHP's compiler does: only to a declaration before it.
    fn resolve_callee(&self, call: Expr<'t>) -> Option<Callee<'t>> {
        let own_class = self.scope.class.filter(|_| self.scope.is_class_known()).map(|it| it.node);
        let find_method = |class: NodeId, name: &[u8]| {
            self.get_callee(self.symbols.get(class, Category::Function, name)?)
        };
        match call {
            Expr::CallExpr(call) => self.resolve_function(call),
            _ if self.version < V7_1 => None,
            Expr::MethodCallExpr(call)
                if call.object()?.is_variable_named("this", self.version) =>
            {
                let method = find_method(own_class?, &call.name()?.literal_name(self.version)?)?;
                method.modifiers.intersects(M::PRIVATE | M::FINAL).then_some(method)
            }
            Expr::StaticCallExpr(call) => {
                let class = match call.class()? {
                    ClassReference::Name(name) => match to_relative_class(name) {
                        Some(RelativeClass::Own) => own_class?,
                        Some(_) => return None,
                        None => {
                            self.get_hoisted(Category::HoistedClass, name.identifier()?.bytes())?
                                .node
                        }
                    },
                    ClassReference::Expr(name) => {
                        self.resolve_string(Category::HoistedClass, name)?.node
                    }
                };
                // After `::`, PHP looks up the constructor at run time.
                let name = call.name()?.literal_name(self.version)?;
                let method = find_method(class, &name)
                    .filter(|_| !name.eq_ignore_ascii_case(b"__construct"))?;
                let is_own = self.scope.class.is_some_and(|own| own.node == class);
                (is_own || !method.modifiers.intersects(M::NON_PUBLIC)).then_some(method)
            }
            _ => None,
        }
    }

    /// Whether the compiler resolves `call` to a function of this file.
    pub(crate) fn calls_compiled_function(&self, call: CallExpr<'t>) -> bool {
        self.resolve_function(call).is_some()
    }

    fn resolve_function(&self, call: CallExpr<'t>) -> Option<Callee<'t>> {
        let function = match call.callee()? {
            ClassReference::Expr(name) => self.resolve_string(Category::HoistedFunction, name)?,
            // In a namespace, PHP resolves an unqualified name at run time.
            ClassReference::Name(name) if name.identifier().is_some() && !self.file.is_global() => {
                return None;
            }
            ClassReference::Name(name) => {
                let function = self.get_hoisted(Category::HoistedFunction, &name.last_part())?;
                let namespace = self.names.namespace_at(name.text_range().start());
                let expected = FullName::join(SymbolKind::Function, namespace, &name.last_part());
                (self.resolve_name(name, SymbolKind::Function)? == expected).then_some(function)?
            }
        };
        let is_compiled =
            self.tree.node(function.node as usize).subtree().end <= call.node().index();
        self.get_callee(function).filter(|_| is_compiled)
    }

    /// Finds the hoisted symbol of the current namespace that the string literal `name` refers to.
    fn resolve_string(&self, category: Category, name: Expr<'t>) -> Option<Definition> {
        let symbol = FullName::new(SymbolKind::Class, name.literal_string(self.version)?);
        let namespace = self.names.namespace_at(name.text_range().start());
        let definition = self.get_hoisted(category, symbol.short_name());
        definition.filter(|_| symbol.namespace().eq_ignore_ascii_case(namespace))
    }

    /// The result is cached, because the accessors take time linear in the number of attributes.
    fn get_callee(&self, Definition { node, name_range }: Definition) -> Option<Callee<'t>> {
        if let Some(&callee) = self.rare.callee_cache.borrow().get(&node) {
            return Some(callee);
        }
        let function: FunctionLike<'t> = self.get_node(node)?;
        let callee = Callee {
            name_range,
            modifiers: function.modifier_flags(),
            parameters: function.parameter_list()?,
        };
        if function.has_attributes() {
            self.rare.callee_cache.borrow_mut().insert(node, callee);
        }
        Some(callee)
    }
}

/// Whether passing `value` by reference is a compile error. Other values only cause a notice.
#[inline]
fn is_unreferenceable(value: FlatNode<'_>) -> bool {
    use K::*;
    let kind = match ast::ParenExpr::cast(value) {
        Some(parentheses) => Expr::ParenExpr(parentheses).unparenthesized().kind(),
        None => value.kind(),
    };
    match kind {
        IntegerLiteral | FloatLiteral | StringLiteral | InterpolatedString | HeredocExpr => true,
        ArrayExpr | ConstantExpr | ClassConstantExpr | MagicConstantExpr | ClosureExpr => true,
        BinaryExpr | TernaryExpr | CastExpr | PostfixExpr | IssetExpr | EmptyExpr => true,
        _ => ast::UnaryExpr::cast(value)
            .and_then(|it| it.operator())
            .is_some_and(|it| it.kind() != At),
    }
}
