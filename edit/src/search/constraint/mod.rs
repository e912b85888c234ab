//! Conditions on a capture or on a whole match.

mod evaluate;

use std::sync::Arc;

use phront_php::ast::{AstNode, CallLike, ClassLike, Expr, FunctionLike, Member, Stmt};
use phront_php::{FlatNode, ParseOptions, SyntaxKind};
use phront_semantic::SemanticModel;
use phront_semantic::eval::Value;
use regex_lite::Regex;
use smol_str::SmolStr;

pub(super) use self::evaluate::{Evaluator, Subject};
use super::{Pattern, PatternError};
use crate::edit::snippet::{Category, Snippet};

/// A condition on a node, for [`Pattern::with_constraint`] and [`Pattern::with_capture_constraint`].
///
/// `!constraint` negates it. Kinds, patterns and values disregard parentheses around the node.
///
/// ```
/// use phront::search::{Constraint, Pattern};
///
/// let parse = phront::parse(b"<?php $o->getId(); $o->save(); f()->getName();");
/// let pattern = Pattern::new("$O->$M()", parse.options())?
///     .with_capture_constraint("M", Constraint::regex("^get")?)?
///     .with_capture_constraint("O", !Constraint::side_effect_free())?;
/// assert_eq!(pattern.find(&parse).next().unwrap().node().bytes(), b"f()->getName()");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Constraint {
    test: Arc<Test>,
    /// The metavariables of all patterns in `test`.
    pub(super) capture_names: Arc<[SmolStr]>,
}

#[derive(Debug)]
enum Test {
    Kinds(Vec<SyntaxKind>),
    Regex(Regex),
    /// `None` accepts any constant.
    Value(Option<Value>),
    SideEffectFree,
    Pattern(Pattern),
    Related(Relation, Constraint),
    All(Vec<Constraint>),
    Any(Vec<Constraint>),
    Not(Constraint),
}

/// The nodes that [`Constraint::related`] searches.
#[derive(Clone, Debug)]
pub struct Relation {
    /// The direction of the search.
    pub direction: Direction,
    /// Where the search ends.
    pub stop_by: StopBy,
    /// The label in the grammar of the ancestor's child that contains the node, for
    /// [`Direction::Inside`], or of the child to search, for [`Direction::Has`].
    pub field: Option<SmolStr>,
}

/// The direction of a [`Relation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Ancestors.
    Inside,
    /// Descendants, including tokens.
    Has,
    /// Earlier siblings.
    Follows,
    /// Later siblings.
    Precedes,
}

/// Where the search of a [`Relation`] ends.
#[derive(Clone, Debug)]
pub enum StopBy {
    /// After the parent, the children or the adjacent sibling.
    Neighbor,
    /// At the root, the leaves or the end of the list.
    End,
    /// At a node that satisfies this constraint. That node is still tested.
    Constraint(Constraint),
}

impl Constraint {
    fn new(test: Test) -> Self {
        let operands: Vec<&Self> = match &test {
            Test::Pattern(pattern) => {
                pattern.programs.iter().flat_map(|it| &it.constraints).map(|it| &it.1).collect()
            }
            Test::Related(Relation { stop_by: StopBy::Constraint(stop), .. }, inner) => {
                vec![stop, inner]
            }
            Test::Related(_, inner) | Test::Not(inner) => vec![inner],
            Test::All(operands) | Test::Any(operands) => operands.iter().collect(),
            _ => Vec::new(),
        };
        let mut names: Vec<_> = operands.iter().flat_map(|it| it.capture_names.to_vec()).collect();
        if let Test::Pattern(pattern) = &test {
            names.extend(pattern.capture_names().map(SmolStr::new));
        }
        names.sort();
        names.dedup();
        Self { test: Arc::new(test), capture_names: names.into() }
    }

    /// The node has this `kind`.
    pub fn kind(kind: SyntaxKind) -> Self {
        Self::kinds([kind])
    }

    /// The node has one of `kinds`.
    pub fn kinds(kinds: impl IntoIterator<Item = SyntaxKind>) -> Self {
        Self::new(Test::Kinds(kinds.into_iter().collect()))
    }

    /// The regular expression `regex` matches somewhere in the node's text. It has the syntax of
    /// the `regex-lite` crate, and matches in linear time.
    pub fn regex(regex: &str) -> Result<Self, PatternError> {
        let regex =
            Regex::new(regex).map_err(|it| PatternError::Regex { message: it.to_string() })?;
        Ok(Self::new(Test::Regex(regex)))
    }

