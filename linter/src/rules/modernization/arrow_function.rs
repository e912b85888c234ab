use phront_syntax::lines::has_line_break;

use crate::rules::prelude::*;
use crate::rules::syntax::has_comment;

pub const RULE: Rule = Rule {
    code: "arrow-function",
    summary: "A closure that only returns an expression of one line, from PHP 7.4",
    details: "A closure is not reported if it has a comment, a local variable or a capture by reference, or accesses variables by name.",
    category: Category::Modernization,
    examples: &[
        Example::fixed(
            "$f = function ($a) use ($b): int { return $a * $b; };",
            "$f = fn ($a): int => $a * $b;",
        ),
        Example::accepted("$f = function () use (&$count) { return ++$count; };"),
    ],
    is_local: true,
    kinds: &[K::ClosureExpr],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let closure = ClosureExpr::cast(node)?;
    let mut statements = closure.body()?.statements();
    let (Stmt::ReturnStmt(statement), None) = (statements.next()?, statements.next()) else {
        return None;
    };
    let value = statement.value()?;
    if has_line_break(get_bytes(value))
        || has_comment(context, node.text_range())
        || statement.syntax().last_token().kind() != K::Semicolon
        || !context.supports(PhpVersion::V7_4)
    {
        return None;
    }
    let scope = context.model().bindings().function_scope(closure.into())?;
    let is_equivalent = |binding: Binding<'_>| match binding.kind() {
        BindingKind::Capture => binding
            .occurrences()
            .all(|it| it.access() != Access::Reference && it.role() != Role::Compact),
        kind => {
            matches!(kind, BindingKind::Parameter | BindingKind::This | BindingKind::Superglobal)
        }
    };
    // A constant expression can contain a closure, but no arrow function.
    let is_in_constant = || {
        let mut ancestors = node.ancestors().skip(1).take_while(|&it| Stmt::cast(it).is_none());
        ancestors
            .any(|it| matches!(it.kind(), K::Attribute | K::Parameter | K::Property | K::Constant))
    };
    if scope.is_dynamic()
        || !scope.bindings().all(is_equivalent)
        || closure.static_keyword().is_some() && is_in_constant()
    {
        return None;
    }
    let keyword = node.elements().find(|it| it.kind() == K::FunctionKw)?.text_range();
    context.report(keyword, "write this closure as an arrow function").with_fix(|editor| {
        let parameters = closure.parameter_list()?;
        let mut code =
            context.source_at(TextRange::new(node.text_range().start(), keyword.start())).to_vec();
        code.extend(b"fn");
        code.extend(
            context.source_at(TextRange::new(keyword.end(), parameters.text_range().start())),
        );
        code.extend(editor.code(parameters.syntax()).ok()?);
        if let Some(return_type) = closure.return_type() {
            code.extend([b": ", get_bytes(return_type)].concat());
        }
        editor.replace(&node, [&code, &b" => "[..], get_bytes(value)].concat()).ok()
    });
    Some(())
}
