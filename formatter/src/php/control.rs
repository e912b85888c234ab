//! Control structures.

use std::iter::Peekable;

use phront_php::ast::AstNode;
use phront_php::ast::flat::{ElseClause, IfStmt, Stmt};
use phront_php::{FlatNode, SyntaxKind as K};
use phront_syntax::Node;

use super::Formatter;
use super::comments::is_doc_comment;
use super::tokens::Separator;
use crate::document::{Fit, Indent, Line};

impl<'a> Formatter<'a> {
    /// Formats a statement or clause that consists of keywords, a header in parentheses, a body and more
    /// clauses. A keyword that was already written is skipped.
    pub(super) fn format_control_structure(&mut self, mut node: FlatNode<'a>) {
        // A chain of `else if` is as deep as it is long, so it is followed without recursion.
        while let Some(rest) = self.format_until_else(node) {
            node = rest;
        }
    }

    /// Formats `node` up to its final `else` clause, or up to the `if` of an `else if`, and returns that.
    fn format_until_else(&mut self, node: FlatNode<'a>) -> Option<FlatNode<'a>> {
        let mut is_first = self.cursor == node.token_indices().start;
        if is_first {
            self.write_gap();
        }
        let (end, line_offset) = (node.token_indices().end, self.line_offset);
        let mut children = node.children().peekable();
        // Whether the previous body was closed by a brace.
        let mut has_braces = true;
        while self.cursor < end {
            let kind = self.get_kind(self.cursor);
            let child = children.next_if(|child| child.token_indices().start == self.cursor);
            match child {
                Some(body) if Stmt::cast(body).is_some() => {
                    has_braces = self.format_body(node, body, line_offset);
                }
                Some(clause) => {
                    self.separate_clause(has_braces);
                    if clause.kind() == K::ElseClause && clause.token_indices().end == end {
                        return Some(clause);
                    }
                    self.format_node(clause);
                    has_braces = self.separator != Separator::Html && !self.is_colon_syntax(clause);
                }
                None if kind == K::LParen => {
                    self.space_if(node.kind() != K::DeclareStmt);
                    self.format_header_parentheses(node, &mut children);
                }
                None if matches!(kind, K::Semicolon | K::CloseTag) => {
                    self.write_token();
                    break;
                }
                None if node.kind() == K::SwitchStmt && matches!(kind, K::LBrace | K::Colon) => {
                    self.format_cases(&mut children);
                    has_braces = false;
                }
                None => {
                    if !is_first {
                        self.separate_clause(has_braces);
                    }
                    if kind == K::ElseKw && self.merge_else_if(node) {
                        return children.next();
                    }
                    self.write_token();
                }
            }
            is_first = false;
        }
        None
    }

    fn is_colon_syntax(&self, clause: FlatNode<'_>) -> bool {
        let body = clause.children().last();
        body.is_some_and(|body| self.get_kind(body.token_indices().start) == K::Colon)
    }

    fn separate_clause(&mut self, follows_brace: bool) {
        if follows_brace { self.space() } else { self.break_edge_line() }
    }

    /// Writes the next two tokens as `elseif`, if `clause` is an `else if` for which that is the same.
    fn merge_else_if(&mut self, clause: FlatNode<'a>) -> bool {
        let body = ElseClause::cast(clause).and_then(|clause| clause.body());
        let inner_body = body.and_then(|body| IfStmt::cast(*body.syntax())?.body());
        let can_merge = inner_body.is_some_and(|it| !it.syntax().bytes().starts_with(b":"))
            && !self.has_ticks
            && !self.is_in_assertion
            && !self.has_comment_before(self.cursor + 1);
        if can_merge {
            self.replace_token(b"elseif");
            self.advance();
        }
        can_merge
    }

    /// Formats the parentheses after the keyword of `node`, and consumes the `children` in them.
    fn format_header_parentheses(
        &mut self,
        node: FlatNode<'a>,
        children: &mut Peekable<impl Iterator<Item = FlatNode<'a>>>,
    ) {
        let (mut close, mut is_broken) = (self.cursor + 1, false);
        let open = self.cursor;
        let mut parts = node.children().skip_while(|it| it.token_indices().start < open).peekable();
        while self.get_kind(close) != K::RParen {
            close = match parts.next_if(|part| part.token_indices().start == close) {
                Some(part) => part.token_indices().end,
                None => {
                    is_broken |= node.kind() == K::ForStmt
                        && self.get_kind(close + 1) != K::Semicolon
                        && self.is_broken_before(close + 1);
                    close + 1
                }
            };
        }
        self.format_condition(close, is_broken, |formatter, lines| {
            let mut is_first = true;
            while formatter.cursor < close {
                let kind = formatter.get_kind(formatter.cursor);
                let previous = formatter.get_kind(formatter.cursor - 1);
                let part = children.next_if(|it| it.token_indices().start == formatter.cursor);
                if std::mem::take(&mut is_first) || matches!(kind, K::Comma | K::Semicolon) {
                } else if kind == K::Pipe || previous == K::Pipe {
                    // The standards disagree about the types of a `catch`.
                    let pipe = formatter.cursor - usize::from(kind != K::Pipe);
                    formatter.space_if(!formatter.get_gap(pipe).is_empty());
                } else if node.kind() != K::ForStmt {
                    formatter.space();
                } else if formatter.is_broken_before(formatter.cursor) {
                    formatter.line(Line::Hard(0), lines.offset);
                } else if lines.is_in_group && previous == K::Semicolon {
                    formatter.line(Line::SoftOrSpace, 0);
                } else {
                    formatter.space();
                }
                match part {
                    Some(part) if node.kind() == K::DeclareStmt => formatter.format_directive(part),
                    Some(part) => formatter.format_child(node, part),
                    None => formatter.write_token(),
                }
            }
        });
    }

    /// Formats `strict_types=1`.
    fn format_directive(&mut self, directive: FlatNode<'a>) {
        self.has_ticks |= self.get_text(self.cursor).eq_ignore_ascii_case(b"ticks");
        self.format_tight(directive);
    }

    /// Formats the parentheses from the next token to the one at `close`, around a condition.
    pub(super) fn format_condition(
        &mut self,
        close: usize,
        is_broken_inside: bool,
        content: impl FnOnce(&mut Self, InnerLines),
    ) {
        let expands = self.style.expands_conditions;
        let (is_open_broken, is_close_broken) =
            (self.is_broken_before(self.cursor + 1), self.is_broken_before(close));
        let is_broken = is_open_broken || is_close_broken || is_broken_inside;
        self.condition_start = self.cursor + 1;
        if is_broken || !expands && !self.can_wrap() || self.is_single_line {
            let is_expanded = is_broken && expands;
            let is_open_broken = is_open_broken || is_expanded;
            let offset = if is_open_broken { 0 } else { self.level() };
            let lines = InnerLines { is_in_group: false, offset };
            return self.format_brackets(is_open_broken, is_close_broken || is_expanded, |it| {
                content(it, lines);
            });
        }
        self.copy_token();
        let fit = if expands { Fit::AllLines } else { Fit::FirstLine };
        self.document.begin_group(fit, Indent::FromLine(self.indent_width));
        let line = if self.style.pads_brackets { Line::SoftOrSpace } else { Line::Soft };
        self.line(line, 0);
        content(self, InnerLines { is_in_group: true, offset: 0 });
        self.write_comments(Some(0), None);
        self.line(line, -self.level());
        self.copy_token();
        self.document.end_group();
    }

    /// Formats the `body` of `parent`, whose line has the offset `line_offset`. Returns whether it ends
    /// with a brace.
    fn format_body(
        &mut self,
        parent: FlatNode<'a>,
        body: FlatNode<'a>,
        line_offset: usize,
    ) -> bool {
        match self.get_kind(self.cursor) {
            K::LBrace => {
                self.space();
                self.format_braces(body.children());
                true
            }
            K::Colon => {
                self.space_if(self.style.has_space_before_colon);
                self.copy_token();
                let next = self.get_kind(body.token_indices().end);
                let outer_indentation = matches!(next, K::ElseKw | K::ElseifKw)
                    .then(|| self.measure_indentation_at(line_offset).unwrap_or(0));
                self.document.begin_indent(Indent::By(self.indent_width));
                self.format_items(body.children(), outer_indentation);
                self.document.end_indent();
                false
            }
            K::Semicolon | K::CloseTag => {
                self.write_token();
                false
            }
            K::IfKw if parent.kind() == K::ElseClause => {
                self.space();
                self.format_node(body);
                false
            }
            _ => {
                let adds_braces = parent.kind() != K::DeclareStmt && self.can_add_braces(body);
                self.space();
                if adds_braces {
                    self.insert(b"{");
                } else if !self.is_broken_before(self.cursor) {
                    self.format_node(body);
                    return false;
                }
                self.document.begin_indent(Indent::By(self.indent_width));
                self.line(Line::Hard(0), 0);
                self.format_node(body);
                self.document.end_indent();
                if adds_braces {
                    // A doc comment that moved into the braces would lose its declaration.
                    if !self.get_trailing_comments().iter().any(is_doc_comment) {
                        self.write_trailing_comments();
                    }
                    self.line_before_comments(Line::Hard(0), 0);
                    self.insert(b"}");
                }
                adds_braces
            }
        }
    }

    fn can_add_braces(&self, body: FlatNode<'_>) -> bool {
        let last = body.token_indices().end - 1;
        self.get_kind(last) != K::CloseTag || self.dropped_close_tag == Some(last)
    }

    /// Formats the cases of a `switch`, with their braces or the colon before them.
    fn format_cases(&mut self, cases: impl Iterator<Item = FlatNode<'a>>) {
        let has_braces = self.is_at(K::LBrace);
        self.space_if(has_braces || self.style.has_space_before_colon);
        if has_braces && self.get_kind(self.cursor + 1) != K::Semicolon {
            self.write_token_before_comments();
        } else {
            self.copy_token();
        }
        self.document.begin_indent(Indent::By(self.indent_width));
        if matches!(self.get_kind(self.cursor), K::Semicolon | K::CloseTag) {
            self.write_token();
        }
        self.format_items(cases, None);
        self.document.end_indent();
    }

    pub(super) fn format_case(&mut self, case: FlatNode<'a>) {
        let is_default = self.is_at(K::DefaultKw);
        self.write_token();
        let (line_offset, mut statements) = (self.line_offset, case.children().peekable());
        if let Some(value) = statements.next_if(|_| !is_default) {
            self.space();
            self.format_node(value);
        }
        self.write_token();
        let is_on_same_line = self.separator != Separator::Html && !self.has_trivia();
        if let Some(block) = statements.next_if(|it| it.kind() == K::Block && is_on_same_line) {
            self.space();
            self.format_node(block);
            // The edge of the body is inside the block.
            self.keeps_line_break = self.is_broken_before(self.cursor);
        }
        let end = case.token_indices().end;
        let outer_indentation =
            self.has_comment_before(end).then(|| self.measure_indentation_at(line_offset));
        self.document.begin_indent(Indent::By(self.indent_width));
        self.format_items(statements, Some(outer_indentation.flatten().unwrap_or(0)));
        self.document.end_indent();
    }
}

/// How to break a line between the parentheses of a condition.
#[derive(Clone, Copy)]
pub(super) struct InnerLines {
    /// Whether a soft line breaks together with the parentheses.
    is_in_group: bool,
    /// The offset of a hard line.
    offset: i16,
}
