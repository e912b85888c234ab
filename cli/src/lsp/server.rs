//! The lifecycle of the server, its open documents, and the dispatch of messages.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, StdoutLock};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;

use phront::Parse;
use serde::Deserialize;
use serde_json::{Value, json};

use super::capabilities::Client;
use super::document::Document;
use super::protocol::{ContentChange, DocumentParams, ErrorCode, ResponseError, TextDocument};
use super::request::{Request, Response};
use super::settings::SettingsCache;
use super::transport::{
    Message, encode_notification, write_message, write_notification, write_response,
};
use super::{
    actions, completion, diagnostics, folding, formatting, hover, navigation, outline, rename,
    selection,
};

pub const DID_CHANGE: &str = "textDocument/didChange";
const PUBLISH_DIAGNOSTICS: &str = "textDocument/publishDiagnostics";

enum State {
    Uninitialized,
    Running(Client),
    ShutDown,
}

pub struct Server {
    state: State,
    /// By URI.
    documents: BTreeMap<String, Document>,
    /// The URIs of the documents that were removed, and still have diagnostics in the client.
    closed_uris: Vec<String>,
    settings: SettingsCache,
    allow_unsafe: bool,
    out: StdoutLock<'static>,
    /// The last notification of diagnostics. The next one reuses its memory.
    diagnostics_body: Vec<u8>,
    checker: Sender<Arc<Parse>>,
}

impl Server {
    pub fn new(settings: SettingsCache, allow_unsafe: bool) -> Self {
        let (documents, closed_uris, diagnostics_body) = Default::default();
        let (state, out) = (State::Uninitialized, io::stdout().lock());
        Self {
            state,
            documents,
            closed_uris,
            settings,
            allow_unsafe,
            out,
            diagnostics_body,
            checker: spawn_checker(),
        }
    }

    pub fn is_shut_down(&self) -> bool {
        matches!(self.state, State::ShutDown)
    }

    pub fn handle_message(&mut self, message: &Message) -> io::Result<()> {
        if let Some(id) = &message.id {
            let response = catch_panic(|| self.handle_request(message));
            return self.respond(id, response);
        }
        if let Err(error) = catch_panic(|| self.handle_notification(message)) {
            self.show_error(error.message)?;
        }
        for uri in self.closed_uris.drain(..) {
            let params = json!({ "uri": uri, "diagnostics": [] });
            write_notification(&mut self.out, PUBLISH_DIAGNOSTICS, params)?;
        }
        self.show_settings_errors()
    }

    pub fn respond(&mut self, id: &Value, response: Response) -> io::Result<()> {
        write_response(&mut self.out, id, response)
    }

    fn handle_request(&mut self, message: &Message) -> Response {
        match (&self.state, &*message.method) {
            (State::Uninitialized, "initialize") => {
                let client = Client::new(message.parse_params()?);
                let result = client.build_initialize_result();
                self.state = State::Running(client);
                Ok(result)
            }
            (State::Uninitialized, _) => {
                Err(ErrorCode::ServerNotInitialized.with("the first request must be `initialize`"))
            }
            (State::ShutDown, _) => Err(ErrorCode::InvalidRequest.with("the server is shut down")),
            (_, "initialize") => {
                Err(ErrorCode::InvalidRequest.with("the server is already initialized"))
            }
            (_, "shutdown") => {
                self.state = State::ShutDown;
                self.documents.clear();
                Ok(Value::Null)
            }
            (State::Running(client), method) => {
                let handler = find_handler(method).ok_or_else(|| {
                    ErrorCode::MethodNotFound.with(format!("unknown method `{method}`"))
                })?;
                let uri = message.parse_params::<DocumentParams>()?.text_document.uri;
                let document = self.documents.get(&uri).ok_or_else(|| {
                    ErrorCode::InvalidParams.with(format!("the document {uri} is not open"))
                })?;
                handler(Request { message, document, client, allow_unsafe: self.allow_unsafe })
            }
        }
    }

    fn handle_notification(&mut self, message: &Message) -> Result<(), ResponseError> {
        let State::Running(client) = &self.state else { return Ok(()) };
        let parse_document = || message.parse_params().map(|it: DocumentParams| it.text_document);
        match &*message.method {
            "textDocument/didOpen" => {
                let TextDocument { uri, version, text } = parse_document()?;
                let text = text.ok_or(ErrorCode::InvalidParams.with("didOpen has no `text`"))?;
                self.settings.remove_stale();
                let mut document = Document::new(uri.clone(), &text.0, client, &mut self.settings);
                document.version = version;
                self.documents.insert(uri, document);
            }
            DID_CHANGE => self.change_document(parse_document()?, message)?,
            "textDocument/didClose" => {
                let uri = parse_document()?.uri;
                self.closed_uris.extend(self.documents.remove(&uri).map(|it| it.uri));
            }
            "workspace/didChangeWatchedFiles" | "workspace/didChangeConfiguration" => {
                self.settings.clear();
                self.update_document_settings();
            }
            _ => {}
        }
        Ok(())
    }

