//! Generates the parser.

fn main() {
    phront_parser::generate::build("src/People.g4", "people.rs");
}
