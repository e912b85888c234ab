//! The messages of syntax errors, for any grammar.

use phront_parser::grammar::Grammar;

const GRAMMAR: &str = r#"grammar G;
    file : stmt* EOF ;
    stmt : 'print' expr ';' | 'let' ID '=' expr ';' | 'let' ID ':' ID ';' ;
    expr : ID | NUMBER | STRING | '(' expr ')' ;
    ID : [a-z]+ ;
    NUMBER : [0-9]+ ;
    STRING : '"' ~["\n]* '"' ;
    SPACE : [ \n]+ -> skip ;"#;

/// Each diagnostic, followed by its labels.
fn list_messages(source: &str) -> Vec<String> {
    let grammar = Grammar::from_text(GRAMMAR).unwrap();
    let parse = grammar.parse("file", source.as_bytes()).unwrap();
    let messages = parse.diagnostics().iter().flat_map(|diagnostic| {
        let labels = diagnostic.labels.iter().map(|label| label.message.to_string());
        std::iter::once(diagnostic.to_string()).chain(labels)
    });
    messages.collect()
}

#[test]
fn a_message_has_the_found_text_and_every_expected_token() {
    assert_eq!(list_messages("print ;"), ["expected `(`, ID, NUMBER or STRING, found `;`"]);
    // The alternatives differ only in their third token.
    assert_eq!(list_messages("let a 12;"), ["expected `=` or `:`, found `12`"]);
    assert_eq!(
        list_messages("print 1; 2"),
        ["expected `print`, `let` or the end of the input, found `2`"]
    );
}

#[test]
fn a_label_names_the_cause() {
    assert_eq!(list_messages("prnit 1;")[1], "did you mean `print`?");
    assert_eq!(list_messages("let a =\nprint 1;")[1], "this line is unfinished; expected expr");
}

#[test]
fn a_lexer_error_does_not_cascade() {
    for (source, text) in
        [("print @;", "@"), ("print \"a;\nprint 1;", "\"a;\\n"), ("let a @ 1;", "@")]
    {
        assert_eq!(list_messages(source), [format!("no token matches `{text}`")]);
    }
    assert_eq!(list_messages("print @; print 1; print;").len(), 2);
}
