//! Sequences of statements, members or cases, and the blank lines between them.

use std::ops::RangeInclusive;

use memchr::memmem;
use phront_php::ast::AstNode;
use phront_php::ast::flat::{ClassLike, Stmt};
use phront_php::{FlatNode, FlatToken, SyntaxKind as K};
use phront_syntax::lines::{BYTE_ORDER_MARK, has_line_break, line_breaks};
use phront_syntax::{Node, Token};

use super::Formatter;
use super::comments::is_doc_comment;
use super::tokens::Separator;
use crate::document::{Indent, Line};

/// The innermost statement, member or case that contains `token` and is an item of a sequence.
pub(crate) fn find_item(token: FlatToken<'_>) -> Option<FlatNode<'_>> {
    token.parent_node().ancestors().find(|node| is_item(*node))
}

/// Whether `node` is an item of a sequence of statements, members or cases.
pub(crate) fn is_item(node: FlatNode<'_>) -> bool {
    node.parent().is_some_and(|parent| match parent.kind() {
        K::SourceFile | K::Block | K::ClassBody => true,
        K::SwitchStmt => node.kind() == K::SwitchCase,
        K::SwitchCase => Stmt::can_cast(node.kind()),
        _ => false,
    })
}

impl<'a> Formatter<'a> {
    pub(super) fn format_source_file(&mut self) {
        let root = self.parse.root();
        let mut statements = root.children().peekable();
        let is_code = self.classify_file();
        if self.get_text(0) == BYTE_ORDER_MARK {
            self.write_token();
            statements.next();
        }
        if self.separator == Separator::Html && self.has_trivia() {
            self.format_header(statements.peek().copied(), is_code);
        }
        let dropped_close_tag = self.dropped_close_tag;
        let is_kept = |it: &FlatNode<'_>| Some(it.token_indices().start) != dropped_close_tag;
        self.format_items(statements.filter(is_kept), None);
        if self.separator == Separator::TagSpace {
            self.separator = Separator::None;
        }
        self.line(Line::Hard(0), 0);
    }

    /// Formats the opening tag that starts a file, and the comments before its `first` statement.
    /// `is_code` is false for a template.
    fn format_header(&mut self, first: Option<FlatNode<'_>>, is_code: bool) {
        self.write_open_tag();
        let has_header =
            self.has_trivia() && is_doc_comment(&self.trivia[0]) || first.is_some_and(is_header);
        if !is_code && (self.separator == Separator::TagSpace || !has_header) {
            return;
        }
        if self.separator == Separator::TagSpace {
            self.separator = Separator::None;
        }
        let first = first.filter(|it| Some(it.token_indices().start) != self.dropped_close_tag);
        if !self.style.inserts_blank_lines || first.is_none() && !self.has_trivia() {
            return;
        }
        // A directive such as `// phpcs:ignoreFile` can apply to the line of the tag.
        if self.has_trivia() && self.source[self.get_trivia_start()..].starts_with(b"// phpcs:") {
            self.write_trailing_comments();
        }
        self.line_before_comments(Line::Hard(1), 0);
        let trivia = self.trivia;
        self.write_comments(Some(0), None);
        let describes_file = |first: FlatNode<'_>| match &trivia[..trivia.len() - self.trivia.len()]
        {
            [.., last] if is_header(first) => is_doc_comment(last),
            [only] if is_doc_comment(only) && first.kind() == K::ExprStmt => {
                let text = &self.source[self.trim_trivia(only)];
                memmem::find(text, b"@var").is_none() && has_line_break(text)
            }
            _ => false,
        };
        if first.is_some_and(describes_file) {
            self.line_before_comments(Line::Hard(1), 0);
        }
    }

    /// Formats `{`, the `items` on indented lines, and `}`.
    pub(super) fn format_braces(&mut self, items: impl Iterator<Item = FlatNode<'a>>) {
        self.write_token_before_comments();
        self.format_after_brace(items);
    }

    /// Like [`Self::format_braces`], after the `{`.
    pub(super) fn format_after_brace(&mut self, items: impl Iterator<Item = FlatNode<'a>>) {
        self.document.begin_indent(Indent::By(self.indent_width));
        self.format_items(items, None);
        self.document.end_indent();
        self.break_edge_line();
        self.copy_token();
    }

    /// Breaks the line at the start or the end of a block.
    #[inline]
    pub(super) fn break_edge_line(&mut self) {
        let max = if self.style.keeps_edge_blank_lines { self.style.max_blank_lines } else { 0 };
        self.break_line(0, max, 0);
    }

    /// Formats `items`, each on a new line, and the comments after them. `outer_indentation` is that of
    /// [`Self::write_comments`].
    pub(super) fn format_items(
        &mut self,
        items: impl Iterator<Item = FlatNode<'a>>,
        outer_indentation: Option<usize>,
    ) {
        let alignment_start = self.aligned_operators.len();
        let (mut previous, mut is_in_region) = (None, false);
        // The end of the suppressed range that the previous item is in.
        let mut suppressed_end = None;
        for item in items {
            let end = self.find_suppressed_end(item);
            let continues_suppressed = end.is_some() && end == suppressed_end;
            suppressed_end = end;
            if !continues_suppressed {
                self.enter_region(&mut is_in_region);
                self.separate_items(previous, item);
            }
            let operator_count = self.aligned_operators.len();
            if operator_count > alignment_start
                && line_breaks(self.get_gap(self.cursor)).count() > 1
            {
                self.align_operators(alignment_start, false);
            }
            let operator_count = self.aligned_operators.len();

            self.mark_if(|marked| *marked.start() == item.index(), !continues_suppressed);
            let follows_tag = self.separator != Separator::Hard;
            let was_in_tag_statement =
                std::mem::replace(&mut self.is_in_tag_statement, follows_tag);
            if end.is_some() {
                self.write_suppressed(item, continues_suppressed);
            } else if self.separator == Separator::Hard {
                self.set_alignment_target(item, None);
                self.format_node(item);
            } else {
                self.format_from_line(|formatter| formatter.format_node(item));
            }
            self.is_in_tag_statement = was_in_tag_statement;
            self.mark_if(|marked| *marked.end() == item.index(), false);

            if self.aligned_operators.len() == operator_count {
                self.align_operators(alignment_start, false);
            }
            previous = Some(item);
        }
        self.align_operators(alignment_start, false);
        if self.has_trivia() {
            self.enter_region(&mut is_in_region);
            if previous.is_none() && outer_indentation.is_none() && self.is_at(K::RBrace) {
                self.write_trailing_comments();
                if self.has_trivia() {
                    self.break_edge_line();
                }
            }
            self.write_comments(Some(0), outer_indentation);
        }
        if is_in_region {
            self.document.end_indent();
        }
    }

    /// Formats `content`, which starts at the next token, with the indentation of that token's line.
    #[inline]
    pub(super) fn format_from_line(&mut self, content: impl FnOnce(&mut Self)) {
        self.write_gap();
        self.document.begin_indent(Indent::FromLine(0));
        content(self);
        self.document.end_indent();
    }

    /// At an opening tag, indents the remaining items as the tag's line is. In a statement that does not
    /// follow a tag, such as a method, they stay right of that statement.
    #[inline]
    fn enter_region(&mut self, is_in_region: &mut bool) {
        if self.separator == Separator::Html && !self.is_at(K::InlineHtml) {
            if std::mem::replace(is_in_region, true) {
                self.document.end_indent();
            }
            self.write_open_tag();
            let tolerance = if self.is_in_tag_statement { u16::MAX } else { self.indent_width - 1 };
            self.document.begin_indent(Indent::NearLine(tolerance));
        }
    }

    #[inline]
    fn separate_items(&mut self, previous: Option<FlatNode<'_>>, item: FlatNode<'_>) {
        let max = self.style.max_blank_lines;
        match previous {
            _ if self.separator == Separator::Hard => {}
            _ if self.is_at(K::CloseTag) => self.space(),
            None if self.keeps_line_break => self.break_line(0, max, 0),
            None => self.break_edge_line(),
            _ if self.is_at(K::Semicolon)
                && self.get_kind(self.cursor - 1) == K::RBrace
                && !self.is_broken_before(self.cursor) => {}
            Some(previous) => match self.count_required_blank_lines(previous, item) {
                Some((min, max)) => self.break_line(min, max, 0),
                None => self.break_line(0, max, 0),
            },
        }
    }

    /// The least and the most blank lines between two items, if the standard has a rule for them.
    #[inline]
    fn count_required_blank_lines(
        &self,
        previous: FlatNode<'_>,
        next: FlatNode<'_>,
    ) -> Option<(u8, u8)> {
        let has_body = |item: FlatNode<'_>| {
            is_declaration(item) && self.get_kind(item.token_indices().end - 1) == K::RBrace
        };
        let get_import_kind = |import: FlatNode<'_>| {
            let kind = self.get_kind(import.token_indices().start + 1);
            matches!(kind, K::FunctionKw | K::ConstKw).then_some(kind)
        };
        match (previous.kind(), next.kind()) {
            _ if !self.style.inserts_blank_lines || self.keeps_line_break => None,
            (K::UseDecl, K::UseDecl) | (K::TraitUse, K::TraitUse)
                if get_import_kind(previous) == get_import_kind(next) =>
            {
                (!self.has_trivia()).then_some((0, 0))
            }
            (K::DeclareStmt, K::DeclareStmt) => None,
            _ if is_header(previous) || next.kind() == K::NamespaceDecl => Some((1, 1)),
            (K::TraitUse, _) => Some((1, 1)),
            _ if has_body(previous) || has_body(next) => Some((1, self.style.max_blank_lines)),
            _ => None,
        }
    }

    /// Puts a marker here if `is_marked`, after the gap before the next token if `is_after_gap`.
    #[inline]
    fn mark_if(
        &mut self,
        is_marked: impl FnOnce(&RangeInclusive<usize>) -> bool,
        is_after_gap: bool,
    ) {
        if self.marked_items.as_ref().is_some_and(is_marked) {
            if is_after_gap {
                let starts_line = self.separator == Separator::Hard;
                self.write_gap();
                if starts_line {
                    self.separator = Separator::Hard;
                }
            }
            self.document.marker();
            self.source_markers.push(self.offset);
        }
    }

    /// The end of the suppressed range that contains `item`.
    #[inline]
    fn find_suppressed_end(&mut self, item: FlatNode<'_>) -> Option<usize> {
        let tokens = item.token_indices();
        while self.suppressed.pop_if(|range| range.end <= tokens.start).is_some() {}
        let range = self.suppressed.last()?;
        (range.start <= tokens.start && tokens.end <= range.end).then_some(range.end)
    }

    /// Copies `item` with its indentation, and also the gap before it if `includes_gap`.
    #[cold]
    pub(super) fn write_suppressed(&mut self, item: FlatNode<'_>, includes_gap: bool) {
        let starts_line = self.separator == Separator::Hard;
        if !includes_gap {
            self.write_gap();
            if let Some(line_start) = self.find_line_start(self.offset).filter(|_| starts_line) {
                self.document.offset_line(Line::Hard(0), i16::MIN);
                self.offset = line_start;
            }
        }
        let range = self.advance_to(item.token_indices().end);
        self.is_single_line &= !has_line_break(&self.source[range.clone()]);
        self.write_html(range);
        let is_outside = matches!(self.get_kind(self.cursor - 1), K::CloseTag | K::InlineHtml)
            || item.kind() == K::HaltCompilerStmt;
        self.separator = if is_outside { Separator::Html } else { Separator::None };
    }
}

/// Whether `item` declares a class or a function.
fn is_declaration(item: FlatNode<'_>) -> bool {
    ClassLike::can_cast(item.kind()) || matches!(item.kind(), K::FunctionDecl | K::MethodDecl)
}

/// Whether `statement` is a `declare`, a `namespace` or an import.
fn is_header(statement: FlatNode<'_>) -> bool {
    matches!(statement.kind(), K::DeclareStmt | K::NamespaceDecl | K::UseDecl)
}
