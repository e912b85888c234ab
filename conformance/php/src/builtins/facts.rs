//! What neither reflection nor the registrations in php-src show.

use phront::PhpVersion::{self, *};

use super::build::Key;

/// Functions that raise their deprecation when called, without a flag. From php-src's UPGRADING files.
const RUN_TIME_DEPRECATIONS: [(&str, PhpVersion); 2] = [("each", V7_2), ("create_function", V7_2)];

/// Constants whose values come from the platform, a library or the build. `*` matches any text.
const VARIABLE_CONSTANTS: &str = "*VERSION* *_LIB *_IMPL *_PROVIDER *_SEPARATOR DEFAULT_INCLUDE_PATH PEAR_* \
    PHP_*DIR PHP_BINARY PHP_BUILD_* PHP_CONFIG_* PHP_DEBUG PHP_EOL PHP_FD_SETSIZE PHP_MAXPATHLEN PHP_OS* \
    PHP_PREFIX PHP_SAPI PHP_SHLIB_SUFFIX PHP_ZTS PHP_CLI_* ZEND_* CHAR_MAX CRYPT_SALT_LENGTH LC_* LOG_* GLOB_* FNM_* \
    STREAM_PF_* STREAM_IPPROTO_* STREAM_SOCK_* PCRE_JIT_SUPPORT GD_BUNDLED IMAGETYPE_COUNT T_* \
    OPENSSL_DEFAULT_STREAM_CIPHERS U_*_LIMIT MYSQLI_IS_MARIADB CURLINFO_LASTONE intlchar::*_COUNT intlchar::*_LIMIT";

/// Extensions whose constants have the values of the platform's C headers.
const PLATFORM_EXTENSIONS: [&str; 4] = ["pcntl", "posix", "sockets", "sysvmsg"];

/// Whether a function without a deprecation flag is deprecated in `version`.
pub fn is_deprecated_at_run_time(key: &Key, extension: &str, version: PhpVersion) -> bool {
    let mut functions = RUN_TIME_DEPRECATIONS.iter();
    // PHP 5.5 deprecated this extension as a whole.
    (extension == "mysql" && version >= V5_5)
        || functions
            .any(|&(name, since)| key.member.is_none() && key.name == name && version >= since)
}

/// The description of a constant that follows from `version` alone.
pub fn describe_version_constant(key: &Key, version: PhpVersion) -> Option<String> {
    let (major, minor) = version.as_str().split_once('.')?;
    match key.name.as_str() {
        "PHP_MAJOR_VERSION" => Some(format!("int = {major}")),
        "PHP_MINOR_VERSION" => Some(format!("int = {minor}")),
        _ => None,
    }
}

/// Whether the value of the constant `key` may differ between builds, even if ours agree on it.
pub fn has_variable_value(key: &Key, extension: &str) -> bool {
    let name =
        key.member.as_ref().map_or(key.name.clone(), |member| format!("{}::{member}", key.name));
    let matches = |pattern: &str| match pattern.split('*').collect::<Vec<_>>()[..] {
        [prefix, suffix] => name.starts_with(prefix) && name.ends_with(suffix),
        [_, infix, _] => name.contains(infix),
        _ => name == pattern,
    };
    // These name protocol versions and feature bits, not releases.
    let is_enumerator = name.starts_with("CURL") && name.contains("VERSION");
    PLATFORM_EXTENSIONS.contains(&extension)
        || (!is_enumerator && VARIABLE_CONSTANTS.split(' ').any(matches))
}
