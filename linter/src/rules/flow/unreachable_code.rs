use super::completion::may_diverge;
use crate::rules::prelude::*;
use crate::rules::syntax::is_empty_statement;

pub const RULE: Rule = Rule {
    code: "unreachable-code",
    summary: "A statement that no path reaches",
    details: "Declarations are not reported, since PHP can declare them early. Neither is a `break` that ends a `case`, nor a \
        `yield` that only makes its function a generator.",
    category: Category::Flow,
    examples: &[
        Example::reported("function f($a) { if ($a) { return 1; } else { return 2; } cleanup(); }"),
        Example::accepted("switch ($a) { case 1: return; break; }"),
    ],
    is_local: true,
    kinds: &[K::SourceFile, K::Block, K::SwitchCase],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, list: FlatNode<'p>) -> Option<()> {
    let mut statements =
        list.children().filter_map(Stmt::cast).filter(|&it| is_executed(it)).peekable();
    while let Some(previous) = statements.next() {
        let (&next, model) = (statements.peek()?, context.model());
        let is_unreachable = |it: &Stmt<'p>| !model.is_reachable(*it.syntax());
        if may_diverge(context, previous, 0) && is_unreachable(&next) && !is_unreachable(&previous)
        {
            let run = std::iter::from_fn(|| statements.next_if(is_unreachable));
            let ranges = run.filter(|&it| !is_idiom(it)).map(|it| it.text_range());
            if let Some(range) = ranges.reduce(TextRange::cover) {
                context.report(range, "this code is unreachable").with_label(
                    previous.syntax().first_token().text_range(),
                    "control does not continue after this statement",
                );
            }
        }
    }
    Some(())
}

fn is_executed(statement: Stmt<'_>) -> bool {
    use phront_php::ast::Stmt::*;
    !matches!(
        statement,
        FunctionDecl(_)
            | ClassDecl(_)
            | InterfaceDecl(_)
            | TraitDecl(_)
            | EnumDecl(_)
            | UseDecl(_)
            | NamespaceDecl(_)
            | HaltCompilerStmt(_)
    ) && !is_empty_statement(statement)
}

fn is_idiom(statement: Stmt<'_>) -> bool {
    match statement {
        Stmt::BreakStmt(_) => {
            statement.syntax().ancestors().take(3).any(|it| it.kind() == K::SwitchCase)
        }
        Stmt::ExprStmt(statement) => {
            matches!(statement.expr(), Some(Expr::YieldExpr(it)) if it.value().is_none())
        }
        _ => false,
    }
}
