use crate::rules::prelude::*;
use crate::rules::syntax::calls_one_of;

pub const RULE: Rule = Rule {
    code: "debug-call",
    summary: "A call of a function that prints debugging output",
    details: "`print_r` and `var_export` are not reported if a second argument makes them return their output.",
    category: Category::Restrictions,
    level: Level::Off,
    options: &[FUNCTIONS],
    examples: &[
        Example::reported("var_dump($a);"),
        Example::accepted("$text = print_r($a, true);"),
    ],
    is_local: true,
    kinds: &[K::CallExpr],
    check,
    ..Rule::DEFAULT
};

const FUNCTIONS: RuleOption = RuleOption {
    name: "functions",
    default: OptionDefault::Strings(&[
        "var_dump",
        "print_r",
        "var_export",
        "debug_zval_dump",
        "debug_print_backtrace",
        "dd",
        "dump",
    ]),
    description: "The functions to report",
};

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let call = CallExpr::cast(node)?;
    calls_one_of(context, call, context.strings_option(FUNCTIONS.name)?).then_some(())?;
    let can_return = context
        .resolve_builtin(call)
        .is_some_and(|it| matches!(it.name(), "print_r" | "var_export"));
    let flag = CallLike::from(call).arguments().nth(1).and_then(|argument| argument.value());
    if !can_return || flag.is_none_or(|flag| flag.as_bool() == Some(false)) {
        let name = call.name()?;
        context.report(name.text_range(), format!("`{name}` prints debugging output"));
    }
    Some(())
}
