//! A perfect hash table from keywords and common symbols to token kinds. A lookup has no branch.
//!
//! The table is built at compile time from [`TokenKind::literal`].

use std::hint::select_unpredictable;

use phront_syntax::{Kind, RawKind};

use super::block;

use crate::{PhpVersion, TokenKind};

/// Bit flags that describe the neighbours of a candidate, and the target version.
pub(super) type Context = u8;

/// Set in every context.
const ALWAYS: Context = 1;
/// The previous candidate is `->`.
pub(super) const AFTER_ARROW: Context = 1 << 1;
/// The target is not the newest version.
const OLDER_TARGET: Context = 1 << 2;
/// The next candidate could make a label part of a name or a string.
const BEFORE_LABEL_SUFFIX: Context = 1 << 3;
const BEFORE_PAREN: Context = 1 << 4;
/// The next candidate has the first letter of a cast's type.
const BEFORE_CAST_TYPE: Context = 1 << 5;
/// The next candidate could be the rest of a longer operator.
const BEFORE_OPERATOR: Context = 1 << 6;
/// The next candidate could continue a float after a digit or a point.
const BEFORE_FRACTION: Context = 1 << 7;

/// The keyword that `label` spells in some version, or else [`TokenKind::Identifier`].
pub(super) fn find_keyword(label: &[u8]) -> TokenKind {
    let head = match label.first_chunk() {
        Some(&head) => head,
        None => label.iter().rev().fold(0, |head, &byte| head << 8 | u64::from(byte)).to_le_bytes(),
    };
    let kind = TokenKind::from_raw(Rule::find(to_lowercase(head), label.len()).kind());
    // The key has matched the first `KEY_LEN - 1` bytes, unless the label ends in `KEY_PADDING`.
    // No keyword has more than `KEY_LEN` further bytes.
    let is_match = match (label.last_chunk(), kind.literal()) {
        (_, None) => false,
        (None, _) => label.last() != Some(&KEY_PADDING),
        (Some(&tail), Some(text)) => {
            text.len() == label.len() && text.as_bytes().last_chunk() == Some(&to_lowercase(tail))
        }
    };
    if is_match { kind } else { TokenKind::Identifier }
}

/// Converts all bytes of `word` at once. A sum sets the top bit of each byte that reaches a bound.
#[inline(always)]
fn to_lowercase(word: [u8; KEY_LEN]) -> [u8; KEY_LEN] {
    let repeat = |byte| u64::from_le_bytes([byte; KEY_LEN]);
    let word = u64::from_le_bytes(word);
    let is_at_least = |bound: u8| (word & repeat(0x7f)) + repeat(0x80 - bound);
    let is_uppercase = is_at_least(b'A') & !is_at_least(b'Z' + 1) & !word & repeat(0x80);
    (word | is_uppercase >> 2).to_le_bytes()
}

impl TokenKind {
    /// The keyword that `word` spells, in any case, in the versions [since](Self::since) it is one.
    pub fn keyword(word: &[u8]) -> Option<Self> {
        Some(find_keyword(word)).filter(|kind| kind.is_keyword())
    }
}

/// The context of a candidate, by the first byte of its successor in lower case.
pub(super) type ContextTable = [Context; 256];

#[inline(always)]
pub(super) fn get_context_table(version: PhpVersion) -> &'static ContextTable {
    const fn create_table(common: Context) -> ContextTable {
        let mut contexts = [0; 256];
        let mut byte = 0;
        while byte < contexts.len() {
            contexts[byte] = common
                | match byte as u8 {
                    // The padding after the source, and label bytes that `Block::split` does not
                    // classify.
                    0 | 0x7f | KEY_PADDING => Context::MAX,
                    b'\\' => BEFORE_LABEL_SUFFIX,
                    b'(' => BEFORE_PAREN,
                    b'a' | b'b' | b'd' | b'f' | b'i' | b'o' | b'r' | b's' | b'u' | b'v' => {
                        BEFORE_CAST_TYPE
                    }
                    b'?' | b'-' | b'+' | b'<' | b'/' | b'|' | b'*' => BEFORE_OPERATOR,
                    b'.' | b'0'..=b'9' => BEFORE_FRACTION,
                    _ => 0,
                };
            byte += 1;
        }
        contexts
    }
    static TABLES: [ContextTable; 2] = [create_table(ALWAYS), create_table(ALWAYS | OLDER_TARGET)];
    &TABLES[usize::from(version < PhpVersion::NEWEST)]
}

