//! Definitions, references, highlights and hover. `«` and `»` mark the expected ranges.

use serde_json::{Value, json};

use super::client::{Client, build_capabilities, list_fields};

/// Asserts that the request at the cursor of each source returns its marked ranges.
fn assert_ranges(flags: &str, method: &str, params: Value, sources: &[&str]) {
    let mut client = Client::start(flags);
    for marked in sources.iter().map(|code| format!("<?php {code}")) {
        let source = marked.replace(['«', '»'], "");
        let ranges = match client.request_at_cursor(&source, method, params.clone()).unwrap() {
            Value::Null => json!([]),
            location @ Value::Object(_) => json!([location]),
            locations => locations,
        };
        assert_eq!(client.mark_ranges(&ranges), marked.replace('§', ""));
    }
}

fn assert_references(flags: &str, sources: &[&str]) {
    assert_ranges(
        flags,
        "references",
        json!({ "context": { "includeDeclaration": true } }),
        sources,
    );
}

#[test]
fn the_references_of_a_variable_follow_its_captures() {
    assert_references(
        "",
        &[
            "function f(«$a») { «$a§» = 1; function () use («$a») { «$a»; }; function () { $a; }; } $a;",
            "function f(«$a») { fn() => fn() => «§$a»; fn($a) => $a; A::$a; $b->a; }",
            r#"function f() { «$a» = "«$a» {«$a»} ${«§a»}"; ${'«a»'}; compact('«a»'); $A; }"#,
            "function f() { «$a» = 1; compact('«§a»'); fn() => 'a'; }",
            "/** @param int «$a» Not $ab or A::$a. */ function f(«$a») {} f(«§a»: 1); g(a: 1);",
            "function f(«$§a») { /** @var int «$a» */ g(); /** @param int $a */ $f = function ($a) {}; }",
        ],
    );
}

#[test]
fn the_references_of_a_member_have_a_known_receiver() {
    assert_references(
        "",
        &[
            "class A { private «$§a»; function a(self $b, $c) { $this->«a»; $b?->«a»; $c->a; $this->a(); $this->A; } }",
            "class A { private function «f»() { $this->«§F»(); self::«f»(); A::«f»(); B::f(); (new self)->«f»(); } }",
            "class A { private const «B» = 1, C = self::«§B»; static $B; function f() { static::«B»; self::$B; } }",
            "class A { private static «$a»; function f($a) { self::«§$a»; $a; } }",
            "class A { function __construct(private «$a») { «§$a»; } function f($a) { $this->«a»; } } new A(«a»: 1);",
            "class A { private «$§a»; function f() { new class($this->«a») { private $a; function f() { $this->a; } }; } }",
            "class A { private «$§a»; function f(B $b) { $b->«a»; } } class B extends A { public $a; function g() { $this->a; } }",
            "trait T { function «f»() {} } class A { use T; } class B extends A { function g() { $this->«§f»(); } }",
            "class A extends A { function f() { $this->§a; } }",
        ],
    );
}

#[test]
fn the_references_of_an_import_include_doc_comments() {
    let sources = [
        r"use A\«B»; /** @var «B»[] $a */ new «§b»; «B»\C::d(); \B::d(); B();",
        r"use A\{B as «§C», function C}; new «C»; C(); new B;",
        r"namespace X { use A\«§B»; new «B»; } namespace Y { use A\B; new B; }",
        r"use A\«ORM»; /** @«§ORM»\Id */ class B {}",
        r"namespace N; function «§f»() {} «f»(); «\N\f»(); \f();",
    ];
    assert_references("", &sources);
    assert_references("--php 7.4", &sources);
}

#[test]
fn declarations_can_be_excluded_and_highlights_have_kinds() {
    let params = json!({ "context": { "includeDeclaration": false } });
    let sources = ["function f($§a) { «$a»; }", "function f() { $a = 1; «$§a» = «$a» + 1; }"];
    assert_ranges("", "references", params, &sources);

    let mut client = Client::start("");
    for (source, kinds) in [
        ("<?php /** @param $a */ function f($§a) { $a++; echo $a; }", json!([1, 3, 3, 2])),
        ("<?php class A { public $§a; function f() { $this->a = $this->a; } }", json!([3, 3, 2])),
    ] {
        let highlights = client.request_at_cursor(source, "documentHighlight", json!({})).unwrap();
        assert_eq!(list_fields(&highlights, "kind"), kinds);
    }
}

#[test]
fn a_definition_is_the_declaration_or_the_first_write() {
    assert_ranges(
        "",
        "definition",
        json!({}),
        &[
            "function f() { isset($a); «$a» = 1; $a = 2; function () use ($a) { §$a; }; }",
            "function f(«$a») { g($a +); fn() => $§a; }",
            "function f() { echo $§a; }",
            "class A { function f() { $this->§g(); } private function «g»() {} }",
            "class A { function __construct(private «$a») {} function f() { $this->§a; } }",
            "/** @property int «$a» */ class A { function f() { $this->§a; } }",
            "class «A» {} class B extends A { function f() { §parent::f(); } }",
            "enum E { case «A»; } E::§A;",
            r"use A\«B»; new §B;",
            r"namespace A { class «B» {} } namespace { use A\B; new §B; }",
            "const «A» = 1; echo §A;",
            "§strlen('');",
        ],
    );
}

#[test]
fn hover_has_the_signature_and_the_doc_comment() {
    let mut client = Client::start("");
    for (code, expected) in [
        (
            "class A {\n  /**\n   * Adds.\n   *\n   * @return int\n   */\n  #[B]\n  private function f(\n    int $a = 1,\n  ): int { $this->§f(); }\n}",
            "private function f(\n  int $a = 1,\n): int\n\nAdds.\n\n@return int",
        ),
        (
            "class A { /** B. */ private static ?int $a = 1, $§b = 2; }",
            "private static ?int $b = 2",
        ),
        ("class A { /** B. */ const §B = 1; }", "const B = 1\n\nB."),
        (
            "/** @param int $a The count. */ function f(int $a) { §$a; }",
            "int $a\n\n@param int $a The count.",
        ),
        ("/** A. */ final class A extends B {} new §A;", "final class A extends B\n\nA."),
        (r"use A\B; new §B;", r"use A\B"),
        (
            "namespace N; §sort($a);",
            "function sort(array &$array, int $flags = SORT_REGULAR): true",
        ),
        ("§E_ERROR;", "const E_ERROR = 1"),
        ("new §TypeError;", "class TypeError extends Error"),
        (
            "class A extends Exception { function f() { $this->§getLine(); } }",
            "final public function getLine(): int",
        ),
    ] {
        let hover = client.request_at_cursor(&format!("<?php {code}"), "hover", json!({})).unwrap();
        assert_eq!(hover["contents"], json!({ "kind": "plaintext", "value": expected }));
    }
}

#[test]
fn a_doc_comment_cannot_end_its_code_block() {
    let (mut client, mut capabilities) = (Client::spawn(""), build_capabilities());
    capabilities["textDocument"]["hover"]["contentFormat"] = json!(["markdown"]);
    client.initialize(capabilities);
    let hover =
        client.request_at_cursor("<?php /** ``` <b> */ function §f() {}", "hover", json!({}));
    let value = "```php\nfunction f()\n```\n\n````text\n``` <b>\n````";
    assert_eq!(hover.unwrap()["contents"], json!({ "kind": "markdown", "value": value }));
}
