use super::builtin_uses::{ALLOW, GUARD_DETAILS, report_builtin_uses};
use super::polyfills::{find_polyfills, provides_polyfill};
use crate::rules::prelude::*;

pub const RULE: Rule = Rule {
    code: "newer-builtin",
    summary: "A built-in function, class or constant that the oldest supported version lacks",
    details: GUARD_DETAILS,
    category: Category::Compatibility,
    options: &[ALLOW, PACKAGES],
    examples: &[
        Example::reported("str_contains($a, $b);")
            .with_versions(PhpVersion::V7_4, PhpVersion::V8_4),
        Example::accepted("if (PHP_VERSION_ID >= 80000) { str_contains($a, $b); }")
            .with_versions(PhpVersion::V7_4, PhpVersion::V8_4),
    ],
    is_local: true,
    kinds: &[K::SourceFile],
    check,
    ..Rule::DEFAULT
};

const PACKAGES: RuleOption = RuleOption {
    name: "packages",
    default: OptionDefault::Strings(&[]),
    description: "The installed Composer packages. What the [polyfills](linter.md#polyfills) among them define is not reported",
};

fn check<'p>(context: &Context<'p>, _: FlatNode<'p>) -> Option<()> {
    let oldest = context.oldest_version()?;
    let packages = context.strings_option(PACKAGES.name)?;
    report_builtin_uses(context, |found| {
        let added = found.availability.added.filter(|added| added.earliest > oldest)?;
        let is_installed =
            |polyfill: &str| packages.iter().any(|package| provides_polyfill(package, polyfill));
        if find_polyfills(&found.name).any(is_installed) {
            return None;
        }
        let advice = match find_polyfills(&found.name).next_back() {
            Some(polyfill) => format!("`{polyfill}` provides it"),
            None => "if it has a polyfill, add it to `newer-builtin.allow`".into(),
        };
        Some(format!("was added in PHP {added}, and the project supports PHP {oldest}; {advice}"))
    })
}
