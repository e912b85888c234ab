use crate::rules::prelude::*;
use crate::rules::syntax::has_comment;

pub const RULE: Rule = Rule {
    code: "long-array",
    summary: "`array(...)` instead of `[...]`, from PHP 5.4",
    category: Category::Modernization,
    examples: &[Example::fixed("$a = array(1, array(2));", "$a = [1, [2]];")],
    is_local: true,
    kinds: &[K::ArrayExpr],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let array = ArrayExpr::cast(node)?;
    let keyword = array.keyword().filter(|_| context.supports(PhpVersion::V5_4))?.text_range();
    context.report(keyword, "write `[...]` instead of `array(...)`").with_fix(|_| {
        let open = keyword.cover(array.open()?.text_range());
        let edits =
            [TextEdit::replace(open, "["), TextEdit::replace(node.last_token().text_range(), "]")];
        (!has_comment(context, open)).then(|| Fix::from_iter(edits))
    });
    Some(())
}
