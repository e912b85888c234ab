//! Names keep their meaning; imports; patterns that are a class name.

use phront::edit::apply_fixes;
use phront::search::{RewriteOptions, Rule, SkipReason};

use super::{compile_pattern, find_matches, rewrite, rewrite_or_skip, rewrite_with_options};

const IMPORT: RewriteOptions = RewriteOptions { allow_unsafe: false, import: true };

#[test]
fn a_conditional_declaration_hides_the_global_function() {
    let code = "namespace N; if (1) { function strpos() {} } strpos();";
    assert_eq!(find_matches(r"\strpos()", code), [""; 0]);
    assert_eq!(find_matches(r"\N\strpos()", code), ["strpos()"]);
}

#[test]
fn a_built_in_name_is_qualified_only_where_needed() {
    for (to, header, expected) in [
        ("strlen(PHP_EOL)", "namespace N;", "strlen(PHP_EOL)"),
        (
            "strlen(PHP_EOL)",
            "namespace N; const PHP_EOL = 1; if (1) { function STRLEN() {} }",
            r"\strlen(\PHP_EOL)",
        ),
        ("new Exception", "", "new Exception"),
        ("new Exception", "namespace N; use Exception;", "new Exception"),
        ("new Exception", r"use N\Exception;", r"new \Exception"),
        ("fn(Closure $a): ?int => true", "namespace N;", r"fn(\Closure $a): ?int => true"),
        ("new Own(own())", "namespace N;", "new Own(own())"),
    ] {
        assert_eq!(rewrite("f()", to, &format!("{header} f();")), format!("{header} {expected};"));
    }
}

#[test]
fn a_name_of_the_pattern_keeps_the_meaning_that_it_matched() {
    let code = r"namespace N; new Exception(1); new \Exception(2);";
    let expected = r"namespace N; new Exception(1, 0); new \Exception(2, 0);";
    assert_eq!(rewrite("new Exception($A)", "new Exception($A, 0)", code), expected);
}

#[test]
fn names_are_imported() {
    for (to, code, expected) in [
        (
            r"\A\B::g()",
            "\nnamespace N;\n\nf(); f();",
            "\nnamespace N;\n\nuse A\\B;\n\nB::g(); B::g();",
        ),
        (r"\A\B::f()", "f();", "use A\\B;\n\nB::f();"),
        (r"\A\g(\A\K)", "use Z; f();", r"use Z; use function A\g; use const A\K; g(K);"),
        ("new DateTime", "namespace N; f();", "namespace N; use DateTime; new DateTime;"),
        (r"new \A\B", r"use A\B as C; f();", r"use A\B as C; new C;"),
        (r"new \N\B", "namespace N; f();", "namespace N; new B;"),
        (r"new \A\B", "namespace N; new B; f();", r"namespace N; new B; new \A\B;"),
        (r"new \A\B(new \C\B)", "namespace N; f();", r"namespace N; use A\B; new B(new \C\B);"),
        (r"new B(new \C\B)", "namespace N; f();", r"namespace N; new B(new \C\B);"),
    ] {
        assert_eq!(rewrite_with_options(IMPORT, "f()", to, code), expected, "{to}");
    }
}

#[test]
fn a_class_name_matches_every_reference() {
    let code = r"namespace N; use Old\Thing as T; use Old;
        /** @param T|\Old\Thing $a Not Thing. */
        #[T] class Thing extends T { function f(?Old\Thing $a) { try { T::K; } catch (T) { T(); T; } } }";
    assert_eq!(
        find_matches(r"\Old\Thing", code),
        [r"Old\Thing", "T", r"\Old\Thing", "T", "T", r"Old\Thing", "T", "T"]
    );
    assert_eq!(find_matches("Thing", r"new A\Thing; new thing; Thing();"), [r"A\Thing", "thing"]);
    assert_eq!(find_matches("VERSION", "new Version; VERSION;"), ["VERSION"]);
}

#[test]
fn a_class_is_renamed() {
    for (code, expected) in [
        (
            r"use Old\Thing; /** @var Thing[] */ new Thing;",
            r"use Modern\Item; /** @var Item[] */ new Item;",
        ),
        (r"namespace Modern; use Old\Thing; new Thing;", "namespace Modern; new Item;"),
        (r"use Old\Thing as T; new T;", r"use Modern\Item as T; new T;"),
        (r"use Old\Thing; new Thing(new Item);", r"use Modern\Item as Thing; new Thing(new Item);"),
        (r"use Modern\Item; use Old\Thing; new Thing;", r"use Modern\Item; new Item;"),
        (r"use Old\{A, Thing}; new Thing;", r"use Modern\Item; use Old\{A}; new Item;"),
        (
            r"use Old\Thing; new Thing(Thing\Part::K);",
            r"use Old\Thing; new \Modern\Item(Thing\Part::K);",
        ),
        (
            r"namespace Old; new Thing; /** @see Thing::f() */",
            r"namespace Old; new \Modern\Item; /** @see \Modern\Item::f() */",
        ),
        (
            r"namespace Modern; use Old as O; O\THING::class;",
            r"namespace Modern; use Old as O; Item::class;",
        ),
    ] {
        assert_eq!(rewrite(r"\Old\Thing", r"\Modern\Item", code), expected);
        let parse = phront::parse(format!("<?php {code}").as_bytes());
        let rule = Rule::new(compile_pattern(r"Old\Thing").unwrap(), r"Modern\Item").unwrap();
        let fixes: Vec<_> = rule.fixes(&parse).map(|(_, fix)| fix.unwrap()).collect();
        assert_eq!(
            apply_fixes(parse.source(), &fixes).unwrap().text,
            format!("<?php {expected}").as_bytes()
        );
    }
    assert_eq!(rewrite(r"\Old\Thing", "Thing", r"use Old\Thing; new Thing;"), "new Thing;");
    assert_eq!(
        rewrite("Exception", "Error", r"namespace N; new Exception(new \Exception);"),
        r"namespace N; new Exception(new \Error);"
    );
    let code = r"use A\Thing; new Thing(new \B\Thing);";
    assert_eq!(rewrite("Thing", "Item", code), r"use A\Item; new Item(new \B\Item);");
    assert_eq!(
        rewrite_with_options(IMPORT, r"\Old\Thing", r"\Modern\Item", "namespace Old; new Thing;"),
        r"namespace Old; use Modern\Item; new Item;"
    );
}

#[test]
fn an_import_is_skipped_with_its_references() {
    let code = r"namespace Modern; use Old\Thing as Base; class Thing extends Base {}";
    let reason = SkipReason::SelfReference { name: r"Modern\Thing".into() };
    assert_eq!(
        rewrite_or_skip(r"\Old\Thing", r"\Modern\Thing", code),
        (code.into(), vec![reason; 2])
    );
}

#[test]
fn a_class_rename_reports_the_declaration() {
    let reason = SkipReason::DeclaredClass { name: r"Old\Thing".into() };
    for (from, to) in [(r"\Old\Thing", r"\Old\Item"), ("Thing", "Item")] {
        for (code, skipped_count) in [
            ("namespace Old; interface Thing {}", 1),
            ("namespace Old; class Thing { function f(): Thing { return new Thing; } }", 3),
        ] {
            let reasons = vec![reason.clone(); skipped_count];
            assert_eq!(rewrite_or_skip(from, to, code), (code.into(), reasons));
        }
        assert_eq!(
            super::rewrite_unsafe(from, to, "namespace Old; class Thing {} new Thing;"),
            "namespace Old; class Thing {} new Item;"
        );
    }
}
