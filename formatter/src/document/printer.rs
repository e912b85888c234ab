//! Chooses the line breaks of a document, and writes its text.

use std::ops::Range;

use phront_syntax::lines::{line_end, line_start};

use super::element::{Element, Extent};
use super::{Document, Indent, Line, display_width, measure_indentation};

/// The greatest indentation, in columns. It keeps the output linear in the depth of nesting.
pub const MAX_INDENTATION: usize = 400;

/// How to print a [`Document`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PrintOptions {
    /// The number of columns that a group must fit in, or `None` for no limit. The default is 120.
    pub line_width: Option<usize>,
    /// Whether indentation is written as tabs, with spaces for any remainder. The default is `false`.
    pub use_tabs: bool,
    /// The width of a tab. The default is 4.
    pub tab_width: usize,
    /// The text of a line break. The default is `\n`.
    pub line_break: &'static str,
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self { line_width: Some(120), use_tabs: false, tab_width: 4, line_break: "\n" }
    }
}

/// The result of [`Document::print`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Printed {
    /// The output.
    pub text: Vec<u8>,
    /// The offset in `text` of each [`Document::marker`] that was printed. A marker after a line break
    /// is before the indentation.
    pub markers: Vec<usize>,
}

impl Document<'_> {
    /// Prints the document. A group breaks if it does not fit, together with the text after it up to
    /// the next possible break. Outer groups are decided first.
    pub fn print(&self, options: &PrintOptions) -> Printed {
        let capacity = self.source.len() + self.source.len() / 8 + 64;
        let mut printer = Printer {
            document: self,
            options,
            output: Printed { text: Vec::with_capacity(capacity), markers: Vec::new() },
            column: 0,
            line_indentation: 0,
            line_break_count: 0,
            section: Section { indentation: 0, is_broken: true, is_known_to_fit: false },
            enclosing: Vec::with_capacity(32),
            is_group_broken: vec![true; self.group_ends.len()],
            suffixes: Vec::new(),
        };
        printer.print_elements();
        printer.write_text(&self.source[self.run.clone()], 0);
        printer.write_suffixes();
        printer.output
    }
}

/// The state inside a group or an indented section.
#[derive(Clone, Copy)]
struct Section {
    indentation: usize,
    is_broken: bool,
    /// Whether the section is in a group that fits as a whole.
    is_known_to_fit: bool,
}

struct Printer<'p> {
    document: &'p Document<'p>,
    options: &'p PrintOptions,
    output: Printed,
    /// Includes indentation that is not written yet.
    column: usize,
    line_indentation: usize,
    /// The line breaks since the last text. If not 0, the indentation is not written yet.
    line_break_count: usize,
    section: Section,
    enclosing: Vec<Section>,
    is_group_broken: Vec<bool>,
    /// The ranges of elements to print at the end of the line.
    suffixes: Vec<Range<usize>>,
}

