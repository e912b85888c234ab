//! Suppression comments.

use phront_linter::{Linter, builtin_rules};

use crate::support::{create_linter, describe_findings};

#[test]
fn each_form_covers_its_target() {
    let linter = create_linter(&["eval", "unused-suppression"]);
    for (code, remaining_count) in [
        ("eval(1); // phront-ignore-line eval\neval(2);", 1),
        ("eval(1); # phront-ignore eval -- a reason\neval(2);", 1),
        ("// phront-ignore-next-line eval\r\nif (eval(1)) {\r\neval(2);\r\n}", 1),
        ("// phront-ignore eval\nif (eval(1)) {\neval(2);\n}\neval(3);", 1),
        (
            "class A {\n/**\n * @phront-ignore eval\n */\nfunction f() {\neval(1);\n}\nfunction g() { eval(2); }\n}",
            1,
        ),
        ("f(\n/* phront-ignore */\neval(1),\neval(2)\n);", 1),
        ("eval(1);\n// phront-ignore-file debug-call, eval\neval(2);", 0),
        ("echo '// phront-ignore-file'; // See phront-ignore-file.\neval(1);", 1),
    ] {
        assert_eq!(describe_findings(&linter, code), vec!["eval:eval"; remaining_count], "{code}");
    }
}

#[test]
fn unused_and_unknown_suppressions_are_reported() {
    for linter in [Linter::new(&builtin_rules()), create_linter(&["unused-suppression"])] {
        for (code, expected) in [
            ("// phront-ignore unused-import, dead-store, eval\nuse A\\B;", "dead-store"),
            ("// phront-ignore unused-imports\necho 1;", "unused-imports"),
            ("echo 1; // phront-ignore", "phront-ignore"),
            ("// phront-ignore-lines\necho 1;", "phront-ignore-lines"),
        ] {
            assert_eq!(
                describe_findings(&linter, code),
                [format!("unused-suppression:{expected}")]
            );
        }
        let code = "echo 1; // phront-ignore dead-store, unused-suppression";
        assert_eq!(describe_findings(&linter, code), [""; 0]);
    }
}
