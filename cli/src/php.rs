//! The PHP flags, and the parse options that they and the configuration files set for each path.

use std::collections::HashMap;
use std::path::Path;

use clap::{Args, ValueEnum};
use phront::syntax::print::printable;
use phront::{Parse, ParseOptions, PhpVersion, ShortTags};

use crate::config::{ConfigFiles, ConfiguredRange, VersionRange};
use crate::input::Input;
use crate::status::Error;

/// The maximum number of configuration files that a summary names.
const MAX_SUMMARY_SOURCES: usize = 3;

#[derive(Args)]
#[command(next_help_heading = "PHP")]
pub struct PhpArgs {
    /// The PHP version [default: the newest that phront.toml or composer.json allows]
    #[arg(long, value_name = "X.Y")]
    php: Option<PhpVersion>,
    /// PHP's short_open_tag [default: `<?` opens code, except in `<?xml`]
    #[arg(long, value_name = "on|off", hide_possible_values = true)]
    short_tags: Option<Switch>,
    /// PHP's asp_tags: `<%` and `%>` are tags. Only before PHP 7.0
    #[arg(long)]
    asp_tags: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Switch {
    On,
    Off,
}

impl PhpArgs {
    /// Resolves the options of each of the path `arguments`.
    pub fn resolve_options(&self, arguments: &[Input]) -> Result<PerArgument<ParseOptions>, Error> {
        self.resolve_configs(arguments)?.try_map(|(_, options)| Ok(options))
    }

    /// Finds the configuration files of each of the path `arguments`, and resolves its options.
    pub fn resolve_configs(
        &self,
        arguments: &[Input],
    ) -> Result<PerArgument<(ConfigFiles, ParseOptions)>, Error> {
        let mut resolved =
            PerArgument { values: Vec::new(), indexes: Vec::new(), sources: Vec::new() };
        // A pre-commit hook passes thousands of files that share a few configuration files.
        let (mut files_by_directory, mut index_by_files) = (HashMap::new(), HashMap::new());
        for argument in arguments {
            let entry = files_by_directory.entry(get_config_directory(argument));
            let files = entry.or_insert_with_key(|directory| ConfigFiles::find(directory));
            let new_index = resolved.values.len();
            let index = *index_by_files.entry(files.clone()).or_insert(new_index);
            if index == new_index {
                let source = self.read_version_range(files)?;
                let options = self.build_options(source.as_ref().map(|it| &it.range))?;
                resolved.values.push((files.clone(), options));
                resolved.sources.extend(source.filter(|it| !resolved.sources.contains(it)));
            }
            resolved.indexes.push(index);
        }
        Ok(resolved)
    }

    /// Reads and parses `input`, the only path argument of a command.
    pub fn parse_file(&self, input: &Input) -> Result<Parse, Error> {
        let options = self.resolve_options(std::slice::from_ref(input))?;
        Ok(phront::SyntaxParse::from_vec(input.read()?, options.get(input)).into())
    }

    /// Resolves the options of a file whose nearest configuration files are `files`.
    pub fn resolve_options_from(&self, files: &ConfigFiles) -> Result<ParseOptions, Error> {
        self.build_options(self.read_version_range(files)?.as_ref().map(|it| &it.range))
    }

    /// With `--php`, the files are not read.
    fn read_version_range(&self, files: &ConfigFiles) -> Result<Option<ConfiguredRange>, Error> {
        Ok(if self.php.is_none() { files.read_version_range()? } else { None })
    }

    /// Combines the flags with the `configured` version range.
    pub fn build_options(&self, configured: Option<&VersionRange>) -> Result<ParseOptions, Error> {
        let range = self.php.map(|version| version..=version).or_else(|| configured.cloned());
        let version = range.as_ref().map(|range| *range.end()).unwrap_or_default();
        // Ignoring the flag would accept every file, because all of its code would be inline HTML.
        if self.asp_tags && version >= PhpVersion::V7_0 {
            let message = "PHP 7.0 removed ASP tags, so --asp-tags needs --php 5.6 or older";
            return Err(Error::Usage(message.into()));
        }
        let short_tags = match self.short_tags {
            Some(Switch::On) => ShortTags::On,
            Some(Switch::Off) => ShortTags::Off,
            None => ShortTags::default(),
        };
        Ok(ParseOptions {
            version,
            oldest_version: range.map(|range| *range.start()),
            short_tags,
            asp_tags: self.asp_tags,
            ..Default::default()
        })
    }
}

/// Returns the directory where the search for configuration files starts. For standard input and
/// pipes, that is the working directory.
fn get_config_directory(argument: &Input) -> &Path {
    let path = argument.path();
    let directory = match path.metadata() {
        _ if argument.is_stdin() => None,
        Ok(metadata) if metadata.is_dir() => Some(path),
        Ok(metadata) if !metadata.is_file() => None,
        _ => path.parent().filter(|parent| !parent.as_os_str().is_empty()),
    };
    directory.unwrap_or(Path::new("."))
}

/// A value for each path argument. Arguments with the same configuration files share one.
pub struct PerArgument<T> {
    values: Vec<T>,
    /// For each argument, its index in `values`.
    indexes: Vec<usize>,
    /// The distinct ranges that were read from configuration files.
    sources: Vec<ConfiguredRange>,
}

impl<T> PerArgument<T> {
    /// The value of the argument that `input` was found under.
    pub fn get(&self, input: &Input) -> &T {
        self.get_by_index(input.argument_index())
    }

    /// The value of the path argument with this `index`.
    pub fn get_by_index(&self, index: usize) -> &T {
        &self.values[self.indexes[index]]
    }

    /// Converts each distinct value, for example to compile a pattern once per PHP version.
    pub fn try_map<U>(
        self,
        convert: impl FnMut(T) -> Result<U, Error>,
    ) -> Result<PerArgument<U>, Error> {
        let values = self.values.into_iter().map(convert).collect::<Result<_, _>>()?;
        Ok(PerArgument { values, indexes: self.indexes, sources: self.sources })
    }

    /// Formats the summary's suffix, such as ` (PHP 7.3 to 7.4 from composer.json)`. It is empty if
    /// no version was read from a file.
    pub fn format_sources(&self) -> String {
        let format_source = |ConfiguredRange { range, file_name }: &ConfiguredRange| {
            let (oldest, newest) = (range.start(), range.end());
            let prefix = if oldest == newest { String::new() } else { format!("{oldest} to ") };
            format!("PHP {prefix}{newest} from {}", printable(file_name.as_bytes()))
        };
        let mut parts =
            Vec::from_iter(self.sources.iter().take(MAX_SUMMARY_SOURCES).map(format_source));
        if self.sources.len() > parts.len() {
            parts.push(format!("and {} more", self.sources.len() - parts.len()));
        }
        if parts.is_empty() { String::new() } else { format!(" ({})", parts.join(", ")) }
    }
}
