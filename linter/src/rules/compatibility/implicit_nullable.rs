use crate::rules::prelude::*;
use crate::rules::syntax::{quote, surround};

pub const RULE: Rule = Rule {
    code: "implicit-nullable",
    summary: "A parameter that only its default value makes nullable",
    details: "PHP 8.4 deprecates this. If no version is configured and the file has no syntax as new as that of the fix, the fix \
        is unsafe.",
    category: Category::Compatibility,
    examples: &[
        Example::fixed(
            "function f(Clock $a = null, int|string $b = null) {}",
            "function f(?Clock $a = null, int|string|null $b = null) {}",
        ),
        Example::accepted("function f(mixed $a = null) {}"),
    ],
    is_local: true,
    kinds: &[K::Parameter],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let parameter = Parameter::cast(node)?;
    parameter
        .default()
        .filter(|default| default.unparenthesized().is_null() && !parameter.is_promoted())?;
    let type_hint = parameter.type_hint()?;
    let (prefix, suffix, version) = match type_hint {
        Type::NullableType(_) => return None,
        _ if type_hint
            .syntax()
            .descendants_of::<Name>()
            .any(|it| it.is("null") || it.is("mixed")) =>
        {
            return None;
        }
        Type::Name(_) => ("?", "", PhpVersion::V7_1),
        Type::IntersectionType(_) => ("(", ")|null", PhpVersion::V8_2),
        Type::UnionType(_) | Type::ParenType(_) => ("", "|null", PhpVersion::V8_0),
    };
    let is_supported = context.supports(version);
    (is_supported || context.newest_version() >= PhpVersion::V8_4).then_some(())?;
    let (name, range) = (parameter.name()?, type_hint.text_range());
    let message = format!(
        "only its default value makes `{}` nullable; add `null` to its type",
        quote(name.bytes())
    );
    let applicability = if is_supported { Applicability::Safe } else { Applicability::Unsafe };
    context.report(range.cover(name.text_range()), message).with_fix_as(applicability, |_| {
        (is_supported || context.oldest_version().is_none())
            .then(|| surround(range, prefix, suffix))
    });
    Some(())
}
