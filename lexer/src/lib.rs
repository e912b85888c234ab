//! A lexer that produces the same tokens as the tokenizer of any PHP from 5.2 to 8.6.
//!
//! This is the crate `phront_lexer`, and also `phront::lexer`. Use it if you need no tree: a parse
//! has the tokens too.
//!
//! ```
//! use phront_lexer::{LexOptions, TokenKind, lex};
//! use phront_syntax::Kind;
//!
//! let lexed = lex(b"<?php echo $a;", &LexOptions::default());
//! assert!(lexed.errors.is_empty());
//!
//! let kinds: Vec<_> = lexed.tokens.iter().map(|token| TokenKind::from_raw(token.kind)).collect();
//! use TokenKind::*;
//! assert_eq!(kinds, [OpenTag, EchoKw, Whitespace, Variable, Semicolon]);
//! ```
//!
//! Every byte belongs to one token, whatever the input, and time and memory are linear.
//! [`lex`] lexes a whole source; a [`Lexer`] can also stop, and resume from a [`ModeStack`].
//!
//! # Differences from `token_get_all`
//!
//! - A first-line shebang is trivia, as it is when PHP runs or lints a file.
//! - A character that PHP before 7.4 skips is an [`IgnoredCharacter`].
//! - Text between two tags is always one token. Older versions split it at partial matches of a
//!   tag, and PHP 5.2 also after every 400 characters.
//! - The data after `__halt_compiler();` is one token in every version.
//! - Integers are 64 bits wide.
//! - On a few sources that PHP rejects, its tokenizer ends up in the wrong mode, as after an
//!   unmatched `}` in 5.2. This lexer does not.
//!
//! The tokens of 5.2 and of 7.3 to 8.5 were compared with the real tokenizers. For 5.6 to 7.2, only
//! what PHP accepts was compared. 5.3 to 5.5 and 8.6 follow PHP's migration guides and RFCs.
//!
//! [`IgnoredCharacter`]: TokenKind::IgnoredCharacter

mod bytes;
mod error;
mod kind;
mod lexer;
mod literal;
mod mode_stack;
mod options;
mod patterns;
mod relex;
mod version;

/// Support for `phront-php`. It is not public API, and can change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::literal::*;
    pub use crate::relex::{Previous, relex};
}

pub use error::{LexError, LexErrorKind};
pub use kind::TokenKind;
pub use lexer::{Lexed, Lexer, lex};
pub use mode_stack::ModeStack;
pub use options::{LexOptions, ShortTags};
pub use version::{PhpVersion, UnknownVersion};
