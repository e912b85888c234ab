//! The parentheses or braces that code needs at a position in a tree.

mod context;
mod redundant;

use phront_lexer::{LexOptions, lex};
use phront_php::PhpVersion::{self, V5_5, V5_6, V7_0, V7_4, V8_0, V8_4};
use phront_php::SyntaxKind::*;
use phront_php::ast::{
    self, Associativity, AstNode, ClassReference, Expr, PhpNode, Precedence, Stmt,
};
use phront_syntax::Token;

pub(crate) use self::context::{
    Access, is_nullsafe_access, is_string, propagates_short_circuit, takes_name,
};
use self::context::{
    Adjacency, Follower, OperatorClass, Role, Start, classify_operator, find_adjacency,
    find_follower, find_next_access, find_role, find_start, is_chain, left_precedence,
    right_precedence,
};
pub use self::redundant::{RedundantParens, find_redundant_parens};
use super::writer::fuses;

/// Whether the text of `expr` needs parentheses to keep its meaning in `version` when it replaces
/// `target` and no other text changes. The two nodes may belong to different trees.
///
/// To ask whether one pair is redundant, pass its content and the `ParenExpr` itself. To remove
/// several pairs, use [`find_redundant_parens`].
/// Where parentheses cannot help, as in a string, this returns false; see [`fit`].
///
/// ```
/// use phront::{PhpVersion, ast::*, edit::needs_parens};
/// use phront::Node;
///
/// let parse = phront::parse(b"<?php ($a + 1) . 'x';");
/// let parens = parse.root().descendants_of::<ParenExpr<_>>().next().unwrap();
/// let sum = parens.inner().unwrap();
/// assert!(!needs_parens(sum.syntax(), parens.syntax(), PhpVersion::V8_0));
/// ```
pub fn needs_parens(expr: &impl PhpNode, target: &impl PhpNode, version: PhpVersion) -> bool {
    let position = Position::new(target, None, version, version);
    match position.fit(expr) {
        Fit::Parens => true,
        Fit::Bare if position.allows_parens() => {
            let before = target.start_token().and_then(|token| token.previous_leaf());
            let after = target.end_token().and_then(|token| token.next_leaf());
            before.zip(expr.start_token()).is_some_and(|(a, b)| fuses(&a.bytes(), &b.bytes()))
                || expr.end_token().zip(after).is_some_and(|(a, b)| fuses(&a.bytes(), &b.bytes()))
        }
        _ => false,
    }
}

/// The brackets that the expression or statement `node` needs to replace `target` in `version`,
/// assuming that a space separates any two tokens that would otherwise merge.
pub fn fit(node: &impl PhpNode, target: &impl PhpNode, version: PhpVersion) -> Fit {
    Position::new(target, None, version, version).fit(node)
}

/// The result of [`fit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fit {
    /// No brackets.
    Bare,
    /// Parentheses.
    Parens,
    /// Braces: in a string, as a member name, or around a statement that would bind an `else`.
    Braces,
    /// No brackets make it valid. For example, a sum cannot be assigned to or interpolated.
    Impossible,
}

/// The context of a node, detached from its tree, and the PHP versions that code there must suit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    role: Role,
    start: Start,
    adjacency: Adjacency,
    follower: Option<Follower>,
    next_access: Option<Access>,
    oldest: PhpVersion,
    newest: PhpVersion,
}

impl Position {
    fn new<N: PhpNode>(
        node: &N,
        moved: Option<(&N, Self)>,
        oldest: PhpVersion,
        newest: PhpVersion,
    ) -> Self {
        let outer = |node: &N| moved.filter(|(root, _)| *root == node).map(|(_, outer)| outer);
        outer(node).unwrap_or_else(|| Self {
            role: node.parent().map_or(Role::Free, |parent| find_role(node, &parent)),
            start: find_start(node, &outer),
            adjacency: find_adjacency(node, moved),
            follower: find_follower(node, &outer),
            next_access: find_next_access(node, &outer),
            oldest,
            newest,
        })
    }

    /// The position of `node`, for the version range of `options`, or for all versions if it has
    /// none. If `node` is in code that moves, `moved` is that code's root and its new position.
    pub(crate) fn with_options<N: PhpNode>(
        node: &N,
        moved: Option<(&N, Self)>,
        options: &phront_php::ParseOptions,
    ) -> Self {
        let oldest = options.version_range().map_or(PhpVersion::OLDEST, |range| *range.start());
        Self::new(node, moved, oldest, options.version)
    }

