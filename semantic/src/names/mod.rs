//! Name resolution: which class, function or constant a name refers to.
//!
//! Create one [`Names`] per file. It resolves names in any order.
//!
//! ```
//! use phront::names::{Names, Target};
//!
//! let parse = phront::parse(b"<?php namespace App; use Psr\\Log; new Log\\Logger(time());");
//! let names = Names::new(&parse.file(), parse.options().version);
//! let found: Vec<_> = names.references().map(|(_, resolved)| resolved).collect();
//!
//! assert!(found[0].may_be(r"Psr\Log\Logger"));
//! assert_eq!(found[0].import, Some(&names.imports()[0]));
//! assert!(matches!(&found[1].target, Target::Fallback { global, .. } if global.is("time")));
//! ```

mod full_name;
mod reserved;
mod scopes;

use std::borrow::Cow;
use std::sync::OnceLock;

pub use phront_php::ast::SymbolKind;
use phront_php::ast::{AstNode, Name, PhpNode, SourceFile, Stmt};
use phront_php::{PhpVersion, SyntaxKind};
use phront_syntax::{TextSize, Token};
use rustc_hash::FxHashSet;

pub use self::full_name::FullName;
use self::full_name::find_backslash;
pub(crate) use self::full_name::hash_name;
pub(crate) use self::reserved::is_special_constant;
pub use self::reserved::{BuiltinType, RelativeClass};
pub use self::scopes::Import;
use self::scopes::{Scope, Scopes};

/// The namespaces and imports of one file, ready to resolve its names in any order.
///
/// Creating it reads only the file's top-level statements.
#[derive(Clone, Debug)]
pub struct Names<N> {
    root: N,
    version: PhpVersion,
    scopes: Scopes<N>,
    /// The functions and constants that the file declares unconditionally.
    declarations: OnceLock<FxHashSet<FullName>>,
}

/// The result of resolving a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resolved<'a, N> {
    /// What the name refers to.
    pub target: Target,
    /// The import that the name uses, one of [`Names::imports`].
    pub import: Option<&'a Import<N>>,
}

/// What a name can refer to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// One class, function or constant.
    Symbol(FullName),
    /// An unqualified function or constant in a namespace, which PHP resolves at run time. If
    /// the file declares it unconditionally in that namespace, it is a [`Target::Symbol`] instead.
    Fallback {
        /// The symbol that PHP looks up first.
        namespaced: FullName,
        /// The symbol that it uses if `namespaced` does not exist.
        global: FullName,
    },
    /// `self`, `parent` or `static`.
    Relative(RelativeClass),
    /// A type that is not a class, such as `int`.
    Builtin(BuiltinType),
    /// A type that only doc comments have, such as `list` or `class-string`.
    PseudoType,
}

/// A resolved name that borrows its text. The full name is `prefix\rest`, or `rest` alone.
pub(crate) struct Lookup<'n, 'a, N> {
    pub prefix: &'a [u8],
    pub rest: &'a [u8],
    pub import: Option<&'n Import<N>>,
    /// Whether PHP uses the global symbol `rest` if the full name does not exist at run time.
    pub has_fallback: bool,
}

impl<'a, N> Lookup<'_, 'a, N> {
    /// The full name that PHP tries last. Only that can be built in.
    #[inline]
    pub fn last_candidate(&self) -> Cow<'a, [u8]> {
        if self.has_fallback || self.prefix.is_empty() {
            self.rest.into()
        } else {
            [self.prefix, b"\\", self.rest].concat().into()
        }
    }
}

impl<N> Resolved<'_, N> {
    /// The symbol, if there is exactly one.
    pub fn symbol(&self) -> Option<&FullName> {
        match &self.target {
            Target::Symbol(symbol) => Some(symbol),
            _ => None,
        }
    }

    /// Whether it is the symbol with this full name, or can resolve to it at run time.
    pub fn may_be(&self, full_name: impl AsRef<[u8]>) -> bool {
        match &self.target {
            Target::Symbol(symbol) => symbol.is(full_name),
            Target::Fallback { namespaced, global } => {
                global.is(&full_name) || namespaced.is(&full_name)
            }
            _ => false,
        }
    }
}

impl<N> From<Target> for Resolved<'_, N> {
    fn from(target: Target) -> Self {
        Self { target, import: None }
    }
}

