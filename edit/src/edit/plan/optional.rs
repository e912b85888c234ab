//! Removes an optional child with its punctuation.

use phront_php::FlatNode;
use phront_php::SyntaxKind::*;
use phront_php::ast::{AstNode, Expr, FlatNodeExt};
use phront_syntax::edit::TextEdit;
use phront_syntax::{Node, TextRange, Token};

use super::Plan;
use super::output::Output;
use crate::edit::NodeEditError;
use crate::edit::layout::comments;

/// What is deleted with an optional child.
enum Removal {
    /// The whitespace before it.
    Suffix,
    /// The `:` or `=` before it, and the whitespace before both.
    SuffixWithPunctuation,
    /// The whitespace after it.
    Prefix,
    /// The `=>` after it, and the whitespace after both.
    PrefixWithPunctuation,
    /// The whitespace on both sides.
    Infix,
    /// The whitespace before it. A `;` takes its position.
    Body,
}

impl<'p> Plan<'_, 'p> {
    /// Deletes `node`, or returns an error if `parent` requires it.
    pub(super) fn delete_optional_child(
        &self,
        node: FlatNode<'p>,
        parent: FlatNode<'p>,
        output: &mut Output<'_, 'p>,
    ) -> Result<(), NodeEditError> {
        let removal = self.classify_child(node, parent);
        let removal = removal.ok_or_else(|| NodeEditError::required(node))?;
        let range = node.text_range();
        match removal {
            Removal::Suffix => output.delete_with_preceding_whitespace(range),
            Removal::SuffixWithPunctuation => {
                let punctuation = node.token_before().text_range();
                let gap = TextRange::new(punctuation.end(), range.start());
                if comments(self.layout.parse, gap).next().is_none() {
                    output.delete_with_preceding_whitespace(punctuation.cover(range));
                } else {
                    output.delete_with_preceding_whitespace(punctuation);
                    output.delete_with_preceding_whitespace(range);
                }
            }
            Removal::Prefix => output.delete_with_following_whitespace(range),
            Removal::PrefixWithPunctuation => {
                output.delete_with_following_whitespace(range);
                output.delete_with_following_whitespace(node.token_after().text_range());
            }
            Removal::Infix => {
                output.delete_with_preceding_whitespace(range);
                output.delete_with_following_whitespace(range);
            }
            Removal::Body => {
                output.push_edit(TextEdit::insert(node.token_before().text_range().end(), ";"));
                output.delete_with_preceding_whitespace(range);
            }
        }
        Ok(())
    }

    fn classify_child(&self, node: FlatNode<'p>, parent: FlatNode<'p>) -> Option<Removal> {
        Some(match (parent.kind(), node.kind(), node.field_name().unwrap_or_default()) {
            (_, ExtendsClause | ImplementsClause | CaptureList, _)
            | (Attribute | AnonymousClass | ExitExpr, ArgumentList, _)
            | (PropertyHook, ParameterList, _)
            | (Parameter, HookList, _)
            | (ReturnStmt | BreakStmt | ContinueStmt, ..) => Removal::Suffix,
            (NewExpr, ArgumentList, _) if !is_dereferenced(parent) => Removal::Suffix,
            (CatchClause, _, "variable") if !self.supports_versions_before_php_8() => {
                Removal::Suffix
            }
            (YieldExpr, _, "value") if node.previous_sibling().is_none() => Removal::Suffix,
            (NamespaceDecl, Name, _) if node.next_sibling().is_some() => Removal::Suffix,
            (_, _, "return_type" | "backing_type" | "default") | (EnumCase, _, "value") => {
                Removal::SuffixWithPunctuation
            }
            (_, _, "type_hint") => Removal::Prefix,
            // A destructuring pattern cannot mix items with and without keys.
            (KeyedItem, ..) if parent.parent().is_some_and(FlatNode::is_destructuring_pattern) => {
                return None;
            }
            (ForeachStmt | YieldExpr | KeyedItem, _, "key") => Removal::PrefixWithPunctuation,
            (TernaryExpr, _, "then") => Removal::Infix,
            (PropertyDecl, HookList, _) => Removal::Body,
            _ => return None,
        })
    }
}

/// Whether an access or a call follows `node`. Without its arguments, `new A()->f()` is invalid.
fn is_dereferenced(node: FlatNode<'_>) -> bool {
    matches!(node.token_after().kind(), Arrow | NullsafeArrow | DoubleColon | LBracket | LParen)
        && node.parent().is_some_and(|parent| Expr::cast(parent).is_some())
}
