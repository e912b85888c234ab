//! Generates `SyntaxKind`.

use phront_syntax::RawKind;
use phront_syntax::print::printable;
use proc_macro2::TokenStream;
use quote::quote;

use super::{Names, doc, number};
use crate::grammar::Compiled;

pub(super) fn generate(grammar: &Compiled, names: &Names) -> TokenStream {
    let atn = &grammar.atn;
    let kinds = || (0..atn.kinds.len() as u16).map(RawKind);
    let variants: Vec<_> = kinds().map(|kind| names.variant(kind)).collect();
    let numbers = kinds().map(|kind| number(kind.0));
    let docs = atn.kinds.iter().map(|kind| match (&kind.literal, kind.rule) {
        (Some(text), _) => doc(&format!("The token `` {} ``.", escape_for_code_span(text))),
        (None, None) => doc(&format!("The token `{}`.", kind.name)),
        (None, Some(_)) => doc(&format!("The node `{}`.", kind.name)),
    });
    let (error, token_count) = (names.variant(RawKind::ERROR), number(atn.token_count));
    let (numbered, readable): (Vec<_>, Vec<_>) = names.numbered_variants.iter().cloned().unzip();
    let schema = super::output::quote_option(
        atn.schema.as_ref().map(|_| quote!(&super::tables::schema::SCHEMA)),
    );
    quote! {
        use ::phront_parser::__private::schema::Schema;
        use ::phront_parser::syntax::{Kind, RawKind};

        /// The kind of a token or node.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u16)]
        #[allow(non_camel_case_types)]
        #[non_exhaustive]
        pub enum SyntaxKind {
            #(#docs #variants,)*
        }

        impl SyntaxKind {
            /// Every kind, in the order of their numbers.
            pub const ALL: &[Self] = &[#(Self::#variants),*];

            #(#[doc(hidden)] pub const #numbered: Self = Self::#readable;)*

            /// Whether tokens have this kind. Only the error kind is also a node's.
            pub const fn is_token(self) -> bool {
                (self as u16) < #token_count
            }
        }

        impl Kind for SyntaxKind {
            #[inline(always)]
            fn from_raw(raw: RawKind) -> Self {
                match raw.0 {
                    #(#numbers => Self::#variants,)*
                    _ => Self::#error,
                }
            }

            #[inline(always)]
            fn raw(self) -> RawKind {
                RawKind(self as u16)
            }

            #[inline(always)]
            fn schema() -> Option<&'static Schema> {
                #schema
            }
        }
    }
}

/// Escapes the control characters of `text`, and each run of backticks that could end the span.
fn escape_for_code_span(text: &str) -> String {
    let escaped = printable(text.as_bytes()).to_string();
    escaped.replace('\t', "\\t").replace("``", "\\u{60}\\u{60}").replace("~~~", "~~\\u{7e}")
}
