//! An index of each namespace's imports and of the names that a new import could capture.

use std::collections::{HashMap, HashSet};

use phront_php::FlatNode;
use phront_php::SyntaxKind::*;
use phront_php::ast::{self, AstNode};
use phront_php::phpdoc::PhpDoc;
use phront_semantic::names::{FullName, Import, Names, SymbolKind, Target};
use phront_syntax::{Node, TextSize, Token};

use super::order::ImportOrder;
use crate::edit::layout::has_doc_tags;
use crate::edit::list::find_first_statement;

/// The scopes of a file in source order: one for each namespace declaration, or else a global one.
#[derive(Debug)]
pub(in crate::edit) struct ImportScopes<'p> {
    scopes: Vec<Scope<'p>>,
}

/// The code to which one set of imports applies.
#[derive(Debug, Default)]
pub(super) struct Scope<'p> {
    pub namespace: Option<FlatNode<'p>>,
    /// The body of `namespace`, if it has braces.
    pub block: Option<FlatNode<'p>>,
    pub first_statement: Option<FlatNode<'p>>,
    /// The last of the `declare` statements at the start of the scope.
    pub last_declare: Option<FlatNode<'p>>,
    /// The imports of the first run of consecutive `use` declarations.
    pub first_imports: ImportOrder<'p>,
    last_of_first_imports: Option<FlatNode<'p>>,
    /// The last declaration, its group prefix, and whether it has no `function` or `const`.
    group_header: Option<(FlatNode<'p>, Option<ast::Name<FlatNode<'p>>>, bool)>,
    /// The clause and the target of each import, by declared name.
    imports: HashMap<FullName, (FlatNode<'p>, FullName)>,
    /// The first group for each prefix and symbol kind. The kind is `None` for a mixed group.
    groups: HashMap<(FullName, Option<SymbolKind>), Group<'p>>,
    /// The current meanings of each unqualified name and first segment that the scope contains.
    meanings: HashMap<FullName, HashSet<Target>>,
}

/// A `use` declaration with braces.
#[derive(Debug)]
pub(super) struct Group<'p> {
    pub declaration: FlatNode<'p>,
    /// Whether each clause has its own `function` or `const` keyword.
    pub is_mixed: bool,
    pub order: ImportOrder<'p>,
}

impl<'p> ImportScopes<'p> {
    pub(in crate::edit) fn new(root: FlatNode<'p>, names: &Names<FlatNode<'p>>) -> Self {
        let namespaces = root.children().filter(|child| child.kind() == NamespaceDecl);
        let mut scopes: Vec<_> = namespaces.map(|it| Scope::new(root, Some(it))).collect();
        if scopes.is_empty() {
            scopes.push(Scope::new(root, None));
        }
        let mut this = Self { scopes };
        for import in names.imports() {
            if let Some(scope) = this.find_enclosing_scope(import.clause().text_range().start()) {
                scope.add_import(import);
            }
        }
        this.index_code(root, names);
        this.index_doc_comments(root, names);
        this
    }

    /// Returns the scope of `node`, or the first scope if `node` precedes all namespaces.
    pub(super) fn find_scope(&self, node: FlatNode<'p>) -> &Scope<'p> {
        &self.scopes[self.count_scopes_up_to(node.text_range().start()).saturating_sub(1)]
    }

    fn count_scopes_up_to(&self, offset: TextSize) -> usize {
        self.scopes
            .partition_point(|it| it.namespace.is_none_or(|it| it.text_range().start() <= offset))
    }

    fn find_enclosing_scope(&mut self, offset: TextSize) -> Option<&mut Scope<'p>> {
        let index = self.count_scopes_up_to(offset).checked_sub(1)?;
        Some(&mut self.scopes[index])
            .filter(|scope| scope.block.is_none_or(|block| offset < block.text_range().end()))
    }

    fn index_code(&mut self, root: FlatNode<'p>, names: &Names<FlatNode<'p>>) {
        for node in root.descendants() {
            let offset = node.text_range().start();
            if let Some(name) = ast::Name::cast(node) {
                if let Some(resolved) = names.resolve(&name) {
                    let kind = match &resolved.target {
                        Target::Symbol(symbol) | Target::Fallback { global: symbol, .. } => {
                            symbol.kind()
                        }
                        _ => continue,
                    };
                    self.add_reference(names, &name.text(), kind, resolved.target, offset);
                }
            } else if let Some(symbol) = names.declared(&node) {
                let target = Target::Symbol(symbol.clone());
                self.add_reference(names, symbol.short_name(), symbol.kind(), target, offset);
            }
        }
    }

