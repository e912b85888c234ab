//! The ranges of a file that each have one namespace, and their import tables.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use phront_php::SyntaxKind;
use phront_php::ast::{AstNode, Name, NamespaceDecl, PhpNode, SourceFile, UseClause, UseDecl};
use phront_syntax::{TextSize, Token};
use smallvec::{SmallVec, smallvec};

use super::full_name::{NameBytes, hash_name};
use super::{FullName, SymbolKind};

/// One imported name: a clause of a `use` declaration.
#[derive(Clone, Debug)]
pub struct Import<N> {
    clause: UseClause<N>,
    /// The name before the braces of a group.
    prefix: Option<Name<N>>,
    kind: SymbolKind,
    start: TextSize,
    alias: SmallVec<[u8; 32]>,
    target: OnceLock<FullName>,
}

impl<N> Import<N> {
    /// Its clause in the `use` declaration.
    pub fn clause(&self) -> &UseClause<N> {
        &self.clause
    }

    /// The kind of symbol that it imports.
    pub fn kind(&self) -> SymbolKind {
        self.kind
    }

    /// The offset from which it applies.
    pub(crate) fn start(&self) -> TextSize {
        self.start
    }

    /// The name that it makes available: the one after `as`, or else the target's last segment.
    pub fn alias(&self) -> &[u8] {
        &self.alias
    }
}

impl<N: PhpNode> Import<N> {
    /// The imported symbol, including the prefix of its group.
    pub fn target(&self) -> &FullName {
        self.target.get_or_init(|| {
            let name = self.clause.name();
            let [prefix, name] = [&self.prefix, &name].map(|name| name.as_ref().map(Name::text));
            FullName::join(self.kind, &prefix.unwrap_or_default(), &name.unwrap_or_default())
        })
    }
}

impl<N: PartialEq> PartialEq for Import<N> {
    fn eq(&self, other: &Self) -> bool {
        self.clause == other.clause
    }
}

impl<N: Eq> Eq for Import<N> {}

impl<N: Hash> Hash for Import<N> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.clause.hash(state);
    }
}

/// The range of a namespace. It ends where the next scope starts.
#[derive(Clone, Debug, Default)]
pub(super) struct Scope {
    start: TextSize,
    pub(super) namespace: NameBytes,
}

impl Scope {
    /// The hash of an alias in this scope.
    #[inline]
    fn hash_alias(&self, kind: SymbolKind, alias: &[u8]) -> u32 {
        let hash = hash_name(alias, kind != SymbolKind::Constant) as u32;
        hash.wrapping_add(self.start.into()).wrapping_add(kind as u32)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Scopes<N> {
    /// In source order, from offset 0.
    scopes: SmallVec<[Scope; 2]>,
    imports: Vec<Import<N>>,
    /// For each import, the hash of its alias in the high half and its index in the low half. Sorted.
    keys: Vec<u64>,
    /// Whether there is an import of each [`SymbolKind`]. Most files import only classes.
    pub(super) has_imports: [bool; 3],
    pub(super) has_equal_hashes: bool,
}

impl<N: PhpNode> Scopes<N> {
    #[inline]
    pub(super) fn new(file: &SourceFile<N>) -> Self {
        let mut this = Self {
            scopes: smallvec![Scope::default()],
            imports: Vec::new(),
            keys: Vec::new(),
            has_imports: [false; 3],
            has_equal_hashes: false,
        };
        for statement in file.syntax().children() {
            match NamespaceDecl::cast(statement.clone()) {
                Some(namespace) => this.add_namespace(&namespace),
                None => UseDecl::cast(statement).iter().for_each(|it| this.add_imports(it)),
            }
        }
        this.keys.sort_unstable();
        this.has_equal_hashes = !this.keys.is_sorted_by(|left, right| left >> 32 < right >> 32);
        this
    }

    pub(super) fn imports(&self) -> &[Import<N>] {
        &self.imports
    }

    #[inline]
    pub(super) fn find_scope(&self, offset: TextSize) -> &Scope {
        let scopes = &self.scopes[..];
        let search = || &scopes[scopes.partition_point(|scope| scope.start <= offset) - 1];
        // Most files have one namespace, which contains nearly all their code.
        scopes.last().filter(|last| last.start <= offset).unwrap_or_else(search)
    }

    /// The first import of `alias` in `scope`, if it starts before `limit`.
    #[inline]
    pub(super) fn find_import(
        &self,
        scope: &Scope,
        kind: SymbolKind,
        alias: &[u8],
        limit: TextSize,
    ) -> Option<&Import<N>> {
        if !self.has_imports[kind as usize] {
            return None;
        }
        let hash = u64::from(scope.hash_alias(kind, alias));
        let keys = &self.keys[self.keys.partition_point(|key| key >> 32 < hash)..];
        let keys = keys.iter().take_while(|&key| key >> 32 == hash);
        let imports = keys.map(|&key| &self.imports[key as u32 as usize]);
        // With an equal kind and alias, an equal hash implies an equal scope.
        imports.take_while(|import| import.start < limit).find(|import| match kind {
            _ if import.kind != kind => false,
            SymbolKind::Constant => import.alias() == alias,
            _ => import.alias() == alias || import.alias().eq_ignore_ascii_case(alias),
        })
    }

    fn add_namespace(&mut self, declaration: &NamespaceDecl<N>) {
        let name = declaration.name().map(|name| NameBytes::from_slice(&name.text()));
        let range = declaration.text_range();
        self.scopes.push(Scope { start: range.start(), namespace: name.unwrap_or_default() });
        if let Some(body) = declaration.body() {
            body.syntax().children().filter_map(UseDecl::cast).for_each(|it| self.add_imports(&it));
            self.scopes.push(Scope { start: range.end(), ..Scope::default() });
        }
    }

    fn add_imports(&mut self, declaration: &UseDecl<N>) {
        let Some(scope) = self.scopes.last() else { return };
        if self.imports.is_empty() {
            self.imports.reserve(16);
            self.keys.reserve(16);
        }
        let (prefix, group_kind) = (declaration.prefix(), declaration.kind());
        for clause in declaration.clauses() {
            let Some(name) = clause.name() else { continue };
            let kind = match group_kind.clone().or(clause.kind()).as_ref().map(Token::kind) {
                Some(SyntaxKind::FunctionKw) => SymbolKind::Function,
                Some(SyntaxKind::ConstKw) => SymbolKind::Constant,
                _ => SymbolKind::Class,
            };
            self.has_imports[kind as usize] = true;
            let alias = clause.alias();
            let alias = alias.as_ref().map_or_else(|| name.last_part(), Token::bytes);
            let hash = scope.hash_alias(kind, &alias);
            self.keys.push(u64::from(hash) << 32 | self.imports.len() as u64);
            self.imports.push(Import {
                prefix: prefix.clone(),
                kind,
                start: clause.text_range().start(),
                alias: SmallVec::from_slice(&alias),
                target: OnceLock::new(),
                clause,
            });
        }
    }
}
