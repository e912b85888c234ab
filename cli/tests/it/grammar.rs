//! `phront grammar ...`

use std::fs;

use serde_json::json;

use crate::support::{TestDirectory, pipe};

const TINY: &str = "grammar Tiny;
program : (variable | statement)* EOF ;
variable : 'int' ID ';' | 'int' ID '=' ID ';' ;
statement : 'if' statement ('else' statement)? | ID ';' ;
ID : [a-z]+ ;
NOTE : '#' ~'\\n'* -> channel(HIDDEN) ;
SPACE : [ \\n] -> skip ;
";

fn tiny() -> TestDirectory {
    TestDirectory::with(&[("Tiny.g4", TINY), ("in/a.t", "int i;"), ("in/b.t", "x;\nint j = k;")])
}

#[test]
fn parse_prints_a_line_a_file_and_goes_on_after_a_failure() {
    let run = tiny()
        .run("grammar parse --grammar Tiny.g4 --rule program --format sexpr in/a.t no in/b.t");
    let trees = "(program (variable int i ;) <EOF>)\n\
                 (program (statement x ;) (variable int j = k ;) <EOF>)\n";
    assert_eq!(run.stdout, trees);
    run.fails_with("cannot read no");
    let run = tiny().run("grammar parse -g Tiny.g4 --format derivation in/a.t");
    assert_eq!((run.status, &*run.stdout), (0, "<program>\n=> <variable> EOF\n=> int i ; EOF\n"));
}

#[test]
fn input_after_the_start_rule_is_a_warning_and_an_error_is_not() {
    let run = tiny().pipe("grammar parse -g Tiny.g4 -r variable --format sexpr -", "int i; x");
    assert_eq!((run.status, &*run.stdout), (0, "(variable int i ;)\n"));
    assert!(run.stderr.starts_with("-:1:8: warning"), "{}", run.stderr);
    let run = tiny().pipe("grammar parse -g Tiny.g4 --format json -", "int int");
    assert_eq!((run.status, run.field("end")), (1, vec!["7".into()]));
}

#[test]
fn a_split_grammar_runs_and_half_of_one_says_what_is_missing() {
    let directory = TestDirectory::with(&[
        ("L.g4", "lexer grammar L; A : 'a' ;"),
        ("P.g4", "parser grammar P; s : {on}? A {act();} ;"),
    ]);
    let parse = |flags| directory.pipe(&format!("grammar parse --format sexpr {flags} -"), "a");
    assert_eq!(parse("-g P.g4 -g L.g4 --ignore-actions --predicate on=true").stdout, "(s a)\n");
    assert_eq!(parse("-g P.g4 -g L.g4 --ignore-actions --predicate on=false").status, 1);
    parse("-g P.g4 -g L.g4").fails_with("--predicate 'on=true'");
    parse("-g P.g4 -g L.g4").fails_with("--ignore-actions");
    parse("-g L.g4").fails_with("no parser rules");
    parse("-g L.g4 -r t").fails_with("no parser rule `t`");
    parse("-g None.g4").fails_with("cannot read None.g4");
    parse("").fails_with("--grammar");
}

#[test]
fn tokens_show_their_channels() {
    let run = tiny().pipe("grammar tokens -g Tiny.g4 --format json -", "x#y");
    assert_eq!(run.field("kind"), ["ID", "NOTE"]);
    assert_eq!(run.field("channel"), ["0", "1"]);
    assert_eq!(tiny().pipe("grammar tokens -g Tiny.g4 -", "?").status, 1);
}

