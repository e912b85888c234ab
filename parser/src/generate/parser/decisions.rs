//! Generates the code that selects an alternative.

use proc_macro2::TokenStream;
use quote::quote;

use super::Writer;
use crate::atn::{Alt, DecisionId};
use crate::generate::dispatch::Dispatch;
use crate::generate::number;

impl Writer<'_> {
    /// Runs one of `bodies`. The `fallback` one checks its first token, so it can
    /// also handle a token that starts no alternative: the next match fails on that token.
    pub(super) fn quote_decision(
        &mut self,
        decision: DecisionId,
        bodies: &[TokenStream],
        fallback: Option<usize>,
    ) -> TokenStream {
        let run_alternative = |alternative: TokenStream| {
            let alts = (0..bodies.len() as u64).map(number);
            quote! {
                let alternative = #alternative;
                match alternative { #(#alts => { #bodies })* _ => return None }
            }
        };
        let Some((mut groups, otherwise)) = self.explorer.first_tokens(decision) else {
            let arguments = self.quote_prediction_arguments(decision);
            return run_alternative(quote!(p.predict_first(#arguments)?));
        };
        let fallback = match (otherwise, fallback) {
            (Dispatch::NoViableAlt, Some(alt)) => Dispatch::Take(Alt(alt as u16)),
            (otherwise, _) => otherwise,
        };
        groups.retain(|dispatch, _| *dispatch != Dispatch::NoViableAlt && *dispatch != fallback);

        // If one token resolves everything, the bodies go straight into the arms.
        let direct = groups.keys().map(|dispatch| match dispatch {
            Dispatch::Take(alt) => Some((*alt, None)),
            Dispatch::Precedence(at_most, choices) => match &**choices {
                [Dispatch::Take(alt), otherwise] if *otherwise == fallback => {
                    Some((*alt, Some(number(*at_most))))
                }
                _ => None,
            },
            _ => None,
        });
        let (case, patterns) = self.quote_cases(quote!(at), groups.values().map(Vec::as_slice));
        if let Some(arms) = direct.collect::<Option<Vec<_>>>()
            && fallback != Dispatch::Predict
        {
            let guards = arms.iter().map(|(_, at_most)| {
                at_most.as_ref().map(|at_most| quote!(if precedence <= #at_most))
            });
            let arms = arms.iter().map(|&(alt, _)| &bodies[usize::from(alt)]);
            let otherwise = match fallback {
                Dispatch::Take(alt) => bodies[usize::from(alt)].clone(),
                _ => quote!(return None;),
            };
            return quote!(match #case { #(#patterns #guards => { #arms })* _ => { #otherwise } });
        }
        let values = groups.keys().map(|dispatch| self.quote_alternative(decision, dispatch));
        let otherwise = self.quote_alternative(decision, &fallback);
        run_alternative(quote!(match #case { #(#patterns => #values,)* _ => #otherwise }))
    }

    fn quote_prediction_arguments(&self, decision: DecisionId) -> TokenStream {
        let has_precedences = self.grammar.atn[decision].precedences > 1;
        let precedence = if has_precedences { quote!(precedence) } else { quote!(0) };
        let decision = number(decision.0);
        quote!(DecisionId(#decision), #precedence, at)
    }

    /// An expression for the number of the alternative to take.
    fn quote_alternative(&self, decision: DecisionId, dispatch: &Dispatch) -> TokenStream {
        let either = |condition, choices: &[Dispatch; 2]| {
            let [yes, no] =
                choices.each_ref().map(|choice| self.quote_alternative(decision, choice));
            quote!(if #condition { #yes } else { #no })
        };
        match dispatch {
            Dispatch::Take(alt) => {
                let alt = number(alt.0);
                quote!(#alt)
            }
            Dispatch::Conflict(alt) => {
                let alt = number(alt.0);
                quote!(p.resolve_conflict(#alt, at))
            }
            Dispatch::NoViableAlt => quote!(return None),
            Dispatch::Predict => {
                let arguments = self.quote_prediction_arguments(decision);
                quote!(p.predict(#arguments)?)
            }
            Dispatch::Test(predicate, choices) => either(self.quote_test(*predicate), choices),
            Dispatch::Precedence(at_most, choices) => {
                let at_most = number(*at_most);
                either(quote!(precedence <= #at_most), choices)
            }
            Dispatch::Second(groups, otherwise) => {
                let (case, patterns) =
                    self.quote_cases(quote!(at + 1), groups.iter().map(|(_, tokens)| &tokens[..]));
                let values =
                    groups.iter().map(|(dispatch, _)| self.quote_alternative(decision, dispatch));
                let otherwise = self.quote_alternative(decision, otherwise);
                quote!(match #case { #(#patterns => #values,)* _ => #otherwise })
            }
        }
    }
}
