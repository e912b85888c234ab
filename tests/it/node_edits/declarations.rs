//! Setting and removing the optional parts of declarations and statements.

use phront::ast::ModifierFlags as M;
use phront::edit::{CodeError, EditError, Editor, Fix, NodeEditError, apply_fixes};
use phront::{FlatNode, Node, ParseOptions, PhpVersion, SyntaxKind};

use super::{EditResult, edit, find_node};

type Setter = fn(&Editor<'_>, &FlatNode<'_>, &str) -> EditResult;

const RETURN_TYPE: Setter = |editor, node, code| editor.set_return_type(node, code);
const TYPE: Setter = |editor, node, code| editor.set_type(node, code);
const EXTENDS: Setter = |editor, node, code| editor.set_extends(node, code);
const IMPLEMENTS: Setter = |editor, node, code| editor.set_implements(node, code);
const INTERFACE: Setter = |editor, node, code| editor.add_interface(node, code);
const VARIABLE: Setter = |editor, node, code| editor.set_catch_variable(node, code);
const KEY: Setter = |editor, node, code| editor.set_foreach_key(node, code);
const ATTRIBUTE: Setter = |editor, node, code| editor.add_attribute(node, code);

/// Edits the outermost node whose text is between `«` and `»` in `marked`, or else the first statement.
pub(super) fn edit_marked(
    marked: &str,
    change: impl Fn(&Editor<'_>, &FlatNode<'_>) -> EditResult,
) -> Result<String, NodeEditError> {
    let target = marked.split(['«', '»']).nth(1).unwrap_or(marked);
    edit(&marked.replace(['«', '»'], ""), target, change)
}

/// Like [`edit_marked`], for PHP 8 syntax, and only with `\n`.
fn edit_php_8(
    marked: &str,
    change: impl Fn(&Editor<'_>, &FlatNode<'_>) -> EditResult,
) -> Result<String, NodeEditError> {
    let parse = phront::parse(format!("<?php\n{}", marked.replace(['«', '»'], "")).as_bytes());
    let node = find_node(parse.root(), marked.split(['«', '»']).nth(1).unwrap_or(marked));
    let text = change(&Editor::new(&parse), &node)?.apply(parse.source()).unwrap();
    let text = String::from_utf8(text).unwrap();
    assert!(!phront::parse(text.as_bytes()).has_errors(), "{text}");
    Ok(text["<?php\n".len()..].into())
}

#[test]
fn a_child_is_added_or_replaced() {
    for (setter, code, new, expected) in [
        (RETURN_TYPE, "function f()\n{\n}", "void", "function f(): void\n{\n}"),
        (RETURN_TYPE, "function f(\n  $a\n) // c\n{}", "?A", "function f(\n  $a\n): ?A // c\n{}"),
        (RETURN_TYPE, "function f() : int {}", "A|B", "function f() : A|B {}"),
        (RETURN_TYPE, "«function () use ($a) {}»;", "int", "function () use ($a): int {};"),
        (RETURN_TYPE, "«fn() => 1»;", "int", "fn(): int => 1;"),
        (
            RETURN_TYPE,
            "interface I { «function f();» }",
            "static",
            "interface I { function f(): static; }",
        ),
        (TYPE, "function f(«&...$a») {}", "A", "function f(A &...$a) {}"),
        (TYPE, "function f(«A $a = null») {}", "?A", "function f(?A $a = null) {}"),
        (
            TYPE,
            "class A { «public static$a, $b;» }",
            "int",
            "class A { public static int $a, $b; }",
        ),
        (TYPE, "class A { VAR «$a»; }", "int", "class A { VAR int $a; }"),
        (TYPE, "class A { «private const B = 1;» }", "int", "class A { private const int B = 1; }"),
        (EXTENDS, "class A\n{\n}", "\\B", "class A extends \\B\n{\n}"),
        (EXTENDS, "class A implements I {}", "B", "class A extends B implements I {}"),
        (EXTENDS, "class A EXTENDS B {}", "C", "class A EXTENDS C {}"),
        (EXTENDS, "new «class(1) {}»;", "B", "new class(1) extends B {};"),
        (EXTENDS, "interface A {}", "B, C", "interface A extends B, C {}"),
        (
            IMPLEMENTS,
            "class A extends B // c\n{}",
            "C, D",
            "class A extends B implements C, D // c\n{}",
        ),
        (IMPLEMENTS, "class A implements B, C {}", "D", "class A implements D {}"),
        (INTERFACE, "class A {}", "B", "class A implements B {}"),
        (INTERFACE, "class A implements\n  B\n{}", "C", "class A implements\n  B,\n  C\n{}"),
        (INTERFACE, "interface A extends B {}", "C", "interface A extends B, C {}"),
        (
            INTERFACE,
            "use N\\B; «class A implements b {}»",
            "\\N\\B",
            "use N\\B; class A implements b {}",
        ),
        (VARIABLE, "try {} «catch ( A | B ) {}»", "$e", "try {} catch ( A | B $e ) {}"),
        (VARIABLE, "try {} «catch (A $e) {}»", "$f", "try {} catch (A $f) {}"),
        (KEY, "foreach ($a as &$b) {}", "$k", "foreach ($a as $k => &$b) {}"),
        (KEY, "foreach ($a as $i => $b) {}", "$o->k", "foreach ($a as $o->k => $b) {}"),
        (ATTRIBUTE, "/** D */\n«function f() {}»", "A(1)", "/** D */\n#[A(1)]\nfunction f() {}"),
    ] {
        let result = edit_marked(code, |editor, node| setter(editor, node, new));
        assert_eq!(result.as_deref(), Ok(expected), "{code}");
    }
    for (setter, code, new, expected) in [
        (TYPE, "enum A implements B {}", "int", "enum A: int implements B {}"),
        (TYPE, "function f(«#[A] $a») {}", "int", "function f(#[A] int $a) {}"),
        (ATTRIBUTE, "#[A]\nfinal class C {}", "B", "#[A]\n#[B]\nfinal class C {}"),
        (ATTRIBUTE, "function f(\n  «$a»\n) {}", "B", "function f(\n  #[B] $a\n) {}"),
        (ATTRIBUTE, "new «class {}»;", "B", "new #[B] class {};"),
    ] {
        let result = edit_php_8(code, |editor, node| setter(editor, node, new));
        assert_eq!(result.as_deref(), Ok(expected), "{code}");
    }
}

