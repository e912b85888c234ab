//! When a template evaluates each of its metavariables: in which order, how often, and under which
//! conditions.

use std::cmp::Reverse;

use phront_php::FlatNode;
use phront_php::SyntaxKind::{self, *};
use phront_php::ast::{self, AssignOperator, AstNode, Expr, FlatNodeExt, Stmt};
use phront_semantic::builtins;
use phront_syntax::{Node, Token};
use smol_str::SmolStr;

use super::operations::Operation;
use crate::search::metavariable::Metavariable;
use crate::search::template::Template;

/// How often one occurrence is evaluated, for each evaluation of the template.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Frequency {
    /// The number of loops and functions around it.
    pub repetition_depth: usize,
    pub is_conditional: bool,
}

/// The operation that uses the value of an occurrence. It decides when PHP reads a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Consumer {
    /// The target of an operator such as `+=`, which is read after the right operand.
    CompoundAssignment,
    /// The target of `=` or `??=`.
    Assignment,
    /// An argument of this built-in function. PHP compiles some to one opcode, which reads a
    /// variable after the other arguments.
    BuiltinArgument(&'static str),
    Other(SyntaxKind),
}

struct Occurrence {
    name: SmolStr,
    frequency: Frequency,
    /// Whether a metavariable is part of one of its conditions.
    has_captured_condition: bool,
    /// The node index of each enclosing choice, with that of the branch that is taken.
    branches: Vec<(usize, usize)>,
    consumer: Consumer,
}

impl Occurrence {
    fn excludes(&self, other: &Self) -> bool {
        let differs = |a: &(usize, usize)| other.branches.iter().any(|b| a.0 == b.0 && a.1 != b.1);
        self.branches.iter().any(differs)
    }

    /// Records the effect of `parent` on the evaluation of its `child`.
    fn add_ancestor(&mut self, parent: FlatNode<'_>, child: FlatNode<'_>, template: &Template) {
        let was_conditional = std::mem::take(&mut self.frequency.is_conditional);
        let is_first = || parent.children().next() == Some(child);
        match parent.kind() {
            TernaryExpr | IfStmt | MatchExpr if !is_first() => {
                self.frequency.is_conditional = true;
                self.branches.push((parent.index(), child.index()));
            }
            ForeachStmt if is_first() => {}
            ForStmt if child.field_name() == Some("initializers") => {}
            ForeachStmt | ForStmt | WhileStmt | DoWhileStmt => self.frequency.repetition_depth += 1,
            _ if ast::FunctionLike::cast(parent).is_some() => self.frequency.repetition_depth += 1,
            _ => self.frequency.is_conditional |= !is_first() && short_circuits(parent),
        }
        // After `if (...) return;`, the rest of a list is another branch of that `if`.
        if Stmt::cast(child).is_some() && matches!(parent.kind(), SourceFile | Block | SwitchCase) {
            let earlier = parent.children().take_while(|&it| it != child);
            for statement in
                earlier.filter(|it| !it.starts_scope() && it.descendants_in_scope().any(is_jump))
            {
                self.frequency.is_conditional = true;
                self.branches.push((statement.index(), child.index()));
            }
        }
        let condition = match parent.kind() {
            IfStmt | TernaryExpr => parent.children().next().unwrap_or(parent),
            _ => parent,
        };
        let is_in_condition = |it: &Metavariable| {
            condition.text_range().contains_range(it.range)
                && !child.text_range().contains_range(it.range)
        };
        self.has_captured_condition |=
            self.frequency.is_conditional && template.metavariables.iter().any(is_in_condition);
        self.frequency.is_conditional |= was_conditional;
    }
}

/// Whether `node` may skip its children other than the first.
fn short_circuits(node: FlatNode<'_>) -> bool {
    match Expr::cast(node) {
        Some(Expr::BinaryExpr(binary)) => {
            binary.operator_kind().is_some_and(ast::BinaryOperator::is_short_circuit)
        }
        Some(Expr::AssignExpr(assignment)) => {
            assignment.operator().is_some_and(|it| it.kind() == CoalesceEqual)
        }
        // `zend.assertions` can disable the arguments.
        Some(Expr::CallExpr(call)) => call.name().is_some_and(|name| name.is("assert")),
        Some(Expr::IssetExpr(_)) => true,
        Some(Expr::ParenExpr(_)) => false,
        Some(expr) => expr.short_circuit_chain().any(|it| it.nullsafe_operator().is_some()),
        None => matches!(node.kind(), SwitchStmt | TryStmt | MatchArm),
    }
}

