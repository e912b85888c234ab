//! Finds the source that the oldest version of a configured range groups differently. PHP 7.0
//! changed `$$a['k']` and `yield`, and PHP 8.0 changed the precedence of `.`.

use std::cell::OnceCell;
use std::ops::Range;

use phront_php::SyntaxKind::BinaryExpr;
use phront_php::ast::{AstNode, Expr};
use phront_php::{FlatNode, ParseOptions, PhpVersion, SyntaxParse};
use phront_semantic::Parse;
use phront_syntax::{Node, Token};
use rustc_hash::FxHashSet;

use super::template::Template;
use super::{Match, SkipReason};
use crate::edit::layout::is_comment;

pub(super) struct GroupingIndex<'p> {
    parse: &'p Parse,
    /// The sorted indices of the expressions whose range is no node's in the oldest version.
    regrouped: OnceCell<Vec<usize>>,
}

impl<'p> GroupingIndex<'p> {
    pub(super) fn new(parse: &'p Parse) -> Self {
        Self { parse, regrouped: OnceCell::new() }
    }

    /// Checks that replacing `found` with `template` does not depend on the version's grouping.
    pub(super) fn check_match(
        &self,
        found: &Match<'_>,
        template: &Template,
    ) -> Result<(), SkipReason> {
        let Some(range) = self.parse.options().version_range() else { return Ok(()) };
        let version = *range.start();
        let is_crossed = |change| version < change && change <= *range.end();
        if found.name_token.is_some()
            || !(is_crossed(PhpVersion::V7_0) || is_crossed(PhpVersion::V8_0))
        {
            return Ok(());
        }
        let regrouped = self.regrouped.get_or_init(|| self.find_regrouped(version));
        let count = |nodes| count_indices(regrouped, nodes);
        // The descendants of a captured node are copied, so they keep each version's grouping.
        let captured = found.captures().flat_map(|(_, capture)| capture.elements());
        let copied_count: usize = captured
            .filter_map(|element| element.clone().into_node())
            .map(|node| count(node.index() + 1..node.subtree().end))
            .sum();
        // The brackets of the replacement are computed for the parent in the newest version only.
        let needs_same_parent = found.node.parent().is_some_and(|parent| {
            regrouped.binary_search(&parent.index()).is_ok()
                && !is_primary_operand(template, found.node, parent)
        });
        if count(found.subtree()) > copied_count || needs_same_parent {
            return Err(SkipReason::VersionDependentGrouping { version });
        }
        Ok(())
    }

    fn find_regrouped(&self, version: PhpVersion) -> Vec<usize> {
        let options = ParseOptions { version, ..*self.parse.options() };
        let oldest = SyntaxParse::new(self.parse.source(), &options);
        let ranges: FxHashSet<_> = oldest.root().descendants().map(|it| it.text_range()).collect();
        let is_regrouped = |node: &FlatNode<'_>| {
            let range = node.text_range();
            // Before PHP 8.0, an attribute is a comment.
            Expr::cast(*node).is_some()
                && !ranges.contains(&range)
                && oldest.root().leaf_at(range.start()).is_none_or(|it| !is_comment(it.kind()))
        };
        self.parse.root().descendants().filter(is_regrouped).map(|node| node.index()).collect()
    }
}

/// How many of the `sorted` indices are in `range`.
pub(super) fn count_indices(sorted: &[usize], range: Range<usize>) -> usize {
    sorted.partition_point(|&it| it < range.end) - sorted.partition_point(|&it| it < range.start)
}

/// Whether `template` can replace `node` without brackets, however a version groups `parent`.
fn is_primary_operand(template: &Template, node: FlatNode<'_>, parent: FlatNode<'_>) -> bool {
    template.snippet.roots().into_iter().filter_map(Expr::cast).all(|root| {
        template.metavariable_at(root.syntax().text_range()).is_none()
            && root.left_precedence(PhpVersion::NEWEST).is_none()
            && (parent.kind() == BinaryExpr || root.kind() == node.kind())
    })
}
