//! The resolved types of a member, in the form in which PHP compares them.

use phront_php::ast::flat::{self, Expr};
use phront_php::ast::{AstNode, FunctionLike, SymbolKind};
use phront_php::{PhpVersion, SyntaxKind as K};
use phront_syntax::Node;
use smallvec::{SmallVec, smallvec};

use super::Linker;
use super::classes::ClassId;
use super::members::{Member, MemberKind, Source};
use crate::builtins::{self, PassingMode};
use crate::check::declarations::hooks::HookKind;
use crate::check::type_set::TypeSet;
use crate::names::{FullName, RelativeClass};
use crate::types::{Type, TypeResolver};

/// A [`Type`] in disjunctive normal form, with `self` and `parent` resolved.
pub(super) struct NormalType {
    /// The class that declares it.
    pub scope: ClassId,
    /// The alternatives that are not named classes.
    pub builtins: TypeSet,
    /// The other alternatives. A single class is an intersection of one.
    pub intersections: Vec<SmallVec<[FullName; 1]>>,
    /// Whether `Traversable` is an alternative as a part of `iterable`.
    pub has_iterable: bool,
    /// The `self` or `parent` that it was written with.
    pub relative: Option<RelativeClass>,
}

impl NormalType {
    pub fn class_count(&self) -> usize {
        self.intersections.iter().map(SmallVec::len).sum()
    }
}

pub(super) struct Parameter {
    pub declared_type: Option<NormalType>,
    pub passing_mode: PassingMode,
}

#[derive(Default)]
pub(super) struct Signature {
    /// Includes a variadic parameter.
    pub parameters: Vec<Parameter>,
    pub required_count: usize,
    pub is_variadic: bool,
    pub returns_reference: bool,
    /// The return type, or the type of a property or a constant.
    pub value_type: Option<NormalType>,
    pub is_tentative: bool,
}

impl Signature {
    /// The parameter that receives the argument at `index`.
    pub fn get_parameter(&self, index: usize) -> Option<&Parameter> {
        self.parameters.get(index).or(self.parameters.last().filter(|_| self.is_variadic))
    }
}

impl<'t> Linker<'t> {
    /// The signature of `member`. If that is unknown, the current result becomes uncertain.
    pub(super) fn get_signature<'m>(&self, member: &'m Member<'t>) -> Option<&'m Signature> {
        let signature = member.signature.get_or_init(|| self.compute_signature(member)).as_ref();
        self.depend_on(signature.is_some());
        signature
    }

    fn compute_signature(&self, member: &Member<'t>) -> Option<Signature> {
        let scope = member.owner;
        let value_type = match member.source {
            Source::Method(method) => return self.resolve_function(scope, method.into()),
            Source::Hook(hook, type_hint) => {
                let mut signature = self.resolve_function(scope, hook.into())?;
                let declared_type = self.resolve_type(scope, type_hint)?;
                if member.kind == MemberKind::Hook(HookKind::Get) {
                    signature.value_type = declared_type;
                } else if signature.parameters.is_empty() {
                    signature
                        .parameters
                        .push(Parameter { declared_type, passing_mode: PassingMode::Value });
                    signature.required_count = 1;
                }
                return Some(signature);
            }
            Source::BuiltinMethod(signature) => {
                return self.convert_builtin_signature(scope, signature?);
            }
            Source::Value(type_hint) => self.resolve_type(scope, type_hint)?,
            Source::BuiltinValue(ref native) => self.convert_builtin_type(scope, native.clone())?,
        };
        Some(Signature { value_type, ..Signature::default() })
    }

    fn resolve_function(
        &self,
        scope: ClassId,
        function: flat::FunctionLike<'t>,
    ) -> Option<Signature> {
        let mut signature = Signature {
            returns_reference: function.returns_reference(),
            value_type: self.resolve_type(scope, FunctionLike::return_type(&function))?,
            ..Signature::default()
        };
        for parameter in function.parameters() {
            let mut declared_type = self.resolve_type(scope, parameter.type_hint())?;
            let default = parameter.default();
            if let (Some(declared_type), Some(default)) = (&mut declared_type, default)
                && self.is_null_default(default.unparenthesized())?
            {
                declared_type.builtins |= TypeSet::NULL;
            }
            let is_reference = parameter.by_reference().is_some();
            let passing_mode =
                if is_reference { PassingMode::Reference } else { PassingMode::Value };
            signature.parameters.push(Parameter { declared_type, passing_mode });
            signature.is_variadic = parameter.variadic().is_some();
            if default.is_none() && !signature.is_variadic {
                signature.required_count = signature.parameters.len();
            }
        }
        Some(signature)
    }

