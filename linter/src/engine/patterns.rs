//! Runs the rules of a rule file as lint rules.

use phront_edit::search::{self, RuleDefinition};
use phront_syntax::diagnostic::Severity;
use rustc_hash::FxHashMap;

use super::{Context, Level, Rule, RuleSet, RuleSetError};
use crate::finding::Applicability;

/// The rules of a file. They are searched for together, outside the traversal.
#[derive(Clone, Debug)]
pub(super) struct PatternGroup {
    definitions: search::RuleSet,
    /// The index of each rule's entry, by its id.
    indices: FxHashMap<&'static str, usize>,
}

impl RuleSet {
    /// Adds the rules of a rule file. Each `id` is a code, and each `severity` a default level.
    ///
    /// Their ids and documentation stay in memory until the program ends, since codes are `'static`.
    ///
    /// ```
    /// use phront::lint::{Linter, builtin_rules};
    ///
    /// let parse = phront::parse(b"<?php echo sizeof($list);");
    /// let yaml = "{ id: no-sizeof, message: Use count($A), rule: { pattern: sizeof($A) } }";
    /// let mut rules = builtin_rules();
    /// rules.register_patterns(&phront::search::RuleSet::from_yaml(yaml, parse.options())?)?;
    /// assert_eq!(Linter::new(&rules).lint(&parse)[0].to_string(), "Use count($list)");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If an id is invalid as a code, or already registered.
    pub fn register_patterns(&mut self, definitions: &search::RuleSet) -> Result<(), RuleSetError> {
        let mut indices = FxHashMap::default();
        for rule in definitions.rules().iter().map(convert_definition) {
            indices.insert(rule.code, self.entries.len());
            self.register(rule)?;
        }
        self.pattern_groups.push(PatternGroup { definitions: definitions.clone(), indices });
        Ok(())
    }
}

fn convert_definition(definition: &RuleDefinition) -> Rule {
    let details = Vec::from_iter(definition.note().into_iter().chain(definition.url()));
    Rule {
        code: definition.id().to_owned().leak(),
        summary: definition.message().trim_end_matches(['.', '\n']).to_owned().leak(),
        details: details.join("\n\n").leak(),
        level: if definition.severity() == Severity::Error { Level::Error } else { Level::Warning },
        ..Rule::DEFAULT
    }
}

/// Reports the matches of the enabled pattern rules of `rules`.
pub(super) fn report_matches(context: &Context<'_>, rules: &RuleSet) {
    let (parse, is_enabled) =
        (context.parse(), |index: usize| rules.entries[index].level != Level::Off);
    for PatternGroup { definitions, indices } in &rules.pattern_groups {
        if !indices.values().any(|&index| is_enabled(index))
            || !definitions.may_match(parse.source())
        {
            continue;
        }
        let needs_fixes = context.needs_fixes() && !parse.has_syntax_errors();
        for found in
            if needs_fixes { definitions.find_with_fixes(parse) } else { definitions.find(parse) }
        {
            let Some(&index) = indices.get(found.rule.id()).filter(|&&index| is_enabled(index))
            else {
                continue;
            };
            context.rule_index.set(index);
            let report = context.report(found.text_range(), found.message());
            if let Some(Ok(fix)) = found.fix {
                let applicability =
                    if fix.is_safe() { Applicability::Safe } else { Applicability::Unsafe };
                report.with_fix_as(applicability, |_| Some(fix.fix));
            }
        }
    }
}
