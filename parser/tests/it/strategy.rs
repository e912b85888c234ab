//! Lookahead strategies other than ALL(*).

use phront_parser::Alt;
use phront_parser::debug::describe_token;
use phront_parser::grammar::Grammar;
use phront_parser::strategy::{Choice, Halt, LlK, Strategy};
use phront_parser::syntax::Tree;

use crate::debug::{drive, grammar};

fn ll(grammar: &Grammar, k: u8) -> LlK {
    LlK::new(grammar.runtime(), k.try_into().unwrap())
}

fn parse(grammar: &Grammar, source: &str, mut strategy: impl Strategy) -> Result<Tree, Halt> {
    drive(grammar, source, |parser, rule| {
        let output = parser.with_strategy(rule, &mut strategy)?;
        Ok(output.finish(source.as_bytes().into(), parser.tokens().clone()).0)
    })
}

/// The example of each decision that LL(`k`) cannot make.
fn undecidable(rules: &str, k: u8) -> Vec<String> {
    let grammar = grammar(rules);
    let token = |&kind| describe_token(grammar.runtime().atn(), kind);
    let tables = ll(&grammar, k);
    let examples = tables.undecidable().iter().map(|open| {
        let tokens: Vec<_> = open.lookahead.iter().map(token).collect();
        format!(
            "{:?} on {}",
            Vec::from_iter(open.alternatives.iter().map(|alt| alt.0)),
            tokens.join(" ")
        )
    });
    examples.collect()
}

#[test]
fn ll_k_needs_exactly_k_tokens() {
    let rules = "s : '!' | ID ID ';' | ID ID '=' ;";
    assert_eq!(undecidable(rules, 1), ["[1, 2] on ID"]);
    assert_eq!(undecidable(rules, 2), ["[1, 2] on ID ID"]);
    assert!(undecidable(rules, 3).is_empty());
}

#[test]
fn no_k_settles_a_loop_recursion_or_an_ambiguity() {
    for rules in [
        "s : ID* '!' | ID* '?' ;",
        "s : e '!' | e '?' ; e : '(' e ')' | '[' e ']' | ID ;",
        "s : 'if' s ('else' s)? | ID ;",
        "s : a | b ; a : ID ; b : ID ;",
    ] {
        for k in [1, 3, 255] {
            assert_eq!(undecidable(rules, k).len(), 1, "{rules} with k = {k}");
        }
    }
}

#[test]
fn on_an_ll_k_grammar_the_trees_are_those_of_all_star() {
    let grammar = grammar(
        "s : t* EOF ; t : ID '=' e ';' | ID ':' | e ';' ;
         e : '-' e | e '*' e | e '+' e | <assoc=right> e '^' e | '(' e ')' | ID ;",
    );
    let tables = ll(&grammar, 2);
    assert_eq!(tables.undecidable(), []);
    for source in ["", "a : b = - c * d + e * (f + g) ;", "a ^ b ^ c + d + e ; x ;"] {
        let expected = grammar.parse("s", source).unwrap().into_tree();
        assert_eq!(parse(&grammar, source, &tables), Ok(expected));
    }
    assert_eq!(parse(&grammar, "a ; b c", &tables), Err(Halt::Unexpected { at: 3 }));
}

#[test]
fn a_parse_stops_at_a_decision_that_ll_k_cannot_make() {
    let grammar = grammar("s : ID* '!' | ID* '?' ;");
    let tables = ll(&grammar, 2);
    let decision = tables.undecidable()[0].decision;
    assert_eq!(parse(&grammar, "a a ?", &tables), Err(Halt::Undecided { decision, at: 0 }));
    assert!(parse(&grammar, "?", &tables).is_ok());
}

#[test]
fn ll_k_asks_predicates() {
    let text = "grammar G; s : (a | b | c)* EOF ; a : {is_x}? ID ; b : {lookahead(d)}? ID+ '!' ;
                c : ID ; d : ID ID '!' ; ID : [a-z] ;";
    let loader = Grammar::loader().text("G.g4", text);
    let grammar = loader.predicate("is_x", |input| input.text(0) == b"x").load().unwrap();
    let expected = grammar.parse("s", "xyzz!").unwrap();
    assert_eq!(expected.sexpr(), "(s (a x) (c y) (b z z !) <EOF>)");
    assert_eq!(parse(&grammar, "xyzz!", &ll(&grammar, 1)), Ok(expected.into_tree()));
}

#[test]
fn a_strategy_of_ones_own_can_defer_to_all_star_but_not_leave_the_decision() {
    let grammar = grammar("s : ID* '!' | ID* '?' ;");
    let adaptive = |choice: &mut Choice<'_, '_>| choice.adaptive();
    assert_eq!(
        parse(&grammar, "a ?", adaptive),
        Ok(grammar.parse("s", "a ?").unwrap().into_tree())
    );
    let wild = |_: &mut Choice<'_, '_>| Ok(Alt(2));
    assert!(matches!(parse(&grammar, "a ?", wild), Err(Halt::Undecided { at: 0, .. })));
}