#[test]
fn invalid_children_and_nodes_are_errors() {
    for (setter, code, new) in [
        (RETURN_TYPE, "function f() {}", "int {} function g()"),
        (RETURN_TYPE, "function f() {}", "int // c"),
        (RETURN_TYPE, "function f() {}", ""),
        (EXTENDS, "class A {}", "B, C"),
        (EXTENDS, "class A {}", "B implements C"),
        (INTERFACE, "class A {}", "B, C"),
        (VARIABLE, "try {} «catch (A $e) {}»", "| B"),
        (KEY, "foreach ($a as $b) {}", "1 + 1"),
        (ATTRIBUTE, "class A {}", "B] #[C"),
    ] {
        let result = edit_marked(code, |editor, node| setter(editor, node, new));
        assert!(matches!(result, Err(NodeEditError::Code(_))), "{new}: {result:?}");
    }
    let result = edit_marked("class A {}", |editor, node| editor.set_extends(node, "B C"));
    assert!(matches!(result, Err(NodeEditError::Code(CodeError::Syntax { offset: 2, .. }))));
    for (setter, code) in [
        (RETURN_TYPE, "class A {}"),
        (EXTENDS, "trait A {}"),
        (IMPLEMENTS, "interface A {}"),
        (TYPE, "class A { public «$a», $b; }"),
        (ATTRIBUTE, "f();"),
    ] {
        let result = edit_marked(code, |editor, node| setter(editor, node, "B"));
        assert!(matches!(result, Err(NodeEditError::Unsupported { .. })), "{code}");
    }
}

#[test]
fn modifiers_keep_the_conventional_order() {
    let none = M::empty();
    for (member, added, removed, expected) in [
        (
            "function f() {}",
            M::STATIC | M::PUBLIC | M::FINAL,
            none,
            "final public static function f() {}",
        ),
        ("STATIC function f() {}", M::PRIVATE | M::STATIC, none, "private STATIC function f() {}"),
        ("static public /* c */ $a;", M::PRIVATE, none, "static private /* c */ $a;"),
        ("var $a;", M::PUBLIC, none, "public $a;"),
        ("var $a;", M::STATIC, none, "public static $a;"),
        (
            "public int $a;",
            M::READONLY | M::PRIVATE_SET,
            none,
            "public private(set) readonly int $a;",
        ),
        ("final public\n  function f() {}", none, M::all(), "function f() {}"),
        ("public static $a;", none, M::PUBLIC | M::FINAL, "static $a;"),
        ("final function f() {}", M::PUBLIC, M::FINAL, "public function f() {}"),
        ("const B = 1;", M::PROTECTED, none, "protected const B = 1;"),
    ] {
        let result = edit_marked(&format!("class A {{ «{member}» }}"), |editor, node| {
            Ok(editor.add_modifiers(node, added)?.and(editor.remove_modifiers(node, removed)?))
        });
        assert_eq!(result, Ok(format!("class A {{ {expected} }}")));
    }
    let set =
        |code, modifiers| edit_marked(code, |editor, node| editor.set_modifiers(node, modifiers));
    assert_eq!(set("abstract class A {}", M::FINAL).unwrap(), "final class A {}");
    assert_eq!(set("«fn() => 1»;", M::STATIC).unwrap(), "static fn() => 1;");
    for (code, modifiers) in [
        ("class A {}", M::PUBLIC),
        ("class A {}", M::ABSTRACT | M::FINAL),
        ("class A { «public $a;» }", none),
        ("class A { «public $a;» }", M::NON_PUBLIC),
    ] {
        assert!(
            matches!(set(code, modifiers), Err(NodeEditError::InvalidModifiers { .. })),
            "{code}"
        );
    }
}

