//! The entry point that loaded and generated grammars tokenize through.

use std::fmt;

use phront_syntax::{MAX_SOURCE_LEN, RawKind, TextRange, TokenBuffer};

use super::control::ScanHooks;
use super::dfa::Dfa;
use super::scan::Scanner;
use super::tables::Tables;
use super::{LexContext, LexError, LexErrorKind, Lexed};

/// The size in bytes at which a lexer clears its DFA and starts again.
const MAX_DFA_BYTES: usize = 32 << 20;

/// The lexer of one grammar. Its caches make it faster with use, and threads can share it.
pub struct Lexer(pub(super) Dfa);

impl Lexer {
    /// The lexer for the tables that a loaded or generated grammar has.
    pub fn new(tables: Tables) -> Self {
        Self::with_cache_limit(tables, MAX_DFA_BYTES)
    }

    pub(crate) fn with_cache_limit(tables: Tables, bytes: usize) -> Self {
        Self(Dfa::new(tables, bytes))
    }

    /// The rules that it runs.
    pub fn tables(&self) -> &Tables {
        &self.0.tables
    }

    /// Splits `source` into tokens that cover every byte. `predicate` evaluates a predicate of the
    /// lexer rules, given its index.
    pub fn tokenize(
        &self,
        source: &[u8],
        mut predicate: impl FnMut(usize, &LexContext) -> bool,
    ) -> Lexed {
        self.tokenize_with_hooks(source, &mut predicate)
    }

    pub(crate) fn tokenize_with_hooks(&self, source: &[u8], hooks: &mut dyn ScanHooks) -> Lexed {
        if source.len() > MAX_SOURCE_LEN {
            let mut tokens = TokenBuffer::new(RawKind::ERROR);
            tokens.finish(0);
            let error = LexError { kind: LexErrorKind::TooLarge, range: TextRange::default() };
            return Lexed { tokens, errors: vec![error] };
        }
        Scanner::new(self.0.view(), source, hooks).run()
    }
}

impl fmt::Debug for Lexer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lexer").finish_non_exhaustive()
    }
}
