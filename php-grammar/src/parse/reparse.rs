//! The editor operations of a [`SyntaxParse`]: incremental reparsing and completion.

use std::ops::Range;

use phront_lexer::__private::{self as lexer, relex};
use phront_parser::{Expectation, Parser, Previous};
use phront_syntax::incremental::InputEdit;
use phront_syntax::{Kind, TextRange};

use super::{ReparseData, SyntaxParse};
use crate::SyntaxKind;
use crate::diagnostic::MAX_SOURCE_LEN;
use crate::generated::parser::bind;
use crate::grammar::{RUNTIME, Rule, VersionPredicates};

/// Why [`SyntaxParse::reparse`] rejected an edit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReparseError {
    /// The range is reversed, or reaches past the end of the source.
    #[error("cannot replace bytes {range:?} of a source of {source_len} bytes")]
    OutOfBounds {
        /// The `range` argument.
        range: Range<usize>,
        /// The length of the source.
        source_len: usize,
    },
    /// The new source, or the old one, is longer than [`MAX_SOURCE_LEN`].
    #[error("the file is larger than the limit of {} MiB", MAX_SOURCE_LEN >> 20)]
    TooLong,
}

impl SyntaxParse {
    /// Returns the parse of this source with the bytes in `range` replaced by `text`.
    ///
    /// The result equals that of [`SyntaxParse::new`] with the same options, but only the region
    /// around the edit is lexed and parsed. If this parse has built its rowan tree, the new one
    /// builds its own immediately and shares the unchanged green nodes. It holds no other reference
    /// to this parse. `range` may split a character.
    ///
    /// # Errors
    /// If the range is not within the source, or the source is too long; see [`ReparseError`].
    pub fn reparse(&self, range: Range<usize>, text: &[u8]) -> Result<Self, ReparseError> {
        let (old, options) = (self.source(), self.options());
        if self.is_too_long() {
            return Err(ReparseError::TooLong);
        }
        let Some(removed) = old.get(range.clone()) else {
            return Err(ReparseError::OutOfBounds { range, source_len: old.len() });
        };
        if old.len() - removed.len() + text.len() > MAX_SOURCE_LEN {
            return Err(ReparseError::TooLong);
        }
        let source = [&old[..range.start], text, &old[range.end..]].concat();
        let edit =
            InputEdit { start: range.start, old_end: range.end, new_end: range.start + text.len() };

        let next = match &self.reparse_data {
            Some(reparse_data) => self.reparse_edit(source.into(), edit, reparse_data),
            None => Self::from_source(source.into(), options),
        };
        next.tree().share_green(self.tree(), edit);
        Ok(next)
    }

    /// Lexes and parses only the part of `source` around `edit`.
    fn reparse_edit(&self, source: Box<[u8]>, edit: InputEdit, reparse_data: &ReparseData) -> Self {
        let (tree, options) = (self.tree(), self.options());
        let (errors, non_restart_offsets) = (&*self.lex_errors, &*reparse_data.non_restart_offsets);
        let old = lexer::Previous { tree, errors, non_restart_offsets };
        let (lexed, relexed) = relex(&source, &options.into(), old, edit);
        // PHP's predicates read no text, so a new name or number changes nothing.
        let changed = tree.changed_kinds(&lexed.tokens, relexed);
        let old = Previous { tree, reuse_info: &reparse_data.reuse_info, changed };
        Self::from_tokens(source, options, lexed, Some(old))
    }

    /// The ranges of this parse whose text, tokens or enclosing nodes are not as in `old`. See
    /// [`Tree::changed_ranges`](phront_syntax::Tree::changed_ranges).
    pub fn changed_ranges(&self, old: &Self) -> Vec<TextRange> {
        self.tree().changed_ranges(old.tree())
    }

    /// The tokens that the grammar allows at byte `offset`, and the rules that can start there.
    ///
    /// It also works in invalid code. A token that ends at `offset` counts as consumed, so to
    /// complete a word, pass its start. The grammar accepts more than any single PHP version does.
    pub fn expected_at(&self, offset: usize) -> Expectation<SyntaxKind, Rule> {
        let versions =
            VersionPredicates { target: self.options().version, lexer_version: self.lexer_version };
        let (predicates, tokens) = (bind(&versions), self.tree().lexed_tokens());
        let parser = Parser::new(&RUNTIME, self.source(), &tokens, &predicates);
        parser.expected_at(Rule::SourceFile.id(), offset).map(SyntaxKind::from_raw, Rule::from_id)
    }
}
