//! How expressions group, and the public precedence table.

use phront::ast::{
    AssignOperator, Associativity, AstNode, BinaryOperator, Expr, Precedence, UnaryOperator,
    UpdateOperator,
};
use phront::syntax::WalkEvent;
use phront::{FlatNode, Node, Parse, ParseOptions, PhpVersion, SyntaxKind, Token};

fn parse_statement(version: PhpVersion, code: &str) -> Parse {
    let options = ParseOptions { version, ..Default::default() };
    phront::parse_with(format!("<?php function f() {{{code};}}").as_bytes(), &options)
}

fn find_outermost(parse: &Parse) -> Expr<FlatNode<'_>> {
    parse.root().descendants_of().next().unwrap()
}

/// `code` with each expression of more than one token in angle quotes.
fn mark_groups(version: PhpVersion, code: &str) -> String {
    let parse = parse_statement(version, code);
    assert_eq!(parse.first_error(), None, "{code}");
    let outermost = *find_outermost(&parse).syntax();
    let is_marked = |node: FlatNode<'_>| {
        node != outermost && Expr::cast(node).is_some() && node.token_indices().len() > 1
    };
    let parts = outermost.walk().map(|event| match event {
        WalkEvent::Enter(node) if is_marked(node) => "‹",
        WalkEvent::Exit(node) if is_marked(node) => "›",
        WalkEvent::Token(token) => std::str::from_utf8(token.bytes()).unwrap(),
        _ => "",
    });
    parts.collect()
}

#[test]
fn expressions_group_as_in_php() {
    for expected in [
        "!‹$a = ‹f()››",
        "$a ? ‹$b = 1› : ‹$c = 2›",
        "$a + ‹$b = ‹1 + 2››",
        "‹$a = $b› and ‹$c = $d›",
        "‹$a = &$b› + 1",
        "-‹$a ** ‹-‹$b ** 2›››",
        "‹(int) $a› * $b",
        "(int) ‹$a ** $b›",
        "!‹$a instanceof B›",
        "‹-$a› instanceof B",
        "‹$a * ‹print ‹$b + 1››› or $c",
        "$a ?? ‹throw ‹$b or $c››",
        "‹yield $a => ‹$b ? 1 : 2›› and $c",
        "yield ‹-1›",
        "‹yield from $a› or $b",
        "fn () => ‹$a and $b›",
        "$a . ‹$b + $c›",
        "‹‹$a . $b› |> $c› == $d",
        "$a ?? ‹$b ?? $c›",
        "‹new ‹$a->b›()›->c()",
        "new ‹‹A::$b›[0]›(1)",
        "‹clone ‹‹($a)›->b›› + 1",
        "‹$$a›[0]",
        "‹‹$a->$b›[0]›()",
        "include ‹$a or $b›",
    ] {
        assert_eq!(mark_groups(PhpVersion::NEWEST, &expected.replace(['‹', '›'], "")), expected);
    }
}

#[test]
fn the_target_version_decides_the_grouping() {
    use PhpVersion::*;
    for (last, before, first, after) in [
        (V5_6, "$‹$a['b']›", V7_0, "‹$$a›['b']"),
        (V5_6, "$a->‹$b['c']›", V7_0, "‹$a->$b›['c']"),
        (V5_6, "$a->‹$b['c']›()", V7_0, "‹‹$a->$b›['c']›()"),
        (V5_6, "A::‹$b['c']›()", V7_0, "‹‹A::$b›['c']›()"),
        (V5_6, "‹A::$b›['c']", V7_0, "‹A::$b›['c']"),
        (V5_6, "new ‹$a->‹$b['c']››", V7_0, "new ‹‹$a->$b›['c']›"),
        (V5_6, "yield ‹$a or $b›", V7_0, "‹yield $a› or $b"),
        (V5_6, "$a = ‹yield -1›", V7_0, "$a = ‹yield ‹-1››"),
        (V5_6, "yield ‹-1›", V7_0, "yield ‹-1›"),
        (V7_4, "‹$a . $b› + $c", V8_0, "$a . ‹$b + $c›"),
        (V7_4, "‹$a . $b› << $c", V8_0, "$a . ‹$b << $c›"),
        (V7_4, "$a << ‹$b . $c›", V8_0, "‹$a << $b› . $c"),
    ] {
        let code = before.replace(['‹', '›'], "");
        assert_eq!(mark_groups(last, &code), before);
        assert_eq!(mark_groups(first, &code), after);
    }
}

#[test]
fn a_template_is_one_tree() {
    let parse = phront::parse(b"<?php if ($a): ?>\n<b><?= $a, \"$b[0] {$c->d}\" ?></b>\n<?php else: A::list(); endif; // end");
    insta::assert_debug_snapshot!(parse.tree());
}

/// Each operator with a left operand, followed by its other operands.
fn list_infix_forms() -> Vec<String> {
    let binary = BinaryOperator::ALL.iter().map(|operator| format!("{operator} $b"));
    binary.chain(["? $b : $c", "instanceof B"].map(String::from)).collect()
}

