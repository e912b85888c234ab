//! Edits to PHP code that preserve its syntax, as minimal text edits.
//!
//! An [`Editor`] creates a [`Fix`] from a node and new code. No tree is mutated: apply the fixes to
//! the source, and parse the result. [`apply_fixes`] applies many in one pass. To express an edit as
//! a pattern, see [`search`](crate::search); to edit tokens regardless of PHP, see [`Rewriter`].
//!
//! ```
//! use phront::{ast::*, edit::Editor};
//! use phront::Node;
//!
//! let parse = phront::parse(b"<?php echo 2 * f();");
//! let call = parse.root().descendants_of::<CallExpr<_>>().next().unwrap();
//! let fix = Editor::new(&parse).replace(call.syntax(), "$a + 1")?;
//! assert_eq!(fix.apply(parse.source())?, b"<?php echo 2 * ($a + 1);");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod array;
mod declaration;
mod doc_tags;
mod error;
mod import;
mod indentation;
pub(crate) mod layout;
pub(crate) mod list;
mod lookup;
mod operation;
mod plan;
pub(crate) mod position;
pub(crate) mod snippet;
pub(crate) mod writer;

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::sync::Arc;

use phront_php::ast::PhpNode;
use phront_php::{FlatNode, SyntaxKind};
use phront_semantic::{Parse, SemanticModel};
pub use phront_syntax::edit::{
    Checkpoint, EditError, Fix, Fixed, Operation, OperationKind, Program, Rewriter, Span, TextEdit,
    apply_edits, apply_fixes,
};
use phront_syntax::{Node, TextRange, Token};

pub(crate) use self::action::Indentation;
use self::action::{Action, Side};
use self::array::ArrayIndex;
pub use self::error::NodeEditError;
use self::import::ImportScopes;
use self::layout::Layout;
use self::list::Separator;
use self::operation::Snapshot;
pub(crate) use self::plan::Spacing;
use self::position::is_string;
pub use self::position::{Fit, RedundantParens, find_redundant_parens, fit, needs_parens};
pub use self::snippet::CodeError;
use self::snippet::{ends_in_html, starts_in_html};
use self::writer::{Shift, Writer};

/// Creates fixes for one file. It accepts the nodes of both trees of its [`Parse`].
///
/// Write new code as if it started a file, with tabs or spaces and any line endings. It gets the
/// indentation, the indentation unit and the line endings of its position, except inside strings.
///
/// Fixes that are joined by [`Fix::and`] are combined on the tree:
///
/// ```
/// use phront::{Node, SyntaxKind, edit::Editor};
///
/// let parse = phront::parse(b"<?php f($a, $b);");
/// let list = parse.root().descendants().find(|it| it.kind() == SyntaxKind::ArgumentList).unwrap();
/// let editor = Editor::new(&parse);
/// let mut fix = editor.append(&list, "1")?.and(editor.append(&list, "2")?);
/// for argument in list.children() {
///     fix = fix.and(editor.remove(&argument)?);
/// }
/// assert_eq!(fix.apply(parse.source())?, b"<?php f(1, 2);");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The first fix indexes the lines and copies the tree, so use one editor for all fixes of a file.
#[derive(Debug)]
pub struct Editor<'p> {
    pub(crate) layout: Layout<'p>,
    snapshot: OnceCell<Arc<Snapshot>>,
    model: SemanticModel<'p>,
    import_scopes: OnceCell<ImportScopes<'p>>,
    /// By the preorder index of the array.
    indexed_arrays: RefCell<HashMap<usize, Arc<ArrayIndex<'p>>>>,
}

impl<'p> Editor<'p> {
    /// Creates an editor for `parse`.
    pub fn new(parse: &'p Parse) -> Self {
        Self {
            layout: Layout::new(parse),
            snapshot: OnceCell::new(),
            model: SemanticModel::new(parse),
            import_scopes: OnceCell::new(),
            indexed_arrays: RefCell::default(),
        }
    }

    /// Returns the text of `node` without its indentation, for use in new code.
    pub fn code(&self, node: &impl PhpNode) -> Result<Vec<u8>, NodeEditError> {
        let range = self.find_node(node)?.text_range();
        let mut writer = Writer::new(&self.layout, range);
        writer.suppress_gap();
        writer.code(self.layout.parse, range, &Shift::dedent(self.layout.indent(range.start())));
        Ok(writer.written().to_vec())
    }

    /// Replaces `node` with `code`.
    ///
    /// An expression gets the parentheses or braces that its position requires. A statement or
    /// member can be replaced with several. Code for other kinds of node, except `else` and `elseif`
    /// clauses, is not validated. `code` must contain every comment in `node`.
    pub fn replace(
        &self,
        node: &impl PhpNode,
        code: impl AsRef<[u8]>,
    ) -> Result<Fix, NodeEditError> {
        self.replace_node(self.find_node(node)?, code.as_ref(), Indentation::Relative)
    }

