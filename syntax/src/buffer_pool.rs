//! Buffers that a thread reuses between parses. With the system allocator, allocating new ones
//! costs a tenth of a parse.

use std::cell::Cell;
use std::thread::LocalKey;

/// The maximum capacity of a pooled buffer. A larger one is freed.
const MAX_BYTES: usize = 2 << 20;

/// A thread-local pool of one empty buffer.
pub(crate) type BufferPool<T> = LocalKey<Cell<Vec<T>>>;

/// Returns an empty buffer for `capacity` items: that of `pool`, if it is large enough.
#[inline]
pub(crate) fn acquire<T>(pool: &'static BufferPool<T>, capacity: usize) -> Vec<T> {
    // A parse may run while the thread's locals are being dropped.
    let buffer = pool.try_with(Cell::take).unwrap_or_default();
    if buffer.capacity() >= capacity { buffer } else { Vec::with_capacity(capacity) }
}

/// Whether [`release`] would pool `buffer`.
#[inline]
pub(crate) fn is_poolable<T>(buffer: &Vec<T>) -> bool {
    buffer.capacity() * size_of::<T>() <= MAX_BYTES
}

/// Releases the unused capacity of `buffer`, unless it is huge. An allocator may shrink by copying,
/// which would raise the peak memory, whereas untouched pages cost only address space.
pub(crate) fn shrink_unless_huge<T>(buffer: &mut Vec<T>) {
    const MAX_SHRUNK_BYTES: usize = 16 << 20;
    if size_of_val(&**buffer) <= MAX_SHRUNK_BYTES {
        buffer.shrink_to_fit();
    }
}

#[inline]
pub(crate) fn release<T>(pool: &'static BufferPool<T>, mut buffer: Vec<T>) {
    if is_poolable(&buffer) {
        buffer.clear();
        _ = pool.try_with(|pool| pool.set(buffer));
    }
}
