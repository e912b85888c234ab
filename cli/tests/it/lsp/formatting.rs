//! Document and range formatting.

use serde_json::{Value, json};

use super::client::{Client, build_range, list_items};

fn request_edits(client: &mut Client, range: Option<Value>) -> Result<Value, Value> {
    let method = if range.is_some() { "rangeFormatting" } else { "formatting" };
    let options = json!({ "tabSize": 8, "insertSpaces": true });
    client.request_document(method, json!({ "range": range, "options": options }))
}

#[test]
fn the_result_equals_that_of_the_format_command() {
    let source = "<?php\r\n\r\nIF($a)echo 'é😀';\r\nf();\r\ng( 1 );";
    let mut results = Vec::new();
    for (name, config) in [
        ("phront.toml", ""),
        (".editorconfig", "root = true\n[*.php]\nindent_size = 2"),
        ("phront.toml", "[format]\npreset = 'wordpress'"),
    ] {
        let mut client = Client::start("");
        client.directory.write(name, config);
        client.open(source);
        let edits = request_edits(&mut client, None).unwrap();
        results.push(client.apply_edits(&edits));
        assert_eq!(results.last(), Some(&client.directory.pipe("format -", source).stdout));
    }
    assert!(results[0] != source && results[0] != results[1] && results[0] != results[2]);
}

#[test]
fn only_the_changed_lines_and_the_selected_statements_have_edits() {
    let mut client = Client::start("");
    client.open("<?php\n\nf( 1 );\ng(2);\nh( 3 );\n");
    assert_eq!(list_items(&request_edits(&mut client, None).unwrap()).count(), 2);
    let edits = request_edits(&mut client, Some(build_range(4, 0, 1))).unwrap();
    assert_eq!(client.apply_edits(&edits), "<?php\n\nf( 1 );\ng(2);\nh(3);\n");
    assert_eq!(request_edits(&mut client, Some(build_range(3, 0, 5))), Ok(json!([])));
}

#[test]
fn a_syntax_error_has_no_edits_and_an_invalid_configuration_is_an_error() {
    let mut client = Client::start("");
    client.open("<?php f( 1");
    assert_eq!(request_edits(&mut client, None), Ok(Value::Null));

    let mut client = Client::start("");
    client.directory.write("phront.toml", "[format]\npreset = 'other'");
    client.open("<?php f( 1 );");
    let error = request_edits(&mut client, None).unwrap_err();
    assert!(error["message"].as_str().unwrap().contains("phront.toml:2:10"), "{error}");
}
