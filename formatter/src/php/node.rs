//! Selects the layout of each kind of node, and has the two general ones: with and without spaces.

use phront_php::ast::AstNode;
use phront_php::ast::flat::{BinaryExpr, Expr, Name, Stmt, TernaryExpr};
use phront_php::{FlatNode, SyntaxKind as K};
use phront_syntax::lines::has_line_break;
use phront_syntax::{Node, with_stack};

use super::Formatter;
use super::declarations::get_modifier_rank;
use super::lists::CloserPosition;
use super::tokens::Separator;
use crate::document::Line;

/// The most tokens that an assignment target, a key or an index can have and never be broken.
pub(super) const MAX_UNBROKEN_TOKENS: usize = 24;
/// A subtree with fewer nodes is shallow enough for the stack that is left.
const MIN_DEEP_NODES: usize = 32;
/// The nesting depth from which expressions and statements are copied as written. It bounds the
/// recursion on targets such as WebAssembly, whose call stack cannot grow.
const MAX_DEPTH: usize = 256;

impl<'a> Formatter<'a> {
    #[inline]
    pub(super) fn format_node(&mut self, node: FlatNode<'a>) {
        match node.kind() {
            K::VariableExpr
            | K::PlainMemberName
            | K::IntegerLiteral
            | K::FloatLiteral
            | K::MagicConstantExpr => {
                self.copy_token();
            }
            K::StringLiteral => self.write_string(),
            _ if node.subtree().len() < MIN_DEEP_NODES => self.format_compound(node),
            kind if self.depth >= MAX_DEPTH && Stmt::can_cast(kind) => {
                self.write_suppressed(node, false);
            }
            kind if self.depth >= MAX_DEPTH && Expr::can_cast(kind) => self.copy_node(node),
            _ => {
                self.depth += 1;
                with_stack(|| self.format_compound(node));
                self.depth -= 1;
            }
        }
    }

    /// Copies `node` with its line breaks and comments.
    fn copy_node(&mut self, node: FlatNode<'a>) {
        self.write_gap();
        let range = self.advance_to(node.token_indices().end);
        self.document.verbatim(range);
        self.keeps_line_break = self.get_kind(self.cursor - 1) == K::HeredocEnd;
    }

    /// Like [`Self::format_node`], for a `child` that can be a name, whose case depends on its `parent`.
    #[inline]
    pub(super) fn format_child(&mut self, parent: FlatNode<'a>, child: FlatNode<'a>) {
        let Some(name) = Name::cast(child) else { return self.format_node(child) };
        if parent.kind() == K::UseClause {
            self.format_import_name(child);
        } else if !self.is_at(K::Identifier) || child.token_indices().len() > 1 {
            self.format_tight(child);
        } else if !self.is_in_assertion
            && name.is_reserved_word(parent.kind(), self.parse.options().version)
        {
            self.write_gap();
            self.write_keyword(self.cursor);
            self.advance();
        } else {
            self.copy_token();
        }
    }

