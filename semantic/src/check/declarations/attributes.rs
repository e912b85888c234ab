//! The arguments of attributes, and the built-in attributes that PHP's compiler validates.

use super::classes::{MAY_DEFER_HOOKS, USES_TRAIT};
use super::magic_methods::is_void_magic_method;
use super::modifiers::FlatDeclaration;
use crate::builtins;
use crate::check::expressions::constants::ConstantContext;
use crate::check::prelude::*;

bitflags::bitflags! {
    /// The kinds of declaration that attributes apply to. A promoted parameter has two.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub(crate) struct AttributeTargets: u8 {
        const CLASS = 1;
        const FUNCTION = 1 << 1;
        const METHOD = 1 << 2;
        const PROPERTY = 1 << 3;
        const CLASS_CONSTANT = 1 << 4;
        const PARAMETER = 1 << 5;
        const CONSTANT = 1 << 6;
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Builtin {
    Attribute,
    ReturnTypeWillChange,
    AllowDynamicProperties,
    SensitiveParameter,
    Override,
    Deprecated,
    NoDiscard,
    DelayedTargetValidation,
}

const BUILTINS: [(Builtin, &str, PhpVersion); 8] = [
    (Builtin::Attribute, "Attribute", V8_0),
    (Builtin::ReturnTypeWillChange, "ReturnTypeWillChange", V8_1),
    (Builtin::AllowDynamicProperties, "AllowDynamicProperties", V8_2),
    (Builtin::SensitiveParameter, "SensitiveParameter", V8_2),
    (Builtin::Override, "Override", V8_3),
    (Builtin::Deprecated, "Deprecated", V8_4),
    (Builtin::NoDiscard, "NoDiscard", V8_5),
    (Builtin::DelayedTargetValidation, "DelayedTargetValidation", V8_5),
];

impl Builtin {
    fn targets(self, version: PhpVersion) -> AttributeTargets {
        use AttributeTargets as A;
        let since = |since, targets| if version >= since { targets } else { A::empty() };
        match self {
            Self::Attribute | Self::AllowDynamicProperties => A::CLASS,
            Self::ReturnTypeWillChange => A::METHOD,
            Self::SensitiveParameter => A::PARAMETER,
            Self::Override => A::METHOD | since(V8_5, A::PROPERTY) | since(V8_6, A::CLASS_CONSTANT),
            Self::Deprecated => {
                A::FUNCTION | A::METHOD | A::CLASS_CONSTANT | since(V8_5, A::CONSTANT | A::CLASS)
            }
            Self::NoDiscard => A::FUNCTION | A::METHOD,
            Self::DelayedTargetValidation => A::all(),
        }
    }

    /// Checks the further conditions on a `declaration` that is among the attribute's targets.
    fn applies_to<'t>(self, declaration: impl FlatDeclaration<'t>, version: PhpVersion) -> bool {
        let (kind, modifiers) = (declaration.node().kind(), declaration.modifier_flags());
        let is_class = matches!(kind, K::ClassDecl | K::AnonymousClass);
        match self {
            Self::Attribute => version < V8_5 || (is_class && !modifiers.contains(M::ABSTRACT)),
            Self::AllowDynamicProperties => {
                (is_class && !modifiers.contains(M::READONLY))
                    || (kind == K::EnumDecl && version < V8_4)
            }
            Self::Deprecated => !is_class && !matches!(kind, K::InterfaceDecl | K::EnumDecl),
            Self::NoDiscard => kind != K::PropertyHook,
            _ => true,
        }
    }
}

impl<'t> Checker<'t> {
    #[inline]
    pub(crate) fn check_attributes(
        &mut self,
        declaration: impl FlatDeclaration<'t>,
        targets: AttributeTargets,
    ) {
        if declaration.has_attributes() {
            self.check_each_attribute(declaration, targets);
        }
    }