#[test]
fn check_locates_errors() {
    let directory = tiny();
    assert_eq!(directory.run("grammar check --grammar Tiny.g4").status, 0);
    directory.write("Bad.g4", "grammar Bad;\ns : 'a' missing ;");
    let run = directory.run("grammar check --format json Bad.g4");
    assert_eq!(
        (run.status, run.field("line"), run.field("column")),
        (1, vec!["2".into()], vec!["9".into()])
    );
    directory.write("Odd.g4", "grammar Odd; s : A B ; A : 'a'+ ; B : 'aa' ;");
    let run = directory.run("grammar check --format json Odd.g4");
    assert_eq!((run.status, run.field("severity")), (0, vec!["warning".into()]));
    let check_strictly =
        |name| directory.run(&format!("grammar check --deny-warnings {name}")).status;
    assert_eq!(["Odd.g4", "Tiny.g4"].map(check_strictly), [1, 0]);
}

#[test]
fn ll_k_reports_the_decisions_that_it_cannot_make() {
    let directory = tiny();
    let run = directory.run("grammar check --format json --ll 2 Tiny.g4");
    assert_eq!(run.field("line"), ["3", "4"]);
    assert!(run.field("message")[0].ends_with("when the next tokens are 'int' ID"));
    assert_eq!(directory.run("grammar check --format json --ll 3 Tiny.g4").field("line"), ["4"]);
    assert_eq!(directory.run("grammar parse -g Tiny.g4 --ll 3 in/b.t").status, 0);
    let run = directory.run("grammar parse -g Tiny.g4 --ll 2 in/b.t");
    assert!(run.status == 1 && run.stderr.starts_with("in/b.t:2:1: error[lookahead]"));
}

#[test]
fn generate_writes_the_librarys_code_and_never_over_a_grammar() {
    let directory = tiny();
    let definition = phront::parser::grammar::Grammar::loader().text("Tiny.g4", TINY).compile();
    let code = phront::parser::generate::code(&definition.unwrap());
    assert_eq!(directory.run("grammar generate --grammar Tiny.g4").stdout, code);
    assert_eq!(directory.run("grammar generate Tiny.g4 -o tiny.rs").status, 0);
    directory.write("Bad.g4", "grammar");
    assert_eq!(directory.run("grammar generate Bad.g4 -o tiny.rs").status, 1);
    assert_eq!(fs::read_to_string(directory.path("tiny.rs")).unwrap(), code);
    directory.run("grammar generate Tiny.g4 -o Tiny.g4").fails_with("names a grammar");
}

#[test]
fn the_doc_comment_of_a_literal_kind_has_its_whole_text() {
    let directory = TestDirectory::with(&[("G.g4", r"grammar G; s : '\r\n' '\t' '`' '```' ;")]);
    let code = directory.run("grammar generate G.g4").stdout;
    for text in [r"\r\n", r"\t", "`", r"\u{60}\u{60}`"] {
        assert!(code.contains(&format!("/// The token `` {text} ``.")), "{text}");
    }
}

#[test]
fn profile_puts_the_costliest_decision_first() {
    let run = tiny().run("grammar profile -g Tiny.g4 --format json --top 1 in/a.t in/b.t");
    let [row] = &run.json()[..] else { panic!("{}", run.stdout) };
    let fields =
        ["rule", "calls", "lookahead", "max_depth", "cache_misses", "fallbacks", "deepest"];
    let expected = json!(["variable", 2, 6, 3, 4, 0, "in/a.t:1:1"]);
    assert_eq!(json!(fields.map(|name| &row[name])), expected);
    assert!(row["place"].as_str().unwrap().starts_with("Tiny.g4:3:"));
}

#[test]
fn ambiguities_come_with_their_trees() {
    let source = "if if a; else b;\n".repeat(2);
    let run = tiny().pipe("grammar ambiguities -g Tiny.g4 --format json -", &*source);
    let trees = json!([
        {"alternative": 1, "sexpr": "(statement if (statement if (statement a ;) else (statement b ;)))"},
        {"alternative": 2, "sexpr": "(statement if (statement if (statement a ;)) else (statement b ;))"},
    ]);
    assert_eq!(
        (run.status, &run.json()[0]["trees"], run.field("count")),
        (1, &trees, vec!["2".into()])
    );
    let text = tiny().pipe("grammar ambiguities -g Tiny.g4 --all -", source).stdout;
    assert_eq!(text.matches("alternative 1 (taken): 'else' statement\n").count(), 2, "{text}");
    assert_eq!(tiny().run("grammar ambiguities -g Tiny.g4 in").status, 0);
}

