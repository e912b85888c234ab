//! A document IR and its printer, for formatters of any language.
//!
//! A [`Document`] is a flat buffer in a [`Bump`] arena. It holds text, mostly as ranges of the source, and
//! the positions where a line may break. [`Document::print`] chooses the breaks for a line width.
//! Text is bytes, and need not be UTF-8.
//!
//! ```
//! use phront::format::document::{Bump, Document, Fit, Indent, Line, PrintOptions};
//!
//! let (arena, source) = (Bump::new(), b"f(alpha,beta)");
//! let mut document = Document::new(&arena, source);
//! document.source(0..2);
//! let group = document.begin_group(Fit::AllLines, Indent::By(4));
//! document.line(Line::Soft);
//! document.source(2..8);
//! document.line(Line::SoftOrSpace);
//! document.source(8..12);
//! document.if_broken(group, |document| document.text(b","));
//! document.offset_line(Line::Soft, -4);
//! document.source(12..13);
//! document.end_group();
//!
//! let print = |line_width| document.print(&PrintOptions { line_width, ..Default::default() }).text;
//! assert_eq!(print(Some(20)), b"f(alpha, beta)");
//! assert_eq!(print(Some(10)), b"f(\n    alpha,\n    beta,\n)");
//! ```
//!
//! | For | Use |
//! |---|---|
//! | Text | [`source`](Document::source), [`text`](Document::text), [`verbatim`](Document::verbatim) |
//! | Line breaks | [`line`](Document::line), in a [group](Document::begin_group) |
//! | Indentation and alignment | [`begin_indent`](Document::begin_indent), [`padding`](Document::padding) |
//! | As many items on a line as fit | [`begin_fill_item`](Document::begin_fill_item) |
//! | Trailing commas | [`if_broken`](Document::if_broken), [`if_flat`](Document::if_flat) |
//! | Trailing comments | [`line_suffix`](Document::line_suffix) |
//! | Alternative layouts | [`best_fitting`](Document::best_fitting) |
//!
//! The width of each group is computed while the document is built, so printing takes linear time.

mod builder;
mod element;
mod printer;
#[cfg(test)]
mod tests;
mod width;

pub use builder::{Document, PaddingId};
pub use bumpalo::Bump;
pub use element::{Fit, GroupId, Indent, Line};
pub use printer::{MAX_INDENTATION, PrintOptions, Printed};
pub use width::{display_width, measure_indentation};
