//! Sorts a builder's nodes from postorder into preorder.
//!
//! A node's index in preorder is its subtree's first index in postorder, plus its depth. In a
//! backward pass, the depth can be tracked by counting, with no stack and no branch to mispredict.

use std::cell::Cell;

use super::NodeData;
use crate::buffer_pool::{self, BufferPool};

/// A large tree is sorted in place, in blocks of this many nodes, which stay in the cache.
const BLOCK_LEN: usize = 4096;

/// In `nodes`, each `size` is the index of the subtree's first node. A small buffer is released to `pool`.
pub(super) fn into_preorder(
    mut nodes: Vec<NodeData>,
    pool: &'static BufferPool<NodeData>,
) -> Vec<NodeData> {
    if buffer_pool::is_poolable(&nodes) {
        // Any values will do, and copying is quicker than clearing.
        let mut preorder = nodes.clone();
        Sorter::default().write_block(&nodes, 0, &mut preorder);
        buffer_pool::release(pool, nodes);
        return preorder;
    }
    sort_in_place(&mut nodes, BLOCK_LEN);
    buffer_pool::shrink_unless_huge(&mut nodes);
    nodes
}

fn sort_in_place(nodes: &mut [NodeData], block_len: usize) {
    let (mut sorter, mut block) = (Sorter::default(), Vec::new());
    for start in (0..nodes.len()).step_by(block_len).rev() {
        nodes[start..nodes.len().min(start + block_len)].clone_into(&mut block);
        sorter.write_block(&block, start, nodes);
    }
}

#[derive(Default)]
struct Sorter {
    /// The depth of the last node of the next block.
    depth: u32,
    /// The nodes whose subtrees start before the last block, so that their slots may still be in
    /// use. Each has that start and its depth, and the outermost is first.
    deferred: Vec<(NodeData, u32, u32)>,
}

impl Sorter {
    /// Writes the nodes of `block`, which was at index `start`, to `preorder`, at or after `start`.
    #[inline(always)]
    fn write_block(&mut self, block: &[NodeData], start: usize, preorder: &mut [NodeData]) {
        let mut counts = buffer_pool::acquire(&COUNT_POOL, block.len());
        counts.resize(block.len(), 0);
        let starting_here = &mut counts[..];
        while let Some((node, first, depth)) = self.deferred.pop_if(|it| it.1 as usize >= start) {
            starting_here[first as usize - start] += 1;
            preorder[(first + depth) as usize] = node;
        }
        // A loop of its own, so that the next one never waits for a count that it has just stored.
        for node in block.iter().filter(|node| node.size as usize >= start) {
            starting_here[node.size as usize - start] += 1;
        }
        let (mut depth, mut end) = (self.depth, (start + block.len()) as u32);
        for (node, &starting) in block.iter().zip(&*starting_here).rev() {
            let (first, node) = (node.size, NodeData { size: end - node.size, ..*node });
            if first as usize >= start {
                preorder[(first + depth) as usize] = node;
            } else {
                self.deferred.push((node, first, depth));
            }
            (depth, end) = (depth + 1 - starting, end - 1);
        }
        self.depth = depth;
        buffer_pool::release(&COUNT_POOL, counts);
    }
}

thread_local! {
    static COUNT_POOL: Cell<Vec<u32>> = const { Cell::new(Vec::new()) };
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::RawKind;

    /// Appends a tree in both orders. Each two bits of `shape` are one node's number of children.
    fn append_tree(shape: &mut u32, postorder: &mut Vec<NodeData>, preorder: &mut Vec<NodeData>) {
        let (first, index) = (postorder.len() as u32, preorder.len());
        let node = NodeData { kind: RawKind(index as u16), ..NodeData::default() };
        preorder.push(node);
        let children = *shape & 3;
        *shape >>= 2;
        (0..children).for_each(|_| append_tree(shape, postorder, preorder));
        preorder[index].size = (preorder.len() - index) as u32;
        postorder.push(NodeData { size: first, ..node });
    }

    #[test]
    fn blocks_of_any_length_give_the_preorder() {
        for mut shape in 0..1 << 12 {
            let (mut postorder, mut preorder) = (Vec::new(), Vec::new());
            append_tree(&mut shape, &mut postorder, &mut preorder);
            for block_len in 1..=postorder.len() {
                let mut nodes = postorder.clone();
                sort_in_place(&mut nodes, block_len);
                assert_eq!(nodes, preorder, "in blocks of {block_len}");
            }
        }
    }
}
