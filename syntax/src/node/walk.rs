//! A depth-first walk that keeps its stack on the heap, so that no tree is too deep for it.

use crate::{Element, Node};

/// One step of a [`Walk`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WalkEvent<N: Node> {
    /// Before a node's children.
    Enter(N),
    /// A leaf.
    Token(N::Token),
    /// After a node's children.
    Exit(N),
}

/// The iterator behind [`Node::walk`].
pub struct Walk<N, I> {
    start: Option<N>,
    open: Vec<(N, I)>,
    children: fn(&N) -> I,
}

impl<N: Node, I: Iterator<Item = Element<N>>> Walk<N, I> {
    /// Walks from `start`, taking each node's children from `children`. With [`Node::elements`],
    /// that is a walk without trivia.
    pub fn new(start: N, children: fn(&N) -> I) -> Self {
        Self { start: Some(start), open: Vec::new(), children }
    }

    /// Leaves the innermost open node at once. No [`WalkEvent::Exit`] is emitted for it.
    pub fn skip_subtree(&mut self) {
        self.open.pop();
    }

    fn enter(&mut self, node: N) -> WalkEvent<N> {
        self.open.push((node.clone(), (self.children)(&node)));
        WalkEvent::Enter(node)
    }
}

impl<N: Node, I: Iterator<Item = Element<N>>> Iterator for Walk<N, I> {
    type Item = WalkEvent<N>;

    fn next(&mut self) -> Option<WalkEvent<N>> {
        if let Some(start) = self.start.take() {
            return Some(self.enter(start));
        }
        Some(match self.open.last_mut()?.1.next() {
            Some(Element::Node(node)) => self.enter(node),
            Some(Element::Token(token)) => WalkEvent::Token(token),
            None => WalkEvent::Exit(self.open.pop()?.0),
        })
    }
}
