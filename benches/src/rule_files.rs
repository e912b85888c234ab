//! Rule files that `phront search` and `ast-grep scan` both read.

use std::fmt::Write;

/// It has no word, so every file is parsed. It is also the first of the hundred.
const BASELINE_PATTERN: &str = "$A * 0";

const OPERATOR_PATTERNS: [&str; 9] = [
    "$A === null",
    "$A == false",
    "$A != null",
    "!is_null($A)",
    "count($A) === 0",
    "$A ? true : false",
    "count($A) > 0",
    "strpos($A, $B) !== false",
    "strpos($A, $B) === 0",
];

const FUNCTIONS: &str = "array_key_exists array_merge array_push array_search assert call_user_func \
    call_user_func_array chop compact create_function date define dirname each ereg extract \
    func_get_args get_called_class get_class gettype htmlspecialchars in_array ini_set intval \
    is_a is_integer is_null join md5 method_exists money_format mt_rand mysql_query parse_str pow \
    print_r rand serialize settype sha1 sizeof split strftime strval uniqid unserialize \
    utf8_decode utf8_encode var_dump version_compare";

const METHODS: &str = "assertContains assertEquals assertFalse assertInternalType assertRegExp \
    assertTrue dispatch escape exec execute expects fetch fetchAll flush getContainer getMock \
    getOption getRequest getSession getTitle prepare query render setAccessible setMethods where \
    will willReturn withConsecutive writeln";

const CLASSES: &str = "ArrayObject DateTime DOMDocument Exception InvalidArgumentException PDO \
    ReflectionClass RuntimeException SplObjectStorage stdClass";

/// Returns the first `rule_count` of a hundred rules that are typical of migrations.
pub fn generate_rule_file(rule_count: usize) -> String {
    let operators = [BASELINE_PATTERN].into_iter().chain(OPERATOR_PATTERNS).map(String::from);
    let patterns = operators
        .chain(FUNCTIONS.split_whitespace().map(|name| format!("{name}($$$A)")))
        .chain(METHODS.split_whitespace().map(|name| format!("$O->{name}($$$A)")))
        .chain(CLASSES.split_whitespace().map(|name| format!("new {name}($$$A)")));
    let patterns: Vec<_> = patterns.collect();
    let mut yaml = String::new();
    for (index, pattern) in patterns[..rule_count].iter().enumerate() {
        let header = format!("---\nid: rule-{index}\nlanguage: php\nmessage: Found");
        writeln!(yaml, "{header}\nrule:\n  pattern: '{pattern}'")
            .expect("the output is a `String`");
    }
    yaml
}
