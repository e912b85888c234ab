//! Document symbols, folding ranges and selection ranges.

use serde_json::{Value, json};

use super::client::{Client, build_range, list_items};

fn format_symbols(symbols: &Value) -> String {
    let format_symbol = |symbol: &Value| {
        let (name, children) =
            (symbol["name"].as_str().unwrap(), format_symbols(&symbol["children"]));
        format!("{name}:{}({children})", symbol["kind"]).replace("()", "")
    };
    Vec::from_iter(list_items(symbols).map(format_symbol)).join(" ")
}

#[test]
fn symbols_have_promoted_properties_and_anonymous_classes() {
    let mut client = Client::start("");
    client.open(
        "<?php declare(ticks=1);
namespace App;
class A {
  const B = 1;
  public $c, $d;
  function __construct(private int $promoted, $plain) { f($e +); }
  function g() { return new class(function () {}) { public $h; function i() {} }; }
}
enum E { case F; }
interface I {}
function j() { function k() {} }",
    );
    let symbols = client.request_document("documentSymbol", json!({})).unwrap();
    let expected = "App:3 A:5(B:14 $c:7 $d:7 __construct:9 $promoted:7 g:6(class@anonymous:5($h:7 i:6))) \
        E:10(F:22) I:11 j:12(k:12)";
    assert_eq!(format_symbols(&symbols), expected);
    let constant = &symbols[1]["children"][0];
    assert_eq!(constant["range"], build_range(3, 2, 14));
    assert_eq!(constant["selectionRange"], build_range(3, 8, 9));
}

fn format_folds(client: &mut Client, source: &str) -> String {
    client.open(source);
    let folds = client.request_document("foldingRange", json!({})).unwrap();
    let format_fold = |fold: &Value| {
        format!("{}-{}{}", fold["startLine"], fold["endLine"], fold["kind"].as_str().unwrap_or(""))
    };
    Vec::from_iter(list_items(&folds).map(format_fold)).join(" ")
}

#[test]
fn folds_leave_the_closing_line_visible() {
    let mut client = Client::start("--php 7.4");
    for (source, expected) in [
        ("<?php\nif ($a):\n  f();\n  g();\nelse:\n  h();\nendif;", "1-3 4-5"),
        ("<?php if ($a): ?>\n<p>\n<?php endif; ?>\n", "0-1"),
        ("<?php\nfunction f(\n  $a,\n  $b\n) {\n  g([\n    1,\n  ]);\n}", "1-3 4-7 5-6"),
        ("<?php\nuse A\\B;\nuse A\\{\n  C,\n};\nf();\nuse D\\E;", "1-4imports"),
        ("<?php\n/**\n */\n// a\n// b\n\n// c\nf(); // d\n// e\n", "1-2comment 3-4comment"),
        ("<?php\nswitch ($a) {\n  case 1:\n    f();\n  default:\n}", "1-4 2-3"),
        ("<?php\necho <<<A\nb\nA;", "1-2"),
    ] {
        for line_break in ["\n", "\r\n"] {
            assert_eq!(
                format_folds(&mut client, &source.replace('\n', line_break)),
                expected,
                "{source}"
            );
        }
    }
}

#[test]
fn the_range_limit_keeps_the_largest_folds() {
    let mut client = Client::spawn("");
    client.initialize(json!({ "textDocument": { "foldingRange": { "rangeLimit": 1 } } }));
    assert_eq!(format_folds(&mut client, "<?php {\n\n}\n{\n\n\n}"), "3-5");
}

#[test]
fn a_selection_grows_from_the_token_to_the_file() {
    let mut client = Client::start("");
    client.open("<?php f($a + 1);");
    let params = json!({ "positions": [{ "line": 0, "character": 9 }] });
    let selections = client.request_document("selectionRange", params).unwrap();
    let chain = std::iter::successors(selections.get(0), |it| it.get("parent"));
    let texts = Vec::from_iter(chain.map(|it| &client.text[client.to_offsets(&it["range"])]));
    assert_eq!(texts, ["$a", "$a + 1", "($a + 1)", "f($a + 1)", "f($a + 1);", "<?php f($a + 1);"]);
}
