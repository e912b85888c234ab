//! Rust identifiers for a grammar's names, distinct even where the grammar's differ only in case.

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};
use phront_syntax::RawKind;
use proc_macro2::Ident;
use rustc_hash::FxHashSet;

use super::literals::name_literal;
use crate::atn::{KindName, Predicate};
use crate::grammar::Compiled;

/// One Rust namespace.
pub(super) struct Scope(FxHashSet<String>);

impl Scope {
    pub(super) fn with_reserved(reserved: &[&str]) -> Self {
        Self(reserved.iter().map(|&name| name.to_owned()).collect())
    }

    pub(super) fn upper_camel(&mut self, name: &str) -> Ident {
        self.claim(name.to_upper_camel_case(), "Kind")
    }

    /// The name of a predicate's method. A leading `!` that is part of `code`, as in `!a && b`, is spelled out.
    pub(super) fn name_predicate(&mut self, code: &str) -> Ident {
        self.snake(&code.strip_prefix('!').map_or(code.into(), |rest| format!("not {rest}")))
    }

    pub(super) fn snake(&mut self, name: &str) -> Ident {
        self.claim(name.to_snake_case(), "item_")
    }

    pub(super) fn claim_constant_case(&mut self, name: &str) -> Ident {
        self.claim(name.to_shouty_snake_case(), "KIND_")
    }

    fn claim(&mut self, mut name: String, prefix: &str) -> Ident {
        name.retain(|c| c.is_ascii_alphanumeric() || c == '_');
        if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            name.insert_str(0, prefix);
        }
        // `syn` rejects keywords, except for the newest.
        while name == "gen"
            || syn::parse_str::<Ident>(&name).is_err()
            || !self.0.insert(name.clone())
        {
            name.push('_');
        }
        quote::format_ident!("{name}")
    }
}

pub(super) struct Names {
    variants: Vec<Ident>,
    /// The name that ANTLR's number gives each literal token, such as `T17`, with its variant.
    pub numbered_variants: Vec<(Ident, Ident)>,
    constants: Vec<Ident>,
    pub rule_functions: Vec<Ident>,
    pub rule_variants: Vec<Ident>,
    /// The constant for each predicate's number.
    pub predicates: Vec<Ident>,
}

impl Names {
    pub(super) fn new(grammar: &Compiled) -> Self {
        fn all<S: AsRef<str>>(
            names: impl Iterator<Item = S>,
            reserved: &[&str],
            case: fn(&mut Scope, &str) -> Ident,
        ) -> Vec<Ident> {
            let mut scope = Scope::with_reserved(reserved);
            names.map(|name| case(&mut scope, name.as_ref())).collect()
        }
        let atn = &grammar.atn;
        let rules = || atn.rules.iter().map(|rule| &rule.name);
        let predicates = atn.predicates.iter().map(|predicate| match predicate {
            Predicate::Semantic(name) => name.to_string(),
            Predicate::Lookahead(rule) => format!("at_{}", atn[*rule].name),
        });
        let (variants, numbered_variants) = name_kinds(&atn.kinds, Scope::upper_camel);
        Self {
            variants,
            numbered_variants,
            constants: name_kinds(&atn.kinds, Scope::claim_constant_case).0,
            rule_functions: all(
                rules(),
                &[
                    "p",
                    "at",
                    "start",
                    "precedence",
                    "alternative",
                    "cases",
                    "leaves",
                    "in_full",
                    "bind",
                ],
                Scope::snake,
            ),
            rule_variants: all(rules(), &[], Scope::upper_camel),
            predicates: all(predicates, &["TOKENS"], Scope::claim_constant_case),
        }
    }

    /// The variant of `SyntaxKind`.
    pub(super) fn variant(&self, kind: RawKind) -> &Ident {
        &self.variants[usize::from(kind.0)]
    }

    /// The `RawKind` constant in the parser.
    pub(super) fn constant(&self, kind: RawKind) -> &Ident {
        &self.constants[usize::from(kind.0)]
    }
}

/// Returns the name of each of `kinds`, and the pairs of a literal's numbered and readable name.
/// The grammar's own names are claimed first, so that no literal changes them.
fn name_kinds(
    kinds: &[KindName],
    claim: fn(&mut Scope, &str) -> Ident,
) -> (Vec<Ident>, Vec<(Ident, Ident)>) {
    let mut scope = Scope::with_reserved(&[]);
    let mut names: Vec<_> = kinds.iter().map(|kind| claim(&mut scope, &kind.name)).collect();
    let mut renamed = Vec::new();
    for (kind, name) in kinds.iter().zip(&mut names) {
        if kind.name.starts_with("T__")
            && let Some(readable) = kind.literal.as_deref().and_then(name_literal)
        {
            let readable = claim(&mut scope, &readable);
            renamed.push((std::mem::replace(name, readable.clone()), readable));
        }
    }
    (names, renamed)
}
