//! The registered rules, with their levels and options.

use std::fmt::{self, Debug, Display};
use std::mem::discriminant;
use std::sync::Arc;

use phront_php::FlatNode;

use super::patterns::PatternGroup;
use super::{Context, Level, OptionValue, Rule, UNUSED_SUPPRESSION};

type SharedCheck = Arc<dyn for<'p> Fn(&Context<'p>, FlatNode<'p>) -> Option<()> + Send + Sync>;

/// Rules, with their levels and options. [`builtin_rules`](crate::builtin_rules) returns Phront's
/// own, and the default is empty.
///
/// ```
/// use phront::lint::{Level, OptionValue, builtin_rules};
///
/// let mut rules = builtin_rules();
/// rules.set_level("complexity", Level::Error)?;
/// rules.set_option("complexity", "max", OptionValue::Integer(10))?;
///
/// let error = rules.set_level("unused-imports", Level::Off).unwrap_err();
/// assert_eq!(error.to_string(), "unknown rule `unused-imports`; did you mean `unused-import`?");
/// # Ok::<(), phront::lint::RuleSetError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct RuleSet {
    pub(super) entries: Vec<Entry>,
    pub(super) pattern_groups: Vec<PatternGroup>,
}

#[derive(Clone)]
pub(super) struct Entry {
    pub rule: Rule,
    /// Replaces `rule.check`.
    pub closure: Option<SharedCheck>,
    pub level: Level,
    /// Whether the rule runs only to find out which suppressions are used.
    pub is_silent: bool,
    /// Parallel to `rule.options`.
    pub options: Vec<OptionValue>,
}

impl Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} {:?}", self.rule.code, self.level, self.options)
    }
}

/// Why a [`RuleSet`] rejects a change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleSetError {
    /// A rule's code cannot be written in a suppression comment.
    #[error("the rule code `{0}` must consist of ASCII letters and digits, joined by `-` or `_`")]
    InvalidCode(&'static str),
    /// Two rules have this code.
    #[error("the rule `{0}` is already registered")]
    DuplicateRule(&'static str),
    /// No rule has this code.
    #[error("unknown rule `{0}`{1}")]
    UnknownRule(String, Suggestion),
    /// The rule has no option of this name.
    #[error("the rule `{0}` has no option `{1}`{2}")]
    UnknownOption(&'static str, String, Suggestion),
    /// The value of this option must have the type that the second field describes.
    #[error("the option `{0}` must be {1}")]
    OptionType(&'static str, &'static str),
}

/// The known name that is most similar to a misspelled one. It displays as the end of a message,
/// ``; did you mean `name`?``, or as nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion(pub Option<String>);

impl Suggestion {
    /// Searches `candidates` for one that is similar to `name`.
    pub fn find<'c>(name: &str, candidates: impl IntoIterator<Item = &'c str>) -> Self {
        let name = name.to_ascii_lowercase();
        let scored = candidates.into_iter().map(|it| (strsim::jaro_winkler(&name, it), it));
        let best = scored.filter(|(score, _)| *score > 0.8).max_by(|a, b| a.0.total_cmp(&b.0));
        Self(best.map(|(_, candidate)| candidate.into()))
    }
}

impl Display for Suggestion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|name| write!(f, "; did you mean `{name}`?"))
    }
}

impl RuleSet {
    /// Adds `rule`, with its default level and options.
    ///
    /// # Errors
    /// If its code is invalid or already registered.
    pub fn register(&mut self, rule: Rule) -> Result<(), RuleSetError> {
        self.push_entry(rule, None)
    }

    /// Like [`RuleSet::register`], for a rule with state: `check` replaces [`Rule::check`].
    ///
    /// # Errors
    /// If its code is invalid or already registered.
    pub fn register_closure(
        &mut self,
        rule: Rule,
        check: impl for<'p> Fn(&Context<'p>, FlatNode<'p>) -> Option<()> + Send + Sync + 'static,
    ) -> Result<(), RuleSetError> {
        self.push_entry(rule, Some(Arc::new(check)))
    }

    /// All rules, also the disabled ones, in the order of their registration.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Rule> {
        self.entries.iter().map(|entry| &entry.rule)
    }

    /// Returns the rule with this `code`.
    ///
    /// # Errors
    /// If there is none.
    pub fn find(&self, code: &str) -> Result<&Rule, RuleSetError> {
        Ok(&self.entries[self.find_index(code)?].rule)
    }

    /// Enables or disables the rule with this `code`.
    ///
    /// # Errors
    /// If there is none.
    pub fn set_level(&mut self, code: &str, level: Level) -> Result<(), RuleSetError> {
        let index = self.find_index(code)?;
        (self.entries[index].level, self.entries[index].is_silent) = (level, false);
        Ok(())
    }

    /// Sets the option `name` of the rule with this `code`.
    ///
    /// # Errors
    /// If there is no such rule or option, or if `value` has the wrong type.
    pub fn set_option(
        &mut self,
        code: &str,
        name: &str,
        value: OptionValue,
    ) -> Result<(), RuleSetError> {
        let index = self.find_index(code)?;
        let Entry { rule, options, .. } = &mut self.entries[index];
        let names = || rule.options.iter().map(|option| option.name);
        let Some((name, current)) = names().zip(options).find(|(known, _)| *known == name) else {
            let suggestion = Suggestion::find(name, names().chain(["level"]));
            return Err(RuleSetError::UnknownOption(rule.code, name.into(), suggestion));
        };
        if discriminant(current) != discriminant(&value) {
            return Err(RuleSetError::OptionType(name, current.describe_type()));
        }
        *current = value;
        Ok(())
    }

    /// Reports only the rules with these `codes`, and enables those of them that are off.
    ///
    /// # Errors
    /// If a code is unknown. The set is then unchanged.
    pub fn select_only(&mut self, codes: &[impl AsRef<str>]) -> Result<(), RuleSetError> {
        codes.iter().try_for_each(|code| self.find_index(code.as_ref()).map(drop))?;
        let is_selected = |code| codes.iter().any(|selected| selected.as_ref() == code);
        for entry in &mut self.entries {
            entry.is_silent = !is_selected(entry.rule.code);
            if entry.is_silent && !is_selected(UNUSED_SUPPRESSION.code) {
                entry.level = Level::Off;
            } else if !entry.is_silent && entry.level == Level::Off {
                entry.level = Level::Warning;
            }
        }
        Ok(())
    }

    pub(super) fn find_index(&self, code: &str) -> Result<usize, RuleSetError> {
        self.iter().position(|rule| rule.code == code).ok_or_else(|| {
            let suggestion = Suggestion::find(code, self.iter().map(|rule| rule.code));
            RuleSetError::UnknownRule(code.into(), suggestion)
        })
    }

    fn push_entry(&mut self, rule: Rule, closure: Option<SharedCheck>) -> Result<(), RuleSetError> {
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        if !rule.code.starts_with(|first: char| first.is_ascii_alphanumeric())
            || !rule.code.bytes().all(is_allowed)
        {
            return Err(RuleSetError::InvalidCode(rule.code));
        }
        if self.iter().any(|other| other.code == rule.code) {
            return Err(RuleSetError::DuplicateRule(rule.code));
        }
        let options = rule.options.iter().map(|option| option.default.into()).collect();
        self.entries.push(Entry { rule, closure, level: rule.level, is_silent: false, options });
        Ok(())
    }
}
