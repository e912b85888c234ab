//! Constant evaluation. The expected values are PHP's; `phront-conformance eval` compares many more.

use std::path::Path;

use phront::PhpVersion::{self, *};
use phront::ast::flat::{Expr, ReturnStmt};
use phront::semantic::SemanticModel;
use phront::semantic::eval::{
    Array, EvalError, EvalErrorKind, Evaluation, MAX_ARRAY_DEPTH, MAX_CALLBACK_DEPTH, Value,
};
use phront::{Node, Parse, ParseOptions};

fn parse_code(code: &str, version: PhpVersion) -> Parse {
    let options = ParseOptions { version, ..Default::default() };
    phront::parse_with(format!("<?php {code}").as_bytes(), &options)
}

fn find_returned(parse: &Parse) -> Expr<'_> {
    parse.root().descendants_of::<ReturnStmt>().last().unwrap().value().unwrap()
}

fn describe_result(result: Result<Evaluation<'_>, EvalError<'_>>) -> String {
    match result {
        Ok(Evaluation { value, warnings }) => {
            warnings.iter().fold(value.to_string(), |text, it| format!("{text} {:?}", it.kind))
        }
        Err(EvalError { kind: EvalErrorKind::Throws(error), .. }) => format!("{error:?}"),
        Err(EvalError { kind: EvalErrorKind::NotConstant, node }) => {
            format!("NotConstant {}", node.bytes().escape_ascii())
        }
        Err(error) => format!("{:?}", error.kind),
    }
}

/// Evaluates the operand of the last `return` in `code`.
fn evaluate_program(code: &str, version: PhpVersion) -> String {
    let parse = parse_code(code, version);
    let model = SemanticModel::new(&parse);
    let evaluator = model.evaluator().with_path(Path::new("/app/a.php"));
    describe_result(evaluator.evaluate(find_returned(&parse)))
}

fn evaluate_value(expression: &str) -> Value {
    let parse = parse_code(&format!("return {expression};"), PhpVersion::NEWEST);
    SemanticModel::new(&parse).evaluate(find_returned(&parse)).unwrap().value
}

#[track_caller]
fn assert_expressions(version: PhpVersion, cases: &[(&str, &str)]) {
    for (expression, expected) in cases {
        let actual = evaluate_program(&format!("return {expression};"), version);
        assert_eq!(actual, *expected, "{expression} in PHP {version}");
    }
}

#[track_caller]
fn assert_programs(version: PhpVersion, cases: &[(&str, &str)]) {
    for (code, expected) in cases {
        assert_eq!(evaluate_program(code, version), *expected, "{code} in PHP {version}");
    }
}

