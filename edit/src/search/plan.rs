//! Plans the replacement of one match: the segments of the template and of the source to write,
//! their brackets, and the positions of the comments that are in neither.

use std::ops::Range;

use phront_php::SyntaxKind::{self, *};
use phront_php::{FlatNode, FlatToken};
use phront_semantic::Parse;
use phront_syntax::{Element, Node, TextRange, TextSize, Token};

use super::category::Destination;
use super::items::{is_skipped_item, token_range};
use super::metavariable::Metavariable;
use super::segment::Segment;
use super::site::Site;
use super::spacing::{Gap, Replaced, allows_trailing_comma, compute_gaps};
use super::template::Template;
use super::{Capture, Match, SkipReason};
use crate::edit::layout::{self, Layout, comments, has_comment_in_token, is_line_end};
use crate::edit::list::Separator;
use crate::edit::position::{Position, is_string};
use crate::edit::snippet::{Category, ends_in_html, starts_in_html};
use crate::edit::{Fit, can_write};

/// The segments that replace `found` at `site`.
pub(super) fn plan_replacement<'p>(
    layout: &Layout<'p>,
    template: &Template,
    found: &Match<'p>,
    site: &Site,
) -> Result<Vec<Segment<'p>>, SkipReason> {
    let Site { range, position, prefix, template_range } = *site;
    let (parse, roots) = (layout.parse, template.snippet.roots());
    let root = roots.first().copied().filter(|_| roots.len() == 1);
    let fit = match root.and_then(|root| template.metavariable_at(root.text_range())) {
        _ if !matches!(template.snippet.category, Category::Expression | Category::Statements) => {
            Fit::Bare
        }
        Some(metavariable) if metavariable.is_variadic => position.fit_several(),
        Some(_) => Fit::Bare,
        None => position.fit_written(&roots),
    };
    let has_comments = comments(&template.snippet.parse, template.snippet.range).next().is_some();
    if !can_write(found.node, fit) || (has_comments && !position.takes_comments()) {
        return Err(SkipReason::DoesNotFit);
    }
    let planner = Planner { template, found, parse, root, inside: position.inside(fit) };
    let mut substitutions = planner.build_substitutions()?;
    let unattached = planner.attach_comments(range, &mut substitutions)?;
    if !unattached.is_empty() && !position.takes_comments() {
        return Err(SkipReason::DropsComment);
    }

    let replaced: Vec<_> = substitutions.iter().map(Substitution::to_replaced).collect();
    insert_gaps(&mut substitutions, compute_gaps(layout, template, found.node, site, &replaced));

    let is_statement = template.snippet.category == Category::Statements;
    let mut segments =
        if prefix.is_empty() { vec![] } else { vec![Segment::NoSpace, Segment::Text(prefix)] };
    segments.extend(unattached.into_iter().map(Segment::Comment));
    segments.push(Segment::Open(fit, is_statement));
    let mut offset = template_range.start();
    let mut substitutions = substitutions.into_iter().peekable();
    while let Some(Substitution { range: target_range, before, segments: middle, after, .. }) =
        substitutions.next()
    {
        segments.push(Segment::Template(TextRange::new(offset, target_range.start().max(offset))));
        segments.extend(before.into_iter().map(Segment::Comment).chain(middle));
        offset = target_range.end().max(offset);
        // A comment at the end of a line belongs after the comma or semicolon.
        let limit = substitutions.peek().map_or(template_range.end(), |next| next.range.start());
        let rest = layout::text(&template.snippet.parse, TextRange::new(offset, limit.max(offset)));
        if !after.is_empty() && matches!(rest, [b',' | b';', ..]) {
            segments.push(Segment::Template(TextRange::at(offset, 1.into())));
            offset += TextSize::new(1);
        }
        segments.extend(after.into_iter().map(Segment::Comment));
    }
    segments.push(Segment::Template(TextRange::new(offset, template_range.end().max(offset))));
    segments.push(Segment::Close(fit, is_statement));
    Ok(segments)
}

/// The segments that are substituted for one `range` of the template.
#[derive(Default)]
struct Substitution<'p> {
    range: TextRange,
    segments: Vec<Segment<'p>>,
    /// The source that it copies.
    copied: TextRange,
    /// The tokens of that source, if adjacent comments can move with them.
    anchor: Option<Range<usize>>,
    before: Vec<TextRange>,
    after: Vec<TextRange>,
}

impl Substitution<'_> {
    fn to_replaced(&self) -> Replaced {
        let is_omitted = matches!(self.segments[..], [] | [Segment::NoSpace]);
        Replaced { range: self.range, source: (!is_omitted).then_some(self.copied) }
    }
}

