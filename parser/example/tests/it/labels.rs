//! Labels follow the path that the parser took: in generated code and in memory, on both trees,
//! after recovery and after a reparse.

use fastrand::Rng;
use phront_parser::atn::RuleId;
use phront_parser::grammar::Grammar;
use phront_parser::syntax::ast::AstNode;
use phront_parser::syntax::incremental::InputEdit;
use phront_parser::syntax::{Kind, Node, RawKind, Tree, print};
use phront_parser::{Parser, Previous};

mod plain {
    include!(concat!(env!("OUT_DIR"), "/labels.rs"));
}

mod shaped {
    include!(concat!(env!("OUT_DIR"), "/shaped.rs"));
}

const PLAIN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/grammars/labels/Labels.g4");
const SHAPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/grammars/Shaped.g4");

/// Lists `label=text` for the labelled children of `node`, and checks `field_name` on all of them.
fn format_labels(node: &impl Node) -> String {
    let labels = node.fields().filter_map(|(label, child)| {
        assert_eq!(child.field_name(), label);
        Some(format!("{}={}", label?, child.text_lossy()))
    });
    labels.collect::<Vec<_>>().join(" ")
}

/// Returns the labels of every node in preorder, after checking that both trees agree.
fn list_labels<K: Kind>(tree: &Tree<K>) -> Vec<String> {
    let (flat, rowan) = (tree.root(), tree.rowan());
    let labels: Vec<_> = flat.descendants().map(|node| format_labels(&node)).collect();
    assert_eq!(Vec::from_iter(rowan.descendants().map(|node| format_labels(&node))), labels);
    let name = |kind: K| kind.raw().0;
    assert_eq!(print::outline(&rowan, name).to_string(), print::outline(&flat, name).to_string());
    labels
}

#[test]
fn a_plain_grammar_has_the_labels_of_antlr() {
    let grammar = Grammar::from_file(PLAIN).unwrap();
    for (source, expected) in [
        ("table dbo.users;", "schema=dbo tableName=users"),
        ("table db..users;", "database=db tableName=users"),
        ("table db.dbo.users;", "database=db schema=dbo tableName=users"),
        ("lazy x;", "b=x"),
        ("lazy x y;", "a=x b=y"),
        ("last x 1! y 2! z;", "value=2 name=z"),
        ("list x y z, u;", "names=x names=y other=z names=u"),
        ("set - x;", "first=- any=x"),
        ("empty ? 1;", "before=? after="),
        ("block { lazy + - };", "late=lazy"),
        // Neither a missing nor a skipped token gets a label.
        ("table;", ""),
        ("table dbo.;", "tableName=dbo"),
        ("table dbo 1 .users;", "schema=dbo tableName=users"),
        // Recovery replaces `1` with a `.`, and the labels follow that path.
        ("table dbo. 1 users;", "database=dbo tableName=users"),
    ] {
        let generated = list_labels(plain::parse(plain::Rule::File, source).tree());
        assert_eq!(generated[1], expected, "{source}");
        assert_eq!(list_labels(grammar.parse("file", source).unwrap().tree()), generated);
    }
}

#[test]
fn a_shaped_grammar_labels_the_children_of_inline_rules() {
    let grammar = Grammar::from_file(SHAPED).unwrap();
    for (source, expected) in [
        ("group x 1 !?;", "second=x second=1"),
        ("group x (y z 2) !!;", "first=x first=( own=y first=z first=2 first=)"),
        ("default 1 !!;", "near=1"),
        ("default 1 !?;", "far=1"),
        ("guard x;", "b=x"),
    ] {
        let generated = list_labels(shaped::parse(shaped::Rule::File, source).tree());
        assert_eq!(generated[1], expected, "{source}");
        assert_eq!(list_labels(grammar.parse("file", source).unwrap().tree()), generated);
    }
}

