//! Diagnostics, their configuration, and code actions.

use serde_json::{Value, json};

use super::client::{Client, build_range, list_fields, list_items};

fn list_codes(diagnostics: Value) -> Value {
    list_fields(&diagnostics, "code")
}

/// Writes a configuration file, and notifies the server as a client that watches files does.
fn update_file(client: &mut Client, name: &str, text: &str) {
    client.directory.write(name, text);
    let changes = json!([{ "uri": client.format_uri(name), "type": 2 }]);
    client.notify("workspace/didChangeWatchedFiles", json!({ "changes": changes }));
}

#[test]
fn the_diagnostics_are_those_of_check_and_lint() {
    let mut client = Client::start("");
    let source = "<?php\nuse A\\B;\nclass C { const D = 1; const D = 2; }\n$a = (integer) 1;\n";
    let diagnostics = client.open(source);
    client.directory.write("a.php", source);
    let findings = Value::from(client.directory.run("lint --format json a.php").json());
    assert_eq!(list_fields(&findings, "code").as_array().unwrap().len(), 3);
    for field in ["code", "message"] {
        assert_eq!(list_fields(&diagnostics, field), list_fields(&findings, field));
    }
    assert_eq!(list_fields(&diagnostics, "severity"), json!([2, 1, 2]));
    assert_eq!(diagnostics[0]["tags"], json!([1]));
    let location = json!({ "uri": client.uri, "range": build_range(2, 16, 17) });
    assert_eq!(diagnostics[1]["relatedInformation"][0]["location"], location);

    client.notify("textDocument/didClose", json!({ "textDocument": { "uri": client.uri } }));
    assert_eq!(client.receive_diagnostics(), json!([]));
}

#[test]
fn each_keystroke_has_the_diagnostics_of_a_newly_opened_file() {
    let (mut client, mut reference) = (Client::start(""), Client::start(""));
    reference.uri = client.uri.clone();
    let (head, tail) =
        ("<?php\nfunction f() { ", "}\nfunction g() { return [array('é'), array()]; $b; }");
    client.open(&format!("{head}{tail}"));
    let (mut typed, mut line, mut column) = (String::new(), 1, "function f() { ".len());
    for key in "$a = 'é';\nreturn $c;".chars() {
        let change = json!([{ "range": build_range(line, column, column), "text": key }]);
        typed.push(key);
        (line, column) = if key == '\n' { (line + 1, 0) } else { (line, column + key.len_utf8()) };
        assert_eq!(
            client.change(change),
            reference.open(&format!("{head}{typed}{tail}")),
            "{typed}"
        );
    }
    let diagnostics = client.change(json!([]));
    let codes =
        ["unused-variable", "undefined-variable", "long-array", "long-array", "unreachable-code"];
    assert_eq!(diagnostics[3]["range"], build_range(3, 36, 41));
    assert_eq!(list_codes(diagnostics), json!(codes));
}

#[test]
fn the_version_comes_from_the_configuration_and_is_reloaded() {
    let mut client = Client::start("");
    client.directory.write("é b/composer.json", r#"{ "require": { "php": "^7.4" } }"#);
    client.uri = client.format_uri("%C3%A9%20b/new/a.php");
    assert_eq!(client.open("<?php $a?->b;")[0]["severity"], 1);

    update_file(&mut client, "é b/composer.json", r#"{ "require": { "php": "^8.0" } }"#);
    assert_eq!(client.receive_diagnostics(), json!([]));

    // Without a notification, the server finds the change itself. The rename makes it atomic.
    client.directory.write("new.toml", "php = '7.3'");
    std::fs::rename(client.directory.path("new.toml"), client.directory.path("phront.toml"))
        .unwrap();
    assert_eq!(client.receive_diagnostics()[0]["severity"], 1);

    client.uri = "untitled:Untitled-1".into();
    assert_eq!(client.open("<?php $a?->b;")[0]["severity"], 1);
    assert_eq!(Client::start("--php 7.4").open("<?php $a?->b;")[0]["severity"], 1);
}

#[test]
fn overrides_rule_files_and_the_baseline_apply() {
    let mut client = Client::start("");
    let source = "<?php\nuse A\\B;\nlegacy();\n";
    let config = "[lint]\nrule-files = ['rules.yml']\nbaseline = 'baseline.json'\n\
        [[lint.overrides]]\npaths = ['tests/']\nrules = { unused-import = 'error' }";
    client.directory.write("phront.toml", config);
    client.directory.write("rules.yml", "id: no-legacy\nmessage: m\nrule:\n  pattern: legacy()\n");
    client.directory.write("a.php", "<?php\nuse A\\B;\n");
    assert_eq!(client.directory.run("lint --write-baseline a.php").status, 0);
    assert_eq!(list_codes(client.open(source)), json!(["no-legacy"]));
    assert_eq!(list_actions(&mut client, 1, json!({})), json!([]));

    client.uri = client.format_uri("tests/unsaved.php");
    assert_eq!(client.open("<?php\nuse A\\B;")[0]["severity"], 1);
}

#[test]
fn an_invalid_configuration_is_reported_and_turns_the_rules_off() {
    let mut client = Client::start("");
    client.directory.write("phront.toml", "[lint.rules]\nunused-imprt = 'off'");
    client.send_open("<?php use A\\B; break;");
    let message = client.receive_notification("window/showMessage")["message"].to_string();
    assert!(message.contains("phront.toml:2:1") && message.contains("unused-import"), "{message}");
    assert_eq!(list_codes(client.receive_diagnostics()), json!(["jump-outside-loop"]));

    update_file(&mut client, "phront.toml", "");
    assert_eq!(
        list_codes(client.receive_diagnostics()),
        json!(["unused-import", "jump-outside-loop"])
    );
}

fn list_actions(client: &mut Client, line: usize, context: Value) -> Value {
    let params = json!({ "range": build_range(line, 0, 99), "context": context });
    client.request_document("codeAction", params).unwrap()
}

#[test]
fn a_quick_fix_changes_one_finding_and_fix_all_equals_lint_fix() {
    let mut client = Client::start("");
    let source =
        "<?php\r\nuse A\\B;\r\necho 'é', (integer) $a;\r\nprint_r($http_response_header);\r\n";
    let diagnostics = client.open(source);

    let actions = list_actions(&mut client, 2, json!({ "diagnostics": [] }));
    assert_eq!(list_fields(&actions, "kind"), json!(["quickfix", "source.fixAll.phront"]));
    assert_eq!(actions[0]["diagnostics"], json!([diagnostics[1]]));
    assert_eq!(actions[0]["isPreferred"], true);
    assert_eq!(client.apply_workspace_edit(&actions[0]["edit"]), source.replace("integer", "int"));
    let fixed = client.directory.pipe("lint --fix -", source).stdout;
    assert!(!fixed.contains("use") && !fixed.contains("integer"));
    assert_eq!(client.apply_workspace_edit(&actions[1]["edit"]), fixed);

    let actions = list_actions(&mut client, 3, json!({ "only": ["quickfix"] }));
    assert_eq!(list_fields(&actions, "isPreferred"), json!([false]));
    assert!(actions[0]["title"].as_str().unwrap().contains("may change behavior"));

    for (context, expected_count) in [
        (json!({ "only": ["source"] }), 1),
        (json!({ "only": ["source.fixAll"], "triggerKind": 2 }), 1),
        (json!({ "only": ["source.fix", "refactor"] }), 0),
        (json!({ "triggerKind": 2 }), 0),
    ] {
        assert_eq!(list_items(&list_actions(&mut client, 0, context)).count(), expected_count);
    }
}
