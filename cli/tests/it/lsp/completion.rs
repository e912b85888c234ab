//! Completion, mostly in unfinished code.

use serde_json::{Value, json};

use super::client::{Client, list_items};

fn request_completions(client: &mut Client, code: &str) -> Value {
    client.request_at_cursor(&format!("<?php {code}"), "completion", json!({})).unwrap()
}

/// Asserts the inserted texts, without the superglobals.
fn assert_completions(flags: &str, cases: &[(&str, &str)]) {
    let mut client = Client::start(flags);
    for (code, expected) in cases {
        let list = request_completions(&mut client, code);
        let texts =
            list_items(&list["items"]).map(|it| it["textEdit"]["newText"].as_str().unwrap());
        let texts = Vec::from_iter(texts.filter(|it| !it.starts_with("$_") && *it != "$GLOBALS"));
        assert_eq!(texts.join(" "), *expected, "{code}");
    }
}

#[test]
fn members_are_completed_before_any_statement() {
    let class = "class P { private $hidden; protected $inherited; function f() {} }
        class A extends P {
            const K = 1;
            private static $shared;
            function __construct(private $promoted) {}
            function f(A $other, $unknown) {
                CODE
            }
        }";
    let instance = "promoted __construct f inherited";
    let cases = [
        ("$this->§", instance),
        ("$this->§\n                return 1;", instance),
        ("$this?->§\n                if ($a) {}", instance),
        ("g($this\n->§\n                foreach ($a as $b) {}", instance),
        ("$this->§\n                $b = 1;", instance),
        ("$other->§", instance),
        ("$this->PR§;", "promoted"),
        ("echo \"a $this->§\";", instance),
        ("echo \"$this->p§\";", "promoted"),
        ("static::§\n                return 1;", "$shared __construct f K class"),
        ("self::$§", "$shared"),
        ("parent::§", "f class"),
        ("$unknown->§", ""),
        ("$this->other->§", ""),
        ("self::$other->§", ""),
    ];
    let sources = cases.map(|(code, _)| class.replace("CODE", code));
    let cases = Vec::from_iter(sources.iter().zip(cases).map(|(source, case)| (&**source, case.1)));
    assert_completions("", &cases);
    assert_completions(
        "",
        &[
            ("class A {\n  private $a;\n  function f() {\n    $this->§", "a f"),
            (
                "class A { private $a; public $b; static function s() {} function f() {} } A::§",
                "s class",
            ),
            ("class A { private $a; public $b; } $a = new A; $a->§", "b"),
            ("class A extends Exception { function f() { $this->getL§ } }", "getLine"),
        ],
    );
}

#[test]
fn only_the_variables_in_scope_are_completed() {
    assert_completions(
        "",
        &[
            ("$top = 1; function f($a) { $b = 1; $§ }", "$a $b"),
            ("function f($abc, $b) { $a§ }", "$abc"),
            ("function f($a) { g(fn($b) => $§); }", "$b $a"),
            ("function f($a, $b) { function () use ($a) { $§ }; }", "$a"),
            ("function f($a) { function ($b) use ($§) {}; }", "$a"),
            ("class A { function f($a) { $§\n return; } }", "$a $this"),
            ("class A { static function f($a) { $§ } }", "$a"),
            ("function f($a) {} $b = 1; $§", "$b"),
            ("function f($abc) { echo \"x $§\"; }", "$abc"),
            ("function f($abc) { echo \"x $a§\"; }", "$abc"),
            ("function f($a, $§) {}", ""),
            ("$a = 1; // $§", ""),
            ("$a = 1; echo '$§';", ""),
            ("$a = 1; echo <<<'A'\n$§\nA;", ""),
            ("$a = 1; ?> $§", ""),
        ],
    );
    let mut client = Client::start("");
    let list = request_completions(&mut client, "echo $_G§;");
    assert_eq!(client.apply_edits(&json!([list["items"][0]["textEdit"]])), "<?php echo $_GET;");
}

#[test]
fn keywords_and_built_ins_depend_on_the_context_and_the_version() {
    assert_completions(
        "",
        &[
            ("class A { pri§ }", "private private(set)"),
            ("class A { ret§ }", ""),
            ("function f() { retu§ }", "return ReturnTypeWillChange"),
            ("class A ext§", "extends"),
            ("function f(): neve§", "never"),
            ("function str_con§", ""),
            ("echo __DI§", "__DIR__"),
            ("str_con§", "str_contains"),
            ("namespace N; \\str_con§", "\\str_contains"),
            ("namespace N; new ArrayO§", "\\ArrayObject"),
            ("namespace N; use ArrayObject; new ArrayO§", "ArrayObject"),
            ("new str_con§", ""),
            (
                "use A\\Zebra; function zebra_count() {} const ZEBRAS = 1; zeb§",
                "Zebra zebra_count ZEBRAS",
            ),
        ],
    );
    assert_completions(
        "--php 7.4",
        &[("class A { pri§ }", "private"), ("str_con§", ""), ("$a = matc§", "")],
    );
}

#[test]
fn a_long_list_is_incomplete_and_a_comparison_triggers_nothing() {
    let mut client = Client::start("");
    assert_eq!(request_completions(&mut client, "f(§")["isIncomplete"], true);
    let list = request_completions(&mut client, "strle§");
    assert_eq!(list["isIncomplete"], false);
    assert_eq!(list["items"][0]["detail"], "function strlen(string $string): int");

    let context = json!({ "context": { "triggerKind": 2, "triggerCharacter": ">" } });
    assert_eq!(
        client.request_at_cursor("<?php $a >§", "completion", context).unwrap()["items"],
        json!([])
    );
}
