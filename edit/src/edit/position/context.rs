//! The syntactic context of a node: its role in its parent, the constraint on its first token, and
//! the token that follows it.

use phront_php::PhpVersion;
use phront_php::SyntaxKind::{self, *};
use phront_php::ast::{self, AstNode, BinaryOperator, Expr, PhpNode, Precedence, Stmt};
use phront_syntax::Token;

use super::Position;

/// The role of a node in its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// Any expression or statement is allowed.
    Free,
    /// A whole statement, or alone in parentheses: the only positions of a `yield` in PHP 5.
    Alone,
    /// The last operand of an operator.
    Operand(Precedence),
    /// Before `->`.
    Object,
    /// Before `[`.
    Indexed,
    /// Before `(`.
    Callee,
    /// Before `::`.
    Scope,
    /// After `new` or `instanceof`.
    Class,
    /// After `->`, `::` or `$`.
    MemberName,
    /// The `$b` of `A::$b`.
    StaticProperty,
    /// Where PHP's grammar requires a variable, such as left of `=`.
    Target,
    /// Where only `$name` is allowed, as in `catch` or in `"$name[0]"`.
    PlainVariable,
    /// Directly in a string. `is_plain` if what follows cannot continue a variable.
    StringPart { is_plain: bool },
    /// The one statement of an `if` or a loop.
    Body,
}

impl Role {
    pub(super) fn takes_name(self) -> bool {
        matches!(self, Self::Callee | Self::Scope | Self::Class | Self::MemberName)
    }
}

/// The constraint on a node's first token, from an ancestor that starts with the node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Start {
    Any,
    /// The `$a` of `new $a->b`, which can have no call or parentheses in it.
    ClassVariable,
    /// The `$a` of `"{$a->b}"`.
    Dollar,
    /// The `$a` of `"${$a}"`, where a bare word would be the name of a variable.
    NoBareWord,
}

/// A following token that could bind to the end of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Follower {
    Operator(Precedence, OperatorClass),
    DoubleArrow,
    Else,
}

/// The operators with rules that differ from those of their precedence level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OperatorClass {
    Other,
    Concat,
    ShortTernary,
}

/// A property access, method call or index that a nullsafe short circuit would skip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    /// `->`, `[` or `::`.
    Plain,
    /// `?->`.
    Nullsafe,
}

/// Whether a bare word that replaces `node` is the name of a function, class or member.
pub(crate) fn takes_name(node: &impl PhpNode) -> bool {
    node.parent().is_some_and(|parent| find_role(node, &parent).takes_name())
}

/// The tokens around a node that the lexer can merge with an identifier, despite white space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Adjacency {
    Other,
    /// `(int)` is a cast.
    InParens,
    /// `yield from` is one keyword.
    AfterYield,
}

pub(super) fn find_adjacency<N: PhpNode>(node: &N, moved: Option<(&N, Position)>) -> Adjacency {
    if let Some((root, position)) = moved
        && is_at_start(node, root)
    {
        let is_inherited = position.adjacency == Adjacency::AfterYield;
        return if is_inherited { position.adjacency } else { Adjacency::Other };
    }
    let next_kind = || Some(node.end_token()?.next_significant()?.kind());
    match node.start_token().and_then(|first| first.previous_significant()).map(|it| it.kind()) {
        Some(YieldKw) => Adjacency::AfterYield,
        Some(LParen) if next_kind() == Some(RParen) => Adjacency::InParens,
        _ => Adjacency::Other,
    }
}

pub(super) fn find_role<N: PhpNode>(node: &N, parent: &N) -> Role {
    let (is_first, is_last) = (is_at_start(node, parent), is_at_end(node, parent));
    let is_statement = Stmt::cast(node.clone()).is_some();
    match parent.kind() {
        SourceFile | Block | SwitchCase if is_statement => Role::Free,
        _ if is_statement => Role::Body,
        ExprStmt | ParenExpr => Role::Alone,
        kind if is_string(kind) => Role::StringPart { is_plain: node.kind() == VariableExpr },
        IndexExpr | PropertyExpr if parent.parent().is_some_and(|up| is_string(up.kind())) => {
            Role::PlainVariable
        }
        CatchClause => Role::PlainVariable,
        PropertyExpr | MethodCallExpr if is_first => Role::Object,
        IndexExpr if is_first => Role::Indexed,
        CallExpr if is_first => Role::Callee,
        StaticCallExpr | StaticPropertyExpr | ClassConstantExpr if is_first => Role::Scope,
        StaticPropertyExpr => Role::StaticProperty,
        _ if node.kind() == ArgumentList => Role::Free,
        PropertyExpr | MethodCallExpr | StaticCallExpr | ClassConstantExpr => Role::MemberName,
        DynamicVariableExpr if is_last => Role::MemberName,
        NewExpr | InstanceofExpr if !is_first && node.kind() != AnonymousClass => Role::Class,
        AssignExpr if is_first => Role::Target,
        AssignRefExpr | PrefixExpr | PostfixExpr | ReferenceExpr | UnsetStmt | GlobalStmt
        | Interpolation => Role::Target,
        ForeachStmt if !is_foreach_subject(node, parent) => Role::Target,
        _ if is_last || parent.kind() == YieldExpr => {
            right_precedence(parent).map_or(Role::Free, Role::Operand)
        }
        _ => Role::Free,
    }
}

