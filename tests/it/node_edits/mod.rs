//! The editor's node edits. Each case runs with three kinds of line ending.

mod arrays;
mod dangling_else;
mod declarations;
mod doc_tags;
mod imports;
mod joined;
mod layout;
mod list_model;
mod templates;

use std::mem::discriminant;

use phront::edit::{CodeError, EditError, Editor, Fix, NodeEditError};
use phront::names::{FullName, Names, SymbolKind};
use phront::{FlatNode, Node, ParseOptions, PhpVersion, SyntaxKind};

type EditResult = Result<Fix, NodeEditError>;

/// An editor call. The first string is the text of the node, and the second is the new code.
#[derive(Clone, Copy, Debug)]
enum Call<'a> {
    Remove(&'a str),
    Replace(&'a str, &'a str),
    Before(&'a str, &'a str),
    After(&'a str, &'a str),
    Append(&'a str, &'a str),
    /// Imports a class for the whole file.
    Import(&'a str),
}

/// Returns the outermost node below `root` whose text is `target`, ignoring line ending style.
fn find_node<'p>(root: FlatNode<'p>, target: &str) -> FlatNode<'p> {
    let normalize =
        |text: &[u8]| String::from_utf8_lossy(text).replace("\r\n", "\n").replace('\r', "\n");
    root.descendants().find(|node| normalize(FlatNode::bytes(*node)) == target).expect(target)
}

fn create_fix(editor: &Editor<'_>, root: FlatNode<'_>, call: Call<'_>) -> Fix {
    let fix = match call {
        Call::Remove(target) => editor.remove(&find_node(root, target)),
        Call::Replace(target, code) => editor.replace(&find_node(root, target), code),
        Call::Before(target, code) => editor.insert_before(&find_node(root, target), code),
        Call::After(target, code) => editor.insert_after(&find_node(root, target), code),
        Call::Append(target, code) => editor.append(&find_node(root, target), code),
        Call::Import(name) => {
            editor.add_import(&root, &FullName::new(SymbolKind::Class, name), None)
        }
    };
    fix.unwrap_or_else(|error| panic!("{call:?}: {error}"))
}

/// Returns `code` as changed by `transform`, which must produce the same valid PHP for every line
/// ending style.
fn transform_code<E>(
    code: &str,
    transform: impl Fn(&phront::Parse) -> Result<Vec<u8>, E>,
) -> Result<String, E> {
    // Before PHP 8.0, a line comment includes its line ending.
    let runs = [("\n", PhpVersion::NEWEST), ("\r\n", PhpVersion::V7_4), ("\r", PhpVersion::NEWEST)];
    let [first, others @ ..] = runs.map(|(line_end, version)| {
        let source = format!("<?php\n{code}").replace('\n', line_end);
        let parse =
            phront::parse_with(source.as_bytes(), &ParseOptions { version, ..Default::default() });
        let new = String::from_utf8(transform(&parse)?).unwrap();
        assert!(!phront::parse(new.as_bytes()).has_errors(), "{new}");
        assert!(line_end == "\n" || !new.replace(line_end, "").contains(['\r', '\n']), "{new:?}");
        Ok(new.replace(line_end, "\n")["<?php\n".len()..].to_owned())
    });
    // The ranges in an error depend on the line ending, so only the variants are compared.
    for other in &others {
        assert_eq!(other.as_ref().map_err(discriminant), first.as_ref().map_err(discriminant));
    }
    first
}

/// Edits the outermost node whose text is `target`, in `code` after an opening tag.
fn edit(
    code: &str,
    target: &str,
    change: impl Fn(&Editor<'_>, &FlatNode<'_>) -> EditResult,
) -> Result<String, NodeEditError> {
    transform_code(code, |parse| {
        let fix = change(&Editor::new(parse), &find_node(parse.root(), target))?;
        Ok(fix.apply(parse.source()).unwrap())
    })
}

