use crate::rules::prelude::*;

pub const RULE: Rule = Rule {
    code: "eval",
    summary: "`eval`, which runs a string as code",
    category: Category::Restrictions,
    level: Level::Off,
    examples: &[Example::reported("eval($code);")],
    is_local: true,
    kinds: &[K::EvalExpr],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    context.report(node.first_token().text_range(), "`eval` runs a string as code");
    Some(())
}
