//! Any text as a grammar and, after a zero byte, any bytes as its input.

#![no_main]

use phront_parser::Parser;
use phront_parser::atn::RuleId;
use phront_parser::grammar::Grammar;
use phront_parser::syntax::{Node, RawKind};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (text, input) =
        data.split_at(data.iter().position(|&byte| byte == 0).unwrap_or(data.len()));
    let input = input.get(1..).unwrap_or_default();
    let Ok(grammar) = Grammar::from_text(String::from_utf8_lossy(text)) else { return };
    let (Some(rule), Ok(lexed)) = (grammar.runtime().atn().rules.first(), grammar.tokenize(input))
    else {
        return;
    };

    let parse = grammar.parse(&rule.name, input).unwrap();
    let leaves: Vec<u8> =
        parse.tree().root().leaves().flat_map(|leaf| leaf.bytes()).copied().collect();
    assert_eq!(leaves, input);
    assert_eq!(&*parse.tree().rowan().bytes(), input);

    let second = Parser::new(grammar.runtime(), input, &lexed.tokens, grammar.predicates())
        .interpret(RuleId(0));
    assert_eq!(
        &second.finish::<RawKind>(input.into(), lexed.tokens).0,
        parse.tree(),
        "the stages differ"
    );
});
