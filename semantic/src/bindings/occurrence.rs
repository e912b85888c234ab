//! One access to a variable.

use phront_php::ast::{AstNode, Capture, Parameter, StaticVariable};
use phront_php::{FlatNode, SyntaxKind};
use phront_syntax::{Node, TextRange, Token};

use super::{Binding, BindingId, Scope, define_handle};

/// What an occurrence does with its variable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Access {
    /// `echo $a`. Also `$a->b = 1`, which changes the object and not the variable.
    #[default]
    Read,
    /// `$a = 1`, or a parameter, `catch` variable, `foreach` variable or destructuring target.
    Write,
    /// `$a += 1`, `$a++`, `$a ??= 1`, `$a[0] = 1` or `unset($a[0])`.
    ReadWrite,
    /// Either side of `$a = &$b`, `&$a` anywhere, `global $a`, `static $a`, or `sort($a)`.
    Reference,
    /// `unset($a)`.
    Unset,
    /// `isset($a)`, `empty($a)` or `$a ?? 1`, also with an index or a property after `$a`.
    Isset,
}

/// The construct that determines the [`Access`] of an occurrence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// An operand, or any other use that has no role of its own.
    #[default]
    Expression,
    /// The target of an assignment, an increment or a decrement.
    Assignment,
    /// A target in `[$a, $b] = …` or `list($a, $b) = …`, also in `foreach`.
    Destructuring,
    /// The key or value of `foreach`.
    Foreach,
    /// The variable of `catch`.
    Catch,
    /// The declaration of a parameter.
    Parameter,
    /// The closure's side of an item in its `use` list.
    Capture,
    /// The outer side of an item in a `use` list, or of an arrow function's implicit capture.
    CaptureSource,
    /// A variable in a `global` statement.
    Global,
    /// A variable in a `static` statement.
    Static,
    /// An argument that is or [may be](Occurrence::may_be_reference) passed by reference.
    Argument,
    /// A name in the arguments of `compact`.
    Compact,
    /// An operand of `unset`.
    Unset,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(super) struct UsageFlags: u8 {
        /// PHP reports nothing if the variable is undefined.
        const NO_WARNING = 1;
        /// The access applies to an element or property.
        const PARTIAL = 1 << 1;
        /// The callee may take the argument by reference.
        const MAYBE_REFERENCE = 1 << 2;
        /// The variable becomes an alias of something else, so its previous value is not read.
        const REBINDS = 1 << 3;
        /// The reference is an argument of a built-in function, so it ends with the call.
        const TEMPORARY = 1 << 4;
        /// The node is the name of a static property, and not a variable.
        const PROPERTY_NAME = 1 << 5;
        /// The write of a property creates the object if the variable is undefined, before PHP 8.0.
        const CREATES_OBJECT = 1 << 6;
        /// The variable is a key in a destructuring pattern.
        const PATTERN_KEY = 1 << 7;
    }
}

/// How the parent of an expression uses it. The default is a plain read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(4))]
pub(super) struct Usage {
    pub access: Access,
    pub role: Role,
    pub flags: UsageFlags,
}

impl Usage {
    pub(super) const ISSET: Self = Self::without_warning(Access::Isset, Role::Expression);
    pub(super) const REFERENCE: Self = Self::without_warning(Access::Reference, Role::Expression);

    pub(super) const fn new(access: Access, role: Role) -> Self {
        Self { access, role, flags: UsageFlags::empty() }
    }

    pub(super) const fn without_warning(access: Access, role: Role) -> Self {
        Self::new(access, role).with(UsageFlags::NO_WARNING)
    }

    /// The usage of a variable that gets a new value, or becomes an alias if `by_reference`.
    pub(super) const fn target(role: Role, by_reference: bool) -> Self {
        if by_reference {
            Self::without_warning(Access::Reference, role).with(UsageFlags::REBINDS)
        } else {
            Self::without_warning(Access::Write, role)
        }
    }

    pub(super) const fn with(self, flags: UsageFlags) -> Self {
        Self { flags: self.flags.union(flags), ..self }
    }

    pub(super) fn is_definition(self) -> bool {
        matches!(self.access, Access::Write | Access::ReadWrite | Access::Reference)
            && self.role != Role::Unset
    }

