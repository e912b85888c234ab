//! Generates the tests of a token's kind.

use phront_syntax::RawKind;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::Writer;
use crate::atn;
use crate::generate::dispatch::is_listable;
use crate::generate::number;

impl Writer<'_> {
    pub(super) fn quote_match(
        &self,
        kinds: &[RawKind],
        relabel: Option<RawKind>,
        chosen: bool,
    ) -> TokenStream {
        let relabel = relabel
            .map(|kind| self.names.constant(kind))
            .map(|kind| quote!(p.relabel(at, k::#kind);));
        let advance = if kinds.contains(&RawKind::EOF) {
            quote!(at = p.advance_or_end(at)?;)
        } else {
            quote!(at += 1;)
        };
        match kinds {
            [] => quote!(return None;),
            _ if chosen => quote!(#relabel #advance),
            [kind] if *kind != RawKind::EOF && relabel.is_none() => {
                let pattern = self.quote_pattern(kinds);
                quote!(at = p.expect(at, #pattern)?;)
            }
            _ if !is_listable(&self.grammar.atn, kinds.len()) => {
                let set = number(self.find_set(kinds));
                quote!(if !p.is_in_set(at, SetId(#set)) { return None; } #relabel #advance)
            }
            _ => {
                let (case, patterns) = self.quote_cases(quote!(at), [kinds]);
                quote!(let (#(#patterns)*) = #case else { return None }; #relabel #advance)
            }
        }
    }

    /// Returns the index of the ATN's token set that has `kinds`.
    fn find_set(&self, kinds: &[RawKind]) -> u64 {
        let atn = &self.grammar.atn;
        let mut words = vec![0; atn.set_words()];
        kinds.iter().for_each(|&kind| atn::insert(&mut words, kind));
        let index = atn.sets.chunks(words.len()).position(|set| set == words);
        index.expect("the ATN has a set for each step with several kinds") as u64
    }

    /// What to match on for the token at `at`, and a pattern for each of `groups`. Beyond a few
    /// tokens, a table selects the group: the commonest case, no group, is then a plain branch,
    /// where a `match` on the kind would be an indirect jump.
    pub(super) fn quote_cases<'k>(
        &self,
        at: TokenStream,
        groups: impl IntoIterator<Item = &'k [RawKind]>,
    ) -> (TokenStream, Vec<TokenStream>) {
        const MAX_MATCH_TOKEN_COUNT: usize = 3;
        let groups: Vec<_> = groups.into_iter().collect();
        if groups.iter().map(|kinds| kinds.len()).sum::<usize>() <= MAX_MATCH_TOKEN_COUNT
            || groups.len() > u8::MAX.into()
            // A table has one entry for each token.
            || !is_listable(&self.grammar.atn, self.grammar.atn.token_count.into())
        {
            return (
                quote!(p.kind(#at)),
                groups.iter().map(|kinds| self.quote_pattern(kinds)).collect(),
            );
        }
        let lists = groups.iter().map(|kinds| {
            let names = kinds.iter().map(|&kind| self.names.constant(kind));
            quote!(&[#(k::#names),*])
        });
        let numbers = (1..=groups.len() as u64).map(|case| number(case).into_token_stream());
        (quote!(p.case(#at, &const { cases::<TOKENS>(&[#(#lists),*]) })), numbers.collect())
    }

    pub(super) fn quote_pattern(&self, kinds: &[RawKind]) -> TokenStream {
        let names = kinds.iter().map(|&kind| self.names.constant(kind));
        quote!(#(k::#names)|*)
    }
}
