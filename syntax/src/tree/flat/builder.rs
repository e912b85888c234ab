//! The builder with which a parser writes a flat tree.

use std::cell::Cell;
use std::ops::Range;

use super::preorder::into_preorder;
use super::{FieldEvent, NodeData, Tree, TreeParts, fields};
use crate::node::schema::FieldId;
use crate::{Kind, RawKind, TokenBuffer, buffer_pool};

/// The start of a node that is not yet closed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark {
    pub(super) token: u32,
    pub(super) node: u32,
}

impl Mark {
    /// A mark that only stores a token index, for a parse that writes no [`TreeBuilder`].
    #[inline]
    pub fn detached(token: usize) -> Self {
        Self { token: token as u32, node: 0 }
    }

    /// The index of the node's first token.
    #[inline]
    pub fn token(self) -> usize {
        self.token as usize
    }
}

/// A state that a [`TreeBuilder`] can rewind to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Checkpoint {
    /// The position in the tokens and nodes.
    pub mark: Mark,
    event_count: usize,
}

/// A node of a [`TreeBuilder`].
#[derive(Clone, Debug)]
pub struct ClosedNode {
    /// Its kind.
    pub kind: RawKind,
    /// The indices of its tokens.
    pub tokens: Range<usize>,
    subtree: Range<usize>,
}

/// Collects nodes in postorder. A node's kind is given when it closes, and one [`Mark`] can close
/// many times, so wrapping a left operand costs nothing.
///
/// ```
/// use phront_syntax::__private::TreeBuilder;
/// use phront_syntax::{Node, RawKind, TokenBuffer, Tree};
///
/// let (digit, sum) = (RawKind(3), RawKind(4));
/// let mut tokens = TokenBuffer::new(RawKind::ERROR);
/// (0..3).for_each(|at| tokens.push(digit, at..at + 1));
/// tokens.finish(3);
///
/// let mut builder = TreeBuilder::default();
/// let start = builder.mark(0);
/// builder.close(start, sum, 2);
/// builder.close(start, sum, 3);
/// let tree: Tree = builder.finish(b"123".as_slice().into(), tokens);
/// assert_eq!(tree.root().children().next().unwrap().bytes(), b"12");
/// ```
#[derive(Clone, Debug, Default)]
pub struct TreeBuilder {
    /// In postorder. Until `finish`, `size` holds the index of the subtree's first node.
    nodes: Vec<NodeData>,
    relabels: Vec<(u32, RawKind)>,
    /// Not yet applied to `nodes` and `token_fields`, so that rewinding can drop them.
    field_events: Vec<(Mark, FieldEvent)>,
    token_fields: Vec<(u32, FieldId)>,
    repaired_tokens: Option<Range<u32>>,
}

impl TreeBuilder {
    /// A builder with capacity for `nodes` nodes.
    #[inline]
    pub fn with_capacity(nodes: usize) -> Self {
        Self { nodes: buffer_pool::acquire(&NODE_POOL, nodes), ..Self::default() }
    }

    /// Marks the start of a node whose first token is `token`.
    #[inline(always)]
    pub fn mark(&self, token: usize) -> Mark {
        Mark { token: token as u32, node: self.nodes.len() as u32 }
    }

    /// Creates a node of everything from `start` up to token `end`.
    #[inline(always)]
    pub fn close(&mut self, start: Mark, kind: RawKind, end: usize) {
        let (first_token, end_token) = (start.token, end as u32);
        self.nodes.push(NodeData { kind, field: None, first_token, end_token, size: start.node });
    }

    /// Sets the kind that `token` has in the finished tree.
    pub fn relabel(&mut self, token: usize, kind: RawKind) {
        self.relabels.push((token as u32, kind));
    }

    /// Records `event`, which occurs when `token` is the next token.
    #[inline]
    pub fn record_field(&mut self, event: FieldEvent, token: usize) {
        self.field_events.push((self.mark(token), event));
    }

