//! Native and PHPDoc types in one owned model, with resolved names.
//!
//! ```
//! use phront::semantic::types::Type;
//!
//! let parsed: Type = "array< string,Lib\\Clock[] >|NULL".parse()?;
//! assert_eq!(parsed.to_string(), r"array<string, \Lib\Clock[]>|null");
//! assert!(parsed.class_names().any(|name| name.is(r"Lib\Clock")));
//! # Ok::<(), phront::semantic::types::TypeError>(())
//! ```
//!
//! The manual is `docs/symbols.md`.

/// Defines public data types that are cloneable, comparable and, with `serde`, serializable.
macro_rules! define_data {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[cfg_attr(
            feature = "serde",
            derive(serde::Serialize, serde::Deserialize),
            serde(rename_all = "snake_case")
        )]
        $item
    )*};
}
pub(crate) use define_data;

mod modifiers;
mod print;
mod resolver;
#[cfg(feature = "serde")]
pub(crate) mod serialize;
mod text;

use std::sync::Arc;

use phront_php::PhpVersion;

pub use self::modifiers::{ClassKind, ModifiersExt};
pub(crate) use self::resolver::Checkpoint;
pub use self::resolver::{MAX_TYPE_DEPTH, TypeError, TypeResolver};
pub use self::text::Text;
use crate::names::{BuiltinType, FullName, RelativeClass, SymbolKind};

