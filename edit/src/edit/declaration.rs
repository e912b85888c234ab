//! Sets the optional parts of declarations and statements.

use phront_php::SyntaxKind::{self, *};
use phront_php::ast::{self, AstNode, ModifierFlags, PhpNode};
use phront_php::{FlatNode, ParseOptions};
use phront_syntax::edit::Fix;
use phront_syntax::{Node, TextRange, Token};

use super::action::{Action, Part, Slot};
use super::layout::size;
use super::snippet::{Category, Snippet};
use super::{CodeError, Editor, Indentation, NodeEditError};

impl<'p> Editor<'p> {
    /// Adds or replaces the return type of a function, method or closure. To remove it, pass the
    /// type to [`Editor::remove`].
    ///
    /// ```
    /// use phront::ast::{AstNode, ModifierFlags, flat::MethodDecl};
    /// use phront::{Node, edit::Editor};
    ///
    /// let parse = phront::parse(b"<?php class A {\n\tfunction f()\n\t{\n\t}\n}");
    /// let method = *parse.root().descendants_of::<MethodDecl>().next().unwrap().syntax();
    /// let editor = Editor::new(&parse);
    /// let fix = (editor.set_return_type(&method, "void")?)
    ///     .and(editor.add_modifiers(&method, ModifierFlags::PUBLIC)?)
    ///     .and(editor.add_attribute(&method, "Override")?);
    /// assert_eq!(
    ///     fix.apply(parse.source())?,
    ///     b"<?php class A {\n\t#[Override]\n\tpublic function f(): void\n\t{\n\t}\n}",
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_return_type(
        &self,
        function: &impl PhpNode,
        code: impl AsRef<[u8]>,
    ) -> Result<Fix, NodeEditError> {
        let kinds = [FunctionDecl, MethodDecl, ClosureExpr, ArrowFunctionExpr];
        self.set_child(self.find_node_of(function, &kinds)?, Slot::ReturnType, code.as_ref())
    }

    /// Adds or replaces the type of a parameter, a property, a class constant or a backed enum.
    pub fn set_type(
        &self,
        declaration: &impl PhpNode,
        code: impl AsRef<[u8]>,
    ) -> Result<Fix, NodeEditError> {
        let node =
            self.find_node_of(declaration, &[Parameter, PropertyDecl, ClassConstDecl, EnumDecl])?;
        let slot = if node.kind() == EnumDecl { Slot::BackingType } else { Slot::Type };
        self.set_child(node, slot, code.as_ref())
    }

    /// Adds or replaces the parent of a class, or the comma-separated parents of an interface.
    pub fn set_extends(
        &self,
        class: &impl PhpNode,
        code: impl AsRef<[u8]>,
    ) -> Result<Fix, NodeEditError> {
        let node = self.find_node_of(class, &[ClassDecl, AnonymousClass, InterfaceDecl])?;
        let slot = if node.kind() == InterfaceDecl { Slot::Interfaces } else { Slot::Parent };
        self.set_child(node, slot, code.as_ref())
    }

    /// Adds or replaces the comma-separated interfaces of a class or an enum.
    pub fn set_implements(
        &self,
        class: &impl PhpNode,
        code: impl AsRef<[u8]>,
    ) -> Result<Fix, NodeEditError> {
        let node = self.find_node_of(class, &[ClassDecl, AnonymousClass, EnumDecl])?;
        self.set_child(node, Slot::Interfaces, code.as_ref())
    }

    /// Appends `name` to the `implements` list of a class or an enum, or to the `extends` list of an
    /// interface. The fix is empty if the list has a name that resolves to the same interface.
    pub fn add_interface(
        &self,
        class: &impl PhpNode,
        name: impl AsRef<[u8]>,
    ) -> Result<Fix, NodeEditError> {
        let node =
            self.find_node_of(class, &[ClassDecl, AnonymousClass, InterfaceDecl, EnumDecl])?;
        let name = name.as_ref().trim_ascii();
        self.check_child(Slot::Parent, name)?;
        let Some(clause) = find_child(node, Slot::Interfaces) else {
            return self.edit_part(node, Part::Child(Slot::Interfaces, name.into()));
        };
        let resolve = |text: &[u8]| {
            let offset = clause.text_range().start();
            self.model.names().resolve_at(text, ast::SymbolKind::Class, offset).target
        };
        let target = resolve(name);
        if clause.children().filter_map(ast::Name::cast).any(|it| resolve(&it.text()) == target) {
            return Ok(Fix::default());
        }
        self.append(&clause, name)
    }

