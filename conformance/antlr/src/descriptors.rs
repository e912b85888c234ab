//! Turns the descriptors of ANTLR's runtime test suite into cases.
//!
//! A descriptor's grammar is a template. Its actions print what a test is about; they are dropped,
//! and ANTLR's own tokens and tree are compared instead. Constant predicates are filled in.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use phront_parser::__private::compiler::Atom;
use phront_parser::__private::compiler::read;

use crate::{Case, collection};

/// Writes the files of each descriptor under `root` to `scratch`. Also returns the names of those
/// whose result depends on target code.
pub fn cases(root: &Path, scratch: &Path) -> Result<(Vec<Case>, Vec<String>)> {
    let (mut cases, mut left_out) = (Vec::new(), Vec::new());
    for path in collection::files(root, "*/*.txt")? {
        let name = path.strip_prefix(root)?.with_extension("").display().to_string();
        match case(&name, &fs::read_to_string(&path)?, &scratch.join(&name))
            .context(name.clone())?
        {
            Some(case) => cases.push(case),
            None => left_out.push(name),
        }
    }
    Ok((cases, left_out))
}

fn case(name: &str, descriptor: &str, directory: &Path) -> Result<Option<Case>> {
    fs::create_dir_all(directory)?;
    let input = directory.join("input");
    let mut case = Case {
        name: name.into(),
        grammar: directory.into(),
        rule: String::new(),
        inputs: vec![input.clone()],
        ignore_actions: true,
    };
    fs::write(&input, "")?;
    for (title, body) in sections(descriptor) {
        match title {
            "start" => case.rule = body,
            "input" => fs::write(&input, body)?,
            "grammar" | "slaveGrammar" => {
                let text = render(&body);
                let file = read(&text, 0)?;
                let is_code = |atom: &Atom| matches!(atom, Atom::Predicate(code) if code != "true" && code != "false");
                let mut elements = file.rules.iter().flat_map(|rule| rule.elements());
                if body.contains("PositionAdjustingLexer(") || elements.any(|e| is_code(&e.atom)) {
                    return Ok(None);
                }
                let path = directory.join(format!("{}.g4", file.name.text));
                fs::write(&path, text)?;
                if title == "grammar" {
                    case.grammar = path;
                }
            }
            _ => {}
        }
    }
    Ok(Some(case))
}

/// Each `[title]` with the text under it. Triple quotes keep the white space around a text.
fn sections(descriptor: &str) -> Vec<(&str, String)> {
    const TITLES: &str = "notes type grammar slaveGrammar start input output errors flags skip";
    let mut sections: Vec<(&str, String)> = Vec::new();
    for line in descriptor.lines() {
        let title = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        match title.filter(|&title| TITLES.split(' ').any(|known| known == title)) {
            Some(title) => sections.push((title, String::new())),
            None => sections.last_mut().into_iter().for_each(|last| last.1.extend([line, "\n"])),
        }
    }
    for (_, body) in &mut sections {
        *body = match body.trim() {
            quoted if quoted.starts_with(r#"""""#) => quoted.replace(r#"""""#, ""),
            lines if lines.contains('\n') => format!("{lines}\n"),
            line => line.into(),
        };
    }
    sections
}

/// Fills in `<True()>` and `<False()>`, drops every other `<...>`, and undoes the escapes.
fn render(template: &str) -> String {
    let mut text = String::new();
    let mut chars = template.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\\' => text.push(chars.next_if(|next| "\\<}".contains(*next)).unwrap_or(c)),
            '<' => {
                let (mut depth, mut quoted, mut escaped) = (1, false, false);
                let inside = chars.by_ref().take_while(|&c| {
                    match c {
                        '"' if !escaped => quoted = !quoted,
                        '<' if !quoted => depth += 1,
                        '>' if !quoted => depth -= 1,
                        _ => {}
                    }
                    escaped = c == '\\' && !escaped;
                    depth > 0
                });
                text.push_str(match inside.collect::<String>().as_str() {
                    "True()" | "True():Invoke_pred()" => "true",
                    "False()" | "False():Invoke_pred()" => "false",
                    _ => "",
                });
            }
            _ => text.push(c),
        }
    }
    text
}
