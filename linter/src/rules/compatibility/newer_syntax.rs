use phront_php::{Feature, FeatureUse};
use phront_syntax::lines::has_line_break;

use crate::rules::prelude::*;

pub const RULE: Rule = Rule {
    code: "newer-syntax",
    summary: "Syntax that the oldest supported version lacks",
    details: "It needs a configured range of versions. Syntax that the newest version lacks is an error, as in `phront check`. An \
        attribute at the end of a line is not reported, since PHP 7 reads it as a comment.",
    category: Category::Compatibility,
    level: Level::Error,
    examples: &[
        Example::reported("echo $user?->name;").with_versions(PhpVersion::V7_4, PhpVersion::V8_4),
        Example::accepted("#[Pure]\nfunction f() {}")
            .with_versions(PhpVersion::V7_4, PhpVersion::V8_4),
    ],
    kinds: &[K::SourceFile],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, root: FlatNode<'p>) -> Option<()> {
    let newest = context.newest_version();
    let oldest = context.oldest_version().filter(|&oldest| oldest < newest)?;
    let mut reported_end = 0.into();
    for FeatureUse { feature, range } in context.parse().features_newer_than(oldest) {
        if range.start() < reported_end || !feature.is_in(newest) {
            continue;
        }
        if feature == Feature::Attribute
            && let Some(group) = find_comment_attribute(context, root, range)
        {
            reported_end = group.end();
            continue;
        }
        reported_end = range.start() + phront_syntax::TextSize::new(1);
        let since = feature.since();
        context.report(
            range,
            format!("{feature} needs PHP {since}, and the project supports PHP {oldest}"),
        );
    }
    Some(())
}

/// The range of the attribute group at `range`, if it is on one line that has no code after it.
fn find_comment_attribute(
    context: &Context<'_>,
    root: FlatNode<'_>,
    range: TextRange,
) -> Option<TextRange> {
    let group = root.covering_node(range)?.ancestors().find(|it| it.kind() == K::AttributeGroup)?;
    let next = group.token_after();
    let gap = TextRange::new(group.text_range().end(), next.text_range().start());
    let is_multiline = |range| has_line_break(context.source_at(range));
    (!is_multiline(group.text_range()) && (is_multiline(gap) || next.bytes() == b"#["))
        .then(|| group.text_range())
}
