//! Comment attachment and blank lines.

use phront::ast::PhpNode;
use phront::comments::{self, Comment, LinePosition, Placement};
use phront::{FlatNode, Node, ParseOptions, PhpVersion, SyntaxKind as K, Token};
use phront_test_support::samples;

fn describe_comments<N: PhpNode>(root: &N) -> Vec<String> {
    let line = |comment: &Comment<N>| {
        let (text, node) = (comment.bytes(), comment.node());
        format!("{} {:?} {:?}", text.escape_ascii(), comment.placement(), node.kind())
    };
    comments::attach(root).all().iter().map(line).collect()
}

/// Parses of `source` with the variations that must not change the attachment.
fn parse_variants(source: &str, oldest: PhpVersion) -> impl Iterator<Item = phront::Parse> {
    ["\n", "\r\n", "\r"].into_iter().flat_map(move |end| {
        [oldest, PhpVersion::default()].map(|version| {
            let options = ParseOptions { version, ..Default::default() };
            phront::parse_with(source.replace('\n', end).as_bytes(), &options)
        })
    })
}

#[test]
fn each_comment_is_attached_to_the_expected_node() {
    for (code, expected) in [
        (
            "// a\nf(); // b\n# c\nreturn;\n// d\n",
            &[
                "// a Leading ExprStmt",
                "// b Trailing ExprStmt",
                "# c Leading ReturnStmt",
                "// d Trailing ReturnStmt",
            ][..],
        ),
        ("/* a */", &["/* a */ Dangling SourceFile"]),
        ("f(/* a */);", &["/* a */ Dangling ArgumentList"]),
        (
            "f(1, /* a */ $b /* c */);",
            &["/* a */ Leading VariableExpr", "/* c */ Trailing VariableExpr"],
        ),
        (
            "[1, // a\n$b,\n// c\n];",
            &["// a Trailing IntegerLiteral", "// c Trailing VariableExpr"],
        ),
        (
            "if (1) { // a\nf(); }\n// b\nelse { /* c */ }",
            &["// a Leading ExprStmt", "// b Leading ElseClause", "/* c */ Dangling Block"],
        ),
        ("$a // a\n// b\n->c();", &["// a Trailing VariableExpr", "// b Leading PlainMemberName"]),
        (
            "class A { /** a */ public /* b */ function f() {} }",
            &["/** a */ Leading MethodDecl", "/* b */ Dangling MethodDecl"],
        ),
        ("?>x<?php // a\nf();", &["// a Leading ExprStmt"]),
        ("f() // a ?>x", &["// a  Trailing CallExpr"]),
    ] {
        for parse in parse_variants(&format!("<?php {code}"), PhpVersion::V7_4) {
            assert_eq!(describe_comments(&parse.root()), expected, "{code}");
            assert_eq!(describe_comments(&parse.syntax()), expected, "{code}");
        }
    }
}

/// Asserts that the comments of each `code` have the `expected` placements and node texts.
fn assert_attachments(cases: &[(&str, &[&str])]) {
    fn describe<N: PhpNode>(root: &N) -> Vec<String> {
        let describe_one = |comment: &Comment<N>| match comment.placement() {
            Placement::Dangling => format!("in {:?}", comment.node().kind()),
            placement => {
                let text = comment.node().text_lossy();
                format!("{placement:?} {}", text.split_whitespace().collect::<Vec<_>>().join(" "))
            }
        };
        comments::attach(root).all().iter().map(describe_one).collect()
    }
    for &(code, expected) in cases {
        for parse in parse_variants(&format!("<?php {code}"), PhpVersion::V7_4) {
            assert!(!parse.has_syntax_errors(), "{code}");
            assert_eq!(describe(&parse.root()), expected, "{code}");
            assert_eq!(describe(&parse.syntax()), expected, "{code}");
        }
    }
}

#[test]
fn a_comment_above_an_infix_operator_leads_the_next_operand() {
    assert_attachments(&[
        ("$a\n// c\n->b()\n// c\n/* c */ ->d;", &["Leading b", "Leading d", "Leading d"]),
        ("A\n// c\n::b();", &["Leading b"]),
        ("$a\n// c\n&& $b\n// c\nOR $d;", &["Leading $b", "Leading $d"]),
        ("$a\n// c\n? $b\n// c\n: $d;", &["Leading $b", "Leading $d"]),
        ("$a\n// c\n?: $b;", &["Leading $b"]),
        ("$a\n// c\n.= $b\n// c\ninstanceof C;", &["Leading $b // c instanceof C", "Leading C"]),
        ("[1\n// c\n=> 2];", &["Leading 2"]),
        ("const A\n// c\n= 1;", &["Leading 1"]),
        ("function f()\n// c\n: A {}", &["Leading A"]),
        ("try {} catch (A\n// c\n| B $e) {}", &["Leading B"]),
        ("$a /* c */ + $b // c\n- $d;", &["Trailing $a", "Trailing $a /* c */ + $b"]),
        ("do {}\n// c\nwhile (1);", &["in DoWhileStmt"]),
    ]);
}

