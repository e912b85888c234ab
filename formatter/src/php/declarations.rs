//! The parts that are particular to classes, functions and imports.

use phront_php::{Feature, FlatNode, SyntaxKind as K};
use phront_syntax::Node;

use super::Formatter;
use super::lists::CloserPosition;
use super::tokens::Separator;
use crate::document::{Fit, Indent, Line};

impl<'a> Formatter<'a> {
    /// Formats the braces of a class or function. `closer` is the position of the `)` of its parameters.
    pub(super) fn format_declaration_body(
        &mut self,
        parent: FlatNode<'a>,
        body: FlatNode<'a>,
        closer: CloserPosition,
    ) {
        let is_empty = body.token_indices().len() == 2 && !self.has_comment_before(self.cursor + 1);
        let is_written_collapsed = || !self.is_broken_before(self.cursor + 1);
        if is_empty && self.style.collapses_empty_bodies.unwrap_or_else(is_written_collapsed) {
            self.space();
            self.copy_token();
            return self.copy_token();
        }
        let is_on_next_line = match parent.kind() {
            K::ClosureExpr | K::PropertyHook => false,
            K::AnonymousClass => {
                self.style.has_next_line_anonymous_braces
                    || self.style.has_next_line_braces
                        && parent.children().any(|it| self.is_name_list_broken(it))
            }
            _ => self.style.has_next_line_braces,
        };
        let follows_comment_line = self.has_trivia() && self.is_broken_before(self.cursor);
        let follows_closer = matches!(closer, CloserPosition::OwnLine) && !follows_comment_line;
        if !is_on_next_line || self.is_single_line || follows_closer {
            self.space();
            return self.format_braces(body.children());
        }
        match closer {
            CloserPosition::InGroup(group) if !follows_comment_line => {
                self.space();
                self.write_comments(None, None);
                self.document.if_broken(group, |document| document.text(b" "));
                self.document.if_flat(group, |document| document.line(Line::Hard(0)));
                self.separator = Separator::Hard;
            }
            _ => {
                self.write_comments(Some(0), None);
                self.line(Line::Hard(0), 0);
            }
        }
        self.copy_token();
        // PSR-12 allows no comment on the line of a class's brace.
        if self.has_trivia() && body.kind() == K::ClassBody {
            self.line_before_comments(Line::Hard(0), self.level());
        }
        self.format_after_brace(body.children());
    }

    /// Writes the modifiers from the next token on, which end before `end`, in the standard order.
    pub(super) fn format_modifiers(&mut self, end: usize) {
        let (start, get_rank) = (self.cursor, |index| get_modifier_rank(self.get_kind(index)));
        let end = (start..end).find(|&index| get_rank(index).is_none()).unwrap_or(end);
        if (start..end).is_sorted_by_key(get_rank)
            || (start + 1..end).any(|it| self.has_comment_before(it))
        {
            return self.write_token();
        }
        let mut indices = Vec::from_iter(start..end);
        indices.sort_by_key(|&index| get_rank(index));
        self.write_gap();
        for (position, index) in indices.into_iter().enumerate() {
            if position > 0 {
                self.document.text(b" ");
            }
            self.write_keyword(index);
        }
        self.advance_to(end);
    }

    pub(super) fn format_attribute_group(&mut self, group: FlatNode<'a>) {
        self.write_gap();
        // Before PHP 8.0 an attribute is a comment, which ends at a line break.
        let was_single_line = self.is_single_line;
        self.is_single_line |= self.is_on_one_line(group) && !self.supports(Feature::Attribute);
        self.format_list(group, group.token_indices().end - 1);
        self.is_single_line = was_single_line;
    }

    /// Whether `clause` is an `extends` or `implements` list that the author broke.
    fn is_name_list_broken(&self, clause: FlatNode<'_>) -> bool {
        matches!(clause.kind(), K::ExtendsClause | K::ImplementsClause)
            && clause.children().nth(1).is_some()
            && clause.children().any(|name| self.is_broken_before(name.token_indices().start))
    }

    /// Formats `extends A` or `implements A, B`.
    pub(super) fn format_name_list(&mut self, clause: FlatNode<'a>, can_wrap: bool) {
        let is_broken = self.is_name_list_broken(clause);
        let is_group = !is_broken && can_wrap && clause.children().nth(1).is_some();
        self.write_token();
        if is_group {
            self.document.begin_group(Fit::FirstLine, Indent::By(0));
        }
        for (index, name) in clause.children().enumerate() {
            if index > 0 {
                self.copy_token();
            }
            if is_group {
                self.line(Line::SoftOrSpace, self.level());
            } else if is_broken && (self.style.expands_lists || self.is_broken_before(self.cursor))
            {
                self.line(Line::Hard(0), self.level());
            } else {
                self.space();
            }
            self.format_child(clause, name);
        }
        if is_group {
            self.document.end_group();
        }
    }

    /// Formats `{ get; set; }` on one line, and other hooks as a block.
    pub(super) fn format_hooks(&mut self, hooks: FlatNode<'a>) {
        self.write_gap();
        let was_single_line = self.is_single_line;
        let has_block = |hook: FlatNode<'_>| hook.children().any(|it| it.kind() == K::Block);
        self.is_single_line |= self.is_on_one_line(hooks) && !hooks.children().any(has_block);
        self.format_braces(hooks.children());
        self.is_single_line = was_single_line;
    }

    /// Writes the name of an import without its leading backslash, which has no effect.
    pub(super) fn format_import_name(&mut self, name: FlatNode<'a>) {
        if self.is_at(K::FullyQualifiedName) {
            self.write_gap();
            let range = self.advance_to(self.cursor + 1);
            return self.document.source(range.start + 1..range.end);
        }
        if self.is_at(K::Backslash) && !self.has_comment_before(self.cursor + 1) {
            self.write_gap();
            self.advance();
        }
        self.format_tight(name);
    }
}

/// The position of a modifier in the order that PER Coding Style prescribes.
pub(super) fn get_modifier_rank(kind: K) -> Option<u8> {
    match kind {
        K::AbstractKw | K::FinalKw => Some(0),
        K::PublicKw | K::ProtectedKw | K::PrivateKw => Some(1),
        K::PublicSetKw | K::ProtectedSetKw | K::PrivateSetKw => Some(2),
        K::StaticKw => Some(3),
        K::ReadonlyKw => Some(4),
        _ => None,
    }
}
