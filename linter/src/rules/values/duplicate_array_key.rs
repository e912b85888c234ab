use phront_semantic::eval::{ArrayKey, ByteString};

use super::duplicates::{ValueKey, find_duplicates};
use crate::rules::prelude::*;
use crate::rules::syntax::quote;

pub const RULE: Rule = Rule {
    code: "duplicate-array-key",
    summary: "A key that occurs twice in an array literal",
    details: "The later item replaces the earlier one. Keys are compared after PHP's conversions, so `'1'`, `1` and `true` are equal.",
    category: Category::Values,
    examples: &[
        Example::reported("$a = ['id' => 1, \"id\" => 2];"),
        Example::accepted("$a = [next_id() => 1, next_id() => 2];"),
    ],
    is_local: true,
    kinds: &[K::ArrayExpr],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let array = ArrayExpr::cast(node)?;
    let key_count = array.items().filter(|item| matches!(item, ArrayItem::KeyedItem(_))).count();
    if key_count == 0 || array.items().nth(1).is_none() {
        return None;
    }
    // The items before the first key or spread have the keys 0, 1 and so on.
    let leading = array
        .items()
        .map_while(|item| if let ArrayItem::Expr(it) = item { Some(it) } else { None });
    let implicit = (0..).map(ValueKey::Int).zip(leading);
    let keys = array.items().filter_map(|item| item.key());
    let explicit = keys.filter_map(|key| Some((convert_key(ValueKey::new(context, key)?), key)));
    find_duplicates(context, implicit.chain(explicit), key_count, |key, first| {
        if !is_destructuring(node) {
            let message = format!("the array already has the key `{}`", quote(get_bytes(key)));
            context
                .report(key.text_range(), message)
                .with_label(first.text_range(), "this item is replaced");
        }
    });
    Some(())
}

fn convert_key(key: ValueKey<'_>) -> ValueKey<'_> {
    match &key {
        ValueKey::Null => ValueKey::String(b"".into()),
        ValueKey::Bool(value) => ValueKey::Int((*value).into()),
        ValueKey::String(text)
            if matches!(text.first(), Some(b'0'..=b'9' | b'-'))
                && let ArrayKey::Int(value) = ByteString::from(&**text).into() =>
        {
            ValueKey::Int(value)
        }
        _ => key,
    }
}

/// A pattern may read one key twice.
fn is_destructuring(array: FlatNode<'_>) -> bool {
    let is_pattern_part = |it: &FlatNode<'_>| matches!(it.kind(), K::ArrayExpr | K::KeyedItem);
    array.ancestors().take_while(is_pattern_part).last().is_some_and(|pattern| {
        let target = pattern.parent().and_then(|parent| match AssignExpr::cast(parent) {
            Some(assignment) => assignment.target(),
            None => ForeachStmt::cast(parent)?.value(),
        });
        target.is_some_and(|it| *it.syntax() == pattern)
    })
}
