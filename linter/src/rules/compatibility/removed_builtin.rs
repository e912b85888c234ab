use super::builtin_uses::{ALLOW, GUARD_DETAILS, report_builtin_uses};
use crate::rules::prelude::*;

pub const RULE: Rule = Rule {
    code: "removed-builtin",
    summary: "A built-in function, class or constant that the newest supported version no longer has",
    details: GUARD_DETAILS,
    category: Category::Compatibility,
    options: &[ALLOW],
    examples: &[
        Example::reported("create_function($parameters, $body);"),
        Example::accepted("if (function_exists('each')) { each($list); }"),
    ],
    is_local: true,
    kinds: &[K::SourceFile],
    check,
    ..Rule::DEFAULT
};

/// PHP 8.4 no longer bundles these, but they are maintained in PECL.
const UNBUNDLED_EXTENSIONS: &[&str] = &["oci8", "imap", "pspell", "PDO_OCI"];

fn check<'p>(context: &Context<'p>, _: FlatNode<'p>) -> Option<()> {
    report_builtin_uses(context, |found| {
        (!UNBUNDLED_EXTENSIONS.contains(&found.extension)).then_some(())?;
        let removed =
            found.availability.removed.filter(|it| it.latest <= context.newest_version())?;
        Some(format!("was removed in PHP {removed}"))
    })
}