    /// Adds or replaces the variable of a `catch` clause. `code` includes the `$`.
    pub fn set_catch_variable(
        &self,
        clause: &impl PhpNode,
        code: impl AsRef<[u8]>,
    ) -> Result<Fix, NodeEditError> {
        self.set_child(self.find_node_of(clause, &[CatchClause])?, Slot::Variable, code.as_ref())
    }

    /// Adds or replaces the key of a `foreach` statement.
    pub fn set_foreach_key(
        &self,
        statement: &impl PhpNode,
        code: impl AsRef<[u8]>,
    ) -> Result<Fix, NodeEditError> {
        self.set_child(self.find_node_of(statement, &[ForeachStmt])?, Slot::Key, code.as_ref())
    }

    /// Adds one attribute after those that `declaration` has. Omit `#[` and `]` from `code`.
    ///
    /// It gets its own line if the declaration starts a line and is not a parameter, or if the
    /// version range includes PHP 7, where it is a line comment.
    pub fn add_attribute(
        &self,
        declaration: &impl PhpNode,
        code: impl AsRef<[u8]>,
    ) -> Result<Fix, NodeEditError> {
        #[rustfmt::skip]
        let kinds = [
            FunctionDecl, MethodDecl, ClosureExpr, ArrowFunctionExpr, PropertyHook, Parameter,
            ClassDecl, AnonymousClass, InterfaceDecl, TraitDecl, EnumDecl,
            PropertyDecl, ClassConstDecl, EnumCase, ConstDecl,
        ];
        self.set_child(self.find_node_of(declaration, &kinds)?, Slot::Attribute, code.as_ref())
    }

    /// Adds the `modifiers` that `declaration` lacks, in the order of PER Coding Style. A visibility
    /// replaces the current one, and `var` becomes `public`.
    pub fn add_modifiers(
        &self,
        declaration: &impl PhpNode,
        modifiers: ModifierFlags,
    ) -> Result<Fix, NodeEditError> {
        self.edit_modifiers(declaration, modifiers, ModifierFlags::empty())
    }

    /// Removes the `modifiers` that `declaration` has. A property must keep at least one.
    pub fn remove_modifiers(
        &self,
        declaration: &impl PhpNode,
        modifiers: ModifierFlags,
    ) -> Result<Fix, NodeEditError> {
        self.edit_modifiers(declaration, ModifierFlags::empty(), modifiers)
    }

    /// Adds `modifiers` to `declaration`, and removes all others.
    pub fn set_modifiers(
        &self,
        declaration: &impl PhpNode,
        modifiers: ModifierFlags,
    ) -> Result<Fix, NodeEditError> {
        self.edit_modifiers(declaration, modifiers, !modifiers)
    }

    fn edit_modifiers(
        &self,
        declaration: &impl PhpNode,
        added: ModifierFlags,
        removed: ModifierFlags,
    ) -> Result<Fix, NodeEditError> {
        self.edit_part(self.find_declaration(declaration)?, Part::Modifiers { added, removed })
    }

