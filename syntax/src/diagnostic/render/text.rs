//! A diagnostic for people, with an excerpt whose size does not depend on the length of the line.

use std::io::{self, Write};
use std::ops::Range;
use std::sync::LazyLock;

use codespan_reporting::diagnostic::{LabelStyle, Severity as Level};
use codespan_reporting::files::Error;
use codespan_reporting::term::termcolor::{Ansi, NoColor};
use codespan_reporting::term::{Chars, Config, Renderer, Styles, StylesWriter, WriteStyle};
use rowan::TextRange;
use unicode_width::UnicodeWidthChar;

use super::SourceFile;
use crate::diagnostic::{Diagnostic, DiagnosticInfo, Label, Severity};
use crate::print::printable;

/// The maximum number of bytes that are shown before a range, of it, and after it.
const CONTEXT_LEN: usize = 80;

static STYLES: LazyLock<Styles> = LazyLock::new(Styles::default);
static CONFIG: LazyLock<Config> =
    LazyLock::new(|| Config { chars: Chars::ascii(), ..Config::default() });

pub(super) fn write(
    output: &mut dyn Write,
    file: &SourceFile<'_>,
    diagnostic: &Diagnostic<impl DiagnosticInfo>,
    has_color: bool,
) -> io::Result<()> {
    // The library writes each character separately.
    let mut text = Vec::with_capacity(512);
    // It would count columns from the start of the excerpt, so the location is written here.
    let location = file.lines.location(diagnostic.range.start());
    write!(text, "{}:{location}: ", printable(file.name.as_bytes()))?;
    let writer: &mut dyn WriteStyle = match has_color {
        true => &mut StylesWriter::new(Ansi::new(&mut text), &STYLES),
        false => &mut StylesWriter::new(NoColor::new(&mut text), &STYLES),
    };
    render(&mut Renderer::new(writer, &CONFIG), file, diagnostic).map_err(io::Error::other)?;
    // It pads some lines with spaces.
    let mut start = 0;
    memchr::memchr_iter(b'\n', &text).try_for_each(|end| {
        output.write_all(text[std::mem::replace(&mut start, end + 1)..end].trim_ascii_end())?;
        output.write_all(b"\n")
    })
}

fn render(
    renderer: &mut Renderer<'_, '_>,
    file: &SourceFile<'_>,
    diagnostic: &Diagnostic<impl DiagnosticInfo>,
) -> Result<(), Error> {
    let escape = |text: &str| printable(text.as_bytes()).to_string();
    let level = match diagnostic.severity() {
        Severity::Error => Level::Error,
        Severity::Warning => Level::Warning,
    };
    let excerpt = Excerpt::new(file, diagnostic.range);
    let mut labels = vec![(LabelStyle::Primary, diagnostic.range, String::new())];
    let (mut notes, mut last_line_number) = (Vec::new(), excerpt.line_number);
    for &Label { range, ref message } in &diagnostic.labels {
        if excerpt.contains(range.start().into()) {
            labels.push((LabelStyle::Secondary, range, escape(message)));
        } else {
            let excerpt = Excerpt::new(file, range);
            last_line_number = last_line_number.max(excerpt.line_number);
            notes.push((excerpt, range, escape(message)));
        }
    }
    let gutter_width = last_line_number.ilog10() as usize + 1;
    let (code, message) = (escape(diagnostic.code()), escape(&diagnostic.to_string()));
    renderer.render_header(None, level, Some(&code), &message)?;
    excerpt.render(renderer, gutter_width, level, &labels)?;
    for (excerpt, range, message) in notes {
        renderer.render_snippet_empty(gutter_width, level, 0, &[])?;
        renderer.render_header(None, Level::Note, None, &message)?;
        let label = (LabelStyle::Secondary, range, String::new());
        excerpt.render(renderer, gutter_width, level, &[label])?;
    }
    renderer.render_empty()
}

/// A part of one line.
struct Excerpt<'s> {
    source: &'s [u8],
    line_number: usize,
    line: Range<usize>,
    visible: Range<usize>,
}

impl<'s> Excerpt<'s> {
    /// The context of `range`, on the line where it starts.
    fn new(file: &SourceFile<'s>, range: TextRange) -> Self {
        let source = file.source;
        let line = Range::<usize>::from(file.lines.content_range_at(range.start()));
        let is_continuation = |&offset: &usize| offset < line.end && source[offset] & 0xc0 == 0x80;
        let ceil_boundary = |offset: usize| match offset.clamp(line.start, line.end) {
            offset if offset == line.start => offset,
            offset => offset + (offset..offset + 3).take_while(is_continuation).count(),
        };
        let Range::<usize> { start, end } = range.into();
        let end = end.min(start + CONTEXT_LEN) + CONTEXT_LEN;
        let visible = ceil_boundary(start.saturating_sub(CONTEXT_LEN))..ceil_boundary(end);
        Self { source, line_number: file.lines.location(range.start()).line, line, visible }
    }

    fn contains(&self, offset: usize) -> bool {
        (self.visible.start..=self.visible.end).contains(&offset)
    }

    /// Writes an empty line, the text, and the `labels` below it.
    fn render(
        &self,
        renderer: &mut Renderer<'_, '_>,
        gutter_width: usize,
        level: Level,
        labels: &[(LabelStyle, TextRange, String)],
    ) -> Result<(), Error> {
        let mut text = self.render_prefix(self.visible.end);
        if self.visible.end < self.line.end {
            text.push_str("...");
        }
        let mut labels = Vec::from_iter(
            (labels.iter())
                .map(|(style, range, message)| (*style, self.to_span(*range, &text), &**message)),
        );
        labels.sort_by_key(|(_, span, _)| (span.start, span.end));
        renderer.render_snippet_empty(gutter_width, level, 0, &[])?;
        renderer.render_snippet_source(
            gutter_width,
            self.line_number,
            &text,
            level,
            &labels,
            0,
            &[],
        )
    }

    /// Converts a range of the source to one of the excerpt's `text`. It covers at least one column,
    /// which may be the one after the text.
    fn to_span(&self, range: TextRange, text: &str) -> Range<usize> {
        let [start, end] =
            [range.start(), range.end()].map(|it| self.render_prefix(it.into()).len());
        let first_visible = text[start..].find(|character: char| character.width() != Some(0));
        start..end.max(first_visible.map_or(text.len(), |distance| start + distance) + 1)
    }

    /// The excerpt's text up to `offset`, which is rounded down to a character boundary.
    fn render_prefix(&self, offset: usize) -> String {
        let mut end = offset.clamp(self.visible.start, self.visible.end);
        let mut start = self.visible.start;
        for chunk in self.source[self.visible.clone()].utf8_chunks() {
            if (start..start + chunk.valid().len()).contains(&end) {
                end = start + chunk.valid().floor_char_boundary(end - start);
            }
            start += chunk.valid().len() + chunk.invalid().len();
        }
        let ellipsis = if self.visible.start > self.line.start { "..." } else { "" };
        format!("{ellipsis}{}", printable(&self.source[self.visible.start..end]))
    }
}
