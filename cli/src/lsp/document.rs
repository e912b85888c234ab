//! An open document: its parse, its settings, and the conversion of its positions.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use phront::lint::{Finding, IncrementalLinter, Linter, RuleSet};
use phront::syntax::incremental::InputEdit;
use phront::syntax::{self, Encoding, LineIndex};
use phront::{Parse, TextRange, TextSize};

use super::capabilities::Client;
use super::protocol::{ContentChange, ErrorCode, Location, Position, Range, ResponseError};
use super::settings::{Settings, SettingsCache};
use super::uri::to_file_path;
use crate::input::Input;

pub struct Document {
    pub uri: String,
    pub version: Option<i32>,
    pub parse: Arc<Parse>,
    pub lines: LineIndex,
    pub linter: IncrementalLinter,
    /// A document that is not a file is configured as standard input is.
    pub input: Input,
    /// Where the search for configuration files starts.
    pub directory: PathBuf,
    /// Whether the client's diagnostics are outdated.
    pub needs_diagnostics: bool,
    settings: Rc<Settings>,
    encoding: Encoding,
}

impl Document {
    pub fn new(uri: String, text: &[u8], client: &Client, cache: &mut SettingsCache) -> Self {
        let path = to_file_path(&uri);
        let directory = path.as_deref().and_then(Path::parent).or(client.root_directory.as_deref());
        let directory = directory.unwrap_or(Path::new(".")).to_owned();
        let (input, settings) = (Input::from(path.unwrap_or("-".into())), cache.get(&directory));
        let parse = Arc::new(phront::parse_with(text, &settings.options));
        // An edit needs memory for a second tree. The thread keeps that of this one, so the first
        // keystroke causes no page faults.
        drop(parse.reparse(text.len()..text.len(), b" "));
        Self {
            uri,
            version: None,
            lines: LineIndex::new(parse.source()),
            parse,
            linter: select_linter(&settings, &input),
            input,
            directory,
            needs_diagnostics: true,
            settings,
            encoding: client.select_encoding().1,
        }
    }

    pub fn set_settings(&mut self, settings: &Rc<Settings>) {
        if !Rc::ptr_eq(&self.settings, settings) {
            self.parse = Arc::new(phront::parse_with(self.parse.source(), &settings.options));
            self.linter = select_linter(settings, &self.input);
            (self.settings, self.needs_diagnostics) = (Rc::clone(settings), true);
        }
    }

    /// Applies `changes` in order, and then reparses once. After an error, the document is unusable.
    pub fn apply_changes(&mut self, changes: &[ContentChange]) -> Result<(), ResponseError> {
        self.needs_diagnostics = true;
        // A keystroke needs neither a copy of the text nor a new index.
        if let [ContentChange { range: Some(range), text }] = changes {
            let std::ops::Range { start, end: old_end } = self.to_text_range(*range)?.into();
            self.reparse(start..old_end, &text.0)?;
            let edit = InputEdit { start, old_end, new_end: start + text.0.len() };
            self.lines.apply_edit(self.parse.source(), edit);
            return Ok(());
        }
        let mut text = self.parse.source().to_vec();
        let old_len = text.len();
        // The lengths of the unchanged prefix and suffix.
        let (mut prefix_len, mut suffix_len) = (old_len, old_len);
        // `self.lines` is valid before this line, so changes in descending order need no new index.
        let mut first_changed_line = None;
        for ContentChange { range, text: new_text } in changes {
            if range.zip(first_changed_line).is_some_and(|(range, line)| range.end.line >= line) {
                self.lines = LineIndex::new(&text);
            }
            let replaced = match range {
                Some(range) => self.convert_range(*range, text.len())?.into(),
                None => 0..text.len(),
            };
            prefix_len = prefix_len.min(replaced.start);
            suffix_len = suffix_len.min(text.len() - replaced.end);
            let start = TextSize::new(replaced.start as u32);
            first_changed_line = Some(self.lines.line(start));
            text.splice(replaced, new_text.0.iter().copied());
        }
        if !changes.is_empty() {
            let inserted = &text[prefix_len..text.len() - suffix_len];
            self.reparse(prefix_len..old_len - suffix_len, inserted)?;
            self.lines = LineIndex::new(&text);
        }
        Ok(())
    }

    fn reparse(&mut self, range: std::ops::Range<usize>, text: &[u8]) -> Result<(), ResponseError> {
        let parse = self.parse.reparse(range, text);
        self.parse = Arc::new(parse.map_err(|error| ErrorCode::InvalidParams.with(error))?);
        Ok(())
    }

    /// Removes the `findings` of `source`, a version of this document, that the baseline accepts.
    pub fn apply_baseline(&self, source: &[u8], findings: &mut Vec<Finding>) {
        if let Some(baseline) = self.settings.project.as_ref().and_then(|it| it.baseline.as_ref()) {
            baseline.remove_accepted(&self.input, source, findings);
        }
    }

    /// A position after the end of its line or of the text is clamped to that end.
    pub fn to_offset(&self, position: Position) -> TextSize {
        self.convert_position(position, self.parse.source().len())
    }

    pub fn to_text_range(&self, range: Range) -> Result<TextRange, ResponseError> {
        self.convert_range(range, self.parse.source().len())
    }

    fn convert_position(&self, Position { line, character }: Position, len: usize) -> TextSize {
        let offset = self.lines.offset(syntax::Position { line, column: character }, self.encoding);
        offset.unwrap_or(TextSize::new(len as u32))
    }

    fn convert_range(&self, range: Range, len: usize) -> Result<TextRange, ResponseError> {
        if range.start > range.end {
            return Err(ErrorCode::InvalidParams.with("`range.start` is after `range.end`"));
        }
        let [start, end] = [range.start, range.end].map(|it| self.convert_position(it, len));
        Ok(TextRange::new(start, end))
    }

    pub fn to_range(&self, range: TextRange) -> Range {
        let [start, end] = [range.start(), range.end()].map(|offset| {
            let syntax::Position { line, column } = self.lines.position(offset, self.encoding);
            Position { line, character: column }
        });
        Range { start, end }
    }

    pub fn to_location(&self, range: TextRange) -> Location<'_> {
        Location { uri: &self.uri, range: self.to_range(range) }
    }
}

/// With an invalid configuration no rule runs, so only PHP's errors are reported.
fn select_linter(settings: &Settings, input: &Input) -> IncrementalLinter {
    let linter = settings.project.as_ref().and_then(|project| project.get_linter(input).ok());
    IncrementalLinter::new(linter.unwrap_or_else(|| Arc::new(Linter::new(&RuleSet::default()))))
}
