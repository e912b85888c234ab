//! The generated parser: a function for each rule.
//!
//! Generated from the grammar; do not edit.

#![allow(
    dead_code,
    unused_imports,
    unreachable_code,
    unreachable_patterns,
    unused_parens,
    unused_variables,
    unused_mut,
    non_snake_case,
    non_camel_case_types,
    clippy::all
)]
use ::phront_parser::atn::{DecisionId, PredicateId, RuleId, SetId};
use ::phront_parser::__private::{
    FieldEvent, FieldId, GeneratedParser, RuleFn, cases, leaves,
};
use ::phront_parser::Input;
/// A rule that a parse can start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// `sourceFile`
    SourceFile,
    /// `stmt`
    Stmt,
    /// `expressionHead_`
    ExpressionHead,
    /// `simpleStmt`
    SimpleStmt,
    /// `terminator_`
    Terminator,
    /// `exprStmt`
    ExprStmt,
    /// `block`
    Block,
    /// `colonBlock`
    ColonBlock,
    /// `ifStmt`
    IfStmt,
    /// `elseIfClause`
    ElseIfClause,
    /// `elseClause`
    ElseClause,
    /// `colonElseIfClause`
    ColonElseIfClause,
    /// `colonElseClause`
    ColonElseClause,
    /// `whileStmt`
    WhileStmt,
    /// `doWhileStmt`
    DoWhileStmt,
    /// `forStmt`
    ForStmt,
    /// `foreachStmt`
    ForeachStmt,
    /// `foreachTarget`
    ForeachTarget,
    /// `switchStmt`
    SwitchStmt,
    /// `switchCase`
    SwitchCase,
    /// `breakStmt`
    BreakStmt,
    /// `continueStmt`
    ContinueStmt,
    /// `returnStmt`
    ReturnStmt,
    /// `tryStmt`
    TryStmt,
    /// `catchClause`
    CatchClause,
    /// `finallyClause`
    FinallyClause,
    /// `echoStmt`
    EchoStmt,
    /// `inlineHtmlStmt`
    InlineHtmlStmt,
    /// `emptyStmt`
    EmptyStmt,
    /// `globalStmt`
    GlobalStmt,
    /// `globalVariable`
    GlobalVariable,
    /// `globalChainHead_`
    GlobalChainHead,
    /// `staticStmt`
    StaticStmt,
    /// `staticVariable`
    StaticVariable,
    /// `unsetStmt`
    UnsetStmt,
    /// `declareStmt`
    DeclareStmt,
    /// `gotoStmt`
    GotoStmt,
    /// `labelStmt`
    LabelStmt,
    /// `haltCompilerStmt`
    HaltCompilerStmt,
    /// `namespaceDecl`
    NamespaceDecl,
    /// `namespaceName`
    NamespaceName,
    /// `useDecl`
    UseDecl,
    /// `importKind_`
    ImportKind,
    /// `useClause`
    UseClause,
    /// `groupedUseClause`
    GroupedUseClause,
    /// `importName`
    ImportName,
    /// `groupedName`
    GroupedName,
    /// `name`
    Name,
    /// `segment_`
    Segment,
    /// `identifier_`
    Identifier,
    /// `nonModifierIdentifier_`
    NonModifierIdentifier,
    /// `functionName_`
    FunctionName,
    /// `readonlyName`
    ReadonlyName,
    /// `declaration`
    Declaration,
    /// `constant`
    Constant,
    /// `classModifier_`
    ClassModifier,
    /// `extendsClause`
    ExtendsClause,
    /// `interfaceExtendsClause`
    InterfaceExtendsClause,
    /// `implementsClause`
    ImplementsClause,
    /// `attributeGroup`
    AttributeGroup,
    /// `attribute`
    Attribute,
    /// `signature_`
    Signature,
    /// `parameterList`
    ParameterList,
    /// `parameter`
    Parameter,
    /// `ampersand_`
    Ampersand,
    /// `classBody`
    ClassBody,
    /// `member`
    Member,
    /// `modifiers_`
    Modifiers,
    /// `modifier_`
    Modifier,
    /// `plainModifier_`
    PlainModifier,
    /// `method_`
    Method,
    /// `classConstants_`
    ClassConstants,
    /// `classConstant`
    ClassConstant,
    /// `properties_`
    Properties,
    /// `property`
    Property,
    /// `hookList`
    HookList,
    /// `propertyHook`
    PropertyHook,
    /// `traitAdaptation`
    TraitAdaptation,
    /// `traitAlias_`
    TraitAlias,
    /// `type`
    Type,
    /// `typeName`
    TypeName,
    /// `unionMember`
    UnionMember,
    /// `parenType`
    ParenType,
    /// `intersectionType`
    IntersectionType,
    /// `expr`
    Expr,
    /// `bitwiseAnd_`
    BitwiseAnd,
    /// `compoundAssignment_`
    CompoundAssignment,
    /// `cast_`
    Cast,
    /// `include_`
    Include,
    /// `cloneCallHead_`
    CloneCallHead,
    /// `discardedExpr`
    DiscardedExpr,
    /// `referenceExpr`
    ReferenceExpr,
    /// `construct`
    Construct,
    /// `matchArm`
    MatchArm,
    /// `closure`
    Closure,
    /// `captureList`
    CaptureList,
    /// `capture`
    Capture,
    /// `chain`
    Chain,
    /// `arrow_`
    Arrow,
    /// `index_`
    Index,
    /// `magicConstant_`
    MagicConstant,
    /// `parenExpr`
    ParenExpr,
    /// `variable`
    Variable,
    /// `plainVariable`
    PlainVariable,
    /// `innerVariable`
    InnerVariable,
    /// `indexedVariable`
    IndexedVariable,
    /// `php5StaticMethod`
    Php5StaticMethod,
    /// `indexedCallHead_`
    IndexedCallHead,
    /// `memberName`
    MemberName,
    /// `staticName`
    StaticName,
    /// `plainMemberName`
    PlainMemberName,
    /// `bracedName`
    BracedName,
    /// `classReference`
    ClassReference,
    /// `classVariableHead_`
    ClassVariableHead,
    /// `classVariable`
    ClassVariable,
    /// `anonymousClass`
    AnonymousClass,
    /// `argumentList`
    ArgumentList,
    /// `argument`
    Argument,
    /// `arrayExpr`
    ArrayExpr,
    /// `listExpr`
    ListExpr,
    /// `arrayItems_`
    ArrayItems,
    /// `arrayItem`
    ArrayItem,
    /// `interpolatedString`
    InterpolatedString,
    /// `stringPart`
    StringPart,
    /// `varNameConstant`
    VarNameConstant,
    /// `varName`
    VarName,
    /// `simpleInterpolation`
    SimpleInterpolation,
    /// `simpleIndex`
    SimpleIndex,
}
impl Rule {
    /// Every rule, in the order of their numbers.
    pub const ALL: &[Self] = &[
        Self::SourceFile,
        Self::Stmt,
        Self::ExpressionHead,
        Self::SimpleStmt,
        Self::Terminator,
        Self::ExprStmt,
        Self::Block,
        Self::ColonBlock,
        Self::IfStmt,
        Self::ElseIfClause,
        Self::ElseClause,
        Self::ColonElseIfClause,
        Self::ColonElseClause,
        Self::WhileStmt,
        Self::DoWhileStmt,
        Self::ForStmt,
        Self::ForeachStmt,
        Self::ForeachTarget,
        Self::SwitchStmt,
        Self::SwitchCase,
        Self::BreakStmt,
        Self::ContinueStmt,
        Self::ReturnStmt,
        Self::TryStmt,
        Self::CatchClause,
        Self::FinallyClause,
        Self::EchoStmt,
        Self::InlineHtmlStmt,
        Self::EmptyStmt,
        Self::GlobalStmt,
        Self::GlobalVariable,
        Self::GlobalChainHead,
        Self::StaticStmt,
        Self::StaticVariable,
        Self::UnsetStmt,
        Self::DeclareStmt,
        Self::GotoStmt,
        Self::LabelStmt,
        Self::HaltCompilerStmt,
        Self::NamespaceDecl,
        Self::NamespaceName,
        Self::UseDecl,
        Self::ImportKind,
        Self::UseClause,
        Self::GroupedUseClause,
        Self::ImportName,
        Self::GroupedName,
        Self::Name,
        Self::Segment,
        Self::Identifier,
        Self::NonModifierIdentifier,
        Self::FunctionName,
        Self::ReadonlyName,
        Self::Declaration,
        Self::Constant,
        Self::ClassModifier,
        Self::ExtendsClause,
        Self::InterfaceExtendsClause,
        Self::ImplementsClause,
        Self::AttributeGroup,
        Self::Attribute,
        Self::Signature,
        Self::ParameterList,
        Self::Parameter,
        Self::Ampersand,
        Self::ClassBody,
        Self::Member,
        Self::Modifiers,
        Self::Modifier,
        Self::PlainModifier,
        Self::Method,
        Self::ClassConstants,
        Self::ClassConstant,
        Self::Properties,
        Self::Property,
        Self::HookList,
        Self::PropertyHook,
        Self::TraitAdaptation,
        Self::TraitAlias,
        Self::Type,
        Self::TypeName,
        Self::UnionMember,
        Self::ParenType,
        Self::IntersectionType,
        Self::Expr,
        Self::BitwiseAnd,
        Self::CompoundAssignment,
        Self::Cast,
        Self::Include,
        Self::CloneCallHead,
        Self::DiscardedExpr,
        Self::ReferenceExpr,
        Self::Construct,
        Self::MatchArm,
        Self::Closure,
        Self::CaptureList,
        Self::Capture,
        Self::Chain,
        Self::Arrow,
        Self::Index,
        Self::MagicConstant,
        Self::ParenExpr,
        Self::Variable,
        Self::PlainVariable,
        Self::InnerVariable,
        Self::IndexedVariable,
        Self::Php5StaticMethod,
        Self::IndexedCallHead,
        Self::MemberName,
        Self::StaticName,
        Self::PlainMemberName,
        Self::BracedName,
        Self::ClassReference,
        Self::ClassVariableHead,
        Self::ClassVariable,
        Self::AnonymousClass,
        Self::ArgumentList,
        Self::Argument,
        Self::ArrayExpr,
        Self::ListExpr,
        Self::ArrayItems,
        Self::ArrayItem,
        Self::InterpolatedString,
        Self::StringPart,
        Self::VarNameConstant,
        Self::VarName,
        Self::SimpleInterpolation,
        Self::SimpleIndex,
    ];
    /// Its number in the ATN.
    pub const fn id(self) -> RuleId {
        RuleId(self as u16)
    }
    /// The rule whose [`Rule::id`] is `id`. Panics if `id` belongs to another grammar.
    pub const fn from_id(id: RuleId) -> Self {
        Self::ALL[id.0 as usize]
    }
    pub(super) const FUNCTIONS: &[RuleFn] = &[
        |p, at| source_file(p, at),
        |p, at| stmt(p, at),
        |p, at| expression_head(p, at),
        |p, at| simple_stmt(p, at),
        |p, at| terminator(p, at),
        |p, at| expr_stmt(p, at),
        |p, at| block(p, at),
        |p, at| colon_block(p, at),
        |p, at| if_stmt(p, at),
        |p, at| else_if_clause(p, at),
        |p, at| else_clause(p, at),
        |p, at| colon_else_if_clause(p, at),
        |p, at| colon_else_clause(p, at),
        |p, at| while_stmt(p, at),
        |p, at| do_while_stmt(p, at),
        |p, at| for_stmt(p, at),
        |p, at| foreach_stmt(p, at),
        |p, at| foreach_target(p, at),
        |p, at| switch_stmt(p, at),
        |p, at| switch_case(p, at),
        |p, at| break_stmt(p, at),
        |p, at| continue_stmt(p, at),
        |p, at| return_stmt(p, at),
        |p, at| try_stmt(p, at),
        |p, at| catch_clause(p, at),
        |p, at| finally_clause(p, at),
        |p, at| echo_stmt(p, at),
        |p, at| inline_html_stmt(p, at),
        |p, at| empty_stmt(p, at),
        |p, at| global_stmt(p, at),
        |p, at| global_variable(p, at),
        |p, at| global_chain_head(p, at),
        |p, at| static_stmt(p, at),
        |p, at| static_variable(p, at),
        |p, at| unset_stmt(p, at),
        |p, at| declare_stmt(p, at),
        |p, at| goto_stmt(p, at),
        |p, at| label_stmt(p, at),
        |p, at| halt_compiler_stmt(p, at),
        |p, at| namespace_decl(p, at),
        |p, at| namespace_name(p, at),
        |p, at| use_decl(p, at),
        |p, at| import_kind(p, at),
        |p, at| use_clause(p, at),
        |p, at| grouped_use_clause(p, at),
        |p, at| import_name(p, at),
        |p, at| grouped_name(p, at),
        |p, at| name(p, at),
        |p, at| segment(p, at),
        |p, at| identifier(p, at),
        |p, at| non_modifier_identifier(p, at),
        |p, at| function_name(p, at),
        |p, at| readonly_name(p, at),
        |p, at| declaration(p, at),
        |p, at| constant(p, at),
        |p, at| class_modifier(p, at),
        |p, at| extends_clause(p, at),
        |p, at| interface_extends_clause(p, at),
        |p, at| implements_clause(p, at),
        |p, at| attribute_group(p, at),
        |p, at| attribute(p, at),
        |p, at| signature(p, at),
        |p, at| parameter_list(p, at),
        |p, at| parameter(p, at),
        |p, at| ampersand(p, at),
        |p, at| class_body(p, at),
        |p, at| member(p, at),
        |p, at| modifiers(p, at),
        |p, at| modifier(p, at),
        |p, at| plain_modifier(p, at),
        |p, at| method(p, at),
        |p, at| class_constants(p, at),
        |p, at| class_constant(p, at),
        |p, at| properties(p, at),
        |p, at| property(p, at),
        |p, at| hook_list(p, at),
        |p, at| property_hook(p, at),
        |p, at| trait_adaptation(p, at),
        |p, at| trait_alias(p, at),
        |p, at| type_(p, at),
        |p, at| type_name(p, at),
        |p, at| union_member(p, at),
        |p, at| paren_type(p, at),
        |p, at| intersection_type(p, at),
        |p, at| expr(p, at, 0),
        |p, at| bitwise_and(p, at),
        |p, at| compound_assignment(p, at),
        |p, at| cast(p, at),
        |p, at| include(p, at),
        |p, at| clone_call_head(p, at),
        |p, at| discarded_expr(p, at),
        |p, at| reference_expr(p, at),
        |p, at| construct(p, at),
        |p, at| match_arm(p, at),
        |p, at| closure(p, at),
        |p, at| capture_list(p, at),
        |p, at| capture(p, at),
        |p, at| chain(p, at),
        |p, at| arrow(p, at),
        |p, at| index(p, at),
        |p, at| magic_constant(p, at),
        |p, at| paren_expr(p, at),
        |p, at| variable(p, at),
        |p, at| plain_variable(p, at),
        |p, at| inner_variable(p, at),
        |p, at| indexed_variable(p, at),
        |p, at| php5_static_method(p, at),
        |p, at| indexed_call_head(p, at),
        |p, at| member_name(p, at),
        |p, at| static_name(p, at),
        |p, at| plain_member_name(p, at),
        |p, at| braced_name(p, at),
        |p, at| class_reference(p, at),
        |p, at| class_variable_head(p, at),
        |p, at| class_variable(p, at),
        |p, at| anonymous_class(p, at),
        |p, at| argument_list(p, at),
        |p, at| argument(p, at),
        |p, at| array_expr(p, at),
        |p, at| list_expr(p, at),
        |p, at| array_items(p, at),
        |p, at| array_item(p, at),
        |p, at| interpolated_string(p, at),
        |p, at| string_part(p, at),
        |p, at| var_name_constant(p, at),
        |p, at| var_name(p, at),
        |p, at| simple_interpolation(p, at),
        |p, at| simple_index(p, at),
    ];
}
/// The grammar's semantic predicates. They must be pure.
pub trait Predicates {
    /// The value of `` {namesAreSplit}? ``.
    fn names_are_split(&self, input: Input<'_>) -> bool;
    /// The value of `` {echoTagIsAName}? ``.
    fn echo_tag_is_a_name(&self, input: Input<'_>) -> bool;
    /// The value of `` {varNameStartsExpression}? ``.
    fn var_name_starts_expression(&self, input: Input<'_>) -> bool;
    /// The value of `` {yieldEndsBeforeSign}? ``.
    fn yield_ends_before_sign(&self, input: Input<'_>) -> bool;
    /// The value of `` {yieldTakesAll}? ``.
    fn yield_takes_all(&self, input: Input<'_>) -> bool;
    /// The value of `` {concatBindsLikeSum}? ``.
    fn concat_binds_like_sum(&self, input: Input<'_>) -> bool;
    /// The value of `` {newCanEnd}? ``.
    fn new_can_end(&self, input: Input<'_>) -> bool;
    /// The value of `` {bracesCanIndex}? ``.
    fn braces_can_index(&self, input: Input<'_>) -> bool;
    /// The value of `` {indexBindsToName}? ``.
    fn index_binds_to_name(&self, input: Input<'_>) -> bool;
}
/// `predicates` in the form that the runtime calls.
pub fn bind(predicates: &impl Predicates) -> impl Fn(PredicateId, Input<'_>) -> bool {
    move |predicate, input| match predicate {
        NAMES_ARE_SPLIT => predicates.names_are_split(input),
        ECHO_TAG_IS_A_NAME => predicates.echo_tag_is_a_name(input),
        VAR_NAME_STARTS_EXPRESSION => predicates.var_name_starts_expression(input),
        YIELD_ENDS_BEFORE_SIGN => predicates.yield_ends_before_sign(input),
        YIELD_TAKES_ALL => predicates.yield_takes_all(input),
        CONCAT_BINDS_LIKE_SUM => predicates.concat_binds_like_sum(input),
        NEW_CAN_END => predicates.new_can_end(input),
        BRACES_CAN_INDEX => predicates.braces_can_index(input),
        INDEX_BINDS_TO_NAME => predicates.index_binds_to_name(input),
        _ => unreachable!("not a semantic predicate"),
    }
}
const AT_EXPRESSION_HEAD: PredicateId = PredicateId(0);
const AT_GLOBAL_CHAIN_HEAD: PredicateId = PredicateId(1);
const NAMES_ARE_SPLIT: PredicateId = PredicateId(2);
const ECHO_TAG_IS_A_NAME: PredicateId = PredicateId(3);
const VAR_NAME_STARTS_EXPRESSION: PredicateId = PredicateId(4);
const AT_CLONE_CALL_HEAD: PredicateId = PredicateId(5);
const YIELD_ENDS_BEFORE_SIGN: PredicateId = PredicateId(6);
const YIELD_TAKES_ALL: PredicateId = PredicateId(7);
const CONCAT_BINDS_LIKE_SUM: PredicateId = PredicateId(8);
const NEW_CAN_END: PredicateId = PredicateId(9);
const BRACES_CAN_INDEX: PredicateId = PredicateId(10);
const INDEX_BINDS_TO_NAME: PredicateId = PredicateId(11);
const AT_INDEXED_CALL_HEAD: PredicateId = PredicateId(12);
const AT_CLASS_VARIABLE_HEAD: PredicateId = PredicateId(13);
mod lookahead {
    use super::{GeneratedParser, k};
    #[inline]
    pub fn expression_head(p: &mut GeneratedParser<'_>, at: usize) -> Option<bool> {
        match (p.kind(at), p.kind(at + 1)) {
            (
                k::ATTRIBUTE_OPEN,
                k::IDENTIFIER
                | k::QUALIFIED_NAME
                | k::FULLY_QUALIFIED_NAME
                | k::RELATIVE_NAME
                | k::BACKSLASH
                | k::NAMESPACE_KW
                | k::STATIC_KW,
            ) => p.lookahead(super::AT_EXPRESSION_HEAD, at),
            (k::FN_KW, _) => p.lookahead(super::AT_EXPRESSION_HEAD, at),
            (
                k::FUNCTION_KW,
                k::AMPERSAND_BEFORE_VARIABLE | k::L_PAREN | k::AMPERSAND,
            ) => p.lookahead(super::AT_EXPRESSION_HEAD, at),
            (k::READONLY_KW, k::L_PAREN) => p.lookahead(super::AT_EXPRESSION_HEAD, at),
            (k::STATIC_KW, k::FN_KW | k::FUNCTION_KW) => {
                p.lookahead(super::AT_EXPRESSION_HEAD, at)
            }
            _ => Some(false),
        }
    }
    #[inline]
    pub fn global_chain_head(p: &mut GeneratedParser<'_>, at: usize) -> Option<bool> {
        match (p.kind(at), p.kind(at + 1)) {
            (k::DOLLAR, k::VARIABLE | k::DOLLAR) => {
                p.lookahead(super::AT_GLOBAL_CHAIN_HEAD, at)
            }
            _ => Some(false),
        }
    }
    #[inline]
    pub fn clone_call_head(p: &mut GeneratedParser<'_>, at: usize) -> Option<bool> {
        match (p.kind(at), p.kind(at + 1)) {
            (k::CLONE_KW, k::L_PAREN) => p.lookahead(super::AT_CLONE_CALL_HEAD, at),
            _ => Some(false),
        }
    }
    #[inline]
    pub fn indexed_call_head(p: &mut GeneratedParser<'_>, at: usize) -> Option<bool> {
        match (p.kind(at), p.kind(at + 1)) {
            (k::VARIABLE, k::L_BRACKET | k::L_BRACE) => {
                p.lookahead(super::AT_INDEXED_CALL_HEAD, at)
            }
            (k::DOLLAR, k::VARIABLE | k::L_BRACE | k::DOLLAR) => {
                p.lookahead(super::AT_INDEXED_CALL_HEAD, at)
            }
            _ => Some(false),
        }
    }
    #[inline]
    pub fn class_variable_head(p: &mut GeneratedParser<'_>, at: usize) -> Option<bool> {
        match (p.kind(at), p.kind(at + 1)) {
            (k::IDENTIFIER, k::BACKSLASH | k::DOUBLE_COLON) => {
                p.lookahead(super::AT_CLASS_VARIABLE_HEAD, at)
            }
            (
                k::QUALIFIED_NAME
                | k::FULLY_QUALIFIED_NAME
                | k::RELATIVE_NAME
                | k::STATIC_KW,
                k::DOUBLE_COLON,
            ) => p.lookahead(super::AT_CLASS_VARIABLE_HEAD, at),
            (k::VARIABLE | k::DOLLAR, _) => {
                p.lookahead(super::AT_CLASS_VARIABLE_HEAD, at)
            }
            (k::BACKSLASH, k::IDENTIFIER) => {
                p.lookahead(super::AT_CLASS_VARIABLE_HEAD, at)
            }
            (k::NAMESPACE_KW, k::BACKSLASH) => {
                p.lookahead(super::AT_CLASS_VARIABLE_HEAD, at)
            }
            _ => Some(false),
        }
    }
}
#[inline(always)]
fn source_file(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    loop {
        match p
            .case(
                at,
                &const {
                    cases::<
                        TOKENS,
                    >(
                        &[
                            &[
                                k::INLINE_HTML,
                                k::IDENTIFIER,
                                k::QUALIFIED_NAME,
                                k::FULLY_QUALIFIED_NAME,
                                k::RELATIVE_NAME,
                                k::VARIABLE,
                                k::INTEGER,
                                k::FLOAT,
                                k::CONSTANT_STRING,
                                k::STRING_VAR_NAME,
                                k::HEREDOC_START,
                                k::L_PAREN,
                                k::L_BRACKET,
                                k::L_BRACE,
                                k::SEMICOLON,
                                k::PLUS,
                                k::MINUS,
                                k::BANG,
                                k::TILDE,
                                k::AT,
                                k::DOLLAR,
                                k::DOUBLE_QUOTE,
                                k::BACKTICK,
                                k::BACKSLASH,
                                k::ATTRIBUTE_OPEN,
                                k::ECHO_TAG,
                                k::CLOSE_TAG,
                                k::INCREMENT,
                                k::DECREMENT,
                                k::INT_CAST,
                                k::FLOAT_CAST,
                                k::STRING_CAST,
                                k::ARRAY_CAST,
                                k::OBJECT_CAST,
                                k::BOOL_CAST,
                                k::UNSET_CAST,
                                k::VOID_CAST,
                                k::ABSTRACT_KW,
                                k::ARRAY_KW,
                                k::BREAK_KW,
                                k::CLASS_KW,
                                k::CLONE_KW,
                                k::CONST_KW,
                                k::CONTINUE_KW,
                                k::DECLARE_KW,
                                k::DO_KW,
                                k::ECHO_KW,
                                k::EMPTY_KW,
                                k::ENUM_KW,
                                k::EVAL_KW,
                                k::EXIT_KW,
                                k::FINAL_KW,
                                k::FN_KW,
                                k::FOR_KW,
                                k::FOREACH_KW,
                                k::FUNCTION_KW,
                                k::GLOBAL_KW,
                                k::GOTO_KW,
                                k::IF_KW,
                                k::INCLUDE_KW,
                                k::INCLUDE_ONCE_KW,
                                k::INTERFACE_KW,
                                k::ISSET_KW,
                                k::LIST_KW,
                                k::MATCH_KW,
                                k::NAMESPACE_KW,
                                k::NEW_KW,
                                k::PRINT_KW,
                                k::READONLY_KW,
                                k::REQUIRE_KW,
                                k::REQUIRE_ONCE_KW,
                                k::RETURN_KW,
                                k::STATIC_KW,
                                k::SWITCH_KW,
                                k::THROW_KW,
                                k::TRAIT_KW,
                                k::TRY_KW,
                                k::UNSET_KW,
                                k::USE_KW,
                                k::WHILE_KW,
                                k::YIELD_KW,
                                k::HALT_COMPILER_KW,
                                k::MAGIC_CLASS_KW,
                                k::MAGIC_DIR_KW,
                                k::MAGIC_FILE_KW,
                                k::MAGIC_FUNCTION_KW,
                                k::MAGIC_LINE_KW,
                                k::MAGIC_METHOD_KW,
                                k::MAGIC_NAMESPACE_KW,
                                k::MAGIC_PROPERTY_KW,
                                k::MAGIC_TRAIT_KW,
                                k::YIELD_FROM_KW,
                            ],
                        ],
                    )
                },
            )
        {
            1 => {
                at = stmt(p, at)?;
            }
            _ => {
                break;
            }
        }
    }
    let (k::EOF) = p.kind(at) else { return None };
    at = p.advance_or_end(at)?;
    p.close(start, k::SOURCE_FILE, at);
    Some(at)
}
fn stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    p.check_depth()?;
    let alternative = match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[k::ATTRIBUTE_OPEN, k::FUNCTION_KW, k::READONLY_KW],
                        &[
                            k::ABSTRACT_KW,
                            k::CLASS_KW,
                            k::CONST_KW,
                            k::ENUM_KW,
                            k::FINAL_KW,
                            k::INTERFACE_KW,
                            k::TRAIT_KW,
                        ],
                        &[k::NAMESPACE_KW],
                        &[k::USE_KW],
                        &[k::HALT_COMPILER_KW],
                    ],
                )
            },
        )
    {
        1 => if lookahead::expression_head(p, at)? { 1 } else { 0 }
        2 => 0,
        3 => {
            match p.kind(at + 1) {
                k::BACKSLASH => 1,
                _ => 2,
            }
        }
        4 => 3,
        5 => 4,
        _ => 1,
    };
    match alternative {
        0 => {
            if lookahead::expression_head(p, at)? {
                return None;
            }
            at = declaration(p, at)?;
        }
        1 => {
            at = simple_stmt(p, at)?;
        }
        2 => {
            at = namespace_decl(p, at)?;
        }
        3 => {
            at = use_decl(p, at)?;
        }
        4 => {
            at = halt_compiler_stmt(p, at)?;
        }
        _ => return None,
    }
    Some(at)
}
fn expression_head(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[k::ATTRIBUTE_OPEN, k::FN_KW, k::FUNCTION_KW, k::STATIC_KW],
                        &[k::READONLY_KW],
                    ],
                )
            },
        )
    {
        1 => {
            loop {
                match p.kind(at) {
                    k::ATTRIBUTE_OPEN => {
                        at = attribute_group(p, at)?;
                    }
                    _ => {
                        break;
                    }
                }
            }
            match p.kind(at) {
                k::STATIC_KW => {
                    at += 1;
                }
                _ => {}
            }
            match p.kind(at) {
                k::FN_KW => {
                    at += 1;
                }
                k::FUNCTION_KW => {
                    at += 1;
                    match p.kind(at) {
                        k::AMPERSAND_BEFORE_VARIABLE | k::AMPERSAND => {
                            at += 1;
                        }
                        _ => {}
                    }
                    at = p.expect(at, k::L_PAREN)?;
                }
                _ => {
                    return None;
                }
            }
        }
        2 => {
            at += 1;
            at = p.expect(at, k::L_PAREN)?;
        }
        _ => {
            return None;
        }
    }
    Some(at)
}
fn simple_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    p.check_depth()?;
    let alternative = match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[k::INLINE_HTML],
                        &[k::IDENTIFIER],
                        &[k::L_BRACE],
                        &[k::SEMICOLON, k::CLOSE_TAG],
                        &[k::ECHO_TAG, k::ECHO_KW],
                        &[k::BREAK_KW],
                        &[k::CONTINUE_KW],
                        &[k::DECLARE_KW],
                        &[k::DO_KW],
                        &[k::FOR_KW],
                        &[k::FOREACH_KW],
                        &[k::GLOBAL_KW],
                        &[k::GOTO_KW],
                        &[k::IF_KW],
                        &[k::RETURN_KW],
                        &[k::STATIC_KW],
                        &[k::SWITCH_KW],
                        &[k::TRY_KW],
                        &[k::UNSET_KW],
                        &[k::WHILE_KW],
                    ],
                )
            },
        )
    {
        1 => 5,
        2 => {
            match p.kind(at + 1) {
                k::COLON => 20,
                _ => 0,
            }
        }
        3 => 1,
        4 => 6,
        5 => 4,
        6 => 12,
        7 => 13,
        8 => 18,
        9 => 8,
        10 => 9,
        11 => 10,
        12 => 15,
        13 => 19,
        14 => 2,
        15 => 3,
        16 => {
            match p.kind(at + 1) {
                k::VARIABLE => 16,
                _ => 0,
            }
        }
        17 => 11,
        18 => 14,
        19 => 17,
        20 => 7,
        _ => 0,
    };
    match alternative {
        0 => {
            at = expr_stmt(p, at)?;
        }
        1 => {
            at = block(p, at)?;
        }
        2 => {
            at = if_stmt(p, at)?;
        }
        3 => {
            at = return_stmt(p, at)?;
        }
        4 => {
            at = echo_stmt(p, at)?;
        }
        5 => {
            at = inline_html_stmt(p, at)?;
        }
        6 => {
            at = empty_stmt(p, at)?;
        }
        7 => {
            at = while_stmt(p, at)?;
        }
        8 => {
            at = do_while_stmt(p, at)?;
        }
        9 => {
            at = for_stmt(p, at)?;
        }
        10 => {
            at = foreach_stmt(p, at)?;
        }
        11 => {
            at = switch_stmt(p, at)?;
        }
        12 => {
            at = break_stmt(p, at)?;
        }
        13 => {
            at = continue_stmt(p, at)?;
        }
        14 => {
            at = try_stmt(p, at)?;
        }
        15 => {
            at = global_stmt(p, at)?;
        }
        16 => {
            at = static_stmt(p, at)?;
        }
        17 => {
            at = unset_stmt(p, at)?;
        }
        18 => {
            at = declare_stmt(p, at)?;
        }
        19 => {
            at = goto_stmt(p, at)?;
        }
        20 => {
            at = label_stmt(p, at)?;
        }
        _ => return None,
    }
    Some(at)
}
#[inline(always)]
fn terminator(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
    at += 1;
    Some(at)
}
#[inline(always)]
fn expr_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = discarded_expr(p, at)?;
    let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
    at += 1;
    p.close(start, k::EXPR_STMT, at);
    Some(at)
}
#[inline(always)]
fn block(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::L_BRACE)?;
    loop {
        match p
            .case(
                at,
                &const {
                    cases::<
                        TOKENS,
                    >(
                        &[
                            &[
                                k::INLINE_HTML,
                                k::IDENTIFIER,
                                k::QUALIFIED_NAME,
                                k::FULLY_QUALIFIED_NAME,
                                k::RELATIVE_NAME,
                                k::VARIABLE,
                                k::INTEGER,
                                k::FLOAT,
                                k::CONSTANT_STRING,
                                k::STRING_VAR_NAME,
                                k::HEREDOC_START,
                                k::L_PAREN,
                                k::L_BRACKET,
                                k::L_BRACE,
                                k::SEMICOLON,
                                k::PLUS,
                                k::MINUS,
                                k::BANG,
                                k::TILDE,
                                k::AT,
                                k::DOLLAR,
                                k::DOUBLE_QUOTE,
                                k::BACKTICK,
                                k::BACKSLASH,
                                k::ATTRIBUTE_OPEN,
                                k::ECHO_TAG,
                                k::CLOSE_TAG,
                                k::INCREMENT,
                                k::DECREMENT,
                                k::INT_CAST,
                                k::FLOAT_CAST,
                                k::STRING_CAST,
                                k::ARRAY_CAST,
                                k::OBJECT_CAST,
                                k::BOOL_CAST,
                                k::UNSET_CAST,
                                k::VOID_CAST,
                                k::ABSTRACT_KW,
                                k::ARRAY_KW,
                                k::BREAK_KW,
                                k::CLASS_KW,
                                k::CLONE_KW,
                                k::CONST_KW,
                                k::CONTINUE_KW,
                                k::DECLARE_KW,
                                k::DO_KW,
                                k::ECHO_KW,
                                k::EMPTY_KW,
                                k::ENUM_KW,
                                k::EVAL_KW,
                                k::EXIT_KW,
                                k::FINAL_KW,
                                k::FN_KW,
                                k::FOR_KW,
                                k::FOREACH_KW,
                                k::FUNCTION_KW,
                                k::GLOBAL_KW,
                                k::GOTO_KW,
                                k::IF_KW,
                                k::INCLUDE_KW,
                                k::INCLUDE_ONCE_KW,
                                k::INTERFACE_KW,
                                k::ISSET_KW,
                                k::LIST_KW,
                                k::MATCH_KW,
                                k::NAMESPACE_KW,
                                k::NEW_KW,
                                k::PRINT_KW,
                                k::READONLY_KW,
                                k::REQUIRE_KW,
                                k::REQUIRE_ONCE_KW,
                                k::RETURN_KW,
                                k::STATIC_KW,
                                k::SWITCH_KW,
                                k::THROW_KW,
                                k::TRAIT_KW,
                                k::TRY_KW,
                                k::UNSET_KW,
                                k::USE_KW,
                                k::WHILE_KW,
                                k::YIELD_KW,
                                k::HALT_COMPILER_KW,
                                k::MAGIC_CLASS_KW,
                                k::MAGIC_DIR_KW,
                                k::MAGIC_FILE_KW,
                                k::MAGIC_FUNCTION_KW,
                                k::MAGIC_LINE_KW,
                                k::MAGIC_METHOD_KW,
                                k::MAGIC_NAMESPACE_KW,
                                k::MAGIC_PROPERTY_KW,
                                k::MAGIC_TRAIT_KW,
                                k::YIELD_FROM_KW,
                            ],
                        ],
                    )
                },
            )
        {
            1 => {
                at = stmt(p, at)?;
            }
            _ => {
                break;
            }
        }
    }
    at = p.expect(at, k::R_BRACE)?;
    p.close(start, k::BLOCK, at);
    Some(at)
}
#[inline(always)]
fn colon_block(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::COLON)?;
    loop {
        match p
            .case(
                at,
                &const {
                    cases::<
                        TOKENS,
                    >(
                        &[
                            &[
                                k::INLINE_HTML,
                                k::IDENTIFIER,
                                k::QUALIFIED_NAME,
                                k::FULLY_QUALIFIED_NAME,
                                k::RELATIVE_NAME,
                                k::VARIABLE,
                                k::INTEGER,
                                k::FLOAT,
                                k::CONSTANT_STRING,
                                k::STRING_VAR_NAME,
                                k::HEREDOC_START,
                                k::L_PAREN,
                                k::L_BRACKET,
                                k::L_BRACE,
                                k::SEMICOLON,
                                k::PLUS,
                                k::MINUS,
                                k::BANG,
                                k::TILDE,
                                k::AT,
                                k::DOLLAR,
                                k::DOUBLE_QUOTE,
                                k::BACKTICK,
                                k::BACKSLASH,
                                k::ATTRIBUTE_OPEN,
                                k::ECHO_TAG,
                                k::CLOSE_TAG,
                                k::INCREMENT,
                                k::DECREMENT,
                                k::INT_CAST,
                                k::FLOAT_CAST,
                                k::STRING_CAST,
                                k::ARRAY_CAST,
                                k::OBJECT_CAST,
                                k::BOOL_CAST,
                                k::UNSET_CAST,
                                k::VOID_CAST,
                                k::ABSTRACT_KW,
                                k::ARRAY_KW,
                                k::BREAK_KW,
                                k::CLASS_KW,
                                k::CLONE_KW,
                                k::CONST_KW,
                                k::CONTINUE_KW,
                                k::DECLARE_KW,
                                k::DO_KW,
                                k::ECHO_KW,
                                k::EMPTY_KW,
                                k::ENUM_KW,
                                k::EVAL_KW,
                                k::EXIT_KW,
                                k::FINAL_KW,
                                k::FN_KW,
                                k::FOR_KW,
                                k::FOREACH_KW,
                                k::FUNCTION_KW,
                                k::GLOBAL_KW,
                                k::GOTO_KW,
                                k::IF_KW,
                                k::INCLUDE_KW,
                                k::INCLUDE_ONCE_KW,
                                k::INTERFACE_KW,
                                k::ISSET_KW,
                                k::LIST_KW,
                                k::MATCH_KW,
                                k::NAMESPACE_KW,
                                k::NEW_KW,
                                k::PRINT_KW,
                                k::READONLY_KW,
                                k::REQUIRE_KW,
                                k::REQUIRE_ONCE_KW,
                                k::RETURN_KW,
                                k::STATIC_KW,
                                k::SWITCH_KW,
                                k::THROW_KW,
                                k::TRAIT_KW,
                                k::TRY_KW,
                                k::UNSET_KW,
                                k::USE_KW,
                                k::WHILE_KW,
                                k::YIELD_KW,
                                k::HALT_COMPILER_KW,
                                k::MAGIC_CLASS_KW,
                                k::MAGIC_DIR_KW,
                                k::MAGIC_FILE_KW,
                                k::MAGIC_FUNCTION_KW,
                                k::MAGIC_LINE_KW,
                                k::MAGIC_METHOD_KW,
                                k::MAGIC_NAMESPACE_KW,
                                k::MAGIC_PROPERTY_KW,
                                k::MAGIC_TRAIT_KW,
                                k::YIELD_FROM_KW,
                            ],
                        ],
                    )
                },
            )
        {
            1 => {
                at = stmt(p, at)?;
            }
            _ => {
                break;
            }
        }
    }
    p.close(start, k::BLOCK, at);
    Some(at)
}
fn if_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::IF_KW)?;
    at = p.expect(at, k::L_PAREN)?;
    at = expr(p, at, 0)?;
    at = p.expect(at, k::R_PAREN)?;
    match p.kind(at) {
        k::COLON => {
            at = colon_block(p, at)?;
            loop {
                match p.kind(at) {
                    k::ELSEIF_KW => {
                        at = colon_else_if_clause(p, at)?;
                    }
                    _ => {
                        break;
                    }
                }
            }
            match p.kind(at) {
                k::ELSE_KW => {
                    at = colon_else_clause(p, at)?;
                }
                _ => {}
            }
            at = p.expect(at, k::ENDIF_KW)?;
            let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
            at += 1;
        }
        _ => {
            at = simple_stmt(p, at)?;
            loop {
                match p.kind(at) {
                    k::ELSEIF_KW => {
                        at = else_if_clause(p, at)?;
                    }
                    _ => {
                        break;
                    }
                }
            }
            match p.kind(at) {
                k::ELSE_KW => {
                    at = else_clause(p, at)?;
                }
                _ => {}
            }
        }
    }
    p.close(start, k::IF_STMT, at);
    Some(at)
}
#[inline(always)]
fn else_if_clause(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::ELSEIF_KW)?;
    at = p.expect(at, k::L_PAREN)?;
    at = expr(p, at, 0)?;
    at = p.expect(at, k::R_PAREN)?;
    at = simple_stmt(p, at)?;
    p.close(start, k::ELSE_IF_CLAUSE, at);
    Some(at)
}
#[inline(always)]
fn else_clause(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::ELSE_KW)?;
    at = simple_stmt(p, at)?;
    p.close(start, k::ELSE_CLAUSE, at);
    Some(at)
}
#[inline(always)]
fn colon_else_if_clause(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::ELSEIF_KW)?;
    at = p.expect(at, k::L_PAREN)?;
    at = expr(p, at, 0)?;
    at = p.expect(at, k::R_PAREN)?;
    at = colon_block(p, at)?;
    p.close(start, k::ELSE_IF_CLAUSE, at);
    Some(at)
}
#[inline(always)]
fn colon_else_clause(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::ELSE_KW)?;
    at = colon_block(p, at)?;
    p.close(start, k::ELSE_CLAUSE, at);
    Some(at)
}
fn while_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::WHILE_KW)?;
    at = p.expect(at, k::L_PAREN)?;
    at = expr(p, at, 0)?;
    at = p.expect(at, k::R_PAREN)?;
    match p.kind(at) {
        k::COLON => {
            at = colon_block(p, at)?;
            at = p.expect(at, k::ENDWHILE_KW)?;
            let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
            at += 1;
        }
        _ => {
            at = simple_stmt(p, at)?;
        }
    }
    p.close(start, k::WHILE_STMT, at);
    Some(at)
}
fn do_while_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::DO_KW)?;
    at = simple_stmt(p, at)?;
    at = p.expect(at, k::WHILE_KW)?;
    at = p.expect(at, k::L_PAREN)?;
    at = expr(p, at, 0)?;
    at = p.expect(at, k::R_PAREN)?;
    let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
    at += 1;
    p.close(start, k::DO_WHILE_STMT, at);
    Some(at)
}
fn for_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::FOR_KW)?;
    at = p.expect(at, k::L_PAREN)?;
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::QUALIFIED_NAME,
                            k::FULLY_QUALIFIED_NAME,
                            k::RELATIVE_NAME,
                            k::VARIABLE,
                            k::INTEGER,
                            k::FLOAT,
                            k::CONSTANT_STRING,
                            k::STRING_VAR_NAME,
                            k::HEREDOC_START,
                            k::L_PAREN,
                            k::L_BRACKET,
                            k::PLUS,
                            k::MINUS,
                            k::BANG,
                            k::TILDE,
                            k::AT,
                            k::DOLLAR,
                            k::DOUBLE_QUOTE,
                            k::BACKTICK,
                            k::BACKSLASH,
                            k::ATTRIBUTE_OPEN,
                            k::INCREMENT,
                            k::DECREMENT,
                            k::INT_CAST,
                            k::FLOAT_CAST,
                            k::STRING_CAST,
                            k::ARRAY_CAST,
                            k::OBJECT_CAST,
                            k::BOOL_CAST,
                            k::UNSET_CAST,
                            k::VOID_CAST,
                            k::ARRAY_KW,
                            k::CLONE_KW,
                            k::EMPTY_KW,
                            k::EVAL_KW,
                            k::EXIT_KW,
                            k::FN_KW,
                            k::FUNCTION_KW,
                            k::INCLUDE_KW,
                            k::INCLUDE_ONCE_KW,
                            k::ISSET_KW,
                            k::LIST_KW,
                            k::MATCH_KW,
                            k::NAMESPACE_KW,
                            k::NEW_KW,
                            k::PRINT_KW,
                            k::READONLY_KW,
                            k::REQUIRE_KW,
                            k::REQUIRE_ONCE_KW,
                            k::STATIC_KW,
                            k::THROW_KW,
                            k::YIELD_KW,
                            k::MAGIC_CLASS_KW,
                            k::MAGIC_DIR_KW,
                            k::MAGIC_FILE_KW,
                            k::MAGIC_FUNCTION_KW,
                            k::MAGIC_LINE_KW,
                            k::MAGIC_METHOD_KW,
                            k::MAGIC_NAMESPACE_KW,
                            k::MAGIC_PROPERTY_KW,
                            k::MAGIC_TRAIT_KW,
                            k::YIELD_FROM_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            at = discarded_expr(p, at)?;
            loop {
                match p.kind(at) {
                    k::COMMA => {
                        at += 1;
                        at = discarded_expr(p, at)?;
                    }
                    _ => {
                        break;
                    }
                }
            }
        }
        _ => {}
    }
    let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
    at += 1;
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::QUALIFIED_NAME,
                            k::FULLY_QUALIFIED_NAME,
                            k::RELATIVE_NAME,
                            k::VARIABLE,
                            k::INTEGER,
                            k::FLOAT,
                            k::CONSTANT_STRING,
                            k::STRING_VAR_NAME,
                            k::HEREDOC_START,
                            k::L_PAREN,
                            k::L_BRACKET,
                            k::PLUS,
                            k::MINUS,
                            k::BANG,
                            k::TILDE,
                            k::AT,
                            k::DOLLAR,
                            k::DOUBLE_QUOTE,
                            k::BACKTICK,
                            k::BACKSLASH,
                            k::ATTRIBUTE_OPEN,
                            k::INCREMENT,
                            k::DECREMENT,
                            k::INT_CAST,
                            k::FLOAT_CAST,
                            k::STRING_CAST,
                            k::ARRAY_CAST,
                            k::OBJECT_CAST,
                            k::BOOL_CAST,
                            k::UNSET_CAST,
                            k::VOID_CAST,
                            k::ARRAY_KW,
                            k::CLONE_KW,
                            k::EMPTY_KW,
                            k::EVAL_KW,
                            k::EXIT_KW,
                            k::FN_KW,
                            k::FUNCTION_KW,
                            k::INCLUDE_KW,
                            k::INCLUDE_ONCE_KW,
                            k::ISSET_KW,
                            k::LIST_KW,
                            k::MATCH_KW,
                            k::NAMESPACE_KW,
                            k::NEW_KW,
                            k::PRINT_KW,
                            k::READONLY_KW,
                            k::REQUIRE_KW,
                            k::REQUIRE_ONCE_KW,
                            k::STATIC_KW,
                            k::THROW_KW,
                            k::YIELD_KW,
                            k::MAGIC_CLASS_KW,
                            k::MAGIC_DIR_KW,
                            k::MAGIC_FILE_KW,
                            k::MAGIC_FUNCTION_KW,
                            k::MAGIC_LINE_KW,
                            k::MAGIC_METHOD_KW,
                            k::MAGIC_NAMESPACE_KW,
                            k::MAGIC_PROPERTY_KW,
                            k::MAGIC_TRAIT_KW,
                            k::YIELD_FROM_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            at = discarded_expr(p, at)?;
            loop {
                match p.kind(at) {
                    k::COMMA => {
                        at += 1;
                        at = discarded_expr(p, at)?;
                    }
                    _ => {
                        break;
                    }
                }
            }
        }
        _ => {}
    }
    let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
    at += 1;
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::QUALIFIED_NAME,
                            k::FULLY_QUALIFIED_NAME,
                            k::RELATIVE_NAME,
                            k::VARIABLE,
                            k::INTEGER,
                            k::FLOAT,
                            k::CONSTANT_STRING,
                            k::STRING_VAR_NAME,
                            k::HEREDOC_START,
                            k::L_PAREN,
                            k::L_BRACKET,
                            k::PLUS,
                            k::MINUS,
                            k::BANG,
                            k::TILDE,
                            k::AT,
                            k::DOLLAR,
                            k::DOUBLE_QUOTE,
                            k::BACKTICK,
                            k::BACKSLASH,
                            k::ATTRIBUTE_OPEN,
                            k::INCREMENT,
                            k::DECREMENT,
                            k::INT_CAST,
                            k::FLOAT_CAST,
                            k::STRING_CAST,
                            k::ARRAY_CAST,
                            k::OBJECT_CAST,
                            k::BOOL_CAST,
                            k::UNSET_CAST,
                            k::VOID_CAST,
                            k::ARRAY_KW,
                            k::CLONE_KW,
                            k::EMPTY_KW,
                            k::EVAL_KW,
                            k::EXIT_KW,
                            k::FN_KW,
                            k::FUNCTION_KW,
                            k::INCLUDE_KW,
                            k::INCLUDE_ONCE_KW,
                            k::ISSET_KW,
                            k::LIST_KW,
                            k::MATCH_KW,
                            k::NAMESPACE_KW,
                            k::NEW_KW,
                            k::PRINT_KW,
                            k::READONLY_KW,
                            k::REQUIRE_KW,
                            k::REQUIRE_ONCE_KW,
                            k::STATIC_KW,
                            k::THROW_KW,
                            k::YIELD_KW,
                            k::MAGIC_CLASS_KW,
                            k::MAGIC_DIR_KW,
                            k::MAGIC_FILE_KW,
                            k::MAGIC_FUNCTION_KW,
                            k::MAGIC_LINE_KW,
                            k::MAGIC_METHOD_KW,
                            k::MAGIC_NAMESPACE_KW,
                            k::MAGIC_PROPERTY_KW,
                            k::MAGIC_TRAIT_KW,
                            k::YIELD_FROM_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            at = discarded_expr(p, at)?;
            loop {
                match p.kind(at) {
                    k::COMMA => {
                        at += 1;
                        at = discarded_expr(p, at)?;
                    }
                    _ => {
                        break;
                    }
                }
            }
        }
        _ => {}
    }
    at = p.expect(at, k::R_PAREN)?;
    match p.kind(at) {
        k::COLON => {
            at = colon_block(p, at)?;
            at = p.expect(at, k::ENDFOR_KW)?;
            let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
            at += 1;
        }
        _ => {
            at = simple_stmt(p, at)?;
        }
    }
    p.close(start, k::FOR_STMT, at);
    Some(at)
}
fn foreach_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::FOREACH_KW)?;
    at = p.expect(at, k::L_PAREN)?;
    at = expr(p, at, 0)?;
    at = p.expect(at, k::AS_KW)?;
    at = foreach_target(p, at)?;
    match p.kind(at) {
        k::DOUBLE_ARROW => {
            at += 1;
            at = foreach_target(p, at)?;
        }
        _ => {}
    }
    at = p.expect(at, k::R_PAREN)?;
    match p.kind(at) {
        k::COLON => {
            at = colon_block(p, at)?;
            at = p.expect(at, k::ENDFOREACH_KW)?;
            let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
            at += 1;
        }
        _ => {
            at = simple_stmt(p, at)?;
        }
    }
    p.close(start, k::FOREACH_STMT, at);
    Some(at)
}
#[inline(always)]
fn foreach_target(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    match p.kind(at) {
        k::AMPERSAND_BEFORE_VARIABLE | k::AMPERSAND => {
            at = reference_expr(p, at)?;
        }
        _ => {
            at = chain(p, at)?;
        }
    }
    Some(at)
}
fn switch_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::SWITCH_KW)?;
    at = p.expect(at, k::L_PAREN)?;
    at = expr(p, at, 0)?;
    at = p.expect(at, k::R_PAREN)?;
    match p.kind(at) {
        k::L_BRACE => {
            at += 1;
            match p.kind(at) {
                k::SEMICOLON | k::CLOSE_TAG => {
                    at += 1;
                }
                _ => {}
            }
            loop {
                match p.kind(at) {
                    k::CASE_KW | k::DEFAULT_KW => {
                        at = switch_case(p, at)?;
                    }
                    _ => {
                        break;
                    }
                }
            }
            at = p.expect(at, k::R_BRACE)?;
        }
        k::COLON => {
            at += 1;
            match p.kind(at) {
                k::SEMICOLON | k::CLOSE_TAG => {
                    at += 1;
                }
                _ => {}
            }
            loop {
                match p.kind(at) {
                    k::CASE_KW | k::DEFAULT_KW => {
                        at = switch_case(p, at)?;
                    }
                    _ => {
                        break;
                    }
                }
            }
            at = p.expect(at, k::ENDSWITCH_KW)?;
            let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
            at += 1;
        }
        _ => {
            return None;
        }
    }
    p.close(start, k::SWITCH_STMT, at);
    Some(at)
}
fn switch_case(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    match p.kind(at) {
        k::CASE_KW => {
            at += 1;
            at = expr(p, at, 0)?;
        }
        k::DEFAULT_KW => {
            at += 1;
        }
        _ => {
            return None;
        }
    }
    let (k::SEMICOLON | k::COLON | k::CLOSE_TAG) = p.kind(at) else { return None };
    at += 1;
    loop {
        match p
            .case(
                at,
                &const {
                    cases::<
                        TOKENS,
                    >(
                        &[
                            &[
                                k::INLINE_HTML,
                                k::IDENTIFIER,
                                k::QUALIFIED_NAME,
                                k::FULLY_QUALIFIED_NAME,
                                k::RELATIVE_NAME,
                                k::VARIABLE,
                                k::INTEGER,
                                k::FLOAT,
                                k::CONSTANT_STRING,
                                k::STRING_VAR_NAME,
                                k::HEREDOC_START,
                                k::L_PAREN,
                                k::L_BRACKET,
                                k::L_BRACE,
                                k::SEMICOLON,
                                k::PLUS,
                                k::MINUS,
                                k::BANG,
                                k::TILDE,
                                k::AT,
                                k::DOLLAR,
                                k::DOUBLE_QUOTE,
                                k::BACKTICK,
                                k::BACKSLASH,
                                k::ATTRIBUTE_OPEN,
                                k::ECHO_TAG,
                                k::CLOSE_TAG,
                                k::INCREMENT,
                                k::DECREMENT,
                                k::INT_CAST,
                                k::FLOAT_CAST,
                                k::STRING_CAST,
                                k::ARRAY_CAST,
                                k::OBJECT_CAST,
                                k::BOOL_CAST,
                                k::UNSET_CAST,
                                k::VOID_CAST,
                                k::ABSTRACT_KW,
                                k::ARRAY_KW,
                                k::BREAK_KW,
                                k::CLASS_KW,
                                k::CLONE_KW,
                                k::CONST_KW,
                                k::CONTINUE_KW,
                                k::DECLARE_KW,
                                k::DO_KW,
                                k::ECHO_KW,
                                k::EMPTY_KW,
                                k::ENUM_KW,
                                k::EVAL_KW,
                                k::EXIT_KW,
                                k::FINAL_KW,
                                k::FN_KW,
                                k::FOR_KW,
                                k::FOREACH_KW,
                                k::FUNCTION_KW,
                                k::GLOBAL_KW,
                                k::GOTO_KW,
                                k::IF_KW,
                                k::INCLUDE_KW,
                                k::INCLUDE_ONCE_KW,
                                k::INTERFACE_KW,
                                k::ISSET_KW,
                                k::LIST_KW,
                                k::MATCH_KW,
                                k::NAMESPACE_KW,
                                k::NEW_KW,
                                k::PRINT_KW,
                                k::READONLY_KW,
                                k::REQUIRE_KW,
                                k::REQUIRE_ONCE_KW,
                                k::RETURN_KW,
                                k::STATIC_KW,
                                k::SWITCH_KW,
                                k::THROW_KW,
                                k::TRAIT_KW,
                                k::TRY_KW,
                                k::UNSET_KW,
                                k::USE_KW,
                                k::WHILE_KW,
                                k::YIELD_KW,
                                k::HALT_COMPILER_KW,
                                k::MAGIC_CLASS_KW,
                                k::MAGIC_DIR_KW,
                                k::MAGIC_FILE_KW,
                                k::MAGIC_FUNCTION_KW,
                                k::MAGIC_LINE_KW,
                                k::MAGIC_METHOD_KW,
                                k::MAGIC_NAMESPACE_KW,
                                k::MAGIC_PROPERTY_KW,
                                k::MAGIC_TRAIT_KW,
                                k::YIELD_FROM_KW,
                            ],
                        ],
                    )
                },
            )
        {
            1 => {
                at = stmt(p, at)?;
            }
            _ => {
                break;
            }
        }
    }
    p.close(start, k::SWITCH_CASE, at);
    Some(at)
}
#[inline(always)]
fn break_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::BREAK_KW)?;
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::QUALIFIED_NAME,
                            k::FULLY_QUALIFIED_NAME,
                            k::RELATIVE_NAME,
                            k::VARIABLE,
                            k::INTEGER,
                            k::FLOAT,
                            k::CONSTANT_STRING,
                            k::STRING_VAR_NAME,
                            k::HEREDOC_START,
                            k::L_PAREN,
                            k::L_BRACKET,
                            k::PLUS,
                            k::MINUS,
                            k::BANG,
                            k::TILDE,
                            k::AT,
                            k::DOLLAR,
                            k::DOUBLE_QUOTE,
                            k::BACKTICK,
                            k::BACKSLASH,
                            k::ATTRIBUTE_OPEN,
                            k::INCREMENT,
                            k::DECREMENT,
                            k::INT_CAST,
                            k::FLOAT_CAST,
                            k::STRING_CAST,
                            k::ARRAY_CAST,
                            k::OBJECT_CAST,
                            k::BOOL_CAST,
                            k::UNSET_CAST,
                            k::ARRAY_KW,
                            k::CLONE_KW,
                            k::EMPTY_KW,
                            k::EVAL_KW,
                            k::EXIT_KW,
                            k::FN_KW,
                            k::FUNCTION_KW,
                            k::INCLUDE_KW,
                            k::INCLUDE_ONCE_KW,
                            k::ISSET_KW,
                            k::LIST_KW,
                            k::MATCH_KW,
                            k::NAMESPACE_KW,
                            k::NEW_KW,
                            k::PRINT_KW,
                            k::READONLY_KW,
                            k::REQUIRE_KW,
                            k::REQUIRE_ONCE_KW,
                            k::STATIC_KW,
                            k::THROW_KW,
                            k::YIELD_KW,
                            k::MAGIC_CLASS_KW,
                            k::MAGIC_DIR_KW,
                            k::MAGIC_FILE_KW,
                            k::MAGIC_FUNCTION_KW,
                            k::MAGIC_LINE_KW,
                            k::MAGIC_METHOD_KW,
                            k::MAGIC_NAMESPACE_KW,
                            k::MAGIC_PROPERTY_KW,
                            k::MAGIC_TRAIT_KW,
                            k::YIELD_FROM_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            at = expr(p, at, 0)?;
        }
        _ => {}
    }
    let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
    at += 1;
    p.close(start, k::BREAK_STMT, at);
    Some(at)
}
#[inline(always)]
fn continue_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::CONTINUE_KW)?;
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::QUALIFIED_NAME,
                            k::FULLY_QUALIFIED_NAME,
                            k::RELATIVE_NAME,
                            k::VARIABLE,
                            k::INTEGER,
                            k::FLOAT,
                            k::CONSTANT_STRING,
                            k::STRING_VAR_NAME,
                            k::HEREDOC_START,
                            k::L_PAREN,
                            k::L_BRACKET,
                            k::PLUS,
                            k::MINUS,
                            k::BANG,
                            k::TILDE,
                            k::AT,
                            k::DOLLAR,
                            k::DOUBLE_QUOTE,
                            k::BACKTICK,
                            k::BACKSLASH,
                            k::ATTRIBUTE_OPEN,
                            k::INCREMENT,
                            k::DECREMENT,
                            k::INT_CAST,
                            k::FLOAT_CAST,
                            k::STRING_CAST,
                            k::ARRAY_CAST,
                            k::OBJECT_CAST,
                            k::BOOL_CAST,
                            k::UNSET_CAST,
                            k::ARRAY_KW,
                            k::CLONE_KW,
                            k::EMPTY_KW,
                            k::EVAL_KW,
                            k::EXIT_KW,
                            k::FN_KW,
                            k::FUNCTION_KW,
                            k::INCLUDE_KW,
                            k::INCLUDE_ONCE_KW,
                            k::ISSET_KW,
                            k::LIST_KW,
                            k::MATCH_KW,
                            k::NAMESPACE_KW,
                            k::NEW_KW,
                            k::PRINT_KW,
                            k::READONLY_KW,
                            k::REQUIRE_KW,
                            k::REQUIRE_ONCE_KW,
                            k::STATIC_KW,
                            k::THROW_KW,
                            k::YIELD_KW,
                            k::MAGIC_CLASS_KW,
                            k::MAGIC_DIR_KW,
                            k::MAGIC_FILE_KW,
                            k::MAGIC_FUNCTION_KW,
                            k::MAGIC_LINE_KW,
                            k::MAGIC_METHOD_KW,
                            k::MAGIC_NAMESPACE_KW,
                            k::MAGIC_PROPERTY_KW,
                            k::MAGIC_TRAIT_KW,
                            k::YIELD_FROM_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            at = expr(p, at, 0)?;
        }
        _ => {}
    }
    let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
    at += 1;
    p.close(start, k::CONTINUE_STMT, at);
    Some(at)
}
#[inline(always)]
fn return_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::RETURN_KW)?;
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::QUALIFIED_NAME,
                            k::FULLY_QUALIFIED_NAME,
                            k::RELATIVE_NAME,
                            k::VARIABLE,
                            k::INTEGER,
                            k::FLOAT,
                            k::CONSTANT_STRING,
                            k::STRING_VAR_NAME,
                            k::HEREDOC_START,
                            k::L_PAREN,
                            k::L_BRACKET,
                            k::PLUS,
                            k::MINUS,
                            k::BANG,
                            k::TILDE,
                            k::AT,
                            k::DOLLAR,
                            k::DOUBLE_QUOTE,
                            k::BACKTICK,
                            k::BACKSLASH,
                            k::ATTRIBUTE_OPEN,
                            k::INCREMENT,
                            k::DECREMENT,
                            k::INT_CAST,
                            k::FLOAT_CAST,
                            k::STRING_CAST,
                            k::ARRAY_CAST,
                            k::OBJECT_CAST,
                            k::BOOL_CAST,
                            k::UNSET_CAST,
                            k::ARRAY_KW,
                            k::CLONE_KW,
                            k::EMPTY_KW,
                            k::EVAL_KW,
                            k::EXIT_KW,
                            k::FN_KW,
                            k::FUNCTION_KW,
                            k::INCLUDE_KW,
                            k::INCLUDE_ONCE_KW,
                            k::ISSET_KW,
                            k::LIST_KW,
                            k::MATCH_KW,
                            k::NAMESPACE_KW,
                            k::NEW_KW,
                            k::PRINT_KW,
                            k::READONLY_KW,
                            k::REQUIRE_KW,
                            k::REQUIRE_ONCE_KW,
                            k::STATIC_KW,
                            k::THROW_KW,
                            k::YIELD_KW,
                            k::MAGIC_CLASS_KW,
                            k::MAGIC_DIR_KW,
                            k::MAGIC_FILE_KW,
                            k::MAGIC_FUNCTION_KW,
                            k::MAGIC_LINE_KW,
                            k::MAGIC_METHOD_KW,
                            k::MAGIC_NAMESPACE_KW,
                            k::MAGIC_PROPERTY_KW,
                            k::MAGIC_TRAIT_KW,
                            k::YIELD_FROM_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            at = expr(p, at, 0)?;
        }
        _ => {}
    }
    let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
    at += 1;
    p.close(start, k::RETURN_STMT, at);
    Some(at)
}
fn try_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::TRY_KW)?;
    at = block(p, at)?;
    loop {
        match p.kind(at) {
            k::CATCH_KW => {
                at = catch_clause(p, at)?;
            }
            _ => {
                break;
            }
        }
    }
    match p.kind(at) {
        k::FINALLY_KW => {
            at = finally_clause(p, at)?;
        }
        _ => {}
    }
    p.close(start, k::TRY_STMT, at);
    Some(at)
}
fn catch_clause(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::CATCH_KW)?;
    at = p.expect(at, k::L_PAREN)?;
    at = name(p, at)?;
    loop {
        match p.kind(at) {
            k::PIPE => {
                at += 1;
                at = name(p, at)?;
            }
            _ => {
                break;
            }
        }
    }
    match p.kind(at) {
        k::VARIABLE => {
            at = plain_variable(p, at)?;
        }
        _ => {}
    }
    at = p.expect(at, k::R_PAREN)?;
    at = block(p, at)?;
    p.close(start, k::CATCH_CLAUSE, at);
    Some(at)
}
#[inline(always)]
fn finally_clause(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::FINALLY_KW)?;
    at = block(p, at)?;
    p.close(start, k::FINALLY_CLAUSE, at);
    Some(at)
}
fn echo_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    let (k::ECHO_TAG | k::ECHO_KW) = p.kind(at) else { return None };
    at += 1;
    at = expr(p, at, 0)?;
    loop {
        match p.kind(at) {
            k::COMMA => {
                at += 1;
                at = expr(p, at, 0)?;
            }
            _ => {
                break;
            }
        }
    }
    let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
    at += 1;
    p.close(start, k::ECHO_STMT, at);
    Some(at)
}
#[inline(always)]
fn inline_html_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::INLINE_HTML)?;
    p.close(start, k::INLINE_HTML_STMT, at);
    Some(at)
}
#[inline(always)]
fn empty_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
    at += 1;
    p.close(start, k::EMPTY_STMT, at);
    Some(at)
}
fn global_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::GLOBAL_KW)?;
    at = global_variable(p, at)?;
    loop {
        match p.kind(at) {
            k::COMMA => {
                at += 1;
                at = global_variable(p, at)?;
            }
            _ => {
                break;
            }
        }
    }
    let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
    at += 1;
    p.close(start, k::GLOBAL_STMT, at);
    Some(at)
}
#[inline(always)]
fn global_variable(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    let alternative = match p.kind(at) {
        k::DOLLAR => if lookahead::global_chain_head(p, at)? { 0 } else { 1 }
        _ => 1,
    };
    match alternative {
        0 => {
            if !lookahead::global_chain_head(p, at)? {
                return None;
            }
            at += 1;
            at = chain(p, at)?;
            p.close(start, k::DYNAMIC_VARIABLE_EXPR, at);
        }
        1 => {
            at = variable(p, at)?;
        }
        _ => return None,
    }
    Some(at)
}
#[inline(always)]
fn global_chain_head(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    at = p.expect(at, k::DOLLAR)?;
    at = variable(p, at)?;
    let (1) = p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(&[&[k::L_PAREN, k::L_BRACKET, k::L_BRACE, k::ARROW, k::DOUBLE_COLON]])
            },
        ) else { return None };
    at += 1;
    Some(at)
}
fn static_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::STATIC_KW)?;
    at = static_variable(p, at)?;
    loop {
        match p.kind(at) {
            k::COMMA => {
                at += 1;
                at = static_variable(p, at)?;
            }
            _ => {
                break;
            }
        }
    }
    let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
    at += 1;
    p.close(start, k::STATIC_STMT, at);
    Some(at)
}
#[inline(always)]
fn static_variable(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::VARIABLE)?;
    match p.kind(at) {
        k::EQUAL => {
            at += 1;
            at = expr(p, at, 0)?;
        }
        _ => {}
    }
    p.close(start, k::STATIC_VARIABLE, at);
    Some(at)
}
fn unset_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::UNSET_KW)?;
    at = p.expect(at, k::L_PAREN)?;
    at = chain(p, at)?;
    loop {
        let alternative = match p.kind(at) {
            k::COMMA => {
                match p.kind(at + 1) {
                    k::R_PAREN => 1,
                    _ => 0,
                }
            }
            _ => 1,
        };
        match alternative {
            0 => {
                at += 1;
                at = chain(p, at)?;
            }
            1 => {
                break;
            }
            _ => return None,
        }
    }
    match p.kind(at) {
        k::COMMA => {
            at += 1;
        }
        _ => {}
    }
    at = p.expect(at, k::R_PAREN)?;
    let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
    at += 1;
    p.close(start, k::UNSET_STMT, at);
    Some(at)
}
fn declare_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::DECLARE_KW)?;
    at = p.expect(at, k::L_PAREN)?;
    at = constant(p, at)?;
    loop {
        match p.kind(at) {
            k::COMMA => {
                at += 1;
                at = constant(p, at)?;
            }
            _ => {
                break;
            }
        }
    }
    at = p.expect(at, k::R_PAREN)?;
    match p.kind(at) {
        k::COLON => {
            at = colon_block(p, at)?;
            at = p.expect(at, k::ENDDECLARE_KW)?;
            let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
            at += 1;
        }
        _ => {
            at = simple_stmt(p, at)?;
        }
    }
    p.close(start, k::DECLARE_STMT, at);
    Some(at)
}
#[inline(always)]
fn goto_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::GOTO_KW)?;
    at = p.expect(at, k::IDENTIFIER)?;
    let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
    at += 1;
    p.close(start, k::GOTO_STMT, at);
    Some(at)
}
#[inline(always)]
fn label_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::IDENTIFIER)?;
    at = p.expect(at, k::COLON)?;
    p.close(start, k::LABEL_STMT, at);
    Some(at)
}
fn halt_compiler_stmt(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::HALT_COMPILER_KW)?;
    at = p.expect(at, k::L_PAREN)?;
    at = p.expect(at, k::R_PAREN)?;
    let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
    at += 1;
    match p.kind(at) {
        k::HALT_DATA => {
            at += 1;
        }
        _ => {}
    }
    p.close(start, k::HALT_COMPILER_STMT, at);
    Some(at)
}
fn namespace_decl(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::NAMESPACE_KW)?;
    match p.kind(at) {
        k::L_BRACE => {
            at = block(p, at)?;
        }
        _ => {
            at = namespace_name(p, at)?;
            match p.kind(at) {
                k::SEMICOLON | k::CLOSE_TAG => {
                    at += 1;
                }
                _ => {
                    at = block(p, at)?;
                }
            }
        }
    }
    p.close(start, k::NAMESPACE_DECL, at);
    Some(at)
}
#[inline(always)]
fn namespace_name(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::ABSTRACT_KW,
                            k::AND_KW,
                            k::ARRAY_KW,
                            k::AS_KW,
                            k::BREAK_KW,
                            k::CALLABLE_KW,
                            k::CASE_KW,
                            k::CATCH_KW,
                            k::CLASS_KW,
                            k::CLONE_KW,
                            k::CONST_KW,
                            k::CONTINUE_KW,
                            k::DECLARE_KW,
                            k::DEFAULT_KW,
                            k::DO_KW,
                            k::ECHO_KW,
                            k::ELSE_KW,
                            k::ELSEIF_KW,
                            k::EMPTY_KW,
                            k::ENDDECLARE_KW,
                            k::ENDFOR_KW,
                            k::ENDFOREACH_KW,
                            k::ENDIF_KW,
                            k::ENDSWITCH_KW,
                            k::ENDWHILE_KW,
                            k::ENUM_KW,
                            k::EVAL_KW,
                            k::EXIT_KW,
                            k::EXTENDS_KW,
                            k::FINAL_KW,
                            k::FINALLY_KW,
                            k::FN_KW,
                            k::FOR_KW,
                            k::FOREACH_KW,
                            k::FUNCTION_KW,
                            k::GLOBAL_KW,
                            k::GOTO_KW,
                            k::IF_KW,
                            k::IMPLEMENTS_KW,
                            k::INCLUDE_KW,
                            k::INCLUDE_ONCE_KW,
                            k::INSTANCEOF_KW,
                            k::INSTEADOF_KW,
                            k::INTERFACE_KW,
                            k::ISSET_KW,
                            k::LIST_KW,
                            k::MATCH_KW,
                            k::NAMESPACE_KW,
                            k::NEW_KW,
                            k::OR_KW,
                            k::PRINT_KW,
                            k::PRIVATE_KW,
                            k::PROTECTED_KW,
                            k::PUBLIC_KW,
                            k::READONLY_KW,
                            k::REQUIRE_KW,
                            k::REQUIRE_ONCE_KW,
                            k::RETURN_KW,
                            k::STATIC_KW,
                            k::SWITCH_KW,
                            k::THROW_KW,
                            k::TRAIT_KW,
                            k::TRY_KW,
                            k::UNSET_KW,
                            k::USE_KW,
                            k::VAR_KW,
                            k::WHILE_KW,
                            k::XOR_KW,
                            k::YIELD_KW,
                            k::MAGIC_CLASS_KW,
                            k::MAGIC_DIR_KW,
                            k::MAGIC_FILE_KW,
                            k::MAGIC_FUNCTION_KW,
                            k::MAGIC_LINE_KW,
                            k::MAGIC_METHOD_KW,
                            k::MAGIC_NAMESPACE_KW,
                            k::MAGIC_PROPERTY_KW,
                            k::MAGIC_TRAIT_KW,
                        ],
                        &[k::QUALIFIED_NAME],
                    ],
                )
            },
        )
    {
        1 => {
            p.relabel(at, k::IDENTIFIER);
            at += 1;
            loop {
                match p.kind(at) {
                    k::BACKSLASH => {
                        at = segment(p, at)?;
                    }
                    _ => {
                        break;
                    }
                }
            }
        }
        2 => {
            at += 1;
        }
        _ => {
            return None;
        }
    }
    p.close(start, k::NAME, at);
    Some(at)
}
fn use_decl(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::USE_KW)?;
    match p.kind(at) {
        k::CONST_KW | k::FUNCTION_KW => {
            at += 1;
        }
        _ => {}
    }
    let alternative = match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[k::IDENTIFIER],
                        &[k::QUALIFIED_NAME, k::FULLY_QUALIFIED_NAME],
                        &[k::BACKSLASH],
                    ],
                )
            },
        )
    {
        1 => {
            match p.kind(at + 1) {
                k::BACKSLASH => p.predict(DecisionId(164), 0, at)?,
                _ => 0,
            }
        }
        2 => {
            match p.kind(at + 1) {
                k::BACKSLASH => 1,
                _ => 0,
            }
        }
        3 => p.predict(DecisionId(164), 0, at)?,
        _ => 0,
    };
    match alternative {
        0 => {
            at = use_clause(p, at)?;
            loop {
                match p.kind(at) {
                    k::COMMA => {
                        at += 1;
                        at = use_clause(p, at)?;
                    }
                    _ => {
                        break;
                    }
                }
            }
        }
        1 => {
            at = import_name(p, at)?;
            at = p.expect(at, k::BACKSLASH)?;
            at = p.expect(at, k::L_BRACE)?;
            at = grouped_use_clause(p, at)?;
            loop {
                let alternative = match p.kind(at) {
                    k::COMMA => {
                        match p.kind(at + 1) {
                            k::R_BRACE => 1,
                            _ => 0,
                        }
                    }
                    _ => 1,
                };
                match alternative {
                    0 => {
                        at += 1;
                        at = grouped_use_clause(p, at)?;
                    }
                    1 => {
                        break;
                    }
                    _ => return None,
                }
            }
            match p.kind(at) {
                k::COMMA => {
                    at += 1;
                }
                _ => {}
            }
            at = p.expect(at, k::R_BRACE)?;
        }
        _ => return None,
    }
    let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
    at += 1;
    p.close(start, k::USE_DECL, at);
    Some(at)
}
#[inline(always)]
fn import_kind(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (k::CONST_KW | k::FUNCTION_KW) = p.kind(at) else { return None };
    at += 1;
    Some(at)
}
#[inline(always)]
fn use_clause(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = import_name(p, at)?;
    match p.kind(at) {
        k::AS_KW => {
            at += 1;
            at = p.expect(at, k::IDENTIFIER)?;
        }
        _ => {}
    }
    p.close(start, k::USE_CLAUSE, at);
    Some(at)
}
fn grouped_use_clause(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    match p.kind(at) {
        k::CONST_KW | k::FUNCTION_KW => {
            at += 1;
        }
        _ => {}
    }
    at = grouped_name(p, at)?;
    match p.kind(at) {
        k::AS_KW => {
            at += 1;
            at = p.expect(at, k::IDENTIFIER)?;
        }
        _ => {}
    }
    p.close(start, k::USE_CLAUSE, at);
    Some(at)
}
#[inline(always)]
fn import_name(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    fn in_full(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
        let start = p.mark(at);
        match p
            .case(
                at,
                &const {
                    cases::<
                        TOKENS,
                    >(
                        &[
                            &[k::IDENTIFIER, k::BACKSLASH],
                            &[k::QUALIFIED_NAME, k::FULLY_QUALIFIED_NAME],
                        ],
                    )
                },
            )
        {
            1 => {
                match p.kind(at) {
                    k::IDENTIFIER => {
                        at += 1;
                    }
                    _ => {
                        at = segment(p, at)?;
                    }
                }
                loop {
                    let alternative = match p.kind(at) {
                        k::BACKSLASH => {
                            if p.test(NAMES_ARE_SPLIT, at) {
                                match p.kind(at + 1) {
                                    k::IDENTIFIER => 0,
                                    _ => 1,
                                }
                            } else {
                                1
                            }
                        }
                        _ => 1,
                    };
                    match alternative {
                        0 => {
                            at = segment(p, at)?;
                        }
                        1 => {
                            break;
                        }
                        _ => return None,
                    }
                }
            }
            2 => {
                at += 1;
            }
            _ => {
                return None;
            }
        }
        p.close(start, k::NAME, at);
        Some(at)
    }
    if p
        .leaf(
            at,
            &const {
                leaves::<
                    TOKENS,
                >(
                    &[
                        (k::IDENTIFIER, k::NAME),
                        (k::QUALIFIED_NAME, k::NAME),
                        (k::FULLY_QUALIFIED_NAME, k::NAME),
                    ],
                    &[k::EOF, k::BACKSLASH],
                )
            },
        )
    {
        Some(at + 1)
    } else {
        in_full(p, at)
    }
}
#[inline(always)]
fn grouped_name(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    match p.kind(at) {
        k::IDENTIFIER => {
            at += 1;
            loop {
                match p.kind(at) {
                    k::BACKSLASH => {
                        at = segment(p, at)?;
                    }
                    _ => {
                        break;
                    }
                }
            }
        }
        k::QUALIFIED_NAME => {
            at += 1;
        }
        _ => {
            return None;
        }
    }
    p.close(start, k::NAME, at);
    Some(at)
}
#[inline(always)]
fn name(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    fn in_full(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
        let start = p.mark(at);
        match p
            .case(
                at,
                &const {
                    cases::<
                        TOKENS,
                    >(
                        &[
                            &[k::IDENTIFIER],
                            &[
                                k::QUALIFIED_NAME,
                                k::FULLY_QUALIFIED_NAME,
                                k::RELATIVE_NAME,
                                k::STATIC_KW,
                            ],
                            &[k::BACKSLASH, k::NAMESPACE_KW],
                        ],
                    )
                },
            )
        {
            1 => {
                at += 1;
                loop {
                    match p.kind(at) {
                        k::BACKSLASH => {
                            at = segment(p, at)?;
                        }
                        _ => {
                            break;
                        }
                    }
                }
                p.close(start, k::NAME, at);
            }
            2 => {
                at += 1;
                p.close(start, k::NAME, at);
            }
            3 => {
                match p.kind(at) {
                    k::NAMESPACE_KW => {
                        at += 1;
                    }
                    _ => {}
                }
                loop {
                    at = segment(p, at)?;
                    match p.kind(at) {
                        k::BACKSLASH => {}
                        _ => {
                            break;
                        }
                    }
                }
                p.close(start, k::NAME, at);
            }
            _ => {
                return None;
            }
        }
        Some(at)
    }
    if p
        .leaf(
            at,
            &const {
                leaves::<
                    TOKENS,
                >(
                    &[
                        (k::IDENTIFIER, k::NAME),
                        (k::QUALIFIED_NAME, k::NAME),
                        (k::FULLY_QUALIFIED_NAME, k::NAME),
                        (k::RELATIVE_NAME, k::NAME),
                        (k::STATIC_KW, k::NAME),
                    ],
                    &[k::EOF, k::BACKSLASH],
                )
            },
        )
    {
        Some(at + 1)
    } else {
        in_full(p, at)
    }
}
#[inline(always)]
fn segment(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    if !p.test(NAMES_ARE_SPLIT, at) {
        return None;
    }
    at = p.expect(at, k::BACKSLASH)?;
    at = p.expect(at, k::IDENTIFIER)?;
    Some(at)
}
#[inline(always)]
fn identifier(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (1) = p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::ABSTRACT_KW,
                            k::AND_KW,
                            k::ARRAY_KW,
                            k::AS_KW,
                            k::BREAK_KW,
                            k::CALLABLE_KW,
                            k::CASE_KW,
                            k::CATCH_KW,
                            k::CLASS_KW,
                            k::CLONE_KW,
                            k::CONST_KW,
                            k::CONTINUE_KW,
                            k::DECLARE_KW,
                            k::DEFAULT_KW,
                            k::DO_KW,
                            k::ECHO_KW,
                            k::ELSE_KW,
                            k::ELSEIF_KW,
                            k::EMPTY_KW,
                            k::ENDDECLARE_KW,
                            k::ENDFOR_KW,
                            k::ENDFOREACH_KW,
                            k::ENDIF_KW,
                            k::ENDSWITCH_KW,
                            k::ENDWHILE_KW,
                            k::ENUM_KW,
                            k::EVAL_KW,
                            k::EXIT_KW,
                            k::EXTENDS_KW,
                            k::FINAL_KW,
                            k::FINALLY_KW,
                            k::FN_KW,
                            k::FOR_KW,
                            k::FOREACH_KW,
                            k::FUNCTION_KW,
                            k::GLOBAL_KW,
                            k::GOTO_KW,
                            k::IF_KW,
                            k::IMPLEMENTS_KW,
                            k::INCLUDE_KW,
                            k::INCLUDE_ONCE_KW,
                            k::INSTANCEOF_KW,
                            k::INSTEADOF_KW,
                            k::INTERFACE_KW,
                            k::ISSET_KW,
                            k::LIST_KW,
                            k::MATCH_KW,
                            k::NAMESPACE_KW,
                            k::NEW_KW,
                            k::OR_KW,
                            k::PRINT_KW,
                            k::PRIVATE_KW,
                            k::PROTECTED_KW,
                            k::PUBLIC_KW,
                            k::READONLY_KW,
                            k::REQUIRE_KW,
                            k::REQUIRE_ONCE_KW,
                            k::RETURN_KW,
                            k::STATIC_KW,
                            k::SWITCH_KW,
                            k::THROW_KW,
                            k::TRAIT_KW,
                            k::TRY_KW,
                            k::UNSET_KW,
                            k::USE_KW,
                            k::VAR_KW,
                            k::WHILE_KW,
                            k::XOR_KW,
                            k::YIELD_KW,
                            k::MAGIC_CLASS_KW,
                            k::MAGIC_DIR_KW,
                            k::MAGIC_FILE_KW,
                            k::MAGIC_FUNCTION_KW,
                            k::MAGIC_LINE_KW,
                            k::MAGIC_METHOD_KW,
                            k::MAGIC_NAMESPACE_KW,
                            k::MAGIC_PROPERTY_KW,
                            k::MAGIC_TRAIT_KW,
                        ],
                    ],
                )
            },
        ) else { return None };
    p.relabel(at, k::IDENTIFIER);
    at += 1;
    Some(at)
}
#[inline(always)]
fn non_modifier_identifier(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (1) = p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::AND_KW,
                            k::ARRAY_KW,
                            k::AS_KW,
                            k::BREAK_KW,
                            k::CALLABLE_KW,
                            k::CASE_KW,
                            k::CATCH_KW,
                            k::CLASS_KW,
                            k::CLONE_KW,
                            k::CONST_KW,
                            k::CONTINUE_KW,
                            k::DECLARE_KW,
                            k::DEFAULT_KW,
                            k::DO_KW,
                            k::ECHO_KW,
                            k::ELSE_KW,
                            k::ELSEIF_KW,
                            k::EMPTY_KW,
                            k::ENDDECLARE_KW,
                            k::ENDFOR_KW,
                            k::ENDFOREACH_KW,
                            k::ENDIF_KW,
                            k::ENDSWITCH_KW,
                            k::ENDWHILE_KW,
                            k::ENUM_KW,
                            k::EVAL_KW,
                            k::EXIT_KW,
                            k::EXTENDS_KW,
                            k::FINALLY_KW,
                            k::FN_KW,
                            k::FOR_KW,
                            k::FOREACH_KW,
                            k::FUNCTION_KW,
                            k::GLOBAL_KW,
                            k::GOTO_KW,
                            k::IF_KW,
                            k::IMPLEMENTS_KW,
                            k::INCLUDE_KW,
                            k::INCLUDE_ONCE_KW,
                            k::INSTANCEOF_KW,
                            k::INSTEADOF_KW,
                            k::INTERFACE_KW,
                            k::ISSET_KW,
                            k::LIST_KW,
                            k::MATCH_KW,
                            k::NAMESPACE_KW,
                            k::NEW_KW,
                            k::OR_KW,
                            k::PRINT_KW,
                            k::REQUIRE_KW,
                            k::REQUIRE_ONCE_KW,
                            k::RETURN_KW,
                            k::SWITCH_KW,
                            k::THROW_KW,
                            k::TRAIT_KW,
                            k::TRY_KW,
                            k::UNSET_KW,
                            k::USE_KW,
                            k::VAR_KW,
                            k::WHILE_KW,
                            k::XOR_KW,
                            k::YIELD_KW,
                            k::MAGIC_CLASS_KW,
                            k::MAGIC_DIR_KW,
                            k::MAGIC_FILE_KW,
                            k::MAGIC_FUNCTION_KW,
                            k::MAGIC_LINE_KW,
                            k::MAGIC_METHOD_KW,
                            k::MAGIC_NAMESPACE_KW,
                            k::MAGIC_PROPERTY_KW,
                            k::MAGIC_TRAIT_KW,
                        ],
                    ],
                )
            },
        ) else { return None };
    p.relabel(at, k::IDENTIFIER);
    at += 1;
    Some(at)
}
#[inline(always)]
fn function_name(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (k::IDENTIFIER | k::READONLY_KW) = p.kind(at) else { return None };
    p.relabel(at, k::IDENTIFIER);
    at += 1;
    Some(at)
}
#[inline(always)]
fn readonly_name(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    let (k::READONLY_KW) = p.kind(at) else { return None };
    p.relabel(at, k::IDENTIFIER);
    at += 1;
    p.close(start, k::NAME, at);
    Some(at)
}
fn declaration(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    loop {
        match p.kind(at) {
            k::ATTRIBUTE_OPEN => {
                at = attribute_group(p, at)?;
            }
            _ => {
                break;
            }
        }
    }
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[k::ABSTRACT_KW, k::CLASS_KW, k::FINAL_KW, k::READONLY_KW],
                        &[k::CONST_KW],
                        &[k::ENUM_KW],
                        &[k::FUNCTION_KW],
                        &[k::INTERFACE_KW],
                        &[k::TRAIT_KW],
                    ],
                )
            },
        )
    {
        1 => {
            loop {
                match p.kind(at) {
                    k::ABSTRACT_KW | k::FINAL_KW | k::READONLY_KW => {
                        at += 1;
                    }
                    _ => {
                        break;
                    }
                }
            }
            at = p.expect(at, k::CLASS_KW)?;
            at = p.expect(at, k::IDENTIFIER)?;
            match p.kind(at) {
                k::EXTENDS_KW => {
                    at = extends_clause(p, at)?;
                }
                _ => {}
            }
            match p.kind(at) {
                k::IMPLEMENTS_KW => {
                    at = implements_clause(p, at)?;
                }
                _ => {}
            }
            at = class_body(p, at)?;
            p.close(start, k::CLASS_DECL, at);
        }
        2 => {
            at += 1;
            at = constant(p, at)?;
            loop {
                match p.kind(at) {
                    k::COMMA => {
                        at += 1;
                        at = constant(p, at)?;
                    }
                    _ => {
                        break;
                    }
                }
            }
            let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
            at += 1;
            p.close(start, k::CONST_DECL, at);
        }
        3 => {
            at += 1;
            at = p.expect(at, k::IDENTIFIER)?;
            match p.kind(at) {
                k::COLON => {
                    at += 1;
                    at = type_(p, at)?;
                }
                _ => {}
            }
            match p.kind(at) {
                k::IMPLEMENTS_KW => {
                    at = implements_clause(p, at)?;
                }
                _ => {}
            }
            at = class_body(p, at)?;
            p.close(start, k::ENUM_DECL, at);
        }
        4 => {
            at += 1;
            match p.kind(at) {
                k::AMPERSAND_BEFORE_VARIABLE | k::AMPERSAND => {
                    at += 1;
                }
                _ => {}
            }
            let (k::IDENTIFIER | k::READONLY_KW) = p.kind(at) else { return None };
            p.relabel(at, k::IDENTIFIER);
            at += 1;
            at = signature(p, at)?;
            at = block(p, at)?;
            p.close(start, k::FUNCTION_DECL, at);
        }
        5 => {
            at += 1;
            at = p.expect(at, k::IDENTIFIER)?;
            match p.kind(at) {
                k::EXTENDS_KW => {
                    at = interface_extends_clause(p, at)?;
                }
                _ => {}
            }
            at = class_body(p, at)?;
            p.close(start, k::INTERFACE_DECL, at);
        }
        6 => {
            at += 1;
            at = p.expect(at, k::IDENTIFIER)?;
            at = class_body(p, at)?;
            p.close(start, k::TRAIT_DECL, at);
        }
        _ => {
            return None;
        }
    }
    Some(at)
}
#[inline(always)]
fn constant(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::IDENTIFIER)?;
    at = p.expect(at, k::EQUAL)?;
    at = expr(p, at, 0)?;
    p.close(start, k::CONSTANT, at);
    Some(at)
}
#[inline(always)]
fn class_modifier(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (k::ABSTRACT_KW | k::FINAL_KW | k::READONLY_KW) = p.kind(at) else {
        return None
    };
    at += 1;
    Some(at)
}
#[inline(always)]
fn extends_clause(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::EXTENDS_KW)?;
    at = name(p, at)?;
    p.close(start, k::EXTENDS_CLAUSE, at);
    Some(at)
}
#[inline(always)]
fn interface_extends_clause(
    p: &mut GeneratedParser<'_>,
    mut at: usize,
) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::EXTENDS_KW)?;
    at = name(p, at)?;
    loop {
        match p.kind(at) {
            k::COMMA => {
                at += 1;
                at = name(p, at)?;
            }
            _ => {
                break;
            }
        }
    }
    p.close(start, k::EXTENDS_CLAUSE, at);
    Some(at)
}
#[inline(always)]
fn implements_clause(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::IMPLEMENTS_KW)?;
    at = name(p, at)?;
    loop {
        match p.kind(at) {
            k::COMMA => {
                at += 1;
                at = name(p, at)?;
            }
            _ => {
                break;
            }
        }
    }
    p.close(start, k::IMPLEMENTS_CLAUSE, at);
    Some(at)
}
fn attribute_group(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    p.check_depth()?;
    let start = p.mark(at);
    at = p.expect(at, k::ATTRIBUTE_OPEN)?;
    at = attribute(p, at)?;
    loop {
        let alternative = match p.kind(at) {
            k::COMMA => {
                match p.kind(at + 1) {
                    k::R_BRACKET => 1,
                    _ => 0,
                }
            }
            _ => 1,
        };
        match alternative {
            0 => {
                at += 1;
                at = attribute(p, at)?;
            }
            1 => {
                break;
            }
            _ => return None,
        }
    }
    match p.kind(at) {
        k::COMMA => {
            at += 1;
        }
        _ => {}
    }
    at = p.expect(at, k::R_BRACKET)?;
    p.close(start, k::ATTRIBUTE_GROUP, at);
    Some(at)
}
#[inline(always)]
fn attribute(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = name(p, at)?;
    match p.kind(at) {
        k::L_PAREN => {
            at = argument_list(p, at)?;
        }
        _ => {}
    }
    p.close(start, k::ATTRIBUTE, at);
    Some(at)
}
#[inline(always)]
fn signature(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    at = parameter_list(p, at)?;
    match p.kind(at) {
        k::COLON => {
            at += 1;
            at = type_(p, at)?;
        }
        _ => {}
    }
    Some(at)
}
fn parameter_list(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    p.check_depth()?;
    let start = p.mark(at);
    at = p.expect(at, k::L_PAREN)?;
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::QUALIFIED_NAME,
                            k::FULLY_QUALIFIED_NAME,
                            k::RELATIVE_NAME,
                            k::VARIABLE,
                            k::AMPERSAND_BEFORE_VARIABLE,
                            k::L_PAREN,
                            k::QUESTION,
                            k::BACKSLASH,
                            k::ELLIPSIS,
                            k::ATTRIBUTE_OPEN,
                            k::ABSTRACT_KW,
                            k::ARRAY_KW,
                            k::CALLABLE_KW,
                            k::FINAL_KW,
                            k::NAMESPACE_KW,
                            k::PRIVATE_KW,
                            k::PROTECTED_KW,
                            k::PUBLIC_KW,
                            k::READONLY_KW,
                            k::STATIC_KW,
                            k::PRIVATE_SET_KW,
                            k::PROTECTED_SET_KW,
                            k::PUBLIC_SET_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            at = parameter(p, at)?;
            loop {
                let alternative = match p.kind(at) {
                    k::COMMA => {
                        match p.kind(at + 1) {
                            k::R_PAREN => 1,
                            _ => 0,
                        }
                    }
                    _ => 1,
                };
                match alternative {
                    0 => {
                        at += 1;
                        at = parameter(p, at)?;
                    }
                    1 => {
                        break;
                    }
                    _ => return None,
                }
            }
            match p.kind(at) {
                k::COMMA => {
                    at += 1;
                }
                _ => {}
            }
        }
        _ => {}
    }
    at = p.expect(at, k::R_PAREN)?;
    p.close(start, k::PARAMETER_LIST, at);
    Some(at)
}
fn parameter(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    loop {
        match p.kind(at) {
            k::ATTRIBUTE_OPEN => {
                at = attribute_group(p, at)?;
            }
            _ => {
                break;
            }
        }
    }
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::ABSTRACT_KW,
                            k::FINAL_KW,
                            k::PRIVATE_KW,
                            k::PROTECTED_KW,
                            k::PUBLIC_KW,
                            k::READONLY_KW,
                            k::STATIC_KW,
                            k::PRIVATE_SET_KW,
                            k::PROTECTED_SET_KW,
                            k::PUBLIC_SET_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            at = modifiers(p, at)?;
        }
        _ => {}
    }
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::QUALIFIED_NAME,
                            k::FULLY_QUALIFIED_NAME,
                            k::RELATIVE_NAME,
                            k::L_PAREN,
                            k::QUESTION,
                            k::BACKSLASH,
                            k::ARRAY_KW,
                            k::CALLABLE_KW,
                            k::NAMESPACE_KW,
                            k::STATIC_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            at = type_(p, at)?;
        }
        _ => {}
    }
    match p.kind(at) {
        k::AMPERSAND_BEFORE_VARIABLE => {
            at += 1;
        }
        _ => {}
    }
    match p.kind(at) {
        k::ELLIPSIS => {
            at += 1;
        }
        _ => {}
    }
    at = p.expect(at, k::VARIABLE)?;
    match p.kind(at) {
        k::EQUAL => {
            at += 1;
            at = expr(p, at, 0)?;
        }
        _ => {}
    }
    match p.kind(at) {
        k::L_BRACE => {
            at = hook_list(p, at)?;
        }
        _ => {}
    }
    p.close(start, k::PARAMETER, at);
    Some(at)
}
#[inline(always)]
fn ampersand(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (k::AMPERSAND_BEFORE_VARIABLE | k::AMPERSAND) = p.kind(at) else { return None };
    at += 1;
    Some(at)
}
#[inline(always)]
fn class_body(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::L_BRACE)?;
    loop {
        match p
            .case(
                at,
                &const {
                    cases::<
                        TOKENS,
                    >(
                        &[
                            &[
                                k::ATTRIBUTE_OPEN,
                                k::ABSTRACT_KW,
                                k::CASE_KW,
                                k::CONST_KW,
                                k::FINAL_KW,
                                k::FUNCTION_KW,
                                k::PRIVATE_KW,
                                k::PROTECTED_KW,
                                k::PUBLIC_KW,
                                k::READONLY_KW,
                                k::STATIC_KW,
                                k::USE_KW,
                                k::VAR_KW,
                                k::PRIVATE_SET_KW,
                                k::PROTECTED_SET_KW,
                                k::PUBLIC_SET_KW,
                            ],
                        ],
                    )
                },
            )
        {
            1 => {
                at = member(p, at)?;
            }
            _ => {
                break;
            }
        }
    }
    at = p.expect(at, k::R_BRACE)?;
    p.close(start, k::CLASS_BODY, at);
    Some(at)
}
fn member(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::ATTRIBUTE_OPEN,
                            k::ABSTRACT_KW,
                            k::CASE_KW,
                            k::CONST_KW,
                            k::FINAL_KW,
                            k::FUNCTION_KW,
                            k::PRIVATE_KW,
                            k::PROTECTED_KW,
                            k::PUBLIC_KW,
                            k::READONLY_KW,
                            k::STATIC_KW,
                            k::VAR_KW,
                            k::PRIVATE_SET_KW,
                            k::PROTECTED_SET_KW,
                            k::PUBLIC_SET_KW,
                        ],
                        &[k::USE_KW],
                    ],
                )
            },
        )
    {
        1 => {
            loop {
                match p.kind(at) {
                    k::ATTRIBUTE_OPEN => {
                        at = attribute_group(p, at)?;
                    }
                    _ => {
                        break;
                    }
                }
            }
            match p
                .case(
                    at,
                    &const {
                        cases::<
                            TOKENS,
                        >(
                            &[
                                &[k::CASE_KW],
                                &[k::CONST_KW],
                                &[k::FUNCTION_KW],
                                &[k::VAR_KW],
                            ],
                        )
                    },
                )
            {
                1 => {
                    at += 1;
                    let (1) = p
                        .case(
                            at,
                            &const {
                                cases::<
                                    TOKENS,
                                >(
                                    &[
                                        &[
                                            k::IDENTIFIER,
                                            k::ABSTRACT_KW,
                                            k::AND_KW,
                                            k::ARRAY_KW,
                                            k::AS_KW,
                                            k::BREAK_KW,
                                            k::CALLABLE_KW,
                                            k::CASE_KW,
                                            k::CATCH_KW,
                                            k::CLASS_KW,
                                            k::CLONE_KW,
                                            k::CONST_KW,
                                            k::CONTINUE_KW,
                                            k::DECLARE_KW,
                                            k::DEFAULT_KW,
                                            k::DO_KW,
                                            k::ECHO_KW,
                                            k::ELSE_KW,
                                            k::ELSEIF_KW,
                                            k::EMPTY_KW,
                                            k::ENDDECLARE_KW,
                                            k::ENDFOR_KW,
                                            k::ENDFOREACH_KW,
                                            k::ENDIF_KW,
                                            k::ENDSWITCH_KW,
                                            k::ENDWHILE_KW,
                                            k::ENUM_KW,
                                            k::EVAL_KW,
                                            k::EXIT_KW,
                                            k::EXTENDS_KW,
                                            k::FINAL_KW,
                                            k::FINALLY_KW,
                                            k::FN_KW,
                                            k::FOR_KW,
                                            k::FOREACH_KW,
                                            k::FUNCTION_KW,
                                            k::GLOBAL_KW,
                                            k::GOTO_KW,
                                            k::IF_KW,
                                            k::IMPLEMENTS_KW,
                                            k::INCLUDE_KW,
                                            k::INCLUDE_ONCE_KW,
                                            k::INSTANCEOF_KW,
                                            k::INSTEADOF_KW,
                                            k::INTERFACE_KW,
                                            k::ISSET_KW,
                                            k::LIST_KW,
                                            k::MATCH_KW,
                                            k::NAMESPACE_KW,
                                            k::NEW_KW,
                                            k::OR_KW,
                                            k::PRINT_KW,
                                            k::PRIVATE_KW,
                                            k::PROTECTED_KW,
                                            k::PUBLIC_KW,
                                            k::READONLY_KW,
                                            k::REQUIRE_KW,
                                            k::REQUIRE_ONCE_KW,
                                            k::RETURN_KW,
                                            k::STATIC_KW,
                                            k::SWITCH_KW,
                                            k::THROW_KW,
                                            k::TRAIT_KW,
                                            k::TRY_KW,
                                            k::UNSET_KW,
                                            k::USE_KW,
                                            k::VAR_KW,
                                            k::WHILE_KW,
                                            k::XOR_KW,
                                            k::YIELD_KW,
                                            k::MAGIC_CLASS_KW,
                                            k::MAGIC_DIR_KW,
                                            k::MAGIC_FILE_KW,
                                            k::MAGIC_FUNCTION_KW,
                                            k::MAGIC_LINE_KW,
                                            k::MAGIC_METHOD_KW,
                                            k::MAGIC_NAMESPACE_KW,
                                            k::MAGIC_PROPERTY_KW,
                                            k::MAGIC_TRAIT_KW,
                                        ],
                                    ],
                                )
                            },
                        ) else { return None };
                    p.relabel(at, k::IDENTIFIER);
                    at += 1;
                    match p.kind(at) {
                        k::EQUAL => {
                            at += 1;
                            at = expr(p, at, 0)?;
                        }
                        _ => {}
                    }
                    let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
                    at += 1;
                    p.close(start, k::ENUM_CASE, at);
                }
                2 => {
                    at = class_constants(p, at)?;
                    p.close(start, k::CLASS_CONST_DECL, at);
                }
                3 => {
                    at = method(p, at)?;
                    p.close(start, k::METHOD_DECL, at);
                }
                4 => {
                    at += 1;
                    at = properties(p, at)?;
                    p.close(start, k::PROPERTY_DECL, at);
                }
                _ => {
                    at = modifiers(p, at)?;
                    match p
                        .case(
                            at,
                            &const {
                                cases::<
                                    TOKENS,
                                >(
                                    &[
                                        &[
                                            k::IDENTIFIER,
                                            k::QUALIFIED_NAME,
                                            k::FULLY_QUALIFIED_NAME,
                                            k::RELATIVE_NAME,
                                            k::VARIABLE,
                                            k::L_PAREN,
                                            k::QUESTION,
                                            k::BACKSLASH,
                                            k::ARRAY_KW,
                                            k::CALLABLE_KW,
                                            k::NAMESPACE_KW,
                                            k::STATIC_KW,
                                        ],
                                        &[k::CONST_KW],
                                    ],
                                )
                            },
                        )
                    {
                        1 => {
                            at = properties(p, at)?;
                            p.close(start, k::PROPERTY_DECL, at);
                        }
                        2 => {
                            at = class_constants(p, at)?;
                            p.close(start, k::CLASS_CONST_DECL, at);
                        }
                        _ => {
                            at = method(p, at)?;
                            p.close(start, k::METHOD_DECL, at);
                        }
                    }
                }
            }
        }
        2 => {
            at += 1;
            at = name(p, at)?;
            loop {
                match p.kind(at) {
                    k::COMMA => {
                        at += 1;
                        at = name(p, at)?;
                    }
                    _ => {
                        break;
                    }
                }
            }
            match p.kind(at) {
                k::L_BRACE => {
                    at += 1;
                    loop {
                        match p
                            .case(
                                at,
                                &const {
                                    cases::<
                                        TOKENS,
                                    >(
                                        &[
                                            &[
                                                k::IDENTIFIER,
                                                k::QUALIFIED_NAME,
                                                k::FULLY_QUALIFIED_NAME,
                                                k::RELATIVE_NAME,
                                                k::BACKSLASH,
                                                k::ECHO_TAG,
                                                k::ABSTRACT_KW,
                                                k::AND_KW,
                                                k::ARRAY_KW,
                                                k::AS_KW,
                                                k::BREAK_KW,
                                                k::CALLABLE_KW,
                                                k::CASE_KW,
                                                k::CATCH_KW,
                                                k::CLASS_KW,
                                                k::CLONE_KW,
                                                k::CONST_KW,
                                                k::CONTINUE_KW,
                                                k::DECLARE_KW,
                                                k::DEFAULT_KW,
                                                k::DO_KW,
                                                k::ECHO_KW,
                                                k::ELSE_KW,
                                                k::ELSEIF_KW,
                                                k::EMPTY_KW,
                                                k::ENDDECLARE_KW,
                                                k::ENDFOR_KW,
                                                k::ENDFOREACH_KW,
                                                k::ENDIF_KW,
                                                k::ENDSWITCH_KW,
                                                k::ENDWHILE_KW,
                                                k::ENUM_KW,
                                                k::EVAL_KW,
                                                k::EXIT_KW,
                                                k::EXTENDS_KW,
                                                k::FINAL_KW,
                                                k::FINALLY_KW,
                                                k::FN_KW,
                                                k::FOR_KW,
                                                k::FOREACH_KW,
                                                k::FUNCTION_KW,
                                                k::GLOBAL_KW,
                                                k::GOTO_KW,
                                                k::IF_KW,
                                                k::IMPLEMENTS_KW,
                                                k::INCLUDE_KW,
                                                k::INCLUDE_ONCE_KW,
                                                k::INSTANCEOF_KW,
                                                k::INSTEADOF_KW,
                                                k::INTERFACE_KW,
                                                k::ISSET_KW,
                                                k::LIST_KW,
                                                k::MATCH_KW,
                                                k::NAMESPACE_KW,
                                                k::NEW_KW,
                                                k::OR_KW,
                                                k::PRINT_KW,
                                                k::PRIVATE_KW,
                                                k::PROTECTED_KW,
                                                k::PUBLIC_KW,
                                                k::READONLY_KW,
                                                k::REQUIRE_KW,
                                                k::REQUIRE_ONCE_KW,
                                                k::RETURN_KW,
                                                k::STATIC_KW,
                                                k::SWITCH_KW,
                                                k::THROW_KW,
                                                k::TRAIT_KW,
                                                k::TRY_KW,
                                                k::UNSET_KW,
                                                k::USE_KW,
                                                k::VAR_KW,
                                                k::WHILE_KW,
                                                k::XOR_KW,
                                                k::YIELD_KW,
                                                k::MAGIC_CLASS_KW,
                                                k::MAGIC_DIR_KW,
                                                k::MAGIC_FILE_KW,
                                                k::MAGIC_FUNCTION_KW,
                                                k::MAGIC_LINE_KW,
                                                k::MAGIC_METHOD_KW,
                                                k::MAGIC_NAMESPACE_KW,
                                                k::MAGIC_PROPERTY_KW,
                                                k::MAGIC_TRAIT_KW,
                                            ],
                                        ],
                                    )
                                },
                            )
                        {
                            1 => {
                                at = trait_adaptation(p, at)?;
                            }
                            _ => {
                                break;
                            }
                        }
                    }
                    at = p.expect(at, k::R_BRACE)?;
                }
                k::SEMICOLON | k::CLOSE_TAG => {
                    at += 1;
                }
                _ => {
                    return None;
                }
            }
            p.close(start, k::TRAIT_USE, at);
        }
        _ => {
            return None;
        }
    }
    Some(at)
}
#[inline(always)]
fn modifiers(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    loop {
        let (1) = p
            .case(
                at,
                &const {
                    cases::<
                        TOKENS,
                    >(
                        &[
                            &[
                                k::ABSTRACT_KW,
                                k::FINAL_KW,
                                k::PRIVATE_KW,
                                k::PROTECTED_KW,
                                k::PUBLIC_KW,
                                k::READONLY_KW,
                                k::STATIC_KW,
                                k::PRIVATE_SET_KW,
                                k::PROTECTED_SET_KW,
                                k::PUBLIC_SET_KW,
                            ],
                        ],
                    )
                },
            ) else { return None };
        at += 1;
        match p
            .case(
                at,
                &const {
                    cases::<
                        TOKENS,
                    >(
                        &[
                            &[
                                k::ABSTRACT_KW,
                                k::FINAL_KW,
                                k::PRIVATE_KW,
                                k::PROTECTED_KW,
                                k::PUBLIC_KW,
                                k::READONLY_KW,
                                k::STATIC_KW,
                                k::PRIVATE_SET_KW,
                                k::PROTECTED_SET_KW,
                                k::PUBLIC_SET_KW,
                            ],
                        ],
                    )
                },
            )
        {
            1 => {}
            _ => {
                break;
            }
        }
    }
    Some(at)
}
#[inline(always)]
fn modifier(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (1) = p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::ABSTRACT_KW,
                            k::FINAL_KW,
                            k::PRIVATE_KW,
                            k::PROTECTED_KW,
                            k::PUBLIC_KW,
                            k::READONLY_KW,
                            k::STATIC_KW,
                            k::PRIVATE_SET_KW,
                            k::PROTECTED_SET_KW,
                            k::PUBLIC_SET_KW,
                        ],
                    ],
                )
            },
        ) else { return None };
    at += 1;
    Some(at)
}
#[inline(always)]
fn plain_modifier(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (1) = p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::ABSTRACT_KW,
                            k::FINAL_KW,
                            k::PRIVATE_KW,
                            k::PROTECTED_KW,
                            k::PUBLIC_KW,
                            k::READONLY_KW,
                            k::STATIC_KW,
                        ],
                    ],
                )
            },
        ) else { return None };
    at += 1;
    Some(at)
}
fn method(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    at = p.expect(at, k::FUNCTION_KW)?;
    match p.kind(at) {
        k::AMPERSAND_BEFORE_VARIABLE | k::AMPERSAND => {
            at += 1;
        }
        _ => {}
    }
    let (1) = p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::ABSTRACT_KW,
                            k::AND_KW,
                            k::ARRAY_KW,
                            k::AS_KW,
                            k::BREAK_KW,
                            k::CALLABLE_KW,
                            k::CASE_KW,
                            k::CATCH_KW,
                            k::CLASS_KW,
                            k::CLONE_KW,
                            k::CONST_KW,
                            k::CONTINUE_KW,
                            k::DECLARE_KW,
                            k::DEFAULT_KW,
                            k::DO_KW,
                            k::ECHO_KW,
                            k::ELSE_KW,
                            k::ELSEIF_KW,
                            k::EMPTY_KW,
                            k::ENDDECLARE_KW,
                            k::ENDFOR_KW,
                            k::ENDFOREACH_KW,
                            k::ENDIF_KW,
                            k::ENDSWITCH_KW,
                            k::ENDWHILE_KW,
                            k::ENUM_KW,
                            k::EVAL_KW,
                            k::EXIT_KW,
                            k::EXTENDS_KW,
                            k::FINAL_KW,
                            k::FINALLY_KW,
                            k::FN_KW,
                            k::FOR_KW,
                            k::FOREACH_KW,
                            k::FUNCTION_KW,
                            k::GLOBAL_KW,
                            k::GOTO_KW,
                            k::IF_KW,
                            k::IMPLEMENTS_KW,
                            k::INCLUDE_KW,
                            k::INCLUDE_ONCE_KW,
                            k::INSTANCEOF_KW,
                            k::INSTEADOF_KW,
                            k::INTERFACE_KW,
                            k::ISSET_KW,
                            k::LIST_KW,
                            k::MATCH_KW,
                            k::NAMESPACE_KW,
                            k::NEW_KW,
                            k::OR_KW,
                            k::PRINT_KW,
                            k::PRIVATE_KW,
                            k::PROTECTED_KW,
                            k::PUBLIC_KW,
                            k::READONLY_KW,
                            k::REQUIRE_KW,
                            k::REQUIRE_ONCE_KW,
                            k::RETURN_KW,
                            k::STATIC_KW,
                            k::SWITCH_KW,
                            k::THROW_KW,
                            k::TRAIT_KW,
                            k::TRY_KW,
                            k::UNSET_KW,
                            k::USE_KW,
                            k::VAR_KW,
                            k::WHILE_KW,
                            k::XOR_KW,
                            k::YIELD_KW,
                            k::MAGIC_CLASS_KW,
                            k::MAGIC_DIR_KW,
                            k::MAGIC_FILE_KW,
                            k::MAGIC_FUNCTION_KW,
                            k::MAGIC_LINE_KW,
                            k::MAGIC_METHOD_KW,
                            k::MAGIC_NAMESPACE_KW,
                            k::MAGIC_PROPERTY_KW,
                            k::MAGIC_TRAIT_KW,
                        ],
                    ],
                )
            },
        ) else { return None };
    p.relabel(at, k::IDENTIFIER);
    at += 1;
    at = signature(p, at)?;
    match p.kind(at) {
        k::SEMICOLON | k::CLOSE_TAG => {
            at += 1;
        }
        _ => {
            at = block(p, at)?;
        }
    }
    Some(at)
}
fn class_constants(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    at = p.expect(at, k::CONST_KW)?;
    let alternative = match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::ARRAY_KW,
                            k::CALLABLE_KW,
                            k::NAMESPACE_KW,
                            k::STATIC_KW,
                        ],
                        &[
                            k::QUALIFIED_NAME,
                            k::FULLY_QUALIFIED_NAME,
                            k::RELATIVE_NAME,
                            k::L_PAREN,
                            k::QUESTION,
                            k::BACKSLASH,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            match p.kind(at + 1) {
                k::EQUAL => 1,
                _ => 0,
            }
        }
        2 => 0,
        _ => 1,
    };
    match alternative {
        0 => {
            at = type_(p, at)?;
        }
        1 => {}
        _ => return None,
    }
    at = class_constant(p, at)?;
    loop {
        match p.kind(at) {
            k::COMMA => {
                at += 1;
                at = class_constant(p, at)?;
            }
            _ => {
                break;
            }
        }
    }
    let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
    at += 1;
    Some(at)
}
#[inline(always)]
fn class_constant(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    let (1) = p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::ABSTRACT_KW,
                            k::AND_KW,
                            k::ARRAY_KW,
                            k::AS_KW,
                            k::BREAK_KW,
                            k::CALLABLE_KW,
                            k::CASE_KW,
                            k::CATCH_KW,
                            k::CLASS_KW,
                            k::CLONE_KW,
                            k::CONST_KW,
                            k::CONTINUE_KW,
                            k::DECLARE_KW,
                            k::DEFAULT_KW,
                            k::DO_KW,
                            k::ECHO_KW,
                            k::ELSE_KW,
                            k::ELSEIF_KW,
                            k::EMPTY_KW,
                            k::ENDDECLARE_KW,
                            k::ENDFOR_KW,
                            k::ENDFOREACH_KW,
                            k::ENDIF_KW,
                            k::ENDSWITCH_KW,
                            k::ENDWHILE_KW,
                            k::ENUM_KW,
                            k::EVAL_KW,
                            k::EXIT_KW,
                            k::EXTENDS_KW,
                            k::FINAL_KW,
                            k::FINALLY_KW,
                            k::FN_KW,
                            k::FOR_KW,
                            k::FOREACH_KW,
                            k::FUNCTION_KW,
                            k::GLOBAL_KW,
                            k::GOTO_KW,
                            k::IF_KW,
                            k::IMPLEMENTS_KW,
                            k::INCLUDE_KW,
                            k::INCLUDE_ONCE_KW,
                            k::INSTANCEOF_KW,
                            k::INSTEADOF_KW,
                            k::INTERFACE_KW,
                            k::ISSET_KW,
                            k::LIST_KW,
                            k::MATCH_KW,
                            k::NAMESPACE_KW,
                            k::NEW_KW,
                            k::OR_KW,
                            k::PRINT_KW,
                            k::PRIVATE_KW,
                            k::PROTECTED_KW,
                            k::PUBLIC_KW,
                            k::READONLY_KW,
                            k::REQUIRE_KW,
                            k::REQUIRE_ONCE_KW,
                            k::RETURN_KW,
                            k::STATIC_KW,
                            k::SWITCH_KW,
                            k::THROW_KW,
                            k::TRAIT_KW,
                            k::TRY_KW,
                            k::UNSET_KW,
                            k::USE_KW,
                            k::VAR_KW,
                            k::WHILE_KW,
                            k::XOR_KW,
                            k::YIELD_KW,
                            k::MAGIC_CLASS_KW,
                            k::MAGIC_DIR_KW,
                            k::MAGIC_FILE_KW,
                            k::MAGIC_FUNCTION_KW,
                            k::MAGIC_LINE_KW,
                            k::MAGIC_METHOD_KW,
                            k::MAGIC_NAMESPACE_KW,
                            k::MAGIC_PROPERTY_KW,
                            k::MAGIC_TRAIT_KW,
                        ],
                    ],
                )
            },
        ) else { return None };
    p.relabel(at, k::IDENTIFIER);
    at += 1;
    at = p.expect(at, k::EQUAL)?;
    at = expr(p, at, 0)?;
    p.close(start, k::CONSTANT, at);
    Some(at)
}
fn properties(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::QUALIFIED_NAME,
                            k::FULLY_QUALIFIED_NAME,
                            k::RELATIVE_NAME,
                            k::L_PAREN,
                            k::QUESTION,
                            k::BACKSLASH,
                            k::ARRAY_KW,
                            k::CALLABLE_KW,
                            k::NAMESPACE_KW,
                            k::STATIC_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            at = type_(p, at)?;
        }
        _ => {}
    }
    at = property(p, at)?;
    match p.kind(at) {
        k::SEMICOLON | k::COMMA | k::CLOSE_TAG => {
            loop {
                match p.kind(at) {
                    k::COMMA => {
                        at += 1;
                        at = property(p, at)?;
                    }
                    _ => {
                        break;
                    }
                }
            }
            let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
            at += 1;
        }
        _ => {
            at = hook_list(p, at)?;
        }
    }
    Some(at)
}
#[inline(always)]
fn property(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::VARIABLE)?;
    match p.kind(at) {
        k::EQUAL => {
            at += 1;
            at = expr(p, at, 0)?;
        }
        _ => {}
    }
    p.close(start, k::PROPERTY, at);
    Some(at)
}
#[inline(always)]
fn hook_list(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::L_BRACE)?;
    loop {
        match p
            .case(
                at,
                &const {
                    cases::<
                        TOKENS,
                    >(
                        &[
                            &[
                                k::IDENTIFIER,
                                k::AMPERSAND_BEFORE_VARIABLE,
                                k::AMPERSAND,
                                k::ATTRIBUTE_OPEN,
                                k::ABSTRACT_KW,
                                k::FINAL_KW,
                                k::PRIVATE_KW,
                                k::PROTECTED_KW,
                                k::PUBLIC_KW,
                                k::READONLY_KW,
                                k::STATIC_KW,
                                k::PRIVATE_SET_KW,
                                k::PROTECTED_SET_KW,
                                k::PUBLIC_SET_KW,
                            ],
                        ],
                    )
                },
            )
        {
            1 => {
                at = property_hook(p, at)?;
            }
            _ => {
                break;
            }
        }
    }
    at = p.expect(at, k::R_BRACE)?;
    p.close(start, k::HOOK_LIST, at);
    Some(at)
}
fn property_hook(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    loop {
        match p.kind(at) {
            k::ATTRIBUTE_OPEN => {
                at = attribute_group(p, at)?;
            }
            _ => {
                break;
            }
        }
    }
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::ABSTRACT_KW,
                            k::FINAL_KW,
                            k::PRIVATE_KW,
                            k::PROTECTED_KW,
                            k::PUBLIC_KW,
                            k::READONLY_KW,
                            k::STATIC_KW,
                            k::PRIVATE_SET_KW,
                            k::PROTECTED_SET_KW,
                            k::PUBLIC_SET_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            at = modifiers(p, at)?;
        }
        _ => {}
    }
    match p.kind(at) {
        k::AMPERSAND_BEFORE_VARIABLE | k::AMPERSAND => {
            at += 1;
        }
        _ => {}
    }
    at = p.expect(at, k::IDENTIFIER)?;
    match p.kind(at) {
        k::L_PAREN => {
            at = parameter_list(p, at)?;
        }
        _ => {}
    }
    match p.kind(at) {
        k::SEMICOLON | k::DOUBLE_ARROW | k::CLOSE_TAG => {
            match p.kind(at) {
                k::DOUBLE_ARROW => {
                    at += 1;
                    at = expr(p, at, 0)?;
                }
                _ => {}
            }
            let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
            at += 1;
        }
        _ => {
            at = block(p, at)?;
        }
    }
    p.close(start, k::PROPERTY_HOOK, at);
    Some(at)
}
fn trait_adaptation(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    let alternative = match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[k::IDENTIFIER],
                        &[k::ECHO_TAG],
                        &[
                            k::ABSTRACT_KW,
                            k::AND_KW,
                            k::ARRAY_KW,
                            k::AS_KW,
                            k::BREAK_KW,
                            k::CALLABLE_KW,
                            k::CASE_KW,
                            k::CATCH_KW,
                            k::CLASS_KW,
                            k::CLONE_KW,
                            k::CONST_KW,
                            k::CONTINUE_KW,
                            k::DECLARE_KW,
                            k::DEFAULT_KW,
                            k::DO_KW,
                            k::ECHO_KW,
                            k::ELSE_KW,
                            k::ELSEIF_KW,
                            k::EMPTY_KW,
                            k::ENDDECLARE_KW,
                            k::ENDFOR_KW,
                            k::ENDFOREACH_KW,
                            k::ENDIF_KW,
                            k::ENDSWITCH_KW,
                            k::ENDWHILE_KW,
                            k::ENUM_KW,
                            k::EVAL_KW,
                            k::EXIT_KW,
                            k::EXTENDS_KW,
                            k::FINAL_KW,
                            k::FINALLY_KW,
                            k::FN_KW,
                            k::FOR_KW,
                            k::FOREACH_KW,
                            k::FUNCTION_KW,
                            k::GLOBAL_KW,
                            k::GOTO_KW,
                            k::IF_KW,
                            k::IMPLEMENTS_KW,
                            k::INCLUDE_KW,
                            k::INCLUDE_ONCE_KW,
                            k::INSTANCEOF_KW,
                            k::INSTEADOF_KW,
                            k::INTERFACE_KW,
                            k::ISSET_KW,
                            k::LIST_KW,
                            k::MATCH_KW,
                            k::NEW_KW,
                            k::OR_KW,
                            k::PRINT_KW,
                            k::PRIVATE_KW,
                            k::PROTECTED_KW,
                            k::PUBLIC_KW,
                            k::READONLY_KW,
                            k::REQUIRE_KW,
                            k::REQUIRE_ONCE_KW,
                            k::RETURN_KW,
                            k::SWITCH_KW,
                            k::THROW_KW,
                            k::TRAIT_KW,
                            k::TRY_KW,
                            k::UNSET_KW,
                            k::USE_KW,
                            k::VAR_KW,
                            k::WHILE_KW,
                            k::XOR_KW,
                            k::YIELD_KW,
                            k::MAGIC_CLASS_KW,
                            k::MAGIC_DIR_KW,
                            k::MAGIC_FILE_KW,
                            k::MAGIC_FUNCTION_KW,
                            k::MAGIC_LINE_KW,
                            k::MAGIC_METHOD_KW,
                            k::MAGIC_NAMESPACE_KW,
                            k::MAGIC_PROPERTY_KW,
                            k::MAGIC_TRAIT_KW,
                        ],
                        &[k::NAMESPACE_KW],
                        &[k::STATIC_KW],
                    ],
                )
            },
        )
    {
        1 => {
            match p.kind(at + 1) {
                k::AS_KW => 1,
                _ => 0,
            }
        }
        2 => 2,
        3 => 1,
        4 => {
            match p.kind(at + 1) {
                k::BACKSLASH => 0,
                _ => 1,
            }
        }
        5 => {
            match p.kind(at + 1) {
                k::DOUBLE_COLON => 0,
                _ => 1,
            }
        }
        _ => 0,
    };
    match alternative {
        0 => {
            at = name(p, at)?;
            at = p.expect(at, k::DOUBLE_COLON)?;
            let (1) = p
                .case(
                    at,
                    &const {
                        cases::<
                            TOKENS,
                        >(
                            &[
                                &[
                                    k::IDENTIFIER,
                                    k::ABSTRACT_KW,
                                    k::AND_KW,
                                    k::ARRAY_KW,
                                    k::AS_KW,
                                    k::BREAK_KW,
                                    k::CALLABLE_KW,
                                    k::CASE_KW,
                                    k::CATCH_KW,
                                    k::CLASS_KW,
                                    k::CLONE_KW,
                                    k::CONST_KW,
                                    k::CONTINUE_KW,
                                    k::DECLARE_KW,
                                    k::DEFAULT_KW,
                                    k::DO_KW,
                                    k::ECHO_KW,
                                    k::ELSE_KW,
                                    k::ELSEIF_KW,
                                    k::EMPTY_KW,
                                    k::ENDDECLARE_KW,
                                    k::ENDFOR_KW,
                                    k::ENDFOREACH_KW,
                                    k::ENDIF_KW,
                                    k::ENDSWITCH_KW,
                                    k::ENDWHILE_KW,
                                    k::ENUM_KW,
                                    k::EVAL_KW,
                                    k::EXIT_KW,
                                    k::EXTENDS_KW,
                                    k::FINAL_KW,
                                    k::FINALLY_KW,
                                    k::FN_KW,
                                    k::FOR_KW,
                                    k::FOREACH_KW,
                                    k::FUNCTION_KW,
                                    k::GLOBAL_KW,
                                    k::GOTO_KW,
                                    k::IF_KW,
                                    k::IMPLEMENTS_KW,
                                    k::INCLUDE_KW,
                                    k::INCLUDE_ONCE_KW,
                                    k::INSTANCEOF_KW,
                                    k::INSTEADOF_KW,
                                    k::INTERFACE_KW,
                                    k::ISSET_KW,
                                    k::LIST_KW,
                                    k::MATCH_KW,
                                    k::NAMESPACE_KW,
                                    k::NEW_KW,
                                    k::OR_KW,
                                    k::PRINT_KW,
                                    k::PRIVATE_KW,
                                    k::PROTECTED_KW,
                                    k::PUBLIC_KW,
                                    k::READONLY_KW,
                                    k::REQUIRE_KW,
                                    k::REQUIRE_ONCE_KW,
                                    k::RETURN_KW,
                                    k::STATIC_KW,
                                    k::SWITCH_KW,
                                    k::THROW_KW,
                                    k::TRAIT_KW,
                                    k::TRY_KW,
                                    k::UNSET_KW,
                                    k::USE_KW,
                                    k::VAR_KW,
                                    k::WHILE_KW,
                                    k::XOR_KW,
                                    k::YIELD_KW,
                                    k::MAGIC_CLASS_KW,
                                    k::MAGIC_DIR_KW,
                                    k::MAGIC_FILE_KW,
                                    k::MAGIC_FUNCTION_KW,
                                    k::MAGIC_LINE_KW,
                                    k::MAGIC_METHOD_KW,
                                    k::MAGIC_NAMESPACE_KW,
                                    k::MAGIC_PROPERTY_KW,
                                    k::MAGIC_TRAIT_KW,
                                ],
                            ],
                        )
                    },
                ) else { return None };
            p.relabel(at, k::IDENTIFIER);
            at += 1;
            match p.kind(at) {
                k::INSTEADOF_KW => {
                    at += 1;
                    at = name(p, at)?;
                    loop {
                        match p.kind(at) {
                            k::COMMA => {
                                at += 1;
                                at = name(p, at)?;
                            }
                            _ => {
                                break;
                            }
                        }
                    }
                    let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
                    at += 1;
                    p.close(start, k::TRAIT_PRECEDENCE, at);
                }
                _ => {
                    at = trait_alias(p, at)?;
                    p.close(start, k::TRAIT_ALIAS, at);
                }
            }
        }
        1 => {
            p.relabel(at, k::IDENTIFIER);
            at += 1;
            at = trait_alias(p, at)?;
            p.close(start, k::TRAIT_ALIAS, at);
        }
        2 => {
            if !p.test(ECHO_TAG_IS_A_NAME, at) {
                return None;
            }
            at += 1;
            at = trait_alias(p, at)?;
            p.close(start, k::TRAIT_ALIAS, at);
        }
        _ => return None,
    }
    Some(at)
}
fn trait_alias(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    at = p.expect(at, k::AS_KW)?;
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::AND_KW,
                            k::ARRAY_KW,
                            k::AS_KW,
                            k::BREAK_KW,
                            k::CALLABLE_KW,
                            k::CASE_KW,
                            k::CATCH_KW,
                            k::CLASS_KW,
                            k::CLONE_KW,
                            k::CONST_KW,
                            k::CONTINUE_KW,
                            k::DECLARE_KW,
                            k::DEFAULT_KW,
                            k::DO_KW,
                            k::ECHO_KW,
                            k::ELSE_KW,
                            k::ELSEIF_KW,
                            k::EMPTY_KW,
                            k::ENDDECLARE_KW,
                            k::ENDFOR_KW,
                            k::ENDFOREACH_KW,
                            k::ENDIF_KW,
                            k::ENDSWITCH_KW,
                            k::ENDWHILE_KW,
                            k::ENUM_KW,
                            k::EVAL_KW,
                            k::EXIT_KW,
                            k::EXTENDS_KW,
                            k::FINALLY_KW,
                            k::FN_KW,
                            k::FOR_KW,
                            k::FOREACH_KW,
                            k::FUNCTION_KW,
                            k::GLOBAL_KW,
                            k::GOTO_KW,
                            k::IF_KW,
                            k::IMPLEMENTS_KW,
                            k::INCLUDE_KW,
                            k::INCLUDE_ONCE_KW,
                            k::INSTANCEOF_KW,
                            k::INSTEADOF_KW,
                            k::INTERFACE_KW,
                            k::ISSET_KW,
                            k::LIST_KW,
                            k::MATCH_KW,
                            k::NAMESPACE_KW,
                            k::NEW_KW,
                            k::OR_KW,
                            k::PRINT_KW,
                            k::REQUIRE_KW,
                            k::REQUIRE_ONCE_KW,
                            k::RETURN_KW,
                            k::SWITCH_KW,
                            k::THROW_KW,
                            k::TRAIT_KW,
                            k::TRY_KW,
                            k::UNSET_KW,
                            k::USE_KW,
                            k::VAR_KW,
                            k::WHILE_KW,
                            k::XOR_KW,
                            k::YIELD_KW,
                            k::MAGIC_CLASS_KW,
                            k::MAGIC_DIR_KW,
                            k::MAGIC_FILE_KW,
                            k::MAGIC_FUNCTION_KW,
                            k::MAGIC_LINE_KW,
                            k::MAGIC_METHOD_KW,
                            k::MAGIC_NAMESPACE_KW,
                            k::MAGIC_PROPERTY_KW,
                            k::MAGIC_TRAIT_KW,
                        ],
                        &[
                            k::ABSTRACT_KW,
                            k::FINAL_KW,
                            k::PRIVATE_KW,
                            k::PROTECTED_KW,
                            k::PUBLIC_KW,
                            k::READONLY_KW,
                            k::STATIC_KW,
                            k::PRIVATE_SET_KW,
                            k::PROTECTED_SET_KW,
                            k::PUBLIC_SET_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            p.relabel(at, k::IDENTIFIER);
            at += 1;
        }
        2 => {
            at += 1;
            match p
                .case(
                    at,
                    &const {
                        cases::<
                            TOKENS,
                        >(
                            &[
                                &[
                                    k::IDENTIFIER,
                                    k::ABSTRACT_KW,
                                    k::AND_KW,
                                    k::ARRAY_KW,
                                    k::AS_KW,
                                    k::BREAK_KW,
                                    k::CALLABLE_KW,
                                    k::CASE_KW,
                                    k::CATCH_KW,
                                    k::CLASS_KW,
                                    k::CLONE_KW,
                                    k::CONST_KW,
                                    k::CONTINUE_KW,
                                    k::DECLARE_KW,
                                    k::DEFAULT_KW,
                                    k::DO_KW,
                                    k::ECHO_KW,
                                    k::ELSE_KW,
                                    k::ELSEIF_KW,
                                    k::EMPTY_KW,
                                    k::ENDDECLARE_KW,
                                    k::ENDFOR_KW,
                                    k::ENDFOREACH_KW,
                                    k::ENDIF_KW,
                                    k::ENDSWITCH_KW,
                                    k::ENDWHILE_KW,
                                    k::ENUM_KW,
                                    k::EVAL_KW,
                                    k::EXIT_KW,
                                    k::EXTENDS_KW,
                                    k::FINAL_KW,
                                    k::FINALLY_KW,
                                    k::FN_KW,
                                    k::FOR_KW,
                                    k::FOREACH_KW,
                                    k::FUNCTION_KW,
                                    k::GLOBAL_KW,
                                    k::GOTO_KW,
                                    k::IF_KW,
                                    k::IMPLEMENTS_KW,
                                    k::INCLUDE_KW,
                                    k::INCLUDE_ONCE_KW,
                                    k::INSTANCEOF_KW,
                                    k::INSTEADOF_KW,
                                    k::INTERFACE_KW,
                                    k::ISSET_KW,
                                    k::LIST_KW,
                                    k::MATCH_KW,
                                    k::NAMESPACE_KW,
                                    k::NEW_KW,
                                    k::OR_KW,
                                    k::PRINT_KW,
                                    k::PRIVATE_KW,
                                    k::PROTECTED_KW,
                                    k::PUBLIC_KW,
                                    k::READONLY_KW,
                                    k::REQUIRE_KW,
                                    k::REQUIRE_ONCE_KW,
                                    k::RETURN_KW,
                                    k::STATIC_KW,
                                    k::SWITCH_KW,
                                    k::THROW_KW,
                                    k::TRAIT_KW,
                                    k::TRY_KW,
                                    k::UNSET_KW,
                                    k::USE_KW,
                                    k::VAR_KW,
                                    k::WHILE_KW,
                                    k::XOR_KW,
                                    k::YIELD_KW,
                                    k::MAGIC_CLASS_KW,
                                    k::MAGIC_DIR_KW,
                                    k::MAGIC_FILE_KW,
                                    k::MAGIC_FUNCTION_KW,
                                    k::MAGIC_LINE_KW,
                                    k::MAGIC_METHOD_KW,
                                    k::MAGIC_NAMESPACE_KW,
                                    k::MAGIC_PROPERTY_KW,
                                    k::MAGIC_TRAIT_KW,
                                ],
                            ],
                        )
                    },
                )
            {
                1 => {
                    p.relabel(at, k::IDENTIFIER);
                    at += 1;
                }
                _ => {}
            }
        }
        _ => {
            return None;
        }
    }
    let (k::SEMICOLON | k::CLOSE_TAG) = p.kind(at) else { return None };
    at += 1;
    Some(at)
}
fn type_(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    match p.kind(at) {
        k::L_PAREN => {
            at = paren_type(p, at)?;
            loop {
                at = p.expect(at, k::PIPE)?;
                at = union_member(p, at)?;
                match p.kind(at) {
                    k::PIPE => {}
                    _ => {
                        break;
                    }
                }
            }
            p.close(start, k::UNION_TYPE, at);
        }
        k::QUESTION => {
            at += 1;
            at = type_name(p, at)?;
            p.close(start, k::NULLABLE_TYPE, at);
        }
        _ => {
            at = type_name(p, at)?;
            match p.kind(at) {
                k::PIPE => {
                    loop {
                        at = p.expect(at, k::PIPE)?;
                        at = union_member(p, at)?;
                        match p.kind(at) {
                            k::PIPE => {}
                            _ => {
                                break;
                            }
                        }
                    }
                    p.close(start, k::UNION_TYPE, at);
                }
                k::AMPERSAND => {
                    loop {
                        at = p.expect(at, k::AMPERSAND)?;
                        at = type_name(p, at)?;
                        match p.kind(at) {
                            k::AMPERSAND => {}
                            _ => {
                                break;
                            }
                        }
                    }
                    p.close(start, k::INTERSECTION_TYPE, at);
                }
                _ => {}
            }
        }
    }
    Some(at)
}
#[inline(always)]
fn type_name(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    match p.kind(at) {
        k::ARRAY_KW | k::CALLABLE_KW => {
            at += 1;
            p.close(start, k::NAME, at);
        }
        _ => {
            at = name(p, at)?;
        }
    }
    Some(at)
}
#[inline(always)]
fn union_member(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    match p.kind(at) {
        k::L_PAREN => {
            at = paren_type(p, at)?;
        }
        _ => {
            at = type_name(p, at)?;
        }
    }
    Some(at)
}
#[inline(always)]
fn paren_type(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::L_PAREN)?;
    at = intersection_type(p, at)?;
    at = p.expect(at, k::R_PAREN)?;
    p.close(start, k::PAREN_TYPE, at);
    Some(at)
}
#[inline(always)]
fn intersection_type(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = type_name(p, at)?;
    loop {
        at = p.expect(at, k::AMPERSAND)?;
        at = type_name(p, at)?;
        match p.kind(at) {
            k::AMPERSAND => {}
            _ => {
                break;
            }
        }
    }
    p.close(start, k::INTERSECTION_TYPE, at);
    Some(at)
}
#[inline(always)]
fn expr(p: &mut GeneratedParser<'_>, mut at: usize, precedence: u16) -> Option<usize> {
    fn in_full(
        p: &mut GeneratedParser<'_>,
        mut at: usize,
        precedence: u16,
    ) -> Option<usize> {
        p.check_depth()?;
        let start = p.mark(at);
        let alternative = match p
            .case(
                at,
                &const {
                    cases::<
                        TOKENS,
                    >(
                        &[
                            &[k::INTEGER],
                            &[k::FLOAT],
                            &[k::STRING_VAR_NAME],
                            &[
                                k::HEREDOC_START,
                                k::BACKTICK,
                                k::EMPTY_KW,
                                k::EVAL_KW,
                                k::ISSET_KW,
                                k::MATCH_KW,
                            ],
                            &[k::PLUS, k::MINUS, k::TILDE, k::AT],
                            &[k::BANG],
                            &[k::ATTRIBUTE_OPEN, k::FN_KW, k::FUNCTION_KW],
                            &[k::INCREMENT, k::DECREMENT],
                            &[
                                k::INT_CAST,
                                k::FLOAT_CAST,
                                k::STRING_CAST,
                                k::ARRAY_CAST,
                                k::OBJECT_CAST,
                                k::BOOL_CAST,
                                k::UNSET_CAST,
                            ],
                            &[k::CLONE_KW],
                            &[k::EXIT_KW],
                            &[
                                k::INCLUDE_KW,
                                k::INCLUDE_ONCE_KW,
                                k::REQUIRE_KW,
                                k::REQUIRE_ONCE_KW,
                            ],
                            &[k::PRINT_KW],
                            &[k::STATIC_KW],
                            &[k::THROW_KW],
                            &[k::YIELD_KW],
                            &[k::YIELD_FROM_KW],
                        ],
                    )
                },
            )
        {
            1 => 2,
            2 => 3,
            3 => 4,
            4 => 6,
            5 => 12,
            6 => 14,
            7 => 5,
            8 => 1,
            9 => 13,
            10 => if lookahead::clone_call_head(p, at)? { 8 } else { 11 }
            11 => 7,
            12 => 18,
            13 => 17,
            14 => {
                match p.kind(at + 1) {
                    k::FN_KW | k::FUNCTION_KW => 5,
                    _ => 0,
                }
            }
            15 => 19,
            16 => {
                if p.test(YIELD_ENDS_BEFORE_SIGN, at) {
                    9
                } else {
                    if p.test(YIELD_TAKES_ALL, at) { 10 } else { 16 }
                }
            }
            17 => 15,
            _ => 0,
        };
        match alternative {
            0 => {
                at = chain(p, at)?;
                match p
                    .case(
                        at,
                        &const {
                            cases::<
                                TOKENS,
                            >(
                                &[
                                    &[k::EQUAL],
                                    &[k::INCREMENT, k::DECREMENT],
                                    &[
                                        k::PLUS_EQUAL,
                                        k::MINUS_EQUAL,
                                        k::STAR_EQUAL,
                                        k::SLASH_EQUAL,
                                        k::PERCENT_EQUAL,
                                        k::DOT_EQUAL,
                                        k::POWER_EQUAL,
                                        k::AMPERSAND_EQUAL,
                                        k::PIPE_EQUAL,
                                        k::CARET_EQUAL,
                                        k::SHIFT_LEFT_EQUAL,
                                        k::SHIFT_RIGHT_EQUAL,
                                        k::COALESCE_EQUAL,
                                    ],
                                ],
                            )
                        },
                    )
                {
                    1 => {
                        at += 1;
                        match p.kind(at) {
                            k::AMPERSAND_BEFORE_VARIABLE | k::AMPERSAND => {
                                at += 1;
                                at = chain(p, at)?;
                                p.close(start, k::ASSIGN_REF_EXPR, at);
                            }
                            _ => {
                                at = expr(p, at, 7)?;
                                p.close(start, k::ASSIGN_EXPR, at);
                            }
                        }
                    }
                    2 => {
                        at += 1;
                        p.close(start, k::POSTFIX_EXPR, at);
                    }
                    3 => {
                        at += 1;
                        at = expr(p, at, 7)?;
                        p.close(start, k::ASSIGN_EXPR, at);
                    }
                    _ => {}
                }
            }
            1 => {
                at += 1;
                at = chain(p, at)?;
                p.close(start, k::PREFIX_EXPR, at);
            }
            2 => {
                at += 1;
                p.close(start, k::INTEGER_LITERAL, at);
            }
            3 => {
                at += 1;
                p.close(start, k::FLOAT_LITERAL, at);
            }
            4 => {
                if !p.test(VAR_NAME_STARTS_EXPRESSION, at) {
                    return None;
                }
                at = var_name_constant(p, at)?;
            }
            5 => {
                at = closure(p, at)?;
            }
            6 => {
                at = construct(p, at)?;
            }
            7 => {
                at += 1;
                match p.kind(at) {
                    k::L_PAREN => {
                        at = argument_list(p, at)?;
                    }
                    _ => {}
                }
                p.close(start, k::EXIT_EXPR, at);
            }
            8 => {
                if !lookahead::clone_call_head(p, at)? {
                    return None;
                }
                at += 1;
                at = argument_list(p, at)?;
                p.close(start, k::CLONE_EXPR, at);
            }
            9 => {
                if !p.test(YIELD_ENDS_BEFORE_SIGN, at) {
                    return None;
                }
                at += 1;
                p.close(start, k::YIELD_EXPR, at);
            }
            10 => {
                if p.test(YIELD_ENDS_BEFORE_SIGN, at) {
                    return None;
                }
                if !p.test(YIELD_TAKES_ALL, at) {
                    return None;
                }
                at += 1;
                match p
                    .case(
                        at,
                        &const {
                            cases::<
                                TOKENS,
                            >(
                                &[
                                    &[
                                        k::IDENTIFIER,
                                        k::QUALIFIED_NAME,
                                        k::FULLY_QUALIFIED_NAME,
                                        k::RELATIVE_NAME,
                                        k::VARIABLE,
                                        k::INTEGER,
                                        k::FLOAT,
                                        k::CONSTANT_STRING,
                                        k::STRING_VAR_NAME,
                                        k::HEREDOC_START,
                                        k::L_PAREN,
                                        k::L_BRACKET,
                                        k::PLUS,
                                        k::MINUS,
                                        k::BANG,
                                        k::TILDE,
                                        k::AT,
                                        k::DOLLAR,
                                        k::DOUBLE_QUOTE,
                                        k::BACKTICK,
                                        k::BACKSLASH,
                                        k::ATTRIBUTE_OPEN,
                                        k::INCREMENT,
                                        k::DECREMENT,
                                        k::INT_CAST,
                                        k::FLOAT_CAST,
                                        k::STRING_CAST,
                                        k::ARRAY_CAST,
                                        k::OBJECT_CAST,
                                        k::BOOL_CAST,
                                        k::UNSET_CAST,
                                        k::ARRAY_KW,
                                        k::CLONE_KW,
                                        k::EMPTY_KW,
                                        k::EVAL_KW,
                                        k::EXIT_KW,
                                        k::FN_KW,
                                        k::FUNCTION_KW,
                                        k::INCLUDE_KW,
                                        k::INCLUDE_ONCE_KW,
                                        k::ISSET_KW,
                                        k::LIST_KW,
                                        k::MATCH_KW,
                                        k::NAMESPACE_KW,
                                        k::NEW_KW,
                                        k::PRINT_KW,
                                        k::READONLY_KW,
                                        k::REQUIRE_KW,
                                        k::REQUIRE_ONCE_KW,
                                        k::STATIC_KW,
                                        k::THROW_KW,
                                        k::YIELD_KW,
                                        k::MAGIC_CLASS_KW,
                                        k::MAGIC_DIR_KW,
                                        k::MAGIC_FILE_KW,
                                        k::MAGIC_FUNCTION_KW,
                                        k::MAGIC_LINE_KW,
                                        k::MAGIC_METHOD_KW,
                                        k::MAGIC_NAMESPACE_KW,
                                        k::MAGIC_PROPERTY_KW,
                                        k::MAGIC_TRAIT_KW,
                                        k::YIELD_FROM_KW,
                                    ],
                                ],
                            )
                        },
                    )
                {
                    1 => {
                        at = expr(p, at, 0)?;
                        match p.kind(at) {
                            k::DOUBLE_ARROW => {
                                at += 1;
                                at = expr(p, at, 0)?;
                            }
                            _ => {}
                        }
                    }
                    _ => {}
                }
                p.close(start, k::YIELD_EXPR, at);
            }
            11 => {
                at += 1;
                at = expr(p, at, 24)?;
                p.close(start, k::CLONE_EXPR, at);
            }
            12 => {
                at += 1;
                at = expr(p, at, 22)?;
                p.close(start, k::UNARY_EXPR, at);
            }
            13 => {
                at += 1;
                at = expr(p, at, 21)?;
                p.close(start, k::CAST_EXPR, at);
            }
            14 => {
                at += 1;
                at = expr(p, at, 20)?;
                p.close(start, k::UNARY_EXPR, at);
            }
            15 => {
                at += 1;
                at = expr(p, at, 6)?;
                p.close(start, k::YIELD_FROM_EXPR, at);
            }
            16 => {
                if p.test(YIELD_ENDS_BEFORE_SIGN, at) {
                    return None;
                }
                if p.test(YIELD_TAKES_ALL, at) {
                    return None;
                }
                at += 1;
                match p
                    .case(
                        at,
                        &const {
                            cases::<
                                TOKENS,
                            >(
                                &[
                                    &[
                                        k::IDENTIFIER,
                                        k::QUALIFIED_NAME,
                                        k::FULLY_QUALIFIED_NAME,
                                        k::RELATIVE_NAME,
                                        k::VARIABLE,
                                        k::INTEGER,
                                        k::FLOAT,
                                        k::CONSTANT_STRING,
                                        k::STRING_VAR_NAME,
                                        k::HEREDOC_START,
                                        k::L_PAREN,
                                        k::L_BRACKET,
                                        k::PLUS,
                                        k::MINUS,
                                        k::BANG,
                                        k::TILDE,
                                        k::AT,
                                        k::DOLLAR,
                                        k::DOUBLE_QUOTE,
                                        k::BACKTICK,
                                        k::BACKSLASH,
                                        k::ATTRIBUTE_OPEN,
                                        k::INCREMENT,
                                        k::DECREMENT,
                                        k::INT_CAST,
                                        k::FLOAT_CAST,
                                        k::STRING_CAST,
                                        k::ARRAY_CAST,
                                        k::OBJECT_CAST,
                                        k::BOOL_CAST,
                                        k::UNSET_CAST,
                                        k::ARRAY_KW,
                                        k::CLONE_KW,
                                        k::EMPTY_KW,
                                        k::EVAL_KW,
                                        k::EXIT_KW,
                                        k::FN_KW,
                                        k::FUNCTION_KW,
                                        k::INCLUDE_KW,
                                        k::INCLUDE_ONCE_KW,
                                        k::ISSET_KW,
                                        k::LIST_KW,
                                        k::MATCH_KW,
                                        k::NAMESPACE_KW,
                                        k::NEW_KW,
                                        k::PRINT_KW,
                                        k::READONLY_KW,
                                        k::REQUIRE_KW,
                                        k::REQUIRE_ONCE_KW,
                                        k::STATIC_KW,
                                        k::THROW_KW,
                                        k::YIELD_KW,
                                        k::MAGIC_CLASS_KW,
                                        k::MAGIC_DIR_KW,
                                        k::MAGIC_FILE_KW,
                                        k::MAGIC_FUNCTION_KW,
                                        k::MAGIC_LINE_KW,
                                        k::MAGIC_METHOD_KW,
                                        k::MAGIC_NAMESPACE_KW,
                                        k::MAGIC_PROPERTY_KW,
                                        k::MAGIC_TRAIT_KW,
                                        k::YIELD_FROM_KW,
                                    ],
                                ],
                            )
                        },
                    )
                {
                    1 => {
                        at = expr(p, at, 7)?;
                        match p.kind(at) {
                            k::DOUBLE_ARROW => {
                                at += 1;
                                at = expr(p, at, 7)?;
                            }
                            _ => {}
                        }
                    }
                    _ => {}
                }
                p.close(start, k::YIELD_EXPR, at);
            }
            17 => {
                at += 1;
                at = expr(p, at, 5)?;
                p.close(start, k::PRINT_EXPR, at);
            }
            18 => {
                at += 1;
                at = expr(p, at, 2)?;
                p.close(start, k::INCLUDE_EXPR, at);
            }
            19 => {
                at += 1;
                at = expr(p, at, 1)?;
                p.close(start, k::THROW_EXPR, at);
            }
            _ => return None,
        }
        loop {
            let alternative = match p
                .case(
                    at,
                    &const {
                        cases::<
                            TOKENS,
                        >(
                            &[
                                &[k::AMPERSAND_BEFORE_VARIABLE, k::AMPERSAND],
                                &[k::QUESTION],
                                &[k::DOT],
                                &[k::PLUS, k::MINUS],
                                &[k::STAR, k::SLASH, k::PERCENT],
                                &[k::LESS, k::GREATER, k::LESS_EQUAL, k::GREATER_EQUAL],
                                &[k::CARET],
                                &[k::PIPE],
                                &[k::POWER],
                                &[k::SHIFT_LEFT, k::SHIFT_RIGHT],
                                &[
                                    k::DOUBLE_EQUAL,
                                    k::NOT_EQUAL,
                                    k::IDENTICAL,
                                    k::NOT_IDENTICAL,
                                    k::SPACESHIP,
                                ],
                                &[k::DOUBLE_AMPERSAND],
                                &[k::DOUBLE_PIPE],
                                &[k::COALESCE],
                                &[k::PIPE_ARROW],
                                &[k::AND_KW],
                                &[k::INSTANCEOF_KW],
                                &[k::OR_KW],
                                &[k::XOR_KW],
                            ],
                        )
                    },
                )
            {
                1 => if precedence <= 12 { 8 } else { 19 }
                2 => if precedence <= 7 { 14 } else { 19 }
                3 => {
                    if precedence <= 16 {
                        if p.test(CONCAT_BINDS_LIKE_SUM, at) { 2 } else { 4 }
                    } else {
                        if precedence <= 18 {
                            if p.test(CONCAT_BINDS_LIKE_SUM, at) { 2 } else { 19 }
                        } else {
                            19
                        }
                    }
                }
                4 => if precedence <= 18 { 2 } else { 19 }
                5 => if precedence <= 19 { 1 } else { 19 }
                6 => if precedence <= 14 { 6 } else { 19 }
                7 => if precedence <= 11 { 9 } else { 19 }
                8 => if precedence <= 10 { 10 } else { 19 }
                9 => if precedence <= 23 { 0 } else { 19 }
                10 => if precedence <= 17 { 3 } else { 19 }
                11 => if precedence <= 13 { 7 } else { 19 }
                12 => if precedence <= 9 { 11 } else { 19 }
                13 => if precedence <= 8 { 12 } else { 19 }
                14 => if precedence <= 8 { 13 } else { 19 }
                15 => if precedence <= 15 { 5 } else { 19 }
                16 => if precedence <= 4 { 15 } else { 19 }
                17 => if precedence <= 20 { 18 } else { 19 }
                18 => if precedence <= 2 { 17 } else { 19 }
                19 => if precedence <= 3 { 16 } else { 19 }
                _ => 19,
            };
            match alternative {
                0 => {
                    at += 1;
                    at = expr(p, at, 23)?;
                    p.close(start, k::BINARY_EXPR, at);
                }
                1 => {
                    at += 1;
                    at = expr(p, at, 20)?;
                    p.close(start, k::BINARY_EXPR, at);
                }
                2 => {
                    match p.kind(at) {
                        k::DOT => {
                            if !p.test(CONCAT_BINDS_LIKE_SUM, at) {
                                return None;
                            }
                            at += 1;
                        }
                        k::PLUS | k::MINUS => {
                            at += 1;
                        }
                        _ => {
                            return None;
                        }
                    }
                    at = expr(p, at, 19)?;
                    p.close(start, k::BINARY_EXPR, at);
                }
                3 => {
                    at += 1;
                    at = expr(p, at, 18)?;
                    p.close(start, k::BINARY_EXPR, at);
                }
                4 => {
                    if p.test(CONCAT_BINDS_LIKE_SUM, at) {
                        return None;
                    }
                    at += 1;
                    at = expr(p, at, 17)?;
                    p.close(start, k::BINARY_EXPR, at);
                }
                5 => {
                    at += 1;
                    at = expr(p, at, 16)?;
                    p.close(start, k::BINARY_EXPR, at);
                }
                6 => {
                    at += 1;
                    at = expr(p, at, 15)?;
                    p.close(start, k::BINARY_EXPR, at);
                }
                7 => {
                    at += 1;
                    at = expr(p, at, 14)?;
                    p.close(start, k::BINARY_EXPR, at);
                }
                8 => {
                    p.relabel(at, k::AMPERSAND);
                    at += 1;
                    at = expr(p, at, 13)?;
                    p.close(start, k::BINARY_EXPR, at);
                }
                9 => {
                    at += 1;
                    at = expr(p, at, 12)?;
                    p.close(start, k::BINARY_EXPR, at);
                }
                10 => {
                    at += 1;
                    at = expr(p, at, 11)?;
                    p.close(start, k::BINARY_EXPR, at);
                }
                11 => {
                    at += 1;
                    at = expr(p, at, 10)?;
                    p.close(start, k::BINARY_EXPR, at);
                }
                12 => {
                    at += 1;
                    at = expr(p, at, 9)?;
                    p.close(start, k::BINARY_EXPR, at);
                }
                13 => {
                    at += 1;
                    at = expr(p, at, 8)?;
                    p.close(start, k::BINARY_EXPR, at);
                }
                14 => {
                    at += 1;
                    match p
                        .case(
                            at,
                            &const {
                                cases::<
                                    TOKENS,
                                >(
                                    &[
                                        &[
                                            k::IDENTIFIER,
                                            k::QUALIFIED_NAME,
                                            k::FULLY_QUALIFIED_NAME,
                                            k::RELATIVE_NAME,
                                            k::VARIABLE,
                                            k::INTEGER,
                                            k::FLOAT,
                                            k::CONSTANT_STRING,
                                            k::STRING_VAR_NAME,
                                            k::HEREDOC_START,
                                            k::L_PAREN,
                                            k::L_BRACKET,
                                            k::PLUS,
                                            k::MINUS,
                                            k::BANG,
                                            k::TILDE,
                                            k::AT,
                                            k::DOLLAR,
                                            k::DOUBLE_QUOTE,
                                            k::BACKTICK,
                                            k::BACKSLASH,
                                            k::ATTRIBUTE_OPEN,
                                            k::INCREMENT,
                                            k::DECREMENT,
                                            k::INT_CAST,
                                            k::FLOAT_CAST,
                                            k::STRING_CAST,
                                            k::ARRAY_CAST,
                                            k::OBJECT_CAST,
                                            k::BOOL_CAST,
                                            k::UNSET_CAST,
                                            k::ARRAY_KW,
                                            k::CLONE_KW,
                                            k::EMPTY_KW,
                                            k::EVAL_KW,
                                            k::EXIT_KW,
                                            k::FN_KW,
                                            k::FUNCTION_KW,
                                            k::INCLUDE_KW,
                                            k::INCLUDE_ONCE_KW,
                                            k::ISSET_KW,
                                            k::LIST_KW,
                                            k::MATCH_KW,
                                            k::NAMESPACE_KW,
                                            k::NEW_KW,
                                            k::PRINT_KW,
                                            k::READONLY_KW,
                                            k::REQUIRE_KW,
                                            k::REQUIRE_ONCE_KW,
                                            k::STATIC_KW,
                                            k::THROW_KW,
                                            k::YIELD_KW,
                                            k::MAGIC_CLASS_KW,
                                            k::MAGIC_DIR_KW,
                                            k::MAGIC_FILE_KW,
                                            k::MAGIC_FUNCTION_KW,
                                            k::MAGIC_LINE_KW,
                                            k::MAGIC_METHOD_KW,
                                            k::MAGIC_NAMESPACE_KW,
                                            k::MAGIC_PROPERTY_KW,
                                            k::MAGIC_TRAIT_KW,
                                            k::YIELD_FROM_KW,
                                        ],
                                    ],
                                )
                            },
                        )
                    {
                        1 => {
                            at = expr(p, at, 0)?;
                        }
                        _ => {}
                    }
                    at = p.expect(at, k::COLON)?;
                    at = expr(p, at, 8)?;
                    p.close(start, k::TERNARY_EXPR, at);
                }
                15 => {
                    at += 1;
                    at = expr(p, at, 5)?;
                    p.close(start, k::BINARY_EXPR, at);
                }
                16 => {
                    at += 1;
                    at = expr(p, at, 4)?;
                    p.close(start, k::BINARY_EXPR, at);
                }
                17 => {
                    at += 1;
                    at = expr(p, at, 3)?;
                    p.close(start, k::BINARY_EXPR, at);
                }
                18 => {
                    at += 1;
                    at = class_reference(p, at)?;
                    p.close(start, k::INSTANCEOF_EXPR, at);
                }
                19 => {
                    break;
                }
                _ => return None,
            }
        }
        Some(at)
    }
    if p
        .leaf(
            at,
            &const {
                leaves::<
                    TOKENS,
                >(
                    &[
                        (k::VARIABLE, k::VARIABLE_EXPR),
                        (k::INTEGER, k::INTEGER_LITERAL),
                        (k::FLOAT, k::FLOAT_LITERAL),
                        (k::CONSTANT_STRING, k::STRING_LITERAL),
                        (k::EXIT_KW, k::EXIT_EXPR),
                        (k::MAGIC_CLASS_KW, k::MAGIC_CONSTANT_EXPR),
                        (k::MAGIC_DIR_KW, k::MAGIC_CONSTANT_EXPR),
                        (k::MAGIC_FILE_KW, k::MAGIC_CONSTANT_EXPR),
                        (k::MAGIC_FUNCTION_KW, k::MAGIC_CONSTANT_EXPR),
                        (k::MAGIC_LINE_KW, k::MAGIC_CONSTANT_EXPR),
                        (k::MAGIC_METHOD_KW, k::MAGIC_CONSTANT_EXPR),
                        (k::MAGIC_NAMESPACE_KW, k::MAGIC_CONSTANT_EXPR),
                        (k::MAGIC_PROPERTY_KW, k::MAGIC_CONSTANT_EXPR),
                        (k::MAGIC_TRAIT_KW, k::MAGIC_CONSTANT_EXPR),
                    ],
                    &[
                        k::EOF,
                        k::AMPERSAND_BEFORE_VARIABLE,
                        k::L_PAREN,
                        k::L_BRACKET,
                        k::L_BRACE,
                        k::QUESTION,
                        k::DOT,
                        k::PLUS,
                        k::MINUS,
                        k::STAR,
                        k::SLASH,
                        k::PERCENT,
                        k::EQUAL,
                        k::LESS,
                        k::GREATER,
                        k::CARET,
                        k::PIPE,
                        k::AMPERSAND,
                        k::ARROW,
                        k::NULLSAFE_ARROW,
                        k::DOUBLE_COLON,
                        k::INCREMENT,
                        k::DECREMENT,
                        k::POWER,
                        k::SHIFT_LEFT,
                        k::SHIFT_RIGHT,
                        k::DOUBLE_EQUAL,
                        k::NOT_EQUAL,
                        k::IDENTICAL,
                        k::NOT_IDENTICAL,
                        k::LESS_EQUAL,
                        k::GREATER_EQUAL,
                        k::SPACESHIP,
                        k::DOUBLE_AMPERSAND,
                        k::DOUBLE_PIPE,
                        k::COALESCE,
                        k::PIPE_ARROW,
                        k::PLUS_EQUAL,
                        k::MINUS_EQUAL,
                        k::STAR_EQUAL,
                        k::SLASH_EQUAL,
                        k::PERCENT_EQUAL,
                        k::DOT_EQUAL,
                        k::POWER_EQUAL,
                        k::AMPERSAND_EQUAL,
                        k::PIPE_EQUAL,
                        k::CARET_EQUAL,
                        k::SHIFT_LEFT_EQUAL,
                        k::SHIFT_RIGHT_EQUAL,
                        k::COALESCE_EQUAL,
                        k::AND_KW,
                        k::INSTANCEOF_KW,
                        k::OR_KW,
                        k::XOR_KW,
                    ],
                )
            },
        )
    {
        Some(at + 1)
    } else {
        in_full(p, at, precedence)
    }
}
#[inline(always)]
fn bitwise_and(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (k::AMPERSAND_BEFORE_VARIABLE | k::AMPERSAND) = p.kind(at) else { return None };
    p.relabel(at, k::AMPERSAND);
    at += 1;
    Some(at)
}
#[inline(always)]
fn compound_assignment(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (1) = p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::PLUS_EQUAL,
                            k::MINUS_EQUAL,
                            k::STAR_EQUAL,
                            k::SLASH_EQUAL,
                            k::PERCENT_EQUAL,
                            k::DOT_EQUAL,
                            k::POWER_EQUAL,
                            k::AMPERSAND_EQUAL,
                            k::PIPE_EQUAL,
                            k::CARET_EQUAL,
                            k::SHIFT_LEFT_EQUAL,
                            k::SHIFT_RIGHT_EQUAL,
                            k::COALESCE_EQUAL,
                        ],
                    ],
                )
            },
        ) else { return None };
    at += 1;
    Some(at)
}
#[inline(always)]
fn cast(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (1) = p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::INT_CAST,
                            k::FLOAT_CAST,
                            k::STRING_CAST,
                            k::ARRAY_CAST,
                            k::OBJECT_CAST,
                            k::BOOL_CAST,
                            k::UNSET_CAST,
                        ],
                    ],
                )
            },
        ) else { return None };
    at += 1;
    Some(at)
}
#[inline(always)]
fn include(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (1) = p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::INCLUDE_KW,
                            k::INCLUDE_ONCE_KW,
                            k::REQUIRE_KW,
                            k::REQUIRE_ONCE_KW,
                        ],
                    ],
                )
            },
        ) else { return None };
    at += 1;
    Some(at)
}
fn clone_call_head(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    at = p.expect(at, k::CLONE_KW)?;
    at = p.expect(at, k::L_PAREN)?;
    let alternative = match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::CLONE_KW,
                            k::EXIT_KW,
                            k::FN_KW,
                            k::FUNCTION_KW,
                            k::INCLUDE_KW,
                            k::INCLUDE_ONCE_KW,
                            k::NAMESPACE_KW,
                            k::NEW_KW,
                            k::PRINT_KW,
                            k::REQUIRE_KW,
                            k::REQUIRE_ONCE_KW,
                            k::STATIC_KW,
                            k::THROW_KW,
                            k::YIELD_KW,
                            k::MAGIC_CLASS_KW,
                            k::MAGIC_DIR_KW,
                            k::MAGIC_FILE_KW,
                            k::MAGIC_FUNCTION_KW,
                            k::MAGIC_LINE_KW,
                            k::MAGIC_METHOD_KW,
                            k::MAGIC_NAMESPACE_KW,
                            k::MAGIC_PROPERTY_KW,
                            k::MAGIC_TRAIT_KW,
                        ],
                        &[k::R_PAREN, k::QUESTION, k::ELLIPSIS],
                        &[
                            k::ABSTRACT_KW,
                            k::AND_KW,
                            k::AS_KW,
                            k::BREAK_KW,
                            k::CALLABLE_KW,
                            k::CASE_KW,
                            k::CATCH_KW,
                            k::CLASS_KW,
                            k::CONST_KW,
                            k::CONTINUE_KW,
                            k::DECLARE_KW,
                            k::DEFAULT_KW,
                            k::DO_KW,
                            k::ECHO_KW,
                            k::ELSE_KW,
                            k::ELSEIF_KW,
                            k::ENDDECLARE_KW,
                            k::ENDFOR_KW,
                            k::ENDFOREACH_KW,
                            k::ENDIF_KW,
                            k::ENDSWITCH_KW,
                            k::ENDWHILE_KW,
                            k::ENUM_KW,
                            k::EXTENDS_KW,
                            k::FINAL_KW,
                            k::FINALLY_KW,
                            k::FOR_KW,
                            k::FOREACH_KW,
                            k::GLOBAL_KW,
                            k::GOTO_KW,
                            k::IF_KW,
                            k::IMPLEMENTS_KW,
                            k::INSTANCEOF_KW,
                            k::INSTEADOF_KW,
                            k::INTERFACE_KW,
                            k::OR_KW,
                            k::PRIVATE_KW,
                            k::PROTECTED_KW,
                            k::PUBLIC_KW,
                            k::RETURN_KW,
                            k::SWITCH_KW,
                            k::TRAIT_KW,
                            k::TRY_KW,
                            k::UNSET_KW,
                            k::USE_KW,
                            k::VAR_KW,
                            k::WHILE_KW,
                            k::XOR_KW,
                        ],
                        &[
                            k::ARRAY_KW,
                            k::EMPTY_KW,
                            k::EVAL_KW,
                            k::ISSET_KW,
                            k::LIST_KW,
                            k::MATCH_KW,
                            k::READONLY_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            match p.kind(at + 1) {
                k::COLON => 1,
                _ => 2,
            }
        }
        2 => 0,
        3 => 1,
        4 => {
            match p.kind(at + 1) {
                k::L_PAREN => 2,
                _ => 1,
            }
        }
        _ => 2,
    };
    match alternative {
        0 => {
            at += 1;
        }
        1 => {
            p.relabel(at, k::IDENTIFIER);
            at += 1;
            at = p.expect(at, k::COLON)?;
        }
        2 => {
            at = expr(p, at, 0)?;
            at = p.expect(at, k::COMMA)?;
        }
        _ => return None,
    }
    Some(at)
}
#[inline(always)]
fn discarded_expr(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    match p.kind(at) {
        k::VOID_CAST => {
            at += 1;
            at = expr(p, at, 0)?;
            p.close(start, k::CAST_EXPR, at);
        }
        _ => {
            at = expr(p, at, 0)?;
        }
    }
    Some(at)
}
#[inline(always)]
fn reference_expr(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    let (k::AMPERSAND_BEFORE_VARIABLE | k::AMPERSAND) = p.kind(at) else { return None };
    at += 1;
    at = chain(p, at)?;
    p.close(start, k::REFERENCE_EXPR, at);
    Some(at)
}
fn construct(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[k::HEREDOC_START],
                        &[k::BACKTICK],
                        &[k::EMPTY_KW],
                        &[k::EVAL_KW],
                        &[k::ISSET_KW],
                        &[k::MATCH_KW],
                    ],
                )
            },
        )
    {
        1 => {
            at += 1;
            loop {
                match p
                    .case(
                        at,
                        &const {
                            cases::<
                                TOKENS,
                            >(
                                &[
                                    &[
                                        k::VARIABLE,
                                        k::STRING_TEXT,
                                        k::CURLY_OPEN,
                                        k::DOLLAR_OPEN_CURLY,
                                    ],
                                ],
                            )
                        },
                    )
                {
                    1 => {
                        at = string_part(p, at)?;
                    }
                    _ => {
                        break;
                    }
                }
            }
            at = p.expect(at, k::HEREDOC_END)?;
            p.close(start, k::HEREDOC_EXPR, at);
        }
        2 => {
            at += 1;
            loop {
                match p
                    .case(
                        at,
                        &const {
                            cases::<
                                TOKENS,
                            >(
                                &[
                                    &[
                                        k::VARIABLE,
                                        k::STRING_TEXT,
                                        k::CURLY_OPEN,
                                        k::DOLLAR_OPEN_CURLY,
                                    ],
                                ],
                            )
                        },
                    )
                {
                    1 => {
                        at = string_part(p, at)?;
                    }
                    _ => {
                        break;
                    }
                }
            }
            at = p.expect(at, k::BACKTICK)?;
            p.close(start, k::SHELL_EXPR, at);
        }
        3 => {
            at += 1;
            at = p.expect(at, k::L_PAREN)?;
            at = expr(p, at, 0)?;
            at = p.expect(at, k::R_PAREN)?;
            p.close(start, k::EMPTY_EXPR, at);
        }
        4 => {
            at += 1;
            at = p.expect(at, k::L_PAREN)?;
            at = expr(p, at, 0)?;
            at = p.expect(at, k::R_PAREN)?;
            p.close(start, k::EVAL_EXPR, at);
        }
        5 => {
            at += 1;
            at = p.expect(at, k::L_PAREN)?;
            at = expr(p, at, 0)?;
            loop {
                let alternative = match p.kind(at) {
                    k::COMMA => {
                        match p.kind(at + 1) {
                            k::R_PAREN => 1,
                            _ => 0,
                        }
                    }
                    _ => 1,
                };
                match alternative {
                    0 => {
                        at += 1;
                        at = expr(p, at, 0)?;
                    }
                    1 => {
                        break;
                    }
                    _ => return None,
                }
            }
            match p.kind(at) {
                k::COMMA => {
                    at += 1;
                }
                _ => {}
            }
            at = p.expect(at, k::R_PAREN)?;
            p.close(start, k::ISSET_EXPR, at);
        }
        6 => {
            at += 1;
            at = p.expect(at, k::L_PAREN)?;
            at = expr(p, at, 0)?;
            at = p.expect(at, k::R_PAREN)?;
            at = p.expect(at, k::L_BRACE)?;
            match p
                .case(
                    at,
                    &const {
                        cases::<
                            TOKENS,
                        >(
                            &[
                                &[
                                    k::IDENTIFIER,
                                    k::QUALIFIED_NAME,
                                    k::FULLY_QUALIFIED_NAME,
                                    k::RELATIVE_NAME,
                                    k::VARIABLE,
                                    k::INTEGER,
                                    k::FLOAT,
                                    k::CONSTANT_STRING,
                                    k::STRING_VAR_NAME,
                                    k::HEREDOC_START,
                                    k::L_PAREN,
                                    k::L_BRACKET,
                                    k::PLUS,
                                    k::MINUS,
                                    k::BANG,
                                    k::TILDE,
                                    k::AT,
                                    k::DOLLAR,
                                    k::DOUBLE_QUOTE,
                                    k::BACKTICK,
                                    k::BACKSLASH,
                                    k::ATTRIBUTE_OPEN,
                                    k::INCREMENT,
                                    k::DECREMENT,
                                    k::INT_CAST,
                                    k::FLOAT_CAST,
                                    k::STRING_CAST,
                                    k::ARRAY_CAST,
                                    k::OBJECT_CAST,
                                    k::BOOL_CAST,
                                    k::UNSET_CAST,
                                    k::ARRAY_KW,
                                    k::CLONE_KW,
                                    k::DEFAULT_KW,
                                    k::EMPTY_KW,
                                    k::EVAL_KW,
                                    k::EXIT_KW,
                                    k::FN_KW,
                                    k::FUNCTION_KW,
                                    k::INCLUDE_KW,
                                    k::INCLUDE_ONCE_KW,
                                    k::ISSET_KW,
                                    k::LIST_KW,
                                    k::MATCH_KW,
                                    k::NAMESPACE_KW,
                                    k::NEW_KW,
                                    k::PRINT_KW,
                                    k::READONLY_KW,
                                    k::REQUIRE_KW,
                                    k::REQUIRE_ONCE_KW,
                                    k::STATIC_KW,
                                    k::THROW_KW,
                                    k::YIELD_KW,
                                    k::MAGIC_CLASS_KW,
                                    k::MAGIC_DIR_KW,
                                    k::MAGIC_FILE_KW,
                                    k::MAGIC_FUNCTION_KW,
                                    k::MAGIC_LINE_KW,
                                    k::MAGIC_METHOD_KW,
                                    k::MAGIC_NAMESPACE_KW,
                                    k::MAGIC_PROPERTY_KW,
                                    k::MAGIC_TRAIT_KW,
                                    k::YIELD_FROM_KW,
                                ],
                            ],
                        )
                    },
                )
            {
                1 => {
                    at = match_arm(p, at)?;
                    loop {
                        let alternative = match p.kind(at) {
                            k::COMMA => {
                                match p.kind(at + 1) {
                                    k::R_BRACE => 1,
                                    _ => 0,
                                }
                            }
                            _ => 1,
                        };
                        match alternative {
                            0 => {
                                at += 1;
                                at = match_arm(p, at)?;
                            }
                            1 => {
                                break;
                            }
                            _ => return None,
                        }
                    }
                    match p.kind(at) {
                        k::COMMA => {
                            at += 1;
                        }
                        _ => {}
                    }
                }
                _ => {}
            }
            at = p.expect(at, k::R_BRACE)?;
            p.close(start, k::MATCH_EXPR, at);
        }
        _ => {
            return None;
        }
    }
    Some(at)
}
fn match_arm(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    match p.kind(at) {
        k::DEFAULT_KW => {
            at += 1;
        }
        _ => {
            at = expr(p, at, 0)?;
            loop {
                let alternative = match p.kind(at) {
                    k::COMMA => {
                        match p.kind(at + 1) {
                            k::DOUBLE_ARROW => 1,
                            _ => 0,
                        }
                    }
                    _ => 1,
                };
                match alternative {
                    0 => {
                        at += 1;
                        at = expr(p, at, 0)?;
                    }
                    1 => {
                        break;
                    }
                    _ => return None,
                }
            }
        }
    }
    match p.kind(at) {
        k::COMMA => {
            at += 1;
        }
        _ => {}
    }
    at = p.expect(at, k::DOUBLE_ARROW)?;
    at = expr(p, at, 0)?;
    p.close(start, k::MATCH_ARM, at);
    Some(at)
}
fn closure(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    loop {
        match p.kind(at) {
            k::ATTRIBUTE_OPEN => {
                at = attribute_group(p, at)?;
            }
            _ => {
                break;
            }
        }
    }
    match p.kind(at) {
        k::STATIC_KW => {
            at += 1;
        }
        _ => {}
    }
    match p.kind(at) {
        k::FN_KW => {
            at += 1;
            match p.kind(at) {
                k::AMPERSAND_BEFORE_VARIABLE | k::AMPERSAND => {
                    at += 1;
                }
                _ => {}
            }
            at = signature(p, at)?;
            at = p.expect(at, k::DOUBLE_ARROW)?;
            at = expr(p, at, 0)?;
            p.close(start, k::ARROW_FUNCTION_EXPR, at);
        }
        k::FUNCTION_KW => {
            at += 1;
            match p.kind(at) {
                k::AMPERSAND_BEFORE_VARIABLE | k::AMPERSAND => {
                    at += 1;
                }
                _ => {}
            }
            at = parameter_list(p, at)?;
            match p.kind(at) {
                k::USE_KW => {
                    at = capture_list(p, at)?;
                }
                _ => {}
            }
            match p.kind(at) {
                k::COLON => {
                    at += 1;
                    at = type_(p, at)?;
                }
                _ => {}
            }
            at = block(p, at)?;
            p.close(start, k::CLOSURE_EXPR, at);
        }
        _ => {
            return None;
        }
    }
    Some(at)
}
fn capture_list(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::USE_KW)?;
    at = p.expect(at, k::L_PAREN)?;
    at = capture(p, at)?;
    loop {
        let alternative = match p.kind(at) {
            k::COMMA => {
                match p.kind(at + 1) {
                    k::R_PAREN => 1,
                    _ => 0,
                }
            }
            _ => 1,
        };
        match alternative {
            0 => {
                at += 1;
                at = capture(p, at)?;
            }
            1 => {
                break;
            }
            _ => return None,
        }
    }
    match p.kind(at) {
        k::COMMA => {
            at += 1;
        }
        _ => {}
    }
    at = p.expect(at, k::R_PAREN)?;
    p.close(start, k::CAPTURE_LIST, at);
    Some(at)
}
#[inline(always)]
fn capture(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    match p.kind(at) {
        k::AMPERSAND_BEFORE_VARIABLE | k::AMPERSAND => {
            at += 1;
        }
        _ => {}
    }
    at = p.expect(at, k::VARIABLE)?;
    p.close(start, k::CAPTURE, at);
    Some(at)
}
fn chain(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    p.check_depth()?;
    let start = p.mark(at);
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::QUALIFIED_NAME,
                            k::FULLY_QUALIFIED_NAME,
                            k::RELATIVE_NAME,
                            k::BACKSLASH,
                            k::NAMESPACE_KW,
                            k::STATIC_KW,
                        ],
                        &[k::CONSTANT_STRING],
                        &[k::L_PAREN],
                        &[k::L_BRACKET, k::ARRAY_KW],
                        &[k::DOUBLE_QUOTE],
                        &[k::LIST_KW],
                        &[k::NEW_KW],
                        &[k::READONLY_KW],
                        &[
                            k::MAGIC_CLASS_KW,
                            k::MAGIC_DIR_KW,
                            k::MAGIC_FILE_KW,
                            k::MAGIC_FUNCTION_KW,
                            k::MAGIC_LINE_KW,
                            k::MAGIC_METHOD_KW,
                            k::MAGIC_NAMESPACE_KW,
                            k::MAGIC_PROPERTY_KW,
                            k::MAGIC_TRAIT_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            at = name(p, at)?;
            match p.kind(at) {
                k::L_PAREN => {
                    at = argument_list(p, at)?;
                    p.close(start, k::CALL_EXPR, at);
                }
                k::DOUBLE_COLON => {
                    at += 1;
                    let alternative = match p.kind(at) {
                        k::VARIABLE | k::DOLLAR => {
                            if p.test(INDEX_BINDS_TO_NAME, at) {
                                if lookahead::indexed_call_head(p, at)? { 1 } else { 2 }
                            } else {
                                2
                            }
                        }
                        _ => 0,
                    };
                    match alternative {
                        0 => {
                            at = static_name(p, at)?;
                            match p.kind(at) {
                                k::L_PAREN => {
                                    at = argument_list(p, at)?;
                                    p.close(start, k::STATIC_CALL_EXPR, at);
                                }
                                _ => {
                                    p.close(start, k::CLASS_CONSTANT_EXPR, at);
                                }
                            }
                        }
                        1 => {
                            at = php5_static_method(p, at)?;
                            at = argument_list(p, at)?;
                            p.close(start, k::STATIC_CALL_EXPR, at);
                        }
                        2 => {
                            at = variable(p, at)?;
                            match p.kind(at) {
                                k::L_PAREN => {
                                    at = argument_list(p, at)?;
                                    p.close(start, k::STATIC_CALL_EXPR, at);
                                }
                                _ => {
                                    p.close(start, k::STATIC_PROPERTY_EXPR, at);
                                }
                            }
                        }
                        _ => return None,
                    }
                }
                _ => {
                    p.close(start, k::CONSTANT_EXPR, at);
                }
            }
        }
        2 => {
            at += 1;
            p.close(start, k::STRING_LITERAL, at);
        }
        3 => {
            at = paren_expr(p, at)?;
        }
        4 => {
            at = array_expr(p, at)?;
        }
        5 => {
            at = interpolated_string(p, at)?;
        }
        6 => {
            at = list_expr(p, at)?;
        }
        7 => {
            at += 1;
            match p
                .case(
                    at,
                    &const {
                        cases::<
                            TOKENS,
                        >(
                            &[
                                &[
                                    k::ATTRIBUTE_OPEN,
                                    k::ABSTRACT_KW,
                                    k::CLASS_KW,
                                    k::FINAL_KW,
                                    k::READONLY_KW,
                                ],
                            ],
                        )
                    },
                )
            {
                1 => {
                    at = anonymous_class(p, at)?;
                }
                _ => {
                    at = class_reference(p, at)?;
                    match p.kind(at) {
                        k::L_PAREN => {
                            at = argument_list(p, at)?;
                        }
                        _ => {}
                    }
                    if !p.test(NEW_CAN_END, at) {
                        return None;
                    }
                }
            }
            p.close(start, k::NEW_EXPR, at);
        }
        8 => {
            at = readonly_name(p, at)?;
            at = argument_list(p, at)?;
            p.close(start, k::CALL_EXPR, at);
        }
        9 => {
            at += 1;
            p.close(start, k::MAGIC_CONSTANT_EXPR, at);
        }
        _ => {
            at = variable(p, at)?;
        }
    }
    loop {
        let alternative = match p
            .case(
                at,
                &const {
                    cases::<
                        TOKENS,
                    >(
                        &[
                            &[k::L_PAREN],
                            &[k::L_BRACKET],
                            &[k::L_BRACE],
                            &[k::ARROW, k::NULLSAFE_ARROW],
                            &[k::DOUBLE_COLON],
                        ],
                    )
                },
            )
        {
            1 => 2,
            2 => 1,
            3 => if p.test(BRACES_CAN_INDEX, at) { 1 } else { 4 }
            4 => 0,
            5 => 3,
            _ => 4,
        };
        match alternative {
            0 => {
                at += 1;
                at = member_name(p, at)?;
                match p.kind(at) {
                    k::L_PAREN => {
                        at = argument_list(p, at)?;
                        p.close(start, k::METHOD_CALL_EXPR, at);
                    }
                    _ => {
                        p.close(start, k::PROPERTY_EXPR, at);
                    }
                }
            }
            1 => {
                at = index(p, at)?;
                p.close(start, k::INDEX_EXPR, at);
            }
            2 => {
                at = argument_list(p, at)?;
                p.close(start, k::CALL_EXPR, at);
            }
            3 => {
                at += 1;
                let alternative = match p.kind(at) {
                    k::VARIABLE | k::DOLLAR => {
                        if p.test(INDEX_BINDS_TO_NAME, at) {
                            if lookahead::indexed_call_head(p, at)? { 1 } else { 2 }
                        } else {
                            2
                        }
                    }
                    _ => 0,
                };
                match alternative {
                    0 => {
                        at = static_name(p, at)?;
                        match p.kind(at) {
                            k::L_PAREN => {
                                at = argument_list(p, at)?;
                                p.close(start, k::STATIC_CALL_EXPR, at);
                            }
                            _ => {
                                p.close(start, k::CLASS_CONSTANT_EXPR, at);
                            }
                        }
                    }
                    1 => {
                        at = php5_static_method(p, at)?;
                        at = argument_list(p, at)?;
                        p.close(start, k::STATIC_CALL_EXPR, at);
                    }
                    2 => {
                        at = variable(p, at)?;
                        match p.kind(at) {
                            k::L_PAREN => {
                                at = argument_list(p, at)?;
                                p.close(start, k::STATIC_CALL_EXPR, at);
                            }
                            _ => {
                                p.close(start, k::STATIC_PROPERTY_EXPR, at);
                            }
                        }
                    }
                    _ => return None,
                }
            }
            4 => {
                break;
            }
            _ => return None,
        }
    }
    Some(at)
}
#[inline(always)]
fn arrow(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (k::ARROW | k::NULLSAFE_ARROW) = p.kind(at) else { return None };
    at += 1;
    Some(at)
}
fn index(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    match p.kind(at) {
        k::L_BRACKET => {
            at += 1;
            match p
                .case(
                    at,
                    &const {
                        cases::<
                            TOKENS,
                        >(
                            &[
                                &[
                                    k::IDENTIFIER,
                                    k::QUALIFIED_NAME,
                                    k::FULLY_QUALIFIED_NAME,
                                    k::RELATIVE_NAME,
                                    k::VARIABLE,
                                    k::INTEGER,
                                    k::FLOAT,
                                    k::CONSTANT_STRING,
                                    k::STRING_VAR_NAME,
                                    k::HEREDOC_START,
                                    k::L_PAREN,
                                    k::L_BRACKET,
                                    k::PLUS,
                                    k::MINUS,
                                    k::BANG,
                                    k::TILDE,
                                    k::AT,
                                    k::DOLLAR,
                                    k::DOUBLE_QUOTE,
                                    k::BACKTICK,
                                    k::BACKSLASH,
                                    k::ATTRIBUTE_OPEN,
                                    k::INCREMENT,
                                    k::DECREMENT,
                                    k::INT_CAST,
                                    k::FLOAT_CAST,
                                    k::STRING_CAST,
                                    k::ARRAY_CAST,
                                    k::OBJECT_CAST,
                                    k::BOOL_CAST,
                                    k::UNSET_CAST,
                                    k::ARRAY_KW,
                                    k::CLONE_KW,
                                    k::EMPTY_KW,
                                    k::EVAL_KW,
                                    k::EXIT_KW,
                                    k::FN_KW,
                                    k::FUNCTION_KW,
                                    k::INCLUDE_KW,
                                    k::INCLUDE_ONCE_KW,
                                    k::ISSET_KW,
                                    k::LIST_KW,
                                    k::MATCH_KW,
                                    k::NAMESPACE_KW,
                                    k::NEW_KW,
                                    k::PRINT_KW,
                                    k::READONLY_KW,
                                    k::REQUIRE_KW,
                                    k::REQUIRE_ONCE_KW,
                                    k::STATIC_KW,
                                    k::THROW_KW,
                                    k::YIELD_KW,
                                    k::MAGIC_CLASS_KW,
                                    k::MAGIC_DIR_KW,
                                    k::MAGIC_FILE_KW,
                                    k::MAGIC_FUNCTION_KW,
                                    k::MAGIC_LINE_KW,
                                    k::MAGIC_METHOD_KW,
                                    k::MAGIC_NAMESPACE_KW,
                                    k::MAGIC_PROPERTY_KW,
                                    k::MAGIC_TRAIT_KW,
                                    k::YIELD_FROM_KW,
                                ],
                            ],
                        )
                    },
                )
            {
                1 => {
                    at = expr(p, at, 0)?;
                }
                _ => {}
            }
            at = p.expect(at, k::R_BRACKET)?;
        }
        k::L_BRACE => {
            if !p.test(BRACES_CAN_INDEX, at) {
                return None;
            }
            at += 1;
            at = expr(p, at, 0)?;
            at = p.expect(at, k::R_BRACE)?;
        }
        _ => {
            return None;
        }
    }
    Some(at)
}
#[inline(always)]
fn magic_constant(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (1) = p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::MAGIC_CLASS_KW,
                            k::MAGIC_DIR_KW,
                            k::MAGIC_FILE_KW,
                            k::MAGIC_FUNCTION_KW,
                            k::MAGIC_LINE_KW,
                            k::MAGIC_METHOD_KW,
                            k::MAGIC_NAMESPACE_KW,
                            k::MAGIC_PROPERTY_KW,
                            k::MAGIC_TRAIT_KW,
                        ],
                    ],
                )
            },
        ) else { return None };
    at += 1;
    Some(at)
}
#[inline(always)]
fn paren_expr(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::L_PAREN)?;
    at = expr(p, at, 0)?;
    at = p.expect(at, k::R_PAREN)?;
    p.close(start, k::PAREN_EXPR, at);
    Some(at)
}
#[inline(always)]
fn variable(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    fn in_full(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
        p.check_depth()?;
        let start = p.mark(at);
        match p.kind(at) {
            k::DOLLAR => {
                at += 1;
                match p.kind(at) {
                    k::L_BRACE => {
                        at += 1;
                        at = expr(p, at, 0)?;
                        at = p.expect(at, k::R_BRACE)?;
                    }
                    _ => {
                        at = inner_variable(p, at)?;
                    }
                }
                p.close(start, k::DYNAMIC_VARIABLE_EXPR, at);
            }
            _ => {
                at = plain_variable(p, at)?;
            }
        }
        Some(at)
    }
    if p
        .leaf(
            at,
            &const { leaves::<TOKENS>(&[(k::VARIABLE, k::VARIABLE_EXPR)], &[k::EOF]) },
        )
    {
        Some(at + 1)
    } else {
        in_full(p, at)
    }
}
#[inline(always)]
fn plain_variable(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::VARIABLE)?;
    p.close(start, k::VARIABLE_EXPR, at);
    Some(at)
}
#[inline(always)]
fn inner_variable(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let alternative = match p.kind(at) {
        k::VARIABLE | k::DOLLAR => if p.test(INDEX_BINDS_TO_NAME, at) { 0 } else { 1 }
        _ => return None,
    };
    match alternative {
        0 => {
            if !p.test(INDEX_BINDS_TO_NAME, at) {
                return None;
            }
            at = indexed_variable(p, at)?;
        }
        1 => {
            if p.test(INDEX_BINDS_TO_NAME, at) {
                return None;
            }
            at = variable(p, at)?;
        }
        _ => return None,
    }
    Some(at)
}
#[inline(always)]
fn indexed_variable(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = variable(p, at)?;
    loop {
        let alternative = match p.kind(at) {
            k::L_BRACKET => 0,
            k::L_BRACE => if p.test(BRACES_CAN_INDEX, at) { 0 } else { 1 }
            _ => 1,
        };
        match alternative {
            0 => {
                at = index(p, at)?;
                p.close(start, k::INDEX_EXPR, at);
            }
            1 => {
                break;
            }
            _ => return None,
        }
    }
    Some(at)
}
#[inline(always)]
fn php5_static_method(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    if !p.test(INDEX_BINDS_TO_NAME, at) {
        return None;
    }
    if !lookahead::indexed_call_head(p, at)? {
        return None;
    }
    at = indexed_variable(p, at)?;
    Some(at)
}
#[inline(always)]
fn indexed_call_head(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    at = variable(p, at)?;
    loop {
        at = index(p, at)?;
        match p.kind(at) {
            k::L_BRACKET | k::L_BRACE => {}
            _ => {
                break;
            }
        }
    }
    at = p.expect(at, k::L_PAREN)?;
    Some(at)
}
#[inline(always)]
fn member_name(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    match p.kind(at) {
        k::VARIABLE | k::DOLLAR => {
            at = inner_variable(p, at)?;
        }
        k::L_BRACE => {
            at = braced_name(p, at)?;
        }
        _ => {
            at = plain_member_name(p, at)?;
        }
    }
    Some(at)
}
#[inline(always)]
fn static_name(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::ABSTRACT_KW,
                            k::AND_KW,
                            k::ARRAY_KW,
                            k::AS_KW,
                            k::BREAK_KW,
                            k::CALLABLE_KW,
                            k::CASE_KW,
                            k::CATCH_KW,
                            k::CLASS_KW,
                            k::CLONE_KW,
                            k::CONST_KW,
                            k::CONTINUE_KW,
                            k::DECLARE_KW,
                            k::DEFAULT_KW,
                            k::DO_KW,
                            k::ECHO_KW,
                            k::ELSE_KW,
                            k::ELSEIF_KW,
                            k::EMPTY_KW,
                            k::ENDDECLARE_KW,
                            k::ENDFOR_KW,
                            k::ENDFOREACH_KW,
                            k::ENDIF_KW,
                            k::ENDSWITCH_KW,
                            k::ENDWHILE_KW,
                            k::ENUM_KW,
                            k::EVAL_KW,
                            k::EXIT_KW,
                            k::EXTENDS_KW,
                            k::FINAL_KW,
                            k::FINALLY_KW,
                            k::FN_KW,
                            k::FOR_KW,
                            k::FOREACH_KW,
                            k::FUNCTION_KW,
                            k::GLOBAL_KW,
                            k::GOTO_KW,
                            k::IF_KW,
                            k::IMPLEMENTS_KW,
                            k::INCLUDE_KW,
                            k::INCLUDE_ONCE_KW,
                            k::INSTANCEOF_KW,
                            k::INSTEADOF_KW,
                            k::INTERFACE_KW,
                            k::ISSET_KW,
                            k::LIST_KW,
                            k::MATCH_KW,
                            k::NAMESPACE_KW,
                            k::NEW_KW,
                            k::OR_KW,
                            k::PRINT_KW,
                            k::PRIVATE_KW,
                            k::PROTECTED_KW,
                            k::PUBLIC_KW,
                            k::READONLY_KW,
                            k::REQUIRE_KW,
                            k::REQUIRE_ONCE_KW,
                            k::RETURN_KW,
                            k::STATIC_KW,
                            k::SWITCH_KW,
                            k::THROW_KW,
                            k::TRAIT_KW,
                            k::TRY_KW,
                            k::UNSET_KW,
                            k::USE_KW,
                            k::VAR_KW,
                            k::WHILE_KW,
                            k::XOR_KW,
                            k::YIELD_KW,
                            k::MAGIC_CLASS_KW,
                            k::MAGIC_DIR_KW,
                            k::MAGIC_FILE_KW,
                            k::MAGIC_FUNCTION_KW,
                            k::MAGIC_LINE_KW,
                            k::MAGIC_METHOD_KW,
                            k::MAGIC_NAMESPACE_KW,
                            k::MAGIC_PROPERTY_KW,
                            k::MAGIC_TRAIT_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            p.relabel(at, k::IDENTIFIER);
            at += 1;
            p.close(start, k::PLAIN_MEMBER_NAME, at);
        }
        _ => {
            at = braced_name(p, at)?;
        }
    }
    Some(at)
}
#[inline(always)]
fn plain_member_name(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::IDENTIFIER)?;
    p.close(start, k::PLAIN_MEMBER_NAME, at);
    Some(at)
}
#[inline(always)]
fn braced_name(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::L_BRACE)?;
    at = expr(p, at, 0)?;
    at = p.expect(at, k::R_BRACE)?;
    p.close(start, k::BRACED_NAME, at);
    Some(at)
}
#[inline(always)]
fn class_reference(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let alternative = match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::QUALIFIED_NAME,
                            k::FULLY_QUALIFIED_NAME,
                            k::RELATIVE_NAME,
                            k::BACKSLASH,
                            k::NAMESPACE_KW,
                            k::STATIC_KW,
                        ],
                        &[k::VARIABLE, k::DOLLAR],
                        &[k::L_PAREN],
                    ],
                )
            },
        )
    {
        1 => if lookahead::class_variable_head(p, at)? { 0 } else { 1 }
        2 => 0,
        3 => 2,
        _ => 1,
    };
    match alternative {
        0 => {
            if !lookahead::class_variable_head(p, at)? {
                return None;
            }
            at = class_variable(p, at)?;
        }
        1 => {
            at = name(p, at)?;
        }
        2 => {
            at = paren_expr(p, at)?;
        }
        _ => return None,
    }
    Some(at)
}
#[inline(always)]
fn class_variable_head(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::QUALIFIED_NAME,
                            k::FULLY_QUALIFIED_NAME,
                            k::RELATIVE_NAME,
                            k::BACKSLASH,
                            k::NAMESPACE_KW,
                            k::STATIC_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            at = name(p, at)?;
            at = p.expect(at, k::DOUBLE_COLON)?;
        }
        _ => {}
    }
    let (k::VARIABLE | k::DOLLAR) = p.kind(at) else { return None };
    at += 1;
    Some(at)
}
fn class_variable(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::QUALIFIED_NAME,
                            k::FULLY_QUALIFIED_NAME,
                            k::RELATIVE_NAME,
                            k::BACKSLASH,
                            k::NAMESPACE_KW,
                            k::STATIC_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            at = name(p, at)?;
            at = p.expect(at, k::DOUBLE_COLON)?;
            at = variable(p, at)?;
            p.close(start, k::STATIC_PROPERTY_EXPR, at);
        }
        _ => {
            at = variable(p, at)?;
        }
    }
    loop {
        let alternative = match p
            .case(
                at,
                &const {
                    cases::<
                        TOKENS,
                    >(
                        &[
                            &[k::L_BRACKET],
                            &[k::L_BRACE],
                            &[k::ARROW, k::NULLSAFE_ARROW],
                            &[k::DOUBLE_COLON],
                        ],
                    )
                },
            )
        {
            1 => 0,
            2 => if p.test(BRACES_CAN_INDEX, at) { 0 } else { 3 }
            3 => 1,
            4 => 2,
            _ => 3,
        };
        match alternative {
            0 => {
                at = index(p, at)?;
                p.close(start, k::INDEX_EXPR, at);
            }
            1 => {
                at += 1;
                at = member_name(p, at)?;
                p.close(start, k::PROPERTY_EXPR, at);
            }
            2 => {
                at += 1;
                at = variable(p, at)?;
                p.close(start, k::STATIC_PROPERTY_EXPR, at);
            }
            3 => {
                break;
            }
            _ => return None,
        }
    }
    Some(at)
}
fn anonymous_class(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    loop {
        match p.kind(at) {
            k::ATTRIBUTE_OPEN => {
                at = attribute_group(p, at)?;
            }
            _ => {
                break;
            }
        }
    }
    loop {
        match p.kind(at) {
            k::ABSTRACT_KW | k::FINAL_KW | k::READONLY_KW => {
                at += 1;
            }
            _ => {
                break;
            }
        }
    }
    at = p.expect(at, k::CLASS_KW)?;
    match p.kind(at) {
        k::L_PAREN => {
            at = argument_list(p, at)?;
        }
        _ => {}
    }
    match p.kind(at) {
        k::EXTENDS_KW => {
            at = extends_clause(p, at)?;
        }
        _ => {}
    }
    match p.kind(at) {
        k::IMPLEMENTS_KW => {
            at = implements_clause(p, at)?;
        }
        _ => {}
    }
    at = class_body(p, at)?;
    p.close(start, k::ANONYMOUS_CLASS, at);
    Some(at)
}
fn argument_list(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    p.check_depth()?;
    let start = p.mark(at);
    at = p.expect(at, k::L_PAREN)?;
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::QUALIFIED_NAME,
                            k::FULLY_QUALIFIED_NAME,
                            k::RELATIVE_NAME,
                            k::VARIABLE,
                            k::INTEGER,
                            k::FLOAT,
                            k::CONSTANT_STRING,
                            k::STRING_VAR_NAME,
                            k::HEREDOC_START,
                            k::AMPERSAND_BEFORE_VARIABLE,
                            k::L_PAREN,
                            k::L_BRACKET,
                            k::QUESTION,
                            k::PLUS,
                            k::MINUS,
                            k::BANG,
                            k::TILDE,
                            k::AT,
                            k::DOLLAR,
                            k::DOUBLE_QUOTE,
                            k::BACKTICK,
                            k::AMPERSAND,
                            k::BACKSLASH,
                            k::ELLIPSIS,
                            k::ATTRIBUTE_OPEN,
                            k::INCREMENT,
                            k::DECREMENT,
                            k::INT_CAST,
                            k::FLOAT_CAST,
                            k::STRING_CAST,
                            k::ARRAY_CAST,
                            k::OBJECT_CAST,
                            k::BOOL_CAST,
                            k::UNSET_CAST,
                            k::ABSTRACT_KW,
                            k::AND_KW,
                            k::ARRAY_KW,
                            k::AS_KW,
                            k::BREAK_KW,
                            k::CALLABLE_KW,
                            k::CASE_KW,
                            k::CATCH_KW,
                            k::CLASS_KW,
                            k::CLONE_KW,
                            k::CONST_KW,
                            k::CONTINUE_KW,
                            k::DECLARE_KW,
                            k::DEFAULT_KW,
                            k::DO_KW,
                            k::ECHO_KW,
                            k::ELSE_KW,
                            k::ELSEIF_KW,
                            k::EMPTY_KW,
                            k::ENDDECLARE_KW,
                            k::ENDFOR_KW,
                            k::ENDFOREACH_KW,
                            k::ENDIF_KW,
                            k::ENDSWITCH_KW,
                            k::ENDWHILE_KW,
                            k::ENUM_KW,
                            k::EVAL_KW,
                            k::EXIT_KW,
                            k::EXTENDS_KW,
                            k::FINAL_KW,
                            k::FINALLY_KW,
                            k::FN_KW,
                            k::FOR_KW,
                            k::FOREACH_KW,
                            k::FUNCTION_KW,
                            k::GLOBAL_KW,
                            k::GOTO_KW,
                            k::IF_KW,
                            k::IMPLEMENTS_KW,
                            k::INCLUDE_KW,
                            k::INCLUDE_ONCE_KW,
                            k::INSTANCEOF_KW,
                            k::INSTEADOF_KW,
                            k::INTERFACE_KW,
                            k::ISSET_KW,
                            k::LIST_KW,
                            k::MATCH_KW,
                            k::NAMESPACE_KW,
                            k::NEW_KW,
                            k::OR_KW,
                            k::PRINT_KW,
                            k::PRIVATE_KW,
                            k::PROTECTED_KW,
                            k::PUBLIC_KW,
                            k::READONLY_KW,
                            k::REQUIRE_KW,
                            k::REQUIRE_ONCE_KW,
                            k::RETURN_KW,
                            k::STATIC_KW,
                            k::SWITCH_KW,
                            k::THROW_KW,
                            k::TRAIT_KW,
                            k::TRY_KW,
                            k::UNSET_KW,
                            k::USE_KW,
                            k::VAR_KW,
                            k::WHILE_KW,
                            k::XOR_KW,
                            k::YIELD_KW,
                            k::MAGIC_CLASS_KW,
                            k::MAGIC_DIR_KW,
                            k::MAGIC_FILE_KW,
                            k::MAGIC_FUNCTION_KW,
                            k::MAGIC_LINE_KW,
                            k::MAGIC_METHOD_KW,
                            k::MAGIC_NAMESPACE_KW,
                            k::MAGIC_PROPERTY_KW,
                            k::MAGIC_TRAIT_KW,
                            k::YIELD_FROM_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            at = argument(p, at)?;
            loop {
                let alternative = match p.kind(at) {
                    k::COMMA => {
                        match p.kind(at + 1) {
                            k::R_PAREN => 1,
                            _ => 0,
                        }
                    }
                    _ => 1,
                };
                match alternative {
                    0 => {
                        at += 1;
                        at = argument(p, at)?;
                    }
                    1 => {
                        break;
                    }
                    _ => return None,
                }
            }
            match p.kind(at) {
                k::COMMA => {
                    at += 1;
                }
                _ => {}
            }
        }
        _ => {}
    }
    at = p.expect(at, k::R_PAREN)?;
    p.close(start, k::ARGUMENT_LIST, at);
    Some(at)
}
fn argument(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    let alternative = match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::EXIT_KW,
                            k::FN_KW,
                            k::FUNCTION_KW,
                            k::INCLUDE_KW,
                            k::INCLUDE_ONCE_KW,
                            k::NAMESPACE_KW,
                            k::NEW_KW,
                            k::PRINT_KW,
                            k::REQUIRE_KW,
                            k::REQUIRE_ONCE_KW,
                            k::STATIC_KW,
                            k::THROW_KW,
                            k::YIELD_KW,
                            k::MAGIC_CLASS_KW,
                            k::MAGIC_DIR_KW,
                            k::MAGIC_FILE_KW,
                            k::MAGIC_FUNCTION_KW,
                            k::MAGIC_LINE_KW,
                            k::MAGIC_METHOD_KW,
                            k::MAGIC_NAMESPACE_KW,
                            k::MAGIC_PROPERTY_KW,
                            k::MAGIC_TRAIT_KW,
                        ],
                        &[k::AMPERSAND_BEFORE_VARIABLE, k::AMPERSAND],
                        &[k::QUESTION],
                        &[k::ELLIPSIS],
                        &[
                            k::ABSTRACT_KW,
                            k::AND_KW,
                            k::AS_KW,
                            k::BREAK_KW,
                            k::CALLABLE_KW,
                            k::CASE_KW,
                            k::CATCH_KW,
                            k::CLASS_KW,
                            k::CONST_KW,
                            k::CONTINUE_KW,
                            k::DECLARE_KW,
                            k::DEFAULT_KW,
                            k::DO_KW,
                            k::ECHO_KW,
                            k::ELSE_KW,
                            k::ELSEIF_KW,
                            k::ENDDECLARE_KW,
                            k::ENDFOR_KW,
                            k::ENDFOREACH_KW,
                            k::ENDIF_KW,
                            k::ENDSWITCH_KW,
                            k::ENDWHILE_KW,
                            k::ENUM_KW,
                            k::EXTENDS_KW,
                            k::FINAL_KW,
                            k::FINALLY_KW,
                            k::FOR_KW,
                            k::FOREACH_KW,
                            k::GLOBAL_KW,
                            k::GOTO_KW,
                            k::IF_KW,
                            k::IMPLEMENTS_KW,
                            k::INSTANCEOF_KW,
                            k::INSTEADOF_KW,
                            k::INTERFACE_KW,
                            k::OR_KW,
                            k::PRIVATE_KW,
                            k::PROTECTED_KW,
                            k::PUBLIC_KW,
                            k::RETURN_KW,
                            k::SWITCH_KW,
                            k::TRAIT_KW,
                            k::TRY_KW,
                            k::UNSET_KW,
                            k::USE_KW,
                            k::VAR_KW,
                            k::WHILE_KW,
                            k::XOR_KW,
                        ],
                        &[
                            k::ARRAY_KW,
                            k::EMPTY_KW,
                            k::EVAL_KW,
                            k::ISSET_KW,
                            k::LIST_KW,
                            k::MATCH_KW,
                            k::READONLY_KW,
                        ],
                        &[k::CLONE_KW],
                    ],
                )
            },
        )
    {
        1 => {
            match p.kind(at + 1) {
                k::COLON => 2,
                _ => 0,
            }
        }
        2 => 1,
        3 => 3,
        4 => 4,
        5 => 2,
        6 => {
            match p.kind(at + 1) {
                k::L_PAREN => 0,
                _ => 2,
            }
        }
        7 => {
            if lookahead::clone_call_head(p, at)? {
                0
            } else {
                match p.kind(at + 1) {
                    k::COLON => 2,
                    _ => 0,
                }
            }
        }
        _ => 0,
    };
    match alternative {
        0 => {
            at = expr(p, at, 0)?;
        }
        1 => {
            at = reference_expr(p, at)?;
        }
        2 => {
            p.relabel(at, k::IDENTIFIER);
            at += 1;
            at = p.expect(at, k::COLON)?;
            match p.kind(at) {
                k::QUESTION => {
                    at += 1;
                    p.close(start, k::PLACEHOLDER, at);
                }
                _ => {
                    at = expr(p, at, 0)?;
                    p.close(start, k::NAMED_ARGUMENT, at);
                }
            }
        }
        3 => {
            at += 1;
            p.close(start, k::PLACEHOLDER, at);
        }
        4 => {
            at += 1;
            match p
                .case(
                    at,
                    &const {
                        cases::<
                            TOKENS,
                        >(
                            &[
                                &[
                                    k::IDENTIFIER,
                                    k::QUALIFIED_NAME,
                                    k::FULLY_QUALIFIED_NAME,
                                    k::RELATIVE_NAME,
                                    k::VARIABLE,
                                    k::INTEGER,
                                    k::FLOAT,
                                    k::CONSTANT_STRING,
                                    k::STRING_VAR_NAME,
                                    k::HEREDOC_START,
                                    k::L_PAREN,
                                    k::L_BRACKET,
                                    k::PLUS,
                                    k::MINUS,
                                    k::BANG,
                                    k::TILDE,
                                    k::AT,
                                    k::DOLLAR,
                                    k::DOUBLE_QUOTE,
                                    k::BACKTICK,
                                    k::BACKSLASH,
                                    k::ATTRIBUTE_OPEN,
                                    k::INCREMENT,
                                    k::DECREMENT,
                                    k::INT_CAST,
                                    k::FLOAT_CAST,
                                    k::STRING_CAST,
                                    k::ARRAY_CAST,
                                    k::OBJECT_CAST,
                                    k::BOOL_CAST,
                                    k::UNSET_CAST,
                                    k::ARRAY_KW,
                                    k::CLONE_KW,
                                    k::EMPTY_KW,
                                    k::EVAL_KW,
                                    k::EXIT_KW,
                                    k::FN_KW,
                                    k::FUNCTION_KW,
                                    k::INCLUDE_KW,
                                    k::INCLUDE_ONCE_KW,
                                    k::ISSET_KW,
                                    k::LIST_KW,
                                    k::MATCH_KW,
                                    k::NAMESPACE_KW,
                                    k::NEW_KW,
                                    k::PRINT_KW,
                                    k::READONLY_KW,
                                    k::REQUIRE_KW,
                                    k::REQUIRE_ONCE_KW,
                                    k::STATIC_KW,
                                    k::THROW_KW,
                                    k::YIELD_KW,
                                    k::MAGIC_CLASS_KW,
                                    k::MAGIC_DIR_KW,
                                    k::MAGIC_FILE_KW,
                                    k::MAGIC_FUNCTION_KW,
                                    k::MAGIC_LINE_KW,
                                    k::MAGIC_METHOD_KW,
                                    k::MAGIC_NAMESPACE_KW,
                                    k::MAGIC_PROPERTY_KW,
                                    k::MAGIC_TRAIT_KW,
                                    k::YIELD_FROM_KW,
                                ],
                            ],
                        )
                    },
                )
            {
                1 => {
                    at = expr(p, at, 0)?;
                    p.close(start, k::SPREAD, at);
                }
                _ => {
                    p.close(start, k::VARIADIC_PLACEHOLDER, at);
                }
            }
        }
        _ => return None,
    }
    Some(at)
}
fn array_expr(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    match p.kind(at) {
        k::L_BRACKET => {
            at += 1;
            at = array_items(p, at)?;
            at = p.expect(at, k::R_BRACKET)?;
            p.close(start, k::ARRAY_EXPR, at);
        }
        k::ARRAY_KW => {
            at += 1;
            at = p.expect(at, k::L_PAREN)?;
            at = array_items(p, at)?;
            at = p.expect(at, k::R_PAREN)?;
            p.close(start, k::ARRAY_EXPR, at);
        }
        _ => {
            return None;
        }
    }
    Some(at)
}
#[inline(always)]
fn list_expr(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::LIST_KW)?;
    at = p.expect(at, k::L_PAREN)?;
    at = array_items(p, at)?;
    at = p.expect(at, k::R_PAREN)?;
    p.close(start, k::LIST_EXPR, at);
    Some(at)
}
#[inline(always)]
fn array_items(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::QUALIFIED_NAME,
                            k::FULLY_QUALIFIED_NAME,
                            k::RELATIVE_NAME,
                            k::VARIABLE,
                            k::INTEGER,
                            k::FLOAT,
                            k::CONSTANT_STRING,
                            k::STRING_VAR_NAME,
                            k::HEREDOC_START,
                            k::AMPERSAND_BEFORE_VARIABLE,
                            k::L_PAREN,
                            k::L_BRACKET,
                            k::PLUS,
                            k::MINUS,
                            k::BANG,
                            k::TILDE,
                            k::AT,
                            k::DOLLAR,
                            k::DOUBLE_QUOTE,
                            k::BACKTICK,
                            k::AMPERSAND,
                            k::BACKSLASH,
                            k::ELLIPSIS,
                            k::ATTRIBUTE_OPEN,
                            k::INCREMENT,
                            k::DECREMENT,
                            k::INT_CAST,
                            k::FLOAT_CAST,
                            k::STRING_CAST,
                            k::ARRAY_CAST,
                            k::OBJECT_CAST,
                            k::BOOL_CAST,
                            k::UNSET_CAST,
                            k::ARRAY_KW,
                            k::CLONE_KW,
                            k::EMPTY_KW,
                            k::EVAL_KW,
                            k::EXIT_KW,
                            k::FN_KW,
                            k::FUNCTION_KW,
                            k::INCLUDE_KW,
                            k::INCLUDE_ONCE_KW,
                            k::ISSET_KW,
                            k::LIST_KW,
                            k::MATCH_KW,
                            k::NAMESPACE_KW,
                            k::NEW_KW,
                            k::PRINT_KW,
                            k::READONLY_KW,
                            k::REQUIRE_KW,
                            k::REQUIRE_ONCE_KW,
                            k::STATIC_KW,
                            k::THROW_KW,
                            k::YIELD_KW,
                            k::MAGIC_CLASS_KW,
                            k::MAGIC_DIR_KW,
                            k::MAGIC_FILE_KW,
                            k::MAGIC_FUNCTION_KW,
                            k::MAGIC_LINE_KW,
                            k::MAGIC_METHOD_KW,
                            k::MAGIC_NAMESPACE_KW,
                            k::MAGIC_PROPERTY_KW,
                            k::MAGIC_TRAIT_KW,
                            k::YIELD_FROM_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            at = array_item(p, at)?;
        }
        _ => {}
    }
    loop {
        match p.kind(at) {
            k::COMMA => {
                at += 1;
                match p
                    .case(
                        at,
                        &const {
                            cases::<
                                TOKENS,
                            >(
                                &[
                                    &[
                                        k::IDENTIFIER,
                                        k::QUALIFIED_NAME,
                                        k::FULLY_QUALIFIED_NAME,
                                        k::RELATIVE_NAME,
                                        k::VARIABLE,
                                        k::INTEGER,
                                        k::FLOAT,
                                        k::CONSTANT_STRING,
                                        k::STRING_VAR_NAME,
                                        k::HEREDOC_START,
                                        k::AMPERSAND_BEFORE_VARIABLE,
                                        k::L_PAREN,
                                        k::L_BRACKET,
                                        k::PLUS,
                                        k::MINUS,
                                        k::BANG,
                                        k::TILDE,
                                        k::AT,
                                        k::DOLLAR,
                                        k::DOUBLE_QUOTE,
                                        k::BACKTICK,
                                        k::AMPERSAND,
                                        k::BACKSLASH,
                                        k::ELLIPSIS,
                                        k::ATTRIBUTE_OPEN,
                                        k::INCREMENT,
                                        k::DECREMENT,
                                        k::INT_CAST,
                                        k::FLOAT_CAST,
                                        k::STRING_CAST,
                                        k::ARRAY_CAST,
                                        k::OBJECT_CAST,
                                        k::BOOL_CAST,
                                        k::UNSET_CAST,
                                        k::ARRAY_KW,
                                        k::CLONE_KW,
                                        k::EMPTY_KW,
                                        k::EVAL_KW,
                                        k::EXIT_KW,
                                        k::FN_KW,
                                        k::FUNCTION_KW,
                                        k::INCLUDE_KW,
                                        k::INCLUDE_ONCE_KW,
                                        k::ISSET_KW,
                                        k::LIST_KW,
                                        k::MATCH_KW,
                                        k::NAMESPACE_KW,
                                        k::NEW_KW,
                                        k::PRINT_KW,
                                        k::READONLY_KW,
                                        k::REQUIRE_KW,
                                        k::REQUIRE_ONCE_KW,
                                        k::STATIC_KW,
                                        k::THROW_KW,
                                        k::YIELD_KW,
                                        k::MAGIC_CLASS_KW,
                                        k::MAGIC_DIR_KW,
                                        k::MAGIC_FILE_KW,
                                        k::MAGIC_FUNCTION_KW,
                                        k::MAGIC_LINE_KW,
                                        k::MAGIC_METHOD_KW,
                                        k::MAGIC_NAMESPACE_KW,
                                        k::MAGIC_PROPERTY_KW,
                                        k::MAGIC_TRAIT_KW,
                                        k::YIELD_FROM_KW,
                                    ],
                                ],
                            )
                        },
                    )
                {
                    1 => {
                        at = array_item(p, at)?;
                    }
                    _ => {}
                }
            }
            _ => {
                break;
            }
        }
    }
    Some(at)
}
fn array_item(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    match p.kind(at) {
        k::AMPERSAND_BEFORE_VARIABLE | k::AMPERSAND => {
            at = reference_expr(p, at)?;
        }
        k::ELLIPSIS => {
            at += 1;
            at = expr(p, at, 0)?;
            p.close(start, k::SPREAD, at);
        }
        _ => {
            at = expr(p, at, 0)?;
            match p.kind(at) {
                k::DOUBLE_ARROW => {
                    at += 1;
                    match p.kind(at) {
                        k::AMPERSAND_BEFORE_VARIABLE | k::AMPERSAND => {
                            at = reference_expr(p, at)?;
                        }
                        _ => {
                            at = expr(p, at, 0)?;
                        }
                    }
                    p.close(start, k::KEYED_ITEM, at);
                }
                _ => {}
            }
        }
    }
    Some(at)
}
#[inline(always)]
fn interpolated_string(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::DOUBLE_QUOTE)?;
    loop {
        at = string_part(p, at)?;
        match p
            .case(
                at,
                &const {
                    cases::<
                        TOKENS,
                    >(
                        &[
                            &[
                                k::VARIABLE,
                                k::STRING_TEXT,
                                k::CURLY_OPEN,
                                k::DOLLAR_OPEN_CURLY,
                            ],
                        ],
                    )
                },
            )
        {
            1 => {}
            _ => {
                break;
            }
        }
    }
    at = p.expect(at, k::DOUBLE_QUOTE)?;
    p.close(start, k::INTERPOLATED_STRING, at);
    Some(at)
}
fn string_part(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    match p.kind(at) {
        k::STRING_TEXT => {
            at += 1;
            p.close(start, k::TEXT_PART, at);
        }
        k::CURLY_OPEN => {
            at += 1;
            at = chain(p, at)?;
            at = p.expect(at, k::R_BRACE)?;
            p.close(start, k::INTERPOLATION, at);
        }
        k::DOLLAR_OPEN_CURLY => {
            at += 1;
            let alternative = match p.kind(at) {
                k::STRING_VAR_NAME => {
                    if p.test(VAR_NAME_STARTS_EXPRESSION, at) {
                        match p.kind(at + 1) {
                            k::L_BRACKET | k::R_BRACE => 0,
                            _ => 1,
                        }
                    } else {
                        0
                    }
                }
                _ => 1,
            };
            match alternative {
                0 => {
                    at += 1;
                    match p.kind(at) {
                        k::L_BRACKET => {
                            at += 1;
                            at = expr(p, at, 0)?;
                            at = p.expect(at, k::R_BRACKET)?;
                        }
                        _ => {}
                    }
                }
                1 => {
                    at = expr(p, at, 0)?;
                }
                _ => return None,
            }
            at = p.expect(at, k::R_BRACE)?;
            p.close(start, k::DOLLAR_INTERPOLATION, at);
        }
        _ => {
            at = simple_interpolation(p, at)?;
        }
    }
    Some(at)
}
#[inline(always)]
fn var_name_constant(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = var_name(p, at)?;
    p.close(start, k::CONSTANT_EXPR, at);
    Some(at)
}
#[inline(always)]
fn var_name(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    let (k::STRING_VAR_NAME) = p.kind(at) else { return None };
    p.relabel(at, k::IDENTIFIER);
    at += 1;
    p.close(start, k::NAME, at);
    Some(at)
}
fn simple_interpolation(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = plain_variable(p, at)?;
    match p.kind(at) {
        k::L_BRACKET => {
            at += 1;
            at = simple_index(p, at)?;
            at = p.expect(at, k::R_BRACKET)?;
            p.close(start, k::INDEX_EXPR, at);
        }
        k::ARROW | k::NULLSAFE_ARROW => {
            at += 1;
            at = plain_member_name(p, at)?;
            p.close(start, k::PROPERTY_EXPR, at);
        }
        _ => {}
    }
    Some(at)
}
#[inline(always)]
fn simple_index(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    fn in_full(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
        let start = p.mark(at);
        match p.kind(at) {
            k::IDENTIFIER | k::STRING_OFFSET_NUMBER | k::MINUS => {
                match p.kind(at) {
                    k::IDENTIFIER => {
                        at += 1;
                    }
                    k::STRING_OFFSET_NUMBER | k::MINUS => {
                        match p.kind(at) {
                            k::MINUS => {
                                at += 1;
                            }
                            _ => {}
                        }
                        at = p.expect(at, k::STRING_OFFSET_NUMBER)?;
                    }
                    _ => {
                        return None;
                    }
                }
                p.close(start, k::BARE_INDEX, at);
            }
            _ => {
                at = plain_variable(p, at)?;
            }
        }
        Some(at)
    }
    if p
        .leaf(
            at,
            &const {
                leaves::<
                    TOKENS,
                >(
                    &[
                        (k::IDENTIFIER, k::BARE_INDEX),
                        (k::VARIABLE, k::VARIABLE_EXPR),
                        (k::STRING_OFFSET_NUMBER, k::BARE_INDEX),
                    ],
                    &[k::EOF],
                )
            },
        )
    {
        Some(at + 1)
    } else {
        in_full(p, at)
    }
}
const TOKENS: usize = 184;
mod k {
    use ::phront_parser::__private::RawKind;
    pub const EOF: RawKind = RawKind(0);
    pub const ERROR: RawKind = RawKind(1);
    pub const INVALID_BYTE: RawKind = RawKind(2);
    pub const WHITESPACE: RawKind = RawKind(3);
    pub const COMMENT: RawKind = RawKind(4);
    pub const DOC_COMMENT: RawKind = RawKind(5);
    pub const OPEN_TAG: RawKind = RawKind(6);
    pub const SHEBANG: RawKind = RawKind(7);
    pub const IGNORED_CHARACTER: RawKind = RawKind(8);
    pub const INLINE_HTML: RawKind = RawKind(9);
    pub const HALT_DATA: RawKind = RawKind(10);
    pub const IDENTIFIER: RawKind = RawKind(11);
    pub const QUALIFIED_NAME: RawKind = RawKind(12);
    pub const FULLY_QUALIFIED_NAME: RawKind = RawKind(13);
    pub const RELATIVE_NAME: RawKind = RawKind(14);
    pub const VARIABLE: RawKind = RawKind(15);
    pub const INTEGER: RawKind = RawKind(16);
    pub const FLOAT: RawKind = RawKind(17);
    pub const CONSTANT_STRING: RawKind = RawKind(18);
    pub const STRING_TEXT: RawKind = RawKind(19);
    pub const STRING_VAR_NAME: RawKind = RawKind(20);
    pub const STRING_OFFSET_NUMBER: RawKind = RawKind(21);
    pub const CURLY_OPEN: RawKind = RawKind(22);
    pub const HEREDOC_START: RawKind = RawKind(23);
    pub const HEREDOC_END: RawKind = RawKind(24);
    pub const AMPERSAND_BEFORE_VARIABLE: RawKind = RawKind(25);
    pub const L_PAREN: RawKind = RawKind(26);
    pub const R_PAREN: RawKind = RawKind(27);
    pub const L_BRACKET: RawKind = RawKind(28);
    pub const R_BRACKET: RawKind = RawKind(29);
    pub const L_BRACE: RawKind = RawKind(30);
    pub const R_BRACE: RawKind = RawKind(31);
    pub const SEMICOLON: RawKind = RawKind(32);
    pub const COMMA: RawKind = RawKind(33);
    pub const COLON: RawKind = RawKind(34);
    pub const QUESTION: RawKind = RawKind(35);
    pub const DOT: RawKind = RawKind(36);
    pub const PLUS: RawKind = RawKind(37);
    pub const MINUS: RawKind = RawKind(38);
    pub const STAR: RawKind = RawKind(39);
    pub const SLASH: RawKind = RawKind(40);
    pub const PERCENT: RawKind = RawKind(41);
    pub const EQUAL: RawKind = RawKind(42);
    pub const LESS: RawKind = RawKind(43);
    pub const GREATER: RawKind = RawKind(44);
    pub const BANG: RawKind = RawKind(45);
    pub const TILDE: RawKind = RawKind(46);
    pub const CARET: RawKind = RawKind(47);
    pub const PIPE: RawKind = RawKind(48);
    pub const AT: RawKind = RawKind(49);
    pub const DOLLAR: RawKind = RawKind(50);
    pub const DOUBLE_QUOTE: RawKind = RawKind(51);
    pub const BACKTICK: RawKind = RawKind(52);
    pub const AMPERSAND: RawKind = RawKind(53);
    pub const BACKSLASH: RawKind = RawKind(54);
    pub const ARROW: RawKind = RawKind(55);
    pub const NULLSAFE_ARROW: RawKind = RawKind(56);
    pub const DOUBLE_ARROW: RawKind = RawKind(57);
    pub const DOUBLE_COLON: RawKind = RawKind(58);
    pub const ELLIPSIS: RawKind = RawKind(59);
    pub const ATTRIBUTE_OPEN: RawKind = RawKind(60);
    pub const DOLLAR_OPEN_CURLY: RawKind = RawKind(61);
    pub const ECHO_TAG: RawKind = RawKind(62);
    pub const CLOSE_TAG: RawKind = RawKind(63);
    pub const INCREMENT: RawKind = RawKind(64);
    pub const DECREMENT: RawKind = RawKind(65);
    pub const POWER: RawKind = RawKind(66);
    pub const SHIFT_LEFT: RawKind = RawKind(67);
    pub const SHIFT_RIGHT: RawKind = RawKind(68);
    pub const DOUBLE_EQUAL: RawKind = RawKind(69);
    pub const NOT_EQUAL: RawKind = RawKind(70);
    pub const IDENTICAL: RawKind = RawKind(71);
    pub const NOT_IDENTICAL: RawKind = RawKind(72);
    pub const LESS_EQUAL: RawKind = RawKind(73);
    pub const GREATER_EQUAL: RawKind = RawKind(74);
    pub const SPACESHIP: RawKind = RawKind(75);
    pub const DOUBLE_AMPERSAND: RawKind = RawKind(76);
    pub const DOUBLE_PIPE: RawKind = RawKind(77);
    pub const COALESCE: RawKind = RawKind(78);
    pub const PIPE_ARROW: RawKind = RawKind(79);
    pub const PLUS_EQUAL: RawKind = RawKind(80);
    pub const MINUS_EQUAL: RawKind = RawKind(81);
    pub const STAR_EQUAL: RawKind = RawKind(82);
    pub const SLASH_EQUAL: RawKind = RawKind(83);
    pub const PERCENT_EQUAL: RawKind = RawKind(84);
    pub const DOT_EQUAL: RawKind = RawKind(85);
    pub const POWER_EQUAL: RawKind = RawKind(86);
    pub const AMPERSAND_EQUAL: RawKind = RawKind(87);
    pub const PIPE_EQUAL: RawKind = RawKind(88);
    pub const CARET_EQUAL: RawKind = RawKind(89);
    pub const SHIFT_LEFT_EQUAL: RawKind = RawKind(90);
    pub const SHIFT_RIGHT_EQUAL: RawKind = RawKind(91);
    pub const COALESCE_EQUAL: RawKind = RawKind(92);
    pub const INT_CAST: RawKind = RawKind(93);
    pub const FLOAT_CAST: RawKind = RawKind(94);
    pub const STRING_CAST: RawKind = RawKind(95);
    pub const ARRAY_CAST: RawKind = RawKind(96);
    pub const OBJECT_CAST: RawKind = RawKind(97);
    pub const BOOL_CAST: RawKind = RawKind(98);
    pub const UNSET_CAST: RawKind = RawKind(99);
    pub const VOID_CAST: RawKind = RawKind(100);
    pub const ABSTRACT_KW: RawKind = RawKind(101);
    pub const AND_KW: RawKind = RawKind(102);
    pub const ARRAY_KW: RawKind = RawKind(103);
    pub const AS_KW: RawKind = RawKind(104);
    pub const BREAK_KW: RawKind = RawKind(105);
    pub const CALLABLE_KW: RawKind = RawKind(106);
    pub const CASE_KW: RawKind = RawKind(107);
    pub const CATCH_KW: RawKind = RawKind(108);
    pub const CLASS_KW: RawKind = RawKind(109);
    pub const CLONE_KW: RawKind = RawKind(110);
    pub const CONST_KW: RawKind = RawKind(111);
    pub const CONTINUE_KW: RawKind = RawKind(112);
    pub const DECLARE_KW: RawKind = RawKind(113);
    pub const DEFAULT_KW: RawKind = RawKind(114);
    pub const DO_KW: RawKind = RawKind(115);
    pub const ECHO_KW: RawKind = RawKind(116);
    pub const ELSE_KW: RawKind = RawKind(117);
    pub const ELSEIF_KW: RawKind = RawKind(118);
    pub const EMPTY_KW: RawKind = RawKind(119);
    pub const ENDDECLARE_KW: RawKind = RawKind(120);
    pub const ENDFOR_KW: RawKind = RawKind(121);
    pub const ENDFOREACH_KW: RawKind = RawKind(122);
    pub const ENDIF_KW: RawKind = RawKind(123);
    pub const ENDSWITCH_KW: RawKind = RawKind(124);
    pub const ENDWHILE_KW: RawKind = RawKind(125);
    pub const ENUM_KW: RawKind = RawKind(126);
    pub const EVAL_KW: RawKind = RawKind(127);
    pub const EXIT_KW: RawKind = RawKind(128);
    pub const EXTENDS_KW: RawKind = RawKind(129);
    pub const FINAL_KW: RawKind = RawKind(130);
    pub const FINALLY_KW: RawKind = RawKind(131);
    pub const FN_KW: RawKind = RawKind(132);
    pub const FOR_KW: RawKind = RawKind(133);
    pub const FOREACH_KW: RawKind = RawKind(134);
    pub const FUNCTION_KW: RawKind = RawKind(135);
    pub const GLOBAL_KW: RawKind = RawKind(136);
    pub const GOTO_KW: RawKind = RawKind(137);
    pub const IF_KW: RawKind = RawKind(138);
    pub const IMPLEMENTS_KW: RawKind = RawKind(139);
    pub const INCLUDE_KW: RawKind = RawKind(140);
    pub const INCLUDE_ONCE_KW: RawKind = RawKind(141);
    pub const INSTANCEOF_KW: RawKind = RawKind(142);
    pub const INSTEADOF_KW: RawKind = RawKind(143);
    pub const INTERFACE_KW: RawKind = RawKind(144);
    pub const ISSET_KW: RawKind = RawKind(145);
    pub const LIST_KW: RawKind = RawKind(146);
    pub const MATCH_KW: RawKind = RawKind(147);
    pub const NAMESPACE_KW: RawKind = RawKind(148);
    pub const NEW_KW: RawKind = RawKind(149);
    pub const OR_KW: RawKind = RawKind(150);
    pub const PRINT_KW: RawKind = RawKind(151);
    pub const PRIVATE_KW: RawKind = RawKind(152);
    pub const PROTECTED_KW: RawKind = RawKind(153);
    pub const PUBLIC_KW: RawKind = RawKind(154);
    pub const READONLY_KW: RawKind = RawKind(155);
    pub const REQUIRE_KW: RawKind = RawKind(156);
    pub const REQUIRE_ONCE_KW: RawKind = RawKind(157);
    pub const RETURN_KW: RawKind = RawKind(158);
    pub const STATIC_KW: RawKind = RawKind(159);
    pub const SWITCH_KW: RawKind = RawKind(160);
    pub const THROW_KW: RawKind = RawKind(161);
    pub const TRAIT_KW: RawKind = RawKind(162);
    pub const TRY_KW: RawKind = RawKind(163);
    pub const UNSET_KW: RawKind = RawKind(164);
    pub const USE_KW: RawKind = RawKind(165);
    pub const VAR_KW: RawKind = RawKind(166);
    pub const WHILE_KW: RawKind = RawKind(167);
    pub const XOR_KW: RawKind = RawKind(168);
    pub const YIELD_KW: RawKind = RawKind(169);
    pub const HALT_COMPILER_KW: RawKind = RawKind(170);
    pub const MAGIC_CLASS_KW: RawKind = RawKind(171);
    pub const MAGIC_DIR_KW: RawKind = RawKind(172);
    pub const MAGIC_FILE_KW: RawKind = RawKind(173);
    pub const MAGIC_FUNCTION_KW: RawKind = RawKind(174);
    pub const MAGIC_LINE_KW: RawKind = RawKind(175);
    pub const MAGIC_METHOD_KW: RawKind = RawKind(176);
    pub const MAGIC_NAMESPACE_KW: RawKind = RawKind(177);
    pub const MAGIC_PROPERTY_KW: RawKind = RawKind(178);
    pub const MAGIC_TRAIT_KW: RawKind = RawKind(179);
    pub const YIELD_FROM_KW: RawKind = RawKind(180);
    pub const PRIVATE_SET_KW: RawKind = RawKind(181);
    pub const PROTECTED_SET_KW: RawKind = RawKind(182);
    pub const PUBLIC_SET_KW: RawKind = RawKind(183);
    pub const SOURCE_FILE: RawKind = RawKind(184);
    pub const EXPR_STMT: RawKind = RawKind(185);
    pub const BLOCK: RawKind = RawKind(186);
    pub const IF_STMT: RawKind = RawKind(187);
    pub const ELSE_IF_CLAUSE: RawKind = RawKind(188);
    pub const ELSE_CLAUSE: RawKind = RawKind(189);
    pub const WHILE_STMT: RawKind = RawKind(190);
    pub const DO_WHILE_STMT: RawKind = RawKind(191);
    pub const FOR_STMT: RawKind = RawKind(192);
    pub const FOREACH_STMT: RawKind = RawKind(193);
    pub const SWITCH_STMT: RawKind = RawKind(194);
    pub const SWITCH_CASE: RawKind = RawKind(195);
    pub const BREAK_STMT: RawKind = RawKind(196);
    pub const CONTINUE_STMT: RawKind = RawKind(197);
    pub const RETURN_STMT: RawKind = RawKind(198);
    pub const TRY_STMT: RawKind = RawKind(199);
    pub const CATCH_CLAUSE: RawKind = RawKind(200);
    pub const FINALLY_CLAUSE: RawKind = RawKind(201);
    pub const ECHO_STMT: RawKind = RawKind(202);
    pub const INLINE_HTML_STMT: RawKind = RawKind(203);
    pub const EMPTY_STMT: RawKind = RawKind(204);
    pub const GLOBAL_STMT: RawKind = RawKind(205);
    pub const DYNAMIC_VARIABLE_EXPR: RawKind = RawKind(206);
    pub const STATIC_STMT: RawKind = RawKind(207);
    pub const STATIC_VARIABLE: RawKind = RawKind(208);
    pub const UNSET_STMT: RawKind = RawKind(209);
    pub const DECLARE_STMT: RawKind = RawKind(210);
    pub const GOTO_STMT: RawKind = RawKind(211);
    pub const LABEL_STMT: RawKind = RawKind(212);
    pub const HALT_COMPILER_STMT: RawKind = RawKind(213);
    pub const NAMESPACE_DECL: RawKind = RawKind(214);
    pub const NAME: RawKind = RawKind(215);
    pub const USE_DECL: RawKind = RawKind(216);
    pub const USE_CLAUSE: RawKind = RawKind(217);
    pub const FUNCTION_DECL: RawKind = RawKind(218);
    pub const CLASS_DECL: RawKind = RawKind(219);
    pub const INTERFACE_DECL: RawKind = RawKind(220);
    pub const TRAIT_DECL: RawKind = RawKind(221);
    pub const ENUM_DECL: RawKind = RawKind(222);
    pub const CONST_DECL: RawKind = RawKind(223);
    pub const CONSTANT: RawKind = RawKind(224);
    pub const EXTENDS_CLAUSE: RawKind = RawKind(225);
    pub const IMPLEMENTS_CLAUSE: RawKind = RawKind(226);
    pub const ATTRIBUTE_GROUP: RawKind = RawKind(227);
    pub const ATTRIBUTE: RawKind = RawKind(228);
    pub const PARAMETER_LIST: RawKind = RawKind(229);
    pub const PARAMETER: RawKind = RawKind(230);
    pub const CLASS_BODY: RawKind = RawKind(231);
    pub const METHOD_DECL: RawKind = RawKind(232);
    pub const CLASS_CONST_DECL: RawKind = RawKind(233);
    pub const PROPERTY_DECL: RawKind = RawKind(234);
    pub const ENUM_CASE: RawKind = RawKind(235);
    pub const TRAIT_USE: RawKind = RawKind(236);
    pub const PROPERTY: RawKind = RawKind(237);
    pub const HOOK_LIST: RawKind = RawKind(238);
    pub const PROPERTY_HOOK: RawKind = RawKind(239);
    pub const TRAIT_PRECEDENCE: RawKind = RawKind(240);
    pub const TRAIT_ALIAS: RawKind = RawKind(241);
    pub const UNION_TYPE: RawKind = RawKind(242);
    pub const INTERSECTION_TYPE: RawKind = RawKind(243);
    pub const NULLABLE_TYPE: RawKind = RawKind(244);
    pub const PAREN_TYPE: RawKind = RawKind(245);
    pub const ASSIGN_EXPR: RawKind = RawKind(246);
    pub const ASSIGN_REF_EXPR: RawKind = RawKind(247);
    pub const POSTFIX_EXPR: RawKind = RawKind(248);
    pub const PREFIX_EXPR: RawKind = RawKind(249);
    pub const INTEGER_LITERAL: RawKind = RawKind(250);
    pub const FLOAT_LITERAL: RawKind = RawKind(251);
    pub const EXIT_EXPR: RawKind = RawKind(252);
    pub const CLONE_EXPR: RawKind = RawKind(253);
    pub const YIELD_EXPR: RawKind = RawKind(254);
    pub const BINARY_EXPR: RawKind = RawKind(255);
    pub const UNARY_EXPR: RawKind = RawKind(256);
    pub const CAST_EXPR: RawKind = RawKind(257);
    pub const INSTANCEOF_EXPR: RawKind = RawKind(258);
    pub const TERNARY_EXPR: RawKind = RawKind(259);
    pub const YIELD_FROM_EXPR: RawKind = RawKind(260);
    pub const PRINT_EXPR: RawKind = RawKind(261);
    pub const INCLUDE_EXPR: RawKind = RawKind(262);
    pub const THROW_EXPR: RawKind = RawKind(263);
    pub const REFERENCE_EXPR: RawKind = RawKind(264);
    pub const ISSET_EXPR: RawKind = RawKind(265);
    pub const EMPTY_EXPR: RawKind = RawKind(266);
    pub const EVAL_EXPR: RawKind = RawKind(267);
    pub const MATCH_EXPR: RawKind = RawKind(268);
    pub const HEREDOC_EXPR: RawKind = RawKind(269);
    pub const SHELL_EXPR: RawKind = RawKind(270);
    pub const MATCH_ARM: RawKind = RawKind(271);
    pub const CLOSURE_EXPR: RawKind = RawKind(272);
    pub const ARROW_FUNCTION_EXPR: RawKind = RawKind(273);
    pub const CAPTURE_LIST: RawKind = RawKind(274);
    pub const CAPTURE: RawKind = RawKind(275);
    pub const STRING_LITERAL: RawKind = RawKind(276);
    pub const CALL_EXPR: RawKind = RawKind(277);
    pub const STATIC_CALL_EXPR: RawKind = RawKind(278);
    pub const CLASS_CONSTANT_EXPR: RawKind = RawKind(279);
    pub const STATIC_PROPERTY_EXPR: RawKind = RawKind(280);
    pub const CONSTANT_EXPR: RawKind = RawKind(281);
    pub const MAGIC_CONSTANT_EXPR: RawKind = RawKind(282);
    pub const NEW_EXPR: RawKind = RawKind(283);
    pub const METHOD_CALL_EXPR: RawKind = RawKind(284);
    pub const PROPERTY_EXPR: RawKind = RawKind(285);
    pub const INDEX_EXPR: RawKind = RawKind(286);
    pub const PAREN_EXPR: RawKind = RawKind(287);
    pub const VARIABLE_EXPR: RawKind = RawKind(288);
    pub const PLAIN_MEMBER_NAME: RawKind = RawKind(289);
    pub const BRACED_NAME: RawKind = RawKind(290);
    pub const ANONYMOUS_CLASS: RawKind = RawKind(291);
    pub const ARGUMENT_LIST: RawKind = RawKind(292);
    pub const NAMED_ARGUMENT: RawKind = RawKind(293);
    pub const PLACEHOLDER: RawKind = RawKind(294);
    pub const SPREAD: RawKind = RawKind(295);
    pub const VARIADIC_PLACEHOLDER: RawKind = RawKind(296);
    pub const ARRAY_EXPR: RawKind = RawKind(297);
    pub const LIST_EXPR: RawKind = RawKind(298);
    pub const KEYED_ITEM: RawKind = RawKind(299);
    pub const INTERPOLATED_STRING: RawKind = RawKind(300);
    pub const TEXT_PART: RawKind = RawKind(301);
    pub const INTERPOLATION: RawKind = RawKind(302);
    pub const DOLLAR_INTERPOLATION: RawKind = RawKind(303);
    pub const BARE_INDEX: RawKind = RawKind(304);
}
