use crate::rules::prelude::*;
use crate::rules::syntax::has_comment;

pub const RULE: Rule = Rule {
    code: "else-if",
    summary: "`else if` instead of `elseif`",
    category: Category::Modernization,
    examples: &[Example::fixed("if ($a) {} else if ($b) {}", "if ($a) {} elseif ($b) {}")],
    is_local: true,
    kinds: &[K::ElseClause],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let Stmt::IfStmt(inner) = ElseClause::cast(node)?.body()? else { return None };
    let [first, second] = [node, *inner.syntax()].map(|it| it.first_token().text_range());
    let gap = TextRange::new(first.end(), second.start());
    // An inner `if` with a colon has an `endif`, which would be invalid after `elseif`.
    let has_colon = matches!(inner.body()?, Stmt::Block(body) if body.open()?.kind() == K::Colon);
    if !has_colon && !has_comment(context, gap) {
        context
            .report(first.cover(second), "write `elseif` instead of `else if`")
            .with_fix(|_| Some(TextEdit::delete(gap).into()));
    }
    Some(())
}
