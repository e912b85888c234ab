//! Invalid code keeps its tree structure, and gets one diagnostic for each error.

use phront::grammar::{RUNTIME, Rule, predicates};
use phront::parser::Parser;
use phront::syntax::LineIndex;
use phront::{Node, SyntaxKind as K};

/// Each diagnostic as `line: message`, with its label if it has one.
pub(crate) fn format_diagnostics(source: impl AsRef<[u8]>) -> Vec<String> {
    let parse = phront::parse(source.as_ref());
    let lines = LineIndex::new(parse.source());
    let line = |range: phront::TextRange| lines.line(range.start()) + 1;
    let describe = |diagnostic: &phront::Diagnostic| {
        let label = diagnostic
            .labels
            .first()
            .map(|label| format!(" ({}: {})", line(label.range), label.message));
        format!("{}: {diagnostic}{}", line(diagnostic.range), label.unwrap_or_default())
    };
    parse.diagnostics().iter().map(describe).collect()
}

/// The names of the classes, methods and functions, each prefixed with one dot per nesting level.
pub(crate) fn list_declarations(source: &str) -> String {
    let is_declaration = |node: &phront::FlatNode<'_>| {
        matches!(node.kind(), K::ClassDecl | K::MethodDecl | K::FunctionDecl)
    };
    let parse = phront::parse(source.as_bytes());
    let names = parse.root().descendants().filter(is_declaration).filter_map(|node| {
        let name = node.fields().find(|field| field.0 == Some("name"))?.1.into_token()?;
        let depth = node.ancestors().skip(1).filter(is_declaration).count();
        Some(format!("{}{}", ".".repeat(depth), name.bytes().escape_ascii()))
    });
    names.collect::<Vec<_>>().join(" ")
}

pub(crate) fn build_class(statement: &str, member: &str) -> String {
    format!(
        "<?php
class A
{{
    public function first()
    {{
        $before = 1;
        {statement}
    }}

    {member}

    public function last($a)
    {{
        return $a['key'] . \"$a's\";
    }}
}}

function after() {{}}
class B {{}}
"
    )
}

#[test]
fn an_incomplete_statement_keeps_the_enclosing_declarations() {
    let statements = [
        "$x->",
        "$x?->",
        "A::",
        "foo(",
        "foo(1,",
        "foo(bar(",
        "$a[",
        "$a['",
        "$a[\"",
        "$a['ke",
        "$x =",
        "$x = [1,",
        "if (",
        "if ($a",
        "if ($a) {",
        "foreach ($a as",
        "return new",
        "$f = function (",
        "$f = fn ($a) =>",
        "echo \"$a",
        "echo \"{$a",
        "match ($a) {",
        "$",
    ];
    for statement in statements {
        for rest in ["", "\n        return 1;"] {
            let source = build_class(&format!("{statement}{rest}"), "");
            assert_eq!(list_declarations(&source), "A .first .last after B", "{source}");
            assert_eq!(
                format_diagnostics(&source).len(),
                1,
                "{source}{:?}",
                format_diagnostics(&source)
            );
        }
    }
}

#[test]
fn an_incomplete_method_keeps_its_class_and_its_siblings() {
    let method = "public function half(int $a, $b = [1]): void {";
    for end in ["public function half".len(), 21, 24, 27, 28, 33, 36, 38, 39, 40, 44, method.len()]
    {
        let source = build_class("", &method[..end]);
        assert_eq!(list_declarations(&source), "A .first .half .last after B", "{source}");
        assert_eq!(
            format_diagnostics(&source).len(),
            1,
            "{source}{:?}",
            format_diagnostics(&source)
        );
    }
    for start in ["pub", "public func", "public function"] {
        let source = build_class("", start);
        assert_eq!(list_declarations(&source), "A .first .last after B", "{source}");
        assert_eq!(
            format_diagnostics(&source).len(),
            1,
            "{source}{:?}",
            format_diagnostics(&source)
        );
    }
}

#[test]
fn any_one_missing_brace_is_found_by_the_indentation() {
    let source = build_class(
        "if ($a) {\n            f();\n        }\n        g();",
        "function middle()\n    {\n    }",
    );
    for (at, _) in source
        .match_indices(['{', '}'])
        .filter(|(at, _)| *at < source.find("function after").unwrap())
    {
        let broken = format!("{} {}", &source[..at], &source[at + 1..]);
        assert_eq!(list_declarations(&broken), "A .first .middle .last after B", "{broken}");
        assert_eq!(
            format_diagnostics(&broken).len(),
            1,
            "{broken}{:?}",
            format_diagnostics(&broken)
        );
    }
}

