//! The members after `->`, `?->` and `::`.

use std::collections::HashSet;

use phront::ast::SymbolKind;
use phront::semantic::members::MemberKind;
use phront::{FlatToken, Node, SyntaxKind as K, TextRange, Token};

use super::{Item, ItemKind, MAX_ITEM_COUNT, Word};
use crate::lsp::index::{FileIndex, Receiver};
use crate::lsp::signature::describe_member;

/// Returns `None` if `word` is not the name of a member.
pub(super) fn list_members<'a>(index: &FileIndex<'a>, word: &Word<'a>) -> Option<Vec<Item>> {
    let previous = index.root().leaf_at(word.range.start().checked_sub(1.into())?)?;
    let operator = if previous.is_trivia() { previous.previous_significant()? } else { previous };
    let is_static = match operator.kind() {
        K::DoubleColon => true,
        _ if word.text.starts_with(b"$") => return None,
        K::Arrow | K::NullsafeArrow => false,
        // In a string, `->` is text until a name follows it.
        K::StringText
            if index
                .get_source(TextRange::new(operator.text_range().start(), word.range.start()))
                == b"->" =>
        {
            false
        }
        _ => return None,
    };
    let operand = operator.previous_significant();
    let Some(receiver) = operand.and_then(|it| resolve_operand(index, it, is_static)) else {
        return Some(Vec::new());
    };
    let context = index.classes.find_enclosing(operator.text_range().start());
    // `parent::f()` and `self::f()` can call an instance method.
    let has_instance = context
        .is_some_and(|it| index.classes.collect_ancestry(it).classes.contains(&receiver.class));
    let (mut items, mut names) = (Vec::new(), HashSet::new());
    for member in index.classes.list_visible_members(receiver.class, context) {
        let (kind, is_accessible) = match member.kind {
            MemberKind::Method => {
                (ItemKind::Method, !is_static || member.modifiers.is_static || has_instance)
            }
            MemberKind::Property => (ItemKind::Property, member.modifiers.is_static == is_static),
            MemberKind::Constant => (ItemKind::Constant, is_static),
        };
        let sigil = if is_static && member.kind == MemberKind::Property { &b"$"[..] } else { b"" };
        let label = [sigil, member.name].concat();
        let key = if member.kind == MemberKind::Method {
            label.to_ascii_lowercase()
        } else {
            label.clone()
        };
        if is_accessible
            && items.len() <= MAX_ITEM_COUNT
            && word.matches(&label)
            && names.insert((member.kind, key))
        {
            let detail = describe_member(index, &member).map(|it| it.signature);
            items.push(Item { detail, ..Item::new(label, kind) });
        }
    }
    items.extend(
        (is_static && word.matches("class")).then(|| Item::new("class", ItemKind::Keyword)),
    );
    Some(items)
}

/// Resolves the variable or the class name that ends with `last_token`.
fn resolve_operand<'a>(
    index: &FileIndex<'a>,
    last_token: FlatToken<'a>,
    is_static: bool,
) -> Option<Receiver> {
    let (offset, node) = (last_token.text_range().start(), last_token.parent_node());
    match last_token.kind() {
        _ if last_token.previous_significant().is_some_and(|it| matches!(it.kind(), K::Arrow | K::NullsafeArrow | K::DoubleColon | K::Dollar))
            // The previous line can end with an unfinished access.
            && !last_token.leading_trivia().iter().any(|it| it.bytes().contains(&b'\n')) =>
        {
            None
        }
        K::Variable if last_token.bytes() == b"$this" => index.resolve_this(offset),
        K::Variable => {
            let binding =
                index.model.bindings().enclosing_scope(node).find_binding(last_token.bytes())?;
            index.resolve_variable_class(binding, offset)
        }
        _ if is_static => {
            // Before PHP 8.0, a qualified name has several tokens.
            let text = if node.kind() == K::Name { node.bytes() } else { last_token.bytes() };
            index.resolve_class(
                &index.model.names().resolve_at(text, SymbolKind::Class, offset),
                offset,
            )
        }
        _ => None,
    }
}
