//! The global constants and class constants whose values the compiler substitutes.

use super::{ConstantFolder, Folding};
use crate::builtins;
use crate::check::declarations::classes::{HAS_HOOKS, IS_REDECLARED, USES_TRAIT};
use crate::check::prelude::*;
use crate::check::type_set::TypeSet;
use crate::check::value::Folded::{Dynamic, Exact, Truthy, Typed, Unknown};
use crate::names::Target;

/// The constants whose values depend on the build, but never convert to `false`.
#[rustfmt::skip]
const TRUTHY_CONSTANTS: &[&str] = &[
    "DIRECTORY_SEPARATOR", "IMAGETYPE_COUNT", "PATH_SEPARATOR", "PCRE_VERSION", "PCRE_VERSION_MAJOR",
    "PHP_BUILD_DATE", "PHP_EOL", "PHP_FD_SETSIZE", "PHP_MAXPATHLEN", "PHP_OS", "PHP_OS_FAMILY",
    "PHP_SAPI", "PHP_SHLIB_SUFFIX", "PHP_VERSION", "PHP_VERSION_ID",
];

impl<'t> ConstantFolder<'_, 't> {
    pub(super) fn fold_constant(&self, expr: Expr<'t>, name: Name<'t>) -> Folded {
        let Checker { version, names, file, .. } = self.checker;
        // The most common constants need no name resolution.
        if !file.imports_constants
            && let Some(value) =
                expr.as_bool().map(Value::Bool).or(expr.is_null().then(Default::default))
        {
            return Exact(value);
        }
        match names.resolve_at(&name.text(), SymbolKind::Constant, name.text_range().start()).target
        {
            Target::Symbol(name) => match self.fold_global_constant(name.as_bytes()) {
                special if ["null", "true", "false"].iter().any(|it| name.is(it)) => special,
                Exact(_) | Typed(_) | Truthy(_)
                    if *version < PhpVersion::V7_0 || self.is_in_parameters(*expr.syntax()) =>
                {
                    Unknown
                }
                folded => folded,
            },
            Target::Fallback { global, .. } if *version < PhpVersion::V7_0 => {
                self.fold_global_constant(global.as_bytes()).infer_binary(K::Dot, &Unknown)
            }
            // The namespace may define its own constant at run time.
            _ => Dynamic,
        }
    }

    /// Only a constant that every build defines has a value or a type, which can cause an error.
    pub(super) fn fold_global_constant(&self, name: &[u8]) -> Folded {
        let version = self.runtime.version;
        let Some(constant) = builtins::find_constant(name).filter(|it| it.is_in(version)) else {
            return Dynamic;
        };
        if !constant.is_guaranteed_in(version) || constant.is_deprecated_in(version) {
            return Unknown;
        }
        let types = match (constant.value(version), constant.type_text(version)) {
            (Some(value), _) => return Exact(value.into()),
            (_, Some("int")) => TypeSet::INT,
            (_, Some("string")) => TypeSet::STRING,
            _ => return Unknown,
        };
        if TRUTHY_CONSTANTS.contains(&constant.name()) { Truthy(types) } else { Typed(types) }
    }

    pub(super) fn fold_class_constant(&mut self, expr: ClassConstantExpr<'t>) -> Option<Folded> {
        let class = match expr.class()? {
            ClassReference::Name(class) => class,
            ClassReference::Expr(class) => {
                return Some(
                    self.get_operand(Some(class), Folding::Constant).infer_binary(K::Dot, &Unknown),
                );
            }
        };
        let member = match expr.name()? {
            MemberName::BracedName(name) => self.get_operand(name.inner(), Folding::Constant),
            name => Exact(name.token()?.bytes().into()),
        };
        let Exact(Value::String(member)) = member else { return Some(Unknown) };
        let scope = &self.checker.scope;
        let own_class = scope.class.filter(|_| scope.is_class_known());
        // The value of another class's constant is folded in the scope of its user.
        let class_node = scope.class.map(|class| self.checker.tree.node(class.node as usize));
        let is_in_scope = (class_node.into_iter().chain([self.root]))
            .any(|node| node.subtree().contains(&expr.syntax().index()));
        let is_unresolvable =
            is_in_scope && own_class.is_none() && self.runtime.version >= PhpVersion::V7_0;
        Some(match (RelativeClass::named(&class.text()), member.eq_ignore_ascii_case(b"class")) {
            (Some(RelativeClass::Static), _) | (Some(RelativeClass::Parent), false) => Dynamic,
            (Some(_), _) if is_unresolvable => Dynamic,
            // `\self` names no class, which PHP only detects at run time.
            (None, true) if RelativeClass::named(&class.last_part()).is_some() => Unknown,
            (None, true) => Truthy(TypeSet::STRING),
            (Some(RelativeClass::Own), true) if own_class.is_some() => Truthy(TypeSet::STRING),
            (Some(RelativeClass::Own), false)
                if is_in_scope && !self.is_in_parameters(*expr.syntax()) =>
            {
                own_class
                    .and_then(|class| {
                        self.fold_declared_constant(class.node, &member, *expr.syntax(), true)
                    })
                    .unwrap_or(Unknown)
            }
            (None, false)
                if self.runtime.version >= PhpVersion::V7_0
                    && !self.is_in_parameters(*expr.syntax()) =>
            {
                self.fold_named_class_constant(class, &member, *expr.syntax()).unwrap_or(Unknown)
            }
            _ => Unknown,
        })
    }

    /// Folds the constant `name` of the current class, or of a class that the compiler already knows.
    fn fold_named_class_constant(
        &mut self,
        class: Name<'t>,
        name: &[u8],
        user: FlatNode<'t>,
    ) -> Option<Folded> {
        let (checker, version) = (self.checker, self.runtime.version);
        let class = checker.resolve_name(class, SymbolKind::Class)?;
        let namespace = match class.namespace() {
            [] => Some(0),
            text => checker.symbols.get(0, Category::Namespace, text).map(|it| it.node),
        };
        if let Some(own) = checker.scope.class
            && own.kind != K::AnonymousClass
            && checker.get_source(own.name_range).eq_ignore_ascii_case(class.short_name())
            && class
                .namespace()
                .eq_ignore_ascii_case(checker.names.namespace_at(own.name_range.start()))
        {
            return self.fold_declared_constant(own.node, name, user, true);
        }
        if let Some(class) = builtins::find_class(class.as_bytes()).filter(|it| it.is_in(version)) {
            let (_, constant) = class.find_constant(name, version)?;
            let is_certain = class.is_guaranteed_in(version)
                && constant.is_guaranteed_in(version)
                && constant.is_exact_in(version)
                && !constant.is_deprecated_in(version)
                && constant.modifiers(version).is_public();
            return constant.value(version).filter(|_| is_certain).map(|it| Exact(it.into()));
        }
        if !checker.may_declare_class(class.short_name()) {
            return Some(Dynamic);
        }
        let id = checker.symbols.get(namespace?, Category::HoistedClass, class.short_name())?.node;
        let node = checker.tree.node(id as usize);
        let is_bound = node.subtree().end <= user.index()
            && matches!(node.kind(), K::ClassDecl | K::InterfaceDecl)
            && [USES_TRAIT, HAS_HOOKS, IS_REDECLARED, (Category::Function, b"__toString")]
                .iter()
                .all(|&(category, key)| checker.symbols.get(id, category, key).is_none());
        is_bound.then(|| self.fold_declared_constant(id, name, user, false))?
    }

    /// Folds the constant `name` of `class` for `user`. Returns `None` if the result is uncertain.
    fn fold_declared_constant(
        &mut self,
        class: NodeId,
        name: &[u8],
        user: FlatNode<'t>,
        is_own_class: bool,
    ) -> Option<Folded> {
        const MAX_SCANNED_ITEMS: usize = 50;
        let checker = self.checker;
        let declaration = (checker.symbols.get(class, Category::Constant, name))
            .map(|definition| checker.tree.node(definition.node as usize))
            .filter(|node| node.subtree().end <= user.index());
        let Some(declaration) = declaration else {
            return (checker.version >= PhpVersion::V7_0).then_some(Dynamic);
        };
        let constant = Constant::cast(declaration)?;
        // PHP does not fold a constant with `#[Deprecated]`, or one that `user` cannot access.
        if checker.version >= PhpVersion::V8_4 || !is_own_class {
            let declaration = constant.syntax().find_parent().and_then(ClassConstDecl::cast)?;
            (!declaration.has_attributes()
                && (is_own_class || declaration.modifier_set().is_public()))
            .then_some(())?;
        }
        let folded = self.get_operand(constant.value(), Folding::Constant);
        // PHP searches an array for enum cases only if it is short and flat.
        let may_hold_objects = match &folded {
            Exact(Value::Array(array)) => {
                array.len() > MAX_SCANNED_ITEMS || array.values().any(|it| it.as_array().is_some())
            }
            _ => folded.type_set() == Some(TypeSet::ARRAY),
        };
        // A constant of type `float` converts an integer.
        let may_convert =
            folded.type_set() == Some(TypeSet::INT) && checker.file.has_float_constants;
        (!may_convert && (!may_hold_objects || checker.version < PhpVersion::V8_2))
            .then_some(folded)
    }

    /// In the default values of parameters, constants keep their names for reflection.
    fn is_in_parameters(&self, node: FlatNode<'t>) -> bool {
        let function = self.checker.scope.function;
        let parameters = function.and_then(|it| self.checker.get_node(it.parameter_list));
        parameters
            .is_some_and(|list: ParameterList<'t>| list.syntax().subtree().contains(&node.index()))
    }
}
