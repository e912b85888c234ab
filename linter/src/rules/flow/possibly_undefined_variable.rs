use std::ops::Range;

use phront_semantic::flow::Definedness;

use super::completion::{
    ASSUME_CALLS_RETURN, can_skip_all_cases, is_literal_comparison, proves_completion,
};
use super::definedness::{find_suspect_reads, is_checked, is_reportable};
use crate::rules::prelude::*;
use crate::rules::syntax::{find_last_statement, get_guard};

pub const RULE: Rule = Rule {
    code: "possibly-undefined-variable",
    summary: "A read of a variable that only some paths define",
    details: "Conditions often depend on each other in ways that the file does not show. A read is therefore reported only if \
        one statement can skip the definition, and nothing else in the function tests the variables that decide this. A branch \
        that ends with a call of an unknown function may never return, so it does not count.",
    category: Category::Flow,
    options: &[ALL_PATHS, ASSUME_CALLS_RETURN],
    examples: &[
        Example::reported("function f($is_new) { if ($is_new) { $id = 1; } return $id; }"),
        Example::accepted(
            "function f($is_new) { if ($is_new) { $id = 1; } if ($is_new) { return $id; } }",
        ),
        Example::accepted(
            "function f($is_new) { if ($is_new) { $id = 1; } else { abort(); } return $id; }",
        ),
    ],
    is_local: true,
    kinds: &[K::SourceFile],
    check,
    ..Rule::DEFAULT
};

const ALL_PATHS: RuleOption = RuleOption {
    name: "all-paths",
    default: OptionDefault::Bool(false),
    description: "Report every path without a definition, also one that may be infeasible",
};

/// The maximum number of nodes, or of occurrences, that the proof for one read examines.
const MAX_PROOF_SIZE: usize = 2048;

/// The maximum nesting of the statements that contain a definition.
const MAX_DEPTH: usize = 16;

fn check<'p>(context: &Context<'p>, _: FlatNode<'p>) -> Option<()> {
    let (model, bindings) = (context.model(), context.model().bindings());
    let is_partly_defined =
        |read: Occurrence<'_>| model.definedness(read) == Some(Definedness::PossiblyUndefined);
    // Only one read of a variable is reported, since the later ones have the same cause.
    let reads = if context.bool_option(ALL_PATHS.name)? {
        let find_read = |it: Binding<'_>| {
            it.occurrences()
                .find(|&it| is_reportable(it) && is_partly_defined(it))
                .map(Occurrence::id)
        };
        Vec::from_iter(bindings.iter().filter(|&it| is_checked(it)).filter_map(find_read))
    } else {
        let suspects = find_suspect_reads(context);
        let mut reads = Vec::from_iter(suspects.0.iter().map(|it| it.read));
        reads.dedup_by_key(|&mut read| bindings.occurrence(read).binding().id());
        reads.retain(|&read| proves_skip(context, bindings.occurrence(read)) == Some(true));
        reads
    };
    for read in
        reads.into_iter().map(|id| bindings.occurrence(id)).filter(|&it| is_partly_defined(it))
    {
        context
            .report(read.text_range(), format!("`{}` is undefined on some paths", read.binding()));
    }
    Some(())
}

