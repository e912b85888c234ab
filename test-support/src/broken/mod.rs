//! Seeded models of the broken states that a file goes through in an editor, and the test of which
//! nodes survive them. The conformance runner, the benchmarks and the tests share them.

mod typing;

use std::ops::Range;

use fastrand::Rng;
use phront::ast::{AstNode, Member, Stmt};
use phront::syntax::lines::{line_end, line_start};
use phront::{FlatNode, Node, SyntaxKind as K, SyntaxParse};

use self::typing::type_prefix;

/// A longer statement is not edited, so that a few classes do not supply most of the states.
const MAX_STATEMENT_LEN: usize = 600;
/// The number of incomplete statements in a state of [`Model::SeveralErrors`].
const ERROR_COUNT: usize = 3;

/// A way to break a valid file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    /// One statement or member is typed from left to right, with a state after each character.
    Typing,
    /// The same, in an editor that closes each bracket and quote.
    TypingWithClosers,
    /// Several statements or members are incomplete, each in a broken state of either kind of typing.
    SeveralErrors,
    /// The file ends inside a statement or member.
    Truncation,
    /// A statement or member is one side of a merge conflict, and another one is the other side.
    MergeConflict,
}

/// The replacement of one statement or member.
#[derive(Clone, Debug)]
pub struct Replacement {
    /// The bytes of the valid file.
    pub range: Range<usize>,
    /// The new text.
    pub text: Vec<u8>,
}

/// A file that has a syntax error after some replacements.
#[derive(Debug)]
pub struct BrokenState {
    /// In source order, and disjoint.
    pub replacements: Vec<Replacement>,
    /// The parse of the broken file.
    pub parse: SyntaxParse,
}

/// The kind and the byte range of a node, from any parser.
pub type NodeIdentity = (u16, Range<usize>);

impl Model {
    /// Every model.
    pub const ALL: [Self; 5] = [
        Self::Typing,
        Self::TypingWithClosers,
        Self::SeveralErrors,
        Self::Truncation,
        Self::MergeConflict,
    ];

    /// Its name in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Typing => "typing",
            Self::TypingWithClosers => "typing with automatic closers",
            Self::SeveralErrors => "several errors",
            Self::Truncation => "truncation",
            Self::MergeConflict => "merge conflict",
        }
    }

    /// Returns the broken states of one random edit of `valid`. A state that PHP's grammar accepts
    /// is left out, since it must be parsed as PHP parses it.
    pub fn generate_states(self, valid: &SyntaxParse, rng: &mut Rng) -> Vec<BrokenState> {
        let mut statements = Vec::from_iter(valid.root().descendants().filter(is_editable));
        rng.shuffle(&mut statements);
        let Some(&statement) = statements.first() else { return Vec::new() };
        let (source, range) = (valid.source(), Range::<usize>::from(statement.text_range()));
        let replace = |range, text| BrokenState::new(valid, vec![Replacement { range, text }]);
        match self {
            Self::Typing | Self::TypingWithClosers => (1..range.len())
                .filter_map(|len| type_prefix(statement, len, self == Self::TypingWithClosers))
                .filter_map(|text| replace(range.clone(), text))
                .collect(),
            Self::SeveralErrors => Vec::from_iter(break_several(valid, &statements, rng)),
            Self::Truncation => {
                let text = type_prefix(statement, rng.usize(1..range.len()), false);
                Vec::from_iter(text.and_then(|text| replace(range.start..source.len(), text)))
            }
            Self::MergeConflict => {
                let [ours, theirs] = [statement, statements[statements.len() - 1]].map(get_lines);
                let (range, ours, theirs) = (ours.clone(), &source[ours], &source[theirs]);
                let parts: [&[u8]; 5] =
                    [b"<<<<<<< HEAD\n", ours, b"\n=======\n", theirs, b"\n>>>>>>> feature"];
                Vec::from_iter(replace(range, parts.concat()))
            }
        }
    }
}

/// Breaks the first [`ERROR_COUNT`] disjoint `statements` for which a random prefix is an error.
fn break_several(
    valid: &SyntaxParse,
    statements: &[FlatNode<'_>],
    rng: &mut Rng,
) -> Option<BrokenState> {
    let mut replacements: Vec<Replacement> = Vec::new();
    for &statement in statements {
        let range = Range::<usize>::from(statement.text_range());
        if replacements.iter().any(|it| it.range.start < range.end && range.start < it.range.end) {
            continue;
        }
        let state = type_prefix(statement, rng.usize(1..range.len()), rng.bool())
            .and_then(|text| BrokenState::new(valid, vec![Replacement { range, text }]));
        replacements.extend(state.into_iter().flat_map(|state| state.replacements));
        if replacements.len() == ERROR_COUNT {
            replacements.sort_by_key(|replacement| replacement.range.start);
            return BrokenState::new(valid, replacements);
        }
    }
    None
}

/// Whether `node` is a statement or member of a list, and has its lines to itself.
fn is_editable(node: &FlatNode<'_>) -> bool {
    let is_list = |parent: FlatNode<'_>| {
        matches!(parent.kind(), K::SourceFile | K::Block | K::SwitchCase | K::ClassBody)
    };
    (Stmt::cast(*node).is_some() || Member::cast(*node).is_some())
        && node.kind() != K::InlineHtmlStmt
        && (2..=MAX_STATEMENT_LEN).contains(&node.bytes().len())
        && node.parent().is_some_and(is_list)
        && node.bytes() == node.tree().source()[get_lines(*node)].trim_ascii()
}

fn get_lines(node: FlatNode<'_>) -> Range<usize> {
    let (source, range) = (node.tree().source(), Range::<usize>::from(node.text_range()));
    line_start(source, range.start)..line_end(source, range.end)
}

impl BrokenState {
    /// Applies `replacements` to `valid`. Returns `None` if the result has no syntax error.
    pub fn new(valid: &SyntaxParse, replacements: Vec<Replacement>) -> Option<Self> {
        let mut source = valid.source().to_vec();
        for Replacement { range, text } in replacements.iter().rev() {
            source.splice(range.clone(), text.iter().copied());
        }
        let parse = SyntaxParse::from_vec(source, valid.options());
        parse.has_syntax_errors().then_some(Self { replacements, parse })
    }

    /// Returns the first of the valid file's `old_nodes` that is not among `new_nodes`, both in
    /// preorder. The nodes around a replacement count; those that start or end in one do not.
    pub fn find_lost_node<'a>(
        &self,
        old_nodes: &'a [NodeIdentity],
        new_nodes: &[NodeIdentity],
    ) -> Option<&'a NodeIdentity> {
        let move_offset = |offset: usize| {
            self.replacements.iter().try_fold(offset, |moved, Replacement { range, text }| {
                match offset {
                    _ if offset < range.start => Some(moved),
                    _ if offset > range.end => Some(moved + text.len() - range.len()),
                    _ => None,
                }
            })
        };
        let mut remaining = new_nodes.iter();
        old_nodes.iter().find(|(kind, range)| {
            let moved = move_offset(range.start).zip(move_offset(range.end));
            moved.is_some_and(|(start, end)| !remaining.any(|new| *new == (*kind, start..end)))
        })
    }
}

/// The nodes of `parse` in preorder, without the root.
pub fn list_nodes(parse: &SyntaxParse) -> Vec<NodeIdentity> {
    let nodes = parse.root().descendants().skip(1);
    nodes.map(|node| (node.raw_kind().0, node.text_range().into())).collect()
}
