//! The modifiers and attributes of declarations.

use phront_syntax::{Element, Token};

use super::{
    AnonymousClass, AstNode, Attribute, AttributeGroup, ClassConstDecl, ClassDecl, ClassLike,
    ConstDecl, EnumCase, FunctionLike, MethodDecl, Parameter, PhpNode, PropertyDecl, PropertyHook,
    TraitAlias,
};
use crate::SyntaxKind as K;

/// Who may access a member. A more restrictive visibility compares less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Visibility {
    /// `private`
    Private,
    /// `protected`
    Protected,
    /// `public`, or `var`
    Public,
}

bitflags::bitflags! {
    /// A set of modifier keywords. Unlike [`Modifiers`], it can hold keywords that conflict.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct ModifierFlags: u16 {
        /// `public`, or `var`
        const PUBLIC = 1;
        /// `protected`
        const PROTECTED = 1 << 1;
        /// `private`
        const PRIVATE = 1 << 2;
        /// `public(set)`
        const PUBLIC_SET = 1 << 3;
        /// `protected(set)`
        const PROTECTED_SET = 1 << 4;
        /// `private(set)`
        const PRIVATE_SET = 1 << 5;
        /// `static`
        const STATIC = 1 << 6;
        /// `abstract`
        const ABSTRACT = 1 << 7;
        /// `final`
        const FINAL = 1 << 8;
        /// `readonly`
        const READONLY = 1 << 9;

        /// `protected` and `private`
        const NON_PUBLIC = Self::PROTECTED.bits() | Self::PRIVATE.bits();
        /// `public`, `protected` and `private`
        const VISIBILITY = Self::PUBLIC.bits() | Self::NON_PUBLIC.bits();
        /// The three `(set)` modifiers.
        const SET_VISIBILITY = Self::PUBLIC_SET.bits() | Self::PROTECTED_SET.bits() | Self::PRIVATE_SET.bits();
    }
}

/// The flag of a modifier keyword. The set is empty for any other kind.
impl From<K> for ModifierFlags {
    #[inline]
    fn from(kind: K) -> Self {
        // A table, because a jump on `kind` is often mispredicted.
        static BY_KIND: [ModifierFlags; K::ALL.len()] = {
            let mut table = [ModifierFlags::empty(); K::ALL.len()];
            table[K::PublicKw as usize] = ModifierFlags::PUBLIC;
            table[K::VarKw as usize] = ModifierFlags::PUBLIC;
            table[K::ProtectedKw as usize] = ModifierFlags::PROTECTED;
            table[K::PrivateKw as usize] = ModifierFlags::PRIVATE;
            table[K::PublicSetKw as usize] = ModifierFlags::PUBLIC_SET;
            table[K::ProtectedSetKw as usize] = ModifierFlags::PROTECTED_SET;
            table[K::PrivateSetKw as usize] = ModifierFlags::PRIVATE_SET;
            table[K::StaticKw as usize] = ModifierFlags::STATIC;
            table[K::AbstractKw as usize] = ModifierFlags::ABSTRACT;
            table[K::FinalKw as usize] = ModifierFlags::FINAL;
            table[K::ReadonlyKw as usize] = ModifierFlags::READONLY;
            table
        };
        BY_KIND[kind as usize]
    }
}

/// The modifiers that are written on a declaration. Nothing is implied: a method of an interface
/// is not marked abstract. Of conflicting visibilities, the most restrictive applies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Modifiers {
    /// `public`, `protected` or `private`.
    pub visibility: Option<Visibility>,
    /// `public(set)`, `protected(set)` or `private(set)`.
    pub set_visibility: Option<Visibility>,
    /// `static`
    pub is_static: bool,
    /// `abstract`
    pub is_abstract: bool,
    /// `final`
    pub is_final: bool,
    /// `readonly`
    pub is_readonly: bool,
}

impl Modifiers {
    /// Whether a member with these modifiers is public, by its keyword or by default.
    pub fn is_public(self) -> bool {
        self.visibility.is_none_or(|visibility| visibility == Visibility::Public)
    }
}

