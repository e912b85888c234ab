//! A request about one open document.

use phront::TextSize;
use serde::Deserialize;
use serde_json::Value;

use super::capabilities::Client;
use super::document::Document;
use super::protocol::{Position, ResponseError};
use super::transport::Message;

pub type Response = Result<Value, ResponseError>;

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub message: &'a Message,
    pub document: &'a Document,
    pub client: &'a Client,
    /// The value of `--unsafe`.
    pub allow_unsafe: bool,
}

impl Request<'_> {
    /// Returns the offset of the parameter `position`.
    pub fn parse_offset(self) -> Result<TextSize, ResponseError> {
        #[derive(Deserialize)]
        struct Params {
            position: Position,
        }
        Ok(self.document.to_offset(self.message.parse_params::<Params>()?.position))
    }
}
