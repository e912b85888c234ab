use phront_semantic::names::Target;

use crate::rules::prelude::*;
use crate::rules::syntax::{FUNCTION_KINDS, is_marked_unused};

pub const RULE: Rule = Rule {
    code: "unused-parameter",
    summary: "A parameter that the function does not use, and that no caller or parent class can require",
    details: "Only functions, closures and the private methods of classes are checked, since other methods can be overridden or override. A \
        callback may need a parameter to reach a later one, so only those after the last used one are reported. A closure's \
        parameter with a class type is not, since frameworks select callbacks by it. Neither is a name that starts with `$_`, \
        nor a parameter of a body that is empty or only throws.",
    category: Category::Flow,
    examples: &[
        Example::reported("function area($width, $height) { return $width * $width; }"),
        Example::accepted("array_walk($list, function ($value, $key) { echo $key; });"),
    ],
    is_local: true,
    kinds: FUNCTION_KINDS,
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    if let Some(method) = MethodDecl::cast(node) {
        method.modifiers().find(|modifier| modifier.kind() == K::PrivateKw)?;
        // The class that uses a trait can override its private methods.
        node.enclosing::<ClassLike>().filter(|class| !matches!(class, ClassLike::TraitDecl(_)))?;
        // PHP fixes the signatures of magic methods.
        let name = method.name()?.bytes();
        (!name.starts_with(b"__") || name.eq_ignore_ascii_case(b"__construct")).then_some(())?;
    }
    let function = FunctionLike::cast(node)?;
    let is_closure = matches!(node.kind(), K::ClosureExpr | K::ArrowFunctionExpr);
    let mut unused = Vec::new();
    for parameter in function.parameters() {
        let binding = context.model().bindings().occurrence_at(*parameter.syntax())?.binding();
        if binding.occurrences().len() > 1
            || binding.scope().is_dynamic()
            || parameter.is_promoted()
            || is_marked_unused(binding)
            || parameter.attributes().next().is_some()
            || is_closure && parameter.type_hint().is_some_and(|it| has_class(context, it))
        {
            unused.clear();
        } else {
            unused.push((parameter.name()?, binding));
        }
    }
    if !unused.is_empty() && !is_stub(function) {
        for (name, binding) in unused {
            context.report(name.text_range(), format!("the parameter `{binding}` is never used"));
        }
    }
    Some(())
}

fn has_class<'p>(context: &Context<'p>, type_hint: Type<'p>) -> bool {
    let names = type_hint.syntax().descendants_of::<Name>();
    names
        .filter_map(|name| context.model().names().resolve(&name))
        .any(|it| !matches!(it.target, Target::Builtin(_)))
}

fn is_stub(function: FunctionLike<'_>) -> bool {
    let expr = match function.block().and_then(|block| block.statements().next()) {
        Some(Stmt::ExprStmt(statement)) => statement.expr(),
        Some(_) => return false,
        None => function.expression(),
    };
    matches!(expr, None | Some(Expr::ThrowExpr(_)))
}
