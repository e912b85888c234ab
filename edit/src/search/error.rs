//! Errors of patterns and rules, and the reasons to skip a match.

use phront_php::{MAX_SOURCE_LEN, PhpVersion, SyntaxKind};
use phront_semantic::diagnostic::Diagnostic;
use smol_str::SmolStr;

use crate::edit::CodeError;

/// An error in a pattern or a replacement. Each `name` is without dollar signs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PatternError {
    /// The text does not parse.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// The pattern is empty, starts with a `$$$` for statements, or has several items of a list
    /// other than statements or members.
    #[error("a pattern must be one node, or statements or members whose first is not `$$$`")]
    NotSingleNode,
    /// The pattern is an expression, and the replacement is not.
    #[error(
        "an expression can only become an expression; to match a statement, end the pattern with `;`"
    )]
    NotAnExpression,
    /// A `$$$` is not an item of a list.
    #[error("`$$${name}` matches list items, but it is not in a list")]
    NotInList {
        /// The metavariable.
        name: SmolStr,
    },
    /// The replacement has a metavariable that the pattern does not capture.
    #[error(
        "the pattern does not capture `{}{name}`{}",
        sigil(*is_variadic),
        literal_hint("; write", name, *is_variadic)
    )]
    UnknownMetavariable {
        /// The metavariable.
        name: SmolStr,
        /// Whether it is written with `$$$`.
        is_variadic: bool,
    },
    /// A capture is neither repeated in the pattern nor used in the replacement. It is often a PHP
    /// variable with an upper-case name, which would match any expression.
    #[error(
        "the capture `{0}{name}` is not used in the replacement; write `{0}_{name}` to match any \
         code and discard it{1}",
        sigil(*is_variadic),
        literal_hint(", or", name, *is_variadic)
    )]
    UnusedCapture {
        /// The metavariable.
        name: SmolStr,
        /// Whether it is written with `$$$`.
        is_variadic: bool,
    },
    /// The text has no node of the kind of [`PatternOptions::selector`](super::PatternOptions::selector).
    #[error("the context has no node of the kind `{kind:?}`")]
    SelectorNotFound {
        /// The selector.
        kind: SyntaxKind,
    },
    /// A name is not that of a kind of node or token.
    #[error("`{name}` is not a kind of node; `phront parse` prints the kinds in a file")]
    UnknownKind {
        /// The name as written.
        name: SmolStr,
    },
    /// A regular expression is invalid.
    #[error("invalid regular expression: {message}")]
    Regex {
        /// The error of its parser.
        message: String,
    },
    /// The value of a constraint is not a constant expression.
    #[error("the value is not a constant expression; a string needs PHP's quotes")]
    NotConstant,
    /// One name is used both as `$A` and as `$$$A`.
    #[error("`${name}` and `$$${name}` cannot both be used")]
    MixedArity {
        /// The metavariable.
        name: SmolStr,
    },
}

fn sigil(is_variadic: bool) -> &'static str {
    if is_variadic { "$$$" } else { "$" }
}

fn literal_hint(prefix: &str, name: &str, is_variadic: bool) -> String {
    if is_variadic { String::new() } else { format!("{prefix} `\\${name}` for the PHP variable") }
}

