//! PHP's grammar for direct use with a [`Parser`](phront_parser::Parser): to start from another
//! rule, to run only the interpreter, or to observe a parse.

use phront_lexer::TokenKind;
use phront_parser::Input;
use phront_parser::atn::PredicateId;
use phront_syntax::Kind;

pub use crate::generated::parser::Rule;
use crate::generated::parser::{Predicates, bind};
pub use crate::generated::tables::RUNTIME;
use crate::{PhpVersion, SyntaxKind};

/// Returns the grammar's semantic predicates for `version`.
pub fn predicates(version: &PhpVersion) -> impl Fn(PredicateId, Input<'_>) -> bool {
    move |predicate, input| {
        bind(&VersionPredicates { target: *version, lexer_version: *version })(predicate, input)
    }
}

/// The grammar's predicates. `target` determines precedence and grouping, even if the tokens are
/// those of another `lexer_version`.
#[derive(Clone, Copy)]
pub(crate) struct VersionPredicates {
    pub target: PhpVersion,
    pub lexer_version: PhpVersion,
}

impl VersionPredicates {
    pub(crate) fn has_brace_offsets(self) -> bool {
        self.lexer_version < PhpVersion::V8_4
    }
}

impl Predicates for VersionPredicates {
    fn concat_binds_like_sum(&self, _: Input<'_>) -> bool {
        self.target < PhpVersion::V8_0
    }

    fn braces_can_index(&self, _: Input<'_>) -> bool {
        self.has_brace_offsets()
    }

    fn index_binds_to_name(&self, _: Input<'_>) -> bool {
        self.target < PhpVersion::V7_0
    }

    fn names_are_split(&self, _: Input<'_>) -> bool {
        self.lexer_version < PhpVersion::V8_0
    }

    /// In PHP 7, `<?=` is the keyword `echo`, which can name a method.
    fn echo_tag_is_a_name(&self, _: Input<'_>) -> bool {
        (PhpVersion::V7_0..PhpVersion::V8_0).contains(&self.target)
    }

    fn var_name_starts_expression(&self, input: Input<'_>) -> bool {
        let kind = |offset| TokenKind::from_raw(input.kind(offset));
        kind(0) == TokenKind::StringVarName
            && !matches!(kind(1), TokenKind::LBracket | TokenKind::RBrace)
    }

    /// `new $a = 1` and `new A::f()` are syntax errors, as in PHP, so that recovery can separate an
    /// unfinished `new` from the statement on the next line.
    fn new_can_end(&self, input: Input<'_>) -> bool {
        use TokenKind::*;
        let kind = |offset| TokenKind::from_raw(input.kind(offset));
        let needs_variable = match kind(0) {
            Equal | PlusEqual | MinusEqual | StarEqual | SlashEqual | PercentEqual => true,
            DotEqual | PowerEqual | AmpersandEqual | PipeEqual | CaretEqual => true,
            ShiftLeftEqual | ShiftRightEqual | CoalesceEqual => true,
            next => matches!(next, Increment | Decrement | DoubleColon),
        };
        !needs_variable || kind(-1) == RParen
    }

    fn yield_takes_all(&self, _: Input<'_>) -> bool {
        self.target < PhpVersion::V7_0
    }

    /// PHP 5's `yield` has an operand only at the start of a statement or of parentheses.
    fn yield_ends_before_sign(&self, input: Input<'_>) -> bool {
        use TokenKind::*;
        let kind = |offset| TokenKind::from_raw(input.kind(offset));
        let is_first = matches!(
            kind(-1),
            LParen
                | RParen
                | LBrace
                | RBrace
                | Semicolon
                | Colon
                | CloseTag
                | InlineHtml
                | ElseKw
                | DoKw
        );
        self.target < PhpVersion::V7_0 && matches!(kind(1), Plus | Minus) && !is_first
    }
}

impl SyntaxKind {
    /// The lexer's kind, if this is a token kind. It has the token's literal text and PHP's name
    /// for it.
    pub fn token(self) -> Option<TokenKind> {
        self.is_token().then(|| TokenKind::from_raw(self.raw()))
    }
}

impl From<TokenKind> for SyntaxKind {
    fn from(kind: TokenKind) -> Self {
        Self::from_raw(kind.raw())
    }
}
