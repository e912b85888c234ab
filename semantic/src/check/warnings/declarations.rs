//! Warnings about parameters and methods.

use crate::check::declarations::classes::USES_TRAIT;
use crate::check::prelude::*;
use crate::check::scope::ClassScope;

impl<'t> Checker<'t> {
    fn has_null_default(&self, parameter: Parameter<'t>) -> bool {
        parameter.default().is_some_and(|default| match default {
            Expr::ConstantExpr(constant) if constant.node().bytes() == b"null" => true,
            Expr::StringLiteral(_) | Expr::IntegerLiteral(_) | Expr::ArrayExpr(_) => false,
            _ => self.fold(default.node(), Folding::Constant).type_set() == Some(T::NULL),
        })
    }

    /// Whether only its default value makes `parameter`, whose type is `types`, nullable.
    fn is_implicitly_nullable(&self, parameter: Parameter<'t>, types: T) -> bool {
        !types.is_empty()
            && !types.contains(T::NULL)
            && self.has_null_default(parameter)
            && !parameter.is_promoted()
    }

    pub(crate) fn warn_implicit_nullable(
        &mut self,
        parameter: Parameter<'t>,
        types: T,
    ) -> Option<()> {
        if self.version >= V8_4 && self.is_implicitly_nullable(parameter, types) {
            let name = parameter.name()?;
            let range = parameter.type_hint()?.text_range().cover(name.text_range());
            self.warn(W::ImplicitNullable(to_text(name.bytes())), parameter).at(range);
        }
        Some(())
    }

    /// Checks a `list` in which a required parameter follows one with a default value.
    #[cold]
    pub(crate) fn warn_parameter_order(&mut self, list: ParameterList<'t>) -> Option<()> {
        let is_required = |it: &Parameter<'t>| it.default().is_none() && it.variadic().is_none();
        let last_required = list.parameters().filter(is_required).last()?;
        let mut optionals = list.parameters().take_while(|it| *it != last_required).filter(|&it| {
            // `A $a = null` was the only way to write `?A $a` before PHP 7.1.
            let is_exempt = match it.type_hint() {
                None => false,
                hint if self.version >= V8_3 => {
                    self.is_implicitly_nullable(it, self.to_type_set(hint))
                }
                Some(Type::NullableType(_)) if self.version >= V8_1 => false,
                Some(_) => self.has_null_default(it),
            };
            it.default().is_some() && !is_exempt
        });
        // PHP 8.0 warns about each required parameter, and later versions about each optional one.
        let pairs: Vec<_> = if self.version == V8_0 {
            let first = optionals.next()?;
            let later = list.parameters().skip_while(|it| *it != first).filter(is_required);
            later.map(|required| (first, required)).collect()
        } else {
            optionals.map(|optional| (optional, last_required)).collect()
        };
        for (optional, required) in pairs {
            let reported = if self.version == V8_0 { required } else { optional };
            let warning = W::OptionalBeforeRequired {
                optional: to_text(optional.name()?.bytes()),
                required: to_text(required.name()?.bytes()),
            };
            self.warn(warning, reported).at(reported.name()?.text_range());
        }
        Some(())
    }

    #[inline]
    pub(crate) fn warn_method_modifiers(
        &mut self,
        method: MethodDecl<'t>,
        name: FlatToken<'t>,
        modifiers: M,
    ) {
        let warning = if modifiers.contains(M::FINAL | M::PRIVATE)
            && !name.bytes().eq_ignore_ascii_case(b"__construct")
        {
            W::FinalPrivateMethod
        } else if modifiers.contains(M::ABSTRACT | M::STATIC) && self.version < V7_0 {
            W::AbstractStaticMethod
        } else {
            return;
        };
        self.warn(warning(to_text(name.bytes())), method).at(name.text_range());
    }

    /// Checks the magic `method` whose name is `lowercase`, and whose return type is `returns`.
    pub(crate) fn warn_magic_method(
        &mut self,
        method: MethodDecl<'t>,
        lowercase: &[u8],
        returns: T,
        must_be_static: bool,
    ) -> Option<()> {
        let name = method.name()?;
        let since = match lowercase {
            b"__construct" | b"__destruct" => {
                self.scope.function.as_mut()?.is_lifecycle_method = true;
                return self.warn_redefined_constructor(method, lowercase);
            }
            b"__clone" => return None,
            b"__invoke" | b"__debuginfo" => V5_6,
            b"__serialize" | b"__unserialize" | b"__sleep" | b"__wakeup" | b"__set_state" => V8_0,
            _ => V5_3,
        };
        if lowercase == b"__debuginfo" && returns.contains(T::NULL) {
            self.warn(W::NullableDebugInfo, method.return_type()?);
        }
        let modifiers = method.modifier_flags();
        let warning = if self.version < since {
            return None;
        } else if modifiers.intersects(M::NON_PUBLIC) {
            W::MagicNotPublic(to_text(name.bytes()))
        } else if modifiers.contains(M::STATIC) != must_be_static && self.version < V8_0 {
            let expected = if must_be_static { "static" } else { "non-static" };
            W::MagicStaticMismatch { name: to_text(name.bytes()), expected }
        } else {
            return None;
        };
        self.warn(warning, method).at(name.text_range());
        Some(())
    }

    fn warn_redefined_constructor(
        &mut self,
        method: MethodDecl<'t>,
        lowercase: &[u8],
    ) -> Option<()> {
        let class = self.scope.class.filter(|class| class.kind == K::ClassDecl)?;
        if self.version < V7_0 && lowercase == b"__construct" && self.file.is_global() {
            let class_name = self.get_source(class.name_range);
            let first = self.symbols.get(class.node, Category::Function, class_name)?;
            self.warn(W::RedefinedConstructor, method)
                .at(method.name()?.text_range())
                .with_label(first.name_range, "the first constructor");
        }
        Some(())
    }

    /// Warns about the `method` that has the `name` of `class`.
    pub(crate) fn warn_php4_constructor(
        &mut self,
        method: MethodDecl<'t>,
        name: FlatToken<'t>,
        class: ClassScope,
    ) {
        // A trait may provide `__construct`, so PHP then decides at run time.
        self.warn(W::Php4Constructor(to_text(name.bytes())), method)
            .at(class.name_range)
            .with_label(name.text_range(), "the constructor")
            .suppressing_members =
            (class.node, &[(Category::Function, b"__construct"), USES_TRAIT]);
    }

    /// Warns about the current constructor or destructor, which contains the `yield` in `node`.
    #[cold]
    pub(crate) fn warn_generator_constructor(&mut self, node: Expr<'t>) -> Option<()> {
        let method: MethodDecl<'t> = self.get_node(self.scope.owner())?;
        self.warn(W::ConstructorIsGenerator, method)
            .at(method.name()?.text_range())
            .with_label(node.start_range(), "this makes it a generator");
        Some(())
    }
}
