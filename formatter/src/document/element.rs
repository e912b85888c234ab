//! The elements of a document.

/// A position where a line ends, or may end.
///
/// Consecutive breaks merge into the one with the most blank lines, at the indentation of the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// A line break if the innermost group breaks, and otherwise nothing.
    Soft,
    /// A line break if the innermost group breaks, and otherwise a space.
    SoftOrSpace,
    /// A line break, followed by this many blank lines.
    Hard(u8),
}

/// The indentation of the lines in a section of a document. All values are columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Indent {
    /// The enclosing indentation, plus the value.
    By(u16),
    /// The indentation of the line on which the section starts, plus the value.
    FromLine(u16),
    /// The indentation of the line on which the section starts, unless that is less than the enclosing
    /// one by more than the value. Then it is the enclosing one.
    NearLine(u16),
    /// Like [`Indent::FromLine`], but nothing is added if the section starts its line, or if that line is
    /// already indented by the value.
    Hanging(u16),
    /// The column at which the section starts, which aligns its lines.
    Column,
}

/// What must fit in the line width for a group to stay flat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fit {
    /// All of it, so a hard line inside breaks the group.
    AllLines,
    /// Its content before the first hard line. The groups after that line are decided on their own.
    FirstLine,
}

/// Identifies a group of the document that returned it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GroupId(pub(super) u32);

/// What the `width` of a group covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extent {
    /// All of its content. The text after it, up to the next possible break, must also fit.
    Whole,
    /// Its content before a line break.
    Prefix,
    /// Nothing, since the group always breaks.
    Broken,
}

/// Offsets are into the source, except in `Text`. `end` of a section is the index of the element after it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Element {
    Source {
        start: u32,
        end: u32,
        width: u32,
    },
    /// A range of the document's own text buffer.
    Text {
        start: u32,
        end: u32,
        width: u32,
    },
    /// Source that can have line breaks.
    Verbatim {
        start: u32,
        end: u32,
        is_indented: bool,
    },
    Padding(u32),
    Line {
        line: Line,
        offset: i16,
    },
    BeginGroup {
        id: GroupId,
        width: u32,
        extent: Extent,
        indent: Indent,
    },
    EndGroup,
    BeginIndent(Indent),
    EndIndent,
    /// The section is printed if the group's state is `is_broken`.
    Conditional {
        group: GroupId,
        is_broken: bool,
        end: u32,
    },
    LineSuffix {
        end: u32,
    },
    /// The section is a group and a `Jump`, and is skipped unless the group fits.
    Variant {
        end: u32,
    },
    Jump {
        end: u32,
    },
    Marker,
}

const _: () = assert!(size_of::<Element>() == 16);
