//! Loading grammars: their parts, their tokens, and the errors in them.

use std::fs;

use phront_parser::grammar::{Grammar, LoadError, Loader};
use phront_parser::syntax::{Channel, Node, RawKind, TokenBuffer};
use phront_parser::{Cause, UsageError};

fn texts(texts: &[&str]) -> Loader {
    let add = |loader: Loader, (text, number)| loader.text(format!("{number}.g4"), text);
    texts.iter().copied().zip(0..).fold(Grammar::loader(), add)
}

fn tree(grammar: &Grammar, source: &str) -> String {
    let parse = grammar.parse("s", source).unwrap();
    assert_eq!(parse.diagnostics(), []);
    parse.sexpr()
}

fn token_names(grammar: &Grammar) -> Vec<&str> {
    let kinds = grammar.runtime().atn().token_kinds().skip(RawKind::FIRST_FREE.0.into());
    kinds.map(|kind| grammar.kind_name(kind).unwrap()).collect()
}

/// The kind of each error and the text that it points at.
fn errors(text: &str) -> Vec<String> {
    let Err(LoadError::Invalid(found)) = Grammar::from_text(text) else { panic!("loads: {text}") };
    let name = |debug: String| debug.split([' ', '(']).next().unwrap().to_owned();
    found
        .iter()
        .map(|d| format!("{} {}", name(format!("{:?}", d.kind())), &text[d.range()]))
        .collect()
}

fn warned(text: &str) -> Vec<&str> {
    Grammar::from_text(text).unwrap().warnings().iter().map(|found| &text[found.range()]).collect()
}

#[test]
fn a_literal_in_a_combined_grammar_means_its_rule_or_else_comes_first() {
    let text = "grammar G; tokens { EXTRA } s: 'if' '+' ID 'x'; ID: [a-z]+; PLUS: '+';
        fragment X: 'x'; S: ' ' -> skip;";
    let grammar = Grammar::from_text(text).unwrap();
    assert_eq!(token_names(&grammar), ["T__0", "T__1", "ID", "PLUS", "S", "EXTRA"]);
    assert_eq!(grammar.kind("'+'"), grammar.kind("PLUS"));
    assert_eq!(tree(&grammar, "if + iffy x"), "(s if + iffy x)");
}

#[test]
fn a_literal_that_two_rules_match_means_the_first_unless_their_modes_differ() {
    let parser = "parser grammar P; s: 'a';";
    let one_mode = texts(&[r"lexer grammar L; A: 'a'; B: '\u0061';", parser]);
    assert_eq!(tree(&one_mode.load().unwrap(), "a"), "(s a)");
    let two_modes = texts(&["lexer grammar L; A: 'a'; mode M; B: 'a';", parser]).load();
    assert!(two_modes.unwrap_err().to_string().contains("no single token has the text `a`"));
}

#[test]
fn the_parts_of_a_grammar_may_come_in_any_order() {
    let lexer = "lexer grammar L; tokens { T } A: 'a'; B: 'b' [0-9] -> type(T);";
    for parser in
        ["parser grammar P; options { tokenVocab = L; } s: 'a' T;", "parser grammar P; s: A T;"]
    {
        for parts in [[lexer, parser], [parser, lexer]] {
            let grammar = texts(&parts).load().unwrap();
            assert_eq!(token_names(&grammar), ["T", "A"]);
            assert_eq!(tree(&grammar, "ab1"), "(s a b1)");
        }
    }
}

#[test]
fn the_first_rule_of_a_name_wins_depth_first() {
    let grammar = texts(&[
        "grammar Root; import A, B; s: x y z; z: 'r';",
        "parser grammar A; import C; z: 'a';",
        "grammar B; import C; x: 'b'; y: Y; Y: 'y';",
        "parser grammar C; import A; x: 'c';",
    ]);
    assert_eq!(tree(&grammar.load().unwrap(), "cyr"), "(s (x c) (y y) (z r))");
}

