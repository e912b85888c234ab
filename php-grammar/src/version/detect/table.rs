//! The detector of each node kind, and the features that it reports.
//!
//! A detector runs only for the versions that lack one of its features, and only on the nodes that
//! can have that feature. A debug assertion checks that it reports no others.

use super::{
    FeatureDetector, chains, constants, declarations, expressions, literals, names, statements,
    types,
};
use crate::Feature::{self, *};
use crate::ast::{self, AstNode};
use crate::{FlatNode, PhpVersion, SyntaxKind as K};

type DetectFn = for<'t> fn(&mut FeatureDetector, FlatNode<'t>);
type FeatureLists = &'static [(Condition, &'static [Feature])];

/// What a node needs in order to have a feature that the target lacks.
#[derive(Clone, Copy)]
enum Condition {
    None,
    /// A first child that is not a [plain operand](Trigger::is_plain_operand).
    Operand,
    /// Tokens of a newer lexer than the target's.
    NewerTokens,
}

/// Each row has node kinds, a function that takes their typed node, the features that the function
/// reports, and the feature lists of the shared functions that it calls. After each comma is a
/// [`Condition`] and the features that have it.
macro_rules! detectors {
    ($(
        $($kind:ident)|+ => $detect:path:
        $features:tt $(+ $($shared:ident)::+)* $(, $condition:ident $conditional:expr)*;
    )*) => {
        const fn find_function(kind: K) -> DetectFn {
            match kind {
                $($(K::$kind => |detector, node| {
                    if let Some(node) = ast::$kind::cast(node) {
                        $detect(detector, node);
                    }
                },)+)*
                _ => |_, _| {},
            }
        }

        const fn find_features(kind: K) -> FeatureLists {
            match kind {
                $($(K::$kind)|+ => &[
                    (Condition::None, &$features),
                    $((Condition::None, $($shared)::+),)*
                    $((Condition::$condition, $conditional),)*
                ],)*
                _ => &[],
            }
        }
    };
}

