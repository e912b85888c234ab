//! Listeners and visitors for any tree. A generated parser has typed ones, which are built on these.

use crate::{Node, with_stack};

/// Receives each node and token from [`Node::listen`], in source order.
pub trait Listener<N: Node> {
    /// Called before a node's children.
    #[inline]
    fn enter(&mut self, _node: &N) {}

    /// Called after [`Listener::enter`]. If it returns `false`, the node's [`Listener::exit`] comes next.
    #[inline]
    fn descends_into(&mut self, _node: &N) -> bool {
        true
    }

    /// Called for each token that is not trivia.
    #[inline]
    fn token(&mut self, _token: N::Token) {}

    /// Called after a node's children.
    #[inline]
    fn exit(&mut self, _node: &N) {}
}

/// Computes a value for a node, and chooses which children to visit for it.
///
/// Start with [`Visitor::visit`], and descend with that or [`Visitor::visit_children`]. Both switch
/// to a new stack when necessary, so no tree is too deep.
pub trait Visitor<N: Node> {
    /// The result of a visit. The default is the value of a node that has no child nodes.
    type Output: Default;

    /// The value of `node`. This is the method to implement.
    fn visit_node(&mut self, node: &N) -> Self::Output;

    /// Calls [`Visitor::visit_node`] with enough stack.
    #[inline]
    fn visit(&mut self, node: &N) -> Self::Output {
        with_stack(|| self.visit_node(node))
    }

    /// Visits the child nodes in order, and joins their values with [`Visitor::combine`].
    #[inline]
    fn visit_children(&mut self, node: &N) -> Self::Output {
        let mut output = Self::Output::default();
        if node.children().next().is_none() {
            return output;
        }
        with_stack(|| {
            for child in node.children() {
                let next = self.visit_node(&child);
                output = self.combine(output, next);
                if self.is_done(&output) {
                    break;
                }
            }
            output
        })
    }

    /// Joins the value of the children so far with that of the next. By default the last one counts.
    #[inline]
    fn combine(&mut self, _accumulator: Self::Output, next: Self::Output) -> Self::Output {
        next
    }

    /// Whether to leave the remaining children unvisited.
    #[inline]
    fn is_done(&mut self, _accumulator: &Self::Output) -> bool {
        false
    }
}
