use phront_semantic::flow::Definedness;

use super::completion::may_leave;
use super::definedness::{MAX_DEFINITION_DEPTH, SuspectRead, find_suspect_reads};
use crate::rules::prelude::*;
use crate::rules::syntax::{find_last_statement, get_guard};

pub const RULE: Rule = Rule {
    code: "undefined-variable",
    summary: "A read of a variable that no path has defined",
    details: "PHP warns and uses `null`. Variables at the top level of a file are not reported, since an including file may \
        define them. Neither is an argument of an unknown callee, which may take it by reference, nor a read after `extract`, \
        `include` or `$$name = ...`.",
    category: Category::Flow,
    level: Level::Error,
    examples: &[
        Example::reported("function f($price) { return $prise * 2; }"),
        Example::accepted("function f($parser) { $parser->read($result); return $result; }"),
    ],
    is_local: true,
    kinds: &[K::SourceFile],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, _: FlatNode<'p>) -> Option<()> {
    let (model, tree) = (context.model(), context.parse().tree());
    for &SuspectRead { read, definitions } in &find_suspect_reads(context).0 {
        let read = model.bindings().occurrence(read);
        let reaches = |id| {
            let definition = tree.node(model.bindings().occurrence(id).node().index());
            evidently_reaches(context, definition, read.node())
        };
        if !definitions.into_iter().flatten().any(reaches)
            && model.definedness(read) == Some(Definedness::Undefined)
        {
            context.report(read.text_range(), format!("`{}` is undefined", read.binding()));
        }
    }
    Some(())
}

/// Whether the syntax shows a path from `definition` to the later `read`.
fn evidently_reaches<'p>(
    context: &Context<'p>,
    definition: FlatNode<'p>,
    read: FlatNode<'_>,
) -> bool {
    let mut child = definition;
    for parent in definition.ancestors().skip(1).take(MAX_DEFINITION_DEPTH) {
        let is_list = matches!(parent.kind(), K::Block | K::SwitchCase);
        if parent.subtree().contains(&read.index()) {
            return is_list || is_evaluated_in_order(parent) || get_guard(parent) == Some(child);
        }
        let last = if is_list { find_last_statement(parent) } else { Stmt::cast(parent) };
        if last.is_some_and(|last| may_leave(context, parent, last)) {
            return false;
        }
        child = parent;
    }
    false
}

/// Whether each child of `node` can be evaluated after those before it.
fn is_evaluated_in_order(node: FlatNode<'_>) -> bool {
    matches!(node.kind(), K::BinaryExpr | K::DoWhileStmt | K::ArgumentList | K::MethodCallExpr)
}
