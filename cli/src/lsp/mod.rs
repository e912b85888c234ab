//! The language server.
//!
//! One thread reads standard input. The main thread handles the messages in order, so a response
//! always describes the text that the client had when it sent the request. Changes that wait
//! in a row get one set of diagnostics, for the last of them.

// `server` dispatches each request to one of the feature modules, from `actions` to `selection`.
mod actions;
mod capabilities;
mod completion;
mod diagnostics;
mod document;
mod edits;
mod folding;
mod formatting;
mod hover;
mod index;
mod navigation;
mod outline;
mod protocol;
mod rename;
mod request;
mod selection;
mod server;
mod settings;
mod signature;
mod transport;
mod uri;

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, iter, thread};

use phront::lint::RuleSet;
use serde_json::Value;

use self::protocol::ErrorCode;
use self::server::{DID_CHANGE, Server};
use self::settings::SettingsCache;
use self::transport::{Incoming, read_message};
use crate::output::print_note;
use crate::php::PhpArgs;
use crate::status::{Error, Status};

/// How often the configuration files are checked. Many clients cannot watch files.
const RELOAD_INTERVAL: Duration = Duration::from_secs(1);

/// Serves one client on standard input and output.
pub fn serve(php: PhpArgs, rules: RuleSet, allow_unsafe: bool) -> Result<Status, Error> {
    // The channel is unbounded, so that a client that writes without reading cannot deadlock.
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        let report =
            |error| print_note(format_args!("phront: cannot read standard input: {error}"));
        let messages = iter::from_fn(|| read_message(&mut input).map_err(report).ok()?);
        messages.map(|message| sender.send(message)).all(|sent| sent.is_ok())
    });
    let mut server = Server::new(SettingsCache::new(php, rules), allow_unsafe);
    match run_main_loop(&mut server, &receiver) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(Error::Output(cause)),
        // The protocol requires status 1 if the client exits without `shutdown`.
        _ => Ok(Status::errors_if(!server.is_shut_down())),
    }
}

/// Returns at `exit`, or at the end of the input.
fn run_main_loop(server: &mut Server, receiver: &Receiver<Incoming>) -> io::Result<()> {
    let (mut queue, mut reload_time) = (VecDeque::new(), Instant::now() + RELOAD_INTERVAL);
    loop {
        receiver.try_iter().for_each(|incoming| enqueue(&mut queue, incoming));
        let is_next_a_change =
            matches!(queue.front(), Some(Incoming::Message(it)) if it.method == DID_CHANGE);
        if !is_next_a_change && server.publish_next_diagnostics()? {
            continue;
        }
        match queue.pop_front() {
            Some(Incoming::Message(message)) if message.method == "exit" => return Ok(()),
            Some(Incoming::Message(message)) => server.handle_message(&message)?,
            Some(Incoming::Rejected { id, error }) => server.respond(&id, Err(error))?,
            None if Instant::now() >= reload_time => {
                server.reload_settings()?;
                reload_time = Instant::now() + RELOAD_INTERVAL;
            }
            None => match receiver.recv_timeout(reload_time.duration_since(Instant::now())) {
                Ok(incoming) => enqueue(&mut queue, incoming),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            },
        }
    }
}

/// `$/cancelRequest` is not queued: it cancels its request, if that is still in `queue`.
fn enqueue(queue: &mut VecDeque<Incoming>, incoming: Incoming) {
    match incoming {
        Incoming::Message(cancel) if cancel.method == "$/cancelRequest" && cancel.id.is_none() => {
            let id = cancel.parse_params::<Value>().unwrap_or_default()["id"].clone();
            let is_target = |it: &&mut Incoming| matches!(it, Incoming::Message(message) if message.id.as_ref() == Some(&id));
            if let Some(target) = queue.iter_mut().rfind(is_target) {
                let error = ErrorCode::RequestCancelled.with("the client cancelled the request");
                *target = Incoming::Rejected { id, error };
            }
        }
        _ => queue.push_back(incoming),
    }
}
