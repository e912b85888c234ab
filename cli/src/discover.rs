//! The flags that select files.

use std::num::NonZero;

use clap::{Args, ValueHint};
use phront::files::{Discovery, DiscoveryOptions, ExtensionFilter, discover_files};

use crate::input::Input;
use crate::status::Error;

#[derive(Args)]
#[command(next_help_heading = "Files")]
pub struct FileArgs {
    /// Files with any name, and directories to search; `-` is standard input
    #[arg(value_name = "PATH", required = true, value_hint = ValueHint::AnyPath)]
    pub paths: Vec<Input>,
    /// The extensions to select in directories [default: php, phtml, inc, php3 to php8, and
    /// Drupal's module, install, theme, profile and engine]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    extensions: Vec<String>,
    /// If set, and `extensions` is empty, directories yield every file without these extensions.
    #[arg(skip)]
    pub all_except: Option<&'static [&'static str]>,
    /// In directories, skip paths that match this .gitignore pattern; `!GLOB` re-includes them.
    /// Can be repeated
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,
    /// Disregard .gitignore and .ignore files
    #[arg(long)]
    no_ignore: bool,
    /// Follow symbolic links in directories
    #[arg(long)]
    follow_links: bool,
    /// The number of files to process in parallel [default: the number of cores]
    #[arg(long, short = 'j', value_name = "N")]
    pub threads: Option<NonZero<u8>>,
}

impl FileArgs {
    /// Returns a lazy iterator over the files that the flags select.
    pub fn discover_files(&self) -> Result<Discovery, Error> {
        let extensions = match (self.extensions.as_slice(), self.all_except) {
            ([], None) => ExtensionFilter::Php,
            ([], Some(skipped)) => {
                ExtensionFilter::AllExcept(skipped.iter().map(|&it| it.into()).collect())
            }
            (extensions, _) => ExtensionFilter::Only(extensions.into()),
        };
        let options = DiscoveryOptions {
            extensions,
            exclude: self.exclude.clone(),
            no_ignore: self.no_ignore,
            follow_links: self.follow_links,
        };
        Ok(discover_files(self.paths.iter().map(Input::path), options)?)
    }
}
