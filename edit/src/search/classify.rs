//! Decides which categories of code the text of a pattern is, and which nodes are in a category.

use phront_php::SyntaxKind::{self, *};
use phront_php::ast::{AstNode, Expr, Member, Stmt, Type};
use phront_php::{FlatNode, ParseOptions};
use phront_semantic::names::BuiltinType;
use phront_syntax::Node;

use super::PatternError;
use super::template::{Template, select_error};
use crate::edit::CodeError;
use crate::edit::snippet::Category;

/// Parses `text` as each category that it can be. A sequence of statements or members is returned
/// only if `text` is not a single node of any category.
pub(super) fn parse_categories(
    text: &[u8],
    options: &ParseOptions,
) -> Result<Vec<Template>, PatternError> {
    let parse = |category| Template::parse(text, category, options);
    let is_single = |template: &Template| template.snippet.roots().len() == 1;
    let as_type = || {
        let template = has_type_syntax(text.trim_ascii()).then(|| parse(Category::Type))?.ok()?;
        has_literal_name(&template).then_some(template)
    };
    match parse(Category::Expression) {
        Ok(template) => return Ok([template].into_iter().chain(as_type()).collect()),
        Err(PatternError::Code(_)) => {}
        Err(error) => return Err(error),
    }
    let (mut templates, mut failure) = (Vec::from_iter(as_type()), None);
    if text.trim_ascii_start().starts_with(b"?") && templates.is_empty() {
        templates.extend(parse(Category::Type));
    }
    for category in list_candidates(text.trim_ascii()) {
        match parse(category) {
            Ok(template) => templates.push(template),
            Err(PatternError::Code(CodeError::WrongKind)) if failure.is_some() => {}
            Err(error) => failure = failure.into_iter().chain([error]).reduce(select_error),
        }
    }
    // In `$T $P`, the first metavariable would otherwise also be the modifier of a property.
    if text.trim_ascii_start().starts_with(b"$")
        && templates.iter().any(|it| it.snippet.category == Category::Parameters)
    {
        templates.retain(|it| it.snippet.category != Category::Members);
    }
    if templates.iter().any(is_single) {
        templates.retain(is_single);
    } else if !templates.is_empty() {
        templates
            .retain(|it| matches!(it.snippet.category, Category::Statements | Category::Members));
        failure = None;
    }
    match templates.is_empty() {
        true => Err(failure.unwrap_or(PatternError::NotSingleNode)),
        false => Ok(templates),
    }
}

/// The categories, other than expression and type, that are worth a parse of `text`. A failing parse
/// tries many dummies.
fn list_candidates(text: &[u8]) -> impl Iterator<Item = Category> {
    let is_open = !text.ends_with(b";");
    let has_arrow = is_open && memchr::memmem::find(text, b"=>").is_some();
    let starts_with = |prefix: &str| {
        text.get(..prefix.len()).is_some_and(|it| it.eq_ignore_ascii_case(prefix.as_bytes()))
    };
    [
        (Category::Statements, true),
        (Category::Members, true),
        (Category::Attributes, starts_with("#[") && text.ends_with(b"]")),
        (Category::CatchClauses, starts_with("catch")),
        (Category::ArrayItems, has_arrow || starts_with("...") || starts_with("&")),
        (Category::MatchArms, has_arrow),
        (Category::Parameters, is_open && !text.ends_with(b"}") && text.contains(&b'$')),
    ]
    .into_iter()
    .filter_map(|(category, is_candidate)| is_candidate.then_some(category))
}

fn has_type_syntax(text: &[u8]) -> bool {
    let is_type_byte =
        |byte: &u8| byte.is_ascii_alphanumeric() || !byte.is_ascii() || b"_\\$|&() ".contains(byte);
    let has_operator = text.contains(&b'|') || text.contains(&b'&');
    text.iter().all(is_type_byte)
        && (has_operator || !text.iter().any(|byte| b"$( ".contains(byte)))
        && !text.windows(2).any(|pair| matches!(pair, b"&&" | b"||"))
}

/// Whether a type has a name that is no metavariable. `$A | $B` is only an expression, and `null`
/// only a constant.
fn has_literal_name(template: &Template) -> bool {
    let roots = template.snippet.roots();
    let version = template.snippet.parse.options().version;
    let is_constant = |root: FlatNode<'_>| {
        use BuiltinType::{False, Null, True};
        matches!(BuiltinType::named(root.bytes(), version), Some(True | False | Null))
    };
    let mut names = roots.iter().flat_map(Node::descendants).filter(|it| it.kind() == Name);
    names.any(|name| template.metavariable_at(name.text_range()).is_none())
        && !roots.iter().any(|&root| is_constant(root))
}

/// The category that replaces a node of `kind`.
pub(super) fn classify_kind(kind: SyntaxKind) -> Category {
    match kind {
        Attribute => Category::Attributes,
        Parameter => Category::Parameters,
        KeyedItem | Spread => Category::ArrayItems,
        CatchClause => Category::CatchClauses,
        MatchArm => Category::MatchArms,
        _ if Expr::<FlatNode<'_>>::can_cast(kind) => Category::Expression,
        _ if Stmt::<FlatNode<'_>>::can_cast(kind) => Category::Statements,
        _ if Member::<FlatNode<'_>>::can_cast(kind) => Category::Members,
        _ if Type::<FlatNode<'_>>::can_cast(kind) => Category::Type,
        _ => Category::Tokens,
    }
}

/// Whether `node` is a type or a part of one, as opposed to a name in other code.
pub(super) fn is_type(node: FlatNode<'_>) -> bool {
    node.parent().is_some_and(|parent| Type::cast(parent).is_some())
        || matches!(node.field_name(), Some("type_hint" | "return_type" | "backing_type"))
}
