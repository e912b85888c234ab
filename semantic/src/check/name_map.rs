//! A map of declared names. It is a vector with a Bloom filter while small, and then a hash map.

use std::collections::hash_map::Entry;
use std::hash::{Hash, Hasher};

use rustc_hash::FxHashMap;

use super::prelude::{NodeId, SymbolKind, TextRange};
use crate::names::hash_name;

/// The kind of a name. Names of different categories do not conflict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Category {
    Class,
    Function,
    /// A top-level class that inherits nothing, so that it is known at compile time.
    HoistedClass,
    HoistedFunction,
    Namespace,
    Constant,
    Variable,
    Label,
}

impl From<SymbolKind> for Category {
    fn from(kind: SymbolKind) -> Self {
        match kind {
            SymbolKind::Class => Self::Class,
            SymbolKind::Function => Self::Function,
            SymbolKind::Constant => Self::Constant,
        }
    }
}

/// The node that declares a name.
#[derive(Clone, Copy, Default)]
pub(super) struct Definition {
    pub node: NodeId,
    pub name_range: TextRange,
}

/// A name that compares by PHP's rules for its category.
#[derive(Clone, Copy, Eq)]
struct Key<'t> {
    hash: u64,
    owner: NodeId,
    category: Category,
    text: &'t [u8],
}

impl Category {
    #[inline]
    fn ignores_case(self) -> bool {
        !matches!(self, Self::Constant | Self::Variable | Self::Label)
    }
}

impl<'t> Key<'t> {
    #[inline(always)]
    fn new(owner: NodeId, category: Category, text: &'t [u8]) -> Self {
        let scope = u64::from(owner) << 3 | category as u64;
        let hash = hash_name(text, category.ignores_case()).wrapping_add(scope);
        Self { hash, owner, category, text }
    }

    /// The index of its word in the Bloom filter, and its bit in that word.
    #[inline]
    fn filter_bit(self) -> (usize, u64) {
        ((self.hash >> 6) as usize % FILTER_WORDS, 1 << (self.hash % 64))
    }
}

impl PartialEq for Key<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
            && (self.owner, self.category) == (other.owner, other.category)
            && (self.text == other.text
                || (self.category.ignores_case() && self.text.eq_ignore_ascii_case(other.text)))
    }
}

impl Hash for Key<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash);
    }
}

const FILTER_WORDS: usize = 16;
const MAX_LISTED_COUNT: usize = 128;

/// Each name has an owner: the node in which it must be unique.
pub(super) struct NameMap<'t, V> {
    /// A Bloom filter of the keys in `list`.
    filter: [u64; FILTER_WORDS],
    /// The first entries. Most are never looked up, and appending is much cheaper than a hash map.
    list: Vec<(Key<'t>, V)>,
    overflow: FxHashMap<Key<'t>, V>,
}

impl<V> Default for NameMap<'_, V> {
    #[inline]
    fn default() -> Self {
        Self { filter: [0; _], list: Vec::new(), overflow: FxHashMap::default() }
    }
}

impl<'t, V: Copy> NameMap<'t, V> {
    /// A map that holds `capacity` names, up to a limit, without growing.
    pub fn with_capacity(capacity: usize) -> Self {
        Self { list: Vec::with_capacity(capacity.min(MAX_LISTED_COUNT)), ..Self::default() }
    }

    pub fn get(&self, owner: NodeId, category: Category, name: &[u8]) -> Option<V> {
        let key = Key::new(owner, category, name);
        // The annotation shortens the lifetime of the keys to that of `name`.
        let overflow: &FxHashMap<Key<'_>, V> = &self.overflow;
        self.get_listed(key).or_else(|| overflow.get(&key).copied())
    }

    /// Inserts `name` unless it is present. Returns the existing value if it is.
    #[inline]
    pub fn add(
        &mut self,
        owner: NodeId,
        category: Category,
        name: &'t [u8],
        value: V,
    ) -> Option<V> {
        let key = Key::new(owner, category, name);
        let (word, bit) = key.filter_bit();
        if self.filter[word] & bit != 0 || self.list.len() == MAX_LISTED_COUNT {
            // Passing `key` would put it on the stack, and copying it from there stalls the CPU.
            return self.search_and_add(owner, category, name, value);
        }
        self.filter[word] |= bit;
        self.list.push((key, value));
        None
    }

    #[inline(never)]
    fn search_and_add(
        &mut self,
        owner: NodeId,
        category: Category,
        name: &'t [u8],
        value: V,
    ) -> Option<V> {
        let key = Key::new(owner, category, name);
        if let Some(first) = self.get_listed(key) {
            return Some(first);
        }
        if self.list.len() < MAX_LISTED_COUNT {
            // Its bit is already in the filter.
            self.list.push((key, value));
            return None;
        }
        if self.overflow.is_empty() {
            self.overflow.reserve(2 * MAX_LISTED_COUNT);
        }
        match self.overflow.entry(key) {
            Entry::Occupied(entry) => Some(*entry.get()),
            Entry::Vacant(entry) => {
                entry.insert(value);
                None
            }
        }
    }

    #[inline(always)]
    fn get_listed(&self, key: Key<'_>) -> Option<V> {
        let (word, bit) = key.filter_bit();
        if self.filter[word] & bit == 0 {
            return None;
        }
        self.list.iter().find(|(known, _)| *known == key).map(|&(_, value)| value)
    }
}
