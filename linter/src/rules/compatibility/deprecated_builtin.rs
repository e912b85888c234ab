use super::builtin_uses::{ALLOW, GUARD_DETAILS, report_builtin_uses};
use crate::rules::prelude::*;

pub const RULE: Rule = Rule {
    code: "deprecated-builtin",
    summary: "A built-in function, class or constant that the newest supported version deprecates",
    details: GUARD_DETAILS,
    category: Category::Compatibility,
    options: &[ALLOW],
    examples: &[
        Example::reported("utf8_encode($text);"),
        Example::accepted("utf8_encode($text);").with_versions(PhpVersion::V7_4, PhpVersion::V8_1),
    ],
    is_local: true,
    kinds: &[K::SourceFile],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, _: FlatNode<'p>) -> Option<()> {
    report_builtin_uses(context, |found| {
        let since =
            found.availability.deprecated.filter(|it| it.latest <= context.newest_version());
        found.is_deprecated.then(|| {
            since.map_or("is deprecated".into(), |it| format!("is deprecated since PHP {it}"))
        })
    })
}
