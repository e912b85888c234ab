//! The typed layer: labels on every valid sample, and the conveniences beside the generated code.

use phront::ast::*;
use phront::phpdoc::PhpDoc;
use phront::syntax::__private::schema::FieldSource;
use phront::syntax::Kind;
use phront::{
    Element, FlatNode, Node, Parse, ParseOptions, PhpVersion, SyntaxKind as K, TextRange, Token,
};
use phront_test_support::samples;

type Field = (K, Option<&'static str>, K, TextRange);

fn fields<N: PhpNode>(root: &N) -> Vec<Field> {
    let of = |node: N| {
        node.fields().map(move |(label, it)| (node.kind(), label, it.kind(), it.text_range()))
    };
    root.descendants().flat_map(of).collect()
}

/// Whether the grammar has a way through the children of `node`, with the labels that they get.
fn fits_its_shape(node: FlatNode<'_>) -> bool {
    let schema = K::schema().unwrap();
    let FieldSource::Inferred(shape) = schema.source(node.kind().raw()) else { return true };
    let (mut candidates, mut can_end) = (shape.first.to_vec(), node.kind() == K::SourceFile);
    for (label, child) in node.fields() {
        let slots = candidates.iter().map(|&index| &shape.slots[usize::from(index)]);
        let slots: Vec<_> = slots
            .filter(|slot| slot.accepts(child.kind().raw()))
            .filter(|slot| slot.field.map(|field| schema.name(field)) == label)
            .collect();
        can_end = slots.iter().any(|slot| slot.is_final);
        candidates = slots.iter().flat_map(|slot| slot.next.iter()).copied().collect();
        candidates.sort_unstable();
        candidates.dedup();
    }
    can_end
}

#[test]
fn valid_samples_have_the_same_labels_on_both_trees_and_no_child_is_missing() {
    for sample in samples::all() {
        for options in &sample.valid_in {
            let (parse, name) = (phront::parse_with(&sample.source, options), &sample.name);
            assert_eq!(fields(&parse.root()), fields(&parse.syntax()), "{name}");
            for node in parse.root().descendants() {
                assert!(!node.is_error() && fits_its_shape(node), "{name}: {node:?}");
                for (label, child) in node.fields() {
                    assert!(
                        label.is_some() || matches!(child, Element::Token(_)),
                        "{name}: {child:?}"
                    );
                }
            }
        }
    }
}

/// Returns a closure that checks each listed accessor of a node against `Node::fields`.
macro_rules! accessors {
    ($($node_type:ident $method:ident $field:literal $max_count:expr;)*) => {
        |node: &N| {
            let fields: Vec<_> = node.fields().collect();
            let mut unchecked: Vec<_> = fields.iter().filter_map(|(name, _)| *name).collect();
            $(
                let typed = ast::$node_type::cast(node.clone());
                assert_eq!(typed.is_some(), ast::$node_type::<N>::can_cast(node.kind()));
                if let Some(typed) = typed {
                    let actual = typed.$method().into_iter().map(|child| child.text_range()).collect();
                    let expected = fields.iter().filter(|(name, _)| *name == Some($field));
                    let expected = expected.take($max_count).map(|(_, child)| child.text_range());
                    assert_same_ranges(actual, expected.collect(), node, $field);
                    unchecked.retain(|name| *name != $field);
                }
            )*
            assert!(unchecked.is_empty(), "{unchecked:?} of `{node}` has no accessor");
            for (name, child) in fields {
                assert_eq!(child.field_name(), name, "{child:?} in `{node}`");
            }
        }
    };
}

fn assert_same_ranges(
    actual: Vec<TextRange>,
    expected: Vec<TextRange>,
    node: &impl Node,
    field: &str,
) {
    assert_eq!(actual, expected, "`{field}` of {node:?}: `{node}`");
}

fn check_php_accessors<N: PhpNode>(root: &N) {
    use phront::ast;
    let check = include!("typed/php_accessors.rs");
    root.descendants().for_each(|node| check(&node));
}

fn check_phpdoc_accessors<N: Node<Kind = phront::phpdoc::DocKind>>(root: &N) {
    use phront::phpdoc::ast;
    let check = include!("typed/phpdoc_accessors.rs");
    root.descendants().for_each(|node| check(&node));
}

/// Returns `source` with one of its `tokens` deleted, duplicated or replaced with another.
fn mutate_token(source: &[u8], tokens: &[TextRange], rng: &mut fastrand::Rng) -> Vec<u8> {
    let [target, other] =
        [(); 2].map(|()| std::ops::Range::<usize>::from(tokens[rng.usize(..tokens.len())]));
    let (start, inserted) = match rng.u8(..3) {
        0 => (target.start, &[][..]),
        1 => (target.end, &source[target.clone()]),
        _ => (target.start, &source[other]),
    };
    [&source[..start], b" ", inserted, b" ", &source[target.end..]].concat()
}

#[test]
fn the_child_kinds_determine_every_label_of_php_and_phpdoc() {
    assert!(!K::schema().unwrap().has_recorded_fields);
    assert!(!phront::phpdoc::DocKind::schema().unwrap().has_recorded_fields);
}

#[test]
fn accessors_agree_with_field_names_on_samples_and_their_mutants() {
    let (mut rng, mut error_node_count) = (fastrand::Rng::with_seed(1), 0);
    for sample in samples::all() {
        let options = sample.valid_in.last().cloned().unwrap_or_default();
        let parse = phront::parse_with(&sample.source, &options);
        check_php_accessors(&parse.root());
        let tokens = parse.root().leaves().filter(|token| !token.is_trivia());
        let tokens: Vec<_> = tokens.map(|token| token.text_range()).collect();
        if tokens.is_empty() {
            continue;
        }
        let mutant = phront::parse_with(&mutate_token(&sample.source, &tokens, &mut rng), &options);
        check_php_accessors(&mutant.root());
        check_php_accessors(&mutant.syntax());
        assert_eq!(fields(&mutant.root()), fields(&mutant.syntax()), "{}", mutant.root());
        error_node_count += mutant.root().descendants().filter(Node::is_error).count();
    }
    assert!(error_node_count > 100, "{error_node_count}");
}

#[test]
fn phpdoc_accessors_agree_with_field_names() {
    let source = b"/** Summary.
      * @method static ?int f<T of A super B = C>(int &...$a = [1 => 2, 3], $b) text
      * @method g(): (T is not int ? A[] : A[B])
      * @param array{a?: 1, C::D: 2, 3, ...<K, V>}|callable(int $a=): void $p
      * @phpstan-import-type A from B as C
      * @phpstan-assert !=list<covariant A&B, *> $this->a()
      */";
    let parse = PhpDoc::parse(source, 0.into());
    check_phpdoc_accessors(&parse.root());
    let tokens: Vec<_> = parse.root().leaves().map(|token| token.text_range()).collect();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        check_phpdoc_accessors(
            &PhpDoc::parse(&mutate_token(source, &tokens, &mut rng), 0.into()).root(),
        );
    }
}

