//! Detection of the features that a tree uses. [`table`] maps each node kind to its detector.

mod chains;
mod constants;
mod declarations;
mod expressions;
mod literals;
mod names;
mod statements;
mod table;
mod types;

use std::cmp::Reverse;
use std::ops::Range;

use phront_syntax::{Element, Node, TextRange, Token, Tree};

pub(crate) use self::literals::hash_bracket_comments;
pub use self::table::Trigger;
use super::{CompilePhases, Feature, FeatureUse};
use crate::ast::{AstNode, FlatNodeExt};
use crate::{FlatNode, FlatToken, PhpVersion, SyntaxKind as K};

/// Collects the uses of features in the nodes that it visits.
pub struct FeatureDetector {
    target: PhpVersion,
    /// The version whose lexer produced the tree's tokens.
    lexer_version: PhpVersion,
    /// Whether to omit the features that `target` has.
    only_unsupported: bool,
    /// Whether it may omit the features that the oldest version has.
    only_added: bool,
    /// Nodes with a lower index are skipped, since an ancestor's diagnostic covers them.
    resume_index: usize,
    /// The end of the index range of the last constant expression.
    constant_end: usize,
    /// The index of each enclosing function, and whether it was searched for returned values.
    open_functions: Vec<(usize, bool)>,
    /// The kind of the visited node, for the debug assertion in [`Self::report`].
    current_kind: K,
    uses: Vec<FeatureUse>,
    /// Uses that are errors only if one of the phases processes the node with the index.
    pending: Vec<(FeatureUse, usize, CompilePhases)>,
}

impl FeatureDetector {
    /// A detector for every feature, in a tree whose tokens are those of `lexer_version`.
    pub fn all(target: PhpVersion, lexer_version: PhpVersion) -> Self {
        Self { only_unsupported: false, ..Self::lacking(target, lexer_version) }
    }

    /// A detector for the features that `target` does not have.
    pub fn lacking(target: PhpVersion, lexer_version: PhpVersion) -> Self {
        Self {
            target,
            lexer_version,
            only_unsupported: true,
            only_added: false,
            resume_index: 0,
            constant_end: 0,
            open_functions: Vec::new(),
            current_kind: K::SourceFile,
            uses: Vec::new(),
            pending: Vec::new(),
        }
    }

    /// Whether the tree can have tokens that the target's lexer does not produce, or keywords as
    /// names. It is the last argument of [`Trigger::find`].
    pub fn has_foreign_tokens(&self) -> bool {
        self.lexer_version != self.target || self.target < PhpVersion::V5_4
    }

    /// Runs the detector for the kind of `node`. Nodes must be passed in preorder.
    #[inline]
    pub fn visit(&mut self, node: FlatNode<'_>) {
        if cfg!(debug_assertions) {
            self.current_kind = node.kind();
        }
        if node.index() >= self.resume_index {
            (table::DETECTORS[node.kind() as usize].detect)(self, node);
        }
    }

    /// Visits every node of `tree`, and returns the uses in no particular order. Pending uses are
    /// omitted, since the target parses them.
    pub fn run(mut self, tree: &Tree<K>) -> Vec<FeatureUse> {
        tree.root().descendants().for_each(|node| self.visit(node));
        self.uses
    }

    /// Like [`Self::run`], for only the features that `version` or a later one added. It visits only
    /// the nodes that can have one, and only as many as the caller consumes uses.
    pub fn run_since(
        mut self,
        tree: &Tree<K>,
        version: PhpVersion,
    ) -> impl Iterator<Item = FeatureUse> {
        let mut candidates =
            tree.root().descendants().filter(move |&node| may_have_feature_since(node, version));
        let uses = std::iter::from_fn(move || {
            while self.uses.is_empty() {
                self.visit(candidates.next()?);
            }
            self.uses.pop()
        });
        uses.filter(move |found| found.feature.since() >= version)
    }

    /// Returns a feature of `version` or a later one, without which the nodes of `tree` with these
    /// `indices` would be invalid.
    pub(super) fn find_required_since(
        &mut self,
        tree: &Tree<K>,
        mut indices: Range<usize>,
        version: PhpVersion,
    ) -> Option<Feature> {
        self.only_added = version > PhpVersion::OLDEST;
        while let Some(node) = indices.next().map(|index| tree.node(index)) {
            if node.kind() == K::AttributeGroup {
                indices.start = node.subtree().end;
                continue;
            }
            if may_have_feature_since(node, version) {
                self.visit(node);
                while let Some(FeatureUse { feature, .. }) = self.uses.pop() {
                    if feature.since() >= version && feature.other_meaning().is_none() {
                        return Some(feature);
                    }
                }
            }
        }
        None
    }

    /// Whether it has collected a use.
    #[inline]
    pub fn has_uses(&self) -> bool {
        !self.uses.is_empty()
    }

    /// Returns the uses in source order, with no two that overlap.
    pub fn into_sorted_uses(mut self) -> Vec<FeatureUse> {
        // Of two features at one offset, such as the `[` of `[$a] = $b`, the newer one is kept.
        self.uses.sort_by_key(|found| (found.range.start(), Reverse(found.feature)));
        self.uses.dedup_by(|later, earlier| later.range.start() < earlier.range.end());
        self.uses
    }

