//! Appends elements to a document, and measures its groups.

use std::ops::Range;

use bumpalo::Bump;
use bumpalo::collections::Vec;
use phront_syntax::lines::line_end;

use super::element::{Element, Extent};
use super::{Fit, GroupId, Indent, Line, display_width};

/// The content and the possible layouts of a text. See the [module](super) for an example.
///
/// Each `begin_` call needs its `end_` call, and sections must nest. A source is at most 4 GiB.
#[derive(Debug)]
pub struct Document<'a> {
    pub(super) source: &'a [u8],
    pub(super) elements: Vec<'a, Element>,
    pub(super) texts: Vec<'a, u8>,
    /// For each group, the index of the element after it.
    pub(super) group_ends: Vec<'a, u32>,
    is_ascii: bool,
    /// Source that is not yet an element, so that adjacent ranges become one.
    pub(super) run: Range<usize>,
    /// The flat width of `elements`.
    width: usize,
    hard_line_count: usize,
    open_groups: Vec<'a, OpenGroup>,
    /// The open groups below this index are not affected by a hard line.
    first_unbroken: usize,
}

#[derive(Debug)]
struct OpenGroup {
    id: GroupId,
    index: usize,
    start_width: usize,
    /// `None` once the group's element has its final width.
    fit: Option<Fit>,
}

/// Identifies a [`Document::padding`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PaddingId(usize);

impl<'a> Document<'a> {
    /// An empty document that can refer to `source`.
    pub fn new(arena: &'a Bump, source: &'a [u8]) -> Self {
        Self {
            source,
            elements: Vec::with_capacity_in(source.len() / 8 + 16, arena),
            texts: Vec::new_in(arena),
            group_ends: Vec::with_capacity_in(source.len() / 64, arena),
            is_ascii: source.is_ascii(),
            run: 0..0,
            width: 0,
            hard_line_count: 0,
            open_groups: Vec::with_capacity_in(32, arena),
            first_unbroken: 0,
        }
    }

    /// Appends a `range` of the source that has no line break.
    #[inline(always)]
    pub fn source(&mut self, range: Range<usize>) {
        if range.start != self.run.end {
            self.flush_run();
            self.run.start = range.start;
        }
        self.run.end = range.end;
    }

    /// Appends a space.
    #[inline(always)]
    pub fn space(&mut self) {
        match self.source.get(self.run.end) {
            Some(b' ') => self.run.end += 1,
            _ => self.text(b" "),
        }
    }

    /// Appends a copy of `text`, which has no line break.
    pub fn text(&mut self, text: &[u8]) {
        let (start, width) = (self.texts.len() as u32, display_width(text));
        self.texts.extend_from_slice_copy(text);
        self.push(Element::Text { start, end: self.texts.len() as u32, width: width as u32 });
        self.width += width;
    }

    /// Appends a `range` of the source, such as a string literal, and keeps its line breaks unchanged.
    /// For the enclosing groups they are hard lines. For [`Indent`], they do not start a new line.
    #[inline]
    pub fn verbatim(&mut self, range: Range<usize>) {
        match line_end(&self.source[..range.end], range.start) {
            end if end == range.end => self.source(range),
            end => self.push_verbatim(range, end, false),
        }
    }

    /// Like [`Document::verbatim`], for text with its own indentation, such as the HTML of a template.
    /// The indentation of its last line becomes that of the current line.
    pub fn verbatim_lines(&mut self, range: Range<usize>) {
        let first_line_end = line_end(&self.source[..range.end], range.start);
        self.push_verbatim(range, first_line_end, true);
    }

    fn push_verbatim(&mut self, range: Range<usize>, first_line_end: usize, is_indented: bool) {
        let (start, end) = (range.start as u32, range.end as u32);
        self.push(Element::Verbatim { start, end, is_indented });
        self.width += display_width(&self.source[range.start..first_line_end]);
        if first_line_end < range.end {
            self.break_groups();
        }
    }

