use super::completion::{ASSUME_CALLS_RETURN, proves_completion};
use crate::rules::prelude::*;
use crate::rules::syntax::{find_last_statement, quote};

pub const RULE: Rule = Rule {
    code: "missing-return",
    summary: "A function with a return type that can reach the end of its body",
    details: "PHP then throws a `TypeError`, also if the type is nullable or `mixed`. A path is not reported if it ends with a \
        call of an unknown function, which may never return, or if it skips all cases of a `switch` on constants, which may be \
        exhaustive.",
    category: Category::Flow,
    level: Level::Error,
    options: &[ASSUME_CALLS_RETURN],
    examples: &[
        Example::reported("function f($a): ?int { if ($a) { return 1; } }"),
        Example::accepted("function f($a): int { if ($a) { return 1; } abort(404); }"),
    ],
    is_local: true,
    kinds: &[K::FunctionDecl, K::MethodDecl, K::ClosureExpr],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let function = FunctionLike::cast(node)?;
    let return_type =
        function.return_type().filter(|it| !it.bytes().eq_ignore_ascii_case(b"void"))?;
    let body = function.block()?;
    let ends_with_jump = match find_last_statement(*body.syntax()) {
        Some(Stmt::ExprStmt(last)) => matches!(last.expr(), Some(Expr::ThrowExpr(_))),
        last => matches!(last, Some(Stmt::ReturnStmt(_))),
    };
    if !ends_with_jump && !function.is_generator() && proves_completion(context, Stmt::Block(body))
    {
        let name = quote(get_bytes(return_type));
        let message =
            format!("the function has the return type `{name}`, but can reach the end of its body");
        context
            .report(return_type.text_range(), message)
            .with_label(body.close()?.text_range(), "a path ends here");
    }
    Some(())
}