    /// The oldest version in which code at this position must be valid.
    pub(crate) fn oldest_version(self) -> PhpVersion {
        self.oldest
    }

    /// The access that is applied to the value at this position.
    pub(crate) fn next_access(self) -> Option<Access> {
        self.next_access
    }

    /// The position of the base of an index expression that is at this position.
    pub(crate) fn index_base(self) -> Self {
        Self { role: Role::Indexed, follower: None, next_access: Some(Access::Plain), ..self }
    }

    /// The position inside the brackets that `fit` adds.
    pub(crate) fn inside(self, fit: Fit) -> Self {
        let (role, start) = match (fit, self.role) {
            (Fit::Bare | Fit::Impossible, _) => return self,
            (Fit::Braces, Role::StringPart { .. }) => (Role::Target, Start::Dollar),
            (Fit::Braces, _) => (Role::Free, Start::Any),
            (Fit::Parens, _) => (Role::Alone, Start::Any),
        };
        let next_access = self.next_access.filter(|_| fit == Fit::Parens);
        let adjacency = if fit == Fit::Parens { Adjacency::InParens } else { Adjacency::Other };
        Self { role, start, adjacency, follower: None, next_access, ..self }
    }

    /// Whether a comment before or after the node is lexed as a comment.
    pub(crate) fn takes_comments(self) -> bool {
        self.start != Start::Dollar
            && !matches!(self.role, Role::StringPart { .. } | Role::PlainVariable)
    }

    fn allows_parens(self) -> bool {
        let is_expression = matches!(
            self.role,
            Role::Free
                | Role::Operand(_)
                | Role::Object
                | Role::Indexed
                | Role::Callee
                | Role::Scope
        );
        matches!(self.start, Start::Any | Start::NoBareWord)
            && (is_expression || (self.role == Role::Class && self.oldest >= V8_0))
    }

    /// Like [`Position::fit`], for the nodes of newly written code. There may be several statements
    /// or none, and a bare word in the position of a class or function is its name.
    pub(crate) fn fit_written<N: PhpNode>(self, nodes: &[N]) -> Fit {
        match nodes {
            [node]
                if self.role.takes_name()
                    && node.kind() == ConstantExpr
                    && matches!(self.start, Start::Any | Start::NoBareWord) =>
            {
                if self.merges_identifier(node) { Fit::Impossible } else { Fit::Bare }
            }
            [node] => self.fit(node),
            _ => self.fit_several(),
        }
    }

    /// The brackets that a sequence of zero or more statements needs.
    pub(crate) fn fit_several(self) -> Fit {
        if self.role == Role::Body { Fit::Braces } else { Fit::Bare }
    }

    /// The brackets that `node` needs to have the same meaning in every version of the range.
    pub(crate) fn fit(self, node: &impl PhpNode) -> Fit {
        match self.fit_grammar(node) {
            fit if !self.inside(fit).merges_identifier(node) => fit,
            // In parentheses, a name would be a constant, and a cast stays a cast.
            Fit::Bare
                if self.adjacency == Adjacency::AfterYield
                    && self.allows_parens()
                    && Expr::cast(node.clone()).is_some() =>
            {
                Fit::Parens
            }
            _ => Fit::Impossible,
        }
    }

    /// Whether the first token of `node` would become part of a cast or of `yield from`.
    fn merges_identifier(self, node: &impl PhpNode) -> bool {
        let first = node.start_token().filter(|it| matches!(it.kind(), Identifier | QualifiedName));
        let Some(first) = first else { return false };
        let (prefix, suffix) = match self.adjacency {
            Adjacency::AfterYield => ("yield ", ""),
            Adjacency::InParens if first.text_range() == node.text_range() => ("(", ")"),
            _ => return false,
        };
        let text = [prefix.as_bytes(), &first.bytes(), suffix.as_bytes()].concat();
        let options =
            LexOptions { version: self.newest, start_in_code: true, ..Default::default() };
        let lexed = lex(&text, &options);
        lexed.tokens.end(0) as usize > prefix.len()
    }

