//! Converts each document of a rule file to a rule.

use phront_php::ParseOptions;
use phront_syntax::Location;
use phront_syntax::diagnostic::Severity;

use super::examples::{Example, Expectation};
use super::rule_object::RuleReader;
use super::yaml::{Mapping, YamlNode, parse_documents};
use super::{Action, RuleDefinition, RuleFileError, RuleFileErrorKind, split_message};
use crate::search::Rule;

const KEYS: &[&str] = &[
    "id",
    "language",
    "rule",
    "constraints",
    "utils",
    "fix",
    "message",
    "severity",
    "note",
    "url",
    "metadata",
    "files",
    "ignores",
    "valid",
    "invalid",
];

pub(super) fn load_definitions(
    text: &str,
    options: &ParseOptions,
) -> Result<Vec<RuleDefinition>, RuleFileError> {
    let documents = parse_documents(text.strip_prefix('\u{feff}').unwrap_or(text))?;
    if documents.is_empty() {
        return Err(RuleFileError {
            location: Location { line: 1, column: 1 },
            kind: RuleFileErrorKind::Empty,
        });
    }
    documents.iter().filter_map(|document| load_definition(document, options).transpose()).collect()
}

/// Returns `None` for a valid rule that is switched off.
fn load_definition(
    document: &YamlNode<'_>,
    options: &ParseOptions,
) -> Result<Option<RuleDefinition>, RuleFileError> {
    let mapping = document.as_mapping(Some(KEYS))?;
    let id_node = mapping.require("id")?;
    let id = id_node.as_str()?;
    if id.is_empty() || id.chars().any(|it| it.is_whitespace() || it.is_control()) {
        return Err(id_node.reject("an id without white space"));
    }
    if let Some(language) = mapping.get("language")
        && !language.as_str()?.eq_ignore_ascii_case("php")
    {
        return Err(language.reject("`php`"));
    }
    let severity = match mapping.get_str("severity")? {
        Some("off") => None,
        Some("error") => Some(Severity::Error),
        Some("warning" | "info" | "hint") | None => Some(Severity::Warning),
        Some(_) => {
            return Err(mapping
                .require("severity")?
                .reject("`error`, `warning`, `info`, `hint` or `off`"));
        }
    };
    let message = mapping.get_str("message")?.unwrap_or(id).trim_end();

    let utilities = mapping.get("utils").map(|it| it.as_mapping(None)).transpose()?;
    let mut reader = RuleReader::new(options, utilities);
    let mut pattern = reader.read_pattern(mapping.require("rule")?)?;
    if let Some(constraints) = mapping.get("constraints") {
        for (name, node) in constraints.as_mapping(None)?.entries {
            let constrained = pattern.with_capture_constraint(name, reader.read_constraint(node)?);
            pattern = constrained.map_err(|error| node.to_error(error.into()))?;
        }
    }
    for capture in pattern.programs.iter_mut().flat_map(|program| &mut program.captures) {
        capture.is_inspected |= split_message(message).any(|(_, name)| name == capture.name);
    }
    let action = match mapping.get("fix") {
        Some(fix) => Action::Rewrite(fix.compile(|text| Rule::new(pattern, text))?),
        None => Action::Search(pattern),
    };
    let examples = read_examples(&mapping)?;
    let files = mapping.get("files").map(read_globs).transpose()?;
    let ignores = mapping.get("ignores").map_or(Ok(Vec::new()), read_globs)?;
    let (note, url) =
        (mapping.get_str("note")?.map(String::from), mapping.get_str("url")?.map(String::from));
    let (id, location, message) = (id.into(), id_node.location(), message.into());
    Ok(severity.map(|severity| RuleDefinition {
        id,
        location,
        message,
        note,
        url,
        severity,
        action,
        files,
        ignores,
        examples,
    }))
}

fn read_globs(list: &YamlNode<'_>) -> Result<Vec<glob::Pattern>, RuleFileError> {
    let read_glob = |item: &YamlNode<'_>| {
        let text = item.as_str()?;
        let glob = glob::Pattern::new(text.strip_prefix("./").unwrap_or(text)).ok();
        glob.filter(|_| !text.contains('{'))
            .ok_or_else(|| item.reject("a glob without braces, such as `src/**/*.php`"))
    };
    list.as_sequence()?.iter().map(read_glob).collect()
}

fn read_examples(rule: &Mapping<'_>) -> Result<Vec<Example>, RuleFileError> {
    let list_items = |key| rule.get(key).map_or(Ok(&[][..]), YamlNode::as_sequence);
    let create_example = |node: &YamlNode<'_>, expectation| {
        Ok::<_, RuleFileError>(Example {
            code: node.as_str()?.into(),
            location: node.location(),
            expectation,
        })
    };
    let valid = list_items("valid")?.iter().map(|item| create_example(item, Expectation::NoMatch));
    let invalid = list_items("invalid")?.iter().map(|item| {
        if item.is_scalar() {
            return create_example(item, Expectation::Match);
        }
        let mapping = item.as_mapping(Some(&["code", "fixed"]))?;
        let fixed = mapping.require("fixed")?.as_str()?;
        rule.require("fix")?;
        create_example(mapping.require("code")?, Expectation::Fixed(fixed.into()))
    });
    valid.chain(invalid).collect()
}
