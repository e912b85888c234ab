//! Generates the parser: a recursive-descent function for each rule.

mod decisions;
mod predicates;
mod steps;
mod tokens;

use phront_syntax::RawKind;
use proc_macro2::TokenStream;
use quote::quote;

use super::dispatch::Explorer;
use super::names::Names;
use super::{doc, number};
use crate::atn::RuleId;
use crate::grammar::Compiled;
use crate::grammar::compile::check::cycles;
use crate::grammar::compile::ir::{self, LoopKind, Step};

/// Rules this small cost more to call than to run.
const MAX_INLINED_STEPS: usize = 6;

pub(super) fn generate(grammar: &Compiled, names: &Names) -> TokenStream {
    let calls = grammar.rules.iter().map(|rule| {
        let mut calls = Vec::new();
        ir::for_each_step(&rule.body, &mut |step| {
            if let Step::Call { rule, .. } = step {
                calls.push(*rule);
            }
        });
        calls
    });
    let recursive: Vec<_> =
        cycles(&calls.collect::<Vec<_>>()).iter().map(|cycle| cycle[0]).collect();
    let mut writer = Writer { grammar, names, explorer: Explorer::new(&grammar.atn) };
    let functions: Vec<_> = RuleId::range(grammar.rules.len())
        .map(|id| writer.quote_rule(id, recursive.contains(&id)))
        .collect();
    let constants = (0..grammar.atn.kinds.len() as u16).map(|kind| {
        let (name, kind) = (names.constant(RawKind(kind)), number(kind));
        quote!(pub const #name: RawKind = RawKind(#kind);)
    });
    let token_count = number(grammar.atn.token_count);
    let (rules, predicates) = (writer.quote_rule_enum(), writer.quote_predicates());
    quote! {
        #![allow(dead_code, unused_imports, unreachable_code, unreachable_patterns, unused_parens, unused_variables, unused_mut, non_snake_case, non_camel_case_types, clippy::all)]
        use ::phront_parser::atn::{DecisionId, PredicateId, RuleId, SetId};
        use ::phront_parser::__private::{FieldEvent, FieldId, GeneratedParser, RuleFn, cases, leaves};
        use ::phront_parser::Input;

        #rules
        #predicates
        #(#functions)*

        const TOKENS: usize = #token_count;

        mod k {
            use ::phront_parser::__private::RawKind;
            #(#constants)*
        }
    }
}

struct Writer<'a> {
    grammar: &'a Compiled,
    names: &'a Names,
    explorer: Explorer<'a>,
}

impl Writer<'_> {
    fn quote_rule_enum(&self) -> TokenStream {
        let variants = &self.names.rule_variants;
        let docs = self.grammar.atn.rules.iter().map(|rule| doc(&format!("`{}`", rule.name)));
        let calls = RuleId::range(variants.len()).map(|id| self.quote_call(id, 0));
        quote! {
            /// A rule that a parse can start from.
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            pub enum Rule { #(#docs #variants,)* }

            impl Rule {
                /// Every rule, in the order of their numbers.
                pub const ALL: &[Self] = &[#(Self::#variants),*];

                /// Its number in the ATN.
                pub const fn id(self) -> RuleId {
                    RuleId(self as u16)
                }

                /// The rule whose [`Rule::id`] is `id`. Panics if `id` belongs to another grammar.
                pub const fn from_id(id: RuleId) -> Self {
                    Self::ALL[id.0 as usize]
                }

                pub(super) const FUNCTIONS: &[RuleFn] = &[#(|p, at| #calls),*];
            }
        }
    }

    fn quote_rule(&mut self, id: RuleId, recursive: bool) -> TokenStream {
        let (name, body) = (
            &self.names.rule_functions[usize::from(id)],
            &self.grammar.rules[usize::from(id)].body,
        );
        let parameter = self.has_precedences(id).then(|| quote!(, precedence: u16));
        let check_depth = recursive.then(|| quote!(p.check_depth()?;));
        let mut makes_nodes = false;
        ir::for_each_step(body, &mut |step| makes_nodes |= matches!(step, Step::Node(_)));
        let mark = makes_nodes.then(|| quote!(let start = p.mark(at);));
        let steps = self.quote_steps(body, false);
        let mut size = 0;
        ir::for_each_step(body, &mut |_| size += 1);
        let inline = (size <= MAX_INLINED_STEPS && !recursive).then(|| quote!(#[inline(always)]));
        let body = quote!(#check_depth #mark #steps Some(at));
        let signature =
            quote!((p: &mut GeneratedParser<'_>, mut at: usize #parameter) -> Option<usize>);
        let Some(table) = inline.is_none().then(|| self.quote_leaf_table(id)).flatten() else {
            return quote!(#inline fn #name #signature { #body });
        };
        let argument = self.has_precedences(id).then(|| quote!(, precedence));
        quote! {
            #[inline(always)]
            fn #name #signature {
                fn in_full #signature { #body }
                if p.leaf(at, &const { #table }) { Some(at + 1) } else { in_full(p, at #argument) }
            }
        }
    }

    /// The table for `GeneratedParser::leaf`, if a match of `rule` is probably often one token: the
    /// rule has operators, or most of its first tokens are a match that almost nothing can extend.
    fn quote_leaf_table(&mut self, rule: RuleId) -> Option<TokenStream> {
        const MAX_CONTINUATION_COUNT: usize = 2;
        let (leaves, continuations) = self.explorer.leaves(rule)?;
        let is_mostly_leaves = continuations.len() <= MAX_CONTINUATION_COUNT
            && 2 * leaves.len() >= self.explorer.first_set(rule).count();
        if !is_mostly_leaves && !self.has_precedences(rule) {
            return None;
        }
        let name = |&kind: &RawKind| self.names.constant(kind);
        let (tokens, nodes) =
            (leaves.iter().map(|leaf| name(&leaf.0)), leaves.iter().map(|leaf| name(&leaf.1)));
        let continuations = continuations.iter().map(name);
        (!leaves.is_empty()).then(
            || quote!(leaves::<TOKENS>(&[#((k::#tokens, k::#nodes)),*], &[#(k::#continuations),*])),
        )
    }

    fn has_precedences(&self, rule: RuleId) -> bool {
        let is_operator_loop =
            |step: &Step| matches!(step, Step::Loop(_, LoopKind { precedences: 2.., .. }));
        self.grammar.rules[usize::from(rule)].body.iter().any(is_operator_loop)
    }

    fn quote_call(&self, rule: RuleId, precedence: u16) -> TokenStream {
        let (name, precedence) =
            (&self.names.rule_functions[usize::from(rule)], number(precedence));
        if self.has_precedences(rule) {
            quote!(#name(p, at, #precedence))
        } else {
            quote!(#name(p, at))
        }
    }
}
