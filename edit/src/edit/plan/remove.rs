//! Removes nodes.

use std::iter::successors;

use phront_php::SyntaxKind::{self, *};
use phront_php::ast::FlatNodeExt;
use phront_php::{FlatNode, FlatToken};
use phront_syntax::edit::TextEdit;
use phront_syntax::{Node, Token};

use super::Plan;
use super::output::Output;
use super::replace::find_replaceable_range;
use crate::edit::doc_tags::{find_doc_comment, is_declaration};
use crate::edit::list::{Separator, is_colon_block};
use crate::edit::snippet::{Category, ends_in_html, starts_in_html};
use crate::edit::{NodeEditError, code_range};

impl<'p> Plan<'_, 'p> {
    /// Removes each node that [`is_removed_when_empty`] and loses all its items.
    pub(super) fn remove_emptied_parents(&mut self) {
        // Reverse preorder visits a parent after its items, so removals can cascade.
        let mut limit = usize::MAX;
        while let Some((&index, _)) = self.changes.range(..limit).next_back() {
            limit = index;
            let item = self.get_node(index);
            if let Some(parent) = item.parent().filter(|it| is_removed_when_empty(it.kind()))
                && Separator::of_item(item) == Some(Separator::Comma)
                && Separator::Comma.find_previous_item(item).is_none()
                && successors(Some(item), |&it| Separator::Comma.find_next_item(it))
                    .all(|it| self.is_deleted(it))
            {
                self.change_mut(parent).is_removed = true;
            }
        }
    }

    pub(super) fn emit_removal(
        &self,
        node: FlatNode<'p>,
        output: &mut Output<'_, 'p>,
    ) -> Result<(), NodeEditError> {
        let parent = node.parent().ok_or_else(|| NodeEditError::required(node))?;
        let is_handler = |it: &FlatNode<'_>| matches!(it.kind(), CatchClause | FinallyClause);
        let is_first_handler =
            is_handler(&node) && !node.previous_sibling().is_some_and(|it| is_handler(&it));
        match Separator::of_item(node) {
            _ if is_first_handler
                && parent.children().filter(is_handler).all(|it| self.is_deleted(it)) =>
            {
                Err(NodeEditError::required(node))
            }
            Some(Separator::Space) => self.delete_node(node, output),
            Some(separator) => self.delete_item_run(node, parent, separator, output),
            None if matches!(node.kind(), ElseClause | FinallyClause) => {
                self.delete_node(node, output)
            }
            None if Category::of(node) == Category::Statements => {
                let empty_body = if is_colon_block(node) { ":" } else { "{}" };
                output.push_edit(TextEdit::replace(find_replaceable_range(node)?, empty_body));
                Ok(())
            }
            None => self.delete_optional_child(node, parent, output),
        }
    }

    fn delete_node(
        &self,
        node: FlatNode<'p>,
        output: &mut Output<'_, 'p>,
    ) -> Result<(), NodeEditError> {
        if node.start_token().is_some_and(starts_in_html)
            && node.end_token().is_some_and(ends_in_html)
        {
            output.push_edit(TextEdit::delete(node.text_range()));
        } else {
            self.delete_doc_comment(node, output);
            let range = match node.kind() {
                ElseClause | ElseIfClause => find_replaceable_range(node)?,
                _ => code_range(node).ok_or(NodeEditError::CrossesTag)?,
            };
            output.delete_with_whitespace(range);
        }
        Ok(())
    }

    /// Deletes the doc comment before `node`, if `node` is a declaration.
    pub(super) fn delete_doc_comment(&self, node: FlatNode<'p>, output: &mut Output<'_, 'p>) {
        if is_declaration(node)
            && let Some(comment) = find_doc_comment(node).map(|comment| comment.text_range())
            && comment.end() <= node.text_range().start()
        {
            output.delete_with_whitespace(comment);
        }
    }

    /// Deletes the run of consecutive deleted items that starts at `first`, with one separator for
    /// each item. Does nothing if `first` is in the middle of a run.
    fn delete_item_run(
        &self,
        first: FlatNode<'p>,
        list: FlatNode<'p>,
        separator: Separator,
        output: &mut Output<'_, 'p>,
    ) -> Result<(), NodeEditError> {
        let previous = separator.find_previous_item(first);
        if previous.is_some_and(|previous| self.is_deleted(previous)) {
            return Ok(());
        }
        let run = successors(Some(first), |&item| separator.find_next_item(item))
            .take_while(|&item| self.is_deleted(item));
        let last = run.clone().last().unwrap_or(first);
        let has_next = separator.find_next_item(last).is_some();
        let is_pattern = list.is_destructuring_pattern();
        let can_be_empty = !is_pattern
            && matches!(
                list.kind(),
                ArgumentList | ParameterList | ArrayExpr | MatchExpr | ForStmt
            );
        if previous.is_none() && !has_next && !can_be_empty {
            return Err(NodeEditError::required(last));
        }
        if is_pattern && has_next && first.kind() != KeyedItem {
            // The commas stay, so that the following items keep their indices.
            run.for_each(|item| output.delete_exact(item.text_range()));
            return Ok(());
        }
        // A trailing separator stays if and only if the list had one.
        let deletes_preceding = previous.is_some()
            && !has_next
            && (separator.find_after(last).is_none()
                || !self.layout.starts_line(last.text_range().start()));
        for item in run {
            output.delete_with_whitespace(item.text_range());
            let token = if deletes_preceding {
                separator.find_before(item)
            } else {
                separator.find_after(item)
            };
            if let Some(token) = token {
                output.delete_separator(token.text_range());
            }
        }
        for parenthesis in self.find_invalid_type_parentheses(list).into_iter().flatten() {
            output.delete_exact(parenthesis.text_range());
        }
        Ok(())
    }

    /// If only one member of the type `list` remains, returns the parentheses that PHP then rejects:
    /// those of `(A)|B`, or of `(A&B)` outside a union.
    fn find_invalid_type_parentheses(&self, list: FlatNode<'p>) -> Option<[FlatToken<'p>; 2]> {
        if !matches!(list.kind(), UnionType | IntersectionType) {
            return None;
        }
        let mut remaining = list.children().filter(|&member| !self.is_deleted(member));
        let member = remaining.next().filter(|_| remaining.next().is_none())?;
        let change = self.changes.get(&member.index());
        let member_count =
            change.map_or(1, |it| it.before.len() + usize::from(!it.is_removed) + it.after.len());
        let group = match list.kind() {
            UnionType => Some(member).filter(|_| change.is_none_or(|it| it.keeps_node()))?,
            _ => list.parent()?,
        };
        let parentheses = [group.start_token()?, group.end_token()?];
        (member_count == 1 && group.kind() == ParenType).then_some(parentheses)
    }
}

/// Whether a node of `kind` requires at least one item, and can be removed with its last item.
fn is_removed_when_empty(kind: SyntaxKind) -> bool {
    matches!(
        kind,
        UseDecl
            | ConstDecl
            | ClassConstDecl
            | PropertyDecl
            | TraitUse
            | EchoStmt
            | GlobalStmt
            | StaticStmt
            | UnsetStmt
            | AttributeGroup
            | CaptureList
            | ExtendsClause
            | ImplementsClause
    )
}
