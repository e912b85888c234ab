//! The formatting options in `.editorconfig` files.

use std::collections::HashMap;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use ec4rs::property::{EndOfLine, IndentSize, IndentStyle as Indentation, MaxLineLen};
use ec4rs::{ConfigParser, Properties, PropertiesSource, Section};
use phront::format::{FormatOptions, IndentStyle, LineEnding};

/// The sections that can apply in a directory, outermost first, each with that directory's path
/// relative to the section's file.
type Sections = Arc<[(PathBuf, Section)]>;

/// Reads the `.editorconfig` files of each directory once.
#[derive(Default)]
pub struct EditorConfig {
    by_directory: Mutex<HashMap<PathBuf, Sections>>,
}

impl EditorConfig {
    /// Applies the properties of the file at `path` to `options`. As EditorConfig's specification
    /// requires, a value that is not supported is ignored.
    pub fn apply(&self, path: &Path, options: &mut FormatOptions) -> Result<(), ec4rs::Error> {
        let mut properties = Properties::new();
        for (directory, section) in &*self.get_sections(path)? {
            section
                .apply_to(&mut properties, directory.join(path.file_name().unwrap_or_default()))?;
        }
        properties.use_fallbacks();
        options.indent_style = match properties.get() {
            Ok(Indentation::Tabs) => IndentStyle::Tab,
            Ok(Indentation::Spaces) => IndentStyle::Space,
            Err(_) => options.indent_style,
        };
        if let Ok(IndentSize::Value(size)) = properties.get() {
            let width = u8::try_from(size).ok().and_then(NonZero::new);
            options.indent_width = width.unwrap_or(options.indent_width);
        }
        options.line_ending = match properties.get() {
            Ok(EndOfLine::Lf) => LineEnding::Lf,
            Ok(EndOfLine::CrLf) => LineEnding::Crlf,
            _ => options.line_ending,
        };
        options.line_width = match properties.get() {
            Ok(MaxLineLen::Off | MaxLineLen::Value(0)) => None,
            Ok(MaxLineLen::Value(width)) => width.try_into().ok(),
            Err(_) => options.line_width,
        };
        Ok(())
    }

    fn get_sections(&self, path: &Path) -> Result<Sections, ec4rs::Error> {
        let directory = path.parent().unwrap_or(path);
        let mut cache = self.by_directory.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(sections) = cache.get(directory) {
            return Ok(Arc::clone(sections));
        }
        let mut sections = Vec::new();
        let canonical = Path::new(".").join(directory).canonicalize().unwrap_or(directory.into());
        for ancestor in canonical.ancestors() {
            let file_path = ancestor.join(".editorconfig");
            let Ok(bytes) = std::fs::read(&file_path) else { continue };
            // The parser accepts neither a byte order mark before a section, nor Latin-1 in a comment.
            let text = String::from_utf8_lossy(&bytes);
            let add_position = |line, error| ec4rs::Error::InFile(file_path.clone(), line, error);
            let mut parser = ConfigParser::new(text.trim_start_matches('\u{feff}').as_bytes())
                .map_err(|error| add_position(1, error))?;
            let (relative, inner_count) =
                (canonical.strip_prefix(ancestor).unwrap_or(ancestor), sections.len());
            while let Some(section) = parser.next() {
                let section = section.map_err(|error| add_position(parser.line_no(), error))?;
                sections.insert(sections.len() - inner_count, (relative.into(), section));
            }
            if parser.is_root {
                break;
            }
        }
        Ok(Arc::clone(cache.entry(directory.into()).or_insert(sections.into())))
    }
}
