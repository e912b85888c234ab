//! The formatter, and tree equivalence.

use fastrand::Rng;
use phront::equivalence::{Ignore, find_difference};
use phront::format::{
    FormatError, FormatOptions, LineEnding, Preset, Quotes, format, format_range,
};
use phront::syntax::edit::apply_edits;
use phront::syntax::to_text_range;
use phront::{ParseOptions, PhpVersion, SyntaxParse};
use phront_test_support::formatting::{format_twice, generate_options, mutate_gaps};
use phront_test_support::{read_repository_text, samples};

fn format_bytes(source: &[u8], options: &FormatOptions) -> Vec<u8> {
    let parse = SyntaxParse::new(source, &ParseOptions::default());
    format_twice(&parse, options).unwrap_or_else(|error| panic!("{error}"))
}

fn format_text(source: &str, options: impl Into<FormatOptions>) -> String {
    String::from_utf8(format_bytes(source.as_bytes(), &options.into())).unwrap()
}

/// Formats `code`, without the opening tag and the last line break.
fn format_code(code: &str, options: impl Into<FormatOptions>) -> String {
    let text = format_text(&format!("<?php\n{code}"), options);
    text["<?php".len()..].trim_matches('\n').into()
}

#[track_caller]
fn assert_layouts(preset: Preset, cases: &[(&str, &str)]) {
    for (code, expected) in cases {
        assert_eq!(format_code(code, preset), *expected);
    }
}

#[track_caller]
fn assert_unchanged(preset: Preset, cases: &[&str]) {
    cases.iter().for_each(|code| assert_layouts(preset, &[(code, code)]));
}

#[test]
fn the_samples_match_their_expected_output() {
    for name in ["syntax", "template"] {
        let source = read_repository_text(&format!("tests/format/{name}.php"));
        for &preset in Preset::ALL {
            let expected = read_repository_text(&format!("tests/format/{name}.{preset}.php"));
            assert_eq!(format_text(&source, preset), expected, "{name}, {preset}");
        }
    }
}

#[test]
fn every_sample_and_its_mutants_are_equivalent_and_stable() {
    let (mut rng, mut mutant_count) = (Rng::with_seed(17), 0);
    for sample in samples::all() {
        for options in &sample.valid_in {
            let parse = SyntaxParse::new(&sample.source, options);
            let mutant = mutate_gaps(&parse, &mut rng);
            mutant_count += usize::from(mutant.is_some());
            for parse in [Some(parse), mutant].iter().flatten() {
                let result = format_twice(parse, &generate_options(&mut rng));
                result.unwrap_or_else(|error| {
                    panic!("{} in {}: {error}", sample.name, options.version)
                });
            }
        }
    }
    assert!(mutant_count > 1000);
}

#[test]
fn the_authors_line_breaks_stay() {
    assert_unchanged(
        Preset::PerCs,
        &[
            "$root\n    ->children()\n        ->node()->end()\n    ->end()\n;",
            "$a = [\n    1, 2,\n\n    3, 4,\n];",
            "f(function () {\n    g();\n}, 1);",
            "$a = $b &&\n    $c;",
            "$a = $b\n    ?? $c\n    ?? $d;",
            "$a   = 1;\n$bc .= 2;",
        ],
    );
    assert_unchanged(
        Preset::Laravel,
        &["f(\n    $a, $b\n);", "return $a->b()\n          ->c();", "if ($a &&\n    $b) {\n}"],
    );
    assert_layouts(
        Preset::PerCs,
        &[
            ("f($a,\n$b, $c);", "f(\n    $a,\n    $b,\n    $c\n);"),
            ("$a\n  ->b()\n    ->c()\n  ->d();", "$a\n    ->b()\n        ->c()\n    ->d();"),
            ("if ($a\n    && $b) {}", "if (\n    $a\n    && $b\n) {\n}"),
            ("echo $a\n, $b;", "echo $a,\n    $b;"),
            ("$a   = 1;\n$b = 2;", "$a = 1;\n$b = 2;"),
        ],
    );
}

#[test]
fn the_outermost_construct_that_helps_is_broken() {
    let options = FormatOptions { line_width: Some(30), ..Preset::Laravel.into() };
    for (code, expected) in [
        ("f($aaaaaaaaaaaaaaaaaaaaa, [1, 2]);", "f(\n    $aaaaaaaaaaaaaaaaaaaaa,\n    [1, 2]\n);"),
        (
            "f($a, [1 => 1111111, 2 => 2222222]);",
            "f($a, [\n    1 => 1111111,\n    2 => 2222222,\n]);",
        ),
        ("$a->b('aaaaaaaaaaaaaaaaaaa')->c();", "$a\n    ->b('aaaaaaaaaaaaaaaaaaa')\n    ->c();"),
        ("fn ($a) => $aaaaaaaaa <=> $bbbbbbbbb;", "fn ($a) => $aaaaaaaaa <=> $bbbbbbbbb;"),
        (
            "#[A('aaaaaaaaaaaaaaa', 'bbbbbbbbbbb')]\nclass A {}",
            "#[A('aaaaaaaaaaaaaaa', 'bbbbbbbbbbb')]\nclass A {}",
        ),
    ] {
        assert_eq!(format_code(code, options), expected);
    }
}