#[test]
fn a_comment_after_an_infix_operator_or_a_header_stays_with_its_line() {
    assert_attachments(&[
        ("$a && // c\n// c\n$b;", &["Trailing $a", "Leading $b"]),
        ("$a ? // c\n$b : /* c */\n$d;", &["Trailing $a", "Trailing $b"]),
        ("$a ?: // c\n$b;", &["Trailing $a"]),
        ("$a-> // c\nb();", &["Trailing $a"]),
        ("$a = // c\n[1 => // c\n2];", &["Trailing $a", "Trailing 1"]),
        ("function f(int $a = // c\n1) {}", &["in Parameter"]),
        ("switch ($a) { case 1: // c\nf(); case 2; // c\ng(); }", &["Trailing 1", "Trailing 2"]),
        ("switch ($a) { default: // c\nf(); }", &["in SwitchCase"]),
        ("if ($a) // c\nf();", &["Trailing $a"]),
        ("for ($a; // c\n$b; // c\n$d);", &["Trailing $a", "Trailing $b"]),
        ("$a && /* c */ $b;", &["Leading $b"]),
        ("$a = /** c */\nf();", &["Leading f()"]),
        ("if ($a): // c\nf(); endif;", &["Leading f();"]),
    ]);
}

#[test]
fn a_comment_at_the_end_of_a_clause_trails_that_clause() {
    let (first, second) = ("Trailing case 1: f();", "Leading case 2:");
    assert_attachments(&[
        (
            "switch ($a) {\ncase 1:\n  f();\n  // c\n// c\n  // c\ncase 2: }",
            &[first, second, second],
        ),
        (
            "switch ($a) {\n\tcase 1: f(); // c\n\t\t/* c */ # c\n\t/* c */ case 2: }",
            &[first, first, first, second],
        ),
        (
            "switch ($a) {\ncase 1: f();\n// c\n// no break\n// c\ncase 2: }",
            &[first, first, second],
        ),
        ("switch ($a) {\ncase 1: f(); /* FALL-THROUGH */ case 2: }", &[first]),
        ("switch ($a) {\ncase 1: break;\n// These fall through.\ncase 2: }", &[second]),
        ("switch ($a) {\ncase 1:\n  // c\ndefault: }", &["Trailing case 1:"]),
        ("switch ($a):\ncase 1: f();\n// c\nENDSWITCH;", &[first]),
        (
            "if (1):\n  f();\n  // c\n// c\nelseif (2):\n  g();\n  // c\nelse:\n// c\nendif;",
            &[
                "Trailing : f();",
                "Leading elseif (2): g();",
                "Trailing elseif (2): g();",
                "Trailing else:",
            ],
        ),
        ("while (1):\nf();\n// c\nendwhile;", &["Trailing : f();"]),
        ("if (1) {}\n  // c\nelse {}", &["Leading else {}"]),
        ("if (1): ?>a<?php\n  // c\nelse: endif;", &["Leading else:"]),
    ]);
}

#[test]
fn a_comment_before_an_empty_statement_belongs_to_the_code_before_it() {
    assert_attachments(&[
        ("if (1): endif; // c ?>", &["Trailing if (1): endif;"]),
        ("f(); /* c */\n// c\n?>", &["Trailing f();", "Trailing f();"]),
        ("{ f(); /* c */ ; }", &["Trailing f();"]),
        ("if (1): // c ?>a<?php else: // c\n?>b<?php endif;", &["in Block", "in Block"]),
        ("switch (1) { case 1: // c\n// c ?>a<?php }", &["Trailing 1", "in SwitchCase"]),
        ("/* c */ ?>a<?php // c ?>b", &["Leading ?>", "Leading ?>"]),
        ("while (f()) /* c */ ;", &["Leading ;"]),
    ]);
}

#[test]
fn line_positions_depend_on_the_code_around_a_comment() {
    use LinePosition::*;
    fn collect_positions<N: PhpNode>(root: &N) -> Vec<LinePosition> {
        comments::attach(root).all().iter().map(Comment::line_position).collect()
    }
    for (code, expected) in [
        (
            "// c\nf(); // c\n/* c */ g(/* c */); # c",
            &[OwnLine, EndOfLine, Inline, Inline, EndOfLine][..],
        ),
        ("f(); /* c */ /* c */\n/* c */ /* c */\ng();", &[EndOfLine, EndOfLine, OwnLine, OwnLine]),
        ("f(); /* c */ /* c\n */ g();", &[EndOfLine, Inline]),
        ("f(); /* c\n */\n/** c\n */\ng();", &[EndOfLine, OwnLine]),
        ("f(); // c ?>a<?php /* c */ ?>", &[EndOfLine, OwnLine]),
        ("yield // c\n# c\n/* c */ from $a;", &[EndOfLine, OwnLine, Inline]),
    ] {
        for parse in parse_variants(&format!("<?php {code}"), PhpVersion::V7_4) {
            assert_eq!(collect_positions(&parse.root()), expected, "{code}");
            assert_eq!(collect_positions(&parse.syntax()), expected, "{code}");
        }
    }
}