    /// The current state, in which `token` is the next token.
    pub fn checkpoint(&self, token: usize) -> Checkpoint {
        Checkpoint { mark: self.mark(token), event_count: self.field_events.len() }
    }

    /// Discards everything that was added after the checkpoint.
    pub fn rewind(&mut self, Checkpoint { mark, event_count }: Checkpoint) {
        self.field_events.truncate(event_count);
        self.nodes.truncate(mark.node as usize);
        while self.relabels.pop_if(|relabel| relabel.0 >= mark.token).is_some() {}
    }

    /// Each node that was closed since `mark` and lies in no other, last first.
    pub fn outermost_since(&self, mark: Mark) -> impl Iterator<Item = ClosedNode> {
        let mut end = self.nodes.len();
        std::iter::from_fn(move || {
            let node = self.nodes.get(mark.node as usize..end)?.last()?;
            let subtree = node.size as usize..std::mem::replace(&mut end, node.size as usize);
            let tokens = node.first_token as usize..node.end_token as usize;
            Some(ClosedNode { kind: node.kind, tokens, subtree })
        })
    }

    /// Whether any [`FieldEvent`] is recorded.
    pub fn has_field_events(&self) -> bool {
        !self.field_events.is_empty()
    }

    /// Appends the subtree of `node`, which is a node of `other`, without its field events.
    pub fn copy_subtree(&mut self, other: &Self, node: &ClosedNode) {
        let shift = (self.nodes.len() as u32).wrapping_sub(node.subtree.start as u32);
        let subtree = other.nodes[node.subtree.clone()].iter();
        self.nodes.extend(subtree.map(|it| NodeData { size: it.size.wrapping_add(shift), ..*it }));
        let tokens = node.tokens.start as u32..node.tokens.end as u32;
        self.relabels.extend(select_entries(&other.relabels, tokens));
    }

    /// Normalises the nodes after error recovery. Each range of `skipped` tokens becomes an error node, which
    /// no other node starts or ends with, and empty nodes are removed. The last node becomes the
    /// root, of the first `end` tokens. The ranges must be in order, and must not touch.
    pub fn finish_recovery(&mut self, skipped: &[Range<usize>], end: usize) {
        let missing = self.field_events.iter().filter(|(_, event)| *event == FieldEvent::Missing);
        let mut repaired = (missing.map(|(mark, _)| mark.token..mark.token))
            .chain(skipped.iter().map(|range| range.start as u32..range.end as u32))
            .reduce(cover);
        self.apply_field_events(skipped);
        let root = self.nodes.pop().map_or(RawKind::ERROR, |root| root.kind);
        let first_skipped = skipped.first().map_or(u32::MAX, |range| range.start as u32);
        let last_skipped = skipped.last().map_or(0, |range| range.end as u32);
        let is_before_errors =
            |node: &&NodeData| (node.first_token + 1..first_skipped).contains(&node.end_token);
        let unaffected_count = self.nodes.iter().take_while(is_before_errors).count();
        let mut error_count = 0;
        // No node has been removed or inserted since this old index.
        let mut unchanged_from = unaffected_count as u32;
        for (index, node) in (unchanged_from..).zip(self.nodes.split_off(unaffected_count)) {
            if node.size >= unchanged_from
                && error_count == skipped.len()
                && (last_skipped + 1..node.end_token).contains(&node.first_token)
            {
                let size = self.nodes.len() as u32 - (index - node.size);
                self.nodes.push(NodeData { size, ..node });
                continue;
            }
            let find_skipped = |at: u32| {
                let at = at as usize;
                let range = skipped.get(skipped.partition_point(|range| range.end < at));
                range.filter(|range| range.start <= at).map_or(at..at, Range::clone)
            };
            let tokens = find_skipped(node.first_token).end..find_skipped(node.end_token).start;
            if tokens.is_empty() {
                let removed = node.first_token..node.end_token;
                repaired = repaired.into_iter().chain([removed]).reduce(cover);
                unchanged_from = index + 1;
                continue;
            }
            while let Some(range) = skipped.get(error_count).filter(|it| it.start < tokens.end) {
                self.close_range(RawKind::ERROR, None, range.clone());
                (error_count, unchanged_from) = (error_count + 1, index + 1);
            }
            self.close_range(node.kind, node.field, tokens);
        }
        self.repaired_tokens = repaired;
        skipped[error_count..]
            .iter()
            .for_each(|range| self.close_range(RawKind::ERROR, None, range.clone()));
        self.close(Mark::default(), root, end);
    }