impl Printer<'_> {
    fn print_elements(&mut self) {
        let Document { source, elements, texts, .. } = self.document;
        let mut index = 0;
        while let Some(&element) = elements.get(index) {
            index += 1;
            match element {
                Element::Source { start, end, width } => {
                    self.write_text(&source[start as usize..end as usize], width as usize);
                }
                Element::Text { start, end, width } => {
                    self.write_text(&texts[start as usize..end as usize], width as usize);
                }
                Element::Verbatim { start, end, is_indented } => {
                    self.write_verbatim(&source[start as usize..end as usize], is_indented);
                }
                Element::Padding(width) => self.write_padding(width as usize),
                Element::Line { line, offset } => match line {
                    Line::Hard(blank_count) => self.break_line(blank_count, offset),
                    _ if self.section.is_broken => self.break_line(0, offset),
                    Line::SoftOrSpace if self.line_break_count == 0 => self.write_text(b" ", 1),
                    _ => {}
                },
                Element::BeginGroup { id, extent, indent, .. } => {
                    let is_broken = !self.fits(index - 1);
                    self.is_group_broken[id.0 as usize] = is_broken;
                    self.enclosing.push(self.section);
                    self.section.is_broken = is_broken;
                    self.section.is_known_to_fit = !is_broken && extent == Extent::Whole;
                    if is_broken {
                        self.set_indentation(indent);
                    }
                }
                Element::BeginIndent(indent) => {
                    self.enclosing.push(self.section);
                    self.set_indentation(indent);
                }
                Element::EndGroup | Element::EndIndent => {
                    self.section = self.enclosing.pop().unwrap_or(self.section);
                }
                Element::Conditional { group, is_broken, end } => {
                    if self.is_group_broken[group.0 as usize] != is_broken {
                        index = end as usize;
                    }
                }
                Element::LineSuffix { end } => {
                    self.suffixes.push(index..end as usize);
                    index = end as usize;
                }
                Element::Variant { .. } if self.fits(index) => {}
                Element::Variant { end } | Element::Jump { end } => index = end as usize,
                Element::Marker => self.output.markers.push(self.output.text.len()),
            }
        }
    }

    fn set_indentation(&mut self, indent: Indent) {
        let (enclosing, line) = (self.section.indentation, self.line_indentation);
        let indentation = match indent {
            Indent::By(columns) => enclosing + usize::from(columns),
            Indent::FromLine(columns) => line + usize::from(columns),
            Indent::Hanging(columns) => {
                let is_continued = line >= enclosing + usize::from(columns);
                line + if is_continued || self.line_break_count > 0 { 0 } else { columns.into() }
            }
            Indent::NearLine(columns) if line + usize::from(columns) < enclosing => enclosing,
            Indent::NearLine(_) => line,
            Indent::Column => self.column,
        };
        self.section.indentation = indentation.min(MAX_INDENTATION);
    }

    /// Whether the group that begins at `index` can be flat.
    #[inline]
    fn fits(&mut self, index: usize) -> bool {
        let Element::BeginGroup { width, extent, .. } = self.document.elements[index] else {
            return true;
        };
        let Some(line_width) = self.options.line_width else { return extent != Extent::Broken };
        let remaining = line_width.checked_sub(self.column + width as usize);
        match (extent, remaining) {
            (Extent::Broken, _) => false,
            (Extent::Whole, _) if self.section.is_known_to_fit => true,
            (_, None) => false,
            (Extent::Prefix, _) => true,
            (Extent::Whole, Some(remaining)) => self.fits_rest(index, remaining),
        }
    }

    /// Whether the text from the end of the group at `index` to the next possible break fits in
    /// `remaining` columns, if that group is flat.
    fn fits_rest(&mut self, index: usize, mut remaining: usize) -> bool {
        let Document { source, elements, group_ends, .. } = self.document;
        let Element::BeginGroup { id, .. } = elements[index] else { return true };
        self.is_group_broken[id.0 as usize] = false;
        let mut index = group_ends[id.0 as usize] as usize;
        let (mut enclosing, mut is_broken) = (self.enclosing.iter().rev(), self.section.is_broken);
        // Of the sections that begin in the text: their number, and that number outside the outermost group.
        let (mut depth, mut group_depth) = (0, None);
        while let Some(&element) = elements.get(index) {
            index += 1;
            let mut width = 0;
            match element {
                Element::Source { width: columns, .. }
                | Element::Text { width: columns, .. }
                | Element::Padding(columns) => width = columns as usize,
                Element::Verbatim { start, end, .. } => {
                    let text = &source[start as usize..end as usize];
                    let first_line = &text[..line_end(text, 0)];
                    width = display_width(first_line);
                    if first_line.len() < text.len() {
                        return width <= remaining;
                    }
                }
                Element::Line { line: Line::Hard(_), .. } => return true,
                Element::Line { .. } if is_broken || group_depth.is_some() => return true,
                Element::Line { line, .. } => width = usize::from(line == Line::SoftOrSpace),
                Element::BeginGroup { .. } => {
                    group_depth.get_or_insert(depth);
                    depth += 1;
                }
                Element::BeginIndent(_) => depth += 1,
                Element::EndGroup | Element::EndIndent if depth > 0 => {
                    depth -= 1;
                    group_depth.take_if(|outside| *outside == depth);
                }
                Element::EndGroup | Element::EndIndent => {
                    is_broken = enclosing.next().is_none_or(|section| section.is_broken);
                }
                Element::Conditional { group, is_broken, .. }
                    if self.is_group_broken[group.0 as usize] == is_broken => {}
                Element::Conditional { end, .. }
                | Element::LineSuffix { end }
                | Element::Jump { end } => index = end as usize,
                Element::Variant { .. } | Element::Marker => {}
            }
            let Some(rest) = remaining.checked_sub(width) else { return false };
            remaining = rest;
        }
        self.document.measure_run() <= remaining
    }

    #[inline]
    fn break_line(&mut self, blank_count: u8, offset: i16) {
        if !self.suffixes.is_empty() {
            self.write_suffixes();
        }
        while self.line_break_count <= usize::from(blank_count) {
            match self.options.line_break.as_bytes() {
                &[byte] => self.output.text.push(byte),
                bytes => self.output.text.extend_from_slice(bytes),
            }
            self.line_break_count += 1;
        }
        let indentation = self.section.indentation.saturating_add_signed(offset.into());
        self.line_indentation = indentation.min(MAX_INDENTATION);
        self.column = self.line_indentation;
    }

    #[inline(always)]
    fn write_text(&mut self, text: &[u8], width: usize) {
        if self.line_break_count != 0 && !text.is_empty() {
            self.write_indentation();
        }
        self.output.text.extend_from_slice(text);
        self.column += width;
    }

    #[inline]
    fn write_indentation(&mut self) {
        let (output, mut space_count) = (&mut self.output.text, self.line_indentation);
        if self.options.use_tabs {
            let tab_width = self.options.tab_width.max(1);
            output.resize(output.len() + space_count / tab_width, b'\t');
            space_count %= tab_width;
        }
        output.resize(output.len() + space_count, b' ');
        self.line_break_count = 0;
    }

    fn write_padding(&mut self, width: usize) {
        (0..width).for_each(|_| self.write_text(b" ", 1));
    }

    fn write_verbatim(&mut self, text: &[u8], is_indented: bool) {
        let last_line = &text[line_start(text, text.len())..];
        let starts_line = last_line.len() < text.len() || self.column == 0;
        self.write_text(text, display_width(last_line));
        if starts_line {
            let indentation = measure_indentation(last_line, self.options.tab_width);
            self.column = indentation + display_width(last_line.trim_ascii_start());
            if is_indented {
                self.line_indentation = indentation;
            }
        }
    }

    #[cold]
    fn write_suffixes(&mut self) {
        let Document { source, elements, texts, .. } = self.document;
        let mut suffixes = std::mem::take(&mut self.suffixes);
        for &element in suffixes.drain(..).flat_map(|range| &elements[range]) {
            match element {
                Element::Source { start, end, .. } | Element::Verbatim { start, end, .. } => {
                    self.write_text(&source[start as usize..end as usize], 0);
                }
                Element::Text { start, end, .. } => {
                    self.write_text(&texts[start as usize..end as usize], 0);
                }
                Element::Padding(width) => self.write_padding(width as usize),
                _ => {}
            }
        }
        self.suffixes = suffixes;
    }
}
