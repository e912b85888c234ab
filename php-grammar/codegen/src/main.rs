//! Regenerates the `generated` directories of `php-grammar/src` from `Php.g4` and `PhpDoc.g4`.
//!
//! It is a separate crate so that it still builds when the generated code does not.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use phront_lexer::TokenKind;
use phront_parser::__private::compiler::{self, Atom, GrammarError, GrammarFile, Vocabulary};
use phront_parser::syntax::{LineIndex, RawKind};

fn main() -> ExitCode {
    match generate_files() {
        Ok(files) => {
            for (path, code) in files {
                std::fs::write(&path, code)
                    .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
            }
            ExitCode::SUCCESS
        }
        Err(errors) => {
            eprintln!("{errors}");
            ExitCode::FAILURE
        }
    }
}

fn generate_files() -> Result<Vec<(PathBuf, String)>, String> {
    let mut files = generate_from("Php.g4", "src/generated", |_| collect_php_tokens())?;
    files.extend(generate_from("PhpDoc.g4", "src/phpdoc/generated", collect_declared_tokens)?);
    Ok(files)
}

fn collect_php_tokens() -> Vocabulary {
    let mut vocabulary = Vocabulary::default();
    for kind in &TokenKind::ALL[RawKind::FIRST_FREE.0.into()..] {
        vocabulary.add(&format!("{kind:?}"), kind.literal());
    }
    vocabulary
}

/// The `tokens` block, and the lexer rules, each of which is one literal.
fn collect_declared_tokens(file: &GrammarFile) -> Vocabulary {
    let mut vocabulary = Vocabulary::default();
    for name in &file.tokens {
        vocabulary.add(&name.text, None);
    }
    for rule in file.rules.iter().filter(|rule| rule.is_lexer_rule()) {
        let literal: Option<String> = rule.elements().find_map(|element| match &element.atom {
            Atom::Literal(points) => points.iter().copied().map(char::from_u32).collect(),
            _ => None,
        });
        vocabulary.add(&rule.name.text, literal.as_deref());
    }
    vocabulary
}

fn generate_from(
    name: &str,
    output_directory: &str,
    tokens: fn(&GrammarFile) -> Vocabulary,
) -> Result<Vec<(PathBuf, String)>, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let text =
        std::fs::read_to_string(root.join(name)).map_err(|error| format!("{name}: {error}"))?;
    let describe = |errors: Vec<GrammarError>| {
        let lines = LineIndex::new(text.as_bytes());
        let line = |error: &GrammarError| {
            format!("{name}:{}: {error}", lines.line(error.span.range.start()) + 1)
        };
        errors.iter().map(line).collect::<Vec<_>>().join("\n")
    };
    let file = compiler::read(&text, 0).map_err(|error| describe(vec![error]))?;
    let compiled =
        compiler::compile(&file.rules, &file.options, &tokens(&file)).map_err(describe)?;
    let path = |module| root.join(format!("{output_directory}/{module}.rs"));
    let mut files = Vec::new();
    for module in compiler::modules(&compiled) {
        if module.name == "ast" {
            let table_name = name.to_lowercase().replace(".g4", "_accessors.rs");
            files.push((
                root.join("../tests/it/typed").join(table_name),
                list_accessors(&module.code),
            ));
        }
        files.push((path(module.name), module.code));
    }
    Ok(files)
}

/// Returns a macro call that lists every accessor in `ast_code`, for `tests/it/typed.rs`.
fn list_accessors(ast_code: &str) -> String {
    let mut table = String::from("// Generated from the grammar; do not edit.\n\naccessors! {\n");
    let (mut type_name, mut field) = ("", None);
    for line in ast_code.lines().map(str::trim) {
        let find_name = |prefix, end| Some(line.strip_prefix(prefix)?.split_once(end)?.0);
        if let Some(name) = find_name("pub struct ", '<') {
            type_name = name;
        } else if let Some(name) = find_name("/// The child labelled `", '`') {
            field = Some((name, "1"));
        } else if let Some(name) = find_name("/// The children labelled `", '`') {
            field = Some((name, "usize::MAX"));
        } else if let Some(method) = find_name("pub fn ", '(')
            && let Some((name, max_count)) = field.take()
        {
            table += &format!("    {type_name} {method} {name:?} {max_count};\n");
        }
    }
    table + "}\n"
}

#[test]
fn the_generated_code_is_up_to_date() {
    for (path, code) in generate_files().unwrap() {
        let committed = std::fs::read_to_string(&path).unwrap();
        assert!(
            committed == code,
            "{} is stale: run `cargo run -p phront-codegen`",
            path.display()
        );
    }
}
