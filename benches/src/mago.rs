//! Mago's linter and formatter, as functions of one file. Each reuses its arena between files.

use std::hint::black_box;
use std::sync::Arc;

use mago_allocator::LocalArena;
use mago_database::file::File;
use mago_linter::registry::RuleRegistry;
use mago_linter::settings::Settings;
use mago_php_version::PHPVersion;

/// Its newest version.
const VERSION: PHPVersion = PHPVersion::PHP85;

/// Converts `source` to Mago's input, which includes a table of its lines.
pub fn create_file(source: Vec<u8>) -> File {
    File::ephemeral(b"file.php"[..].into(), source.into())
}

/// Returns a function that counts the findings of the rules with these `codes`, or of the default rules.
pub fn create_linter(codes: Option<&[String]>) -> Box<dyn FnMut(&File) -> usize> {
    let settings = Settings { php_version: VERSION, ..Settings::default() };
    let registry = Arc::new(RuleRegistry::build(&settings, codes, false));
    assert!(codes.is_none_or(|codes| codes.len() == registry.len()), "Mago lacks one of `codes`");
    let mut arena = LocalArena::new();
    Box::new(move |file| {
        arena.reset();
        let program = mago_syntax::parser::parse_file(&arena, file);
        let names = mago_names::resolver::NameResolver::new(&arena).resolve(program);
        let linter = mago_linter::Linter::from_registry(&arena, Arc::clone(&registry), VERSION);
        black_box(linter.lint(file, program, &names)).len()
    })
}

/// Returns a function that formats a file, and returns 1, or 0 if the file has a syntax error.
pub fn create_formatter() -> Box<dyn FnMut(&File) -> usize> {
    let mut arena = LocalArena::new();
    Box::new(move |file| {
        arena.reset();
        let formatter = mago_formatter::Formatter::new(&arena, VERSION, Default::default());
        black_box(formatter.format_file(file)).is_ok().into()
    })
}
