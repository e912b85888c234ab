//! Carries the line breaks of a match over to its replacement.
//!
//! A replacement is usually written on one line. Where it has a space or nothing between two units,
//! it gets the line break that the source has at the corresponding position.

mod units;

use std::iter::successors;

use phront_php::SyntaxKind::{self, *};
use phront_php::{FlatNode, PhpVersion};
use phront_syntax::{Node, TextRange, TextSize, Token, lines};

pub(super) use self::units::Replaced;
use self::units::{Unit, align_units, split_units};
use super::segment::Segment;
use super::site::Site;
use super::template::Template;
use crate::edit::Spacing;
use crate::edit::layout::{Layout, comments, has_blank_line, text};
use crate::edit::list::Separator;
use crate::edit::position::is_string;

/// The whitespace to write instead of `range` of the template.
pub(super) struct Gap<'p> {
    pub range: TextRange,
    pub segment: Segment<'p>,
    /// Whether a trailing comma precedes it.
    pub has_comma: bool,
}

/// Returns the gaps of `template` that take their whitespace from the source, when it replaces
/// `node` at `site`. `replaced` is sorted.
pub(super) fn compute_gaps<'p>(
    layout: &Layout<'p>,
    template: &Template,
    node: FlatNode<'p>,
    site: &Site,
    replaced: &[Replaced],
) -> Vec<Gap<'p>> {
    if !site.position.takes_comments() {
        return Vec::new();
    }
    let copied =
        replaced.iter().filter_map(|it| it.source.filter(|&it| site.range.contains_range(it)));
    let mut copied: Vec<_> = copied.map(|range| Replaced { range, source: Some(range) }).collect();
    copied.sort_by_cached_key(|it| it.range.start());
    let old = split_units(layout.parse, site.range, &copied);
    let new = split_units(&template.snippet.parse, site.template_range, replaced);
    let (origins, gaps) = (align_units(&new, &old), new.iter().map(|_| None).collect());
    let mut spacer = Spacer { layout, template, site, old: &old, new: &new, origins, gaps };
    (0..old.len()).for_each(|open| _ = spacer.copy_list_layout(open));
    if Separator::of_item(node).is_some() && layout.starts_line(site.range.start()) {
        spacer.separate_roots();
    }
    (1..new.len()).for_each(|index| _ = spacer.copy_line_break(index));
    spacer.gaps.into_iter().flatten().collect()
}

/// Whether a list of kind `target` can have the trailing comma of a list of kind `source`, in code
/// that must be valid in `oldest`.
pub(super) fn allows_trailing_comma(
    source: SyntaxKind,
    target: SyntaxKind,
    oldest: PhpVersion,
) -> bool {
    let get_required_version = |list| match list {
        ArgumentList | IssetExpr | UnsetStmt => PhpVersion::V7_3,
        ParameterList | CaptureList => PhpVersion::V8_0,
        _ => PhpVersion::OLDEST,
    };
    get_required_version(target) <= get_required_version(source).max(oldest)
}

struct Spacer<'a, 'p> {
    layout: &'a Layout<'p>,
    template: &'a Template,
    site: &'a Site,
    /// The units of the source.
    old: &'a [Unit<'p>],
    /// The units of the template.
    new: &'a [Unit<'a>],
    /// For each unit of `new`, the index of the corresponding unit of `old`.
    origins: Vec<Option<usize>>,
    /// For each unit of `new`, the gap before it.
    gaps: Vec<Option<Gap<'p>>>,
}

