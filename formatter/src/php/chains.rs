//! Chains of member accesses, indexes and calls.

use phront_php::ast::AstNode;
use phront_php::ast::flat::Expr;
use phront_php::{FlatNode, SyntaxKind as K};
use phront_syntax::Node;

use super::Formatter;
use crate::document::{Fit, Indent, Line};

impl<'a> Formatter<'a> {
    pub(super) fn format_member_chain(&mut self, expression: Expr<'a>) {
        let chain = expression.member_chain();
        let (base, links) = (*chain.base().syntax(), chain.links().map(|link| *link.syntax()));
        let (mut first_break, mut call_count, mut method_count) = (None, 0, 0);
        let mut previous = base;
        for link in links.clone() {
            let operator = previous.token_indices().end;
            if is_member_access(link) && first_break.is_none() && self.is_broken_before(operator) {
                first_break = Some(operator);
            }
            call_count += usize::from(is_call(previous));
            method_count += usize::from(link.kind() == K::MethodCallExpr);
            previous = link;
        }

        if first_break.is_some() {
            self.write_gap();
            let mut continuation = self.begin_continuation(first_break, false);
            self.format_base(base);
            for link in links {
                if is_member_access(link) {
                    self.keep_break(&mut continuation, false);
                }
                self.format_link(link);
            }
            self.broken_chain_end = self.cursor;
            return self.document.end_indent();
        }
        // `call_count` excludes the last link.
        if call_count == 0 || method_count == 0 || !self.can_wrap() {
            self.format_base(base);
            return links.for_each(|link| self.format_link(link));
        }

        self.write_gap();
        let group = self.document.begin_group(Fit::FirstLine, Indent::FromLine(self.indent_width));
        self.format_base(base);
        let (mut follows_call, mut is_first) = (is_call(base), true);
        for link in links {
            let is_method_call = link.kind() == K::MethodCallExpr;
            let is_first_call = is_method_call && std::mem::take(&mut is_first);
            if is_member_access(link) && follows_call
                || is_first_call && (self.style.breaks_before_first_call || call_count == 1)
            {
                self.line(Line::Soft, 0);
            }
            // With two calls, the arguments of the second break before the chain does.
            let has_arguments = || link.children().last().is_some_and(|it| it.subtree().len() > 1);
            if link == previous && call_count == 1 && is_method_call && has_arguments() {
                self.hugging_group = Some(group);
            }
            self.format_link(link);
            follows_call = is_call(link);
        }
        self.document.end_group();
    }

    #[inline]
    fn format_base(&mut self, base: FlatNode<'a>) {
        match base.kind() {
            K::VariableExpr => self.copy_token(),
            K::CallExpr => {
                let name = base.children().next().map(|name| name.bytes()).unwrap_or_default();
                let is_assertion =
                    name.strip_prefix(b"\\").unwrap_or(name).eq_ignore_ascii_case(b"assert");
                let was_in_assertion = self.is_in_assertion;
                self.is_in_assertion |= is_assertion;
                self.format_tight(base);
                self.is_in_assertion = was_in_assertion;
            }
            K::StaticCallExpr | K::StaticPropertyExpr | K::ClassConstantExpr => {
                self.format_tight(base)
            }
            _ => self.format_node(base),
        }
    }

    /// Formats the part of `link` after its first operand.
    #[inline]
    fn format_link(&mut self, link: FlatNode<'a>) {
        let mut parts = link.children().skip(1);
        if link.kind() != K::IndexExpr {
            return self.format_tight_rest(link, parts);
        }
        let Some(index) = parts.next() else {
            self.copy_token();
            return self.copy_token();
        };
        let tokens = index.token_indices();
        let (is_open_broken, is_close_broken) =
            (self.is_broken_before(tokens.start), self.is_broken_before(tokens.end));
        let is_literal = match self.get_kind(tokens.end - 1) {
            K::ConstantString => tokens.len() == 1,
            K::Integer => tokens.len() == 1 + usize::from(self.get_kind(tokens.start) == K::Minus),
            _ => false,
        };
        if is_literal && !is_open_broken && !is_close_broken {
            self.copy_token();
            self.format_node(index);
            self.copy_token();
        } else {
            self.format_brackets(is_open_broken, is_close_broken, |it| it.format_unbroken(index));
        }
    }
}

#[inline]
fn is_member_access(link: FlatNode<'_>) -> bool {
    matches!(link.kind(), K::MethodCallExpr | K::PropertyExpr)
}

#[inline]
fn is_call(link: FlatNode<'_>) -> bool {
    matches!(link.kind(), K::MethodCallExpr | K::StaticCallExpr | K::CallExpr)
}
