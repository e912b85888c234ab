//! Reading and setting array items by key.

use phront::Node;
use phront::ast::flat::Expr;
use phront::edit::{EditError, Editor, Fix, NodeEditError};
use phront::semantic::SemanticModel;
use phront::semantic::eval::Value;

use super::{edit, find_node};

fn evaluate(code: &str) -> Value {
    let parse = phront::parse(format!("<?php {code};").as_bytes());
    let expr = parse.root().descendants_of::<Expr<'_>>().next().unwrap();
    SemanticModel::new(&parse).evaluate(expr).unwrap().value
}

/// Sets each key to the value of its PHP code.
fn set_items(array: &str, items: &[(&str, &str)]) -> Result<String, NodeEditError> {
    let result = edit(&format!("{array};"), array, |editor, node| {
        items.iter().try_fold(Fix::default(), |fix, &(key, code)| {
            Ok(fix.and(editor.set_array_item(node, key, &evaluate(code))?))
        })
    });
    Ok(result?.trim_end_matches(';').into())
}

#[test]
fn keys_are_evaluated_as_in_php() {
    let array = "['a' => 1, 'b' . 'c' => 60 * 60, '5' => 2, 3, 'a' => 4, 'd' => f(), true => 6]";
    let parse = phront::parse(format!("<?php {array};").as_bytes());
    let (editor, node) = (Editor::new(&parse), find_node(parse.root(), array));
    for (key, expected) in
        [("a", Some(4)), ("bc", Some(3600)), ("6", Some(3)), ("7", None), ("1", Some(6))]
    {
        assert_eq!(editor.read_array_item(&node, key), Ok(expected.map(Value::Int)), "{key}");
    }
    assert_eq!(editor.find_array_item(&node, 5).unwrap().unwrap().to_string(), "'5' => 2");
    assert!(matches!(editor.read_array_item(&node, "d"), Err(NodeEditError::NotConstant { .. })));
    for (array, expected) in
        [("['a' => 1, ...$b]", None), ("[$k => 1]", None), ("[...$b, 'a' => 1, 2]", Some(1))]
    {
        let parse = phront::parse(format!("<?php {array};").as_bytes());
        let result = Editor::new(&parse).read_array_item(&find_node(parse.root(), array), "a");
        assert_eq!(result.ok(), expected.map(|it| Some(Value::Int(it))), "{array}");
    }
    let result = editor.find_array_item(&find_node(parse.root(), "f()"), "a");
    assert!(matches!(result, Err(NodeEditError::Unsupported { .. })));
}

#[test]
fn new_code_follows_the_format_of_the_array() {
    type KeysAndValues = &'static [(&'static str, &'static str)];
    let cases: &[(&str, KeysAndValues, &str)] = &[
        ("[]", &[("a", "-1"), ("b", "[1.5, null]")], "['a' => -1, 'b' => [1.5, null]]"),
        ("['a' => 60 * 60]", &[("a", "3600")], "['a' => 60 * 60]"),
        ("['a' => f() /* c */]", &[("a", "\"?>\\n\"")], "['a' => \"?\\x3E\\n\" /* c */]"),
        ("[\"a\"=>TRUE]", &[("a", "false"), ("b", "'$c'")], "[\"a\"=>FALSE, \"b\"=>'$c']"),
        ("['x']", &[("2", "'z'"), ("1", "'y'"), ("1", "'y'")], "['x', 'y', 2 => 'z']"),
        (
            "[\n  'a'    => 1,\n  'long' => 2 // c\n]",
            &[("b", "3")],
            "[\n  'a'    => 1,\n  'long' => 2, // c\n  'b'    => 3\n]",
        ),
        (
            "array(\n\t'a' => 1,\n)",
            &[("b", "['c' => ['d' => [1, 2]]]")],
            "array(\n\t'a' => 1,\n\t'b' => array(\n\t\t'c' => array(\n\t\t\t'd' => array(1, 2),\n\t\t),\n\t),\n)",
        ),
        (
            "['a' => [\n  // c\n  'b' => 0x10,\n  'c' => 1,\n  'd' => 2, // d\n]]",
            &[("a", "['b' => 16, 'd' => 3, 'e' => 4]")],
            "['a' => [\n  // c\n  'b' => 0x10,\n  'd' => 3, // d\n  'e' => 4,\n]]",
        ),
        ("[[\n  // c\n]]", &[("0", "[1, 2]")], "[[\n  // c\n  1,\n  2\n]]"),
        ("[[1, 2, 3]]", &[("0", "[1 => 2, 3]")], "[[1 => 2, 2 => 3]]"),
        ("[['a' => 1, 'b' => 2]]", &[("0", "['b' => 2, 'a' => 1]")], "[['b' => 2, 'a' => 1]]"),
    ];
    for &(array, items, expected) in cases {
        assert_eq!(set_items(array, items).as_deref(), Ok(expected), "{array}");
    }
    assert_eq!(set_items("[f(/* c */)]", &[("0", "1")]), Err(NodeEditError::DropsComment));
}

#[test]
fn every_value_is_read_back() {
    let values = [
        "null",
        "-0.0",
        "1e999 - 1e999",
        "-9223372036854775807 - 1",
        "\"\\xff'\\\\\"",
        "'(a)'",
        "[]",
        "[1]",
        "[1, 2, 3]",
        "[2 => 1]",
        "[1, 'a' => 2]",
        "['a' => 2, 1]",
        "[5 => 1, 2]",
        "[[1], ['a' => [2]]]",
    ];
    for old in values {
        for new in values {
            let result = set_items(&format!("[\n  \"k\" => {old},\n]"), &[("k", new)]).unwrap();
            assert_eq!(evaluate(&result), evaluate(&format!("['k' => {new}]")), "{old} to {new}");
        }
    }
}

#[test]
fn two_values_for_one_key_conflict() {
    let parse = phront::parse(b"<?php [];");
    let (editor, node) = (Editor::new(&parse), find_node(parse.root(), "[]"));
    let [first, second] =
        [1, 2].map(|it| editor.set_array_item(&node, "a", &Value::Int(it)).unwrap());
    assert!(matches!(first.and(second).try_edits(), Err(EditError::Overlap { .. })));
}
