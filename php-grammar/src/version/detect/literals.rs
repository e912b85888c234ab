//! Features in the text of a token.

use std::ops::Range;

use phront_syntax::lines::line_break_len;
use phront_syntax::{Kind, Node, TextRange, Token, TokenBuffer};

use super::{AstNodeExt, Feature as F, FeatureDetector};
use crate::ast::FlatNodeExt;
use crate::ast::flat::{BareIndex, HeredocExpr, MagicConstantExpr, SourceFile};
use crate::{PhpVersion, SyntaxKind as K};

pub(super) fn visit_file(detector: &mut FeatureDetector, file: SourceFile<'_>) {
    let tree = file.node().tree();
    let (source, tokens) = (tree.source(), tree.tokens());
    if detector.collects(F::HashBracketComment) {
        for comment in hash_bracket_comments(source, tokens) {
            let opener = TextRange::at((comment.start as u32).into(), 2.into());
            detector.report(F::HashBracketComment, opener);
        }
    }
    for tag in tokens.stored_hidden().iter().filter(|token| token.kind == K::OpenTag.raw()) {
        match &source[Range::<usize>::from(tag.range)] {
            [b'<', b'%', ..] => detector.report(F::AspTag, tag.range),
            [b'<', b's' | b'S', ..] => detector.report(F::ScriptTag, tag.range),
            // Except at the end of the file, the tag includes a whitespace byte.
            text if text.eq_ignore_ascii_case(b"<?php") => {
                detector.report(F::OpenTagAtEnd, tag.range)
            }
            _ => {}
        }
    }
}

/// The byte range of each comment that PHP 8 would lex as an attribute.
pub(crate) fn hash_bracket_comments(
    source: &[u8],
    tokens: &TokenBuffer,
) -> impl Iterator<Item = Range<usize>> {
    let comments = tokens.stored_hidden().iter().filter(|token| token.kind == K::Comment.raw());
    comments
        .filter(|comment| source[Range::<usize>::from(comment.range)].starts_with(b"#["))
        // After `->`, it is a comment in PHP 8.2 too.
        .filter(|comment| {
            let before = tokens.index_from(comment.range.start().into()).wrapping_sub(1);
            !matches!(K::from_raw(tokens.kind(before)), K::Arrow | K::NullsafeArrow)
        })
        .map(|comment| comment.range.into())
}

pub(super) fn visit_number<'t>(detector: &mut FeatureDetector, literal: impl AstNodeExt<'t>) {
    let node = literal.node();
    match node.bytes() {
        [b'0', b'b' | b'B', ..] => detector.report(F::BinaryLiteral, node),
        [b'0', b'o' | b'O', ..] => detector.report(F::ExplicitOctal, node),
        _ => {}
    }
    detector.report(F::NumericSeparator, node.bytes().contains(&b'_').then_some(node));
}

pub(super) fn visit_heredoc(detector: &mut FeatureDetector, heredoc: HeredocExpr<'_>) {
    let start = heredoc.start();
    match start.and_then(|start| start.bytes().trim_ascii_end().last()) {
        Some(b'\'') => detector.report(F::Nowdoc, start),
        Some(b'"') => detector.report(F::QuotedHeredocLabel, start),
        _ => {}
    }
    if detector.lexer_version >= PhpVersion::V7_3
        && let Some(end) = heredoc.end()
    {
        let rest = &heredoc.node().tree().source()[end.text_range().end().into()..];
        let ends_line = line_break_len(rest.strip_prefix(b";").unwrap_or(rest)) > 0;
        let is_indented = matches!(end.bytes(), [b' ' | b'\t', ..]);
        detector.report(F::FlexibleHeredoc, (is_indented || !ends_line).then_some(end));
    }
}

pub(super) fn visit_text<'t>(detector: &mut FeatureDetector, literal: impl AstNodeExt<'t>) {
    let node = literal.node();
    let text = node.bytes();
    // Most strings are single-quoted, and need no search.
    if node.kind() == K::StringLiteral && text.starts_with(b"'") {
        return;
    }
    let is_escape = |&offset: &usize| {
        text[offset..].starts_with(b"\\u{")
            && text[..offset].iter().rev().take_while(|&&b| b == b'\\').count() % 2 == 0
    };
    let Some(offset) = memchr::memchr_iter(b'\\', text).find(is_escape) else { return };
    let quoted = if node.kind() == K::TextPart { node.parent().unwrap_or(node) } else { node };
    if !quoted.first_token().bytes().trim_ascii_end().ends_with(b"'") {
        let start = u32::from(node.text_range().start()) + offset as u32;
        detector.report(F::UnicodeEscape, TextRange::at(start.into(), 3.into()));
    }
}

pub(super) fn visit_bare_index(detector: &mut FeatureDetector, index: BareIndex<'_>) {
    detector.report(F::NegativeOffsetInString, index.minus());
}

pub(super) fn visit_magic_constant(detector: &mut FeatureDetector, expr: MagicConstantExpr<'_>) {
    let feature = match expr.token().map(|token| token.kind()) {
        Some(K::MagicDirKw) => F::MagicDir,
        Some(K::MagicNamespaceKw) => F::MagicNamespace,
        Some(K::MagicTraitKw) => F::MagicTrait,
        Some(K::MagicPropertyKw) => F::MagicProperty,
        _ => return,
    };
    detector.report(feature, expr.node());
}
