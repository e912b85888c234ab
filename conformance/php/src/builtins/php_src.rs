//! Finds where the C sources of each version register functions, classes and constants.
//!
//! This covers the versions and extensions of which there is no build, and shows which symbols
//! depend on the platform or the configuration.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use phront::PhpVersion;
use rayon::prelude::*;

use super::build::{Build, Key, Kind};
use super::stubs::read_stubs;

/// Selects preprocessor conditionals and calls of the registration macros.
const LINE_PATTERN: &str = r"^\s*#\s*(if|else|elif|endif)|(_FE|_FALIAS|_FENTRY|REGISTER_\w+|_CLASS_ENTRY|_CONST\w*|_internal_enum)\s*\(";

/// PHP's own sources, without bundled libraries.
const PATHSPECS: &str = "Zend/*.c Zend/*_arginfo.h main/*.c main/*_arginfo.h ext/*.c ext/*.cpp ext/*_arginfo.h \
    :!*/lib*/*/* :!*/libgd/* :!*/libsqlite/* :!*/lexbor/* :!*/data_file.c";

/// The sources of one version.
pub struct PhpSource {
    /// The head of its branch.
    pub last_release: Release,
    /// Its `.0` release.
    pub first_release: Release,
    /// The symbols in the stubs of its branch. There are none before PHP 8.
    pub stubs: Build,
}

/// The registrations in one revision of php-src.
pub struct Release {
    /// The directories under `ext/`, and `core`.
    directories: HashSet<String>,
    registrations: HashMap<Key, Vec<(String, Registration)>>,
}

#[derive(Clone, Copy)]
pub struct Registration {
    /// Whether it is inside `#if`.
    pub is_conditional: bool,
    pub is_deprecated: bool,
}

/// What decides whether the code after an `#if` is compiled.
#[derive(PartialEq)]
enum Condition {
    Never,
    Always,
    Build,
}

impl Condition {
    fn parse(directive: &str) -> Self {
        // Both branches of a version test register the symbol. The other two guard whole extensions.
        let is_neutral =
            ["PHP_VERSION_ID", "HAVE_BUNDLED_PCRE"].iter().any(|name| directive.contains(name));
        match directive {
            "if 0" => Self::Never,
            _ if is_neutral || directive.ends_with("HAVE_SPL") => Self::Always,
            _ => Self::Build,
        }
    }
}

/// The directory under `ext/` of the extension that PHP calls `extension`, or `core`.
pub fn get_directory(extension: &str) -> String {
    extension.trim_start_matches("Zend ").to_ascii_lowercase()
}

/// The directory under `ext/` that contains `path`, or `core`.
pub fn get_path_directory(path: &str) -> &str {
    path.strip_prefix("ext/").and_then(|path| path.split('/').next()).unwrap_or("core")
}

impl PhpSource {
    /// Reads every version, oldest first.
    pub fn read_all(repository: &Path, builds: &[Build]) -> Result<Vec<Self>> {
        let read = |&version| {
            Ok(Self {
                last_release: Release::read(repository, &format!("PHP-{version}"))?,
                first_release: Release::read(repository, &format!("php-{version}.0"))?,
                stubs: if version >= PhpVersion::V8_0 {
                    read_stubs(repository, version, builds)?
                } else {
                    Build::new(version)
                },
            })
        };
        PhpVersion::ALL.par_iter().map(read).collect()
    }
}

impl Release {
    fn read(repository: &Path, revision: &str) -> Result<Self> {
        let grep = ["grep", "-I", "--heading", "-P", LINE_PATTERN, revision, "--"];
        let output = run_git(repository, grep.into_iter().chain(PATHSPECS.split(' ')))?;
        let mut source = Self { directories: HashSet::new(), registrations: HashMap::new() };
        let (heading, mut directory, mut conditions) = (format!("{revision}:"), "", Vec::new());
        for line in output.lines().map(str::trim) {
            if let Some(path) = line.strip_prefix(&heading) {
                directory = get_path_directory(path);
                source.directories.insert(directory.into());
                conditions.clear();
            } else if let Some(directive) = line.strip_prefix('#').map(str::trim_start) {
                if directive.starts_with("if") {
                    conditions.push(Condition::parse(directive));
                } else if directive.starts_with("endif") {
                    conditions.pop();
                } else if let Some(last @ Condition::Never) = conditions.last_mut() {
                    *last = Condition::Build;
                }
            } else if let Some(key) =
                parse_registration(line).filter(|_| !conditions.contains(&Condition::Never))
            {
                let registration = Registration {
                    is_conditional: conditions.contains(&Condition::Build),
                    is_deprecated: ["_DEP_F", "ACC_DEPRECATED", "CONST_DEPRECATED"]
                        .iter()
                        .any(|flag| line.contains(flag)),
                };
                source.registrations.entry(key).or_default().push((directory.into(), registration));
            }
        }
        Ok(source)
    }

    pub fn has_extension(&self, extension: &str) -> bool {
        self.directories.contains(&get_directory(extension))
    }

    /// Finds the registration of `key` by one of `extensions`, and prefers an unconditional one.
    pub fn find_registration(&self, key: &Key, extensions: &[&str]) -> Option<Registration> {
        let candidates = self.registrations.get(key)?.iter().filter(|(directory, _)| {
            // Symbols move between these two and other extensions.
            let mut extensions = extensions.iter().chain(&["Core", "standard"]);
            extensions.any(|extension| get_directory(extension) == *directory)
        });
        candidates.map(|&(_, registration)| registration).min_by_key(|found| found.is_conditional)
    }
}

/// The symbol that a call such as `PHP_FE(strlen, arginfo_strlen)` registers.
fn parse_registration(line: &str) -> Option<Key> {
    if line.starts_with(['/', '*']) || line.contains("ZEND_ACC_PUBLIC") {
        return None;
    }
    let (callee, arguments) = line.split_once('(')?;
    let callee = callee.trim_end().rsplit(' ').next()?;
    let words = arguments.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let first_word = words.into_iter().find(|word| !word.is_empty())?;
    let mut strings = arguments.split('"').skip(1).step_by(2).map(|text| text.replace(r"\\", r"\"));
    let name = if callee.contains("_NS_") || first_word == "ZEND_NS_NAME" {
        format!(r"{}\{}", strings.next()?, strings.next()?)
    } else if callee.contains("CLASS") || arguments.trim_start().starts_with('"') {
        strings.next().unwrap_or_else(|| first_word.into())
    } else {
        first_word.into()
    };
    let kind = match callee {
        _ if ["_FE", "_FALIAS", "_FENTRY"].iter().any(|suffix| callee.ends_with(suffix)) => {
            Kind::Function
        }
        _ if callee.contains("CLASS_CONST") || callee.contains("IMPLEMENTS") => return None,
        _ if callee.contains("CONST") => Kind::Constant,
        _ if ["CLASS", "INTERFACE", "_enum"].iter().any(|part| callee.contains(part)) => {
            Kind::Class
        }
        _ => return None,
    };
    Some(Key::new(kind, &name))
}

pub fn run_git<'a>(
    repository: &Path,
    arguments: impl IntoIterator<Item = &'a str>,
) -> Result<String> {
    let output = Command::new("git").arg("-C").arg(repository).args(arguments).output();
    let output = output.context("cannot start git")?;
    ensure!(output.status.success(), "git failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
