//! Deprecations that the newest supported version no longer prints, because it removed the construct
//! or changed its meaning. They come from a second parse, which few files need.

use phront_php::ParseOptions;
use phront_php::PhpVersion::{V5_6, V7_0, V7_4, V8_0};
use phront_semantic::diagnostic::{CompileWarning as W, Diagnostic, DiagnosticKind};
use phront_semantic::{Parse, parse_with};

use crate::rules::prelude::*;

/// The last version of each major release, and the version that removed what that deprecates.
const MAJOR_UPGRADES: [(PhpVersion, PhpVersion); 2] = [(V5_6, V7_0), (V7_4, V8_0)];

/// The file as those older versions parse it that may have a deprecation for it.
pub struct OlderParses(Vec<Parse>);

impl OlderParses {
    pub fn new(context: &Context<'_>) -> Self {
        let parse = context.parse();
        let is_needed = |&(last, next): &(PhpVersion, PhpVersion)| {
            let is_removal = |it: &Diagnostic| matches!(it.kind, DiagnosticKind::Version(error) if error.removed_in() == Some(next));
            next <= context.newest_version()
                && (parse.diagnostics().iter().any(is_removal)
                    || last == V7_4 && supports_php7(context) && may_change_meaning(context))
        };
        let parse_as = |(version, _)| {
            parse_with(parse.source(), &ParseOptions { version, ..*parse.options() })
        };
        Self(MAJOR_UPGRADES.into_iter().filter(is_needed).map(parse_as).collect())
    }

    /// Each deprecation, with the parse that it belongs to.
    pub fn warnings<'a>(
        &'a self,
        context: &'a Context<'_>,
    ) -> impl Iterator<Item = (&'a Parse, &'a Diagnostic)> {
        let all =
            self.0.iter().flat_map(|parse| parse.diagnostics().iter().map(move |it| (parse, it)));
        all.filter(|(_, diagnostic)| match &diagnostic.kind {
            DiagnosticKind::Warning(warning) => match warning {
                W::ConcatenationPrecedence(_) | W::Php4Constructor(_) => supports_php7(context),
                W::DeprecatedBraceOffset | W::DeprecatedNestedTernary | W::DeprecatedUnsetCast => {
                    true
                }
                W::NonCanonicalCast(_) | W::DeprecatedReferenceToNew => true,
                _ => false,
            },
            _ => false,
        })
    }
}

pub fn supports_php7(context: &Context<'_>) -> bool {
    context.oldest_version().is_some_and(|oldest| oldest <= V7_4)
}

/// Whether the file may have code that PHP 8 accepts, but with another meaning than PHP 7.
fn may_change_meaning(context: &Context<'_>) -> bool {
    use BinaryOperator::{Add, Concat, ShiftLeft, ShiftRight, Subtract};
    let binds_tighter = |operand: Option<Expr<'_>>| matches!(operand, Some(Expr::BinaryExpr(it)) if matches!(it.operator_kind(), Some(Add | Subtract | ShiftLeft | ShiftRight)));
    let is_regrouped = |it: BinaryExpr<'_>| {
        it.operator_kind() == Some(Concat)
            && (binds_tighter(it.left()) || binds_tighter(it.right()))
    };
    let has_php4_constructor = |class: ClassLike<'_>| {
        let name = class.name().map(FlatToken::bytes).unwrap_or_default();
        class.members().any(|member| {
            matches!(member, Member::MethodDecl(it) if it.name().is_some_and(|it| it.bytes().eq_ignore_ascii_case(name)))
        })
    };
    context.nodes_of_kind(K::BinaryExpr).filter_map(BinaryExpr::cast).any(is_regrouped)
        || context.nodes_of_kind(K::ClassDecl).filter_map(ClassLike::cast).any(has_php4_constructor)
}
