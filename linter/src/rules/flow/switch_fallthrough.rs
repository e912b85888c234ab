use memchr::memmem;

use super::completion::{ASSUME_CALLS_RETURN, proves_completion};
use crate::rules::prelude::*;
use crate::rules::syntax::{find_last_statement, get_comments_before};

pub const RULE: Rule = Rule {
    code: "switch-fallthrough",
    summary: "A `case` with statements that continues into the next one",
    details: "A comment such as `// no break` or `// fall through` before the next `case` marks it as deliberate. A `case` that \
        ends with a call of an unknown function is not reported, since that may never return.",
    category: Category::Flow,
    options: &[ASSUME_CALLS_RETURN],
    examples: &[
        Example::reported("switch ($a) {\n    case 1: $b = 'one';\n    case 2: $b = 'two';\n}"),
        Example::accepted("switch ($a) {\n    case 1: $b++; // no break\n    case 2: $b++;\n}"),
    ],
    is_local: true,
    kinds: &[K::SwitchStmt],
    check,
    ..Rule::DEFAULT
};

/// A comment with one of these marks a fall-through.
const MARKERS: &[&str] =
    &["break", "fall", "through", "thru", "continue", "intention", "deliberate", "cascade"];

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let switch = SwitchStmt::cast(node)?;
    for (case, next) in switch.cases().zip(switch.cases().skip(1)) {
        let last = match find_last_statement(*case.syntax()) {
            None | Some(Stmt::BreakStmt(_) | Stmt::ReturnStmt(_) | Stmt::ContinueStmt(_)) => {
                continue;
            }
            Some(last) => last,
        };
        let label = next.syntax().first_token();
        let is_harmless = match next.statements().next() {
            None => next.syntax().next_sibling().is_none(),
            first => matches!(first, Some(Stmt::BreakStmt(it)) if it.levels().is_none()),
        };
        if !is_harmless
            && ![label, case.syntax().last_token()]
                .into_iter()
                .any(|it| follows_marker(context, it))
            && proves_completion(context, last)
        {
            context
                .report(
                    case.syntax().first_token().text_range(),
                    "this case falls through; add `break` or a `// no break` comment",
                )
                .with_label(label.text_range(), "execution continues here");
        }
    }
    Some(())
}

fn follows_marker<'p>(context: &Context<'p>, token: FlatToken<'p>) -> bool {
    get_comments_before(context, token).iter().any(|comment| {
        let text = context.source_at(comment.range).to_ascii_lowercase();
        MARKERS.iter().any(|marker| memmem::find(&text, marker.as_bytes()).is_some())
    })
}