/// The token kind of a candidate of a [`Block`](block::Block), and its hazards: the contexts in
/// which the candidate may have another kind or be only part of a token.
///
/// It is one integer, so that one instruction loads it.
#[derive(Clone, Copy)]
pub(super) struct Rule(u32);

impl Rule {
    /// For a candidate that always needs the slow path.
    const UNKNOWN: Self = Self::new(TokenKind::Identifier, ALWAYS);

    const fn new(kind: TokenKind, hazards: Context) -> Self {
        let is_version_dependent = kind.since() as u8 > PhpVersion::OLDEST as u8;
        let is_name = matches!(kind, TokenKind::Identifier);
        let hazards = hazards
            | if is_name { 0 } else { AFTER_ARROW }
            | if is_version_dependent { OLDER_TARGET } else { 0 };
        let next_context = if matches!(kind, TokenKind::Arrow) { AFTER_ARROW } else { 0 };
        Self(hazards as u32 | (next_context as u32) << 8 | (kind as u32) << 16)
    }

    /// Whether `context` includes one of the hazards.
    pub(super) fn needs_slow_path(self, context: Context) -> bool {
        self.0 as Context & context != 0
    }

    /// The flags that this candidate adds to the context of the next one.
    pub(super) fn next_context(self) -> Context {
        (self.0 >> 8) as Context
    }

    pub(super) fn kind(self) -> RawKind {
        RawKind((self.0 >> 16) as u16)
    }

    /// The rule for a candidate of `len` bytes, given the eight lower-case bytes at its start.
    #[inline(always)]
    pub(super) fn find(head: [u8; 8], len: usize) -> Self {
        let head = u64::from_le_bytes(head);
        let key = head | TABLE.paddings[len.min(block::LEN)];
        let slot = compute_slot(key, TABLE.multiplier);
        let first_byte = usize::from(head as u8);
        TABLE.rules[select_unpredictable(TABLE.keys[slot] == key, 256 + slot, first_byte)]
    }

    /// The rule for the literal of `kind`, if that is common. The slow path lexes the others.
    const fn for_literal(kind: TokenKind) -> Option<Self> {
        use TokenKind::*;
        let hazards = match kind {
            RParen | LBracket | RBracket | LBrace | RBrace | Semicolon | Comma | Colon
            | DoubleColon | Arrow | DoubleArrow | Equal | DotEqual | Bang | Greater
            | DoubleEqual | Identical | NotEqual | NotIdentical | DoubleAmpersand | DoublePipe
            | Coalesce | Increment | LessEqual | GreaterEqual | PlusEqual => 0,
            LParen => BEFORE_CAST_TYPE,
            Dot => BEFORE_FRACTION,
            Question | Minus | Plus | Star | Less | Pipe => BEFORE_OPERATOR,
            YieldFromKw | PrivateSetKw | ProtectedSetKw | PublicSetKw => return None,
            _ if kind.literal().unwrap().len() > KEY_LEN => ALWAYS,
            Dollar | EnumKw | YieldKw | HaltCompilerKw => ALWAYS,
            PrivateKw | PublicKw => BEFORE_LABEL_SUFFIX | BEFORE_PAREN,
            _ if kind.is_keyword() => BEFORE_LABEL_SUFFIX,
            _ => return None,
        };
        Some(Self::new(kind, hazards))
    }

