//! The whole `phront` command, with one more lint rule. `docs/writing-rules.md` explains it.
//!
//! ```sh
//! cargo run --release --example lint -- lint --only strict-in-array --diff --unsafe PATH...
//! ```

use std::process::ExitCode;

use phront::ast::{AstNode, flat::CallExpr};
use phront::lint::{Applicability, Context, Example, Rule, RuleSetError, builtin_rules};
use phront::{FlatNode, Node, SyntaxKind};

const STRICT_IN_ARRAY: Rule = Rule {
    code: "strict-in-array",
    summary: "A call of `in_array` that compares with `==`",
    details: "The fix is unsafe, because `'1'` then no longer matches `1`.",
    examples: &[
        Example::fixed_unsafely("in_array($id, $ids);", "in_array($id, $ids, true);"),
        Example::accepted("use function Lib\\in_array;\nin_array($id, $ids);"),
    ],
    kinds: &[SyntaxKind::CallExpr],
    check: check_call,
    ..Rule::DEFAULT
};

fn check_call<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let call: CallExpr = node.cast()?;
    let arguments = call.argument_list()?;
    if context.resolve_builtin(call)?.name() == "in_array" && arguments.positional()?.len() == 2 {
        context
            .report(call.text_range(), "pass `true` to compare with `===`")
            .with_fix_as(Applicability::Unsafe, |editor| {
                editor.append(arguments.syntax(), "true").ok()
            });
    }
    Some(())
}

fn main() -> Result<ExitCode, RuleSetError> {
    let mut rules = builtin_rules();
    rules.register(STRICT_IN_ARRAY)?;
    Ok(phront_cli::run(rules))
}

#[test]
fn the_rule_agrees_with_its_examples() {
    STRICT_IN_ARRAY.test_examples().unwrap();
}