/// Adds a substitution for each of `gaps`, and keeps `substitutions` sorted.
fn insert_gaps<'p>(substitutions: &mut Vec<Substitution<'p>>, gaps: Vec<Gap<'p>>) {
    for Gap { range, segment, has_comma } in gaps {
        let mut segments = vec![segment];
        if has_comma {
            // The comma precedes the comments after the last item.
            match substitutions.iter_mut().find(|it| it.range.end() == range.start()) {
                Some(last_item) => last_item.segments.push(Segment::Text(b",")),
                None => segments.insert(0, Segment::Text(b",")),
            }
        }
        substitutions.push(Substitution { range, segments, ..Substitution::default() });
    }
    substitutions.sort_by_cached_key(|it| (it.range.start(), it.range.end()));
}

/// A metavariable of the template, with its dummy and its capture.
struct Occurrence<'a, 'p> {
    metavariable: &'a Metavariable,
    dummy: Element<FlatNode<'a>>,
    capture: &'a Capture<'p>,
}

struct Planner<'a, 'p> {
    template: &'a Template,
    found: &'a Match<'p>,
    parse: &'p Parse,
    /// The replacement's node, if it is a single one, and that node's new position.
    root: Option<FlatNode<'a>>,
    inside: Position,
}

impl<'a, 'p> Planner<'a, 'p> {
    fn build_substitutions(&self) -> Result<Vec<Substitution<'p>>, SkipReason> {
        let occurrences = self.template.metavariables.iter().map(|metavariable| {
            let (dummy, capture) =
                (self.template.find_dummy(metavariable)?, self.found.get(&metavariable.name)?);
            Some(Occurrence { metavariable, dummy, capture })
        });
        let occurrences: Vec<_> =
            occurrences.collect::<Option<_>>().ok_or(SkipReason::DoesNotFit)?;
        for Occurrence { metavariable, dummy, capture } in &occurrences {
            let destination = Destination::of(dummy);
            if !capture.elements.iter().all(|element| destination.accepts(element)) {
                return Err(SkipReason::ChangesCategory { name: metavariable.name.clone() });
            }
        }
        // In reverse, so that an empty list knows whether the comma after it is already removed.
        let (mut substitutions, mut rest) = (Vec::<Substitution<'p>>::new(), &occurrences[..]);
        while let Some(last) = rest.last() {
            let limit = substitutions.last().map(|next| next.range.start());
            let (count, substitution) = match self.substitute_whole_list(rest) {
                Some(found) => found,
                None if last.capture.elements.is_empty() => (1, self.substitute_empty(last, limit)),
                None => (1, self.substitute_capture(last, limit)?),
            };
            substitutions.push(substitution);
            rest = &rest[..rest.len() - count];
        }
        substitutions.reverse();
        Ok(substitutions)
    }

    /// If the last few `occurrences` fill a pair of brackets, and did so in the same order in the source,
    /// the text between those brackets is kept. So `f($A, $B)` to `g($A, $B)` changes one word.
    fn substitute_whole_list(
        &self,
        occurrences: &[Occurrence<'a, 'p>],
    ) -> Option<(usize, Substitution<'p>)> {
        let (written, last) = (&self.template.snippet.parse, occurrences.last()?);
        let (mut template_tokens, mut source_tokens) =
            (token_range(&last.dummy), last.capture.tokens.clone());
        let mut count = 1;
        for earlier in occurrences.iter().rev().skip(1) {
            let (dummy, value) = (token_range(&earlier.dummy), &earlier.capture.tokens);
            if !are_adjacent(written, dummy.end, template_tokens.start)
                || !are_adjacent(self.parse, value.end, source_tokens.start)
            {
                break;
            }
            (template_tokens.start, source_tokens.start, count) =
                (dummy.start, value.start, count + 1);
        }
        let (target_range, _) = find_bracket_content(written, template_tokens)?;
        let (copied, trailing_comma) = find_bracket_content(self.parse, source_tokens)?;
        let separator = last.dummy.clone().into_node().and_then(Separator::of_item);
        let is_same_kind = |it: &Occurrence<'a, 'p>| {
            let target = it.dummy.clone().into_node();
            let is_statement = target.map(Category::of) == Some(Category::Statements);
            let nodes = target.zip(it.capture.node()).filter(|_| !it.metavariable.is_variadic);
            it.capture.kind() != Some(BareIndex)
                && nodes.is_none_or(|(target, node)| {
                    self.position(target).fit(&node) != Fit::Impossible
                })
                && it
                    .capture
                    .node()
                    .is_none_or(|node| is_statement == (Category::of(node) == Category::Statements))
        };
        let is_applicable = (trailing_comma.is_none() || separator == Some(Separator::Comma))
            && occurrences[occurrences.len() - count..].iter().all(is_same_kind)
            && last.dummy.clone().into_node().is_none_or(|it| self.position(it).takes_comments())
            && self.template.snippet.range.contains_range(target_range)
            && comments(written, target_range).next().is_none()
            && self.found.range.contains_range(copied);
        let segments = match trailing_comma {
            Some(comma) if !self.can_keep_trailing_comma(last) => vec![
                Segment::Source(TextRange::new(copied.start(), comma.start())),
                Segment::Source(TextRange::new(comma.end(), copied.end())),
            ],
            _ => vec![Segment::Source(copied)],
        };
        is_applicable.then(|| {
            (
                count,
                Substitution { range: target_range, segments, copied, ..Substitution::default() },
            )
        })
    }

