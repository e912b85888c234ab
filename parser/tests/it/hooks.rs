//! Lexer and parser hooks.

use std::sync::{Arc, Mutex};

use phront_parser::grammar::{Grammar, LoadError};
use phront_parser::hooks::{HookError, Hooks, Indentation, LexerHooks, Names, ParserHooks};
use phront_parser::syntax::incremental::InputEdit;
use phront_parser::syntax::{Channel, RawKind, Tree};
use phront_parser::{Parser, Previous};

fn load(
    text: &str,
    bind: impl FnOnce(&Names<'_>) -> Result<Hooks, HookError> + Send + Sync + 'static,
) -> Result<Grammar, LoadError> {
    Grammar::loader().text("G.g4", text).hooks(bind).load()
}

/// Formats the default-channel tokens as `KIND:text`, followed by the errors.
fn format_tokens(grammar: &Grammar, source: &str) -> String {
    let lexed = grammar.tokenize(source).unwrap();
    let visible = lexed.tokens.iter().filter(|token| token.channel == Channel::DEFAULT);
    let tokens = visible.map(|token| {
        format!("{}:{}", grammar.kind_name(token.kind).unwrap(), &source[token.range])
    });
    Vec::from_iter(tokens.chain(lexed.errors.iter().map(ToString::to_string))).join(" ")
}

#[test]
fn lexer_actions_change_modes_and_each_input_has_a_new_state() {
    let text = "lexer grammar L;
        OPEN : '<' [a-z] {open();} ; WORD : [a-z]+ ; POP : '!' {pop} ;
        mode RAW; CLOSE : [a-z] {isDelimiter()}? -> popMode ; TEXT : . ;";
    let grammar = load(text, |names| {
        let raw = names.mode("RAW")?;
        let hooks = LexerHooks::new(Vec::new)
            .action("open()", move |delimiters, token| {
                delimiters.push(token.text()[1]);
                token.push_mode(raw);
            })
            .action("pop;", |_, token| token.pop_mode())
            .predicate("isDelimiter()", |delimiters, context| delimiters[..1] == *context.text());
        Ok(Hooks::new().lexer(hooks))
    })
    .unwrap();
    assert_eq!(format_tokens(&grammar, "<abab"), "OPEN:<a TEXT:b CLOSE:a WORD:b");
    assert_eq!(format_tokens(&grammar, "<bab"), "OPEN:<b TEXT:a CLOSE:b");
    assert_eq!(
        format_tokens(&grammar, "!"),
        "POP:! this token closes something that was never opened"
    );
}

#[test]
fn only_the_actions_on_the_matched_path_run() {
    let text = "lexer grammar L;
        A : 'a' {x} ('b' {y} | 'b' 'c' {z} | {false}? 'd' {y} | 'd' B)* (EOF {z})? ;
        B : 'é' {y} ; SPACE : ' ' -> skip ;";
    let log = Arc::new(Mutex::new(Vec::new()));
    let shared = log.clone();
    let grammar = load(text, move |_| {
        let hooks = ["x", "y", "z"].into_iter().fold(
            LexerHooks::new(move || shared.clone()),
            |hooks, name| {
                hooks.action(name, move |log, token| {
                    log.lock().unwrap().push((name, token.action_offset()))
                })
            },
        );
        Ok(Hooks::new().lexer(hooks))
    })
    .unwrap();
    assert_eq!(format_tokens(&grammar, "abbcdé é a"), "A:abbcdé B:é A:a");
    let expected = [("x", 1), ("y", 2), ("z", 4), ("y", 10), ("x", 12), ("z", 12)];
    assert_eq!(*log.lock().unwrap(), expected);
}

#[test]
fn a_callback_splits_hides_and_adds_tokens() {
    let text = "lexer grammar L; tokens { MARK } channels { NOTES } GT : '>' ; SHIFT : '>>' ; WORD : [a-z]+ ;";
    let grammar = load(text, |names| {
        let (greater, mark, notes) =
            (names.token("'>'")?, names.token("MARK")?, names.channel("NOTES")?);
        let hooks = LexerHooks::new(|| ()).on_token(move |(), token| match token.text() {
            b">>" => {
                token.emit_prefix(greater, Channel::DEFAULT, 1);
                token.kind = greater;
            }
            b"note" => token.channel = notes,
            b"ab" => {
                token.set_end(token.range().start + 1);
                token.emit_after(mark);
            }
            b"bad" => token.report_error("bad word"),
            _ if token.kind == RawKind::EOF => token.emit_before(mark),
            _ => {}
        });
        Ok(Hooks::new().lexer(hooks))
    })
    .unwrap();
    let expected = "WORD:a MARK: WORD:b GT:> GT:> GT:> WORD:bad MARK: bad word";
    assert_eq!(format_tokens(&grammar, "ab>>note>bad"), expected);
}

#[test]
fn indentation_follows_the_rules_of_python() {
    let text = r"lexer grammar L; tokens { IN, OUT }
        W : [a-z] ; L : '(' ; R : ')' ; N : '\r'? '\n' ; SKIPPED : ([ \t]+ | '#' ~[\r\n]*) -> skip ;";
    let grammar = load(text, |names| {
        let indentation =
            Indentation::new(names.token("N")?, names.token("IN")?, names.token("OUT")?);
        let indentation = indentation.brackets(names.token("L")?, names.token("R")?).tab_width(4);
        Ok(Hooks::new().lexer(indentation.into_hooks()))
    })
    .unwrap();
    for (source, expected) in [
        ("", ""),
        ("\n# a\n  \n", ""),
        ("a\n b\n  c\nd\n", "W:a N:\n IN: W:b N:\n IN: W:c N:\n OUT: OUT: W:d N:\n"),
        ("a\n b\n\n# c\n d", "W:a N:\n IN: W:b N:\n W:d N: OUT:"),
        ("(\n  a\n)\n", "L:( W:a R:) N:\n"),
        ("a\n \tb\n    c\n", "W:a N:\n IN: W:b N:\n W:c N:\n OUT:"),
        (
            "a\n  b\n c\n d\n",
            "W:a N:\n IN: W:b N:\n W:c N:\n W:d N:\n OUT: the indentation of this line matches no enclosing block",
        ),
    ] {
        assert_eq!(format_tokens(&grammar, source), expected, "{source:?}");
    }
}

/// The token index of each call of an action, in a log that outlives the parse.
type CallLog = Arc<Mutex<Vec<usize>>>;

fn load_logging(text: &str) -> (Grammar, CallLog) {
    let log = CallLog::default();
    let shared = log.clone();
    let hooks = ParserHooks::new(move || shared.clone())
        .action("log", |log, context| log.lock().unwrap().push(context.at));
    (load(text, |_| Ok(Hooks::new().parser(hooks))).unwrap(), log)
}

#[test]
fn an_action_runs_once_where_sll_fails_and_never_in_a_lookahead() {
    let (grammar, log) = load_logging(
        "grammar G; s : {log} ('x' b 'a' | 'y' b 'b' 'a') {lookahead(c)}? c EOF ;
         b : 'b' {log} | ; c : 'c' {log} ;",
    );
    assert_eq!(grammar.parse("s", "ybac").unwrap().sexpr(), "(s y b b a (c c) <EOF>)");
    assert_eq!(*log.lock().unwrap(), [0, 4]);
}

#[test]
fn recovery_neither_runs_nor_repeats_an_action() {
    let (grammar, log) =
        load_logging("grammar G; s : item* EOF ; item : '(' item* ')' | 'a' {log} ';' ;");
    let valid = "(a;(a;a;)a;)".repeat(12);
    for index in (0..valid.len()).step_by(5) {
        for inserted in ["", "a", ")"] {
            let source = [&valid[..index], inserted, &valid[index + 1..]].concat();
            grammar.parse("s", &source).unwrap();
            let calls = std::mem::take(&mut *log.lock().unwrap());
            assert!(calls.is_sorted_by(|a, b| a < b), "{source}: {calls:?}");
            assert!((45..=49).contains(&calls.len()), "{source}: {calls:?}");
        }
    }
}

#[test]
fn a_predicate_sees_the_open_rules_in_completion_and_in_a_message() {
    let text = "grammar G; s : (block | item)* EOF ; block : '(' item* ')' ;
        item : 'a' | {isInBlock}? 'b' ; C : 'c' ;";
    let grammar = load(text, |names| {
        let block = names.rule("block")?;
        let hooks = ParserHooks::new(|| ()).predicate("isInBlock", move |(), context| {
            context.rules().any(|open| open.rule == block)
        });
        Ok(Hooks::new().parser(hooks))
    })
    .unwrap();
    let is_expected = |source: &str| {
        let tokens = grammar.tokenize(source).unwrap().tokens;
        let parser =
            Parser::new(grammar.runtime(), source.as_bytes(), &tokens, grammar.predicates());
        let rule = grammar.rule("s").unwrap();
        let expected = parser.with_hooks(grammar.hooks()).expected_at(rule, source.len());
        expected.tokens.contains(&grammar.kind("'b'").unwrap())
    };
    assert_eq!(["a", "(", "(a", "(a)"].map(is_expected), [false, true, true, false]);
    let parse = grammar.parse("s", "(aac)").unwrap();
    assert_eq!(parse.diagnostics()[0].to_string(), "expected `)`, `a` or `b`, found `c`");
}

#[test]
fn a_reparse_runs_every_action() {
    let (grammar, log) = load_logging("grammar G; s : item* EOF ; item : 'a' {log} ';' ;");
    let (source, rule) = (b"a;a;a;a;a;a;a;a;", grammar.rule("s").unwrap());
    let tokens = grammar.tokenize(source).unwrap().tokens;
    let parser = Parser::new(grammar.runtime(), source, &tokens, grammar.predicates());
    let output = parser.parse(rule);
    let reuse_info = output.reuse_info().clone();
    let tree: Tree = output.finish(source.as_slice().into(), tokens.clone()).0;
    let changed = InputEdit { start: 0, old_end: 1, new_end: 1 };
    parser
        .with_hooks(grammar.hooks())
        .reparse(rule, Previous { tree: &tree, reuse_info: &reuse_info, changed });
    assert_eq!(log.lock().unwrap().len(), 8);
}

#[test]
fn prediction_ignores_a_predicate_after_an_action_but_not_after_init() {
    let parse_with = |rule: &str| {
        let hooks = ParserHooks::new(|| false)
            .action("set", |is_set, _| *is_set = true)
            .predicate("isSet", |is_set, _| *is_set);
        let text = format!("grammar G; s : (a | b) EOF ; b : 'x' ; {rule}");
        load(&text, |_| Ok(Hooks::new().parser(hooks))).unwrap().parse("s", "x").unwrap().sexpr()
    };
    assert_eq!(parse_with("a : {set} {isSet}? 'x' ;"), "(s (a x) <EOF>)");
    assert_eq!(parse_with("a @init {set} : {isSet}? 'x' ;"), "(s (b x) <EOF>)");
}

#[test]
fn actions_keep_the_precedence_of_operators() {
    let (grammar, log) =
        load_logging("grammar G; e @after {log} : e '*' e {log} | e '+' e {log} | 'x' ;");
    assert_eq!(grammar.parse("e", "x*x+x").unwrap().sexpr(), "(e (e (e x) * (e x)) + (e x))");
    assert_eq!(*log.lock().unwrap(), [3, 3, 5, 5, 5]);
}

#[test]
fn hooks_that_do_not_fit_the_grammar_are_errors() {
    let text = "grammar G; s : {isType}? WORD {declare();} ; WORD : 'a' ;";
    let format_error = |bind: fn(&Names<'_>) -> Result<Hooks, HookError>| {
        load(text, bind).unwrap_err().to_string()
    };
    assert_eq!(
        format_error(|names| names.token("WROD").map(|_| Hooks::new())),
        "the grammar has no token `WROD`; did you mean `WORD`?"
    );
    assert_eq!(
        format_error(|_| Ok(Hooks::new().predicate("istype", |_| true))),
        "the grammar has no parser predicate `istype`; did you mean `isType`?"
    );
    assert_eq!(
        format_error(|_| Ok(Hooks::new()
            .predicate("isType", |_| true)
            .predicate("!isType", |_| true))),
        "the parser predicate `isType` has two hooks"
    );
    let unbound = format_error(|_| Ok(Hooks::new().predicate("isType", |_| true)));
    assert!(unbound.starts_with("G.g4:1:31: this action is not bound"), "{unbound}");
}
