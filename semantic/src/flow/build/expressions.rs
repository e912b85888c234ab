//! The order in which PHP evaluates expressions, and their short circuits.

use phront_php::ast::{
    AnonymousClass, AstNode, BinaryExpr, CallLike, Expr, KeyedItem, MatchExpr, TernaryExpr,
};
use phront_php::{FlatNode, SyntaxKind as K};
use phront_syntax::{Node, Token};
use smallvec::SmallVec;

use super::Task::{self, Finish, Fork, Goto, Guard, Start, Visit};
use super::{BlockId, Builder, get_captures};
use crate::bindings::{Access, Role};

impl<'p> Builder<'_, 'p> {
    /// Expands any node that is not a statement.
    pub(super) fn expand_expression(&mut self, node: FlatNode<'p>) {
        let Some(expr) = Expr::cast(node) else {
            match node.kind() {
                K::AnonymousClass => {
                    self.visit_all(AnonymousClass::cast(node).and_then(|it| it.argument_list()));
                }
                // Only recovery from an error puts these here.
                K::MethodDecl | K::PropertyHook => {}
                // The initializer runs only once.
                K::StaticVariable if get_operands(node).next().is_some() => {
                    self.visit_children_optionally(node)
                }
                // An array literal reads a plain variable as a key when it adds the item.
                K::KeyedItem
                    if let Some(item) = KeyedItem::cast(node)
                        && let Some(Expr::VariableExpr(key)) = item.key()
                        && self
                            .bindings
                            .occurrence_at(*key.syntax())
                            .is_some_and(|it| !it.is_pattern_key()) =>
                {
                    self.tasks
                        .extend(get_operands(node).filter(|it| it != key.syntax()).map(Visit));
                    self.visit_deferred(*key.syntax());
                }
                _ => self.visit_children(node),
            }
            if matches!(
                node.kind(),
                K::StaticVariable | K::DollarInterpolation | K::Spread | K::KeyedItem
            ) {
                self.tasks.push(Finish(node));
            }
            return;
        };
        match expr {
            Expr::VariableExpr(_) => return self.finish_variable(node),
            Expr::StringLiteral(_) | Expr::IntegerLiteral(_) => return self.finish(node),
            // With `zend.assertions` off, the arguments are not evaluated.
            Expr::CallExpr(call) if call.name().is_some_and(|name| name.is("assert")) => {
                self.visit_children_optionally(node);
            }
            _ if is_link(node) => {
                self.chain_ends.push(None);
                self.expand_link_operands(expr);
                return self.tasks.push(Task::EndChain);
            }
            Expr::AssignExpr(it) => {
                let is_optional = it.operator().is_some_and(|it| it.kind() == K::CoalesceEqual);
                self.expand_assignment(it.target(), it.value(), is_optional);
            }
            Expr::AssignRefExpr(it) => self.expand_assignment(it.target(), it.value(), false),
            Expr::BinaryExpr(binary) => self.expand_binary(binary),
            Expr::IssetExpr(isset) if isset.operands().nth(1).is_some() => {
                self.expand_as_condition(expr)
            }
            Expr::TernaryExpr(ternary) => self.expand_ternary(ternary),
            Expr::MatchExpr(expr) => return self.expand_match(expr),
            Expr::ClosureExpr(_) => self.tasks.extend(get_captures(node).map(Finish)),
            Expr::ArrowFunctionExpr(_) => {}
            _ => self.visit_children(node),
        }
        self.finish_operation(expr);
    }

    pub(super) fn visit_children(&mut self, node: FlatNode<'p>) {
        self.tasks.extend(get_operands(node).map(Visit));
    }

    fn visit_children_optionally(&mut self, node: FlatNode<'p>) {
        let [evaluated, end] = self.new_blocks();
        self.tasks.extend([Fork(evaluated, end), Start(evaluated)]);
        self.visit_children(node);
        self.tasks.push(Start(end));
    }

    /// An update or a destructuring can throw before it writes `variable`.
    fn finish_variable(&mut self, variable: FlatNode<'p>) {
        let occurrence = self.handler.and_then(|_| self.bindings.occurrence_at(variable));
        if occurrence
            .is_some_and(|it| it.access() == Access::ReadWrite || it.role() == Role::Destructuring)
        {
            self.add_throw_point();
        }
        self.finish(variable);
    }

    fn finish_operation(&mut self, expr: Expr<FlatNode<'p>>) {
        let node = *expr.syntax();
        self.tasks.push(Finish(node));
        let is_never_call = |call| self.bindings.is_never_call(call, self.names);
        match expr {
            Expr::ThrowExpr(_) => self.tasks.push(Task::Throw),
            Expr::ExitExpr(_) => self.tasks.push(Task::Exit),
            // `Finish` has added the edge for an exception.
            _ if CallLike::cast(node).is_some_and(is_never_call) => self.tasks.push(Task::Exit),
            // `\exit()` is a call from PHP 8.4.
            Expr::CallExpr(call)
                if call.name().is_some_and(|name| name.is("exit") || name.is("die"))
                    && !call.argument_list().is_some_and(|list| list.has_placeholder()) =>
            {
                self.tasks.push(Task::Exit);
            }
            _ => {}
        }
    }

    /// Expands the receiver of a link, as part of the same chain if it is a link too.
    pub(super) fn expand_link(&mut self, node: FlatNode<'p>) {
        match Expr::cast(node) {
            Some(expr) if is_link(node) || node.kind() == K::ParenExpr => {
                self.enter(node);
                self.expand_link_operands(expr);
            }
            _ => self.tasks.push(Visit(node)),
        }
    }

    fn expand_link_operands(&mut self, link: Expr<FlatNode<'p>>) {
        if is_plain_access(&link) {
            return self.expand_accesses(link);
        }
        let (receiver, is_nullsafe) = match link {
            Expr::MethodCallExpr(call) => (call.object(), call.is_nullsafe()),
            Expr::PropertyExpr(property) => (property.object(), property.is_nullsafe()),
            Expr::ParenExpr(parenthesized) => (parenthesized.inner(), false),
            _ => (link.access_base(), false),
        };
        let receiver = receiver.map(|receiver| *receiver.syntax());
        self.tasks.extend(receiver.map(Task::VisitLink));
        self.tasks.extend(is_nullsafe.then_some(Task::ShortCircuit));
        self.tasks
            .extend(get_operands(*link.syntax()).filter(|it| Some(*it) != receiver).map(Visit));
        self.finish_operation(link);
    }

    /// PHP evaluates the operands of a chain of elements and properties before its first access. It
    /// reads a plain variable among them only when the access that uses it runs.
    fn expand_accesses(&mut self, last: Expr<FlatNode<'p>>) {
        let (mut accesses, mut base) = (SmallVec::<[_; 4]>::new(), Some(last));
        while let Some(access) = base.filter(is_plain_access) {
            self.enter(*access.syntax());
            base = access.access_base();
            accesses.push((*access.syntax(), base.map(|it| *it.syntax())));
        }
        let is_variable = |node: &FlatNode<'p>| node.kind() == K::VariableExpr;
        let base = base.map(|it| *it.syntax());
        self.tasks.extend(
            base.map(|it| if is_variable(&it) { Task::Enter(it) } else { Task::VisitLink(it) }),
        );
        for &(access, receiver) in accesses.iter().rev() {
            let operands = get_operands(access).filter(|it| Some(*it) != receiver);
            self.tasks.extend(
                operands.map(|it| if is_variable(&it) { Task::Enter(it) } else { Visit(it) }),
            );
        }
        for &(access, _) in accesses.iter().rev() {
            self.tasks.extend(get_operands(access).filter(is_variable).map(Visit));
            self.tasks.push(Finish(access));
        }
    }

    /// PHP evaluates the indices and receivers of `target`, then `value`, and then writes. It reads
    /// the plain variables among those operands only when it writes. With `is_optional`, as for
    /// `??=`, it reads the target first, and may skip `value`.
    fn expand_assignment(
        &mut self,
        target: Option<Expr<FlatNode<'p>>>,
        value: Option<Expr<FlatNode<'p>>>,
        is_optional: bool,
    ) {
        // The operands of the chain, from the last to the first.
        let (mut operands, mut base) = (SmallVec::<[_; 4]>::new(), target);
        while let Some(link @ (Expr::IndexExpr(_) | Expr::PropertyExpr(_))) = base {
            self.enter(*link.syntax());
            base = link.access_base();
            operands.extend(
                get_operands(*link.syntax())
                    .filter(|it| base.is_none_or(|base| base.syntax() != it)),
            );
        }
        let written = base.take_if(|it| {
            it.is_simple_variable() || matches!(it, Expr::ArrayExpr(_) | Expr::ListExpr(_))
        });
        self.visit_all(base);
        let is_deferred =
            |operand: &FlatNode<'p>| !is_optional && operand.kind() == K::VariableExpr;
        self.tasks.extend(operands.iter().rev().copied().filter(|it| !is_deferred(it)).map(Visit));
        if is_optional {
            let [if_null, end] = self.new_blocks();
            self.tasks.extend([Fork(end, if_null), Start(if_null)]);
            self.visit_all(value);
            self.tasks.push(Start(end));
        } else {
            self.visit_all(value);
        }
        let deferred = operands.into_iter().rev().filter(is_deferred);
        deferred.chain(written.map(|it| *it.syntax())).for_each(|node| self.visit_deferred(node));
    }

    /// Evaluates `node` after the tasks so far. It precedes them in the text, so it is reachable
    /// even if they throw.
    fn visit_deferred(&mut self, node: FlatNode<'p>) {
        self.enter(node);
        self.tasks.push(Visit(node));
    }

    fn expand_binary(&mut self, binary: BinaryExpr<FlatNode<'p>>) {
        match binary.operator().map(|operator| operator.kind()) {
            Some(K::DoubleAmpersand | K::AndKw | K::DoublePipe | K::OrKw) => {
                self.expand_as_condition(Expr::BinaryExpr(binary));
            }
            Some(K::Coalesce) => {
                let [if_set, if_null, end] = self.new_blocks();
                self.visit_all(binary.left());
                self.tasks.extend([Fork(if_set, if_null), Start(if_set)]);
                self.tasks.extend(binary.left().map(Guard));
                self.tasks.extend([Goto(end), Start(if_null)]);
                self.visit_all(binary.right());
                self.tasks.push(Start(end));
            }
            // PHP reads a plain variable when the operation runs.
            _ if let Some(left @ Expr::VariableExpr(_)) = binary.left() => {
                self.visit_all(binary.right());
                self.visit_deferred(*left.syntax());
            }
            _ => self.visit_children(*binary.syntax()),
        }
    }

    fn expand_as_condition(&mut self, expr: Expr<FlatNode<'p>>) {
        let end = self.new_block();
        self.tasks.extend([Task::Branch(expr, end, end), Start(end)]);
    }

    fn expand_ternary(&mut self, ternary: TernaryExpr<FlatNode<'p>>) {
        let [if_true, if_false, end] = self.new_blocks();
        self.branch(ternary.condition(), if_true, if_false);
        self.tasks.push(Start(if_true));
        self.visit_all(ternary.then());
        self.tasks.extend([Goto(end), Start(if_false)]);
        self.visit_all(ternary.otherwise());
        self.tasks.push(Start(end));
    }

    fn expand_match(&mut self, expr: MatchExpr<FlatNode<'p>>) {
        let (subject, end) = (expr.subject(), self.new_block());
        let arms: Vec<_> = expr.arms().map(|arm| (arm, self.new_block())).collect();
        self.visit_all(subject);
        for &(arm, body) in arms.iter().filter(|(arm, _)| arm.default().is_none()) {
            self.tasks.push(Task::Enter(*arm.syntax()));
            arm.conditions().for_each(|condition| self.expand_case_test(subject, condition, body));
        }
        let default = arms.iter().find(|(arm, _)| arm.default().is_some());
        self.tasks.push(default.map_or(Task::Throw, |&(_, body)| Goto(body)));
        for (arm, body) in arms {
            self.tasks.extend([Start(body), Task::Enter(*arm.syntax())]);
            self.visit_all(arm.value());
            self.tasks.push(Goto(end));
        }
        // `Finish` must not repeat the exception for an unhandled value.
        let handler = self.handler;
        self.tasks.extend([Start(end), Task::SetHandler(None), Finish(*expr.syntax())]);
        self.tasks.push(Task::SetHandler(handler));
    }

    /// Continues at `body` if `value` matches the `subject` of `switch` or `match`.
    pub(super) fn expand_case_test(
        &mut self,
        subject: Option<Expr<FlatNode<'p>>>,
        value: Expr<FlatNode<'p>>,
        body: BlockId,
    ) {
        let next = self.new_block();
        let is_boolean = match value.unparenthesized() {
            Expr::BinaryExpr(binary) => get_deciding_value(binary).is_some(),
            Expr::UnaryExpr(unary) => unary.operator().is_some_and(|it| it.kind() == K::Bang),
            value => {
                matches!(value, Expr::IssetExpr(_) | Expr::EmptyExpr(_))
                    || value.as_bool().is_some()
            }
        };
        if is_boolean && subject.is_some_and(|subject| subject.as_bool() == Some(true)) {
            self.tasks.push(Task::Branch(value, body, next));
        } else {
            self.tasks.extend([Visit(*value.syntax()), Fork(body, next)]);
        }
        self.tasks.push(Start(next));
    }

    pub(super) fn expand_condition(
        &mut self,
        condition: Expr<FlatNode<'p>>,
        if_true: BlockId,
        if_false: BlockId,
    ) {
        let node = *condition.syntax();
        match condition {
            Expr::ParenExpr(parenthesized) => self.branch(parenthesized.inner(), if_true, if_false),
            Expr::UnaryExpr(unary) if unary.operator().is_some_and(|it| it.kind() == K::Bang) => {
                self.branch(unary.operand(), if_false, if_true);
            }
            Expr::BinaryExpr(binary) if let Some(deciding_value) = get_deciding_value(binary) => {
                let right = self.new_block();
                match deciding_value {
                    true => self.branch(binary.left(), if_true, right),
                    false => self.branch(binary.left(), right, if_false),
                }
                self.tasks.push(Start(right));
                self.branch(binary.right(), if_true, if_false);
            }
            Expr::IssetExpr(isset) => {
                for operand in isset.operands() {
                    let next = self.new_block();
                    self.tasks.extend([Visit(*operand.syntax()), Fork(next, if_false)]);
                    self.tasks.extend([Start(next), Guard(operand)]);
                }
                self.tasks.push(Goto(if_true));
            }
            Expr::EmptyExpr(empty) if let Some(operand) = empty.operand() => {
                let next = self.new_block();
                self.tasks.extend([Visit(node), Fork(if_true, next)]);
                return self.tasks.extend([Start(next), Guard(operand), Goto(if_false)]);
            }
            _ => {
                let value = match condition {
                    Expr::IntegerLiteral(literal) => Some(literal.value() != 0),
                    _ => condition.as_bool().or(condition.is_null().then_some(false)),
                };
                let select = |value| Goto(if value { if_true } else { if_false });
                return self
                    .tasks
                    .extend([Visit(node), value.map_or(Fork(if_true, if_false), select)]);
            }
        }
        self.enter(node);
    }
}

fn get_operands(node: FlatNode<'_>) -> impl Iterator<Item = FlatNode<'_>> {
    node.children().filter(|child| !matches!(child.kind(), K::Name | K::PlainMemberName))
}

/// Whether `?->` in the receiver of `node` skips `node` too.
fn is_link(node: FlatNode<'_>) -> bool {
    matches!(
        node.kind(),
        K::MethodCallExpr
            | K::PropertyExpr
            | K::IndexExpr
            | K::StaticCallExpr
            | K::StaticPropertyExpr
    )
}

/// Whether `expr` is an element, or a property without `?->`.
fn is_plain_access(expr: &Expr<FlatNode<'_>>) -> bool {
    match expr {
        Expr::PropertyExpr(property) => !property.is_nullsafe(),
        _ => matches!(expr, Expr::IndexExpr(_)),
    }
}

/// For `||` and `&&`, the value of the left operand that skips the right one.
fn get_deciding_value(binary: BinaryExpr<FlatNode<'_>>) -> Option<bool> {
    crate::eval::short_circuits_on(binary.operator()?.kind())
}
