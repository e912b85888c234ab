//! Reads the tokens of an input from a file in the format of `grammar tokens --format json`.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use phront::parser::atn::Atn;
use phront::parser::lex::Lexed;
use phront::syntax::{Channel, RawKind, TokenBuffer};
use serde::Deserialize;

use crate::input::Input;
use crate::status::Error;

#[derive(Deserialize)]
struct JsonToken {
    kind: String,
    start: usize,
    end: usize,
    #[serde(default)]
    channel: u16,
}

/// Reads the tokens of `input`. `{}` in `template` stands for the path of `input`.
pub fn read_tokens(
    template: &str,
    atn: &Atn,
    input: &Input,
    source: &[u8],
) -> Result<Lexed, Error> {
    let path = PathBuf::from(template.replace("{}", &input.name()));
    let name = path.display().to_string();
    let text =
        fs::read_to_string(&path).map_err(|cause| Error::Read { name: name.clone(), cause })?;
    let kinds: HashMap<_, _> = atn.token_kinds().map(|kind| (atn.kind_name(kind), kind)).collect();
    let (mut tokens, mut previous_end) = (TokenBuffer::new(RawKind::ERROR), 0);
    let lines = text.trim_start_matches('\u{feff}').lines().zip(1..);
    for (line, number) in lines.filter(|(line, _)| !line.trim().is_empty()) {
        let create_error = |message: String| Error::Usage(format!("{name}:{number}: {message}"));
        let JsonToken { kind: kind_name, start, end, channel } =
            serde_json::from_str(line).map_err(|error| create_error(error.to_string()))?;
        let kind = (kinds.get(&*kind_name).copied().or_else(|| atn.kind(&kind_name)))
            .filter(|kind| kind.0 < atn.token_count)
            .ok_or_else(|| {
                create_error(format!("the grammar has no token `{}`", kind_name.escape_debug()))
            })?;
        if ![previous_end, start, end, source.len()].is_sorted() {
            let valid = previous_end..source.len();
            return Err(create_error(format!(
                "the range {start}..{end} is not within {valid:?}, the rest of {}",
                input.name()
            )));
        }
        previous_end = end;
        match Channel(channel) {
            _ if kind == RawKind::EOF => {}
            Channel::DEFAULT => tokens.push(kind, start..end),
            channel if start < end => tokens.push_hidden(kind, channel, start..end),
            _ => {}
        }
    }
    tokens.finish(source.len());
    Ok(tokens.into())
}
