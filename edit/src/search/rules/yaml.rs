//! A YAML tree whose nodes know their positions.

use phront_syntax::{LineIndex, Location};
use saphyr_parser::{Event, Marker, Parser, ScalarStyle, Span};

use super::{RuleFileError, RuleFileErrorKind as ErrorKind};
use crate::edit::CodeError;
use crate::edit::layout::size;
use crate::search::PatternError;

/// Bounds the recursion of everything that reads a rule.
pub(super) const MAX_DEPTH: usize = 48;

pub(super) struct YamlNode<'t> {
    value: Value<'t>,
    span: Span,
    /// The whole file.
    source: &'t str,
}

enum Value<'t> {
    Null,
    Scalar(String),
    Sequence(Vec<YamlNode<'t>>),
    /// Keys and values alternate.
    Mapping(Vec<YamlNode<'t>>),
}

/// The entries of a mapping whose keys are distinct strings.
pub(super) struct Mapping<'a> {
    node: &'a YamlNode<'a>,
    pub entries: Vec<(&'a str, &'a YamlNode<'a>)>,
}

pub(super) fn decode_utf8(bytes: &[u8]) -> Result<&str, RuleFileError> {
    std::str::from_utf8(bytes).map_err(|error| {
        let prefix = &bytes[..error.valid_up_to()];
        let location = LineIndex::new(prefix).location(size(prefix.len()));
        RuleFileError { location, kind: ErrorKind::InvalidUtf8 }
    })
}

/// Returns the documents of `source` that are not empty.
pub(super) fn parse_documents(source: &str) -> Result<Vec<YamlNode<'_>>, RuleFileError> {
    let (mut documents, mut open) = (Vec::new(), Vec::<YamlNode<'_>>::new());
    for event in Parser::new_from_str(source) {
        let (event, span) = event.map_err(|error| RuleFileError {
            location: to_location(*error.marker()),
            kind: ErrorKind::Yaml { message: error.info().into() },
        })?;
        let create_node = |value| YamlNode { value, span, source };
        let finished = match event {
            Event::Scalar(text, ScalarStyle::Plain, ..) if text.is_empty() || text == "~" => {
                create_node(Value::Null)
            }
            // `fix: !$A` would otherwise lose its text to a tag.
            Event::Scalar(.., Some(_)) | Event::Alias(_) => {
                return Err(create_node(Value::Null).reject("a value without a YAML tag or alias; quote code that starts with `!`, `&` or `*`"));
            }
            Event::Scalar(text, ..) => create_node(Value::Scalar(text.into())),
            Event::SequenceStart(..) | Event::MappingStart(..) => {
                let is_sequence = matches!(event, Event::SequenceStart(..));
                let node = create_node(if is_sequence {
                    Value::Sequence(vec![])
                } else {
                    Value::Mapping(vec![])
                });
                if open.len() == MAX_DEPTH {
                    return Err(node.to_error(ErrorKind::TooComplex));
                }
                open.push(node);
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                open.pop().expect("the parser balances its events")
            }
            _ => continue,
        };
        match open.last_mut().map(|parent| &mut parent.value) {
            Some(Value::Sequence(children) | Value::Mapping(children)) => children.push(finished),
            _ if matches!(finished.value, Value::Null) => {}
            _ => documents.push(finished),
        }
    }
    Ok(documents)
}

fn to_location(marker: Marker) -> Location {
    Location { line: marker.line(), column: marker.col() + 1 }
}

impl YamlNode<'_> {
    pub(super) fn location(&self) -> Location {
        to_location(self.span.start)
    }

    pub(super) fn to_error(&self, kind: ErrorKind) -> RuleFileError {
        RuleFileError { location: self.location(), kind }
    }

    pub(super) fn reject(&self, expected: &'static str) -> RuleFileError {
        self.to_error(ErrorKind::UnexpectedValue { expected })
    }

    /// Passes the text of this scalar to `compile`, and locates an error in the file.
    pub(super) fn compile<T>(
        &self,
        compile: impl FnOnce(&str) -> Result<T, PatternError>,
    ) -> Result<T, RuleFileError> {
        let text = self.as_str()?;
        compile(text).map_err(|error| {
            let location = match error {
                PatternError::Code(CodeError::Syntax { offset, .. }) => {
                    self.locate_offset(text, offset)
                }
                _ => None,
            };
            RuleFileError { location: location.unwrap_or(self.location()), kind: error.into() }
        })
    }

    /// The location of `offset` in the scalar's `text`, unless its line is escaped or folded.
    fn locate_offset(&self, text: &str, offset: usize) -> Option<Location> {
        let before = text.get(..offset.min(text.trim_end().len()))?;
        let (line_index, prefix) = before.split('\n').enumerate().last()?;
        // The text of a literal block starts on the line after its `|`.
        let header = self.source.lines().nth(self.span.start.line() - 1)?;
        let line_offset =
            line_index + usize::from(header.chars().nth(self.span.start.col()) == Some('|'));
        let line = self.span.start.line() + line_offset;
        let written = self.source.lines().nth(line - 1)?;
        let skipped = if line_offset == 0 { self.span.start.col() } else { 0 };
        let written = &written[written.char_indices().nth(skipped)?.0..];
        let start = written.find(text.lines().nth(line_index)?)?;
        Some(Location {
            line,
            column: skipped + written[..start + prefix.len()].chars().count() + 1,
        })
    }

    pub(super) fn is_scalar(&self) -> bool {
        matches!(self.value, Value::Scalar(_))
    }

    pub(super) fn as_str(&self) -> Result<&str, RuleFileError> {
        match &self.value {
            Value::Scalar(text) => Ok(text),
            _ => Err(self.reject(
                "a string; quote code that is empty, starts with `[`, `{` or `#`, or contains `: `",
            )),
        }
    }

    pub(super) fn as_bool(&self) -> Result<bool, RuleFileError> {
        self.as_str()
            .ok()
            .and_then(|text| text.parse().ok())
            .ok_or_else(|| self.reject("`true` or `false`"))
    }

    pub(super) fn as_sequence(&self) -> Result<&[Self], RuleFileError> {
        match &self.value {
            Value::Sequence(items) => Ok(items),
            _ => Err(self.reject("a list")),
        }
    }

    /// Returns the mapping. If `allowed_keys` is set, every key must be one of them.
    pub(super) fn as_mapping(
        &self,
        allowed_keys: Option<&[&'static str]>,
    ) -> Result<Mapping<'_>, RuleFileError> {
        let Value::Mapping(children) = &self.value else { return Err(self.reject("a mapping")) };
        let (mut entries, mut keys) = (Vec::new(), rustc_hash::FxHashSet::default());
        for [key_node, value] in children.as_chunks().0 {
            let key = key_node.as_str()?;
            if let Some(expected) = allowed_keys.filter(|keys| !keys.contains(&key)) {
                return Err(key_node.to_error(ErrorKind::UnknownKey {
                    key: key.into(),
                    expected: expected.into(),
                }));
            } else if !keys.insert(key) {
                return Err(key_node.to_error(ErrorKind::DuplicateKey { key: key.into() }));
            }
            entries.push((key, value));
        }
        Ok(Mapping { node: self, entries })
    }
}

impl<'a> Mapping<'a> {
    pub(super) fn get(&self, key: &str) -> Option<&'a YamlNode<'a>> {
        self.entries.iter().find_map(|&(found, value)| (found == key).then_some(value))
    }

    pub(super) fn get_str(&self, key: &str) -> Result<Option<&'a str>, RuleFileError> {
        self.get(key).map(YamlNode::as_str).transpose()
    }

    pub(super) fn require(&self, key: &'static str) -> Result<&'a YamlNode<'a>, RuleFileError> {
        self.get(key).ok_or_else(|| self.node.to_error(ErrorKind::MissingKey { key }))
    }
}