define_data! {
    /// A type as it is written, with resolved names and without parentheses. It is not simplified:
    /// `?int` differs from `int|null`.
    ///
    /// `Display` writes PHPDoc syntax with fully qualified class names, which `FromStr` parses.
    #[derive(Hash)]
    #[non_exhaustive]
    pub enum Type {
        /// A type that PHP itself has, such as `int` or `never`.
        Builtin(#[cfg_attr(feature = "serde", serde(with = "serialize"))] BuiltinType),
        /// `self`, `parent` or `static`.
        Relative(#[cfg_attr(feature = "serde", serde(with = "serialize"))] RelativeClass),
        /// A class, interface or enum.
        Class(#[cfg_attr(feature = "serde", serde(with = "serialize"))] FullName),
        /// A type that only doc comments have, such as `list` or `class-string`, or the `min` or `max` of `int<…>`.
        Pseudo(Text),
        /// A parameter that `@template` declares.
        Template(Text),
        /// A name that `@phpstan-type` or `@phpstan-import-type` declares.
        Alias(Text),
        /// `$this`
        This,
        /// `$name`: the type of that parameter. The name has no `$`.
        Parameter(Text),
        /// An integer literal.
        Int(i64),
        /// A float literal, or an integer literal that overflows, as it is written.
        Float(Text),
        /// The value of a string literal.
        String(Text),
        /// `A::B`, `A::B_*` or `PHP_URL_*`
        Constant {
            /// The class, unless the constants are global.
            class: Option<Arc<Type>>,
            /// The name, in which `*` matches any text.
            pattern: Text,
        },
        /// `?A`
        Nullable(Arc<Type>),
        /// `A|B`
        Union(Arc<[Type]>),
        /// `A&B`
        Intersection(Arc<[Type]>),
        /// `A[]`
        Array(Arc<Type>),
        /// `A[B]`
        Offset {
            /// `A`
            base: Arc<Type>,
            /// `B`
            offset: Arc<Type>,
        },
        /// `A<B, C>`
        Generic {
            /// `A`
            base: Arc<Type>,
            /// Psalm's purity arguments: the `pure` of `A[pure]<B>`.
            purity: Arc<[Type]>,
            /// `B` and `C`
            arguments: Arc<[TypeArgument]>,
        },
        /// `array{a: A, b?: B, ...}`, `list{A}` or `object{a: A}`
        Shape {
            /// The name before the braces.
            base: Arc<Type>,
            /// The items.
            items: Arc<[ShapeItem]>,
            /// If `...` allows additional items, its 0 to 2 type arguments.
            rest: Option<Arc<[Type]>>,
        },
        /// `callable(A): B` or `Closure<T>(T): T`
        Callable(Arc<CallableType>),
        /// `(A is B ? C : D)`
        Conditional(Arc<ConditionalType>),
        /// `T of A` as a type argument, which declares `T`.
        Bounded(Arc<Template>),
    }

    /// An argument of a [`Type::Generic`].
    #[derive(Hash)]
    pub struct TypeArgument {
        /// The variance that is written before it.
        pub variance: Option<Variance>,
        /// The type, or `None` for `*`.
        pub value: Option<Type>,
    }

    /// How subtyping of a type argument carries over to the generic type.
    #[derive(Copy, Hash)]
    pub enum Variance {
        /// It does not.
        Invariant,
        /// In the same direction.
        Covariant,
        /// In the opposite direction.
        Contravariant,
    }

    /// An item of a [`Type::Shape`].
    #[derive(Hash)]
    pub struct ShapeItem {
        /// A literal or a constant. A key without quotes is a [`Type::String`].
        pub key: Option<Type>,
        /// Whether the key has `?`.
        pub is_optional: bool,
        /// The type of the value.
        pub value: Type,
    }

    /// The signature in a [`Type::Callable`].
    #[derive(Hash)]
    pub struct CallableType {
        /// The name, such as `callable` or `Closure`.
        pub base: Type,
        /// Psalm's purity arguments: the `pure` of `Closure[pure]()`.
        pub purity: Vec<Type>,
        /// Its own type parameters.
        pub templates: Vec<Template>,
        /// Its parameters.
        pub parameters: Vec<CallableParameter>,
        /// The type after the `:`.
        pub return_type: Option<Type>,
    }

    /// A parameter of a [`CallableType`].
    #[derive(Hash)]
    pub struct CallableParameter {
        /// Its name, without `$`.
        pub name: Option<Text>,
        /// Its type.
        pub type_hint: Option<Type>,
        /// Whether it has `&`.
        pub is_by_reference: bool,
        /// Whether it has `...`.
        pub is_variadic: bool,
        /// Whether it has `=`.
        pub is_optional: bool,
    }

    /// The parts of a [`Type::Conditional`].
    #[derive(Hash)]
    pub struct ConditionalType {
        /// The type or the [parameter](Type::Parameter) that is tested.
        pub subject: Type,
        /// `is` or `is not`; after `func_num_args()`, also `<`, `<=`, `>` or `>=`.
        pub operator: Text,
        /// The type that `subject` is tested against.
        pub target: Type,
        /// The result if the test holds.
        pub then: Type,
        /// The result if it does not.
        pub otherwise: Type,
    }

    /// A type parameter: `@template-covariant T of A super B = C`.
    #[derive(Hash)]
    pub struct Template {
        /// `T`
        pub name: Text,
        /// The variance in the name of its tag.
        pub variance: Variance,
        /// `A`
        pub upper_bound: Option<Type>,
        /// `B`
        pub lower_bound: Option<Type>,
        /// `C`
        pub default: Option<Type>,
    }
}

impl Type {
    /// Converts a type as reflection prints it for a built-in symbol, such as `?int` or `A|false`.
    pub(crate) fn from_reflection(text: &str) -> Self {
        if text.contains('|') {
            return Self::Union(text.split('|').map(Self::from_reflection).collect());
        }
        if let Some(name) = text.strip_prefix('?') {
            return Self::Nullable(Self::from_reflection(name).into());
        }
        (BuiltinType::named(text.as_bytes(), PhpVersion::NEWEST).map(Self::Builtin))
            .or_else(|| RelativeClass::named(text.as_bytes()).map(Self::Relative))
            .unwrap_or_else(|| Self::Class(FullName::new(SymbolKind::Class, text)))
    }

    /// This type and all types inside it, in preorder.
    pub fn descendants(&self) -> impl Iterator<Item = &Self> {
        let mut stack = vec![self];
        std::iter::from_fn(move || {
            let next = stack.pop()?;
            let first_child = stack.len();
            next.push_children(&mut stack);
            stack[first_child..].reverse();
            Some(next)
        })
    }

    /// The classes that it mentions, in order.
    pub fn class_names(&self) -> impl Iterator<Item = &FullName> {
        self.descendants().filter_map(|part| match part {
            Self::Class(name) => Some(name),
            _ => None,
        })
    }

    fn push_children<'a>(&'a self, stack: &mut Vec<&'a Self>) {
        let list_bounds = |template: &'a Template| {
            [&template.upper_bound, &template.lower_bound, &template.default].into_iter().flatten()
        };
        match self {
            Self::Constant { class, .. } => stack.extend(class.as_deref()),
            Self::Nullable(inner) | Self::Array(inner) => stack.push(inner),
            Self::Union(members) | Self::Intersection(members) => stack.extend(&**members),
            Self::Offset { base, offset } => stack.extend([&**base, offset]),
            Self::Generic { base, purity, arguments } => {
                stack.push(base);
                stack.extend(
                    purity.iter().chain(arguments.iter().flat_map(|argument| &argument.value)),
                );
            }
            Self::Shape { base, items, rest } => {
                stack.push(base);
                stack.extend(items.iter().flat_map(|item| item.key.iter().chain([&item.value])));
                stack.extend(rest.as_deref().unwrap_or_default());
            }
            Self::Callable(callable) => {
                stack.push(&callable.base);
                stack.extend(
                    callable.purity.iter().chain(callable.templates.iter().flat_map(list_bounds)),
                );
                stack.extend(callable.parameters.iter().flat_map(|parameter| &parameter.type_hint));
                stack.extend(&callable.return_type);
            }
            Self::Conditional(parts) => {
                stack.extend([&parts.subject, &parts.target, &parts.then, &parts.otherwise])
            }
            Self::Bounded(template) => stack.extend(list_bounds(template)),
            _ => {}
        }
    }
}