    /// Creates a node of `tokens` and of the nodes closed so far that start among them.
    fn close_range(&mut self, kind: RawKind, field: Option<FieldId>, tokens: Range<usize>) {
        let mut start = self.mark(tokens.start);
        while let Some(child) = self.nodes[..start.node as usize].last()
            && child.first_token >= start.token
        {
            start.node = child.size;
        }
        let (first_token, end_token) = (start.token, tokens.end as u32);
        self.nodes.push(NodeData { kind, field, first_token, end_token, size: start.node });
    }

    #[inline]
    fn apply_field_events(&mut self, skipped: &[Range<usize>]) {
        if self.field_events.is_empty() {
            return;
        }
        let skip_back = |token: u32| {
            let found = skipped.binary_search_by_key(&token, |range| range.end as u32);
            found.map_or(token, |index| skipped[index].start as u32)
        };
        let events = std::mem::take(&mut self.field_events);
        fields::apply_events(events, &mut self.nodes, &mut self.token_fields, skip_back);
    }

    /// Ensures that there is one root, which holds the first `end` tokens and no others. A new
    /// root, if one is needed, has `kind`.
    #[inline]
    pub fn close_root(&mut self, kind: RawKind, end: usize) {
        self.apply_field_events(&[]);
        let end = end as u32;
        for node in self.nodes.iter_mut().rev().take_while(|node| node.end_token > end) {
            (node.first_token, node.end_token) = (node.first_token.min(end), end);
        }
        if self
            .nodes
            .last()
            .is_none_or(|last| (last.size, last.first_token, last.end_token) != (0, 0, end))
        {
            self.close(Mark::default(), kind, end as usize);
        }
    }

    /// The tree. The node that was closed last is its root, and must hold every other node and
    /// every default-channel token; only the end of file may be left out.
    #[inline]
    pub fn finish<K: Kind>(self, source: Box<[u8]>, tokens: TokenBuffer) -> Tree<K> {
        Tree::from_parts(source, tokens, self.into_parts())
    }

    #[inline]
    pub(super) fn into_parts(mut self) -> TreeParts {
        self.apply_field_events(&[]);
        assert!(
            self.nodes.last().is_some_and(|root| root.size == 0),
            "the last node is not the root"
        );
        let Self { nodes, relabels, token_fields, repaired_tokens, .. } = self;
        TreeParts {
            nodes: into_preorder(nodes, &NODE_POOL),
            relabels,
            token_fields,
            repaired_tokens,
        }
    }
}

/// The smallest range that contains both.
pub(super) fn cover(first: Range<u32>, second: Range<u32>) -> Range<u32> {
    first.start.min(second.start)..first.end.max(second.end)
}

/// The entries of `table`, which is sorted by token index, for the range `tokens`.
pub(super) fn select_entries<T>(
    table: &[(u32, T)],
    tokens: Range<u32>,
) -> impl Iterator<Item = &(u32, T)> {
    let start = table.partition_point(|entry| entry.0 < tokens.start);
    table[start..].iter().take_while(move |entry| entry.0 < tokens.end)
}

thread_local! {
    static NODE_POOL: Cell<Vec<NodeData>> = const { Cell::new(Vec::new()) };
}
