//! A client with one open document. In a source, `§` marks the cursor.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

use crate::support::{BINARY, TestDirectory};

pub struct Client {
    pub directory: TestDirectory,
    pub uri: String,
    /// The text of the document at the last `open`.
    pub text: String,
    server: Child,
    output: BufReader<ChildStdout>,
}

/// The capabilities of a current editor. Columns count bytes.
pub fn build_capabilities() -> Value {
    json!({
        "general": { "positionEncodings": ["utf-8"] },
        "workspace": { "workspaceEdit": { "documentChanges": true } },
        "textDocument": {
            "codeAction": { "codeActionLiteralSupport": {}, "isPreferredSupport": true },
            "completion": { "completionItemKind": { "valueSet": Vec::from_iter(1..=25) } },
            "documentSymbol": {
                "hierarchicalDocumentSymbolSupport": true,
                "symbolKind": { "valueSet": Vec::from_iter(1..=26) },
            },
            "hover": { "contentFormat": ["plaintext", "markdown"] },
            "publishDiagnostics": { "relatedInformation": true, "tagSupport": { "valueSet": [1, 2] } },
            "rename": { "prepareSupport": true },
        },
    })
}

pub fn build_range(line: usize, start: usize, end: usize) -> Value {
    json!({ "start": { "line": line, "character": start }, "end": { "line": line, "character": end } })
}

