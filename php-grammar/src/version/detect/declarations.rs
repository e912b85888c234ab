//! Features of functions, classes and their members.

use phront_syntax::lines::has_line_break;
use phront_syntax::{Node, Token};

use super::constants::visit_constant_expression;
use super::{AstNodeExt, Feature as F, FeatureDetector, names, types};
use crate::ast::flat::*;
use crate::ast::{Declaration, FlatNodeExt, ModifierFlags as M};
use crate::{FlatNode, PhpVersion, SyntaxKind as K};

pub(super) fn visit_function(detector: &mut FeatureDetector, function: FunctionDecl<'_>) {
    // Every version allows a function named `readonly`.
    let name = function.name().filter(|name| !name.bytes().eq_ignore_ascii_case(b"readonly"));
    names::visit_identifier(detector, name);
    visit_returns(detector, function.node(), function.return_type());
}

pub(super) fn visit_method(detector: &mut FeatureDetector, method: MethodDecl<'_>) {
    if detector.collects(F::KeywordAsMember) {
        names::visit_member_identifier(detector, method.name());
    }
    visit_returns(detector, method.node(), method.return_type());
}

pub(super) fn visit_closure(detector: &mut FeatureDetector, closure: ClosureExpr<'_>) {
    let keyword = closure.node().find_child_token(K::FunctionKw);
    detector.report(F::Closure, keyword);
    detector.report(F::StaticClosure, closure.static_keyword().and(keyword));
    visit_returns(detector, closure.node(), closure.return_type());
}

pub(super) fn visit_arrow_function(detector: &mut FeatureDetector, arrow: ArrowFunctionExpr<'_>) {
    detector.report(F::ArrowFunction, arrow.node().find_child_token(K::FnKw));
    visit_returns(detector, arrow.node(), arrow.return_type());
}

/// Visits the return type of `function`, and records the function for [`visit_generator`].
fn visit_returns(
    detector: &mut FeatureDetector,
    function: FlatNode<'_>,
    return_type: Option<Type<'_>>,
) {
    detector.report(F::ReturnType, return_type.map(AstNodeExt::node));
    types::visit_type(detector, return_type, true);

    // If the target has no generators, the `yield` is reported instead.
    if detector.collects(F::GeneratorReturn) && F::Generator.is_in(detector.target) {
        detector.exit_functions_before(function);
        detector.open_functions.push((function.index(), false));
    }
}

/// Visits the `return` statements of the function around `keyword`, a `yield`, once.
pub(super) fn visit_generator(detector: &mut FeatureDetector, keyword: FlatNode<'_>) {
    detector.exit_functions_before(keyword);
    let Some((index, is_searched @ false)) = detector.open_functions.last_mut() else { return };
    let function = keyword.tree().node(*index);
    *is_searched = true;
    // The `yield` may be in a hook of a nested class.
    if function.descendants_in_scope().any(|node| node.kind() == K::YieldExpr) {
        for statement in function.descendants_in_scope().filter_map(Node::cast::<ReturnStmt>) {
            let value = statement.value().filter(|value| !value.unparenthesized().is_null());
            detector.report(F::GeneratorReturn, value.map(AstNodeExt::node));
        }
    }
}

pub(super) fn visit_parameter_list(detector: &mut FeatureDetector, list: ParameterList<'_>) {
    detector.report_trailing_comma(F::TrailingCommaInParameters, list.node(), K::RParen);
}

pub(super) fn visit_capture_list(detector: &mut FeatureDetector, list: CaptureList<'_>) {
    detector.report_trailing_comma(F::TrailingCommaInCaptures, list.node(), K::RParen);
}

fn visit_property_modifiers<'t>(
    detector: &mut FeatureDetector,
    property: impl Declaration<FlatNode<'t>>,
) {
    let flags = property.modifier_flags();
    if flags.intersects(M::READONLY | M::SET_VISIBILITY) {
        detector.report(F::ReadonlyProperty, property.find_modifier(M::READONLY));
        detector.report(F::SetVisibility, property.find_modifier(M::SET_VISIBILITY));
    }
}

pub(super) fn visit_parameter(detector: &mut FeatureDetector, parameter: Parameter<'_>) {
    if parameter.node().token_indices().len() == 1 && parameter.first_token().kind() == K::Variable
    {
        return;
    }
    if detector.collects(F::VariadicParameter) {
        detector.report(F::VariadicParameter, parameter.variadic());
    }
    if let Some(modifier) = parameter.modifier_tokens().next() {
        detector.report(F::PromotedProperty, modifier);
        visit_property_modifiers(detector, parameter);
    }
    types::visit_type(detector, parameter.type_hint(), false);
    visit_constant_expression(detector, parameter.default());
}