#[test]
fn the_placement_hook_sees_and_overrides_the_attachment() {
    let parse = phront::parse(b"<?php $a\n// b\n+ $b; // c");
    let original = comments::attach(&parse.root());
    let operand = *original.all()[0].node();
    assert_eq!(original.leading(&operand).count(), 1);
    let moved = original.clone().reattach(|comment| {
        (*comment.node() == operand).then(|| (*comment.enclosing_node(), Placement::Dangling))
    });
    assert_eq!(moved.leading(&operand).count(), 0);
    assert_eq!(moved.dangling(&operand.parent().unwrap()).count(), 1);
    assert_eq!(moved.all()[1], original.all()[1]);
}

/// Asserts that the neighbours of `comment` are those that the tree's navigation finds.
fn assert_neighbours(comment: &Comment<FlatNode<'_>>) {
    let (token, range) = (comment.token(), comment.text_range());
    let enclosing = token.parent_node();
    let preceding = enclosing.children().take_while(|it| it.text_range().end() <= range.start());
    let following = enclosing.children().find(|it| range.end() <= it.text_range().start());
    assert_eq!(*comment.enclosing_node(), enclosing);
    assert_eq!(comment.preceding_node().copied(), preceding.last());
    assert_eq!(comment.following_node().copied(), following);
    let (previous, next) = if token.is_trivia() {
        (token.previous_significant(), token.next_significant())
    } else {
        (Some(*token), Some(*token))
    };
    assert_eq!(
        (comment.previous_token().copied(), comment.next_token().copied()),
        (previous, next)
    );
}

#[test]
fn comments_inside_yield_from_dangle() {
    for parse in
        parse_variants("<?php fn () => yield /*/ # */ // from\n#\nfrom $a;", PhpVersion::V8_3)
    {
        let expected =
            ["/*/ # */", "// from", "#"].map(|it| format!("{it} Dangling YieldFromExpr"));
        assert_eq!(describe_comments(&parse.root()), expected);
        assert_eq!(describe_comments(&parse.syntax()), expected);
    }
}

#[test]
fn a_comment_after_every_token_has_its_neighbours_and_one_attachment() {
    for sample in samples::all() {
        let mut source = Vec::new();
        for token in phront::parse(&sample.source).root().leaves() {
            source.extend_from_slice(token.bytes());
            source.extend_from_slice([&b" /* a */"[..], b"\n// b\n", b" # c\n"][source.len() % 3]);
        }
        let parse = phront::parse(&source);
        let (root, attached) = (parse.root(), comments::attach(&parse.root()));
        let mut actual = Vec::new();
        for node in root.descendants() {
            for comment in attached
                .leading(&node)
                .chain(attached.trailing(&node))
                .chain(attached.dangling(&node))
            {
                let (own, range) = (comment.text_range(), node.text_range());
                assert!(match comment.placement() {
                    Placement::Leading => own.end() <= range.start(),
                    Placement::Trailing => range.end() <= own.start(),
                    Placement::Dangling => range.contains_range(own),
                });
                actual.extend(comment.token().is_trivia().then_some(own.start()));
            }
        }
        actual.sort();
        let tokens = root.leaves().filter(|it| matches!(it.kind(), K::Comment | K::DocComment));
        assert_eq!(
            actual,
            tokens.map(|it| it.text_range().start()).collect::<Vec<_>>(),
            "{}",
            sample.name
        );
        attached.all().iter().for_each(assert_neighbours);
        assert_eq!(attached.within(root.text_range()), attached.all());
    }
}

#[test]
fn blank_lines_are_counted_outside_a_nodes_comments() {
    fn counts<N: PhpNode>(root: &N) -> Vec<[usize; 3]> {
        let attached = comments::attach(root);
        let above_token = |node: &N| comments::blank_lines_before(&node.start_token().unwrap());
        let count = |it: N| {
            [attached.blank_lines_before(&it), above_token(&it), attached.blank_lines_after(&it)]
        };
        root.children().map(count).collect()
    }
    for parse in
        parse_variants("<?php\n\na(); // a\n \t\n\n// b\n\nb(); c();\nd();\n\n", PhpVersion::V7_4)
    {
        let expected = [[1, 1, 2], [2, 1, 0], [0, 0, 0], [0, 0, 1]];
        assert_eq!(counts(&parse.root()), expected);
        assert_eq!(counts(&parse.syntax()), expected);
    }
}
