//! Replacing a node with a template.

use phront::edit::{CodeError, Editor, NodeEditError};

use super::{find_node, transform_code};

/// Each capture is a name and the text of a node.
fn replace(
    code: &str,
    target: &str,
    template: &str,
    captures: &[(&str, &str)],
) -> Result<String, NodeEditError> {
    transform_code(code, |parse| {
        let root = parse.root();
        let captures =
            Vec::from_iter(captures.iter().map(|&(name, it)| (name, find_node(root, it))));
        let editor = Editor::new(parse);
        let fix = editor.replace_with_template(&find_node(root, target), template, &captures)?;
        Ok(fix.apply(parse.source()).unwrap())
    })
}

#[test]
fn a_capture_and_the_result_get_their_brackets() {
    for (code, target, template, capture, expected) in [
        ("f($a ?? $b);", "f($a ?? $b)", "$A === null", "$a ?? $b", "($a ?? $b) === null;"),
        ("!f($a);", "f($a)", "$A === null", "$a", "!($a === null);"),
        ("2 * f(1 + $a);", "f(1 + $a)", "$A", "1 + $a", "2 * (1 + $a);"),
        ("f($a) + 1;", "f($a)", "$b = $A", "$a", "($b = $a) + 1;"),
        ("-f(-$a);", "f(-$a)", "$A", "-$a", "- -$a;"),
        ("$a && $b;", "$a && $b", "!$A", "$a && $b", "!($a && $b);"),
        ("\"x $a->b\";", "$a->b", "$A->b()", "$a", "\"x {$a->b()}\";"),
        ("\"$a[k]\";", "$a[k]", "$m->get($A)", "$a[k]", "\"{$m->get($a['k'])}\";"),
        ("f($a);", "f($a)", "\\$DB->f($A)", "$a", "$DB->f($a);"),
        (
            "[\n  'k' => $a,\n];",
            "'k' => $a",
            "1 => $A, 2 => $A",
            "$a",
            "[\n  1 => $a,\n  2 => $a,\n];",
        ),
        ("function f($a = 1) {}", "$a = 1", "int $b = $A", "1", "function f(int $b = 1) {}"),
        ("new B;", "new B", "$A::create()", "B", "B::create();"),
        (
            "if (1) f($a); else g();",
            "f($a);",
            "if ($A) h()",
            "$a",
            "if (1) { if ($a) h(); } else g();",
        ),
        ("f(/* a */ $a // b\n);", "f(/* a */ $a // b\n)", "!$A", "$a", "! /* a */ $a // b\n;"),
        (
            "f(/* a */ 1);\n/* b */ $a + 1;",
            "f(/* a */ 1)",
            "-$A",
            "$a + 1",
            "/* a */ -($a + 1);\n/* b */ $a + 1;",
        ),
        (
            "{\n\tf([\n\t\t1,\n\t]);\n}",
            "f([\n\t\t1,\n\t]);",
            "if (1) {\n\tg($A);\n}",
            "[\n\t\t1,\n\t]",
            "{\n\tif (1) {\n\t\tg([\n\t\t\t1,\n\t\t]);\n\t}\n}",
        ),
    ] {
        let result = replace(code, target, template, &[("A", capture)]);
        assert_eq!(result.as_deref(), Ok(expected), "{code}");
    }
}

#[test]
fn a_repeated_name_is_a_list() {
    let (code, target) = ("f(1, 2 /* c */, 3);", "f(1, 2 /* c */, 3)");
    let captures = [("A", "1"), ("B", "2"), ("B", "3")];
    assert_eq!(replace(code, target, "g($$$B, $A)", &captures).unwrap(), "g(2 /* c */, 3, 1);");
    assert_eq!(replace("f(1);", "f(1)", "g($A, $$$B)", &captures[..1]).unwrap(), "g(1);");
    assert_eq!(replace("f(1);", "f(1)", "g($$$B)", &[]).unwrap(), "g();");
}

#[test]
fn invalid_templates_and_captures_are_errors() {
    let invalid = || NodeEditError::InvalidCapture { name: "A".into() };
    let cases: [(&str, &[_], _); 6] = [
        ("$A", &[], NodeEditError::MissingCapture { name: "A".into() }),
        ("1", &[("A", "1")], NodeEditError::UnusedCapture { name: "A".into() }),
        ("$A", &[("A", "1"), ("A", "2")], invalid()),
        ("g($$$A)", &[("A", "1"), ("A", "3")], invalid()),
        ("g($A)", &[("A", "f")], invalid()),
        ("g(); h()", &[], CodeError::WrongKind.into()),
    ];
    for (template, captures, expected) in cases {
        assert_eq!(replace("f(1, 2, 3);", "f(1, 2, 3)", template, captures), Err(expected));
    }
    let result = replace("$a = 1;", "$a", "$A + 1", &[("A", "$a")]);
    assert_eq!(result, Err(NodeEditError::DoesNotFit));
}
