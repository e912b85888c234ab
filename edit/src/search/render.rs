//! Writes the replacements of matches, including those inside the captures of another match.

use std::cmp::Reverse;
use std::rc::Rc;

use phront_php::{FlatNode, MAX_SOURCE_LEN};
use phront_semantic::Parse;
use phront_syntax::edit::{Fix, TextEdit};
use phront_syntax::{Node, TextRange, TextSize};

use super::grouping::GroupingIndex;
use super::nullsafe::NullsafeIndex;
use super::segment::{Pending, Segment, TemplateContext};
use super::template::Template;
use super::{Match, RewriteError, SkipReason};
use crate::edit::apply_edits;
use crate::edit::layout::{Layout, size};
use crate::edit::position::Position;
use crate::edit::writer::{Shift, Writer};

/// The lazily built indexes of the file that is rewritten.
pub(super) struct SourceFile<'p> {
    pub layout: Layout<'p>,
    pub nullsafe_index: NullsafeIndex<'p>,
    pub grouping_index: GroupingIndex<'p>,
}

impl<'p> SourceFile<'p> {
    pub(super) fn new(parse: &'p Parse) -> Self {
        Self {
            layout: Layout::new(parse),
            nullsafe_index: NullsafeIndex::new(parse),
            grouping_index: GroupingIndex::new(parse),
        }
    }
}

/// Computes the positions of matches, in source order.
#[derive(Default)]
pub(super) struct Locator<'p> {
    /// The node that contains the matches, if that moves, and its new position.
    moved: Option<(FlatNode<'p>, Position)>,
    /// The previous result. In a long chain, it ends the walk over the next match's ancestors.
    previous: Option<(FlatNode<'p>, Position)>,
}

impl<'p> Locator<'p> {
    pub(super) fn locate(&mut self, node: FlatNode<'p>, parse: &Parse) -> Position {
        let ancestor = self.previous.filter(|(outer, _)| outer.subtree().contains(&node.index()));
        let known = ancestor.or(self.moved);
        let known = known.as_ref().map(|(root, position)| (root, *position));
        let position = Position::with_options(&node, known, parse.options());
        self.previous = Some((node, position));
        position
    }
}

/// A rewritten file.
pub(super) struct Output {
    pub text: Vec<u8>,
    pub edits: Vec<TextEdit>,
    /// By match index. `None` if the match is disabled, or is in code that another one discards.
    pub outcomes: Vec<Option<Result<(), SkipReason>>>,
    /// In preorder.
    pub spans: Vec<Span>,
}

/// The range of one match's replacement in [`Output::text`].
#[derive(Clone, Debug)]
pub(super) struct Span {
    pub match_index: usize,
    pub range: TextRange,
}

/// Plans the match that has an index at a position. Returns `None` if the match is disabled.
pub(super) type Planner<'a, 'p> =
    dyn Fn(usize, Position) -> Option<Result<Plan<'a, 'p>, SkipReason>> + 'a;

/// Uses an explicit stack, since matches can nest to any depth.
pub(super) struct Renderer<'a, 'p> {
    file: &'a SourceFile<'p>,
    matches: &'a [Match<'p>],
    planner: &'a Planner<'a, 'p>,
    outcomes: Vec<Option<Result<(), SkipReason>>>,
    /// Those of the current outermost match are relative to its start.
    spans: Vec<Span>,
    /// The next task is the last.
    tasks: Vec<Task<'a, 'p>>,
    written_len: usize,
}

/// A match that can be replaced.
pub(super) struct Plan<'a, 'p> {
    pub match_index: usize,
    /// The range of the source to replace.
    pub range: TextRange,
    pub template: &'a Template,
    pub segments: Vec<Segment<'p>>,
}

