//! Declarations as owned symbols.

use std::fmt::Display;

use phront::ast::{AstNode, Expr, Visibility};
use phront::semantic::SemanticModel;
use phront::semantic::eval::Value;
use phront::semantic::symbols::{
    DeclaredType, Expression, PropertyOrigin, Symbols, TraitAdaptation, TypeAlias,
};
use phront::semantic::types::{ClassKind, ModifiersExt, Type, Variance};
use phront_test_support::samples;

fn collect_symbols(source: impl AsRef<[u8]>) -> Symbols {
    let parse = phront::parse(source.as_ref());
    SemanticModel::new(&parse).symbols().clone()
}

fn join(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

fn format_types(declared: &DeclaredType) -> String {
    format!("{} / {}", join(&declared.native), join(&declared.doc))
}

fn get_value(expression: &Option<Expression>) -> Option<Value> {
    expression.as_ref()?.value.clone()
}

fn assert_json_round_trip(symbols: &Symbols) {
    let json = serde_json::to_string(symbols).unwrap();
    assert_eq!(serde_json::from_str::<Symbols>(&json).unwrap(), *symbols);
}

#[test]
fn classes_have_resolved_headers() {
    let symbols = collect_symbols(
        r"<?php namespace App; use Lib\{Base, Logs};
        FINAL readonly CLASS A extends Base implements \Countable, I {
            /** @use Logs<int> */
            use Logs, T { Logs::log insteadof T; log as private write; }
        }
        interface I extends J, \K {}
        trait T {}
        enum E: string implements I { case One = 'o' . 'ne'; const First = self::One; }",
    );
    let kinds: Vec<_> = symbols.classes.iter().map(|class| class.kind).collect();
    assert_eq!(kinds, [ClassKind::Class, ClassKind::Interface, ClassKind::Trait, ClassKind::Enum]);
    let [class, interface, _, enumeration] = &symbols.classes[..] else { panic!() };
    assert_eq!(symbols.find_class(r"\app\a"), Some(class));
    assert_eq!(join(class.modifiers.keywords()), "final, readonly");
    assert_eq!([join(&class.parent), join(&class.interfaces)], [r"Lib\Base", r"Countable, App\I"]);
    assert_eq!(
        [join(&class.traits), join(&class.doc_supertypes)],
        [r"Lib\Logs, App\T", r"\Lib\Logs<int>"]
    );
    let [
        TraitAdaptation::Precedence { excluded, .. },
        TraitAdaptation::Alias { modifiers, alias, .. },
    ] = &class.trait_adaptations[..]
    else {
        panic!()
    };
    assert_eq!(
        [join(excluded), join(modifiers.keywords()), join(alias)],
        [r"App\T", "private", "write"]
    );
    assert_eq!([join(&interface.parent), join(&interface.interfaces)], ["", r"App\J, K"]);
    assert_eq!(join(&enumeration.backing_type), "string");
    assert_eq!(get_value(&enumeration.cases[0].value), Some("one".into()));
    let first = enumeration.find_constant("First").unwrap().value.as_ref().unwrap();
    assert_eq!((&first.value, join(&first.text)), (&None, "self::One".into()));
    assert_json_round_trip(&symbols);
}

#[test]
fn nested_declarations_are_conditional() {
    let symbols = collect_symbols(
        "<?php namespace N { { class A {} } if (true) { class B {} function f() { function g() {} } }
        function h() {} $a = new class extends A {}; define('C', 1); defined('D') || define('D', 2); const E = 3; }",
    );
    let classes =
        symbols.classes.iter().map(|it| format!("{} {}", join(&it.name), it.is_conditional));
    assert_eq!(join(classes), r"N\A false, N\B true,  true");
    let functions = symbols.functions.iter().map(|it| format!("{} {}", it.name, it.is_conditional));
    assert_eq!(join(functions), r"N\f true, N\g true, N\h false");
    let constants = symbols.constants.iter().map(|it| format!("{} {}", it.name, it.is_conditional));
    assert_eq!(join(constants), r"C false, D true, N\E false");
}

#[test]
fn define_declares_a_constant_if_its_name_is_constant() {
    let symbols = collect_symbols(
        r"<?php namespace N;
        /** The limit.
          * @var positive-int */
        \DEFINE(__NAMESPACE__ . '\A', 6 * 7);
        define(value: f(), constant_name: 'B');
        define($name, 1); define('C'); define(...); Other\define('D', 1); $a->define('E', 1);",
    );
    assert_eq!(join(symbols.constants.iter().map(|constant| &constant.name)), r"N\A, B");
    let limit = symbols.find_constant(r"n\A").unwrap();
    assert_eq!(get_value(&limit.value), Some(Value::Int(42)));
    assert_eq!(
        [join(&limit.doc_type), join(&limit.declaration.summary)],
        ["positive-int", "The limit."]
    );
    assert_eq!(
        (symbols.find_constant(r"N\a"), get_value(&symbols.constants[1].value)),
        (None, None)
    );
    assert_json_round_trip(&symbols);
}

