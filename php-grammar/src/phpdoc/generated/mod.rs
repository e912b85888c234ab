//! What `cargo run -p phront-codegen` writes from `PhpDoc.g4`.

#[rustfmt::skip]
pub mod ast;
#[rustfmt::skip]
pub mod kinds;
#[rustfmt::skip]
pub mod parser;
#[rustfmt::skip]
pub mod tables;
#[rustfmt::skip]
pub mod visit;
