//! The layout of an open-addressing hash index, from the names of symbols to the offsets of their
//! lines in the table. `build.rs` writes the index, and `table.rs` searches it.

const SLOT_BITS: u32 = 15;
pub const SLOT_COUNT: usize = 1 << SLOT_BITS;
/// A slot has a line's offset in these low bits, and above them a tag: the length of the name and
/// some bits of its hash. 0 is an empty slot.
pub const OFFSET_MASK: u32 = (1 << 21) - 1;
pub const MAX_NAME_LEN: usize = (1 << 7) - 1;

/// Hashes `name`, of at most [`MAX_NAME_LEN`] bytes, ignoring ASCII case. Returns the first slot to
/// probe, and the tag.
#[inline]
pub fn hash_name(name: &[u8]) -> (usize, u32) {
    let mix = |hash: u64, word: u64| {
        (hash.rotate_left(29) ^ (word | 0x2020_2020_2020_2020)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    let hash = match name.last_chunk() {
        Some(last) => {
            let words = name.as_chunks().0.iter().chain([last]);
            words.fold(name.len() as u64, |hash, word| mix(hash, u64::from_le_bytes(*word)))
        }
        None => mix(0, name.iter().fold(1, |word, &byte| word << 8 | u64::from(byte))),
    };
    let tag = ((hash >> 38) as usize & !MAX_NAME_LEN | name.len()) << OFFSET_MASK.count_ones();
    ((hash >> (64 - SLOT_BITS)) as usize, tag as u32)
}

/// Indexes the lines of `table` that are neither comments nor class members.
#[allow(dead_code, reason = "only the build script and WebAssembly call it")]
pub fn build_index(table: &[u8]) -> Vec<u8> {
    assert!(table.len() <= OFFSET_MASK as usize, "the table has too many bytes for OFFSET_MASK");
    let mut slots = vec![0u32; SLOT_COUNT];
    let mut offset = 0;
    for line in table.split_inclusive(|&byte| byte == b'\n') {
        if !matches!(line[0], b'#' | b':') {
            let name = line.split(|byte| b"({\t".contains(byte)).next().unwrap_or(line);
            assert!(name.len() <= MAX_NAME_LEN, "a name is longer than MAX_NAME_LEN");
            let (first_slot, tag) = hash_name(name);
            let mut probes = (first_slot..first_slot + 32).map(|slot| slot % SLOT_COUNT);
            let slot = probes.find(|&slot| slots[slot] == 0).expect("SLOT_BITS is too small");
            slots[slot] = tag | offset as u32;
        }
        offset += line.len();
    }
    slots.into_iter().flat_map(u32::to_le_bytes).collect()
}
