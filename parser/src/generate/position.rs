//! Finds the position at which a field's child always is, so that its accessor needs no search.

use std::collections::BTreeSet;

use itertools::Itertools;
use phront_syntax::__private::ChildPosition;
use phront_syntax::RawKind;

use super::types::Types;
use crate::grammar::compile::shape::{Shape, Slot};

/// Counts saturate at this value, which represents any larger count.
const MAX_COUNT: usize = 8;

/// The child nodes on one side of a child, and the tokens between it and the nearest of those.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    node_count: usize,
    token_count: usize,
}

/// The possible neighbours and distances of each slot, in one direction.
struct Side {
    neighbours: Vec<Vec<usize>>,
    /// The slots that can have no neighbour.
    outermost: Vec<usize>,
    distances: Vec<BTreeSet<Distance>>,
}

impl Side {
    /// `edges` are pairs of a slot and its neighbour on this side.
    fn new(
        shape: &Shape,
        outermost: Vec<usize>,
        edges: impl Iterator<Item = (usize, usize)>,
    ) -> Self {
        let mut neighbours = vec![Vec::new(); shape.slots.len()];
        let mut dependents = neighbours.clone();
        for (slot, neighbour) in edges {
            neighbours[slot].push(neighbour);
            dependents[neighbour].push(slot);
        }
        let mut distances = vec![BTreeSet::new(); shape.slots.len()];
        let mut pending = outermost.iter().map(|&slot| (slot, Distance::default())).collect_vec();
        while let Some((slot, distance)) = pending.pop() {
            if distances[slot].insert(distance) {
                let next = if is_node(&shape.slots[slot]) {
                    Distance { node_count: MAX_COUNT.min(distance.node_count + 1), token_count: 0 }
                } else {
                    Distance { token_count: MAX_COUNT.min(distance.token_count + 1), ..distance }
                };
                pending.extend(dependents[slot].iter().map(|&dependent| (dependent, next)));
            }
        }
        Self { neighbours, outermost, distances }
    }
}

fn is_node(slot: &Slot) -> bool {
    !slot.content.nodes.is_empty()
}

/// The positions of the children of one node kind.
pub(super) struct Positions<'a> {
    shape: &'a Shape,
    /// By slot.
    kinds: Vec<BTreeSet<RawKind>>,
    before: Side,
    after: Side,
}

impl<'a> Positions<'a> {
    pub(super) fn new(types: &Types<'_>, shape: &'a Shape) -> Self {
        let slots = || shape.slots.iter().enumerate();
        let edges =
            || slots().flat_map(|(index, slot)| slot.next.iter().map(move |&next| (index, next)));
        Self {
            shape,
            kinds: shape.slots.iter().map(|slot| slot.content.kinds(types)).collect(),
            before: Side::new(
                shape,
                shape.first.iter().copied().collect(),
                edges().map(|(a, b)| (b, a)),
            ),
            after: Side::new(
                shape,
                shape.slots.iter().positions(|slot| slot.last).collect(),
                edges(),
            ),
        }
    }

    /// Returns a position such that, in every valid node, a child is the one of `field` if and only
    /// if it is at that position and has one of `kinds`.
    pub(super) fn find_position(
        &self,
        field: usize,
        kinds: &BTreeSet<RawKind>,
    ) -> Option<ChildPosition> {
        let slots = &self.shape.slots;
        let (own, others): (Vec<_>, Vec<_>) =
            (0..slots.len()).partition(|&slot| slots[slot].field == Some(field));
        let other_nodes =
            others.iter().copied().filter(|&slot| is_node(&slots[slot])).collect_vec();
        let rivals = others
            .iter()
            .copied()
            .filter(|&slot| !self.kinds[slot].is_disjoint(kinds))
            .collect_vec();
        let list_distances = |side: &Side, slots: &[usize]| -> BTreeSet<Distance> {
            slots.iter().flat_map(|&slot| &side.distances[slot]).copied().collect()
        };

        if own.iter().all(|&slot| is_node(&slots[slot])) {
            let find_index = |side| {
                let counts =
                    |slots| list_distances(side, slots).into_iter().map(|it| it.node_count);
                let index = counts(&own).all_equal_value().ok()?;
                (index < MAX_COUNT && !counts(&rivals).contains(&index)).then_some(index)
            };
            let find_delimiter = |side: &Side| {
                let list_kinds = |slots: &[usize]| {
                    let neighbours = slots.iter().flat_map(|&slot| &side.neighbours[slot]);
                    neighbours.flat_map(|&slot| &self.kinds[slot]).copied().collect_vec()
                };
                let is_delimited = |slot: &usize| {
                    !side.outermost.contains(slot)
                        && !side.neighbours[*slot].iter().any(|&it| is_node(&slots[it]))
                };
                let kind = list_kinds(&own).into_iter().all_equal_value().ok()?;
                (own.iter().all(is_delimited) && !list_kinds(&other_nodes).contains(&kind))
                    .then_some(kind)
            };
            return (find_index(&self.before).map(ChildPosition::Node))
                .or_else(|| (find_index(&self.after)? == 0).then_some(ChildPosition::LastNode))
                .or_else(|| find_delimiter(&self.before).map(ChildPosition::NodeAfter))
                .or_else(|| find_delimiter(&self.after).map(ChildPosition::NodeBefore));
        }
        if own.iter().any(|&slot| is_node(&slots[slot])) {
            return None;
        }
        let find_distance = |side| {
            let distance = list_distances(side, &own).into_iter().exactly_one().ok()?;
            let is_bounded = distance.node_count.max(distance.token_count) < MAX_COUNT;
            (is_bounded && !list_distances(side, &rivals).contains(&distance)).then_some(distance)
        };
        // The offset from an end of the node, if no child node can cover it.
        let find_offset = |side| {
            let distance = find_distance(side).filter(|distance| distance.node_count == 0)?;
            let nearest_node = list_distances(side, &other_nodes).first().copied();
            nearest_node.is_none_or(|node| node > distance).then_some(distance.token_count)
        };
        (find_offset(&self.before).map(ChildPosition::FirstToken))
            .or_else(|| find_offset(&self.after).map(ChildPosition::LastToken))
            .or_else(|| {
                let Distance { node_count, token_count: offset } = find_distance(&self.before)?;
                Some(ChildPosition::Token { node_count, offset })
            })
    }
}