    /// Appends a `line`.
    #[inline]
    pub fn line(&mut self, line: Line) {
        self.offset_line(line, 0);
    }

    /// Appends a `line` after which the indentation differs by `offset` columns, for one line.
    #[inline]
    pub fn offset_line(&mut self, line: Line, offset: i16) {
        self.push(Element::Line { line, offset });
        match line {
            Line::Soft => {}
            Line::SoftOrSpace => self.width += 1,
            Line::Hard(_) => self.break_groups(),
        }
    }

    /// Starts a group: its soft lines all break, unless it fits. `indent` applies only if it breaks.
    #[inline]
    pub fn begin_group(&mut self, fit: Fit, indent: Indent) -> GroupId {
        let id = GroupId(self.group_ends.len() as u32);
        self.group_ends.push(u32::MAX);
        let index = self.push(Element::BeginGroup { id, width: 0, extent: Extent::Whole, indent });
        self.open_groups.push(OpenGroup { id, index, start_width: self.width, fit: Some(fit) });
        id
    }

    /// Ends the innermost group.
    #[inline]
    pub fn end_group(&mut self) {
        let index = self.push(Element::EndGroup);
        if let Some(depth) = self.open_groups.len().checked_sub(1) {
            self.group_ends[self.open_groups[depth].id.0 as usize] = index as u32 + 1;
            self.set_extent(depth, Extent::Whole);
            self.open_groups.pop();
            self.first_unbroken = self.first_unbroken.min(depth);
        }
    }

    /// Makes the open `group` stay flat if its content up to here fits. This lets a last item, such as
    /// an array argument, break instead of the list that it is in.
    pub fn measure_up_to_here(&mut self, group: GroupId) {
        self.flush_run();
        if let Some(depth) = self.open_groups.iter().rposition(|open| open.id == group) {
            self.set_extent(depth, Extent::Prefix);
        }
    }

    /// Starts an item of a fill, after a `separator` that breaks only if the item's first line does not
    /// fit. `offset` is that of [`Document::offset_line`]. End the item with [`Document::end_group`].
    #[inline]
    pub fn begin_fill_item(&mut self, separator: Line, offset: i16) {
        self.begin_group(Fit::FirstLine, Indent::By(0));
        self.offset_line(separator, offset);
    }

    /// Starts a section whose lines have this `indent`.
    #[inline]
    pub fn begin_indent(&mut self, indent: Indent) {
        self.push(Element::BeginIndent(indent));
    }

    /// Ends the innermost indented section.
    #[inline]
    pub fn end_indent(&mut self) {
        self.push(Element::EndIndent);
    }

    /// Appends `content` that is printed only if `group`, which has already begun, breaks.
    pub fn if_broken(&mut self, group: GroupId, content: impl FnOnce(&mut Self)) {
        let index = self.push(Element::Conditional { group, is_broken: true, end: 0 });
        self.append_unmeasured(content);
        self.end_section(index);
    }

    /// Appends `content` that is printed only if `group`, which has already begun, stays flat.
    pub fn if_flat(&mut self, group: GroupId, content: impl FnOnce(&mut Self)) {
        let index = self.push(Element::Conditional { group, is_broken: false, end: 0 });
        content(self);
        self.end_section(index);
    }

    /// Appends text, such as a comment, that is printed at the end of the current line and does not
    /// count towards its width. Only the text and padding in `content` are printed.
    pub fn line_suffix(&mut self, content: impl FnOnce(&mut Self)) {
        let index = self.push(Element::LineSuffix { end: 0 });
        self.append_unmeasured(content);
        self.end_section(index);
    }

