//! Graph-structured stacks: sets of call stacks that share their common parts.

use bumpalo::Bump;
use bumpalo::collections::Vec as BumpVec;
use indexmap::IndexSet;
use itertools::{EitherOrBoth, Itertools};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::atn::StateId;
use crate::limits::MAX_PREDICTION_BYTES;

/// A set of call stacks. Sets are interned, so equal sets have equal identifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ContextId(pub u32);

/// The set that holds only the empty stack.
pub(crate) const EMPTY: ContextId = ContextId(0);

/// A return state, and the set of stacks below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Edge {
    /// [`Edge::BOTTOM`] represents the empty stack.
    pub return_to: StateId,
    pub parent: ContextId,
}

impl Edge {
    pub const BOTTOM: StateId = StateId(u32::MAX);
}

/// The interned sets of one DFA or one parse.
pub(crate) struct Contexts {
    /// Each set's edges, sorted by state.
    sets: IndexSet<Box<[Edge]>, FxBuildHasher>,
    unions: FxHashMap<(ContextId, ContextId), ContextId>,
    edge_count: usize,
    scratch: Bump,
    /// The `byte_count` that the current prediction may reach.
    max_bytes: usize,
    is_over_budget: bool,
}

impl Default for Contexts {
    fn default() -> Self {
        let empty = Box::from([Edge { return_to: Edge::BOTTOM, parent: EMPTY }]);
        let sets = IndexSet::from_iter([empty]);
        Self {
            sets,
            unions: FxHashMap::default(),
            edge_count: 1,
            scratch: Bump::new(),
            max_bytes: MAX_PREDICTION_BYTES,
            is_over_budget: false,
        }
    }
}

impl Contexts {
    pub(crate) fn len(&self) -> usize {
        self.sets.len()
    }

    /// The approximate memory use.
    pub(crate) fn byte_count(&self) -> usize {
        self.sets.len() * 56 + self.edge_count * size_of::<Edge>() + self.unions.len() * 24
    }

    /// Starts a prediction that may allocate `bytes`.
    pub(crate) fn set_budget(&mut self, bytes: usize) {
        (self.max_bytes, self.is_over_budget) = (self.byte_count().saturating_add(bytes), false);
    }

    /// Returns whether the sets and `other_bytes` are within the budget, and have always been.
    pub(crate) fn check_budget(&mut self, other_bytes: usize) -> bool {
        self.is_over_budget |= self.byte_count() + other_bytes > self.max_bytes;
        !self.is_over_budget
    }

    pub(crate) fn edges(&self, set: ContextId) -> &[Edge] {
        &self.sets[set.0 as usize]
    }

    /// Returns the stacks of `parent`, each with `return_to` pushed.
    pub(crate) fn push(&mut self, return_to: StateId, parent: ContextId) -> ContextId {
        self.intern(&[Edge { return_to, parent }])
    }

