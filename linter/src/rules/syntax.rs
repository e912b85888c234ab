//! Questions about the tree that several rules ask.

use std::borrow::Cow;

use phront_syntax::Lexeme;

use super::prelude::*;

/// The maximum number of bytes of source that a message quotes.
const MAX_QUOTE_LEN: usize = 60;

pub const FUNCTION_KINDS: &[K] =
    &[K::FunctionDecl, K::MethodDecl, K::ClosureExpr, K::ArrowFunctionExpr];

/// Returns `bytes` for a message, shortened if necessary.
pub fn quote(bytes: &[u8]) -> Cow<'_, str> {
    match bytes.len() > MAX_QUOTE_LEN {
        true => format!("{}...", String::from_utf8_lossy(&bytes[..MAX_QUOTE_LEN])).into(),
        false => String::from_utf8_lossy(bytes),
    }
}

/// Whether a comment or an opening tag starts in `range`.
pub fn has_comment(context: &Context<'_>, range: TextRange) -> bool {
    !context.parse().tree().tokens().stored_hidden_in(range).is_empty()
}

/// The comments between `token` and the token before it.
pub fn get_comments_before<'p>(context: &Context<'p>, token: FlatToken<'p>) -> &'p [Lexeme] {
    let tokens = context.parse().tree().tokens();
    let start = token.index().checked_sub(1).map_or(0, |previous| tokens.end(previous));
    tokens.stored_hidden_in(TextRange::new(start.into(), token.text_range().start()))
}

/// The range of the doc comment directly before `node`. PHP's reflection also attaches more distant
/// comments, which seldom describe the declaration.
pub fn find_doc_comment<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<TextRange> {
    let attributes = node.children().take_while(|child| child.kind() == K::AttributeGroup);
    let after_attributes = attributes.last().map(FlatNodeExt::token_after);
    let tokens = after_attributes.into_iter().chain([node.first_token()]);
    let mut comments = tokens.flat_map(|token| get_comments_before(context, token).iter().rev());
    comments.find(|it| context.source_at(it.range).starts_with(b"/**")).map(|it| it.range)
}

/// Whether two nodes have the same tokens.
pub fn is_same_code(a: FlatNode<'_>, b: FlatNode<'_>) -> bool {
    a.token_indices().len() == b.token_indices().len() && get_token_texts(a).eq(get_token_texts(b))
}

pub fn get_token_texts(node: FlatNode<'_>) -> impl Iterator<Item = &[u8]> {
    node.token_indices().map(move |index| node.tree().token(index).bytes())
}

/// Whether evaluating `expr` neither writes, calls, prints nor jumps.
pub fn is_pure<'p>(context: &Context<'p>, expr: Expr<'p>) -> bool {
    !context.model().effects(expr).has_explicit_side_effects()
}

/// The last statement of a block or a case that is not empty.
pub fn find_last_statement(list: FlatNode<'_>) -> Option<Stmt<'_>> {
    // Searching from the end takes a time that does not depend on the number of statements.
    let mut end = list.subtree().end;
    loop {
        let last = list.tree().node(end - 1).ancestors().take_while(|&it| it != list).last()?;
        match Stmt::cast(last) {
            Some(statement) if is_empty_statement(statement) => end = last.index(),
            statement => return statement,
        }
    }
}

/// Whether `statement` is a lone `;` or `?>`, or white space between tags.
pub fn is_empty_statement(statement: Stmt<'_>) -> bool {
    match statement {
        Stmt::InlineHtmlStmt(html) => html.bytes().trim_ascii().is_empty(),
        _ => matches!(statement, Stmt::EmptyStmt(_)),
    }
}

/// Whether `expr` is the variable `$this`.
pub fn is_this(expr: Expr<'_>) -> bool {
    matches!(expr, Expr::VariableExpr(variable) if *variable.bytes() == *b"$this")
}

/// Returns the `N` arguments of `call`, if it has exactly those and all are positional.
pub fn get_arguments<const N: usize>(call: CallExpr<'_>) -> Option<[Expr<'_>; N]> {
    call.argument_list()?.positional()?.try_into().ok()
}

/// Returns `expr` if it is a call of the built-in function `name`.
pub fn as_builtin_call<'p>(
    context: &Context<'p>,
    expr: Expr<'p>,
    name: &str,
) -> Option<CallExpr<'p>> {
    let Expr::CallExpr(call) = expr else { return None };
    (context.resolve_builtin(call)?.name() == name).then_some(call)
}

/// Whether the name of `binding` says that it is unused on purpose.
pub fn is_marked_unused(binding: Binding<'_>) -> bool {
    binding.name().starts_with(b"$_")
}

/// Creates a fix that inserts `prefix` before `range`, and `suffix` after it.
pub fn surround(range: TextRange, prefix: &str, suffix: &str) -> Fix {
    let edits = [TextEdit::insert(range.start(), prefix), TextEdit::insert(range.end(), suffix)];
    edits.into_iter().filter(|edit| !edit.text.is_empty()).collect()
}

/// Whether `call` may run one of the functions with these full `names`.
pub fn calls_one_of<'p>(context: &Context<'p>, call: CallExpr<'p>, names: &[String]) -> bool {
    let (Some(callee), scopes) = (call.name(), context.model().names()) else { return false };
    let short_name = callee.last_part();
    let has_suffix = |name: &String| {
        let start = name.len().saturating_sub(short_name.len());
        name.as_bytes()[start..].eq_ignore_ascii_case(&short_name)
    };
    // Only an import can rename a function, so few calls need to be resolved.
    (names.iter().any(has_suffix) || scopes.resolve_import(&callee).is_some())
        && scopes.resolve(&callee).is_some_and(|resolved| {
            names.iter().any(|name| resolved.may_be(name.trim_start_matches('\\')))
        })
}

/// The condition of `node`, if it is an `if`, an `elseif`, a `while`, a `do` or a ternary operator.
pub fn get_condition(node: FlatNode<'_>) -> Option<Expr<'_>> {
    match node.kind() {
        K::IfStmt => IfStmt::cast(node)?.condition(),
        K::ElseIfClause => ElseIfClause::cast(node)?.condition(),
        K::WhileStmt => WhileStmt::cast(node)?.condition(),
        K::DoWhileStmt => DoWhileStmt::cast(node)?.condition(),
        K::TernaryExpr => TernaryExpr::cast(node)?.condition(),
        _ => None,
    }
}

/// The child of `node` that is evaluated first, and decides which of the others are evaluated.
pub fn get_guard(node: FlatNode<'_>) -> Option<FlatNode<'_>> {
    let guard = match node.kind() {
        K::DoWhileStmt => None,
        K::SwitchStmt => SwitchStmt::cast(node)?.subject(),
        K::ForeachStmt => ForeachStmt::cast(node)?.subject(),
        K::BinaryExpr => {
            let binary = BinaryExpr::cast(node)?;
            binary.operator_kind()?.is_short_circuit().then(|| binary.left())?
        }
        _ => get_condition(node),
    };
    guard.map(|it| *it.syntax())
}
