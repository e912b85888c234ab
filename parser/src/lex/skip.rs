//! Scans the contents of a string or comment eight bytes at a time.

/// The set of bytes that can end a run, packed: three individual bytes, every byte below a bound,
/// and optionally every non-ASCII byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stops(pub u32);

const ONES: u64 = u64::from_ne_bytes([1; 8]);
const HIGH_BITS: u64 = ONES * 0x80;

impl Stops {
    /// Stops that cover the given ASCII bytes, in ascending order, if there are few enough.
    pub fn new(ascii: impl Iterator<Item = u8>, above_ascii: bool) -> Option<Self> {
        let (controls, mut bytes): (Vec<u8>, Vec<u8>) = ascii.partition(|&byte| byte < b' ');
        let mut bound = 0;
        if controls.len() + bytes.len() <= 3 {
            bytes.extend(controls);
        } else {
            bound = controls.last().map_or(0, |last| last + 1);
        }
        (bytes.len() <= 3).then(|| {
            bytes.resize(3, 0);
            let last = bound | u8::from(above_ascii) << 7;
            Self(u32::from_le_bytes([bytes[0], bytes[1], bytes[2], last]))
        })
    }

    /// Moves from `at` to the first stop, or to within eight bytes of the end.
    #[inline(always)]
    pub fn skip(self, source: &[u8], mut at: usize) -> usize {
        let spread = |index: u32| ONES * u64::from((self.0 >> (8 * index)) as u8);
        let (a, b, c, last) = (spread(0), spread(1), spread(2), spread(3));
        let (bound, above_ascii) = (last & !HIGH_BITS, last & HIGH_BITS);
        while let Some(&chunk) = source.get(at..).and_then(<[u8]>::first_chunk) {
            let word = u64::from_le_bytes(chunk);
            // In an ASCII byte, a subtraction sets the high bit only by borrowing. A borrow can
            // cause a false match in a later byte, but only after a true match.
            let equal = |bytes: u64| (word ^ bytes).wrapping_sub(ONES);
            let low = (equal(a) | equal(b) | equal(c) | word.wrapping_sub(bound)) & !word;
            let found = low & HIGH_BITS | word & above_ascii;
            if found != 0 {
                return at + found.trailing_zeros() as usize / 8;
            }
            at += 8;
        }
        // The last word may have ended inside a character.
        while at < source.len() && source[at] >= 0x80 && above_ascii == 0 {
            at += 1;
        }
        at
    }
}

#[cfg(test)]
mod tests {
    use super::Stops;

    #[test]
    fn stops_at_exactly_the_given_bytes() {
        for above_ascii in [false, true] {
            let stops = Stops::new((0..32).chain(*b"\"\\"), above_ascii).unwrap();
            for (byte, at) in (0..=255).flat_map(|byte| (0..16).map(move |at| (byte, at))) {
                let mut text = [b'x'; 16];
                text[at] = byte;
                let stop = byte < 32 || b"\"\\".contains(&byte) || above_ascii && byte > 127;
                assert_eq!(stops.skip(&text, 0), if stop { at } else { 16 });
            }
        }
    }
}
