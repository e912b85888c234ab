use phront_syntax::TextSize;
use phront_syntax::lines::line_end;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::rules::prelude::*;
use crate::rules::syntax::{get_comments_before, has_comment, is_same_code, is_this};

pub const RULE: Rule = Rule {
    code: "constructor-promotion",
    summary: "A constructor that only copies parameters to properties of the same name and type, from PHP 8.0",
    details: "Only the assignments at the start of the constructor count, and only properties without a comment, an attribute, a \
        default value or hooks. The fix is unsafe if it changes the order of the properties, which `foreach`, `serialize` and \
        `json_encode` show.",
    category: Category::Modernization,
    examples: &[Example::fixed(
        "class A {\n    private int $b;\n    function __construct(int $b) {\n        $this->b = $b;\n    }\n}",
        "class A {\n    function __construct(private int $b) {\n    }\n}",
    )],
    kinds: &[K::ClassDecl, K::AnonymousClass],
    check,
    ..Rule::DEFAULT
};

struct Promotion<'p> {
    declaration: PropertyDecl<'p>,
    parameter: Parameter<'p>,
    assignment: Stmt<'p>,
}

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let class = ClassLike::cast(node)?;
    let mut methods = class.body()?.syntax().children().filter_map(MethodDecl::cast);
    let constructor = methods.find(|it| {
        it.name().is_some_and(|name| name.bytes().eq_ignore_ascii_case(b"__construct"))
    })?;
    let promotions = find_promotions(context, class, constructor)?;
    let first = promotions.first().filter(|_| context.supports(PhpVersion::V8_0))?;

    let keeps_order = promotions.is_sorted_by_key(|it| it.assignment.syntax().index())
        && list_properties(class, &promotions) == list_properties(class, &[]);
    let message = match promotions.len() {
        1 => format!("promote `{}` to a property in the parameter list", first.parameter.name()?),
        count => format!("promote {count} parameters to properties in the parameter list"),
    };
    let applicability = if keeps_order { Applicability::Safe } else { Applicability::Unsafe };
    context.report(constructor.name()?.text_range(), message).with_fix_as(
        applicability,
        |editor| {
            promotions.iter().try_fold(
                Fix::from_iter([]),
                |fix, Promotion { declaration, parameter, assignment }| {
                    let modifiers = declaration
                        .modifiers()
                        .map(|it| if it.kind() == K::VarKw { b"public" } else { it.bytes() });
                    let prefix = Vec::from_iter(modifiers.flat_map(|it| [it, b" "])).concat();
                    let fix = fix
                        .and(editor.remove(declaration.syntax()).ok()?)
                        .and(editor.remove(assignment.syntax()).ok()?);
                    Some(fix.and(TextEdit::insert(parameter.text_range().start(), prefix)))
                },
            )
        },
    );
    Some(())
}

fn find_promotions<'p>(
    context: &Context<'p>,
    class: ClassLike<'p>,
    constructor: MethodDecl<'p>,
) -> Option<Vec<Promotion<'p>>> {
    let mut assignments = FxHashMap::default();
    for statement in constructor.body()?.statements() {
        let Some((property, variable)) = as_copy(statement) else { break };
        // A second assignment to one property may replace the first.
        let copy = (property == &variable[1..]).then_some(statement);
        assignments.entry(property).and_modify(|copy| *copy = None).or_insert(copy);
    }
    let is_plain = |node: FlatNode<'p>| {
        let gap = TextRange::new(node.text_range().end(), node.token_after().text_range().start());
        let rest_of_line = TextSize::new(line_end(context.source_at(gap), 0) as u32);
        let range = node.text_range().cover_offset(gap.start() + rest_of_line);
        node.children().all(|child| child.kind() != K::AttributeGroup)
            && !has_comment(context, range)
            && get_comments_before(context, node.first_token()).is_empty()
    };
    (!assignments.is_empty()).then_some(())?;
    let declarations = class.body()?.syntax().children().filter_map(PropertyDecl::cast).filter_map(
        |declaration| {
            let mut properties = declaration.properties();
            let (property, None) = (properties.next()?, properties.next()) else { return None };
            let is_promotable = property.default().is_none()
                && declaration.hook_list().is_none()
                && declaration.modifiers().all(|it| !matches!(it.kind(), K::StaticKw | K::FinalKw))
                && is_plain(*declaration.syntax());
            is_promotable.then_some((property.name()?.bytes(), declaration))
        },
    );
    let declarations = FxHashMap::from_iter(declarations);
    let promotions = FunctionLike::from(constructor).parameters().filter_map(|parameter| {
        let name = parameter.name()?.bytes();
        let (&declaration, assignment) =
            (declarations.get(name)?, (*assignments.get(&name[1..])?)?);
        let has_same_type = match (declaration.type_hint(), parameter.type_hint()) {
            (Some(a), Some(b)) => is_same_code(*a.syntax(), *b.syntax()),
            (a, b) => a.is_none() && b.is_none(),
        };
        let is_implicitly_nullable = parameter.default().is_some_and(|it| it.is_null())
            && matches!(parameter.type_hint(), Some(Type::Name(name)) if !name.is("mixed"));
        let is_promotable = has_same_type
            && !is_implicitly_nullable
            && parameter.by_reference().or(parameter.variadic()).is_none()
            && is_plain(*parameter.syntax())
            && is_plain(*assignment.syntax());
        is_promotable.then_some(Promotion { declaration, parameter, assignment })
    });
    Some(promotions.collect())
}

/// Returns the names in `$this->property = $variable;`, the second with its `$`.
fn as_copy(statement: Stmt<'_>) -> Option<(&[u8], &[u8])> {
    let Expr::AssignExpr(assignment) = ExprStmt::cast(*statement.syntax())?.expr()? else {
        return None;
    };
    let (Expr::PropertyExpr(target), Expr::VariableExpr(value)) =
        (assignment.target()?, assignment.value()?)
    else {
        return None;
    };
    let is_copy =
        assignment.operator_kind()? == AssignOperator::Assign && is_this(target.object()?);
    is_copy.then_some((target.name()?.token()?.bytes(), get_bytes(value)))
}

/// The names of the instance properties of `class` after `promotions`, in order.
fn list_properties<'p>(class: ClassLike<'p>, promotions: &[Promotion<'p>]) -> Vec<&'p [u8]> {
    let moved = FxHashSet::from_iter(
        promotions.iter().flat_map(|it| [*it.declaration.syntax(), *it.parameter.syntax()]),
    );
    let mut names = Vec::new();
    for member in class.members() {
        match member {
            Member::PropertyDecl(group)
                if !group.modifier_set().is_static && !moved.contains(group.syntax()) =>
            {
                names.extend(group.properties().filter_map(|it| it.name()));
            }
            Member::MethodDecl(method) => {
                let parameters = FunctionLike::from(method).parameters();
                names.extend(
                    parameters
                        .filter(|it| it.is_promoted() || moved.contains(it.syntax()))
                        .filter_map(|it| it.name()),
                );
            }
            _ => {}
        }
    }
    names.into_iter().map(FlatToken::bytes).collect()
}