    /// Inserts `code` before `sibling` and its leading comments, as a new item of the same list:
    /// an argument, a statement, a member, a type in a union, and so on. Omit the separator.
    ///
    /// The item gets its own line if `sibling` has one.
    pub fn insert_before(
        &self,
        sibling: &impl PhpNode,
        code: impl AsRef<[u8]>,
    ) -> Result<Fix, NodeEditError> {
        self.insert(self.find_node(sibling)?, Side::Before, code.as_ref())
    }

    /// Like [`Editor::insert_before`], but inserts after `sibling` and its trailing comments.
    pub fn insert_after(
        &self,
        sibling: &impl PhpNode,
        code: impl AsRef<[u8]>,
    ) -> Result<Fix, NodeEditError> {
        self.insert(self.find_node(sibling)?, Side::After, code.as_ref())
    }

    /// Inserts `code` at the end of `list`, which may be empty: an argument list, a parameter list,
    /// an array, a block, a class body, or any other node whose last child is a list item.
    pub fn append(
        &self,
        list: &impl PhpNode,
        code: impl AsRef<[u8]>,
    ) -> Result<Fix, NodeEditError> {
        let list = self.find_node(list)?;
        let last_item = list::find_last_child(list).filter(|&it| Separator::of_item(it).is_some());
        let action = Action::Append { list: list.index(), code: code.as_ref().into(), key: None };
        self.create_fix(action, Some(last_item.unwrap_or(list).text_range()))
    }

    /// Removes a list item, with one separator and any line that becomes empty, or an optional
    /// child with its punctuation: a type, a default value, a key, a `catch` variable, the value of
    /// `return`, or a clause such as `else` or `extends`.
    ///
    /// - Comments inside `node` and a declaration's doc comment are removed. All others are kept.
    /// - A `use`, `const`, `implements` or other construct that cannot be empty is removed with its
    ///   last item. The body of an `if` or a loop becomes `{}`.
    /// - In a destructuring pattern without keys, the other items keep their indices: removing `$b`
    ///   from `[$a, $b, $c] = $x` results in `[$a, , $c] = $x`.
    /// - Braces are added if an `else` would otherwise bind to another `if`.
    pub fn remove(&self, node: &impl PhpNode) -> Result<Fix, NodeEditError> {
        let node = self.find_node(node)?;
        // Which separator is deleted depends on the adjacent items.
        let adjacent_items = Separator::of_item(node).into_iter().flat_map(|separator| {
            [separator.find_previous_item(node), separator.find_next_item(node)]
        });
        let claim = adjacent_items.flatten().map(|item| item.text_range());
        let claim = claim.fold(node.text_range(), TextRange::cover);
        self.create_fix(Action::Remove { node: node.index() }, Some(claim))
    }

    pub(crate) fn replace_node(
        &self,
        node: FlatNode<'p>,
        code: &[u8],
        indentation: Indentation,
    ) -> Result<Fix, NodeEditError> {
        let action = Action::Replace { node: node.index(), code: code.into(), indentation };
        self.create_fix(action, code_range(node))
    }

    fn insert(&self, sibling: FlatNode<'p>, side: Side, code: &[u8]) -> Result<Fix, NodeEditError> {
        let action = Action::Insert { sibling: sibling.index(), side, code: code.into() };
        self.create_fix(action, Some(sibling.text_range()))
    }

    fn create_fix(&self, action: Action, claim: Option<TextRange>) -> Result<Fix, NodeEditError> {
        let snapshot = self.snapshot.get_or_init(|| Arc::new(Snapshot::new(&self.layout)));
        operation::create_fix(&self.layout, Arc::clone(snapshot), action, claim)
    }

    pub(crate) fn find_node(&self, node: &impl PhpNode) -> Result<FlatNode<'p>, NodeEditError> {
        lookup::find_flat_node(self.layout.parse, node)
    }
}

/// Returns the range of `node` without a final `?>`, which must stay so that the HTML after it does
/// not become code. Returns `None` if `node` starts or ends in HTML.
pub(crate) fn code_range(node: FlatNode<'_>) -> Option<TextRange> {
    let (first, mut last) = (node.start_token()?, node.end_token()?);
    if last.kind() == SyntaxKind::CloseTag && first != last {
        last = last.previous_significant()?;
    }
    (!starts_in_html(first) && !ends_in_html(last))
        .then(|| first.text_range().cover(last.text_range()))
}

/// Whether new code for `node` can be written with `fit`. In `"$$a"`, a brace would form `${`.
pub(crate) fn can_write(node: FlatNode<'_>, fit: Fit) -> bool {
    let is_string_part = || node.parent().is_some_and(|parent| is_string(parent.kind()));
    match (fit, &node.tree().source()[..node.text_range().start().into()]) {
        (Fit::Braces, [before @ .., b'$']) if is_string_part() => {
            before.iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 1
        }
        _ => fit != Fit::Impossible,
    }
}