pub(super) fn visit_class_like<'t>(
    detector: &mut FeatureDetector,
    class: impl Into<ClassLike<'t>>,
) {
    let class = class.into();
    names::visit_identifier(detector, class.name());
    match class {
        ClassLike::ClassDecl(_) => {
            detector.report(F::ReadonlyClass, class.find_modifier(M::READONLY))
        }
        ClassLike::EnumDecl(_) => {
            detector.report(F::Enum, class.node().find_child_token(K::EnumKw))
        }
        ClassLike::TraitDecl(_) => {
            detector.report(F::Trait, class.node().find_child_token(K::TraitKw))
        }
        ClassLike::InterfaceDecl(_) | ClassLike::AnonymousClass(_) => {}
    }
}

pub(super) fn visit_anonymous_class(detector: &mut FeatureDetector, class: AnonymousClass<'_>) {
    detector.report(F::AnonymousClass, class.node().find_child_token(K::ClassKw));
    detector.report(F::ReadonlyAnonymousClass, class.find_modifier(M::READONLY));
}

fn visit_constant_value(detector: &mut FeatureDetector, value: Option<Expr<'_>>) {
    if let Some(Expr::ArrayExpr(array)) = value {
        detector.report(F::ArrayConstant, array.first_token());
    }
    visit_constant_expression(detector, value);
}

pub(super) fn visit_global_constants(detector: &mut FeatureDetector, declaration: ConstDecl<'_>) {
    detector.report(F::GlobalConstant, declaration.node().find_child_token(K::ConstKw));
    let group = declaration.attributes().next().filter(|&it| !is_comment_in_target(detector, it));
    detector.report(F::AttributeOnConstant, group.map(AstNodeExt::first_token));
    for constant in declaration.constants() {
        names::visit_identifier(detector, constant.name());
        visit_constant_value(detector, constant.value());
    }
}

pub(super) fn visit_class_constants(detector: &mut FeatureDetector, member: ClassConstDecl<'_>) {
    detector.report(F::ConstantVisibility, member.find_modifier(M::VISIBILITY));
    let type_hint = member.type_hint();
    detector.report(F::ConstantType, type_hint.map(AstNodeExt::node));
    types::visit_type(detector, type_hint, true);
    for constant in member.constants() {
        names::visit_member_identifier(detector, constant.name());
        visit_constant_value(detector, constant.value());
    }
}

pub(super) fn visit_properties(detector: &mut FeatureDetector, member: PropertyDecl<'_>) {
    let type_hint = member.type_hint();
    detector.report(F::PropertyType, type_hint.map(AstNodeExt::node));
    types::visit_type(detector, type_hint, false);
    visit_property_modifiers(detector, member);
    for property in member.properties() {
        visit_constant_expression(detector, property.default());
    }
}

pub(super) fn visit_hook_list(detector: &mut FeatureDetector, hooks: HookList<'_>) {
    detector.report(F::PropertyHook, hooks.first_token());
}

pub(super) fn visit_trait_use(detector: &mut FeatureDetector, member: TraitUse<'_>) {
    detector.report(F::Trait, member.first_token());
    let tokens = member.adaptations().flat_map(AstNodeExt::child_tokens);
    for name in tokens.filter(|token| token.kind() == K::Identifier) {
        names::visit_member_identifier(detector, Some(name));
    }
}

pub(super) fn visit_attribute_group(detector: &mut FeatureDetector, group: AttributeGroup<'_>) {
    // One diagnostic covers the whole group.
    if detector.only_unsupported && !F::Attribute.is_in(detector.target) {
        detector.resume_index = group.node().subtree().end;
    }
    if !is_comment_in_target(detector, group) {
        detector.report(F::Attribute, group.first_token());
    }
}

/// Whether the target lexes `group` as a comment that contains no other code: the group is on one
/// line, and only another group follows it there.
fn is_comment_in_target(detector: &FeatureDetector, group: AttributeGroup<'_>) -> bool {
    if detector.target >= PhpVersion::V8_0 {
        return false;
    }
    let (group, next) = (group.node(), group.node().token_after());
    let gap = usize::from(group.text_range().end())..next.text_range().start().into();
    !has_line_break(group.bytes())
        && (has_line_break(&group.tree().source()[gap]) || next.kind() == K::AttributeOpen)
}