    /// Whether a trailing comma after `last` needs no newer PHP than the source or the target does.
    fn can_keep_trailing_comma(&self, last: &Occurrence<'a, 'p>) -> bool {
        let source = self.parse.tree().token(last.capture.tokens.end).parent_node().kind();
        let oldest = self.inside.oldest_version();
        parent_kind(&last.dummy).is_none_or(|target| allows_trailing_comma(source, target, oldest))
    }

    /// An empty `$$$` is removed with a separator, or else with the white space on one side of it.
    fn substitute_empty(
        &self,
        metavariable: &Occurrence<'a, 'p>,
        limit: Option<TextSize>,
    ) -> Substitution<'p> {
        let (snippet, own, range) = (
            &self.template.snippet,
            token_range(&metavariable.dummy),
            metavariable.metavariable.range,
        );
        let separator = metavariable.dummy.clone().into_node().and_then(Separator::of_item);
        let token = |index| snippet.parse.tree().token(index);
        let is_separator = |index| separator.is_some_and(|it| it.is(token(index).kind()));
        let is_free = limit.is_none_or(|limit| token(own.end).text_range().end() <= limit);
        let text = snippet.parse.source();
        let target_range = if is_separator(own.end) && is_free {
            TextRange::new(range.start(), token(own.end + 1).text_range().start())
        } else if own.start > 0 && is_separator(own.start - 1) {
            range.cover(token(own.start - 1).text_range())
        } else if parent_kind(&metavariable.dummy).is_some_and(is_string) {
            return Substitution {
                range,
                segments: vec![Segment::NoSpace],
                ..Substitution::default()
            };
        } else if range.start() == snippet.range.start() {
            let rest = text[range.end().into()..snippet.range.end().into()].trim_ascii_start();
            TextRange::new(range.start(), snippet.range.end() - layout::size(rest.len()))
        } else {
            let before = text[..range.start().into()].trim_ascii_end();
            TextRange::new(layout::size(before.len()), range.end())
        };
        Substitution { range: target_range, ..Substitution::default() }
    }

    fn substitute_capture(
        &self,
        metavariable: &Occurrence<'a, 'p>,
        limit: Option<TextSize>,
    ) -> Result<Substitution<'p>, SkipReason> {
        let (Occurrence { metavariable, dummy, capture }, tree) = (metavariable, self.parse.tree());
        let (first, last) = (tree.token(capture.tokens.start), tree.token(capture.tokens.end - 1));
        if starts_in_html(first) || ends_in_html(last) {
            return Err(SkipReason::CrossesTag);
        }
        let (mut copied, mut anchor) = (capture.text_range(), Some(capture.tokens.clone()));
        // A final skipped item needs one comma: the template's, unless an empty `$$$` removes it.
        let next = self.template.snippet.parse.tree().token(token_range(dummy).end);
        if is_skipped_item(last)
            && next.kind() == Comma
            && limit.is_none_or(|limit| next.text_range().end() <= limit)
        {
            copied = TextRange::new(copied.start(), last.text_range().start());
        }
        let in_string = parent_kind(dummy).is_some_and(is_string);
        let segments = match (dummy, capture.node()) {
            (&Element::Node(target), Some(node)) if !metavariable.is_variadic => {
                let (position, is_root) = (self.position(target), self.root == Some(target));
                if !can_write(if is_root { self.found.node } else { target }, position.fit(&node)) {
                    return Err(SkipReason::DoesNotFit);
                }
                anchor = anchor.filter(|_| position.takes_comments());
                let needs_semicolon = Category::of(target) == Category::Statements
                    && Category::of(node) == Category::Expression;
                vec![
                    Segment::Node(node, position),
                    Segment::Text(if needs_semicolon { b";" } else { b"" }),
                ]
            }
            // The `a` of `"${a[0]}"`.
            _ if first.kind() == StringVarName => {
                anchor = None;
                vec![Segment::Text(b"$"), Segment::Source(copied)]
            }
            _ if in_string => {
                anchor = None;
                vec![Segment::NoSpace, Segment::Source(copied), Segment::NoSpace]
            }
            _ if metavariable.is_variadic
                && parent_kind(&capture.elements[0]).is_some_and(is_string) =>
            {
                return Err(SkipReason::DoesNotFit);
            }
            _ => vec![Segment::Source(copied)],
        };
        Ok(Substitution {
            range: metavariable.range,
            segments,
            copied,
            anchor,
            ..Substitution::default()
        })
    }

    /// The new position of a `node` of the template.
    fn position(&self, node: FlatNode<'a>) -> Position {
        let moved = self.root.as_ref().map(|root| (root, self.inside));
        Position::with_options(&node, moved, self.parse.options())
    }

    /// Attaches each comment in `range` that is not copied to the adjacent substitution, and returns
    /// the comments that have none.
    fn attach_comments(
        &self,
        range: TextRange,
        substitutions: &mut [Substitution<'p>],
    ) -> Result<Vec<TextRange>, SkipReason> {
        let mut copied: Vec<_> = substitutions
            .iter()
            .filter_map(|substitution| substitution.copied.intersect(range))
            .filter(|it| !it.is_empty())
            .collect();
        copied.sort_by_cached_key(|range| range.start());
        copied.push(TextRange::empty(range.end()));
        let (tree, mut offset, mut unattached) = (self.parse.tree(), range.start(), Vec::new());
        for next in copied {
            let dropped = TextRange::new(offset, next.start().max(offset));
            offset = next.end().max(offset);
            if has_comment_in_token(self.parse, dropped) {
                return Err(SkipReason::DropsComment);
            }
            for comment in comments(self.parse, dropped) {
                let next = tree.tokens().index_from(comment.start().into());
                let anchor = |predicate: &dyn Fn(&Range<usize>) -> bool| {
                    substitutions.iter().position(|substitution| {
                        substitution.anchor.as_ref().is_some_and(predicate)
                    })
                };
                let left = anchor(&|anchor| are_adjacent(self.parse, anchor.end, next));
                let right = anchor(&|anchor| anchor.start == next);
                let source = self.parse.source();
                let gap = &source[tree.tokens().end(next - 1) as usize..comment.start().into()];
                let ends_line = source.get(usize::from(comment.end())).is_some_and(is_line_end);
                let is_trailing = ends_line && !gap.iter().any(is_line_end);
                match (left, right) {
                    (Some(left), _) if is_trailing => substitutions[left].after.push(comment),
                    (_, Some(right)) => substitutions[right].before.push(comment),
                    (Some(left), None) => substitutions[left].after.push(comment),
                    (None, None) => unattached.push(comment),
                }
            }
        }
        Ok(unattached)
    }
}

