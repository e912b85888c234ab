//! The share of broken states in which every node outside the edited statement survives.

use fastrand::Rng;
use phront::SyntaxParse;
use phront_benches::{Arguments, Corpus, Table};
use phront_test_support::broken::{Model, NodeIdentity, list_nodes};

/// The number of random edits for each model and corpus. A typed statement has many states.
const EDIT_COUNT: usize = 200;
/// Each state is parsed in full, so larger files would only add time.
const MAX_FILE_LEN: usize = 30_000;

/// Counts of broken states.
#[derive(Default)]
struct StateCounts {
    total: usize,
    intact_in_phront: usize,
    intact_in_peer: usize,
}

/// Returns the named nodes of tree-sitter's tree in preorder, without the root and the comments.
fn list_peer_nodes(parser: &mut tree_sitter::Parser, source: &[u8]) -> Vec<NodeIdentity> {
    let tree = parser.parse(source, None).expect("nothing cancels the parse");
    let (mut cursor, mut nodes) = (tree.walk(), Vec::new());
    loop {
        let mut has_moved = cursor.goto_first_child();
        while !has_moved {
            has_moved = cursor.goto_next_sibling();
            if !has_moved && !cursor.goto_parent() {
                return nodes;
            }
        }
        let node = cursor.node();
        if node.is_named() && !node.is_extra() {
            nodes.push((node.kind_id(), node.byte_range()));
        }
    }
}

fn count_states(corpus: &Corpus, model: Model, parser: &mut tree_sitter::Parser) -> StateCounts {
    let sources = Vec::from_iter(corpus.sources.iter().filter(|it| it.len() <= MAX_FILE_LEN));
    let (mut rng, mut counts) = (Rng::with_seed(1), StateCounts::default());
    for _ in 0..EDIT_COUNT {
        let Some(source) = rng.choice(&sources).map(|source| source.as_bytes()) else { break };
        let valid = SyntaxParse::new(source, &corpus.options);
        if valid.has_syntax_errors() {
            continue;
        }
        let (nodes, peer_nodes) = (list_nodes(&valid), list_peer_nodes(parser, source));
        for state in model.generate_states(&valid, &mut rng) {
            let keeps_nodes = |old, new: Vec<_>| state.find_lost_node(old, &new).is_none();
            let new_peer_nodes = list_peer_nodes(parser, state.parse.source());
            counts.total += 1;
            counts.intact_in_phront += usize::from(keeps_nodes(&nodes, list_nodes(&state.parse)));
            counts.intact_in_peer += usize::from(keeps_nodes(&peer_nodes, new_peer_nodes));
        }
    }
    counts
}

fn main() {
    let (_, corpora) = Arguments::read();
    let mut parser = tree_sitter::Parser::new();
    let language = tree_sitter_php::LANGUAGE_PHP.into();
    parser.set_language(&language).expect("the grammar suits this tree-sitter");

    let title = "% of broken states that keep every node, phront / tree-sitter-php (states)";
    let mut table = Table::new(title, &corpora);
    for model in Model::ALL {
        let cells = corpora.iter().map(|corpus| {
            let StateCounts { total, intact_in_phront, intact_in_peer } =
                count_states(corpus, model, &mut parser);
            let [ours, peer] =
                [intact_in_phront, intact_in_peer].map(|count| 100.0 * count as f64 / total as f64);
            format!("{ours:.1} / {peer:.1} ({total})")
        });
        table.add(model.name(), cells);
    }
    table.print();
}
