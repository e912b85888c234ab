//! What the client and the server support.

use std::path::PathBuf;

use phront::syntax::Encoding;
use serde_json::{Value, json};

use super::uri::to_file_path;

/// The first is the protocol's default.
const ENCODINGS: [(&str, Encoding); 3] =
    [("utf-16", Encoding::Utf16), ("utf-8", Encoding::Utf8), ("utf-32", Encoding::Utf32)];

/// A client without a `valueSet` knows the symbol kinds and completion item kinds up to this one.
const MAX_INITIAL_KIND: u8 = 18;

pub const QUICK_FIX: &str = "quickfix";
pub const FIX_ALL: &str = "source.fixAll.phront";

/// The client, as its `initialize` request describes it. A capability of a wrong type is absent.
pub struct Client {
    capabilities: Value,
    pub root_directory: Option<PathBuf>,
}

impl Client {
    pub fn new(mut params: Value) -> Self {
        let uris = [&params["workspaceFolders"][0]["uri"], &params["rootUri"]];
        let root_directory = uris.into_iter().find_map(|uri| to_file_path(uri.as_str()?));
        let capabilities = params.get_mut("capabilities").map(Value::take).unwrap_or_default();
        Self { capabilities, root_directory }
    }

    /// The capability at `path`, such as `textDocument/foldingRange/rangeLimit`, or null.
    pub fn get(&self, path: &str) -> &Value {
        path.split('/').fold(&self.capabilities, |parent, key| &parent[key])
    }

    pub fn supports(&self, path: &str) -> bool {
        self.get(path) == true
    }

    /// Whether the array at `path` contains `value`.
    pub fn lists(&self, path: &str, value: impl Into<Value>) -> bool {
        self.get(path).as_array().is_some_and(|values| values.contains(&value.into()))
    }

    /// Returns `kind` if the client knows it, by default or by the `valueSet` at `path`, and
    /// otherwise `fallback`.
    pub fn select_kind(&self, path: &str, kind: u8, fallback: u8) -> u8 {
        if kind <= MAX_INITIAL_KIND || self.lists(path, kind) { kind } else { fallback }
    }

    /// The first encoding in the client's order of preference, with its name.
    pub fn select_encoding(&self) -> (&'static str, Encoding) {
        let offers = self.get("general/positionEncodings").as_array().into_iter().flatten();
        let mut known = offers.filter_map(|offer| ENCODINGS.into_iter().find(|it| offer == it.0));
        known.next().unwrap_or(ENCODINGS[0])
    }

    pub fn build_initialize_result(&self) -> Value {
        // The protocol allows these two options objects only if the client declares support.
        let has_literals = self.get("textDocument/codeAction/codeActionLiteralSupport").is_object();
        let code_actions = json!({ "codeActionKinds": [QUICK_FIX, FIX_ALL] });
        let can_prepare = self.supports("textDocument/rename/prepareSupport");
        let rename = json!({ "prepareProvider": true });
        json!({
            "serverInfo": { "name": "phront", "version": env!("CARGO_PKG_VERSION") },
            "capabilities": {
                "positionEncoding": self.select_encoding().0,
                "textDocumentSync": { "openClose": true, "change": 2 }, // Incremental.
                "codeActionProvider": if has_literals { code_actions } else { false.into() },
                "completionProvider": { "triggerCharacters": ["$", ">", ":"] },
                "definitionProvider": true,
                "documentFormattingProvider": true,
                "documentHighlightProvider": true,
                "documentRangeFormattingProvider": true,
                "documentSymbolProvider": true,
                "foldingRangeProvider": true,
                "hoverProvider": true,
                "referencesProvider": true,
                "renameProvider": if can_prepare { rename } else { true.into() },
                "selectionRangeProvider": true,
            },
        })
    }
}
