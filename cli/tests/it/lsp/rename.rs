//! Rename: the accepted cases, and the reason for each rejection.

use serde_json::json;

use super::client::{Client, build_range};

fn request_rename(client: &mut Client, code: &str, new_name: &str) -> Result<String, String> {
    match client.request_at_cursor(
        &format!("<?php {code}"),
        "rename",
        json!({ "newName": new_name }),
    ) {
        Ok(edit) => Ok(client.apply_workspace_edit(&edit)["<?php ".len()..].into()),
        Err(error) => {
            assert_eq!(error["code"], -32803, "{error}");
            Err(error["message"].as_str().unwrap().into())
        }
    }
}

/// Asserts that a rename to `fresh` replaces each `old`. `OLD` stands for an `old` that must stay.
fn assert_renamed(flags: &str, sources: &[&str]) {
    let mut client = Client::start(flags);
    for source in sources {
        let expected = source.replace('§', "").replace("old", "fresh").replace("OLD", "old");
        assert_eq!(
            request_rename(&mut client, &source.replace("OLD", "old"), "fresh"),
            Ok(expected)
        );
    }
}

/// Asserts that a rename to `fresh` is rejected with a message that contains the `reason`.
fn assert_rejected(flags: &str, reason: &str, sources: &[&str]) {
    let mut client = Client::start(flags);
    for source in sources {
        let result = request_rename(&mut client, source, "fresh");
        assert!(result.as_ref().is_err_and(|it| it.contains(reason)), "{source}\n{result:?}");
    }
}

#[test]
fn a_local_variable_is_renamed_with_its_captures() {
    assert_renamed(
        "",
        &[
            r#"function f() { $§old = "$old ${old} {$old}" . ${'old'}; static $old; A::$OLD; } $OLD;"#,
            "function f() { $old = 1; function () use (&$old) { fn() => §$old; }; fn($OLD) => $OLD; }",
            "function f() { /** @var A $old */ $§old = g(); function () { $fresh; $$a; }; func_get_args(); }",
            "function f() { $§old = 1; return compact('other'); }",
        ],
    );
}

