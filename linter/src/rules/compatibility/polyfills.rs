//! The built-in symbols that well-known Composer packages define on older versions of PHP.

/// Each package, and the symbols of its latest release that some supported version of PHP lacks.
#[rustfmt::skip]
const POLYFILLS: &[(&str, &str)] = &[
    ("ircmaxell/password-compat", PASSWORD_SYMBOLS),
    ("paragonie/random_compat", "random_bytes random_int Error TypeError"),
    ("symfony/polyfill-intl-grapheme", "grapheme_levenshtein grapheme_str_split grapheme_strrev"),
    ("symfony/polyfill-intl-normalizer", "normalizer_get_raw_decomposition"),
    ("symfony/polyfill-mbstring", "mb_chr mb_lcfirst mb_ltrim mb_ord mb_rtrim mb_scrub mb_str_pad \
        mb_str_split mb_trim mb_ucfirst"),
    ("symfony/polyfill-php54", "class_uses hex2bin session_register_shutdown trait_exists \
        CallbackFilterIterator RecursiveCallbackFilterIterator SessionHandlerInterface"),
    ("symfony/polyfill-php55", "array_column boolval hash_pbkdf2 json_last_error_msg"),
    ("symfony/polyfill-php55", PASSWORD_SYMBOLS),
    ("symfony/polyfill-php56", "hash_equals ldap_escape LDAP_ESCAPE_DN LDAP_ESCAPE_FILTER"),
    ("symfony/polyfill-php70", "error_clear_last intdiv preg_replace_callback_array random_bytes \
        random_int PHP_INT_MIN ArithmeticError AssertionError DivisionByZeroError Error ParseError \
        SessionUpdateTimestampHandlerInterface TypeError"),
    ("symfony/polyfill-php71", "is_iterable"),
    ("symfony/polyfill-php72", "mb_chr mb_ord mb_scrub spl_object_id stream_isatty PHP_FLOAT_DIG \
        PHP_FLOAT_EPSILON PHP_FLOAT_MAX PHP_FLOAT_MIN PHP_OS_FAMILY"),
    ("symfony/polyfill-php73", "array_key_first array_key_last hrtime is_countable JsonException"),
    ("symfony/polyfill-php74", "get_mangled_object_vars mb_str_split password_algos"),
    ("symfony/polyfill-php80", "fdiv get_debug_type get_resource_id preg_last_error_msg str_contains \
        str_ends_with str_starts_with FILTER_VALIDATE_BOOL Attribute PhpToken Stringable \
        UnhandledMatchError ValueError"),
    ("symfony/polyfill-php81", "array_is_list enum_exists CURLOPT_ISSUERCERT_BLOB \
        MYSQLI_REFRESH_REPLICA CURLStringFile ReturnTypeWillChange"),
    ("symfony/polyfill-php82", "ini_parse_quantity odbc_connection_string_is_quoted \
        odbc_connection_string_quote odbc_connection_string_should_quote \
        CURLOPT_SSH_HOST_PUBLIC_KEY_SHA256 AllowDynamicProperties Random\\BrokenRandomEngineError \
        Random\\CryptoSafeEngine Random\\Engine Random\\Engine\\Secure Random\\RandomError \
        Random\\RandomException SensitiveParameter SensitiveParameterValue"),
    ("symfony/polyfill-php83", "json_validate ldap_connect_wallet ldap_exop_sync mb_str_pad \
        str_decrement str_increment stream_context_set_options DateError DateException \
        DateInvalidOperationException DateInvalidTimeZoneException \
        DateMalformedIntervalStringException DateMalformedPeriodStringException \
        DateMalformedStringException DateObjectError DateRangeError Override SQLite3Exception"),
    ("symfony/polyfill-php84", "array_all array_any array_find array_find_key bcceil bcdivmod bcfloor \
        bcround fpow grapheme_str_split mb_lcfirst mb_ltrim mb_rtrim mb_trim mb_ucfirst \
        CURL_HTTP_VERSION_3 CURL_HTTP_VERSION_3ONLY Deprecated Pdo\\Dblib Pdo\\Firebird Pdo\\Mysql \
        Pdo\\Odbc Pdo\\Pgsql Pdo\\Sqlite ReflectionConstant RoundingMode"),
    ("symfony/polyfill-php85", "array_first array_last get_error_handler get_exception_handler \
        grapheme_levenshtein locale_is_right_to_left DelayedTargetValidation Filter\\FilterException \
        Filter\\FilterFailedException NoDiscard"),
    ("symfony/polyfill-php86", "clamp grapheme_strrev ARRAY_FILTER_USE_VALUE SortDirection"),
];

const PASSWORD_SYMBOLS: &str = "password_get_info password_hash password_needs_rehash \
    password_verify PASSWORD_BCRYPT PASSWORD_BCRYPT_DEFAULT_COST PASSWORD_DEFAULT";

/// The package that contains all of Symfony's polyfills.
const SYMFONY_BUNDLE: &str = "symfony/polyfill";

/// The packages that define the built-in symbol with the full name `symbol`, in PHP's spelling.
pub fn find_polyfills(symbol: &str) -> impl DoubleEndedIterator<Item = &'static str> {
    let providers = POLYFILLS.iter().filter(move |it| it.1.split(' ').any(|name| name == symbol));
    providers.map(|it| it.0)
}

/// Whether installing `package` provides `polyfill`. Package names are case-insensitive.
pub fn provides_polyfill(package: &str, polyfill: &str) -> bool {
    package.eq_ignore_ascii_case(polyfill)
        || package.eq_ignore_ascii_case(SYMFONY_BUNDLE) && polyfill.starts_with(SYMFONY_BUNDLE)
}

#[test]
fn every_symbol_has_the_spelling_of_a_builtin() {
    use phront_semantic::builtins::{find_class, find_constant, find_function};

    for name in POLYFILLS.iter().flat_map(|it| it.1.split(' ')) {
        let function = find_function(name.as_bytes()).map(|it| it.name());
        let class = find_class(name.as_bytes()).map(|it| it.name());
        let constant = find_constant(name.as_bytes()).map(|it| it.name());
        assert!([function, class, constant].contains(&Some(name)), "{name}");
    }
}
