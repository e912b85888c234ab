//! Writes Rust code for a compiled grammar.
//!
//! Call [`build`] from a build script, or [`code`] for the same file as a string. Beside the
//! functions `parse`, `parse_tokens`, `tokenize`, `expected_at` and `with_hooks`, the file has these
//! modules:
//!
//! | Module | Holds |
//! |---|---|
//! | `lexer` | the lexer rules in statics, their channels, and a trait of their predicates |
//! | `kinds` | `SyntaxKind`, with a variant for each token and node |
//! | `tables` | `RUNTIME`, the ATN in statics |
//! | `parser` | a function for each rule, `Rule` to name them, and a trait of the predicates |
//! | `ast` | a type for each kind of node, over both trees |
//! | `visit` | `Listener` and `Visitor`, with methods for each of those types |

mod accessor;
mod ast;
mod dispatch;
mod kinds;
mod leaf;
mod lexer;
mod literals;
pub(crate) mod modules;
mod names;
mod output;
mod parser;
mod position;
mod schema;
mod standalone;
mod tables;
mod types;
mod visit;

use proc_macro2::TokenStream;
use quote::quote;

use self::names::Names;
use self::output::Code;
pub use self::standalone::{build, code};
use crate::grammar::Compiled;

/// The name, purpose and items of each module.
fn parts(grammar: &Compiled) -> Vec<(&'static str, &'static str, Code)> {
    let names = Names::new(grammar);
    let types = types::Types::new(grammar, &names);
    vec![
        ("kinds", "The kinds of tokens and nodes.", kinds::generate(grammar, &names).into()),
        ("tables", "The grammar's ATN.", tables::generate(&grammar.atn)),
        (
            "parser",
            "The generated parser: a function for each rule.",
            parser::generate(grammar, &names).into(),
        ),
        ("ast", "A type for each kind of node.", ast::generate(&types)),
        ("visit", "Walks a tree by the types of its nodes.", visit::generate(&types)),
    ]
}

/// Doc attributes for text from a grammar. Neither indentation nor fences may turn it into a test.
fn doc(text: &str) -> TokenStream {
    // rustc rejects bidirectional control characters and a lone CR in a doc comment.
    let text = text.replace(
        |c| matches!(c, '\r' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'),
        "\u{fffd}",
    );
    let lines = text
        .lines()
        .map(|line| format!(" {}", line.trim().replace("```", "`").replace("~~~", "~")));
    quote!(#(#[doc = #lines])*)
}

/// A number without a type suffix.
fn number(value: impl Into<u64>) -> proc_macro2::Literal {
    proc_macro2::Literal::u64_unsuffixed(value.into())
}