    /// The usage of `$a`, given that of `$a[…]`.
    pub(super) fn to_array_base(self) -> Self {
        let base = match self.access {
            Access::Write => Self { access: Access::ReadWrite, ..self },
            Access::Unset => Self::new(Access::ReadWrite, Role::Unset),
            _ => Self { flags: self.flags - UsageFlags::REBINDS, ..self },
        };
        base.with(UsageFlags::PARTIAL)
    }
}

#[derive(Debug)]
pub(super) struct OccurrenceData {
    pub node: u32,
    pub binding: BindingId,
    pub usage: Usage,
    /// For a capture's source, the binding in the inner scope.
    pub captured_as: Option<BindingId>,
}

define_handle! {
    /// One access to a variable.
    Occurrence, OccurrenceId, OccurrenceData, occurrences
}

impl<'a> Occurrence<'a> {
    /// The variable.
    #[inline]
    pub fn binding(self) -> Binding<'a> {
        self.file.binding(self.data().binding)
    }

    /// The scope of its binding.
    #[inline]
    pub fn scope(self) -> Scope<'a> {
        self.binding().scope()
    }

    /// Its node: a `VariableExpr`, `Parameter`, `Capture` or `StaticVariable`; the
    /// `DynamicVariableExpr` of `${'a'}`; the `DollarInterpolation` of `"${a}"`; a string in
    /// `compact`; or the function itself if the occurrence is [implicit](Occurrence::is_implicit).
    #[inline]
    pub fn node(self) -> FlatNode<'a> {
        self.file.scopes[0].node.tree().node(self.data().node as usize)
    }

    /// The range of the variable's token in a declaration, and otherwise that of the node.
    pub fn text_range(self) -> TextRange {
        let node = self.node();
        let token = (Parameter::cast(node).and_then(|it| it.name()))
            .or_else(|| Capture::cast(node)?.name())
            .or_else(|| StaticVariable::cast(node)?.name());
        token.map_or_else(|| node.text_range(), |token| token.text_range())
    }

    /// What it does with the variable.
    #[inline]
    pub fn access(self) -> Access {
        self.data().usage.access
    }

    /// The construct that determines its access.
    #[inline]
    pub fn role(self) -> Role {
        self.data().usage.role
    }

    /// Whether it has no text: an arrow function's capture, or the `$value` of a `set` hook.
    #[inline]
    pub fn is_implicit(self) -> bool {
        matches!(self.node().kind(), SyntaxKind::ArrowFunctionExpr | SyntaxKind::PropertyHook)
    }

    /// Whether an access other than a plain read applies to a part of the value, as in `$a[0] = 1`,
    /// `&$a[0]` or `isset($a->b)`.
    #[inline]
    pub fn is_partial(self) -> bool {
        self.has_flag(UsageFlags::PARTIAL)
    }

    /// Whether it is an argument that the callee may take by reference, though the file does not
    /// show that it does. Its access is [`Access::Read`].
    #[inline]
    pub fn may_be_reference(self) -> bool {
        self.has_flag(UsageFlags::MAYBE_REFERENCE)
    }

    /// Whether PHP certainly warns or throws if the variable is undefined here.
    #[inline]
    pub fn requires_definition(self) -> bool {
        !self.has_flag(UsageFlags::NO_WARNING)
    }

    /// Whether it may observe the previous value of the variable.
    #[inline]
    pub fn reads_value(self) -> bool {
        !matches!(self.access(), Access::Write | Access::Unset)
            && !self.has_flag(UsageFlags::REBINDS)
    }

    /// Whether the variable is certainly defined after it.
    #[inline]
    pub fn is_definition(self) -> bool {
        self.data().usage.is_definition()
    }

    /// Whether it is a reference that ends with a call of a built-in function.
    pub(crate) fn is_temporary_reference(self) -> bool {
        self.has_flag(UsageFlags::TEMPORARY)
    }

    /// Whether it is a read that leaves the variable defined, as in `$a->b = 1` before PHP 8.0.
    pub(crate) fn creates_object(self) -> bool {
        self.has_flag(UsageFlags::CREATES_OBJECT)
    }

    /// Whether it is a key in a destructuring pattern.
    pub(crate) fn is_pattern_key(self) -> bool {
        self.has_flag(UsageFlags::PATTERN_KEY)
    }

    #[inline]
    fn has_flag(self, flag: UsageFlags) -> bool {
        self.data().usage.flags.contains(flag)
    }
}
