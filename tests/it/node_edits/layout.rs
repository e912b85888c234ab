//! The indentation and the line breaks of new code, from the editor and from rules.

use phront::search::{Pattern, Rule};

use super::Call::*;
use super::{assert_joined, edit, transform_code};

#[track_caller]
fn assert_rewritten(from: &str, to: &str, code: &str, expected: &str) {
    let result = transform_code(code, |parse| {
        let rule = Rule::new(Pattern::new(from, parse.options()).unwrap(), to).unwrap();
        rule.rewrite(parse).map(|rewritten| rewritten.text)
    });
    assert_eq!(result.as_deref(), Ok(expected), "{from} to {to}");
}

#[test]
fn new_lines_use_the_indentation_unit_of_the_file() {
    let code = |unit: &str| {
        format!(
            "if (1) {{\n{unit}/**\n{unit} * D\n{unit} */\n{unit}g('\n    s', [\n{unit}{unit}1,\n{unit}]);\n}}"
        )
    };
    for file_unit in ["\t", "  ", "    "] {
        let source = format!("{{\n{file_unit}h();\n}}\nf();");
        let expected = source.replace("f();", &code(file_unit));
        // The line ending in the string is that of the new code.
        for code in ["\t", "  ", "    "].map(|unit| code(unit).replace("\n    s", "")) {
            let expected = expected.replace("\n    s", "");
            assert_joined(&source, &[Replace("f();", &code)], &expected);
            assert_rewritten("f();", &code, &source, &expected);
        }
        let parse = phront::parse(format!("<?php {source}").as_bytes());
        let rule = Rule::new(Pattern::new("f();", parse.options()).unwrap(), code("    ")).unwrap();
        assert_eq!(rule.rewrite(&parse).unwrap().text, format!("<?php {expected}").as_bytes());
    }
    let source = "$a = f(1,\n       2);\nclass A {\n\tconst B = 1;\n}\nclass C {}";
    assert_joined(source, &[Append("{}", "use T;")], &source.replace("{}", "{\n\tuse T;\n}"));
}

#[test]
fn code_from_the_file_keeps_its_indentation() {
    let (call, source) = ("f(1,\n    2)", "{\n  g();\n}\nf(1,\n    2);");
    let result = edit(source, call, |editor, node| editor.replace(node, editor.code(node)?));
    assert_eq!(result.unwrap(), source);
}

#[test]
fn declarations_get_blank_lines() {
    let declare = "declare(strict_types=1);";
    for first in ["namespace A;", "f();"] {
        assert_joined(first, &[Before(first, declare)], &format!("{declare}\n\n{first}"));
    }
    let header = "/**\n * File\n */\n";
    let expected = format!("{header}{declare}\n\nf();");
    assert_joined(&format!("{header}f();"), &[Before("f();", declare)], &expected);
    assert_joined(&format!("{header}use B;"), &[Import("A")], &format!("{header}use A;\nuse B;"));
    let expected = format!("{declare}\n\nnamespace A;");
    for separator in [" ", "\n", "\n\n"] {
        assert_rewritten(
            "namespace A;",
            &format!("{declare}{separator}namespace A;"),
            "namespace A;",
            &expected,
        );
    }
    assert_joined(
        "f();",
        &[Before("f();", declare), Import("A\\B")],
        &format!("{declare}\n\nuse A\\B;\n\nf();"),
    );
    for call in [After("a();", "function f() {}"), Before("b();", "function f() {}")] {
        assert_joined("a(); // a\nb();", &[call], "a(); // a\n\nfunction f() {}\n\nb();");
    }
}

