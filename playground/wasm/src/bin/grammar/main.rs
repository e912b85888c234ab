//! The WebAssembly module for ANTLR 4 grammars.

#![no_main]

mod debug;
mod load;
mod parse;
