//! The definition of a rule.

use std::fmt::{self, Display, Write};

use phront_php::{FlatNode, SyntaxKind};
use phront_syntax::diagnostic::Severity;

use super::{Context, Example};

/// A rule: its metadata, its documentation and its check. End a literal with `..Rule::DEFAULT`.
///
/// ```
/// use phront::ast::{AstNode, flat::CallExpr};
/// use phront::lint::{Context, Example, Rule};
/// use phront::{FlatNode, Node, SyntaxKind};
///
/// const NO_SIZEOF: Rule = Rule {
///     code: "no-sizeof",
///     summary: "A call of `sizeof`, which is an alias of `count`",
///     examples: &[Example::fixed("sizeof($a);", "count($a);"), Example::accepted("$a->sizeof();")],
///     kinds: &[SyntaxKind::CallExpr],
///     check,
///     ..Rule::DEFAULT
/// };
///
/// fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
///     let call: CallExpr = node.cast()?;
///     if context.resolve_builtin(call)?.name() == "sizeof" {
///         let name = call.name()?;
///         context
///             .report(name.text_range(), "use `count`")
///             .with_fix(|editor| editor.replace(name.syntax(), "count").ok());
///     }
///     Some(())
/// }
///
/// NO_SIZEOF.test_examples()?;
/// # Ok::<(), phront::lint::ExampleError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Rule {
    /// Its identifier, in kebab case.
    pub code: &'static str,
    /// What it reports, in one line without a final period.
    pub summary: &'static str,
    /// Why that is a defect, and what it does not report, in Markdown.
    pub details: &'static str,
    /// Its group in the documentation.
    pub category: Category,
    /// Its level, unless a configuration sets another.
    pub level: Level,
    /// The options that a configuration can set.
    pub options: &'static [RuleOption],
    /// Code for its documentation, which [`Rule::test_examples`] runs.
    pub examples: &'static [Example],
    /// Whether a syntax error anywhere in the file disables it. Findings inside the function or
    /// statement with the error are dropped in any case.
    pub needs_valid_syntax: bool,
    /// Whether an [`IncrementalLinter`](crate::IncrementalLinter) may keep its findings in a function or
    /// method that did not change. They must then depend only on:
    /// - that function, with the comments before it;
    /// - the file's namespaces, imports and declarations, without their bodies and expressions;
    /// - the results of [`Context::supports`], [`Context::evaluate`] and [`Context::query_file`].
    ///
    /// The unchanged functions are [skipped](phront_semantic::SemanticModel::with_skipped_functions)
    /// in its [`Context::model`] and [`Context::nodes_of_kind`].
    pub is_local: bool,
    /// The kinds of node that `check` receives. `SourceFile` calls it once per file.
    pub kinds: &'static [SyntaxKind],
    /// Reports the violations at a node. Its result is ignored: it exists so that `?` works.
    pub check: for<'p> fn(&Context<'p>, FlatNode<'p>) -> Option<()>,
}

impl Rule {
    /// A third-party rule with the level [`Level::Warning`], which checks nothing.
    pub const DEFAULT: Self = Self {
        code: "",
        summary: "",
        details: "",
        category: Category::Custom,
        level: Level::Warning,
        options: &[],
        examples: &[],
        needs_valid_syntax: false,
        is_local: false,
        kinds: &[],
        check: |_, _| None,
    };

    /// Its documentation in Markdown, without a heading.
    pub fn to_markdown(&self) -> String {
        let mut text = format!("{}. Default level: `{}`.\n", self.summary, self.level);
        if !self.details.is_empty() {
            let _ = write!(text, "\n{}\n", self.details);
        }
        if !self.options.is_empty() {
            text += "\n| Option | Default | Meaning |\n|---|---|---|\n";
        }
        for RuleOption { name, default, description } in self.options {
            let _ = writeln!(text, "| `{name}` | `{default}` | {description} |");
        }
        if !self.examples.is_empty() {
            let examples = Vec::from_iter(self.examples.iter().map(Example::to_string));
            let _ = write!(text, "\n```php\n{}```\n", examples.join("\n"));
        }
        text
    }
}

/// The group of a [`Rule`] in the documentation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Category {
    /// Control flow and data flow.
    Flow,
    /// Imports, members and doc comments.
    Symbols,
    /// Constant values and arguments.
    Values,
    /// Code that some supported PHP version lacks or deprecates.
    Compatibility,
    /// Code that has a shorter form in the oldest supported version.
    Modernization,
    /// Valid code that a project may want to forbid.
    Restrictions,
    /// Suppression comments.
    Suppressions,
    /// Third-party rules.
    Custom,
}

/// Whether a rule runs, and the severity of its findings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// It does not run.
    Off,
    /// Its findings are warnings.
    Warning,
    /// Its findings are errors.
    Error,
}

impl Level {
    /// Every level.
    pub const ALL: [Self; 3] = [Self::Off, Self::Warning, Self::Error];

    /// Its name in a configuration file.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::Warning => "warning",
            Self::Error => "error",
        }
    }

    pub(super) fn to_severity(self) -> Severity {
        if self == Self::Error { Severity::Error } else { Severity::Warning }
    }
}

impl Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// A setting of a [`Rule`]. The check reads it from its [`Context`].
#[derive(Clone, Copy, Debug)]
pub struct RuleOption {
    /// Its key in a configuration file, in kebab case.
    pub name: &'static str,
    /// Its default value, which also determines its type.
    pub default: OptionDefault,
    /// Its meaning, in one line.
    pub description: &'static str,
}

/// The default value of a [`RuleOption`]. It displays as TOML.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionDefault {
    /// See [`Context::bool_option`].
    Bool(bool),
    /// See [`Context::integer_option`].
    Integer(u64),
    /// See [`Context::strings_option`].
    Strings(&'static [&'static str]),
}

impl Display for OptionDefault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(value) => write!(f, "{value}"),
            Self::Integer(value) => write!(f, "{value}"),
            Self::Strings(values) => write!(f, "{values:?}"),
        }
    }
}

/// The configured value of a [`RuleOption`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionValue {
    /// A Boolean.
    Bool(bool),
    /// A non-negative integer.
    Integer(u64),
    /// An array of strings.
    Strings(Vec<String>),
}

impl OptionValue {
    pub(super) fn describe_type(&self) -> &'static str {
        match self {
            Self::Bool(_) => "`true` or `false`",
            Self::Integer(_) => "a non-negative integer",
            Self::Strings(_) => "an array of strings",
        }
    }
}

impl From<OptionDefault> for OptionValue {
    fn from(default: OptionDefault) -> Self {
        match default {
            OptionDefault::Bool(value) => Self::Bool(value),
            OptionDefault::Integer(value) => Self::Integer(value),
            OptionDefault::Strings(values) => {
                Self::Strings(values.iter().map(|&value| value.into()).collect())
            }
        }
    }
}