/// Joins the fixes for `calls` with [`Fix::and`], and applies the result to `code`.
fn apply_joined(code: &str, calls: &[Call<'_>]) -> Result<String, EditError> {
    transform_code(code, |parse| {
        let editor = Editor::new(parse);
        let fixes = calls.iter().map(|&call| create_fix(&editor, parse.root(), call));
        fixes.fold(Fix::default(), Fix::and).apply(parse.source())
    })
}

#[track_caller]
fn assert_joined(code: &str, calls: &[Call<'_>], expected: &str) {
    assert_eq!(apply_joined(code, calls).as_deref(), Ok(expected), "{code}");
}

#[test]
fn replace() {
    for (code, target, new, expected) in [
        ("2 * $a;", "$a", "$b + 1", "2 * ($b + 1);"),
        ("-$a;", "$a", "-$b", "- -$b;"),
        ("$a.$b;", "$a", "1", "1 .$b;"),
        ("return$a;", "$a", "\\f()", "return \\f();"),
        ("\"x $a y\";", "$a", "$b->c()", "\"x {$b->c()} y\";"),
        ("\"\\$$a\";", "$a", "$b->c", "\"\\${$b->c}\";"),
        ("$o->$a();", "$a", "'get' . $b", "$o->{'get' . $b}();"),
        ("$a::f();", "$a", "self", "self::f();"),
        ("f($a);", "$a", "1 // one", "f(1 // one\n);"),
        ("{\n\tf();\n}", "f();", "if ($a) {\n\tg();\n\n}", "{\n\tif ($a) {\n\t\tg();\n\n\t}\n}"),
        ("if ($a) f(); else g();", "f();", "h(); i();", "if ($a) { h(); i(); } else g();"),
        ("if ($a) f(); else g();", "f();", "if ($b) h();", "if ($a) { if ($b) h(); } else g();"),
        ("echo 1 ?>text", "echo 1 ?>", "print 2;", "print 2; ?>text"),
        ("f(1 /* c */);", "f(1 /* c */)", "g(/* c */)", "g(/* c */);"),
    ] {
        assert_eq!(edit(code, target, |editor, node| editor.replace(node, new)).unwrap(), expected);
    }
    for (code, target, new, expected) in [
        ("\"x $a\";", "$a", "f()", NodeEditError::DoesNotFit),
        ("\"$$a\";", "$a", "$b->c", NodeEditError::DoesNotFit),
        ("$a = 1;", "$a", "1 + $b", NodeEditError::DoesNotFit),
        ("new $a->b;", "$a", "f()", NodeEditError::DoesNotFit),
        ("f(1 /* c */);", "f(1 /* c */)", "g()", NodeEditError::DropsComment),
        ("$a + 1;", "$a", "1; f()", CodeError::WrongKind.into()),
        ("?><?= 1 ?>", "<?= 1 ?>", "f();", NodeEditError::CrossesTag),
    ] {
        assert_eq!(edit(code, target, |editor, node| editor.replace(node, new)), Err(expected));
    }
}

#[test]
fn edits_are_minimal_and_accept_rowan_nodes() {
    let parse = phront::parse(b"<?php {\n    old(1, [\n        'a\n    b',\n    ]);\n}");
    let call =
        parse.syntax().descendants().find(|node| node.kind() == SyntaxKind::CallExpr).unwrap();
    let editor = Editor::new(&parse);
    let code = String::from_utf8(editor.code(&call).unwrap()).unwrap();
    assert_eq!(code, "old(1, [\n    'a\n    b',\n])");
    let fix = editor.replace(&call, code.replace("old", "now")).unwrap();
    assert_eq!(format!("{:?}", fix.edits()), r#"[12..15 => "now"]"#);
}

#[test]
fn insert() {
    for (code, target, new, before, after) in [
        ("f(1, 2);", "2", "$n", "f(1, $n, 2);", "f(1, 2, $n);"),
        ("f(/* a */ 1 /* b */);", "1", "2", "f(2, /* a */ 1 /* b */);", "f(/* a */ 1 /* b */, 2);"),
        (
            "[\n  // a\n  1, // b\n];",
            "1",
            "2",
            "[\n  2,\n  // a\n  1, // b\n];",
            "[\n  // a\n  1, // b\n  2,\n];",
        ),
        ("[\n  1 // b\n];", "1", "2", "[\n  2,\n  1 // b\n];", "[\n  1, // b\n  2\n];"),
        ("{ a(); }", "a();", "b();", "{ b(); a(); }", "{ a(); b(); }"),
        (
            "class A {\n  /** D */\n  function a() {}\n}",
            "function a() {}",
            "function b() {\n}",
            "class A {\n  function b() {\n  }\n\n  /** D */\n  function a() {}\n}",
            "class A {\n  /** D */\n  function a() {}\n\n  function b() {\n  }\n}",
        ),
        (
            "try {} catch (A $e) {}",
            "A",
            "B",
            "try {} catch (B | A $e) {}",
            "try {} catch (A | B $e) {}",
        ),
    ] {
        assert_eq!(
            edit(code, target, |editor, node| editor.insert_before(node, new)).unwrap(),
            before
        );
        assert_eq!(
            edit(code, target, |editor, node| editor.insert_after(node, new)).unwrap(),
            after
        );
    }
    let after_body = edit("if ($a) f();", "f();", |editor, node| editor.insert_after(node, "g();"));
    assert!(matches!(after_body, Err(NodeEditError::NotAList { kind: SyntaxKind::ExprStmt, .. })));
    let empty_item = edit("f(1);", "1", |editor, node| editor.insert_before(node, "/* c */"));
    assert_eq!(empty_item, Err(CodeError::WrongKind.into()));
}

#[test]
fn append() {
    for (code, target, new, expected) in [
        ("f();", "()", "1", "f(1);"),
        ("f(1,);", "(1,)", "2", "f(1, 2,);"),
        ("$a = [\n  // none\n];", "[\n  // none\n]", "1", "$a = [\n  // none\n  1\n];"),
        ("class A {}", "{}", "use T;", "class A {\n    use T;\n}"),
        ("{\n\tif ($a) {\n\t}\n}", "{\n\t}", "f();", "{\n\tif ($a) {\n\t\tf();\n\t}\n}"),
    ] {
        assert_eq!(edit(code, target, |editor, list| editor.append(list, new)).unwrap(), expected);
    }
}

#[test]
fn remove() {
    for (code, target, expected) in [
        ("f(1, 2, 3);", "1", "f(2, 3);"),
        ("f(1, 2, 3);", "3", "f(1, 2);"),
        ("f( 1, 2, );", "2", "f( 1, );"),
        ("f(1,);", "1", "f();"),
        ("f(1 /* a */, 2);", "1", "f(/* a */ 2);"),
        ("[\n  1,\n  2,\n];", "2", "[\n  1,\n];"),
        ("[\n  1,\n  2\n];", "2", "[\n  1\n];"),
        ("[\n  1, // a\n  2\n];", "2", "[\n  1 // a\n];"),
        ("[\n  1, // a\n  2\n];", "1", "[\n  // a\n  2\n];"),
        ("a();\n\nb();\n\nc();\n", "b();", "a();\n\nc();\n"),
        ("a(); b(); // c\n", "b();", "a(); // c\n"),
        ("if ($a) b();", "b();", "if ($a) {}"),
        ("if ($a) {} else {}\n", "else {}", "if ($a) {}\n"),
        ("b() ?>text", "b() ?>", "?>text"),
        ("echo$a,B;", "$a", "echo B;"),
        ("if ($a): b(); endif;", ": b();", "if ($a): endif;"),
        ("class A implements B {}", "B", "class A {}"),
        ("function () use ($a) {};", "$a", "function () {};"),
        ("try {} catch (A | B $e) {}", "B", "try {} catch (A $e) {}"),
        ("class A {\n  /** D */\n  const B = 1;\n\n  use C;\n}", "B = 1", "class A {\n  use C;\n}"),
        ("/** File */\nuse A\\{B};\nf();", "B", "/** File */\nf();"),
    ] {
        assert_eq!(edit(code, target, |editor, node| editor.remove(node)).unwrap(), expected);
    }
    for (code, target) in
        [("isset($a);", "$a"), ("1 + 2;", "1"), ("try {} finally {}", "finally {}")]
    {
        let result = edit(code, target, |editor, node| editor.remove(node));
        assert!(matches!(result, Err(NodeEditError::Required { .. })), "{code}");
    }
}

#[test]
fn removal_from_a_destructuring_pattern_keeps_the_other_indices() {
    for (code, target, expected) in [
        ("list($a, $b, $c) = $x;", "$b", "list($a, , $c) = $x;"),
        ("[$a, $b] = $x;", "$a", "[, $b] = $x;"),
        ("[$a, $b] = $x;", "$b", "[$a] = $x;"),
        ("[$a, , &$b, $c] = $x;", "&$b", "[$a, , , $c] = $x;"),
        ("[[$a, $b], $c] = $x;", "$a", "[[, $b], $c] = $x;"),
        ("[[$a, $b], $c] = $x;", "[$a, $b]", "[, $c] = $x;"),
        ("['k' => [$a, $b]] = $x;", "$a", "['k' => [, $b]] = $x;"),
        ("foreach ($x as $k => [$a, $b]) {}", "$a", "foreach ($x as $k => [, $b]) {}"),
        ("['a' => $a, 'b' => $b] = $x;", "'a' => $a", "['b' => $b] = $x;"),
        ("[[$a, $b][0] => $c] = $x;", "$a", "[[$b][0] => $c] = $x;"),
        ("[$c] = [$a, $b];", "$a", "[$c] = [$b];"),
        ("foreach ([$a, $b] as $c) {}", "$a", "foreach ([$b] as $c) {}"),
    ] {
        assert_eq!(edit(code, target, |editor, node| editor.remove(node)).unwrap(), expected);
    }
    for code in ["[$a] = $x;", "list(, $a,) = $x;", "[[$a], $b] = $x;", "['k' => [$a]] = $x;"] {
        let result = edit(code, "$a", |editor, node| editor.remove(node));
        assert!(matches!(result, Err(NodeEditError::Required { .. })), "{code}");
    }
}

#[test]
fn removal_from_a_dnf_type_drops_invalid_parentheses() {
    let parse = phront::parse(b"<?php function f((A&B)|C $a) {}");
    for (target, expected) in [("B", "A|C"), ("C", "A&B")] {
        let fix = create_fix(&Editor::new(&parse), parse.root(), Call::Remove(target));
        let expected = format!("<?php function f({expected} $a) {{}}");
        assert_eq!(fix.apply(parse.source()).unwrap(), expected.as_bytes());
    }
}

#[test]
fn nodes_of_another_parse_are_foreign() {
    fn call_each_method<N: phront::ast::PhpNode>(
        editor: &Editor<'_>,
        root: &N,
    ) -> [Option<NodeEditError>; 8] {
        let find = |kind| root.descendants().find(|node| node.kind() == kind).unwrap();
        let (list, item) = (find(SyntaxKind::ArgumentList), find(SyntaxKind::VariableExpr));
        let names = Names::new(&root.clone().cast().unwrap(), PhpVersion::NEWEST);
        [
            editor.code(&item).err(),
            editor.replace(&item, "1").err(),
            editor.insert_before(&item, "1").err(),
            editor.insert_after(&item, "1").err(),
            editor.append(&list, "1").err(),
            editor.remove(&item).err(),
            editor.add_import(root, &FullName::new(SymbolKind::Class, "C\\D"), None).err(),
            editor.remove_import(&names.imports()[0]).err(),
        ]
    }
    let [own, other] = [(); 2].map(|()| phront::parse(b"<?php use A\\B; f($a);"));
    let editor = Editor::new(&own);
    for errors in [call_each_method(&editor, &own.root()), call_each_method(&editor, &own.syntax())]
    {
        assert_eq!(errors, [const { None }; 8]);
    }
    for errors in
        [call_each_method(&editor, &other.root()), call_each_method(&editor, &other.syntax())]
    {
        assert!(
            errors.iter().all(|it| matches!(it, Some(NodeEditError::ForeignNode { .. }))),
            "{errors:?}"
        );
    }
}
