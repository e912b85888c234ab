//! Generates a complete parser as one file, optionally from a build script.

use std::path::{Path, PathBuf};
use std::{env, fs};

use proc_macro2::TokenStream;
use quote::quote;

use super::output::{Code, quote_option};
use super::{lexer, parts};
use crate::atn::Predicate;
use crate::grammar::{Definition, Loader};

/// For a build script: generates the parser for a `.g4` file, or for what a [`Loader`] names, as
/// `file_name` in `OUT_DIR`.
///
/// Cargo reruns the script when one of the grammar's files changes, and prints the grammar's
/// warnings. An error in the grammar fails the build, with its file, line and column.
///
/// ```no_run
/// // build.rs
/// phront_parser::generate::build("src/Json.g4", "json.rs");
/// ```
/// The crate then has `mod json { include!(concat!(env!("OUT_DIR"), "/json.rs")); }`.
pub fn build(grammar: impl Into<Loader>, file_name: impl AsRef<Path>) {
    let write = || -> Result<(), Box<dyn std::error::Error>> {
        let output_directory =
            env::var_os("OUT_DIR").ok_or("`OUT_DIR` is not set; call this from a build script")?;
        let definition = grammar.into().compile()?;
        definition
            .files()
            .for_each(|file| print_cargo_instruction("rerun-if-changed", file.display()));
        definition
            .warnings()
            .iter()
            .for_each(|warning| print_cargo_instruction("warning", warning));
        let path = PathBuf::from(output_directory).join(file_name);
        Ok(fs::write(&path, code(&definition))
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?)
    };
    if let Err(error) = write() {
        print_cargo_instruction("error", error);
    }
}

fn print_cargo_instruction(key: &str, value: impl ToString) {
    value.to_string().lines().for_each(|line| println!("cargo::{key}={line}"));
}

/// Returns the Rust source of a complete parser, for use as a module's file or with `include!`.
///
/// It needs only this crate, with the feature `lexer`.
pub fn code(grammar: &Definition) -> String {
    let lexer = grammar.lexer().map(|lexer| ("lexer", "The lexer rules.", lexer::generate(lexer)));
    let modules = parts(grammar.parser()).into_iter().chain(lexer).map(|(name, purpose, code)| {
        format!("\n/// {purpose}\n#[allow(dead_code, unused_imports, rustdoc::all)]\npub mod {name} {{\n{code}}}\n")
    });
    let (name, entry_points) = (grammar.name(), Code::from(generate_entry_points(grammar)));
    let mut code =
        format!("// Generated from the grammar `{name}`; do not edit.\n\n{entry_points}");
    code.extend(modules);
    indent_with_tabs(&code)
}

/// Replaces the indentation of `code`, which is a sixth of a large parser, by tabs.
fn indent_with_tabs(code: &str) -> String {
    let mut indented = String::with_capacity(code.len());
    for line in code.split_inclusive('\n') {
        let content = line.trim_start_matches("    ");
        indented.extend(std::iter::repeat_n('\t', (line.len() - content.len()) / 4));
        indented.push_str(content);
    }
    indented
}