#[test]
fn template_code_follows_the_line_of_its_tag() {
    let source = "      <?php if ($a) { ?>\n  <?php\n  f();\n  ?>\n  <?php } ?>\n";
    assert_eq!(format_text(source, Preset::PerCs), source);
}

#[test]
fn a_comment_stays_beside_its_code() {
    assert_unchanged(
        Preset::PerCs,
        &[
            "$a\n    // Why.\n    ->b() // What.\n    ->c();",
            "$a = $b && // Note.\n    $c;",
            "f(/* Flag. */ true, $b /* Last. */);",
            "if ($a):\n    f();\n    // Inside.\n// About else.\nelse:\nendif;",
            "if ($a) {\n}\n// Otherwise.\nelse {\n}",
        ],
    );
    assert_layouts(
        Preset::PerCs,
        &[
            ("if ($a) // A.\n{ f(); }", "if ($a) { // A.\n    f();\n}"),
            ("if ($a) f(); // A.\nelse g();", "if ($a) {\n    f(); // A.\n} else {\n    g();\n}"),
            ("if ($a) f(); /** B. */\nnew B;", "if ($a) {\n    f();\n} /** B. */\nnew B();"),
            ("$a = [\n1 // One.\n, 2 // Two.\n];", "$a = [\n    1, // One.\n    2, // Two.\n];"),
            ("{\n\t\t/*\n\t\t  a\n\n\t\t*/\n}", "{\n    /*\n      a\n\n    */\n}"),
        ],
    );
}

#[test]
fn no_syntax_is_added_that_the_file_does_not_need() {
    let call = "f(\n    array(1)\n);";
    assert_layouts(
        Preset::PerCs,
        &[
            (call, call),
            ("[array(1)];", "[[1]];"),
            (
                &format!("#[A]\nfunction f(mixed $a) {{}}\n\n{call}"),
                &format!("#[A]\nfunction f(mixed $a) {{}}\n\n{call}"),
            ),
            (&format!("$a ??= {call}"), "$a ??= f(\n    [1],\n);"),
            ("[\n<<<A\nA\n];", "[\n    <<<A\nA\n];"),
        ],
    );
    let parse_options = ParseOptions { version: PhpVersion::V7_4, ..Default::default() };
    let parse = SyntaxParse::new(b"<?php function f(\n$a) { g(\n1); }", &parse_options);
    let expected = "<?php\n\nfunction f(\n    $a\n) {\n    g(\n        1,\n    );\n}\n";
    assert_eq!(format(&parse, &FormatOptions::default()).unwrap(), expected.as_bytes());
}