#[test]
fn nodes_tokens_and_types_display_their_text() {
    fn find_callee(call: flat::CallExpr<'_>) -> Option<String> {
        Some(call.callee()?.to_string())
    }
    let parse = phront::parse(b"<?php caf\xe9( 1 );");
    let call: flat::CallExpr<'_> = first(&parse);
    assert_eq!(find_callee(call).unwrap(), "caf\u{fffd}");
    let rowan_call: Expr<_> = parse.syntax().descendants_of().next().unwrap();
    for text in [call.to_string(), rowan_call.to_string(), rowan_call.text_lossy().into_owned()] {
        assert_eq!(text, "caf\u{fffd}( 1 )");
    }
    let token = call.syntax().end_token().unwrap();
    assert_eq!(format!("{token:>2}"), " )");
    assert!(matches!(token.text_lossy(), std::borrow::Cow::Borrowed(")")));
    assert!(flat::Expr::can_cast(K::CallExpr) && !flat::Expr::can_cast(K::Block));
    assert_eq!((call.syntax().field_name(), parse.root().field_name()), (Some("expr"), None));
}

fn parse(code: &str) -> Parse {
    phront::parse(format!("<?php {code}").as_bytes())
}

fn first<'a, T: AstNode<Node = FlatNode<'a>>>(parse: &'a Parse) -> T {
    parse.root().descendants_of().next().unwrap()
}

