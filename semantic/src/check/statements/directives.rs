//! `declare` statements.

use crate::check::expressions::constants::ConstantContext;
use crate::check::prelude::*;

impl<'t> Checker<'t> {
    pub(crate) fn check_declare(&mut self, node: DeclareStmt<'t>) -> Option<()> {
        let body = node.body().filter(|body| !matches!(body, Stmt::EmptyStmt(_)));
        for directive in node.directives() {
            let (name, value) = (LowercaseName::new(directive.name()?.bytes()), directive.value()?);
            if self.version < V7_0 {
                self.check_constant_expression(value, ConstantContext::Member);
            } else if !self.is_literal(value.node()) {
                let finding = self.report(E::DirectiveNotLiteral, node).at(value.text_range());
                // PHP's parser evaluates the encoding.
                if name.as_bytes() == b"encoding" {
                    finding.in_phases(CompilePhases::PARSED);
                }
            }
            self.warn_ignored_directive(directive, directive.name()?);
            match name.as_bytes() {
                b"encoding" => self.expect_first_statement(node, "declare(encoding)"),
                b"strict_types" if self.version >= V7_0 => {
                    self.expect_first_statement(node, "declare(strict_types)");
                    if let Some(body) = body {
                        self.report(E::StrictTypesWithBody, body).at(body.start_range());
                    }
                    if !matches!(
                        self.fold(value.node(), Folding::Code),
                        Folded::Exact(Value::Int(0 | 1))
                    ) {
                        self.report(E::InvalidStrictTypes, node).at(value.text_range());
                    }
                }
                _ => {}
            }
        }
        Some(())
    }

    fn expect_first_statement(&mut self, node: DeclareStmt<'t>, directive: &'static str) {
        let (root, allows_empty) = (self.tree.root(), self.version >= V8_5);
        let first_non_declare = self.file.first_non_declare.get_or_insert_with(|| {
            root.children().filter_map(Stmt::cast).find(|statement| match statement {
                Stmt::DeclareStmt(_) => false,
                Stmt::EmptyStmt(_) => !allows_empty,
                _ => true,
            })
        });
        let previous = first_non_declare.filter(|statement| statement.id() < node.id());
        if previous.is_some() || !self.file.is_outermost(node) {
            self.report_not_first(Stmt::DeclareStmt(node), directive, previous);
        }
    }
}
