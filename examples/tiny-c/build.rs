//! Generates the parser.

fn main() {
    phront_parser::generate::build("src/TinyC.g4", "tiny_c.rs");
}