    #[inline(never)]
    fn check_each_attribute(
        &mut self,
        declaration: impl FlatDeclaration<'t>,
        targets: AttributeTargets,
    ) {
        let mut found = [None::<Attribute<'t>>; BUILTINS.len()];
        for attribute in declaration.all_attributes() {
            if let Some(index) = self.check_attribute(attribute)
                && let Some(first) = found[index].replace(attribute)
                && let Some(name) = attribute.name()
            {
                self.report(E::RepeatedAttribute(BUILTINS[index].1.into()), name)
                    .with_label(first.start_range(), "first applied here");
            }
        }
        let is_validation_delayed = found[Builtin::DelayedTargetValidation as usize].is_some();
        for (attribute, &(builtin, name, _)) in found.iter().zip(&BUILTINS) {
            let Some(attribute) = *attribute else { continue };
            if builtin.targets(self.version).intersects(targets)
                && builtin.applies_to(declaration, self.version)
            {
                self.check_builtin_attribute(builtin, attribute, declaration.node());
            } else if !is_validation_delayed {
                self.report(E::AttributeTarget(name.into()), attribute).at(attribute.start_range());
            }
        }
    }

    /// Checks the name and arguments of `attribute`. Returns its index in [`BUILTINS`].
    fn check_attribute(&mut self, attribute: Attribute<'t>) -> Option<usize> {
        let name = attribute.name()?;
        if name.identifier().is_none()
            && let Some(word) = name.single_part().filter(|it| RelativeClass::named(it).is_some())
        {
            self.report(E::ReservedClassName(to_text(&word)), name);
        }
        if let Some(list) = attribute.argument_list() {
            self.check_constant_expression(list, ConstantContext::Initializer);
            let mut names = NameMap::default();
            for argument in list.arguments() {
                if let Argument::NamedArgument(argument) = argument
                    && let Some(name) = argument.name()
                    && let Some(first) =
                        names.add(0, Category::Variable, name.bytes(), name.text_range())
                {
                    self.report_token(E::DuplicateArgument, argument, name)
                        .with_label(first, "first passed here")
                        .in_phases(CompilePhases::CONSTANT);
                }
            }
        }
        let class = self.resolve_name(name, SymbolKind::Class)?;
        BUILTINS.iter().position(|&(_, name, since)| self.version >= since && class.is(name))
    }

    /// Whether the union `flags` has a constant of a built-in class that the class does not declare.
    fn has_undefined_flag(&self, flags: Expr<'t>) -> bool {
        let is_undefined = |access: ClassConstantExpr<'t>| {
            let class = self.resolve_name(access.class()?.name()?, SymbolKind::Class)?;
            let class = builtins::find_class(class.as_bytes())?;
            let name = access.name()?.token()?.bytes();
            Some(
                class.is_guaranteed_in(self.version)
                    && !name.eq_ignore_ascii_case(b"class")
                    && class.find_constant(name, self.version).is_none(),
            )
        };
        let mut pending = vec![flags];
        while let Some(flag) = pending.pop() {
            match flag.unparenthesized() {
                Expr::BinaryExpr(it) if it.operator().is_some_and(|it| it.kind() == K::Pipe) => {
                    pending.extend(it.left().into_iter().chain(it.right()));
                }
                Expr::ClassConstantExpr(access) if is_undefined(access) == Some(true) => {
                    return true;
                }
                _ => {}
            }
        }
        false
    }

    fn check_builtin_attribute(
        &mut self,
        builtin: Builtin,
        attribute: Attribute<'t>,
        declaration: FlatNode<'t>,
    ) -> Option<()> {
        match builtin {
            // Later versions validate the flags in reflection.
            Builtin::Attribute if self.version < V8_2 => {
                let flags = attribute.argument_list()?.arguments().next()?;
                let value = self.fold(flags.node(), Folding::Constant);
                if value.is_constant_outside(T::INT)
                    || matches!(value, Folded::Exact(Value::Int(..0 | 128..)))
                    || self.has_undefined_flag(flags.value()?)
                {
                    self.report(E::InvalidAttributeFlags, attribute).at(flags.text_range());
                }
            }
            Builtin::Override => {
                let class =
                    self.scope.class.filter(|it| !it.inherits && it.kind != K::TraitDecl)?;
                // `__toString` adds the interface `Stringable`, which defers the check to linking.
                self.report(E::NothingToOverride, attribute).suppressing_members = (
                    class.node,
                    &[USES_TRAIT, MAY_DEFER_HOOKS, (Category::Function, b"__toString")],
                );
            }
            Builtin::NoDiscard => {
                let return_type = FunctionLike::cast(declaration)?.return_type();
                let method_name = MethodDecl::cast(declaration).and_then(|method| method.name());
                if self.to_type_set(return_type).intersects(T::VOID | T::NEVER)
                    || method_name.is_some_and(|name| is_void_magic_method(name.bytes()))
                {
                    self.report(E::NothingToDiscard, attribute).at(attribute.start_range());
                }
            }
            _ => {}
        }
        Some(())
    }
}