impl From<ModifierFlags> for Modifiers {
    fn from(flags: ModifierFlags) -> Self {
        use ModifierFlags as M;
        let find_visibility = |keywords: [M; 3]| {
            let index = keywords.iter().position(|&keyword| flags.contains(keyword))?;
            Some([Visibility::Private, Visibility::Protected, Visibility::Public][index])
        };
        Self {
            visibility: find_visibility([M::PRIVATE, M::PROTECTED, M::PUBLIC]),
            set_visibility: find_visibility([M::PRIVATE_SET, M::PROTECTED_SET, M::PUBLIC_SET]),
            is_static: flags.contains(M::STATIC),
            is_abstract: flags.contains(M::ABSTRACT),
            is_final: flags.contains(M::FINAL),
            is_readonly: flags.contains(M::READONLY),
        }
    }
}

/// A node that can have attributes or modifiers.
///
/// ```
/// use phront::Node;
/// use phront::ast::{Declaration, MethodDecl, ModifierFlags};
///
/// let parse = phront::parse(b"<?php class A { #[B, C] final protected function f() {} }");
/// let method: MethodDecl<_> = parse.root().descendants_of().next().unwrap();
/// assert_eq!(method.modifier_flags(), ModifierFlags::FINAL | ModifierFlags::PROTECTED);
/// assert_eq!(method.all_attributes().count(), 2);
/// ```
pub trait Declaration<N: PhpNode>: AstNode<Node = N> {
    /// The attributes of all its groups.
    #[inline]
    fn all_attributes(&self) -> impl Iterator<Item = Attribute<N>> {
        iter_attributes(self.syntax())
    }

    /// Whether it has an attribute group.
    #[inline]
    fn has_attributes(&self) -> bool {
        self.syntax().children().map_while(AttributeGroup::cast).next().is_some()
    }

    /// Its modifier keywords, in source order.
    #[inline]
    fn modifier_tokens(&self) -> impl Iterator<Item = N::Token> {
        let mut elements = self.syntax().elements();
        std::iter::from_fn(move || {
            loop {
                return match elements.next()? {
                    Element::Node(node) if node.kind() == K::AttributeGroup => continue,
                    Element::Node(_) => None,
                    Element::Token(token) => {
                        (!ModifierFlags::from(token.kind()).is_empty()).then_some(token)
                    }
                };
            }
        })
    }

    /// The set of its modifier keywords.
    #[inline]
    fn modifier_flags(&self) -> ModifierFlags {
        self.modifier_tokens().map(|token| ModifierFlags::from(token.kind())).collect()
    }

    /// Its first modifier keyword that is in `flags`.
    fn find_modifier(&self, flags: ModifierFlags) -> Option<N::Token> {
        self.modifier_tokens().find(|token| flags.intersects(token.kind().into()))
    }
}

pub(super) fn iter_attributes<N: PhpNode>(node: &N) -> impl Iterator<Item = Attribute<N>> + use<N> {
    node.children().map_while(AttributeGroup::cast).flat_map(|group| group.attributes())
}

macro_rules! declarations {
    ($($node:ident)*) => {$(
        impl<N: PhpNode> Declaration<N> for $node<N> {}

        impl<N: PhpNode> $node<N> {
            /// Its modifiers, as a set.
            pub fn modifier_set(&self) -> Modifiers {
                self.modifier_flags().into()
            }
        }
    )*};
}

declarations! {
    AnonymousClass ClassConstDecl ClassDecl ClassLike FunctionLike MethodDecl Parameter PropertyDecl
    PropertyHook
}

impl<N: PhpNode> Declaration<N> for ConstDecl<N> {}

impl<N: PhpNode> Declaration<N> for EnumCase<N> {}

impl<N: PhpNode> Declaration<N> for TraitAlias<N> {
    fn modifier_tokens(&self) -> impl Iterator<Item = N::Token> {
        self.modifier().into_iter()
    }
}

impl<N: PhpNode> Parameter<N> {
    /// Whether it also declares a property.
    #[inline]
    pub fn is_promoted(&self) -> bool {
        self.modifier_tokens().next().is_some() || self.hook_list().is_some()
    }
}
