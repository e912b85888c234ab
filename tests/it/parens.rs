//! `needs_parens` and the editor against the parser: each of many expressions is substituted in
//! each of many positions, and the result is parsed again.

use phront::ast::{AstNode, Expr, VariableExpr};
use phront::edit::{Editor, Fit, TextEdit, apply_edits, fit, needs_parens};
use phront::syntax::{Walk, WalkEvent};
use phront::{FlatNode, Node, Parse, ParseOptions, PhpVersion, SyntaxKind, Token};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

pub const VERSIONS: &[PhpVersion] = {
    use PhpVersion::*;
    &[V5_4, V5_6, V7_0, V7_3, V7_4, V8_0, V8_3, V8_4, V8_6]
};

/// `%` marks the position of an expression.
#[rustfmt::skip]
pub const FORMS: &[&str] = &[
    "% ** %", "%*%", "%/%", "%+%", "%-%", "%.%", "% . %", "%<<%", "% |> %", "%<%", "%>=%", "%==%",
    "%<=>%", "%&%", "%^%", "%|%", "%&&%", "%||%", "%??%", "% and %", "% xor %", "% or %",
    "%?%:%", "%?:%", "-%", "+%", "!%", "@%", "(int)%", "clone %", "print %", "include %", "throw %",
    "yield %", "yield % => %", "yield from %", "fn() => %", "$v = %", "$v .= %", "% instanceof C",
    "$v instanceof %", "new %", "new %()", "%->p", "%?->p", "%->m(%)", "%[%]", "%(%)", "%::m()",
    "%::$p", "%::K", "[% => %]", "f(%, %)", "match(%) { % => % }", "$o->{%}", "(%)", "clone(%, [])",
];

#[rustfmt::skip]
pub const ATOMS: &[&str] = &[
    "$a", "$$a", "1", "1.", ".5", "K", "\\N\\K", "C::K", "C::$p", "__DIR__", "'s'", "\"$s\"", "[1]",
    "array()", "new C", "new C()", "new class {}", "function () {}", "$i++", "--$i", "$a = &$b",
    "$o->$p", "yield", "exit", "isset($a)", "`ls`", "<<<E\ne\nE\n",
];

const TARGET: &str = "$target";

pub fn parse(code: &str, version: PhpVersion) -> Parse {
    let source = format!("<?php function g() {{ {code}; }}");
    phront::parse_with(source.as_bytes(), &ParseOptions { version, ..Default::default() })
}

fn first_expr(parse: &Parse) -> FlatNode<'_> {
    *parse.root().descendants_of::<Expr<_>>().next().unwrap().syntax()
}

/// The tree under `root` as text, without parentheses, and with `value` for [`TARGET`].
pub fn format_tree(root: FlatNode<'_>, value: &str) -> String {
    let (mut walk, mut text) = (Walk::new(root, Node::elements), String::new());
    let is_significant = |node: FlatNode<'_>| node.kind() != SyntaxKind::ParenExpr;
    while let Some(event) = walk.next() {
        match event {
            WalkEvent::Enter(node) if node.bytes() == TARGET.as_bytes() => {
                walk.skip_subtree();
                text += value;
            }
            WalkEvent::Enter(node) if is_significant(node) => {
                text += &format!("{:?}<", node.kind())
            }
            WalkEvent::Exit(node) if is_significant(node) => text += ">",
            WalkEvent::Token(token) if is_significant(token.parent_node()) => {
                text += &format!("{} ", token.bytes().escape_ascii());
            }
            _ => {}
        }
    }
    text
}

/// Checks `expr` as the replacement of [`TARGET`] in `context`. Returns false if either is not
/// valid.
fn check_replacement(context: &str, expr: &str, version: PhpVersion) -> bool {
    let (context_parse, expr_parse) = (parse(context, version), parse(expr, version));
    let is_target =
        |variable: &VariableExpr<FlatNode<'_>>| variable.syntax().bytes() == TARGET.as_bytes();
    let target = context_parse.root().descendants_of().find(is_target);
    let (Some(target), false, false) =
        (target, context_parse.has_errors(), expr_parse.has_errors())
    else {
        return false;
    };
    let (target, node) = (*target.syntax(), first_expr(&expr_parse));
    let expected = format_tree(context_parse.root(), &format_tree(node, ""));
    let case = format!("`{expr}` in `{context}`, PHP {version}");
    let reparse = |source: Vec<u8>| phront::parse_with(&source, context_parse.options());
    let substitute = |text: &[u8]| {
        reparse(
            apply_edits(context_parse.source(), [&TextEdit::replace(target.text_range(), text)])
                .unwrap(),
        )
    };
    let has_expected_tree = |parse: &Parse| format_tree(parse.root(), "") == expected;

    let (bare, wrapped) =
        (substitute(node.bytes()), substitute(&[b"(", node.bytes(), b")"].concat()));
    let needs = needs_parens(&node, &target, version);
    if fit(&node, &target, version) == Fit::Impossible || wrapped.has_errors() && bare.has_errors()
    {
        return true;
    }
    // Before PHP 7.3, a heredoc needs a line end after it, which only the editor adds.
    if !expr.trim_end().ends_with("\nE") {
        let chosen = if needs { &wrapped } else { &bare };
        assert!(has_expected_tree(chosen), "{case}: needs_parens is {needs}");
        assert!(!chosen.has_errors() || wrapped.has_errors(), "{case}: PHP requires parentheses");
    }
    // Redundant parentheses are added only where tokens touch, around `yield` and `instanceof`,
    // and for what PHP 7.4 deprecates.
    let is_cautious = version == PhpVersion::V7_4
        || ["yield", "instanceof"].iter().any(|word| expr.contains(word));
    if fit(&node, &target, version) == Fit::Parens && !is_cautious {
        assert!(
            !has_expected_tree(&bare) || bare.has_errors(),
            "{case}: the parentheses are redundant"
        );
    }
    // A bare word for a class or function is the editor's way to write its name.
    if node.kind() != SyntaxKind::ConstantExpr && !wrapped.has_errors() {
        let fix = Editor::new(&context_parse).replace(&target, node.bytes()).unwrap();
        let edited = reparse(fix.apply(context_parse.source()).unwrap());
        let text = edited.source().escape_ascii();
        assert!(
            has_expected_tree(&edited) && !edited.has_errors(),
            "{case}: the editor wrote {text}"
        );
    }
    true
}

