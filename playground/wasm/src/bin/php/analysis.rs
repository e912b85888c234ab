//! Scopes, bindings and control-flow graphs.

use std::fmt::Debug;

use phront::semantic::SemanticModel;
use phront::semantic::bindings;
use phront::semantic::flow::BlockId;
use phront::{FlatNode, Node, Token};
use phront_wasm::{Error, ErrorCode, Output, Source, Span};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::document::Document;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Scope {
    kind: String,
    name: Option<String>,
    #[serde(flatten)]
    span: Span,
    parent_index: Option<usize>,
    is_dynamic: bool,
    bindings: Vec<Binding>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Binding {
    name: String,
    kind: String,
    may_be_used: bool,
    occurrences: Vec<Occurrence>,
}

#[derive(Serialize)]
struct Occurrence {
    #[serde(flatten)]
    span: Span,
    access: String,
    definedness: Option<String>,
}

#[derive(Serialize)]
struct Graph {
    blocks: Vec<Block>,
    edges: Vec<Edge>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Block {
    role: Option<&'static str>,
    is_reachable: bool,
    code: Vec<Span>,
}

#[derive(Serialize)]
struct Edge {
    source: usize,
    target: usize,
    kind: String,
}

#[wasm_bindgen]
impl Document {
    /// Returns every scope with its bindings.
    #[wasm_bindgen(js_name = listScopes)]
    pub fn list_scopes(&self) -> Output {
        let (model, source) = (SemanticModel::new(&self.parse), self.source());
        let scopes = model.bindings().scopes().map(|scope| Scope {
            kind: format_variant(scope.kind()),
            name: scope.function().and_then(|it| it.name()).map(|it| Token::text_lossy(&it).into()),
            span: source.convert_range(scope.node().text_range()),
            parent_index: scope.parent().map(|parent| parent.id().index()),
            is_dynamic: scope.is_dynamic(),
            bindings: scope.bindings().map(|it| convert_binding(it, &model, &source)).collect(),
        });
        Output::new(&Vec::from_iter(scopes))
    }

    /// Returns the control-flow graph of the scope at `scope_index`.
    #[wasm_bindgen(js_name = buildControlFlow)]
    pub fn build_control_flow(&self, scope_index: usize) -> Result<Output, Error> {
        let (model, source) = (SemanticModel::new(&self.parse), self.source());
        let scope_count = model.bindings().scopes().len();
        let scope = model.bindings().scopes().nth(scope_index).ok_or_else(|| {
            ErrorCode::InvalidOption
                .with(format_args!("`scopeIndex` must be less than {scope_count}"))
        })?;
        let graph = model.control_flow(scope);
        let blocks = graph.blocks().map(|block| {
            // A statement such as `throw $e;` starts in a reachable block, and ends in an unreachable one.
            let is_reachable = graph.is_block_reachable(block);
            let nodes = graph
                .nodes(block)
                .iter()
                .copied()
                .filter(|&it| is_reachable || !model.is_reachable(it));
            Block {
                role: match block {
                    BlockId::ENTRY => Some("entry"),
                    BlockId::RETURN => Some("return"),
                    BlockId::ABORT => Some("abort"),
                    _ => None,
                },
                is_reachable,
                code: list_outermost_spans(nodes, &source),
            }
        });
        let edges = graph.edges().iter().map(|edge| Edge {
            source: edge.source.index(),
            target: edge.target.index(),
            kind: format_variant(edge.kind),
        });
        Ok(Output::new(&Graph { blocks: blocks.collect(), edges: edges.collect() }))
    }
}

fn convert_binding(
    binding: bindings::Binding<'_>,
    model: &SemanticModel<'_>,
    source: &Source<'_>,
) -> Binding {
    let occurrences = binding.occurrences().map(|occurrence| Occurrence {
        span: source.convert_range(occurrence.text_range()),
        access: format_variant(occurrence.access()),
        definedness: model.definedness(occurrence).map(format_variant),
    });
    Binding {
        name: binding.to_string(),
        kind: format_variant(binding.kind()),
        may_be_used: binding.may_be_used(),
        occurrences: occurrences.collect(),
    }
}

/// Omits those of `nodes` that are inside a later one. `nodes` is in postorder.
fn list_outermost_spans<'p>(
    nodes: impl Iterator<Item = FlatNode<'p>>,
    source: &Source<'_>,
) -> Vec<Span> {
    let mut outermost: Vec<FlatNode<'_>> = Vec::new();
    for node in nodes {
        while outermost.pop_if(|last| node.subtree().contains(&last.index())).is_some() {}
        outermost.push(node);
    }
    outermost.iter().map(|node| source.convert_range(node.text_range())).collect()
}

fn format_variant(variant: impl Debug) -> String {
    format!("{variant:?}")
}