detectors! {
    SourceFile => literals::visit_file: [HashBracketComment, AspTag, ScriptTag, OpenTagAtEnd];
    IntegerLiteral | FloatLiteral => literals::visit_number:
        [], NewerTokens &[BinaryLiteral, ExplicitOctal, NumericSeparator];
    HeredocExpr => literals::visit_heredoc: [Nowdoc, QuotedHeredocLabel, FlexibleHeredoc];
    StringLiteral | TextPart => literals::visit_text: [UnicodeEscape];
    BareIndex => literals::visit_bare_index: [NegativeOffsetInString];
    MagicConstantExpr => literals::visit_magic_constant:
        [MagicDir, MagicNamespace, MagicTrait, MagicProperty];

    Name => names::visit_name:
        [QualifiedName, SpaceInName] + names::FEATURES, NewerTokens &[KeywordInNamespace];
    PlainMemberName => names::visit_member_name:
        [], NewerTokens &[KeywordAfterArrowAndSpace, KeywordAfterArrowAndComment];
    NamespaceDecl => names::visit_namespace: [Namespace, KeywordInNamespace];
    UseDecl => names::visit_use:
        [Import, FunctionOrConstantImport, GroupImport, TrailingCommaInImports] + names::FEATURES;

    GotoStmt | LabelStmt => statements::visit_goto_or_label: [Goto] + names::FEATURES;
    ForeachStmt => statements::visit_foreach:
        [ListInForeach, ForeachReferenceToValue, VariableFromExpression]
        + expressions::PATTERN_FEATURES;
    CatchClause => statements::visit_catch: [MultiCatch, CatchWithoutVariable];
    FinallyClause => statements::visit_finally: [Finally];
    GlobalStmt => statements::visit_global: [ComputedGlobal];
    UnsetStmt => statements::visit_unset: [TrailingCommaInArguments, VariableFromExpression];
    DeclareStmt => statements::visit_declare: [StrictTypes] + constants::FEATURES;
    StaticVariable => statements::visit_static_variable: [] + constants::FEATURES;

    FunctionDecl => declarations::visit_function:
        [ReturnType, GeneratorReturn] + types::FEATURES + names::FEATURES;
    MethodDecl => declarations::visit_method:
        [KeywordAsMember, ReturnType, GeneratorReturn] + types::FEATURES;
    ClosureExpr => declarations::visit_closure:
        [Closure, StaticClosure, ReturnType, GeneratorReturn] + types::FEATURES;
    ArrowFunctionExpr => declarations::visit_arrow_function:
        [ArrowFunction, ReturnType, GeneratorReturn] + types::FEATURES;
    ParameterList => declarations::visit_parameter_list: [TrailingCommaInParameters];
    CaptureList => declarations::visit_capture_list: [TrailingCommaInCaptures];
    Parameter => declarations::visit_parameter:
        [VariadicParameter, PromotedProperty, ReadonlyProperty, SetVisibility]
        + types::FEATURES + constants::FEATURES;
    ClassDecl | InterfaceDecl | TraitDecl | EnumDecl => declarations::visit_class_like:
        [ReadonlyClass, Enum, Trait] + names::FEATURES;
    AnonymousClass => declarations::visit_anonymous_class: [AnonymousClass, ReadonlyAnonymousClass];
    ConstDecl => declarations::visit_global_constants:
        [GlobalConstant, AttributeOnConstant, ArrayConstant]
        + names::FEATURES + constants::FEATURES;
    ClassConstDecl => declarations::visit_class_constants:
        [ConstantVisibility, ConstantType, KeywordAsMember, ArrayConstant]
        + types::FEATURES + constants::FEATURES;
    PropertyDecl => declarations::visit_properties:
        [PropertyType, ReadonlyProperty, SetVisibility] + types::FEATURES + constants::FEATURES;
    HookList => declarations::visit_hook_list: [PropertyHook];
    TraitUse => declarations::visit_trait_use: [Trait, KeywordAsMember];
    AttributeGroup => declarations::visit_attribute_group: [Attribute];

    AssignExpr => expressions::visit_assignment:
        [VariableFromExpression],
        Operand expressions::PATTERN_FEATURES, NewerTokens &[Power, CoalesceAssignment];
    PrefixExpr => expressions::visit_prefix:
        [VariableFromExpression], Operand expressions::PATTERN_FEATURES;
    PostfixExpr => expressions::visit_postfix:
        [VariableFromExpression], Operand expressions::PATTERN_FEATURES;
    AssignRefExpr => expressions::visit_reference_assignment:
        [ReferenceToNew, VariableFromExpression];
    ReferenceExpr => expressions::visit_reference: [CallTimeReference, VariableFromExpression];
    ArrayExpr => expressions::visit_array: [ShortArray];
    Spread => expressions::visit_spread: [SpreadInArray, SpreadArgument];
    BinaryExpr => expressions::visit_binary: [], NewerTokens &[Power, Coalesce, Spaceship, Pipe];
    CastExpr => expressions::visit_cast: [UnsetCast, VoidCast, RealCast];
    TernaryExpr => expressions::visit_ternary: [ShortTernary];
    InstanceofExpr => expressions::visit_instanceof: [ClassFromExpression, LateStaticBinding];
    NewExpr => expressions::visit_new: [ClassFromExpression, LateStaticBinding];
    YieldExpr => expressions::visit_yield: [Generator, YieldAsOperand, GeneratorReturn];
    YieldFromExpr => expressions::visit_yield_from: [YieldFrom, CommentInYieldFrom];
    ThrowExpr => expressions::visit_throw: [ThrowExpression];
    MatchExpr => expressions::visit_match: [Match];
    IssetExpr => expressions::visit_isset: [TrailingCommaInArguments, VariableFromExpression];
    EmptyExpr => expressions::visit_empty: [EmptyOfExpression];
    ExitExpr => expressions::visit_exit: [ExitAsFunction];
    CloneExpr => expressions::visit_clone: [CloneAsFunction];
    ArgumentList => expressions::visit_argument_list: [TrailingCommaInArguments];
    NamedArgument => expressions::visit_named_argument: [NamedArgument];
    Placeholder | VariadicPlaceholder => expressions::visit_placeholder:
        [FirstClassCallable, PartialApplication];

    IndexExpr => chains::visit_index:
        [BraceOffset],
        Operand &[IndexOnLiteral, IndexOnConstant, IndexOnCall], Operand chains::BASE_FEATURES;
    PropertyExpr => chains::visit_property:
        [], Operand chains::BASE_FEATURES, NewerTokens &[Nullsafe];
    MethodCallExpr => chains::visit_method_call:
        [], Operand chains::BASE_FEATURES, NewerTokens &[Nullsafe];
    CallExpr => chains::visit_call: [], Operand &[CallOnExpression], Operand chains::BASE_FEATURES;
    StaticCallExpr => chains::visit_static_call:
        [BracedStaticMethod, KeywordAsMember] + chains::CLASS_FEATURES, Operand chains::BASE_FEATURES;
    StaticPropertyExpr => chains::visit_static_property:
        [] + chains::CLASS_FEATURES, Operand chains::BASE_FEATURES;
    ClassConstantExpr => chains::visit_class_constant:
        [DynamicClassConstant, ClassName, ClassNameOfObject, KeywordAsMember]
        + chains::CLASS_FEATURES, Operand chains::BASE_FEATURES;
}

