//! The tokens that regular expressions describe: operators, casts, numbers and tags.
//!
//! The automata accept the syntax of every version. If the target version does not have a match,
//! the search is repeated on a prefix of it, which finds the longest match that the target has.

use logos::Logos;

use crate::bytes::Labels;
use crate::{LexOptions, PhpVersion, TokenKind, TokenKind as K};

/// The tokens of code, other than a label, a variable, a name, a brace, a quoted string or a
/// comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Logos)]
#[logos(utf8 = false)]
#[logos(subpattern digits = r"[0-9]+(_[0-9]+)*")]
#[logos(subpattern decimal = r"(?&digits)?\.(?&digits)|(?&digits)\.")]
#[logos(subpattern label = br"[a-zA-Z_\x7f-\xff][a-zA-Z0-9_\x7f-\xff]*")]
#[logos(subpattern newline = r"\r\n|\r|\n")]
pub(crate) enum Code {
    #[token("(", |_| K::LParen)]
    #[token(")", |_| K::RParen)]
    #[token("[", |_| K::LBracket)]
    #[token("]", |_| K::RBracket)]
    #[token(";", |_| K::Semicolon)]
    #[token(",", |_| K::Comma)]
    #[token("@", |_| K::At)]
    #[token("~", |_| K::Tilde)]
    #[token(":", |_| K::Colon)]
    #[token("?", |_| K::Question)]
    #[token(".", |_| K::Dot)]
    #[token("+", |_| K::Plus)]
    #[token("-", |_| K::Minus)]
    #[token("*", |_| K::Star)]
    #[token("/", |_| K::Slash)]
    #[token("%", |_| K::Percent)]
    #[token("=", |_| K::Equal)]
    #[token("<", |_| K::Less)]
    #[token(">", |_| K::Greater)]
    #[token("!", |_| K::Bang)]
    #[token("^", |_| K::Caret)]
    #[token("|", |_| K::Pipe)]
    #[token("&", |_| K::Ampersand)]
    #[token("::", |_| K::DoubleColon)]
    #[token("=>", |_| K::DoubleArrow)]
    #[token("->", |_| K::Arrow)]
    #[token("?->", |_| K::NullsafeArrow)]
    #[token("...", |_| K::Ellipsis)]
    #[token("++", |_| K::Increment)]
    #[token("--", |_| K::Decrement)]
    #[token("**", |_| K::Power)]
    #[token("<<", |_| K::ShiftLeft)]
    #[token(">>", |_| K::ShiftRight)]
    #[token("==", |_| K::DoubleEqual)]
    #[token("!=", |_| K::NotEqual)]
    #[token("<>", |_| K::NotEqual)]
    #[token("===", |_| K::Identical)]
    #[token("!==", |_| K::NotIdentical)]
    #[token("<=", |_| K::LessEqual)]
    #[token(">=", |_| K::GreaterEqual)]
    #[token("<=>", |_| K::Spaceship)]
    #[token("&&", |_| K::DoubleAmpersand)]
    #[token("||", |_| K::DoublePipe)]
    #[token("??", |_| K::Coalesce)]
    #[token("|>", |_| K::PipeArrow)]
    #[token("+=", |_| K::PlusEqual)]
    #[token("-=", |_| K::MinusEqual)]
    #[token("*=", |_| K::StarEqual)]
    #[token("/=", |_| K::SlashEqual)]
    #[token("%=", |_| K::PercentEqual)]
    #[token(".=", |_| K::DotEqual)]
    #[token("**=", |_| K::PowerEqual)]
    #[token("&=", |_| K::AmpersandEqual)]
    #[token("|=", |_| K::PipeEqual)]
    #[token("^=", |_| K::CaretEqual)]
    #[token("<<=", |_| K::ShiftLeftEqual)]
    #[token(">>=", |_| K::ShiftRightEqual)]
    #[token("??=", |_| K::CoalesceEqual)]
    #[regex(r"\?>(?&newline)?", |_| K::CloseTag)]
    #[regex(r"\([ \t]*(?i-u:int|integer)[ \t]*\)", |_| K::IntCast)]
    #[regex(r"\([ \t]*(?i-u:float|double|real)[ \t]*\)", |_| K::FloatCast)]
    #[regex(r"\([ \t]*(?i-u:string|binary)[ \t]*\)", |_| K::StringCast)]
    #[regex(r"\([ \t]*(?i-u:array)[ \t]*\)", |_| K::ArrayCast)]
    #[regex(r"\([ \t]*(?i-u:object)[ \t]*\)", |_| K::ObjectCast)]
    #[regex(r"\([ \t]*(?i-u:bool|boolean)[ \t]*\)", |_| K::BoolCast)]
    #[regex(r"\([ \t]*(?i-u:unset)[ \t]*\)", |_| K::UnsetCast)]
    #[regex(r"\([ \t]*(?i-u:void)[ \t]*\)", |_| K::VoidCast)]
    Symbol(TokenKind),

