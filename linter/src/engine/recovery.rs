//! The code whose tree is a guess, because it is near a syntax error.

use phront_php::ast::{AstNode, Member, Stmt};
use phront_php::{FlatNode, SyntaxKind as K};
use phront_semantic::Parse;
use phront_syntax::{Node, TextRange, merge_ranges};

/// The ranges of the members and top-level statements that contain or adjoin a syntax error, sorted
/// and disjoint.
pub(super) struct RecoveredCode(Vec<TextRange>);

impl RecoveredCode {
    pub fn new(parse: &Parse) -> Self {
        if !parse.has_syntax_errors() {
            return Self(Vec::new());
        }
        let tokens = parse.tree().tokens();
        let errors = parse.syntax_diagnostics().into_iter().map(|error| error.range);
        let skipped = parse.root().descendants().filter(Node::is_error).map(|it| it.text_range());
        let repairs = parse.repair_offsets().map(TextRange::empty);
        // An error is reported on the token after the code that it is in.
        let seeds = errors.chain(skipped).chain(repairs).map(|range| {
            let previous = tokens.index_from(range.start().into()).saturating_sub(1);
            range.cover(tokens.range(previous))
        });
        let seeds = Self(merge_ranges(seeds.collect()));

        let mut ranges = seeds.0.clone();
        let mut pending = vec![parse.root()];
        while let Some(node) = pending.pop() {
            for child in node.children().filter(|child| seeds.intersects(child.text_range())) {
                if is_container(child) {
                    pending.push(child);
                } else if Stmt::cast(child).is_some() || Member::cast(child).is_some() {
                    ranges.push(child.text_range());
                }
            }
        }
        Self(merge_ranges(ranges))
    }

    pub fn intersects(&self, range: TextRange) -> bool {
        let next = self.0.partition_point(|recovered| recovered.end() <= range.start());
        self.0.get(next).is_some_and(|recovered| recovered.start() < range.end())
    }
}

/// Whether an error in one child of `node` leaves the other children intact.
fn is_container(node: FlatNode<'_>) -> bool {
    match node.kind() {
        K::NamespaceDecl | K::ClassBody => true,
        K::ClassDecl | K::InterfaceDecl | K::TraitDecl | K::EnumDecl => true,
        K::Block => node.parent().is_some_and(|parent| parent.kind() == K::NamespaceDecl),
        _ => false,
    }
}
