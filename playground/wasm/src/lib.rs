//! What the two WebAssembly modules in `src/bin` share: offsets, results and errors for JavaScript.
//!
//! Options and results cross the boundary as JSON. Trees and token lists are tables of integers, so
//! that converting them needs neither recursion nor an allocation for each row. `package/types.ts`
//! declares the shapes.

mod output;
mod source;
mod table;

pub use output::{Error, ErrorCode, Output, parse_options};
pub use source::{Diagnostic, Source, Span};
pub use table::{TokenTable, TreeTable};
