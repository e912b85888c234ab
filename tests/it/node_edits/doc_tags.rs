//! Adding, setting and removing PHPDoc tags.

use phront::Node;
use phront::ast::doc_comment;
use phront::edit::{Editor, Fix, NodeEditError};
use phront::phpdoc::PhpDoc;

use super::declarations::edit_marked;
use super::find_node;

const FUNCTION: &str = "function f($a, $b) {}";

/// Applies `edits` to `comment`. Each is `+tag` to add, `=tag` to set, or `-index` to remove.
fn edit_comment(comment: &str, edits: &[&str]) -> Result<String, NodeEditError> {
    let result = edit_marked(&format!("{comment}«{FUNCTION}»"), |editor, node| {
        edits.iter().try_fold(Fix::default(), |fix, edit| {
            Ok(fix.and(match edit.split_at(1) {
                ("+", tag) => editor.add_doc_tag(node, tag)?,
                ("=", tag) => editor.set_doc_tag(node, tag)?,
                (_, index) => {
                    let doc = PhpDoc::of(&doc_comment(node).unwrap());
                    let tag = doc.tags().nth(index.parse().unwrap()).unwrap();
                    editor.remove_doc_tag(node, &tag)?
                }
            }))
        })
    });
    Ok(result?.replace(FUNCTION, ""))
}

#[test]
fn tags_are_edited_without_changing_other_text() {
    let full = "/**\n * S.\n *\n * @param int $b  B\n *   more\n *\n * @return int\n */\n";
    let cases: &[(&str, &[&str], &str)] = &[
        ("", &["+@return int", "+@param A $a"], "/**\n * @param A $a\n * @return int\n */\n"),
        ("/** S. */\n", &["+@internal"], "/**\n * S.\n *\n * @internal\n */\n"),
        ("/**\n */\n", &["+@see A\r\n\r\n  b"], "/**\n * @see A\n *\n *   b\n */\n"),
        ("/** @return int R */\n", &["=@return A"], "/** @return A R */\n"),
        ("/** @return int*/\n", &["=@return A New"], "/** @return A New*/\n"),
        ("/** @throws A */\n", &["+@throws A"], "/** @throws A */\n"),
        ("/** @throws A */\n", &["-0", "+@throws B"], "/** @throws B */\n"),
        ("/** @throws A */\n", &["-0"], ""),
        ("/** @throws A If */\n", &["=@throws B"], "/**\n * @throws A If\n * @throws B\n */\n"),
        ("/** @template K */\n", &["=@template K of A"], "/** @template K of A */\n"),
        ("/** @template K */\n", &["=@template V"], "/**\n * @template K\n * @template V\n */\n"),
        ("/** @method A a() */\n", &["=@method B a()"], "/** @method B a() */\n"),
        (
            "/** @method A a() */\n",
            &["=@method A b()"],
            "/**\n * @method A a()\n * @method A b()\n */\n",
        ),
        ("/** @var A $a */\n", &["=@var B"], "/** @var B */\n"),
        ("/**\n * @see A\n * @see B\n */\n", &["-0"], "/**\n * @see B\n */\n"),
        ("/**\n * @see A\n * @see B\n */\n", &["-1", "-0"], ""),
        ("/**\n\t@see A\n*/\n", &["+@see B"], "/**\n\t@see A\n\t@see B\n*/\n"),
        (full, &["-0"], "/**\n * S.\n *\n * @return int\n */\n"),
        (full, &["-0", "-1"], "/**\n * S.\n */\n"),
        (
            full,
            &["=@param A $a", "=@param B $b", "+@throws E"],
            "/**\n * S.\n *\n * @param A $a\n * @param B $b  B\n *   more\n *\n * @return int\n * @throws E\n */\n",
        ),
        ("/** File */\ng();\n", &["+@api"], "/** File */\ng();\n/**\n * @api\n */\n"),
    ];
    for &(comment, edits, expected) in cases {
        assert_eq!(edit_comment(comment, edits).as_deref(), Ok(expected), "{comment} {edits:?}");
    }
}

#[test]
fn a_new_comment_fits_its_position() {
    for (code, expected) in [
        ("class A {\n\tvar «$a»;\n}", "class A {\n\t/**\n\t * @var A\n\t */\n\tvar $a;\n}"),
        ("{\n  «$a = 1;»\n}", "{\n  /** @var A */\n  $a = 1;\n}"),
        ("function f(«$a») {}", "function f(/** @var A */ $a) {}"),
    ] {
        assert_eq!(
            edit_marked(code, |editor, node| editor.add_doc_tag(node, "@var A")).unwrap(),
            expected
        );
    }
    let result = edit_marked("\"«$a»\";", |editor, node| editor.add_doc_tag(node, "@var A"));
    assert_eq!(result, Err(NodeEditError::DoesNotFit));
}

#[test]
fn invalid_tags_are_errors() {
    for tag in ["+", "+text", "+@see */ f();", "+@a\n@b", "+@return array<"] {
        assert_eq!(edit_comment("", &[tag]), Err(NodeEditError::InvalidDocTag), "{tag}");
    }
    let result = edit_comment("/** @see A */\ng();\n", &["-0"]);
    assert!(matches!(result, Err(NodeEditError::ForeignDocTag { .. })));
}

#[test]
fn removing_a_declaration_keeps_the_comment_of_an_earlier_statement() {
    let result =
        edit_marked("/** File */\ng();\n«function f() {}»\n", |editor, node| editor.remove(node));
    assert_eq!(result.unwrap(), "/** File */\ng();\n");
}

#[test]
fn a_tag_replaces_an_attribute() {
    let parse = phront::parse(b"<?php class A {\n\t#[Test]\n\tfunction f() {}\n}");
    let (editor, attribute) = (Editor::new(&parse), find_node(parse.root(), "#[Test]"));
    let fix = editor.add_doc_tag(&attribute.parent().unwrap(), "@test").unwrap();
    let text = fix.and(editor.remove(&attribute).unwrap()).apply(parse.source()).unwrap();
    assert_eq!(text, b"<?php class A {\n\t/**\n\t * @test\n\t */\n\tfunction f() {}\n}");
}
