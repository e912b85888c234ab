//! Reads a source of at most [`MAX_SOURCE_LEN`] bytes.

use std::fs::File;
use std::io::{self, Read};

use phront::MAX_SOURCE_LEN;

/// Reads the rest of `file`. More than [`MAX_SOURCE_LEN`] bytes are a `FileTooLarge` error.
pub fn read_source(mut file: &File) -> io::Result<Vec<u8>> {
    let metadata = file.metadata()?;
    let size = metadata.len();
    if !metadata.is_file() || size > MAX_SOURCE_LEN as u64 {
        return read_limited(file, size);
    }
    // If a request for one more byte returns exactly `size`, no second call need find the end.
    let mut bytes = vec![0; size as usize + 1];
    let count = match file.read(&mut bytes) {
        Err(error) if error.kind() == io::ErrorKind::Interrupted => {
            return read_limited(file, size);
        }
        result => result?,
    };
    bytes.truncate(count);
    if count as u64 == size { Ok(bytes) } else { read_limited(bytes.chain(file), size) }
}

/// `size_hint` is only a lower bound: a pipe has no size, and a file can grow.
pub fn read_limited(reader: impl Read, size_hint: u64) -> io::Result<Vec<u8>> {
    const LIMIT: u64 = MAX_SOURCE_LEN as u64;
    if size_hint <= LIMIT {
        let mut bytes = Vec::with_capacity(size_hint as usize);
        if reader.take(LIMIT + 1).read_to_end(&mut bytes)? <= MAX_SOURCE_LEN {
            return Ok(bytes);
        }
    }
    Err(io::ErrorKind::FileTooLarge.into())
}
