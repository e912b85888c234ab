//! Exit statuses, and the errors that make a command fail.

use std::io;
use std::process::ExitCode;

use phront::files::DiscoveryError;
use phront::search::{PatternError, RuleFileError};

use crate::config::ConfigError;
use crate::counts::format_ignored_count;
use crate::writer::WriteError;

pub const HELP: &str =
    "Exit status: 0 clean, 1 the input has errors or findings, 2 the command could not do its job.";

/// The exit status. The statuses of several files combine to their maximum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Clean,
    /// The input has errors.
    Errors,
    /// The command could not do all of its job.
    Failed,
}

impl Status {
    pub fn errors_if(has_errors: bool) -> Self {
        if has_errors { Self::Errors } else { Self::Clean }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Why a command could not do its job, or a part of it.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {name}: {cause}")]
    Read { name: String, cause: io::Error },
    #[error("{name} is larger than the limit of {} MiB", phront::MAX_SOURCE_LEN >> 20)]
    TooLarge { name: String },
    #[error(transparent)]
    Discovery(#[from] DiscoveryError),
    #[error(transparent)]
    Config(#[from] Box<ConfigError>),
    #[error(
        "found no file to read{}; see --extensions, --no-ignore and --follow-links",
        format_ignored_count(*ignored_count)
    )]
    NoFiles { ignored_count: usize },
    /// The flags conflict with each other or with the input.
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Grammar(#[from] phront::parser::grammar::LoadError),
    #[error(transparent)]
    Rule(#[from] phront::lint::RuleSetError),
    #[error("{name}: {cause}")]
    Baseline { name: String, cause: phront::lint::BaselineError },
    #[error("{name} is not changed: {cause}")]
    Fix { name: String, cause: phront::lint::FixError },
    #[error(transparent)]
    EditorConfig(#[from] ec4rs::Error),
    #[error(
        "{name} is not changed: formatting would alter the code at {location}. This is a bug in \
         Phront; please report it"
    )]
    NotEquivalent { name: String, location: phront::syntax::Location },
    #[error("the grammar has errors")]
    InvalidGrammar,
    #[error("cannot parse an alternative of an ambiguity in {name}: {cause}")]
    Ambiguity { name: String, cause: phront::parser::strategy::Halt },
    #[error("cannot read {name}: {cause}; write it with --record")]
    MissingDerivation { name: String, cause: io::Error },
    #[error("{name} was skipped because of a bug in Phront; please report it")]
    Panic { name: String },
    #[error("cannot use the {argument} `{text}`: {cause}")]
    Pattern { argument: &'static str, text: String, cause: PatternError },
    #[error("{name}:{cause}")]
    RuleFile { name: String, cause: Box<RuleFileError> },
    #[error("cannot write {name}: {cause}")]
    Write { name: String, cause: io::Error },
    #[error("cannot write {name}: {cause}")]
    Update { name: String, cause: WriteError },
    #[error("cannot write the output: {0}")]
    Output(io::Error),
    #[error("cannot start threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("cannot install the signal handler: {0}")]
    SignalHandler(#[source] io::Error),
}

impl Error {
    /// The message quotes `text`, the value of `argument`, because a shell may have expanded it.
    pub fn from_pattern(argument: &'static str, text: &[u8], cause: PatternError) -> Self {
        Self::Pattern { argument, text: String::from_utf8_lossy(text).into(), cause }
    }
}
