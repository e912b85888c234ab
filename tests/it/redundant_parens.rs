//! `find_redundant_parens` against the parser.

use phront::PhpVersion::{self, *};
use phront::ast::{AstNode, flat::ParenExpr};
use phront::edit::{TextEdit, apply_edits, find_redundant_parens};
use phront::{Node, Parse, ParseOptions, SyntaxKind, Token};

use crate::parens::{ATOMS, FORMS, VERSIONS, format_tree};

fn parse_range(source: &[u8], oldest: PhpVersion, version: PhpVersion) -> Parse {
    let options = ParseOptions { version, oldest_version: Some(oldest), ..Default::default() };
    phront::parse_with(source, &options)
}

fn remove_redundant(parse: &Parse) -> Vec<u8> {
    apply_edits(parse.source(), &find_redundant_parens(parse).to_edits()).unwrap()
}

/// The source of `parse` with spaces instead of the parentheses of `pairs`.
fn blank_out<'p>(parse: &Parse, pairs: impl IntoIterator<Item = ParenExpr<'p>>) -> Vec<u8> {
    let tokens =
        pairs.into_iter().flat_map(|it| [it.syntax().start_token(), it.syntax().end_token()]);
    let edits: Vec<_> =
        tokens.flatten().map(|it| TextEdit::replace(it.text_range(), " ")).collect();
    apply_edits(parse.source(), &edits).unwrap()
}

/// Whether `source` has the tree of `original` apart from parentheses, and no more diagnostics.
fn is_equivalent(original: &Parse, source: &[u8]) -> bool {
    let changed = phront::parse_with(source, original.options());
    format_tree(changed.root(), "") == format_tree(original.root(), "")
        && changed.diagnostics().len() <= original.diagnostics().len()
}

fn generate_expr(rng: &mut fastrand::Rng, depth: usize) -> String {
    let mut code = String::new();
    if depth == 0 || rng.u8(..5) == 0 {
        code += if rng.bool() { "$a" } else { ATOMS[rng.usize(..ATOMS.len())] };
    } else {
        for (index, part) in FORMS[rng.usize(..FORMS.len())].split('%').enumerate() {
            if index > 0 {
                code += &generate_expr(rng, depth - 1);
            }
            code += part;
        }
    }
    let pair_count = [0, 1, 1, 1, 2][rng.usize(..5)];
    "(".repeat(pair_count) + &code + &")".repeat(pair_count)
}

fn generate_source(rng: &mut fastrand::Rng) -> String {
    format!("<?php function g() {{ {}; }}", generate_expr(rng, 3))
}

#[test]
fn removal_keeps_the_grouping_in_every_version_of_the_range() {
    let (mut rng, mut checked_count) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..1500 {
        let source = generate_source(&mut rng);
        let last = rng.usize(..VERSIONS.len());
        let versions = &VERSIONS[rng.usize(..=last)..=last];
        let (oldest, newest) = (versions[0], VERSIONS[last]);
        let parse = parse_range(source.as_bytes(), oldest, newest);
        if parse.has_errors() {
            continue;
        }
        let result = remove_redundant(&parse);
        let case = format!("{source} became {} for {oldest} to {newest}", result.escape_ascii());
        let redundant = find_redundant_parens(&parse);
        let partial = blank_out(&parse, redundant.all().iter().copied().filter(|_| rng.bool()));
        for &version in versions {
            let original = parse_range(source.as_bytes(), version, version);
            if !original.has_errors() {
                assert!(is_equivalent(&original, &result), "{case}, in {version}");
                assert!(is_equivalent(&original, &partial), "{}", partial.escape_ascii());
                checked_count += 1;
            }
        }
        assert_eq!(remove_redundant(&parse_range(&result, oldest, newest)), result, "{case}");
    }
    assert!(checked_count > 1500, "only {checked_count} cases were valid");
}

#[test]
fn no_remaining_pair_can_be_removed() {
    let (mut rng, mut checked_count) = (fastrand::Rng::with_seed(2), 0);
    for _ in 0..1000 {
        let parse = parse_range(generate_source(&mut rng).as_bytes(), V8_6, V8_6);
        if parse.has_errors() {
            continue;
        }
        let result = parse_range(&remove_redundant(&parse), V8_6, V8_6);
        for pair in result.root().descendants_of::<ParenExpr>() {
            // The pair of a class is always kept, and `fit` is conservative for these two operators.
            let is_exempt = pair.syntax().field_name() == Some("class")
                && matches!(
                    pair.syntax().parent().unwrap().kind(),
                    SyntaxKind::NewExpr | SyntaxKind::InstanceofExpr
                )
                || pair.text_lossy().ends_with("yield)")
                || pair.inner().is_some_and(|it| it.kind() == SyntaxKind::InstanceofExpr);
            if !is_exempt {
                let is_redundant = is_equivalent(&result, &blank_out(&result, [pair]));
                assert!(!is_redundant, "{} in {}", pair.syntax(), result.root());
                checked_count += 1;
            }
        }
    }
    assert!(checked_count > 500, "only {checked_count} pairs remained");
}