/// Whether one statement has all definitions before `read`, and some input skips them and then
/// reaches `read`.
fn proves_skip<'p>(context: &Context<'p>, read: Occurrence<'_>) -> Option<bool> {
    let tree = context.parse().tree();
    let read_node = tree.node(read.node().index());
    let earlier = read.binding().occurrences().take_while(|it| it.id() != read.id());
    let earlier = Vec::from_iter(earlier.take(MAX_PROOF_SIZE));
    // `isset` and `unset` make the function aware of the state of the variable.
    if earlier.iter().any(|it| matches!(it.access(), Access::Isset | Access::Unset)) {
        return None;
    }
    let definitions = earlier.iter().filter(|it| it.is_definition() || it.may_be_reference());
    let definitions = Vec::from_iter(definitions.map(|it| it.node().index()));
    let (&first, &last) = (definitions.first()?, definitions.last()?);

    let contains_read = |node: FlatNode<'_>| node.subtree().contains(&read_node.index());
    let ancestors = tree.node(first).ancestors().take(4 * MAX_DEPTH);
    let statement = Stmt::cast(ancestors.take_while(|&it| !contains_read(it)).last()?)?;
    let list =
        statement.syntax().parent().filter(|it| matches!(it.kind(), K::Block | K::SwitchCase))?;
    let end = statement.syntax().subtree().end;
    if last >= end || read_node.index() - statement.syntax().index() > MAX_PROOF_SIZE {
        return None;
    }

    let proof = Proof { context, definitions };
    if !proof.can_skip(statement, 0) {
        return None;
    }
    // Each test on the way to `read` must be independent of the tests that skip the definitions.
    let mut guards = Vec::new();
    for (child, parent) in read_node.ancestors().zip(read_node.ancestors().skip(1)) {
        if parent == list {
            return Some(
                !proof.may_intercept(statement, end..child.index())
                    && guards.iter().all(|&it| !reads_shared_state(it) && proof.is_free(it, it)),
            );
        }
        match parent.kind() {
            K::IfStmt | K::TernaryExpr | K::BinaryExpr | K::ForeachStmt | K::WhileStmt => {
                guards.extend(get_guard(parent).filter(|&guard| guard != child));
            }
            K::Block if proof.may_intercept(statement, parent.index()..child.index()) => {
                return None;
            }
            K::ElseIfClause | K::SwitchCase | K::MatchArm | K::ForStmt | K::CatchClause => {
                return None;
            }
            _ => {}
        }
    }
    None
}

/// Whether `test` calls or reads something other than variables, as an earlier test may have.
fn reads_shared_state(test: FlatNode<'_>) -> bool {
    test.descendants_of::<Expr>().any(|expr| match expr {
        Expr::ConstantExpr(_) => !expr.is_null() && expr.as_bool().is_none(),
        _ => {
            expr.is_call()
                || matches!(expr, Expr::ClassConstantExpr(_) | Expr::StaticPropertyExpr(_))
        }
    })
}

fn is_jump(node: FlatNode<'_>) -> bool {
    matches!(
        node.kind(),
        K::ReturnStmt | K::ThrowExpr | K::ExitExpr | K::BreakStmt | K::ContinueStmt | K::GotoStmt
    )
}

struct Proof<'c, 'p> {
    context: &'c Context<'p>,
    /// The node indices of the definitions, sorted.
    definitions: Vec<usize>,
}

