//! The findings of the linter, which include those of `phront check`, as diagnostics.
//!
//! Each keystroke publishes all findings of a file, and old code has thousands. The ranges are
//! therefore written without `serde`, and the other fields are copied if they repeat.

use phront::lint::Finding;
use serde::Serialize;
use serde_json::{Value, json};

use super::capabilities::Client;
use super::document::Document;
use super::protocol::{Location, Range};

const UNNECESSARY_TAG: u8 = 1;
const DEPRECATED_TAG: u8 = 2;

/// The fields of a diagnostic other than its range.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Details<'a> {
    severity: u8,
    code: &'static str,
    source: &'static str,
    message: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    tags: Option<[u8; 1]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    related_information: Vec<RelatedInformation<'a>>,
}

#[derive(Serialize)]
struct RelatedInformation<'a> {
    location: Location<'a>,
    message: &'a str,
}

/// Lints `document`, and appends the JSON of its `PublishDiagnosticsParams` to `out`.
pub fn write_params(out: &mut Vec<u8>, document: &mut Document, client: &Client) {
    let mut findings = document.linter.lint(&document.parse);
    document.apply_baseline(document.parse.source(), &mut findings);

    out.extend_from_slice(b"{\"uri\":");
    write_json(out, &document.uri);
    if let Some(version) = document.version {
        out.extend_from_slice(b",\"version\":");
        write_json(out, &version);
    }
    out.extend_from_slice(b",\"diagnostics\":[");
    let converter = Converter::new(document, client);
    let has_same_details = |a: &Finding, b: &Finding| {
        a.kind == b.kind && a.severity() == b.severity() && a.labels == b.labels
    };
    let mut details = Vec::new();
    for group in findings.chunk_by(has_same_details) {
        details.clear();
        write_json(&mut details, &converter.build_details(&group[0]));
        // The range precedes these fields in their object.
        details[0] = b',';
        for finding in group {
            write_range_field(out, document.to_range(finding.range));
            out.extend_from_slice(&details);
            out.push(b',');
        }
    }
    out.pop_if(|last| *last == b',');
    out.extend_from_slice(b"]}");
}

pub fn convert_finding(finding: &Finding, document: &Document, client: &Client) -> Value {
    let mut diagnostic = json!(Converter::new(document, client).build_details(finding));
    diagnostic["range"] = json!(document.to_range(finding.range));
    diagnostic
}

fn write_json(out: &mut Vec<u8>, value: &impl Serialize) {
    serde_json::to_writer(out, value).expect("`value` has no map, and a `Vec` accepts every write");
}

/// Opens an object, and writes its field `range`.
fn write_range_field(out: &mut Vec<u8>, Range { start, end }: Range) {
    let mut write_number = |prefix: &str, number: u32| {
        out.extend_from_slice(prefix.as_bytes());
        out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    };
    write_number(r#"{"range":{"start":{"line":"#, start.line);
    write_number(r#","character":"#, start.character);
    write_number(r#"},"end":{"line":"#, end.line);
    write_number(r#","character":"#, end.character);
    out.extend_from_slice(b"}}");
}

/// A document, with the optional fields that the client supports.
struct Converter<'a> {
    document: &'a Document,
    unnecessary_tag: Option<u8>,
    deprecated_tag: Option<u8>,
    supports_labels: bool,
}

impl<'a> Converter<'a> {
    fn new(document: &'a Document, client: &Client) -> Self {
        let [unnecessary_tag, deprecated_tag] = [UNNECESSARY_TAG, DEPRECATED_TAG].map(|tag| {
            client.lists("textDocument/publishDiagnostics/tagSupport/valueSet", tag).then_some(tag)
        });
        let supports_labels = client.supports("textDocument/publishDiagnostics/relatedInformation");
        Self { document, unnecessary_tag, deprecated_tag, supports_labels }
    }

    fn build_details(&self, finding: &'a Finding) -> Details<'a> {
        let tag = match finding.code() {
            "deprecated-builtin" => self.deprecated_tag,
            code if code.starts_with("unused-") || code == "unreachable-code" => {
                self.unnecessary_tag
            }
            _ => None,
        };
        let labels = finding.labels.iter().filter(|_| self.supports_labels);
        let related_information = labels.map(|label| RelatedInformation {
            location: self.document.to_location(label.range),
            message: &label.message,
        });
        Details {
            severity: if finding.is_error() { 1 } else { 2 },
            code: finding.code(),
            source: "phront",
            message: &finding.kind.message,
            tags: tag.map(|tag| [tag]),
            related_information: related_information.collect(),
        }
    }
}
