//! Identifies expressions that certainly have the same value.

use std::borrow::Cow;
use std::collections::hash_map::Entry;

use phront_semantic::eval::Value;
use rustc_hash::FxHashMap;

use crate::rules::prelude::*;
use crate::rules::syntax::{get_token_texts, is_pure, quote};

/// The maximum number of tokens in an expression that is compared. It bounds nested comparisons.
const MAX_TOKEN_COUNT: usize = 64;

const TYPICAL_LABEL_COUNT: usize = 14;

#[derive(PartialEq, Eq, Hash)]
pub enum ValueKey<'p> {
    Null,
    Bool(bool),
    Int(i64),
    String(Cow<'p, [u8]>),
    /// The tokens of an expression whose value is unknown.
    Code(Vec<&'p [u8]>),
}

impl<'p> ValueKey<'p> {
    pub fn new(context: &Context<'p>, expr: Expr<'p>) -> Option<Self> {
        let (expr, version) = (expr.unparenthesized(), context.newest_version());
        let value = match expr {
            Expr::StringLiteral(string) => {
                return Some(Self::String(match get_bytes(expr) {
                    [b'\'' | b'"', text @ .., _] if !text.contains(&b'\\') => text.into(),
                    _ => string.value(version).into_owned().into(),
                }));
            }
            Expr::IntegerLiteral(integer) => return Some(Self::Int(integer.value())),
            _ if expr.syntax().token_indices().len() > MAX_TOKEN_COUNT => return None,
            _ if expr.syntax().descendants().any(|it| {
                it.kind() == K::MagicConstantExpr && it.bytes().eq_ignore_ascii_case(b"__LINE__")
            }) =>
            {
                return None;
            }
            Expr::ConstantExpr(_) if expr.is_null() => Some(Value::Null),
            Expr::ConstantExpr(_) => expr.as_bool().map(Value::Bool),
            Expr::UnaryExpr(_) | Expr::ClassConstantExpr(_) => context.evaluate(expr),
            _ => None,
        };
        Some(match value {
            Some(Value::Null) => Self::Null,
            Some(Value::Bool(value)) => Self::Bool(value),
            Some(Value::Int(value)) => Self::Int(value),
            Some(Value::String(value)) => Self::String(value.to_vec().into()),
            _ => Self::Code(get_token_texts(*expr.syntax()).collect()),
        })
    }
}

/// Calls `on_duplicate` with each of the `items` whose key equals an earlier one's, and with that
/// one. `capacity` is the expected number of `items`.
pub fn find_duplicates<'p>(
    context: &Context<'p>,
    items: impl Iterator<Item = (ValueKey<'p>, Expr<'p>)>,
    capacity: usize,
    mut on_duplicate: impl FnMut(Expr<'p>, Expr<'p>),
) {
    let mut seen = FxHashMap::with_capacity_and_hasher(capacity, Default::default());
    for (key, expr) in items {
        match seen.entry(key) {
            Entry::Vacant(entry) => _ = entry.insert(expr),
            Entry::Occupied(entry) => {
                let is_known = !matches!(entry.key(), ValueKey::Code(_));
                if is_known || is_stable(context, *entry.get(), expr) {
                    on_duplicate(expr, *entry.get());
                }
            }
        }
    }
}

/// Whether the equal code of `first` and `second` has the same value at both positions.
fn is_stable<'p>(context: &Context<'p>, first: Expr<'p>, second: Expr<'p>) -> bool {
    let has_variable = || second.syntax().descendants().any(|it| it.kind() == K::VariableExpr);
    let may_write = |node: FlatNode<'_>| {
        matches!(node.kind(), K::AssignExpr | K::AssignRefExpr | K::PrefixExpr | K::PostfixExpr)
    };
    let between = first.syntax().index()..second.syntax().index();
    let is_near = between.len() <= 64 * MAX_TOKEN_COUNT;
    is_pure(context, second)
        && (!has_variable() || is_near && !context.parse().tree().nodes(between).any(may_write))
}

/// Reports each of the `labels` of a `switch` or `match` that repeats an earlier one.
pub fn check_labels<'p>(context: &Context<'p>, labels: impl Iterator<Item = Expr<'p>>, noun: &str) {
    let items = labels.filter_map(|label| Some((ValueKey::new(context, label)?, label)));
    find_duplicates(context, items, TYPICAL_LABEL_COUNT, |label, first| {
        let message = format!("an earlier {noun} already matches `{}`", quote(get_bytes(label)));
        context
            .report(label.text_range(), message)
            .with_label(first.text_range(), "the earlier one");
    });
}
