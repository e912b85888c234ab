//! Namespaces, and the other statements that are allowed only at the top level.

use phront_syntax::lines::BYTE_ORDER_MARK;

use crate::check::declarations::attributes::AttributeTargets;
use crate::check::expressions::constants::ConstantContext;
use crate::check::name_map::Definition;
use crate::check::prelude::*;

/// What the pass has recorded about the file's top-level statements.
#[derive(Default)]
pub(crate) struct FileState<'t> {
    /// The last namespace declaration.
    pub(super) namespace: Option<NamespaceDecl<'t>>,
    /// The first declaration of the current namespace, or 0 for the global one.
    pub namespace_id: NodeId,
    /// Whether a class, function or constant is declared so far.
    pub(super) has_symbols: bool,
    /// The number of `Names::imports` that are checked.
    pub(super) import_count: usize,
    /// Whether an alias refers to a class with a reserved or deprecated name. If not, types need
    /// not be resolved.
    pub imports_reserved_name: bool,
    pub imports_constants: bool,
    pub has_float_constants: bool,
    /// Whether the file has used `NAN` or `INF` so far, so that a class constant may have that value.
    pub has_non_finite_constants: bool,
    /// Whether a class constant so far may fold to an array.
    pub has_array_constants: bool,
    /// The index of the next node that may be a top-level statement.
    next_statement: usize,
    /// The end index of the last bare block around top-level statements.
    bare_block_end: usize,
    /// The first statement that a `declare` cannot follow, once computed.
    pub(super) first_non_declare: Option<Option<Stmt<'t>>>,
}

impl<'t> FileState<'t> {
    /// Whether the current namespace is the global one.
    pub fn is_global(&self) -> bool {
        self.namespace_id == 0
    }

    /// Whether only namespaces and bare blocks enclose `node`. Calls must be in preorder.
    pub fn is_top_level(&mut self, node: impl FlatAst<'t>) -> bool {
        let node = node.node();
        while self.next_statement < node.index() {
            let skipped = node.tree().node(self.next_statement);
            if let Some(block) = Block::cast(skipped)
                && self.namespace.and_then(|namespace| namespace.body()) != Some(block)
            {
                self.bare_block_end = self.bare_block_end.max(skipped.subtree().end);
            }
            let descends = matches!(skipped.kind(), K::SourceFile | K::NamespaceDecl | K::Block);
            self.next_statement =
                if descends { skipped.index() + 1 } else { skipped.subtree().end };
        }
        self.next_statement == node.index()
    }

    /// Whether `node` is directly in the file or in a namespace.
    pub fn is_outermost(&mut self, node: impl FlatAst<'t>) -> bool {
        self.is_top_level(node) && node.node().index() >= self.bare_block_end
    }
}

impl<'t> Checker<'t> {
    /// Records a function or class that is known at compile time. Returns an earlier one of `name`.
    pub(crate) fn add_hoisted(
        &mut self,
        category: Category,
        node: impl FlatAst<'t>,
        name: FlatToken<'t>,
    ) -> Option<Definition> {
        let definition = Definition { node: node.id(), name_range: name.text_range() };
        self.symbols.add(self.file.namespace_id, category, name.bytes(), definition)
    }

    pub(crate) fn get_hoisted(&self, category: Category, name: &[u8]) -> Option<Definition> {
        self.symbols.get(self.file.namespace_id, category, name)
    }

    /// Reports `node` unless it is directly in the file or in a namespace. Returns whether it is.
    pub(super) fn expect_outermost(
        &mut self,
        node: impl FlatAst<'t>,
        keyword: &'static str,
    ) -> bool {
        let is_outermost = self.file.is_outermost(node);
        if !is_outermost {
            self.report(E::NotAtTopLevel(keyword.into()), node).at(node.start_range());
        }
        is_outermost
    }

    pub(crate) fn check_halt_compiler(&mut self, node: HaltCompilerStmt<'t>) {
        if !self.file.is_outermost(node) {
            let error = E::NotAtTopLevel("__halt_compiler".into());
            self.report(error, node).at(node.start_range()).in_phases(CompilePhases::RECOVERED);
        }
    }

