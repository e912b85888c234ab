//! The table of built-in symbols.

use phront::PhpVersion::{self, *};
use phront::semantic::builtins::{
    self, ConstantValue, PassingMode, VersionBoundary, find_class, find_constant, find_function,
};
use phront::semantic::types::{ClassKind, ModifiersExt};

fn format_boundary(boundary: Option<VersionBoundary>) -> String {
    boundary.map_or("-".into(), |boundary| boundary.to_string())
}

fn format_availability(availability: builtins::Availability) -> String {
    [availability.added, availability.deprecated, availability.removed]
        .map(format_boundary)
        .join(", ")
}

#[test]
fn every_symbol_is_found_by_its_name() {
    for function in builtins::functions() {
        assert_eq!(find_function(function.name().to_uppercase().as_bytes()), Some(function));
    }
    for class in builtins::classes() {
        assert_eq!(find_class(class.name().to_lowercase().as_bytes()), Some(class));
    }
    for constant in builtins::constants() {
        assert_eq!(find_constant(constant.name().as_bytes()), Some(constant));
    }
    assert!(builtins::functions().count() > 2000 && builtins::classes().count() > 300);
}

#[test]
fn other_names_are_not_found() {
    for name in [
        "",
        "strle",
        "strlen()",
        "strlen(",
        "strlen\t",
        r"\strlen",
        r"App\strlen",
        "::count",
        "str\u{e9}",
    ] {
        let name = name.as_bytes();
        assert_eq!(
            (find_function(name), find_class(name), find_constant(name)),
            (None, None, None)
        );
    }
    assert_eq!((find_function(b"stdClass"), find_class(b"strlen")), (None, None));
    assert_eq!(find_function(&[0xff; 100_000]), None);
}

#[test]
fn constants_are_case_sensitive_except_for_namespaces_and_literals() {
    assert_eq!(find_constant(b"php_eol"), None);
    assert_eq!(find_constant(b"True").unwrap().value(V5_2), Some(ConstantValue::Bool(true)));
    assert!(find_constant(br"DOM\INDEX_SIZE_ERR").is_some());
    assert_eq!(find_constant(br"Dom\index_size_err"), None);
}

#[test]
fn availability_has_the_versions_of_each_change() {
    for (name, expected) in [
        ("strlen", "-, -, -"),
        ("hex2bin", "5.4, -, -"),
        ("array_column", "5.5, -, -"),
        ("str_contains", "8.0, -, -"),
        ("mb_str_pad", "8.3, -, -"),
        ("grapheme_strlen", "5.3, -, -"),
        ("session_register", "-, 5.3, 5.4"),
        ("split", "-, 5.3, 7.0"),
        ("mysql_connect", "-, 5.5, 7.0"),
        ("each", "-, 7.2, 8.0"),
        ("utf8_encode", "-, 8.2, -"),
        ("is_long", "-, 8.6, -"),
        ("dl", "-, -, -"),
        ("clamp", "8.6, -, -"),
        ("imap_open", "-, -, 8.4"),
    ] {
        let availability = find_function(name.as_bytes()).unwrap().availability();
        assert_eq!(format_availability(availability), expected, "{name}");
    }
    assert_eq!(format_availability(find_class(b"Generator").unwrap().availability()), "5.5, -, -");
    assert_eq!(
        format_availability(find_constant(b"E_STRICT").unwrap().availability()),
        "-, 8.4, -"
    );
}

#[test]
fn an_undetermined_boundary_is_a_range() {
    let (_, method) = find_class(b"Exception").unwrap().find_method(b"getPrevious", V8_0).unwrap();
    let added = method.availability().added.unwrap();
    assert_eq!((added.to_string(), added.exact()), ("5.3 to 5.6".into(), None));
    assert!(!method.is_in(V5_2) && method.is_in(V5_3) && !method.is_guaranteed_in(V5_3));
    assert!(!method.is_exact_in(V5_5) && method.is_exact_in(V5_6));
}

#[test]
fn only_symbols_of_every_build_are_guaranteed() {
    for (name, expected) in [
        ("strlen", Some(V5_2)),
        ("func_get_args", Some(V5_2)),
        ("mt_rand", Some(V5_2)),
        ("preg_match", Some(V5_3)),
        ("sys_get_temp_dir", Some(V5_3)),
        ("hash", Some(V7_4)),
        ("json_encode", Some(V8_0)),
        ("mb_strlen", None),
        ("ctype_alpha", None),
        ("fnmatch", None),
        ("cli_set_process_title", None),
    ] {
        let function = find_function(name.as_bytes()).unwrap();
        for &version in PhpVersion::ALL {
            let expected = expected.is_some_and(|first| version >= first);
            assert_eq!(function.is_guaranteed_in(version), expected, "{name} in {version}");
        }
    }
    assert!(!find_constant(b"STDIN").unwrap().is_guaranteed_in(V8_5));
    assert!(find_function(b"fnmatch").unwrap().extension().is_required());
    assert_eq!(find_class(b"DOMNode").unwrap().extension().required_since(), None);
}

#[test]
fn signatures_have_passing_modes_in_every_version() {
    use PassingMode::*;
    for &version in PhpVersion::ALL {
        let list_modes = |name: &str| {
            let signature = find_function(name.as_bytes()).unwrap().signature(version).unwrap();
            [0, 2, 9].map(|index| signature.passing_mode(index))
        };
        assert_eq!(list_modes("preg_match"), [Value, Reference, Value]);
        assert_eq!(list_modes("sscanf"), [Value, Reference, Reference]);
        assert_eq!(list_modes("array_multisort"), [PreferReference; 3]);
    }
}

