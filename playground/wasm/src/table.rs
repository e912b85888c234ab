//! Trees and token lists as columns of integers.

use std::collections::HashMap;

use phront::syntax::print::walk_with_fields;
use phront::syntax::{FlatNode, Kind, WalkEvent};
use phront::{Node, TextRange, Token};
use serde::Serialize;

use crate::{Diagnostic, Output, Source, Span};

/// The values of the column `types`.
#[derive(Clone, Copy, PartialEq)]
enum ElementType {
    Node,
    Token,
    Trivia,
}

/// The nodes and tokens of one or more trees, in preorder.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TreeTable {
    /// The name of each kind, by its number.
    pub kind_names: Vec<String>,
    /// For a loaded grammar, the rule of each kind of node.
    pub rule_names: Vec<String>,
    /// The field with the number `n` has the index `n - 1`; 0 is no field.
    field_names: Vec<&'static str>,
    diagnostics: Vec<Diagnostic>,
    #[serde(skip)]
    field_numbers: HashMap<&'static str, u32>,
    #[serde(skip)]
    columns: [Vec<u32>; 7],
}

impl TreeTable {
    /// Appends the tree under `root`, trivia included.
    pub fn push_tree<K: Kind>(&mut self, root: FlatNode<'_, K>, source: &Source<'_>) {
        let [types, kinds, fields, starts, ends, depths, subtree_ends] = &mut self.columns;
        let mut open_rows = Vec::new();
        for (field, event) in walk_with_fields(&root) {
            let row = kinds.len();
            let (element_type, kind, range) = match event {
                WalkEvent::Enter(node) => (ElementType::Node, node.kind(), node.text_range()),
                WalkEvent::Token(token) if token.is_trivia() => {
                    (ElementType::Trivia, token.kind(), token.text_range())
                }
                WalkEvent::Token(token) => (ElementType::Token, token.kind(), token.text_range()),
                WalkEvent::Exit(_) => {
                    let open_row: usize = open_rows.pop().expect("a node is open");
                    subtree_ends[open_row] = row as u32;
                    continue;
                }
            };
            let Span { start, end } = source.convert_range(range);
            types.push(element_type as u32);
            kinds.push(kind.raw().0.into());
            fields.push(field.map_or(0, |name| {
                *self.field_numbers.entry(name).or_insert_with(|| {
                    self.field_names.push(name);
                    self.field_names.len() as u32
                })
            }));
            starts.push(start);
            ends.push(end);
            depths.push(open_rows.len() as u32);
            subtree_ends.push(row as u32 + 1);
            if element_type == ElementType::Node {
                open_rows.push(row);
            }
        }
    }

    /// Converts it to a result that also has `diagnostics`.
    pub fn finish(mut self, diagnostics: Vec<Diagnostic>) -> Output {
        self.diagnostics = diagnostics;
        Output::new(&self).with_columns(&self.columns)
    }
}

/// Tokens in source order.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TokenTable<'a> {
    kind_names: Vec<&'a str>,
    /// For PHP, the mode stacks that the column `contexts` refers to.
    pub mode_stacks: Vec<Vec<&'static str>>,
    diagnostics: Vec<Diagnostic>,
    #[serde(skip)]
    kind_indices: HashMap<&'a str, u32>,
    #[serde(skip)]
    columns: [Vec<u32>; 4],
}

impl<'a> TokenTable<'a> {
    /// Appends a token. `context` is an index into `mode_stacks`, or a grammar's channel.
    pub fn push_token(
        &mut self,
        kind: &'a str,
        range: TextRange,
        context: u32,
        source: &Source<'_>,
    ) {
        let [kinds, starts, ends, contexts] = &mut self.columns;
        let Span { start, end } = source.convert_range(range);
        kinds.push(*self.kind_indices.entry(kind).or_insert_with(|| {
            self.kind_names.push(kind);
            self.kind_names.len() as u32 - 1
        }));
        starts.push(start);
        ends.push(end);
        contexts.push(context);
    }

    /// Converts it to a result that also has `diagnostics`.
    pub fn finish(mut self, diagnostics: Vec<Diagnostic>) -> Output {
        self.diagnostics = diagnostics;
        Output::new(&self).with_columns(&self.columns)
    }
}