#[test]
fn messages_name_the_expected_and_the_found_token() {
    let cases = [
        ("<?php\n$a = ;", "2: expected an expression, found `;`"),
        (
            "<?php\n$a = 1\n$b = 2;",
            "3: expected `;`, found `$b` (2: this line is unfinished; expected `;`)",
        ),
        ("<?php\nf(1,\n2;", "3: expected `)`, found `;` (2: this is not closed)"),
        (
            "<?php\nfunction f() {\n  a();\n\nb();\n",
            "6: expected `}`, found the end of the file (2: this is not closed)",
        ),
        ("<?php\nnamespace ;", "2: expected a name, found `;`"),
        ("<?php\n#[ (1)]\nclass A {}", "2: expected a name, found `(`"),
        (
            "<?php\nf(1,\n",
            "3: expected an expression, found the end of the file (2: this is not closed)",
        ),
        ("<?php\n}", "2: did not expect `}` here"),
        ("<?php\nclass list {}", "2: expected a name, found the keyword `list`"),
        ("<?php\n$a->;", "2: expected the name of a member, found `;`"),
        (
            "<?php\nf('a);\ng('b');",
            "3: a string is missing a quote (2: this quote seems to be unmatched)",
        ),
        ("<?php\necho <<<A\ntext\n", "4: this heredoc is never closed (2: it starts here)"),
        ("<?php\na();\n<b>It's</b>\n<?php b();", "3: expected `?>` before this HTML"),
        ("<?php\na(\x1b);", "2: the character 0x1B cannot appear in code"),
    ];
    for (source, expected) in cases {
        assert_eq!(format_diagnostics(source), [expected]);
    }
}

#[test]
fn every_independent_error_is_reported() {
    let source = format!("<?php\n{}", "$a = ;\nok(1, 2);\nf(1 2);\nok(3, 4);\n".repeat(50));
    assert_eq!(format_diagnostics(source).len(), 100);
}

#[test]
fn the_end_of_a_file_is_not_skipped_to_avoid_an_error() {
    assert_eq!(list_declarations("<?php class A { function f() { g() } function h("), "A .f .h");
}

#[test]
fn an_echo_tag_can_name_a_method_only_in_php_7() {
    let source = b"<?php class A { use T { x as y?><?= as z; } }";
    let is_rejected = |version| {
        phront::parse_with(source, &phront::ParseOptions { version, ..Default::default() })
            .has_errors()
    };
    assert_eq!(
        [phront::PhpVersion::V7_4, phront::PhpVersion::V8_0].map(is_rejected),
        [false, true]
    );
}

#[test]
fn a_class_without_its_keyword_or_name_keeps_its_body() {
    for header in ["B", "class"] {
        let parse = phront::parse(format!("<?php\nnamespace A;\n{header}\n{{\n}}\n").as_bytes());
        assert!(parse.root().descendants().any(|node| node.kind() == K::ClassBody));
        assert_eq!(parse.diagnostics().len(), 1);
    }
}

#[test]
fn utf16_gets_a_warning() {
    for bom in ["\u{feff}", ""] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let source: Vec<_> =
                format!("{bom}<?php echo 1;").encode_utf16().flat_map(order).collect();
            let parse = phront::parse(&source);
            assert!(!parse.has_errors());
            assert_eq!(
                parse.diagnostics().iter().map(|diagnostic| diagnostic.code()).collect::<Vec<_>>(),
                ["utf16-file"]
            );
        }
    }
}

#[test]
fn a_resumable_parse_pauses_once_before_each_recovery() {
    let source = format!("<?php\n{}", "$a = ;\nok(1, 2);\n".repeat(3));
    let options = phront::ParseOptions::default();
    let (tokens, predicates) =
        (phront::lexer::lex(source.as_bytes(), &options).tokens, predicates(&options.version));
    let parser = Parser::new(&RUNTIME, source.as_bytes(), &tokens, &predicates);
    let rule = Rule::SourceFile.id();
    let expected = parser.interpret(rule).finish::<K>(source.as_bytes().into(), tokens.clone());
    assert_eq!(expected.1.len(), 3);

    for pause_count in 0..=4 {
        let mut parse = parser.start_parse(rule);
        for index in 0..pause_count {
            assert_eq!(parse.next_error(), expected.1.get(index).map(|error| error.range));
            assert_eq!(parse.errors(), &expected.1[..index]);
        }
        assert_eq!(parse.finish().finish(source.as_bytes().into(), tokens.clone()), expected);
    }
}