#[test]
fn precedence_and_associativity_agree_with_the_grammar() {
    let prefixes =
        ["(int)", "clone", "print", "yield", "yield from", "throw", "include", "fn() =>"];
    let first_forms: Vec<_> = (list_infix_forms().iter().map(|form| format!("$a {form}")))
        .chain(AssignOperator::ALL.iter().map(|operator| format!("$a {operator} $b")))
        .chain(UnaryOperator::ALL.iter().map(|operator| format!("{operator} $a")))
        .chain(prefixes.map(|prefix| format!("{prefix} $a")))
        .chain(["++$a", "$a--", "$a = &$b", "new A", "($a)"].map(String::from))
        .collect();
    for version in [PhpVersion::V5_6, PhpVersion::V7_0, PhpVersion::V7_4, PhpVersion::NEWEST] {
        for first in &first_forms {
            let first_parse = parse_statement(version, first);
            let first_level = find_outermost(&first_parse).right_precedence(version);
            for second in list_infix_forms() {
                let second_parse = parse_statement(version, &format!("$a {second}"));
                let level = find_outermost(&second_parse).precedence(version);
                let associativity = level.associativity(version);
                let is_left_operand = first_level.is_none_or(|first_level| {
                    first_level > level
                        || (first_level == level && associativity != Associativity::Right)
                });

                let code = format!("{first} {second}");
                let parse = parse_statement(version, &code);
                let left = find_outermost(&parse).syntax().children().next().unwrap();
                assert_eq!(left.to_string() == *first, is_left_operand, "{version}: {code}");
                if !first_parse.has_errors()
                    && !second_parse.has_errors()
                    && first_level == Some(level)
                {
                    let is_error = associativity == Associativity::NonAssociative;
                    assert_eq!(parse.has_errors(), is_error, "{version}: {code}");
                }
            }
        }
    }
}

#[test]
fn an_expression_without_an_open_operand_has_a_precedence() {
    for (code, expected) in [
        ("$a", Precedence::Primary),
        ("($a + 1)", Precedence::Primary),
        ("++$a", Precedence::Primary),
        ("clone($a, [])", Precedence::Primary),
        ("$a = &$b", Precedence::Assignment),
        ("$a instanceof B", Precedence::Instanceof),
    ] {
        let parse = parse_statement(PhpVersion::NEWEST, code);
        assert_eq!(find_outermost(&parse).precedence(PhpVersion::NEWEST), expected, "{code}");
    }
}

#[test]
fn the_operator_enums_have_every_operator_of_the_grammar() {
    let mut operator_count = 0;
    for text in SyntaxKind::ALL.iter().filter_map(|kind| kind.token()?.literal()) {
        for code in [format!("$a {text} $b"), format!("{text} $a"), format!("$a {text}")] {
            let parse = parse_statement(PhpVersion::NEWEST, &code);
            if parse.has_syntax_errors() {
                continue;
            }
            let actual = match parse.root().descendants_of().next() {
                Some(Expr::BinaryExpr(it)) => it.operator_kind().map(BinaryOperator::as_str),
                Some(Expr::AssignExpr(it)) => it.operator_kind().map(AssignOperator::as_str),
                Some(Expr::UnaryExpr(it)) => it.operator_kind().map(UnaryOperator::as_str),
                Some(Expr::PrefixExpr(it)) => it.operator_kind().map(UpdateOperator::as_str),
                Some(Expr::PostfixExpr(it)) => it.operator_kind().map(UpdateOperator::as_str),
                _ => continue,
            };
            assert_eq!(actual, Some(text), "{code}");
            operator_count += 1;
        }
    }
    let expected_count = BinaryOperator::ALL.len()
        + AssignOperator::ALL.len()
        + UnaryOperator::ALL.len()
        + 2 * UpdateOperator::ALL.len();
    assert_eq!(operator_count, expected_count);
    for operator in AssignOperator::ALL {
        let binary = operator.binary_operator().map_or("", BinaryOperator::as_str);
        assert_eq!(format!("{binary}="), operator.as_str());
    }
}

#[test]
fn bitwise_and_has_one_kind_and_two_php_token_names() {
    let mut parse = phront::parse(b"<?php $a & 1;");
    for (operand, expected) in [
        ("$b", "T_AMPERSAND_FOLLOWED_BY_VAR_OR_VARARG"),
        ("1", "T_AMPERSAND_NOT_FOLLOWED_BY_VAR_OR_VARARG"),
        ("$$b", "T_AMPERSAND_FOLLOWED_BY_VAR_OR_VARARG"),
    ] {
        let Expr::BinaryExpr(old) = find_outermost(&parse) else { panic!("not a BinaryExpr") };
        parse =
            parse.reparse(old.right().unwrap().text_range().into(), operand.as_bytes()).unwrap();
        assert_eq!(parse.tree(), phront::parse(parse.source()).tree());
        let (name, token) = parse.php_tokens().find(|(_, token)| token.to_string() == "&").unwrap();
        assert_eq!((name, token.kind()), (expected, SyntaxKind::Ampersand));
    }
}