    pub(crate) fn check_namespace(&mut self, node: NamespaceDecl<'t>) -> Option<()> {
        self.expect_outermost(node, "namespace").then_some(())?;
        let has_braces = node.body().is_some();
        match self.file.namespace {
            None => self.check_first_namespace(node),
            Some(outer) if outer.node().subtree().contains(&node.node().index()) => {
                self.report(E::NestedNamespace, node)
                    .at(node.start_range())
                    .with_label(outer.start_range(), "the outer namespace");
                return None;
            }
            Some(previous) if previous.body().is_some() != has_braces => {
                self.report(E::MixedNamespaceSyntax, node)
                    .at(node.start_range())
                    .with_label(previous.start_range(), "the previous namespace");
            }
            Some(_) => {}
        }
        (self.file.namespace, self.file.namespace_id) = (Some(node), 0);
        if let Some(name) = node.name() {
            let (text, name_range) = (name.node().bytes(), name.text_range());
            let definition = Definition { node: node.id(), name_range };
            let first = self.symbols.add(0, Category::Namespace, text, definition);
            self.file.namespace_id = first.unwrap_or(definition).node;
            let is_reserved = if self.version >= V8_0 {
                text.eq_ignore_ascii_case(b"namespace")
            } else {
                RelativeClass::named(text).is_some()
            };
            if is_reserved {
                self.report(E::ReservedNamespace(to_text(text)), name);
            }
        }
        if has_braces {
            let later = std::iter::successors(node.node().next_sibling(), Node::next_sibling);
            let next = later
                .flat_map(|statement| statement.descendants())
                .find(|node| !matches!(node.kind(), K::EmptyStmt | K::Block));
            let code = Stmt::cast(next?)?;
            if !matches!(code, Stmt::NamespaceDecl(_) | Stmt::HaltCompilerStmt(_)) {
                self.report(E::CodeOutsideNamespace, code).at(code.start_range());
            }
        }
        Some(())
    }

    fn check_first_namespace(&mut self, node: NamespaceDecl<'t>) {
        let version = self.version;
        let can_precede = |statement: Stmt<'t>| match statement {
            Stmt::EmptyStmt(_) => true,
            // Before PHP 8.0, any statement that compiles to no opcode is allowed.
            Stmt::DeclareStmt(it) => version >= V8_0 || it.body().is_none_or(has_no_opcodes),
            Stmt::UseDecl(_) | Stmt::LabelStmt(_) => version < V8_0,
            Stmt::Block(_) => version < V8_0 && has_no_opcodes(statement),
            Stmt::FunctionDecl(_) | Stmt::InterfaceDecl(_) | Stmt::TraitDecl(_) => version == V7_4,
            Stmt::ClassDecl(class) => version == V7_4 && class.implements_clause().is_none(),
            _ => false,
        };
        let previous = self.tree.root().children().take_while(|it| *it != node.node());
        if let Some(code) = previous.filter_map(Stmt::cast).find(|&it| !can_precede(it)) {
            self.report_not_first(Stmt::NamespaceDecl(node), "namespace", Some(code));
        }
    }

    /// Reports that `node` must be the first statement, but follows `previous` or is nested.
    pub(super) fn report_not_first(
        &mut self,
        node: Stmt<'t>,
        keyword: &'static str,
        previous: Option<Stmt<'t>>,
    ) {
        let is_bom = previous.is_some_and(|previous| previous.node().bytes() == BYTE_ORDER_MARK);
        let error = if is_bom { E::ByteOrderMarkFirst } else { E::NotFirstStatement };
        let finding = self.report(error(keyword.into()), node).at(node.start_range());
        if let Some(previous) = previous {
            let message = if is_bom { "the byte order mark" } else { "the earlier statement" };
            finding.with_label(previous.start_range(), message);
        }
    }

    pub(crate) fn check_global_constants(&mut self, node: ConstDecl<'t>) -> Option<()> {
        self.expect_outermost(node, "const").then_some(())?;
        self.check_attributes(node, AttributeTargets::CONSTANT);
        for (index, constant) in node.constants().enumerate() {
            let name = constant.name()?;
            if index == 1 && node.has_attributes() {
                self.report(E::AttributeOnSeveralConstants, node).at(name.text_range());
            }
            if crate::names::is_special_constant(name.bytes()) {
                self.report_token(E::ReservedConstant, node, name);
            }
            self.declare_symbol(SymbolKind::Constant, constant, name);
            self.check_constant_expression(constant.value()?, ConstantContext::Initializer);
        }
        Some(())
    }
}

fn has_no_opcodes(statement: Stmt<'_>) -> bool {
    statement
        .node()
        .descendants()
        .all(|it| matches!(it.kind(), K::EmptyStmt | K::Block | K::LabelStmt))
}
