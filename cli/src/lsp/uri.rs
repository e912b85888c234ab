//! File URIs.

use std::path::PathBuf;

use percent_encoding::percent_decode_str;

/// Returns the absolute path of a `file:` URI. Any other URI has none.
pub fn to_file_path(uri: &str) -> Option<PathBuf> {
    let (_, rest) = uri.split_once(':').filter(|it| it.0.eq_ignore_ascii_case("file"))?;
    let (host, path) = match rest.strip_prefix("//") {
        Some(rest) => rest.split_at(rest.find('/')?),
        None => ("", rest),
    };
    let host = Some(host).filter(|it| !it.is_empty() && !it.eq_ignore_ascii_case("localhost"));
    convert_path(host, percent_decode_str(path).collect()).filter(|path| path.is_absolute())
}

#[cfg(unix)]
fn convert_path(host: Option<&str>, path: Vec<u8>) -> Option<PathBuf> {
    use std::os::unix::ffi::OsStringExt;
    host.is_none().then(|| std::ffi::OsString::from_vec(path).into())
}

/// `file:///c:/a` has a drive letter, and `file://host/share/a` is a UNC path.
#[cfg(not(unix))]
fn convert_path(host: Option<&str>, path: Vec<u8>) -> Option<PathBuf> {
    let path = String::from_utf8(path).ok()?.replace('/', "\\");
    Some(
        host.map_or_else(
            || path.trim_start_matches('\\').into(),
            |it| format!(r"\\{it}{path}").into(),
        ),
    )
}
