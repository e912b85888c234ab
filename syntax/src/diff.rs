//! Line diffs, as hunks for display and as text edits for an editor.
//!
//! ```
//! use phront_syntax::diff::{LineChange, LineDiff};
//!
//! let diff = LineDiff::new(b"a\nb = 1\n", b"a\nb = 2\n", None);
//! let hunk = diff.hunks(0).next().unwrap();
//! assert_eq!(hunk.lines[0], (LineChange::Removed, &b"b = 1\n"[..]));
//! assert_eq!(diff.to_edits()[0].text, b"2");
//! ```

use std::ops::Range;
use std::time::Instant;

use similar::algorithms::{Capture, Compact, Replace, patience};
use similar::{DiffOp, DiffTag};

use crate::edit::TextEdit;
use crate::to_text_range;

/// The differences between the lines of two texts. As for `patch`, only `\n` ends a line.
#[derive(Clone, Debug)]
pub struct LineDiff<'a> {
    source: &'a [u8],
    old_lines: Vec<&'a [u8]>,
    new_lines: Vec<&'a [u8]>,
    operations: Vec<DiffOp>,
}

/// Neighboring changes, with the unchanged lines around them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunk<'a> {
    /// Its lines in the old text, from 0.
    pub old_range: Range<usize>,
    /// Its lines in the new text, from 0.
    pub new_range: Range<usize>,
    /// The lines of both texts in the order of a unified diff, with their line breaks.
    pub lines: Vec<(LineChange, &'a [u8])>,
}

/// Which of the two texts has a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LineChange {
    /// Both.
    Unchanged,
    /// Only the old text.
    Removed,
    /// Only the new text.
    Added,
}

impl<'a> LineDiff<'a> {
    /// Compares `old` with `new`. After `deadline`, the diff is still correct, but may not be minimal.
    pub fn new(old: &'a [u8], new: &'a [u8], deadline: Option<Instant>) -> Self {
        let [old_lines, new_lines] =
            [old, new].map(|text| Vec::from_iter(text.split_inclusive(|&byte| byte == b'\n')));
        // `capture_diff_slices` selects the algorithm at run time, and so would link all of them.
        let (old_range, new_range) = (0..old_lines.len(), 0..new_lines.len());
        let mut hook = Compact::new(Replace::new(Capture::new()), &old_lines, &new_lines);
        let Ok(()) = patience::diff_deadline(
            &mut hook, &old_lines, old_range, &new_lines, new_range, deadline,
        );
        let operations = hook.into_inner().into_inner().into_ops();
        Self { source: old, old_lines, new_lines, operations }
    }

    /// Returns sorted, disjoint edits that turn the old text into the new one.
    pub fn to_edits(&self) -> Vec<TextEdit> {
        let mut end = 0;
        let convert = |operation: &DiffOp| {
            let start = end;
            end += self.old_lines[operation.old_range()].iter().map(|it| it.len()).sum::<usize>();
            let text = self.new_lines[operation.new_range()].concat();
            TextEdit::replace(to_text_range(start..end), text).minimized(self.source)
        };
        self.operations.iter().filter_map(convert).collect()
    }

    /// The hunks, with up to `context_line_count` unchanged lines on each side of a change.
    pub fn hunks(&self, context_line_count: usize) -> impl Iterator<Item = Hunk<'a>> {
        let groups = similar::group_diff_ops(self.operations.clone(), context_line_count);
        groups.into_iter().map(|operations| {
            let mut lines = Vec::new();
            let mut append = |change, added: &[&'a [u8]]| {
                lines.extend(added.iter().map(|&line| (change, line)));
            };
            for (tag, old_range, new_range) in operations.iter().map(DiffOp::as_tag_tuple) {
                if tag == DiffTag::Equal {
                    append(LineChange::Unchanged, &self.old_lines[old_range]);
                } else {
                    append(LineChange::Removed, &self.old_lines[old_range]);
                    append(LineChange::Added, &self.new_lines[new_range]);
                }
            }
            let (first, last) = (operations[0], operations[operations.len() - 1]);
            Hunk {
                old_range: first.old_range().start..last.old_range().end,
                new_range: first.new_range().start..last.new_range().end,
                lines,
            }
        })
    }
}
