//! Tests of the reader.

use super::read;
use crate::grammar::model::{Atom, CharItem, Element, FileKind, Repeat};

fn elements(rule: &str) -> Vec<Element> {
    read(&format!("grammar G; {rule}"), 0).unwrap().rules.remove(0).alternatives.remove(0).elements
}

fn atoms(rule: &str) -> Vec<Atom> {
    elements(rule).into_iter().map(|element| element.atom).collect()
}

#[test]
fn reads_every_section() {
    let text = "\u{feff}lexer grammar L; options { a = b.c; d = 'e'; } import M, x = N;
        tokens { A, B, } channels { C } @lexer::members { \"}\" '}' /* } */ { } }
        fragment F options { caseInsensitive = true; } : 'f';
        mode Inner; X : F -> channel(2), popMode; mode DEFAULT_MODE; Y : 'y';";
    let file = read(text, 0).unwrap();
    assert_eq!(file.kind, FileKind::Lexer);
    assert_eq!([&file.options[0].value, &file.options[1].value], ["b.c", "e"]);
    assert_eq!([&file.imports[0].text, &file.imports[1].text], ["M", "N"]);
    assert_eq!((file.tokens.len(), file.channels.len()), (2, 1));
    assert_eq!(file.actions[0].role.text, "lexer::members");
    assert_eq!(file.actions[0].code, "\"}\" '}' /* } */ { }");
    let [f, x, y] = &file.rules[..] else { panic!("three rules") };
    assert!(f.fragment && f.mode.is_none() && y.mode.is_none());
    assert_eq!(x.mode.as_ref().unwrap().text, "Inner");
    assert_eq!(x.alternatives[0].commands.len(), 2);
}

#[test]
fn keeps_doc_comments_with_any_line_end() {
    for end in ["\n", "\r\n", "\r"] {
        let text = "grammar G; // x\n/**\n * One.\n * Two.\n */ r : /** A. */ A /** B. */ | B;";
        let rule = read(&text.replace('\n', end), 0).unwrap().rules.remove(0);
        assert_eq!(rule.doc.as_deref(), Some("One.\nTwo."));
        assert_eq!(rule.alternatives[0].doc.as_deref(), Some("A."));
        assert_eq!(rule.alternatives[1].doc.as_deref(), Some("B."));
    }
}

#[test]
fn reads_labels_suffixes_and_code() {
    let read = elements("r[int a] returns [int[] b] : x+=tokens[1]*? { p() }?<fail='f'> {a} # L;");
    assert!(read[0].list_label && !read[0].greedy && read[0].repeat == Repeat::ZeroOrMore);
    assert_eq!(read[0].atom, Atom::Rule { name: "tokens".into(), arguments: Some("1".into()) });
    assert_eq!(read[1].atom, Atom::Predicate("p()".into()));
    assert_eq!(read[1].options[0].value, "f");
    assert_eq!(read[2].atom, Atom::Action("a".into()));
}

#[test]
fn decodes_literals_and_sets() {
    let one = |c: char| CharItem::Range(c.into(), c.into());
    let letter = CharItem::Property { name: "L".into(), negated: true };
    assert_eq!(
        atoms(r"A : '\'\n\u00e9\u{1F600}\uD83D\uDE00' [-a-c-\]\P{L}'-] '0'..'9';"),
        [
            Atom::Literal(vec![39, 10, 0xe9, 0x1f600, 0x1f600]),
            Atom::CharSet(vec![
                one('-'),
                CharItem::Range(97, 99),
                one('-'),
                one(']'),
                letter,
                one('\''),
                one('-'),
            ]),
            Atom::CharSet(vec![CharItem::Range(48, 57)]),
        ]
    );
}

#[test]
fn locates_errors() {
    let deep = format!("r : {}", "(".repeat(100_000));
    for (rule, message, error_text) in [
        ("r : A", "expected `|` or `;`, but the file ends", ""),
        ("r : A b : B;", "expected `|` or `;`, found `:`", ":"),
        ("A : 'a\n';", "this literal is never closed", "'a"),
        ("A : [a\n];", "this set is never closed", "["),
        ("r : { {} ;", "this `{` is never closed", "{"),
        ("/* r", "this comment is never closed", "/*"),
        (r"A : '\q';", r"`\q` is not a valid escape here", r"'\q'"),
        ("A : [z-a];", "this range ends before it starts", "[z-a]"),
        ("A : 'ab'..'c';", "each end of a range must be one character", "'ab'..'c'"),
        (&deep, "parentheses are nested more than 64 deep", "("),
    ] {
        let text = format!("grammar G; {rule}");
        let error = read(&text, 0).unwrap_err();
        assert_eq!((error.to_string().as_str(), &text[error.span.range]), (message, error_text));
    }
}
