//! Keeps a sequence with a `$$$` between its statements or members linear in the length of the list.
//!
//! The slots of a list are built once. A `$$$` that failed is not tried again for the same captured
//! text, and it skips the items that lack a word of a capture that the next item must repeat.

use std::cell::OnceCell;
use std::hash::BuildHasher;
use std::mem;

use phront_php::{FlatNode, FlatToken, SyntaxKind};
use phront_syntax::{Element, Node, Token};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Matcher, Slot, get_list_label};
use crate::search::Match;
use crate::search::compile::{Binding, Program, Step};
use crate::search::items::Item;
use crate::search::variables::variable_name;

/// How many tokens of a capture are candidates for its rarest word.
const MAX_TOKEN_COUNT: usize = 32;

#[derive(Default)]
pub(super) struct SequenceCache<'p> {
    /// The slots of each list, by the index of its node and the label of its items.
    lists: FxHashMap<(usize, Option<&'static str>), Vec<Slot<'p>>>,
    /// The node index of the list that is being matched.
    list_index: usize,
    /// The number of its items, which are the matcher's first slots. It is 0 between sequences.
    item_count: usize,
    /// The first slot from which a `$$$` is known to fail.
    failures: FxHashMap<Attempt<'p>, usize>,
    /// The attempts of this run and their slots. `None` once all steps have matched, because a
    /// constraint can depend on where the match starts.
    pub attempts: Option<Vec<(Attempt<'p>, usize)>>,
    /// The ascending token indices of the file, by `hash_word`.
    word_indices: OnceCell<FxHashMap<u64, Vec<usize>>>,
}

/// All that the steps after a `$$$` depend on, apart from its slot.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Attempt<'p> {
    program_address: usize,
    step: usize,
    list_index: usize,
    compared_values: Vec<(Option<SyntaxKind>, &'p [u8])>,
}

impl<'p> Matcher<'_, 'p> {
    /// Matches the sequence `program` from the node of `found`, which is a child of `list`.
    pub(super) fn run_in_list(
        &mut self,
        program: &Program,
        found: Match<'p>,
        list: FlatNode<'p>,
    ) -> Option<Match<'p>> {
        let label = get_list_label(program);
        let slots = self.sequences.lists.remove(&(list.index(), label)).unwrap_or_else(|| {
            let to_slot = |node| Slot::Item(Item { label, element: Element::Node(node) });
            let mut slots: Vec<_> = list.children().map(to_slot).collect();
            let token = list.children().last().map_or(0, |last| last.token_indices().end);
            slots.push(Slot::End { token, resume: slots.len() });
            slots
        });
        let item_count = slots.len() - 1;
        let previous_slots = mem::replace(&mut self.slots, slots);
        (self.sequences.list_index, self.sequences.item_count) = (list.index(), item_count);
        self.sequences.attempts = Some(Vec::new());
        self.choices.clear();
        self.visits.clear();

        let first_slot = self.find_slot(found.node.token_indices().start);
        let result = self.run_from_slot(program, found, first_slot);

        for (attempt, slot) in self.sequences.attempts.take().into_iter().flatten() {
            let first = self.sequences.failures.entry(attempt).or_insert(slot);
            *first = slot.min(*first);
        }
        self.slots.truncate(item_count + 1);
        let slots = mem::replace(&mut self.slots, previous_slots);
        self.sequences.lists.insert((list.index(), label), slots);
        self.sequences.item_count = 0;
        result
    }

    /// Records that the `$$$` of `step` starts at `slot`. Returns `None` if that is known to fail.
    pub(super) fn record_attempt(
        &mut self,
        program: &Program,
        step: usize,
        slot: usize,
    ) -> Option<()> {
        let is_repeated =
            || program.captures.iter().any(|it| it.first_step == step && step < it.last_step);
        if slot >= self.sequences.item_count || is_repeated() {
            return Some(());
        }
        let captures = program.captures.iter().zip(&self.values);
        let compared = captures.filter(|(it, _)| it.first_step < step && step < it.last_step);
        let compared = compared.map(|(info, value)| self.build_capture(value, info.is_variadic));
        let attempt = Attempt {
            program_address: std::ptr::from_ref(program).addr(),
            step,
            list_index: self.sequences.list_index,
            compared_values: compared.map(|it| (it.kind(), it.bytes())).collect(),
        };
        if self.sequences.failures.get(&attempt).is_some_and(|&first| first <= slot) {
            return None;
        }
        if let Some(attempts) = &mut self.sequences.attempts {
            attempts.push((attempt, slot));
        }
        Some(())
    }

    /// The first slot from `slot` at which the item after the `$$$` of `step` can match.
    pub(super) fn find_candidate_slot(
        &self,
        program: &Program,
        step: usize,
        slot: usize,
    ) -> Option<usize> {
        if slot >= self.sequences.item_count {
            return Some(slot);
        }
        let tree = self.analysis.parse.tree();
        let index_words = || {
            let mut indices = FxHashMap::<_, Vec<_>>::default();
            for index in self.analysis.parse.root().token_indices() {
                indices.entry(hash_word(tree.token(index))).or_default().push(index);
            }
            indices
        };
        let tokens = list_required_captures(program, step).flat_map(|capture| {
            let is_variadic = program.captures[capture].is_variadic;
            self.build_capture(&self.values[capture], is_variadic).tokens.take(MAX_TOKEN_COUNT)
        });
        let rarest = tokens
            .map(|index| tree.token(index))
            .filter(|it| matches!(it.kind(), SyntaxKind::Variable | SyntaxKind::Identifier))
            .filter_map(|it| {
                self.sequences.word_indices.get_or_init(index_words).get(&hash_word(it))
            })
            .min_by_key(|indices| indices.len());
        let Some(indices) = rarest else { return Some(slot) };
        let start = self.token_at(slot);
        let &next = indices.get(indices.partition_point(|&index| index < start))?;
        Some(self.find_slot(next)).filter(|&slot| slot < self.sequences.item_count)
    }

    /// The slot of the first item of the list that ends after the token at `token_index`.
    fn find_slot(&self, token_index: usize) -> usize {
        self.slots[..self.sequences.item_count].partition_point(
            |slot| matches!(slot, Slot::Item(item) if item.tokens().end <= token_index),
        )
    }
}

/// The captures that are set before the `$$$` of `step`, and that the item after it repeats.
fn list_required_captures(program: &Program, step: usize) -> impl Iterator<Item = usize> {
    let mut depth = 0_usize;
    let item_steps = program.steps[step + 1..].iter().take_while(move |it| {
        match it {
            Step::Enter { .. } => depth += 1,
            Step::Leave => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > 0
    });
    item_steps.filter_map(move |it| match *it {
        Step::One { binding: Binding::Compare(capture), .. }
        | Step::Many { binding: Binding::Compare(capture), .. } => {
            (program.captures[capture].first_step < step).then_some(capture)
        }
        _ => None,
    })
}

/// A hash that is equal for all spellings of one variable or name.
fn hash_word(token: FlatToken<'_>) -> u64 {
    let word = variable_name(token).rsplit(|&byte| byte == b'\\').next().unwrap_or_default();
    FxBuildHasher.hash_one(word.to_ascii_lowercase())
}
