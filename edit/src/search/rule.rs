//! A pattern with its replacement.

use phront_semantic::Parse;
use phront_syntax::TextRange;
use phront_syntax::edit::{Fix, TextEdit};
use rustc_hash::FxHashSet;

use super::analysis::Analysis;
use super::class_pattern::ClassPattern;
use super::class_rename::list_skipped_declarations;
use super::compile::{Program, Shape};
use super::file_rewriter::FileRewriter;
use super::names::{TemplateName, list_names};
use super::nullsafe::ChainEffect;
use super::safety::{SafetyChecks, Templates};
use super::template::{Template, select_error};
use super::validate::render_valid_matches;
use super::{Match, Pattern, PatternError, RewriteError, SkipReason};
use crate::edit::CodeError;
use crate::edit::snippet::Category;

/// A pattern, and the replacement for its matches.
///
/// A capture is copied byte for byte, apart from its indentation, and gets the parentheses that it
/// needs in every version of [`ParseOptions::version_range`](phront_php::ParseOptions::version_range).
/// A comment outside the captures moves with the adjacent capture, or else before the replacement.
#[derive(Clone, Debug)]
pub struct Rule {
    pattern: Pattern,
    /// One for each program of `pattern`, if the replacement parses as its category.
    pub(super) replacements: Vec<Option<Replacement>>,
}

#[derive(Clone, Debug)]
pub(super) struct Replacement {
    pub template: Template,
    pub chain_effect: ChainEffect,
    pub checks: SafetyChecks,
    pub names: Vec<TemplateName>,
    /// Whether it is empty, and its matches are list items that have a separator.
    pub removes_item: bool,
    /// The class that it names, if the pattern is a class name too.
    pub new_class: Option<ClassPattern>,
}

impl Replacement {
    fn new(pattern: &Program, text: &[u8]) -> Result<Self, PatternError> {
        use Category::*;
        let removes_item = text.trim_ascii().is_empty()
            && matches!(
                pattern.category,
                Attributes | Parameters | ArrayItems | CatchClauses | MatchArms
            );
        let options = pattern.template.snippet.parse.options();
        let parse = |category| Template::parse(text, category, options);
        let template = match parse(if removes_item { Statements } else { pattern.category }) {
            Err(_) if pattern.category == Expression && parse(Statements).is_ok() => {
                return Err(PatternError::NotAnExpression);
            }
            // Without a tree, a capture cannot get its brackets.
            Ok(template) if pattern.category == Tokens && !template.metavariables.is_empty() => {
                return Err(CodeError::WrongKind.into());
            }
            result => result?,
        };
        let new_class = match (&pattern.shape, &template.snippet.roots()[..]) {
            (Shape::Class(_), &[root]) => ClassPattern::from_node(root, &template.snippet.parse),
            _ => None,
        };
        Ok(Self {
            new_class,
            chain_effect: ChainEffect::new(pattern, &template),
            checks: SafetyChecks::new(Templates { pattern, replacement: &template }),
            names: list_names(&pattern.template, &template),
            template,
            removes_item,
        })
    }
}

/// The options of [`Rule::rewrite_with`].
///
/// More fields may be added, so end a literal with `..Default::default()`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RewriteOptions {
    /// Whether to replace the matches whose reason [is overridable](SkipReason::is_overridable) too.
    pub allow_unsafe: bool,
    /// Whether to shorten the fully qualified names of the replacement, and add their imports.
    pub import: bool,
}

/// The edits that replace one match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleFix {
    /// The edits. They are empty if the fix of an earlier match includes them.
    pub fix: Fix,
    /// Why the edits may change the program's behavior.
    pub unsafe_reason: Option<SkipReason>,
}

impl RuleFix {
    /// Whether it has no [`unsafe_reason`](Self::unsafe_reason).
    pub fn is_safe(&self) -> bool {
        self.unsafe_reason.is_none()
    }
}

/// The result of [`Rule::rewrite`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rewritten {
    /// The new source.
    pub text: Vec<u8>,
    /// The edits that produce `text`, in source order.
    pub edits: Vec<TextEdit>,
    /// The number of matches that were replaced.
    pub replaced: usize,
    /// The matches that were not replaced, in source order.
    pub skipped: Vec<Skipped>,
}

/// A match that cannot be replaced.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// Its range in the original source.
    pub range: TextRange,
    /// Why it is not replaced.
    pub reason: SkipReason,
    /// The index of its rule in a rule set. It is 0 for a single [`Rule`].
    pub rule_index: usize,
}

impl Rule {
    /// Parses `replacement`. It may use only the metavariables that `pattern` captures, and must use
    /// each one that `pattern` does not repeat.
    ///
    /// An expression becomes an expression, and a type a type. A statement, a member or another list
    /// item becomes any number of them, so an empty replacement removes it.
    pub fn new(pattern: Pattern, replacement: impl AsRef<[u8]>) -> Result<Self, PatternError> {
        let (mut replacements, mut failure) = (Vec::new(), None);
        for program in &pattern.programs {
            let result = Replacement::new(program, replacement.as_ref());
            match &result {
                Ok(replacement) => check_metavariables(program, &replacement.template)?,
                Err(error) => {
                    failure = failure.into_iter().chain([error.clone()]).reduce(select_error)
                }
            }
            replacements.push(result.ok());
        }
        match failure {
            Some(error) if replacements.iter().all(Option::is_none) => Err(error),
            _ => Ok(Self { pattern, replacements }),
        }
    }

