use crate::rules::prelude::*;

pub const RULE: Rule = Rule {
    code: "jump-out-of-finally",
    summary: "A `return` in a `finally` block",
    details: "It discards a pending exception or return value. PHP itself rejects `break`, `continue` and `goto` out of `finally`.",
    category: Category::Flow,
    examples: &[
        Example::reported("function f() { try { return load(); } finally { return null; } }"),
        Example::accepted("try { load(); } finally { defer(function () { return 1; }); }"),
    ],
    is_local: true,
    kinds: &[K::FinallyClause],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, clause: FlatNode<'p>) -> Option<()> {
    let mut pending = Vec::from_iter(clause.children());
    while let Some(node) = pending.pop() {
        if node.kind() == K::ReturnStmt {
            let message = "`return` in `finally` discards a pending exception or return value";
            context.report(node.first_token().text_range(), message);
        } else if node.kind() != K::FinallyClause && !node.starts_scope() {
            pending.extend(node.children());
        }
    }
    Some(())
}