#[test]
fn signatures_merge_native_and_doc_types() {
    let symbols = collect_symbols(
        r"<?php namespace N;
        /**
         * @param array $a The rows.
         * @psalm-param list<mixed> $a
         * @phpstan-param list<T> $a
         * @param-out non-empty-list<T> $a
         * @param int ...$rest
         * @param Broken< $b
         * @template T of Row
         * @psalm-return T
         * @return mixed
         * @throws \Error
         * @throws Failure
         * @deprecated Use g().
         */
        function &f(array &$a, (A&B)|null $b = null, ...$rest): ?Row {}",
    );
    let function = symbols.find_function(r"N\F").unwrap();
    let signature = &function.signature;
    let types = signature.parameters.iter().map(|parameter| format_types(&parameter.declared_type));
    assert_eq!(join(types), r"array / list<T>, (\N\A&\N\B)|null / ,  / int");
    assert_eq!(format_types(&signature.return_type), r"?\N\Row / T");
    assert_eq!(join(&signature.templates[0].upper_bound), r"\N\Row");
    assert_eq!(join(&signature.throws), r"\Error, \N\Failure");
    let [rows, optional, rest] = &signature.parameters[..] else { panic!() };
    assert_eq!(
        [join(&rows.out_type), join(&rows.declaration.summary)],
        ["non-empty-list<T>", "The rows."]
    );
    assert!(signature.returns_reference && rows.is_by_reference && rest.is_variadic);
    assert_eq!(get_value(&optional.default), Some(Value::Null));
    assert_eq!(join(&function.declaration.deprecation), "Use g().");
    assert_json_round_trip(&symbols);
}

#[test]
fn templates_and_aliases_are_scoped_and_are_not_classes() {
    let symbols = collect_symbols(
        r"<?php
        /**
         * @template-covariant T
         * @phpstan-type Row = array{id: Id, value: T}
         * @phpstan-import-type Key from Other as Id
         * @extends Base<T>
         * @extends Base<int>
         */
        class A {
            /** @template U
              * @return Row|U|T */
            function f() { return new class { /** @var T|U */ public $a; }; }
            /** @return U|T */
            function g() { return new class { /** @var T|U */ public $a; }; }
        }
        /** @return T */
        function h() {}",
    );
    let class = &symbols.classes[0];
    assert_eq!(class.templates[0].variance, Variance::Covariant);
    let [
        TypeAlias::Definition { value, .. },
        TypeAlias::Import { name, original_name, class: source },
    ] = &class.type_aliases[..]
    else {
        panic!()
    };
    assert_eq!(
        format!("{value} {name} {original_name} {source}"),
        r"array{id: Id, value: T} Id Key \Other"
    );
    assert_eq!(join(&class.doc_supertypes), r"\Base<T>");
    let results = class.methods.iter().flat_map(|method| &method.signature.return_type.doc);
    assert_eq!(join(results), r"Row|U|T, \U|T");
    let properties =
        symbols.classes[1..].iter().flat_map(|class| &class.properties[0].declared_type.doc);
    assert_eq!(join(properties), r"T|U, T|\U");
    assert!(matches!(symbols.functions[0].signature.return_type.doc, Some(Type::Class(_))));
}

#[test]
fn properties_come_from_declarations_parameters_and_tags() {
    let symbols = collect_symbols(
        r"<?php
        /**
         * @property-read int $count The size.
         * @method static T find<T>(class-string<T> $class, int $limit = 10)
         */
        abstract class A {
            /** @var list<int> */
            var array $a = [1], $b, /** @var list<string> */ $c;
            public private(set) string $name { get => 'a'; final set(string|int $value) {} }
            /** @param list<A> $items */
            function __construct(protected readonly array $items = [], public int $id { set => 1; }) {}
            abstract function f();
        }",
    );
    let class = &symbols.classes[0];
    let properties = class
        .properties
        .iter()
        .map(|it| format!("{} {:?} {}", it.name, it.origin, format_types(&it.declared_type)));
    assert_eq!(
        properties.collect::<Vec<_>>(),
        [
            "a Declared array / list<int>",
            "b Declared array / list<int>",
            "c Declared array / list<string>",
            "name Declared string / ",
            r"items Promoted array / list<\A>",
            "id Promoted int / ",
            "count ReadTag  / int",
        ]
    );
    let name = class.find_property("name").unwrap();
    assert_eq!(name.modifiers.set_visibility, Some(Visibility::Private));
    assert_eq!(join(name.hooks.iter().map(|hook| &hook.name)), "get, set");
    assert_eq!(format_types(&name.hooks[1].signature.parameters[0].declared_type), "string|int / ");
    let items = class.find_property("items").unwrap();
    assert_eq!((items.origin, &items.default), (PropertyOrigin::Promoted, &None));
    assert_eq!(class.find_property("id").unwrap().hooks.len(), 1);
    assert!(!class.find_method("F").unwrap().has_body);
    let find = class.find_method("find").unwrap();
    assert!(find.is_tag && find.modifiers.is_static);
    assert_eq!(format_types(&find.signature.parameters[0].declared_type), " / class-string<T>");
    assert_eq!(join(&find.signature.parameters[1].default.as_ref().unwrap().text), "10");
    assert_json_round_trip(&symbols);
}

