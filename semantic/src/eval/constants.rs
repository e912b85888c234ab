//! Resolves global constants, class constants and `::class`.

use phront_php::ast::flat::{
    ClassConstantExpr, ClassReference, ConstantExpr, EnumCase, PropertyExpr,
};
use phront_php::ast::{AstNode, Visibility};
use phront_php::{FlatNode, PhpVersion};
use rustc_hash::FxHashSet;

use super::array::ENTRY_SIZE;
use super::declarations::Constant;
use super::runtime::{OperationResult, Runtime};
use super::{Evaluator, Value};
use crate::builtins;
use crate::names::{FullName, RelativeClass, Target};

/// What a reference to a constant resolves to.
pub(super) enum Definition<'p> {
    Value { value: Value, is_deprecated: bool },
    Declared(Constant<'p>),
}

impl From<Value> for Definition<'_> {
    fn from(value: Value) -> Self {
        Self::Value { value, is_deprecated: false }
    }
}

impl<'p> Evaluator<'_, 'p> {
    pub(super) fn find_constant(&self, expr: ConstantExpr<'p>) -> Option<Definition<'p>> {
        match self.names.resolve(&expr.name()?)?.target {
            Target::Symbol(name) => self.find_global_constant(&name, *expr.syntax()),
            Target::Fallback { namespaced, global } => [namespaced, global]
                .iter()
                .find_map(|it| self.find_global_constant(it, *expr.syntax())),
            _ => None,
        }
    }

    fn find_global_constant(&self, name: &FullName, user: FlatNode<'p>) -> Option<Definition<'p>> {
        let version = self.version();
        let builtin = builtins::find_constant(name.as_bytes());
        // A file cannot redefine a constant that PHP always has. Any other may be a polyfill.
        if !builtin.is_some_and(|builtin| builtin.is_guaranteed_in(version))
            && let Some(constant) = self.find_declared_constant(name, user)
        {
            return Some(Definition::Declared(constant));
        }
        let (value, is_deprecated) =
            (builtin?.value(version)?.into(), builtin?.is_deprecated_in(version));
        Some(Definition::Value { value, is_deprecated })
    }

    fn find_declared_constant(&self, name: &FullName, user: FlatNode<'p>) -> Option<Constant<'p>> {
        let declarations = self.declarations();
        let constant = *declarations.constants.get(name)?;
        // Top-level code runs in order. A function or class may be used after any declaration.
        let context = declarations.get_context(user);
        let is_deferred = context.class.is_some() || context.function.is_some();
        (is_deferred || constant.node.subtree().end <= user.index()).then_some(constant)
    }

    /// Resolves `expr`, whose name is `member`. An enum case is an object, so it has no definition.
    pub(super) fn find_class_constant(
        &self,
        expr: ClassConstantExpr<'p>,
        member: &[u8],
        runtime: &mut Runtime,
    ) -> OperationResult<Option<Definition<'p>>> {
        let Some(class) = expr.class() else { return Ok(None) };
        if member.eq_ignore_ascii_case(b"class") {
            return Ok(self.get_class_name(class).map(|name| Value::from(name.as_bytes()).into()));
        }
        Ok(self.find_member(class, member, runtime)?.filter(|definition| {
            !matches!(definition, Definition::Declared(it) if EnumCase::cast(it.node).is_some())
        }))
    }

    /// Resolves `Suit::Hearts->name` and `Suit::Hearts->value`.
    pub(super) fn find_case_property(
        &self,
        expr: PropertyExpr<'p>,
        runtime: &mut Runtime,
    ) -> Option<Definition<'p>> {
        let object = ClassConstantExpr::cast(*expr.object()?.unparenthesized().syntax())?;
        let name = object.name()?.token()?.bytes();
        let Definition::Declared(case) =
            self.find_member(object.class()?, name, runtime).ok()??
        else {
            return None;
        };
        EnumCase::cast(case.node)?;
        match expr.name()?.token()?.bytes() {
            b"name" => {
                Some(Definition::Value { value: name.into(), is_deprecated: case.is_deprecated })
            }
            b"value" => case.value.map(|_| Definition::Declared(case)),
            _ => None,
        }
    }

    fn get_class_name(&self, class: ClassReference<'p>) -> Option<FullName> {
        match self.names.resolve(&class.name()?)?.target {
            Target::Symbol(name) => Some(name),
            Target::Relative(relative) => {
                let own = &self.declarations().classes[self.get_own_class(*class.syntax())?];
                match relative {
                    RelativeClass::Parent => own.parent.clone(),
                    RelativeClass::Static if !own.is_final => None,
                    _ => own.name.clone(),
                }
            }
            _ => None,
        }
    }

    /// The index of the class that `self` denotes at `node`. In a trait, that is unknown.
    fn get_own_class(&self, node: FlatNode<'p>) -> Option<usize> {
        let declarations = self.declarations();
        declarations
            .get_context(node)
            .class
            .filter(|&class| !declarations.classes[class].is_trait())
    }

    /// Searches `class` and its supertypes for the constant or case called `member`.
    fn find_member(
        &self,
        class: ClassReference<'p>,
        member: &[u8],
        runtime: &mut Runtime,
    ) -> OperationResult<Option<Definition<'p>>> {
        let declarations = self.declarations();
        let own_class = self.get_own_class(*class.syntax());
        let relative = class.name().and_then(|name| RelativeClass::named(&name.text()));
        let may_be_overridden = relative == Some(RelativeClass::Static)
            && !own_class.is_some_and(|class| declarations.classes[class].is_final);
        let mut visited = FxHashSet::default();
        // Each supertype to search, and the class whose private constants it would contribute to.
        let mut pending = Vec::new();
        let (class_name, mut next) = match relative {
            Some(RelativeClass::Parent) | None => (self.get_class_name(class), None),
            _ => (None, own_class.map(|class| (class, class))),
        };
        pending.extend(class_name.as_ref().map(|name| (name, None)));
        loop {
            while next.is_none() {
                let Some((name, subtype)) = pending.pop() else { return Ok(None) };
                runtime.charge(ENTRY_SIZE + name.as_bytes().len() + member.len())?;
                let Some(&index) = declarations.class_indices.get(name) else {
                    match find_builtin_member(name, member, self.version()) {
                        None => continue,
                        definition => return Ok(definition.filter(|_| !may_be_overridden)),
                    }
                };
                let owner =
                    if declarations.classes[index].is_trait() { subtype } else { Some(index) };
                next = owner.map(|owner| (index, owner)).filter(|_| visited.insert(index));
            }
            let Some((index, owner)) = next.take() else { return Ok(None) };
            let searched = &declarations.classes[index];
            if let Some(&constant) = searched.constants.get(member) {
                let is_owner = own_class == Some(owner);
                let is_accessible = match constant.modifiers.visibility {
                    Some(Visibility::Private) => {
                        is_owner && (relative.is_some() || visited.len() == 1)
                    }
                    Some(Visibility::Protected) => is_owner || relative.is_some(),
                    _ => true,
                };
                let may_be_overridden = may_be_overridden && !constant.modifiers.is_final;
                return Ok(
                    (is_accessible && !may_be_overridden).then_some(Definition::Declared(constant))
                );
            }
            runtime.charge(searched.supertypes.len())?;
            pending.extend(searched.supertypes.iter().map(|name| (name, Some(owner))));
        }
    }
}

fn find_builtin_member<'p>(
    class: &FullName,
    member: &[u8],
    version: PhpVersion,
) -> Option<Definition<'p>> {
    let (_, constant) = builtins::find_class(class.as_bytes())?.find_constant(member, version)?;
    let value = constant.value(version)?.into();
    Some(Definition::Value { value, is_deprecated: constant.is_deprecated_in(version) })
}
