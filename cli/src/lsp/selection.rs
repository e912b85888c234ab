//! Selection ranges: the token at a position, and the nodes around it.

use phront::{Node, TextRange, Token};
use serde::Deserialize;
use serde_json::{Value, json};

use super::protocol::Position;
use super::request::{Request, Response};

/// Code can nest far deeper than clients read JSON.
const MAX_DEPTH: usize = 64;

#[derive(Deserialize)]
struct Params {
    positions: Vec<Position>,
}

pub fn list_selection_ranges(request: Request<'_>) -> Response {
    let (document, root) = (request.document, request.document.parse.root());
    let select = |position| {
        let offset = document.to_offset(position);
        let leaf = root.leaf_at(offset);
        let nodes = leaf.map_or(root, |leaf| leaf.parent_node()).ancestors();
        let mut ranges = vec![leaf.map_or(TextRange::empty(offset), |leaf| leaf.text_range())];
        ranges.extend(nodes.take(MAX_DEPTH).map(|node| node.text_range()));
        ranges.dedup();
        ranges.iter().rev().fold(Value::Null, |parent, &range| {
            let mut selection = json!({ "range": document.to_range(range) });
            if !parent.is_null() {
                selection["parent"] = parent;
            }
            selection
        })
    };
    Ok(request.message.parse_params::<Params>()?.positions.into_iter().map(select).collect())
}