enum Task<'a, 'p> {
    Start(Plan<'a, 'p>),
    Write(Segment<'p>, Rc<Frame<'a, 'p>>),
    Copy(Excerpt<'p>),
    /// Ends the span that has this index.
    End(usize),
}

/// The match that a segment belongs to.
struct Frame<'a, 'p> {
    match_index: usize,
    context: TemplateContext<'a, 'p>,
}

/// Source to copy, in which the matches from `first_match` on are replaced.
struct Excerpt<'p> {
    range: TextRange,
    first_match: usize,
    shift: Shift<'p>,
    /// The node that contains it, if that moves, and the node's new position.
    moved: Option<(FlatNode<'p>, Position)>,
}

impl<'a, 'p> Renderer<'a, 'p> {
    /// Replaces the enabled `matches`, which are sorted by range, outer before inner.
    pub(super) fn render_file(
        file: &'a SourceFile<'p>,
        matches: &'a [Match<'p>],
        planner: &'a Planner<'a, 'p>,
    ) -> Result<Output, RewriteError> {
        let mut renderer = Self::new(file, matches, planner);
        let (mut edits, mut replaced_end) = (Vec::<TextEdit>::new(), TextSize::new(0));
        let (mut inserted_len, mut deleted_len) = (TextSize::new(0), TextSize::new(0));
        let mut locator = Locator::default();
        for (index, found) in matches.iter().enumerate() {
            if found.text_range().start() < replaced_end {
                continue;
            }
            let position = locator.locate(found.node, file.layout.parse);
            let Some(plan) = renderer.plan_match(index, position) else {
                continue;
            };
            replaced_end = found.text_range().end();
            let (mut start, first_span) = (plan.range.start(), renderer.spans.len());
            let mut edit = renderer.render_match(plan)?;
            if let Some(edit) = &mut edit {
                // Two deletions can both include the white space between them.
                let previous_end = edits.last().map_or(TextSize::new(0), |last| last.range.end());
                edit.range = TextRange::new(edit.range.start().max(previous_end), edit.range.end());
                start = start.min(edit.range.start());
            }
            let new_start = start + inserted_len - deleted_len;
            renderer.spans[first_span..].iter_mut().for_each(|span| span.range += new_start);
            if let Some(edit) = edit {
                inserted_len += size(edit.text.len());
                deleted_len += edit.range.len();
                edits.push(edit);
            }
        }
        let text = apply_edits(file.layout.parse.source(), &edits)
            .expect("the edits are sorted and disjoint");
        Ok(Output { text, edits, outcomes: renderer.outcomes, spans: renderer.spans })
    }

    /// Replaces only `found`, which has this `plan`, and no match inside it.
    pub(super) fn render_fix(
        file: &'a SourceFile<'p>,
        found: &'a Match<'p>,
        plan: Plan<'a, 'p>,
    ) -> Result<Fix, SkipReason> {
        let mut renderer = Self::new(file, std::slice::from_ref(found), &|_, _| None);
        let edit = renderer.render_match(Plan { match_index: 0, ..plan });
        Ok(Fix::from_iter(edit.map_err(|_| SkipReason::DoesNotFit)?).claiming(found.text_range()))
    }

    fn new(
        file: &'a SourceFile<'p>,
        matches: &'a [Match<'p>],
        planner: &'a Planner<'a, 'p>,
    ) -> Self {
        let (outcomes, (spans, tasks, written_len)) =
            (vec![None; matches.len()], Default::default());
        Self { file, matches, planner, outcomes, spans, tasks, written_len }
    }

    /// Plans match `index` at `position` if it is enabled, and records the outcome.
    fn plan_match(&mut self, index: usize, position: Position) -> Option<Plan<'a, 'p>> {
        let plan = (self.planner)(index, position)?;
        // A match can be written twice, and is reported if either copy is skipped.
        if !matches!(self.outcomes[index], Some(Err(_))) {
            self.outcomes[index] = Some(plan.as_ref().map(drop).map_err(Clone::clone));
        }
        plan.ok()
    }

