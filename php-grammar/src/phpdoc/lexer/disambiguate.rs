//! Assigns distinct kinds to the tokens whose role depends on a token arbitrarily far ahead.
//!
//! Adaptive prediction would rescan nested types at each level, which is quadratic. Each function
//! here makes one pass over a header, from `first_index` to the end of `tokens`.

use phront_syntax::{Kind, TokenBuffer};

use super::token::{can_end_type, is_closing_bracket, is_opening_bracket, is_word};
use crate::phpdoc::DocKind as K;

/// Whether a header with the adjacent tokens `previous` and `next` needs [`classify_brackets`].
pub(super) fn is_ambiguous_bracket(previous: K, next: K) -> bool {
    previous == K::RAngle && next == K::LParen || previous == K::LBracket && next != K::RBracket
}

/// Marks the `<` of `A<T>(`, and the `[` of `A[B](`, `A[B]<` and `A[B, C]`.
pub(super) fn classify_brackets(tokens: &mut TokenBuffer, first_index: usize) {
    let mut open_indices = Vec::new();
    for index in first_index..tokens.len() {
        let kind = get_kind(tokens, index);
        if is_opening_bracket(kind) {
            open_indices.push(index);
            continue;
        }
        let Some(&open_index) = open_indices.last() else { continue };
        match (get_kind(tokens, open_index), kind, get_kind(tokens, index + 1)) {
            (K::LAngle, K::RAngle, K::LParen) => {
                tokens.relabel(open_index, K::TypeParametersOpen.raw());
            }
            (K::LBracket, K::RBracket, K::LParen | K::LAngle) | (K::LBracket, K::Comma, _)
                // Without a preceding name, the `[` can start an array value.
                if is_word(get_kind(tokens, open_index - 1)) =>
            {
                tokens.relabel(open_index, K::PurityOpen.raw());
            }
            _ => {}
        }
        if is_closing_bracket(kind) {
            open_indices.pop();
        }
    }
}

/// Marks the name of a `@method`, and a leading `static` that is a modifier. In `static f()`,
/// `static` is the return type.
pub(super) fn classify_method(tokens: &mut TokenBuffer, first_index: usize) {
    let starts_signature = |index| {
        is_word(get_kind(tokens, index))
            && matches!(get_kind(tokens, index + 1), K::LParen | K::TypeParametersOpen)
    };
    let has_static = get_kind(tokens, first_index) == K::StaticKw;
    let start_index = first_index + usize::from(has_static);

    // After a return type, the name is the first top-level word that does not follow an operator.
    let (mut depth, mut has_colon) = (0_usize, false);
    let name_after_type = (start_index + 1..tokens.len()).find(|&index| {
        let previous = get_kind(tokens, index - 1);
        depth += usize::from(is_opening_bracket(previous));
        depth = depth.saturating_sub(is_closing_bracket(previous).into());
        has_colon |= depth == 0 && previous == K::Colon;
        depth == 0 && can_end_type(previous) && is_word(get_kind(tokens, index))
    });
    let leading_name = || [start_index, first_index].into_iter().find(|&it| starts_signature(it));
    let Some(name_index) = name_after_type.or_else(leading_name) else { return };

    let is_modifier = has_static
        && if name_after_type.is_some() {
            let next = get_kind(tokens, start_index);
            can_end_type(next) || matches!(next, K::LParen | K::Question)
        } else {
            name_index == start_index && has_colon
        };
    if is_modifier {
        tokens.relabel(first_index, K::StaticModifier.raw());
    }
    tokens.relabel(name_index, K::MethodName.raw());
}

fn get_kind(tokens: &TokenBuffer, index: usize) -> K {
    K::from_raw(tokens.kind(index))
}
