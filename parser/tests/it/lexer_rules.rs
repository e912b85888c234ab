//! What lexer rules mean.

use std::ops::Range;

use phront_parser::grammar::{Grammar, Loader};
use phront_parser::lex::{LexErrorKind, Lexed};
use phront_syntax::{Channel, RawKind};

fn loader(rules: &str) -> Loader {
    Grammar::loader().text("L.g4", format!("lexer grammar L; {rules}"))
}

fn tokenize(grammar: &Grammar, source: &[u8]) -> Lexed {
    let lexed = grammar.tokenize(source).unwrap();
    assert!(lexed.tokens.iter().flat_map(|token| &source[Range::from(token.range)]).eq(source));
    lexed
}

/// `NAME:text` for each token, with `~` if it is skipped and `@n` on another channel.
fn spell(grammar: &Grammar, source: impl AsRef<[u8]>) -> String {
    let source = source.as_ref();
    let lexed = tokenize(grammar, source);
    // The first run builds the DFA, and the second takes the quick loop.
    assert_eq!(lexed, tokenize(grammar, source));
    let words = lexed.tokens.iter().map(|token| {
        let text = String::from_utf8_lossy(&source[Range::from(token.range)]);
        let name = || grammar.kind_name(token.kind).unwrap();
        match token.channel {
            Channel::SKIPPED => format!("~{text}"),
            _ if token.kind == RawKind::ERROR => format!("?{text}"),
            Channel::DEFAULT => format!("{}:{text}", name()),
            Channel(number) => format!("{}@{number}:{text}", name()),
        }
    });
    words.collect::<Vec<_>>().join(" ")
}

fn lex(rules: &str, source: impl AsRef<[u8]>) -> String {
    spell(&loader(rules).load().unwrap(), source)
}

fn errors(rules: &str, source: impl AsRef<[u8]>) -> Vec<(LexErrorKind, Range<usize>)> {
    let lexed = tokenize(&loader(rules).load().unwrap(), source.as_ref());
    lexed.errors.iter().map(|error| (error.kind, error.range.into())).collect()
}

#[test]
fn the_longest_match_wins_and_then_the_first_rule() {
    let rules = "IF: 'if'; ID: LETTER+; fragment LETTER: [a-z]; S: ',' -> skip;";
    assert_eq!(lex(rules, "if,iffy,i"), "IF:if ~, ID:iffy ~, ID:i");
    assert_eq!(lex("F: [0-9]+ '.' [0-9]+; I: [0-9]+; R: '..';", "1..2.5"), "I:1 R:.. F:2.5");
}

#[test]
fn a_non_greedy_choice_stops_at_the_first_end_of_its_rule() {
    assert_eq!(lex("C: '<' .*? '>'; X: .;", "<a>b>"), "C:<a> X:b X:>");
    assert_eq!(lex("A: 'a'+?; B: 'b' 'c'??; C: 'c';", "aabc"), "A:a A:a B:b C:c");
    // An earlier alternative may still go on.
    assert_eq!(lex("S: '<' ('!>' | .)*? '>'; X: .;", "<a!>b>c>"), "S:<a!>b> X:c X:>");
    assert_eq!(lex("A: .*? ('ab' | 'a');", "ab"), "A:ab");
    assert_eq!(lex("A: .*? ('a' | 'ab'); B: 'b';", "ab"), "A:a B:b");
}

#[test]
fn rules_can_be_recursive() {
    let rules = "C: '(' (C | .)*? ')'; X: .;";
    assert_eq!(lex(rules, "(a(b)c)d)"), "C:(a(b)c) X:d X:)");
    let nest = |depth| "(".repeat(depth) + &")".repeat(depth);
    assert_eq!(errors("P: '(' P* ')';", nest(1000)), []);
    assert_eq!(errors("P: '(' P* ')';", nest(100_000))[0].0, LexErrorKind::TooComplex);
    let doubling = "A: '(' (A 'a'? | A 'b'?)* ')';";
    assert_eq!(errors(doubling, nest(20))[0].0, LexErrorKind::TooComplex);
}

#[test]
fn sets_hold_code_points() {
    let rules = r"U: [\p{Lu}]; G: [\p{InGreekAndCoptic}]; H: [\p{Script=Han}]+; E: '\u{1F600}';
        N: ~('a'..'z' | [0-9] | '_'); O: [\P{Lu}];";
    assert_eq!(lex(rules, "Éλ漢字😀é7"), "U:É G:λ H:漢字 E:😀 N:é O:7");
}

#[test]
fn properties_have_antlrs_names() {
    for (name, inside, outside) in [
        ("Alnum", "é", "_"),
        ("Blank", "\t", "\n"),
        ("Graph", "!", " "),
        ("Print", " ", "\t"),
        ("XDigit", "F", "g"),
        ("Space", "\n", "x"),
        ("Control", "\u{ad}", "x"),
        ("Sc", "$", "x"),
        ("General_Category=Other_Letter", "漢", "x"),
        ("InLatin_1_Supplement", "é", "e"),
        ("Inherited", "\u{301}", "e"),
        ("EmojiPresentation=TextDefault", "©", "😀"),
        ("Grapheme_Cluster_Break=CR", "\r", "\n"),
    ] {
        let rules = format!(r"IN: [\p{{{name}}}]; OUT: .;");
        assert_eq!(lex(&rules, [inside, outside].concat()), format!("IN:{inside} OUT:{outside}"));
    }
}

