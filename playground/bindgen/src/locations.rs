//! Erases the source locations of panics, which are unused once the panic paths are removed.

/// The size of a `core::panic::Location`: a pointer to the file's path, its length, a line and a column.
const LOCATION_LEN: usize = 16;

/// Zeroes each location in the `data` at `address`, and its path, which names a directory of the build
/// machine. A location is recognized by its path, which is a C string that ends with `.rs`.
pub fn erase_locations(data: &mut [u8], address: usize) {
    let mut paths = Vec::new();
    let first_aligned = address.next_multiple_of(4) - address;
    for offset in (first_aligned..(data.len() + 1).saturating_sub(LOCATION_LEN)).step_by(4) {
        let words = data[offset..].as_chunks().0;
        let [pointer, len] = [words[0], words[1]].map(|word| u32::from_le_bytes(word) as usize);
        let Some(start) = pointer.checked_sub(address) else { continue };
        let path = start..start + len + 1;
        let is_path = |it: &[u8]| it.ends_with(b".rs\0") && !it[..len].contains(&0);
        if data.get(path.clone()).is_some_and(is_path) {
            data[offset..offset + LOCATION_LEN].fill(0);
            paths.push(path);
        }
    }
    paths.into_iter().for_each(|path| data[path].fill(0));
}
