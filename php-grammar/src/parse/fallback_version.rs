//! Parses a file with the tokens of another PHP version, if the target version's have an error.
//!
//! In PHP 7.4, `match ($a) { ... }` is a call followed by a block. If another version's tokens
//! parse without an error, and the tree has a feature that the target lacks, that tree is used.

use phront_lexer::{Lexed, TokenKind, lex};
use phront_parser::Parser;
use phront_syntax::{TextSize, TokenBuffer, Tree};

use super::setup::get_kind;
use crate::generated::parser::bind;
use crate::grammar::{RUNTIME, Rule, VersionPredicates};
use crate::version::{FeatureDetector, hash_bracket_comments};
use crate::{ParseOptions, PhpVersion, SyntaxKind};

/// The newest version, the last with offsets in braces, and the last with spaces in names.
const NEWER_VERSIONS: [PhpVersion; 3] = [PhpVersion::NEWEST, PhpVersion::V8_3, PhpVersion::V7_4];

/// The number of tokens before an error that are searched for a version-dependent token.
const MAX_LOOKBEHIND: usize = 64;

/// Returns an error-free tree from another version's tokens, and that version. `tokens` are those
/// of the target version, and `error` is the offset of their first syntax error.
pub(crate) fn parse_with_fallback_version(
    source: &[u8],
    options: &ParseOptions,
    tokens: &TokenBuffer,
    error: TextSize,
) -> Option<(Tree<SyntaxKind>, PhpVersion)> {
    let target = options.version;
    let has_brace_offsets =
        |version| VersionPredicates { target, lexer_version: version }.has_brace_offsets();
    let error = tokens.index_from(error.into()).min(tokens.len() - 1);

    for lexer_version in NEWER_VERSIONS.into_iter().filter(|&version| version > target) {
        let lexed = lex(source, &ParseOptions { version: lexer_version, ..*options });
        if lexed.tokens == *tokens && has_brace_offsets(lexer_version) == has_brace_offsets(target)
        {
            continue;
        }
        if let Some(tree) =
            parse_without_recovery(source, lexed, VersionPredicates { target, lexer_version })
        {
            return Some((tree, lexer_version));
        }
    }

    let first = find_version_before_change(tokens, error, target)?;
    // Other parts of the file may need a still older version.
    let older = [PhpVersion::V7_3, PhpVersion::OLDEST].into_iter().filter(|&older| older < first);
    std::iter::once(first).chain(older).find_map(|lexer_version| {
        let lexed = lex(source, &ParseOptions { version: lexer_version, ..*options });
        let hides_attributes = target >= PhpVersion::V8_0
            && hash_bracket_comments(source, &lexed.tokens)
                .any(|comment| starts_like_attribute(&source[comment]));
        if hides_attributes {
            return None;
        }
        Some((
            parse_without_recovery(source, lexed, VersionPredicates { target, lexer_version })?,
            lexer_version,
        ))
    })
}

/// Returns the tree of `lexed` if it has no error and has a feature that `versions.target` lacks.
fn parse_without_recovery(
    source: &[u8],
    lexed: Lexed,
    versions: VersionPredicates,
) -> Option<Tree<SyntaxKind>> {
    if !lexed.errors.is_empty() {
        return None;
    }
    let predicates = bind(&versions);
    let parser = Parser::new(&RUNTIME, source, &lexed.tokens, &predicates);
    let output = parser.parse_sll(Rule::SourceFile.id())?;
    let (tree, _) = output.finish(source.into(), lexed.tokens);
    let lacking = FeatureDetector::lacking(versions.target, versions.lexer_version).run(&tree);
    (!lacking.is_empty()).then_some(tree)
}

/// Returns the last version that lexes or parses the statement around token `error` differently
/// from `target`. Most invalid code has none, and is not parsed again.
fn find_version_before_change(
    tokens: &TokenBuffer,
    error: usize,
    target: PhpVersion,
) -> Option<PhpVersion> {
    use TokenKind::*;
    // `namespace;` is a constant in PHP 5.2, but a constant is an improbable statement.
    if get_kind(tokens, error) == Semicolon
        && error > 0
        && get_kind(tokens, error - 1).is_keyword()
        && (error == 1 || matches!(get_kind(tokens, error - 2), Semicolon | LBrace | RBrace))
    {
        return None;
    }
    let before = (error.saturating_sub(MAX_LOOKBEHIND)..error)
        .rev()
        .take_while(|&index| !matches!(get_kind(tokens, index), Semicolon | LBrace | RBrace));
    let changes =
        before.chain([error, error + 1]).filter_map(|index| match get_kind(tokens, index) {
            Backslash | FullyQualifiedName | AttributeOpen => Some(PhpVersion::V8_0),
            word => word.is_keyword().then(|| word.since()),
        });
    let braces = (get_kind(tokens, error) == LBrace).then_some(PhpVersion::V8_4);
    let change = changes.chain(braces).filter(|&version| version <= target).max()?;
    PhpVersion::ALL.iter().copied().rfind(|&version| version < change)
}

/// A malformed attribute is reported as a syntax error, not as a comment of an older version.
fn starts_like_attribute(comment: &[u8]) -> bool {
    comment[2..].trim_ascii().first().is_none_or(|&byte| matches!(byte, b'\\' | b'(' | b'A'..=b'Z'))
}
