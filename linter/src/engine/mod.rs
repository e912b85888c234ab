//! The engine: rule definitions, dispatch, suppressions and the fix loop. It knows no rule.

mod context;
mod example;
mod fix;
mod incremental;
mod kind_index;
mod linter;
mod outline;
mod patterns;
mod recovery;
mod rule;
mod rule_set;
mod suppression;

pub use context::{Context, Report};
pub use example::{Example, ExampleError};
pub use fix::{FixError, FixOutcome, apply_verified_fix, is_fixable};
pub use incremental::IncrementalLinter;
pub use linter::Linter;
pub use rule::{Category, Level, OptionDefault, OptionValue, Rule, RuleOption};
pub use rule_set::{RuleSet, RuleSetError, Suggestion};
pub(crate) use suppression::UNUSED_SUPPRESSION;
