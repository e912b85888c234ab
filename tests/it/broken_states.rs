//! The errors of a file that is being edited leave the other statements intact, and have messages
//! that name their cause.

use fastrand::Rng;
use phront::{Node, ParseOptions, PhpVersion, SyntaxKind as K, SyntaxParse, Token};
use phront_test_support::broken::{BrokenState, Model, Replacement, list_nodes};
use phront_test_support::edits::difference;
use phront_test_support::invariants;

use crate::recovery::{build_class, format_diagnostics, list_declarations};

const PLACEHOLDER: &str = "placeholder();";

/// Replaces the placeholders of `template` by `texts`, and asserts that every other node survives,
/// also in a reparse, with CRLF, and in PHP 7.4. Returns the diagnostics.
#[track_caller]
fn assert_intact(template: &str, texts: &[&str]) -> Vec<String> {
    let variants =
        [("\n", PhpVersion::NEWEST), ("\r\n", PhpVersion::NEWEST), ("\n", PhpVersion::V7_4)];
    let [diagnostics, with_crlf, _] = variants.map(|(line_break, version)| {
        let options = ParseOptions { version, ..Default::default() };
        let template = template.replace('\n', line_break);
        let valid = phront::parse_with(template.as_bytes(), &options);
        assert!(!valid.has_syntax_errors(), "{template}");
        let replacements = template.match_indices(PLACEHOLDER).zip(texts).map(|((at, _), text)| {
            let text = text.replace('\n', line_break).into();
            Replacement { range: at..at + PLACEHOLDER.len(), text }
        });
        let state = BrokenState::new(&valid, replacements.collect()).expect("it has an error");
        let source = String::from_utf8_lossy(state.parse.source());
        assert_eq!(
            state.find_lost_node(&list_nodes(&valid), &list_nodes(&state.parse)),
            None,
            "{source}"
        );

        let reparsed = (state.replacements.iter().rev())
            .fold(valid, |parse, it| parse.reparse(it.range.clone(), &it.text).unwrap());
        let full = invariants::check(source.as_bytes(), &options);
        assert_eq!(difference(&reparsed, &full), None, "{source}");
        format_diagnostics(&*source)
    });
    assert_eq!(diagnostics, with_crlf);
    diagnostics
}

/// A class whose line 7 is a placeholder before `next`.
fn build_template(next: &str) -> String {
    build_class(&format!("{PLACEHOLDER}\n        {next}"), "")
}

#[test]
fn an_unfinished_line_leaves_the_next_statement_intact() {
    let statements = [
        "return $a;",
        "RETURN $a;",
        "if ($a) {\n            f();\n        }",
        "foreach ($a as $b) {\n            f();\n        }",
        "switch ($a) {\n            case 1:\n        }",
        "try {\n            f();\n        } finally {\n        }",
        "class Inner {}",
    ];
    let lines = [
        ("$this->", "the name of a member"),
        ("$a->b()->", "the name of a member"),
        ("static::", "the name of a member"),
        ("$x = new", "a name"),
    ];
    for next in statements {
        for (line, expected) in lines {
            let diagnostics = assert_intact(&build_template(next), &[line]);
            let label = format!("(7: this line is unfinished; expected {expected})");
            assert!(
                matches!(&diagnostics[..], [it] if it.ends_with(&label)),
                "{next}{diagnostics:?}"
            );
        }
    }
}

#[test]
fn an_unfinished_new_does_not_take_a_variable_or_a_class_from_the_next_line() {
    let statements =
        ["$b = 2;", "$this->p .= 1;", "$b[] = 2;", "self::$n++;", "A::f();", "parent::f();"];
    for next in statements {
        for line in ["$x = new", "throw new"] {
            let diagnostics = assert_intact(&build_template(next), &[line]);
            let label = "(7: this line is unfinished; expected a name)";
            assert!(
                matches!(&diagnostics[..], [it] if it.ends_with(label)),
                "{next}{diagnostics:?}"
            );
        }
    }
}