#[test]
fn a_changed_grammar_fails_its_recorded_derivations() {
    let directory = tiny();
    directory.run("grammar test -g Tiny.g4 in").fails_with("write it with --record");
    assert_eq!(directory.run("grammar test -g Tiny.g4 --record in").status, 0);
    let run = directory.run("grammar test -g Tiny.g4 in");
    assert_eq!((run.status, &*run.stderr), (0, "Compared 2 derivations: 0 changed\n"));

    directory.write("Tiny.g4", TINY.replace("'=' ID ';' ;", "'=' value ';' ; value : ID ;"));
    let run = directory.run("grammar test -g Tiny.g4 in/a.t in/b.t");
    let report = "in/b.t: the derivation differs at step 3
  recorded: => x ; int j = k ; EOF
       now: => x ; int j = <value> ; EOF\n";
    assert_eq!((run.status, &*run.stdout), (1, report));
}

#[test]
fn the_tools_read_php_when_no_grammar_is_given() {
    let source = "<?php if ($a) if ($b) f(); else g(1 + 2 * 3);";
    let trace = pipe("grammar trace -", source).stdout;
    assert!(trace.starts_with("enter sourceFile, line 1\n") && trace.contains("consume 'else'\n"));
    assert!(pipe("grammar profile --format json -", source).field("rule").contains(&"expr".into()));
    assert_eq!(pipe("grammar ambiguities -", source).status, 0);

    let directory = TestDirectory::with(&[("a.php", source)]);
    assert_eq!(directory.run("grammar test --record .").status, 0);
    let recorded = fs::read_to_string(directory.path("a.php.derivation")).unwrap();
    assert_eq!(recorded, directory.run("parse --format derivation a.php").stdout);
    assert_eq!(directory.run("grammar test .").status, 0);
}

#[test]
fn json_has_the_labels_of_the_path_that_the_parser_took() {
    let grammar = "grammar T; t : (database=ID '.' schema=ID? '.' | schema=ID '.')? tableName=ID EOF; ID : [a-z]+ ;";
    let run = TestDirectory::with(&[("T.g4", grammar)])
        .pipe("grammar parse -g T.g4 --format json -", "dbo.users");
    let children = run.json()[0]["children"].as_array().unwrap().clone();
    let fields: Vec<_> = children.iter().map(|child| child["field"].as_str()).collect();
    assert_eq!(fields, [Some("schema"), None, Some("tableName"), None]);
}

#[test]
fn trees_and_errors_are_recorded_in_the_convention_of_grammars_v4() {
    let directory = tiny();
    directory.write("in/c.t", "x;\nint ;");
    let run_test = |flags: &str| directory.run(&format!("grammar test -g Tiny.g4 {flags}"));
    assert_eq!(run_test("--format tree in/a.t").status, 0);
    assert_eq!(run_test("--format tree in").status, 1);
    assert_eq!(run_test("--format tree --record in").status, 0);
    let read = |name| fs::read_to_string(directory.path(name)).unwrap();
    assert_eq!(read("in/a.t.tree"), "(program (variable int i ;) <EOF>)");
    assert!(read("in/c.t.errors").starts_with("line 2:4 expected ID"));
    let run = run_test("in");
    assert_eq!((run.status, &*run.stderr), (0, "Compared 3 files: 0 changed\n"));

    directory.write("in/a.t.tree", "(program (variable int j ;) <EOF>)\r\n");
    let run = run_test("in/a.t");
    assert!(run.status == 1 && run.stdout.contains("now: (program (variable int i ;) <EOF>)"));
    for (errors, status) in [
        ("line 2:4 missing ID at ';'\nline 9:9 mismatched input", 0),
        ("line 2:3 missing ID at ';'", 1),
        ("line 2:4 expected something else", 1),
        ("", 1),
    ] {
        directory.write("in/c.t.errors", errors);
        assert_eq!(run_test("in/c.t").status, status, "{errors}");
    }
    directory.write("in/b.t.errors", "line 1:0 missing ID at ';'");
    assert!(run_test("in/b.t").stdout.contains("now: (no error)"));
}

