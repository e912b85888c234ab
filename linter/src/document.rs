//! Report formats that put the findings of all files in one document.

use std::fmt::Write as _;
use std::io::{self, Write};

use phront_syntax::print::printable;
use phront_syntax::{LineIndex, TextRange};
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use crate::engine::RuleSet;
use crate::finding::Finding;
use crate::fingerprint::{compute_fingerprint, hash_bytes};

/// The format of a [`DocumentWriter`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DocumentFormat {
    /// SARIF 2.1.0.
    Sarif,
    /// Checkstyle's XML.
    Checkstyle,
    /// GitLab's Code Quality JSON.
    Gitlab,
}

/// The findings of one file, rendered for a [`DocumentWriter`]. Files can be rendered in parallel.
#[derive(Clone, Debug, Default)]
pub struct FileEntries(Vec<String>);

impl FileEntries {
    /// Renders the `findings` of `source`. The separator in `path` must be `/`.
    pub fn new(format: DocumentFormat, path: &str, source: &[u8], findings: &[Finding]) -> Self {
        if findings.is_empty() {
            return Self::default();
        }
        let file = SourceFile { path, lines: LineIndex::new(source) };
        // GitLab merges findings with equal fingerprints, so equal lines are numbered.
        let mut counts = FxHashMap::<u64, u64>::default();
        let fingerprints = findings.iter().map(|finding| {
            let hash = compute_fingerprint(source, finding);
            let count = *counts.entry(hash).and_modify(|count| *count += 1).or_default();
            let numbers = [hash, count].map(u64::to_le_bytes);
            format!("{:016x}", hash_bytes(path.as_bytes().iter().chain(numbers.as_flattened())))
        });
        let pairs = findings.iter().zip(fingerprints);
        Self(match format {
            DocumentFormat::Sarif => pairs.map(|(it, id)| file.render_sarif(it, &id)).collect(),
            DocumentFormat::Gitlab => pairs.map(|(it, id)| file.render_gitlab(it, &id)).collect(),
            DocumentFormat::Checkstyle => vec![file.render_checkstyle(findings)],
        })
    }
}

/// Writes one document, a file at a time.
///
/// ```
/// use phront::lint::{DocumentFormat, DocumentWriter, FileEntries, Linter, builtin_rules};
///
/// let (rules, parse) = (builtin_rules(), phront::parse(b"<?php use A\\B;"));
/// let findings = Linter::new(&rules).lint(&parse);
///
/// let (format, mut output) = (DocumentFormat::Checkstyle, Vec::new());
/// let mut writer = DocumentWriter::new(format, &rules);
/// writer.append(&mut output, &FileEntries::new(format, "a.php", parse.source(), &findings))?;
/// writer.finish(&mut output)?;
/// assert!(String::from_utf8(output)?.contains(r#"<error line="1" column="11" severity="warning""#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct DocumentWriter {
    format: DocumentFormat,
    /// The start of the document, until it is written.
    header: Option<String>,
}

impl DocumentWriter {
    /// Creates a writer. A SARIF document describes `rules`.
    pub fn new(format: DocumentFormat, rules: &RuleSet) -> Self {
        let header = match format {
            DocumentFormat::Sarif => {
                let rules = Vec::from_iter(rules.iter().map(
                    |rule| json!({ "id": rule.code, "shortDescription": { "text": rule.summary } }),
                ));
                let version = env!("CARGO_PKG_VERSION");
                let tool =
                    json!({ "driver": { "name": "phront", "version": version, "rules": rules } });
                format!(
                    r#"{{"version":"2.1.0","runs":[{{"tool":{tool},"columnKind":"unicodeCodePoints","results":["#
                )
            }
            DocumentFormat::Checkstyle => {
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<checkstyle version=\"4.3\">".into()
            }
            DocumentFormat::Gitlab => "[".into(),
        };
        Self { format, header: Some(header) }
    }

    /// Writes the `entries` of a file, which must have been rendered in this writer's format.
    ///
    /// # Errors
    /// If writing to `output` fails.
    pub fn append(&mut self, mut output: impl Write, entries: &FileEntries) -> io::Result<()> {
        let separator = if self.format == DocumentFormat::Checkstyle { "" } else { "," };
        entries.0.iter().try_for_each(|entry| {
            write!(output, "{}\n{entry}", self.header.take().as_deref().unwrap_or(separator))
        })
    }

    /// Writes the end of the document.
    ///
    /// # Errors
    /// If writing to `output` fails.
    pub fn finish(self, mut output: impl Write) -> io::Result<()> {
        let footer = match self.format {
            DocumentFormat::Sarif => "]}]}",
            DocumentFormat::Checkstyle => "</checkstyle>",
            DocumentFormat::Gitlab => "]",
        };
        writeln!(output, "{}\n{footer}", self.header.unwrap_or_default())
    }
}

struct SourceFile<'a> {
    path: &'a str,
    lines: LineIndex,
}

impl SourceFile<'_> {
    fn render_sarif(&self, finding: &Finding, fingerprint: &str) -> String {
        let related = finding.labels.iter().map(|label| {
            let location = self.to_sarif_location(label.range);
            json!({ "physicalLocation": location, "message": { "text": label.message } })
        });
        let result = json!({
            "ruleId": finding.code(),
            "level": finding.severity().as_str(),
            "message": { "text": finding.kind.message },
            "locations": [{ "physicalLocation": self.to_sarif_location(finding.range) }],
            "relatedLocations": Vec::from_iter(related),
            "partialFingerprints": { "phront/v1": fingerprint },
        });
        result.to_string()
    }

    fn to_sarif_location(&self, range: TextRange) -> Value {
        let [start, end] = [range.start(), range.end()].map(|offset| self.lines.location(offset));
        json!({
            "artifactLocation": { "uri": encode_uri(self.path) },
            "region": {
                "startLine": start.line, "startColumn": start.column,
                "endLine": end.line, "endColumn": end.column,
            },
        })
    }

    fn render_gitlab(&self, finding: &Finding, fingerprint: &str) -> String {
        let line = self.lines.location(finding.range.start()).line;
        let issue = json!({
            "description": finding.kind.message,
            "check_name": finding.code(),
            "fingerprint": fingerprint,
            "severity": if finding.is_error() { "major" } else { "minor" },
            "location": { "path": self.path, "lines": { "begin": line } },
        });
        issue.to_string()
    }

    fn render_checkstyle(&self, findings: &[Finding]) -> String {
        let mut element = format!("<file name=\"{}\">\n", escape_xml(self.path));
        for finding in findings {
            let location = self.lines.location(finding.range.start());
            let _ = writeln!(
                element,
                r#"  <error line="{}" column="{}" severity="{}" message="{}" source="phront.{}"/>"#,
                location.line,
                location.column,
                finding.severity(),
                escape_xml(&finding.kind.message),
                escape_xml(finding.code()),
            );
        }
        element + "</file>"
    }
}

/// Escapes `text` for an attribute. XML 1.0 cannot represent control characters or noncharacters.
fn escape_xml(text: &str) -> String {
    let text = printable(text.as_bytes()).to_string().replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn encode_uri(path: &str) -> String {
    let encode_byte = |byte: u8| match byte.is_ascii_alphanumeric() || b"/-._~".contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    path.bytes().map(encode_byte).collect()
}
