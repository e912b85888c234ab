//! Moving about both trees, compared with what a plain walk finds.

use phront::ast::PhpNode;
use phront::syntax::NodeMap;
use phront::{Node, SyntaxKind as K, TextRange, TextSize, Token};
use phront_test_support::samples;

fn check<N: PhpNode>(root: &N) {
    let leaves: Vec<_> = root.leaves().collect();
    for (index, leaf) in leaves.iter().enumerate() {
        let range = leaf.text_range();
        for offset in [range.start(), range.end() - TextSize::new(1)]
            .into_iter()
            .filter(|_| !range.is_empty())
        {
            assert_eq!(root.leaf_at(offset).as_ref(), Some(leaf));
            assert_eq!(root.node_at(offset), Some(leaf.parent_node()));
        }
        let significant = |token: &&N::Token| !token.is_trivia();
        assert_eq!(leaf.next_significant().as_ref(), leaves[index + 1..].iter().find(significant));
        assert_eq!(leaf.previous_significant().as_ref(), leaves[..index].iter().rfind(significant));
    }
    for node in root.descendants() {
        let tokens: Vec<_> = node.leaves().filter(|token| !token.is_trivia()).collect();
        assert_eq!(node.start_token().as_ref(), tokens.first());
        assert_eq!(node.end_token().as_ref(), tokens.last());

        let children: Vec<_> = node.children().collect();
        for (index, child) in children.iter().enumerate() {
            assert_eq!(child.next_sibling().as_ref(), children.get(index + 1));
            assert_eq!(child.previous_sibling().as_ref(), children[..index].last());
        }

        let range = node.text_range();
        if !range.is_empty() {
            let innermost = node.descendants().take_while(|it| it.text_range() == range).last();
            assert_eq!(root.covering_node(range), innermost);
        }
        assert_eq!(node.leaf_at(range.end()), None);
        assert_eq!(node.node_at(range.end()).as_ref(), Some(&node));
        assert_eq!(node.covering_node(range.cover_offset(range.end() + TextSize::new(1))), None);
    }
    assert_eq!((root.next_sibling(), root.previous_sibling()), (None, None));
}

#[test]
fn agrees_with_a_walk_on_valid_and_broken_files() {
    for sample in samples::all().iter().filter(|sample| sample.name.ends_with(".php")) {
        let parse = phront::parse(&sample.source);
        check(&parse.root());
        check(&parse.syntax());
    }
}

/// If any step took time in the number of siblings, this would not end.
#[test]
fn every_child_of_a_wide_node_is_reached_directly() {
    fn check<N: PhpNode>(root: &N) {
        for child in root.children().skip(1) {
            let start = child.text_range().start();
            assert_eq!(child.previous_sibling().unwrap().next_sibling().as_ref(), Some(&child));
            assert_eq!(root.leaf_at(start), child.end_token());
            assert_eq!(root.covering_node(TextRange::at(start, 1.into())), Some(child));
        }
    }
    let parse = phront::parse(format!("<?php {}", "; ".repeat(100_000)).as_bytes());
    check(&parse.root());
    check(&parse.syntax());
}

#[test]
fn a_side_table_tells_equal_nodes_apart() {
    fn check<N: PhpNode>(root: &N) {
        let statements = || root.children();
        let mut table: NodeMap<_, _> = statements().zip(1..).collect();
        assert_eq!(statements().map(|node| table[&node]).collect::<Vec<_>>(), [1, 2]);
        let last = root.descendants().last().unwrap();
        assert_eq!(
            (last.kind(), table.get(&last), table.inherited(&last)),
            (K::VariableExpr, None, Some(&2))
        );
        *table.get_or_default(&last) += 7;
        assert_eq!((table.remove(&last), table.len()), (Some(7), 2));
    }
    let parse = phront::parse(b"<?php $a; $a; // Long enough for rowan to share the two.");
    check(&parse.root());
    check(&parse.syntax());
}

#[test]
fn the_architecture_page_shows_the_real_tree() {
    let page = phront_test_support::read_repository_text("docs/architecture.md");
    let source = "<?php echo $a + 1; break;";
    let parse = phront::parse(source.as_bytes());
    let tree =
        phront::syntax::print::outline(&parse.root(), |kind| format!("{kind:?}")).to_string();
    for shown in [source, &tree, &parse.diagnostics()[0].to_string()] {
        assert!(page.contains(shown), "the page lacks:\n{shown}");
    }
}

#[test]
fn tokens_near_the_stored_length_limit_have_their_whole_text() {
    for length in [65_534, 65_535, 65_536, 70_000] {
        let filler = "x".repeat(length - 4);
        let (comment, string) = (format!("/*{filler}*/"), format!("'{filler}xx'"));
        let parse = phront::parse(format!("<?php {comment}{string};").as_bytes());
        let leaves = Vec::from_iter(parse.root().leaves());
        assert_eq!([leaves[1].bytes(), leaves[2].bytes()], [comment.as_bytes(), string.as_bytes()]);
        assert_eq!(usize::from(leaves[2].text_range().len()), length);
        assert_eq!(parse.root().leaf_at(leaves[2].text_range().start()), Some(leaves[2]));
        assert_eq!(leaves[1].next_leaf(), Some(parse.tree().token(0)));
    }
}
