//! The entry point of all analyses of one file.

mod bindings;
mod eval;
mod flow;
mod symbols;

use std::cell::OnceCell;
use std::ops::Range;

use phront_php::ast::AstNode;
use phront_php::ast::flat::FunctionLike;
use phront_php::{FlatNode, SyntaxParse};

use crate::names::Names;
use crate::symbols::Symbols;

/// What the code of one file means. Each analysis runs on its first use, and its result is cached.
///
/// The model works on the flat tree, tolerates syntax errors, and does not recurse on the depth of
/// the tree.
///
/// ```
/// use phront::semantic::SemanticModel;
///
/// let parse = phront::parse(br"<?php use Lib\Clock; new Clock;");
/// let model = SemanticModel::new(&parse);
/// assert!(model.names().references().any(|(_, name)| name.may_be(r"Lib\Clock")));
/// ```
#[derive(Debug)]
pub struct SemanticModel<'p> {
    parse: &'p SyntaxParse,
    node_ranges: Vec<Range<usize>>,
    names: OnceCell<Names<FlatNode<'p>>>,
    bindings: bindings::Cache<'p>,
    eval: eval::Cache<'p>,
    flow: flow::Cache<'p>,
    symbols: OnceCell<Symbols>,
}

impl<'p> SemanticModel<'p> {
    /// Creates the model of `parse`, for the version of PHP that it was parsed as.
    pub fn new(parse: &'p SyntaxParse) -> Self {
        let (names, bindings, eval, flow, symbols) = Default::default();
        let node_ranges = vec![parse.root().subtree()];
        Self { parse, node_ranges, names, bindings, eval, flow, symbols }
    }

    /// Like [`SemanticModel::new`], but the `skipped` functions of `parse` have no scopes, variables or
    /// flow graphs. Calls still resolve to them. An editor skips the functions that did not change.
    ///
    /// ```
    /// use phront::{Node, ast::flat::FunctionLike, semantic::SemanticModel};
    ///
    /// let parse = phront::parse(b"<?php function f($a) {} function g($b) {}");
    /// let first = parse.root().descendants_of::<FunctionLike>().next();
    /// let model = SemanticModel::with_skipped_functions(&parse, first);
    /// assert!(model.bindings().iter().map(|it| it.name()).eq([b"$b"]));
    /// ```
    pub fn with_skipped_functions(
        parse: &'p SyntaxParse,
        skipped: impl IntoIterator<Item = FunctionLike<'p>>,
    ) -> Self {
        let mut skipped = Vec::from_iter(skipped.into_iter().map(|it| it.syntax().subtree()));
        skipped.sort_unstable_by_key(|range| range.start);
        let (mut node_ranges, mut rest) = (Vec::new(), parse.root().subtree());
        for range in skipped {
            node_ranges.extend((rest.start < range.start).then_some(rest.start..range.start));
            rest.start = rest.start.max(range.end);
        }
        node_ranges.push(rest);
        Self { node_ranges, ..Self::new(parse) }
    }

    /// The [indices](FlatNode::index) of the nodes outside the
    /// [skipped functions](SemanticModel::with_skipped_functions), in ascending order.
    pub fn node_ranges(&self) -> &[Range<usize>] {
        &self.node_ranges
    }

    /// The parse that it describes.
    pub fn parse(&self) -> &'p SyntaxParse {
        self.parse
    }

    /// The file's namespaces and imports, which resolve its names.
    #[inline]
    pub fn names(&self) -> &Names<FlatNode<'p>> {
        self.names.get_or_init(|| Names::new(&self.parse.file(), self.parse.options().version))
    }
}
