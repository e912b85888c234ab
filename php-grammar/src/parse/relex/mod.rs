//! Recovery from errors in the tokenization, which the parser cannot repair.
//!
//! A missing quote swaps strings and code in the rest of a file, and a missing `?>` makes HTML lex
//! as code. If a syntax error is near such a span, the file is lexed again with the span as one
//! error token. That repeats for the errors of the new parse, and the parse with the lowest cost is
//! kept.

mod candidates;
mod conflicts;
mod span;
mod text;

use phront_lexer::{LexError, LexErrorKind, Lexed, TokenKind};
use phront_parser::{ParserOutput, ResumableParse};
use phront_syntax::{Kind, TextRange};

use self::candidates::{Candidate, find_candidates};
use self::conflicts::find_conflicts;
use self::span::lex_with_placeholders;
pub(super) use self::span::{InvalidSpan, SpanKind, is_explained};
use super::setup::with_parser;
use crate::ParseOptions;
use crate::grammar::Rule;

/// The number of errors of one parse, from the first after its spans, near which a span is searched.
const MAX_INSPECTED_ERRORS: usize = 6;
/// The number of times that a file is lexed again, which keeps the time linear.
const MAX_ATTEMPTS: usize = 24;
/// A span is rejected if one of this many tokens after its lines is an error.
const MIN_PROGRESS: usize = 2;
/// A span is certain if this many tokens after its lines have no error.
const CONFIRMING_PROGRESS: usize = 6;
/// The cost of an error that no span explains. See [`SpanKind::cost`].
const ERROR_COST: usize = 2;
/// The cost of a string that reaches the end of the file, and hides the errors in it.
const UNCLOSED_STRING_COST: usize = 3 * ERROR_COST;

/// The tokens and nodes of a file that was re-lexed around some spans.
pub(super) struct RelexedParse {
    pub lexed: Lexed,
    pub output: ParserOutput,
    /// In source order, and disjoint.
    pub spans: Vec<InvalidSpan>,
    cost: usize,
    /// Whether so much code follows the first span that was added that no other parse is considered.
    is_confirmed: bool,
}

/// The best parse that starts with the spans of a given one.
enum Selection {
    /// The given parse. See [`RelexedParse`] for the fields.
    Current { cost: usize, is_confirmed: bool },
    /// One with more spans.
    Relexed(Box<RelexedParse>),
}

struct Search<'a> {
    source: &'a [u8],
    options: &'a ParseOptions,
    remaining_attempts: usize,
}

/// Returns a re-lexed parse if one is better than `parse`, which is paused at `first_error`.
pub(super) fn find_relexed_parse(
    (source, options): (&[u8], &ParseOptions),
    lexed: &Lexed,
    parse: &mut ResumableParse<'_>,
    first_error: Option<TextRange>,
) -> Option<Box<RelexedParse>> {
    let mut search = Search { source, options, remaining_attempts: MAX_ATTEMPTS };
    let conflicts = find_conflicts(source, &lexed.tokens);
    if !conflicts.is_empty() {
        return search.parse_around(conflicts, None, usize::MAX);
    }
    let errors = first_error.into_iter().chain(std::iter::from_fn(|| parse.next_error()));
    match search.select_parse((lexed, errors), (&[], None), usize::MAX)? {
        Selection::Current { .. } => None,
        Selection::Relexed(parse) => Some(parse),
    }
}

/// Whether `error` is about a string, heredoc or comment that reaches the end of the file.
pub(super) fn is_unclosed(error: &LexError) -> bool {
    use LexErrorKind::{UnclosedComment, UnclosedHeredoc, UnclosedString};
    matches!(error.kind, UnclosedComment | UnclosedHeredoc | UnclosedString)
}