#[test]
fn signatures_have_types_and_defaults() {
    let signature = find_function(b"fgetcsv").unwrap().signature(V8_0).unwrap();
    let parameters: Vec<_> =
        signature.parameters().map(|p| (p.name, p.type_text, p.default_text)).collect();
    assert_eq!(
        parameters[..3],
        [
            ("stream", None, None),
            ("length", Some("?int"), Some("null")),
            ("separator", Some("string"), Some(r#"",""#))
        ]
    );
    assert_eq!(signature.return_type(), "array|false".parse().ok());
    assert_eq!(signature.parameter_at(1).unwrap().native_type(), "?int".parse().ok());
    let minimum =
        find_function(b"mt_rand").unwrap().signature(V8_0).unwrap().parameter_at(0).unwrap();
    assert_eq!((minimum.is_optional, minimum.default_text), (true, None));
    assert_eq!(find_function(b"each").unwrap().signature(V8_0), None);
}

#[test]
fn classes_have_hierarchies_and_members() {
    let class = find_class(b"InvalidArgumentException").unwrap();
    let ancestors: Vec<_> = class.ancestors(V8_0).map(|class| class.name()).collect();
    assert_eq!(ancestors[1..], ["LogicException", "Exception", "Stringable", "Throwable"]);
    assert!(!class.is_subtype_of(find_class(b"Throwable").unwrap(), V5_6));
    let (owner, method) = class.find_method(b"GETMESSAGE", V8_0).unwrap();
    assert_eq!((owner.name(), method.name()), ("Exception", "getMessage"));
    assert_eq!(method.modifiers(V8_0).keywords().collect::<Vec<_>>(), ["final", "public"]);
    let (_, line) = class.find_property(b"line", V8_1).unwrap();
    assert_eq!((line.type_text(V8_0), line.type_text(V8_1)), (None, Some("int")));

    let (_, count) = find_class(b"Countable").unwrap().find_method(b"count", V8_1).unwrap();
    assert!(count.signature(V8_1).unwrap().has_tentative_return_type());
    assert_eq!(count.signature(V8_0).unwrap().return_type_text(), None);

    let (_, atom) = find_class(b"DateTime").unwrap().find_constant(b"ATOM", V8_3).unwrap();
    assert_eq!(atom.value(V8_3), Some(ConstantValue::String(br"Y-m-d\TH:i:sP")));
    assert_eq!((atom.native_type(V8_2), atom.native_type(V8_4)), (None, "string".parse().ok()));

    let rounding = find_class(b"RoundingMode").unwrap();
    assert_eq!((rounding.kind(V8_3), rounding.kind(V8_4)), (None, Some(ClassKind::Enum)));
    assert!(find_class(b"Closure").unwrap().modifiers(V8_6).is_final);
}

#[test]
fn stubs_describe_versions_and_extensions_without_a_build() {
    let get_default = |version| {
        let signature = find_function(b"trim").unwrap().signature(version).unwrap();
        signature.parameter_at(1).unwrap().default_text.unwrap()
    };
    assert!(get_default(V8_6).contains(r"\f") && !get_default(V8_5).contains(r"\f"));
    let exception = find_class(br"Io\Poll\PollException").unwrap();
    assert!(
        exception.is_subtype_of(find_class(b"Throwable").unwrap(), V8_6) && !exception.is_in(V8_5)
    );
    let bind = find_function(b"ldap_bind").unwrap();
    assert_eq!(
        bind.signature(V8_1).unwrap().parameter_at(0).unwrap().type_text,
        Some(r"LDAP\Connection")
    );
    assert!(bind.is_exact_in(V8_1) && bind.is_in(V7_4) && !bind.is_exact_in(V7_4));
}

#[test]
fn functions_that_are_named_after_keywords_do_not_disturb_their_stub() {
    for version in [V8_4, V8_5, V8_6] {
        assert_eq!(find_class(b"stdClass").unwrap().methods(version).count(), 0);
        for name in ["exit", "die", "strlen", "class_alias"] {
            assert!(
                find_function(name.as_bytes()).unwrap().is_exact_in(version),
                "{name} in {version}"
            );
        }
    }
}

#[test]
fn a_symbol_that_moves_between_extensions_stays_present() {
    for name in ["SimpleXMLIterator", "Countable"] {
        let class = find_class(name.as_bytes()).unwrap();
        assert!(PhpVersion::ALL.iter().all(|&version| class.is_in(version)), "{name}");
    }
}

#[test]
fn constants_have_only_portable_values() {
    let get_value = |name: &str, version| find_constant(name.as_bytes()).unwrap().value(version);
    for &version in PhpVersion::ALL {
        assert_eq!(get_value("PHP_INT_MAX", version), Some(ConstantValue::Int(i64::MAX)));
        assert_eq!(get_value("M_PI", version), Some(ConstantValue::Float(std::f64::consts::PI)));
        assert_eq!(get_value("INF", version), Some(ConstantValue::Float(f64::INFINITY)));
        for name in [
            "PHP_EOL",
            "DIRECTORY_SEPARATOR",
            "PHP_VERSION_ID",
            "PHP_OS",
            "LC_ALL",
            "SIGUSR1",
            "T_IF",
        ] {
            assert_eq!(get_value(name, version), None, "{name}");
        }
    }
    let values = [V5_3, V8_3, V8_4].map(|version| get_value("E_ALL", version));
    assert_eq!(values, [None, Some(ConstantValue::Int(32767)), Some(ConstantValue::Int(30719))]);
    assert_eq!(get_value("PHP_MINOR_VERSION", V8_6), Some(ConstantValue::Int(6)));
    assert_eq!(find_constant(b"PHP_EOL").unwrap().type_text(V8_0), Some("string"));
}
