//! The signatures of magic methods.

use crate::check::prelude::*;
use crate::check::scope::ClassScope;

/// A type that a signature must have, with its name for the error message.
type ExpectedType = Option<(T, &'static str)>;

const ANY: ExpectedType = None;
const STRING: ExpectedType = Some((T::STRING, "string"));
const ARRAY: ExpectedType = Some((T::ARRAY, "array"));
const VOID: ExpectedType = Some((T::VOID, "void"));

struct Signature {
    /// `None` if any parameters are allowed.
    parameters: Option<&'static [ExpectedType]>,
    /// The first version that checks their number.
    arity_since: PhpVersion,
    returns: ExpectedType,
    is_static: bool,
}

fn find_signature(name: &[u8]) -> Option<Signature> {
    let (parameters, arity_since, returns): (Option<&[_]>, _, _) = match name {
        b"__construct" | b"__invoke" => (None, V8_0, ANY),
        b"__destruct" => (Some(&[]), V5_2, ANY),
        b"__clone" => (Some(&[]), V5_2, VOID),
        b"__get" => (Some(&[STRING]), V5_2, ANY),
        b"__set" => (Some(&[STRING, ANY]), V5_2, VOID),
        b"__isset" => (Some(&[STRING]), V5_2, Some((T::BOOL, "bool"))),
        b"__unset" => (Some(&[STRING]), V5_2, VOID),
        b"__call" => (Some(&[STRING, ARRAY]), V5_2, ANY),
        b"__callstatic" => (Some(&[STRING, ARRAY]), V5_3, ANY),
        b"__tostring" => (Some(&[]), V5_3, STRING),
        b"__debuginfo" => (Some(&[]), V5_6, Some((T::ARRAY.union(T::NULL), "?array"))),
        b"__serialize" | b"__sleep" => (Some(&[]), V8_0, ARRAY),
        b"__unserialize" => (Some(&[ARRAY]), V8_0, VOID),
        b"__wakeup" => (Some(&[]), V8_0, VOID),
        b"__set_state" => (
            Some(&[ARRAY]),
            V8_0,
            Some((T::OBJECT.union(T::STATIC).union(T::CLASS).union(T::TRAVERSABLE), "object")),
        ),
        _ => return None,
    };
    Some(Signature {
        parameters,
        arity_since,
        returns,
        is_static: matches!(name, b"__callstatic" | b"__set_state"),
    })
}

/// Whether the magic method `name` never returns a value.
pub(super) fn is_void_magic_method(name: &[u8]) -> bool {
    let name = LowercaseName::new(name);
    matches!(name.as_bytes(), b"__construct" | b"__destruct")
        || find_signature(name.as_bytes()).is_some_and(|magic| magic.returns == VOID)
}

impl<'t> Checker<'t> {
    /// Before PHP 8.0, a method with the name of its class is the constructor, unless the class also
    /// has `__construct`.
    pub(super) fn check_php4_constructor(
        &mut self,
        method: MethodDecl<'t>,
        name: FlatToken<'t>,
        class: ClassScope,
    ) {
        if name.bytes().eq_ignore_ascii_case(self.get_source(class.name_range)) {
            let finding_count = self.findings.len();
            self.forbid_static(method, name);
            self.forbid_return_type(method, name);
            for finding in &mut self.findings[finding_count..] {
                finding.suppressing_members = (class.node, &[(Category::Function, b"__construct")]);
            }
            self.warn_php4_constructor(method, name, class);
        }
    }

    /// Checks `method`, whose return type is `returns`, if its `name` is that of a magic method.
    pub(super) fn check_magic_method(
        &mut self,
        method: MethodDecl<'t>,
        name: FlatToken<'t>,
        returns: T,
    ) -> Option<()> {
        let lowercase = LowercaseName::new(name.bytes());
        let magic = find_signature(lowercase.as_bytes())?;
        self.warn_magic_method(method, lowercase.as_bytes(), returns, magic.is_static);
        let is_lifecycle = matches!(lowercase.as_bytes(), b"__construct" | b"__destruct")
            || (lowercase.as_bytes() == b"__clone" && self.version < V8_0);
        if self.version >= V8_0 || (is_lifecycle && !self.scope.is_in_class(K::InterfaceDecl)) {
            if !magic.is_static {
                self.forbid_static(method, name);
            } else if !method.modifier_flags().contains(M::STATIC) {
                self.report_token(E::MagicIsNotStatic, method, name);
            }
            if is_lifecycle {
                self.forbid_return_type(method, name);
            }
        }
        if let Some((allowed, type_name)) = magic.returns
            && !(allowed | T::NEVER).contains(returns)
        {
            self.report(E::MagicType(type_name), method.return_type()?);
        }
        let expected = magic.parameters.filter(|_| self.version >= magic.arity_since)?;
        self.check_magic_arity(method.into(), expected.len() as u8);
        for (parameter, expected) in method.parameter_list()?.parameters().zip(expected) {
            let mut types = self.to_type_set(parameter.type_hint());
            // Before PHP 8.2, `iterable` is not an alias of `Traversable|array`.
            if types.contains(T::ITERABLE) && self.version < V8_2 {
                types -= T::ARRAY;
            }
            if parameter.by_reference().is_some() {
                self.report(E::MagicByReference(to_text(name.bytes())), parameter);
            } else if let (Some((required, type_name)), Some(type_hint)) =
                (*expected, parameter.type_hint())
                && !types.intersects(required)
            {
                self.report(E::MagicType(type_name), type_hint);
            }
        }
        Some(())
    }

    pub(super) fn check_magic_arity(&mut self, function: FunctionLike<'t>, arity: u8) {
        let counts_variadic =
            self.version < V7_0 || matches!(function, FunctionLike::FunctionDecl(_));
        let counted = function.parameters().filter(|it| counts_variadic || it.variadic().is_none());
        if counted.count() != usize::from(arity) {
            self.report(E::MagicArity(arity), function).at(function.range_of(function.name()));
        }
    }

    fn forbid_static(&mut self, method: MethodDecl<'t>, name: FlatToken<'t>) {
        if let Some(modifier) = method.find_modifier(M::STATIC) {
            self.report_token(E::MagicIsStatic, method, name).at(modifier.text_range());
        }
    }

    fn forbid_return_type(&mut self, method: MethodDecl<'t>, name: FlatToken<'t>) {
        if let Some(return_type) = method.return_type() {
            self.report_token(E::MagicHasReturnType, method, name).at(return_type.text_range());
        }
    }
}