#[test]
fn files_are_found_beside_the_grammar_in_any_encoding() {
    let directory = tempfile::tempdir().unwrap();
    let write = |name, text: &[u8]| fs::write(directory.path().join(name), text).unwrap();
    write("P.g4", b"\xef\xbb\xbfparser grammar P;\r\noptions { tokenVocab = L; }\r\ns: WORD;");
    write("L.g4", b"lexer grammar L;\rimport Letters; // \xa9\rWORD: LETTER+;");
    let load = || Grammar::from_file(directory.path().join("P.g4"));
    let missing = load().unwrap_err().to_string();
    assert!(missing.contains("L.g4:2:8: cannot find the grammar `Letters`"), "{missing}");

    write("Letters.g4", b"lexer grammar Letters; fragment LETTER: [a-z\xe9];");
    let grammar = load().unwrap();
    assert_eq!(tree(&grammar, "café"), "(s café)");
    assert_eq!(grammar.definition().files().count(), 3);
    assert!(matches!(Grammar::from_file(directory.path()), Err(LoadError::Io { .. })));
}

#[test]
fn a_lexer_of_ones_own_takes_its_kinds_from_a_token_listing() {
    let directory = tempfile::tempdir().unwrap();
    let write = |name, text| fs::write(directory.path().join(name), text).unwrap();
    write("P.g4", "parser grammar P; options { tokenVocab = Own; } s: A '=' A EOF;");
    write("Own.tokens", "A=3\r\nIS=1\r\n'='=1\r\nSPACE=4\r\n");
    let grammar = Grammar::from_file(directory.path().join("P.g4")).unwrap();
    assert_eq!(token_names(&grammar), ["IS", "T__1", "A", "SPACE"]);
    assert_eq!(grammar.parse("s", "").unwrap_err(), UsageError::NoLexer);

    let kind = |name| grammar.kind(name).unwrap();
    let lex = |words: &[(RawKind, usize)], length| {
        let mut tokens = TokenBuffer::new(kind("SPACE"));
        words.iter().for_each(|&(kind, at)| tokens.push(kind, at..at + 1));
        tokens.finish(length);
        grammar.parse_tokens("s", "x =y", tokens).map(|parse| parse.sexpr())
    };
    let (a, is) = (kind("A"), kind("'='"));
    assert_eq!(lex(&[(a, 0), (is, 2), (a, 3)], 4).unwrap(), "(s x = y <EOF>)");
    for (words, length) in
        [(&[(a, 0)][..], 3), (&[(a, 2), (a, 0)], 4), (&[(a, 9)], 4), (&[(kind("s"), 0)], 4)]
    {
        assert_eq!(lex(words, length), Err(UsageError::InvalidTokens));
    }
}

#[test]
fn trivia_and_unreadable_text_stay_in_the_tree() {
    let lexer =
        "lexer grammar L; channels { NOTES } A: 'a'; S: ' ' -> skip; N: '#' -> channel(NOTES);";
    let grammar = texts(&[lexer, "parser grammar P; s: A+ EOF;"]).load().unwrap();
    let parse = grammar.parse("s", b" a#\xffa").unwrap();
    assert_eq!(parse.sexpr(), "(s a a <EOF>)");
    assert_eq!(*Node::bytes(&parse.tree().root()), *b" a#\xffa");
    let channels: Vec<_> = parse.tree().tokens().hidden_left(1).map(|t| t.channel).collect();
    assert_eq!(channels, [grammar.channel("NOTES").unwrap(), Channel::HIDDEN]);
    assert!(matches!(parse.diagnostics(), [only] if matches!(only.kind.cause, Cause::Lexer(_))));
    assert_eq!(grammar.parse("A", "").unwrap_err(), UsageError::UnknownRule("A".into()));
}

