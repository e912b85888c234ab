//! The tokens of a tree under the names that PHP's tokenizer uses.

use phront_lexer::TokenKind;
use phront_syntax::{Kind, Node, Token};

use crate::{FlatToken, SyntaxParse};

impl SyntaxParse {
    /// Every token, trivia included, with the name that `PhpToken::tokenize` returns for it in the
    /// target version when `TOKEN_PARSE` is set.
    ///
    /// ```
    /// let parse = phront::parse(b"<?php $a&$b;");
    /// let (name, token) = parse.php_tokens().nth(2).unwrap();
    /// assert_eq!(name, "T_AMPERSAND_FOLLOWED_BY_VAR_OR_VARARG");
    /// assert_eq!(token.bytes(), b"&");
    /// ```
    pub fn php_tokens(&self) -> impl Iterator<Item = (&'static str, FlatToken<'_>)> {
        let (version, lexed) = (self.options().version, self.tree().lexed_tokens());
        self.root().leaves().map(move |token| {
            let kind = match TokenKind::from_raw(token.kind().raw()) {
                // The grammar relabels the bitwise `&`, and PHP does not.
                TokenKind::Ampersand => TokenKind::from_raw(lexed.kind(token.index())),
                kind => kind,
            };
            (kind.php_name(version, token.bytes()), token)
        })
    }
}
