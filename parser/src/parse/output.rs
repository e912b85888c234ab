//! The parser's result, before it is joined with the source and the tokens.

use std::sync::Arc;

use phront_syntax::__private::schema::Schema;
use phront_syntax::__private::{Grafted, TreeBuilder, set_schema};
use phront_syntax::{Kind, TokenBuffer, Tree};

use crate::error::SyntaxError;
use crate::interpret::hooks::HookState;
use crate::reuse::ReuseInfo;

/// The nodes and errors of a parse. It borrows nothing, so the tokens can then move into the tree.
#[derive(Debug)]
pub struct ParserOutput {
    pub(super) nodes: Nodes,
    /// The index of the first token that the start rule did not consume.
    pub(super) end: usize,
    pub(super) errors: Vec<SyntaxError>,
    pub(super) reuse_info: ReuseInfo,
    pub(super) schema: Option<Arc<Schema>>,
    #[cfg_attr(not(feature = "lexer"), allow(dead_code))]
    pub(super) hook_states: Vec<HookState>,
}

#[derive(Debug)]
pub(super) enum Nodes {
    Built(TreeBuilder),
    Grafted(Grafted),
}

impl ParserOutput {
    /// The data that [`Parser::reparse`](crate::Parser::reparse) needs in addition to the tree.
    pub fn reuse_info(&self) -> &ReuseInfo {
        &self.reuse_info
    }

    /// The syntax errors, in source order.
    pub fn errors(&self) -> &[SyntaxError] {
        &self.errors
    }

    /// Builds the tree from the `source` and `tokens` that were parsed, and returns it with the
    /// errors.
    #[inline]
    pub fn finish<K: Kind>(
        self,
        source: Box<[u8]>,
        mut tokens: TokenBuffer,
    ) -> (Tree<K>, Vec<SyntaxError>) {
        if self.end + 1 < tokens.len() {
            tokens.skip_from(self.end);
        }
        let mut tree = match self.nodes {
            Nodes::Built(nodes) => nodes.finish(source, tokens),
            Nodes::Grafted(nodes) => nodes.finish(source, tokens),
        };
        set_schema(&mut tree, self.schema);
        (tree, self.errors)
    }
}