    /// Inserts a frame that returns to `return_to` below each stack of each of `sets`. The result is
    /// meaningless if the budget is exceeded.
    pub(crate) fn insert_bottom_frame<'s>(
        &mut self,
        sets: impl Iterator<Item = &'s mut ContextId>,
        return_to: StateId,
    ) {
        let bottom = self.push(return_to, EMPTY);
        let mut extended = FxHashMap::from_iter([(EMPTY, bottom)]);
        let (mut pending, mut edges) = (Vec::new(), Vec::new());
        for set in sets {
            pending.extend(Some(*set).filter(|set| !extended.contains_key(set)));
            while let Some(&current) = pending.last() {
                let pending_count = pending.len();
                edges.clear();
                for edge in self.edges(current).iter().filter(|it| it.return_to != Edge::BOTTOM) {
                    match extended.get(&edge.parent) {
                        Some(&parent) => edges.push(Edge { parent, ..*edge }),
                        None => pending.push(edge.parent),
                    }
                }
                if pending.len() == pending_count {
                    let mut result = self.intern(&edges);
                    if edges.len() < self.edges(current).len() {
                        result = self.union(result, bottom);
                    }
                    extended.insert(current, result);
                    pending.pop();
                }
            }
            *set = extended[set];
        }
    }

    /// Whether every stack of `subset` is in `superset`.
    pub(crate) fn includes(&mut self, superset: ContextId, subset: ContextId) -> bool {
        self.union(superset, subset) == superset
    }

    /// Returns the union of `a` and `b`. It is iterative, since stacks are as deep as the input's
    /// nesting. The result is meaningless if the budget is exceeded.
    pub(crate) fn union(&mut self, a: ContextId, b: ContextId) -> ContextId {
        if let Some(cached) = self.get_cached_union(a, b) {
            return cached;
        }
        let mut scratch = std::mem::take(&mut self.scratch);
        let mut pending = bumpalo::vec![in &scratch; (a, b)];
        let mut edges = BumpVec::new_in(&scratch);
        let mut result = a;
        while let Some(&(a, b)) = pending.last()
            && self.check_budget(0)
        {
            let pending_count = pending.len();
            edges.clear();
            for pair in self
                .edges(a)
                .iter()
                .merge_join_by(self.edges(b), |x, y| x.return_to.cmp(&y.return_to))
            {
                match pair {
                    EitherOrBoth::Left(&edge) | EitherOrBoth::Right(&edge) => edges.push(edge),
                    EitherOrBoth::Both(x, y) => match self.get_cached_union(x.parent, y.parent) {
                        Some(parent) => edges.push(Edge { parent, ..*x }),
                        None => pending.push((x.parent, y.parent)),
                    },
                }
            }
            if pending.len() == pending_count {
                result = self.intern(&edges);
                self.unions.insert((a.min(b), a.max(b)), result);
                pending.pop();
            }
        }
        drop((pending, edges));
        scratch.reset();
        self.scratch = scratch;
        result
    }

    fn get_cached_union(&self, a: ContextId, b: ContextId) -> Option<ContextId> {
        if a == b { Some(a) } else { self.unions.get(&(a.min(b), a.max(b))).copied() }
    }

    fn intern(&mut self, edges: &[Edge]) -> ContextId {
        let index = self.sets.get_index_of(edges).unwrap_or_else(|| {
            self.edge_count += edges.len();
            self.sets.insert_full(edges.into()).0
        });
        ContextId(index as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn build_stack(contexts: &mut Contexts, bottom_up: impl IntoIterator<Item = u32>) -> ContextId {
        bottom_up.into_iter().fold(EMPTY, |parent, state| contexts.push(StateId(state), parent))
    }

    #[test]
    fn a_union_merges_equal_return_states() {
        let mut contexts = Contexts::default();
        let (a, b) = (build_stack(&mut contexts, [1, 9]), build_stack(&mut contexts, [2, 9]));
        let both = contexts.union(a, b);
        let [top] = *contexts.edges(both) else { panic!("the tops were not merged") };
        assert_eq!(contexts.edges(top.parent).len(), 2);
        assert!(contexts.includes(both, a) && !contexts.includes(a, both));
    }

    #[test]
    fn a_bottom_frame_extends_every_stack_of_a_set() {
        let mut contexts = Contexts::default();
        let mut build_set = |stacks: &[&[u32]]| {
            let sets = stacks.iter().map(|it| build_stack(&mut contexts, it.iter().copied()));
            sets.collect_vec().into_iter().reduce(|a, b| contexts.union(a, b)).unwrap()
        };
        let mut sets = [build_set(&[&[], &[7], &[1, 2]]), EMPTY];
        let expected = [build_set(&[&[7], &[7, 7], &[7, 1, 2]]), build_set(&[&[7]])];
        contexts.insert_bottom_frame(sets.iter_mut(), StateId(7));
        assert_eq!(sets, expected);
    }

    #[test]
    fn deep_stacks_merge_without_recursion() {
        let mut contexts = Contexts::default();
        let [a, b] = [1, 2]
            .map(|bottom| build_stack(&mut contexts, std::iter::once(bottom).chain([9; 50_000])));
        let both = contexts.union(a, b);
        assert!(contexts.includes(both, b));
    }
}