    fn format_compound(&mut self, node: FlatNode<'a>) {
        let last = node.token_indices().end - 1;
        match node.kind() {
            K::MethodCallExpr
            | K::PropertyExpr
            | K::IndexExpr
            | K::CallExpr
            | K::StaticCallExpr
            | K::StaticPropertyExpr
            | K::ClassConstantExpr => {
                Expr::cast(node).into_iter().for_each(|it| self.format_member_chain(it));
            }
            K::BinaryExpr => {
                BinaryExpr::cast(node).into_iter().for_each(|it| self.format_binary(it))
            }
            K::TernaryExpr => {
                TernaryExpr::cast(node).into_iter().for_each(|it| self.format_ternary(it))
            }
            K::AssignExpr | K::AssignRefExpr | K::KeyedItem => self.format_assignment(node),
            K::UnaryExpr => self.format_unary(node),
            K::CastExpr => self.format_cast(node),
            K::ArgumentList | K::ParameterList | K::ArrayExpr => self.format_list(node, last),
            K::IssetExpr | K::ListExpr | K::CaptureList => {
                self.write_token();
                self.space_if(node.kind() == K::CaptureList);
                self.format_list(node, last);
            }
            K::UnsetStmt => {
                self.write_token();
                self.format_list(node, last - 1);
                self.write_token();
            }
            K::ParenExpr | K::EmptyExpr | K::EvalExpr => self.format_parentheses(node),
            K::MatchExpr => self.format_match(node),
            K::NewExpr => self.format_new(node),
            K::InterpolatedString | K::HeredocExpr | K::ShellExpr | K::HaltCompilerStmt => {
                self.copy_node(node);
                if node.kind() == K::HaltCompilerStmt {
                    self.separator = Separator::Html;
                }
            }
            K::Block => self.format_braces(node.children()),
            K::IfStmt
            | K::ElseIfClause
            | K::ElseClause
            | K::WhileStmt
            | K::DoWhileStmt
            | K::ForStmt
            | K::ForeachStmt
            | K::SwitchStmt
            | K::TryStmt
            | K::CatchClause
            | K::FinallyClause
            | K::DeclareStmt => self.format_control_structure(node),
            K::SwitchCase => self.format_case(node),
            K::AttributeGroup => self.format_attribute_group(node),
            K::HookList => self.format_hooks(node),
            K::ClosureExpr | K::ArrowFunctionExpr | K::AnonymousClass => {
                self.format_from_line(|formatter| formatter.format_spaced(node));
            }
            K::Name
            | K::ConstantExpr
            | K::PrefixExpr
            | K::PostfixExpr
            | K::ReferenceExpr
            | K::Spread
            | K::DynamicVariableExpr
            | K::BracedName
            | K::NullableType
            | K::UnionType
            | K::IntersectionType
            | K::ParenType
            | K::Attribute
            | K::ExitExpr
            | K::Capture
            | K::LabelStmt => self.format_tight(node),
            _ => self.format_spaced(node),
        }
    }

    /// Formats a short `node` that the author wrote on one line, such as `$a[f($b)]`, on one line.
    #[inline]
    pub(super) fn format_unbroken(&mut self, node: FlatNode<'a>) {
        let is_unbroken = (2..=MAX_UNBROKEN_TOKENS).contains(&node.token_indices().len())
            && self.can_wrap()
            && self.is_on_one_line(node);
        if !is_unbroken {
            return self.format_node(node);
        }
        self.write_gap();
        self.is_single_line = true;
        self.format_node(node);
        self.is_single_line = false;
    }

    #[inline]
    pub(super) fn is_on_one_line(&self, node: FlatNode<'_>) -> bool {
        !has_line_break(node.bytes())
    }

    /// Formats `node` without spaces between its parts.
    #[inline]
    pub(super) fn format_tight(&mut self, node: FlatNode<'a>) {
        self.format_tight_rest(node, node.children());
    }

    /// Formats the remaining tokens and `children` of `node` without spaces between them.
    #[inline]
    pub(super) fn format_tight_rest(
        &mut self,
        node: FlatNode<'a>,
        children: impl Iterator<Item = FlatNode<'a>>,
    ) {
        for child in children {
            while self.cursor < child.token_indices().start {
                self.write_token();
            }
            self.format_child(node, child);
        }
        while self.cursor < node.token_indices().end {
            self.write_token();
        }
    }

    /// Formats a statement, a declaration or another `node` whose parts are separated by spaces.
    fn format_spaced(&mut self, node: FlatNode<'a>) {
        let (kind, tokens) = (node.kind(), node.token_indices());
        let mut children = node.children().peekable();
        let (mut previous, mut closer) = (None, CloserPosition::SameLine);
        while self.cursor < tokens.end {
            let child = children.next_if(|child| child.token_indices().start == self.cursor);
            let next = child.map_or_else(|| self.get_kind(self.cursor), |child| child.kind());
            match (next, child) {
                (K::Equal | K::DoubleArrow, None) => {
                    children.next().into_iter().for_each(|it| self.format_assigned_value(node, it));
                    previous = Some(next);
                    continue;
                }
                (K::Block | K::ClassBody, Some(body)) if kind != K::NamespaceDecl => {
                    return self.format_declaration_body(node, body, closer);
                }
                _ => previous.into_iter().for_each(|it| self.separate_parts(kind, it, next)),
            }
            match (next, child) {
                (K::ExtendsClause | K::ImplementsClause, Some(clause)) => {
                    self.format_name_list(clause, self.can_wrap() && kind != K::AnonymousClass);
                }
                (_, Some(child)) if matches!(kind, K::MatchArm | K::ArrowFunctionExpr) => {
                    if child.kind() == K::Name {
                        self.format_child(node, child)
                    } else {
                        self.format_unbroken(child)
                    }
                }
                (_, Some(child)) => self.format_child(node, child),
                (K::LBrace, None) if kind == K::TraitUse => return self.format_braces(children),
                (K::LBrace, None) => {
                    self.format_list(node, tokens.end - 2);
                    children.by_ref().for_each(drop);
                }
                _ if get_modifier_rank(next).is_some() => {
                    let next_child = children.peek().map(|it| it.token_indices().start);
                    self.format_modifiers(next_child.unwrap_or(tokens.end));
                }
                _ => self.write_token(),
            }
            if next == K::ParameterList {
                closer = self.last_closer;
            }
            previous = Some(next);
        }
    }

