//! Generates the statements of a rule's body.

use proc_macro2::TokenStream;
use quote::quote;

use super::Writer;
use crate::generate::schema::format_event;
use crate::grammar::compile::ir::{Block, Step};

impl Writer<'_> {
    /// If `chosen`, the next token is known to be one that `steps` can start with.
    pub(super) fn quote_steps(&mut self, steps: &[Step], mut chosen: bool) -> TokenStream {
        let code = steps.iter().map(|step| {
            let code = self.quote_step(step, chosen);
            chosen &= matches!(step, Step::Predicate(..) | Step::Field(_));
            code
        });
        code.collect()
    }

    fn quote_step(&mut self, step: &Step, chosen: bool) -> TokenStream {
        match step {
            Step::Match { kinds, relabel, .. } => self.quote_match(kinds, *relabel, chosen),
            Step::Call { rule, precedence, .. } => {
                let call = self.quote_call(*rule, *precedence);
                quote!(at = #call?;)
            }
            Step::Predicate(predicate, expected) => {
                let (test, not) = (self.quote_test(*predicate), expected.then(|| quote!(!)));
                quote!(if #not #test { return None; })
            }
            // Only the interpreter runs hooks.
            Step::Hook(..) => quote!(),
            Step::Node(kind) => {
                let kind = self.names.constant(*kind);
                quote!(p.close(start, k::#kind, at);)
            }
            Step::Field(event) => {
                let event: TokenStream = format_event(*event).parse().expect("it is an expression");
                quote!(p.record_field(#event, at);)
            }
            Step::Choice(block) => {
                let first_that = |fits: fn(&[Step]) -> bool| {
                    block.branches.iter().position(|branch| fits(&branch.steps))
                };
                let fallback = first_that(|steps| {
                    steps.iter().all(|step| matches!(step, Step::Node(_) | Step::Field(_)))
                })
                .or_else(|| first_that(|steps| matches!(steps, [Step::Call { .. }, ..])));
                let bodies = self.quote_bodies(block);
                self.quote_decision(block.decision.0, &bodies, fallback)
            }
            Step::Loop(block, kind) => {
                let first =
                    kind.at_least_once.then(|| self.quote_steps(&block.branches[0].steps, false));
                let mut bodies =
                    if kind.at_least_once { vec![quote!()] } else { self.quote_bodies(block) };
                let exit = if kind.lazy { 0 } else { bodies.len() };
                bodies.insert(exit, quote!(break;));
                let choose = self.quote_decision(block.decision.0, &bodies, Some(exit));
                quote!(loop { #first #choose })
            }
        }
    }

    fn quote_bodies(&mut self, block: &Block) -> Vec<TokenStream> {
        block.branches.iter().map(|branch| self.quote_steps(&branch.steps, true)).collect()
    }
}
