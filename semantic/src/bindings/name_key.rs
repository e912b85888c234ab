//! The names of variables as integers, which are hashed and compared without a loop.

use std::borrow::Cow;
use std::ops::Range;

use rustc_hash::FxHashMap;

/// The longest name whose key is its text.
const MAX_INLINE_LEN: usize = 15;

/// Equal for equal names. The last of its 16 bytes is the length of a short name, which the others
/// hold. It is 255 for a long name, whose number they hold.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct NameKey(u64, u64);

/// The numbers of the long names of one file.
#[derive(Default)]
pub(super) struct NameKeys<'p>(FxHashMap<Cow<'p, [u8]>, u64>);

impl NameKey {
    /// The key of the first `len` bytes of `window`.
    #[inline(always)]
    fn new(window: [u8; 16], len: usize) -> Self {
        let text = u128::from_le_bytes(window) & ((1 << (8 * len)) - 1);
        Self(text as u64, (text >> 64) as u64 | (len as u64) << 56)
    }
}

impl<'p> NameKeys<'p> {
    #[inline(never)]
    pub(super) fn compute(&mut self, name: Cow<'p, [u8]>) -> NameKey {
        if name.len() > MAX_INLINE_LEN {
            let count = self.0.len() as u64;
            return NameKey(*self.0.entry(name).or_insert(count), u64::MAX);
        }
        let mut window = [0; _];
        window[..name.len()].copy_from_slice(&name);
        NameKey::new(window, name.len())
    }

    /// The key of the name at `range` in `source`.
    #[inline(always)]
    pub(super) fn compute_in_source(&mut self, source: &'p [u8], range: Range<usize>) -> NameKey {
        match source[range.start..].first_chunk() {
            Some(&window) if range.len() <= MAX_INLINE_LEN => NameKey::new(window, range.len()),
            _ => self.compute(source[range].into()),
        }
    }
}