/// Generates `with_hooks` and the other free functions. Each of those takes `predicates` only if it
/// needs any, and is omitted if it would skip an action.
fn generate_entry_points(grammar: &Definition) -> TokenStream {
    let needs_binding = |name: &str| name.parse::<bool>().is_err();
    let predicates = &grammar.parser().atn.predicates;
    let in_parser =
        predicates.iter().any(|p| matches!(p, Predicate::Semantic(name) if needs_binding(name)));
    let in_lexer = grammar
        .lexer()
        .is_some_and(|lexer| lexer.tables.names.predicates.iter().any(|name| needs_binding(name)));
    let parameter = |for_lexer: bool, for_parser: bool| match (for_lexer, for_parser) {
        (false, false) => quote!(),
        (true, false) => quote!(predicates: &impl lexer::Predicates),
        (false, true) => quote!(predicates: &impl parser::Predicates),
        (true, true) => quote!(predicates: &(impl lexer::Predicates + parser::Predicates)),
    };
    let argument = |needed| if needed { quote!(predicates) } else { quote!(&()) };
    let (for_lexer, for_parser) = (argument(in_lexer), argument(in_parser));
    let tokenize = quote!(lexer::LEXER.tokenize(source.as_ref(), lexer::bind(#for_lexer)));
    let parse = quote! {
        ::phront_parser::__private::parse_lexed(&tables::RUNTIME, rule.id(), source.as_ref(), lexed, &parser::bind(#for_parser))
    };

    let [both, only_lexer, only_parser] =
        [parameter(in_lexer, in_parser), parameter(in_lexer, false), parameter(false, in_parser)];
    let has_parser_actions = !grammar.parser().atn.actions.is_empty();
    let has_plain_lexer = grammar.lexer().is_some_and(|lexer| lexer.tables.names.hooks.is_empty());
    let lexer_functions = has_plain_lexer.then(|| {
        quote! {
            /// Splits `source` into tokens.
            #[allow(dead_code)]
            pub fn tokenize(source: impl AsRef<[u8]>, #only_lexer) -> ::phront_parser::lex::Lexed {
                #tokenize
            }
        }
    });
    let combined_functions = (has_plain_lexer && !has_parser_actions).then(|| quote! {
        /// Lexes `source` and parses it from `rule`. Returns a tree for any input.
        #[allow(dead_code)]
        pub fn parse(rule: Rule, source: impl AsRef<[u8]>, #both) -> Parse {
            let lexed = #tokenize;
            #parse
        }

        /// Lexes `source`, and returns what a parse from `rule` accepts at byte `offset`.
        #[allow(dead_code)]
        pub fn expected_at(rule: Rule, source: impl AsRef<[u8]>, offset: usize, #both) -> ::phront_parser::Expectation<SyntaxKind, Rule> {
            let (lexed, bound) = (#tokenize, parser::bind(#for_parser));
            ::phront_parser::Parser::new(&tables::RUNTIME, source.as_ref(), &lexed.tokens, &bound)
                .expected_at(rule.id(), offset)
                .map(::phront_parser::syntax::Kind::from_raw, Rule::from_id)
        }
    });
    let parser_functions = (!has_parser_actions).then(|| quote! {
        /// Parses the `tokens` that your own lexer produced from `source`: a `TokenBuffer`, or
        /// the result of `tokenize`. The errors of the lexer become diagnostics.
        #[allow(dead_code)]
        pub fn parse_tokens(
            rule: Rule,
            source: impl AsRef<[u8]>,
            tokens: impl Into<::phront_parser::lex::Lexed>,
            #only_parser
        ) -> Result<Parse, ::phront_parser::UsageError> {
            let lexed = ::phront_parser::__private::validate_lexed(tables::RUNTIME.atn(), source.as_ref(), tokens.into())?;
            Ok(#parse)
        }
    });
    let lexer = quote_option(grammar.lexer().map(|_| quote!(&*lexer::LEXER)));
    quote! {
        #[allow(unused_imports)]
        pub use self::{kinds::SyntaxKind, parser::Rule};

        /// A lossless tree with its diagnostics.
        #[allow(dead_code)]
        pub type Parse = ::phront_parser::Parse<'static, SyntaxKind>;

        /// The parser with its hooks.
        #[allow(dead_code)]
        pub type HookedParser = ::phront_parser::hooks::HookedParser<Rule, SyntaxKind>;

        impl From<Rule> for ::phront_parser::atn::RuleId {
            fn from(rule: Rule) -> Self {
                rule.id()
            }
        }

        /// Binds the hooks that `bind` returns to the grammar's predicates and actions.
        #[allow(dead_code)]
        pub fn with_hooks(
            bind: impl FnOnce(&::phront_parser::hooks::Names<'_>) -> Result<::phront_parser::hooks::Hooks, ::phront_parser::hooks::HookError>,
        ) -> Result<HookedParser, ::phront_parser::hooks::HookError> {
            ::phront_parser::__private::bind_generated((&tables::RUNTIME, #lexer, Rule::ALL), bind)
        }

        #combined_functions
        #lexer_functions
        #parser_functions
    }
}