    /// Requests what belongs between two parts of a node of kind `parent`.
    #[inline]
    fn separate_parts(&mut self, parent: K, previous: K, next: K) {
        let has_space = match (previous, next) {
            // The style of Symfony's configuration trees.
            (_, K::Semicolon)
                if self.broken_chain_end == self.cursor
                    && !self.has_trivia()
                    && self.is_broken_before(self.cursor) =>
            {
                return self.line(Line::Hard(0), 0);
            }
            (_, K::Semicolon | K::Comma | K::Colon | K::DoubleColon | K::Backslash) => false,
            (K::AttributeGroup, _) => {
                let is_inline = matches!(
                    parent,
                    K::Parameter | K::ClosureExpr | K::ArrowFunctionExpr | K::AnonymousClass
                );
                if !is_inline || self.is_broken_before(self.cursor) {
                    return self.line(Line::Hard(0), 0);
                }
                true
            }
            (K::Comma, _)
                if self.is_broken_before(self.cursor) || self.is_broken_before(self.cursor - 1) =>
            {
                let offset = if parent == K::MatchArm { 0 } else { self.level() };
                return self.break_line(0, 1, offset);
            }
            (K::Ampersand | K::AmpersandBeforeVariable | K::Ellipsis, _) => next == K::CloseTag,
            (K::DoubleColon | K::Backslash, _) => false,
            (K::PrintKw, K::ParenExpr) => !self.get_gap(self.cursor).is_empty(),
            (_, K::ParenExpr) if parent == K::IncludeExpr => false,
            (K::FunctionKw, K::ParameterList) => true,
            (K::FnKw, K::ParameterList) => {
                self.style.has_space_after_fn.unwrap_or(!self.get_gap(self.cursor).is_empty())
            }
            (K::ClassKw, K::ArgumentList) | (K::Identifier, K::ParameterList)
                if matches!(parent, K::AnonymousClass | K::PropertyHook) =>
            {
                !self.get_gap(self.cursor).is_empty()
            }
            (_, K::ParameterList | K::ArgumentList) => false,
            _ => true,
        };
        self.space_if(has_space);
    }

    /// Formats `($a)`, `empty($a)` or `eval($a)`.
    fn format_parentheses(&mut self, node: FlatNode<'a>) {
        if node.kind() != K::ParenExpr {
            self.write_token();
        }
        let is_open_broken = self.is_broken_before(self.cursor + 1);
        let is_close_broken = self.is_broken_before(node.token_indices().end - 1)
            || is_open_broken && self.style.expands_lists;
        self.format_brackets(is_open_broken, is_close_broken, |formatter| {
            node.children().for_each(|inner| formatter.format_node(inner));
        });
    }

    fn format_match(&mut self, node: FlatNode<'a>) {
        let Some(subject) = node.children().next() else { return };
        self.write_token();
        self.space();
        self.format_condition(subject.token_indices().end, false, |it, _| it.format_node(subject));
        self.space();
        self.format_list(node, node.token_indices().end - 1);
    }

    fn format_new(&mut self, node: FlatNode<'a>) {
        self.format_spaced(node);
        let last = node.children().last().map(|child| child.kind());
        // `new A->b` is an error, and `new A()->b` is not.
        let is_dereferenced = matches!(
            self.get_kind(self.cursor),
            K::Arrow | K::NullsafeArrow | K::DoubleColon | K::LBracket
        );
        if self.style.adds_new_parentheses
            && !is_dereferenced
            && !matches!(last, Some(K::ArgumentList | K::AnonymousClass))
        {
            self.insert(b"()");
            self.broken_chain_end = usize::MAX;
        }
    }
}