pub fn encode_message(body: impl AsRef<[u8]>) -> Vec<u8> {
    let body = body.as_ref();
    [format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat()
}

pub fn list_items(array: &Value) -> impl DoubleEndedIterator<Item = &Value> {
    array.as_array().unwrap_or_else(|| panic!("{array} is not an array")).iter()
}

/// The field `name` of each item of `array`.
pub fn list_fields(array: &Value, name: &str) -> Value {
    list_items(array).map(|item| item[name].clone()).collect()
}

impl Client {
    /// Starts a server with the `flags`, and sends nothing.
    pub fn spawn(flags: &str) -> Self {
        let directory = TestDirectory::with(&[]);
        let mut command = Command::new(BINARY);
        command.arg("lsp").args(flags.split_whitespace());
        let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(server.stdout.take().unwrap());
        let mut client =
            Self { directory, uri: String::new(), text: String::new(), server, output };
        client.uri = client.format_uri("a.php");
        client
    }

    pub fn start(flags: &str) -> Self {
        let mut client = Self::spawn(flags);
        client.initialize(build_capabilities());
        client
    }

    /// Returns the capabilities of the server.
    pub fn initialize(&mut self, capabilities: Value) -> Value {
        let params = json!({ "capabilities": capabilities, "rootUri": self.format_uri("") });
        let result = self.request("initialize", params).unwrap();
        self.notify("initialized", json!({}));
        result["capabilities"].clone()
    }

    pub fn format_uri(&self, name: &str) -> String {
        let path = self.directory.path(name).to_str().unwrap().replace('\\', "/");
        format!("file:///{}", path.trim_start_matches('/'))
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.server.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        let message = json!({ "jsonrpc": "2.0", "method": method, "params": params });
        self.send_bytes(&encode_message(message.to_string()));
    }

    pub fn receive(&mut self) -> Value {
        let mut header = String::new();
        while !header.ends_with("\r\n\r\n") {
            assert!(self.output.read_line(&mut header).unwrap() > 0, "the server has exited");
        }
        let mut body =
            vec![0; header.strip_prefix("Content-Length:").unwrap().trim().parse().unwrap()];
        self.output.read_exact(&mut body).unwrap();
        let message: Value = serde_json::from_slice(&body).unwrap();
        assert_eq!(message["jsonrpc"], "2.0");
        message
    }

    /// Returns the parameters of the next message, which must be this notification.
    #[track_caller]
    pub fn receive_notification(&mut self, method: &str) -> Value {
        let message = self.receive();
        assert_eq!(message["method"], method, "{message}");
        message["params"].clone()
    }

    #[track_caller]
    pub fn receive_diagnostics(&mut self) -> Value {
        self.receive_notification("textDocument/publishDiagnostics")["diagnostics"].clone()
    }

    /// Returns the result, or else the error object.
    pub fn request(&mut self, method: &str, params: Value) -> Result<Value, Value> {
        let message = json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params });
        self.send_bytes(&encode_message(message.to_string()));
        let response = self.receive();
        assert_eq!(response["id"], 1, "{response}");
        response.get("result").cloned().ok_or_else(|| response["error"].clone())
    }

    pub fn request_document(&mut self, method: &str, mut params: Value) -> Result<Value, Value> {
        params["textDocument"] = json!({ "uri": self.uri });
        self.request(&format!("textDocument/{method}"), params)
    }

    /// Opens `source`, and sends a request whose `position` is its cursor.
    pub fn request_at_cursor(
        &mut self,
        source: &str,
        method: &str,
        mut params: Value,
    ) -> Result<Value, Value> {
        let (before, after) = source.split_once('§').expect("the source has a cursor");
        self.open(&[before, after].concat());
        let character = before.len() - before.rfind('\n').map_or(0, |offset| offset + 1);
        params["position"] =
            json!({ "line": before.matches('\n').count(), "character": character });
        self.request_document(method, params)
    }

    pub fn send_open(&mut self, text: &str) {
        self.text = text.into();
        let document = json!({ "uri": self.uri, "languageId": "php", "version": 1, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
    }

    /// Returns the diagnostics.
    pub fn open(&mut self, text: &str) -> Value {
        self.send_open(text);
        self.receive_diagnostics()
    }

    pub fn send_change(&mut self, version: i32, changes: Value) {
        let document = json!({ "uri": self.uri, "version": version });
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": changes }),
        );
    }

    /// Returns the diagnostics.
    pub fn change(&mut self, changes: Value) -> Value {
        self.send_change(2, changes);
        self.receive_diagnostics()
    }

    pub fn to_offsets(&self, range: &Value) -> std::ops::Range<usize> {
        let to_offset = |position: &Value| {
            let [line, column] =
                ["line", "character"].map(|it| position[it].as_u64().unwrap() as usize);
            self.text.split_inclusive('\n').take(line).map(str::len).sum::<usize>() + column
        };
        to_offset(&range["start"])..to_offset(&range["end"])
    }

    /// Returns the text with `«` and `»` around the `range` of each item.
    pub fn mark_ranges(&self, items: &Value) -> String {
        let mark = |item: &Value| {
            let text = format!("«{}»", &self.text[self.to_offsets(&item["range"])]);
            json!({ "range": item["range"], "newText": text })
        };
        self.apply_edits(&list_items(items).map(mark).collect())
    }

    /// Returns the text after the `edits`, which must be sorted and disjoint.
    pub fn apply_edits(&self, edits: &Value) -> String {
        let (mut result, mut end) = (String::new(), 0);
        for edit in list_items(edits) {
            let range = self.to_offsets(&edit["range"]);
            result.extend([&self.text[end..range.start], edit["newText"].as_str().unwrap()]);
            end = range.end;
        }
        result + &self.text[end..]
    }

    pub fn apply_workspace_edit(&self, edit: &Value) -> String {
        let change = &edit["documentChanges"][0];
        assert_eq!(change["textDocument"], json!({ "uri": self.uri, "version": 1 }));
        self.apply_edits(&change["edits"])
    }

    pub fn close_input(&mut self) {
        self.server.stdin = None;
    }

    pub fn wait_for_status(&mut self) -> Option<i32> {
        // `wait` would close standard input first.
        let input = self.server.stdin.take();
        let status = self.server.wait().unwrap();
        drop(input);
        status.code()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        // An error means that the server has exited already.
        let _ = self.server.kill().and_then(|()| self.server.wait());
    }
}