#[test]
fn accessors_return_the_recorded_children() {
    use plain::ast::{Empty, Last, List, Table};

    fn format_accessors<N: Node<Kind = plain::SyntaxKind>>(root: &N) -> [String; 4] {
        let table: Table<N> = root.descendants_of().next().unwrap();
        let last: Last<N> = root.descendants_of().next().unwrap();
        let list: List<N> = root.descendants_of().next().unwrap();
        let empty: Empty<N> = root.descendants_of().next().unwrap();
        assert!(table.database().is_none());
        [
            format!("{}.{}", table.schema().unwrap(), table.table_name().unwrap()),
            last.name().unwrap().to_string(),
            list.names().map(|name| name.to_string()).collect(),
            empty.expr().unwrap().array().unwrap().text_lossy().into_owned(),
        ]
    }
    let parse = plain::parse(
        plain::Rule::File,
        "table dbo.users; last x y; list x y z, u; empty 1(2)(3:);",
    );
    let expected = ["dbo.users", "y", "xyu", "1(2)"];
    assert_eq!(format_accessors(&parse.tree().root()), expected);
    assert_eq!(format_accessors(&parse.tree().rowan()), expected);
}

/// Parses mutants of `source` with `parse_generated`, in memory, and as a reparse of the previous one.
fn compare_on_mutants(path: &str, source: &str, parse_generated: impl Fn(&str) -> Vec<String>) {
    let (grammar, mut rng) = (Grammar::from_file(path).unwrap(), Rng::with_seed(1));
    let words: Vec<_> = source.split(' ').collect();
    let mut previous: Option<(Tree, _)> = None;
    for round in 0..300 {
        let mut mutant = words.clone();
        for _ in 0..round % 3 {
            let replacement = if rng.bool() { "" } else { words[rng.usize(..words.len())] };
            mutant[rng.usize(..words.len())] = replacement;
        }
        let mutant = mutant.join(" ");
        let full = grammar.parse("file", &mutant).unwrap();
        assert!(round % 3 != 0 || full.is_valid(), "{full:?}");
        let expected = list_labels(full.tree());
        assert_eq!(parse_generated(&mutant), expected, "{mutant}");

        let tokens = grammar.tokenize(&mutant).unwrap().tokens;
        let parser =
            Parser::new(grammar.runtime(), mutant.as_bytes(), &tokens, grammar.predicates());
        let output = match &previous {
            Some((tree, reuse_info)) => {
                let all =
                    InputEdit { start: 0, old_end: tree.tokens().len(), new_end: tokens.len() };
                parser.reparse(
                    RuleId(0),
                    Previous { tree, reuse_info, changed: tree.changed_kinds(&tokens, all) },
                )
            }
            None => parser.parse(RuleId(0)),
        };
        let reuse_info = output.reuse_info().clone();
        let (tree, _) = output.finish::<RawKind>(mutant.as_bytes().into(), tokens.clone());
        assert_eq!(list_labels(&tree), expected, "{mutant}");
        previous = Some((tree, reuse_info));
    }
}

#[test]
fn every_parser_agrees_on_mutants() {
    let source = "table a . b ; last x 1 ! y ; block { table a . . b + - } ; list x y , z ; empty 1 ( 2 : ) * 3 ( 4 ) ; ";
    compare_on_mutants(PLAIN, &source.repeat(4), |mutant| {
        // With generated functions inside recovery, which rewinds the recorded labels.
        let (tokens, predicates) = (plain::tokenize(mutant).tokens, plain::parser::bind(&()));
        let output = Parser::new(&plain::tables::RUNTIME, mutant.as_bytes(), &tokens, &predicates)
            .parse(RuleId(0));
        list_labels(&output.finish::<plain::SyntaxKind>(mutant.as_bytes().into(), tokens).0)
    });
    let source = "group x 1 ( y z ( u v 2 ) ) ! ? ; default 1 ! ? ; guard x ; group x ! ! ; ";
    compare_on_mutants(SHAPED, &source.repeat(3), |mutant| {
        list_labels(shaped::parse(shaped::Rule::File, mutant).tree())
    });
}