impl<'p> Spacer<'_, 'p> {
    /// If the source's bracket at `open` is followed by a line break or a space, formats the
    /// corresponding list of the template in the same way.
    fn copy_list_layout(&mut self, open: usize) -> Option<()> {
        let (old, new) = (self.old, self.new);
        let close = old[open].close.filter(|&close| close > open + 1)?;
        let padding = self.get_old_gap(open + 1);
        let is_expanded = lines::has_line_break(padding);
        if !is_expanded && (padding != b" " || self.get_old_gap(close) != b" ") {
            return None;
        }
        let target = self.find_target_list(open, close)?;
        let target_close = new[target].close.filter(|&close| close > target + 1)?;
        self.origins[target].get_or_insert(open);
        // The content of a list that is copied whole can have its own padding.
        let content = new[target + 1].source.map(|range| text(self.layout.parse, range));
        if content.is_some_and(|it| it.is_empty() || it.trim_ascii() != it)
            || self.gaps[target + 1].is_some()
            || !self.is_free(target + 1)
        {
            return None;
        }
        if !is_expanded {
            self.set_gap(target + 1, Segment::Text(b" "), false);
            self.set_gap(target_close, Segment::Text(b" "), false);
            return Some(());
        }
        let (list, target_list) =
            (old[open].token?.parent_node(), new[target].token?.parent_node());
        let offset = old[open + 1].range.start();
        self.set_gap(target + 1, Segment::Line { offset, is_after_blank: false }, false);
        if self.has_one_item_per_line(list, offset) {
            for item in target_list.children() {
                if let Some(index) = self.find_new_unit(item).filter(|&index| index > target + 1) {
                    let origin = self.origins[index].filter(|&it| old[it].list == Some(open));
                    let is_after_blank = origin.is_some_and(|it| self.is_after_blank(it));
                    self.set_gap(index, Segment::Line { offset, is_after_blank }, false);
                }
            }
        }
        if lines::has_line_break(self.get_old_gap(close)) {
            let oldest = self.site.position.oldest_version();
            let has_comma = old[close - 1].kind() == Some(Comma)
                && new[target_close - 1].kind() != Some(Comma)
                && allows_trailing_comma(list.kind(), target_list.kind(), oldest);
            let line = Segment::Line { offset: old[close].range.start(), is_after_blank: false };
            self.set_gap(target_close, line, has_comma);
        }
        Some(())
    }

    /// Returns the opening bracket of the template's list that has the captures of the source's
    /// list between `open` and `close`, at the same depth or as near to it as possible.
    fn find_target_list(&self, open: usize, close: usize) -> Option<usize> {
        let (old, new) = (self.old, self.new);
        let captures = self.origins.iter().enumerate().filter_map(|(index, &origin)| {
            Some((index, origin.filter(|&it| open < it && it < close && old[it].token.is_none())?))
        });
        let Some((first, last)) = find_bounds(captures.clone().map(|(index, _)| index)) else {
            return self.origins.iter().position(|&origin| origin == Some(open));
        };
        let (first_origin, last_origin) = find_bounds(captures.map(|(_, origin)| origin))?;
        let is_similar = |it: &Unit<'_>| has_statements(it) == has_statements(&old[open]);
        let depth = list_enclosing(old, first_origin, last_origin)
            .take_while(|&index| index != open)
            .filter(|&index| is_similar(&old[index]))
            .count();
        list_enclosing(new, first, last).filter(|&it| is_similar(&new[it])).take(depth + 1).last()
    }

    fn has_one_item_per_line(&self, list: FlatNode<'p>, start: TextSize) -> bool {
        let ranges =
            || list.children().map(|it| it.text_range()).skip_while(|it| it.start() < start);
        ranges().zip(ranges().skip(1)).all(|(previous, next)| {
            lines::has_line_break(text(
                self.layout.parse,
                TextRange::new(previous.end(), next.start()),
            ))
        })
    }

    /// Starts a line for each list item that the template consists of.
    fn separate_roots(&mut self) {
        for pair in self.template.snippet.roots().windows(2) {
            let Some(index) = self.find_new_unit(pair[1]).filter(|&index| index > 0) else {
                continue;
            };
            let is_after_blank =
                pair.iter().any(|root| Spacing::for_own_line(root.kind()) == Spacing::BlankLine);
            let segment = Segment::Line { offset: self.site.range.start(), is_after_blank };
            if pair[0].kind() == DeclareStmt {
                self.force_gap(index, segment, false);
            } else {
                self.set_gap(index, segment, false);
            }
        }
    }

    /// Breaks the line before the template's unit at `index`, if the source does.
    fn copy_line_break(&mut self, index: usize) -> Option<()> {
        let (old, kind, previous) = (self.old, self.new[index].kind(), self.new[index - 1].kind());
        let is_clause = matches!(kind, Some(ElseKw | ElseifKw | CatchKw | FinallyKw));
        let find_same_clause = || old.iter().position(|it| is_clause && it.kind() == kind);
        let origin = self.origins[index].or_else(find_same_clause).filter(|&origin| origin > 0)?;
        let is_body = kind == Some(LBrace) && self.new[index].close.is_some();
        if !lines::has_line_break(self.get_old_gap(origin)) {
            if is_body && !self.is_free(index) {
                self.force_gap(index, Segment::Text(b" "), false);
            }
            return None;
        }
        // The line breaks of a list are kept either all together or not at all.
        let is_list_gap = matches!(previous, Some(LParen | LBracket | LBrace))
            || matches!(kind, Some(RParen | RBracket | RBrace))
            || (previous == Some(Comma)
                && old[origin]
                    .list
                    .is_some_and(|it| lines::has_line_break(self.get_old_gap(it + 1))));
        let is_same_gap = self.origins[index - 1] == Some(origin - 1) && !is_list_gap;
        if is_same_gap || is_body || is_clause || matches!(kind, Some(Arrow | NullsafeArrow)) {
            let (offset, is_after_blank) = (old[origin].range.start(), self.is_after_blank(origin));
            self.set_gap(index, Segment::Line { offset, is_after_blank }, false);
        }
        Some(())
    }

    fn find_new_unit(&self, node: FlatNode<'_>) -> Option<usize> {
        self.new.binary_search_by_key(&node.text_range().start(), |unit| unit.range.start()).ok()
    }

    /// Returns the source text between the unit at `index` and the previous one.
    fn get_old_gap(&self, index: usize) -> &'p [u8] {
        text(self.layout.parse, find_gap_range(self.old, index))
    }

    fn is_after_blank(&self, index: usize) -> bool {
        has_blank_line(self.get_old_gap(index))
    }

    /// Whether the template has no line break of its own before the unit at `index`.
    fn is_free(&self, index: usize) -> bool {
        !lines::has_line_break(text(&self.template.snippet.parse, find_gap_range(self.new, index)))
    }

    fn set_gap(&mut self, index: usize, segment: Segment<'p>, has_comma: bool) {
        if self.gaps[index].is_none() && self.is_free(index) {
            self.force_gap(index, segment, has_comma);
        }
    }

    fn force_gap(&mut self, index: usize, segment: Segment<'p>, has_comma: bool) {
        let (parse, range) = (&self.template.snippet.parse, find_gap_range(self.new, index));
        let next = parse.root().leaf_at(range.end());
        let mut ancestors = next.into_iter().flat_map(|token| token.parent_node().ancestors());
        let is_in_string =
            ancestors.any(|it| is_string(it.kind()) && it.text_range().start() < range.start());
        if !is_in_string && comments(parse, range).next().is_none() {
            self.gaps[index] = Some(Gap { range, segment, has_comma });
        }
    }
}

fn find_gap_range(units: &[Unit<'_>], index: usize) -> TextRange {
    let end = units[index].range.start();
    TextRange::new(units[index - 1].range.end().min(end), end)
}

fn find_bounds(indices: impl Iterator<Item = usize> + Clone) -> Option<(usize, usize)> {
    indices.clone().min().zip(indices.max())
}

/// Returns the opening brackets of the lists that contain the units `first` and `last`, from the
/// innermost.
fn list_enclosing(units: &[Unit<'_>], first: usize, last: usize) -> impl Iterator<Item = usize> {
    successors(units[first].list, |&open| units[open].list)
        .filter(move |&open| units[open].close.is_some_and(|close| close > last))
}

/// Whether the list that `open` starts has no commas.
fn has_statements(open: &Unit<'_>) -> bool {
    open.token.is_some_and(|it| it.kind() == LBrace && it.parent_node().kind() != MatchExpr)
}