#[test]
fn a_variable_whose_name_is_observable_is_not_renamed() {
    assert_rejected(
        "--unsafe",
        "may use the name at run time",
        &[
            "function f() { $§a = 1; $$b; }",
            "function f() { $§a = 1; extract($b); }",
            "function f() { $§a = 1; include 'b.php'; }",
            "function f() { $§a = 1; eval($b); }",
            "function f() { $§a = 1; compact($b); }",
            "function f() { $§a = 1; function () use ($a) { get_defined_vars(); }; }",
            "function f() { $§a = 1; fn() => [get_defined_vars(), fn() => $a]; }",
            "$§a = 1; function f() { $GLOBALS['a']; }",
            "$§a = 1; function f($b) { global $$b; }",
        ],
    );
    assert_rejected(
        "--unsafe",
        "`compact` uses the name as an array key (line 2)",
        &["function f() { $§a = 1;\ncompact('a'); }"],
    );
    assert_rejected(
        "--unsafe",
        "`global`",
        &[
            "function f() { global $a; §$a; }",
            "$§a = 1; function f() { global $a; }",
            "$§a = 1; function f() { global $fresh; }",
        ],
    );
    assert_rejected("--unsafe", "a string", &[r#"function f() { $§a = 1; ${"\x61"}; }"#]);
    assert_rejected(
        "--unsafe",
        "special meaning",
        &[
            "function f() { §$_GET; }",
            "class A { function f() { §$this; } }",
            "class A { public $a { set { §$value; } } }",
            "§$argv;",
        ],
    );
    assert_rejected("--php 7.4", "`assert('$a > 0')`", &["function f($§a) { assert('$a > 0'); }"]);
    assert_rejected("--unsafe", "syntax error", &["function f() { $§a = ; }"]);
    assert_rejected("--unsafe", "there is no variable", &["§echo 1;"]);
}

#[test]
fn a_collision_is_rejected() {
    assert_rejected(
        "--unsafe",
        "already in use",
        &[
            "function f() { $§a = 1; $fresh = 2; }",
            "function f($§a, $fresh) {}",
            "function f() { $§a = 1; compact('fresh'); }",
            "function f() { $§a = 1; fn($fresh) => $a; }",
            "function f() { $§a = 1; fn($fresh) => fn() => $a; }",
            "function f() { $§a = 1; fn() => $fresh; }",
            "function f() { fn($§a) => fn() => $fresh; }",
            "function f() { $§a = 1; function () use ($a) { $fresh; }; }",
            "class A { private $§a; public $fresh; }",
            "class A { private function §f() {} function FRESH() {} }",
            "class P { protected $fresh; } class A extends P { private $§a; }",
            "class A { private $§a; function f() { $this->fresh = 1; } }",
            "class A { private $§a; } $a = new A; $a->fresh = 1;",
            "class A { function __construct(private $§a, $fresh) {} }",
            r"use A\§B; new B; new Fresh;",
            r"use A\§B; /** @var Fresh $a */",
            r"use function A\§f; fresh();",
        ],
    );
    assert_rejected(
        "",
        "the result has an error",
        &[r"use A\§B; use C\Fresh;", r"use A\§B; class Fresh {}"],
    );
}

#[test]
fn an_invalid_or_special_new_name_is_rejected() {
    let (mut client, local) = (Client::start(""), "function f() { $§a = 1; }");
    client.directory.write("phront.toml", "php = '>=5.6'");
    let method = "class A { private function §f() {} }";
    for (code, new_name, reason) in [
        (local, "", "not a valid name"),
        (local, "1a", "not a valid name"),
        (local, "a; b", "not a valid name"),
        (local, "$this", "special meaning"),
        (local, "_GET", "special meaning"),
        ("class A { public $a { set { $§b = 1; } } }", "value", "already in use"),
        (method, "__destruct", "special meaning"),
        (method, "a", "special meaning"),
        (method, "list", "the result has an error"),
        (r"use A\§B; new B;", "class", "the result has an error"),
        (r"use A\§B;", "int", "the result has an error"),
    ] {
        let result = request_rename(&mut client, code, new_name);
        assert!(result.as_ref().is_err_and(|it| it.contains(reason)), "{new_name}: {result:?}");
    }
    assert_eq!(request_rename(&mut client, local, "$é").unwrap(), "function f() { $é = 1; }");
    assert_eq!(
        request_rename(&mut client, method, "F").unwrap(),
        "class A { private function F() {} }"
    );
}

#[test]
fn a_parameter_is_renamed_if_all_its_callers_are_known() {
    assert_renamed("--php 7.4", &["/** @param int $old */ function f($§old) { $old; }"]);
    assert_renamed(
        "",
        &[
            "class A { private function f($§old) { $this->f(old: $old); $this->g(OLD: 1); g(...$a); } }",
            "/** @no-named-arguments */ function f($§old) {} f(old: 1);",
            "/** @no-named-arguments */ class A { function f($§old) {} }",
            "function f(...$§old) { $old; } f(OLD: 1);",
            "array_map(fn($§old) => $old, $a); $f(OLD: 1);",
            "(function ($§old) {})(1);",
            "function f() { $g = function ($§old) use (&$g) { $g(1); }; usort($a, $g); }",
            "class A { private function __construct(private $§old) { $this->old; new self(old: 1); } }",
        ],
    );
    assert_rejected(
        "--unsafe",
        "as a named argument",
        &[
            "function f($§a) {} f(...$b);",
            "function f($§a, ...$b) {} f(1, fresh: 2);",
            "function f($§a) {} call_user_func('f', a: 1);",
            "function f($§a) {} $g(a: 1);",
            "(function ($§a) {})(...$b);",
            "class A { function f($§a) {} } $b->f(a: 1);",
            "class A { function f($§a) { $this->f(a: 1); } } class B extends A { function f($a) {} }",
            "class A { function __construct($§a) {} } #[A(a: 1)] function f() {}",
        ],
    );
    assert_rejected(
        "",
        "a string",
        &["class A { private function f($§a) { return [$this, 'f']; } }"],
    );
}

#[test]
fn a_rename_that_depends_on_other_files_needs_unsafe() {
    let sources = [
        "$§old = 1; fn() => $old;",
        "function f($§old) {} f(old: 1);",
        "g(fn($§old) => $old);",
        "(function ($§old) {})(old: 1);",
        "function f() { $g = fn($§old) => 1; return $g; }",
        "class A { private function f($§old) { return $this->f(...); } }",
        "class A { private function f(#[B] $§old) {} }",
        "class A { function __construct(private $old) { $this->§old; } } new A(old: 1);",
        "class A extends B { private $§old; }",
        "class A implements B { private const §old = 1; }",
        "class A { use T; private $§old; }",
        "class A { private const §old = 1; function f() { static::old; } }",
        "class A { #[Column] private $§old; }",
        r"class A { /** @ORM\Column */ private $§old; }",
    ];
    assert_rejected("", "`phront lsp --unsafe` allows this", &sources);
    assert_renamed("--unsafe", &sources);
}

#[test]
fn a_private_member_is_renamed() {
    assert_renamed(
        "",
        &[
            r#"class A implements I { private $§old; function OLD($OLD) { "$this->old"; $this->OLD(); } } $a->OLD;"#,
            "class A { private $§old; function f(self $b) { $c = clone $this; $c->old = $b->old; } }",
            "class A { private $§old; function f($b) { return ['OLD' => $this->old, $b['OLD'], 'too OLD']; } }",
            "class A extends Exception { private function old() { self::§old(); parent::OLD(); $this->$a; } }",
            "final class A { private const §old = 1; private static $OLD; function f() { static::old; B::OLD; } }",
            "#[B(self::old)] class A { private const §old = 1; }",
            "class A { /** @var int $old */ private $§old; }",
            "class A { private static $§old; function f() { self::$old; } }",
            "class B { public $OLD; } class A { private $§old; function f(B $b) { $b->OLD; } }",
        ],
    );
}

#[test]
fn a_member_that_can_be_reached_otherwise_is_not_renamed() {
    assert_rejected(
        "--unsafe",
        "may use the name at run time",
        &[
            "class A { private $§a; function f($b) { $this->$b; } }",
            "class A { private $§a; function f() { get_object_vars($this); } }",
            "class A { private $§a; function f(self $b) { (array) $b; } }",
            "class A { private $§a; function f() { foreach ($this as $k => $v) {} } }",
            "class A { private $§a; function f($b) { property_exists($this, $b); } }",
            "class A { private $§a; function f($b) { clone($this, ['a' => 1]); } }",
            "class A { private $§a; } Closure::bind(fn() => $this->a, new A, A::class);",
            "class A { private function §f($b) { [$this, 'on' . $b]; } }",
            "class A { private function §f() { return __FUNCTION__; } }",
            "class A { private const §B = 1; function f($b) { constant('self::' . $b); } }",
        ],
    );
    assert_rejected(
        "--unsafe",
        "a string",
        &[
            "class A { private function §f() { usort($a, [$this, 'F']); } }",
            "class A { private function §f() { usort($a, 'self::f'); } }",
            "class A { private $§a; function __sleep() { return ['a']; } }",
            r#"class A { private $§a; } $b["\0A\0a"];"#,
            "class A { private $§a; } new ReflectionProperty(A::class, 'fresh');",
        ],
    );
    assert_rejected(
        "--unsafe",
        "the class of the receiver in `$b->a` is unknown",
        &[
            "class A { private $§a; function f($b) { $b->a; } }",
            "class A { private $§a; function f(self $b) { $b = g(); $b->a; } }",
            "class A { private $§a; function f(self $b) { g($b); $b->a; } }",
            "interface I {} class A implements I { private $§a; function f(I $b) { $b->a; } }",
        ],
    );
    assert_rejected(
        "--unsafe",
        "a trait",
        &["trait T { private $§a; }", "trait T {} class A { use T; private $§a; }"],
    );
    assert_rejected(
        "--unsafe",
        "special meaning",
        &["class A { private function §__construct() {} }"],
    );
    assert_rejected(
        "--unsafe",
        "`compact`",
        &["class A { function __construct(private $§a) { compact('a'); } }"],
    );
    assert_rejected(
        "--unsafe",
        "only variables, private members and imports",
        &["class A { protected $§a; }", "function §f() {}", r"use A\B; new B\§C;"],
    );
}

#[test]
fn renaming_an_import_changes_only_its_alias() {
    let mut client = Client::start("");
    for (code, expected) in [
        (
            r"use A\B; /** @var B $a */ new §B; B\D::e();",
            r"use A\B as C; /** @var C $a */ new C; C\D::e();",
        ),
        (r"use A\{§B, function B}; new B; B();", r"use A\{B as C, function B}; new C; B();"),
        (r"use A\D as §B; new b;", r"use A\D as C; new C;"),
        (r"use A\C as §B; new B;", r"use A\C; new C;"),
        (r"use A\C /* D */ as §B;", r"use A\C /* D */ as C;"),
    ] {
        assert_eq!(request_rename(&mut client, code, "C").as_deref(), Ok(expected));
    }
}

#[test]
fn prepare_rename_returns_the_name_or_the_reason() {
    let mut client = Client::start("");
    let mut prepare = |source| client.request_at_cursor(source, "prepareRename", json!({}));
    let expected = json!({ "range": build_range(0, 22, 25), "placeholder": "abc" });
    assert_eq!(prepare("<?php function f() { $abc§; }"), Ok(expected));
    assert_eq!(prepare("<?php §echo 1;"), Ok(json!(null)));
    let error = prepare("<?php function f() { $a§; $$b; }").unwrap_err();
    assert_eq!(error["message"], "cannot rename: `$$b` may use the name at run time (line 1)");
}
