//! The reserved names, which resolve alike in every namespace.

use phront_php::PhpVersion;

/// A class that is named by its relation to the code around the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RelativeClass {
    /// `self`
    Own,
    /// `parent`
    Parent,
    /// `static`
    Static,
}

impl RelativeClass {
    /// The one that `word` names, in any case.
    #[inline]
    pub fn named(word: &[u8]) -> Option<Self> {
        const OWN: u64 = pack_word(b"self");
        const PARENT: u64 = pack_word(b"parent");
        const STATIC: u64 = pack_word(b"static");
        match pack_word(word) {
            OWN => Some(Self::Own),
            PARENT => Some(Self::Parent),
            STATIC => Some(Self::Static),
            _ => None,
        }
    }

    /// Its keyword, in lower case.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Own => "self",
            Self::Parent => "parent",
            Self::Static => "static",
        }
    }
}

macro_rules! builtin_types {
    ($($variant:ident $word:literal $since:ident)*) => {
        /// A type that is not a class. In earlier versions, its name is an ordinary class name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum BuiltinType {
            $(#[doc = concat!("`", $word, "`")] $variant,)*
        }

        impl BuiltinType {
            /// A perfect hash table from packed words to types. See [`compute_slot`].
            const TABLE: &[(u64, Option<Self>); SLOT_COUNT] = &{
                let mut table = [(0, None); _];
                $(
                    let word = pack_word($word.as_bytes());
                    assert!(table[compute_slot(word)].0 == 0, "the words need another multiplier");
                    table[compute_slot(word)] = (word, Some(Self::$variant));
                )*
                table
            };

            /// Every built-in type.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its word, in lower case.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                }
            }

            /// The first supported version that has it, if only as a member of a union.
            pub fn since(self) -> PhpVersion {
                match self {
                    $(Self::$variant => PhpVersion::$since,)*
                }
            }
        }
    };
}

builtin_types! {
    Array "array" V5_2
    Callable "callable" V5_4
    Bool "bool" V7_0
    Float "float" V7_0
    Int "int" V7_0
    String "string" V7_0
    Iterable "iterable" V7_1
    Void "void" V7_1
    Object "object" V7_2
    False "false" V8_0
    Mixed "mixed" V8_0
    Null "null" V8_0
    Never "never" V8_1
    True "true" V8_2
}

impl BuiltinType {
    /// The one that `word` names in `version`, in any case.
    #[inline]
    pub fn named(word: &[u8], version: PhpVersion) -> Option<Self> {
        let word = pack_word(word);
        let (key, found) = Self::TABLE[compute_slot(word)];
        found.filter(|it| key == word && it.since() <= version)
    }
}

const SLOT_COUNT: usize = 32;

#[inline]
const fn compute_slot(word: u64) -> usize {
    (word.wrapping_mul(0xcd61_3e30_d8f1_6adf) >> (64 - SLOT_COUNT.ilog2())) as usize
}

pub(crate) fn is_special_constant(word: &[u8]) -> bool {
    const WORDS: [u64; 3] = [pack_word(b"true"), pack_word(b"false"), pack_word(b"null")];
    WORDS.contains(&pack_word(word))
}

/// Only lower case counts, since `Resource` and `Number` are common names for classes.
pub(super) fn is_pseudo_type(word: &[u8]) -> bool {
    const WORDS: [&str; 11] = [
        "boolean", "callback", "double", "empty", "integer", "list", "noreturn", "number",
        "numeric", "resource", "scalar",
    ];
    word.contains(&b'-') || WORDS.iter().any(|it| it.as_bytes() == word)
}

/// Packs `word` into an integer for case-insensitive comparison with the reserved names, which have
/// at most eight letters. Returns 0 for a longer `word`.
#[inline]
const fn pack_word(word: &[u8]) -> u64 {
    if word.len() <= size_of::<u64>() { pack_bytes(word, 0x20) } else { 0 }
}

/// Reads at most eight `bytes` as a little-endian integer, with `mask` set in each. It has no loop,
/// whose end would be mispredicted.
#[inline]
pub(super) const fn pack_bytes(bytes: &[u8], mask: u8) -> u64 {
    const fn read_word(bytes: [u8; 4], mask: u8) -> u64 {
        (u32::from_le_bytes(bytes) | u32::from_le_bytes([mask; 4])) as u64
    }
    if let (Some(first), Some(last)) = (bytes.first_chunk(), bytes.last_chunk()) {
        return read_word(*first, mask) | read_word(*last, mask) << (8 * (bytes.len() - 4));
    }
    let word = match *bytes {
        [first] => [first, 0, 0, 0],
        [first, second] => [first, second, 0, 0],
        [first, second, third] => [first, second, third, 0],
        _ => [0; 4],
    };
    read_word(word, mask) & ((1 << (8 * bytes.len())) - 1)
}
