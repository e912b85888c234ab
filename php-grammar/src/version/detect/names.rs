//! Features of namespaces, imports, and keywords that are used as names.

use phront_lexer::TokenKind;
use phront_syntax::{Node, Token};

use super::{AstNodeExt, Feature as F, FeatureDetector};
use crate::ast::FlatNodeExt;
use crate::ast::flat::{MemberName, Name, NamespaceDecl, PlainMemberName, UseDecl};
use crate::{FlatToken, PhpVersion, SyntaxKind as K};

/// Whether `word` is a keyword in the target, and was one before `version`.
fn is_keyword_before(detector: &FeatureDetector, word: &[u8], version: PhpVersion) -> bool {
    // `enum` is a keyword only before a name.
    TokenKind::keyword(word).is_some_and(|keyword| {
        keyword.since() < version
            && keyword.since() <= detector.target
            && keyword != TokenKind::EnumKw
    })
}

/// Whether an identifier that has the text of a keyword can be a use to collect. The target's own
/// lexer produces no such identifier, except for the `a` of `"${a . b}"` before PHP 5.4.
fn collects_keyword_names(detector: &FeatureDetector) -> bool {
    let has_older_lexer = detector.lexer_version < detector.target.max(PhpVersion::V5_4);
    !detector.only_added && (!detector.only_unsupported || has_older_lexer)
}

#[inline]
pub(super) fn visit_name(detector: &mut FeatureDetector, name: Name<'_>) {
    let first = name.first_token();
    match first.kind() {
        _ if name.node().token_indices().len() > 1 => visit_qualified_name(detector, name),
        K::Identifier if collects_keyword_names(detector) => {
            visit_unqualified_name(detector, name, first)
        }
        K::Identifier | K::StaticKw | K::ArrayKw | K::CallableKw => {}
        _ => visit_qualified_name(detector, name),
    }
}

#[inline(never)]
fn visit_qualified_name(detector: &mut FeatureDetector, name: Name<'_>) {
    let node = name.node();
    // Those parents are reported themselves.
    let has_parent = |kinds: &[K]| name.parent_kind().is_some_and(|kind| kinds.contains(&kind));
    if detector.collects(F::QualifiedName)
        && !has_parent(&[K::NamespaceDecl, K::UseDecl, K::UseClause])
    {
        detector.report(F::QualifiedName, node);
    }
    if detector.collects(F::SpaceInName) {
        detector.report(F::SpaceInName, (name.text().len() < node.bytes().len()).then_some(node));
    }
    if has_keyword_segment(detector, name) && !has_parent(&[K::NamespaceDecl]) {
        detector.report(F::KeywordInNamespace, node);
    }
}

/// Whether `name` is a use of [`F::KeywordInNamespace`] that is collected.
fn has_keyword_segment(detector: &FeatureDetector, name: Name<'_>) -> bool {
    let is_relative = matches!(name.first_token().kind(), K::NamespaceKw | K::RelativeName);
    // If the target's lexer splits names, only the first token of one can have been a keyword.
    let is_split = (detector.target..PhpVersion::V8_0).contains(&detector.lexer_version);
    let tokens = name.child_tokens().take(if is_split { 1 } else { usize::MAX });
    let words = tokens.flat_map(|token| token.bytes().split(|&byte| byte == b'\\'));
    detector.collects(F::KeywordInNamespace)
        && words
            .skip(is_relative.into())
            .any(|word| is_keyword_before(detector, word, PhpVersion::V8_0))
}

#[inline(never)]
fn visit_unqualified_name(detector: &mut FeatureDetector, name: Name<'_>, word: FlatToken<'_>) {
    let Some(keyword) = TokenKind::keyword(word.bytes()) else { return };
    match (keyword, name.parent_kind()) {
        (_, Some(K::NamespaceDecl)) => {}
        // The keyword is also valid in these parents.
        (TokenKind::ReadonlyKw, Some(K::CallExpr))
        | (TokenKind::CallableKw, Some(K::Parameter))
        | (TokenKind::YieldKw, Some(K::CallExpr | K::ConstantExpr)) => {}
        (_, Some(K::ConstantExpr)) if word.bytes().starts_with(b"__") => {}
        _ => visit_identifier(detector, Some(word)),
    }
}