#[test]
fn evaluates_operators_and_casts() {
    assert_expressions(
        V8_4,
        &[
            ("PHP_INT_MAX + 1", "9.223372036854776e18"),
            ("PHP_INT_MIN / -1", "9.223372036854776e18"),
            ("[PHP_INT_MIN % -1, 6 / 3, 7 / 2, -7 % 2]", "array(0, 2, 3.5, -1)"),
            (
                "[2 ** 62, 2 ** 64, 2 ** -1]",
                "array(4611686018427387904, 1.8446744073709552e19, 0.5)",
            ),
            ("0 ** -1", "1e999 NegativePowerOfZero"),
            ("[1 << 64, -8 >> 70]", "array(0, -1)"),
            ("1 << -1", "NegativeShift(-1)"),
            ("1 % 0", "DivisionByZero"),
            ("['ab' ^ '  x', 'a' | ' b', ~'a']", r#"array('AB', 'ab', "\x9E")"#),
            (
                "0.1 + 0.2 . ' ' . 1e14 . ' ' . 1e13 . ' ' . 0.00001 . ' ' . -0.0",
                "'0.3 1.0E+14 10000000000000 1.0E-5 -0'",
            ),
            (
                "[(int) '1e3x', (int) 1e19, (float) '-.5', (bool) '0.0']",
                "array(1000, -8446744073709551616, -0.5, true)",
            ),
            ("(array) 1 + [5, 6]", "array(1, 6)"),
            ("[[1, 2] == [1 => 2, 0 => 1], [1, 2] === [1 => 2, 0 => 1]]", "array(true, false)"),
            ("[NAN == NAN, NAN < 1, NAN > 1, '1e1' == '10']", "array(false, false, false, true)"),
            ("[false && $a, 1 || $a, 1 ?? $a, 2 ?: $a, 0 ? $a : 3]", "array(false, true, 1, 2, 3)"),
            ("match (2) { default => 0, '2' => $a, 1, 2 => 'b', $c => 1 }", "'b'"),
            ("match (2) { 1 => 0 }", "UnhandledMatch"),
            (
                "['abc'[-1], [1][2][3] ?? 4, isset([1][0], 'a'[1]), empty([0][0])]",
                "array('c', 4, false, true)",
            ),
            ("[[1][2], @[1][2]]", "array(null, null) UndefinedOffset"),
            ("['1' => 1, '01' => 2, true => 3, 'x']", "array(1 => 3, '01' => 2, 2 => 'x')"),
            ("['-9223372036854775808' => 1]", "array(-9223372036854775807 - 1 => 1)"),
            ("<<<A\r\n  a\\x41\r\n  A", "'aA'"),
            ("1 + f($a)", "NotConstant f($a)"),
            ("(object) []", "NotConstant (object) []"),
            ("[&$a]", "NotConstant &$a"),
        ],
    );
}

#[test]
fn follows_the_target_version() {
    for (expression, old_version, old_result, new_version, new_result) in [
        ("'0x1A' + 0", V5_6, "26", V7_0, "0"),
        ("(int) '1e3'", V7_0, "1", V7_1, "1000"),
        ("null[0]", V7_3, "null", V7_4, "null OffsetOfScalar"),
        ("0 == 'a'", V7_4, "true", V8_0, "false"),
        ("'1 ' == '1'", V7_4, "false", V8_0, "true"),
        ("'a' * 2", V7_4, "0 NonNumericString", V8_0, "UnsupportedOperand(String)"),
        ("[] ** 2", V7_4, "0", V8_0, "UnsupportedOperand(Array)"),
        ("1 / 0", V7_4, "1e999 DivisionByZero", V8_0, "DivisionByZero"),
        ("'abc'['x']", V7_4, "'a' IllegalOffset", V8_0, "IllegalOffset(String)"),
        ("[-5 => 1, 2]", V7_4, "array(-5 => 1, 0 => 2)", V8_0, "array(-5 => 1, -4 => 2)"),
        ("[...['a' => 1, 7 => 2]]", V8_0, "SpreadOfStringKeys", V8_1, "array('a' => 1, 0 => 2)"),
        ("1.5 | 0", V8_0, "1", V8_1, "1 PrecisionLoss"),
        ("E_STRICT", V8_3, "2048", V8_4, "2048 DeprecatedConstant"),
        ("[null => 1]", V8_4, "array('' => 1)", V8_5, "array('' => 1) NullKey"),
        ("(int) NAN", V8_4, "0", V8_5, "0 FloatOutOfRange"),
    ] {
        assert_expressions(old_version, &[(expression, old_result)]);
        assert_expressions(new_version, &[(expression, new_result)]);
    }
}

#[test]
fn resolves_constants() {
    assert_programs(
        V8_5,
        &[
            (
                "namespace N; const A = 1; define('B', A + 1); return [A, \\N\\A, B];",
                "array(1, 1, 2)",
            ),
            ("namespace N { const A = 1; } namespace { use const N\\A as B; return B; }", "1"),
            ("namespace N; const E_ALL = 1; return E_ALL;", "1"),
            ("const E_ERROR = 5, A = 1, A = 2; return [E_ERROR, A];", "array(1, 1)"),
            ("return A; const A = 1;", "NotConstant A"),
            ("function f() { return A; } const A = 1;", "1"),
            ("if ($a) define('A', 1); return A;", "NotConstant A"),
            ("if ($a) define('A', 1); define('A', 2); return A;", "NotConstant A"),
            ("const A = 1; if ($a) define('A', 2); return A;", "1"),
            ("define(value: 1, constant_name: 'A'); return A;", "1"),
            ("{ define('A', 1, false); } return A;", "1"),
            ("if ($a) define('A', value: 1); define('A', 2); return A;", "NotConstant A"),
            ("const A = 1; return a;", "NotConstant a"),
            ("return PHP_OS;", "NotConstant PHP_OS"),
            ("const A = [1][1], B = [A, A]; return B;", "array(null, null) UndefinedOffset"),
            ("class C { const A = self::B + 1, B = 1; } return c::A;", "2"),
            ("class C { const A = self::B, B = C::A; } return C::A;", "CyclicConstant"),
            ("class C { const float A = 1; } return C::{'A'};", "1.0"),
            ("class C { #[Deprecated] const A = 1; } return C::A;", "1 DeprecatedConstant"),
            ("class C { private const A = 1; } return C::A;", "NotConstant C::A"),
            (
                "class P { private const A = 1; } class C extends P { function f() { return self::A; } }",
                "NotConstant self::A",
            ),
            (
                "interface I { const A = 1; } class P implements I {} class C extends P {} return C::A;",
                "1",
            ),
            (
                "trait T { const A = 1; } class C { use T; } return [C::A, T::A];",
                "NotConstant T::A",
            ),
            ("class C extends ArrayObject {} return C::ARRAY_AS_PROPS;", "2"),
            ("class A extends B {} class B extends A {} return A::C;", "NotConstant A::C"),
            (
                "class C { const A = 1; function f() { return static::A; } }",
                "NotConstant static::A",
            ),
            ("final class C { const A = 1; function f() { return static::A; } }", "1"),
            ("enum E: int { case A = 1 + 1; } return [E::A->name, E::A->value];", "array('A', 2)"),
            ("enum E: int { case A = 1; } return E::A;", "NotConstant E::A"),
            (
                "namespace N; use M\\P; class C extends P { function f() { return [self::class, parent::CLASS]; } }",
                r"array('N\\C', 'M\\P')",
            ),
        ],
    );
}

#[test]
fn evaluates_magic_constants() {
    assert_programs(
        V8_5,
        &[
            (
                "\r\n\rreturn [__LINE__, __FILE__, __DIR__, __CLASS__];",
                "array(3, '/app/a.php', '/app', '')",
            ),
            (
                "namespace N; function f() { return [__NAMESPACE__, __FUNCTION__]; }",
                r"array('N', 'N\\f')",
            ),
            ("trait T { function f() { return [__TRAIT__, __METHOD__]; } }", "array('T', 'T::f')"),
            ("trait T { function f() { return __CLASS__; } }", "NotConstant __CLASS__"),
            ("class C { function f() { function g() { return __CLASS__; } } }", "''"),
            (
                "class C { public $p { get { return [__PROPERTY__, __METHOD__]; } } }",
                "array('p', 'C::$p::get')",
            ),
            ("function f() {\nfunction () { return __FUNCTION__; }; }", "'{closure:f():2}'"),
            ("function () { return __METHOD__; };", "'{closure:/app/a.php:1}'"),
        ],
    );
    assert_programs(
        V8_3,
        &[("namespace N; function () { return __METHOD__; };", r"'N\\{closure}'")],
    );
}

#[test]
fn callback_supplies_values_within_a_depth_limit() {
    let evaluate = |code: &str| {
        let parse = parse_code(code, V8_5);
        let model = SemanticModel::new(&parse);
        // The failure without a callback must not stay in the cache.
        assert!(model.evaluate(find_returned(&parse)).is_err());
        let evaluator = model.evaluator().with_callback(|evaluator, expr| match expr {
            Expr::VariableExpr(_) | Expr::ConstantExpr(_) => Ok(Some("v".into())),
            Expr::CloneExpr(clone) => Ok(Some(evaluator.evaluate(clone.operand().unwrap())?.value)),
            _ => Ok(None),
        });
        describe_result(evaluator.evaluate(find_returned(&parse)))
    };
    assert_eq!(evaluate(r#"const A = B; return A . "$a/{$b}";"#), "'vv/v'");
    assert_eq!(evaluate("return clone [][0];"), "null UndefinedOffset");
    assert_eq!(evaluate("return clone f();"), "NotConstant f()");
    assert_eq!(evaluate(&format!("return {}1;", "clone ".repeat(MAX_CALLBACK_DEPTH))), "1");
    assert_eq!(evaluate(&format!("return {}1;", "clone ".repeat(20_000))), "TooDeep");
}

#[test]
fn rejects_exponential_and_deep_values() {
    for (first, double) in [("'ab'", "# . #"), ("[1]", "[#, #]"), ("[1]", "[...#, ...#]")] {
        let mut code = format!("const A0 = {first};");
        for index in 0..100 {
            code +=
                &format!("const A{} = {};", index + 1, double.replace('#', &format!("A{index}")));
        }
        assert_eq!(evaluate_program(&(code + "return A100;"), V8_5), "TooLarge", "{double}");
    }
    let nest = |depth| format!("{}{}", "[".repeat(depth), "]".repeat(depth));
    assert_eq!(evaluate_value(&nest(MAX_ARRAY_DEPTH)).size(), 16 * (MAX_ARRAY_DEPTH - 1));
    assert_expressions(
        V8_5,
        &[(&nest(MAX_ARRAY_DEPTH + 1), "TooDeep"), (&nest(20_000), "TooDeep")],
    );
}

#[test]
fn evaluates_long_chains_without_recursion() {
    const LEN: usize = 30_000;
    assert_eq!(evaluate_value(&["'ab'"; LEN].join(".")).size(), 2 * LEN);
    assert_eq!(evaluate_value(&["__CLASS__"; LEN].join(".")), "".into());
    assert_eq!(evaluate_value(&format!("{}1", "!".repeat(20_000))), true.into());
    let union: Vec<_> = (0..LEN).map(|index| format!("[{index} => 1]")).collect();
    assert_eq!(
        evaluate_value(&union.join("+")),
        evaluate_value(&format!("[{}]", "1,".repeat(LEN)))
    );
    let constants: String =
        (0..20_000).map(|index| format!(", A{} = A{index} + 1", index + 1)).collect();
    assert_programs(V8_5, &[(&format!("const A0 = 0{constants}; return A20000;"), "20000")]);
}

#[test]
fn tolerates_broken_code() {
    let code = "class C extends P { const A = [1 => 2, ...[3]], B = self::A[1] ?? -__LINE__; \
        public $p { get => __METHOD__; } } enum E: int { case A = 1; } define('D', \"a{$b}\"); \
        return match (C::B) { 1, 2 => isset(C::A[0]) ? E::A->value : D, default => (int) '1' };";
    let mut value_count = 0;
    for index in 0..code.len() {
        let parse = parse_code(&format!("{}{}", &code[..index], &code[index + 1..]), V8_5);
        let model = SemanticModel::new(&parse);
        value_count +=
            parse.root().descendants_of().filter(|&it| model.evaluate(it).is_ok()).count();
    }
    assert!(value_count > code.len());
    assert!(evaluate_program("return 1 + ;", V8_5).starts_with("NotConstant"));
}

fn create_edge_values() -> Vec<Value> {
    let mut values = vec![Value::Null, true.into(), i64::MIN.into(), Value::Int(-1)];
    values.extend([-0.0, 1.0, -1.5, 1e100, 5e-324, f64::NAN, f64::NEG_INFINITY].map(Value::from));
    values.extend(["", "a'\\", "?>", "{$a}\n", "é", "\u{202e}"].map(Value::from));
    values.push(Vec::from_iter(0..=u8::MAX).into());
    let mut list = Array::default();
    for value in &values {
        list.insert(list.len() as i64, value.clone()).unwrap();
    }
    values.push(list.into());
    let maps = [
        "[]",
        "[2 => 1, 'b' => [], 0 => 3]",
        "['$float' => 'NAN']",
        r#"["\xff" => 1, PHP_INT_MIN => 2]"#,
    ];
    values.extend(maps.map(evaluate_value));
    values
}

#[test]
fn source_evaluates_to_the_identical_value() {
    for value in create_edge_values() {
        let source = value.to_string();
        assert!(!source.contains("?>") && !source.contains(['\n', '\u{202e}']), "{source}");
        for version in [V5_2, V7_4, PhpVersion::NEWEST] {
            let parse = parse_code(&format!("return {source};"), version);
            assert!(parse.diagnostics().is_empty(), "{source}");
            let evaluation = SemanticModel::new(&parse).evaluate(find_returned(&parse)).unwrap();
            assert_eq!(evaluation, Evaluation { value: value.clone(), warnings: Vec::new() });
        }
    }
    assert_eq!(evaluate_value(&format!("{} ** 2", Value::Int(-3))), Value::Int(9));
}

#[test]
fn json_is_lossless() {
    for value in create_edge_values() {
        let json = serde_json::to_string(&value).unwrap();
        assert_eq!(serde_json::from_str::<Value>(&json).unwrap(), value, "{json}");
    }
    let value = evaluate_value(r#"['b' => [1, 1.0, null], 5 => INF, 'a' => "\xff"]"#);
    let expected = r#"{"b":[1,1.0,null],"5":{"$float":"INF"},"a":{"$bytes":[255]}}"#;
    assert_eq!(serde_json::to_string(&value).unwrap(), expected);
    assert!(serde_json::from_str::<Value>(r#"{"$entries":[[null,1]]}"#).is_err());
}

/// The verdicts are those of `php -l`.
#[test]
fn checks_fold_what_the_compiler_folds() {
    let long_sum = ["1"; 5_000].join(" + ");
    for (code, is_valid) in [
        (&*format!("class C {{ public string $p = {long_sum}; }}"), false),
        (&format!("const A = {long_sum} == 5000 ? 1 : $a;"), true),
        (&format!("const A = {long_sum} == 5001 ? 1 : $a;"), false),
        ("const A = '1e1' == '10' ? $a : 1;", false),
        ("class C { public int $p = PHP_EOL; }", false),
        ("class C { public string $p = E_ERROR | E_WARNING; }", false),
        ("namespace N; class C { public int $p = PHP_EOL; }", true),
        ("namespace N; use const PHP_EOL as A; class C { public int $p = A; }", false),
        ("function f(int $a = PHP_EOL) {}", true),
        ("class C { public string $p = CURLOPT_URL; }", true),
        ("class C { public string $p = 1 / 0; }", true),
        ("const A = E_ERROR ? 1 : $a;", true),
        ("const A = E_ERROR ? $a : 1;", false),
        ("namespace N; const A = E_ERROR ? 1 : $a;", false),
    ] {
        assert_eq!(parse_code(code, V8_5).has_errors(), !is_valid, "{code:.100}");
    }
}
