//! Unary, binary and ternary operators, and assignments.

use phront_lexer::TokenKind;
use phront_php::ast::flat::{BinaryExpr, TernaryExpr};
use phront_php::ast::{AstNode, Precedence};
use phront_php::{FlatNode, SyntaxKind as K};
use phront_syntax::{Kind, Node};

use super::Formatter;
use crate::document::{Fit, Indent, Line};

impl<'a> Formatter<'a> {
    pub(super) fn format_unary(&mut self, node: FlatNode<'a>) {
        let (operator, next) = (self.get_kind(self.cursor), self.get_kind(self.cursor + 1));
        self.copy_token();
        self.space_if(match operator {
            K::Bang => {
                self.style.has_space_after_not.unwrap_or(!self.get_gap(self.cursor).is_empty())
            }
            K::Minus => matches!(next, K::Minus | K::Decrement),
            K::Plus => matches!(next, K::Plus | K::Increment),
            _ => false,
        });
        node.children().for_each(|operand| self.format_node(operand));
    }

    /// Writes the short name of the cast, such as `(int)` for `( Integer )`.
    pub(super) fn format_cast(&mut self, node: FlatNode<'a>) {
        match TokenKind::from_raw(self.tokens.kind(self.cursor)).literal() {
            Some(name) => self.replace_token(name.as_bytes()),
            None => self.copy_token(),
        }
        self.space();
        node.children().for_each(|operand| self.format_node(operand));
    }

    pub(super) fn format_binary(&mut self, binary: BinaryExpr<'a>) {
        let chain = binary.operator_chain(self.parse.options().version);
        let Some(first) = chain.first_operand().map(|operand| *operand.syntax()) else { return };
        let links = chain.links().map(|(operator, operand)| (operator, *operand.syntax()));
        let operators = links.clone().map(|(operator, _)| operator.index());
        let mut gaps = operators.flat_map(|index| [index, index + 1]);
        let first_break = gaps.find(|&index| self.is_broken_before(index));
        let is_logical =
            chain.precedence() <= Precedence::BooleanAnd || chain.precedence() == Precedence::Pipe;
        // In `$a === f($b)` and `$a ?? [$b]`, the brackets break instead of the operator.
        let can_wrap = self.can_wrap()
            && !matches!(chain.precedence(), Precedence::Equality | Precedence::Comparison)
            && !links.clone().all(|(_, operand)| operand.kind() == K::ArrayExpr);

        if first_break.is_none() && !can_wrap {
            self.format_node(first);
            for (_, operand) in links {
                let has_spaces = self.has_spaces_around_operator();
                self.space_if(has_spaces);
                self.write_token();
                self.space_if(has_spaces);
                self.format_node(operand);
            }
            return;
        }
        self.write_gap();
        if first_break.is_none() && is_logical {
            let indent = match self.cursor == self.condition_start {
                true => Indent::Hanging(self.indent_width),
                false => Indent::FromLine(self.indent_width),
            };
            self.document.begin_group(Fit::FirstLine, indent);
            self.format_node(first);
            for (_, operand) in links {
                self.line(Line::SoftOrSpace, 0);
                self.write_token();
                self.space();
                self.format_node(operand);
            }
            return self.document.end_group();
        }

        // New line breaks are on the same side of the operator as the author's first.
        let breaks_after_operator =
            links.clone().any(|(operator, _)| Some(operator.index() + 1) == first_break);
        let mut continuation = self.begin_continuation(first_break, true);
        self.format_node(first);
        for (_, operand) in links {
            let has_spaces = self.has_spaces_around_operator();
            let is_filled = can_wrap
                && !self.is_broken_before(self.cursor)
                && !self.is_broken_before(self.cursor + 1);
            for is_after_operator in [false, true] {
                if is_filled && is_after_operator == breaks_after_operator {
                    let separator = if has_spaces { Line::SoftOrSpace } else { Line::Soft };
                    self.begin_fill_item(separator, continuation.offset);
                } else {
                    self.keep_break(&mut continuation, has_spaces);
                }
                if !is_after_operator {
                    self.write_token();
                }
            }
            self.format_node(operand);
            if is_filled {
                self.document.end_group();
            }
        }
        self.document.end_indent();
    }

    /// Whether the next token, a binary operator, has spaces. `1 . 2` needs them in every style.
    #[inline]
    fn has_spaces_around_operator(&self) -> bool {
        let is_number = |index| matches!(self.get_kind(index), K::Integer | K::Float);
        self.style.has_spaced_concat
            || !self.is_at(K::Dot)
            || is_number(self.cursor - 1)
            || is_number(self.cursor + 1)
    }

    pub(super) fn format_ternary(&mut self, ternary: TernaryExpr<'a>) {
        let mut operands = ternary.syntax().children();
        let Some(condition) = operands.next() else { return };
        let (question, then) = (condition.token_indices().end, ternary.then());
        let colon = then.map_or(question + 1, |then| then.syntax().token_indices().end);
        let gaps = match then {
            Some(_) => [question, question + 1, colon, colon + 1],
            None => [question, question, question, colon + 1],
        };
        let first_break = gaps.into_iter().find(|&index| self.is_broken_before(index));
        self.write_gap();
        // The branches are indented in a condition too.
        self.condition_start = usize::MAX;
        let mut continuation = first_break.map(|_| self.begin_continuation(first_break, true));
        if continuation.is_none() {
            self.document.begin_group(Fit::FirstLine, Indent::FromLine(self.indent_width));
        }
        self.format_node(condition);
        for operand in operands {
            match &mut continuation {
                Some(continuation) => self.keep_break(continuation, true),
                None => self.line(Line::SoftOrSpace, 0),
            }
            self.copy_token();
            if then.is_none() {
                self.copy_token();
            }
            match &mut continuation {
                Some(continuation) => self.keep_break(continuation, true),
                None => self.space(),
            }
            self.format_node(operand);
        }
        match continuation {
            Some(_) => self.document.end_indent(),
            None => self.document.end_group(),
        }
    }

    /// Formats an assignment or a keyed array item.
    pub(super) fn format_assignment(&mut self, node: FlatNode<'a>) {
        let mut children = node.children();
        if let (Some(target), Some(value)) = (children.next(), children.next()) {
            self.format_unbroken(target);
            self.format_assigned_value(node, value);
        }
    }

    /// Formats the next token, the `=` or `=>` of `node`, and the `value` after it.
    #[inline]
    pub(super) fn format_assigned_value(&mut self, node: FlatNode<'a>, value: FlatNode<'a>) {
        let gaps = [self.cursor, self.cursor + 1];
        let first_break = gaps.into_iter().find(|&index| self.is_broken_before(index));
        if first_break != Some(self.cursor) {
            self.write_alignment_padding(node);
        }
        let mut continuation = first_break.map(|_| self.begin_continuation(first_break, false));
        // `$a =& $b` is one operator to its author.
        let is_joined = self.get_gap(self.cursor + 1).is_empty() && self.style.pads_brackets;
        for is_before_operator in [true, false] {
            let has_space = is_before_operator || !is_joined || node.kind() != K::AssignRefExpr;
            match &mut continuation {
                Some(continuation) => self.keep_break(continuation, has_space),
                None => self.space_if(has_space),
            }
            if is_before_operator {
                self.copy_token();
            }
        }
        if node.kind() == K::AssignRefExpr {
            self.copy_token();
            self.space_if(is_joined);
        }
        self.format_node(value);
        if continuation.is_some() {
            self.document.end_indent();
        }
    }
}