#[test]
fn removal_has_the_expected_results() {
    for (oldest, code, expected) in [
        (V5_2, "(($a + $b)) * $c;", "($a + $b) * $c;"),
        (V5_2, "$a * ($b ** ($c = 1)) + 2;", "$a * $b ** ($c = 1) + 2;"),
        (V5_2, "ECHO( ( 1 ) ).(2), -(-$a), ($b)or($c);", "ECHO 1 . 2, - -$a, $b or $c;"),
        (V5_2, "return( // a\r\n$a /* b */\r\n);", "return // a\r\n$a /* b */\r\n;"),
        (V8_0, "'a' . ($b + 1);", "'a' . $b + 1;"),
        (V8_4, "(new A())->b;", "new A()->b;"),
        (V7_0, "f(($a)); yield (-1);", "f($a); yield -1;"),
        (V5_6, "f((($a)), ($b + 1));", "f(($a), $b + 1);"),
        (
            V5_6,
            "function &f() { function () { return ($a); }; }",
            "function &f() { function () { return $a; }; }",
        ),
        (V8_0, "yield ((from) + 1);", "yield (from) + 1;"),
        (V8_0, "new ((($a)->b));", "new ($a->b);"),
        (V8_0, "\"${((a)[0] + 1)}\";", "\"${(a)[0] + 1}\";"),
    ] {
        let result =
            remove_redundant(&parse_range(format!("<?php {code}").as_bytes(), oldest, V8_6));
        assert_eq!(str::from_utf8(&result).unwrap(), format!("<?php {expected}"), "from {oldest}");
    }
}

#[test]
fn pairs_that_some_version_needs_are_kept() {
    for (oldest, newest, code) in [
        (V7_4, V8_6, "'a' . ($b + 1);"),
        (V7_3, V8_6, "$a . ($b + 1) + 2; ($a << 1 . $b) . $c;"),
        (V8_3, V8_6, "(new A())->b;"),
        (V5_6, V8_6, "f(($a)); empty(($a)); foreach (($a) as &$b); yield (-1);"),
        (V5_4, V8_6, "yield ($a); $b = (yield from ($a));"),
        (V5_6, V8_6, "function &f() { return ($a->b); }"),
        (V8_6, V8_6, "-($a instanceof B) ** 2; (enum) and $a; \"${(a[0] + 1)}\";"),
        (V7_3, V7_3, "(A){0};"),
        (V8_6, V8_6, "($a); 1 +;"),
    ] {
        let parse = parse_range(format!("<?php {code}").as_bytes(), oldest, newest);
        assert!(find_redundant_parens(&parse).all().is_empty(), "{code}");
    }
}

#[test]
fn contains_accepts_the_nodes_of_both_trees() {
    let parse = phront::parse(b"<?php (($a + $b)) * ($c);");
    let redundant = find_redundant_parens(&parse);
    let flat =
        parse.root().descendants().filter(|it| redundant.contains(it)).map(|it| it.to_string());
    let rowan =
        parse.syntax().descendants().filter(|it| redundant.contains(it)).map(|it| it.to_string());
    assert_eq!(flat.collect::<Vec<_>>(), ["($a + $b)", "($c)"]);
    assert_eq!(rowan.collect::<Vec<_>>(), ["($a + $b)", "($c)"]);
}

/// A quadratic algorithm would not finish, and a recursive one would overflow the stack.
#[test]
fn long_chains_and_deep_nesting_are_handled() {
    for (prefix, suffix, count) in
        [("", ".($a)", 30_000), ("($a)??", "", 2000), ("(!", ")", 2000), ("(", ")", 2000)]
    {
        let source = format!("<?php {}$a{};", prefix.repeat(count), suffix.repeat(count));
        let result = remove_redundant(&phront::parse(source.as_bytes()));
        assert!(result == source.replace(['(', ')'], "").as_bytes(), "{prefix}$a{suffix}");
    }
}