#[test]
fn a_list_keeps_one_item_per_line() {
    let call = "{\n\tf(\n\t\t$a, // a\n\t\t[\n\t\t\t1,\n\t\t], // b\n\t);\n}";
    let expected = "{\n\tg(\n\t\t[\n\t\t\t1,\n\t\t], // b\n\t\th($a), // a\n\t\ttrue,\n\t);\n}";
    assert_rewritten(
        "f($A, $B)",
        "g($B, h($A), true)",
        &call.replace(" // a", ""),
        &expected.replace(" // a", ""),
    );
    for (from, to, code, expected) in [
        ("f($A, $B)", "g($B, $A)", "f(\n  1, // a\n  2, // b\n);", "g(\n  2, // b\n  1, // a\n);"),
        ("f($A, $B)", "[$B, $A]", "f(\n  // a\n  1,\n  2\n);", "[\n  2,\n  // a\n  1\n];"),
        ("f($A, $$$R)", "g($$$R, $A)", "f(\n  1,\n  2,\n  3\n);", "g(\n  2,\n  3,\n  1\n);"),
        ("f($A, $$$R)", "g(0, $A, $$$R)", "f(\n  1,\n);", "g(\n  0,\n  1,\n);"),
        ("f(g($A), $B)", "h($A, $B)", "f(\n  g(1),\n  2\n);", "h(\n  1,\n  2\n);"),
        ("f(g($A))", "h($A)", "f(\n  g(1)\n);", "h(\n  1\n);"),
        ("f(g($A))", "h(i($A, 2))", "f(\n  g(1)\n);", "h(\n  i(1, 2)\n);"),
        ("f(1, 2)", "g(3, 4)", "f(\n  1,\n  2\n);", "g(\n  3,\n  4\n);"),
        ("f($A, $B)", "g($B, $A)", "f(\n  1, 2\n);", "g(\n  2, 1\n);"),
        ("f($A, $B)", "g(0, $A, $B)", "f(1,\n  2);", "g(0, 1,\n  2);"),
        ("f($A, $B)", "g($B, $A)", "f( 1, 2 );", "g( 2, 1 );"),
        ("f($A, $B)", "g($A)->h($B)", "f(\n  1,\n  2\n);", "g(1)->h(2);"),
        (
            "f($A, $B)",
            "g($B, $A)",
            "f(\n  f(\n    1,\n    2\n  ),\n  3\n);",
            "g(\n  3,\n  g(\n    2,\n    1\n  )\n);",
        ),
    ] {
        assert_rewritten(from, to, code, expected);
    }
}

#[test]
fn braces_chains_and_operators_keep_their_lines() {
    let function = "function $F($$$P) { $$$B }";
    for (from, to, code, expected) in [
        (
            function,
            "function $F($$$P): void { $$$B }",
            "function f()\n{\n  g();\n}",
            "function f(): void\n{\n  g();\n}",
        ),
        (
            function,
            "function $F($$$P): void\n{\n    $$$B\n}",
            "function f() {\n}",
            "function f(): void {\n}",
        ),
        (
            function,
            "function $F($$$P) { h(); $$$B }",
            "function f()\n{\n\tg();\n}",
            "function f()\n{\n\th();\n\tg();\n}",
        ),
        (
            "function $F() { return $A; }",
            "function $F(): int { return $A; }",
            "function f()\n{\n  return 1;\n}",
            "function f(): int\n{\n  return 1;\n}",
        ),
        (
            "if (!$C) { $$$A } else { $$$B }",
            "if ($C) { $$$B } else { $$$A }",
            "if (!$c) {\n  a();\n}\nelse {\n  b();\n}",
            "if ($c) {\n  b();\n}\nelse {\n  a();\n}",
        ),
        (
            "$A->a($B)",
            "$A->b()->c($B)",
            "$q\n  ->a(1)\n  ->a(2);",
            "$q\n  ->b()\n  ->c(1)\n  ->b()\n  ->c(2);",
        ),
        ("$A and $B", "$A && $B", "$a\n  and $b and\n  $c;", "$a\n  && $b &&\n  $c;"),
        ("$A->a()", "\"{$A->b}\"", "$q\n  ->a();", "\"{$q->b}\";"),
        ("f($A);", "g($A); h($A);", "{\n  f(1);\n}", "{\n  g(1);\n  h(1);\n}"),
    ] {
        assert_rewritten(from, to, code, expected);
    }
}
