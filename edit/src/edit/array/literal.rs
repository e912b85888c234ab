//! Writes a value in the format of the array literal that will contain it.

use phront_php::ast::flat::{ArrayExpr, Expr};
use phront_php::ast::{AstNode, FlatNodeExt};
use phront_php::{FlatNode, SyntaxKind};
use phront_semantic::eval::{Array, ArrayKey, Value};
use phront_syntax::{Node, Token, lines};

use crate::edit::layout::Layout;

/// A new list of scalars that is longer than this gets one item per line.
const MAX_INLINE_LEN: usize = 60;

/// The format of an array literal.
#[derive(Clone, Debug)]
pub(super) struct Style {
    has_keyword: bool,
    has_double_quotes: bool,
    /// Whether `true`, `false` and `null` are in upper case.
    is_upper_case: bool,
    /// Whether each item starts a line.
    is_multiline: bool,
    has_trailing_comma: bool,
    arrow: &'static str,
    /// The width to which keys are padded so that the arrows are aligned.
    key_width: usize,
    indent_unit: String,
}

impl Style {
    pub(super) fn detect<'p>(layout: &Layout<'p>, array: ArrayExpr<'p>) -> Self {
        let (node, last) = (*array.syntax(), array.items().last());
        let first_string = node.descendants().find(|it| it.kind() == SyntaxKind::StringLiteral);
        // For each key: its distance to the arrow, and the number of blanks in that.
        let widths = array.items().filter_map(|item| {
            let key = *item.key()?.syntax();
            let (range, arrow) = (key.text_range(), key.token_after().text_range().start());
            let gap = usize::from(arrow - range.end());
            Some((String::from_utf8_lossy(key.bytes()).chars().count() + gap, gap))
        });
        let widths: Vec<_> = widths.collect();
        let (last_width, last_gap) = widths.last().copied().unwrap_or((0, 1));
        let mut aligned = widths.iter().rev().take_while(|&&(width, _)| width == last_width);
        let line_start = last.map_or(node.last_token(), |last| last.syntax().first_token());
        let is_multiline = layout.starts_line(line_start.text_range().start());
        let is_aligned = is_multiline && aligned.any(|&(_, gap)| gap > 1);
        let unit = layout.indent_unit(node.text_range().start());
        Self {
            has_keyword: array.keyword().is_some(),
            has_double_quotes: first_string.is_some_and(|it| it.bytes().starts_with(b"\"")),
            is_upper_case: false,
            is_multiline,
            has_trailing_comma: last
                .is_none_or(|last| last.syntax().token_after().kind() == SyntaxKind::Comma),
            arrow: if last_gap == 0 { "=>" } else { " => " },
            key_width: if is_aligned { last_width - 1 } else { 0 },
            indent_unit: String::from_utf8_lossy(unit).into(),
        }
    }

    /// Returns the style for a value that replaces `old`.
    pub(super) fn adapt_to(&self, old: Expr<'_>) -> Self {
        let (mut style, text) = (self.clone(), FlatNode::bytes(*old.syntax()));
        match old {
            Expr::StringLiteral(_) => style.has_double_quotes = text.starts_with(b"\""),
            Expr::ArrayExpr(array) => {
                style.has_keyword = array.keyword().is_some();
                if array.items().next().is_some() {
                    style.is_multiline = lines::has_line_break(text);
                }
            }
            _ if old.is_null() || old.as_bool().is_some() => {
                style.is_upper_case = !text.iter().any(u8::is_ascii_lowercase);
            }
            _ => {}
        }
        style
    }

    pub(super) fn format_item(&self, key: Option<&ArrayKey>, value: &Value) -> Vec<u8> {
        self.format_entry(key, self.key_width, value).into_bytes()
    }

    /// Returns the source of `value`, without indentation on its first and last line.
    pub(super) fn format_value(&self, value: &Value) -> String {
        // `Display` writes one line, and parentheses around a negative number.
        match value {
            Value::Array(array) => self.format_array(array),
            Value::String(_) => {
                let text = value.to_string();
                let content = &text[1..text.len() - 1];
                let can_swap = self.has_double_quotes && !content.contains(['\\', '$', '"']);
                if can_swap { format!("\"{content}\"") } else { text }
            }
            Value::Null | Value::Bool(_) if self.is_upper_case => value.to_string().to_uppercase(),
            _ => value.to_string().trim_matches(['(', ')']).into(),
        }
    }

    fn format_entry(&self, key: Option<&ArrayKey>, key_width: usize, value: &Value) -> String {
        let value = self.format_value(value);
        let Some(key) = key else { return value };
        let key = self.format_value(&key.clone().into());
        let padding = " ".repeat(key_width.saturating_sub(key.chars().count()));
        [&key, &padding, self.arrow, &value].concat()
    }

    fn format_array(&self, array: &Array) -> String {
        let (open, close) = if self.has_keyword { ("array(", ")") } else { ("[", "]") };
        let is_list = array.is_list();
        let items = array
            .iter()
            .map(|(key, value)| self.format_entry(Some(key).filter(|_| !is_list), 0, value));
        let items: Vec<_> = items.collect();
        let inline = items.join(", ");
        let is_short_list = is_list && inline.len() <= MAX_INLINE_LEN && !inline.contains('\n');
        if !self.is_multiline || is_short_list {
            return [open, &inline, close].concat();
        }
        let body =
            format!("\n{}", items.join(",\n")).replace('\n', &format!("\n{}", self.indent_unit));
        [open, &body, if self.has_trailing_comma { ",\n" } else { "\n" }, close].concat()
    }
}
