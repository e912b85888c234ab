//! Adds and removes imports.

mod order;
mod scope;
mod target;

use phront_php::FlatNode;
use phront_php::SyntaxKind::*;
use phront_php::ast::{AstNode, PhpNode};
use phront_semantic::names::{BuiltinType, FullName, Import, RelativeClass, SymbolKind};
use phront_syntax::Node;
use phront_syntax::edit::Fix;

pub(super) use self::order::compute_sort_key;
pub(super) use self::scope::ImportScopes;
use self::scope::Scope;
use super::action::{Action, Side};
use super::plan::Spacing;
use super::snippet::{Category, CodeError, Snippet, starts_in_html};
use super::{Editor, NodeEditError};

/// A validated call of [`Editor::add_import`].
#[derive(Debug)]
pub(super) struct ImportAction {
    pub symbol: FullName,
    /// The name that the import declares.
    pub name: FullName,
    /// The scope and the case-normalized `name`.
    pub binding_key: Box<[u8]>,
    /// The case-normalized `symbol`.
    pub binding_value: Box<[u8]>,
    pub placement: Placement,
    /// A `use` declaration, or a clause if the placement is in a group.
    pub code: Box<[u8]>,
}

/// The position of an import. Each `node` is a preorder index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Placement {
    /// The clause `node` already imports the symbol.
    Existing { node: usize },
    /// Next to the `use` declaration or group clause `node`.
    NextToImport { node: usize, side: Side },
    /// Next to the statement `node`, where no import precedes the code.
    First { node: usize, side: Side, spacing: Spacing },
    /// In the empty namespace body `node`.
    EmptyBlock { node: usize },
    /// In new PHP tags before the statement `node`, which starts in HTML.
    BeforeHtml { node: usize },
}

impl Placement {
    pub(super) fn node(self) -> usize {
        match self {
            Self::Existing { node }
            | Self::NextToImport { node, .. }
            | Self::First { node, .. }
            | Self::EmptyBlock { node }
            | Self::BeforeHtml { node } => node,
        }
    }
}