fn text(bytes: impl AsRef<[u8]>) -> String {
    String::from_utf8_lossy(bytes.as_ref()).into_owned()
}

fn shown(node: Option<impl AstNode>) -> String {
    node.map_or("-".into(), |node| text(node.bytes()))
}

#[test]
fn children_of_one_type_get_their_own_labels() {
    let parse = parse("foreach ($a as $b) { yield $c; $d ?: $e; for (; $f;); $g[]; }");
    let each: ForeachStmt<_> = first(&parse);
    assert_eq!([each.subject(), each.key(), each.value()].map(shown), ["$a", "-", "$b"]);
    let yielded: YieldExpr<_> = first(&parse);
    assert_eq!([yielded.key(), yielded.value()].map(shown), ["-", "$c"]);
    let choice: TernaryExpr<_> = first(&parse);
    assert_eq!(
        [choice.condition(), choice.then(), choice.otherwise()].map(shown),
        ["$d", "-", "$e"]
    );
    let head: ForStmt<_> = first(&parse);
    let parts = [head.initializers().next(), head.conditions().next(), head.steps().next()];
    assert_eq!(parts.map(shown), ["-", "$f", "-"]);
    let index: IndexExpr<_> = first(&parse);
    assert_eq!([index.base(), index.index()].map(shown), ["$g", "-"]);
}

#[test]
fn names_read_alike_in_every_version_and_on_both_trees() {
    fn read<N: PhpNode>(root: &N) -> (NameKind, Vec<String>, String, bool) {
        let name: Name<N> = root.descendants_of().next().unwrap();
        (name.kind(), name.parts().map(text).collect(), text(name.last_part()), name.is("a\\b"))
    }
    for (code, kind, parts, is_a_b) in [
        ("B", NameKind::Unqualified, &["B"][..], false),
        ("A\\B", NameKind::Qualified, &["A", "B"], true),
        ("\\A\\B", NameKind::FullyQualified, &["A", "B"], true),
        ("NameSpace\\A\\B", NameKind::Relative, &["A", "B"], false),
    ] {
        let spaced = code.replace('\\', " \\ /* */ ");
        for (code, version) in [(code, PhpVersion::V8_0), (&spaced, PhpVersion::V7_4)] {
            let options = ParseOptions { version, ..Default::default() };
            let parse = phront::parse_with(format!("<?php {code}();").as_bytes(), &options);
            let expected = (kind, parts.iter().map(text).collect(), "B".into(), is_a_b);
            assert_eq!(read(&parse.root()), expected);
            assert_eq!(read(&parse.syntax()), expected);
        }
    }
}

#[test]
fn arguments_and_items_give_their_values() {
    let parse = parse("f(((\\NULL)), ...$b, c: [1 => tRue, ...$d]);");
    let list: ArgumentList<_> = first(&parse);
    let values: Vec<_> = list.arguments().map(|it| shown(it.value())).collect();
    assert_eq!(values, ["((\\NULL))", "$b", "[1 => tRue, ...$d]"]);
    assert_eq!(list.arguments().find_map(|it| it.name()).unwrap().bytes(), b"c");
    assert_eq!((list.positional(), list.has_placeholder()), (None, false));

    let outer = Expr::from(first::<ParenExpr<_>>(&parse));
    assert!(!outer.is_null() && outer.unparenthesized().is_null());
    assert_eq!(outer.unparenthesized().with_parentheses(), outer);

    let items = first::<ArrayExpr<_>>(&parse).items();
    let items: Vec<_> = items.map(|it| (shown(it.key()), it.value().unwrap().as_bool())).collect();
    assert_eq!(items, [("1".into(), Some(true)), ("-".into(), None)]);
}