#[test]
fn a_token_file_replaces_a_lexer_that_needs_hooks() {
    let tokens = r#"{"kind":"A","start":0,"end":1}
        {"kind":"IN","start":2,"end":2,"channel":0}
        {"kind":"'b'","start":2,"end":3}"#;
    let directory = TestDirectory::with(&[
        ("G.g4", "grammar G; tokens { IN } s : A IN 'b' EOF ; A : {p()}? 'a' {act();} ;"),
        ("in/a.t", "a b"),
        ("in/a.t.jsonl", tokens),
    ]);
    let run =
        |command: &str| directory.run(&format!("grammar {command} -g G.g4 --tokens {{}}.jsonl"));
    assert_eq!(run("parse --format sexpr in/a.t").stdout, "(s a  b <EOF>)\n");
    assert!(run("trace in/a.t").stdout.contains("consume IN"));
    for command in ["profile in", "ambiguities in", "test --record in", "tokens in/a.t"] {
        assert_eq!(run(command).status, 0, "{command}");
    }
    for (from, to, message) in [
        ("\"IN\"", "\"OUT\"", "a.t.jsonl:2: the grammar has no token `OUT`"),
        ("\"end\":3", "\"end\":4", "a.t.jsonl:3: the range 2..4 is not within 2..3"),
        ("\"end\":1", "\"stop\":1", "a.t.jsonl:1: missing field `end`"),
    ] {
        directory.write("in/a.t.jsonl", tokens.replace(from, to));
        run("parse in/a.t").fails_with(message);
        run("profile in").fails_with(message);
    }
}

#[test]
fn a_misspelt_name_gets_a_suggestion() {
    let directory =
        TestDirectory::with(&[("G.g4", "grammar G; s : {strict}? WROD {act();} ; WORD : 'a' ;")]);
    let run = directory.run("grammar check G.g4");
    assert!(run.status == 0 && run.stdout.contains("did you mean `WORD`?"));
    let flags = "-g G.g4 --ignore-actions --predicate strict=true --predicate strcit=false";
    directory.pipe(&format!("grammar parse {flags} -"), "a").fails_with("did you mean `strict`?");
}

#[test]
fn trees_and_rules_are_drawn_with_their_text_escaped() {
    let directory = TestDirectory::with(&[("G.g4", r#"grammar G; s : x='<&"\\' t* ; t : 'b' ;"#)]);
    let tree = directory.pipe("grammar parse -g G.g4 --format dot -", r#"<&"\"#).stdout;
    let expected = r#"digraph tree {
  ordering=out;
  n0 [label="s"];
  n1 [label="T__0 \"<&amp;\\\"\\\\\"", shape=box];
  n0 -> n1 [label="x"];
}
"#;
    assert_eq!(tree, expected);

    let atn = directory.run("grammar atn G.g4 -r s").stdout;
    assert!(atn.contains("[label=d0, shape=diamond]") && atn.contains("[label=\"t\"]"));
    assert_eq!((atn.matches("subgraph").count(), atn.matches(" -> ").count()), (1, 6));

    let svg = directory.run("grammar diagram G.g4").stdout;
    assert!(svg.starts_with("<svg") && svg.contains("&lt;&amp;") && !svg.contains("<&"));
    directory.run("grammar diagram G.g4 -r u").fails_with("no parser rule `u`");
}
