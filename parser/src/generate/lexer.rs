//! Generates the lexer's tables as statics, and a trait of its predicates.

use proc_macro2::TokenStream;
use quote::quote;

use super::names::Scope;
use super::output::{Code, format_table};
use super::{doc, number as n};
use crate::grammar::CompiledLexer;
use crate::lex::tables::{Action, Tables};

pub(super) fn generate(lexer: &CompiledLexer) -> Code {
    let Tables { states, ranges, modes, actions, names } = &lexer.tables;
    let name_lists = [&names.channels, &names.modes, &names.predicates, &names.hooks].map(|list| {
        let names = list.iter().map(|name| name.as_str());
        quote!(&[#(#names),*])
    });
    let modes = modes.iter().map(|rules| format!("Cow::Borrowed(&{rules:?})"));
    let tables = [
        // The `Debug` format of a state is the expression that creates it.
        format_table("STATES", "State", states.iter().map(|state| format!("{state:?}"))),
        format_table("RANGES", "(u32, u32)", ranges.iter().map(|range| format!("{range:?}"))),
        format_table("MODES", "Cow<'static, [u32]>", modes),
        format_table("ACTIONS", "Action", actions.iter().map(format_action)),
    ];
    let mut scope = Scope::with_reserved(&[]);
    let channels = names.channels.iter().zip(0_u16..).skip(2).map(|(name, number)| {
        let (doc, name, number) = (doc(&format!("The channel `{name}`.")), scope.claim_constant_case(name), n(number));
        quote!(#doc pub const #name: ::phront_parser::syntax::Channel = ::phront_parser::syntax::Channel(#number);)
    });
    let predicates = predicates(lexer);
    let items = quote! {
        #![allow(dead_code, unused_imports, unused_variables, clippy::all)]
        use ::phront_parser::__private::lex::{Action, HookCall::*, Lexer, LexerNames, ModeChange::*, State, State::*, Tables};
        use ::phront_parser::lex::LexContext;
        use ::phront_parser::syntax::Channel;
        use ::std::borrow::Cow;
        use ::std::sync::LazyLock;

        /// The lexer, with the cache that all its runs share.
        pub static LEXER: LazyLock<Lexer> = LazyLock::new(|| {
            Lexer::new(Tables {
                states: Cow::Borrowed(&STATES),
                ranges: Cow::Borrowed(&RANGES),
                modes: Cow::Borrowed(&MODES),
                actions: Cow::Borrowed(&ACTIONS),
                names: LexerNames::new([#(#name_lists),*]),
            })
        });

        /// The grammar's own channels.
        pub mod channels { #(#channels)* }

        #predicates
    };
    Code { items, tables: tables.concat() }
}

fn predicates(lexer: &CompiledLexer) -> TokenStream {
    let mut scope = Scope::with_reserved(&[]);
    let (mut methods, mut arms) = (Vec::new(), Vec::new());
    for (code, id) in lexer.tables.names.predicates.iter().zip(0_u32..) {
        let id = n(id);
        if let Ok(constant) = code.parse::<bool>() {
            arms.push(quote!(#id => #constant,));
        } else {
            let (method, doc) =
                (scope.name_predicate(code), doc(&format!("The value of `` {{{code}}}? ``.")));
            methods.push(quote!(#doc fn #method(&self, context: &LexContext<'_>) -> bool;));
            arms.push(quote!(#id => predicates.#method(context),));
        }
    }
    let for_unit = methods.is_empty().then(|| quote!(impl Predicates for () {}));
    quote! {
        /// The predicates of the lexer rules.
        pub trait Predicates { #(#methods)* }
        #for_unit

        /// `predicates` in the form that the lexer calls.
        pub fn bind(predicates: &impl Predicates) -> impl Fn(usize, &LexContext<'_>) -> bool {
            move |predicate, context| match predicate {
                #(#arms)*
                _ => unreachable!("not a predicate of this lexer"),
            }
        }
    }
}

fn format_action(Action { kind, channel, more, modes, hooks }: &Action) -> String {
    format!("Action::new({}, {channel:?}, {more}, &{modes:?}, {hooks:?})", kind.0)
}
