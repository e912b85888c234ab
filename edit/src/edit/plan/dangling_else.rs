//! Keeps each `else` and `elseif` bound to its own `if`.
//!
//! A statement is *open* if an `else` after it would bind to it: it ends in an `if` that has no
//! `else` and no `endif`. A *branch* is the body of an `if`, or an `elseif` clause. A branch that
//! is open after the edits, and is followed by another clause, gets braces.

use std::collections::HashSet;
use std::iter::{once, successors};

use phront_php::SyntaxKind::*;
use phront_php::{FlatNode, ParseOptions};
use phront_syntax::edit::TextEdit;
use phront_syntax::{Node, Token};

use super::code::Code;
use super::{Change, Changes, Plan};
use crate::edit::list::{find_last_child, is_colon_block};
use crate::edit::snippet::{Category, Snippet, ends_in_html};
use crate::edit::{CodeError, Fit};

/// A statement or clause of the edited tree.
#[derive(Clone, Copy)]
enum Element<'p> {
    Original(FlatNode<'p>),
    /// The code at `position` in [`Change::codes`], for the node at `node_index`.
    New {
        node_index: usize,
        position: usize,
        is_open: bool,
    },
}

impl Change {
    fn codes(&self) -> impl Iterator<Item = &Code> {
        self.before.iter().chain(self.replacement.as_deref()).chain(&self.after)
    }

    fn codes_mut(&mut self) -> impl Iterator<Item = &mut Code> {
        self.before.iter_mut().chain(self.replacement.as_deref_mut()).chain(&mut self.after)
    }
}

/// Returns the elements at the position of `node` after the edits, in source order.
fn list_elements<'p>(changes: &Changes, node: FlatNode<'p>) -> Vec<Element<'p>> {
    let Some(change) = changes.get(&node.index()) else { return vec![Element::Original(node)] };
    let to_element = |(position, code): (usize, &Code)| {
        let is_open = code.is_open && code.fit != Fit::Braces;
        code.has_tokens().then_some(Element::New { node_index: node.index(), position, is_open })
    };
    let mut elements: Vec<_> = change.codes().enumerate().map(to_element).collect();
    if change.keeps_node() {
        elements.insert(change.before.len(), Some(Element::Original(node)));
    }
    elements.into_iter().flatten().collect()
}

/// Returns the last element after the edits among `nodes`, which are in reverse source order.
fn find_last_element<'p>(
    changes: &Changes,
    mut nodes: impl Iterator<Item = FlatNode<'p>>,
) -> Option<Element<'p>> {
    nodes.find_map(|node| list_elements(changes, node).pop())
}

