//! Walks a tree by the types of its nodes.
//!
//! Generated from the grammar; do not edit.

#![allow(dead_code, unused_imports, unused_variables, clippy::all)]
use ::phront_parser::syntax::{self as rt, ast::AstNode as _};
use super::ast;
use super::kinds::SyntaxKind as K;
/// Receives each node and token, in source order. Implement the methods that you need, and
/// call [`Listener::walk`].
pub trait Listener<N: rt::Node<Kind = K>> {
    /// Walks from `node` down, without recursion.
    #[inline]
    fn walk(&mut self, node: &N) {
        node.listen(&mut Untyped(self));
    }
    /// Called for every node, error nodes too, before its own `enter_` method.
    #[inline]
    fn enter_node(&mut self, node: &N) {}
    /// Called after a node is entered. If it returns `false`, the subtree is skipped.
    #[inline]
    fn descends_into(&mut self, node: &N) -> bool {
        true
    }
    /// Called for each token that is not trivia.
    #[inline]
    fn token(&mut self, token: N::Token) {}
    /// Called for every node, after its own `exit_` method.
    #[inline]
    fn exit_node(&mut self, node: &N) {}
    /// Called before the children of each [`ast::DocComment`].
    #[inline]
    fn enter_doc_comment(&mut self, node: ast::DocComment<N>) {}
    /// Called after the children of each [`ast::DocComment`].
    #[inline]
    fn exit_doc_comment(&mut self, node: ast::DocComment<N>) {}
    /// Called before the children of each [`ast::Summary`].
    #[inline]
    fn enter_summary(&mut self, node: ast::Summary<N>) {}
    /// Called after the children of each [`ast::Summary`].
    #[inline]
    fn exit_summary(&mut self, node: ast::Summary<N>) {}
    /// Called before the children of each [`ast::Description`].
    #[inline]
    fn enter_description(&mut self, node: ast::Description<N>) {}
    /// Called after the children of each [`ast::Description`].
    #[inline]
    fn exit_description(&mut self, node: ast::Description<N>) {}
    /// Called before the children of each [`ast::SingleTag`].
    #[inline]
    fn enter_single_tag(&mut self, node: ast::SingleTag<N>) {}
    /// Called after the children of each [`ast::SingleTag`].
    #[inline]
    fn exit_single_tag(&mut self, node: ast::SingleTag<N>) {}
    /// Called before the children of each [`ast::ParamTag`].
    #[inline]
    fn enter_param_tag(&mut self, node: ast::ParamTag<N>) {}
    /// Called after the children of each [`ast::ParamTag`].
    #[inline]
    fn exit_param_tag(&mut self, node: ast::ParamTag<N>) {}
    /// Called before the children of each [`ast::ParamOutTag`].
    #[inline]
    fn enter_param_out_tag(&mut self, node: ast::ParamOutTag<N>) {}
    /// Called after the children of each [`ast::ParamOutTag`].
    #[inline]
    fn exit_param_out_tag(&mut self, node: ast::ParamOutTag<N>) {}
    /// Called before the children of each [`ast::ParamClosureThisTag`].
    #[inline]
    fn enter_param_closure_this_tag(&mut self, node: ast::ParamClosureThisTag<N>) {}
    /// Called after the children of each [`ast::ParamClosureThisTag`].
    #[inline]
    fn exit_param_closure_this_tag(&mut self, node: ast::ParamClosureThisTag<N>) {}
    /// Called before the children of each [`ast::ParamFlagTag`].
    #[inline]
    fn enter_param_flag_tag(&mut self, node: ast::ParamFlagTag<N>) {}
    /// Called after the children of each [`ast::ParamFlagTag`].
    #[inline]
    fn exit_param_flag_tag(&mut self, node: ast::ParamFlagTag<N>) {}
    /// Called before the children of each [`ast::VarTag`].
    #[inline]
    fn enter_var_tag(&mut self, node: ast::VarTag<N>) {}
    /// Called after the children of each [`ast::VarTag`].
    #[inline]
    fn exit_var_tag(&mut self, node: ast::VarTag<N>) {}
    /// Called before the children of each [`ast::ReturnTag`].
    #[inline]
    fn enter_return_tag(&mut self, node: ast::ReturnTag<N>) {}
    /// Called after the children of each [`ast::ReturnTag`].
    #[inline]
    fn exit_return_tag(&mut self, node: ast::ReturnTag<N>) {}
    /// Called before the children of each [`ast::ThrowsTag`].
    #[inline]
    fn enter_throws_tag(&mut self, node: ast::ThrowsTag<N>) {}
    /// Called after the children of each [`ast::ThrowsTag`].
    #[inline]
    fn exit_throws_tag(&mut self, node: ast::ThrowsTag<N>) {}
    /// Called before the children of each [`ast::PropertyTag`].
    #[inline]
    fn enter_property_tag(&mut self, node: ast::PropertyTag<N>) {}
    /// Called after the children of each [`ast::PropertyTag`].
    #[inline]
    fn exit_property_tag(&mut self, node: ast::PropertyTag<N>) {}
    /// Called before the children of each [`ast::MethodTag`].
    #[inline]
    fn enter_method_tag(&mut self, node: ast::MethodTag<N>) {}
    /// Called after the children of each [`ast::MethodTag`].
    #[inline]
    fn exit_method_tag(&mut self, node: ast::MethodTag<N>) {}
    /// Called before the children of each [`ast::TemplateTag`].
    #[inline]
    fn enter_template_tag(&mut self, node: ast::TemplateTag<N>) {}
    /// Called after the children of each [`ast::TemplateTag`].
    #[inline]
    fn exit_template_tag(&mut self, node: ast::TemplateTag<N>) {}
    /// Called before the children of each [`ast::ExtendsTag`].
    #[inline]
    fn enter_extends_tag(&mut self, node: ast::ExtendsTag<N>) {}
    /// Called after the children of each [`ast::ExtendsTag`].
    #[inline]
    fn exit_extends_tag(&mut self, node: ast::ExtendsTag<N>) {}
    /// Called before the children of each [`ast::ImplementsTag`].
    #[inline]
    fn enter_implements_tag(&mut self, node: ast::ImplementsTag<N>) {}
    /// Called after the children of each [`ast::ImplementsTag`].
    #[inline]
    fn exit_implements_tag(&mut self, node: ast::ImplementsTag<N>) {}
    /// Called before the children of each [`ast::UseTag`].
    #[inline]
    fn enter_use_tag(&mut self, node: ast::UseTag<N>) {}
    /// Called after the children of each [`ast::UseTag`].
    #[inline]
    fn exit_use_tag(&mut self, node: ast::UseTag<N>) {}
    /// Called before the children of each [`ast::MixinTag`].
    #[inline]
    fn enter_mixin_tag(&mut self, node: ast::MixinTag<N>) {}
    /// Called after the children of each [`ast::MixinTag`].
    #[inline]
    fn exit_mixin_tag(&mut self, node: ast::MixinTag<N>) {}
    /// Called before the children of each [`ast::RequireExtendsTag`].
    #[inline]
    fn enter_require_extends_tag(&mut self, node: ast::RequireExtendsTag<N>) {}
    /// Called after the children of each [`ast::RequireExtendsTag`].
    #[inline]
    fn exit_require_extends_tag(&mut self, node: ast::RequireExtendsTag<N>) {}
    /// Called before the children of each [`ast::RequireImplementsTag`].
    #[inline]
    fn enter_require_implements_tag(&mut self, node: ast::RequireImplementsTag<N>) {}
    /// Called after the children of each [`ast::RequireImplementsTag`].
    #[inline]
    fn exit_require_implements_tag(&mut self, node: ast::RequireImplementsTag<N>) {}
    /// Called before the children of each [`ast::SealedTag`].
    #[inline]
    fn enter_sealed_tag(&mut self, node: ast::SealedTag<N>) {}
    /// Called after the children of each [`ast::SealedTag`].
    #[inline]
    fn exit_sealed_tag(&mut self, node: ast::SealedTag<N>) {}
    /// Called before the children of each [`ast::TypeAliasTag`].
    #[inline]
    fn enter_type_alias_tag(&mut self, node: ast::TypeAliasTag<N>) {}
    /// Called after the children of each [`ast::TypeAliasTag`].
    #[inline]
    fn exit_type_alias_tag(&mut self, node: ast::TypeAliasTag<N>) {}
    /// Called before the children of each [`ast::TypeImportTag`].
    #[inline]
    fn enter_type_import_tag(&mut self, node: ast::TypeImportTag<N>) {}
    /// Called after the children of each [`ast::TypeImportTag`].
    #[inline]
    fn exit_type_import_tag(&mut self, node: ast::TypeImportTag<N>) {}
    /// Called before the children of each [`ast::AssertTag`].
    #[inline]
    fn enter_assert_tag(&mut self, node: ast::AssertTag<N>) {}
    /// Called after the children of each [`ast::AssertTag`].
    #[inline]
    fn exit_assert_tag(&mut self, node: ast::AssertTag<N>) {}
    /// Called before the children of each [`ast::SelfOutTag`].
    #[inline]
    fn enter_self_out_tag(&mut self, node: ast::SelfOutTag<N>) {}
    /// Called after the children of each [`ast::SelfOutTag`].
    #[inline]
    fn exit_self_out_tag(&mut self, node: ast::SelfOutTag<N>) {}
    /// Called before the children of each [`ast::DeprecatedTag`].
    #[inline]
    fn enter_deprecated_tag(&mut self, node: ast::DeprecatedTag<N>) {}
    /// Called after the children of each [`ast::DeprecatedTag`].
    #[inline]
    fn exit_deprecated_tag(&mut self, node: ast::DeprecatedTag<N>) {}
    /// Called before the children of each [`ast::OtherTag`].
    #[inline]
    fn enter_other_tag(&mut self, node: ast::OtherTag<N>) {}
    /// Called after the children of each [`ast::OtherTag`].
    #[inline]
    fn exit_other_tag(&mut self, node: ast::OtherTag<N>) {}
    /// Called before the children of each [`ast::MalformedTag`].
    #[inline]
    fn enter_malformed_tag(&mut self, node: ast::MalformedTag<N>) {}
    /// Called after the children of each [`ast::MalformedTag`].
    #[inline]
    fn exit_malformed_tag(&mut self, node: ast::MalformedTag<N>) {}
    /// Called before the children of each [`ast::GenericType`].
    #[inline]
    fn enter_generic_type(&mut self, node: ast::GenericType<N>) {}
    /// Called after the children of each [`ast::GenericType`].
    #[inline]
    fn exit_generic_type(&mut self, node: ast::GenericType<N>) {}
    /// Called before the children of each [`ast::MemberAccess`].
    #[inline]
    fn enter_member_access(&mut self, node: ast::MemberAccess<N>) {}
    /// Called after the children of each [`ast::MemberAccess`].
    #[inline]
    fn exit_member_access(&mut self, node: ast::MemberAccess<N>) {}
    /// Called before the children of each [`ast::MethodParameter`].
    #[inline]
    fn enter_method_parameter(&mut self, node: ast::MethodParameter<N>) {}
    /// Called after the children of each [`ast::MethodParameter`].
    #[inline]
    fn exit_method_parameter(&mut self, node: ast::MethodParameter<N>) {}
    /// Called before the children of each [`ast::BitwiseOrValue`].
    #[inline]
    fn enter_bitwise_or_value(&mut self, node: ast::BitwiseOrValue<N>) {}
    /// Called after the children of each [`ast::BitwiseOrValue`].
    #[inline]
    fn exit_bitwise_or_value(&mut self, node: ast::BitwiseOrValue<N>) {}
    /// Called before the children of each [`ast::GlobalConstant`].
    #[inline]
    fn enter_global_constant(&mut self, node: ast::GlobalConstant<N>) {}
    /// Called after the children of each [`ast::GlobalConstant`].
    #[inline]
    fn exit_global_constant(&mut self, node: ast::GlobalConstant<N>) {}
    /// Called before the children of each [`ast::ArrayValue`].
    #[inline]
    fn enter_array_value(&mut self, node: ast::ArrayValue<N>) {}
    /// Called after the children of each [`ast::ArrayValue`].
    #[inline]
    fn exit_array_value(&mut self, node: ast::ArrayValue<N>) {}
    /// Called before the children of each [`ast::NewValue`].
    #[inline]
    fn enter_new_value(&mut self, node: ast::NewValue<N>) {}
    /// Called after the children of each [`ast::NewValue`].
    #[inline]
    fn exit_new_value(&mut self, node: ast::NewValue<N>) {}
    /// Called before the children of each [`ast::ArrayItem`].
    #[inline]
    fn enter_array_item(&mut self, node: ast::ArrayItem<N>) {}
    /// Called after the children of each [`ast::ArrayItem`].
    #[inline]
    fn exit_array_item(&mut self, node: ast::ArrayItem<N>) {}
    /// Called before the children of each [`ast::TypeParameter`].
    #[inline]
    fn enter_type_parameter(&mut self, node: ast::TypeParameter<N>) {}
    /// Called after the children of each [`ast::TypeParameter`].
    #[inline]
    fn exit_type_parameter(&mut self, node: ast::TypeParameter<N>) {}
    /// Called before the children of each [`ast::UnionType`].
    #[inline]
    fn enter_union_type(&mut self, node: ast::UnionType<N>) {}
    /// Called after the children of each [`ast::UnionType`].
    #[inline]
    fn exit_union_type(&mut self, node: ast::UnionType<N>) {}
    /// Called before the children of each [`ast::IntersectionType`].
    #[inline]
    fn enter_intersection_type(&mut self, node: ast::IntersectionType<N>) {}
    /// Called after the children of each [`ast::IntersectionType`].
    #[inline]
    fn exit_intersection_type(&mut self, node: ast::IntersectionType<N>) {}
    /// Called before the children of each [`ast::CallableType`].
    #[inline]
    fn enter_callable_type(&mut self, node: ast::CallableType<N>) {}
    /// Called after the children of each [`ast::CallableType`].
    #[inline]
    fn exit_callable_type(&mut self, node: ast::CallableType<N>) {}
    /// Called before the children of each [`ast::ShapeType`].
    #[inline]
    fn enter_shape_type(&mut self, node: ast::ShapeType<N>) {}
    /// Called after the children of each [`ast::ShapeType`].
    #[inline]
    fn exit_shape_type(&mut self, node: ast::ShapeType<N>) {}
    /// Called before the children of each [`ast::WildcardConstantType`].
    #[inline]
    fn enter_wildcard_constant_type(&mut self, node: ast::WildcardConstantType<N>) {}
    /// Called after the children of each [`ast::WildcardConstantType`].
    #[inline]
    fn exit_wildcard_constant_type(&mut self, node: ast::WildcardConstantType<N>) {}
    /// Called before the children of each [`ast::ThisType`].
    #[inline]
    fn enter_this_type(&mut self, node: ast::ThisType<N>) {}
    /// Called after the children of each [`ast::ThisType`].
    #[inline]
    fn exit_this_type(&mut self, node: ast::ThisType<N>) {}
    /// Called before the children of each [`ast::ParenType`].
    #[inline]
    fn enter_paren_type(&mut self, node: ast::ParenType<N>) {}
    /// Called after the children of each [`ast::ParenType`].
    #[inline]
    fn exit_paren_type(&mut self, node: ast::ParenType<N>) {}
    /// Called before the children of each [`ast::ArrayType`].
    #[inline]
    fn enter_array_type(&mut self, node: ast::ArrayType<N>) {}
    /// Called after the children of each [`ast::ArrayType`].
    #[inline]
    fn exit_array_type(&mut self, node: ast::ArrayType<N>) {}
    /// Called before the children of each [`ast::OffsetType`].
    #[inline]
    fn enter_offset_type(&mut self, node: ast::OffsetType<N>) {}
    /// Called after the children of each [`ast::OffsetType`].
    #[inline]
    fn exit_offset_type(&mut self, node: ast::OffsetType<N>) {}
    /// Called before the children of each [`ast::NullableType`].
    #[inline]
    fn enter_nullable_type(&mut self, node: ast::NullableType<N>) {}
    /// Called after the children of each [`ast::NullableType`].
    #[inline]
    fn exit_nullable_type(&mut self, node: ast::NullableType<N>) {}
    /// Called before the children of each [`ast::ConditionalType`].
    #[inline]
    fn enter_conditional_type(&mut self, node: ast::ConditionalType<N>) {}
    /// Called after the children of each [`ast::ConditionalType`].
    #[inline]
    fn exit_conditional_type(&mut self, node: ast::ConditionalType<N>) {}
    /// Called before the children of each [`ast::VariableType`].
    #[inline]
    fn enter_variable_type(&mut self, node: ast::VariableType<N>) {}
    /// Called after the children of each [`ast::VariableType`].
    #[inline]
    fn exit_variable_type(&mut self, node: ast::VariableType<N>) {}
    /// Called before the children of each [`ast::BoundedType`].
    #[inline]
    fn enter_bounded_type(&mut self, node: ast::BoundedType<N>) {}
    /// Called after the children of each [`ast::BoundedType`].
    #[inline]
    fn exit_bounded_type(&mut self, node: ast::BoundedType<N>) {}
    /// Called before the children of each [`ast::Name`].
    #[inline]
    fn enter_name(&mut self, node: ast::Name<N>) {}
    /// Called after the children of each [`ast::Name`].
    #[inline]
    fn exit_name(&mut self, node: ast::Name<N>) {}
    /// Called before the children of each [`ast::ClassConstant`].
    #[inline]
    fn enter_class_constant(&mut self, node: ast::ClassConstant<N>) {}
    /// Called after the children of each [`ast::ClassConstant`].
    #[inline]
    fn exit_class_constant(&mut self, node: ast::ClassConstant<N>) {}
    /// Called before the children of each [`ast::Literal`].
    #[inline]
    fn enter_literal(&mut self, node: ast::Literal<N>) {}
    /// Called after the children of each [`ast::Literal`].
    #[inline]
    fn exit_literal(&mut self, node: ast::Literal<N>) {}
    /// Called before the children of each [`ast::TypeArgument`].
    #[inline]
    fn enter_type_argument(&mut self, node: ast::TypeArgument<N>) {}
    /// Called after the children of each [`ast::TypeArgument`].
    #[inline]
    fn exit_type_argument(&mut self, node: ast::TypeArgument<N>) {}
    /// Called before the children of each [`ast::CallableParameter`].
    #[inline]
    fn enter_callable_parameter(&mut self, node: ast::CallableParameter<N>) {}
    /// Called after the children of each [`ast::CallableParameter`].
    #[inline]
    fn exit_callable_parameter(&mut self, node: ast::CallableParameter<N>) {}
    /// Called before the children of each [`ast::ShapeItem`].
    #[inline]
    fn enter_shape_item(&mut self, node: ast::ShapeItem<N>) {}
    /// Called after the children of each [`ast::ShapeItem`].
    #[inline]
    fn exit_shape_item(&mut self, node: ast::ShapeItem<N>) {}
    /// Called before the children of each [`ast::PlainKey`].
    #[inline]
    fn enter_plain_key(&mut self, node: ast::PlainKey<N>) {}
    /// Called after the children of each [`ast::PlainKey`].
    #[inline]
    fn exit_plain_key(&mut self, node: ast::PlainKey<N>) {}
    /// Called before the children of each [`ast::ShapeRest`].
    #[inline]
    fn enter_shape_rest(&mut self, node: ast::ShapeRest<N>) {}
    /// Called after the children of each [`ast::ShapeRest`].
    #[inline]
    fn exit_shape_rest(&mut self, node: ast::ShapeRest<N>) {}
}
impl<N: rt::Node<Kind = K>, T: Listener<N> + ?Sized> rt::Listener<N> for Untyped<'_, T> {
    #[inline]
    fn enter(&mut self, node: &N) {
        self.0.enter_node(node);
        match node.kind() {
            K::DocComment => self.0.enter_doc_comment(ast::DocComment(node.clone())),
            K::Summary => self.0.enter_summary(ast::Summary(node.clone())),
            K::Description => self.0.enter_description(ast::Description(node.clone())),
            K::SingleTag => self.0.enter_single_tag(ast::SingleTag(node.clone())),
            K::ParamTag => self.0.enter_param_tag(ast::ParamTag(node.clone())),
            K::ParamOutTag => self.0.enter_param_out_tag(ast::ParamOutTag(node.clone())),
            K::ParamClosureThisTag => {
                self.0
                    .enter_param_closure_this_tag(ast::ParamClosureThisTag(node.clone()))
            }
            K::ParamFlagTag => {
                self.0.enter_param_flag_tag(ast::ParamFlagTag(node.clone()))
            }
            K::VarTag => self.0.enter_var_tag(ast::VarTag(node.clone())),
            K::ReturnTag => self.0.enter_return_tag(ast::ReturnTag(node.clone())),
            K::ThrowsTag => self.0.enter_throws_tag(ast::ThrowsTag(node.clone())),
            K::PropertyTag => self.0.enter_property_tag(ast::PropertyTag(node.clone())),
            K::MethodTag => self.0.enter_method_tag(ast::MethodTag(node.clone())),
            K::TemplateTag => self.0.enter_template_tag(ast::TemplateTag(node.clone())),
            K::ExtendsTag => self.0.enter_extends_tag(ast::ExtendsTag(node.clone())),
            K::ImplementsTag => {
                self.0.enter_implements_tag(ast::ImplementsTag(node.clone()))
            }
            K::UseTag => self.0.enter_use_tag(ast::UseTag(node.clone())),
            K::MixinTag => self.0.enter_mixin_tag(ast::MixinTag(node.clone())),
            K::RequireExtendsTag => {
                self.0.enter_require_extends_tag(ast::RequireExtendsTag(node.clone()))
            }
            K::RequireImplementsTag => {
                self.0
                    .enter_require_implements_tag(
                        ast::RequireImplementsTag(node.clone()),
                    )
            }
            K::SealedTag => self.0.enter_sealed_tag(ast::SealedTag(node.clone())),
            K::TypeAliasTag => {
                self.0.enter_type_alias_tag(ast::TypeAliasTag(node.clone()))
            }
            K::TypeImportTag => {
                self.0.enter_type_import_tag(ast::TypeImportTag(node.clone()))
            }
            K::AssertTag => self.0.enter_assert_tag(ast::AssertTag(node.clone())),
            K::SelfOutTag => self.0.enter_self_out_tag(ast::SelfOutTag(node.clone())),
            K::DeprecatedTag => {
                self.0.enter_deprecated_tag(ast::DeprecatedTag(node.clone()))
            }
            K::OtherTag => self.0.enter_other_tag(ast::OtherTag(node.clone())),
            K::MalformedTag => {
                self.0.enter_malformed_tag(ast::MalformedTag(node.clone()))
            }
            K::GenericType => self.0.enter_generic_type(ast::GenericType(node.clone())),
            K::MemberAccess => {
                self.0.enter_member_access(ast::MemberAccess(node.clone()))
            }
            K::MethodParameter => {
                self.0.enter_method_parameter(ast::MethodParameter(node.clone()))
            }
            K::BitwiseOrValue => {
                self.0.enter_bitwise_or_value(ast::BitwiseOrValue(node.clone()))
            }
            K::GlobalConstant => {
                self.0.enter_global_constant(ast::GlobalConstant(node.clone()))
            }
            K::ArrayValue => self.0.enter_array_value(ast::ArrayValue(node.clone())),
            K::NewValue => self.0.enter_new_value(ast::NewValue(node.clone())),
            K::ArrayItem => self.0.enter_array_item(ast::ArrayItem(node.clone())),
            K::TypeParameter => {
                self.0.enter_type_parameter(ast::TypeParameter(node.clone()))
            }
            K::UnionType => self.0.enter_union_type(ast::UnionType(node.clone())),
            K::IntersectionType => {
                self.0.enter_intersection_type(ast::IntersectionType(node.clone()))
            }
            K::CallableType => {
                self.0.enter_callable_type(ast::CallableType(node.clone()))
            }
            K::ShapeType => self.0.enter_shape_type(ast::ShapeType(node.clone())),
            K::WildcardConstantType => {
                self.0
                    .enter_wildcard_constant_type(
                        ast::WildcardConstantType(node.clone()),
                    )
            }
            K::ThisType => self.0.enter_this_type(ast::ThisType(node.clone())),
            K::ParenType => self.0.enter_paren_type(ast::ParenType(node.clone())),
            K::ArrayType => self.0.enter_array_type(ast::ArrayType(node.clone())),
            K::OffsetType => self.0.enter_offset_type(ast::OffsetType(node.clone())),
            K::NullableType => {
                self.0.enter_nullable_type(ast::NullableType(node.clone()))
            }
            K::ConditionalType => {
                self.0.enter_conditional_type(ast::ConditionalType(node.clone()))
            }
            K::VariableType => {
                self.0.enter_variable_type(ast::VariableType(node.clone()))
            }
            K::BoundedType => self.0.enter_bounded_type(ast::BoundedType(node.clone())),
            K::Name => self.0.enter_name(ast::Name(node.clone())),
            K::ClassConstant => {
                self.0.enter_class_constant(ast::ClassConstant(node.clone()))
            }
            K::Literal => self.0.enter_literal(ast::Literal(node.clone())),
            K::TypeArgument => {
                self.0.enter_type_argument(ast::TypeArgument(node.clone()))
            }
            K::CallableParameter => {
                self.0.enter_callable_parameter(ast::CallableParameter(node.clone()))
            }
            K::ShapeItem => self.0.enter_shape_item(ast::ShapeItem(node.clone())),
            K::PlainKey => self.0.enter_plain_key(ast::PlainKey(node.clone())),
            K::ShapeRest => self.0.enter_shape_rest(ast::ShapeRest(node.clone())),
            _ => {}
        }
    }
    #[inline]
    fn descends_into(&mut self, node: &N) -> bool {
        self.0.descends_into(node)
    }
    #[inline]
    fn token(&mut self, token: N::Token) {
        self.0.token(token);
    }
    #[inline]
    fn exit(&mut self, node: &N) {
        match node.kind() {
            K::DocComment => self.0.exit_doc_comment(ast::DocComment(node.clone())),
            K::Summary => self.0.exit_summary(ast::Summary(node.clone())),
            K::Description => self.0.exit_description(ast::Description(node.clone())),
            K::SingleTag => self.0.exit_single_tag(ast::SingleTag(node.clone())),
            K::ParamTag => self.0.exit_param_tag(ast::ParamTag(node.clone())),
            K::ParamOutTag => self.0.exit_param_out_tag(ast::ParamOutTag(node.clone())),
            K::ParamClosureThisTag => {
                self.0
                    .exit_param_closure_this_tag(ast::ParamClosureThisTag(node.clone()))
            }
            K::ParamFlagTag => {
                self.0.exit_param_flag_tag(ast::ParamFlagTag(node.clone()))
            }
            K::VarTag => self.0.exit_var_tag(ast::VarTag(node.clone())),
            K::ReturnTag => self.0.exit_return_tag(ast::ReturnTag(node.clone())),
            K::ThrowsTag => self.0.exit_throws_tag(ast::ThrowsTag(node.clone())),
            K::PropertyTag => self.0.exit_property_tag(ast::PropertyTag(node.clone())),
            K::MethodTag => self.0.exit_method_tag(ast::MethodTag(node.clone())),
            K::TemplateTag => self.0.exit_template_tag(ast::TemplateTag(node.clone())),
            K::ExtendsTag => self.0.exit_extends_tag(ast::ExtendsTag(node.clone())),
            K::ImplementsTag => {
                self.0.exit_implements_tag(ast::ImplementsTag(node.clone()))
            }
            K::UseTag => self.0.exit_use_tag(ast::UseTag(node.clone())),
            K::MixinTag => self.0.exit_mixin_tag(ast::MixinTag(node.clone())),
            K::RequireExtendsTag => {
                self.0.exit_require_extends_tag(ast::RequireExtendsTag(node.clone()))
            }
            K::RequireImplementsTag => {
                self.0
                    .exit_require_implements_tag(ast::RequireImplementsTag(node.clone()))
            }
            K::SealedTag => self.0.exit_sealed_tag(ast::SealedTag(node.clone())),
            K::TypeAliasTag => {
                self.0.exit_type_alias_tag(ast::TypeAliasTag(node.clone()))
            }
            K::TypeImportTag => {
                self.0.exit_type_import_tag(ast::TypeImportTag(node.clone()))
            }
            K::AssertTag => self.0.exit_assert_tag(ast::AssertTag(node.clone())),
            K::SelfOutTag => self.0.exit_self_out_tag(ast::SelfOutTag(node.clone())),
            K::DeprecatedTag => {
                self.0.exit_deprecated_tag(ast::DeprecatedTag(node.clone()))
            }
            K::OtherTag => self.0.exit_other_tag(ast::OtherTag(node.clone())),
            K::MalformedTag => self.0.exit_malformed_tag(ast::MalformedTag(node.clone())),
            K::GenericType => self.0.exit_generic_type(ast::GenericType(node.clone())),
            K::MemberAccess => self.0.exit_member_access(ast::MemberAccess(node.clone())),
            K::MethodParameter => {
                self.0.exit_method_parameter(ast::MethodParameter(node.clone()))
            }
            K::BitwiseOrValue => {
                self.0.exit_bitwise_or_value(ast::BitwiseOrValue(node.clone()))
            }
            K::GlobalConstant => {
                self.0.exit_global_constant(ast::GlobalConstant(node.clone()))
            }
            K::ArrayValue => self.0.exit_array_value(ast::ArrayValue(node.clone())),
            K::NewValue => self.0.exit_new_value(ast::NewValue(node.clone())),
            K::ArrayItem => self.0.exit_array_item(ast::ArrayItem(node.clone())),
            K::TypeParameter => {
                self.0.exit_type_parameter(ast::TypeParameter(node.clone()))
            }
            K::UnionType => self.0.exit_union_type(ast::UnionType(node.clone())),
            K::IntersectionType => {
                self.0.exit_intersection_type(ast::IntersectionType(node.clone()))
            }
            K::CallableType => self.0.exit_callable_type(ast::CallableType(node.clone())),
            K::ShapeType => self.0.exit_shape_type(ast::ShapeType(node.clone())),
            K::WildcardConstantType => {
                self.0
                    .exit_wildcard_constant_type(ast::WildcardConstantType(node.clone()))
            }
            K::ThisType => self.0.exit_this_type(ast::ThisType(node.clone())),
            K::ParenType => self.0.exit_paren_type(ast::ParenType(node.clone())),
            K::ArrayType => self.0.exit_array_type(ast::ArrayType(node.clone())),
            K::OffsetType => self.0.exit_offset_type(ast::OffsetType(node.clone())),
            K::NullableType => self.0.exit_nullable_type(ast::NullableType(node.clone())),
            K::ConditionalType => {
                self.0.exit_conditional_type(ast::ConditionalType(node.clone()))
            }
            K::VariableType => self.0.exit_variable_type(ast::VariableType(node.clone())),
            K::BoundedType => self.0.exit_bounded_type(ast::BoundedType(node.clone())),
            K::Name => self.0.exit_name(ast::Name(node.clone())),
            K::ClassConstant => {
                self.0.exit_class_constant(ast::ClassConstant(node.clone()))
            }
            K::Literal => self.0.exit_literal(ast::Literal(node.clone())),
            K::TypeArgument => self.0.exit_type_argument(ast::TypeArgument(node.clone())),
            K::CallableParameter => {
                self.0.exit_callable_parameter(ast::CallableParameter(node.clone()))
            }
            K::ShapeItem => self.0.exit_shape_item(ast::ShapeItem(node.clone())),
            K::PlainKey => self.0.exit_plain_key(ast::PlainKey(node.clone())),
            K::ShapeRest => self.0.exit_shape_rest(ast::ShapeRest(node.clone())),
            _ => {}
        }
        self.0.exit_node(node);
    }
}
/// Computes a value for a node, and chooses which children to visit for it. A method that
/// you do not implement visits them all.
///
/// Start with [`Visitor::visit`], and descend with that or [`Visitor::visit_children`]. Both
/// switch to a new stack when necessary, so no tree is too deep.
pub trait Visitor<N: rt::Node<Kind = K>> {
    /// The result of a visit. The default is the value of a node that has no child nodes.
    type Output: Default;
    /// The value of `node`.
    #[inline]
    fn visit(&mut self, node: &N) -> Self::Output {
        rt::Visitor::visit(&mut Untyped(self), node)
    }
    /// Called for every node. Implement it to wrap or to skip the call of [`dispatch`].
    #[inline]
    fn visit_node(&mut self, node: &N) -> Self::Output {
        dispatch(self, node)
    }
    /// Visits the child nodes in order, and joins their values with [`Visitor::combine`].
    fn visit_children(&mut self, node: &N) -> Self::Output {
        rt::Visitor::visit_children(&mut Untyped(self), node)
    }
    /// Joins the value of the children so far with that of the next. By default the last
    /// one counts.
    #[inline]
    fn combine(&mut self, so_far: Self::Output, next: Self::Output) -> Self::Output {
        next
    }
    /// Whether to leave the remaining children unvisited.
    #[inline]
    fn is_done(&mut self, so_far: &Self::Output) -> bool {
        false
    }
    /// The value of this [`ast::DocComment`].
    #[inline]
    fn visit_doc_comment(&mut self, node: ast::DocComment<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::Summary`].
    #[inline]
    fn visit_summary(&mut self, node: ast::Summary<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::Description`].
    #[inline]
    fn visit_description(&mut self, node: ast::Description<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::SingleTag`].
    #[inline]
    fn visit_single_tag(&mut self, node: ast::SingleTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ParamTag`].
    #[inline]
    fn visit_param_tag(&mut self, node: ast::ParamTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ParamOutTag`].
    #[inline]
    fn visit_param_out_tag(&mut self, node: ast::ParamOutTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ParamClosureThisTag`].
    #[inline]
    fn visit_param_closure_this_tag(
        &mut self,
        node: ast::ParamClosureThisTag<N>,
    ) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ParamFlagTag`].
    #[inline]
    fn visit_param_flag_tag(&mut self, node: ast::ParamFlagTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::VarTag`].
    #[inline]
    fn visit_var_tag(&mut self, node: ast::VarTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ReturnTag`].
    #[inline]
    fn visit_return_tag(&mut self, node: ast::ReturnTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ThrowsTag`].
    #[inline]
    fn visit_throws_tag(&mut self, node: ast::ThrowsTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::PropertyTag`].
    #[inline]
    fn visit_property_tag(&mut self, node: ast::PropertyTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::MethodTag`].
    #[inline]
    fn visit_method_tag(&mut self, node: ast::MethodTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::TemplateTag`].
    #[inline]
    fn visit_template_tag(&mut self, node: ast::TemplateTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ExtendsTag`].
    #[inline]
    fn visit_extends_tag(&mut self, node: ast::ExtendsTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ImplementsTag`].
    #[inline]
    fn visit_implements_tag(&mut self, node: ast::ImplementsTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::UseTag`].
    #[inline]
    fn visit_use_tag(&mut self, node: ast::UseTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::MixinTag`].
    #[inline]
    fn visit_mixin_tag(&mut self, node: ast::MixinTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::RequireExtendsTag`].
    #[inline]
    fn visit_require_extends_tag(
        &mut self,
        node: ast::RequireExtendsTag<N>,
    ) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::RequireImplementsTag`].
    #[inline]
    fn visit_require_implements_tag(
        &mut self,
        node: ast::RequireImplementsTag<N>,
    ) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::SealedTag`].
    #[inline]
    fn visit_sealed_tag(&mut self, node: ast::SealedTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::TypeAliasTag`].
    #[inline]
    fn visit_type_alias_tag(&mut self, node: ast::TypeAliasTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::TypeImportTag`].
    #[inline]
    fn visit_type_import_tag(&mut self, node: ast::TypeImportTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::AssertTag`].
    #[inline]
    fn visit_assert_tag(&mut self, node: ast::AssertTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::SelfOutTag`].
    #[inline]
    fn visit_self_out_tag(&mut self, node: ast::SelfOutTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::DeprecatedTag`].
    #[inline]
    fn visit_deprecated_tag(&mut self, node: ast::DeprecatedTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::OtherTag`].
    #[inline]
    fn visit_other_tag(&mut self, node: ast::OtherTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::MalformedTag`].
    #[inline]
    fn visit_malformed_tag(&mut self, node: ast::MalformedTag<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::GenericType`].
    #[inline]
    fn visit_generic_type(&mut self, node: ast::GenericType<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::MemberAccess`].
    #[inline]
    fn visit_member_access(&mut self, node: ast::MemberAccess<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::MethodParameter`].
    #[inline]
    fn visit_method_parameter(&mut self, node: ast::MethodParameter<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::BitwiseOrValue`].
    #[inline]
    fn visit_bitwise_or_value(&mut self, node: ast::BitwiseOrValue<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::GlobalConstant`].
    #[inline]
    fn visit_global_constant(&mut self, node: ast::GlobalConstant<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ArrayValue`].
    #[inline]
    fn visit_array_value(&mut self, node: ast::ArrayValue<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::NewValue`].
    #[inline]
    fn visit_new_value(&mut self, node: ast::NewValue<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ArrayItem`].
    #[inline]
    fn visit_array_item(&mut self, node: ast::ArrayItem<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::TypeParameter`].
    #[inline]
    fn visit_type_parameter(&mut self, node: ast::TypeParameter<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::UnionType`].
    #[inline]
    fn visit_union_type(&mut self, node: ast::UnionType<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::IntersectionType`].
    #[inline]
    fn visit_intersection_type(
        &mut self,
        node: ast::IntersectionType<N>,
    ) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::CallableType`].
    #[inline]
    fn visit_callable_type(&mut self, node: ast::CallableType<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ShapeType`].
    #[inline]
    fn visit_shape_type(&mut self, node: ast::ShapeType<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::WildcardConstantType`].
    #[inline]
    fn visit_wildcard_constant_type(
        &mut self,
        node: ast::WildcardConstantType<N>,
    ) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ThisType`].
    #[inline]
    fn visit_this_type(&mut self, node: ast::ThisType<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ParenType`].
    #[inline]
    fn visit_paren_type(&mut self, node: ast::ParenType<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ArrayType`].
    #[inline]
    fn visit_array_type(&mut self, node: ast::ArrayType<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::OffsetType`].
    #[inline]
    fn visit_offset_type(&mut self, node: ast::OffsetType<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::NullableType`].
    #[inline]
    fn visit_nullable_type(&mut self, node: ast::NullableType<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ConditionalType`].
    #[inline]
    fn visit_conditional_type(&mut self, node: ast::ConditionalType<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::VariableType`].
    #[inline]
    fn visit_variable_type(&mut self, node: ast::VariableType<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::BoundedType`].
    #[inline]
    fn visit_bounded_type(&mut self, node: ast::BoundedType<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::Name`].
    #[inline]
    fn visit_name(&mut self, node: ast::Name<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ClassConstant`].
    #[inline]
    fn visit_class_constant(&mut self, node: ast::ClassConstant<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::Literal`].
    #[inline]
    fn visit_literal(&mut self, node: ast::Literal<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::TypeArgument`].
    #[inline]
    fn visit_type_argument(&mut self, node: ast::TypeArgument<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::CallableParameter`].
    #[inline]
    fn visit_callable_parameter(
        &mut self,
        node: ast::CallableParameter<N>,
    ) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ShapeItem`].
    #[inline]
    fn visit_shape_item(&mut self, node: ast::ShapeItem<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::PlainKey`].
    #[inline]
    fn visit_plain_key(&mut self, node: ast::PlainKey<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ShapeRest`].
    #[inline]
    fn visit_shape_rest(&mut self, node: ast::ShapeRest<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
}
/// Calls the method of `visitor` for the kind of `node`. An error node has none, and its
/// children are visited.
#[inline]
pub fn dispatch<N: rt::Node<Kind = K>, V: Visitor<N> + ?Sized>(
    visitor: &mut V,
    node: &N,
) -> V::Output {
    match node.kind() {
        K::DocComment => visitor.visit_doc_comment(ast::DocComment(node.clone())),
        K::Summary => visitor.visit_summary(ast::Summary(node.clone())),
        K::Description => visitor.visit_description(ast::Description(node.clone())),
        K::SingleTag => visitor.visit_single_tag(ast::SingleTag(node.clone())),
        K::ParamTag => visitor.visit_param_tag(ast::ParamTag(node.clone())),
        K::ParamOutTag => visitor.visit_param_out_tag(ast::ParamOutTag(node.clone())),
        K::ParamClosureThisTag => {
            visitor.visit_param_closure_this_tag(ast::ParamClosureThisTag(node.clone()))
        }
        K::ParamFlagTag => visitor.visit_param_flag_tag(ast::ParamFlagTag(node.clone())),
        K::VarTag => visitor.visit_var_tag(ast::VarTag(node.clone())),
        K::ReturnTag => visitor.visit_return_tag(ast::ReturnTag(node.clone())),
        K::ThrowsTag => visitor.visit_throws_tag(ast::ThrowsTag(node.clone())),
        K::PropertyTag => visitor.visit_property_tag(ast::PropertyTag(node.clone())),
        K::MethodTag => visitor.visit_method_tag(ast::MethodTag(node.clone())),
        K::TemplateTag => visitor.visit_template_tag(ast::TemplateTag(node.clone())),
        K::ExtendsTag => visitor.visit_extends_tag(ast::ExtendsTag(node.clone())),
        K::ImplementsTag => {
            visitor.visit_implements_tag(ast::ImplementsTag(node.clone()))
        }
        K::UseTag => visitor.visit_use_tag(ast::UseTag(node.clone())),
        K::MixinTag => visitor.visit_mixin_tag(ast::MixinTag(node.clone())),
        K::RequireExtendsTag => {
            visitor.visit_require_extends_tag(ast::RequireExtendsTag(node.clone()))
        }
        K::RequireImplementsTag => {
            visitor.visit_require_implements_tag(ast::RequireImplementsTag(node.clone()))
        }
        K::SealedTag => visitor.visit_sealed_tag(ast::SealedTag(node.clone())),
        K::TypeAliasTag => visitor.visit_type_alias_tag(ast::TypeAliasTag(node.clone())),
        K::TypeImportTag => {
            visitor.visit_type_import_tag(ast::TypeImportTag(node.clone()))
        }
        K::AssertTag => visitor.visit_assert_tag(ast::AssertTag(node.clone())),
        K::SelfOutTag => visitor.visit_self_out_tag(ast::SelfOutTag(node.clone())),
        K::DeprecatedTag => {
            visitor.visit_deprecated_tag(ast::DeprecatedTag(node.clone()))
        }
        K::OtherTag => visitor.visit_other_tag(ast::OtherTag(node.clone())),
        K::MalformedTag => visitor.visit_malformed_tag(ast::MalformedTag(node.clone())),
        K::GenericType => visitor.visit_generic_type(ast::GenericType(node.clone())),
        K::MemberAccess => visitor.visit_member_access(ast::MemberAccess(node.clone())),
        K::MethodParameter => {
            visitor.visit_method_parameter(ast::MethodParameter(node.clone()))
        }
        K::BitwiseOrValue => {
            visitor.visit_bitwise_or_value(ast::BitwiseOrValue(node.clone()))
        }
        K::GlobalConstant => {
            visitor.visit_global_constant(ast::GlobalConstant(node.clone()))
        }
        K::ArrayValue => visitor.visit_array_value(ast::ArrayValue(node.clone())),
        K::NewValue => visitor.visit_new_value(ast::NewValue(node.clone())),
        K::ArrayItem => visitor.visit_array_item(ast::ArrayItem(node.clone())),
        K::TypeParameter => {
            visitor.visit_type_parameter(ast::TypeParameter(node.clone()))
        }
        K::UnionType => visitor.visit_union_type(ast::UnionType(node.clone())),
        K::IntersectionType => {
            visitor.visit_intersection_type(ast::IntersectionType(node.clone()))
        }
        K::CallableType => visitor.visit_callable_type(ast::CallableType(node.clone())),
        K::ShapeType => visitor.visit_shape_type(ast::ShapeType(node.clone())),
        K::WildcardConstantType => {
            visitor.visit_wildcard_constant_type(ast::WildcardConstantType(node.clone()))
        }
        K::ThisType => visitor.visit_this_type(ast::ThisType(node.clone())),
        K::ParenType => visitor.visit_paren_type(ast::ParenType(node.clone())),
        K::ArrayType => visitor.visit_array_type(ast::ArrayType(node.clone())),
        K::OffsetType => visitor.visit_offset_type(ast::OffsetType(node.clone())),
        K::NullableType => visitor.visit_nullable_type(ast::NullableType(node.clone())),
        K::ConditionalType => {
            visitor.visit_conditional_type(ast::ConditionalType(node.clone()))
        }
        K::VariableType => visitor.visit_variable_type(ast::VariableType(node.clone())),
        K::BoundedType => visitor.visit_bounded_type(ast::BoundedType(node.clone())),
        K::Name => visitor.visit_name(ast::Name(node.clone())),
        K::ClassConstant => {
            visitor.visit_class_constant(ast::ClassConstant(node.clone()))
        }
        K::Literal => visitor.visit_literal(ast::Literal(node.clone())),
        K::TypeArgument => visitor.visit_type_argument(ast::TypeArgument(node.clone())),
        K::CallableParameter => {
            visitor.visit_callable_parameter(ast::CallableParameter(node.clone()))
        }
        K::ShapeItem => visitor.visit_shape_item(ast::ShapeItem(node.clone())),
        K::PlainKey => visitor.visit_plain_key(ast::PlainKey(node.clone())),
        K::ShapeRest => visitor.visit_shape_rest(ast::ShapeRest(node.clone())),
        _ => visitor.visit_children(node),
    }
}
impl<N: rt::Node<Kind = K>, T: Visitor<N> + ?Sized> rt::Visitor<N> for Untyped<'_, T> {
    type Output = T::Output;
    #[inline]
    fn visit_node(&mut self, node: &N) -> T::Output {
        self.0.visit_node(node)
    }
    #[inline]
    fn combine(&mut self, so_far: T::Output, next: T::Output) -> T::Output {
        self.0.combine(so_far, next)
    }
    #[inline]
    fn is_done(&mut self, so_far: &T::Output) -> bool {
        self.0.is_done(so_far)
    }
}
struct Untyped<'a, T: ?Sized>(&'a mut T);