    fn index_doc_comments(&mut self, root: FlatNode<'p>, names: &Names<FlatNode<'p>>) {
        let comments = root.leaves().filter(|leaf| has_doc_tags(leaf.kind(), &leaf.bytes()));
        for comment in comments {
            for mention in PhpDoc::of(&comment).mentions() {
                // In `@see LIMIT`, the name can be a class or a constant.
                let can_be_constant = mention.kind == SymbolKind::Class
                    && !mention.text.iter().any(u8::is_ascii_lowercase);
                let constant = can_be_constant.then_some(SymbolKind::Constant);
                for kind in constant.into_iter().chain([mention.kind]) {
                    let offset = mention.range.start();
                    let target = names.resolve_in_doc(mention.text, kind, offset).target;
                    self.add_reference(names, mention.text, kind, target, offset);
                }
            }
        }
    }

    /// Records that the name `text` at `offset` refers to `target`.
    fn add_reference(
        &mut self,
        names: &Names<FlatNode<'p>>,
        text: &[u8],
        kind: SymbolKind,
        target: Target,
        offset: TextSize,
    ) {
        let (name, target) = match memchr::memchr(b'\\', text).map(|index| &text[..index]) {
            None => (FullName::new(kind, text), target),
            Some(first) if first.is_empty() || first.eq_ignore_ascii_case(b"namespace") => return,
            // The first segment of a qualified name is resolved through the class imports.
            Some(first) => (
                FullName::new(SymbolKind::Class, first),
                names.resolve_at(first, SymbolKind::Class, offset).target,
            ),
        };
        if let Some(scope) = self.find_enclosing_scope(offset) {
            scope.meanings.entry(name).or_default().insert(target);
        }
    }
}

impl<'p> Scope<'p> {
    fn new(root: FlatNode<'p>, namespace: Option<FlatNode<'p>>) -> Self {
        let block =
            namespace.and_then(|it| Some(*it.cast::<ast::NamespaceDecl<_>>()?.body()?.syntax()));
        let first_statement = match (block, namespace) {
            (Some(block), _) => block.children().next(),
            (None, Some(namespace)) => namespace.next_sibling(),
            (None, None) => find_first_statement(root),
        };
        let last_declare = std::iter::successors(first_statement, Node::next_sibling)
            .take_while(|statement| statement.kind() == DeclareStmt)
            .last();
        Self { namespace, block, first_statement, last_declare, ..Self::default() }
    }

    /// Must be called for the imports in source order.
    fn add_import(&mut self, import: &Import<FlatNode<'p>>) {
        let (clause, target) = (*import.clause().syntax(), import.target());
        let name = FullName::new(target.kind(), import.alias());
        self.imports.entry(name).or_insert_with(|| (clause, target.clone()));
        let Some(typed) = clause.enclosing::<ast::UseDecl<_>>() else { return };
        let declaration = *typed.syntax();
        if (self.last_of_first_imports)
            .is_none_or(|last| last == declaration || last.next_sibling() == Some(declaration))
        {
            self.last_of_first_imports = Some(declaration);
            self.first_imports.push(import);
        }
        // An accessor can scan the whole declaration, so it runs once and not for each clause.
        if self.group_header.is_none_or(|(cached, ..)| cached != declaration) {
            self.group_header = Some((declaration, typed.prefix(), typed.kind().is_none()));
        }
        let Some((_, Some(prefix), is_mixed)) = self.group_header else { return };
        let prefix = FullName::new(SymbolKind::Class, prefix.text());
        let group = (self.groups.entry((prefix, (!is_mixed).then_some(target.kind()))))
            .or_insert_with(|| Group { declaration, is_mixed, order: ImportOrder::default() });
        if group.declaration == declaration {
            group.order.push(import);
        }
    }

    /// Returns the clause and the target of the import that declares `name`.
    pub(super) fn find_import(&self, name: &FullName) -> Option<(FlatNode<'p>, &FullName)> {
        self.imports.get(name).map(|(clause, target)| (*clause, target))
    }

    /// Returns the first group that can contain `symbol`.
    pub(super) fn find_group(&self, symbol: &FullName) -> Option<&Group<'p>> {
        let prefix = FullName::new(SymbolKind::Class, symbol.namespace());
        [None, Some(symbol.kind())]
            .into_iter()
            .filter_map(|kind| self.groups.get(&(prefix.clone(), kind)))
            .min_by_key(|group| group.declaration.index())
    }

    /// Whether importing `symbol` as `name` would change the meaning of a name in this scope.
    pub(super) fn changes_meaning(&self, name: &FullName, symbol: &FullName) -> bool {
        self.meanings.get(name).into_iter().flatten().any(|target| match target {
            Target::Symbol(current) => current != symbol,
            Target::Fallback { namespaced, global } => namespaced != symbol && global != symbol,
            Target::Relative(_) | Target::Builtin(_) | Target::PseudoType => true,
        })
    }
}