fn iter_children_reversed(node: FlatNode<'_>) -> impl Iterator<Item = FlatNode<'_>> {
    successors(find_last_child(node), Node::previous_sibling)
}

fn is_clause(node: &FlatNode<'_>) -> bool {
    matches!(node.kind(), ElseClause | ElseIfClause)
}

/// Whether `node` is a statement or clause that ends with its body, without an `end...` keyword.
fn ends_with_body(node: FlatNode<'_>) -> bool {
    matches!(node.kind(), IfStmt | ElseClause | WhileStmt | ForStmt | ForeachStmt | DeclareStmt)
        && find_last_child(node)
            .is_some_and(|last| last.token_indices().end == node.token_indices().end)
}

fn is_open_after_edits(changes: &Changes, mut element: Element<'_>) -> bool {
    loop {
        let node = match element {
            Element::New { is_open, .. } => return is_open,
            Element::Original(node) if node.kind() == ElseIfClause => return true,
            Element::Original(node) if ends_with_body(node) => node,
            Element::Original(_) => return false,
        };
        let last = match node.kind() {
            IfStmt => {
                find_last_element(changes, iter_children_reversed(node).take_while(is_clause))
            }
            _ => find_last_element(changes, iter_children_reversed(node).take(1)),
        };
        match last {
            Some(last) => element = last,
            None => return node.kind() == IfStmt,
        }
    }
}

/// Whether the unedited `statement` is open.
pub(super) fn is_open(statement: FlatNode<'_>) -> bool {
    is_open_after_edits(&Changes::new(), Element::Original(statement))
}

/// Parses `text` as clauses of the `if` that contains `sibling`. If the last clause is an `elseif`
/// with an open body, that body gets braces, because another clause may follow.
pub(super) fn parse_clauses(
    sibling: FlatNode<'_>,
    text: &[u8],
    options: &ParseOptions,
) -> Result<Code, CodeError> {
    let uses_colons = find_last_child(sibling).is_some_and(is_colon_block);
    let (prefix, suffix) = if uses_colons { ("if (0):", "\nendif;") } else { ("if (0);", "") };
    let mut text = text.trim_ascii().to_vec();
    let source = [prefix.as_bytes(), &text, suffix.as_bytes()].concat();
    let snippet = Snippet::parse(&source, Category::Statements, options).map_err(|mut error| {
        if let CodeError::Syntax { offset, .. } = &mut error {
            *offset = offset.saturating_sub(prefix.len()).min(text.len());
        }
        error
    })?;
    let [statement] = snippet.roots()[..] else { return Err(CodeError::WrongKind) };
    let last_statement = find_last_child(statement)
        .filter(|clause| clause.kind() == ElseIfClause)
        .and_then(find_last_child)
        .and_then(|body| if uses_colons { find_last_child(body) } else { Some(body) });
    if let Some(range) = last_statement.filter(|&it| is_open(it)).map(|it| it.text_range()) {
        for (offset, brace) in [(range.end(), b" }"), (range.start(), b"{ ")] {
            let offset = (usize::from(offset) - prefix.len()).min(text.len());
            text.splice(offset..offset, *brace);
        }
    }
    Ok(Code { is_open: is_open(statement), ..Code::parse(&text, Category::Tokens, options)? })
}

impl<'p> Plan<'_, 'p> {
    /// Adds braces to each branch that needs them. Returns the edits for the braces that are not
    /// written as part of new code.
    pub(super) fn prevent_dangling_else(&mut self) -> Vec<TextEdit> {
        let mut edits = Vec::new();
        for branch in self.find_affected_branches() {
            self.close_branch(branch, &mut edits);
        }
        edits
    }

    /// Returns the branches whose last statement may have changed.
    fn find_affected_branches(&self) -> Vec<FlatNode<'p>> {
        let (mut visited, mut branches) = (HashSet::new(), Vec::new());
        for &index in self.changes.keys() {
            let mut node = self.get_node(index);
            while (is_clause(&node) || Category::of(node) == Category::Statements)
                && let Some(parent) = node.parent()
                && (parent.kind() != Block || is_colon_block(parent))
                && visited.insert(node.index())
            {
                if parent.kind() == IfStmt && node.kind() != ElseClause {
                    branches.push(node);
                }
                node = parent;
            }
        }
        branches
    }

    fn close_branch(&mut self, branch: FlatNode<'p>, edits: &mut Vec<TextEdit>) -> Option<()> {
        let changes = &self.changes;
        let (body, inserted_clause) = if is_clause(&branch) {
            let elements = list_elements(changes, branch);
            let position = elements.iter().position(|it| matches!(it, Element::Original(_)))?;
            (find_last_child(branch)?, elements.get(position + 1).copied())
        } else {
            (branch, None)
        };
        let next_clause = inserted_clause.or_else(|| {
            successors(branch.next_sibling(), Node::next_sibling)
                .find_map(|clause| list_elements(changes, clause).first().copied())
        })?;
        let mut last = find_last_element(changes, once(body))?;
        if is_colon_block(body) {
            last = find_last_element(changes, iter_children_reversed(body))?;
        }
        if !is_open_after_edits(changes, last) {
            return None;
        }
        match last {
            _ if !is_colon_block(body) => {
                let condition_end = body.start_token()?.previous_significant()?.text_range().end();
                edits.push(TextEdit::insert(condition_end, " {"));
            }
            Element::New { node_index, position, .. } => {
                self.changes.get_mut(&node_index)?.codes_mut().nth(position)?.fit = Fit::Braces;
                return Some(());
            }
            Element::Original(statement) => {
                let range = statement.text_range();
                edits.push(TextEdit::insert(range.start(), "{ "));
                let is_unchanged = changes.range(statement.subtree()).next().is_none();
                if is_unchanged && !ends_in_html(statement.end_token()?) {
                    edits.push(TextEdit::insert(range.end(), " }"));
                    return Some(());
                }
            }
        }
        match next_clause {
            Element::Original(clause) => {
                edits.push(TextEdit::insert(clause.text_range().start(), "} "));
            }
            Element::New { node_index, position, .. } => {
                self.changes.get_mut(&node_index)?.codes_mut().nth(position)?.closes_block = true;
            }
        }
        Some(())
    }
}
