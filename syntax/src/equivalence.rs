//! Compares two trees, ignoring trivia.

use crate::{Node, Token, Walk, WalkEvent};

/// Whether `a` and `b` have the same node kinds and the same token kinds and texts, ignoring
/// trivia. Each may belong to a flat or a rowan tree.
pub fn equivalent<A: Node, B: Node<Kind = A::Kind>>(a: &A, b: &B) -> bool {
    equivalent_by(a, b, |a, b| a.kind() == b.kind() && a.bytes() == b.bytes())
}

/// Like [`equivalent`], with your own test of two tokens: for example, one that ignores case.
pub fn equivalent_by<A: Node, B: Node<Kind = A::Kind>>(
    a: &A,
    b: &B,
    mut same_token: impl FnMut(&A::Token, &B::Token) -> bool,
) -> bool {
    // A walk ends with its first node's exit, so two that agree at each step end together.
    let mut steps = Walk::new(a.clone(), A::elements).zip(Walk::new(b.clone(), B::elements));
    steps.all(|step| match step {
        (WalkEvent::Enter(a), WalkEvent::Enter(b)) => a.kind() == b.kind(),
        (WalkEvent::Token(a), WalkEvent::Token(b)) => same_token(&a, &b),
        (WalkEvent::Exit(_), WalkEvent::Exit(_)) => true,
        _ => false,
    })
}
