//! Large grammars, and the memory limit of prediction.

use std::fmt::Write;

use phront_parser::grammar::{Grammar, LoadError};
use phront_parser::syntax::Tree;
use phront_parser::{Parser, Runtime, SyntaxErrorKind, generate};

/// A grammar in which `r0` to `r{level_count}` are defined by `format_rule(own, next)`.
fn load_levels(level_count: usize, format_rule: fn(usize, usize) -> String) -> Grammar {
    let mut text = format!("grammar G; s : r0 EOF ; r{level_count} : 'x' | '(' r0 ')' ;");
    for level in 0..level_count {
        write!(text, "r{level} : {} ;", format_rule(level, level + 1)).unwrap();
    }
    Grammar::from_text(text).unwrap()
}

#[test]
fn prediction_memory_is_polynomial_in_the_precedence_levels() {
    let grammar = load_levels(40, |own, next| format!("r{next} '+{own};' r{own} | r{next}"));
    let parse = grammar.parse("s", "(x+7;x)+39;x").unwrap();
    assert_eq!(parse.diagnostics(), []);
    assert!(parse.sexpr().contains("+7; (r7 (r8"));
    assert!(grammar.runtime().cache_bytes() < 4 << 20);
}

#[test]
fn a_prediction_past_the_memory_limit_is_an_error() {
    const LIMIT: usize = 10_000;
    let format_rule = |_, next| format!("r{next} '!' | r{next}");
    // The first exceeds the limit in one step, and the second over a long lookahead.
    let nested = format!("{}x{}", "(".repeat(500), ")".repeat(500));
    for (grammar, source) in
        [(load_levels(200, format_rule), "x"), (load_levels(1, format_rule), &nested)]
    {
        let atn = grammar.runtime().atn().clone();
        let runtime = Runtime::with_cache_limit(atn, LIMIT).with_prediction_limit(LIMIT);
        let (source, rule) = (source.as_bytes(), grammar.rule("s").unwrap());
        let tokens = grammar.tokenize(source).unwrap().tokens;
        let output = Parser::new(&runtime, source, &tokens, grammar.predicates()).parse(rule);
        let (tree, errors): (Tree, _) = output.finish(source.into(), tokens);
        assert_eq!(
            Vec::from_iter(errors.iter().map(|it| &it.kind)),
            [&SyntaxErrorKind::TooComplex]
        );
        assert!(errors[0].message(runtime.atn()).contains("memory limit"));
        assert_eq!(tree.root().bytes(), source);
        assert!(runtime.cache_bytes() < 2 * LIMIT);
    }
}

#[test]
fn an_exponentially_large_empty_match_is_an_error_in_the_grammar() {
    let load = |level_count: usize| {
        let rules = (0..level_count).map(|own| format!("r{own} : r{0}? r{0}? ;", own + 1));
        let rules = String::from_iter(rules);
        Grammar::from_text(format!("grammar G; s : r0 EOF ; {rules} r{level_count} : 'x' ;"))
    };
    let grammar = load(10).unwrap();
    assert_eq!(grammar.parse("s", "").unwrap().sexpr().matches('r').count(), 1023);
    let Err(LoadError::Invalid(errors)) = load(100) else { panic!("the grammar has loaded") };
    assert_eq!(errors.len(), 1);
    assert!(errors[0].message().starts_with("`r86` can call more than 10000 rules"), "{errors:?}");
}

#[test]
fn a_decision_between_many_keywords_takes_its_first_viable_alternative() {
    let keywords = Vec::from_iter((0..200).map(|index| format!("k{index}")));
    let rules = String::from_iter(keywords.iter().map(|name| format!("{name} : '{name}' ;")));
    let (before, after) = (keywords[..100].join(" | "), keywords[100..].join(" | "));
    let grammar = Grammar::from_text(format!(
        "grammar G; s : (item ';')* EOF ; item : {before} | pair | {after} | 'k5' '!' | ;
         pair : ('k7' | 'k107') '?'? ; {rules}"
    ))
    .unwrap();
    assert_eq!(
        grammar.parse("s", "k7;k7?;k107;k199;k5!;;").unwrap().sexpr(),
        "(s (item (k7 k7)) ; (item (pair k7 ?)) ; (item (pair k107)) ; (item (k199 k199)) ; \
         (item k5 !) ; item ; <EOF>)"
    );
}

#[test]
fn generated_code_is_linear_when_keywords_are_identifiers() {
    let measure_code = |keyword_count: usize| {
        let join = |format: fn(usize) -> String| {
            Vec::from_iter((0..keyword_count).map(format)).join(" | ")
        };
        let keywords = join(|index| format!("'k{index}'"));
        let statements = join(|index| format!("'k{index}' name? ';'"));
        let text = format!("grammar G; s : ({statements})* EOF ; name : {keywords} ;");
        generate::code(&Grammar::loader().text("G.g4", text).compile().unwrap()).len()
    };
    assert!(measure_code(600) < 2 * measure_code(300) + 2000);
}
