//! Reads `table.txt` in place. `phront-conformance builtins` generates it.
//!
//! A line has the tab-separated fields `KEY`, `EXTENSION`, and one `REVISION` for each version in
//! which the symbol changes. The members of a class follow its line, and have no `EXTENSION`.
//!
//! | Field | Syntax |
//! |---|---|
//! | `KEY` | `function()`, `Class{}`, `CONSTANT`, `::method()`, `::$property` or `::CONSTANT` |
//! | `REVISION` | A version, flags, and ` DESCRIPTION` unless that is the previous revision's |
//! | First flag | `-` absent, `?` undetermined, `+` in some builds, `!` in every build |
//! | Other flags | `d` deprecated, `u` deprecation undetermined, `~` described by another version |
//! | Function | `&(TYPE &...$name = DEFAULT; …): tentative TYPE`. `*$name` prefers a reference, and the default `?` is unknown |
//! | Class | `MODIFIERS KIND extends PARENT implements INTERFACE…` |
//! | Constant | `TYPE = VALUE`, or `TYPE` if the value depends on the build |
//! | Member | `MODIFIERS`, then a function, a property's type, or a constant after an optional `typed` |
//!
//! A symbol is absent before its first revision.

use phront_php::PhpVersion;

use super::index::{MAX_NAME_LEN, OFFSET_MASK, SLOT_COUNT, hash_name};

static TABLE: &str = include_str!("table.txt");
#[cfg(not(target_family = "wasm"))]
static INDEX: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/builtins.index"));
/// The index does not compress well, so building it is quicker than downloading it.
#[cfg(target_family = "wasm")]
static INDEX: std::sync::LazyLock<Vec<u8>> =
    std::sync::LazyLock::new(|| super::index::build_index(TABLE.as_bytes()));

/// A line of the table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Entry {
    offset: u32,
    /// The length of the key without its `()` or `{}`.
    name_len: u32,
}

/// The state of a symbol in one version.
#[derive(Clone, Copy)]
pub(super) struct Revision {
    flags: &'static str,
    pub description: &'static str,
}

impl Revision {
    /// Whether the symbol exists, or `None` if that is undetermined.
    pub fn is_present(self) -> Option<bool> {
        (!self.flags.starts_with('?')).then(|| !self.flags.starts_with('-'))
    }

    /// Whether the symbol is deprecated, or `None` if that is undetermined.
    pub fn is_deprecated(self) -> Option<bool> {
        (!self.flags.contains(['u', '?'])).then(|| self.flags.contains('d'))
    }

    pub fn is_guaranteed(self) -> bool {
        self.flags.starts_with('!')
    }

    pub fn is_exact(self) -> bool {
        self.is_present() == Some(true) && !self.flags.contains('~')
    }
}

impl Entry {
    /// Finds the line whose key is `name`, in any case, followed by `terminator`.
    #[inline]
    pub fn find(name: &[u8], terminator: u8) -> Option<Self> {
        let (first_slot, tag) = (name.len() <= MAX_NAME_LEN).then(|| hash_name(name))?;
        (first_slot..)
            .map(|slot| u32::from_le_bytes(INDEX.as_chunks().0[slot % SLOT_COUNT]))
            .take_while(|&slot| slot != 0)
            .filter(|slot| slot & !OFFSET_MASK == tag)
            .map(|slot| Self { offset: slot & OFFSET_MASK, name_len: name.len() as u32 })
            .find(|entry| entry.has_key(name, terminator))
    }

    /// The line that starts at `offset`, or `None` at the end of the table.
    fn from_offset(offset: usize) -> Option<Self> {
        let name_len = memchr::memchr3(b'(', b'{', b'\t', &TABLE.as_bytes()[offset..])?;
        Some(Self { offset: offset as u32, name_len: name_len as u32 })
    }

    /// The lines of all functions, classes and constants.
    pub fn list_symbols() -> impl Iterator<Item = Self> {
        let header = Self { offset: 0, name_len: 0 };
        header.following().filter(|entry| !entry.rest().starts_with(['#', ':']))
    }

    /// The members of the class on this line.
    pub fn members(self) -> impl Iterator<Item = Self> {
        self.following().take_while(|entry| entry.rest().starts_with(':'))
    }

    /// Those of [`Self::members`] whose key is `::`, `name` in any case, and perhaps `()`. It is faster
    /// than a filter, since it does not search the other lines for the ends of their keys.
    pub fn find_members(self, name: &[u8]) -> impl Iterator<Item = Self> {
        let rest = self.rest().as_bytes();
        let lines = memchr::memchr_iter(b'\n', rest).map(move |end| (end + 1, &rest[end + 1..]));
        let name_len = "::".len() + name.len();
        let members = lines.take_while(|(_, line)| line.first() == Some(&b':'));
        let matches = members.filter(move |(_, line)| {
            matches!(line.get(name_len), Some(b'(' | b'\t'))
                && line[2..name_len].eq_ignore_ascii_case(name)
        });
        matches.filter_map(move |(start, _)| Self::from_offset(self.offset as usize + start))
    }

    fn following(self) -> impl Iterator<Item = Self> {
        let line_ends = memchr::memchr_iter(b'\n', self.rest().as_bytes());
        line_ends.map_while(move |end| Self::from_offset(self.offset as usize + end + 1))
    }

    #[inline]
    fn has_key(self, name: &[u8], terminator: u8) -> bool {
        let (own_name, rest) = self.rest().as_bytes().split_at(self.name_len as usize);
        rest[0] == terminator && (own_name == name || own_name.eq_ignore_ascii_case(name))
    }

    /// The table from this line on.
    #[inline]
    fn rest(self) -> &'static str {
        &TABLE[self.offset as usize..]
    }

    fn fields(self) -> impl Iterator<Item = &'static str> {
        let (rest, mut start, mut is_done) = (self.rest(), 0, false);
        memchr::memchr2_iter(b'\t', b'\n', rest.as_bytes()).map_while(move |end| {
            let field = (!is_done).then(|| &rest[start..end]);
            (start, is_done) = (end + 1, rest.as_bytes()[end] == b'\n');
            field
        })
    }

    pub fn key(self) -> &'static str {
        let (rest, name_len) = (self.rest(), self.name_len as usize);
        &rest[..if rest.as_bytes()[name_len] == b'\t' { name_len } else { name_len + "()".len() }]
    }

    #[inline]
    pub fn name(self) -> &'static str {
        let name = &self.rest()[..self.name_len as usize];
        name.strip_prefix("::").map_or(name, |member| member.strip_prefix('$').unwrap_or(member))
    }

    pub fn extension(self) -> &'static str {
        self.fields().nth(1).unwrap_or_default()
    }

    pub fn revision(self, version: PhpVersion) -> Revision {
        let mut current = Revision { flags: "-", description: "" };
        for field in self.fields().skip(if self.rest().starts_with(':') { 1 } else { 2 }) {
            // Every version has one digit on each side of the dot, so text order is version order.
            let (first_version, rest) = field.split_at(3);
            if first_version.bytes().gt(version.as_str().bytes()) {
                break;
            }
            let space = rest.bytes().position(|byte| byte == b' ');
            let (flags, description) = space
                .map_or((rest, current.description), |index| (&rest[..index], &rest[index + 1..]));
            current = Revision { flags, description };
        }
        current
    }
}

impl std::fmt::Debug for Entry {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.key())
    }
}
