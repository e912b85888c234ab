//! Branches and loops.

use phront_php::ast::{
    ArrayItem, AstNode, ClassLike, Expr, ForStmt, ForeachStmt, IfStmt, Stmt, SwitchStmt,
};
use phront_php::{FlatNode, SyntaxKind as K};
use phront_syntax::Node;

use super::Task::{self, BeginLoop, EndLoop, Enter, Finish, Fork, Goto, MayThrow, Start};
use super::{BlockId, Builder};

impl<'p> Builder<'_, 'p> {
    pub(super) fn enter_hoisted_declarations(&mut self) {
        let mut pending = vec![self.root];
        while let Some(parent) = pending.pop() {
            for node in parent.children() {
                if matches!(node.kind(), K::NamespaceDecl | K::Block) {
                    pending.push(node);
                } else if node.kind() == K::FunctionDecl || ClassLike::cast(node).is_some() {
                    self.enter(node);
                }
            }
        }
    }

    pub(super) fn expand_statement(&mut self, statement: Stmt<FlatNode<'p>>) {
        let node = *statement.syntax();
        match statement {
            Stmt::IfStmt(statement) => self.expand_if(statement),
            Stmt::WhileStmt(statement) => {
                let [test, body, end] = self.new_blocks();
                self.tasks.push(Start(test));
                self.branch(statement.condition(), body, end);
                self.expand_loop_body(node, statement.body(), [body, test, end]);
                self.tasks.extend([Goto(test), Start(end)]);
            }
            Stmt::DoWhileStmt(statement) => {
                let [body, test, end] = self.new_blocks();
                self.expand_loop_body(node, statement.body(), [body, test, end]);
                self.tasks.push(Start(test));
                self.branch(statement.condition(), body, end);
                self.tasks.push(Start(end));
            }
            Stmt::ForStmt(statement) => self.expand_for(statement),
            Stmt::ForeachStmt(statement) => self.expand_foreach(statement),
            Stmt::SwitchStmt(statement) => self.expand_switch(statement),
            Stmt::TryStmt(statement) => self.expand_try(statement),
            Stmt::BreakStmt(statement) => self.expand_loop_exit(node, statement.levels()),
            Stmt::ContinueStmt(statement) => self.expand_loop_exit(node, statement.levels()),
            Stmt::ReturnStmt(statement) => self.expand_return(statement),
            Stmt::GotoStmt(statement) => self.expand_goto(statement),
            Stmt::LabelStmt(statement) => self.expand_label(statement),
            Stmt::Block(_) | Stmt::NamespaceDecl(_) | Stmt::DeclareStmt(_) => {
                self.visit_children(node)
            }
            // These contain only other scopes and constant expressions.
            Stmt::FunctionDecl(_) | Stmt::UseDecl(_) => self.tasks.push(Finish(node)),
            _ if ClassLike::cast(node).is_some() => self.tasks.push(Finish(node)),
            _ => {
                self.visit_children(node);
                self.tasks.push(Finish(node));
            }
        }
        self.tasks.push(Task::Complete(node));
    }

    fn expand_if(&mut self, statement: IfStmt<FlatNode<'p>>) {
        let end = self.new_block();
        let first = (*statement.syntax(), statement.condition(), statement.body());
        let rest = statement.else_if_clauses().map(|it| (*it.syntax(), it.condition(), it.body()));
        for (clause, condition, body) in std::iter::once(first).chain(rest) {
            let [if_true, if_false] = self.new_blocks();
            self.tasks.push(Enter(clause));
            self.branch(condition, if_true, if_false);
            self.tasks.push(Start(if_true));
            self.visit_all(body);
            self.tasks.extend([Goto(end), Start(if_false)]);
        }
        self.visit_all(statement.else_clause());
        self.tasks.push(Start(end));
    }

    fn expand_loop_body(
        &mut self,
        statement: FlatNode<'p>,
        body: Option<Stmt<FlatNode<'p>>>,
        [start, on_continue, on_break]: [BlockId; 3],
    ) {
        self.tasks.extend([Start(start), BeginLoop(statement.index(), on_break, on_continue)]);
        self.visit_all(body);
        self.tasks.push(EndLoop);
    }

    fn expand_for(&mut self, statement: ForStmt<FlatNode<'p>>) {
        let [test, body, step, end] = self.new_blocks();
        self.visit_all(statement.initializers());
        self.tasks.push(Start(test));
        let last = statement.conditions().last();
        self.visit_all(statement.conditions().filter(|condition| Some(*condition) != last));
        self.tasks.extend(last.map(|condition| Task::Branch(condition, body, end)));
        self.expand_loop_body(*statement.syntax(), statement.body(), [body, step, end]);
        self.tasks.push(Start(step));
        self.visit_all(statement.steps());
        self.tasks.extend([Goto(test), Start(end)]);
    }

    fn expand_foreach(&mut self, statement: ForeachStmt<FlatNode<'p>>) {
        let [test, assignment, body, end] = self.new_blocks();
        self.visit_all(statement.subject());
        if let Some(Expr::ArrayExpr(array)) = statement.subject().map(|it| it.unparenthesized())
            && array.items().any(|item| !matches!(item, ArrayItem::Spread(_)))
        {
            self.tasks.push(Goto(assignment));
        }
        self.tasks.extend([Start(test), MayThrow, Fork(assignment, end), Start(assignment)]);
        self.visit_all(statement.value());
        self.visit_all(statement.key());
        self.expand_loop_body(*statement.syntax(), statement.body(), [body, test, end]);
        self.tasks.extend([Goto(test), Start(end)]);
    }

    fn expand_switch(&mut self, statement: SwitchStmt<FlatNode<'p>>) {
        let (subject, end) = (statement.subject(), self.new_block());
        let cases: Vec<_> = statement.cases().map(|case| (case, self.new_block())).collect();
        self.visit_all(subject);
        for &(case, body) in &cases {
            if let Some(value) = case.value() {
                self.tasks.push(Enter(*case.syntax()));
                self.expand_case_test(subject, value, body);
            }
        }
        let default = cases.iter().find(|(case, _)| case.value().is_none());
        self.tasks.push(Goto(default.map_or(end, |&(_, body)| body)));
        // `continue` counts a `switch` as a loop, and leaves it.
        self.tasks.push(BeginLoop(statement.syntax().index(), end, end));
        for (case, body) in cases {
            self.tasks.extend([Start(body), Enter(*case.syntax())]);
            self.visit_all(case.statements());
        }
        self.tasks.extend([EndLoop, Start(end)]);
    }
}
