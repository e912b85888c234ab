//! Lexes only the text around an edit.

use super::InputEdit;
use crate::{Kind, TokenBuffer, Tree};

/// What [`relex`] needs from a language's lexer.
///
/// A *restart point* is an offset at which the lexer is in one fixed state, so that the next tokens
/// depend only on the text that follows. No states are stored: the lexer only has to recognise some
/// tokens that end at a restart point.
pub trait Relexer {
    /// Whether default-channel `token` of the old text ends at a restart point. `false` is always
    /// safe.
    fn is_restart_point(&self, old: &TokenBuffer, token: usize) -> bool;

    /// An offset before `edit` such that the lexer reaches any earlier restart point without looking
    /// at the edited text.
    fn unaffected_until(&self, old: &TokenBuffer, edit: usize) -> usize;

    /// Starts on the new text: at its beginning if `offset` is 0, and otherwise at a restart point.
    fn start(&mut self, offset: usize);

    /// Lexes the tokens that start before `offset`. Returns whether `offset` is a restart point.
    fn run_until(&mut self, offset: usize) -> bool;

    /// Returns the lexed tokens, followed by an end-of-file token.
    fn finish(&mut self) -> TokenBuffer;
}

/// The result of [`relex`].
#[derive(Clone, Debug)]
pub struct Relexed {
    /// All tokens of the new text.
    pub tokens: TokenBuffer,
    /// The bytes that were lexed again.
    pub bytes: InputEdit,
    /// The default-channel tokens that were lexed again.
    pub changed: InputEdit,
}

/// The tokens of the source of `old` after `edit`, which is in bytes.
///
/// The lexer starts at a restart point before the edit, and stops at one after it that the old text
/// has too. `old` must hold all the lexer's default-channel tokens, so no trailing input.
pub fn relex<K: Kind>(old: &Tree<K>, edit: InputEdit, lexer: &mut impl Relexer) -> Relexed {
    let (tokens, eof) = (old.tokens(), old.tokens().len() - 1);
    let unaffected = lexer.unaffected_until(tokens, edit.start) as u32;
    let restart_before = (0..tokens.index_from(unaffected))
        .rfind(|&token| tokens.end(token) <= unaffected && lexer.is_restart_point(tokens, token));
    let first = restart_before.map_or(0, |token| token + 1);
    let start = tokens.end_before(first) as usize;
    lexer.start(start);

    let mut from = edit.old_end;
    let (after, old_end) = loop {
        let restart =
            (tokens.index_from(from as u32)..eof).find(|&at| lexer.is_restart_point(tokens, at));
        let Some(token) = restart else {
            lexer.run_until(edit.moved(old.source().len()));
            break (eof, old.source().len());
        };
        let end = tokens.end(token) as usize;
        if lexer.run_until(edit.moved(end)) {
            break (token + 1, end);
        }
        // The distance between comparisons grows while the old and the new tokens disagree.
        from = end + 1 + (end - edit.old_end) / 2;
    };

    let middle = lexer.finish();
    let bytes = InputEdit { start, old_end, new_end: edit.moved(old_end) };
    let changed = InputEdit { start: first, old_end: after, new_end: first + middle.len() - 1 };
    let mut tokens = tokens.spliced(bytes, changed, &middle);
    for &(token, kind) in &old.lexed_kinds {
        match token as usize {
            token if token < first => tokens.relabel(token, kind),
            token if token >= after => tokens.relabel(changed.moved(token), kind),
            _ => {}
        }
    }
    Relexed { tokens, bytes, changed }
}