    #[regex(r"%>(?&newline)?")]
    AspCloseTag,
    #[regex(r"</(?i-u:script)[ \t\r\n]*>(?&newline)?")]
    ScriptCloseTag,

    /// An integer in the radix that is written, so 10 for the octal `017`.
    #[regex(r"(?&digits)", |_| 10)]
    #[regex(r"0[xX][0-9a-fA-F]+(_[0-9a-fA-F]+)*", |_| 16)]
    #[regex(r"0[oO][0-7]+(_[0-7]+)*", |_| 8)]
    #[regex(r"0[bB][01]+(_[01]+)*", |_| 2)]
    Integer(u8),
    #[regex(r"(?&decimal)|((?&digits)|(?&decimal))[eE][+-]?(?&digits)")]
    Float,

    #[regex(br#"<<<[ \t]*((?&label)|"(?&label)"|'(?&label)')(?&newline)"#)]
    HeredocStart,
}

impl Code {
    /// The longest pattern of the target version that `text` starts with, and its length.
    #[inline]
    pub(crate) fn match_longest(mut text: &[u8], options: &LexOptions) -> Option<(Self, usize)> {
        loop {
            let mut automaton = Self::lexer(text);
            let pattern = automaton.next()?.ok()?;
            match pattern.find_retry_len(automaton.slice(), options) {
                None => return Some((pattern, automaton.span().end)),
                Some(len) => text = &text[..len],
            }
        }
    }

    /// The length of the prefix of the matched `text` to search again, if the target version lacks
    /// this form.
    #[inline]
    fn find_retry_len(self, text: &[u8], options: &LexOptions) -> Option<usize> {
        let version = options.version;
        let exists = match self {
            Self::Symbol(kind) => kind.since() <= version,
            Self::AspCloseTag => options.has_asp_tags(),
            Self::ScriptCloseTag => options.has_script_tags(),
            Self::Integer(2) if version < PhpVersion::V5_4 => return Some(1),
            Self::Integer(8) if version < PhpVersion::V8_1 => return Some(1),
            Self::Integer(_) | Self::Float if version < PhpVersion::V7_4 => {
                return text.iter().position(|&byte| byte == b'_');
            }
            Self::Integer(_) | Self::Float => true,
            Self::HeredocStart => {
                let is_quoted = text.contains(&b'"') || text.contains(&b'\'');
                (!is_quoted || version >= PhpVersion::V5_3)
                    && (!text.contains(&0x7f) || Labels::new(version).continues_with(0x7f))
            }
        };
        // Two bytes are enough: no symbol is a longer prefix of another pattern.
        (!exists).then(|| (text.len() - 1).min(2))
    }
}

/// The opening tags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Logos)]
#[logos(utf8 = false)]
#[logos(subpattern space = r"[ \t\r\n]")]
pub(crate) enum OpeningTag {
    #[regex(r"<\?(?i-u:php)((?&space)|\r\n)")]
    Php,
    #[token("<?=")]
    Echo,
    #[token("<?")]
    Short,
    #[token("<%=")]
    AspEcho,
    #[token("<%")]
    Asp,
    #[regex(r#"(?i-u:<script(?&space)+language(?&space)*=(?&space)*(php|"php"|'php'))(?&space)*>"#)]
    Script,
}

impl OpeningTag {
    /// The tag, of any version or setting, that `text` starts with, and its length.
    pub(crate) fn match_longest(text: &[u8]) -> Option<(Self, usize)> {
        // Nearly every file starts like this, and the automaton takes a jump for each byte.
        if let [b'<', b'?', b'p', b'h', b'p', b'\n' | b' ', ..] = text {
            return Some((Self::Php, "<?php ".len()));
        }
        let mut automaton = Self::lexer(text);
        let tag = automaton.next()?.ok()?;
        Some((tag, automaton.span().end))
    }
}