#[test]
fn families_give_what_their_members_share() {
    let parse = parse(
        "new #[A] readonly class(1) extends B implements C, D {
            protected private(set) int $p { &get => 1; }
            #[E, F] final static function &list(public $a, $b): G { static fn (): H => 2; }
        };",
    );
    let class: ClassLike<_> = first(&parse);
    assert!(class.name().is_none() && class.modifier_set().is_readonly);
    let counts = [class.attributes().count(), class.extends().count(), class.implements().count()];
    assert_eq!((counts, class.members().count()), ([1, 1, 2], 2));
    assert_eq!(first::<CallLike<_>>(&parse).arguments().count(), 1);

    let set = first::<PropertyDecl<_>>(&parse).modifier_set();
    assert_eq!(
        (set.visibility, set.set_visibility),
        (Some(Visibility::Protected), Some(Visibility::Private))
    );
    assert!(!set.is_public() && first::<MethodDecl<_>>(&parse).modifier_set().is_public());

    let describe = |it: FunctionLike<FlatNode<'_>>| {
        let promoted: Vec<_> = it.parameters().map(|it| it.is_promoted()).collect();
        let (name, is_static) = (it.name().map(|it| text(it.bytes())), it.modifier_set().is_static);
        let (result, value) = (shown(it.return_type()), shown(it.expression()));
        format!("{name:?} {is_static} {} {promoted:?} {result} {value}", it.returns_reference())
    };
    assert_eq!(
        parse.root().descendants_of().map(describe).collect::<Vec<_>>(),
        [
            r#"Some("get") false true [] - 1"#,
            r#"Some("list") true true [true, false] G -"#,
            "None true false [] H 2"
        ]
    );
}

/// Each case lists the doc comments of its declarations, in order, as PHP 8.2's parser has them.
#[test]
fn doc_comments_are_the_ones_that_php_takes() {
    fn read<N: PhpNode>(root: &N) -> String {
        let declarations = root.descendants().filter(|node| {
            FunctionLike::cast(node.clone()).is_some()
                || ClassLike::cast(node.clone()).is_some()
                || matches!(node.kind(), K::Property | K::Constant | K::EnumCase | K::Parameter)
        });
        let letter = |node: N| doc_comment(&node).map_or('-', |doc| char::from(doc.bytes()[4]));
        declarations.map(letter).collect()
    }
    for (code, expected) in [
        ("/** a */ /** b */ /* c */ function f() {} function g() {}", "b-"),
        ("/** a */ #[X] /** b */ function f() {} /** c */ #[X] function g() {}", "bc"),
        ("/** a */ $x = 1; function f() {}", "a"),
        ("/** a */ if (1) {} function f() {}", "-"),
        ("/** a */ \"{$x}\"; function f() {}", "-"),
        ("/** a */ namespace N; class A {}", "-"),
        ("/** a */ namespace N { class A {} }", "-"),
        ("/** a */ declare(ticks=1); class A {}", "a-"),
        ("/** a */ use B; class A {}", "a"),
        ("function f /** a */ ($x, /** b */ $y, $z /** c */) { fn () => 1; }", "-ab-c"),
        ("/** a */ class A /** b */ { function f() {} }", "b-"),
        ("/** a */ trait A /** b */ { function f() {} }", "ab"),
        ("class A { /** a */ public $x, $y /** b */; const C = 1, /** c */ D = 2; }", "-ab-c"),
        ("enum A { /** a */ case B; case /** b */ C; case D; }", "-a-b"),
        ("/** a */ $f = function /** b */ () {}; /** c */ new class(fn () => 1) {};", "b-c"),
        ("interface A { /** a */ function f(); function g(); }", "-a-"),
        ("/**a */ function f() {}", "-"),
    ] {
        let parse = parse(code);
        assert_eq!(read(&parse.root()), expected, "{code}");
        assert_eq!(read(&parse.syntax()), expected, "{code}");
    }
    let parse = parse("class A { /** a */ public $x, $y; }");
    assert_eq!(first::<Member<_>>(&parse).doc_comment().unwrap().bytes(), b"/** a */");
}