impl Search<'_> {
    /// Reads the `errors` of the parse around `spans`, of which `newest` was added last, and tries
    /// more spans near them. Returns the best parse if its cost is below `cost_limit`. It stops as
    /// early as it can, since recovery is slowest where strings and code are swapped.
    fn select_parse(
        &mut self,
        (lexed, errors): (&Lexed, impl Iterator<Item = TextRange>),
        (spans, newest): (&[InvalidSpan], Option<&InvalidSpan>),
        mut cost_limit: usize,
    ) -> Option<Selection> {
        let unclosed = lexed.errors.iter().filter(|error| is_unclosed(error)).map(|error| {
            let is_string = error.kind == LexErrorKind::UnclosedString;
            (error.range, if is_string { UNCLOSED_STRING_COST } else { ERROR_COST })
        });
        let mut cost = spans.iter().map(|span| span.kind.cost()).sum();
        let (mut relexed, mut tried_ranges, mut inspected_count) = (None, Vec::new(), 0);
        let mut is_confirmed = true;
        for (error, error_cost) in errors.map(|error| (error, ERROR_COST)).chain(unclosed) {
            if newest.is_none_or(|span| error.start() >= span.range.start()) {
                let progress =
                    newest.map_or(usize::MAX, |it| it.count_tokens_until(&lexed.tokens, error));
                if progress < MIN_PROGRESS {
                    return None;
                }
                is_confirmed &= progress >= CONFIRMING_PROGRESS;
                inspected_count += 1;
            }
            if relexed.is_none() && (1..=MAX_INSPECTED_ERRORS).contains(&inspected_count) {
                let mut candidates = find_candidates(self.source, lexed, error);
                candidates.retain(|Candidate { span, .. }| {
                    !tried_ranges.contains(&span.range)
                        && newest.is_none_or(|newest| newest.range.end() <= span.range.start())
                        && spans.iter().all(|other| other.range.intersect(span.range).is_none())
                });
                tried_ranges.extend(candidates.iter().map(|it| it.span.range));
                relexed = self.try_candidates(spans, candidates, (cost, cost_limit));
                cost_limit = relexed.as_ref().map_or(cost_limit, |parse| parse.cost);
            }
            cost += error_cost;
            if cost >= cost_limit || relexed.as_ref().is_some_and(|parse| parse.is_confirmed) {
                return relexed.map(|parse| {
                    Selection::Relexed(Box::new(RelexedParse { is_confirmed, ..*parse }))
                });
            }
        }
        (cost < cost_limit).then_some(Selection::Current { cost, is_confirmed })
    }

    /// Returns the best parse that adds one of `candidates` to `spans`, and maybe later spans, if
    /// its cost is below `cost_limit`. `base_cost` is that of `spans` and the earlier errors.
    fn try_candidates(
        &mut self,
        spans: &[InvalidSpan],
        candidates: Vec<Candidate>,
        (base_cost, mut cost_limit): (usize, usize),
    ) -> Option<Box<RelexedParse>> {
        let (mut best, mut plausible_start) = (None, None);
        for Candidate { span, can_be_confirmed } in candidates {
            let start = span.range.start();
            let is_doubtful = span.kind == SpanKind::String && !can_be_confirmed;
            if base_cost + span.kind.cost() >= cost_limit
                || self.remaining_attempts == 0
                // A later string starts with the wrong quote, and would hide the errors before it.
                || plausible_start.is_some_and(|plausible| plausible < start)
            {
                continue;
            }
            self.remaining_attempts -= 1;
            if let Some(mut parse) = self.parse_around(spans.to_vec(), Some(span), cost_limit) {
                parse.is_confirmed &= can_be_confirmed;
                if parse.is_confirmed {
                    return Some(parse);
                }
                plausible_start = can_be_confirmed.then_some(start);
                // The penalty counts against the parse without the span, not against later spans.
                cost_limit = parse.cost;
                parse.cost += usize::from(is_doubtful);
                best = Some(parse);
            }
        }
        best
    }

    /// Returns the best parse that has `spans` and `new_span`, if its cost is below `cost_limit`.
    fn parse_around(
        &mut self,
        mut spans: Vec<InvalidSpan>,
        new_span: Option<InvalidSpan>,
        cost_limit: usize,
    ) -> Option<Box<RelexedParse>> {
        let new_index = new_span.map(|span| {
            let index = spans.partition_point(|other| other.range.start() < span.range.start());
            spans.insert(index, span);
            index
        });
        let mut lexed = lex_with_placeholders(self.source, self.options, &spans);
        if let Some(index) = new_index {
            spans[index].explain_adjacent_tokens(&lexed.tokens);
        }
        let newest = new_index.map(|index| &spans[index]);
        let result = with_parser(self.source, self.options, &lexed.tokens, |parser| {
            let mut parse = parser.start_parse(Rule::SourceFile.id());
            let errors = iter_unexplained_errors(&mut parse, &spans);
            Some(match self.select_parse((&lexed, errors), (&spans, newest), cost_limit)? {
                Selection::Current { cost, is_confirmed } => {
                    Ok((parse.finish(), cost, is_confirmed))
                }
                Selection::Relexed(parse) => Err(parse),
            })
        });
        let (output, cost, is_confirmed) = match result? {
            Ok(current) => current,
            Err(relexed) => return Some(relexed),
        };
        for span in spans.iter().filter(|span| span.kind.placeholder().is_some()) {
            let index = lexed.tokens.index_from(span.range.start().into());
            lexed.tokens.relabel(index, TokenKind::Error.raw());
        }
        Some(Box::new(RelexedParse { lexed, output, spans, cost, is_confirmed }))
    }
}

/// Returns the errors of `parse` that `spans` do not explain. It recovers from each error first,
/// since the position of the repair can explain it.
fn iter_unexplained_errors(
    parse: &mut ResumableParse<'_>,
    spans: &[InvalidSpan],
) -> impl Iterator<Item = TextRange> {
    let errors = (0..).map_while(|index| {
        while parse.errors().len() <= index && parse.next_error().is_some() {}
        parse.errors().get(index).map(|error| (error.range, is_explained(spans, error)))
    });
    errors.filter(|&(_, is_explained)| !is_explained).map(|(range, _)| range)
}
