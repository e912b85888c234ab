//! The warnings about a grammar, and the suggestions for misspelt names.

use phront_parser::grammar::{Grammar, GrammarDiagnostic, LoadError};

/// Formats each diagnostic as its variant, its text and its suggestion.
fn check_texts(texts: &[&str]) -> String {
    let loader = texts.iter().fold(Grammar::loader(), |loader, &text| loader.text("G.g4", text));
    let diagnostics = match loader.compile() {
        Ok(definition) => definition.warnings(),
        Err(LoadError::Invalid(errors)) => errors,
        Err(error) => panic!("{error}"),
    };
    let format = |found: &GrammarDiagnostic| {
        let variant = format!("{:?}", found.kind());
        let suggestion = found.suggestion().map_or(String::new(), |name| format!(" -> {name}"));
        format!(
            "{} {}{suggestion}",
            variant.split(' ').next().unwrap(),
            &found.file_text()[found.range()]
        )
    };
    Vec::from_iter(diagnostics.iter().map(format)).join("; ")
}

fn check_cases(cases: &[(&str, &str)]) {
    for (rules, expected) in cases {
        assert_eq!(
            check_texts(&[&format!("grammar G; {rules} A : 'a' ; B : 'b' ;")]),
            *expected,
            "{rules}"
        );
    }
}

#[test]
fn it_reports_what_antlr_reports() {
    check_cases(&[
        (
            "options { caseInsensitve = true; } s : A ;",
            "UnknownOption caseInsensitve -> caseInsensitive",
        ),
        ("s options { k = 2; } : A<x=1> {p}?<fail='f'> ;", "UnknownOption k; UnknownOption x"),
        ("s : s A<assoc=right> s | B ;", "MisplacedAssociativity assoc"),
        ("s : s (<assoc=right> A) s | B ;", "MisplacedAssociativity assoc"),
        ("s : <assoc=rigth> s A s | B ;", "Unexpected assoc"),
        ("s : <assoc=right> s A s | <assoc=left> s B s | B ;", ""),
        (
            "s : C ; C : '<' .* '>' | '[' ('x' | .)+ ']' | '(' .*? ')' ;",
            "GreedyWildcard .; GreedyWildcard ('x' | .)",
        ),
        ("s : x=(A B) y=(A | B) z=~A ;", "LabelledBlock x"),
        ("s : x=A x=t y=A y+=A z=A z=B ; t : B ;", "LabelTypeConflict x; LabelTypeConflict y"),
        ("s : x=A # One | x=t # Two ; t : B ;", ""),
        ("s : A # One | B ;", "PartlyLabelled B"),
        ("options { tree = shaped; } s : x=(A B) # One | B ;", ""),
        ("s : (A | end)* ; end : EOF ;", "EofInLoop (A | end)"),
        ("s : (A (B | EOF))* EOF ;", ""),
        ("s : N ; N : '#' ('x' | EOF)* ;", "EofInLoop ('x' | EOF)"),
        ("s : N ; N : '#' 'x'* ('y' | EOF) ;", ""),
        ("s : A ; fragment F : 'f' {run();} ;", "ActionInFragment {run();}"),
    ]);
    let lexer = "lexer grammar L; A : 'a' -> pushMode(M) ; mode M; B : 'b' ; C : 'c' ;";
    assert_eq!(check_texts(&[lexer]), "");
    assert_eq!(check_texts(&["grammar G; import L; s : A B ;", lexer]), "ModeOutsideLexer M");
}

#[test]
fn it_reports_rules_and_tokens_that_no_input_can_use() {
    check_cases(&[
        ("s : A EOF ; t : A u? ; u : B t ; v : B EOF ;", "UnusedRule t; UnusedRule u"),
        ("s : {lookahead(t)}? A EOF ; t : A ;", ""),
        ("t : A ; s : t B ;", ""),
        (
            "s : t EOF ; t : A u | B t+ ; u : A (t | B u) ;",
            "NonTerminatingRule t; NonTerminatingRule u",
        ),
        ("s : A s? ;", ""),
        (
            "s : A W ' ' N ~W ; W : ' ' -> skip ; N : 'n' -> channel(HIDDEN) ;",
            "HiddenToken W; HiddenToken ' '; HiddenToken N",
        ),
        ("s : M ; M : 'm' -> more ;", "HiddenToken M"),
        ("s : W ; W : ' ' -> skip ; V : 'v' -> type(W) ;", ""),
    ]);
}

#[test]
fn it_suggests_a_name_for_a_misspelt_one() {
    check_cases(&[
        (
            "s : statment other ; statement : A ;",
            "UnknownRule statment -> statement; UnknownRule other",
        ),
        (
            "s : NUMBR NUMBE ; NUMBER : '1' ;",
            "UndefinedToken NUMBR -> NUMBER; UndefinedToken NUMBE -> NUMBER",
        ),
        ("s : number ; NUMBER : '1' ;", "UnknownRule number -> NUMBER"),
        ("s : N ; N : DIGT ; fragment DIGIT : '1' ;", "UnknownRule DIGT -> DIGIT"),
        ("s : A ; W : ' ' -> channel(HIDEN) ;", "UnknownArgument HIDEN -> HIDDEN"),
        ("s : A ; W : ' ' -> skp ;", "InvalidCommand skp -> skip"),
        ("s : A ; W : ' ' -> mode ;", "InvalidCommand mode"),
    ]);
    let error = Grammar::from_text("grammar G; start : strat ;").unwrap_err().to_string();
    assert_eq!(error, "<grammar>:1:20: there is no rule `strat`; did you mean `start`?");
}