#[test]
fn an_unclosed_block_before_a_clause_leaves_the_clause_to_the_outer_statement() {
    for (start, line, clause) in
        [("try", "try { g();", "catch (E $e)"), ("if ($a)", "if ($b) { g();", "else")]
    {
        let template = format!(
            "<?php\nfunction f() {{\n    {start} {{\n        {PLACEHOLDER}\n        $q = 1;\n    \
             }} {clause} {{\n        h();\n    }}\n    return 1;\n}}\n"
        );
        let diagnostics = assert_intact(&template, &[line]);
        assert!(
            diagnostics.iter().any(|it| it.contains("(4: this is not closed")),
            "{diagnostics:?}"
        );
    }
}

#[test]
fn an_unindented_namespace_is_not_closed_early() {
    let template = format!(
        "<?php\nnamespace {{\nfunction f()\n{{\n    {PLACEHOLDER}\n    if ($e) {{\n        return;\n    \
         }}\n    g();\n}}\n}}\n"
    );
    for line in ["switch ($a) { cas", "if ($a) { $b ="] {
        assert_eq!(assert_intact(&template, &[line]).len(), 1, "{line}");
    }
}

#[test]
fn a_member_access_without_a_name_is_followed_by_the_keyword() {
    let parse = phront::parse(b"<?php\n$a?->\nreturn $b;");
    let statements = Vec::from_iter(parse.root().children().map(|it| (it.kind(), it.text_lossy())));
    assert_eq!(statements, [(K::ExprStmt, "$a?->".into()), (K::ReturnStmt, "return $b;".into())]);
    assert!(parse.root().leaves().any(|token| token.kind() == K::ReturnKw));
}

#[test]
fn text_that_php_accepts_is_parsed_as_php_parses_it() {
    for source in ["$a->\nreturn;", "$a->\nif ($b);", "$a = new\nf();", "$a =\n$b = 1;"] {
        let parse = phront::parse(format!("<?php\n{source}").as_bytes());
        assert!(!parse.has_errors());
        assert_eq!(parse.root().children().count(), 1, "{source}");
    }
}

#[test]
fn a_repair_does_not_join_two_statements() {
    for line in
        ["if ($a !", "$a = A:", "f($a->)", "f(function ($", "$a = [\n            'b' =>\n        ]"]
    {
        assert_intact(&build_template("$next = 1;"), &[line]);
    }
    assert_eq!(list_declarations(&build_class("", "private $")), "A .first .last after B");
}

#[test]
fn an_unterminated_token_ends_with_its_line() {
    for (line, token) in [("$x = <<<SQL", "<<<SQL"), ("$x = `ls -l", "`ls -l"), ("f('a b", "'a b")]
    {
        let template = build_template("return 1;");
        assert_eq!(assert_intact(&template, &[line]).len(), 1);
        let parse = phront::parse(template.replace(PLACEHOLDER, line).as_bytes());
        let errors = parse.root().leaves().filter(|token| token.kind() == K::Error);
        assert_eq!(Vec::from_iter(errors.map(|it| it.text_lossy())), [token]);
    }
}

#[test]
fn an_unterminated_token_includes_its_further_lines() {
    let texts = [
        ("$x = <<<SQL\n            SELECT a\n            FROM b", "this heredoc is never closed"),
        ("$x = <<<SQL\nSELECT a b\nFROM c d\nSLQ;", "this heredoc is never closed"),
        ("$x = \"SELECT a b\n            FROM c d\n            WHERE e", "missing a quote"),
        ("/* a\n         * b", "this comment is never closed"),
        ("?>\n        <p>a", "missing its `<?php`"),
    ];
    for (text, message) in texts {
        let diagnostics = assert_intact(&build_template("return 1;"), &[text]);
        assert!(matches!(&diagnostics[..], [it] if it.contains(message)), "{diagnostics:?}");
    }
}