impl<'p> Proof<'_, 'p> {
    fn has_definition(&self, node: FlatNode<'_>) -> bool {
        let next = self.definitions.partition_point(|&index| index < node.index());
        self.definitions.get(next).is_some_and(|index| node.subtree().contains(index))
    }

    /// Whether the nodes with these `indices` may end the path that skips the definitions in
    /// `statement`: they jump, or make a call and use a variable that `statement` may have tested.
    fn may_intercept(&self, statement: Stmt<'p>, indices: Range<usize>) -> bool {
        let nodes = || self.context.parse().tree().nodes(indices.clone());
        let is_tested = |occurrence: Occurrence<'_>| {
            let first_use = find_first_use(occurrence.binding());
            first_use.is_some_and(|it| statement.syntax().subtree().contains(&it.node().index()))
        };
        let bindings = self.context.model().bindings();
        nodes().any(is_jump)
            || nodes().any(|node| CallLike::cast(node).is_some())
                && nodes().filter_map(|node| bindings.occurrence_at(node)).any(is_tested)
    }

    /// Whether some input takes control through `statement` without a definition.
    fn can_skip(&self, statement: Stmt<'p>, depth: usize) -> bool {
        if !self.has_definition(*statement.syntax()) {
            return proves_completion(self.context, statement);
        }
        let can_skip = |inner| depth < MAX_DEPTH && self.can_skip(inner, depth + 1);
        match statement {
            Stmt::Block(block) => {
                let defining = Vec::from_iter(
                    block.statements().filter(|it| self.has_definition(*it.syntax())),
                );
                let last = find_last_statement(*block.syntax());
                matches!(defining[..], [inner] if Some(inner) == last && can_skip(inner))
            }
            Stmt::IfStmt(statement) => {
                let conditions = statement.else_if_clauses().map(|clause| clause.condition());
                let conditions =
                    Vec::from_iter([statement.condition()].into_iter().chain(conditions).flatten());
                let otherwise = statement.else_clause().and_then(|clause| clause.body());
                let bodies = statement.else_if_clauses().filter_map(|clause| clause.body());
                let mut bodies = statement.body().into_iter().chain(bodies).chain(otherwise);
                let chain =
                    conditions.iter().all(is_literal_comparison).then_some(*statement.syntax());
                conditions
                    .iter()
                    .all(|it| self.is_free(*it.syntax(), chain.unwrap_or(*it.syntax())))
                    && (otherwise.is_none() || bodies.any(can_skip))
            }
            Stmt::SwitchStmt(switch) => {
                can_skip_all_cases(switch)
                    && switch.subject().is_some_and(|it| self.is_free(*it.syntax(), *it.syntax()))
            }
            // The result of a call, such as `explode`, may never be empty.
            Stmt::ForeachStmt(statement) => statement.subject().is_some_and(|it| {
                let variable = self.context.model().bindings().occurrence_at(*it.syntax());
                variable.is_some_and(|it| it.binding().kind() == BindingKind::Parameter)
                    && self.is_free(*it.syntax(), *it.syntax())
            }),
            Stmt::WhileStmt(statement) => statement.condition().is_some_and(|it| {
                matches!(it, Expr::AssignExpr(_)) && self.is_free(*it.syntax(), *it.syntax())
            }),
            Stmt::TryStmt(statement) => {
                let mut handlers = statement.catch_clauses().filter_map(|clause| clause.body());
                let is_defined_finally =
                    statement.finally_clause().is_some_and(|it| self.has_definition(*it.syntax()));
                !is_defined_finally && handlers.any(|body| can_skip(Stmt::Block(body)))
            }
            _ => false,
        }
    }

    /// Whether nothing before the node `start` constrains the outcome of `test`. Each variable that it
    /// reads is a parameter or `$this` at its first use, or the unused result of such a call.
    fn is_free(&self, test: FlatNode<'p>, start: FlatNode<'p>) -> bool {
        let get_reads = |node: FlatNode<'p>| {
            let nodes = node.descendants().take(MAX_PROOF_SIZE);
            let bindings = self.context.model().bindings();
            nodes.filter_map(|it| bindings.occurrence_at(it)).filter(|it| it.reads_value())
        };
        let is_used_before = |binding: Binding<'_>, start: FlatNode<'_>| {
            find_first_use(binding).is_none_or(|it| it.node().index() < start.index())
        };
        let is_input = |binding: Binding<'_>| {
            matches!(binding.kind(), BindingKind::Parameter | BindingKind::This)
        };
        let is_free_result = |binding: Binding<'_>| {
            let definition =
                binding.occurrences().next().filter(|_| binding.kind() == BindingKind::Local)?;
            let assignment =
                self.context.parse().tree().node(definition.node().index()).parent()?;
            let call = *AssignExpr::cast(assignment)?.value().filter(Expr::is_call)?.syntax();
            Some(
                get_reads(call)
                    .all(|it| is_input(it.binding()) && !is_used_before(it.binding(), call)),
            )
        };
        !self.has_definition(test)
            && get_reads(test).map(Occurrence::binding).all(|binding| {
                !is_used_before(binding, start)
                    && (is_input(binding) || is_free_result(binding) == Some(true))
            })
    }
}

/// The first occurrence of `binding` after the one that defines it.
fn find_first_use(binding: Binding<'_>) -> Option<Occurrence<'_>> {
    binding.occurrences().nth(usize::from(binding.kind() != BindingKind::This))
}
