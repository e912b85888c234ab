//! The values of literals, on both trees.

use phront::ast::{AstNode, Expr, PhpNode};
use phront::literal::{Piece, Value};
use phront::{ParseOptions, PhpVersion};

fn parse(code: &[u8], version: PhpVersion) -> phront::Parse {
    phront::parse_with(
        &[b"<?php ", code, b";\n"].concat(),
        &ParseOptions { version, ..Default::default() },
    )
}

#[track_caller]
fn value_in(version: PhpVersion, code: impl AsRef<[u8]>) -> Value<'static> {
    fn first<N: PhpNode>(root: &N, version: PhpVersion) -> Option<Value<'static>> {
        root.descendants_of::<Expr<N>>().find_map(|it| it.literal(version).map(Value::into_owned))
    }
    let parse = parse(code.as_ref(), version);
    let value = first(&parse.root(), version);
    assert_eq!(value, first(&parse.syntax(), version));
    value.expect("a literal")
}

#[track_caller]
fn value(code: impl AsRef<[u8]>) -> Value<'static> {
    value_in(PhpVersion::NEWEST, code)
}

fn string(bytes: &(impl AsRef<[u8]> + ?Sized)) -> Value<'_> {
    Value::String(bytes.as_ref().into())
}

/// The parts of a string, with its code in angle brackets.
fn pieces(code: &str) -> Vec<String> {
    fn of<N: PhpNode>(root: &N) -> Vec<String> {
        let version = PhpVersion::NEWEST;
        let pieces: Vec<_> = match root.descendants_of::<Expr<N>>().next() {
            Some(Expr::InterpolatedString(string)) => string.pieces(version).collect(),
            Some(Expr::HeredocExpr(heredoc)) => heredoc.pieces(version).collect(),
            Some(Expr::ShellExpr(command)) => command.pieces(version).collect(),
            other => panic!("{other:?} has no parts"),
        };
        let show = |piece| match piece {
            Piece::Text(_, value) => String::from_utf8(value).unwrap(),
            Piece::<N>::Code(code) => format!("<{}>", code.syntax().bytes().escape_ascii()),
        };
        pieces.into_iter().map(show).collect()
    }
    let parse = parse(code.as_bytes(), PhpVersion::NEWEST);
    assert_eq!(of(&parse.root()), of(&parse.syntax()));
    of(&parse.root())
}

#[test]
fn integers_in_every_base() {
    for code in ["255", "2_55", "0xfF", "0X0_F_F", "0377", "0_377", "0o377", "0O377", "0b1111_1111"]
    {
        assert_eq!(value(code), Value::Int(255), "{code}");
    }
    for code in ["9223372036854775807", "0x007fffffffffffffff", "0777777777777777777777"] {
        assert_eq!(value(code), Value::Int(i64::MAX), "{code}");
    }
    assert_eq!(value("0"), Value::Int(0));
    assert_eq!(value_in(PhpVersion::V5_6, "01792"), Value::Int(0o17));
}

#[test]
fn integers_overflow_into_floats() {
    for code in ["9223372036854775808", "0x8000000000000000", "01000000000000000000000"] {
        assert_eq!(value(code), Value::Float(2_f64.powi(63)), "{code}");
    }
    // PHP's own rounding, which misses the nearest float.
    assert_eq!(value(format!("0b1{}", "0".repeat(63))), Value::Float(2_f64.powi(63).next_down()));
    assert_eq!(value("0xE000000000000000"), Value::Float(14.0 * 2_f64.powi(60)));
    assert_eq!(value("9".repeat(400)), Value::Float(f64::INFINITY));
}

#[test]
fn floats() {
    let cases = [("1.", 1.0), (".5", 0.5), ("1_0.2_5", 10.25), ("1.E+2", 100.0), ("017.5", 17.5)];
    for (code, expected) in cases.into_iter().chain([("09e1", 90.0), ("1e-999", 0.0)]) {
        assert_eq!(value(code), Value::Float(expected), "{code}");
    }
}

#[test]
fn single_quotes_have_two_escapes() {
    assert_eq!(value(r#"'\\ \' \" \n \x41 \u{41}'"#), string(r#"\ ' \" \n \x41 \u{41}"#));
    assert_eq!(value(b"B'caf\xe9'"), string(b"caf\xe9"));
    assert_eq!(value("''"), string(""));
}

#[test]
fn double_quotes() {
    assert_eq!(value(r#"b"\n\r\t\v\e\f\\\$\"""#), string("\n\r\t\x0b\x1b\x0c\\$\""));
    assert_eq!(value(r#""\' \` \q \{ \8 \xg \u \u41""#), string(r"\' \` \q \{ \8 \xg \u \u41"));
    assert_eq!(value(r#""\0\18\1011\777\x4\x414\XfF""#), string(b"\0\x018A1\xff\x04A4\xff"));
    assert_eq!(value(r#""\u{0000041}\u{e9}\u{1F600}""#), string("Aé😀"));
    assert_eq!(value(r#""\u{D83D}""#), string(b"\xed\xa0\xbd"));
    assert_eq!(value(r#""\u{110000} \u{} \u{4""#), string(r"\u{110000} \u{} \u{4"));
}

#[test]
fn escapes_follow_the_version() {
    let code = r#""\e\u{41}""#;
    assert_eq!(value_in(PhpVersion::V5_3, code), string(r"\e\u{41}"));
    assert_eq!(value_in(PhpVersion::V5_4, code), string("\x1b\\u{41}"));
    assert_eq!(value_in(PhpVersion::V7_0, code), string("\x1bA"));
}

#[test]
fn heredocs_lose_indentation_and_the_last_line_end() {
    for end in ["\n", "\r\n", "\r"] {
        let code = "<<<A\n   a\\n  b\n \n\n  \\tc\\\n  A".replace('\n', end);
        assert_eq!(value(code), string(&format!(" a\n  b{end}{end}{end}\tc\\")), "{end:?}");
    }
    assert_eq!(value("<<<A\nA"), string(""));
    assert_eq!(value("<<<A\n\n\nA"), string("\n"));
    assert_eq!(value("<<<\"A\"\n\\\" \\` \\$\nA"), string("\\\" \\` $"));
    assert_eq!(value("<<<'A'\n\t\t\\\\ \\n $a\n\tA"), string("\t\\\\ \\n $a"));
}

#[test]
fn text_between_interpolations() {
    assert_eq!(pieces(r#""\"$a\n{$b}\`""#), ["\"", "<$a>", "\n", "<{$b}>", "\\`"]);
    assert_eq!(pieces(r#"`\"$a\``"#), ["\\\"", "<$a>", "`"]);
    assert_eq!(pieces("<<<A\n  $a  b\n   $c\n  A"), ["", "<$a>", "  b\n ", "<$c>", ""]);
}

#[test]
fn a_bare_index_is_an_integer_only_as_php_would_print_one() {
    let index = |text| value(format!("\"$a[{text}]\""));
    for number in [0, 12, -12, i64::MAX, -i64::MAX] {
        assert_eq!(index(number.to_string()), Value::Int(number));
    }
    for text in ["b", "-0", "012", "0x1", "1_0", "9223372036854775808", "-9223372036854775808"] {
        assert_eq!(index(text.to_owned()), string(text));
    }
}