    /// A failed change closes the document: an edit computed from a text that differs from the
    /// client's would corrupt it.
    fn change_document(
        &mut self,
        TextDocument { uri, version, .. }: TextDocument,
        message: &Message,
    ) -> Result<(), ResponseError> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Params {
            content_changes: Vec<ContentChange>,
        }
        let Some(document) = self.documents.get_mut(&uri) else { return Ok(()) };
        document.version = version;
        catch_panic(|| document.apply_changes(&message.parse_params::<Params>()?.content_changes))
            .map_err(|error| {
                self.closed_uris.extend(self.documents.remove(&uri).map(|it| it.uri));
                error.code.with(format!("{uri} is ignored until it is opened again: {error}"))
            })
    }

    /// Publishes the diagnostics of one document that needs them. Returns whether there was one.
    pub fn publish_next_diagnostics(&mut self) -> io::Result<bool> {
        let document = self.documents.values_mut().find(|document| document.needs_diagnostics);
        let (Some(document), State::Running(client)) = (document, &self.state) else {
            return Ok(false);
        };
        document.needs_diagnostics = false;
        // If that thread has ended, the linter runs the checks.
        let _ = self.checker.send(Arc::clone(&document.parse));
        let encoded = catch_panic(|| {
            let write_params = |out: &mut _| diagnostics::write_params(out, document, client);
            encode_notification(&mut self.diagnostics_body, PUBLISH_DIAGNOSTICS, write_params);
            Ok(())
        });
        match encoded {
            Ok(()) => write_message(&mut self.out, &self.diagnostics_body)?,
            Err(error) => self.show_error(error.message)?,
        }
        Ok(true)
    }

    /// Applies the configuration files that were created, changed or deleted.
    pub fn reload_settings(&mut self) -> io::Result<()> {
        self.settings.remove_stale();
        self.update_document_settings();
        self.show_settings_errors()
    }

    fn update_document_settings(&mut self) {
        let mut by_directory = HashMap::new();
        for document in self.documents.values_mut() {
            let entry = by_directory.entry(document.directory.clone());
            document.set_settings(entry.or_insert_with_key(|it| self.settings.get(it)));
        }
    }

    fn show_settings_errors(&mut self) -> io::Result<()> {
        std::mem::take(&mut self.settings.errors).into_iter().try_for_each(|error| {
            self.show_error(format!("{error}. The lint rules are off until this is corrected"))
        })
    }

    fn show_error(&mut self, message: String) -> io::Result<()> {
        let params = json!({ "type": 1, "message": format!("phront: {message}") });
        write_notification(&mut self.out, "window/showMessage", params)
    }
}

/// Starts a thread that runs the compile-time checks of each parse that it receives. They are not
/// incremental, and the linter needs their cached result only after its local rules.
fn spawn_checker() -> Sender<Arc<Parse>> {
    let (sender, receiver) = mpsc::channel::<Arc<Parse>>();
    thread::spawn(move || receiver.iter().for_each(|parse| _ = parse.diagnostics()));
    sender
}

fn find_handler(method: &str) -> Option<fn(Request<'_>) -> Response> {
    Some(match method.strip_prefix("textDocument/")? {
        "codeAction" => actions::list_code_actions,
        "completion" => completion::list_completions,
        "definition" => navigation::find_definition,
        "documentHighlight" => navigation::list_highlights,
        "documentSymbol" => outline::list_symbols,
        "foldingRange" => folding::list_folding_ranges,
        "formatting" => formatting::format_document,
        "hover" => hover::describe_symbol,
        "prepareRename" => rename::prepare_rename,
        "rangeFormatting" => formatting::format_selection,
        "references" => navigation::list_references,
        "rename" => rename::rename_symbol,
        "selectionRange" => selection::list_selection_ranges,
        _ => return None,
    })
}

/// A panic, for example in a third-party rule, must fail only its own message.
fn catch_panic<T>(run: impl FnOnce() -> Result<T, ResponseError>) -> Result<T, ResponseError> {
    catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|_| {
        Err(ErrorCode::InternalError.with("internal error; please report it with the server's log"))
    })
}