    /// The edit for an outermost match and those inside it, unless it changes nothing.
    fn render_match(&mut self, plan: Plan<'a, 'p>) -> Result<Option<TextEdit>, RewriteError> {
        let (layout, range) = (&self.file.layout, plan.range);
        let mut writer = Writer::new(layout, range);
        self.tasks.push(Task::Start(plan));
        while let Some(task) = self.tasks.pop() {
            match task {
                Task::Start(plan) => self.start_match(plan, &writer),
                Task::Write(segment, frame) => self.write_segment(segment, frame, &mut writer),
                Task::Copy(excerpt) => self.copy_excerpt(excerpt, &mut writer),
                Task::End(index) => {
                    let range = &mut self.spans[index].range;
                    *range = range.cover_offset(size(writer.written().len()));
                }
            }
            if self.written_len + writer.written().len() > MAX_SOURCE_LEN {
                return Err(RewriteError::TooLarge);
            }
        }
        self.written_len += writer.written().len();
        if writer.written().is_empty() {
            return Ok(Some(TextEdit::delete(layout.expand_deletion(range))));
        }
        Ok(writer.finish())
    }

    fn start_match(&mut self, plan: Plan<'a, 'p>, writer: &Writer<'p>) {
        let Plan { match_index, range, template, segments } = plan;
        self.tasks.push(Task::End(self.spans.len()));
        self.spans
            .push(Span { match_index, range: TextRange::empty(size(writer.written().len())) });
        let context = TemplateContext::new(template, &self.file.layout, range, writer);
        let frame = Rc::new(Frame { match_index, context });
        self.tasks.extend(segments.into_iter().rev().map(|it| Task::Write(it, Rc::clone(&frame))));
    }

    fn write_segment(
        &mut self,
        segment: Segment<'p>,
        frame: Rc<Frame<'a, 'p>>,
        writer: &mut Writer<'p>,
    ) {
        let (layout, first_match) = (&self.file.layout, frame.match_index + 1);
        // Several rules can match one node.
        let mut next_match = first_match;
        while let Segment::Node(node, position) = segment
            && let Some(inner) = self.find_match(node.text_range(), next_match)
            && self.matches[inner].is_node(node)
        {
            if let Some(plan) = self.plan_match(inner, position) {
                return self.tasks.push(Task::Start(plan));
            }
            next_match = inner + 1;
        }
        if let Some(Pending { range, shift, moved, close }) =
            segment.write(layout, &frame.context, writer)
        {
            self.tasks.extend(close.map(|close| Task::Write(close, frame)));
            self.tasks.push(Task::Copy(Excerpt { range, first_match, shift, moved }));
        }
    }

    /// Copies up to the first replaceable match in `excerpt`, and queues that match and the rest.
    fn copy_excerpt(&mut self, mut excerpt: Excerpt<'p>, writer: &mut Writer<'p>) {
        let (parse, range) = (self.file.layout.parse, excerpt.range);
        let mut locator = Locator { moved: excerpt.moved, previous: None };
        while let Some(index) = self.find_match(range, excerpt.first_match) {
            excerpt.first_match = index + 1;
            let node = self.matches[index].node;
            // `write_segment` has already tried the moved node itself.
            if excerpt.moved.is_none_or(|(root, _)| !self.matches[index].is_node(root))
                && let Some(plan) = self.plan_match(index, locator.locate(node, parse))
            {
                writer.code(
                    parse,
                    TextRange::new(range.start(), plan.range.start()),
                    &excerpt.shift,
                );
                excerpt.range = TextRange::new(plan.range.end(), range.end());
                return self.tasks.extend([Task::Copy(excerpt), Task::Start(plan)]);
            }
        }
        writer.code(parse, range, &excerpt.shift);
    }

    /// The index of the first match from `first_match` on that is inside `range`.
    fn find_match(&self, range: TextRange, first_match: usize) -> Option<usize> {
        let key = |range: TextRange| (range.start(), Reverse(range.end()));
        let is_earlier = |found: &Match<'p>| key(found.text_range()) < key(range);
        // An exponential search, since the result is usually `first_match` itself.
        let (candidates, mut bound) = (&self.matches[first_match..], 1);
        while candidates.get(bound - 1).is_some_and(is_earlier) {
            bound *= 2;
        }
        let index =
            first_match + candidates[..candidates.len().min(bound)].partition_point(is_earlier);
        // A sequence can start inside `range` and end after it.
        let starts_inside = |found: &&Match<'p>| found.range.start() < range.end();
        let mut rest = self.matches[index..].iter().take_while(starts_inside);
        Some(index + rest.position(|found| range.contains_range(found.range))?)
    }
}
