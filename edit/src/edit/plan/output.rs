//! Collects the edits of a plan, and resolves the whitespace at their boundaries.

use phront_syntax::TextRange;
use phront_syntax::edit::TextEdit;

use crate::edit::layout::{Layout, count_trailing_blanks, has_blank_line, is_line_end, size, text};
use crate::edit::writer::{Writer, fuses, requires_line_ending};

pub(super) struct Output<'l, 'p> {
    layout: &'l Layout<'p>,
    edits: Vec<PendingEdit>,
    deletions: Vec<(TextRange, Whitespace)>,
}

struct PendingEdit {
    edit: TextEdit,
    kind: EditKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum EditKind {
    Text,
    /// The text must be followed by a line ending, for example because it ends in a line comment.
    EndsLine,
    /// A deletion between two PHP tokens.
    Deletion,
}

/// The whitespace that is deleted with a range.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Whitespace {
    None,
    /// The blanks before the range, unless they are indentation.
    Preceding,
    /// As computed by [`Layout::expand_deletion`].
    Surrounding,
    /// The same, for merged ranges that had a blank line between them, which stays.
    SurroundingExceptBlankLine,
}

impl<'l, 'p> Output<'l, 'p> {
    pub(super) fn new(layout: &'l Layout<'p>) -> Self {
        Self { layout, edits: Vec::new(), deletions: Vec::new() }
    }

    /// Adds `edit`. Insertions at the same offset keep the order of the calls.
    pub(super) fn push_edit(&mut self, edit: TextEdit) {
        self.edits.push(PendingEdit { edit, kind: EditKind::Text });
    }

    pub(super) fn push_writer(&mut self, writer: Writer<'_>) {
        let kind = if writer.needs_line_ending() { EditKind::EndsLine } else { EditKind::Text };
        self.edits.push(PendingEdit { edit: writer.into_edit(), kind });
    }

    pub(super) fn delete_exact(&mut self, range: TextRange) {
        self.deletions.push((range, Whitespace::None));
    }

    pub(super) fn delete_separator(&mut self, range: TextRange) {
        self.deletions.push((range, Whitespace::Preceding));
    }

    pub(super) fn delete_with_whitespace(&mut self, range: TextRange) {
        self.deletions.push((range, Whitespace::Surrounding));
    }

    /// Deletes `range` and the whitespace before it, but not the line ending of a line comment.
    pub(super) fn delete_with_preceding_whitespace(&mut self, range: TextRange) {
        let parse = self.layout.parse;
        let start = size(parse.source()[..range.start().into()].trim_ascii_end().len());
        if requires_line_ending(parse, TextRange::up_to(start)) {
            self.delete_with_whitespace(range);
        } else {
            self.delete_exact(range.cover_offset(start));
        }
    }

    pub(super) fn delete_with_following_whitespace(&mut self, range: TextRange) {
        let source = self.layout.parse.source();
        let rest = source[range.end().into()..].trim_ascii_start();
        self.delete_exact(range.cover_offset(size(source.len() - rest.len())));
    }

    /// Returns minimal, disjoint edits in source order.
    pub(super) fn finish(mut self) -> Vec<TextEdit> {
        let deletions = self.expand_deletions();
        let sort_key =
            |pending: &PendingEdit| (pending.edit.range.start(), pending.edit.range.end());
        self.edits.sort_by_key(sort_key);
        // An insertion inside deleted whitespace moves to the start of the deletion. One that starts a
        // deleted line moves to the code of the next line, so that both keep their indentation.
        for PendingEdit { edit, .. } in self.edits.iter_mut().filter(|it| it.edit.range.is_empty())
        {
            let index = deletions.partition_point(|range| range.end() <= edit.range.start());
            if let Some(range) = deletions.get(index).filter(|it| it.contains(edit.range.start())) {
                let next_code = range.end() + size(self.layout.indent(range.end()).len());
                let is_prefix = self.layout.find_line_start(edit.range.start())
                    == Some(range.start())
                    && !edit.text.first().is_some_and(is_line_end)
                    && self.layout.starts_line(range.end());
                edit.range = TextRange::empty(if is_prefix { next_code } else { range.start() });
            }
        }
        let to_edit =
            |range| PendingEdit { edit: TextEdit::delete(range), kind: EditKind::Deletion };
        self.edits.extend(deletions.into_iter().map(to_edit));
        self.edits.sort_by_key(sort_key);
        self.edits.retain(|it| !it.edit.range.is_empty() || !it.edit.text.is_empty());
        for index in 0..self.edits.len() {
            let padding = self.compute_padding(index);
            self.edits[index].edit.text.extend(padding);
        }
        let source = self.layout.parse.source();
        self.edits.iter().filter_map(|pending| pending.edit.minimized(source)).collect()
    }

    /// Returns the deleted ranges with their whitespace, sorted and disjoint.
    fn expand_deletions(&mut self) -> Vec<TextRange> {
        let (layout, parse) = (self.layout, self.layout.parse);
        self.deletions.sort_by_cached_key(|(range, _)| range.start());
        // Ranges with only whitespace between them are expanded as one.
        self.deletions.dedup_by(|(next, next_whitespace), (previous, whitespace)| {
            let gap = TextRange::new(previous.end().min(next.start()), next.start());
            let is_contiguous = ![*whitespace, *next_whitespace].contains(&Whitespace::None)
                && text(parse, gap).iter().all(u8::is_ascii_whitespace);
            if is_contiguous {
                *previous = previous.cover(*next);
                if has_blank_line(text(parse, gap)) {
                    *whitespace = Whitespace::SurroundingExceptBlankLine;
                }
            }
            is_contiguous
        });
        let expand = |&(range, whitespace): &(TextRange, Whitespace)| match whitespace {
            Whitespace::None => range,
            Whitespace::Preceding if !layout.starts_line(range.start()) => {
                let blank_count = count_trailing_blanks(&parse.source()[..range.start().into()]);
                TextRange::new(range.start() - size(blank_count), range.end())
            }
            Whitespace::SurroundingExceptBlankLine => layout.expand_deletion_to_blank_line(range),
            _ => layout.expand_deletion(range),
        };
        let mut ranges: Vec<_> = self.deletions.iter().map(expand).collect();
        ranges.dedup_by(|next, previous| {
            previous.intersect(*next).inspect(|_| *previous = previous.cover(*next)).is_some()
        });
        ranges
    }

    /// Returns the whitespace that must follow the edit at `index`, given its adjacent edits.
    fn compute_padding(&self, index: usize) -> &'static [u8] {
        let (PendingEdit { edit, kind }, source) = (&self.edits[index], self.layout.parse.source());
        let previous = self.edits[..index].last().map(|pending| &pending.edit);
        let before = match previous.filter(|it| it.range.end() == edit.range.start()) {
            Some(previous) => &previous.text[..],
            None => &source[..edit.range.start().into()],
        };
        let next = self.edits.get(index + 1).map(|pending| &pending.edit);
        let next = next.filter(|next| next.range.start() == edit.range.end());
        let after = next.map_or(&source[edit.range.end().into()..], |next| &next.text);
        match kind {
            EditKind::Deletion if fuses(before, after) => b" ",
            EditKind::EndsLine
                if next.is_some()
                    && !edit
                        .text
                        .iter()
                        .rev()
                        .find(|b| !b" \t".contains(b))
                        .is_some_and(is_line_end)
                    && !after.first().is_some_and(is_line_end) =>
            {
                self.layout.line_end(edit.range.start())
            }
            _ => b"",
        }
    }
}
