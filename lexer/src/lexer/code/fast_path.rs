//! The fast path, in which the lexer spends most of its time.
//!
//! A branch on the kind of the next token is often mispredicted. So this loop looks up a [`Rule`]
//! for each candidate of a [`Block`], and executes the same instructions for all of them. It
//! branches only if the rule does not apply in the candidate's context. The slow path,
//! [`Lexer::lex_code_token`], then lexes that token. The slow path defines the correct result.

use fearless_simd::{Level, Simd, dispatch};

use super::block::{self, Block, Lowercase};
use super::token_table::{AFTER_ARROW, Context, ContextTable, Rule, get_context_table};
use crate::Lexer;
use crate::bytes::load_padded;
use crate::mode_stack::Mode;

impl Lexer<'_> {
    /// Lexes tokens that start before `limit`, for as long as the mode is plain code.
    pub(super) fn lex_plain_code(&mut self, limit: usize) {
        dispatch!(Level::new(), simd => self.lex_blocks(simd, limit));
    }

    #[inline(always)]
    fn lex_blocks<S: Simd>(&mut self, simd: S, limit: usize) {
        let source = &self.source[..limit];
        let contexts = get_context_table(self.options.version);
        let mut lowercase: Lowercase = [0; _];
        let mut base = self.offset;
        let mut previous_context = 0;
        'blocks: while base < limit {
            let tail;
            let bytes = match source[base..].first_chunk() {
                Some(bytes) => bytes,
                None => {
                    tail = load_padded(source, base);
                    &tail
                }
            };
            let mut block = Block::split(simd, bytes, &mut lowercase);
            if block.first_bytes == 0 {
                base += block::LEN;
                continue;
            }
            loop {
                let first = self.emit_candidates(
                    &mut block,
                    &lowercase,
                    base,
                    contexts,
                    &mut previous_context,
                );
                if block.first_bytes == 0 && first > 0 {
                    // The last candidate may be truncated, so the next block starts with it.
                    base += first;
                    continue 'blocks;
                }
                if previous_context == AFTER_ARROW || base + first >= limit {
                    base += first;
                    break 'blocks;
                }
                self.offset = base + first;
                self.lex_code_token();
                if !self.modes.is_plain_code() {
                    return;
                }
                if !block.skip(first, self.offset - base) {
                    base = self.offset;
                    continue 'blocks;
                }
            }
        }
        self.offset = base;
        if previous_context == AFTER_ARROW {
            self.offset = self.tokens.end(self.tokens.len() - 1) as usize;
            self.modes.push(Mode::Property);
        }
    }

    /// Emits candidates until the last one or one that needs the slow path, and returns the index
    /// in the block at which that one starts. `base` is the block's offset in the source.
    #[inline(always)]
    fn emit_candidates(
        &mut self,
        block: &mut Block,
        lowercase: &Lowercase,
        base: usize,
        contexts: &ContextTable,
        previous_context: &mut Context,
    ) -> usize {
        let find_lowest_bit = |mask: u64| mask.trailing_zeros() as usize % block::LEN;
        let mut first = find_lowest_bit(block.first_bytes);
        loop {
            block.first_bytes &= block.first_bytes - 1;
            if block.first_bytes == 0 {
                return first;
            }
            let next = find_lowest_bit(block.first_bytes);
            let len = (find_lowest_bit(block.last_bytes).wrapping_sub(first)) % block::LEN + 1;
            let head =
                lowercase[first..].first_chunk().expect("`Lowercase` has eight bytes of padding");
            let rule = Rule::find(*head, len);
            if rule.needs_slow_path(contexts[usize::from(lowercase[next])] | *previous_context) {
                return first;
            }
            self.tokens.push(rule.kind(), base + first..base + first + len);
            block.last_bytes &= block.last_bytes.wrapping_sub(1);
            (first, *previous_context) = (next, rule.next_context());
        }
    }
}
