//! JSON-RPC messages with `Content-Length` headers.
//!
//! The `lsp-server` crate stops at the first malformed message, and cannot send the response with a
//! null `id` that JSON-RPC requires for it.

use std::io::{self, BufRead, Read, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

use super::protocol::{ErrorCode, ResponseError};

/// A request, or a notification if it has no `id`.
pub struct Message {
    pub id: Option<Value>,
    pub method: String,
    body: Vec<u8>,
}

pub enum Incoming {
    Message(Message),
    /// A message whose only processing is this error response.
    Rejected {
        id: Value,
        error: ResponseError,
    },
}

impl Message {
    pub fn parse_params<P: DeserializeOwned>(&self) -> Result<P, ResponseError> {
        #[derive(Deserialize)]
        struct Body<P> {
            params: P,
        }
        let body = serde_json::from_slice::<Body<P>>(&self.body).map_err(|error| {
            ErrorCode::InvalidParams.with(format!("invalid `params` of {}: {error}", self.method))
        })?;
        Ok(body.params)
    }
}

/// Returns the next message, or `None` at the end of `input`.
pub fn read_message(input: &mut impl BufRead) -> io::Result<Option<Incoming>> {
    let (mut line, mut content_length, mut has_header) = (Vec::new(), None, false);
    loop {
        line.clear();
        if input.read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        match line.trim_ascii() {
            [] if has_header => break,
            [] => {}
            header => {
                has_header = true;
                content_length = parse_content_length(header).or(content_length);
            }
        }
    }
    let Some(content_length) = content_length else {
        let error = ErrorCode::ParseError.with("the header has no valid `Content-Length`");
        return Ok(Some(Incoming::Rejected { id: Value::Null, error }));
    };
    // The buffer grows with the bytes that arrive, so a wrong length cannot exhaust the memory.
    let mut body = Vec::with_capacity(content_length.min(1 << 16) as usize);
    let read_length = input.take(content_length).read_to_end(&mut body)?;
    Ok((read_length as u64 == content_length).then(|| parse_body(body)))
}

/// After a message with a wrong length, the rest of its body precedes the next header on its line.
fn parse_content_length(header: &[u8]) -> Option<u64> {
    let header = String::from_utf8_lossy(header).to_ascii_lowercase();
    header.rsplit_once("content-length:")?.1.trim().parse().ok()
}

fn parse_body(body: Vec<u8>) -> Incoming {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Envelope {
        #[serde(deserialize_with = "deserialize_present")]
        id: Option<Value>,
        method: Value,
    }
    fn deserialize_present<'de, D: Deserializer<'de>>(it: D) -> Result<Option<Value>, D::Error> {
        Value::deserialize(it).map(Some)
    }
    let reject = |id, error| Incoming::Rejected { id, error };
    let invalid = |message: &str| ErrorCode::InvalidRequest.with(message);
    match serde_json::from_slice(&body) {
        Err(error) if !error.is_data() => {
            reject(Value::Null, ErrorCode::ParseError.with(format!("invalid JSON: {error}")))
        }
        Ok(Envelope { id, method }) if body.trim_ascii_start().starts_with(b"{") => match method {
            _ if id.as_ref().is_some_and(|id| !id.is_number() && !id.is_string()) => {
                reject(Value::Null, invalid("`id` must be a number or a string"))
            }
            Value::String(method) => Incoming::Message(Message { id, method, body }),
            // The server sends no requests, so this is not a response either.
            _ => reject(id.unwrap_or_default(), invalid("`method` must be a string")),
        },
        _ => reject(Value::Null, invalid("a message must be one JSON object")),
    }
}

pub fn write_response(
    out: &mut impl Write,
    id: &Value,
    result: Result<Value, ResponseError>,
) -> io::Result<()> {
    let mut response = json!({ "jsonrpc": "2.0", "id": id });
    match result {
        Ok(result) => response["result"] = result,
        Err(ResponseError { code, message }) => {
            response["error"] = json!({ "code": code as i32, "message": message });
        }
    }
    write_message(out, &serde_json::to_vec(&response)?)
}

pub fn write_notification(out: &mut impl Write, method: &str, params: Value) -> io::Result<()> {
    let mut body = Vec::new();
    encode_notification(&mut body, method, |body| body.extend(params.to_string().bytes()));
    write_message(out, &body)
}

/// Replaces `body` with a notification, to which `write_params` appends the JSON of the parameters.
pub fn encode_notification(
    body: &mut Vec<u8>,
    method: &str,
    write_params: impl FnOnce(&mut Vec<u8>),
) {
    body.clear();
    body.extend(format!(r#"{{"jsonrpc":"2.0","method":{},"params":"#, json!(method)).bytes());
    write_params(body);
    body.push(b'}');
}

pub fn write_message(out: &mut impl Write, body: &[u8]) -> io::Result<()> {
    out.write_all(format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes())?;
    out.write_all(body)?;
    out.flush()
}