fn is_jump(node: FlatNode<'_>) -> bool {
    matches!(node.kind(), ReturnStmt | BreakStmt | ContinueStmt | GotoStmt | ThrowExpr | ExitExpr)
}

fn classify_consumer(node: FlatNode<'_>) -> Consumer {
    let operand = Expr::cast(node).map_or(node, |it| *it.with_parentheses().syntax());
    let parent = operand.parent().unwrap_or(operand);
    let assignment = parent.cast::<ast::AssignExpr<_>>();
    let assignment = assignment.filter(|it| it.target().is_some_and(|it| *it.syntax() == operand));
    match assignment.map(|it| it.operator_kind().and_then(AssignOperator::binary_operator)) {
        Some(Some(_)) if !short_circuits(parent) => Consumer::CompoundAssignment,
        Some(_) => Consumer::Assignment,
        None => find_builtin_callee(parent)
            .map_or(Consumer::Other(parent.kind()), Consumer::BuiltinArgument),
    }
}

/// The name of the built-in function that `list` is the argument list of.
fn find_builtin_callee(list: FlatNode<'_>) -> Option<&'static str> {
    let call = ast::CallExpr::cast(list.parent().filter(|_| list.kind() == ArgumentList)?)?;
    Some(builtins::find_function(&call.name()?.last_part())?.name())
}

/// The occurrences of a template's metavariables and operations, in the order of evaluation.
pub(super) struct Schedule(Vec<Occurrence>);

impl Schedule {
    /// Only `roots` are evaluated. The rest of `template` is context.
    pub(super) fn new<'t>(
        template: &'t Template,
        roots: &[FlatNode<'t>],
        operations: &[Operation<'t>],
    ) -> Self {
        let dummies = template
            .metavariables
            .iter()
            .filter_map(|it| Some((it.key(), template.find_dummy(it)?.into_node()?)));
        let mut nodes: Vec<_> = dummies.chain(operations.iter().cloned()).collect();
        // An operation runs after its operands.
        nodes.sort_by_key(|(_, node)| (node.text_range().end(), Reverse(node.index())));
        let occurrences = nodes.into_iter().filter_map(|(name, dummy)| {
            let root =
                roots.iter().find(|it| it.text_range().contains_range(dummy.text_range()))?;
            let (frequency, has_captured_condition, branches) = Default::default();
            let consumer = classify_consumer(dummy);
            let mut occurrence =
                Occurrence { name, frequency, has_captured_condition, branches, consumer };
            for child in dummy.ancestors().take_while(|it| it.index() >= root.index()) {
                let parent = child.parent().filter(|_| child != *root || roots.len() > 1);
                parent
                    .into_iter()
                    .for_each(|parent| occurrence.add_ancestor(parent, child, template));
            }
            Some(occurrence)
        });
        Self(occurrences.collect())
    }

    fn list_occurrences<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Occurrence> {
        self.0.iter().filter(move |it| it.name == name)
    }

    /// The sorted frequencies of `name`. Occurrences in different branches count once.
    pub(super) fn list_frequencies(&self, name: &str) -> Vec<Frequency> {
        let mut groups = Vec::<Vec<&Occurrence>>::new();
        for occurrence in self.list_occurrences(name) {
            let is_alternative =
                |it: &&Occurrence| it.frequency == occurrence.frequency && it.excludes(occurrence);
            match groups.iter_mut().find(|group| group.iter().all(is_alternative)) {
                Some(group) => group.push(occurrence),
                None => groups.push(vec![occurrence]),
            }
        }
        let mut frequencies: Vec<_> = groups.iter().map(|group| group[0].frequency).collect();
        frequencies.sort();
        frequencies
    }

    /// Whether the conditions of `name` have no metavariable, as in `if (PHP_VERSION_ID > 70000)`.
    pub(super) fn has_fixed_conditions(&self, name: &str) -> bool {
        self.list_occurrences(name).all(|it| !it.has_captured_condition)
    }

    /// Whether one evaluation can run `first` and later `second`.
    pub(super) fn precedes(&self, first: &str, second: &str) -> bool {
        let mut starts = self.0.iter().enumerate().filter(|(_, it)| it.name == first);
        starts.any(|(index, a)| {
            self.0[index + 1..].iter().any(|b| b.name == second && !a.excludes(b))
        })
    }

    /// The sorted, distinct consumers of `name`.
    pub(super) fn list_consumers(&self, name: &str) -> Vec<Consumer> {
        let mut consumers: Vec<_> = self.list_occurrences(name).map(|it| it.consumer).collect();
        consumers.sort();
        consumers.dedup();
        consumers
    }
}