#[derive(Clone, Copy)]
pub(super) struct Detector {
    pub detect: DetectFn,
    /// For each [`Condition`], bit `version as u32` is set if `detect` can find a feature with that
    /// condition that `version` does not have.
    active_versions: [u32; 3],
    /// For a node whose first child is a plain operand and for any other, the newest version that
    /// added a feature that `detect` can find.
    pub newest_versions: [PhpVersion; 2],
}

/// Indexed by node kind.
pub(super) static DETECTORS: [Detector; K::ALL.len()] = {
    let newest_versions = [PhpVersion::OLDEST; 2];
    let mut table = [Detector { detect: |_, _| {}, active_versions: [0; 3], newest_versions }; _];
    let mut index = 0;
    while index < table.len() {
        table[index].detect = find_function(K::ALL[index]);
        let mut lists = find_features(K::ALL[index]);
        while let [(condition, list), other_lists @ ..] = lists {
            let mut features = *list;
            while let [feature, other_features @ ..] = features {
                table[index].active_versions[*condition as usize] |=
                    compute_error_versions(*feature);
                let [plain, other] = &mut table[index].newest_versions;
                *other = select_newer(*other, feature.since());
                if !matches!(condition, Condition::Operand) {
                    *plain = select_newer(*plain, feature.since());
                }
                features = other_features;
            }
            lists = other_lists;
        }
        index += 1;
    }
    table
};

const fn select_newer(a: PhpVersion, b: PhpVersion) -> PhpVersion {
    if a as u32 > b as u32 { a } else { b }
}

/// Which nodes of one kind a detector for unsupported features must visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// None.
    Never,
    /// Those whose first child is not a [plain operand](Self::is_plain_operand).
    Operand,
    /// All.
    Always,
}

impl Trigger {
    /// The trigger for `kind` with the version `target`. [`FeatureDetector::has_foreign_tokens`]
    /// returns the last argument.
    pub const fn find(kind: K, target: PhpVersion, has_foreign_tokens: bool) -> Self {
        let [always, operand, newer_tokens] = DETECTORS[kind as usize].active_versions;
        let (version, foreign) = (1 << target as u32, has_foreign_tokens as u32 * u32::MAX);
        // The tokens of an older lexer can contain any removed syntax.
        if (always | newer_tokens & foreign) & version != 0
            || always & foreign & REMOVED_SYNTAX != 0
        {
            Self::Always
        } else if operand & version != 0 {
            Self::Operand
        } else {
            Self::Never
        }
    }

    /// Whether `kind` is a name, a variable or a property, which any version can index or call.
    pub const fn is_plain_operand(kind: K) -> bool {
        matches!(kind, K::Name | K::VariableExpr | K::PropertyExpr | K::StaticPropertyExpr)
    }
}

/// A bit beside those of the versions, for a feature that is removed, and that an older lexer can
/// therefore add to a tree.
const REMOVED_SYNTAX: u32 = 1 << 31;

/// The bit set of the versions in which `feature` can be in a tree, and is an error.
const fn compute_error_versions(feature: Feature) -> u32 {
    const fn versions_before(version: PhpVersion) -> u32 {
        (1 << version as u32) - 1
    }
    if feature.other_meaning().is_some() {
        return 0;
    }
    let too_old = versions_before(feature.since());
    let Some(removed) = feature.removed_in() else { return too_old };
    let parsing = match feature.unparsable_since() {
        Some(version) => versions_before(version),
        None => u32::MAX,
    };
    too_old | (parsing & !versions_before(removed)) | REMOVED_SYNTAX
}

pub(super) fn lists_feature(kind: K, feature: Feature) -> bool {
    find_features(kind).iter().any(|(_, list)| list.contains(&feature))
}
