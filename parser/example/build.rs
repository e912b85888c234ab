//! Generates the parsers of the examples, and those that the tests use.

use phront_parser::generate::build;
use phront_parser::grammar::Grammar;

fn main() {
    build("grammars/Calculator.g4", "calculator.rs");
    build("grammars/Blocks.g4", "blocks.rs");
    build("grammars/AwkwardParser.g4", "awkward.rs");
    build("grammars/AwkwardLexer.g4", "awkward_lexer.rs");
    build("../tests/grammars/labels/Labels.g4", "labels.rs");
    build("grammars/Shaped.g4", "shaped.rs");
    build("grammars/Ending.g4", "ending.rs");
    build("grammars/Guess.g4", "guess.rs");

    // A vocabulary that is too large for lists of tokens.
    let keywords = Vec::from_iter((0..300).map(|index| format!("'k{index}'"))).join(" | ");
    let text = include_str!("grammars/Wide.g4").replace("'keywords'", &keywords);
    let path = std::path::Path::new(&std::env::var_os("OUT_DIR").unwrap()).join("Wide.g4");
    std::fs::write(&path, &text).unwrap();
    build(Grammar::loader().text(path, text), "wide.rs");
}
