//! Replaces nodes.

use std::collections::HashMap;

use phront_php::FlatNode;
use phront_php::SyntaxKind::*;
use phront_semantic::Parse;
use phront_syntax::{Node, TextRange, Token};

use super::code::Code;
use super::output::Output;
use super::{Plan, PlanError, overlap_error};
use crate::edit::indentation::shares_indented_line;
use crate::edit::layout::{self, comments, has_comment_in_token};
use crate::edit::list::{Separator, is_colon_block};
use crate::edit::position::Position;
use crate::edit::snippet::{Category, Snippet};
use crate::edit::writer::Writer;
use crate::edit::{Indentation, NodeEditError, can_write, code_range};

impl<'p> Plan<'_, 'p> {
    pub(super) fn record_replacement(
        &mut self,
        index: usize,
        text: &[u8],
        indentation: Indentation,
    ) -> Result<(), PlanError> {
        let node = self.get_node(index);
        let is_file_style = indentation == Indentation::Relative
            && shares_indented_line(self.layout, node.text_range(), text);
        let indentation = if is_file_style { Indentation::Dedented } else { indentation };
        let code = Code { indentation, ..self.parse_replacement(node, text)? };
        match &mut self.change_mut(node).replacement {
            Some(other) if other.snippet.parse.source() != code.snippet.parse.source() => {
                return Err(overlap_error(node, node).into());
            }
            replacement => *replacement = Some(Box::new(code)),
        }
        Ok(())
    }

    fn parse_replacement(&self, node: FlatNode<'p>, text: &[u8]) -> Result<Code, NodeEditError> {
        if is_colon_block(node) {
            // The block includes its colon, which no statement can replace.
            return Err(NodeEditError::DoesNotFit);
        }
        let (parse, category) = (self.layout.parse, Category::of(node));
        let mut code = Code::parse_for(node, text, category, parse.options())?;
        check_comments(parse, find_replaceable_range(node)?, &code.snippet)?;
        let position = Position::with_options(&node, None, parse.options());
        if category != Category::Tokens {
            code.fit = position.fit_written(&code.snippet.roots());
        }
        let has_comments = comments(&code.snippet.parse, code.snippet.range).next().is_some();
        if !can_write(node, code.fit) || (has_comments && !position.takes_comments()) {
            return Err(NodeEditError::DoesNotFit);
        }
        Ok(code)
    }

    pub(super) fn emit_replacement(
        &self,
        node: FlatNode<'p>,
        code: &Code,
        output: &mut Output<'_, 'p>,
    ) -> Result<(), NodeEditError> {
        let mut writer = Writer::new(self.layout, find_replaceable_range(node)?);
        code.write(&mut writer);
        output.push_writer(writer);
        Ok(())
    }
}

/// Like [`code_range`], but also rejects a body whose final `?>` would become an empty statement
/// before the `else`, `elseif` or `while` that continues the enclosing statement.
pub(super) fn find_replaceable_range(node: FlatNode<'_>) -> Result<TextRange, NodeEditError> {
    let splits_statement = |close_tag: phront_php::FlatToken<'_>| {
        let next_kind = close_tag.next_significant().map(|next| next.kind());
        let is_loop_body = node.parent().is_some_and(|parent| parent.kind() == DoWhileStmt);
        (Separator::of_item(node).is_none() || node.kind() == ElseIfClause)
            && !is_colon_block(node)
            && (is_loop_body || matches!(next_kind, Some(ElseKw | ElseifKw)))
    };
    let close_tag = node.end_token().filter(|last| last.kind() == CloseTag);
    code_range(node)
        .filter(|_| !close_tag.is_some_and(splits_statement))
        .ok_or(NodeEditError::CrossesTag)
}

/// Checks that `new` contains every comment in `range` of `old`, ignoring whitespace.
fn check_comments(old: &Parse, range: TextRange, new: &Snippet) -> Result<(), NodeEditError> {
    let strip_whitespace = |parse, comment| -> Vec<u8> {
        let text = layout::text(parse, comment).iter().copied();
        text.filter(|byte| !byte.is_ascii_whitespace()).collect()
    };
    let mut count_deltas = HashMap::<_, isize>::new();
    for (parse, range, delta) in [(old, range, -1), (&new.parse, new.range, 1)] {
        for comment in comments(parse, range) {
            *count_deltas.entry(strip_whitespace(parse, comment)).or_default() += delta;
        }
    }
    let drops_hidden =
        has_comment_in_token(old, range) && !has_comment_in_token(&new.parse, new.range);
    if drops_hidden || count_deltas.values().any(|&delta| delta < 0) {
        return Err(NodeEditError::DropsComment);
    }
    Ok(())
}
