//! Generates the trait of the semantic predicates, and the functions of the syntactic ones.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::Writer;
use crate::atn::{Predicate, PredicateId, RuleId};
use crate::generate::names::Scope;
use crate::generate::{doc, number};

impl Writer<'_> {
    pub(super) fn quote_predicates(&mut self) -> TokenStream {
        let constants = &self.names.predicates;
        let ids = (0..constants.len() as u64).map(number);
        let mut scope = Scope::with_reserved(&[]);
        let (mut methods, mut arms, mut lookaheads) = (Vec::new(), Vec::new(), Vec::new());
        for (predicate, constant) in self.grammar.atn.predicates.iter().zip(constants) {
            match predicate {
                Predicate::Lookahead(rule) => {
                    lookaheads.push(self.quote_lookahead(*rule, constant))
                }
                Predicate::Semantic(code) if let Ok(value) = code.parse::<bool>() => {
                    arms.push(quote!(#constant => #value,));
                }
                Predicate::Semantic(code) => {
                    let (method, doc) = (
                        scope.name_predicate(code),
                        doc(&format!("The value of `` {{{code}}}? ``.")),
                    );
                    methods.push(quote!(#doc fn #method(&self, input: Input<'_>) -> bool;));
                    arms.push(quote!(#constant => predicates.#method(input),));
                }
            }
        }
        let for_unit = methods.is_empty().then(|| quote!(impl Predicates for () {}));
        quote! {
            /// The grammar's semantic predicates. They must be pure.
            pub trait Predicates { #(#methods)* }
            #for_unit

            /// `predicates` in the form that the runtime calls.
            pub fn bind(predicates: &impl Predicates) -> impl Fn(PredicateId, Input<'_>) -> bool {
                move |predicate, input| match predicate {
                    #(#arms)*
                    _ => unreachable!("not a semantic predicate"),
                }
            }

            #(const #constants: PredicateId = PredicateId(#ids);)*

            mod lookahead {
                use super::{GeneratedParser, k};
                #(#lookaheads)*
            }
        }
    }

    /// A syntactic predicate. Two tokens mostly rule it out, which avoids the speculative parse.
    fn quote_lookahead(&mut self, rule: RuleId, constant: &Ident) -> TokenStream {
        let (name, openings) =
            (&self.names.rule_functions[usize::from(rule)], self.explorer.openings(rule));
        let any_tokens = openings.is_none().then(|| quote!((_, _)));
        let patterns = openings.iter().flatten().map(|(seconds, firsts)| {
            let any = seconds.len() == usize::from(self.grammar.atn.token_count);
            let (first, second) = (
                self.quote_pattern(firsts),
                if any { quote!(_) } else { self.quote_pattern(seconds) },
            );
            quote!((#first, #second))
        });
        let patterns = patterns.chain(any_tokens);
        quote! {
            #[inline]
            pub fn #name(p: &mut GeneratedParser<'_>, at: usize) -> Option<bool> {
                match (p.kind(at), p.kind(at + 1)) {
                    #(#patterns => p.lookahead(super::#constant, at),)*
                    _ => Some(false),
                }
            }
        }
    }

    pub(super) fn quote_test(&self, predicate: PredicateId) -> TokenStream {
        let constant = &self.names.predicates[usize::from(predicate)];
        match self.grammar.atn[predicate] {
            Predicate::Semantic(_) => quote!(p.test(#constant, at)),
            Predicate::Lookahead(rule) => {
                let name = &self.names.rule_functions[usize::from(rule)];
                quote!(lookahead::#name(p, at)?)
            }
        }
    }
}
