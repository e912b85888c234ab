//! An identity for a finding that does not depend on its line number.

use phront_syntax::lines::is_line_break;

use crate::finding::Finding;

/// The maximum number of bytes of the line that are hashed, on each side of a finding's start.
const CONTEXT_LEN: usize = 200;

/// Hashes the code of `finding` and its line of `source`, without white space.
pub(crate) fn compute_fingerprint(source: &[u8], finding: &Finding) -> u64 {
    let (before, after) = source.split_at(usize::from(finding.range.start()).min(source.len()));
    let is_in_line = |byte: &&u8| !is_line_break(**byte);
    let before = before.iter().rev().take_while(is_in_line);
    let after = after.iter().take_while(is_in_line);
    let is_visible = |byte: &&u8| !byte.is_ascii_whitespace();
    // The scan is bounded also on a line that consists of white space.
    let before = before.take(8 * CONTEXT_LEN).filter(is_visible).take(CONTEXT_LEN);
    let after = after.take(8 * CONTEXT_LEN).filter(is_visible).take(CONTEXT_LEN);
    hash_bytes(
        finding.code().as_bytes().iter().chain(b"\n").chain(before).chain(b"\n").chain(after),
    )
}

/// FNV-1a. Fingerprints are stored, so the function must not change between builds or platforms.
pub(crate) fn hash_bytes<'b>(bytes: impl IntoIterator<Item = &'b u8>) -> u64 {
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