#[test]
fn target_code_is_never_ignored_silently() {
    let text = "grammar G; @header { import x; }\ns @after { y(); } : {this.p()}? {!q}? A { z(); };\nA: 'a' {r}?;";
    let printed = Grammar::from_text(text).unwrap_err().to_string();
    let expected = [
        ("2:3", "ignore_actions"),
        ("2:21", r#".predicate("this.p()", ...)"#),
        ("2:33", r#".predicate("q", ...)"#),
        ("2:41", "ignore_actions"),
        ("3:8", r#".lexer_predicate("r", ...)"#),
    ];
    assert_eq!(printed.lines().count(), expected.len());
    for (line, (location, advice)) in printed.lines().zip(expected) {
        assert!(
            line.starts_with(&format!("<grammar>:{location}: ")) && line.contains(advice),
            "{line}"
        );
    }
    let loader = texts(&[text]).ignore_actions().lexer_predicate("r", |_| true);
    let grammar = loader.predicate("this.p()", |_| true).predicate("q", |_| false).load().unwrap();
    assert_eq!(tree(&grammar, "a"), "(s a)");
    assert!(grammar.warnings()[0].to_string().contains("`header` is for another target language"));
}

#[test]
fn errors_are_located() {
    for (rules, expected) in [
        ("A: B;", "UnknownRule B"),
        ("A: b;", "ParserRuleInLexer b"),
        ("A: 'a'; A: 'b';", "DuplicateRule A"),
        ("a: ;", "MisplacedRule a"),
        ("A: 'a'? B; B: A 'b';", "LeftRecursiveToken A"),
        ("A: 'a' B*; fragment B: 'b'?;", "EmptyLoop B"),
        ("A: ~'ab';", "InvalidSetMember 'ab'"),
        (r"A: [\p{Nonsense}];", r"UnknownProperty [\p{Nonsense}]"),
        ("A: 'a' -> skip(1);", "InvalidCommand skip"),
        ("A: ('a' -> skip);", "NestedCommand skip"),
        ("A: 'a' -> pushMode(M);", "UnknownArgument M"),
        ("A: 'a' -> type(9);", "UnknownArgument 9"),
        ("options { tokenVocab = M; } A: 'a';", "GrammarNotFound tokenVocab"),
        ("options { tokenVocab = L; } A: 'a';", "CircularVocabulary tokenVocab"),
    ] {
        assert_eq!(errors(&format!("lexer grammar L; {rules}")), [expected]);
    }
    assert_eq!(errors("grammar G; s: t; A: B;"), ["UnknownRule t", "UnknownRule B"]);
    assert_eq!(errors("grammar G; s: A; s: A; A: 'a';"), ["DuplicateRule s"]);
    let two = texts(&["grammar A; s: 'a';", "grammar B; s: 'b';"]).load().unwrap_err();
    assert!(two.to_string().starts_with("1.g4:1:9: neither of `A` and `B`"));
    assert!(matches!(texts(&[]).load(), Err(LoadError::NoGrammar)));
}

#[test]
fn tokens_that_can_never_win_are_reported() {
    let rules =
        "lexer grammar L; IF: 'if'; ID: [a-z]+; ELSE: 'else'; HEX: [a-f]+; MIXED: [a-z] [0-9]*;
        mode M; OTHER: 'else';";
    assert_eq!(warned(rules), ["ELSE", "HEX"]);
    assert_eq!(warned("lexer grammar L; ID: [a-z]+ {true}?; IF: 'if'; E: 'E'*;"), ["E"]);
}

#[test]
fn alternatives_that_can_never_be_chosen_are_reported() {
    for (rules, expected) in [
        ("s: A B | B | 'a' B;", &["'a' B"][..]),
        ("s: t | B | A A B; t: A* B;", &["B", "A A B"]),
        ("s: (A | B) | (A+ | A A)? B;", &["A A"]),
        ("s: A | B | (B | A);", &["(B | A)"]),
        ("s: A | A B? | A+;", &[]),
        ("s: {true}? A | A;", &[]),
        ("s: s A s | B A B | B;", &[]),
        ("s: A | C;", &["C"]),
    ] {
        assert_eq!(warned(&format!("grammar G; {rules} A: 'a'; B: 'b';")), expected, "{rules}");
    }
}

#[test]
fn an_error_has_the_line_and_column_that_an_editor_shows() {
    for (before, location) in [("", "1:24"), ("\u{feff}", "1:24"), ("\u{feff}\r\n\r", "3:24")] {
        let text = format!("{before}grammar G; s : /* é */ t ;");
        let error = Grammar::loader().text("G.g4", text).load().unwrap_err().to_string();
        assert!(error.starts_with(&format!("G.g4:{location}: ")), "{error}");
    }
}

#[test]
fn a_misspelt_option_value_is_an_error() {
    for (rules, expected) in [
        ("options { tree = shapd; } s : 'a' ;", "expected `shaped`, found `shapd`"),
        ("s options { greedy = yes; } : 'a' ;", "expected `true` or `false`, found `yes`"),
    ] {
        let message = Grammar::from_text(format!("grammar G; {rules}")).err().unwrap().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_long_chain_of_inline_rules_does_not_overflow_the_stack() {
    let rules = String::from_iter((0..2_500).map(|at| format!("r{at}_ : 'a' r{}_ ;", at + 1)));
    let text =
        format!("grammar G; options {{ tree = shaped; }} s : y=r0_ EOF ; {rules} r2500_ : 'b' ;");
    let grammar = Grammar::from_text(text).unwrap();
    assert!(grammar.parse("s", "a".repeat(2_500) + "b").unwrap().is_valid());
}
