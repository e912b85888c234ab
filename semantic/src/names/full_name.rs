//! Fully qualified names, and PHP's rules for when two are the same.

use std::fmt;
use std::hash::{Hash, Hasher};

use memchr::{memchr, memrchr};
use phront_php::ast::SymbolKind;
use rustc_hash::FxHasher;
use smallvec::SmallVec;

use super::reserved::{is_special_constant, pack_bytes};

/// The text of a name. Nearly all names fit without an allocation.
pub(super) type NameBytes = SmallVec<[u8; 64]>;

/// The fully qualified name of a symbol, without a leading backslash.
///
/// It keeps its spelling, but compares and hashes as PHP does: ASCII case is ignored, except in the
/// last segment of a constant other than `true`, `false` and `null`.
#[derive(Clone)]
pub struct FullName {
    kind: SymbolKind,
    bytes: NameBytes,
}

impl FullName {
    /// The symbol called `name`, which may start with a backslash.
    #[inline]
    pub fn new(kind: SymbolKind, name: impl AsRef<[u8]>) -> Self {
        Self { kind, bytes: NameBytes::from_slice(strip_root(name.as_ref())) }
    }

    /// The symbol `name` in `namespace`, which is empty for the global namespace.
    #[inline]
    pub fn join(kind: SymbolKind, namespace: &[u8], name: &[u8]) -> Self {
        match strip_root(namespace) {
            [] => Self::new(kind, name),
            namespace => {
                let mut bytes = NameBytes::from_slice(namespace);
                bytes.push(b'\\');
                bytes.extend_from_slice(name);
                Self { kind, bytes }
            }
        }
    }

    /// What kind of symbol it names.
    pub fn kind(&self) -> SymbolKind {
        self.kind
    }

    /// The whole name.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The text before the last backslash. It is empty for a global symbol.
    pub fn namespace(&self) -> &[u8] {
        &self.bytes[..memrchr(b'\\', &self.bytes).unwrap_or(0)]
    }

    /// The last segment.
    pub fn short_name(&self) -> &[u8] {
        last_segment(&self.bytes)
    }

    /// Whether it equals `name` by PHP's rules. `name` may start with a backslash.
    pub fn is(&self, name: impl AsRef<[u8]>) -> bool {
        let name = strip_root(name.as_ref());
        self.bytes.eq_ignore_ascii_case(name)
            && (self.kind != SymbolKind::Constant
                || name.ends_with(self.short_name())
                || is_special_constant(name))
    }
}

fn strip_root(name: &[u8]) -> &[u8] {
    name.strip_prefix(b"\\").unwrap_or(name)
}

/// Hashes `name` eight bytes at a time. With `ignores_case`, ASCII case does not affect the hash.
#[inline(always)]
pub(crate) fn hash_name(name: &[u8], ignores_case: bool) -> u64 {
    let mask = if ignores_case { u64::from_ne_bytes([0x20; 8]) } else { 0 };
    let mut hasher = FxHasher::with_seed(name.len());
    let Some(&last_word) = name.last_chunk() else {
        hasher.write_u64(pack_bytes(name, 0) | mask);
        return hasher.finish();
    };
    let mut write = |word| hasher.write_u64(u64::from_ne_bytes(word) | mask);
    // Four words, which may overlap, cover most names without a branch on their length.
    for start in [0, 8, 16] {
        write(name[start.min(name.len() - 8)..].first_chunk().copied().unwrap_or_default());
    }
    write(last_word);
    if let Some(middle) = name.get(24..name.len() - 1).filter(|_| name.len() > 32) {
        std::hint::cold_path();
        middle.as_chunks().0.iter().for_each(|&word| write(word));
    }
    hasher.finish()
}

/// The offset of the first backslash in `name`. Most names are short and have none, which two
/// loads show sooner than a call of `memchr`.
#[inline(always)]
pub(super) fn find_backslash(name: &[u8]) -> Option<usize> {
    let has_backslash = |word: u64| {
        let [ones, backslashes] = [1, b'\\'].map(|byte| u64::from_ne_bytes([byte; 8]));
        (word ^ backslashes).wrapping_sub(ones) & !(word ^ backslashes) & ones << 7 != 0
    };
    let may_have_backslash = match (name.first_chunk(), name.last_chunk()) {
        (Some(&first), Some(&last)) => {
            (name.len() > 16)
                | has_backslash(u64::from_ne_bytes(first))
                | has_backslash(u64::from_ne_bytes(last))
        }
        _ => has_backslash(pack_bytes(name, 0)),
    };
    may_have_backslash.then(|| memchr(b'\\', name))?
}

fn last_segment(name: &[u8]) -> &[u8] {
    &name[memrchr(b'\\', name).map_or(0, |backslash| backslash + 1)..]
}

impl PartialEq for FullName {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind && self.is(&other.bytes)
    }
}

impl Eq for FullName {}

impl Hash for FullName {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let is_case_sensitive =
            self.kind == SymbolKind::Constant && !is_special_constant(&self.bytes);
        let short_name = if is_case_sensitive { self.short_name() } else { &[] };
        (self.kind, hash_name(&self.bytes, true), short_name).hash(state);
    }
}

/// Bytes that are not UTF-8 are shown as U+FFFD.
impl fmt::Display for FullName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.bytes))
    }
}

impl fmt::Debug for FullName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}({self})", self.kind)
    }
}
