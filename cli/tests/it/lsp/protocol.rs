//! The lifecycle, the framing and the synchronization of text.

use serde_json::{Value, json};

use super::client::{Client, build_range, encode_message, list_fields};

fn get_error_code(response: Result<Value, Value>) -> Value {
    response.unwrap_err()["code"].clone()
}

#[test]
fn requests_are_accepted_only_between_initialize_and_shutdown() {
    let mut client = Client::spawn("--stdio");
    client.send_open("<?php (");
    assert_eq!(get_error_code(client.request("shutdown", Value::Null)), -32002);
    client.initialize(json!({}));
    assert_eq!(get_error_code(client.request("initialize", json!({}))), -32600);
    assert_eq!(get_error_code(client.request_document("foldingRange", json!({}))), -32602);
    assert_eq!(client.request("shutdown", Value::Null), Ok(Value::Null));
    client.send_open("<?php (");
    assert_eq!(get_error_code(client.request_document("foldingRange", json!({}))), -32600);
    client.notify("exit", Value::Null);
    assert_eq!(client.wait_for_status(), Some(0));
}

#[test]
fn an_exit_without_shutdown_has_status_1() {
    let mut client = Client::start("");
    client.notify("exit", Value::Null);
    assert_eq!(client.wait_for_status(), Some(1));

    let mut client = Client::start("");
    client.send_bytes(b"Content-Length: 18446744073709551615\r\n\r\n{");
    client.close_input();
    assert_eq!(client.wait_for_status(), Some(1));
}