#[test]
fn an_invalid_byte_is_one_latin_1_character() {
    assert_eq!(lex("W: [a-zé]+; X: .;", b"caf\xe9\xe2\x82"), "W:caf\u{fffd} X:\u{fffd} X:\u{fffd}");
}

#[test]
fn long_runs_end_at_the_right_byte_whatever_they_hold() {
    let grammar = loader(r#"S: '"' ~["\u0000-\u001f]* '"'; A: '<' ~[>é]*; X: .;"#).load().unwrap();
    for filler in ["a", "é", "漢", "😀"] {
        for count in 0..20 {
            let inside = format!("x{}", filler.repeat(count));
            assert_eq!(spell(&grammar, format!("\"{inside}\"è")), format!("S:\"{inside}\" X:è"));
            let inside = inside.replace('é', "è");
            assert_eq!(spell(&grammar, format!("<{inside}é.")), format!("A:<{inside} X:é X:."));
        }
    }
}

#[test]
fn case_can_be_ignored_for_a_grammar_or_a_rule() {
    let rules = "options { caseInsensitive = true; }
        N options { caseInsensitive = false; }: 'n'; K: 'été'; R: [a-c]+; X: ~'z';";
    assert_eq!(lex(rules, "ÉtÉaBnNZ"), "K:ÉtÉ R:aB N:n X:N ?Z");
}

#[test]
fn commands_set_the_kind_the_channel_and_the_mode() {
    let rules = "tokens { STRING } channels { NOTES }
        N: '#' -> channel(NOTES); H: '_' -> channel(HIDDEN); Q: '[' -> more, pushMode(In); X: 'x';
        mode In; OPEN: '[' -> more, pushMode(In); END: ']' -> type(STRING), popMode;
        OUT: '!' -> mode(DEFAULT_MODE); ANY: . -> more;";
    assert_eq!(lex(rules, "#_[a[b]c]x[!x"), "N@2:# H@1:_ STRING:[a[b] STRING:c] X:x OUT:[! X:x");
    assert_eq!(errors(rules, "x[ab"), [(LexErrorKind::Unreadable, 1..4)]);
    assert_eq!(errors("A: 'a' -> popMode;", "a"), [(LexErrorKind::NoModeToPop, 0..1)]);
}

#[test]
fn a_called_rule_does_not_run_its_commands() {
    assert_eq!(lex("A: 'a' S; S: ',' -> skip;", "a,,"), "A:a, ~,");
}

#[test]
fn a_rule_can_match_the_end_of_input() {
    assert_eq!(lex("A: 'a'; LAST: 'a' EOF;", "aa"), "A:a LAST:a");
    assert_eq!(lex("DONE: EOF; A: 'a';", ""), "DONE:");
    assert_eq!(lex("DONE: EOF; A: 'a';", "a"), "A:a");
}

#[test]
fn matching_nothing_can_change_the_mode_but_never_hangs() {
    let rules = "A: 'a' -> pushMode(M); B: 'b'; mode M; C: 'c'; LEAVE: -> popMode, skip;";
    assert_eq!(lex(rules, "acb"), "A:a C:c B:b");
    assert_eq!(lex("A: 'a'*;", "aba"), "A:a ?b A:a");
    assert_eq!(lex("A: -> skip, pushMode(M); mode M; B: -> skip, popMode;", "xy"), "?x ?y");
}

#[test]
fn unreadable_text_runs_through_the_character_that_no_rule_takes() {
    assert_eq!(lex("A: 'abc';", "abéabcab"), "?abé A:abc ?ab");
    assert_eq!(errors("A: 'abc';", "abxabc"), [(LexErrorKind::Unreadable, 0..3)]);
}

#[test]
fn a_byte_order_mark_that_no_rule_takes_is_trivia() {
    assert_eq!(lex("A: 'a';", "\u{feff}a\u{feff}"), "~\u{feff} A:a ?\u{feff}");
    assert_eq!(errors("A: 'a';", "\u{feff}a"), []);
}

#[test]
fn predicates_are_asked_every_time_and_see_the_text_so_far() {
    let grammar = loader("TAG: {first}? '#'; SHORT: [a-z]+ {short}?; X: .;")
        .lexer_predicate("first", |context| context.tokens.is_empty())
        .lexer_predicate("short", |context| context.text().len() <= 2);
    assert_eq!(spell(&grammar.load().unwrap(), "##abcde"), "TAG:# X:# SHORT:ab SHORT:cd SHORT:e");
}

/// Scanning each of these comments to the end would take 10^10 steps.
#[test]
fn comments_that_are_never_closed_take_linear_time() {
    let grammar = loader("C: '/*' .*? '*/'; X: .;").load().unwrap();
    assert_eq!(tokenize(&grammar, "/* ".repeat(80_000).as_bytes()).tokens.len(), 240_001);
}