const ROUTES: &str = r"<?php use Web\Route;
    class A {
        const PREFIX = '/api';
        #[Route(self::PREFIX . '/a', methods: ['GET'], host: HOST), \Deprecated('Use b().')]
        function a() {}
    }";

#[test]
fn attributes_have_evaluated_arguments() {
    let symbols = collect_symbols(ROUTES);
    let declaration = &symbols.classes[0].methods[0].declaration;
    let route = declaration.find_attribute(r"Web\Route").unwrap();
    assert_eq!(route.find_argument(0, "path").unwrap().value, Some("/api/a".into()));
    let methods = route.find_argument(5, "methods").unwrap();
    assert_eq!(serde_json::json!(methods.value), serde_json::json!(["GET"]));
    assert_eq!(&ROUTES[methods.range], "['GET']");
    assert_eq!(
        (route.find_argument(1, "name"), &route.find_argument(2, "host").unwrap().value),
        (None, &None)
    );
    assert_eq!(join(&declaration.deprecation), "Use b().");
    assert_eq!(&ROUTES[declaration.name_range], "a");
}

#[test]
fn an_evaluator_supplies_constants_from_other_files() {
    let parse = phront::parse(ROUTES.as_bytes());
    let model = SemanticModel::new(&parse);
    let evaluator = model.evaluator().with_callback(|_, expr| {
        Ok((matches!(expr, Expr::ConstantExpr(_)) && *expr.bytes() == *b"HOST")
            .then(|| "a.test".into()))
    });
    let symbols = Symbols::collect(&parse, &evaluator);
    let route = &symbols.classes[0].methods[0].declaration.attributes[0];
    assert_eq!(route.find_argument(2, "host").unwrap().value, Some("a.test".into()));
}

#[test]
fn json_is_exact_and_validated() {
    let symbols = collect_symbols(b"\xef\xbb\xbf<?php\r\n/** Caf\xe9. */\r\nfunction caf\xe9($a = null, $b = X, $c = \"\xff\") {}");
    assert!(symbols.find_function(b"caf\xe9").is_some());
    assert_json_round_trip(&symbols);
    let json = serde_json::to_string(&collect_symbols("<?php final class A {}")).unwrap();
    for (valid, invalid) in [(r#""final""#, r#""sealed""#), (r#""start":6"#, r#""start":99"#)] {
        assert!(
            json.contains(valid)
                && serde_json::from_str::<Symbols>(&json.replace(valid, invalid)).is_err()
        );
    }
}

#[test]
fn broken_code_keeps_the_complete_declarations() {
    let symbols = collect_symbols(
        "<?php class A { public int| $a; function f( {} const B = ; function g(): int {} }",
    );
    assert_eq!(
        format_types(&symbols.classes[0].find_method("g").unwrap().signature.return_type),
        "int / "
    );

    let mut random = fastrand::Rng::with_seed(13);
    for sample in samples::all().iter().filter(|sample| sample.source.len() < 4000).step_by(7) {
        let mut mutant = sample.source.clone();
        let start = random.usize(..=mutant.len());
        mutant.drain(start..mutant.len().min(start + random.usize(1..8)));
        for symbols in [&sample.source, &mutant].map(collect_symbols) {
            let declarations = symbols.classes.iter().map(|class| &class.declaration);
            assert!(
                declarations.into_iter().all(|it| it.range.contains_range(it.name_range)),
                "{}",
                sample.name
            );
            assert_json_round_trip(&symbols);
        }
    }
}

#[test]
fn deep_and_wide_input_is_bounded() {
    let depth = 2000;
    let source = format!(
        "<?php {}{}",
        "/** @template T */ function f($a = new class {}) {".repeat(depth),
        "}".repeat(depth)
    );
    let symbols = collect_symbols(source);
    assert_eq!((symbols.functions.len(), symbols.classes.len()), (depth, depth));

    let hooks = format!(
        "<?php class A {{ public $a {}{} }}",
        "{ set(public $a ".repeat(depth),
        ") {} }".repeat(depth)
    );
    assert_eq!(collect_symbols(hooks).classes[0].properties.len(), 1);

    let symbols = collect_symbols(format!("<?php const A = {};", vec!["'a'"; 100_000].join(" . ")));
    let value = symbols.constants[0].value.as_ref().unwrap();
    assert_eq!(
        (&value.text, value.value.as_ref().and_then(Value::as_bytes).map(<[u8]>::len)),
        (&None, Some(100_000))
    );

    let source =
        format!("<?php const A = '{}'; {}", "a".repeat(100_000), "const B = A . A;".repeat(10_000));
    let symbols = collect_symbols(source);
    let total_size: usize = symbols
        .constants
        .iter()
        .filter_map(|it| get_value(&it.value))
        .map(|value| value.size())
        .sum();
    assert!((200_000..100_000_000).contains(&total_size));
}