    /// The indices of the nodes whose phases [`Self::resolve_pending`] needs.
    pub fn pending_nodes(&self) -> impl Iterator<Item = usize> {
        self.pending.iter().map(|&(_, node, _)| node)
    }

    /// Keeps the pending uses that PHP's compiler processes, given the phases of each node by
    /// index. A node near a syntax error is assumed to be compiled.
    pub fn resolve_pending(&mut self, node_phases: &[CompilePhases]) {
        for (found, node, phases) in self.pending.drain(..) {
            let is_parsed = node_phases[node].contains(CompilePhases::PARSED);
            let actual = if is_parsed { node_phases[node] } else { CompilePhases::COMPILED };
            if phases.intersects(actual) {
                self.uses.push(found);
            }
        }
    }

    /// Whether a use of `feature` is collected.
    #[inline(always)]
    fn collects(&self, feature: Feature) -> bool {
        debug_assert!(
            table::lists_feature(self.current_kind, feature),
            "the detector table does not list {feature:?} for {:?}",
            self.current_kind
        );
        if feature.is_in(self.target) {
            !self.only_unsupported
        } else {
            feature.other_meaning().is_none()
        }
    }

    /// Records a use of `feature` at `location`, unless that is `None`. It is inlined so that the
    /// versions of a constant `feature` are constants.
    #[inline(always)]
    fn report(&mut self, feature: Feature, location: impl Location) {
        if self.collects(feature)
            && let Some(range) = location.range()
        {
            self.push_use(feature, range);
        }
    }

    #[cold]
    fn push_use(&mut self, feature: Feature, range: TextRange) {
        self.uses.push(FeatureUse { feature, range });
    }

    /// Like [`Self::report`], for a feature that the target parses, and rejects only if one of
    /// `phases` processes `node`.
    fn report_in_phases(
        &mut self,
        feature: Feature,
        location: impl Location,
        node: FlatNode<'_>,
        phases: CompilePhases,
    ) {
        if !self.only_unsupported || !self.collects(feature) {
            self.report(feature, location);
        } else if let Some(range) = location.range() {
            self.pending.push((FeatureUse { feature, range }, node.index(), phases));
        }
    }

    /// Reports a comma that directly precedes the `closer` among the last two tokens of `node`.
    #[inline(always)]
    fn report_trailing_comma(&mut self, feature: Feature, node: FlatNode<'_>, closer: K) {
        if !self.collects(feature) {
            return;
        }
        let tokens = node.token_indices().rev().take(2).map(|index| node.tree().token(index));
        let close = { tokens }.find(|token| token.kind() == closer);
        let before = close.and_then(|close| close.previous_significant());
        self.report(feature, before.filter(|token| token.kind() == K::Comma));
    }

    /// Forgets the functions that end before `node`.
    fn exit_functions_before(&mut self, node: FlatNode<'_>) {
        let has_ended =
            |open: &mut (usize, bool)| node.tree().node(open.0).subtree().end <= node.index();
        while self.open_functions.pop_if(has_ended).is_some() {}
    }
}

/// The source range of a use. `None` means that there is no use.
trait Location {
    fn range(self) -> Option<TextRange>;
}

impl Location for TextRange {
    fn range(self) -> Option<TextRange> {
        Some(self)
    }
}

impl Location for FlatNode<'_> {
    fn range(self) -> Option<TextRange> {
        Some(self.text_range())
    }
}

impl Location for FlatToken<'_> {
    fn range(self) -> Option<TextRange> {
        Some(self.text_range())
    }
}

impl<T: Location> Location for Option<T> {
    fn range(self) -> Option<TextRange> {
        self?.range()
    }
}

/// Access to the parts of a typed node that the grammar does not label, such as its keywords.
trait AstNodeExt<'t>: AstNode<Node = FlatNode<'t>> + Copy {
    fn node(self) -> FlatNode<'t> {
        *self.syntax()
    }

    fn first_token(self) -> FlatToken<'t> {
        self.node().first_token()
    }

    /// The tokens that are its direct children.
    fn child_tokens(self) -> impl Iterator<Item = FlatToken<'t>> {
        self.node().elements().filter_map(Element::into_token)
    }

    fn parent_kind(self) -> Option<K> {
        self.node().find_parent().map(|parent| parent.kind())
    }
}

impl<'t, T: AstNode<Node = FlatNode<'t>> + Copy> AstNodeExt<'t> for T {}

/// Whether the detector of `node` can find a feature that `version` or a later one added.
#[inline]
fn may_have_feature_since(node: FlatNode<'_>, version: PhpVersion) -> bool {
    let [plain, other] = table::DETECTORS[node.kind() as usize].newest_versions;
    let is_plain = |first: FlatNode<'_>| Trigger::is_plain_operand(first.kind());
    other >= version && (plain >= version || !node.children().next().is_some_and(is_plain))
}
