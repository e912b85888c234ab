//! The types of the protocol that several modules use.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};

#[derive(Clone, Copy, Debug)]
pub enum ErrorCode {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    InternalError = -32603,
    ServerNotInitialized = -32002,
    RequestCancelled = -32800,
    RequestFailed = -32803,
}

impl ErrorCode {
    pub fn with(self, message: impl ToString) -> ResponseError {
        ResponseError { code: self, message: message.to_string() }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct ResponseError {
    pub code: ErrorCode,
    pub message: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Position {
    pub line: u32,
    pub character: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Range {
    pub start: Position,
    pub end: Position,
}

#[derive(Serialize)]
pub struct Location<'a> {
    pub uri: &'a str,
    pub range: Range,
}

/// The parameters that every `textDocument/` message has.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DocumentParams {
    pub text_document: TextDocument,
}

/// A `TextDocumentItem`, or one of the two identifiers with a subset of its fields.
#[derive(Deserialize)]
pub struct TextDocument {
    pub uri: String,
    pub version: Option<i32>,
    pub text: Option<Text>,
}

#[derive(Deserialize)]
pub struct ContentChange {
    /// Without one, `text` replaces the whole document.
    pub range: Option<Range>,
    pub text: Text,
}

/// The text of a document. Unlike `String`, it accepts the invalid UTF-8 that Neovim sends for such
/// a buffer, and the lone surrogates that a JavaScript client sends.
pub struct Text(pub Vec<u8>);

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_bytes(TextVisitor)
    }
}

struct TextVisitor;

impl de::Visitor<'_> for TextVisitor {
    type Value = Text;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a string")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Text, E> {
        let mut text = bytes.to_vec();
        for index in 0..text.len() {
            // U+FFFD has the width of a surrogate in all three position encodings.
            if let [0xed, 0xa0..=0xbf, 0x80..=0xbf, ..] = text[index..] {
                text[index..index + 3].copy_from_slice("\u{fffd}".as_bytes());
            }
        }
        Ok(Text(text))
    }
}
