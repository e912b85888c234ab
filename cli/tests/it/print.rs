//! `phront tokens`, `phront parse` and `phront completions`.

use serde_json::{Value, json};

use crate::support::pipe;

#[test]
fn tokens_have_the_names_of_php_with_token_parse() {
    let run = pipe("tokens --format json -", "<?php\r\nA::class; // c");
    let kinds = "T_OPEN_TAG T_STRING T_DOUBLE_COLON T_STRING ; T_WHITESPACE T_COMMENT";
    assert_eq!(run.field("kind").join(" "), kinds);
    assert_eq!(run.json()[1], json!({"kind": "T_STRING", "start": 7, "end": 8, "line": 2}));
    let text = pipe("tokens -", b"<?php\n\xe9;").stdout;
    assert_eq!(text.lines().nth(1), Some(r#"2:1      6..7         T_STRING "\xe9""#));
}

#[test]
fn broken_input_is_printed_whole_with_its_errors_aside() {
    fn leaves(node: &Value, source: &str) -> String {
        let [start, end] = ["start", "end"].map(|key| node[key].as_u64().unwrap() as usize);
        assert!(node["kind"].is_string());
        match node["children"].as_array() {
            Some(children) => children.iter().map(|child| leaves(child, source)).collect(),
            None => source[start..end].into(),
        }
    }
    let source = "<?php if (f(1 { echo 2; } // end";
    let run = pipe("parse --format json -", source);
    assert_eq!((run.status, leaves(&run.json()[0], source)), (1, source.into()));
    assert!(run.stderr.starts_with("-:1:"));
    let run = pipe("tokens --format json -", source);
    assert_eq!((run.status, run.field("end").pop()), (1, Some(source.len().to_string())));
}

#[test]
fn a_tree_has_four_formats() {
    let print = |flags| pipe(&format!("parse {flags} -"), "<?php $a;").stdout;
    assert!(print("").starts_with("SourceFile@0..9\n  OpenTag@0..6 \"<?php \"\n"));
    assert_eq!(print("--format sexpr"), "(SourceFile (ExprStmt (VariableExpr $a) ;))\n");
    let steps = "<SourceFile>\n=> <ExprStmt>\n=> <VariableExpr> ;\n=> $a ;\n";
    assert_eq!(print("--format derivation"), steps);
    assert_eq!(print("--format derivation --step 2"), "=> <VariableExpr> ;\n");
    pipe("parse --format derivation --step 4 -", "<?php $a;").fails_with("the last is 3");
    pipe("parse --step 1 -", "").fails_with("needs --format derivation");
}

#[test]
fn a_deep_tree_prints_in_linear_space() {
    const DEPTH: usize = 50_000;
    let source = format!("<?php 1{};", "+1".repeat(DEPTH));
    for format in ["tree", "json", "sexpr", "derivation --step 50000"] {
        let run = pipe(&format!("parse --format {format} -"), &*source);
        assert_eq!((run.status, &*run.stderr), (0, ""));
        assert!((4 * DEPTH..1000 * DEPTH).contains(&run.stdout.len()), "{format}");
    }
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(pipe(&format!("completions {shell}"), "").stdout.contains("follow-links"));
    }
}

#[test]
fn json_has_the_field_of_each_labelled_child() {
    let tree = &pipe("parse --format json -", "<?php $a + 1;").json()[0];
    let sum = &tree["children"][1]["children"][0];
    let fields: Value =
        sum["children"].as_array().unwrap().iter().map(|child| child["field"].clone()).collect();
    assert_eq!(fields, json!(["left", null, "operator", null, "right"]));
    assert_eq!((tree.get("field"), sum["children"][1].get("field")), (None, None));
}
