//! Rule files: many rules with ids, messages, fixes and examples, applied in one pass.

mod error;
mod examples;
mod index;
mod load;
mod rule_object;
mod yaml;

use std::path::Path;
use std::sync::Arc;

use phront_php::ParseOptions;
use phront_semantic::Parse;
use phront_syntax::diagnostic::Severity;
use phront_syntax::{Location, TextRange};

pub use self::error::{RuleFileError, RuleFileErrorKind};
use self::examples::Example;
pub use self::examples::{ExampleError, ExampleFailure};
use self::index::WordIndex;
use super::analysis::Analysis;
use super::file_rewriter::FileRewriter;
use super::rule::rewrite_matches;
use super::{Match, Pattern, RewriteError, RewriteOptions, Rewritten, Rule, RuleFix, SkipReason};

/// The rules of any number of rule files.
///
/// ```
/// use phront::search::{RewriteOptions, RuleSet};
///
/// let yaml = r"
/// id: no-sizeof
/// message: Write count($A)
/// rule:
///   pattern: \sizeof($A)
/// fix: count($A)
/// ";
/// let parse = phront::parse(b"<?php echo sizeof($list);");
/// let rules = RuleSet::from_yaml(yaml, parse.options())?;
/// assert_eq!(rules.find(&parse)[0].message(), "Write count($list)");
/// assert_eq!(rules.rewrite(&parse, RewriteOptions::default())?.text, b"<?php echo count($list);");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct RuleSet {
    definitions: Arc<Vec<RuleDefinition>>,
    index: Arc<WordIndex>,
    /// The file that is searched, for `files` and `ignores`.
    path: Option<Arc<Path>>,
}

/// One rule of a [`RuleSet`].
#[derive(Clone, Debug)]
pub struct RuleDefinition {
    id: String,
    /// That of `id` in its file.
    location: Location,
    message: String,
    note: Option<String>,
    url: Option<String>,
    severity: Severity,
    action: Action,
    files: Option<Vec<glob::Pattern>>,
    ignores: Vec<glob::Pattern>,
    examples: Vec<Example>,
}

#[derive(Clone, Debug)]
enum Action {
    Search(Pattern),
    Rewrite(Rule),
}

/// A match of one rule of a [`RuleSet`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RuleMatch<'r, 'p> {
    /// The rule.
    pub rule: &'r RuleDefinition,
    /// The matched code and its captures.
    pub found: Match<'p>,
    /// With [`RuleSet::find_with_fixes`] and a rule that has a fix: its edits, or why there are none.
    pub fix: Option<Result<RuleFix, SkipReason>>,
}

impl RuleSet {
    /// Loads the rules of one UTF-8 file. Their code is parsed as the PHP of `options`.
    pub fn from_yaml(
        text: impl AsRef<[u8]>,
        options: &ParseOptions,
    ) -> Result<Self, RuleFileError> {
        let text = yaml::decode_utf8(text.as_ref())?;
        let mut set = Self::default();
        set.add_definitions(load::load_definitions(text, options)?)?;
        Ok(set)
    }

    /// Adds the rules of `other`. The location of a duplicate id is in the file of `other`.
    pub fn append(&mut self, other: Self) -> Result<(), RuleFileError> {
        self.add_definitions(Arc::unwrap_or_clone(other.definitions))
    }

    fn add_definitions(&mut self, definitions: Vec<RuleDefinition>) -> Result<(), RuleFileError> {
        let mut ids = rustc_hash::FxHashSet::from_iter(self.definitions.iter().map(|it| &it.id));
        if let Some(RuleDefinition { id, location, .. }) =
            definitions.iter().find(|it| !ids.insert(&it.id))
        {
            return Err(RuleFileError {
                location: *location,
                kind: RuleFileErrorKind::DuplicateId { id: id.clone() },
            });
        }
        Arc::make_mut(&mut self.definitions).extend(definitions);
        self.index = Arc::new(WordIndex::new(self.definitions.iter().map(RuleDefinition::pattern)));
        Ok(())
    }

    /// The rules, in the order of their files. Those with `severity: off` are not included.
    pub fn rules(&self) -> &[RuleDefinition] {
        &self.definitions
    }

    /// The same set, in which `files` and `ignores` are tested against `path`, relative to the
    /// project's root. Without a path, every rule applies. This takes constant time.
    pub fn with_path(&self, path: &Path) -> Self {
        Self { path: Some(path.strip_prefix(".").unwrap_or(path).into()), ..self.clone() }
    }

    /// Whether a rule has `files` or `ignores`, so that [`RuleSet::with_path`] has an effect.
    pub fn has_path_filters(&self) -> bool {
        self.definitions.iter().any(|rule| rule.files.is_some() || !rule.ignores.is_empty())
    }

    /// False if no rule can match in `source`, so that it need not be parsed.
    pub fn may_match(&self, source: &[u8]) -> bool {
        self.index.may_match(source)
    }

