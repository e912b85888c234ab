//! Keeps rowan's recursive drop from overflowing the stack.
//!
//! A green node can outlive the [`Tree`](crate::Tree) that built it, and rowan offers no hook on its
//! drop. So in a very deep tree we hold one more reference, an *anchor*, every [`STRIDE`] levels.
//! A drop of the tree recurses only as far as the next anchor, and a later sweep frees what
//! only its anchor still holds, from the top down. Ordinary trees are too shallow to have any.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use rowan::GreenNode;

/// An unoptimised build spends about 600 bytes of stack on each level.
pub(super) const STRIDE: u32 = 256;

/// Children come before their parents.
static ANCHORS: Mutex<Vec<GreenNode>> = Mutex::new(Vec::new());
static ANY_ANCHORS: AtomicBool = AtomicBool::new(false);

/// Anchors `node` if dropping it would recurse `height` levels and that is too many. Returns the
/// levels that it adds to the drop of its parent.
#[inline]
pub(super) fn anchor_if_tall(node: &GreenNode, height: u32) -> u32 {
    if height < STRIDE {
        return height;
    }
    let mut anchors = ANCHORS.lock().unwrap_or_else(PoisonError::into_inner);
    anchors.push(node.clone());
    ANY_ANCHORS.store(true, Ordering::Relaxed);
    0
}

/// Frees the anchored subtrees that have no other reference.
#[derive(Clone)]
pub(super) struct SweepOnDrop;

impl Drop for SweepOnDrop {
    fn drop(&mut self) {
        if ANY_ANCHORS.load(Ordering::Relaxed) {
            let mut anchors = ANCHORS.lock().unwrap_or_else(PoisonError::into_inner);
            anchors.reverse();
            anchors.retain(|node| reference_count(node) > 1);
            anchors.reverse();
            ANY_ANCHORS.store(!anchors.is_empty(), Ordering::Relaxed);
        }
    }
}

/// Rowan does not expose this count. Without it the anchors could never be freed, and without the
/// anchors a chain of 5,000 calls overflows a 2 MiB stack in an unoptimised build.
#[expect(unsafe_code)]
fn reference_count(node: &GreenNode) -> usize {
    // SAFETY: in rowan 0.17.0, the exact version that we require, `GreenNode` is a transparent
    // wrapper of a pointer to a `repr(C)` allocation that starts with its atomic count. `node`
    // keeps that allocation alive, and we only read the count.
    let count = unsafe { *std::ptr::from_ref(node).cast::<&AtomicUsize>() };
    count.load(Ordering::Acquire)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tree::flat::TreeBuilder;
    use crate::{RawKind, TokenBuffer, Tree};

    #[test]
    fn the_count_is_where_we_read_it() {
        let node = GreenNode::new(rowan::SyntaxKind(7), []);
        let copies = vec![node.clone(); 3];
        assert_eq!(reference_count(&node), 4);
        drop(copies);
        assert_eq!(reference_count(&node), 1);
    }

    #[test]
    fn a_deep_tree_outlives_its_source_on_a_small_stack_and_is_freed() {
        let chain = |depth: usize| -> Tree {
            let mut tokens = TokenBuffer::new(RawKind::ERROR);
            let mut builder = TreeBuilder::default();
            let start = builder.mark(0);
            for at in 0..depth {
                tokens.push(RawKind(3), at..at + 1);
                builder.close(start, RawKind(4), at + 1);
            }
            tokens.finish(depth);
            builder.finish(vec![b'x'; depth].into(), tokens)
        };
        let run_test = move || {
            let root = chain(100_000).rowan();
            assert_eq!(ANCHORS.lock().unwrap().len(), 100_000 / STRIDE as usize);
            drop(root);
            chain(1).green();
            assert!(ANCHORS.lock().unwrap().is_empty());
        };
        std::thread::Builder::new().stack_size(512 << 10).spawn(run_test).unwrap().join().unwrap();
    }
}
