use crate::rules::prelude::*;
use crate::rules::syntax::FUNCTION_KINDS;

pub const RULE: Rule = Rule {
    code: "complexity",
    summary: "A function whose cyclomatic complexity exceeds a limit",
    details: "The complexity is 1 plus the number of conditions, loops, cases, arms, `catch` clauses and short-circuit operators. \
        A nested function counts separately.",
    category: Category::Restrictions,
    level: Level::Off,
    options: &[MAX],
    examples: &[Example::reported(
        "function f($a) {\n    return match ($a) {\n        1 => 1, 2 => 2, 3 => 3, 4 => 4, 5 => 5, 6 => 6, 7 => 7, 8 => 8,\n        \
         9 => 9, 10 => 10, 11 => 11, 12 => 12, 13 => 13, 14 => 14, 15 => 15,\n    };\n}",
    )],
    is_local: true,
    kinds: FUNCTION_KINDS,
    check,
    ..Rule::DEFAULT
};

const MAX: RuleOption = RuleOption {
    name: "max",
    default: OptionDefault::Integer(15),
    description: "The highest complexity that is not reported",
};

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let complexity = 1 + node.descendants_in_scope().filter(|&it| is_branch(it)).count() as u64;
    let max = context.integer_option(MAX.name).filter(|&max| complexity > max)?;
    let name = FunctionLike::cast(node)?.name().unwrap_or(node.first_token());
    context.report(
        name.text_range(),
        format!("the cyclomatic complexity is {complexity}, and the limit is {max}"),
    );
    Some(())
}

fn is_branch(node: FlatNode<'_>) -> bool {
    match node.kind() {
        K::IfStmt | K::ElseIfClause | K::TernaryExpr | K::CatchClause => true,
        K::WhileStmt | K::DoWhileStmt | K::ForStmt | K::ForeachStmt => true,
        K::SwitchCase => SwitchCase::cast(node).is_some_and(|it| it.default().is_none()),
        K::MatchArm => MatchArm::cast(node).is_some_and(|it| it.default().is_none()),
        _ => BinaryExpr::cast(node)
            .and_then(|it| it.operator_kind())
            .is_some_and(BinaryOperator::is_short_circuit),
    }
}
