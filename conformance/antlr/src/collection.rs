//! Finds the grammars and examples in a directory that is laid out like antlr/grammars-v4.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use glob::Pattern;
use phront_parser::__private::compiler::{Atom, FileKind, GrammarFile};
use roxmltree::{Document, Node};

use crate::Case;

/// One case for each test that a `desc.xml` under `root` describes.
pub fn cases(root: &Path) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for description in files(root, "**/desc.xml")? {
        let directory = description.parent().context("a file has a directory")?;
        let name = directory.strip_prefix(root)?.display().to_string();
        cases.extend(directory_cases(&name, directory).with_context(|| format!("in {name}"))?);
    }
    Ok(cases)
}

/// The cases of the grammar in `directory`, which is called `name`.
pub fn directory_cases(name: &str, directory: &Path) -> Result<Vec<Case>> {
    let description = fs::read_to_string(directory.join("desc.xml"))?;
    let description = Document::parse(&description)?;
    let description = description.root_element();
    let pom = fs::read_to_string(directory.join("pom.xml")).unwrap_or_else(|_| "<none/>".into());
    let pom = Document::parse(&pom)?;
    let from_pom = |tag| pom.descendants().find(|node| node.has_tag_name(tag)).and_then(text);

    let mut tests: Vec<_> = description.children().filter(|n| n.has_tag_name("test")).collect();
    if tests.is_empty() {
        tests.push(description);
    }
    let mut cases: Vec<Case> = Vec::new();
    for test in tests {
        let setting = |tag| {
            let mut children = test.children().chain(description.children());
            children.find(|node| node.has_tag_name(tag)).and_then(text)
        };
        let expected = setting("grammar-name").or(from_pom("grammarName"));
        let (grammar, file) = main_grammar(directory, expected)?;
        let rule = [setting("entry-point"), from_pom("entryPoint")]
            .into_iter()
            .flatten()
            .find(|&rule| file.rules.iter().any(|own| own.name.text == rule))
            .or(setting("entry-point"))
            .or_else(|| rule_with_eof(&file))
            .unwrap_or_default();
        let pattern = setting("inputs").or(from_pom("exampleFiles")).unwrap_or("examples");
        let inputs = examples(directory, pattern)?;
        match cases.iter_mut().find(|case| case.grammar == grammar && case.rule == rule) {
            Some(case) => {
                case.inputs.extend(inputs);
                case.inputs.sort();
                case.inputs.dedup();
            }
            None => cases.push(Case {
                name: name.into(),
                grammar,
                rule: rule.into(),
                inputs,
                ignore_actions: false,
            }),
        }
    }
    Ok(cases)
}

fn text<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    node.text().map(str::trim).filter(|text| !text.is_empty())
}

/// The grammar with the `expected` name, or else the one with the most rules that is not a lexer.
fn main_grammar(directory: &Path, expected: Option<&str>) -> Result<(PathBuf, GrammarFile)> {
    let mut grammars = Vec::new();
    for path in files(directory, "*.g4")? {
        let text = fs::read(&path)?;
        let file = phront_parser::__private::compiler::read(&String::from_utf8_lossy(&text), 0)
            .with_context(|| format!("reading {}", path.display()))?;
        grammars.push((path, file));
    }
    let rank = |file: &GrammarFile| {
        let name = file.name.text.as_str();
        let named =
            expected == Some(name) || expected.is_some() && expected == name.strip_suffix("Parser");
        (file.kind != FileKind::Lexer, named, file.rules.len())
    };
    grammars.into_iter().max_by_key(|(_, file)| rank(file)).context("no grammar")
}

fn rule_with_eof(file: &GrammarFile) -> Option<&str> {
    let eof = Atom::Token("EOF".into());
    let mut rules = file.rules.iter().filter(|rule| !rule.is_lexer_rule());
    let ends_input = rules.clone().find(|rule| {
        rule.alternatives.iter().flat_map(|a| &a.elements).any(|element| element.atom == eof)
    });
    ends_input.or(rules.next()).map(|rule| rule.name.text.as_str())
}

/// The files that `pattern` names, without the expected results that lie among them.
fn examples(directory: &Path, pattern: &str) -> Result<Vec<PathBuf>> {
    let pattern = pattern.trim_end_matches('/');
    let below = if directory.join(pattern).is_dir() { "/**/*" } else { "" };
    let mut found = files(directory, &format!("{pattern}{below}"))?;
    found.retain(|path| path.extension().is_none_or(|end| end != "tree" && end != "errors"));
    Ok(found)
}

/// The files under `directory` that match `pattern`, in order.
pub fn files(directory: &Path, pattern: &str) -> Result<Vec<PathBuf>> {
    let directory =
        Pattern::escape(directory.to_str().context("the directory's name is not UTF-8")?);
    let mut found =
        glob::glob(&format!("{directory}/{pattern}"))?.collect::<Result<Vec<_>, _>>()?;
    found.retain(|path| path.is_file());
    Ok(found)
}