impl<N: PhpNode> Names<N> {
    /// Reads the namespaces and imports of `file`. The `version` decides which types are built in.
    pub fn new(file: &SourceFile<N>, version: PhpVersion) -> Self {
        let (root, scopes) = (file.syntax().clone(), Scopes::new(file));
        Self { root, version, scopes, declarations: OnceLock::new() }
    }

    /// All imports of the file, in source order.
    pub fn imports(&self) -> &[Import<N>] {
        self.scopes.imports()
    }

    /// Whether two imports of one namespace may have the same alias.
    pub(crate) fn may_repeat_alias(&self) -> bool {
        self.scopes.has_equal_hashes
    }

    /// Whether the file imports any symbol of `kind`.
    pub(crate) fn has_imports(&self, kind: SymbolKind) -> bool {
        self.scopes.has_imports[kind as usize]
    }

    /// The import that defines `alias` for code at `offset`.
    #[inline]
    pub fn import_at(
        &self,
        alias: &[u8],
        kind: SymbolKind,
        offset: TextSize,
    ) -> Option<&Import<N>> {
        self.scopes.find_import(self.scopes.find_scope(offset), kind, alias, offset)
    }

    /// The namespace at `offset`, without a leading backslash. The global one is empty.
    pub fn namespace_at(&self, offset: TextSize) -> &[u8] {
        &self.scopes.find_scope(offset).namespace
    }

    /// Every name in the file's code that refers to something, in source order.
    pub fn references(&self) -> impl Iterator<Item = (Name<N>, Resolved<'_, N>)> {
        let names = self.root.descendants_of::<Name<N>>();
        names.filter_map(|name| self.resolve(&name).map(|resolved| (name, resolved)))
    }

