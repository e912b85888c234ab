//! The control-flow graph of one scope.

use std::ops::Range;
use std::sync::OnceLock;

use phront_php::FlatNode;
use phront_syntax::Node;

use crate::bindings::{DynamicAccess, Groups, OccurrenceId};

/// Identifies a basic block within its [`ControlFlowGraph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockId(pub(super) u32);

impl BlockId {
    /// The block at which the function starts.
    pub const ENTRY: Self = Self(0);
    /// The empty block that follows each `return`, and the end of the body.
    pub const RETURN: Self = Self(1);
    /// The empty block that follows `exit`, and each exception that leaves the function.
    pub const ABORT: Self = Self(2);

    /// A dense index, from 0, for use as a key in tables.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Why control passes along an [`Edge`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EdgeKind {
    /// Control continues with the next code, or with the next iteration.
    Normal,
    /// A test succeeds: a condition is true, a value is not null, a `case`, arm or `catch` matches,
    /// or `foreach` has another element.
    True,
    /// That test fails.
    False,
    /// `break`, `continue` or `goto`.
    Jump,
    /// `return`
    Return,
    /// `throw`, or an operation in `try` that may throw.
    Exception,
    /// `exit`, which runs no `finally`.
    Exit,
}

/// A transfer of control from the end of one block to the start of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Edge {
    /// The block that it leaves.
    pub source: BlockId,
    /// The block that it enters.
    pub target: BlockId,
    /// The reason.
    pub kind: EdgeKind,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Block {
    pub nodes: Range<u32>,
    pub events: Range<u32>,
    pub is_reachable: bool,
}

/// An access to a variable, for the data flow.
#[derive(Clone, Copy, Debug)]
pub(super) struct Event {
    pub occurrence: OccurrenceId,
    /// Whether it only records that `isset` or an equivalent test has succeeded.
    pub is_guard: bool,
}

/// The basic blocks of one function, or of the top level of a file.
///
/// The body of a `finally` clause has one copy for each way to leave the `try` statement, so its
/// nodes are in several blocks. Outside `try`, only explicit exceptions have edges.
#[derive(Debug, Default)]
pub struct ControlFlowGraph<'p> {
    pub(super) blocks: Vec<Block>,
    pub(super) edges: Vec<Edge>,
    pub(super) edges_by_source: Groups,
    pub(super) edges_by_target: Groups,
    pub(super) nodes: Vec<FlatNode<'p>>,
    pub(super) events: Vec<Event>,
    /// Each dynamic access, with the block that it ends and the block that follows it.
    pub(super) dynamic_accesses: Vec<(DynamicAccess<'p>, BlockId, BlockId)>,
    /// The index of each evaluated node, and whether its evaluation can start.
    pub(super) started_nodes: Vec<(u32, bool)>,
    /// The same by index, with one entry for each node. The data flow does not need it.
    pub(super) sorted_nodes: OnceLock<Vec<(u32, bool)>>,
    /// The sorted indices of the statements that can complete normally.
    pub(super) completed_statements: Vec<u32>,
}

impl<'p> ControlFlowGraph<'p> {
    /// All blocks, also the unreachable ones.
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = BlockId> + use<> {
        (0..self.blocks.len() as u32).map(BlockId)
    }

    /// All edges.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// The edges that leave `block`.
    pub fn successors(&self, block: BlockId) -> impl ExactSizeIterator<Item = Edge> {
        self.edges_by_source.get(block.0).iter().map(|&index| self.edges[index as usize])
    }

    /// The edges that enter `block`.
    pub fn predecessors(&self, block: BlockId) -> impl ExactSizeIterator<Item = Edge> {
        self.edges_by_target.get(block.0).iter().map(|&index| self.edges[index as usize])
    }

    /// The expressions, declarations of variables and simple statements of `block`, in the order in
    /// which their evaluation ends. The logical operators of a condition appear only as edges.
    pub fn nodes(&self, block: BlockId) -> &[FlatNode<'p>] {
        let Range { start, end } = self.blocks[block.index()].nodes;
        &self.nodes[start as usize..end as usize]
    }

    /// Whether there is a path from [`BlockId::ENTRY`] to `block`.
    pub fn is_block_reachable(&self, block: BlockId) -> bool {
        self.blocks[block.index()].is_reachable
    }

    /// Whether the body can return, as opposed to throwing, exiting or looping forever. A call of a
    /// generator returns in either case, before the body runs.
    pub fn can_return(&self) -> bool {
        self.is_block_reachable(BlockId::RETURN)
    }

    /// A node that is not evaluated, such as a type, is reachable if its parent is.
    pub(crate) fn is_reachable(&self, node: FlatNode<'_>) -> bool {
        let sorted_nodes = self.sorted_nodes.get_or_init(|| {
            let mut nodes = self.started_nodes.clone();
            // Of the copies of a node, a reachable one sorts first and is kept.
            nodes.sort_by_key(|&(node, is_reachable)| {
                u64::from(node) << 1 | u64::from(!is_reachable)
            });
            nodes.dedup_by_key(|&mut (node, _)| node);
            nodes
        });
        // The last evaluated node that does not follow `node` decides if it contains `node`.
        let find = |node: FlatNode<'_>| {
            let end = sorted_nodes.partition_point(|it| it.0 as usize <= node.index());
            let &(index, is_reachable) = sorted_nodes[..end].last()?;
            let subtree = node.tree().node(index as usize).subtree();
            subtree.contains(&node.index()).then_some(is_reachable)
        };
        find(node).or_else(|| node.ancestors().find_map(find)).unwrap_or(true)
    }

    pub(crate) fn can_complete(&self, statement: FlatNode<'_>) -> bool {
        self.completed_statements.binary_search(&(statement.index() as u32)).is_ok()
    }
}
