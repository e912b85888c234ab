use crate::rules::prelude::*;
use crate::rules::syntax::calls_one_of;

pub const RULE: Rule = Rule {
    code: "unescaped-output",
    summary: "Output in a template that no escaping function has processed",
    details: "A template is a file with HTML or `<?=`. Literals, constants and numeric results are safe. The rule does not follow \
        variables, so escape a value where it is printed.",
    category: Category::Restrictions,
    level: Level::Off,
    options: &[ESCAPERS],
    examples: &[
        Example::reported("?><p><?= 'Dear ' . $name ?></p>"),
        Example::accepted("?><p><?= htmlspecialchars($name), (int) $age ?></p>"),
    ],
    kinds: &[K::EchoStmt, K::PrintExpr],
    check,
    ..Rule::DEFAULT
};

const ESCAPERS: RuleOption = RuleOption {
    name: "escapers",
    default: OptionDefault::Strings(&[
        "htmlspecialchars",
        "htmlentities",
        "urlencode",
        "rawurlencode",
        "intval",
        "count",
        "number_format",
        "e",
        "esc_html",
        "esc_attr",
        "esc_url",
        "esc_js",
        "esc_textarea",
        "wp_kses",
        "wp_kses_post",
    ]),
    description: "The functions whose result is safe to print",
};

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    is_template(context).then_some(())?;
    let escapers = context.strings_option(ESCAPERS.name)?;
    let mut pending = Vec::from_iter(node.children());
    while let Some(node) = pending.pop() {
        match Expr::cast(node) {
            Some(Expr::BinaryExpr(binary)) if binary.operator_kind()? != BinaryOperator::Pipe => {
                use BinaryOperator::{BitwiseAnd, BitwiseOr, BitwiseXor, Coalesce, Concat};
                if matches!(
                    binary.operator_kind()?,
                    Concat | Coalesce | BitwiseAnd | BitwiseOr | BitwiseXor
                ) {
                    pending.extend(node.children());
                }
            }
            Some(Expr::TernaryExpr(ternary)) => {
                let branches = [ternary.then().or(ternary.condition()), ternary.otherwise()];
                pending.extend(branches.into_iter().flatten().map(|it| *it.syntax()));
            }
            Some(Expr::MatchExpr(arms)) => {
                pending.extend(arms.arms().filter_map(|arm| Some(*arm.value()?.syntax())))
            }
            Some(Expr::CastExpr(cast))
                if matches!(cast.operator()?.kind(), K::IntCast | K::FloatCast | K::BoolCast) => {}
            Some(Expr::CallExpr(call)) if calls_one_of(context, call, escapers) => {}
            _ => match node.kind() {
                K::ParenExpr | K::InterpolatedString | K::HeredocExpr | K::Interpolation => {
                    pending.extend(node.children())
                }
                K::StringLiteral | K::IntegerLiteral | K::FloatLiteral | K::TextPart => {}
                K::ConstantExpr | K::ClassConstantExpr | K::MagicConstantExpr => {}
                _ => {
                    _ = context.report(node.text_range(), "this value is printed without escaping")
                }
            },
        }
    }
    Some(())
}

fn is_template(context: &Context<'_>) -> bool {
    struct IsTemplate(bool);
    let is_marker =
        |node: FlatNode<'_>| matches!(node.first_token().kind(), K::EchoTag | K::InlineHtml);
    context.get_or_compute(|| IsTemplate(context.parse().root().descendants().any(is_marker))).0
}