    /// Appends `variant_count` layouts of the same content, which `append_variant` builds by index. The
    /// first one whose first line fits is printed, or else the last. Enclosing groups measure the first.
    ///
    /// Each variant is a copy, so variants inside variants take exponential space.
    pub fn best_fitting(
        &mut self,
        variant_count: usize,
        mut append_variant: impl FnMut(&mut Self, usize),
    ) {
        let mut jumps = std::vec::Vec::new();
        for variant in 0..variant_count {
            let mut append = |document: &mut Self| {
                if variant + 1 == variant_count {
                    return append_variant(document, variant);
                }
                let index = document.push(Element::Variant { end: 0 });
                document.begin_group(Fit::FirstLine, Indent::By(0));
                append_variant(document, variant);
                document.end_group();
                jumps.push(document.push(Element::Jump { end: 0 }));
                document.end_section(index);
            };
            if variant == 0 { append(self) } else { self.append_unmeasured(append) }
        }
        jumps.into_iter().for_each(|index| self.end_section(index));
    }

    /// Appends spaces whose number is set later, to align a column. Groups do not measure them.
    pub fn padding(&mut self) -> PaddingId {
        PaddingId(self.push(Element::Padding(0)))
    }

    /// Sets the number of spaces of a `padding`.
    pub fn set_padding(&mut self, padding: PaddingId, width: usize) {
        self.elements[padding.0] = Element::Padding(width as u32);
    }

    /// Appends a position whose offset in the output is reported in [`Printed::markers`](super::Printed::markers).
    pub fn marker(&mut self) {
        self.push(Element::Marker);
    }

    /// The width of all content so far, if no line broke. The difference of two values measures the
    /// content between them.
    #[inline]
    pub fn flat_width(&self) -> usize {
        self.width + self.measure_run()
    }

    /// The number of hard lines so far, where a multi-line verbatim text counts as one.
    #[inline]
    pub fn hard_line_count(&self) -> usize {
        self.hard_line_count
    }

    #[inline(always)]
    pub(super) fn measure_run(&self) -> usize {
        if self.is_ascii {
            self.run.end - self.run.start
        } else {
            display_width(&self.source[self.run.clone()])
        }
    }

    #[inline(always)]
    fn flush_run(&mut self) {
        if self.run.start != self.run.end {
            let (width, Range { start, end }) = (self.measure_run(), self.run.clone());
            let element =
                Element::Source { start: start as u32, end: end as u32, width: width as u32 };
            self.elements.push(element);
            self.width += width;
            self.run.start = end;
        }
    }

    /// Returns the index of `element`.
    #[inline(always)]
    fn push(&mut self, element: Element) -> usize {
        self.flush_run();
        self.elements.push(element);
        self.elements.len() - 1
    }

    fn end_section(&mut self, index: usize) {
        self.flush_run();
        let len = self.elements.len() as u32;
        if let Element::Conditional { end, .. }
        | Element::LineSuffix { end }
        | Element::Variant { end }
        | Element::Jump { end } = &mut self.elements[index]
        {
            *end = len;
        }
    }

    /// Appends `content` without an effect on the enclosing groups.
    fn append_unmeasured(&mut self, content: impl FnOnce(&mut Self)) {
        self.flush_run();
        let saved = (self.width, self.first_unbroken, self.hard_line_count);
        self.first_unbroken = self.open_groups.len();
        content(self);
        self.flush_run();
        (self.width, self.first_unbroken, self.hard_line_count) = saved;
    }

    /// Records a hard line in the open groups.
    #[inline]
    fn break_groups(&mut self) {
        self.hard_line_count += 1;
        for depth in self.first_unbroken..self.open_groups.len() {
            let is_prefix = self.open_groups[depth].fit == Some(Fit::FirstLine);
            self.set_extent(depth, if is_prefix { Extent::Prefix } else { Extent::Broken });
        }
        self.first_unbroken = self.open_groups.len();
    }

    /// Ends the measurement of the open group at `depth`, unless it has ended.
    #[inline]
    fn set_extent(&mut self, depth: usize, new_extent: Extent) {
        let group = &mut self.open_groups[depth];
        if group.fit.take().is_some()
            && let Element::BeginGroup { width, extent, .. } = &mut self.elements[group.index]
        {
            *width = u32::try_from(self.width - group.start_width).unwrap_or(u32::MAX);
            *extent = new_extent;
        }
    }
}