    /// What `name` refers to. The names in `namespace` and `use` declarations refer to nothing.
    pub fn resolve(&self, name: &Name<N>) -> Option<Resolved<'_, N>> {
        let (kind, is_type) = classify_reference(name)?;
        let text = name.text();
        if is_type && let Some(builtin) = BuiltinType::named(&text, self.version) {
            return Some(Target::Builtin(builtin).into());
        }
        (!text.is_empty()).then(|| self.resolve_at(&text, kind, name.text_range().start()))
    }

    /// The [import](Resolved::import) that `name` uses. This is quicker than [`Names::resolve`].
    pub fn resolve_import(&self, name: &Name<N>) -> Option<&Import<N>> {
        let (kind, is_type) = classify_reference(name)?;
        let (text, offset) = (name.text(), name.text_range().start());
        let import = self.look_up_in(self.scopes.find_scope(offset), &text, kind, offset).import;
        import.filter(|_| !is_type || BuiltinType::named(&text, self.version).is_none())
    }

    /// What `text` would refer to as the name of a symbol in code at `offset`.
    ///
    /// As in PHP, an import applies only to the code after it.
    pub fn resolve_at(&self, text: &[u8], kind: SymbolKind, offset: TextSize) -> Resolved<'_, N> {
        self.resolve_in(self.scopes.find_scope(offset), text, kind, offset)
    }

    /// What `text` refers to in a doc comment at `offset`.
    ///
    /// All imports of the namespace apply, also later ones. A class name that is not imported is
    /// resolved as a type: it can be a built-in type of any version, an imported constant, or a
    /// [pseudo-type](Target::PseudoType).
    pub fn resolve_in_doc(
        &self,
        text: &[u8],
        kind: SymbolKind,
        offset: TextSize,
    ) -> Resolved<'_, N> {
        let (scope, limit) = (self.scopes.find_scope(offset), self.root.text_range().end());
        let resolved = self.resolve_in(scope, text, kind, limit);
        if kind != SymbolKind::Class || resolved.import.is_some() || resolved.symbol().is_none() {
            resolved
        } else if let Some(builtin) = BuiltinType::named(text, PhpVersion::NEWEST) {
            Target::Builtin(builtin).into()
        } else if self.scopes.find_import(scope, SymbolKind::Constant, text, limit).is_some() {
            self.resolve_in(scope, text, SymbolKind::Constant, limit)
        } else if reserved::is_pseudo_type(text) {
            Target::PseudoType.into()
        } else {
            resolved
        }
    }

    /// The full name that `node` declares, if it is a named class, interface, trait, enum or
    /// function, or one [`Constant`](phront_php::ast::Constant) of a `const` outside a class.
    pub fn declared(&self, node: &N) -> Option<FullName> {
        use SyntaxKind::*;
        let kind = match node.kind() {
            ClassDecl | InterfaceDecl | TraitDecl | EnumDecl => SymbolKind::Class,
            FunctionDecl => SymbolKind::Function,
            Constant if node.parent()?.kind() == ConstDecl => SymbolKind::Constant,
            _ => return None,
        };
        let name = node.elements().find(|child| child.kind() == Identifier)?.into_token()?;
        Some(FullName::join(kind, self.namespace_at(name.text_range().start()), &name.bytes()))
    }

    /// Resolves `text` with the imports of `scope` that start before `limit`.
    #[inline]
    fn resolve_in(
        &self,
        scope: &Scope,
        text: &[u8],
        kind: SymbolKind,
        limit: TextSize,
    ) -> Resolved<'_, N> {
        if kind == SymbolKind::Class
            && let Some(class) = RelativeClass::named(text)
        {
            return Target::Relative(class).into();
        }
        let Lookup { prefix, rest, import, has_fallback } =
            self.look_up_in(scope, text, kind, limit);
        let name = FullName::join(kind, prefix, rest);
        let is_declared =
            || self.declarations.get_or_init(|| self.collect_declarations()).contains(&name);
        let target = if has_fallback && !is_declared() {
            Target::Fallback { namespaced: name, global: FullName::new(kind, rest) }
        } else {
            Target::Symbol(name)
        };
        Resolved { target, import }
    }

    /// Resolves `text` at `offset` as PHP's compiler does, without copying it.
    #[inline]
    pub(crate) fn look_up<'a>(
        &'a self,
        text: &'a [u8],
        kind: SymbolKind,
        offset: TextSize,
    ) -> Lookup<'a, 'a, N> {
        self.look_up_in(self.scopes.find_scope(offset), text, kind, offset)
    }

    #[inline]
    fn look_up_in<'n: 'a, 'a>(
        &'n self,
        scope: &'a Scope,
        text: &'a [u8],
        kind: SymbolKind,
        limit: TextSize,
    ) -> Lookup<'n, 'a, N> {
        let join = |prefix, rest, import| Lookup { prefix, rest, import, has_fallback: false };
        let namespace = &scope.namespace[..];
        let Some(backslash) = find_backslash(text) else {
            return match self.scopes.find_import(scope, kind, text, limit) {
                import @ Some(it) => join(b"", it.target().as_bytes(), import),
                None if kind == SymbolKind::Constant && is_special_constant(text) => {
                    join(b"", text, None)
                }
                None => Lookup {
                    has_fallback: kind != SymbolKind::Class && !namespace.is_empty(),
                    ..join(namespace, text, None)
                },
            };
        };
        let (first, rest) = (&text[..backslash], &text[backslash + 1..]);
        if first.is_empty() {
            join(first, rest, None)
        } else if first.eq_ignore_ascii_case(b"namespace") {
            join(namespace, rest, None)
        } else {
            // Namespaces are imported as classes are.
            match self.scopes.find_import(scope, SymbolKind::Class, first, limit) {
                import @ Some(it) => join(it.target().as_bytes(), rest, import),
                None => join(namespace, text, None),
            }
        }
    }

    fn collect_declarations(&self) -> FxHashSet<FullName> {
        let mut declarations = FxHashSet::default();
        let mut blocks = vec![self.root.clone()];
        while let Some(block) = blocks.pop() {
            for statement in block.children().filter_map(Stmt::cast) {
                match statement {
                    Stmt::NamespaceDecl(_) | Stmt::Block(_) => {
                        blocks.push(statement.syntax().clone())
                    }
                    Stmt::FunctionDecl(function) => {
                        declarations.extend(self.declared(function.syntax()))
                    }
                    Stmt::ConstDecl(group) => declarations
                        .extend(group.constants().filter_map(|it| self.declared(it.syntax()))),
                    _ => {}
                }
            }
        }
        declarations
    }
}

/// The kind of symbol that `name` refers to, and whether it is a type.
#[inline]
fn classify_reference<N: PhpNode>(name: &Name<N>) -> Option<(SymbolKind, bool)> {
    use SyntaxKind::*;
    Some(match name.syntax().parent()?.kind() {
        NamespaceDecl | UseDecl | UseClause => return None,
        CallExpr => (SymbolKind::Function, false),
        ConstantExpr => (SymbolKind::Constant, false),
        Parameter | FunctionDecl | MethodDecl | ClosureExpr | ArrowFunctionExpr | PropertyDecl
        | ClassConstDecl | EnumDecl | UnionType | IntersectionType | NullableType => {
            (SymbolKind::Class, true)
        }
        _ => (SymbolKind::Class, false),
    })
}
