//! Repairs a misspelt keyword. The lexer takes it for a name, so the error can be some tokens later.

use phront_syntax::RawKind;

use super::propose::cost;
use super::search::{Hint, Search};
use crate::interpret::Input;
use crate::suggest::find_similar_name;

/// The maximum number of tokens between the word and the error, which are on one line.
const MAX_DISTANCE: usize = 32;
/// A shorter word resembles too many keywords.
const MIN_WORD_LEN: usize = 3;

impl Search<'_, '_> {
    /// Proposes to replace each word on the line of the error by the keyword that it resembles.
    pub(super) fn propose_keywords(&mut self) {
        for (distance, at) in self.iter_preceding(MAX_DISTANCE) {
            if let Some(keyword) = self.find_similar_keyword(at) {
                let cost = distance / 4 - cost::MISSPELT;
                self.propose_edit(at, 1, Some(keyword), cost, Some(Hint::Spelling));
            }
            if at < self.error && self.layout.indent(at).is_some() {
                break;
            }
        }
    }

    /// Returns the keyword that token `at` resembles, among those that can have its neighbours.
    fn find_similar_keyword(&self, at: usize) -> Option<RawKind> {
        let (tables, atn) = (self.layout.tables, self.recovery.session.atn);
        let get_literal = |kind: RawKind| atn.kinds.get(usize::from(kind.0))?.literal.as_deref();
        let word = Input { at, ..self.layout.input }.text(0);
        let is_letter = |&byte: &u8| byte.is_ascii_alphabetic() || byte == b'_';
        if word.len() < MIN_WORD_LEN
            || !word.iter().all(is_letter)
            || get_literal(self.kind(at)).is_some()
        {
            return None;
        }
        // The edit distance is slow, and a typing error rarely changes both ends of a word.
        let is_candidate = |keyword: &&str| {
            let keyword = keyword.as_bytes();
            let has_letter = |letter: Option<&u8>, index: usize| {
                letter.is_some_and(|it| it.eq_ignore_ascii_case(&word[index]))
            };
            (has_letter(keyword.first(), 0) || has_letter(keyword.last(), word.len() - 1))
                && !keyword.eq_ignore_ascii_case(word)
        };
        let before = (at > self.min_index).then(|| self.kind(at - 1));
        let iter_kinds = || tables.find_insertable_kinds(before, self.kind(at + 1));
        let keywords = iter_kinds().filter_map(get_literal).filter(is_candidate);
        let similar = find_similar_name(str::from_utf8(word).ok()?, keywords)?;
        iter_kinds().find(|&kind| get_literal(kind) == Some(similar.as_str()))
    }
}