    /// The pattern.
    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    /// Each match in `parse`, with a fix that replaces only that match, for a linter. Unlike
    /// [`Rule::rewrite`], this does not check the file or the result for errors.
    pub fn fixes<'p>(
        &self,
        parse: &'p Parse,
    ) -> impl Iterator<Item = (Match<'p>, Result<Fix, SkipReason>)> {
        let (analysis, get_rule) = (Analysis::new(parse), |_| self);
        let matches = self.pattern.find_in(&analysis);
        let fixes = FileRewriter::new(&analysis, &matches, &get_rule, RewriteOptions::default())
            .build_fixes();
        let fixes = fixes
            .into_iter()
            .map(|result| result.and_then(|it| it.unsafe_reason.map_or(Ok(it.fix), Err)));
        matches.into_iter().zip(fixes)
    }

    /// Replaces every match in `parse`. The replacement itself is not searched again.
    ///
    /// A match is skipped if replacing it may change the program's behavior, or if its result has an
    /// error in the oldest or the newest version of the configured range.
    /// It is an error if PHP rejects `parse` itself.
    ///
    /// ```
    /// use phront::search::{Pattern, Rule};
    ///
    /// let parse = phront::parse(b"<?php const A = OLD; echo OLD;");
    /// let rule = Rule::new(Pattern::new("OLD", parse.options())?, "f()")?;
    /// let rewritten = rule.rewrite(&parse)?;
    /// assert_eq!(rewritten.text, b"<?php const A = OLD; echo f();");
    /// assert_eq!((rewritten.replaced, rewritten.skipped.len()), (1, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rewrite(&self, parse: &Parse) -> Result<Rewritten, RewriteError> {
        self.rewrite_with(parse, RewriteOptions::default())
    }

    /// Like [`Rule::rewrite`], with `options`.
    ///
    /// ```
    /// use phront::search::{Pattern, RewriteOptions, Rule};
    ///
    /// let parse = phront::parse(b"<?php namespace App; echo now();");
    /// let rule = Rule::new(Pattern::new("now()", parse.options())?, r"\Time\Clock::now()")?;
    /// let rewritten = rule.rewrite_with(&parse, RewriteOptions { import: true, ..Default::default() })?;
    /// assert_eq!(rewritten.text, br"<?php namespace App; use Time\Clock; echo Clock::now();");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rewrite_with(
        &self,
        parse: &Parse,
        options: RewriteOptions,
    ) -> Result<Rewritten, RewriteError> {
        let analysis = Analysis::new(parse);
        rewrite_matches(&analysis, &self.pattern.find_in(&analysis), &|_| self, [0], options)
    }
}

/// Replaces `matches`. `get_rule` returns the rule of a pattern index, and `rule_indices` are
/// those of the rules that were searched for.
pub(super) fn rewrite_matches<'a, 'p>(
    analysis: &Analysis<'p>,
    matches: &'a [Match<'p>],
    get_rule: &'a dyn Fn(usize) -> &'a Rule,
    rule_indices: impl IntoIterator<Item = usize>,
    options: RewriteOptions,
) -> Result<Rewritten, RewriteError> {
    if let Some(error) = analysis.parse.first_error() {
        return Err(RewriteError::HasError(Box::new(error.clone())));
    }
    let output = render_valid_matches(&FileRewriter::new(analysis, matches, get_rule, options))?;
    let outcomes = || matches.iter().zip(&output.outcomes);
    let replaced = outcomes().filter(|(_, outcome)| matches!(outcome, Some(Ok(()))));
    let replaced_nodes: FxHashSet<_> =
        replaced.map(|(found, _)| (found.node, found.range)).collect();
    // A match is not reported if another rule replaces the same code.
    let skipped =
        outcomes().filter(|(found, _)| !replaced_nodes.contains(&(found.node, found.range)));
    let skipped = skipped.filter_map(|(found, outcome)| {
        Some(Skipped {
            range: found.range,
            reason: outcome.clone()?.err()?,
            rule_index: found.pattern_index,
        })
    });
    let mut skipped: Vec<_> = skipped.collect();
    if !options.allow_unsafe {
        for index in rule_indices {
            skipped.extend(list_skipped_declarations(analysis, get_rule(index), index));
        }
        skipped.sort_by_cached_key(|it| it.range.start());
    }
    Ok(Rewritten {
        text: output.text,
        edits: output.edits,
        replaced: replaced_nodes.len(),
        skipped,
    })
}

/// Checks that `replacement` and the captures of `pattern` agree.
fn check_metavariables(pattern: &Program, replacement: &Template) -> Result<(), PatternError> {
    for used in &replacement.metavariables {
        let (name, is_variadic) = (used.name.clone(), used.is_variadic);
        match pattern.captures.iter().find(|capture| capture.name == name) {
            Some(capture) if capture.is_variadic == is_variadic => {}
            Some(_) => return Err(PatternError::MixedArity { name }),
            None => return Err(PatternError::UnknownMetavariable { name, is_variadic }),
        }
    }
    let unused = pattern.captures.iter().find(|capture| {
        capture.first_step == capture.last_step
            && !capture.is_inspected
            && !capture.name.starts_with('_')
            && replacement.metavariables.iter().all(|used| used.name != capture.name)
    });
    unused.map_or(Ok(()), |capture| {
        Err(PatternError::UnusedCapture {
            name: capture.name.clone(),
            is_variadic: capture.is_variadic,
        })
    })
}
