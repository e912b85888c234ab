//! Inserts list items.

use std::mem;

use phront_php::FlatNode;
use phront_php::SyntaxKind::*;
use phront_php::ast::FlatNodeExt;
use phront_syntax::edit::TextEdit;
use phront_syntax::{Node, TextRange, TextSize, Token, lines};

use super::code::{Code, Spacing};
use super::output::Output;
use super::replace::find_replaceable_range;
use super::{Change, Plan};
use crate::edit::action::Side;
use crate::edit::doc_tags::is_declaration;
use crate::edit::layout::{comments, size, text};
use crate::edit::list::{Separator, find_first_statement, find_last_child};
use crate::edit::snippet::{Category, ends_in_html, starts_in_html};
use crate::edit::writer::Writer;
use crate::edit::{CodeError, NodeEditError};

impl<'p> Plan<'_, 'p> {
    /// Records `text` as a new item on `side` of `sibling`. `spacing` defaults to the sibling's.
    pub(super) fn record_insertion(
        &mut self,
        sibling: FlatNode<'p>,
        side: Side,
        text: &[u8],
        spacing: Option<Spacing>,
    ) -> Result<(), NodeEditError> {
        let separator = get_separator(sibling)?;
        // The sibling of an expression can also be `name: $a` or `$key => $a`.
        let category = match Category::of(sibling) {
            Category::Expression => Category::Tokens,
            category => category,
        };
        let mut code = Code::parse_for(sibling, text, category, self.layout.parse.options())?;
        check_item(&code, separator)?;
        code.spacing = spacing.unwrap_or_else(|| match Spacing::next_to(self.layout, sibling) {
            Spacing::Line => code.compute_own_spacing(),
            spacing => spacing,
        });
        // Imports are recorded first, but PHP requires `declare` and `namespace` to precede them.
        let items = self.change_mut(sibling).insertions_mut(side);
        let is_header = code.starts_with(DeclareStmt) || code.starts_with(NamespaceDecl);
        let import =
            is_header.then(|| items.iter().position(|it| it.starts_with(UseDecl))).flatten();
        items.insert(import.unwrap_or(items.len()), code);
        Ok(())
    }

    pub(super) fn record_append(
        &mut self,
        list: FlatNode<'p>,
        text: &[u8],
    ) -> Result<(), NodeEditError> {
        if let Some(last) = find_last_child(list).filter(|&it| Separator::of_item(it).is_some()) {
            return self.record_insertion(last, Side::After, text, None);
        }
        let (category, separator) =
            classify_empty_list(list).ok_or_else(|| NodeEditError::not_a_list(list))?;
        let mut code = Code::parse(text, category, self.layout.parse.options())?;
        check_item(&code, separator)?;
        code.spacing = code.compute_own_spacing();
        self.change_mut(list).inside.push(code);
        Ok(())
    }

    /// Makes the items that are inserted next to a removed item take its position, so that the
    /// insertion and the removal do not edit the same separator.
    pub(super) fn move_insertions_to_removed_items(&mut self) {
        if self.changes.values().all(|change| change.before.is_empty() && change.after.is_empty()) {
            return;
        }
        let removed = self.changes.iter().filter(|(_, change)| change.is_removed);
        for item in removed.map(|(&index, _)| self.get_node(index)).collect::<Vec<_>>() {
            let Some(separator) = Separator::of_item(item) else { continue };
            let mut take_insertions = |sibling: Option<FlatNode<'p>>, side| {
                let change = self.changes.get_mut(&sibling?.index()).filter(|it| !it.is_removed)?;
                Some(mem::take(change.insertions_mut(side)))
            };
            let leading = take_insertions(separator.find_previous_item(item), Side::After);
            let trailing = take_insertions(separator.find_next_item(item), Side::Before);
            let change = self.change_mut(item);
            change.before.splice(..0, leading.into_iter().flatten());
            change.after.extend(trailing.into_iter().flatten());
        }
    }

    /// Writes `items` before `sibling` and its leading comments.
    pub(super) fn emit_before(
        &self,
        sibling: FlatNode<'p>,
        items: &[Code],
        output: &mut Output<'_, 'p>,
    ) -> Result<(), NodeEditError> {
        if items.is_empty() {
            return Ok(());
        }
        let separator = get_separator(sibling)?;
        let first = sibling.start_token().filter(|&first| !starts_in_html(first));
        let first = first.ok_or(NodeEditError::CrossesTag)?;
        let start = self.layout.find_leading_comments_start(first);
        let start = self.skip_file_header(sibling, start).unwrap_or(start);
        let mut writer = Writer::new(self.layout, TextRange::empty(start));
        if items[0].spacing == Spacing::BlankLine {
            self.insert_blank_line(sibling.previous_sibling(), Some(sibling), output);
        }
        for (index, item) in items.iter().enumerate() {
            item.write(&mut writer);
            let spacing = items.get(index + 1).unwrap_or(item).spacing.max(item.spacing);
            self.write_separator(&mut writer, separator, spacing, start);
        }
        output.push_writer(writer);
        Ok(())
    }

    /// If the comment at `start` describes the file and not `statement`, returns the offset after
    /// it. That is a first comment of several lines, before a statement that declares nothing.
    fn skip_file_header(&self, statement: FlatNode<'p>, start: TextSize) -> Option<TextSize> {
        let parse = self.layout.parse;
        let before = TextRange::up_to(statement.text_range().start());
        let header = comments(parse, before).next().filter(|it| it.start() == start)?;
        let rest = parse.source()[header.end().into()..].trim_ascii_start();
        let is_header = find_first_statement(parse.root()) == Some(statement)
            && !is_declaration(statement)
            && lines::has_line_break(text(parse, header));
        is_header.then(|| size(parse.source().len() - rest.len()))
    }

    /// Writes `items` after `sibling` and its trailing comments.
    pub(super) fn emit_after(
        &self,
        sibling: FlatNode<'p>,
        items: &[Code],
        output: &mut Output<'_, 'p>,
    ) -> Result<(), NodeEditError> {
        let Some(first_item) = items.first() else { return Ok(()) };
        let (layout, range, separator) =
            (self.layout, sibling.text_range(), get_separator(sibling)?);
        let last = sibling.end_token().filter(|&last| !ends_in_html(last));
        let last = last.ok_or(NodeEditError::CrossesTag)?;
        let next_separator = separator.find_after(sibling);
        let end = layout.find_trailing_comments_end(next_separator.unwrap_or(last));
        let mut writer;
        if first_item.spacing >= Spacing::Line && layout.ends_line(end) {
            if next_separator.is_none() {
                output.push_edit(TextEdit::insert(range.end(), separator.text()));
            }
            writer = Writer::new(layout, TextRange::empty(end));
            for (index, item) in items.iter().enumerate() {
                let spacing = items[index.saturating_sub(1)].spacing.max(item.spacing);
                self.write_separator(&mut writer, Separator::Space, spacing, range.start());
                item.write(&mut writer);
                if next_separator.is_some() || index + 1 < items.len() {
                    writer.push(separator.text());
                }
            }
            if items[items.len() - 1].spacing == Spacing::BlankLine {
                self.insert_blank_line(Some(sibling), sibling.next_sibling(), output);
            }
        } else {
            let end = layout.find_trailing_comments_end(last);
            // Without a separator, comments between two items on one line belong to the second.
            let precedes_item = separator == Separator::Space && sibling.next_sibling().is_some();
            let offset = if precedes_item || layout.ends_line(end) { range.end() } else { end };
            writer = Writer::new(layout, TextRange::empty(offset));
            for item in items {
                self.write_separator(&mut writer, separator, item.spacing, range.start());
                item.write(&mut writer);
            }
        }
        output.push_writer(writer);
        Ok(())
    }

    /// Inserts a blank line above `next` and its comments, if `previous` ends on the line before
    /// and only one of the two has insertions.
    fn insert_blank_line(
        &self,
        previous: Option<FlatNode<'p>>,
        next: Option<FlatNode<'p>>,
        output: &mut Output<'_, 'p>,
    ) {
        let Some((previous, next)) = previous.zip(next) else { return };
        let [first, second] = [previous, next].map(|node| self.changes.get(&node.index()));
        let is_changed_twice = first.is_some_and(|it| it.is_removed || !it.after.is_empty())
            && second.is_some_and(|it| it.is_removed || !it.before.is_empty());
        let end = self.layout.find_trailing_comments_end(previous.last_token());
        let start = self.layout.find_leading_comments_start(next.first_token());
        if !is_changed_twice
            && !ends_in_html(previous.last_token())
            && self.layout.is_on_next_line(end, start)
            && let Some(offset) = self.layout.find_line_start(start)
        {
            output.push_edit(TextEdit::insert(offset, self.layout.line_end(end)));
        }
    }

    /// Replaces the removed `item` with the items that are inserted before and after it.
    pub(super) fn emit_substitution(
        &self,
        item: FlatNode<'p>,
        change: &Change,
        output: &mut Output<'_, 'p>,
    ) -> Result<(), NodeEditError> {
        let (range, separator) = (find_replaceable_range(item)?, get_separator(item)?);
        let mut writer = Writer::new(self.layout, range);
        let mut previous_spacing = None;
        for code in change.before.iter().chain(&change.after) {
            if let Some(spacing) = previous_spacing.replace(code.spacing) {
                let spacing = spacing.max(code.spacing);
                self.write_separator(&mut writer, separator, spacing, range.start());
            }
            code.write(&mut writer);
        }
        // A first import is separated from the next statement by a blank line.
        if previous_spacing > Some(Spacing::next_to(self.layout, item))
            && let Some(next) = item.next_sibling().and_then(|next| next.start_token())
            && self
                .layout
                .is_on_next_line(range.end(), self.layout.find_leading_comments_start(next))
        {
            writer.line(b"");
        }
        output.push_writer(writer);
        Ok(())
    }

    /// Writes `items` into `list`, which is empty.
    pub(super) fn emit_inside(
        &self,
        list: FlatNode<'p>,
        items: &[Code],
        output: &mut Output<'_, 'p>,
    ) {
        let Some((first_item, other_items)) = items.split_first() else { return };
        let Some((_, separator)) = classify_empty_list(list) else { return };
        // The closing bracket is one byte long.
        let (layout, end) = (self.layout, list.text_range().end() - size(1));
        let mut writer;
        if list.bytes().ends_with(b"}") || layout.starts_line(end) {
            let content = layout.parse.source()[..end.into()].trim_ascii_end();
            writer = Writer::new(layout, TextRange::new(size(content.len()), end));
            let (outer, inner) = (layout.indent(end), layout.indent(size(content.len())));
            // A line comment in the list determines the indentation.
            let unit = inner
                .strip_prefix(outer)
                .filter(|unit| !unit.is_empty() && !content.ends_with(b"*/"));
            let indent = [outer, unit.unwrap_or_else(|| layout.indent_unit(end))].concat();
            writer.line(&indent);
            first_item.write(&mut writer);
            for (previous, item) in items.iter().zip(other_items) {
                writer.push(separator.text());
                if previous.spacing.max(item.spacing) == Spacing::BlankLine {
                    writer.line(b"");
                }
                writer.line(&indent);
                item.write(&mut writer);
            }
            writer.line(outer);
        } else {
            writer = Writer::new(layout, TextRange::empty(end));
            first_item.write(&mut writer);
            for item in other_items {
                self.write_separator(&mut writer, separator, Spacing::Space, end);
                item.write(&mut writer);
            }
        }
        output.push_writer(writer);
    }

    /// Writes the text between two items. A new line is indented like the line at `indent_offset`.
    fn write_separator(
        &self,
        writer: &mut Writer<'_>,
        separator: Separator,
        spacing: Spacing,
        indent_offset: TextSize,
    ) {
        if separator == Separator::Bar && spacing == Spacing::Space {
            writer.push(b" ");
        }
        writer.push(separator.text());
        if spacing == Spacing::BlankLine {
            writer.line(b"");
        }
        match spacing {
            Spacing::None => {}
            Spacing::Space => writer.push(b" "),
            Spacing::Line | Spacing::BlankLine => writer.line(self.layout.indent(indent_offset)),
        }
    }
}

fn get_separator(item: FlatNode<'_>) -> Result<Separator, NodeEditError> {
    Separator::of_item(item).ok_or_else(|| NodeEditError::not_a_list(item))
}

/// Rejects an empty item, which would leave two adjacent separators.
fn check_item(code: &Code, separator: Separator) -> Result<(), CodeError> {
    if separator == Separator::Space || code.has_tokens() {
        Ok(())
    } else {
        Err(CodeError::WrongKind)
    }
}

/// Returns the category of the items of `list` and their separator, if `list` can be empty.
fn classify_empty_list(list: FlatNode<'_>) -> Option<(Category, Separator)> {
    Some(match (list.kind(), list.end_token()?.kind()) {
        (Block, RBrace) => (Category::Statements, Separator::Space),
        (ClassBody, RBrace) => (Category::Members, Separator::Space),
        (HookList | SwitchStmt, RBrace) => (Category::Tokens, Separator::Space),
        (MatchExpr, RBrace)
        | (ArgumentList | ParameterList | ArrayExpr | ListExpr, RParen | RBracket) => {
            (Category::Tokens, Separator::Comma)
        }
        _ => return None,
    })
}
