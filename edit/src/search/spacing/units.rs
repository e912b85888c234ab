//! Splits a match and its replacement into units, and aligns the two sequences.
//!
//! A *unit* is the code of one substitution, or else one token.

use phront_php::FlatToken;
use phront_php::SyntaxKind::{self, *};
use phront_semantic::Parse;
use phront_syntax::{Node, TextRange, Token};

/// A range of the template, and the source that is substituted for it.
#[derive(Clone, Copy)]
pub(in crate::search) struct Replaced {
    pub range: TextRange,
    /// `None` if the range is omitted.
    pub source: Option<TextRange>,
}

pub(super) struct Unit<'t> {
    pub range: TextRange,
    /// `None` for a substitution.
    pub token: Option<FlatToken<'t>>,
    /// The source range of a substitution.
    pub source: Option<TextRange>,
    /// The index of the innermost opening bracket of a list that contains it.
    pub list: Option<usize>,
    /// If it opens a list, the index of the closing bracket.
    pub close: Option<usize>,
}

impl Unit<'_> {
    pub(super) fn kind(&self) -> Option<SyntaxKind> {
        self.token.map(|token| token.kind())
    }

    /// Tokens of one class correspond to each other in a match and its replacement.
    fn classify(&self) -> Option<SyntaxKind> {
        self.token.map(|token| match token.kind() {
            _ if token.parent_node().kind() == BinaryExpr => BinaryExpr,
            NullsafeArrow => Arrow,
            QualifiedName | FullyQualifiedName => Identifier,
            kind => kind,
        })
    }
}

/// Returns the units in `range` of `parse`. `replaced` is sorted.
pub(super) fn split_units<'t>(
    parse: &'t Parse,
    range: TextRange,
    replaced: &[Replaced],
) -> Vec<Unit<'t>> {
    let (tree, mut offset) = (parse.tree(), range.start());
    let (mut units, mut open_lists) = (Vec::<Unit<'t>>::new(), Vec::new());
    let end = Replaced { range: TextRange::empty(range.end()), source: None };
    for next in replaced.iter().chain([&end]) {
        let tokens = (tree.tokens().index_from(offset.into())..tree.tokens().len())
            .map(|index| tree.token(index))
            .take_while(|token| token.text_range().start() < next.range.start());
        for token in tokens {
            let (index, is_list) = (units.len(), is_list(token.parent_node().kind()));
            if is_list
                && matches!(token.kind(), RParen | RBracket | RBrace)
                && let Some(open) = open_lists.pop()
            {
                let open: &mut Unit<'t> = &mut units[open];
                open.close = Some(index);
            }
            let (range, list) = (token.text_range(), open_lists.last().copied());
            units.push(Unit { range, token: Some(token), source: None, list, close: None });
            if is_list && matches!(token.kind(), LParen | LBracket | LBrace) {
                open_lists.push(index);
            }
        }
        if next.source.is_some() && next.range.start() >= offset {
            let Replaced { range, source } = *next;
            let list = open_lists.last().copied();
            units.push(Unit { range, token: None, source, list, close: None });
        }
        offset = offset.max(next.range.end());
    }
    units
}

fn is_list(kind: SyntaxKind) -> bool {
    matches!(kind, ArgumentList | ParameterList | CaptureList | ArrayExpr | ListExpr | IssetExpr)
        || matches!(kind, UnsetStmt | Block | ClassBody | HookList | MatchExpr | SwitchStmt)
}

/// Returns, for each unit of `template`, the index of the corresponding unit of `source`.
///
/// Each substitution corresponds to its source. From there and from both ends, the alignment
/// extends over the adjacent tokens while they are of the same class.
pub(super) fn align_units(template: &[Unit<'_>], source: &[Unit<'_>]) -> Vec<Option<usize>> {
    let find_origin = |unit: &Unit<'_>| {
        let range = unit.source?;
        let index = source.partition_point(|it| it.range.start() < range.start());
        source.get(index).filter(|it| it.source == Some(range)).map(|_| index)
    };
    let mut origins: Vec<_> = template.iter().map(find_origin).collect();
    let substitutions = origins.iter().enumerate().filter_map(|(index, &it)| Some((index, it?)));
    // Each anchor is the pair of indices at which to start, and the direction.
    let mut anchors: Vec<_> = substitutions
        .flat_map(|(index, origin)| {
            [(index + 1, origin + 1, 1), (index.wrapping_sub(1), origin.wrapping_sub(1), -1)]
        })
        .collect();
    anchors.extend([(0, 0, 1), (template.len().wrapping_sub(1), source.len().wrapping_sub(1), -1)]);
    for (mut index, mut origin, step) in anchors {
        while let Some((new, old)) = template.get(index).zip(source.get(origin))
            && origins[index].is_none()
            && new.token.is_some()
            && new.classify() == old.classify()
        {
            origins[index] = Some(origin);
            (index, origin) = (index.wrapping_add_signed(step), origin.wrapping_add_signed(step));
        }
    }
    origins
}
