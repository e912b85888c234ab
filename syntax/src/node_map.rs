//! A side table, for values that belong to nodes.

use std::ops::Index;

use rustc_hash::FxHashMap;

use crate::Node;

/// A value for some of the nodes of either tree, as ANTLR's `ParseTreeProperty`.
///
/// The key is a node's identity, so two nodes with the same text have an entry each. For a value on
/// every node of a flat tree, a `Vec` indexed by [`FlatNode::index`](crate::FlatNode::index) is
/// quicker.
#[derive(Clone, Debug)]
pub struct NodeMap<N, V>(FxHashMap<N, V>);

impl<N: Node, V> NodeMap<N, V> {
    /// An empty table.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the value of `node`, and returns the one that it had.
    pub fn insert(&mut self, node: &N, value: V) -> Option<V> {
        self.0.insert(node.clone(), value)
    }

    /// The value of `node`.
    pub fn get(&self, node: &N) -> Option<&V> {
        self.0.get(node)
    }

    /// The value of `node`, to change.
    pub fn get_mut(&mut self, node: &N) -> Option<&mut V> {
        self.0.get_mut(node)
    }

    /// The value of `node`, which gets the default if it has none.
    pub fn get_or_default(&mut self, node: &N) -> &mut V
    where
        V: Default,
    {
        self.0.entry(node.clone()).or_default()
    }

    /// The value of `node` or else of its nearest ancestor that has one, as for scopes.
    pub fn inherited(&self, node: &N) -> Option<&V> {
        node.ancestors().find_map(|outer| self.get(&outer))
    }

    /// Removes the value of `node`.
    pub fn remove(&mut self, node: &N) -> Option<V> {
        self.0.remove(node)
    }

    /// The number of nodes that have a value.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether no node has a value.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Every node with its value, in no particular order.
    pub fn iter(&self) -> impl Iterator<Item = (&N, &V)> {
        self.0.iter()
    }
}

impl<N, V> Default for NodeMap<N, V> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<N: Node, V> FromIterator<(N, V)> for NodeMap<N, V> {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(entries: I) -> Self {
        Self(entries.into_iter().collect())
    }
}

impl<N: Node, V> Index<&N> for NodeMap<N, V> {
    type Output = V;

    /// # Panics
    /// If `node` has no value.
    fn index(&self, node: &N) -> &V {
        &self.0[node]
    }
}
