//! What ALL(*) costs beside LL(k), on grammars that LL(k) can parse.
//!
//! Run `cargo bench -p phront-parser --bench strategy`. Both go through the same interpreter and
//! build the same tree, from tokens that are ready. They take turns, and the least time of each
//! counts, because the difference is smaller than the noise of a mean.

use std::hint::black_box;
use std::time::{Duration, Instant};

use phront_parser::grammar::Grammar;
use phront_parser::strategy::LlK;
use phront_parser::{Parser, ParserOutput};

const ROUNDS: usize = 300;

const JSON: &str = r#"grammar Json;
    start : value EOF ;
    value : object | array | STRING | NUMBER | 'true' | 'false' | 'null' ;
    object : '{' (member (',' member)*)? '}' ;
    member : STRING ':' value ;
    array : '[' (value (',' value)*)? ']' ;
    STRING : '"' ~'"'* '"' ;
    NUMBER : [0-9]+ ;"#;

const STATEMENTS: &str = "grammar Statements;
    start : statement* EOF ;
    statement : ID '=' e ';' | ID ':' | e ';' | 'while' '(' e ')' statement | '{' statement* '}' ;
    e : '-' e | e '*' e | e '+' e | e '<' e | '(' e ')' | ID | NUMBER ;
    ID : [a-z]+ ;
    NUMBER : [0-9]+ ;";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let values = [r#"{"a":1,"b":[true,null]}"#, "[]", r#"[1,2,{"c":{}}]"#, r#""d""#, "17"];
    compare(JSON, 1, &format!("[{}]", shuffled(&values).join(",")))?;
    let statements = ["a=b+1*-c;", "l:", "x+y;", "while(i<n){i=i+1;}", "s=(a+b)*(c+2);", "1;"];
    compare(STATEMENTS, 2, &shuffled(&statements).concat())
}

/// Many `pieces`, in an order that is always the same but that a processor cannot learn.
fn shuffled<'a>(pieces: &[&'a str]) -> Vec<&'a str> {
    let next = |state: &u64| Some(state.wrapping_mul(6364136223846793005).wrapping_add(1));
    let states = std::iter::successors(Some(1), next).take(20_000);
    states.map(|state| pieces[(state >> 33) as usize % pieces.len()]).collect()
}

fn compare(text: &str, k: u8, source: &str) -> Result<(), Box<dyn std::error::Error>> {
    let grammar = Grammar::from_text(text)?;
    let tables = LlK::new(grammar.runtime(), k.try_into()?);
    assert_eq!(tables.undecidable(), []);
    let (rule, tokens) = (grammar.rule("start")?, grammar.tokenize(source)?.tokens);
    let parser = Parser::new(grammar.runtime(), source.as_bytes(), &tokens, grammar.predicates());
    let ways: [&dyn Fn() -> ParserOutput; 2] =
        [&|| parser.parse_sll(rule).expect("the input is valid"), &|| {
            parser.with_strategy(rule, &mut &tables).expect("the input is valid")
        }];
    let [a, b]: [phront_parser::syntax::Tree; 2] =
        ways.map(|parse| parse().finish(source.as_bytes().into(), tokens.clone()).0);
    assert!(a == b, "the trees differ");

    let mut least = [Duration::MAX; 2];
    for _ in 0..ROUNDS {
        for (parse, least) in ways.iter().zip(&mut least) {
            let start = Instant::now();
            black_box(parse());
            *least = start.elapsed().min(*least);
        }
    }
    let [all, ll] = least.map(|time| time.as_secs_f64() * 1e9 / tokens.len() as f64);
    let (name, more) = (grammar.definition().name(), (all / ll - 1.0) * 100.0);
    println!("{name}: ALL(*) {all:.2} ns a token, LL({k}) {ll:.2} ns a token, {more:+.1}%");
    Ok(())
}
