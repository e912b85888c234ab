//! Which parts of a tree differ from an earlier one.

use rustc_hash::FxHashMap;

use super::InputEdit;
use crate::{Kind, RawKind, TextRange, TokenBuffer, Tree};

/// The nodes around a token.
#[derive(Clone, Copy, PartialEq, Eq)]
struct TokenContext {
    /// An interned id of their kinds, from the root down.
    path: u32,
    /// How many of them start with the token.
    start_count: u32,
}

/// The id of each path, by its parent's id and its last kind.
type Paths = FxHashMap<(u32, RawKind), u32>;

impl<K: Kind> Tree<K> {
    /// The ranges of this tree that differ from `old`, sorted and non-adjacent.
    ///
    /// Outside them, the text and the tokens are as they were, and each default-channel token lies
    /// in and starts nodes of the same kinds as before. Text that was only deleted leaves a range
    /// too, which may be empty. Every byte between the first and the last changed one counts as
    /// changed.
    pub fn changed_ranges(&self, old: &Self) -> Vec<TextRange> {
        let all = InputEdit { start: 0, old_end: old.source.len(), new_end: self.source.len() };
        let edit = all.narrowed(|before, now| old.source[before] == self.source[now]);
        let (bytes, tokens) = self.tokens.difference(&old.tokens, edit);

        let mut paths = Paths::default();
        let (before, now) =
            (old.compute_token_contexts(&mut paths), self.compute_token_contexts(&mut paths));
        let has_new_context = |token: &usize| {
            let old_range = tokens.to_old(*token..token + 1);
            old_range.is_none_or(|old_range| before.get(old_range.start) != now.get(*token))
        };
        let mut ranges: Vec<_> = (0..now.len().min(self.tokens.len() - 1))
            .filter(has_new_context)
            .map(|token| {
                let joins_next = token + 2 < self.tokens.len() && has_new_context(&(token + 1));
                self.tokens.range(token).cover(self.tokens.range(token + usize::from(joins_next)))
            })
            .collect();
        if !bytes.is_empty() {
            ranges.push(crate::tokens::text_range(bytes.start as u32, bytes.new_end as u32));
        }
        crate::ranges::merge_ranges(ranges)
    }

    /// The part of `changed` in which the kinds of the new `tokens` differ from this tree's
    /// lexed kinds. A grammar whose predicates read no text need not parse the rest again.
    pub fn changed_kinds(&self, tokens: &TokenBuffer, changed: InputEdit) -> InputEdit {
        changed.narrowed(|before, now| self.lexed_kind(before) == tokens.kind(now))
    }

    fn compute_token_contexts(&self, paths: &mut Paths) -> Vec<TokenContext> {
        let mut open: Vec<(u32, u32)> = Vec::new();
        let mut nodes = self.nodes.iter().peekable();
        let compute_context = |token| {
            while open.pop_if(|(_, end)| *end <= token).is_some() {}
            let (outer, mut path) = (open.len(), open.last().map_or(0, |(path, _)| *path));
            while let Some(node) = nodes.next_if(|node| node.first_token <= token) {
                if node.end_token > token {
                    let next = paths.len() as u32 + 1;
                    path = *paths.entry((path, node.kind)).or_insert(next);
                    open.push((path, node.end_token));
                }
            }
            TokenContext { path, start_count: (open.len() - outer) as u32 }
        };
        (0..self.nodes[0].end_token).map(compute_context).collect()
    }
}