#[test]
fn an_optional_child_is_removed_with_its_punctuation() {
    for (code, expected) in [
        ("function f() : «?int»\n{\n}", "function f()\n{\n}"),
        ("function f() /* a */ : /* b */ «int» {}", "function f() /* a */ /* b */ {}"),
        ("function f() // a\n  : «int» {}", "function f() // a\n  {}"),
        ("function f(«A|B» &$a) {}", "function f(&$a) {}"),
        ("function f($a = «[]», $b) {}", "function f($a, $b) {}"),
        ("class A { public «int» $a; }", "class A { public $a; }"),
        ("class A { public $a =\n  «1»; }", "class A { public $a; }"),
        ("class A\n  «extends B»\n  implements C\n{}", "class A\n  implements C\n{}"),
        ("foreach ($a as «$k» => $v) {}", "foreach ($a as $v) {}"),
        ("[«'k'» => 1];", "[1];"),
        ("return «1»;", "return;"),
        ("static $a = «1»;", "static $a;"),
        ("function f() { yield «1» => 2; }", "function f() { yield 2; }"),
        ("$a ? «$b» : $c;", "$a ?: $c;"),
        ("new A«(1)»;", "new A;"),
        ("namespace «A» {}", "namespace {}"),
    ] {
        assert_eq!(edit_marked(code, |editor, node| editor.remove(node)).as_deref(), Ok(expected));
    }
    for (code, expected) in [
        ("try {} catch (A «$e») {}", "try {} catch (A) {}"),
        ("enum A: «int» {}", "enum A {}"),
        ("#[«A», B]\nclass C {}", "#[B]\nclass C {}"),
        ("#[A«(1)»]\nclass C {}", "#[A]\nclass C {}"),
        ("class A { public $a «{ get => 1; }» }", "class A { public $a; }"),
    ] {
        assert_eq!(edit_php_8(code, |editor, node| editor.remove(node)).as_deref(), Ok(expected));
    }
    for code in [
        "f«(1)»;",
        "[«1» => $a, 2 => $b] = $c;",
        "new A«(1)»->f();",
        "namespace «A»;",
        "function f() { yield 1 => «2»; }",
    ] {
        let result = edit_php_8(code, |editor, node| editor.remove(node));
        assert!(matches!(result, Err(NodeEditError::Required { .. })), "{code}");
    }
}

#[test]
fn edits_stay_valid_in_php_7() {
    let options = ParseOptions { oldest_version: Some(PhpVersion::V7_4), ..Default::default() };
    let parse = phront::parse_with(b"<?php function f($a) { try {} catch (A $e) {} }", &options);
    let (editor, parameter) = (Editor::new(&parse), find_node(parse.root(), "$a"));
    let result = editor.remove(&find_node(parse.root(), "$e"));
    assert!(matches!(result, Err(NodeEditError::Required { .. })));
    let text = editor.add_attribute(&parameter, "B").unwrap().apply(parse.source()).unwrap();
    assert!(text.starts_with(b"<?php function f(#[B]\n$a)"));
    assert_eq!(editor.add_attribute(&parameter, "B(\n)"), Err(NodeEditError::DoesNotFit));
}

#[test]
fn edits_of_one_declaration_apply_in_one_pass() {
    let source =
        "<?php\nclass A\n{\n\tfunction __construct($a = 1)\n\t{\n\t\ttry {} catch (E) {}\n\t}\n}";
    let parse = phront::parse(source.as_bytes());
    let find = |kind| parse.root().descendants().find(|node| node.kind() == kind).unwrap();
    let [class, parameter, clause] =
        [SyntaxKind::ClassDecl, SyntaxKind::Parameter, SyntaxKind::CatchClause].map(find);
    let editor = Editor::new(&parse);
    let fixes = [
        editor.set_type(&parameter, "int"),
        editor.add_modifiers(&parameter, M::PRIVATE),
        editor.add_attribute(&parameter, "P"),
        editor.insert_before(&parameter, "$z"),
        editor.remove(&find_node(parse.root(), "1")),
        editor.add_interface(&class, "I"),
        editor.add_interface(&class, "J"),
        editor.set_extends(&class, "B"),
        editor.add_modifiers(&class, M::FINAL),
        editor.add_attribute(&class, "C"),
        editor.add_doc_tag(&class, "@internal"),
        editor.set_catch_variable(&clause, "$e"),
        editor.insert_after(&find_node(parse.root(), "E"), "F"),
    ]
    .map(Result::unwrap);
    let fixed = apply_fixes(parse.source(), &fixes).unwrap();
    let expected = "<?php\n/**\n * @internal\n */\n#[C]\nfinal class A extends B implements I, J\n{\n\t\
        function __construct($z, #[P] private int $a)\n\t{\n\t\ttry {} catch (E | F $e) {}\n\t}\n}";
    assert_eq!((String::from_utf8(fixed.text).unwrap(), fixed.deferred), (expected.into(), 0));

    let fixes = ["B", "C"].map(|name| editor.set_extends(&class, name).unwrap());
    assert_eq!(apply_fixes(parse.source(), &fixes).unwrap().deferred, 1);
    let joined = fixes.into_iter().fold(Fix::default(), Fix::and);
    assert!(matches!(joined.try_edits(), Err(EditError::Overlap { .. })));
}
