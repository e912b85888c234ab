//! A per-thread cache of short tokens and one-token nodes, since allocating them is most of the cost
//! of a rowan tree.

use std::cell::RefCell;

use rowan::{GreenNode, GreenToken, SyntaxKind, TextRange};

use crate::RawKind;

thread_local! {
    pub(super) static CACHE: RefCell<Cache> = RefCell::default();
}

#[derive(Default)]
pub(super) struct Cache {
    pub tokens: Table<GreenToken>,
    pub nodes: Table<GreenNode>,
}

const SLOT_COUNT: usize = 2048;

/// A direct-mapped cache: a new entry evicts the one in its slot.
pub(super) struct Table<T>(Box<[(Key, Option<T>); SLOT_COUNT]>);

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(Box::new(std::array::from_fn(|_| (Key::NONE, None))))
    }
}

impl<T: Clone> Table<T> {
    #[inline(always)]
    pub(super) fn get(&self, key: Key) -> Option<T> {
        let (cached_key, item) = &self.0[key.slot()];
        if *cached_key == key { item.clone() } else { None }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, key: Key, item: &T) {
        if key.metadata != Key::NONE.metadata {
            self.0[key.slot()] = (key, Some(item.clone()));
        }
    }
}

/// The full identity of a short token, or of a node of only that token.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key {
    text: [u64; 2],
    /// The token's length and kind, and the node's kind.
    metadata: u64,
}

impl Key {
    /// The key of a token that is not cached. No real key has all these bits.
    const NONE: Self = Self { text: [0; 2], metadata: u64::MAX };
    const MAX_LEN: usize = size_of::<u128>();

    /// The key of a token. It is [`Key::NONE`] if the token is long, or near the end of the source.
    #[inline(always)]
    pub(super) fn new(source: &[u8], kind: SyntaxKind, range: TextRange) -> Self {
        /// For each length, the mask of that many bytes.
        const MASKS: &[u128; Key::MAX_LEN + 1] = &{
            let (mut masks, mut len) = ([0; _], 1);
            while len <= Key::MAX_LEN {
                masks[len] = masks[len - 1] << 8 | 0xff;
                len += 1;
            }
            masks
        };
        let (start, len) = (usize::from(range.start()), usize::from(range.len()));
        let window = source.get(start..start + Self::MAX_LEN).and_then(<[u8]>::first_chunk);
        let (Some(window), Some(mask)) = (window, MASKS.get(len)) else { return Self::NONE };
        let text = u128::from_le_bytes(*window) & mask;
        Self {
            text: [text as u64, (text >> 64) as u64],
            metadata: len as u64 | u64::from(kind.0) << 8,
        }
    }

    /// The key of a node of `kind` that has just this token.
    #[inline(always)]
    pub(super) fn in_node(self, kind: RawKind) -> Self {
        Self { metadata: self.metadata | u64::from(kind.0) << 24, ..self }
    }

    #[inline(always)]
    fn slot(self) -> usize {
        let mixed = self.text[0] ^ self.text[1].rotate_left(29) ^ self.metadata.rotate_left(17);
        (mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_COUNT.ilog2())) as usize
    }
}