#[test]
fn an_unterminated_token_does_not_end_at_the_closer_of_a_later_one() {
    let member = "/** Doc. */\n    function middle()\n    {\n        return <<<SQL\n        a\n        SQL;\n    }";
    let template =
        build_class(&format!("if ($a) {{\n            {PLACEHOLDER}\n        }}"), member);
    for text in ["$x = <<<SQL", "/* a"] {
        assert_eq!(assert_intact(&template, &[text]).len(), 1);
    }
}

#[test]
fn each_missing_quote_is_an_error_on_its_line() {
    let template = build_class(
        PLACEHOLDER,
        &format!("function middle()\n    {{\n        {PLACEHOLDER}\n    }}"),
    );
    for texts in [["f('a);", "g('b);"], ["f(\"a);", "g(\"b);"], ["f(a');", "g(\"b);"]] {
        let expected = ["7: a string is missing a quote", "12: a string is missing a quote"];
        assert_eq!(assert_intact(&template, &texts), expected);
    }
}

#[test]
fn a_multiline_string_near_another_error_is_not_blamed() {
    let source = "<?php\nf('a(\n    b(c, d), e[f]\n)', $g)\nh();";
    let expected = "5: expected `;`, found `h` (4: this line is unfinished; expected `;`)";
    assert_eq!(format_diagnostics(source), [expected]);
}

#[test]
fn a_terminator_or_a_declaration_can_be_aligned_with_the_start_of_its_statement() {
    for code in ["$a\n    ->b(1 2)\n    ->c()\n;", "#[A(B C)]\nclass D {}"] {
        let parse = phront::parse(format!("<?php\n{code}\n").as_bytes());
        assert_eq!(parse.diagnostics().len(), 1);
        assert_eq!(Vec::from_iter(parse.root().children().map(|it| it.text_lossy())), [code]);
    }
}

#[test]
fn errors_in_adjacent_members_are_both_reported() {
    let source = build_class("$this->", "public function ");
    assert_eq!(list_declarations(&source), "A .first .last after B");
    let expected = [
        "8: expected the name of a member, found `}` (7: this line is unfinished; expected the name of a member)",
        "12: expected `(`, found the keyword `function` (10: this line is unfinished; expected a name)",
    ];
    assert_eq!(format_diagnostics(&source), expected);
    assert!(!phront::parse(source.as_bytes()).root().descendants().any(|node| node.is_error()));
}

#[test]
fn an_open_block_is_closed_although_another_error_is_found_first() {
    let template = build_template(&format!("f();\n        {PLACEHOLDER}\n        g();"));
    let diagnostics = assert_intact(&template, &["if ($a) {", "$b = ;"]);
    assert_eq!(diagnostics[0], "9: expected an expression, found `;`");
    assert!(diagnostics[1].ends_with("(7: this is not closed)") && diagnostics.len() == 2);
}

#[test]
fn a_merge_conflict_is_one_error_and_its_first_side_is_parsed() {
    let [ours, base, theirs] =
        ["ours", "base", "theirs"].map(|it| format!("    function {it}() {{}}\n"));
    for middle in [String::new(), format!("||||||| base\n{base}")] {
        let conflict = format!("\n<<<<<<< HEAD\n{ours}{middle}=======\n{theirs}>>>>>>> feature");
        let source = build_class("", &conflict);
        assert_eq!(list_declarations(&source), "A .first .ours .last after B");
        let parse = invariants::check(source.as_bytes(), &ParseOptions::default());
        assert_eq!(
            Vec::from_iter(parse.diagnostics().iter().map(|it| it.code())),
            ["merge-conflict"]
        );
        assert!(format_diagnostics(&source)[0].starts_with("11: "));
    }
}