    /// Every match of every rule in `parse`, in source order.
    pub fn find<'p>(&self, parse: &'p Parse) -> Vec<RuleMatch<'_, 'p>> {
        let matches = self.find_matches(&Analysis::new(parse), |_| true).into_iter();
        matches
            .map(|found| RuleMatch {
                rule: &self.definitions[found.pattern_index],
                found,
                fix: None,
            })
            .collect()
    }

    /// Like [`RuleSet::find`], with a fix that replaces only that match, for a linter. Unlike
    /// [`RuleSet::rewrite`], this does not check the file or the result for errors.
    pub fn find_with_fixes<'p>(&self, parse: &'p Parse) -> Vec<RuleMatch<'_, 'p>> {
        let (analysis, get_rule) = (Analysis::new(parse), |index| self.get_rule(index));
        let matches = self.find_matches(&analysis, |_| true);
        let fixable = matches.iter().filter(|it| self.definitions[it.pattern_index].has_fix());
        let fixable: Vec<_> = fixable.cloned().collect();
        let rewriter = FileRewriter::new(&analysis, &fixable, &get_rule, RewriteOptions::default());
        let mut fixes = rewriter.build_fixes().into_iter();
        let add_fix = |found: Match<'p>| {
            let rule = &self.definitions[found.pattern_index];
            RuleMatch { rule, found, fix: rule.has_fix().then(|| fixes.next()).flatten() }
        };
        matches.into_iter().map(add_fix).collect()
    }

    /// Applies every rule that has a fix, as [`Rule::rewrite_with`] applies one. If several match the
    /// same code, the first that is not skipped replaces it.
    pub fn rewrite(
        &self,
        parse: &Parse,
        options: RewriteOptions,
    ) -> Result<Rewritten, RewriteError> {
        let analysis = Analysis::new(parse);
        let matches = self.find_matches(&analysis, RuleDefinition::has_fix);
        let indices = (0..self.definitions.len()).filter(|&index| {
            self.definitions[index].has_fix() && self.is_selected(&self.definitions[index])
        });
        rewrite_matches(&analysis, &matches, &|index| self.get_rule(index), indices, options)
    }

    /// Whether the `files` and `ignores` of `definition` select the path of this set.
    fn is_selected(&self, definition: &RuleDefinition) -> bool {
        self.path.as_ref().is_none_or(|path| definition.applies_to(path))
    }

    fn find_matches<'p>(
        &self,
        analysis: &Analysis<'p>,
        is_enabled: fn(&RuleDefinition) -> bool,
    ) -> Vec<Match<'p>> {
        let get_pattern = |index: usize| {
            Some(&self.definitions[index])
                .filter(|it| is_enabled(it) && self.is_selected(it))
                .map(RuleDefinition::pattern)
        };
        self.index.find_matches(analysis, get_pattern)
    }

    fn get_rule(&self, index: usize) -> &Rule {
        self.definitions[index].rule().expect("only the matches of rules with a fix are replaced")
    }
}

impl RuleDefinition {
    /// Its `id`, which is unique in the set.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Its `message` as written, or else its id. See [`RuleMatch::message`].
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Its `note`: a longer explanation.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    /// Its `url`: a link to documentation.
    pub fn url(&self) -> Option<&str> {
        self.url.as_deref()
    }

    /// Its `severity`. Everything but `error` is a warning.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// Whether it has a `fix`.
    pub fn has_fix(&self) -> bool {
        self.rule().is_some()
    }

    /// Its `rule`, with its `constraints`.
    pub fn pattern(&self) -> &Pattern {
        match &self.action {
            Action::Search(pattern) => pattern,
            Action::Rewrite(rule) => rule.pattern(),
        }
    }

    /// Whether its `files` and `ignores` select the file at `path`.
    pub fn applies_to(&self, path: &Path) -> bool {
        let matches = |globs: &Vec<glob::Pattern>| globs.iter().any(|it| it.matches_path(path));
        self.files.as_ref().is_none_or(matches) && !matches(&self.ignores)
    }

    fn rule(&self) -> Option<&Rule> {
        match &self.action {
            Action::Search(_) => None,
            Action::Rewrite(rule) => Some(rule),
        }
    }
}

impl RuleMatch<'_, '_> {
    /// The range of the matched code.
    pub fn text_range(&self) -> TextRange {
        self.found.text_range()
    }

    /// The rule's message, in which each `$NAME` or `$$$NAME` of a capture is replaced by its text.
    pub fn message(&self) -> String {
        let parts =
            split_message(&self.rule.message).map(|(text, name)| match self.found.get(name) {
                Some(capture) => String::from_utf8_lossy(capture.bytes()),
                None => text.into(),
            });
        parts.collect()
    }
}

/// Splits `message` into parts. Each has the name of the metavariable that it is, or else `""`.
fn split_message(mut message: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let rest = message.trim_start_matches('$');
        let is_text = rest.len() == message.len();
        let is_end =
            |it: char| if is_text { it == '$' } else { !it.is_ascii_alphanumeric() && it != '_' };
        let (word, after) = rest.split_at(rest.find(is_end).unwrap_or(rest.len()));
        let part = &message[..message.len() - after.len()];
        message = after;
        (!part.is_empty()).then_some((part, if is_text { "" } else { word }))
    })
}
