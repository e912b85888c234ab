//! What a [local](super::Rule::is_local) rule may read outside the function that it checks.

use phront_php::ast::AstNode;
use phront_php::ast::flat::{Expr, FunctionLike, Stmt};
use phront_php::{FlatNode, SyntaxKind as K};
use phront_syntax::{Element, Node, Token};

use super::Context;

/// The statements that can change what a name means elsewhere in the file.
#[rustfmt::skip]
const DECLARATION_KINDS: [K; 8] = [
    K::NamespaceDecl, K::UseDecl, K::ConstDecl, K::FunctionDecl,
    K::ClassDecl, K::InterfaceDecl, K::TraitDecl, K::EnumDecl,
];

/// A file's tree without its comments, and without the statements and expressions that contain no
/// declaration.
pub(super) struct Outline {
    /// The nodes and tokens in preorder. Equal encodings have corresponding `function_indices`.
    pub encoding: Vec<u8>,
    /// The node indices of the functions and methods that are in no other function or expression.
    pub function_indices: Vec<usize>,
}

impl Outline {
    pub fn new(context: &Context<'_>) -> Self {
        let declaration_indices = context.collect_node_indices(DECLARATION_KINDS);
        let is_included = |node: FlatNode<'_>| {
            let next = || declaration_indices.partition_point(|&index| index < node.index());
            !Stmt::can_cast(node.kind()) && !Expr::can_cast(node.kind())
                || declaration_indices.get(next()).is_some_and(|it| node.subtree().contains(it))
        };

        let mut outline = Self { encoding: Vec::new(), function_indices: Vec::new() };
        let (mut pending, mut nested_end) = (vec![context.parse().root()], 0);
        while let Some(node) = pending.pop() {
            let kind = node.kind();
            if node.index() >= nested_end && (FunctionLike::can_cast(kind) || Expr::can_cast(kind))
            {
                nested_end = node.subtree().end;
                if matches!(kind, K::FunctionDecl | K::MethodDecl) {
                    outline.function_indices.push(node.index());
                }
            }
            let start = pending.len();
            for element in node.elements() {
                match element {
                    Element::Token(token) => outline.push_element(token.kind(), token.bytes()),
                    Element::Node(child) if is_included(child) => {
                        outline.push_element(child.kind(), b"");
                        pending.push(child);
                    }
                    Element::Node(_) => {}
                }
            }
            // No element has the kind of the root, so it ends the list.
            outline.push_element(K::SourceFile, b"");
            pending[start..].reverse();
        }
        outline
    }

    fn push_element(&mut self, kind: K, text: &[u8]) {
        self.encoding.extend_from_slice(&((kind as u64) << 32 | text.len() as u64).to_le_bytes());
        self.encoding.extend_from_slice(text);
    }
}