#[test]
fn a_token_rule_does_not_apply_where_it_would_change_the_program() {
    assert_unchanged(
        Preset::Laravel,
        &[
            "$a = 1 . 2 . $b.$c - -$d;",
            "assert(TRUE);",
            r#"f("a\n", "it's", "$b");"#,
            "declare(ticks=1);\n\nif ($a) {\n} else if ($b) {\n}",
        ],
    );
    assert_eq!(format_text("<?php f() ?>\n", Preset::PerCs), "<?php\n\nf();\n");
    assert_eq!(format_text("<?php f(); ?>\n\n", Preset::PerCs), "<?php f(); ?>\n\n");
    assert_eq!(
        format_text("<?php\n\n__halt_compiler(); a ", Preset::PerCs),
        "<?php\n\n__halt_compiler(); a "
    );
    let options = FormatOptions { quotes: Quotes::Double, ..Default::default() };
    assert_eq!(format_code(r#"f('a', '$b', '"');"#, options), r#"f("a", '$b', '"');"#);
}

#[test]
fn line_endings_and_encodings_are_kept() {
    let source = b"\xef\xbb\xbf<?php\r\n/* caf\xe9\r\n */\r\nIF($a)f('\n');";
    let expected =
        b"\xef\xbb\xbf<?php\r\n\r\n/* caf\xe9\r\n */\r\nif ($a) {\r\n    f('\n');\r\n}\r\n";
    assert_eq!(format_bytes(source, &FormatOptions::default()), expected);
    let options = FormatOptions { line_ending: LineEnding::Lf, ..Default::default() };
    assert_eq!(
        format_text("<p>\r\n<?php\r\nf('\r\n');\r\n", options),
        "<p>\r\n<?php\nf('\r\n');\n"
    );
    for source in ["", "<p>", "<?php\n", "#!/bin/php\n<?php\n\nf();\n"] {
        assert_eq!(format_text(source, Preset::PerCs), source);
    }
}

#[test]
fn comments_turn_formatting_off() {
    assert_layouts(
        Preset::PerCs,
        &[
            (
                "// phront-format-off\n  a( );\n\n\n b( );\n// phront-format-on\nc( );",
                "// phront-format-off\n  a( );\n\n\n b( );\n// phront-format-on\nc();",
            ),
            ("// phront-format-skip: why\na( );\nb( );", "// phront-format-skip: why\na( );\nb();"),
            ("a( ); // phront-format-skip\nb( );", "a( ); // phront-format-skip\nb();"),
            (
                "f( /* @formatter:off */ 1,2 /* @formatter:on */ );\nb( );",
                "f( /* @formatter:off */ 1,2 /* @formatter:on */ );\nb();",
            ),
            (
                "{\n// phront-format-off\na( );\n}\nb( );",
                "{\n    // phront-format-off\na( );\n}\nb( );",
            ),
        ],
    );
}

#[test]
fn a_range_formats_the_statements_that_it_touches() {
    let source = "<?php\nfunction f( ){\n a( );b( );\n if($c)d( ); // e\n}\n?>";
    let format_at = |text: &str| {
        let start = source.find(text).unwrap();
        let (parse, range) = (phront::parse(source.as_bytes()), start..start + text.len());
        let edit = format_range(&parse, to_text_range(range), &FormatOptions::default()).unwrap();
        String::from_utf8(apply_edits(parse.source(), &edit).unwrap()).unwrap()
    };
    assert_eq!(format_at("a("), source.replace(" a( );", "    a();"));
    assert_eq!(format_at("b("), source.replace("b( );", "b();"));
    let statement = "    if ($c) {\n        d(); // e\n    }";
    assert_eq!(format_at("d("), source.replace(" if($c)d( ); // e", statement));
    assert!(format_at(source).contains("function f()\n{\n    a();\n    b();\n"));
}

#[test]
fn a_file_with_a_syntax_error_is_rejected() {
    let result = format(&phront::parse(b"<?php f(;"), &FormatOptions::default());
    assert_eq!(result, Err(FormatError::Syntax));
}

#[test]
fn deep_and_long_code_is_formatted_with_linear_output() {
    let nested = format!("{}1{};", "[f(".repeat(2000), ")]".repeat(2000));
    let chains = ["->b()", " . $b", " ?? $b"].map(|link| format!("$a{};", link.repeat(5000)));
    for code in chains.iter().chain([&nested]) {
        assert!(format_code(code, Preset::PerCs).len() < 400 * code.len());
    }
}

#[test]
fn code_beyond_the_depth_limit_is_kept_as_written() {
    for (open, inner, close) in
        [("[ ", "1", " ]"), ("if(1){", "f(  );", "}"), ("!", "<<<A\nA\n", "")]
    {
        let nest = |depth| format!("{}{inner}{};", open.repeat(depth), close.repeat(depth));
        let formatted = format_code(&nest(400), Preset::PerCs);
        assert!(formatted.contains(&format!("{}{}", open.repeat(100), inner.trim_end())), "{open}");
    }
    let chain = format!("if($a){{}}{}", "else if($a){}".repeat(2000));
    assert_eq!(format_code(&chain, Preset::PerCs).matches("} elseif ($a) {").count(), 2000);
}

#[test]
fn equivalence_ignores_only_what_it_is_told_to() {
    let is_equivalent = |old: &str, new: &str, ignored| {
        let [old, new] = [old, new].map(|code| phront::parse(format!("<?php {code}").as_bytes()));
        find_difference(old.root(), new.root(), ignored).is_none()
    };
    for (old, new, flag) in [
        ("f(1,);", "f(1);", Ignore::TRAILING_COMMAS),
        ("(($a * $b)) + $c;", "$a * $b + $c;", Ignore::REDUNDANT_PARENTHESES),
        (
            "if (1) f(); else if (2) g();",
            "if (1) { f(); } elseif (2) { g(); }",
            Ignore::OPTIONAL_BRACES,
        ),
        ("ECHO (Integer) NULL, SELF::A;", "echo (int) null, self::A;", Ignore::KEYWORD_CASE),
        (r#""a\x41";"#, "'aA';", Ignore::QUOTE_STYLE),
        ("array(1);", "[1];", Ignore::ARRAY_SYNTAX),
        ("new A;", "new A();", Ignore::NEW_PARENTHESES),
        ("class A { static public $a; }", "class A { public static $a; }", Ignore::MODIFIER_ORDER),
        ("f() ?>", "f();", Ignore::FINAL_CLOSING_TAG),
        (r"use \A\B;", r"use A\B;", Ignore::IMPORT_BACKSLASH),
    ] {
        assert!(is_equivalent(old, new, flag), "{old}");
        assert!(!is_equivalent(old, new, Ignore::all() - flag), "{old}");
    }
    for (old, new) in [
        ("($a + $b) * $c;", "$a + $b * $c;"),
        ("($a->b)();", "$a->b();"),
        ("[, $a] = $b;", "[$a] = $b;"),
        ("if (1) if (2) f(); else g();", "if (1) { if (2) f(); } else g();"),
        ("if (1) f(); g();", "if (1) { f(); g(); }"),
        ("FOO;", "foo;"),
        (r#""\n";"#, r"'\n';"),
    ] {
        assert!(!is_equivalent(old, new, Ignore::all()), "{old}");
    }
}