/// Why a match is not replaced.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SkipReason {
    /// No brackets make the replacement or one of its captures valid in its position.
    #[error("the replacement is not allowed in this position")]
    DoesNotFit,
    /// A comment in the match has no position in the replacement.
    #[error("a comment would be lost")]
    DropsComment,
    /// The match or one of its captures starts or ends outside the PHP tags.
    #[error("the edit would cross a PHP tag")]
    CrossesTag,
    /// A `?->` would skip other code than before when its object is null.
    #[error("the replacement would change which code a `?->` short-circuits")]
    ChangesShortCircuit,
    /// A capture would be read as another kind of code, such as a class name as a constant, or a
    /// parameter with a default value as an assignment.
    #[error("the capture `{name}` would become another kind of code in the replacement")]
    ChangesCategory {
        /// The metavariable, without dollar signs.
        name: SmolStr,
    },
    /// The versions of the configured range group the matched code differently.
    #[error("PHP {version} groups this code differently; add parentheses or braces to it first")]
    VersionDependentGrouping {
        /// The oldest version of the range.
        version: PhpVersion,
    },
    /// The file would have a new error.
    #[error("the result would have an error in PHP {version}: {error}")]
    InvalidResult {
        /// The version that rejects the result.
        version: PhpVersion,
        /// The error. Its range refers to a discarded text, not to the source.
        error: Box<Diagnostic>,
    },
    /// The scope declares the variable, in a position where only a plain variable is allowed.
    #[error("`${name}` is declared in this scope, so it can only become another variable")]
    DeclaredVariable {
        /// The variable, without `$`.
        name: SmolStr,
    },
    /// The variable is a promoted constructor parameter.
    #[error("`${name}` is a promoted parameter, so renaming it would also rename the property")]
    PromotedParameter {
        /// The variable, without `$`.
        name: SmolStr,
    },
    /// The variable is a parameter, and the file has a named argument of that name.
    #[error("the named argument `{name}:` may refer to the parameter `${name}`")]
    NamedArgument {
        /// The variable, without `$`.
        name: SmolStr,
    },
    /// Code may access the variable by its name: `compact()`, `extract()`, `get_defined_vars()`,
    /// `parse_str()`, `eval`, `include`, `$GLOBALS[...]`, `$$name` or a `set` hook.
    #[error(
        "code such as `compact()`, `extract()`, `include`, `$GLOBALS`, `$$name` or a `set` hook may \
         depend on the name `${name}`"
    )]
    NameInUse {
        /// The variable, without `$`.
        name: SmolStr,
    },
    /// A capture with side effects would be evaluated another number of times.
    #[error("the capture `{name}` has side effects, and would be evaluated {change}")]
    ChangesEvaluation {
        /// The metavariable, without dollar signs.
        name: SmolStr,
        /// How its evaluation changes.
        change: EvaluationChange,
    },
    /// Two parts of the match would be evaluated in another order, and one can affect the other.
    #[error(
        "`{first}` and `{second}` would be evaluated in another order, and one can affect the other"
    )]
    ChangesOrder {
        /// A metavariable without dollar signs, or code that the pattern and the replacement share.
        first: SmolStr,
        /// The other.
        second: SmolStr,
    },
    /// Two different variables would have the same name in one scope.
    #[error("`${name}` would refer to another variable of the same name")]
    CapturesVariable {
        /// The variable, without `$`.
        name: SmolStr,
    },
    /// The replacement assigns a variable that the scope has, or may access dynamically.
    #[error("the replacement may overwrite the variable `${name}`")]
    OverwritesVariable {
        /// The variable, without `$`.
        name: SmolStr,
    },
    /// A variable would be in a function that has no access to it, or only to a copy.
    #[error("`${name}` would be in a function that does not import it, or only by value")]
    NotImported {
        /// The variable, without `$`.
        name: SmolStr,
    },
    /// A capture with code such as `yield`, `return` or `compact()` would move to another function.
    #[error(
        "the capture `{name}` depends on its enclosing function, class or loop, and would move to another"
    )]
    ChangesScope {
        /// The metavariable, without dollar signs.
        name: SmolStr,
    },
    /// The result would use an object or a class that does not exist at that position.
    #[error("there is no `{keyword}` in this position")]
    MissingClassContext {
        /// `$this`, `self`, `static` or `parent`.
        keyword: &'static str,
    },
    /// A function or method would call itself, or a class would inherit from itself.
    #[error("the replacement would refer to the enclosing declaration `{name}`")]
    SelfReference {
        /// The function, method or class.
        name: SmolStr,
    },
    /// The replacement removes an assignment or a declaration whose value other code reads.
    #[error("the definition of `${name}` would be removed, and other code reads it")]
    DropsDefinition {
        /// The variable, without `$`.
        name: SmolStr,
    },
    /// A constraint excludes some occurrences of a renamed variable in its scope.
    #[error("the constraints exclude other occurrences of `${name}` in this scope")]
    SplitsVariable {
        /// The variable, without `$`.
        name: SmolStr,
    },
    /// The file declares the class that the rule renames, and no class of the new name.
    #[error("this file declares the class `{name}`, and the rule does not rename the declaration")]
    DeclaredClass {
        /// The full name of the class.
        name: SmolStr,
    },
    /// A value would become a variable in a position that takes a reference.
    #[error("the replacement would be taken by reference, and the match is not")]
    BecomesReference,
    /// An import, a rename or a removal overlaps the edit of another match.
    #[error("its edits overlap those of another match; run the rewrite again")]
    Overlap,
}

impl SkipReason {
    /// Whether the replacement is possible but may change behavior, so that
    /// [`RewriteOptions::allow_unsafe`](super::RewriteOptions::allow_unsafe) applies it.
    pub fn is_overridable(&self) -> bool {
        !matches!(
            self,
            Self::DoesNotFit
                | Self::DropsComment
                | Self::CrossesTag
                | Self::ChangesCategory { .. }
                | Self::VersionDependentGrouping { .. }
                | Self::InvalidResult { .. }
                | Self::DeclaredVariable { .. }
                | Self::Overlap
        )
    }
}

/// The difference in a [`SkipReason::ChangesEvaluation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EvaluationChange {
    /// The replacement repeats the capture, or puts it in a loop or a closure.
    #[error("more often")]
    MoreOften,
    /// The replacement drops an evaluation.
    #[error("less often")]
    LessOften,
    /// The evaluation becomes conditional, or unconditional.
    #[error("under another condition")]
    OtherCondition,
}

/// Why a whole file is not rewritten.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RewriteError {
    /// PHP rejects the source. This is its first error.
    #[error("the file has an error: {0}")]
    HasError(Box<Diagnostic>),
    /// The result would be longer than [`MAX_SOURCE_LEN`].
    #[error("the result would be longer than {MAX_SOURCE_LEN} bytes")]
    TooLarge,
}