    /// Whether `default` makes its parameter nullable. Returns `None` if it might fold to `null`.
    fn is_null_default(&self, default: Expr<'t>) -> Option<bool> {
        let is_null = |expr| match expr {
            Expr::ConstantExpr(constant) => (constant.name())
                .and_then(|name| self.names.resolve(&name))
                .is_some_and(|resolved| resolved.may_be("null")),
            _ => false,
        };
        let may_fold = matches!(default.kind(), K::TernaryExpr | K::BinaryExpr | K::IndexExpr)
            && default.syntax().descendants_of().any(is_null);
        (!may_fold).then(|| is_null(default))
    }

    fn convert_builtin_signature(
        &self,
        scope: ClassId,
        builtin: builtins::Signature,
    ) -> Option<Signature> {
        let mut signature = Signature {
            returns_reference: builtin.returns_reference(),
            value_type: self.convert_builtin_type(scope, builtin.return_type())?,
            is_tentative: builtin.has_tentative_return_type(),
            ..Signature::default()
        };
        for parameter in builtin.parameters() {
            let declared_type = self.convert_builtin_type(scope, parameter.native_type())?;
            signature
                .parameters
                .push(Parameter { declared_type, passing_mode: parameter.passing_mode });
            signature.is_variadic = parameter.is_variadic;
            signature.required_count += usize::from(!parameter.is_optional);
        }
        Some(signature)
    }

    /// Returns `Some(None)` if there is no type, and `None` if it cannot be resolved.
    fn resolve_type(
        &self,
        scope: ClassId,
        node: Option<flat::Type<'t>>,
    ) -> Option<Option<NormalType>> {
        let Some(node) = node else { return Some(None) };
        self.consume_steps(node.syntax().subtree().len())?;
        self.normalize_type(scope, &TypeResolver::new(self.names).resolve_native(node)?).map(Some)
    }

    fn convert_builtin_type(
        &self,
        scope: ClassId,
        native: Option<Type>,
    ) -> Option<Option<NormalType>> {
        native.map_or(Some(None), |native| self.normalize_type(scope, &native).map(Some))
    }

    fn normalize_type(&self, scope: ClassId, resolved: &Type) -> Option<NormalType> {
        let mut normal = NormalType {
            scope,
            builtins: TypeSet::empty(),
            intersections: Vec::new(),
            has_iterable: false,
            relative: None,
        };
        let alternatives = match resolved {
            Type::Union(members) => &**members,
            Type::Nullable(inner) => {
                normal.builtins = TypeSet::NULL;
                std::slice::from_ref(&**inner)
            }
            _ => std::slice::from_ref(resolved),
        };
        for alternative in alternatives {
            match alternative {
                Type::Builtin(builtin) => {
                    normal.builtins |=
                        TypeSet::from_type_name(builtin.as_str().as_bytes(), PhpVersion::NEWEST)?;
                }
                Type::Relative(RelativeClass::Static) => normal.builtins |= TypeSet::STATIC,
                Type::Intersection(members) => {
                    let classes = members.iter().map(|member| self.resolve_class(scope, member));
                    normal.intersections.push(classes.collect::<Option<_>>()?);
                }
                class => {
                    if let Type::Relative(relative) = class {
                        normal.relative = Some(*relative);
                    }
                    normal.intersections.push(smallvec![self.resolve_class(scope, class)?]);
                }
            }
        }
        if normal.builtins.contains(TypeSet::TRAVERSABLE) {
            normal.builtins -= TypeSet::TRAVERSABLE;
            normal.has_iterable = true;
            normal.intersections.push(smallvec![FullName::new(SymbolKind::Class, "Traversable")]);
        }
        Some(normal)
    }

    fn resolve_class(&self, scope: ClassId, class: &Type) -> Option<FullName> {
        match class {
            Type::Class(name) => Some(name.clone()),
            Type::Relative(RelativeClass::Own) => Some(self.get_declared(scope)?.name.clone()),
            Type::Relative(RelativeClass::Parent) => self.get_declared(scope)?.parent_name.clone(),
            _ => None,
        }
    }
}
