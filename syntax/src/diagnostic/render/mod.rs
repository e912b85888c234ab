//! Diagnostics as text with excerpts, as JSON lines, and as GitHub annotations.

mod github;
mod json;
mod text;

use std::io::{self, Write};

use super::{Diagnostic, DiagnosticInfo};
use crate::lines::LineIndex;

/// How a [`Renderer`] writes a diagnostic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OutputFormat {
    /// `file:line:column: severity[code]: message`, followed by an excerpt of the source.
    #[default]
    Text,
    /// One JSON object per line, with the fields `file`, `severity`, `code`, `message`, `line`,
    /// `column`, `start` and `end`.
    Json,
    /// One workflow command per line, which GitHub Actions shows as an annotation. GitHub needs a
    /// file name that is relative to the repository, with `/` as its separator.
    Github,
}

/// Writes the diagnostics of a file. Control characters in names, messages and sources are escaped.
///
/// ```
/// use phront_syntax::TextRange;
/// use phront_syntax::diagnostic::{Diagnostic, OutputFormat, Renderer};
///
/// let found: Diagnostic = Diagnostic::warning("todo", "unfinished", TextRange::new(2.into(), 6.into()));
/// let mut output = Vec::new();
/// Renderer::new(OutputFormat::Github).write(&mut output, "a.txt", b"a\nTODO", &[found])?;
/// assert_eq!(output, b"::warning file=a.txt,line=2,col=1,title=todo::unfinished\n");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Renderer {
    format: OutputFormat,
    has_color: bool,
}

/// The file that diagnostics are written for.
struct SourceFile<'a> {
    name: &'a str,
    source: &'a [u8],
    lines: LineIndex,
}

impl Renderer {
    /// Creates a renderer without colours.
    pub fn new(format: OutputFormat) -> Self {
        Self { format, has_color: false }
    }

    /// Sets whether [`OutputFormat::Text`] has ANSI colours.
    #[must_use]
    pub fn with_color(self, has_color: bool) -> Self {
        Self { has_color, ..self }
    }

    /// The format that it writes.
    pub fn format(self) -> OutputFormat {
        self.format
    }

    /// Writes the `diagnostics` of `source` to `output`. A range past the end of `source` is
    /// shown at that end.
    ///
    /// # Errors
    /// If writing to `output` fails.
    pub fn write<'d, K: DiagnosticInfo + 'd>(
        self,
        mut output: impl Write,
        file_name: &str,
        source: &[u8],
        diagnostics: impl IntoIterator<Item = &'d Diagnostic<K>>,
    ) -> io::Result<()> {
        // Most files have no diagnostic, and so need no line index.
        let mut file = None;
        diagnostics.into_iter().try_for_each(|diagnostic| {
            let file = file.get_or_insert_with(|| SourceFile {
                name: file_name,
                source,
                lines: LineIndex::new(source),
            });
            match self.format {
                OutputFormat::Text => text::write(&mut output, file, diagnostic, self.has_color),
                OutputFormat::Json => json::write(&mut output, file, diagnostic),
                OutputFormat::Github => github::write(&mut output, file, diagnostic),
            }
        })
    }
}