/// Whether at most a separating comma is between the token indices `end` and `start`.
fn are_adjacent(parse: &Parse, end: usize, start: usize) -> bool {
    let is_separator = |token: FlatToken<'_>| token.kind() == Comma && !is_skipped_item(token);
    end == start || (end + 1 == start && is_separator(parse.tree().token(end)))
}

/// The range between the brackets directly around `tokens`, and that of its trailing comma.
fn find_bracket_content(
    parse: &Parse,
    tokens: Range<usize>,
) -> Option<(TextRange, Option<TextRange>)> {
    let token = |index| parse.tree().token(index);
    let open = token(tokens.start.checked_sub(1)?);
    let close = token(tokens.end + usize::from(token(tokens.end).kind() == Comma));
    let is_pair = matches!(
        (open.kind(), close.kind()),
        (LParen, RParen)
            | (LBracket, RBracket)
            | (LBrace, RBrace)
            | (Colon, EndifKw | ElseKw | ElseifKw | EndforKw | EndforeachKw | EndwhileKw)
    );
    let range = TextRange::new(open.text_range().end(), close.text_range().start());
    let comma = Some(token(close.index() - 1)).filter(|last| last.kind() == Comma);
    is_pair.then(|| (range, comma.map(|comma| comma.text_range())))
}

fn parent_kind(element: &Element<FlatNode<'_>>) -> Option<SyntaxKind> {
    match element {
        Element::Node(node) => node.parent().map(|parent| parent.kind()),
        Element::Token(token) => Some(token.parent_node().kind()),
    }
}