#[test]
fn a_malformed_message_gets_an_error_and_the_server_continues() {
    let mut client = Client::start("");
    client.open("<?php f(1);");
    let deep_params = format!(
        r#"{{"id":7,"method":"textDocument/hover","params":{}1{}}}"#,
        "[".repeat(100_000),
        "]".repeat(100_000)
    );
    for (bytes, id, code) in [
        (encode_message("{"), Value::Null, -32700),
        (encode_message(b"\xff"), Value::Null, -32700),
        (encode_message(""), Value::Null, -32700),
        (encode_message(r#"[7,"shutdown"]"#), Value::Null, -32600),
        (encode_message("7"), Value::Null, -32600),
        (encode_message(r#"{"id":null,"method":"shutdown"}"#), Value::Null, -32600),
        (encode_message(r#"{"id":"a","method":5}"#), json!("a"), -32600),
        (encode_message(r#"{"id":7}"#), json!(7), -32600),
        (encode_message(r#"{"id":4294967296,"method":"$/other"}"#), json!(1_u64 << 32), -32601),
        (encode_message(r#"{"id":7,"method":"textDocument/hover"}"#), json!(7), -32602),
        (encode_message(deep_params), json!(7), -32602),
        (b"Content-Length: x\r\n\r\n{}".to_vec(), Value::Null, -32700),
        (b"Content-Length: 1\r\n\r\n{}".to_vec(), Value::Null, -32700),
    ] {
        client.send_bytes(&bytes);
        let response = client.receive();
        assert_eq!((&response["id"], &response["error"]["code"]), (&id, &json!(code)));
        assert_eq!(client.request_document("foldingRange", json!({})), Ok(json!([])));
    }
    let position = json!({ "position": { "line": -1, "character": 0 } });
    assert_eq!(get_error_code(client.request_document("hover", position)), -32602);
    client.notify("$/unknown", json!([]));
    let position = json!({ "position": { "line": u32::MAX, "character": u32::MAX } });
    assert_eq!(client.request_document("hover", position), Ok(Value::Null));
}

#[test]
fn a_file_is_broken_and_repaired_in_each_encoding() {
    for (offered, selected, width) in [
        (Value::Null, "utf-16", 2),
        (json!(["utf-7", "utf-8"]), "utf-8", 4),
        (json!(["utf-32", "utf-16"]), "utf-32", 1),
    ] {
        let mut client = Client::spawn("");
        let server = client.initialize(json!({ "general": { "positionEncodings": offered } }));
        assert_eq!(server["positionEncoding"], selected);
        assert_eq!(client.open("<?php\r\nf('😀', 1);"), json!([]));
        let column = 6 + width;
        let broken =
            client.change(json!([{ "range": build_range(1, column, column + 1), "text": "1 2" }]));
        assert_eq!(broken[0]["range"], build_range(1, column + 2, column + 3));
        assert_eq!(broken[0]["severity"], 1);
        let repair = json!([
            { "range": build_range(0, 5, 5), "text": "\n" },
            { "range": build_range(2, column + 1, column + 2), "text": "+" },
        ]);
        assert_eq!(client.change(repair), json!([]));
        assert_eq!(client.change(json!([{ "text": "<?php )" }]))[0]["range"], build_range(0, 6, 7));
    }
}

#[test]
fn the_changes_of_one_notification_apply_in_order() {
    let mut client = Client::start("");
    client.open("<?php\nconst A = 1;\nconst B = 2;\nconst C = 3;\n");
    client.change(json!([
        { "range": build_range(99, 0, 0), "text": "const Last = 4;" },
        { "range": build_range(3, 6, 7), "text": "Third" },
        { "range": build_range(1, 0, 0), "text": "const First = 0;\n" },
        { "range": build_range(3, 6, 7), "text": "Second" },
        { "range": build_range(3, 12, 12), "text": "Name" },
        { "range": build_range(2, 0, 99), "text": "" },
    ]));
    let symbols = client.request_document("documentSymbol", json!({})).unwrap();
    assert_eq!(list_fields(&symbols, "name"), json!(["First", "SecondName", "Third", "Last"]));
}

#[test]
fn text_that_is_not_unicode_keeps_its_positions() {
    for (encoding, character, width) in [("utf-16", &br"\ud83d"[..], 1), ("utf-8", b"\xe9", 1)] {
        let mut client = Client::spawn("");
        client.initialize(json!({ "general": { "positionEncodings": [encoding] } }));
        let start = br#"{"method":"textDocument/didOpen","params":{"textDocument":{"uri":"a:b","text":"<?php '"#;
        client.send_bytes(&encode_message([start, character, br#"';)"}}}"#].concat()));
        assert_eq!(client.receive_diagnostics()[0]["range"], build_range(0, 9 + width, 10 + width));
    }
}

#[test]
fn an_invalid_change_closes_the_document() {
    let mut client = Client::start("");
    for changes in [json!([{ "range": build_range(0, 5, 1), "text": "" }]), json!([{ "text": 1 }])]
    {
        client.open("<?php (");
        client.send_change(2, changes);
        let message = client.receive_notification("window/showMessage")["message"].to_string();
        assert!(message.contains("is ignored until it is opened again"), "{message}");
        assert_eq!(client.receive_diagnostics(), json!([]));
        assert_eq!(get_error_code(client.request_document("foldingRange", json!({}))), -32602);
    }
}

/// The server blocks on the first response, which is larger than a pipe's buffer, until the client
/// reads. The large last notification returns only after the server has read the ones before it.
#[test]
fn waiting_requests_can_be_cancelled_and_waiting_changes_are_merged() {
    let mut client = Client::start("");
    client.open(&format!("<?php\n{}", "{\n\n}\n".repeat(10_000)));
    let params = json!({ "textDocument": { "uri": client.uri } });
    for id in [1, 2] {
        let request = json!({ "id": id, "method": "textDocument/foldingRange", "params": params });
        client.send_bytes(&encode_message(request.to_string()));
    }
    client.notify("$/cancelRequest", json!({ "id": 2 }));
    client.notify("$/cancelRequest", json!({ "id": 99 }));
    client.send_change(2, json!([{ "text": "<?php (" }]));
    client.send_change(3, json!([{ "text": "<?php" }]));
    client.notify("$/padding", json!([" ".repeat(1 << 21)]));

    assert_eq!(client.receive()["result"].as_array().unwrap().len(), 10_000);
    let cancelled = client.receive();
    assert_eq!((&cancelled["id"], &cancelled["error"]["code"]), (&json!(2), &json!(-32800)));
    let expected = json!({ "uri": client.uri, "version": 3, "diagnostics": [] });
    assert_eq!(client.receive_notification("textDocument/publishDiagnostics"), expected);
}

#[test]
fn a_client_without_capabilities_gets_the_initial_protocol() {
    let mut client = Client::spawn("");
    let server = client.initialize(json!({ "textDocument": 1 }));
    assert_eq!([&server["codeActionProvider"], &server["renameProvider"]], [false, true]);

    let diagnostics = client.open("<?php use A\\B; class C { const D = 1; const D = 2; }");
    assert_eq!(list_fields(&diagnostics, "tags"), json!([null, null]));
    assert_eq!(list_fields(&diagnostics, "relatedInformation"), json!([null, null]));

    let edit = client.request_at_cursor("<?php fn() => §$a;", "rename", json!({ "newName": "a" }));
    assert_eq!(edit, Ok(json!({ "changes": { &client.uri: [] } })));
    let hover = client.request_at_cursor("<?php §pi();", "hover", json!({})).unwrap();
    assert_eq!(hover["contents"], json!([{ "language": "php", "value": "function pi(): float" }]));
    let list = client.request_at_cursor("<?php PHP_EO§", "completion", json!({})).unwrap();
    assert_eq!(list_fields(&list["items"], "kind"), json!([12]));

    client.open("<?php enum A { case B; }");
    let locate = |start, end| json!({ "uri": client.uri, "range": build_range(0, start, end) });
    let expected = json!([
        { "name": "A", "kind": 10, "location": locate(6, 24) },
        { "name": "B", "kind": 14, "location": locate(15, 22), "containerName": "A" },
    ]);
    assert_eq!(client.request_document("documentSymbol", json!({})), Ok(expected));
}

#[test]
fn every_request_succeeds_in_deeply_nested_code() {
    let mut client = Client::start("");
    let nested = "new class { function f() { ".repeat(300) + "$§a;" + &"} };".repeat(300);
    let chain = format!("function f($a) {{ $§a{}; }}", "->b()".repeat(5_000));
    for code in [nested, chain] {
        let position =
            client.request_at_cursor(&format!("<?php {code}"), "prepareRename", json!({}));
        assert!(position.is_ok() || get_error_code(position) == -32803);
        let position = json!({ "line": 0, "character": code.find('§').unwrap() + 6 });
        let params = json!({ "position": position, "positions": [position] });
        for method in
            ["completion", "documentHighlight", "documentSymbol", "hover", "selectionRange"]
        {
            assert!(!client.request_document(method, params.clone()).unwrap().is_null());
        }
    }
}
