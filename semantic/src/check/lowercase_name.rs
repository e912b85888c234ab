//! Case-insensitive matching of reserved names.

/// A short name in lower case, for matching against reserved names without an allocation.
pub(super) struct LowercaseName([u8; 16], usize);

impl LowercaseName {
    /// The result is empty if `text` is longer than any reserved name.
    #[inline]
    pub fn new(text: &[u8]) -> Self {
        let mut word = [0; 16];
        let Some(start) = word.get_mut(..text.len()) else { return Self(word, 0) };
        start.copy_from_slice(text);
        word.make_ascii_lowercase();
        Self(word, text.len())
    }

    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        &self.0[..self.1]
    }
}
