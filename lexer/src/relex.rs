//! Incremental lexing: the points at which the lexer can restart after an edit.

use memchr::{memchr, memmem};
use phront_syntax::incremental::{self, InputEdit, Relexer};
use phront_syntax::{Kind, TokenBuffer, Tree, to_text_range};

use crate::lexer::MAX_LOOKAHEAD_AFTER_CLOSE_TAG;
use crate::mode_stack::{Mode, ModeStack};
use crate::{LexError, LexOptions, Lexed, Lexer, PhpVersion, TokenKind};

/// An upper bound, in bytes, on a token's lookahead past the trivia that follows it.
const MAX_LOOKAHEAD: usize = 16;

/// The lexer's output for the source before an edit.
#[derive(Clone, Copy, Debug)]
pub struct Previous<'a, K: Kind> {
    /// The tree that owns the [`Lexed::tokens`].
    pub tree: &'a Tree<K>,
    /// The [`Lexed::errors`].
    pub errors: &'a [LexError],
    /// The [`Lexed::non_restart_offsets`].
    pub non_restart_offsets: &'a [u32],
}

/// Returns the result of [`lex`](crate::lex) for `source`, but lexes only the text around `edit`.
/// Also returns the range of re-lexed default-channel tokens. `options` must be those of `old`.
pub fn relex<K: Kind>(
    source: &[u8],
    options: &LexOptions,
    old: Previous<'_, K>,
    edit: InputEdit,
) -> (Lexed, InputEdit) {
    let mut restart_points = RestartPoints {
        old_source: old.tree.source(),
        non_restart_offsets: old.non_restart_offsets,
        lexer: Lexer::new(source, options),
        replacement: None,
    };
    let relexed = incremental::relex(old.tree, edit, &mut restart_points);
    let (errors, non_restart_offsets) = restart_points.replacement.unwrap_or_default();
    let bytes = relexed.bytes;
    let move_error = |error: LexError| {
        let [start, end] =
            [error.range.start(), error.range.end()].map(|at| bytes.moved(at.into()));
        LexError { range: to_text_range(start..end), ..error }
    };
    let errors =
        splice_items(old.errors, errors, bytes, |error| error.range.start().into(), move_error);
    let move_offset = |at| bytes.moved(at as usize) as u32;
    let non_restart_offsets = splice_items(
        old.non_restart_offsets,
        non_restart_offsets,
        bytes,
        |at| at as usize,
        move_offset,
    );
    (Lexed { tokens: relexed.tokens, errors, non_restart_offsets }, relexed.changed)
}

/// Returns the `old` items, with `replacement` replacing those whose `offset` is in the range
/// `bytes`.
fn splice_items<T: Copy>(
    old: &[T],
    replacement: Vec<T>,
    bytes: InputEdit,
    offset: impl Fn(T) -> usize,
    moved: impl Fn(T) -> T,
) -> Vec<T> {
    let [start, end] =
        [bytes.start, bytes.old_end].map(|at| old.partition_point(|&item| offset(item) < at));
    old[..start]
        .iter()
        .copied()
        .chain(replacement)
        .chain(old[end..].iter().copied().map(moved))
        .collect()
}

/// The lexer can restart after each `;`, `,` and `{` of plain code.
struct RestartPoints<'a> {
    old_source: &'a [u8],
    non_restart_offsets: &'a [u32],
    lexer: Lexer<'a>,
    /// The errors and the non-restart offsets of the re-lexed range.
    replacement: Option<(Vec<LexError>, Vec<u32>)>,
}

impl Relexer for RestartPoints<'_> {
    fn is_restart_point(&self, old: &TokenBuffer, token: usize) -> bool {
        use TokenKind::{Comma, LBrace, Semicolon};
        matches!(TokenKind::from_raw(old.kind(token)), Semicolon | Comma | LBrace)
            && self.non_restart_offsets.binary_search(&old.start(token)).is_err()
    }

    fn unaffected_until(&self, old: &TokenBuffer, edit: usize) -> usize {
        let before = &self.old_source[..edit];
        // Until a line feed is found, any text can move the end of a shebang.
        let has_open_shebang = before.starts_with(b"#!") && memchr(b'\n', before).is_none();
        // PHP 5.2 ignores a `'` that is unclosed, and the edit may close it.
        let has_unclosed_quote = !self.lexer.is_at_least(PhpVersion::V5_3)
            && (old.stored_hidden().iter())
                .any(|token| self.old_source[usize::from(token.range.start())] == b'\'');
        if has_open_shebang || has_unclosed_quote {
            return 0;
        }
        // A lookahead past comments continues after a line comment's `?>`.
        let search_start = edit.saturating_sub(MAX_LOOKAHEAD_AFTER_CLOSE_TAG + MAX_LOOKAHEAD);
        let close_tag = memmem::find(&before[search_start..], b"?>").map(|at| search_start + at);
        close_tag.unwrap_or(edit).saturating_sub(MAX_LOOKAHEAD)
    }

    fn start(&mut self, offset: usize) {
        if offset > 0 {
            let Lexer { source, options, .. } = self.lexer;
            self.lexer = Lexer::resume(source, &options, offset, ModeStack::new(Mode::Code));
        }
    }

    fn run_until(&mut self, offset: usize) -> bool {
        self.lexer.run_until(offset);
        self.lexer.offset == offset && self.lexer.modes.is_plain_code()
    }

    fn finish(&mut self) -> TokenBuffer {
        let placeholder = Lexer::new(&[], &self.lexer.options);
        let lexed = std::mem::replace(&mut self.lexer, placeholder).finish();
        self.replacement = Some((lexed.errors, lexed.non_restart_offsets));
        lexed.tokens
    }
}