#[test]
fn conflict_markers_are_errors_only_in_code() {
    let count_conflicts = |source: &str| {
        let parse = invariants::check(format!("<?php\n{source}").as_bytes(), &Default::default());
        let conflicts = parse.diagnostics().iter().filter(|it| it.code() == "merge-conflict");
        (conflicts.count(), parse.diagnostics().len())
    };
    let conflict = "<<<<<<< HEAD\na();\n=======\nb();\n>>>>>>> c\n";
    assert_eq!(count_conflicts(&conflict.repeat(100)), (100, 100));
    assert_eq!(count_conflicts(&format!("/*\n{conflict}*/ f(;")), (0, 1));
    assert_eq!(
        count_conflicts("/**\n<<<<<<< HEAD\n*/ a();\n=======\n*/ b();\n>>>>>>> c\nd();"),
        (1, 1)
    );
    for marker in ["<<<<<<< HEAD", "=======", ">>>>>>> c"] {
        assert_eq!(count_conflicts(&format!("a();\n{marker}\nb();\nc();")), (1, 1));
    }
}

#[test]
fn messages_name_the_cause() {
    let cases: [(&[u8], _); _] = [
        (
            "echo\u{a0}$a;".as_bytes(),
            "the no-break space U+00A0 is not white space in PHP, but part of a name",
        ),
        (b"echo\xa0$a;", "the no-break space U+00A0 is not white space in PHP, but part of a name"),
        (
            "f();\u{200b}\ng();".as_bytes(),
            "the zero-width space U+200B is not white space in PHP, but part of a name",
        ),
        (
            b"$a = <<<SQL \n  a b\n  SQL;",
            "a heredoc needs a label after `<<<`, and a line break directly after the label",
        ),
        (
            b"function f(array<int> $a) {}",
            "PHP has no generic types; write the type arguments in a doc comment",
        ),
        (
            b"function f(): A<B, C> {}",
            "PHP has no generic types; write the type arguments in a doc comment",
        ),
        (b"class A {\n    privat $items;\n}", "`privat` is not a keyword; did you mean `private`?"),
        (
            b"class A {\n    pubilc function f() {}\n}",
            "`pubilc` is not a keyword; did you mean `public`?",
        ),
        (b"fucntion f($a) {}", "`fucntion` is not a keyword; did you mean `function`?"),
        (b"FOREAHC ($a as $b) {}", "`FOREAHC` is not a keyword; did you mean `foreach`?"),
        (b"retrun $a;", "`retrun` is not a keyword; did you mean `return`?"),
    ];
    for (code, expected) in cases {
        let source = [b"<?php\n", code, b"\nfunction after() {}"].concat();
        let parse = invariants::check(&source, &ParseOptions::default());
        assert_eq!(Vec::from_iter(parse.diagnostics().iter().map(|it| it.to_string())), [expected]);
        assert_eq!(parse.root().children().last().unwrap().bytes(), b"function after() {}");
    }
}

#[test]
fn every_state_of_the_models_keeps_the_other_nodes() {
    let statement = "foreach ($a as $key => $b) {\n            $this->add(['b' => \"{$b->c}\"], (int) $key);\n        }";
    let source = build_class(statement, "private static ?array $items = [];");
    let valid = SyntaxParse::new(source.as_bytes(), &ParseOptions::default());
    let (nodes, mut rng) = (list_nodes(&valid), Rng::with_seed(1));
    for model in Model::ALL {
        let states = Vec::from_iter((0..12).flat_map(|_| model.generate_states(&valid, &mut rng)));
        assert!(!states.is_empty());
        for state in states {
            let source = String::from_utf8_lossy(state.parse.source());
            assert_eq!(state.find_lost_node(&nodes, &list_nodes(&state.parse)), None, "{source}");
        }
    }
}

#[test]
fn the_measurement_detects_a_lost_node() {
    let valid = SyntaxParse::new(b"<?php\na();\nb();\n", &ParseOptions::default());
    let replacement = Replacement { range: 6..10, text: b"); $x =\n    c() +".into() };
    let state = BrokenState::new(&valid, vec![replacement]).unwrap();
    let nodes = list_nodes(&valid);
    assert_eq!(state.find_lost_node(&nodes, &list_nodes(&state.parse)).unwrap().1, 11..15);
}