/// `outer` returns the new position of an ancestor that is moved.
pub(super) fn find_start<N: PhpNode>(node: &N, outer: &impl Fn(&N) -> Option<Position>) -> Start {
    let mut link = node.clone();
    while let Some(parent) = link.parent() {
        let is_inner = link != *node;
        match outer(&link) {
            Some(Position { role: Role::Class, .. }) => return Start::ClassVariable,
            Some(position) => return position.start,
            None => match parent.kind() {
                Interpolation => return Start::Dollar,
                DollarInterpolation if parent.elements().all(|it| it.kind() != StringVarName) => {
                    return Start::NoBareWord;
                }
                NewExpr | InstanceofExpr if is_inner && !is_at_start(&link, &parent) => {
                    return Start::ClassVariable;
                }
                kind if is_chain(kind) && is_at_start(&link, &parent) => link = parent,
                _ => break,
            },
        }
    }
    Start::Any
}

pub(super) fn find_follower<N: PhpNode>(
    node: &N,
    outer: &impl Fn(&N) -> Option<Position>,
) -> Option<Follower> {
    let mut node = node.clone();
    loop {
        if let Some(position) = outer(&node) {
            return position.follower;
        }
        let parent = node.parent()?;
        if is_at_end(&node, &parent) {
            node = parent;
        } else if let Some(level) = left_precedence(&parent) {
            return is_at_start(&node, &parent)
                .then(|| Follower::Operator(level, classify_operator(&parent)));
        } else {
            return match node.end_token()?.next_significant()?.kind() {
                DoubleArrow => Some(Follower::DoubleArrow),
                ElseKw | ElseifKw => Some(Follower::Else),
                _ => None,
            };
        }
    }
}

/// [`Expr::left_precedence`] in the newest version. A position applies to a range of versions, so
/// it stores these levels and converts them with [`Precedence::in_version`].
pub(super) fn left_precedence(node: &impl PhpNode) -> Option<Precedence> {
    Expr::cast(node.clone())?.left_precedence(PhpVersion::NEWEST)
}

/// [`Expr::right_precedence`] in the newest version.
pub(super) fn right_precedence(node: &impl PhpNode) -> Option<Precedence> {
    Expr::cast(node.clone())?.right_precedence(PhpVersion::NEWEST)
}

pub(super) fn classify_operator(node: &impl PhpNode) -> OperatorClass {
    match Expr::cast(node.clone()) {
        Some(Expr::BinaryExpr(binary))
            if binary.operator_kind() == Some(BinaryOperator::Concat) =>
        {
            OperatorClass::Concat
        }
        Some(Expr::TernaryExpr(ternary)) if ternary.then().is_none() => OperatorClass::ShortTernary,
        _ => OperatorClass::Other,
    }
}

/// Whether PHP's grammar calls a node of this kind a variable.
pub(super) fn is_chain(kind: SyntaxKind) -> bool {
    matches!(
        kind,
        VariableExpr
            | DynamicVariableExpr
            | IndexExpr
            | PropertyExpr
            | StaticPropertyExpr
            | CallExpr
            | MethodCallExpr
            | StaticCallExpr
    )
}

/// Whether a `?->` in the first child of a node of this kind also skips the node. Parentheses do
/// not end a nullsafe short circuit.
pub(crate) fn propagates_short_circuit(kind: SyntaxKind) -> bool {
    matches!(
        kind,
        PropertyExpr | MethodCallExpr | IndexExpr | StaticPropertyExpr | StaticCallExpr | ParenExpr
    )
}

/// Whether `node` is an access with `?->`.
pub(crate) fn is_nullsafe_access(node: &impl PhpNode) -> bool {
    match Expr::cast(node.clone()) {
        Some(Expr::PropertyExpr(property)) => property.is_nullsafe(),
        Some(Expr::MethodCallExpr(call)) => call.is_nullsafe(),
        _ => false,
    }
}

/// The access that is applied directly to the value of `node`, apart from parentheses.
pub(super) fn find_next_access<N: PhpNode>(
    node: &N,
    outer: &impl Fn(&N) -> Option<Position>,
) -> Option<Access> {
    let mut node = node.clone();
    loop {
        if let Some(position) = outer(&node) {
            return position.next_access;
        }
        let parent = node.parent().filter(|parent| propagates_short_circuit(parent.kind()))?;
        if parent.kind() != ParenExpr {
            let access = if is_nullsafe_access(&parent) { Access::Nullsafe } else { Access::Plain };
            return is_at_start(&node, &parent).then_some(access);
        }
        node = parent;
    }
}

/// Whether a node of this kind has string parts.
pub(crate) fn is_string(kind: SyntaxKind) -> bool {
    matches!(kind, InterpolatedString | HeredocExpr | ShellExpr)
}

fn is_foreach_subject<N: PhpNode>(node: &N, foreach: &N) -> bool {
    let subject = ast::ForeachStmt::cast(foreach.clone()).and_then(|foreach| foreach.subject());
    subject.is_some_and(|subject| subject.syntax() == node)
}

fn is_at_start<N: PhpNode>(node: &N, parent: &N) -> bool {
    node.text_range().start() == parent.text_range().start()
}

fn is_at_end<N: PhpNode>(node: &N, parent: &N) -> bool {
    node.text_range().end() == parent.text_range().end()
}
