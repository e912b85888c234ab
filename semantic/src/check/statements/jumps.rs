//! Loops, `break`, `continue`, `goto`, `switch`, `match` and `try`.

use crate::check::prelude::*;
use crate::check::scope::LoopScope;

/// The labels and `goto` statements, with their enclosing loops. Each `goto` also has its function.
#[derive(Default)]
pub(crate) struct Gotos<'t> {
    labels: NameMap<'t, (TextRange, LoopScope)>,
    statements: Vec<(GotoStmt<'t>, NodeId, LoopScope)>,
}

impl<'t> Checker<'t> {
    pub(crate) fn enter_loop(&mut self, node: Stmt<'t>) {
        self.is_switch.truncate(self.scope.total_loop_depth as usize);
        self.is_switch.push(matches!(node, Stmt::SwitchStmt(_)));
        let scope = self.enter_scope(node);
        scope.total_loop_depth += 1;
        scope.loops.depth += 1;
        scope.loops.innermost = node.id();
    }

    pub(crate) fn enter_finally(&mut self, node: FinallyClause<'t>) {
        let loops = &mut self.enter_scope(node).loops;
        loops.depth_outside_finally = loops.depth;
        loops.finally = node.id();
    }

    pub(crate) fn check_for(&mut self, node: ForStmt<'t>) {
        self.enter_loop(Stmt::ForStmt(node));
        // The first test is much cheaper than finding the conditions.
        if node.node().children().any(|child| child.kind() == K::CastExpr)
            && let Some(Expr::CastExpr(cast)) = node.conditions().last()
            && let Some(operator) = cast.operator().filter(|it| it.kind() == K::VoidCast)
        {
            self.report(E::VoidCondition, cast).at(operator.text_range());
        }
    }

    pub(crate) fn check_switch(&mut self, node: SwitchStmt<'t>) {
        self.enter_loop(Stmt::SwitchStmt(node));
        node.cases().for_each(|case| _ = self.warn_case_semicolon(case));
        self.check_single_default(node.cases().filter(|case| case.default().is_some()));
    }

    pub(crate) fn check_match(&mut self, node: MatchExpr<'t>) {
        self.check_single_default(node.arms().filter(|arm| arm.default().is_some()));
    }

    fn check_single_default(&mut self, mut defaults: impl Iterator<Item: FlatAst<'t>>) {
        let Some(first) = defaults.next() else { return };
        for default in defaults {
            self.report(E::DuplicateDefault, default)
                .at(default.start_range())
                .with_label(first.start_range(), "the first `default`");
        }
    }

    pub(crate) fn check_try(&mut self, node: TryStmt<'t>) {
        if node.catch_clauses().next().is_none() && node.finally_clause().is_none() {
            self.report(E::TryWithoutHandler, node).at(node.start_range());
        }
    }

    pub(crate) fn check_catch(&mut self, node: CatchClause<'t>) {
        for name in node.types() {
            if self.version >= V5_3 || name.identifier().is_some_and(|it| it.kind() == K::StaticKw)
            {
                self.check_non_relative_name(name);
            }
        }
        if let Some(variable) = node.variable().map(Expr::VariableExpr)
            && variable.is_variable_named("this", self.version)
            && self.version >= V7_1
        {
            self.report(E::WriteToThis, variable);
        }
    }

    pub(crate) fn check_break(&mut self, node: BreakStmt<'t>) {
        self.check_jump(Stmt::BreakStmt(node), node.levels());
    }

    pub(crate) fn check_continue(&mut self, node: ContinueStmt<'t>) {
        self.check_jump(Stmt::ContinueStmt(node), node.levels());
    }

    fn check_jump(&mut self, node: Stmt<'t>, operand: Option<Expr<'t>>) -> Option<&mut Finding> {
        let operand = operand.map(|operand| operand.unparenthesized());
        let LoopScope { depth, finally, depth_outside_finally, .. } = self.scope.loops;
        match operand.map_or(1, |operand| self.count_levels(operand)) {
            0 => self.require_feature(Feature::ComputedJump, operand?),
            _ if depth == 0 => {
                Some(self.report_token(E::JumpOutsideLoop, node, node.node().first_token()))
            }
            levels if levels > depth.into() => Some(self.report(E::JumpTooFar(depth), operand?)),
            levels if levels > (depth - depth_outside_finally).into() => {
                let finally = self.get_node::<FinallyClause<'t>>(finally)?.start_range();
                let finding = self.report(E::JumpAcrossFinally, node).at(node.start_range());
                Some(finding.with_label(finally, "the `finally` block"))
            }
            levels if matches!(node, Stmt::ContinueStmt(_)) => {
                let target = self.scope.total_loop_depth as usize - levels as usize;
                self.is_switch[target].then(|| self.warn(W::ContinueTargetsSwitch, node))
            }
            _ => None,
        }
    }

    /// The value of the `operand` of a jump, or 0 if PHP does not treat it as a positive constant.
    fn count_levels(&self, operand: Expr<'t>) -> i64 {
        if self.version >= V7_0 {
            return IntegerLiteral::cast(operand.node()).map_or(0, |literal| literal.value());
        }
        // PHP 5 substitutes predefined constants and folds signs, but no other operator.
        let is_folded = operand.node().descendants_of().all(|part| match part {
            Expr::UnaryExpr(it) => {
                it.operator().is_some_and(|it| matches!(it.kind(), K::Plus | K::Minus | K::At))
            }
            Expr::IntegerLiteral(_) | Expr::StringLiteral(_) | Expr::MagicConstantExpr(_) => true,
            Expr::ConstantExpr(_) | Expr::ParenExpr(_) => true,
            _ => false,
        });
        match is_folded.then(|| self.fold(operand.node(), Folding::Code)) {
            Some(Folded::Exact(Value::Int(levels))) => levels.max(0),
            Some(Folded::Unknown | Folded::Truthy(T::INT)) => 1,
            _ => 0,
        }
    }

    pub(crate) fn record_goto(&mut self, node: GotoStmt<'t>) {
        self.rare.gotos.statements.push((node, self.scope.owner(), self.scope.loops));
    }

    pub(crate) fn check_label(&mut self, node: LabelStmt<'t>) -> Option<()> {
        let name = node.name()?;
        let label = (name.text_range(), self.scope.loops);
        let (first, _) =
            self.rare.gotos.labels.add(self.scope.owner(), Category::Label, name.bytes(), label)?;
        self.report_duplicate(E::DuplicateLabel, node, name, first);
        Some(())
    }

    /// Runs after the pass, because a label may follow its `goto`.
    #[inline(never)]
    pub(crate) fn check_gotos(&mut self) {
        for (goto, owner, loops) in std::mem::take(&mut self.rare.gotos.statements) {
            let Some(name) = goto.label() else { continue };
            let Some((label, label_loops)) =
                self.rare.gotos.labels.get(owner, Category::Label, name.bytes())
            else {
                self.report_token(E::UnknownLabel, goto, name);
                continue;
            };
            let label_loop = self.tree.node(label_loops.innermost as usize);
            let error = if !label_loop.subtree().contains(&goto.node().index()) {
                E::JumpIntoLoop
            } else if label_loops.finally != loops.finally {
                E::JumpAcrossFinally
            } else {
                continue;
            };
            self.report(error, goto).at(name.text_range()).with_label(label, "the label");
        }
    }
}