/// `form` with `code` at the `%` that has the index `position`, and `others` in the rest.
fn fill_form(form: &str, position: usize, code: &str, others: &str) -> String {
    let parts: Vec<_> = form.split('%').collect();
    let position = position % (parts.len() - 1);
    let value = |index| if index == position { code } else { others };
    let filled =
        parts[1..].iter().enumerate().map(|(index, part)| format!("{}{part}", value(index)));
    parts[0].to_owned() + &filled.collect::<String>()
}

#[test]
fn every_form_fits_every_position() {
    let filled = FORMS.iter().map(|form| form.replace('%', "$x"));
    let exprs: Vec<_> = filled.chain(ATOMS.iter().map(|&atom| atom.into())).collect();
    let contexts = FORMS.iter().flat_map(|form| {
        (0..form.matches('%').count()).map(move |position| fill_form(form, position, TARGET, "$y"))
    });
    let mut checked = 0;
    for (row, context) in contexts.enumerate() {
        for (column, expr) in exprs.iter().enumerate() {
            let version = VERSIONS[(row + column) % VERSIONS.len()];
            checked += usize::from(
                check_replacement(&context, expr, version)
                    || check_replacement(&context, expr, PhpVersion::NEWEST),
            );
        }
    }
    assert!(checked > 7000, "only {checked} cases were valid");
}

#[test]
fn nested_expressions_keep_their_meaning() {
    let layers = || prop::collection::vec((select(FORMS), 0..3usize, select(ATOMS)), 0..4);
    let nest = |core: &str, layers: Vec<(&str, usize, &str)>| {
        layers.into_iter().fold(core.to_owned(), |code, (form, position, atom)| {
            fill_form(form, position, &code, atom)
        })
    };
    let config = Config { cases: 3000, failure_persistence: None, ..Config::default() };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let cases = (layers(), layers(), select(ATOMS), select(VERSIONS));
    let checked = std::cell::Cell::new(0);
    let result = runner.run(&cases, |(outer, inner, atom, version)| {
        checked.update(|count| {
            count
                + usize::from(check_replacement(&nest(TARGET, outer), &nest(atom, inner), version))
        });
        Ok(())
    });
    result.unwrap();
    assert!(checked.get() > 800, "only {} cases were valid", checked.get());
}

#[test]
fn needs_parens_has_the_expected_results() {
    use PhpVersion::*;
    for (context, expr, version, expected) in [
        ("'a' . $target", "$a + 1", V8_0, false),
        ("'a' . $target", "$a + 1", V7_4, true),
        ("$target + 1", "$a . $b", V7_4, true),
        ("$target + 1", "$a . $b", V7_3, false),
        ("$target ** 2", "-$a", V8_0, true),
        ("-$target ** 2", "$a instanceof B", V8_0, true),
        ("2 ** $target", "-$a", V8_0, false),
        ("$target == 1", "$a == $b", V8_0, true),
        ("$target ?: 1", "$a ?: $b", V8_0, false),
        ("$target ? 1 : 2", "$a ?: $b", V8_0, true),
        ("$target->f()", "new A()", V8_3, true),
        ("$target->f()", "new A()", V8_4, false),
        ("$target->f()", "new A", V8_4, true),
        ("$target()", "$a->b", V8_4, true),
        ("new $target", "f()", V8_4, true),
        ("1 + $target && $b", "$a = 2", V8_4, true),
        ("1 + $target", "$a = 2", V8_4, false),
        ("$target + 1", "!print $a", V8_4, true),
        ("[$target => 1]", "yield $a", V8_4, true),
        ("-$target", "-$a", V8_4, true),
        ("- $target", "-$a", V8_4, false),
        ("$target.$b", "1", V8_4, true),
        ("$a |> $target", "fn($b) => $b", V8_5, true),
        ("$b = $target", "yield $a", V5_6, true),
    ] {
        let (context_parse, expr_parse) = (parse(context, version), parse(expr, version));
        let target = context_parse
            .root()
            .descendants()
            .find(|node| FlatNode::bytes(*node) == TARGET.as_bytes());
        let actual = needs_parens(&first_expr(&expr_parse), &target.unwrap(), version);
        assert_eq!(actual, expected, "`{expr}` in `{context}`, PHP {version}");
    }
}