impl<'p> Editor<'p> {
    /// Imports `symbol` for the code at `node`, under `alias` or else its last segment.
    ///
    /// The import is added to a group with the same namespace, or else among the other imports in
    /// alphabetical order. If the import exists, the fix is empty, and cancels a removal of that
    /// import when joined with it.
    ///
    /// Returns [`NodeEditError::NameTaken`] if the import would change the meaning of a name in
    /// the namespace's code or doc comments.
    pub fn add_import(
        &self,
        node: &impl PhpNode,
        symbol: &FullName,
        alias: Option<&[u8]>,
    ) -> Result<Fix, NodeEditError> {
        let node = self.find_node(node)?;
        let scope = self.find_import_scope(node);
        let name = FullName::new(symbol.kind(), alias.unwrap_or(symbol.short_name()));
        // An import applies only to the code after it.
        let is_visible = |clause: FlatNode<'p>| {
            Some(node) == scope.namespace
                || node.kind() == SourceFile
                || clause.text_range().start() <= node.text_range().end()
        };
        let (placement, code) = match scope.find_import(&name) {
            Some((clause, target)) if target == symbol && is_visible(clause) => {
                (Placement::Existing { node: clause.index() }, Vec::new())
            }
            None if !self.is_reserved(&name) && !scope.changes_meaning(&name, symbol) => {
                self.plan_import(scope, symbol, alias, is_visible)?
            }
            _ => return Err(NodeEditError::NameTaken { name: name.as_bytes().into() }),
        };
        self.create_import_fix(scope, symbol, name, placement, code)
    }

    fn find_import_scope(&self, node: FlatNode<'p>) -> &Scope<'p> {
        let index_scopes = || ImportScopes::new(self.layout.parse.root(), self.model.names());
        self.import_scopes.get_or_init(index_scopes).find_scope(node)
    }

    fn create_import_fix(
        &self,
        scope: &Scope<'p>,
        symbol: &FullName,
        name: FullName,
        placement: Placement,
        code: Vec<u8>,
    ) -> Result<Fix, NodeEditError> {
        let claim =
            matches!(placement, Placement::Existing { .. } | Placement::NextToImport { .. })
                .then(|| self.layout.parse.tree().node(placement.node()).text_range());
        let scope_id = scope.namespace.map_or(0, FlatNode::index).to_le_bytes();
        let action = ImportAction {
            binding_key: [&scope_id[..], &normalize_name(&name)].concat().into(),
            binding_value: normalize_name(symbol).into(),
            symbol: symbol.clone(),
            name,
            placement,
            code: code.into(),
        };
        self.create_fix(Action::Import(Box::new(action)), claim)
    }

    /// Removes an import from its declaration or group. A declaration is removed with its last
    /// import.
    pub fn remove_import(&self, import: &Import<impl PhpNode>) -> Result<Fix, NodeEditError> {
        self.remove(import.clause().syntax())
    }

    /// Whether PHP rejects `name` as the alias of a class import.
    fn is_reserved(&self, name: &FullName) -> bool {
        let version = self.layout.parse.options().version;
        name.kind() == SymbolKind::Class
            && (BuiltinType::named(name.as_bytes(), version).is_some()
                || RelativeClass::named(name.as_bytes()).is_some())
    }

    /// Returns the `use` declaration for `symbol`, if its name and `alias` are valid.
    fn format_declaration(
        &self,
        symbol: &FullName,
        alias: Option<&[u8]>,
    ) -> Result<Vec<u8>, CodeError> {
        let code =
            [b"use ", get_keyword(symbol), symbol.as_bytes(), &format_alias(alias), b";"].concat();
        let snippet = Snippet::parse(&code, Category::Statements, self.layout.parse.options())?;
        let is_single = matches!(snippet.roots()[..], [only] if only.children().count() == 1);
        if is_single { Ok(code) } else { Err(CodeError::WrongKind) }
    }

    /// Returns the position and the code of a new import.
    fn plan_import(
        &self,
        scope: &Scope<'p>,
        symbol: &FullName,
        alias: Option<&[u8]>,
        is_visible: impl Fn(FlatNode<'p>) -> bool,
    ) -> Result<(Placement, Vec<u8>), NodeEditError> {
        let code = self.format_declaration(symbol, alias)?;
        if let Some(group) = scope.find_group(symbol).filter(|it| is_visible(it.declaration))
            && let Some((clause, side)) = group.order.find_position(symbol)
        {
            let keyword = if group.is_mixed { get_keyword(symbol) } else { b"" };
            let code = [keyword, symbol.short_name(), &format_alias(alias)].concat();
            return Ok((Placement::NextToImport { node: clause.index(), side }, code));
        }
        let placement = if let Some((clause, side)) = scope.first_imports.find_position(symbol)
            && let Some(declaration) = clause.parent().filter(|_| is_visible(clause))
        {
            Placement::NextToImport { node: declaration.index(), side }
        } else {
            self.place_first_import(scope)?
        };
        Ok((placement, code))
    }

    /// Returns the position after `namespace` and `declare`, which PHP requires to be first.
    fn place_first_import(&self, scope: &Scope<'p>) -> Result<Placement, NodeEditError> {
        let next_to = |sibling: FlatNode<'p>, side| {
            let is_inline = Spacing::next_to(&self.layout, sibling) == Spacing::Space
                && !self.layout.ends_line(sibling.text_range().end());
            let spacing = if is_inline { Spacing::Space } else { Spacing::BlankLine };
            Placement::First { node: sibling.index(), side, spacing }
        };
        let header = scope.last_declare.or(scope.namespace.filter(|_| scope.block.is_none()));
        Ok(match (header, scope.first_statement, scope.block) {
            (Some(header), ..) => next_to(header, Side::After),
            (_, Some(first), _) if first.start_token().is_some_and(starts_in_html) => {
                Placement::BeforeHtml { node: first.index() }
            }
            (_, Some(first), _) => next_to(first, Side::Before),
            (.., Some(block)) => Placement::EmptyBlock { node: block.index() },
            _ => return Err(NodeEditError::not_a_list(self.layout.parse.root())),
        })
    }
}

/// Returns the keyword that precedes `symbol` in an import, with its space.
fn get_keyword(symbol: &FullName) -> &'static [u8] {
    match symbol.kind() {
        SymbolKind::Class => b"",
        SymbolKind::Function => b"function ",
        SymbolKind::Constant => b"const ",
    }
}

fn format_alias(alias: Option<&[u8]>) -> Vec<u8> {
    alias.map(|alias| [b" as ", alias].concat()).unwrap_or_default()
}

/// Returns bytes that are equal for two names exactly if PHP considers the names equal.
fn normalize_name(name: &FullName) -> Vec<u8> {
    let case_sensitive = if name.kind() == SymbolKind::Constant { name.short_name() } else { b"" };
    [&[name.kind() as u8][..], &name.as_bytes().to_ascii_lowercase(), case_sensitive].concat()
}
