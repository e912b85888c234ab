use phront_syntax::lines::has_line_break;

use crate::rules::prelude::*;
use crate::rules::syntax::has_comment;

pub const RULE: Rule = Rule {
    code: "switch-to-match",
    summary: "A `switch` with a `default` whose cases all return, or all assign one variable, from PHP 8.0",
    details: "The fix is unsafe, because `match` compares with `===` and `switch` with `==`.",
    category: Category::Modernization,
    examples: &[Example::fixed_unsafely(
        "switch ($a) {\n    case 1:\n    case 2: return 'few';\n    default: return 'many';\n}",
        "return match ($a) {\n    1, 2 => 'few',\n    default => 'many',\n};",
    )],
    is_local: true,
    kinds: &[K::SwitchStmt],
    check,
    ..Rule::DEFAULT
};

/// The maximum number of bytes in the conditions of an arm that share a line.
const MAX_CONDITIONS_LEN: usize = 60;

/// Where the value of a case goes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Destination<'p> {
    Return,
    Variable(&'p [u8]),
}

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let switch = SwitchStmt::cast(node)?;
    let (mut arms, mut labels, mut destination) = (Vec::new(), Vec::new(), None);
    let mut cases = switch.cases().peekable();
    while let Some(case) = cases.next() {
        labels.push(case.value().map(get_bytes));
        if case.statements().next().is_some() {
            let (value, own) = get_case_value(case, cases.peek().is_none())?;
            if let Some(own) = own {
                (*destination.get_or_insert(own) == own).then_some(())?;
            }
            // `default` covers the other labels of its group.
            let conditions = Option::<Vec<_>>::from_iter(labels.drain(..));
            arms.push((conditions.as_deref().map(join_conditions), get_bytes(value)));
        }
    }
    let destination = destination.filter(|_| labels.is_empty() && arms.len() > 1)?;
    if arms.iter().all(|(conditions, _)| conditions.is_some())
        || arms.iter().any(|(_, value)| has_line_break(value))
        || has_comment(context, node.text_range())
        || !context.supports(PhpVersion::V8_0)
    {
        return None;
    }
    let report = context.report(node.first_token().text_range(), "write this `switch` as `match`");
    report.with_fix_as(Applicability::Unsafe, |editor| {
        let mut code = match destination {
            Destination::Return => b"return".to_vec(),
            Destination::Variable(name) => [name, b" ="].concat(),
        };
        code.extend(
            [&b" match ("[..], &editor.code(switch.subject()?.syntax()).ok()?, b") {\n"].concat(),
        );
        for (conditions, value) in &arms {
            code.extend(
                [b"    ", conditions.as_deref().unwrap_or(b"default"), b" => ", value, b",\n"]
                    .concat(),
            );
        }
        editor.replace(&node, [&code, &b"};"[..]].concat()).ok()
    });
    Some(())
}

/// Joins the conditions of an arm, on one line if they are short.
fn join_conditions(conditions: &[&[u8]]) -> Vec<u8> {
    let line = conditions.join(&b", "[..]);
    if line.len() <= MAX_CONDITIONS_LEN { line } else { conditions.join(&b",\n    "[..]) }
}

/// Returns the value of `case` and its destination. `throw` has none.
fn get_case_value(
    case: SwitchCase<'_>,
    is_last: bool,
) -> Option<(Expr<'_>, Option<Destination<'_>>)> {
    let mut statements = case.statements();
    let (first, second, None) = (statements.next()?, statements.next(), statements.next()) else {
        return None;
    };
    let has_break = matches!(second, Some(Stmt::BreakStmt(it)) if it.levels().is_none());
    (has_break || second.is_none()).then_some(())?;
    match first {
        Stmt::ReturnStmt(statement) => Some((statement.value()?, Some(Destination::Return))),
        Stmt::ExprStmt(statement) => match statement.expr()? {
            value @ Expr::ThrowExpr(_) => Some((value, None)),
            Expr::AssignExpr(assignment)
                if (has_break || is_last)
                    && assignment.operator_kind()? == AssignOperator::Assign =>
            {
                let target = VariableExpr::cast(*assignment.target()?.syntax())?;
                Some((assignment.value()?, Some(Destination::Variable(get_bytes(target)))))
            }
            _ => None,
        },
        _ => None,
    }
}