    /// The node is an expression whose value follows from the file, such as `'a' . PHP_INT_SIZE`.
    pub fn constant() -> Self {
        Self::new(Test::Value(None))
    }

    /// The node is a constant expression whose value is identical to `value`.
    pub fn value(value: impl Into<Value>) -> Self {
        Self::new(Test::Value(Some(value.into())))
    }

    /// Like [`Constraint::value`], with the value of the PHP expression `code`.
    pub fn value_of(code: impl AsRef<[u8]>, options: &ParseOptions) -> Result<Self, PatternError> {
        let snippet = Snippet::parse(code.as_ref(), Category::Expression, options)?;
        let expr = snippet.roots().into_iter().find_map(Expr::cast);
        let evaluation =
            expr.and_then(|expr| SemanticModel::new(&snippet.parse).evaluate(expr).ok());
        Ok(Self::value(evaluation.ok_or(PatternError::NotConstant)?.value))
    }

    /// Evaluating the node assigns nothing, prints nothing, and calls only pure built-in functions.
    pub fn side_effect_free() -> Self {
        Self::new(Test::SideEffectFree)
    }

    /// The node matches `pattern`. A metavariable that the constrained pattern has too must match
    /// the same code in both.
    pub fn pattern(pattern: Pattern) -> Self {
        Self::new(Test::Pattern(pattern))
    }

    /// Some ancestor of the node satisfies `ancestor`.
    pub fn inside(ancestor: Self) -> Self {
        let relation = Relation { direction: Direction::Inside, stop_by: StopBy::End, field: None };
        Self::related(relation, ancestor)
    }

    /// Some descendant of the node satisfies `descendant`.
    pub fn has(descendant: Self) -> Self {
        let relation = Relation { direction: Direction::Has, stop_by: StopBy::End, field: None };
        Self::related(relation, descendant)
    }

    /// Some node in this `relation` to the node satisfies `constraint`.
    pub fn related(relation: Relation, constraint: Self) -> Self {
        Self::new(Test::Related(relation, constraint))
    }

    /// The node satisfies all of `constraints`.
    pub fn all(constraints: impl IntoIterator<Item = Self>) -> Self {
        Self::new(Test::All(constraints.into_iter().collect()))
    }

    /// The node satisfies at least one of `constraints`.
    pub fn any(constraints: impl IntoIterator<Item = Self>) -> Self {
        Self::new(Test::Any(constraints.into_iter().collect()))
    }
}

impl std::ops::Not for Constraint {
    type Output = Self;

    fn not(self) -> Self {
        Self::new(Test::Not(self))
    }
}

/// The kinds that `name` stands for: one [`SyntaxKind`], or those of `Expr`, `Stmt`, `Member`,
/// `ClassLike`, `FunctionLike` or `CallLike`. Case and underscores are ignored.
///
/// ```
/// use phront::{SyntaxKind, search::parse_kinds};
///
/// assert_eq!(parse_kinds("string_literal")?, [SyntaxKind::StringLiteral]);
/// assert!(parse_kinds("ClassLike")?.contains(&SyntaxKind::TraitDecl));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn parse_kinds(name: &str) -> Result<Vec<SyntaxKind>, PatternError> {
    let normalized = name.replace('_', "").to_ascii_lowercase();
    let is_named = |&kind: &SyntaxKind| match normalized.as_str() {
        "expr" => Expr::<FlatNode<'_>>::can_cast(kind),
        "stmt" => Stmt::<FlatNode<'_>>::can_cast(kind),
        "member" => Member::<FlatNode<'_>>::can_cast(kind),
        "classlike" => ClassLike::<FlatNode<'_>>::can_cast(kind),
        "functionlike" => FunctionLike::<FlatNode<'_>>::can_cast(kind),
        "calllike" => CallLike::<FlatNode<'_>>::can_cast(kind),
        _ => format!("{kind:?}").eq_ignore_ascii_case(&normalized),
    };
    let kinds: Vec<_> = SyntaxKind::ALL.iter().copied().filter(is_named).collect();
    if kinds.is_empty() { Err(PatternError::UnknownKind { name: name.into() }) } else { Ok(kinds) }
}
