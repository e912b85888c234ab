//! Formats generated code.

use std::fmt::{self, Display};

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

const LINE_WIDTH: usize = 100;

/// The contents of a generated module. Its `Display` is the source text.
pub(super) struct Code {
    pub items: TokenStream,
    /// Formatted statics and macro calls. They bypass `syn` and `prettyplease`, which are slow in a build script and
    /// would give each value its own line.
    pub tables: String,
}

impl From<TokenStream> for Code {
    fn from(items: TokenStream) -> Self {
        Self { items, tables: String::new() }
    }
}

impl Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = syn::parse2(self.items.clone()).expect("the generator writes valid Rust");
        f.write_str(&prettyplease::unparse(&file))?;
        f.write_str(&self.tables)
    }
}

/// Formats a static array, with as many `rows` on each line as fit.
pub(super) fn format_table(
    name: &str,
    row_type: &str,
    rows: impl ExactSizeIterator<Item = impl Display>,
) -> String {
    format!("static {name}: [{row_type}; {}] = [{}];\n", rows.len(), fill_lines(rows))
}

/// Formats a call of one of the runtime's macros.
pub(super) fn format_macro_call(name: &str, rows: impl Iterator<Item = impl Display>) -> String {
    format!("::phront_parser::{name}! {{{}}}\n", fill_lines(rows))
}

fn fill_lines(rows: impl Iterator<Item = impl Display>) -> String {
    let (mut lines, mut column) = (String::new(), LINE_WIDTH);
    for row in rows.map(|row| format!(" {row},")) {
        if column + row.len() > LINE_WIDTH {
            lines.push_str("\n   ");
            column = 3;
        }
        lines.push_str(&row);
        column += row.len();
    }
    lines + "\n"
}

pub(super) fn quote_option(value: Option<impl ToTokens>) -> TokenStream {
    value.map_or(quote!(None), |value| quote!(Some(#value)))
}
