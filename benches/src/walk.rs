//! The same small analysis in each library: a parse, and a typed walk of the whole tree.

use std::ops::ControlFlow;

use mago_allocator::LocalArena;
use mago_database::file::FileId;
use mago_syntax::cst;
use mago_syntax::walker::MutWalker;
use phront::ast::{AstNode, CallExpr, MethodCallExpr, VariableExpr};
use phront::visit::{Listener, Visitor, dispatch};
use phront::{FlatNode, ParseOptions, parse_with};

/// What a walk finds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    /// Every node for Phront; for the peers, which have no hook for that, expressions and statements.
    nodes: usize,
    calls: usize,
    method_calls: usize,
    variable_bytes: usize,
}

/// With Phront's listener.
pub fn listener(source: &str, options: &ParseOptions) -> Counts {
    let mut counts = Counts::default();
    counts.walk(&parse_with(source.as_bytes(), options).root());
    counts
}

/// With Phront's visitor.
pub fn visitor(source: &str, options: &ParseOptions) -> Counts {
    let mut counts = Counts::default();
    counts.visit(&parse_with(source.as_bytes(), options).root());
    counts
}

/// With php-rs-parser's visitor, reusing its arena.
pub fn php_rs_parser(options: &ParseOptions) -> impl FnMut(&str) -> Counts + use<> {
    let mut context = crate::peers::php_rs_parser(options);
    move |source| {
        let mut counts = Counts::default();
        let _ = php_ast::visitor::walk_program(&mut counts, &context.reparse(source).program);
        counts
    }
}

/// With mago's walker, reusing its arena.
pub fn mago() -> impl FnMut(&str) -> Counts {
    let (mut arena, file) = (LocalArena::new(), FileId::new(b"file.php"));
    move |source| {
        let mut counts = Counts::default();
        let program = mago_syntax::parser::parse_file_content(&arena, file, source.as_bytes());
        counts.walk_program(program, &mut ());
        arena.reset();
        counts
    }
}

impl<'t> Listener<FlatNode<'t>> for Counts {
    fn enter_node(&mut self, _: &FlatNode<'t>) {
        self.nodes += 1;
    }

    fn enter_call_expr(&mut self, _: CallExpr<FlatNode<'t>>) {
        self.calls += 1;
    }

    fn enter_method_call_expr(&mut self, _: MethodCallExpr<FlatNode<'t>>) {
        self.method_calls += 1;
    }

    fn enter_variable_expr(&mut self, variable: VariableExpr<FlatNode<'t>>) {
        self.variable_bytes += variable.name().map_or(0, |name| name.bytes().len());
    }
}

impl<'t> Visitor<FlatNode<'t>> for Counts {
    type Output = ();

    fn visit_node(&mut self, node: &FlatNode<'t>) {
        self.nodes += 1;
        dispatch(self, node);
    }

    fn visit_call_expr(&mut self, call: CallExpr<FlatNode<'t>>) {
        self.calls += 1;
        self.visit_children(call.syntax());
    }

    fn visit_method_call_expr(&mut self, call: MethodCallExpr<FlatNode<'t>>) {
        self.method_calls += 1;
        self.visit_children(call.syntax());
    }

    fn visit_variable_expr(&mut self, variable: VariableExpr<FlatNode<'t>>) {
        self.variable_bytes += variable.name().map_or(0, |name| name.bytes().len());
    }
}

impl<'arena, 'src> php_ast::visitor::Visitor<'arena, 'src> for Counts {
    type Break = ();

    fn visit_stmt(&mut self, stmt: &php_ast::Stmt<'arena, 'src>) -> ControlFlow<()> {
        self.nodes += 1;
        php_ast::visitor::walk_stmt(self, stmt)
    }

    fn visit_expr(&mut self, expr: &php_ast::Expr<'arena, 'src>) -> ControlFlow<()> {
        self.nodes += 1;
        match &expr.kind {
            php_ast::ExprKind::FunctionCall(_) => self.calls += 1,
            php_ast::ExprKind::MethodCall(_) => self.method_calls += 1,
            php_ast::ExprKind::Variable(name) => self.variable_bytes += name.len(),
            _ => {}
        }
        php_ast::visitor::walk_expr(self, expr)
    }
}

impl<'ast, 'arena> MutWalker<'ast, 'arena, ()> for Counts {
    fn walk_in_statement(&mut self, _: &'ast cst::Statement<'arena>, (): &mut ()) {
        self.nodes += 1;
    }

    fn walk_in_expression(&mut self, _: &'ast cst::Expression<'arena>, (): &mut ()) {
        self.nodes += 1;
    }

    fn walk_in_function_call(&mut self, _: &'ast cst::FunctionCall<'arena>, (): &mut ()) {
        self.calls += 1;
    }

    fn walk_in_method_call(&mut self, _: &'ast cst::MethodCall<'arena>, (): &mut ()) {
        self.method_calls += 1;
    }

    fn walk_in_direct_variable(
        &mut self,
        variable: &'ast cst::DirectVariable<'arena>,
        (): &mut (),
    ) {
        self.variable_bytes += variable.name.len();
    }
}