    /// Returns the flat node for `node`, or its declaration if it is one property or constant.
    pub(super) fn find_declaration(
        &self,
        node: &impl PhpNode,
    ) -> Result<FlatNode<'p>, NodeEditError> {
        let node = self.find_node(node)?;
        let is_item = matches!(node.kind(), Property | Constant);
        match node.parent().filter(|_| is_item) {
            // An edit of the declaration would also apply to its other items.
            Some(parent)
                if parent.children().filter(|it| it.kind() == node.kind()).nth(1).is_some() =>
            {
                Err(NodeEditError::unsupported(node))
            }
            parent => Ok(parent.unwrap_or(node)),
        }
    }

    fn find_node_of(
        &self,
        node: &impl PhpNode,
        kinds: &[SyntaxKind],
    ) -> Result<FlatNode<'p>, NodeEditError> {
        let node = self.find_declaration(node)?;
        if kinds.contains(&node.kind()) { Ok(node) } else { Err(NodeEditError::unsupported(node)) }
    }

    pub(super) fn edit_part(&self, node: FlatNode<'p>, part: Part) -> Result<Fix, NodeEditError> {
        let claim = node.start_token().map(|first| first.text_range());
        self.create_fix(Action::EditPart { node: node.index(), part }, claim)
    }

    fn set_child(&self, node: FlatNode<'p>, slot: Slot, code: &[u8]) -> Result<Fix, NodeEditError> {
        let code = code.trim_ascii();
        self.check_child(slot, code)?;
        let Some(child) = find_child(node, slot) else {
            return self.edit_part(node, Part::Child(slot, code.into()));
        };
        let keyword =
            child.start_token().filter(|_| matches!(slot, Slot::Parent | Slot::Interfaces));
        let prefix = keyword.map(|it| [it.bytes(), b" "].concat()).unwrap_or_default();
        self.replace_node(child, &[&prefix, code].concat(), Indentation::Relative)
    }

    /// Checks that `code` is exactly one child for `slot`, by parsing it in a sample of its parent.
    fn check_child(&self, slot: Slot, code: &[u8]) -> Result<(), CodeError> {
        let (prefix, suffix, field) = match slot {
            Slot::Attribute => ("#[", "] function f() {}", "attributes"),
            Slot::Type | Slot::BackingType | Slot::ReturnType => {
                ("function f(): ", " {}", "return_type")
            }
            Slot::Key => ("foreach ($a as ", " => $b) {}", "key"),
            Slot::Variable => ("try {} catch (E ", ") {}", "variable"),
            Slot::Parent => ("class C extends ", " {}", "names"),
            Slot::Interfaces => ("class C implements ", " {}", "names"),
        };
        let options = match slot {
            Slot::Attribute => ParseOptions::default(),
            _ => *self.layout.parse.options(),
        };
        let sample = [prefix.as_bytes(), code, suffix.as_bytes()].concat();
        let snippet =
            Snippet::parse(&sample, Category::Statements, &options).map_err(|mut error| {
                if let CodeError::Syntax { offset, .. } = &mut error {
                    *offset = offset.saturating_sub(prefix.len()).min(code.len());
                }
                error
            })?;
        let range = TextRange::at(size(prefix.len()), size(code.len()));
        let first = snippet.parse.root().descendants().find(|node| {
            node.text_range().start() == range.start() && node.field_name() == Some(field)
        });
        let last = match slot {
            Slot::Interfaces => first.and_then(|first| first.parent()),
            _ => first,
        };
        let is_exact = last.is_some_and(|last| last.text_range().end() == range.end());
        if is_exact { Ok(()) } else { Err(CodeError::WrongKind) }
    }
}

/// Returns the child of `node` that new code for `slot` replaces.
fn find_child(node: FlatNode<'_>, slot: Slot) -> Option<FlatNode<'_>> {
    let field = match slot {
        Slot::Attribute => return None,
        Slot::Type => "type_hint",
        Slot::Key => "key",
        Slot::BackingType => "backing_type",
        Slot::ReturnType => "return_type",
        Slot::Variable => "variable",
        Slot::Parent | Slot::Interfaces => {
            let is_extends = slot == Slot::Parent || node.kind() == InterfaceDecl;
            let kind = if is_extends { ExtendsClause } else { ImplementsClause };
            return node.children().find(|child| child.kind() == kind);
        }
    };
    node.fields().find(|(name, _)| *name == Some(field))?.1.into_node()
}
