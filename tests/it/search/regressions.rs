//! Rewrites that once changed what a program prints.

use phront::search::{EvaluationChange, PatternError, Rule, SkipReason};

use super::{compile_pattern, rewrite, rewrite_or_skip};

#[test]
fn first_class_callable() {
    let code = "function check($v) { return $v; }
function reject($v) { return !$v; }
echo count(array_filter([1, 0], check(...))), check(true);";
    let expected = "function check($v) { return $v; }
function reject($v) { return !$v; }
echo count(array_filter([1, 0], check(...))), !reject(true);";
    assert_eq!(rewrite("check($$$A)", "!reject($$$A)", code), expected);
}

#[test]
fn new_before_arrow() {
    let code = "echo date_create('2020-01-01')->format('Y');";
    let expected = r"echo (new \DateTime('2020-01-01'))->format('Y');";
    assert_eq!(rewrite(r"\date_create($A)", r"new \DateTime($A)", code), expected);
}

#[test]
fn sum_after_concat() {
    let code = "$a = 1; echo 'Total: ' . strval($a + 2);";
    let expected = "$a = 1; echo 'Total: ' . ($a + 2);";
    assert_eq!(rewrite(r"\strval($A)", "$A", code), expected);
}

#[test]
fn unused_capture() {
    let error = Rule::new(compile_pattern("$HTTP_GET_VARS[$K]").unwrap(), "$_GET[$K]").unwrap_err();
    assert_eq!(
        error,
        PatternError::UnusedCapture { name: "HTTP_GET_VARS".into(), is_variadic: false }
    );
}

#[test]
fn escaped_variable() {
    let code = "class A { function get_record() { return 'record'; } function get_row() { return 'row'; } }
$DB = $other = new A;
echo $DB->get_record(), ' ', $other->get_record();";
    let expected = "class A { function get_record() { return 'record'; } function get_row() { return 'row'; } }
$DB = $other = new A;
echo $DB->get_row(), ' ', $other->get_record();";
    assert_eq!(rewrite(r"\$DB->get_record($$$A)", r"\$DB->get_row($$$A)", code), expected);
}

#[test]
fn variable_rename() {
    let code = r#"function f($old) { return function () use ($old) { return "${old}!"; }; }
function g() { static $old = 3; return $old; }
echo f(7)(), g();"#;
    let expected = r#"function f($renamed) { return function () use ($renamed) { return "${renamed}!"; }; }
function g() { static $renamed = 3; return $renamed; }
echo f(7)(), g();"#;
    assert_eq!(rewrite("$old", "$renamed", code), expected);
}

#[test]
fn interpolated_index() {
    let code = r#"$m = ['a', 'b', 'c']; echo "$m[1] {$m[1]} ${m[1]}";"#;
    let expected = r#"$m = ['a', 'b', 'c']; echo "{$m[2]} {$m[2]} {$m[2]}";"#;
    assert_eq!(rewrite("$m[1]", "$m[2]", code), expected);
}

#[test]
fn short_echo() {
    let code = "echo 'a'; ?><b><?= 'b' ?></b>";
    let expected = "echo strtoupper('a'); ?><b><?= strtoupper('b') ?></b>";
    assert_eq!(rewrite("echo $X;", "echo strtoupper($X);", code), expected);
}

#[test]
fn nullsafe_short_circuit() {
    let code = "function name_of($o) { return $o->name; }
$n = null; var_dump($n?->owner->getName());";
    assert_eq!(
        rewrite_or_skip("$O->getName()", "name_of($O)", code),
        (code.into(), vec![SkipReason::ChangesShortCircuit])
    );
}

const CONTAINS: (&str, &str) = (r"\strpos($A, $B) !== false", "str_contains($A, $B)");

#[test]
fn function_declared_in_namespace() {
    let code = r"namespace App;
function strpos($a, $b) { return \stripos($a, $b); }
var_dump(strpos('ABC', 'b') !== false);";
    assert_eq!(rewrite(CONTAINS.0, CONTAINS.1, code), code);
}

#[test]
fn replacement_name_is_imported() {
    let code = r"namespace Lib { function str_contains($needle, $haystack) { return \str_contains($haystack, $needle); } }
namespace App { use function Lib\str_contains; var_dump(strpos('abc', 'b') !== false); }";
    let expected = code.replace("strpos('abc', 'b') !== false", r"\str_contains('abc', 'b')");
    assert_eq!(rewrite(CONTAINS.0, CONTAINS.1, code), expected);
}

#[test]
fn built_in_class_in_namespace() {
    let code = "namespace App; echo date_create('2020-01-01')->format('Y');";
    let expected = r"namespace App; echo (new \DateTime('2020-01-01'))->format('Y');";
    assert_eq!(rewrite(r"\date_create($A)", "new DateTime($A)", code), expected);
}

#[test]
fn polyfill_calls_itself() {
    let code = "if (!function_exists('str_contains')) { function str_contains($a, $b) { return strpos($a, $b) !== false; } }
var_dump(str_contains('abc', 'b'));";
    let reason = SkipReason::SelfReference { name: "str_contains".into() };
    assert_eq!(rewrite_or_skip(CONTAINS.0, CONTAINS.1, code), (code.into(), vec![reason]));
}

#[test]
fn evaluated_twice() {
    let code = "$queue = [1, [2]];
var_dump(is_countable(array_shift($queue)), count($queue), is_countable($queue));";
    let expected =
        code.replace("is_countable($queue)", r"is_array($queue) || $queue instanceof \Countable");
    let reason =
        SkipReason::ChangesEvaluation { name: "A".into(), change: EvaluationChange::MoreOften };
    assert_eq!(
        rewrite_or_skip(r"\is_countable($A)", r"is_array($A) || $A instanceof \Countable", code),
        (expected, vec![reason])
    );
}

#[test]
fn variable_captured() {
    let code = "$row = 'id'; echo json_encode(array_column([['id' => 1]], $row));";
    assert_eq!(
        rewrite_or_skip(r"\array_column($A, $B)", "array_map(fn($row) => $row[$B], $A)", code),
        (code.into(), vec![SkipReason::CapturesVariable { name: "row".into() }])
    );
}

#[test]
fn this_outside_object() {
    let code = "class Cache { static function get($key) { return 1; } }
class A { public $cache; function f() { $this->cache = new Cache; return Cache::get('a'); } static function g() { return Cache::get('a'); } }
function h() { return Cache::get('a'); }
echo (new A)->f(), A::g(), h();";
    let expected = code.replacen("Cache::get", "$this->cache->get", 1);
    assert_eq!(
        rewrite_or_skip("Cache::get($$$A)", "$this->cache->get($$$A)", code),
        (expected, vec![SkipReason::MissingClassContext { keyword: "$this" }; 2])
    );
}

#[test]
fn class_rename() {
    let code = r"namespace Old { class Thing { const A = 1; } }
namespace Modern { class Thing { const A = 2; } }
namespace App {
use Old\Thing;
function f(Thing $a): Thing { return $a; }
echo f(new Thing)::class, ' ', Thing::A;
}";
    assert_eq!(
        rewrite(r"\Old\Thing", r"\Modern\Thing", code),
        code.replace("use Old", "use Modern")
    );
}