    /// The rule for a candidate that starts with `byte`, and whose text has no rule of its own.
    const fn for_first_byte(byte: u8) -> Self {
        match byte {
            KEY_PADDING => Self::UNKNOWN,
            b'a'..=b'z' | b'_' | 0x80.. => Self::new(TokenKind::Identifier, BEFORE_LABEL_SUFFIX),
            b'$' => Self::new(TokenKind::Variable, 0),
            b'\'' => Self::new(TokenKind::ConstantString, 0),
            _ => Self::UNKNOWN,
        }
    }
}

const KEY_LEN: usize = 8;
const SLOTS: usize = 1024;

/// The byte that pads the key of a short text. No candidate with a rule contains it.
pub(super) const KEY_PADDING: u8 = 0xff;

/// The bits to set in the first bytes of a candidate of `len` bytes, to make its key.
///
/// The key of a candidate that is too long has the top bit set. It matches only a prefix of a
/// keyword, so the rules of such keywords always select the slow path.
const fn compute_padding(len: usize) -> u64 {
    match len {
        ..KEY_LEN => u64::from_le_bytes([KEY_PADDING; _]) << (8 * len),
        KEY_LEN => 0,
        _ => 1 << 63,
    }
}

#[inline(always)]
const fn compute_slot(key: u64, multiplier: u64) -> usize {
    (key.wrapping_mul(multiplier) >> (64 - SLOTS.ilog2())) as usize
}

struct Table {
    multiplier: u64,
    keys: [u64; SLOTS],
    /// Those by first byte, and then those of `keys`.
    rules: [Rule; 256 + SLOTS],
    paddings: [u64; block::LEN + 1],
}

const TABLE: &Table = &{
    let entries = Entries::collect();
    let mut table =
        Table { multiplier: 1, keys: [0; _], rules: [Rule::UNKNOWN; _], paddings: [0; _] };
    while entries.has_collision(table.multiplier) {
        table.multiplier = table.multiplier.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
    let mut index = 0;
    while index < 256 {
        table.rules[index] = Rule::for_first_byte(index as u8);
        if index < table.paddings.len() {
            table.paddings[index] = compute_padding(index);
        }
        if index < entries.len {
            let (key, rule) = entries.pairs[index];
            let slot = compute_slot(key, table.multiplier);
            (table.keys[slot], table.rules[256 + slot]) = (key, rule);
        }
        index += 1;
    }
    table
};

/// The keys and rules that go into the table.
struct Entries {
    pairs: [(u64, Rule); 256],
    len: usize,
}

impl Entries {
    const fn collect() -> Self {
        let mut entries = Self { pairs: [(0, Rule::UNKNOWN); _], len: 0 };
        entries.add(b"die", Rule::new(TokenKind::ExitKw, BEFORE_LABEL_SUFFIX));
        // It may be the prefix of a string.
        entries.add(b"b", Rule::UNKNOWN);
        let mut digit = b'0';
        while digit <= b'9' {
            entries.add(&[digit], Rule::new(TokenKind::Integer, BEFORE_FRACTION));
            digit += 1;
        }
        let mut kinds = TokenKind::ALL;
        while let [kind, others @ ..] = kinds {
            if let Some(literal) = kind.literal()
                && let Some(rule) = Rule::for_literal(*kind)
            {
                entries.add(literal.as_bytes(), rule);
            }
            kinds = others;
        }
        entries
    }

    const fn add(&mut self, text: &[u8], rule: Rule) {
        assert!(text.len() < 2 * KEY_LEN, "`find_keyword` compares only the first and last bytes");
        let (mut key, mut index) = (compute_padding(text.len()), 0);
        while index < text.len() && index < KEY_LEN {
            key |= (text[index] as u64) << (8 * index);
            index += 1;
        }
        self.pairs[self.len] = (key, rule);
        self.len += 1;
    }

    const fn has_collision(&self, multiplier: u64) -> bool {
        let (mut occupied, mut index) = ([false; SLOTS], 0);
        while index < self.len {
            let slot = compute_slot(self.pairs[index].0, multiplier);
            if occupied[slot] {
                return true;
            }
            occupied[slot] = true;
            index += 1;
        }
        false
    }
}
