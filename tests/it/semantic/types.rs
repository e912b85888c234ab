//! The owned type model.

use phront::ast::{AstNode, FunctionDecl, ReturnStmt};
use phront::semantic::SemanticModel;
use phront::semantic::types::{MAX_TYPE_DEPTH, Text, Type, TypeError};
use phront::{Node, ParseOptions, PhpVersion};

/// Types in the form that `Display` writes.
const CANONICAL: &str = r#"
int
?\A
(?\A)[]
(?\A[])|x-y
(\A&\B)|null
(int|string)[][]
\A['b']
self::B_*
$this
$this::A
PHP_URL_*
-1|1.5e3|99999999999999999999
'it\'s \\'|"\x0a\x24\"*\x2f"|"\xff"
int<min, -1>
class-string<\A>
\A<covariant \B, contravariant int, *>
\A[pure]<int>
array{}
array{a: int, 'b c'?: string, 0: \A, \A::B: int, '1': int, ...}
list{int, string, ...<bool>}
array{...<int, string>}
callable(): void
callable(int, string &...$rest, bool=, \A $a=, ...): (int|null)
(callable(): int)|null
(callable(): int)[]
callable(): callable(): ?int
\Closure<T of \A super \B = \C>(T): T
\Closure[pure](): int
($a is not null ? int : ($b is \A ? $a : never))
(\A is \B ? (callable()) : int)
(func_num_args() > 1 ? int : string)
($a)
class-string-map<T of \A, T>
"#;

#[test]
fn display_and_json_round_trip() {
    for text in CANONICAL.trim().lines() {
        let parsed: Type = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(parsed.to_string(), text);
        assert_eq!(serde_json::from_value::<Type>(serde_json::json!(parsed)).unwrap(), parsed);
    }
}

#[test]
fn display_round_trips_on_combinations() {
    let fragments: Vec<_> = CANONICAL.trim().lines().collect();
    let contexts = [
        "?(@)",
        "(@)[]",
        "(@)[(@)]",
        "(@)|(@)",
        "(@)&(@)",
        "A<(@), (@)>",
        "array{(@), a?: (@), ...<(@)>}",
        "callable((@), (@)&, (@) &$a, (@)...): (@)",
        "((@) is (@) ? (@) : (@))",
        "Closure<U of (@) = (@)>(U)",
    ];
    let mut random = fastrand::Rng::with_seed(13);
    for _ in 0..2000 {
        let mut text = random.choice(&fragments).unwrap().to_string();
        for _ in 0..2 {
            text = random.choice(contexts).unwrap().replace('@', &text);
        }
        let parsed: Type = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(parsed.to_string().parse(), Ok(parsed.clone()), "{text} became {parsed}");
    }
}

#[test]
fn spelling_is_normalized() {
    for (text, expected) in [
        (" ((INT)) | Foo\\Bar ", r"int|\Foo\Bar"),
        ("0x1F|1_000|-0b11", "31|1000|-3"),
        ("array{\r\n  \"a\": int, // comment\r\n}", "array{a: int}"),
        ("Number|number|min", r"\Number|number|\min"),
    ] {
        assert_eq!(text.parse::<Type>().unwrap().to_string(), expected);
    }
    assert_eq!("foo".parse::<Type>(), r"\FOO".parse());
}

#[test]
fn invalid_text_is_an_error_with_an_offset() {
    for (text, offset) in [
        ("", 0),
        ("list<int", 8),
        ("  int $a", 5),
        ("array<,>", 6),
        ("int\n@return int", 3),
        ("int */", 3),
    ] {
        assert_eq!(text.parse::<Type>(), Err(TypeError::Syntax { offset }), "{text:?}");
    }
}

#[test]
fn depth_is_limited() {
    let nest = |depth: usize| format!("{}int{}", "list<".repeat(depth - 1), ">".repeat(depth - 1));
    assert_eq!(nest(MAX_TYPE_DEPTH).parse::<Type>().unwrap().to_string(), nest(MAX_TYPE_DEPTH));
    for text in [nest(MAX_TYPE_DEPTH + 1), nest(50_000), format!("int{}", "[]".repeat(100_000))] {
        assert_eq!(text.parse::<Type>(), Err(TypeError::TooDeep));
    }
    assert_eq!(
        format!("{}int{}", "(".repeat(1000), ")".repeat(1000)).parse::<Type>(),
        "int".parse()
    );
    assert_eq!(
        vec!["A"; 100_000].join("|").parse::<Type>().unwrap().class_names().count(),
        100_000
    );
}

#[test]
fn names_that_are_not_utf8_stay_exact() {
    let parsed = Type::parse(b"Caf\xe9[]").unwrap();
    assert_eq!(parsed.to_bytes(), b"\\Caf\xe9[]");
    assert_eq!(serde_json::from_value::<Type>(serde_json::json!(parsed)).unwrap(), parsed);
}

#[test]
fn descendants_are_in_source_order() {
    let parsed: Type =
        "A<B, array{C::X: D, ...<E>}>|(Closure<T of F>(G, T): H[I])".parse().unwrap();
    let names: Vec<_> = parsed.class_names().map(ToString::to_string).collect();
    assert_eq!(names.join(" "), "A B C D E Closure F G H I");
}

#[test]
fn native_types_depend_on_the_version() {
    for (version, expected) in [(PhpVersion::V7_4, r"?\N\mixed"), (PhpVersion::V8_0, "?mixed")] {
        let options = ParseOptions { version, ..ParseOptions::default() };
        let parse = phront::parse_with(b"<?php namespace N; function f(): ?mixed {}", &options);
        let function: FunctionDecl<_> = parse.root().descendants_of().next().unwrap();
        let model = SemanticModel::new(&parse);
        let resolved =
            model.type_resolver(parse.root()).resolve_native(function.return_type().unwrap());
        assert_eq!(resolved.unwrap().to_string(), expected);
    }
}

#[test]
fn the_resolver_of_a_node_has_the_enclosing_local_types() {
    let parse = phront::parse(
        br"<?php namespace N; use Lib\Clock;
        /** @template T
          * @phpstan-type Row = array{id: int} */
        class A { /** @template U */ function f() { return 1; } }",
    );
    let statement: ReturnStmt<_> = parse.root().descendants_of().next().unwrap();
    let model = SemanticModel::new(&parse);
    let offset = statement.text_range().start();
    let mut resolver = model.type_resolver(*statement.syntax());
    let resolved = resolver.parse(br"T|U|Row|t|\T|Clock|(callable<V>(V): V)|V", offset).unwrap();
    assert_eq!(resolved.to_string(), r"T|U|Row|\N\t|\T|\Lib\Clock|(callable<V>(V): V)|\N\V");
    assert_eq!(resolver.parse(b"Row", offset), Ok(Type::Alias(Text::new("Row"))));
    assert_eq!(model.type_resolver(parse.root()).parse(b"T", offset), r"N\T".parse());
}
