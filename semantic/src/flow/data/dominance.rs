//! Dominators and dominance frontiers, by the algorithm of Cooper, Harvey and Kennedy.
//!
//! The walks from the predecessors of one join stop where they meet, so that the `catch` of a long
//! `try` or the end of a long `switch` takes linear time.

use super::ssa::NONE;
use crate::bindings::Groups;
use crate::flow::{BlockId, ControlFlowGraph};

/// Its vertices are the indices of the blocks.
pub(super) struct Dominance {
    pub successors: Groups,
    /// For each vertex, those that it immediately dominates.
    pub children: Groups,
    pub frontiers: Groups,
}

impl Dominance {
    /// If the dominators take more than `budget` steps, it uses a spanning tree instead, and makes
    /// the successors of each vertex its frontier. That needs more phi functions, and is as exact.
    pub(super) fn new(graph: &ControlFlowGraph<'_>, budget: usize) -> Self {
        let (count, edges) = (graph.blocks.len(), collect_edges(graph));
        let successors = Groups::new(count, &edges, |edge| edge.0).map(|it| edges[it].1);
        let predecessors = Groups::new(count, &edges, |edge| edge.1).map(|it| edges[it].0);
        let (order, ranks) = sort_in_postorder(&successors, count);
        let (mut parents, pairs) = match find_dominators(&predecessors, &order, &ranks, budget) {
            Some(dominators) => {
                let pairs = find_frontiers(&predecessors, &order, &dominators);
                (dominators, pairs)
            }
            None => {
                let select_parent = |vertex| {
                    let sources = predecessors.get(vertex).iter().copied();
                    sources.max_by_key(|&source| ranks[source as usize]).unwrap_or(NONE)
                };
                ((0..count as u32).map(select_parent).collect(), edges)
            }
        };
        parents[0] = NONE;
        let children = Groups::new(count + 1, &parents, |&parent| parent.min(count as u32));
        let frontiers = Groups::new(count, &pairs, |pair| pair.0).map(|it| pairs[it].1);
        Self { successors, children, frontiers }
    }
}

/// Returns the immediate dominator of each vertex that the entry reaches, and [`NONE`] for the
/// others. Returns `None` after `budget` steps.
fn find_dominators(
    predecessors: &Groups,
    postorder: &[u32],
    ranks: &[u32],
    mut budget: usize,
) -> Option<Vec<u32>> {
    let mut dominators = vec![NONE; ranks.len()];
    dominators[0] = 0;
    // The last intersection whose walks passed each vertex. Its result so far dominates the vertex.
    let (mut marks, mut intersection_id) = (vec![0; ranks.len()], 0_usize);
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for &vertex in postorder.iter().rev().skip(1) {
            let sources = predecessors.get(vertex).iter().copied();
            budget = budget.checked_sub(sources.len())?;
            let mut sources = sources.filter(|&source| dominators[source as usize] != NONE);
            let mut common = sources.next()?;
            intersection_id += 1;
            for mut source in sources {
                while source != common && marks[source as usize] != intersection_id {
                    budget = budget.checked_sub(1)?;
                    let is_source_deeper = ranks[source as usize] < ranks[common as usize];
                    let deeper = if is_source_deeper { &mut source } else { &mut common };
                    marks[*deeper as usize] = intersection_id;
                    *deeper = dominators[*deeper as usize];
                }
            }
            has_changed |= std::mem::replace(&mut dominators[vertex as usize], common) != common;
        }
    }
    Some(dominators)
}

/// Returns the pairs of a vertex and a join in its frontier. This repeats the steps of the last
/// iteration of [`find_dominators`], so that function's budget bounds it too.
fn find_frontiers(predecessors: &Groups, joins: &[u32], dominators: &[u32]) -> Vec<(u32, u32)> {
    let (mut pairs, mut last_joins) = (Vec::new(), vec![NONE; dominators.len()]);
    for &join in joins {
        for mut vertex in predecessors.get(join).iter().copied() {
            while vertex != NONE
                && vertex != dominators[join as usize]
                && std::mem::replace(&mut last_joins[vertex as usize], join) != join
            {
                pairs.push((vertex, join));
                vertex = dominators[vertex as usize];
            }
        }
    }
    pairs
}

/// Returns the source and target of each edge, except those from unreachable blocks and those that
/// leave the function.
fn collect_edges(graph: &ControlFlowGraph<'_>) -> Vec<(u32, u32)> {
    let targets = bypass_empty_blocks(graph);
    (graph.edges.iter())
        .filter(|edge| {
            graph.is_block_reachable(edge.source) && targets[edge.source.index()] == edge.source.0
        })
        .map(|edge| (edge.source.0, targets[edge.target.index()]))
        .filter(|&(_, target)| target != BlockId::RETURN.0 && target != BlockId::ABORT.0)
        .collect()
}

/// Maps each block that has no event and one successor to the first block after it that differs,
/// and any other block to itself. This merges the joins at the end of an `else if` chain.
fn bypass_empty_blocks(graph: &ControlFlowGraph<'_>) -> Vec<u32> {
    let (mut targets, mut path) = (vec![NONE; graph.blocks.len()], Vec::new());
    for mut block in graph.blocks() {
        while targets[block.index()] == NONE {
            // A cycle of empty blocks ends here.
            targets[block.index()] = block.0;
            let mut successors = graph.successors(block);
            if let (Some(edge), None) = (successors.next(), successors.next())
                && block != BlockId::ENTRY
                && graph.blocks[block.index()].events.is_empty()
            {
                path.push(std::mem::replace(&mut block, edge.target));
            }
        }
        let target = targets[block.index()];
        path.drain(..).for_each(|skipped| targets[skipped.index()] = target);
    }
    targets
}

/// Returns the vertices that the entry reaches, in postorder, and the index of each in that order.
fn sort_in_postorder(successors: &Groups, count: usize) -> (Vec<u32>, Vec<u32>) {
    let (mut order, mut ranks) = (Vec::with_capacity(count), vec![NONE; count]);
    let mut stack = vec![(0, successors.get(0).iter())];
    while let Some((vertex, targets)) = stack.last_mut() {
        match targets.next().copied() {
            Some(next) if ranks[next as usize] == NONE => {
                ranks[next as usize] = 0;
                stack.push((next, successors.get(next).iter()));
            }
            Some(_) => {}
            None => {
                ranks[*vertex as usize] = order.len() as u32;
                order.push(*vertex);
                stack.pop();
            }
        }
    }
    (order, ranks)
}
