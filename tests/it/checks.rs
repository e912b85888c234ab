//! The ranges and labels of compile-time errors, and the checks' scalability. `verdicts` tests which
//! code is rejected.

use phront::diagnostic::DiagnosticKind;

/// Each compile-time error as `code`, the text that it points to and that of its label.
fn find_errors(code: &str) -> Vec<String> {
    let source = format!("<?php {code}");
    let parse = phront::parse(source.as_bytes());
    let errors =
        parse.diagnostics().iter().filter(|it| matches!(it.kind, DiagnosticKind::Compile(_)));
    errors
        .map(|error| {
            let label = error
                .labels
                .first()
                .map_or(String::new(), |label| format!(" ~ {}", &source[label.range]));
            format!("{} {}{label}", error.code(), &source[error.range])
        })
        .collect()
}

#[test]
fn an_enum_case_may_use_a_constant_of_a_third_party_extension() {
    let options = phront::ParseOptions { version: phront::PhpVersion::V8_1, ..Default::default() };
    let is_valid = |value: &str| {
        let source = format!("<?php enum A: int {{ case B = {value}; }}");
        !phront::parse_with(source.as_bytes(), &options).has_errors()
    };
    assert!(is_valid("AMQP_DURABLE | 1"));
    assert!(!is_valid("\\A\\AMQP_DURABLE"));
}

#[test]
fn an_error_points_to_its_cause_and_is_the_only_one() {
    for (code, expected) in [
        ("$a < $b >= $c;", "chained-comparison >= ~ <"),
        ("$a->b?->c[0] = 1;", "write-to-nullsafe ?->"),
        ("echo $a[1][][];", "append-read []"),
        ("(new A)->b[0] = 1;", "write-to-temporary new A"),
        ("[$a, 1, $b] = $c;", "unwritable-item 1"),
        ("f(a: 1, 2, 3);", "unnamed-after-named 2 ~ a"),
        ("const A = [1, 2 + f($a)];", "not-constant f($a)"),
        ("while (1) break 3;", "jump-too-far 3"),
        ("goto a; for (;;) { a: }", "jump-into-loop a ~ a"),
        ("function f(): void { return 1; }", "return-from-void return ~ void"),
        ("function f(): int { yield; yield; return; }", "generator-type int ~ yield"),
        ("function f(?int $a = 'a') {}", "default-of-wrong-type 'a' ~ ?int"),
        ("function f(): A|int|\\a {}", "redundant-type \\a ~ A"),
        ("class A { public static private $a; }", "conflicting-modifier private ~ public"),
        ("class A { function f() {} function F() {} }", "duplicate-member F ~ f"),
        ("class A { abstract function f(); }", "abstract-in-concrete-class abstract ~ A"),
        ("class A { function __get(int $a) {} }", "magic-type int"),
        ("use A\\B; class b {}", "name-in-use b ~ A\\B"),
        ("echo 1; namespace A;", "not-first-statement namespace ~ echo"),
    ] {
        assert_eq!(find_errors(code), [expected], "{code}");
    }
}

#[test]
fn all_errors_of_a_file_are_reported() {
    let code = "function f($a, $a) { break; } class A { const class = $b; }";
    let expected = [
        "duplicate-parameter $a ~ $a",
        "jump-outside-loop break",
        "constant-named-class class",
        "not-constant $b",
    ];
    assert_eq!(find_errors(code), expected);
}

#[test]
fn broken_members_are_not_checked_but_their_siblings_are() {
    let code = "class A { function f() { whle ($a) { break; } } function g() { $this = 1; } }";
    assert_eq!(find_errors(code), ["write-to-this $this"]);
    // After a stray brace, the nesting is unknown.
    assert_eq!(
        find_errors("class A { function f() { } } } function g() { self::f(); } }"),
        [""; 0]
    );
}

#[test]
fn a_byte_order_mark_is_named_as_the_cause() {
    for statement in ["namespace A;", "declare(strict_types=1);"] {
        let parse = phront::parse(format!("\u{feff}<?php {statement}").as_bytes());
        let [error] = parse.diagnostics() else { panic!("{:?}", parse.diagnostics()) };
        assert_eq!(error.code(), "byte-order-mark");
        assert_eq!(error.labels.first().unwrap().range, phront::TextRange::up_to(3.into()));
    }
}

#[test]
fn duplicates_are_found_in_long_lists() {
    let members: String =
        (0..1000).map(|n| format!("function method{n}() {{}} const C{n} = 1;")).collect();
    let code =
        format!("class A {{ {members} function METHOD999() {{}} const c999 = 1, C500 = 1; }}");
    assert_eq!(
        find_errors(&code),
        ["duplicate-member METHOD999 ~ method999", "duplicate-member C500 ~ C500"]
    );
}

#[test]
fn deep_code_is_checked_on_a_small_stack() {
    let nest = |open: &str, inner: &str, close: &str| {
        [&open.repeat(2000), inner, &close.repeat(2000)].concat()
    };
    let check = move || {
        assert_eq!(find_errors(&format!("{} = $b;", nest("[", "1", "]"))), ["unwritable-item 1"]);
        assert_eq!(
            find_errors(&format!("const A = {};", nest("[", "$a", "]"))),
            ["not-constant $a"]
        );
        assert_eq!(find_errors(&nest("while (1) {", "break 2001;", "}")), ["jump-too-far 2001"]);
        assert_eq!(
            find_errors(&format!("function f(int $a = {}) {{}}", nest("-(", "1", ")"))),
            [""; 0]
        );
        assert_eq!(
            find_errors(&format!("echo $a[]{};", " . 'a'".repeat(20_000))),
            ["append-read []"]
        );
        assert_eq!(
            find_errors(&format!("$a?->b{}->c = 1;", "->f()".repeat(5000))),
            ["write-to-nullsafe ?->"]
        );
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(check).unwrap().join().unwrap();
}

#[test]
fn a_hook_outside_a_class_causes_no_further_error() {
    let errors = find_errors("function f(public $a { set(int $b) {} }) {}");
    assert_eq!(errors, ["misplaced-promotion public"]);
}

#[test]
fn a_namespace_that_recovery_assumes_has_no_version_error() {
    let options = phront::ParseOptions { version: phront::PhpVersion::V5_6, ..Default::default() };
    let parse = phront::parse_with(b"<?php List;", &options);
    assert!(parse.diagnostics().iter().map(|it| it.code()).eq(["unexpected-token"]));
}

#[test]
fn text_warnings_are_found_at_every_offset() {
    for (code, expected) in
        [(r#""\400";"#, "octal-overflow"), ("$http_response_header;", "http-response-header")]
    {
        for (before, after) in (0..530).flat_map(|before| [0, 9, 270].map(|after| (before, after)))
        {
            let source = format!("<?php {}{code}{}", " ".repeat(before), " ".repeat(after));
            let parse = phront::parse(source.as_bytes());
            let codes: Vec<_> = parse.diagnostics().iter().map(|it| it.code()).collect();
            assert_eq!(codes, [expected], "{source:?}");
        }
    }
}