    /// Like [`Position::fit`], assuming that no tokens merge.
    fn fit_grammar(self, node: &impl PhpNode) -> Fit {
        let kind = node.kind();
        let bare_or = |other, is_bare| if is_bare { Fit::Bare } else { other };
        let is_variable = matches!(kind, VariableExpr | DynamicVariableExpr);
        let fit = match self.role {
            _ if Stmt::cast(node.clone()).is_some() => {
                let is_open =
                    matches!(kind, IfStmt | WhileStmt | ForStmt | ForeachStmt | DeclareStmt);
                bare_or(Fit::Braces, !is_open || self.follower != Some(Follower::Else))
            }
            Role::Body | Role::Alone => Fit::Bare,
            Role::Free | Role::Operand(_) => bare_or(
                Fit::Parens,
                self.distinct_versions().all(|it| self.keeps_grouping(node, it)),
            ),
            Role::Object | Role::Indexed | Role::Callee | Role::Scope => {
                bare_or(Fit::Parens, self.is_dereferenceable(node))
            }
            Role::Class => bare_or(
                Fit::Parens,
                matches!(kind, Name | PlainMemberName | ParenExpr) || is_class_variable(node),
            ),
            Role::MemberName => {
                let is_name = matches!(kind, PlainMemberName | BracedName | Name);
                bare_or(Fit::Braces, is_variable || is_name)
            }
            Role::StaticProperty => bare_or(
                Fit::Impossible,
                is_variable || matches!(kind, PlainMemberName | BracedName),
            ),
            Role::Target => {
                let is_pattern = matches!(kind, ArrayExpr | ListExpr | ReferenceExpr);
                bare_or(Fit::Impossible, is_chain(kind) || is_pattern)
            }
            Role::PlainVariable => bare_or(Fit::Impossible, kind == VariableExpr),
            Role::StringPart { is_plain: true } if kind == VariableExpr => Fit::Bare,
            Role::StringPart { .. } if is_chain(kind) && starts_with_dollar(node) => Fit::Braces,
            Role::StringPart { .. } => Fit::Impossible,
        };
        let has_valid_start = match self.start {
            Start::NoBareWord if fit == Fit::Bare && starts_with_constant(node) => {
                return Fit::Parens;
            }
            Start::Any | Start::NoBareWord => return fit,
            Start::ClassVariable => kind == Name || is_class_variable(node),
            Start::Dollar => starts_with_dollar(node),
        };
        bare_or(Fit::Impossible, has_valid_start && fit == Fit::Bare)
    }

    /// The versions of the range whose precedence rules can differ: its two ends, and 7.4, which
    /// deprecates the groupings that 8.0 changes.
    fn distinct_versions(self) -> impl Iterator<Item = PhpVersion> {
        let inner = (self.oldest < V7_4 && V7_4 < self.newest).then_some(V7_4);
        let oldest = (self.oldest < self.newest).then_some(self.oldest);
        [Some(self.newest), inner, oldest].into_iter().flatten()
    }

    /// Whether `version` parses `node` as one operand without parentheses.
    fn keeps_grouping(self, node: &impl PhpNode, version: PhpVersion) -> bool {
        let is_whole_operand = match self.role {
            Role::Operand(level) => is_whole_right_operand(level, node, version),
            _ => true,
        };
        is_whole_operand && !self.binds_follower(node, version)
    }

    /// Whether an operator at the end of `node` would bind the following token in `version`.
    fn binds_follower(self, node: &impl PhpNode, version: PhpVersion) -> bool {
        if version < V7_0
            && ast::YieldExpr::cast(node.clone()).is_some_and(|it| it.value().is_some())
        {
            return true;
        }
        let Some(follower) = self.follower else { return false };
        // In `-$a instanceof B ** 2`, the `-` binds `$a` first.
        if node.kind() == InstanceofExpr
            && matches!(follower, Follower::Operator(Precedence::Power, _))
        {
            return true;
        }
        let mut end = Some(node.clone());
        while let Some(node) = end
            && let Some(level) = right_precedence(&node)
        {
            let binds = match follower {
                Follower::Else => return false,
                Follower::DoubleArrow => ast::YieldExpr::cast(node.clone())
                    .is_some_and(|it| it.key().is_none() && it.value().is_some()),
                Follower::Operator(next, next_class) => {
                    let (level, next) = (level.in_version(version), next.in_version(version));
                    let classes = (classify_operator(&node), next_class);
                    match next {
                        // PHP 7.4 deprecates a chain of ternaries, unless it has only `?:`.
                        Precedence::Ternary if level == next => {
                            version >= V7_4
                                && classes
                                    != (OperatorClass::ShortTernary, OperatorClass::ShortTernary)
                        }
                        // It also deprecates `$a . $b + $c` and `$a . $b << $c`.
                        Precedence::Additive | Precedence::Shift
                            if version == V7_4
                                && classes == (OperatorClass::Concat, OperatorClass::Other) =>
                        {
                            true
                        }
                        _ if next == level => level.associativity(version) != Associativity::Left,
                        _ => next > level,
                    }
                }
            };
            if binds {
                return true;
            }
            end = node.children().last();
        }
        false
    }

