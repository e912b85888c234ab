//! Selects files by extension.

use std::fs::File;
use std::io::Read;
use std::path::Path;

const PHP_EXTENSIONS: [&str; 8] = ["php", "phtml", "inc", "php3", "php4", "php5", "php7", "php8"];

/// Other formats use these too, as in `debian/package.install`, `index.theme` and `.profile`.
const DRUPAL_EXTENSIONS: [&str; 5] = ["module", "install", "theme", "profile", "engine"];

/// How many bytes of a file are searched for its opening tag.
const HEADER_LEN: u64 = 1024;

/// Which of a directory's files to select. Extensions match in any ASCII case, and may be given
/// with a leading dot.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ExtensionFilter {
    /// `php`, `phtml`, `inc` and `php3` to `php8`. Also Drupal's `module`, `install`, `theme`,
    /// `profile` and `engine`, if the file starts with a PHP opening tag.
    #[default]
    Php,
    /// Files with one of these extensions.
    Only(Vec<String>),
    /// Files with none of these extensions.
    AllExcept(Vec<String>),
}

impl ExtensionFilter {
    /// Whether the filter selects the regular file at `path`.
    pub(super) fn matches(&self, path: &Path) -> bool {
        match self {
            Self::Php => {
                has_extension(path, &PHP_EXTENSIONS)
                    || has_extension(path, &DRUPAL_EXTENSIONS) && may_start_with_php(path)
            }
            Self::Only(extensions) => has_extension(path, extensions),
            Self::AllExcept(extensions) => !has_extension(path, extensions),
        }
    }
}

/// Unlike [`Path::extension`], this supports compound extensions such as `blade.php`.
fn has_extension(path: &Path, extensions: &[impl AsRef<str>]) -> bool {
    let path = path.as_os_str().as_encoded_bytes();
    extensions.iter().any(|extension| {
        let extension = extension.as_ref().trim().trim_start_matches('.').as_bytes();
        let (stem, suffix) = path.split_at(path.len().saturating_sub(extension.len()));
        stem.ends_with(b".") && suffix.eq_ignore_ascii_case(extension)
    })
}

/// Also true for an unreadable file, so that the caller reports it instead of skipping it.
fn may_start_with_php(path: &Path) -> bool {
    let mut header = Vec::with_capacity(HEADER_LEN as usize);
    if File::open(path).and_then(|file| file.take(HEADER_LEN).read_to_end(&mut header)).is_err() {
        return true;
    }
    header.make_ascii_lowercase();
    match header.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&header).trim_ascii_start() {
        [b'<', b'?', b'p', b'h', b'p', ..] => true,
        [b'<', b'?', next, ..] => next.is_ascii_whitespace() || *next == b'=',
        _ => false,
    }
}