macro_rules! keywords_as_names {
    ($($keyword:ident => $feature:ident,)*) => {
        /// The features that [`visit_identifier`] reports.
        pub(super) const FEATURES: &[F] = &[$(F::$feature),*];

        /// Visits an identifier that cannot be a keyword. If it has the text of one, an older
        /// version's lexer produced it.
        pub(super) fn visit_identifier(detector: &mut FeatureDetector, name: Option<FlatToken<'_>>) {
            let name = name.filter(|_| collects_keyword_names(detector));
            match name.and_then(|name| TokenKind::keyword(name.bytes())) {
                $(Some(TokenKind::$keyword) => detector.report(F::$feature, name),)*
                _ => {}
            }
        }
    };
}

keywords_as_names! {
    GotoKw => GotoAsName,
    NamespaceKw => NamespaceAsName,
    MagicDirKw => MagicDirAsName,
    MagicNamespaceKw => MagicNamespaceAsName,
    TraitKw => TraitAsName,
    InsteadofKw => InsteadofAsName,
    CallableKw => CallableAsName,
    MagicTraitKw => MagicTraitAsName,
    YieldKw => YieldAsName,
    FinallyKw => FinallyAsName,
    FnKw => FnAsName,
    MatchKw => MatchAsName,
    ReadonlyKw => ReadonlyAsName,
    MagicPropertyKw => MagicPropertyAsName,
}

/// Visits the name of a method or a class constant, except after `->`.
pub(super) fn visit_member_identifier(detector: &mut FeatureDetector, name: Option<FlatToken<'_>>) {
    if detector.collects(F::KeywordAsMember) {
        let keyword = name.filter(|&it| is_keyword_before(detector, it.bytes(), PhpVersion::V7_0));
        detector.report(F::KeywordAsMember, keyword);
    }
}

/// Visits the name after `::`, which a recovered tree may lack.
#[inline]
pub(super) fn visit_static_member_name(detector: &mut FeatureDetector, name: MemberName<'_>) {
    if detector.collects(F::KeywordAsMember) && name.node().token_before().kind() == K::DoubleColon
    {
        visit_member_identifier(detector, name.token());
    }
}

/// Visits a member name, unless it follows `::`.
pub(super) fn visit_member_name(detector: &mut FeatureDetector, member: PlainMemberName<'_>) {
    let (node, name) = (member.node(), member.first_token());
    let operator = node.token_before();
    if operator.kind() == K::DoubleColon {
        return;
    }
    let gap = usize::from(operator.text_range().end())..name.text_range().start().into();
    let feature = match &node.tree().source()[gap] {
        [] => return,
        gap if gap.trim_ascii().is_empty() => F::KeywordAfterArrowAndSpace,
        _ => F::KeywordAfterArrowAndComment,
    };
    detector.report(
        feature,
        is_keyword_before(detector, name.bytes(), feature.since()).then_some(name),
    );
}

pub(super) fn visit_namespace(detector: &mut FeatureDetector, namespace: NamespaceDecl<'_>) {
    detector.report(F::Namespace, namespace.first_token());
    // Recovery may have assumed the keyword, as in `list;`.
    let has_keyword = namespace.first_token().kind() == K::NamespaceKw;
    let name = namespace.name().filter(|&name| has_keyword && has_keyword_segment(detector, name));
    detector.report(F::KeywordInNamespace, name.map(AstNodeExt::node));
}

pub(super) fn visit_use(detector: &mut FeatureDetector, import: UseDecl<'_>) {
    let keyword = import.first_token();
    detector.report(F::Import, keyword);
    if import.kind().is_some() {
        detector.report(F::FunctionOrConstantImport, keyword);
    }
    if import.node().find_child_token(K::LBrace).is_some() {
        detector.report(F::GroupImport, keyword);
        detector.report_trailing_comma(F::TrailingCommaInImports, import.node(), K::RBrace);
    }
    if collects_keyword_names(detector) {
        import.clauses().for_each(|clause| visit_identifier(detector, clause.alias()));
    }
}