    /// Whether `->`, `[`, `(` or `::` can follow `node` without parentheses.
    fn is_dereferenceable(self, node: &impl PhpNode) -> bool {
        let since = match (node.kind(), self.role) {
            (PropertyExpr | StaticPropertyExpr | ConstantExpr, Role::Callee)
            | (ClassConstantExpr | MagicConstantExpr, Role::Callee)
            | (ConstantExpr | MagicConstantExpr, Role::Scope) => return false,
            // PHP 5 would apply the index to the inner variable of `$$a` or `$b->$a`.
            (DynamicVariableExpr | PropertyExpr, Role::Indexed)
                if node.end_token().is_some_and(|last| last.kind() == Variable) =>
            {
                return self.oldest >= V7_0;
            }
            (CallExpr | MethodCallExpr | StaticCallExpr, Role::Callee | Role::Scope) => V7_0,
            (Name | PlainMemberName | ParenExpr, _) => return true,
            (kind, _) if is_chain(kind) => return true,
            (StringLiteral | ArrayExpr, Role::Indexed) => V5_5,
            (ConstantExpr | ClassConstantExpr, Role::Indexed) => V5_6,
            (StringLiteral, _) | (ArrayExpr, Role::Callee | Role::Object | Role::Scope) => V7_0,
            (ConstantExpr | ClassConstantExpr | MagicConstantExpr | InterpolatedString, _) => V8_0,
            (NewExpr, _)
                if node
                    .children()
                    .any(|part| matches!(part.kind(), ArgumentList | AnonymousClass)) =>
            {
                V8_4
            }
            _ => return false,
        };
        // PHP 5 cannot dereference these in parentheses either, so parentheses would repair no
        // version, and would break `'ab'[0]` in 5.5.
        let version = if since <= V7_0 { self.newest } else { self.oldest };
        version >= since
    }
}

/// Whether an operator of precedence `level` has all of `node` as its right operand in `version`.
fn is_whole_right_operand(level: Precedence, node: &impl PhpNode, version: PhpVersion) -> bool {
    let Some(inner) = left_precedence(node) else {
        return level != Precedence::Pipe || node.kind() != ArrowFunctionExpr;
    };
    // PHP 7.4 deprecates `$a << $b . $c`.
    if (version, level, inner) == (V7_4, Precedence::Shift, Precedence::Concat) {
        return false;
    }
    let (level, mut inner) = (level.in_version(version), inner.in_version(version));
    // In `$a instanceof B ** 2`, the operator of lower precedence is the child.
    if let Some(Expr::BinaryExpr(binary)) = Expr::cast(node.clone())
        && matches!(binary.left(), Some(Expr::InstanceofExpr(_)))
    {
        inner = inner.min(Precedence::Instanceof);
    }
    inner > level || (inner == level && level.associativity(version) == Associativity::Right)
}

fn is_class_variable<N: PhpNode>(node: &N) -> bool {
    let chain = std::iter::successors(Expr::cast(node.clone()), Expr::access_base);
    chain.take_while(Expr::is_variable).any(|link| match link {
        Expr::StaticPropertyExpr(property) => {
            matches!(property.class(), Some(ClassReference::Name(_)))
        }
        _ => link.is_simple_variable(),
    })
}

/// Whether `node` is a constant, with any number of indexes.
fn starts_with_constant<N: PhpNode>(node: &N) -> bool {
    let base = |expr: &Expr<N>| expr.access_base().filter(|_| expr.kind() == IndexExpr);
    std::iter::successors(Expr::cast(node.clone()), base).any(|expr| expr.kind() == ConstantExpr)
}

fn starts_with_dollar(node: &impl PhpNode) -> bool {
    node.start_token().is_some_and(|first| matches!(first.kind(), Variable | Dollar))
}
