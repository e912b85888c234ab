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
    /// Called before the children of each [`ast::SourceFile`].
    #[inline]
    fn enter_source_file(&mut self, node: ast::SourceFile<N>) {}
    /// Called after the children of each [`ast::SourceFile`].
    #[inline]
    fn exit_source_file(&mut self, node: ast::SourceFile<N>) {}
    /// Called before the children of each [`ast::ExprStmt`].
    #[inline]
    fn enter_expr_stmt(&mut self, node: ast::ExprStmt<N>) {}
    /// Called after the children of each [`ast::ExprStmt`].
    #[inline]
    fn exit_expr_stmt(&mut self, node: ast::ExprStmt<N>) {}
    /// Called before the children of each [`ast::Block`].
    #[inline]
    fn enter_block(&mut self, node: ast::Block<N>) {}
    /// Called after the children of each [`ast::Block`].
    #[inline]
    fn exit_block(&mut self, node: ast::Block<N>) {}
    /// Called before the children of each [`ast::IfStmt`].
    #[inline]
    fn enter_if_stmt(&mut self, node: ast::IfStmt<N>) {}
    /// Called after the children of each [`ast::IfStmt`].
    #[inline]
    fn exit_if_stmt(&mut self, node: ast::IfStmt<N>) {}
    /// Called before the children of each [`ast::ElseIfClause`].
    #[inline]
    fn enter_else_if_clause(&mut self, node: ast::ElseIfClause<N>) {}
    /// Called after the children of each [`ast::ElseIfClause`].
    #[inline]
    fn exit_else_if_clause(&mut self, node: ast::ElseIfClause<N>) {}
    /// Called before the children of each [`ast::ElseClause`].
    #[inline]
    fn enter_else_clause(&mut self, node: ast::ElseClause<N>) {}
    /// Called after the children of each [`ast::ElseClause`].
    #[inline]
    fn exit_else_clause(&mut self, node: ast::ElseClause<N>) {}
    /// Called before the children of each [`ast::WhileStmt`].
    #[inline]
    fn enter_while_stmt(&mut self, node: ast::WhileStmt<N>) {}
    /// Called after the children of each [`ast::WhileStmt`].
    #[inline]
    fn exit_while_stmt(&mut self, node: ast::WhileStmt<N>) {}
    /// Called before the children of each [`ast::DoWhileStmt`].
    #[inline]
    fn enter_do_while_stmt(&mut self, node: ast::DoWhileStmt<N>) {}
    /// Called after the children of each [`ast::DoWhileStmt`].
    #[inline]
    fn exit_do_while_stmt(&mut self, node: ast::DoWhileStmt<N>) {}
    /// Called before the children of each [`ast::ForStmt`].
    #[inline]
    fn enter_for_stmt(&mut self, node: ast::ForStmt<N>) {}
    /// Called after the children of each [`ast::ForStmt`].
    #[inline]
    fn exit_for_stmt(&mut self, node: ast::ForStmt<N>) {}
    /// Called before the children of each [`ast::ForeachStmt`].
    #[inline]
    fn enter_foreach_stmt(&mut self, node: ast::ForeachStmt<N>) {}
    /// Called after the children of each [`ast::ForeachStmt`].
    #[inline]
    fn exit_foreach_stmt(&mut self, node: ast::ForeachStmt<N>) {}
    /// Called before the children of each [`ast::SwitchStmt`].
    #[inline]
    fn enter_switch_stmt(&mut self, node: ast::SwitchStmt<N>) {}
    /// Called after the children of each [`ast::SwitchStmt`].
    #[inline]
    fn exit_switch_stmt(&mut self, node: ast::SwitchStmt<N>) {}
    /// Called before the children of each [`ast::SwitchCase`].
    #[inline]
    fn enter_switch_case(&mut self, node: ast::SwitchCase<N>) {}
    /// Called after the children of each [`ast::SwitchCase`].
    #[inline]
    fn exit_switch_case(&mut self, node: ast::SwitchCase<N>) {}
    /// Called before the children of each [`ast::BreakStmt`].
    #[inline]
    fn enter_break_stmt(&mut self, node: ast::BreakStmt<N>) {}
    /// Called after the children of each [`ast::BreakStmt`].
    #[inline]
    fn exit_break_stmt(&mut self, node: ast::BreakStmt<N>) {}
    /// Called before the children of each [`ast::ContinueStmt`].
    #[inline]
    fn enter_continue_stmt(&mut self, node: ast::ContinueStmt<N>) {}
    /// Called after the children of each [`ast::ContinueStmt`].
    #[inline]
    fn exit_continue_stmt(&mut self, node: ast::ContinueStmt<N>) {}
    /// Called before the children of each [`ast::ReturnStmt`].
    #[inline]
    fn enter_return_stmt(&mut self, node: ast::ReturnStmt<N>) {}
    /// Called after the children of each [`ast::ReturnStmt`].
    #[inline]
    fn exit_return_stmt(&mut self, node: ast::ReturnStmt<N>) {}
    /// Called before the children of each [`ast::TryStmt`].
    #[inline]
    fn enter_try_stmt(&mut self, node: ast::TryStmt<N>) {}
    /// Called after the children of each [`ast::TryStmt`].
    #[inline]
    fn exit_try_stmt(&mut self, node: ast::TryStmt<N>) {}
    /// Called before the children of each [`ast::CatchClause`].
    #[inline]
    fn enter_catch_clause(&mut self, node: ast::CatchClause<N>) {}
    /// Called after the children of each [`ast::CatchClause`].
    #[inline]
    fn exit_catch_clause(&mut self, node: ast::CatchClause<N>) {}
    /// Called before the children of each [`ast::FinallyClause`].
    #[inline]
    fn enter_finally_clause(&mut self, node: ast::FinallyClause<N>) {}
    /// Called after the children of each [`ast::FinallyClause`].
    #[inline]
    fn exit_finally_clause(&mut self, node: ast::FinallyClause<N>) {}
    /// Called before the children of each [`ast::EchoStmt`].
    #[inline]
    fn enter_echo_stmt(&mut self, node: ast::EchoStmt<N>) {}
    /// Called after the children of each [`ast::EchoStmt`].
    #[inline]
    fn exit_echo_stmt(&mut self, node: ast::EchoStmt<N>) {}
    /// Called before the children of each [`ast::InlineHtmlStmt`].
    #[inline]
    fn enter_inline_html_stmt(&mut self, node: ast::InlineHtmlStmt<N>) {}
    /// Called after the children of each [`ast::InlineHtmlStmt`].
    #[inline]
    fn exit_inline_html_stmt(&mut self, node: ast::InlineHtmlStmt<N>) {}
    /// Called before the children of each [`ast::EmptyStmt`].
    #[inline]
    fn enter_empty_stmt(&mut self, node: ast::EmptyStmt<N>) {}
    /// Called after the children of each [`ast::EmptyStmt`].
    #[inline]
    fn exit_empty_stmt(&mut self, node: ast::EmptyStmt<N>) {}
    /// Called before the children of each [`ast::GlobalStmt`].
    #[inline]
    fn enter_global_stmt(&mut self, node: ast::GlobalStmt<N>) {}
    /// Called after the children of each [`ast::GlobalStmt`].
    #[inline]
    fn exit_global_stmt(&mut self, node: ast::GlobalStmt<N>) {}
    /// Called before the children of each [`ast::DynamicVariableExpr`].
    #[inline]
    fn enter_dynamic_variable_expr(&mut self, node: ast::DynamicVariableExpr<N>) {}
    /// Called after the children of each [`ast::DynamicVariableExpr`].
    #[inline]
    fn exit_dynamic_variable_expr(&mut self, node: ast::DynamicVariableExpr<N>) {}
    /// Called before the children of each [`ast::StaticStmt`].
    #[inline]
    fn enter_static_stmt(&mut self, node: ast::StaticStmt<N>) {}
    /// Called after the children of each [`ast::StaticStmt`].
    #[inline]
    fn exit_static_stmt(&mut self, node: ast::StaticStmt<N>) {}
    /// Called before the children of each [`ast::StaticVariable`].
    #[inline]
    fn enter_static_variable(&mut self, node: ast::StaticVariable<N>) {}
    /// Called after the children of each [`ast::StaticVariable`].
    #[inline]
    fn exit_static_variable(&mut self, node: ast::StaticVariable<N>) {}
    /// Called before the children of each [`ast::UnsetStmt`].
    #[inline]
    fn enter_unset_stmt(&mut self, node: ast::UnsetStmt<N>) {}
    /// Called after the children of each [`ast::UnsetStmt`].
    #[inline]
    fn exit_unset_stmt(&mut self, node: ast::UnsetStmt<N>) {}
    /// Called before the children of each [`ast::DeclareStmt`].
    #[inline]
    fn enter_declare_stmt(&mut self, node: ast::DeclareStmt<N>) {}
    /// Called after the children of each [`ast::DeclareStmt`].
    #[inline]
    fn exit_declare_stmt(&mut self, node: ast::DeclareStmt<N>) {}
    /// Called before the children of each [`ast::GotoStmt`].
    #[inline]
    fn enter_goto_stmt(&mut self, node: ast::GotoStmt<N>) {}
    /// Called after the children of each [`ast::GotoStmt`].
    #[inline]
    fn exit_goto_stmt(&mut self, node: ast::GotoStmt<N>) {}
    /// Called before the children of each [`ast::LabelStmt`].
    #[inline]
    fn enter_label_stmt(&mut self, node: ast::LabelStmt<N>) {}
    /// Called after the children of each [`ast::LabelStmt`].
    #[inline]
    fn exit_label_stmt(&mut self, node: ast::LabelStmt<N>) {}
    /// Called before the children of each [`ast::HaltCompilerStmt`].
    #[inline]
    fn enter_halt_compiler_stmt(&mut self, node: ast::HaltCompilerStmt<N>) {}
    /// Called after the children of each [`ast::HaltCompilerStmt`].
    #[inline]
    fn exit_halt_compiler_stmt(&mut self, node: ast::HaltCompilerStmt<N>) {}
    /// Called before the children of each [`ast::NamespaceDecl`].
    #[inline]
    fn enter_namespace_decl(&mut self, node: ast::NamespaceDecl<N>) {}
    /// Called after the children of each [`ast::NamespaceDecl`].
    #[inline]
    fn exit_namespace_decl(&mut self, node: ast::NamespaceDecl<N>) {}
    /// Called before the children of each [`ast::Name`].
    #[inline]
    fn enter_name(&mut self, node: ast::Name<N>) {}
    /// Called after the children of each [`ast::Name`].
    #[inline]
    fn exit_name(&mut self, node: ast::Name<N>) {}
    /// Called before the children of each [`ast::UseDecl`].
    #[inline]
    fn enter_use_decl(&mut self, node: ast::UseDecl<N>) {}
    /// Called after the children of each [`ast::UseDecl`].
    #[inline]
    fn exit_use_decl(&mut self, node: ast::UseDecl<N>) {}
    /// Called before the children of each [`ast::UseClause`].
    #[inline]
    fn enter_use_clause(&mut self, node: ast::UseClause<N>) {}
    /// Called after the children of each [`ast::UseClause`].
    #[inline]
    fn exit_use_clause(&mut self, node: ast::UseClause<N>) {}
    /// Called before the children of each [`ast::FunctionDecl`].
    #[inline]
    fn enter_function_decl(&mut self, node: ast::FunctionDecl<N>) {}
    /// Called after the children of each [`ast::FunctionDecl`].
    #[inline]
    fn exit_function_decl(&mut self, node: ast::FunctionDecl<N>) {}
    /// Called before the children of each [`ast::ClassDecl`].
    #[inline]
    fn enter_class_decl(&mut self, node: ast::ClassDecl<N>) {}
    /// Called after the children of each [`ast::ClassDecl`].
    #[inline]
    fn exit_class_decl(&mut self, node: ast::ClassDecl<N>) {}
    /// Called before the children of each [`ast::InterfaceDecl`].
    #[inline]
    fn enter_interface_decl(&mut self, node: ast::InterfaceDecl<N>) {}
    /// Called after the children of each [`ast::InterfaceDecl`].
    #[inline]
    fn exit_interface_decl(&mut self, node: ast::InterfaceDecl<N>) {}
    /// Called before the children of each [`ast::TraitDecl`].
    #[inline]
    fn enter_trait_decl(&mut self, node: ast::TraitDecl<N>) {}
    /// Called after the children of each [`ast::TraitDecl`].
    #[inline]
    fn exit_trait_decl(&mut self, node: ast::TraitDecl<N>) {}
    /// Called before the children of each [`ast::EnumDecl`].
    #[inline]
    fn enter_enum_decl(&mut self, node: ast::EnumDecl<N>) {}
    /// Called after the children of each [`ast::EnumDecl`].
    #[inline]
    fn exit_enum_decl(&mut self, node: ast::EnumDecl<N>) {}
    /// Called before the children of each [`ast::ConstDecl`].
    #[inline]
    fn enter_const_decl(&mut self, node: ast::ConstDecl<N>) {}
    /// Called after the children of each [`ast::ConstDecl`].
    #[inline]
    fn exit_const_decl(&mut self, node: ast::ConstDecl<N>) {}
    /// Called before the children of each [`ast::Constant`].
    #[inline]
    fn enter_constant(&mut self, node: ast::Constant<N>) {}
    /// Called after the children of each [`ast::Constant`].
    #[inline]
    fn exit_constant(&mut self, node: ast::Constant<N>) {}
    /// Called before the children of each [`ast::ExtendsClause`].
    #[inline]
    fn enter_extends_clause(&mut self, node: ast::ExtendsClause<N>) {}
    /// Called after the children of each [`ast::ExtendsClause`].
    #[inline]
    fn exit_extends_clause(&mut self, node: ast::ExtendsClause<N>) {}
    /// Called before the children of each [`ast::ImplementsClause`].
    #[inline]
    fn enter_implements_clause(&mut self, node: ast::ImplementsClause<N>) {}
    /// Called after the children of each [`ast::ImplementsClause`].
    #[inline]
    fn exit_implements_clause(&mut self, node: ast::ImplementsClause<N>) {}
    /// Called before the children of each [`ast::AttributeGroup`].
    #[inline]
    fn enter_attribute_group(&mut self, node: ast::AttributeGroup<N>) {}
    /// Called after the children of each [`ast::AttributeGroup`].
    #[inline]
    fn exit_attribute_group(&mut self, node: ast::AttributeGroup<N>) {}
    /// Called before the children of each [`ast::Attribute`].
    #[inline]
    fn enter_attribute(&mut self, node: ast::Attribute<N>) {}
    /// Called after the children of each [`ast::Attribute`].
    #[inline]
    fn exit_attribute(&mut self, node: ast::Attribute<N>) {}
    /// Called before the children of each [`ast::ParameterList`].
    #[inline]
    fn enter_parameter_list(&mut self, node: ast::ParameterList<N>) {}
    /// Called after the children of each [`ast::ParameterList`].
    #[inline]
    fn exit_parameter_list(&mut self, node: ast::ParameterList<N>) {}
    /// Called before the children of each [`ast::Parameter`].
    #[inline]
    fn enter_parameter(&mut self, node: ast::Parameter<N>) {}
    /// Called after the children of each [`ast::Parameter`].
    #[inline]
    fn exit_parameter(&mut self, node: ast::Parameter<N>) {}
    /// Called before the children of each [`ast::ClassBody`].
    #[inline]
    fn enter_class_body(&mut self, node: ast::ClassBody<N>) {}
    /// Called after the children of each [`ast::ClassBody`].
    #[inline]
    fn exit_class_body(&mut self, node: ast::ClassBody<N>) {}
    /// Called before the children of each [`ast::MethodDecl`].
    #[inline]
    fn enter_method_decl(&mut self, node: ast::MethodDecl<N>) {}
    /// Called after the children of each [`ast::MethodDecl`].
    #[inline]
    fn exit_method_decl(&mut self, node: ast::MethodDecl<N>) {}
    /// Called before the children of each [`ast::ClassConstDecl`].
    #[inline]
    fn enter_class_const_decl(&mut self, node: ast::ClassConstDecl<N>) {}
    /// Called after the children of each [`ast::ClassConstDecl`].
    #[inline]
    fn exit_class_const_decl(&mut self, node: ast::ClassConstDecl<N>) {}
    /// Called before the children of each [`ast::PropertyDecl`].
    #[inline]
    fn enter_property_decl(&mut self, node: ast::PropertyDecl<N>) {}
    /// Called after the children of each [`ast::PropertyDecl`].
    #[inline]
    fn exit_property_decl(&mut self, node: ast::PropertyDecl<N>) {}
    /// Called before the children of each [`ast::EnumCase`].
    #[inline]
    fn enter_enum_case(&mut self, node: ast::EnumCase<N>) {}
    /// Called after the children of each [`ast::EnumCase`].
    #[inline]
    fn exit_enum_case(&mut self, node: ast::EnumCase<N>) {}
    /// Called before the children of each [`ast::TraitUse`].
    #[inline]
    fn enter_trait_use(&mut self, node: ast::TraitUse<N>) {}
    /// Called after the children of each [`ast::TraitUse`].
    #[inline]
    fn exit_trait_use(&mut self, node: ast::TraitUse<N>) {}
    /// Called before the children of each [`ast::Property`].
    #[inline]
    fn enter_property(&mut self, node: ast::Property<N>) {}
    /// Called after the children of each [`ast::Property`].
    #[inline]
    fn exit_property(&mut self, node: ast::Property<N>) {}
    /// Called before the children of each [`ast::HookList`].
    #[inline]
    fn enter_hook_list(&mut self, node: ast::HookList<N>) {}
    /// Called after the children of each [`ast::HookList`].
    #[inline]
    fn exit_hook_list(&mut self, node: ast::HookList<N>) {}
    /// Called before the children of each [`ast::PropertyHook`].
    #[inline]
    fn enter_property_hook(&mut self, node: ast::PropertyHook<N>) {}
    /// Called after the children of each [`ast::PropertyHook`].
    #[inline]
    fn exit_property_hook(&mut self, node: ast::PropertyHook<N>) {}
    /// Called before the children of each [`ast::TraitPrecedence`].
    #[inline]
    fn enter_trait_precedence(&mut self, node: ast::TraitPrecedence<N>) {}
    /// Called after the children of each [`ast::TraitPrecedence`].
    #[inline]
    fn exit_trait_precedence(&mut self, node: ast::TraitPrecedence<N>) {}
    /// Called before the children of each [`ast::TraitAlias`].
    #[inline]
    fn enter_trait_alias(&mut self, node: ast::TraitAlias<N>) {}
    /// Called after the children of each [`ast::TraitAlias`].
    #[inline]
    fn exit_trait_alias(&mut self, node: ast::TraitAlias<N>) {}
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
    /// Called before the children of each [`ast::NullableType`].
    #[inline]
    fn enter_nullable_type(&mut self, node: ast::NullableType<N>) {}
    /// Called after the children of each [`ast::NullableType`].
    #[inline]
    fn exit_nullable_type(&mut self, node: ast::NullableType<N>) {}
    /// Called before the children of each [`ast::ParenType`].
    #[inline]
    fn enter_paren_type(&mut self, node: ast::ParenType<N>) {}
    /// Called after the children of each [`ast::ParenType`].
    #[inline]
    fn exit_paren_type(&mut self, node: ast::ParenType<N>) {}
    /// Called before the children of each [`ast::AssignExpr`].
    #[inline]
    fn enter_assign_expr(&mut self, node: ast::AssignExpr<N>) {}
    /// Called after the children of each [`ast::AssignExpr`].
    #[inline]
    fn exit_assign_expr(&mut self, node: ast::AssignExpr<N>) {}
    /// Called before the children of each [`ast::AssignRefExpr`].
    #[inline]
    fn enter_assign_ref_expr(&mut self, node: ast::AssignRefExpr<N>) {}
    /// Called after the children of each [`ast::AssignRefExpr`].
    #[inline]
    fn exit_assign_ref_expr(&mut self, node: ast::AssignRefExpr<N>) {}
    /// Called before the children of each [`ast::PostfixExpr`].
    #[inline]
    fn enter_postfix_expr(&mut self, node: ast::PostfixExpr<N>) {}
    /// Called after the children of each [`ast::PostfixExpr`].
    #[inline]
    fn exit_postfix_expr(&mut self, node: ast::PostfixExpr<N>) {}
    /// Called before the children of each [`ast::PrefixExpr`].
    #[inline]
    fn enter_prefix_expr(&mut self, node: ast::PrefixExpr<N>) {}
    /// Called after the children of each [`ast::PrefixExpr`].
    #[inline]
    fn exit_prefix_expr(&mut self, node: ast::PrefixExpr<N>) {}
    /// Called before the children of each [`ast::IntegerLiteral`].
    #[inline]
    fn enter_integer_literal(&mut self, node: ast::IntegerLiteral<N>) {}
    /// Called after the children of each [`ast::IntegerLiteral`].
    #[inline]
    fn exit_integer_literal(&mut self, node: ast::IntegerLiteral<N>) {}
    /// Called before the children of each [`ast::FloatLiteral`].
    #[inline]
    fn enter_float_literal(&mut self, node: ast::FloatLiteral<N>) {}
    /// Called after the children of each [`ast::FloatLiteral`].
    #[inline]
    fn exit_float_literal(&mut self, node: ast::FloatLiteral<N>) {}
    /// Called before the children of each [`ast::ExitExpr`].
    #[inline]
    fn enter_exit_expr(&mut self, node: ast::ExitExpr<N>) {}
    /// Called after the children of each [`ast::ExitExpr`].
    #[inline]
    fn exit_exit_expr(&mut self, node: ast::ExitExpr<N>) {}
    /// Called before the children of each [`ast::CloneExpr`].
    #[inline]
    fn enter_clone_expr(&mut self, node: ast::CloneExpr<N>) {}
    /// Called after the children of each [`ast::CloneExpr`].
    #[inline]
    fn exit_clone_expr(&mut self, node: ast::CloneExpr<N>) {}
    /// Called before the children of each [`ast::YieldExpr`].
    #[inline]
    fn enter_yield_expr(&mut self, node: ast::YieldExpr<N>) {}
    /// Called after the children of each [`ast::YieldExpr`].
    #[inline]
    fn exit_yield_expr(&mut self, node: ast::YieldExpr<N>) {}
    /// Called before the children of each [`ast::BinaryExpr`].
    #[inline]
    fn enter_binary_expr(&mut self, node: ast::BinaryExpr<N>) {}
    /// Called after the children of each [`ast::BinaryExpr`].
    #[inline]
    fn exit_binary_expr(&mut self, node: ast::BinaryExpr<N>) {}
    /// Called before the children of each [`ast::UnaryExpr`].
    #[inline]
    fn enter_unary_expr(&mut self, node: ast::UnaryExpr<N>) {}
    /// Called after the children of each [`ast::UnaryExpr`].
    #[inline]
    fn exit_unary_expr(&mut self, node: ast::UnaryExpr<N>) {}
    /// Called before the children of each [`ast::CastExpr`].
    #[inline]
    fn enter_cast_expr(&mut self, node: ast::CastExpr<N>) {}
    /// Called after the children of each [`ast::CastExpr`].
    #[inline]
    fn exit_cast_expr(&mut self, node: ast::CastExpr<N>) {}
    /// Called before the children of each [`ast::InstanceofExpr`].
    #[inline]
    fn enter_instanceof_expr(&mut self, node: ast::InstanceofExpr<N>) {}
    /// Called after the children of each [`ast::InstanceofExpr`].
    #[inline]
    fn exit_instanceof_expr(&mut self, node: ast::InstanceofExpr<N>) {}
    /// Called before the children of each [`ast::TernaryExpr`].
    #[inline]
    fn enter_ternary_expr(&mut self, node: ast::TernaryExpr<N>) {}
    /// Called after the children of each [`ast::TernaryExpr`].
    #[inline]
    fn exit_ternary_expr(&mut self, node: ast::TernaryExpr<N>) {}
    /// Called before the children of each [`ast::YieldFromExpr`].
    #[inline]
    fn enter_yield_from_expr(&mut self, node: ast::YieldFromExpr<N>) {}
    /// Called after the children of each [`ast::YieldFromExpr`].
    #[inline]
    fn exit_yield_from_expr(&mut self, node: ast::YieldFromExpr<N>) {}
    /// Called before the children of each [`ast::PrintExpr`].
    #[inline]
    fn enter_print_expr(&mut self, node: ast::PrintExpr<N>) {}
    /// Called after the children of each [`ast::PrintExpr`].
    #[inline]
    fn exit_print_expr(&mut self, node: ast::PrintExpr<N>) {}
    /// Called before the children of each [`ast::IncludeExpr`].
    #[inline]
    fn enter_include_expr(&mut self, node: ast::IncludeExpr<N>) {}
    /// Called after the children of each [`ast::IncludeExpr`].
    #[inline]
    fn exit_include_expr(&mut self, node: ast::IncludeExpr<N>) {}
    /// Called before the children of each [`ast::ThrowExpr`].
    #[inline]
    fn enter_throw_expr(&mut self, node: ast::ThrowExpr<N>) {}
    /// Called after the children of each [`ast::ThrowExpr`].
    #[inline]
    fn exit_throw_expr(&mut self, node: ast::ThrowExpr<N>) {}
    /// Called before the children of each [`ast::ReferenceExpr`].
    #[inline]
    fn enter_reference_expr(&mut self, node: ast::ReferenceExpr<N>) {}
    /// Called after the children of each [`ast::ReferenceExpr`].
    #[inline]
    fn exit_reference_expr(&mut self, node: ast::ReferenceExpr<N>) {}
    /// Called before the children of each [`ast::IssetExpr`].
    #[inline]
    fn enter_isset_expr(&mut self, node: ast::IssetExpr<N>) {}
    /// Called after the children of each [`ast::IssetExpr`].
    #[inline]
    fn exit_isset_expr(&mut self, node: ast::IssetExpr<N>) {}
    /// Called before the children of each [`ast::EmptyExpr`].
    #[inline]
    fn enter_empty_expr(&mut self, node: ast::EmptyExpr<N>) {}
    /// Called after the children of each [`ast::EmptyExpr`].
    #[inline]
    fn exit_empty_expr(&mut self, node: ast::EmptyExpr<N>) {}
    /// Called before the children of each [`ast::EvalExpr`].
    #[inline]
    fn enter_eval_expr(&mut self, node: ast::EvalExpr<N>) {}
    /// Called after the children of each [`ast::EvalExpr`].
    #[inline]
    fn exit_eval_expr(&mut self, node: ast::EvalExpr<N>) {}
    /// Called before the children of each [`ast::MatchExpr`].
    #[inline]
    fn enter_match_expr(&mut self, node: ast::MatchExpr<N>) {}
    /// Called after the children of each [`ast::MatchExpr`].
    #[inline]
    fn exit_match_expr(&mut self, node: ast::MatchExpr<N>) {}
    /// Called before the children of each [`ast::HeredocExpr`].
    #[inline]
    fn enter_heredoc_expr(&mut self, node: ast::HeredocExpr<N>) {}
    /// Called after the children of each [`ast::HeredocExpr`].
    #[inline]
    fn exit_heredoc_expr(&mut self, node: ast::HeredocExpr<N>) {}
    /// Called before the children of each [`ast::ShellExpr`].
    #[inline]
    fn enter_shell_expr(&mut self, node: ast::ShellExpr<N>) {}
    /// Called after the children of each [`ast::ShellExpr`].
    #[inline]
    fn exit_shell_expr(&mut self, node: ast::ShellExpr<N>) {}
    /// Called before the children of each [`ast::MatchArm`].
    #[inline]
    fn enter_match_arm(&mut self, node: ast::MatchArm<N>) {}
    /// Called after the children of each [`ast::MatchArm`].
    #[inline]
    fn exit_match_arm(&mut self, node: ast::MatchArm<N>) {}
    /// Called before the children of each [`ast::ClosureExpr`].
    #[inline]
    fn enter_closure_expr(&mut self, node: ast::ClosureExpr<N>) {}
    /// Called after the children of each [`ast::ClosureExpr`].
    #[inline]
    fn exit_closure_expr(&mut self, node: ast::ClosureExpr<N>) {}
    /// Called before the children of each [`ast::ArrowFunctionExpr`].
    #[inline]
    fn enter_arrow_function_expr(&mut self, node: ast::ArrowFunctionExpr<N>) {}
    /// Called after the children of each [`ast::ArrowFunctionExpr`].
    #[inline]
    fn exit_arrow_function_expr(&mut self, node: ast::ArrowFunctionExpr<N>) {}
    /// Called before the children of each [`ast::CaptureList`].
    #[inline]
    fn enter_capture_list(&mut self, node: ast::CaptureList<N>) {}
    /// Called after the children of each [`ast::CaptureList`].
    #[inline]
    fn exit_capture_list(&mut self, node: ast::CaptureList<N>) {}
    /// Called before the children of each [`ast::Capture`].
    #[inline]
    fn enter_capture(&mut self, node: ast::Capture<N>) {}
    /// Called after the children of each [`ast::Capture`].
    #[inline]
    fn exit_capture(&mut self, node: ast::Capture<N>) {}
    /// Called before the children of each [`ast::StringLiteral`].
    #[inline]
    fn enter_string_literal(&mut self, node: ast::StringLiteral<N>) {}
    /// Called after the children of each [`ast::StringLiteral`].
    #[inline]
    fn exit_string_literal(&mut self, node: ast::StringLiteral<N>) {}
    /// Called before the children of each [`ast::CallExpr`].
    #[inline]
    fn enter_call_expr(&mut self, node: ast::CallExpr<N>) {}
    /// Called after the children of each [`ast::CallExpr`].
    #[inline]
    fn exit_call_expr(&mut self, node: ast::CallExpr<N>) {}
    /// Called before the children of each [`ast::StaticCallExpr`].
    #[inline]
    fn enter_static_call_expr(&mut self, node: ast::StaticCallExpr<N>) {}
    /// Called after the children of each [`ast::StaticCallExpr`].
    #[inline]
    fn exit_static_call_expr(&mut self, node: ast::StaticCallExpr<N>) {}
    /// Called before the children of each [`ast::ClassConstantExpr`].
    #[inline]
    fn enter_class_constant_expr(&mut self, node: ast::ClassConstantExpr<N>) {}
    /// Called after the children of each [`ast::ClassConstantExpr`].
    #[inline]
    fn exit_class_constant_expr(&mut self, node: ast::ClassConstantExpr<N>) {}
    /// Called before the children of each [`ast::StaticPropertyExpr`].
    #[inline]
    fn enter_static_property_expr(&mut self, node: ast::StaticPropertyExpr<N>) {}
    /// Called after the children of each [`ast::StaticPropertyExpr`].
    #[inline]
    fn exit_static_property_expr(&mut self, node: ast::StaticPropertyExpr<N>) {}
    /// Called before the children of each [`ast::ConstantExpr`].
    #[inline]
    fn enter_constant_expr(&mut self, node: ast::ConstantExpr<N>) {}
    /// Called after the children of each [`ast::ConstantExpr`].
    #[inline]
    fn exit_constant_expr(&mut self, node: ast::ConstantExpr<N>) {}
    /// Called before the children of each [`ast::MagicConstantExpr`].
    #[inline]
    fn enter_magic_constant_expr(&mut self, node: ast::MagicConstantExpr<N>) {}
    /// Called after the children of each [`ast::MagicConstantExpr`].
    #[inline]
    fn exit_magic_constant_expr(&mut self, node: ast::MagicConstantExpr<N>) {}
    /// Called before the children of each [`ast::NewExpr`].
    #[inline]
    fn enter_new_expr(&mut self, node: ast::NewExpr<N>) {}
    /// Called after the children of each [`ast::NewExpr`].
    #[inline]
    fn exit_new_expr(&mut self, node: ast::NewExpr<N>) {}
    /// Called before the children of each [`ast::MethodCallExpr`].
    #[inline]
    fn enter_method_call_expr(&mut self, node: ast::MethodCallExpr<N>) {}
    /// Called after the children of each [`ast::MethodCallExpr`].
    #[inline]
    fn exit_method_call_expr(&mut self, node: ast::MethodCallExpr<N>) {}
    /// Called before the children of each [`ast::PropertyExpr`].
    #[inline]
    fn enter_property_expr(&mut self, node: ast::PropertyExpr<N>) {}
    /// Called after the children of each [`ast::PropertyExpr`].
    #[inline]
    fn exit_property_expr(&mut self, node: ast::PropertyExpr<N>) {}
    /// Called before the children of each [`ast::IndexExpr`].
    #[inline]
    fn enter_index_expr(&mut self, node: ast::IndexExpr<N>) {}
    /// Called after the children of each [`ast::IndexExpr`].
    #[inline]
    fn exit_index_expr(&mut self, node: ast::IndexExpr<N>) {}
    /// Called before the children of each [`ast::ParenExpr`].
    #[inline]
    fn enter_paren_expr(&mut self, node: ast::ParenExpr<N>) {}
    /// Called after the children of each [`ast::ParenExpr`].
    #[inline]
    fn exit_paren_expr(&mut self, node: ast::ParenExpr<N>) {}
    /// Called before the children of each [`ast::VariableExpr`].
    #[inline]
    fn enter_variable_expr(&mut self, node: ast::VariableExpr<N>) {}
    /// Called after the children of each [`ast::VariableExpr`].
    #[inline]
    fn exit_variable_expr(&mut self, node: ast::VariableExpr<N>) {}
    /// Called before the children of each [`ast::PlainMemberName`].
    #[inline]
    fn enter_plain_member_name(&mut self, node: ast::PlainMemberName<N>) {}
    /// Called after the children of each [`ast::PlainMemberName`].
    #[inline]
    fn exit_plain_member_name(&mut self, node: ast::PlainMemberName<N>) {}
    /// Called before the children of each [`ast::BracedName`].
    #[inline]
    fn enter_braced_name(&mut self, node: ast::BracedName<N>) {}
    /// Called after the children of each [`ast::BracedName`].
    #[inline]
    fn exit_braced_name(&mut self, node: ast::BracedName<N>) {}
    /// Called before the children of each [`ast::AnonymousClass`].
    #[inline]
    fn enter_anonymous_class(&mut self, node: ast::AnonymousClass<N>) {}
    /// Called after the children of each [`ast::AnonymousClass`].
    #[inline]
    fn exit_anonymous_class(&mut self, node: ast::AnonymousClass<N>) {}
    /// Called before the children of each [`ast::ArgumentList`].
    #[inline]
    fn enter_argument_list(&mut self, node: ast::ArgumentList<N>) {}
    /// Called after the children of each [`ast::ArgumentList`].
    #[inline]
    fn exit_argument_list(&mut self, node: ast::ArgumentList<N>) {}
    /// Called before the children of each [`ast::NamedArgument`].
    #[inline]
    fn enter_named_argument(&mut self, node: ast::NamedArgument<N>) {}
    /// Called after the children of each [`ast::NamedArgument`].
    #[inline]
    fn exit_named_argument(&mut self, node: ast::NamedArgument<N>) {}
    /// Called before the children of each [`ast::Placeholder`].
    #[inline]
    fn enter_placeholder(&mut self, node: ast::Placeholder<N>) {}
    /// Called after the children of each [`ast::Placeholder`].
    #[inline]
    fn exit_placeholder(&mut self, node: ast::Placeholder<N>) {}
    /// Called before the children of each [`ast::Spread`].
    #[inline]
    fn enter_spread(&mut self, node: ast::Spread<N>) {}
    /// Called after the children of each [`ast::Spread`].
    #[inline]
    fn exit_spread(&mut self, node: ast::Spread<N>) {}
    /// Called before the children of each [`ast::VariadicPlaceholder`].
    #[inline]
    fn enter_variadic_placeholder(&mut self, node: ast::VariadicPlaceholder<N>) {}
    /// Called after the children of each [`ast::VariadicPlaceholder`].
    #[inline]
    fn exit_variadic_placeholder(&mut self, node: ast::VariadicPlaceholder<N>) {}
    /// Called before the children of each [`ast::ArrayExpr`].
    #[inline]
    fn enter_array_expr(&mut self, node: ast::ArrayExpr<N>) {}
    /// Called after the children of each [`ast::ArrayExpr`].
    #[inline]
    fn exit_array_expr(&mut self, node: ast::ArrayExpr<N>) {}
    /// Called before the children of each [`ast::ListExpr`].
    #[inline]
    fn enter_list_expr(&mut self, node: ast::ListExpr<N>) {}
    /// Called after the children of each [`ast::ListExpr`].
    #[inline]
    fn exit_list_expr(&mut self, node: ast::ListExpr<N>) {}
    /// Called before the children of each [`ast::KeyedItem`].
    #[inline]
    fn enter_keyed_item(&mut self, node: ast::KeyedItem<N>) {}
    /// Called after the children of each [`ast::KeyedItem`].
    #[inline]
    fn exit_keyed_item(&mut self, node: ast::KeyedItem<N>) {}
    /// Called before the children of each [`ast::InterpolatedString`].
    #[inline]
    fn enter_interpolated_string(&mut self, node: ast::InterpolatedString<N>) {}
    /// Called after the children of each [`ast::InterpolatedString`].
    #[inline]
    fn exit_interpolated_string(&mut self, node: ast::InterpolatedString<N>) {}
    /// Called before the children of each [`ast::TextPart`].
    #[inline]
    fn enter_text_part(&mut self, node: ast::TextPart<N>) {}
    /// Called after the children of each [`ast::TextPart`].
    #[inline]
    fn exit_text_part(&mut self, node: ast::TextPart<N>) {}
    /// Called before the children of each [`ast::Interpolation`].
    #[inline]
    fn enter_interpolation(&mut self, node: ast::Interpolation<N>) {}
    /// Called after the children of each [`ast::Interpolation`].
    #[inline]
    fn exit_interpolation(&mut self, node: ast::Interpolation<N>) {}
    /// Called before the children of each [`ast::DollarInterpolation`].
    #[inline]
    fn enter_dollar_interpolation(&mut self, node: ast::DollarInterpolation<N>) {}
    /// Called after the children of each [`ast::DollarInterpolation`].
    #[inline]
    fn exit_dollar_interpolation(&mut self, node: ast::DollarInterpolation<N>) {}
    /// Called before the children of each [`ast::BareIndex`].
    #[inline]
    fn enter_bare_index(&mut self, node: ast::BareIndex<N>) {}
    /// Called after the children of each [`ast::BareIndex`].
    #[inline]
    fn exit_bare_index(&mut self, node: ast::BareIndex<N>) {}
}
impl<N: rt::Node<Kind = K>, T: Listener<N> + ?Sized> rt::Listener<N> for Untyped<'_, T> {
    #[inline]
    fn enter(&mut self, node: &N) {
        self.0.enter_node(node);
        match node.kind() {
            K::SourceFile => self.0.enter_source_file(ast::SourceFile(node.clone())),
            K::ExprStmt => self.0.enter_expr_stmt(ast::ExprStmt(node.clone())),
            K::Block => self.0.enter_block(ast::Block(node.clone())),
            K::IfStmt => self.0.enter_if_stmt(ast::IfStmt(node.clone())),
            K::ElseIfClause => {
                self.0.enter_else_if_clause(ast::ElseIfClause(node.clone()))
            }
            K::ElseClause => self.0.enter_else_clause(ast::ElseClause(node.clone())),
            K::WhileStmt => self.0.enter_while_stmt(ast::WhileStmt(node.clone())),
            K::DoWhileStmt => self.0.enter_do_while_stmt(ast::DoWhileStmt(node.clone())),
            K::ForStmt => self.0.enter_for_stmt(ast::ForStmt(node.clone())),
            K::ForeachStmt => self.0.enter_foreach_stmt(ast::ForeachStmt(node.clone())),
            K::SwitchStmt => self.0.enter_switch_stmt(ast::SwitchStmt(node.clone())),
            K::SwitchCase => self.0.enter_switch_case(ast::SwitchCase(node.clone())),
            K::BreakStmt => self.0.enter_break_stmt(ast::BreakStmt(node.clone())),
            K::ContinueStmt => {
                self.0.enter_continue_stmt(ast::ContinueStmt(node.clone()))
            }
            K::ReturnStmt => self.0.enter_return_stmt(ast::ReturnStmt(node.clone())),
            K::TryStmt => self.0.enter_try_stmt(ast::TryStmt(node.clone())),
            K::CatchClause => self.0.enter_catch_clause(ast::CatchClause(node.clone())),
            K::FinallyClause => {
                self.0.enter_finally_clause(ast::FinallyClause(node.clone()))
            }
            K::EchoStmt => self.0.enter_echo_stmt(ast::EchoStmt(node.clone())),
            K::InlineHtmlStmt => {
                self.0.enter_inline_html_stmt(ast::InlineHtmlStmt(node.clone()))
            }
            K::EmptyStmt => self.0.enter_empty_stmt(ast::EmptyStmt(node.clone())),
            K::GlobalStmt => self.0.enter_global_stmt(ast::GlobalStmt(node.clone())),
            K::DynamicVariableExpr => {
                self.0
                    .enter_dynamic_variable_expr(ast::DynamicVariableExpr(node.clone()))
            }
            K::StaticStmt => self.0.enter_static_stmt(ast::StaticStmt(node.clone())),
            K::StaticVariable => {
                self.0.enter_static_variable(ast::StaticVariable(node.clone()))
            }
            K::UnsetStmt => self.0.enter_unset_stmt(ast::UnsetStmt(node.clone())),
            K::DeclareStmt => self.0.enter_declare_stmt(ast::DeclareStmt(node.clone())),
            K::GotoStmt => self.0.enter_goto_stmt(ast::GotoStmt(node.clone())),
            K::LabelStmt => self.0.enter_label_stmt(ast::LabelStmt(node.clone())),
            K::HaltCompilerStmt => {
                self.0.enter_halt_compiler_stmt(ast::HaltCompilerStmt(node.clone()))
            }
            K::NamespaceDecl => {
                self.0.enter_namespace_decl(ast::NamespaceDecl(node.clone()))
            }
            K::Name => self.0.enter_name(ast::Name(node.clone())),
            K::UseDecl => self.0.enter_use_decl(ast::UseDecl(node.clone())),
            K::UseClause => self.0.enter_use_clause(ast::UseClause(node.clone())),
            K::FunctionDecl => {
                self.0.enter_function_decl(ast::FunctionDecl(node.clone()))
            }
            K::ClassDecl => self.0.enter_class_decl(ast::ClassDecl(node.clone())),
            K::InterfaceDecl => {
                self.0.enter_interface_decl(ast::InterfaceDecl(node.clone()))
            }
            K::TraitDecl => self.0.enter_trait_decl(ast::TraitDecl(node.clone())),
            K::EnumDecl => self.0.enter_enum_decl(ast::EnumDecl(node.clone())),
            K::ConstDecl => self.0.enter_const_decl(ast::ConstDecl(node.clone())),
            K::Constant => self.0.enter_constant(ast::Constant(node.clone())),
            K::ExtendsClause => {
                self.0.enter_extends_clause(ast::ExtendsClause(node.clone()))
            }
            K::ImplementsClause => {
                self.0.enter_implements_clause(ast::ImplementsClause(node.clone()))
            }
            K::AttributeGroup => {
                self.0.enter_attribute_group(ast::AttributeGroup(node.clone()))
            }
            K::Attribute => self.0.enter_attribute(ast::Attribute(node.clone())),
            K::ParameterList => {
                self.0.enter_parameter_list(ast::ParameterList(node.clone()))
            }
            K::Parameter => self.0.enter_parameter(ast::Parameter(node.clone())),
            K::ClassBody => self.0.enter_class_body(ast::ClassBody(node.clone())),
            K::MethodDecl => self.0.enter_method_decl(ast::MethodDecl(node.clone())),
            K::ClassConstDecl => {
                self.0.enter_class_const_decl(ast::ClassConstDecl(node.clone()))
            }
            K::PropertyDecl => {
                self.0.enter_property_decl(ast::PropertyDecl(node.clone()))
            }
            K::EnumCase => self.0.enter_enum_case(ast::EnumCase(node.clone())),
            K::TraitUse => self.0.enter_trait_use(ast::TraitUse(node.clone())),
            K::Property => self.0.enter_property(ast::Property(node.clone())),
            K::HookList => self.0.enter_hook_list(ast::HookList(node.clone())),
            K::PropertyHook => {
                self.0.enter_property_hook(ast::PropertyHook(node.clone()))
            }
            K::TraitPrecedence => {
                self.0.enter_trait_precedence(ast::TraitPrecedence(node.clone()))
            }
            K::TraitAlias => self.0.enter_trait_alias(ast::TraitAlias(node.clone())),
            K::UnionType => self.0.enter_union_type(ast::UnionType(node.clone())),
            K::IntersectionType => {
                self.0.enter_intersection_type(ast::IntersectionType(node.clone()))
            }
            K::NullableType => {
                self.0.enter_nullable_type(ast::NullableType(node.clone()))
            }
            K::ParenType => self.0.enter_paren_type(ast::ParenType(node.clone())),
            K::AssignExpr => self.0.enter_assign_expr(ast::AssignExpr(node.clone())),
            K::AssignRefExpr => {
                self.0.enter_assign_ref_expr(ast::AssignRefExpr(node.clone()))
            }
            K::PostfixExpr => self.0.enter_postfix_expr(ast::PostfixExpr(node.clone())),
            K::PrefixExpr => self.0.enter_prefix_expr(ast::PrefixExpr(node.clone())),
            K::IntegerLiteral => {
                self.0.enter_integer_literal(ast::IntegerLiteral(node.clone()))
            }
            K::FloatLiteral => {
                self.0.enter_float_literal(ast::FloatLiteral(node.clone()))
            }
            K::ExitExpr => self.0.enter_exit_expr(ast::ExitExpr(node.clone())),
            K::CloneExpr => self.0.enter_clone_expr(ast::CloneExpr(node.clone())),
            K::YieldExpr => self.0.enter_yield_expr(ast::YieldExpr(node.clone())),
            K::BinaryExpr => self.0.enter_binary_expr(ast::BinaryExpr(node.clone())),
            K::UnaryExpr => self.0.enter_unary_expr(ast::UnaryExpr(node.clone())),
            K::CastExpr => self.0.enter_cast_expr(ast::CastExpr(node.clone())),
            K::InstanceofExpr => {
                self.0.enter_instanceof_expr(ast::InstanceofExpr(node.clone()))
            }
            K::TernaryExpr => self.0.enter_ternary_expr(ast::TernaryExpr(node.clone())),
            K::YieldFromExpr => {
                self.0.enter_yield_from_expr(ast::YieldFromExpr(node.clone()))
            }
            K::PrintExpr => self.0.enter_print_expr(ast::PrintExpr(node.clone())),
            K::IncludeExpr => self.0.enter_include_expr(ast::IncludeExpr(node.clone())),
            K::ThrowExpr => self.0.enter_throw_expr(ast::ThrowExpr(node.clone())),
            K::ReferenceExpr => {
                self.0.enter_reference_expr(ast::ReferenceExpr(node.clone()))
            }
            K::IssetExpr => self.0.enter_isset_expr(ast::IssetExpr(node.clone())),
            K::EmptyExpr => self.0.enter_empty_expr(ast::EmptyExpr(node.clone())),
            K::EvalExpr => self.0.enter_eval_expr(ast::EvalExpr(node.clone())),
            K::MatchExpr => self.0.enter_match_expr(ast::MatchExpr(node.clone())),
            K::HeredocExpr => self.0.enter_heredoc_expr(ast::HeredocExpr(node.clone())),
            K::ShellExpr => self.0.enter_shell_expr(ast::ShellExpr(node.clone())),
            K::MatchArm => self.0.enter_match_arm(ast::MatchArm(node.clone())),
            K::ClosureExpr => self.0.enter_closure_expr(ast::ClosureExpr(node.clone())),
            K::ArrowFunctionExpr => {
                self.0.enter_arrow_function_expr(ast::ArrowFunctionExpr(node.clone()))
            }
            K::CaptureList => self.0.enter_capture_list(ast::CaptureList(node.clone())),
            K::Capture => self.0.enter_capture(ast::Capture(node.clone())),
            K::StringLiteral => {
                self.0.enter_string_literal(ast::StringLiteral(node.clone()))
            }
            K::CallExpr => self.0.enter_call_expr(ast::CallExpr(node.clone())),
            K::StaticCallExpr => {
                self.0.enter_static_call_expr(ast::StaticCallExpr(node.clone()))
            }
            K::ClassConstantExpr => {
                self.0.enter_class_constant_expr(ast::ClassConstantExpr(node.clone()))
            }
            K::StaticPropertyExpr => {
                self.0.enter_static_property_expr(ast::StaticPropertyExpr(node.clone()))
            }
            K::ConstantExpr => {
                self.0.enter_constant_expr(ast::ConstantExpr(node.clone()))
            }
            K::MagicConstantExpr => {
                self.0.enter_magic_constant_expr(ast::MagicConstantExpr(node.clone()))
            }
            K::NewExpr => self.0.enter_new_expr(ast::NewExpr(node.clone())),
            K::MethodCallExpr => {
                self.0.enter_method_call_expr(ast::MethodCallExpr(node.clone()))
            }
            K::PropertyExpr => {
                self.0.enter_property_expr(ast::PropertyExpr(node.clone()))
            }
            K::IndexExpr => self.0.enter_index_expr(ast::IndexExpr(node.clone())),
            K::ParenExpr => self.0.enter_paren_expr(ast::ParenExpr(node.clone())),
            K::VariableExpr => {
                self.0.enter_variable_expr(ast::VariableExpr(node.clone()))
            }
            K::PlainMemberName => {
                self.0.enter_plain_member_name(ast::PlainMemberName(node.clone()))
            }
            K::BracedName => self.0.enter_braced_name(ast::BracedName(node.clone())),
            K::AnonymousClass => {
                self.0.enter_anonymous_class(ast::AnonymousClass(node.clone()))
            }
            K::ArgumentList => {
                self.0.enter_argument_list(ast::ArgumentList(node.clone()))
            }
            K::NamedArgument => {
                self.0.enter_named_argument(ast::NamedArgument(node.clone()))
            }
            K::Placeholder => self.0.enter_placeholder(ast::Placeholder(node.clone())),
            K::Spread => self.0.enter_spread(ast::Spread(node.clone())),
            K::VariadicPlaceholder => {
                self.0.enter_variadic_placeholder(ast::VariadicPlaceholder(node.clone()))
            }
            K::ArrayExpr => self.0.enter_array_expr(ast::ArrayExpr(node.clone())),
            K::ListExpr => self.0.enter_list_expr(ast::ListExpr(node.clone())),
            K::KeyedItem => self.0.enter_keyed_item(ast::KeyedItem(node.clone())),
            K::InterpolatedString => {
                self.0.enter_interpolated_string(ast::InterpolatedString(node.clone()))
            }
            K::TextPart => self.0.enter_text_part(ast::TextPart(node.clone())),
            K::Interpolation => {
                self.0.enter_interpolation(ast::Interpolation(node.clone()))
            }
            K::DollarInterpolation => {
                self.0.enter_dollar_interpolation(ast::DollarInterpolation(node.clone()))
            }
            K::BareIndex => self.0.enter_bare_index(ast::BareIndex(node.clone())),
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
            K::SourceFile => self.0.exit_source_file(ast::SourceFile(node.clone())),
            K::ExprStmt => self.0.exit_expr_stmt(ast::ExprStmt(node.clone())),
            K::Block => self.0.exit_block(ast::Block(node.clone())),
            K::IfStmt => self.0.exit_if_stmt(ast::IfStmt(node.clone())),
            K::ElseIfClause => {
                self.0.exit_else_if_clause(ast::ElseIfClause(node.clone()))
            }
            K::ElseClause => self.0.exit_else_clause(ast::ElseClause(node.clone())),
            K::WhileStmt => self.0.exit_while_stmt(ast::WhileStmt(node.clone())),
            K::DoWhileStmt => self.0.exit_do_while_stmt(ast::DoWhileStmt(node.clone())),
            K::ForStmt => self.0.exit_for_stmt(ast::ForStmt(node.clone())),
            K::ForeachStmt => self.0.exit_foreach_stmt(ast::ForeachStmt(node.clone())),
            K::SwitchStmt => self.0.exit_switch_stmt(ast::SwitchStmt(node.clone())),
            K::SwitchCase => self.0.exit_switch_case(ast::SwitchCase(node.clone())),
            K::BreakStmt => self.0.exit_break_stmt(ast::BreakStmt(node.clone())),
            K::ContinueStmt => self.0.exit_continue_stmt(ast::ContinueStmt(node.clone())),
            K::ReturnStmt => self.0.exit_return_stmt(ast::ReturnStmt(node.clone())),
            K::TryStmt => self.0.exit_try_stmt(ast::TryStmt(node.clone())),
            K::CatchClause => self.0.exit_catch_clause(ast::CatchClause(node.clone())),
            K::FinallyClause => {
                self.0.exit_finally_clause(ast::FinallyClause(node.clone()))
            }
            K::EchoStmt => self.0.exit_echo_stmt(ast::EchoStmt(node.clone())),
            K::InlineHtmlStmt => {
                self.0.exit_inline_html_stmt(ast::InlineHtmlStmt(node.clone()))
            }
            K::EmptyStmt => self.0.exit_empty_stmt(ast::EmptyStmt(node.clone())),
            K::GlobalStmt => self.0.exit_global_stmt(ast::GlobalStmt(node.clone())),
            K::DynamicVariableExpr => {
                self.0.exit_dynamic_variable_expr(ast::DynamicVariableExpr(node.clone()))
            }
            K::StaticStmt => self.0.exit_static_stmt(ast::StaticStmt(node.clone())),
            K::StaticVariable => {
                self.0.exit_static_variable(ast::StaticVariable(node.clone()))
            }
            K::UnsetStmt => self.0.exit_unset_stmt(ast::UnsetStmt(node.clone())),
            K::DeclareStmt => self.0.exit_declare_stmt(ast::DeclareStmt(node.clone())),
            K::GotoStmt => self.0.exit_goto_stmt(ast::GotoStmt(node.clone())),
            K::LabelStmt => self.0.exit_label_stmt(ast::LabelStmt(node.clone())),
            K::HaltCompilerStmt => {
                self.0.exit_halt_compiler_stmt(ast::HaltCompilerStmt(node.clone()))
            }
            K::NamespaceDecl => {
                self.0.exit_namespace_decl(ast::NamespaceDecl(node.clone()))
            }
            K::Name => self.0.exit_name(ast::Name(node.clone())),
            K::UseDecl => self.0.exit_use_decl(ast::UseDecl(node.clone())),
            K::UseClause => self.0.exit_use_clause(ast::UseClause(node.clone())),
            K::FunctionDecl => self.0.exit_function_decl(ast::FunctionDecl(node.clone())),
            K::ClassDecl => self.0.exit_class_decl(ast::ClassDecl(node.clone())),
            K::InterfaceDecl => {
                self.0.exit_interface_decl(ast::InterfaceDecl(node.clone()))
            }
            K::TraitDecl => self.0.exit_trait_decl(ast::TraitDecl(node.clone())),
            K::EnumDecl => self.0.exit_enum_decl(ast::EnumDecl(node.clone())),
            K::ConstDecl => self.0.exit_const_decl(ast::ConstDecl(node.clone())),
            K::Constant => self.0.exit_constant(ast::Constant(node.clone())),
            K::ExtendsClause => {
                self.0.exit_extends_clause(ast::ExtendsClause(node.clone()))
            }
            K::ImplementsClause => {
                self.0.exit_implements_clause(ast::ImplementsClause(node.clone()))
            }
            K::AttributeGroup => {
                self.0.exit_attribute_group(ast::AttributeGroup(node.clone()))
            }
            K::Attribute => self.0.exit_attribute(ast::Attribute(node.clone())),
            K::ParameterList => {
                self.0.exit_parameter_list(ast::ParameterList(node.clone()))
            }
            K::Parameter => self.0.exit_parameter(ast::Parameter(node.clone())),
            K::ClassBody => self.0.exit_class_body(ast::ClassBody(node.clone())),
            K::MethodDecl => self.0.exit_method_decl(ast::MethodDecl(node.clone())),
            K::ClassConstDecl => {
                self.0.exit_class_const_decl(ast::ClassConstDecl(node.clone()))
            }
            K::PropertyDecl => self.0.exit_property_decl(ast::PropertyDecl(node.clone())),
            K::EnumCase => self.0.exit_enum_case(ast::EnumCase(node.clone())),
            K::TraitUse => self.0.exit_trait_use(ast::TraitUse(node.clone())),
            K::Property => self.0.exit_property(ast::Property(node.clone())),
            K::HookList => self.0.exit_hook_list(ast::HookList(node.clone())),
            K::PropertyHook => self.0.exit_property_hook(ast::PropertyHook(node.clone())),
            K::TraitPrecedence => {
                self.0.exit_trait_precedence(ast::TraitPrecedence(node.clone()))
            }
            K::TraitAlias => self.0.exit_trait_alias(ast::TraitAlias(node.clone())),
            K::UnionType => self.0.exit_union_type(ast::UnionType(node.clone())),
            K::IntersectionType => {
                self.0.exit_intersection_type(ast::IntersectionType(node.clone()))
            }
            K::NullableType => self.0.exit_nullable_type(ast::NullableType(node.clone())),
            K::ParenType => self.0.exit_paren_type(ast::ParenType(node.clone())),
            K::AssignExpr => self.0.exit_assign_expr(ast::AssignExpr(node.clone())),
            K::AssignRefExpr => {
                self.0.exit_assign_ref_expr(ast::AssignRefExpr(node.clone()))
            }
            K::PostfixExpr => self.0.exit_postfix_expr(ast::PostfixExpr(node.clone())),
            K::PrefixExpr => self.0.exit_prefix_expr(ast::PrefixExpr(node.clone())),
            K::IntegerLiteral => {
                self.0.exit_integer_literal(ast::IntegerLiteral(node.clone()))
            }
            K::FloatLiteral => self.0.exit_float_literal(ast::FloatLiteral(node.clone())),
            K::ExitExpr => self.0.exit_exit_expr(ast::ExitExpr(node.clone())),
            K::CloneExpr => self.0.exit_clone_expr(ast::CloneExpr(node.clone())),
            K::YieldExpr => self.0.exit_yield_expr(ast::YieldExpr(node.clone())),
            K::BinaryExpr => self.0.exit_binary_expr(ast::BinaryExpr(node.clone())),
            K::UnaryExpr => self.0.exit_unary_expr(ast::UnaryExpr(node.clone())),
            K::CastExpr => self.0.exit_cast_expr(ast::CastExpr(node.clone())),
            K::InstanceofExpr => {
                self.0.exit_instanceof_expr(ast::InstanceofExpr(node.clone()))
            }
            K::TernaryExpr => self.0.exit_ternary_expr(ast::TernaryExpr(node.clone())),
            K::YieldFromExpr => {
                self.0.exit_yield_from_expr(ast::YieldFromExpr(node.clone()))
            }
            K::PrintExpr => self.0.exit_print_expr(ast::PrintExpr(node.clone())),
            K::IncludeExpr => self.0.exit_include_expr(ast::IncludeExpr(node.clone())),
            K::ThrowExpr => self.0.exit_throw_expr(ast::ThrowExpr(node.clone())),
            K::ReferenceExpr => {
                self.0.exit_reference_expr(ast::ReferenceExpr(node.clone()))
            }
            K::IssetExpr => self.0.exit_isset_expr(ast::IssetExpr(node.clone())),
            K::EmptyExpr => self.0.exit_empty_expr(ast::EmptyExpr(node.clone())),
            K::EvalExpr => self.0.exit_eval_expr(ast::EvalExpr(node.clone())),
            K::MatchExpr => self.0.exit_match_expr(ast::MatchExpr(node.clone())),
            K::HeredocExpr => self.0.exit_heredoc_expr(ast::HeredocExpr(node.clone())),
            K::ShellExpr => self.0.exit_shell_expr(ast::ShellExpr(node.clone())),
            K::MatchArm => self.0.exit_match_arm(ast::MatchArm(node.clone())),
            K::ClosureExpr => self.0.exit_closure_expr(ast::ClosureExpr(node.clone())),
            K::ArrowFunctionExpr => {
                self.0.exit_arrow_function_expr(ast::ArrowFunctionExpr(node.clone()))
            }
            K::CaptureList => self.0.exit_capture_list(ast::CaptureList(node.clone())),
            K::Capture => self.0.exit_capture(ast::Capture(node.clone())),
            K::StringLiteral => {
                self.0.exit_string_literal(ast::StringLiteral(node.clone()))
            }
            K::CallExpr => self.0.exit_call_expr(ast::CallExpr(node.clone())),
            K::StaticCallExpr => {
                self.0.exit_static_call_expr(ast::StaticCallExpr(node.clone()))
            }
            K::ClassConstantExpr => {
                self.0.exit_class_constant_expr(ast::ClassConstantExpr(node.clone()))
            }
            K::StaticPropertyExpr => {
                self.0.exit_static_property_expr(ast::StaticPropertyExpr(node.clone()))
            }
            K::ConstantExpr => self.0.exit_constant_expr(ast::ConstantExpr(node.clone())),
            K::MagicConstantExpr => {
                self.0.exit_magic_constant_expr(ast::MagicConstantExpr(node.clone()))
            }
            K::NewExpr => self.0.exit_new_expr(ast::NewExpr(node.clone())),
            K::MethodCallExpr => {
                self.0.exit_method_call_expr(ast::MethodCallExpr(node.clone()))
            }
            K::PropertyExpr => self.0.exit_property_expr(ast::PropertyExpr(node.clone())),
            K::IndexExpr => self.0.exit_index_expr(ast::IndexExpr(node.clone())),
            K::ParenExpr => self.0.exit_paren_expr(ast::ParenExpr(node.clone())),
            K::VariableExpr => self.0.exit_variable_expr(ast::VariableExpr(node.clone())),
            K::PlainMemberName => {
                self.0.exit_plain_member_name(ast::PlainMemberName(node.clone()))
            }
            K::BracedName => self.0.exit_braced_name(ast::BracedName(node.clone())),
            K::AnonymousClass => {
                self.0.exit_anonymous_class(ast::AnonymousClass(node.clone()))
            }
            K::ArgumentList => self.0.exit_argument_list(ast::ArgumentList(node.clone())),
            K::NamedArgument => {
                self.0.exit_named_argument(ast::NamedArgument(node.clone()))
            }
            K::Placeholder => self.0.exit_placeholder(ast::Placeholder(node.clone())),
            K::Spread => self.0.exit_spread(ast::Spread(node.clone())),
            K::VariadicPlaceholder => {
                self.0.exit_variadic_placeholder(ast::VariadicPlaceholder(node.clone()))
            }
            K::ArrayExpr => self.0.exit_array_expr(ast::ArrayExpr(node.clone())),
            K::ListExpr => self.0.exit_list_expr(ast::ListExpr(node.clone())),
            K::KeyedItem => self.0.exit_keyed_item(ast::KeyedItem(node.clone())),
            K::InterpolatedString => {
                self.0.exit_interpolated_string(ast::InterpolatedString(node.clone()))
            }
            K::TextPart => self.0.exit_text_part(ast::TextPart(node.clone())),
            K::Interpolation => {
                self.0.exit_interpolation(ast::Interpolation(node.clone()))
            }
            K::DollarInterpolation => {
                self.0.exit_dollar_interpolation(ast::DollarInterpolation(node.clone()))
            }
            K::BareIndex => self.0.exit_bare_index(ast::BareIndex(node.clone())),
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
    /// The value of this [`ast::SourceFile`].
    #[inline]
    fn visit_source_file(&mut self, node: ast::SourceFile<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ExprStmt`].
    #[inline]
    fn visit_expr_stmt(&mut self, node: ast::ExprStmt<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::Block`].
    #[inline]
    fn visit_block(&mut self, node: ast::Block<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::IfStmt`].
    #[inline]
    fn visit_if_stmt(&mut self, node: ast::IfStmt<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ElseIfClause`].
    #[inline]
    fn visit_else_if_clause(&mut self, node: ast::ElseIfClause<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ElseClause`].
    #[inline]
    fn visit_else_clause(&mut self, node: ast::ElseClause<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::WhileStmt`].
    #[inline]
    fn visit_while_stmt(&mut self, node: ast::WhileStmt<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::DoWhileStmt`].
    #[inline]
    fn visit_do_while_stmt(&mut self, node: ast::DoWhileStmt<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ForStmt`].
    #[inline]
    fn visit_for_stmt(&mut self, node: ast::ForStmt<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ForeachStmt`].
    #[inline]
    fn visit_foreach_stmt(&mut self, node: ast::ForeachStmt<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::SwitchStmt`].
    #[inline]
    fn visit_switch_stmt(&mut self, node: ast::SwitchStmt<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::SwitchCase`].
    #[inline]
    fn visit_switch_case(&mut self, node: ast::SwitchCase<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::BreakStmt`].
    #[inline]
    fn visit_break_stmt(&mut self, node: ast::BreakStmt<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ContinueStmt`].
    #[inline]
    fn visit_continue_stmt(&mut self, node: ast::ContinueStmt<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ReturnStmt`].
    #[inline]
    fn visit_return_stmt(&mut self, node: ast::ReturnStmt<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::TryStmt`].
    #[inline]
    fn visit_try_stmt(&mut self, node: ast::TryStmt<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::CatchClause`].
    #[inline]
    fn visit_catch_clause(&mut self, node: ast::CatchClause<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::FinallyClause`].
    #[inline]
    fn visit_finally_clause(&mut self, node: ast::FinallyClause<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::EchoStmt`].
    #[inline]
    fn visit_echo_stmt(&mut self, node: ast::EchoStmt<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::InlineHtmlStmt`].
    #[inline]
    fn visit_inline_html_stmt(&mut self, node: ast::InlineHtmlStmt<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::EmptyStmt`].
    #[inline]
    fn visit_empty_stmt(&mut self, node: ast::EmptyStmt<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::GlobalStmt`].
    #[inline]
    fn visit_global_stmt(&mut self, node: ast::GlobalStmt<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::DynamicVariableExpr`].
    #[inline]
    fn visit_dynamic_variable_expr(
        &mut self,
        node: ast::DynamicVariableExpr<N>,
    ) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::StaticStmt`].
    #[inline]
    fn visit_static_stmt(&mut self, node: ast::StaticStmt<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::StaticVariable`].
    #[inline]
    fn visit_static_variable(&mut self, node: ast::StaticVariable<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::UnsetStmt`].
    #[inline]
    fn visit_unset_stmt(&mut self, node: ast::UnsetStmt<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::DeclareStmt`].
    #[inline]
    fn visit_declare_stmt(&mut self, node: ast::DeclareStmt<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::GotoStmt`].
    #[inline]
    fn visit_goto_stmt(&mut self, node: ast::GotoStmt<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::LabelStmt`].
    #[inline]
    fn visit_label_stmt(&mut self, node: ast::LabelStmt<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::HaltCompilerStmt`].
    #[inline]
    fn visit_halt_compiler_stmt(
        &mut self,
        node: ast::HaltCompilerStmt<N>,
    ) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::NamespaceDecl`].
    #[inline]
    fn visit_namespace_decl(&mut self, node: ast::NamespaceDecl<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::Name`].
    #[inline]
    fn visit_name(&mut self, node: ast::Name<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::UseDecl`].
    #[inline]
    fn visit_use_decl(&mut self, node: ast::UseDecl<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::UseClause`].
    #[inline]
    fn visit_use_clause(&mut self, node: ast::UseClause<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::FunctionDecl`].
    #[inline]
    fn visit_function_decl(&mut self, node: ast::FunctionDecl<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ClassDecl`].
    #[inline]
    fn visit_class_decl(&mut self, node: ast::ClassDecl<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::InterfaceDecl`].
    #[inline]
    fn visit_interface_decl(&mut self, node: ast::InterfaceDecl<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::TraitDecl`].
    #[inline]
    fn visit_trait_decl(&mut self, node: ast::TraitDecl<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::EnumDecl`].
    #[inline]
    fn visit_enum_decl(&mut self, node: ast::EnumDecl<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ConstDecl`].
    #[inline]
    fn visit_const_decl(&mut self, node: ast::ConstDecl<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::Constant`].
    #[inline]
    fn visit_constant(&mut self, node: ast::Constant<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ExtendsClause`].
    #[inline]
    fn visit_extends_clause(&mut self, node: ast::ExtendsClause<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ImplementsClause`].
    #[inline]
    fn visit_implements_clause(
        &mut self,
        node: ast::ImplementsClause<N>,
    ) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::AttributeGroup`].
    #[inline]
    fn visit_attribute_group(&mut self, node: ast::AttributeGroup<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::Attribute`].
    #[inline]
    fn visit_attribute(&mut self, node: ast::Attribute<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ParameterList`].
    #[inline]
    fn visit_parameter_list(&mut self, node: ast::ParameterList<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::Parameter`].
    #[inline]
    fn visit_parameter(&mut self, node: ast::Parameter<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ClassBody`].
    #[inline]
    fn visit_class_body(&mut self, node: ast::ClassBody<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::MethodDecl`].
    #[inline]
    fn visit_method_decl(&mut self, node: ast::MethodDecl<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ClassConstDecl`].
    #[inline]
    fn visit_class_const_decl(&mut self, node: ast::ClassConstDecl<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::PropertyDecl`].
    #[inline]
    fn visit_property_decl(&mut self, node: ast::PropertyDecl<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::EnumCase`].
    #[inline]
    fn visit_enum_case(&mut self, node: ast::EnumCase<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::TraitUse`].
    #[inline]
    fn visit_trait_use(&mut self, node: ast::TraitUse<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::Property`].
    #[inline]
    fn visit_property(&mut self, node: ast::Property<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::HookList`].
    #[inline]
    fn visit_hook_list(&mut self, node: ast::HookList<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::PropertyHook`].
    #[inline]
    fn visit_property_hook(&mut self, node: ast::PropertyHook<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::TraitPrecedence`].
    #[inline]
    fn visit_trait_precedence(&mut self, node: ast::TraitPrecedence<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::TraitAlias`].
    #[inline]
    fn visit_trait_alias(&mut self, node: ast::TraitAlias<N>) -> Self::Output {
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
    /// The value of this [`ast::NullableType`].
    #[inline]
    fn visit_nullable_type(&mut self, node: ast::NullableType<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ParenType`].
    #[inline]
    fn visit_paren_type(&mut self, node: ast::ParenType<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::AssignExpr`].
    #[inline]
    fn visit_assign_expr(&mut self, node: ast::AssignExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::AssignRefExpr`].
    #[inline]
    fn visit_assign_ref_expr(&mut self, node: ast::AssignRefExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::PostfixExpr`].
    #[inline]
    fn visit_postfix_expr(&mut self, node: ast::PostfixExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::PrefixExpr`].
    #[inline]
    fn visit_prefix_expr(&mut self, node: ast::PrefixExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::IntegerLiteral`].
    #[inline]
    fn visit_integer_literal(&mut self, node: ast::IntegerLiteral<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::FloatLiteral`].
    #[inline]
    fn visit_float_literal(&mut self, node: ast::FloatLiteral<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ExitExpr`].
    #[inline]
    fn visit_exit_expr(&mut self, node: ast::ExitExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::CloneExpr`].
    #[inline]
    fn visit_clone_expr(&mut self, node: ast::CloneExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::YieldExpr`].
    #[inline]
    fn visit_yield_expr(&mut self, node: ast::YieldExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::BinaryExpr`].
    #[inline]
    fn visit_binary_expr(&mut self, node: ast::BinaryExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::UnaryExpr`].
    #[inline]
    fn visit_unary_expr(&mut self, node: ast::UnaryExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::CastExpr`].
    #[inline]
    fn visit_cast_expr(&mut self, node: ast::CastExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::InstanceofExpr`].
    #[inline]
    fn visit_instanceof_expr(&mut self, node: ast::InstanceofExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::TernaryExpr`].
    #[inline]
    fn visit_ternary_expr(&mut self, node: ast::TernaryExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::YieldFromExpr`].
    #[inline]
    fn visit_yield_from_expr(&mut self, node: ast::YieldFromExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::PrintExpr`].
    #[inline]
    fn visit_print_expr(&mut self, node: ast::PrintExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::IncludeExpr`].
    #[inline]
    fn visit_include_expr(&mut self, node: ast::IncludeExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ThrowExpr`].
    #[inline]
    fn visit_throw_expr(&mut self, node: ast::ThrowExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ReferenceExpr`].
    #[inline]
    fn visit_reference_expr(&mut self, node: ast::ReferenceExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::IssetExpr`].
    #[inline]
    fn visit_isset_expr(&mut self, node: ast::IssetExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::EmptyExpr`].
    #[inline]
    fn visit_empty_expr(&mut self, node: ast::EmptyExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::EvalExpr`].
    #[inline]
    fn visit_eval_expr(&mut self, node: ast::EvalExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::MatchExpr`].
    #[inline]
    fn visit_match_expr(&mut self, node: ast::MatchExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::HeredocExpr`].
    #[inline]
    fn visit_heredoc_expr(&mut self, node: ast::HeredocExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ShellExpr`].
    #[inline]
    fn visit_shell_expr(&mut self, node: ast::ShellExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::MatchArm`].
    #[inline]
    fn visit_match_arm(&mut self, node: ast::MatchArm<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ClosureExpr`].
    #[inline]
    fn visit_closure_expr(&mut self, node: ast::ClosureExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ArrowFunctionExpr`].
    #[inline]
    fn visit_arrow_function_expr(
        &mut self,
        node: ast::ArrowFunctionExpr<N>,
    ) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::CaptureList`].
    #[inline]
    fn visit_capture_list(&mut self, node: ast::CaptureList<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::Capture`].
    #[inline]
    fn visit_capture(&mut self, node: ast::Capture<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::StringLiteral`].
    #[inline]
    fn visit_string_literal(&mut self, node: ast::StringLiteral<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::CallExpr`].
    #[inline]
    fn visit_call_expr(&mut self, node: ast::CallExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::StaticCallExpr`].
    #[inline]
    fn visit_static_call_expr(&mut self, node: ast::StaticCallExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ClassConstantExpr`].
    #[inline]
    fn visit_class_constant_expr(
        &mut self,
        node: ast::ClassConstantExpr<N>,
    ) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::StaticPropertyExpr`].
    #[inline]
    fn visit_static_property_expr(
        &mut self,
        node: ast::StaticPropertyExpr<N>,
    ) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ConstantExpr`].
    #[inline]
    fn visit_constant_expr(&mut self, node: ast::ConstantExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::MagicConstantExpr`].
    #[inline]
    fn visit_magic_constant_expr(
        &mut self,
        node: ast::MagicConstantExpr<N>,
    ) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::NewExpr`].
    #[inline]
    fn visit_new_expr(&mut self, node: ast::NewExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::MethodCallExpr`].
    #[inline]
    fn visit_method_call_expr(&mut self, node: ast::MethodCallExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::PropertyExpr`].
    #[inline]
    fn visit_property_expr(&mut self, node: ast::PropertyExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::IndexExpr`].
    #[inline]
    fn visit_index_expr(&mut self, node: ast::IndexExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ParenExpr`].
    #[inline]
    fn visit_paren_expr(&mut self, node: ast::ParenExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::VariableExpr`].
    #[inline]
    fn visit_variable_expr(&mut self, node: ast::VariableExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::PlainMemberName`].
    #[inline]
    fn visit_plain_member_name(
        &mut self,
        node: ast::PlainMemberName<N>,
    ) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::BracedName`].
    #[inline]
    fn visit_braced_name(&mut self, node: ast::BracedName<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::AnonymousClass`].
    #[inline]
    fn visit_anonymous_class(&mut self, node: ast::AnonymousClass<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ArgumentList`].
    #[inline]
    fn visit_argument_list(&mut self, node: ast::ArgumentList<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::NamedArgument`].
    #[inline]
    fn visit_named_argument(&mut self, node: ast::NamedArgument<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::Placeholder`].
    #[inline]
    fn visit_placeholder(&mut self, node: ast::Placeholder<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::Spread`].
    #[inline]
    fn visit_spread(&mut self, node: ast::Spread<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::VariadicPlaceholder`].
    #[inline]
    fn visit_variadic_placeholder(
        &mut self,
        node: ast::VariadicPlaceholder<N>,
    ) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ArrayExpr`].
    #[inline]
    fn visit_array_expr(&mut self, node: ast::ArrayExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::ListExpr`].
    #[inline]
    fn visit_list_expr(&mut self, node: ast::ListExpr<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::KeyedItem`].
    #[inline]
    fn visit_keyed_item(&mut self, node: ast::KeyedItem<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::InterpolatedString`].
    #[inline]
    fn visit_interpolated_string(
        &mut self,
        node: ast::InterpolatedString<N>,
    ) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::TextPart`].
    #[inline]
    fn visit_text_part(&mut self, node: ast::TextPart<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::Interpolation`].
    #[inline]
    fn visit_interpolation(&mut self, node: ast::Interpolation<N>) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::DollarInterpolation`].
    #[inline]
    fn visit_dollar_interpolation(
        &mut self,
        node: ast::DollarInterpolation<N>,
    ) -> Self::Output {
        self.visit_children(&node.0)
    }
    /// The value of this [`ast::BareIndex`].
    #[inline]
    fn visit_bare_index(&mut self, node: ast::BareIndex<N>) -> Self::Output {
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
        K::SourceFile => visitor.visit_source_file(ast::SourceFile(node.clone())),
        K::ExprStmt => visitor.visit_expr_stmt(ast::ExprStmt(node.clone())),
        K::Block => visitor.visit_block(ast::Block(node.clone())),
        K::IfStmt => visitor.visit_if_stmt(ast::IfStmt(node.clone())),
        K::ElseIfClause => visitor.visit_else_if_clause(ast::ElseIfClause(node.clone())),
        K::ElseClause => visitor.visit_else_clause(ast::ElseClause(node.clone())),
        K::WhileStmt => visitor.visit_while_stmt(ast::WhileStmt(node.clone())),
        K::DoWhileStmt => visitor.visit_do_while_stmt(ast::DoWhileStmt(node.clone())),
        K::ForStmt => visitor.visit_for_stmt(ast::ForStmt(node.clone())),
        K::ForeachStmt => visitor.visit_foreach_stmt(ast::ForeachStmt(node.clone())),
        K::SwitchStmt => visitor.visit_switch_stmt(ast::SwitchStmt(node.clone())),
        K::SwitchCase => visitor.visit_switch_case(ast::SwitchCase(node.clone())),
        K::BreakStmt => visitor.visit_break_stmt(ast::BreakStmt(node.clone())),
        K::ContinueStmt => visitor.visit_continue_stmt(ast::ContinueStmt(node.clone())),
        K::ReturnStmt => visitor.visit_return_stmt(ast::ReturnStmt(node.clone())),
        K::TryStmt => visitor.visit_try_stmt(ast::TryStmt(node.clone())),
        K::CatchClause => visitor.visit_catch_clause(ast::CatchClause(node.clone())),
        K::FinallyClause => {
            visitor.visit_finally_clause(ast::FinallyClause(node.clone()))
        }
        K::EchoStmt => visitor.visit_echo_stmt(ast::EchoStmt(node.clone())),
        K::InlineHtmlStmt => {
            visitor.visit_inline_html_stmt(ast::InlineHtmlStmt(node.clone()))
        }
        K::EmptyStmt => visitor.visit_empty_stmt(ast::EmptyStmt(node.clone())),
        K::GlobalStmt => visitor.visit_global_stmt(ast::GlobalStmt(node.clone())),
        K::DynamicVariableExpr => {
            visitor.visit_dynamic_variable_expr(ast::DynamicVariableExpr(node.clone()))
        }
        K::StaticStmt => visitor.visit_static_stmt(ast::StaticStmt(node.clone())),
        K::StaticVariable => {
            visitor.visit_static_variable(ast::StaticVariable(node.clone()))
        }
        K::UnsetStmt => visitor.visit_unset_stmt(ast::UnsetStmt(node.clone())),
        K::DeclareStmt => visitor.visit_declare_stmt(ast::DeclareStmt(node.clone())),
        K::GotoStmt => visitor.visit_goto_stmt(ast::GotoStmt(node.clone())),
        K::LabelStmt => visitor.visit_label_stmt(ast::LabelStmt(node.clone())),
        K::HaltCompilerStmt => {
            visitor.visit_halt_compiler_stmt(ast::HaltCompilerStmt(node.clone()))
        }
        K::NamespaceDecl => {
            visitor.visit_namespace_decl(ast::NamespaceDecl(node.clone()))
        }
        K::Name => visitor.visit_name(ast::Name(node.clone())),
        K::UseDecl => visitor.visit_use_decl(ast::UseDecl(node.clone())),
        K::UseClause => visitor.visit_use_clause(ast::UseClause(node.clone())),
        K::FunctionDecl => visitor.visit_function_decl(ast::FunctionDecl(node.clone())),
        K::ClassDecl => visitor.visit_class_decl(ast::ClassDecl(node.clone())),
        K::InterfaceDecl => {
            visitor.visit_interface_decl(ast::InterfaceDecl(node.clone()))
        }
        K::TraitDecl => visitor.visit_trait_decl(ast::TraitDecl(node.clone())),
        K::EnumDecl => visitor.visit_enum_decl(ast::EnumDecl(node.clone())),
        K::ConstDecl => visitor.visit_const_decl(ast::ConstDecl(node.clone())),
        K::Constant => visitor.visit_constant(ast::Constant(node.clone())),
        K::ExtendsClause => {
            visitor.visit_extends_clause(ast::ExtendsClause(node.clone()))
        }
        K::ImplementsClause => {
            visitor.visit_implements_clause(ast::ImplementsClause(node.clone()))
        }
        K::AttributeGroup => {
            visitor.visit_attribute_group(ast::AttributeGroup(node.clone()))
        }
        K::Attribute => visitor.visit_attribute(ast::Attribute(node.clone())),
        K::ParameterList => {
            visitor.visit_parameter_list(ast::ParameterList(node.clone()))
        }
        K::Parameter => visitor.visit_parameter(ast::Parameter(node.clone())),
        K::ClassBody => visitor.visit_class_body(ast::ClassBody(node.clone())),
        K::MethodDecl => visitor.visit_method_decl(ast::MethodDecl(node.clone())),
        K::ClassConstDecl => {
            visitor.visit_class_const_decl(ast::ClassConstDecl(node.clone()))
        }
        K::PropertyDecl => visitor.visit_property_decl(ast::PropertyDecl(node.clone())),
        K::EnumCase => visitor.visit_enum_case(ast::EnumCase(node.clone())),
        K::TraitUse => visitor.visit_trait_use(ast::TraitUse(node.clone())),
        K::Property => visitor.visit_property(ast::Property(node.clone())),
        K::HookList => visitor.visit_hook_list(ast::HookList(node.clone())),
        K::PropertyHook => visitor.visit_property_hook(ast::PropertyHook(node.clone())),
        K::TraitPrecedence => {
            visitor.visit_trait_precedence(ast::TraitPrecedence(node.clone()))
        }
        K::TraitAlias => visitor.visit_trait_alias(ast::TraitAlias(node.clone())),
        K::UnionType => visitor.visit_union_type(ast::UnionType(node.clone())),
        K::IntersectionType => {
            visitor.visit_intersection_type(ast::IntersectionType(node.clone()))
        }
        K::NullableType => visitor.visit_nullable_type(ast::NullableType(node.clone())),
        K::ParenType => visitor.visit_paren_type(ast::ParenType(node.clone())),
        K::AssignExpr => visitor.visit_assign_expr(ast::AssignExpr(node.clone())),
        K::AssignRefExpr => {
            visitor.visit_assign_ref_expr(ast::AssignRefExpr(node.clone()))
        }
        K::PostfixExpr => visitor.visit_postfix_expr(ast::PostfixExpr(node.clone())),
        K::PrefixExpr => visitor.visit_prefix_expr(ast::PrefixExpr(node.clone())),
        K::IntegerLiteral => {
            visitor.visit_integer_literal(ast::IntegerLiteral(node.clone()))
        }
        K::FloatLiteral => visitor.visit_float_literal(ast::FloatLiteral(node.clone())),
        K::ExitExpr => visitor.visit_exit_expr(ast::ExitExpr(node.clone())),
        K::CloneExpr => visitor.visit_clone_expr(ast::CloneExpr(node.clone())),
        K::YieldExpr => visitor.visit_yield_expr(ast::YieldExpr(node.clone())),
        K::BinaryExpr => visitor.visit_binary_expr(ast::BinaryExpr(node.clone())),
        K::UnaryExpr => visitor.visit_unary_expr(ast::UnaryExpr(node.clone())),
        K::CastExpr => visitor.visit_cast_expr(ast::CastExpr(node.clone())),
        K::InstanceofExpr => {
            visitor.visit_instanceof_expr(ast::InstanceofExpr(node.clone()))
        }
        K::TernaryExpr => visitor.visit_ternary_expr(ast::TernaryExpr(node.clone())),
        K::YieldFromExpr => {
            visitor.visit_yield_from_expr(ast::YieldFromExpr(node.clone()))
        }
        K::PrintExpr => visitor.visit_print_expr(ast::PrintExpr(node.clone())),
        K::IncludeExpr => visitor.visit_include_expr(ast::IncludeExpr(node.clone())),
        K::ThrowExpr => visitor.visit_throw_expr(ast::ThrowExpr(node.clone())),
        K::ReferenceExpr => {
            visitor.visit_reference_expr(ast::ReferenceExpr(node.clone()))
        }
        K::IssetExpr => visitor.visit_isset_expr(ast::IssetExpr(node.clone())),
        K::EmptyExpr => visitor.visit_empty_expr(ast::EmptyExpr(node.clone())),
        K::EvalExpr => visitor.visit_eval_expr(ast::EvalExpr(node.clone())),
        K::MatchExpr => visitor.visit_match_expr(ast::MatchExpr(node.clone())),
        K::HeredocExpr => visitor.visit_heredoc_expr(ast::HeredocExpr(node.clone())),
        K::ShellExpr => visitor.visit_shell_expr(ast::ShellExpr(node.clone())),
        K::MatchArm => visitor.visit_match_arm(ast::MatchArm(node.clone())),
        K::ClosureExpr => visitor.visit_closure_expr(ast::ClosureExpr(node.clone())),
        K::ArrowFunctionExpr => {
            visitor.visit_arrow_function_expr(ast::ArrowFunctionExpr(node.clone()))
        }
        K::CaptureList => visitor.visit_capture_list(ast::CaptureList(node.clone())),
        K::Capture => visitor.visit_capture(ast::Capture(node.clone())),
        K::StringLiteral => {
            visitor.visit_string_literal(ast::StringLiteral(node.clone()))
        }
        K::CallExpr => visitor.visit_call_expr(ast::CallExpr(node.clone())),
        K::StaticCallExpr => {
            visitor.visit_static_call_expr(ast::StaticCallExpr(node.clone()))
        }
        K::ClassConstantExpr => {
            visitor.visit_class_constant_expr(ast::ClassConstantExpr(node.clone()))
        }
        K::StaticPropertyExpr => {
            visitor.visit_static_property_expr(ast::StaticPropertyExpr(node.clone()))
        }
        K::ConstantExpr => visitor.visit_constant_expr(ast::ConstantExpr(node.clone())),
        K::MagicConstantExpr => {
            visitor.visit_magic_constant_expr(ast::MagicConstantExpr(node.clone()))
        }
        K::NewExpr => visitor.visit_new_expr(ast::NewExpr(node.clone())),
        K::MethodCallExpr => {
            visitor.visit_method_call_expr(ast::MethodCallExpr(node.clone()))
        }
        K::PropertyExpr => visitor.visit_property_expr(ast::PropertyExpr(node.clone())),
        K::IndexExpr => visitor.visit_index_expr(ast::IndexExpr(node.clone())),
        K::ParenExpr => visitor.visit_paren_expr(ast::ParenExpr(node.clone())),
        K::VariableExpr => visitor.visit_variable_expr(ast::VariableExpr(node.clone())),
        K::PlainMemberName => {
            visitor.visit_plain_member_name(ast::PlainMemberName(node.clone()))
        }
        K::BracedName => visitor.visit_braced_name(ast::BracedName(node.clone())),
        K::AnonymousClass => {
            visitor.visit_anonymous_class(ast::AnonymousClass(node.clone()))
        }
        K::ArgumentList => visitor.visit_argument_list(ast::ArgumentList(node.clone())),
        K::NamedArgument => {
            visitor.visit_named_argument(ast::NamedArgument(node.clone()))
        }
        K::Placeholder => visitor.visit_placeholder(ast::Placeholder(node.clone())),
        K::Spread => visitor.visit_spread(ast::Spread(node.clone())),
        K::VariadicPlaceholder => {
            visitor.visit_variadic_placeholder(ast::VariadicPlaceholder(node.clone()))
        }
        K::ArrayExpr => visitor.visit_array_expr(ast::ArrayExpr(node.clone())),
        K::ListExpr => visitor.visit_list_expr(ast::ListExpr(node.clone())),
        K::KeyedItem => visitor.visit_keyed_item(ast::KeyedItem(node.clone())),
        K::InterpolatedString => {
            visitor.visit_interpolated_string(ast::InterpolatedString(node.clone()))
        }
        K::TextPart => visitor.visit_text_part(ast::TextPart(node.clone())),
        K::Interpolation => visitor.visit_interpolation(ast::Interpolation(node.clone())),
        K::DollarInterpolation => {
            visitor.visit_dollar_interpolation(ast::DollarInterpolation(node.clone()))
        }
        K::BareIndex => visitor.visit_bare_index(ast::BareIndex(node.clone())),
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
