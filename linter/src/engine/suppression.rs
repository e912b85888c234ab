//! Suppression comments, and the report of unused ones.

use std::cell::LazyCell;
use std::ops::Range;
use std::sync::LazyLock;

use memchr::memmem::Finder;
use phront_php::SyntaxKind as K;
use phront_php::ast::{AstNode, Member, Stmt};
use phront_semantic::Parse;
use phront_syntax::lines::is_line_break;
use phront_syntax::{LineIndex, Node, TextRange, TextSize, to_text_range};
use rustc_hash::FxHashMap;

use super::{Category, Context, Example, Level, Rule, RuleSet};

const PREFIX: &[u8] = b"phront-ignore";

/// The engine runs this rule after all others, so it subscribes to no kind.
pub(crate) const UNUSED_SUPPRESSION: Rule = Rule {
    code: "unused-suppression",
    summary: "A suppression comment that suppresses nothing, or names an unknown rule",
    details: "A suppression of a rule that is off is not reported.",
    category: Category::Suppressions,
    examples: &[Example::reported("// phront-ignore no-such-rule\necho 1;")],
    ..Rule::DEFAULT
};

/// One code of a comment, or a comment without codes.
struct Suppression {
    /// The range of the code, or of the keyword if there is none.
    range: TextRange,
    /// The code. It is empty for all rules, and `None` after an unknown keyword.
    code: Option<String>,
    /// It applies to the findings that start in this range.
    target: TextRange,
    is_used: bool,
}

/// Removes the suppressed findings from `context`, and reports the unused suppressions.
pub(super) fn apply_suppressions(context: &Context<'_>, rules: &RuleSet) {
    let mut suppressions = collect_suppressions(context.parse());
    if suppressions.is_empty() {
        return;
    }
    remove_suppressed(context, &mut suppressions);

    let is_enabled = |index: usize| rules.entries[index].level != Level::Off;
    let Ok(own_index) = rules.find_index(UNUSED_SUPPRESSION.code) else { return };
    if !is_enabled(own_index) || context.parse().has_syntax_errors() {
        return;
    }
    context.rule_index.set(own_index);
    for Suppression { range, code, .. } in suppressions.iter().filter(|it| !it.is_used) {
        let message = match code.as_deref().map(|code| (code, rules.find_index(code))) {
            None => "unknown suppression; expected `phront-ignore`, `phront-ignore-line`, \
                `phront-ignore-next-line` or `phront-ignore-file`"
                .into(),
            Some(("", _)) => "this comment suppresses no finding".into(),
            Some((_, Err(error))) => error.to_string(),
            Some((_, Ok(index))) if index == own_index || !is_enabled(index) => continue,
            Some((code, Ok(_))) => format!("this comment suppresses no finding of `{code}`"),
        };
        context.report(*range, message);
    }
    suppressions.retain(|it| it.code.as_deref() == Some(UNUSED_SUPPRESSION.code));
    remove_suppressed(context, &mut suppressions);
}

/// Sweeps over both lists in source order. The innermost suppression of a finding counts as used.
fn remove_suppressed(context: &Context<'_>, suppressions: &mut [Suppression]) {
    suppressions.sort_by_cached_key(|it| it.target.start());
    context.sort_findings();
    let mut findings = context.findings.borrow_mut();
    let mut upcoming = suppressions.iter_mut().peekable();
    let mut open_by_code = FxHashMap::<&str, Vec<(TextSize, &mut bool)>>::default();
    findings.retain(|(_, finding)| {
        let offset = finding.range.start();
        while let Some(next) = upcoming.next_if(|it| it.target.start() <= offset) {
            if let Suppression { code: Some(code), target, is_used, .. } = next {
                open_by_code.entry(code.as_str()).or_default().push((target.end(), is_used));
            }
        }
        ![finding.code(), ""].into_iter().any(|code| {
            let Some(open) = open_by_code.get_mut(code) else { return false };
            while open.pop_if(|(end, _)| *end <= offset).is_some() {}
            open.last_mut().map(|(_, is_used)| **is_used = true).is_some()
        })
    });
}

fn collect_suppressions(parse: &Parse) -> Vec<Suppression> {
    static FINDER: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new(PREFIX));
    let (source, tokens) = (parse.source(), parse.tree().tokens());
    let lines = LazyCell::new(|| LineIndex::new(source));
    let mut suppressions = Vec::new();
    for start in FINDER.find_iter(source) {
        let hidden = tokens.stored_hidden();
        let index = hidden.partition_point(|it| usize::from(it.range.end()) <= start);
        let Some(comment) = hidden.get(index).map(|it| it.range) else { break };
        let Range::<usize> { start: comment_start, end: comment_end } = comment.into();
        // The keyword must be the first word of a line of the comment.
        let before = source.get(comment_start..start).map(|text| text.iter().rev());
        let first = before.map(|mut bytes| bytes.find(|byte| !b"/*#@ \t".contains(byte)));
        if !first.is_some_and(|byte| byte.is_none_or(|&byte| is_line_break(byte))) {
            continue;
        }
        let mut words = split_words(source, start..comment_end);
        let Some(keyword) = words.next() else { continue };
        let get_line = |offset| lines.line_range(lines.line(offset)).unwrap_or_default();
        let target = match &source[Range::from(keyword)][PREFIX.len()..] {
            b"-file" => Some(parse.root().text_range()),
            b"-line" => Some(get_line(comment.start())),
            b"-next-line" => Some(get_line(get_line(comment.end()).end())),
            b"" => Some(find_statement_target(parse, comment, get_line(comment.start()))),
            _ => None,
        };
        let mut codes = Vec::from_iter(words.filter(|_| target.is_some()).map(|range| {
            (range, Some(String::from_utf8_lossy(&source[Range::from(range)]).into_owned()))
        }));
        if codes.is_empty() {
            codes.push((keyword, target.map(|_| String::new())));
        }
        let target = target.unwrap_or_default();
        let create = |(range, code)| Suppression { range, code, target, is_used: false };
        suppressions.extend(codes.into_iter().map(create));
    }
    suppressions
}

/// Returns the words at the start of `range`, up to the end of the line or the start of a reason.
fn split_words(source: &[u8], range: Range<usize>) -> impl Iterator<Item = TextRange> {
    let is_word_byte = |byte: &&u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let (source, mut offset) = (&source[..range.end], range.start);
    std::iter::from_fn(move || {
        let start = offset + source[offset..].iter().take_while(|it| b" \t,:".contains(it)).count();
        offset = start + source[start..].iter().take_while(is_word_byte).count();
        source.get(start)?.is_ascii_alphanumeric().then(|| to_text_range(start..offset))
    })
    .fuse()
}

/// A `comment` after code applies to its `line`. Any other applies to the next statement, member,
/// case, item or argument, with its doc comment.
fn find_statement_target(parse: &Parse, comment: TextRange, line: TextRange) -> TextRange {
    let tokens = parse.tree().tokens();
    let next = tokens.index_from(comment.end().into());
    if next > 0 && tokens.end(next - 1) > line.start().into() {
        return line;
    }
    let next = tokens.range(next);
    let innermost = parse.root().node_at(next.start()).into_iter().flat_map(|it| it.ancestors());
    let mut target = comment.cover(next);
    for node in innermost.take_while(|it| it.text_range().start() == next.start()) {
        if node.kind() != K::SourceFile {
            target = target.cover(node.text_range());
        }
        if Stmt::cast(node).is_some() || Member::cast(node).is_some() {
            break;
        }
    }
    target
}
