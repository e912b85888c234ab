//! A case-insensitive map for a few names that are looked up for every word of a file.

pub use phront_php::ast::is_name_byte as is_word_byte;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

type Key = SmallVec<[u8; 32]>;

pub struct WordIndex<T> {
    entries: FxHashMap<Key, SmallVec<[T; 1]>>,
    /// For each length modulo 32, the first bytes of the keys, modulo 32. Most misses end here.
    filter: [u32; 32],
}

impl<T> WordIndex<T> {
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn contains(&self, word: &[u8]) -> bool {
        self.may_contain(word) && self.entries.contains_key(&to_key(word))
    }

    /// Removes the values of `word` that `predicate` accepts.
    pub fn remove_if(&mut self, word: &[u8], mut predicate: impl FnMut(&T) -> bool) {
        self.update_values(word, |values| values.retain(|value| !predicate(value)));
    }

    /// Removes the last value of `word`.
    pub fn remove_last(&mut self, word: &[u8]) {
        self.update_values(word, |values| _ = values.pop());
    }

    fn update_values(&mut self, word: &[u8], update: impl FnOnce(&mut SmallVec<[T; 1]>)) {
        if self.may_contain(word)
            && let key = to_key(word)
            && let Some(values) = self.entries.get_mut(&key)
        {
            update(values);
            if values.is_empty() {
                self.entries.remove(&key);
            }
        }
    }

    /// The remaining values, in no particular order.
    pub fn into_values(self) -> impl Iterator<Item = T> {
        self.entries.into_values().flatten()
    }

    fn may_contain(&self, word: &[u8]) -> bool {
        self.filter[word.len() % 32] & get_filter_bit(word) != 0
    }
}

impl<'w, T> FromIterator<(&'w [u8], T)> for WordIndex<T> {
    fn from_iter<I: IntoIterator<Item = (&'w [u8], T)>>(items: I) -> Self {
        let mut index = Self { entries: FxHashMap::default(), filter: [0; 32] };
        for (word, value) in items {
            index.filter[word.len() % 32] |= get_filter_bit(word);
            index.entries.entry(to_key(word)).or_default().push(value);
        }
        index
    }
}

/// The two cases of an ASCII letter are equal modulo 32.
fn get_filter_bit(word: &[u8]) -> u32 {
    word.first().map_or(0, |first| 1 << (first % 32))
}

fn to_key(word: &[u8]) -> Key {
    let mut key = Key::from_slice(word);
    key.make_ascii_lowercase();
    key
}

/// Splits `text` into the runs of bytes that can form an identifier.
pub fn split_words(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split(|&byte| !is_word_byte(byte)).filter(|word| !word.is_empty())
}
