//! Decides, for the matches of any number of rules in one file, which are safe and what replaces them.

use std::collections::BTreeMap;

use phront_syntax::edit::Fix;
use phront_syntax::{TextRange, TextSize};
use rustc_hash::FxHashMap;

use super::analysis::Analysis;
use super::class_rename::rename_class;
use super::classify::is_type;
use super::compile::Shape;
use super::names::{NameWriter, apply_spellings};
use super::parameter::restore_reference;
use super::plan::plan_replacement;
use super::render::{Locator, Plan, Renderer, SourceFile};
use super::rule::Replacement;
use super::safety::{Templates, VariableIndex};
use super::segment::Segment;
use super::site::Site;
use super::variables::{VariableScopes, variable_name};
use super::{Match, RewriteOptions, Rule, RuleFix, SkipReason};
use crate::edit::layout;
use crate::edit::position::Position;

/// Matches that are replaced all together or not at all: a pattern's index, and that of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Group {
    /// The occurrences of a variable in a scope.
    Variable(usize, usize),
    /// A `use` clause, and the references that use it.
    Import(usize, usize),
}

/// What is known about a match before it is rendered.
#[derive(Default)]
pub(super) struct Decision {
    /// Why the match is skipped, unless that is overridden.
    pub skip_reason: Option<SkipReason>,
    pub group: Option<Group>,
    /// Edits outside the match: imports, or the removal of a list item with its separator.
    pub side_fix: Option<Fix>,
    /// The new text, if it does not come from the replacement's template.
    text: Option<Vec<u8>>,
    spellings: Vec<(TextRange, Vec<u8>)>,
}

pub(super) struct FileRewriter<'a, 'p> {
    pub file: SourceFile<'p>,
    /// Sorted by range, outer before inner.
    pub matches: &'a [Match<'p>],
    pub decisions: Vec<Decision>,
    pub options: RewriteOptions,
    /// Returns the rule of a pattern index.
    get_rule: &'a dyn Fn(usize) -> &'a Rule,
}

impl<'a, 'p> FileRewriter<'a, 'p> {
    pub(super) fn new(
        analysis: &Analysis<'p>,
        matches: &'a [Match<'p>],
        get_rule: &'a dyn Fn(usize) -> &'a Rule,
        options: RewriteOptions,
    ) -> Self {
        let decisions = matches.iter().map(|_| Decision::default()).collect();
        let mut rewriter =
            Self { file: SourceFile::new(analysis.parse), matches, decisions, options, get_rule };
        let mut indices_by_program = BTreeMap::<_, Vec<_>>::new();
        for (index, found) in matches.iter().enumerate() {
            indices_by_program
                .entry((found.pattern_index, found.program_index))
                .or_default()
                .push(index);
        }
        let mut writer = NameWriter::new(analysis, options.import);
        for indices in indices_by_program.values() {
            let Some((templates, replacement)) = rewriter.find_replacement(indices[0]) else {
                continue;
            };
            match templates.pattern.shape {
                Shape::Class(_) => {
                    indices.iter().for_each(|&it| writer.exclude_import(&matches[it]))
                }
                _ => writer.reserve_names(&replacement.names),
            }
        }
        let variables = VariableIndex::new(analysis);
        for indices in indices_by_program.values() {
            rewriter.decide_matches(indices, &mut writer, &variables);
        }
        rewriter.check_nested_matches();
        rewriter.check_new_names();
        let group_reasons =
            rewriter.decisions.iter().filter_map(|it| it.group.zip(it.skip_reason.clone()));
        let group_reasons: FxHashMap<_, _> = group_reasons.rev().collect();
        for decision in rewriter.decisions.iter_mut().filter(|it| it.skip_reason.is_none()) {
            decision.skip_reason =
                decision.group.and_then(|group| group_reasons.get(&group).cloned());
        }
        rewriter
    }

    fn find_replacement(&self, index: usize) -> Option<(Templates<'a>, &'a Replacement)> {
        let found = &self.matches[index];
        let rule = (self.get_rule)(found.pattern_index);
        let replacement = rule.replacements[found.program_index].as_ref()?;
        let pattern = &rule.pattern().programs[found.program_index];
        Some((Templates { pattern, replacement: &replacement.template }, replacement))
    }

    /// Decides the matches at `indices`, which are all those of one program.
    fn decide_matches(
        &mut self,
        indices: &[usize],
        writer: &mut NameWriter<'_, 'p>,
        variables: &VariableIndex<'_, 'p>,
    ) {
        let Some((templates, replacement)) = self.find_replacement(indices[0]) else { return };
        let (template, parse) = (templates.replacement, writer.analysis.parse);
        if let (Shape::Class(old), Some(new)) = (&templates.pattern.shape, &replacement.new_class) {
            let matches = Vec::from_iter(indices.iter().map(|&index| &self.matches[index]));
            for (&index, renamed) in indices.iter().zip(rename_class(old, new, &matches, writer)) {
                self.decisions[index] = Decision {
                    skip_reason: renamed.skip_reason,
                    group: renamed
                        .clause_index
                        .map(|it| Group::Import(matches[0].pattern_index, it)),
                    side_fix: renamed.spelling.import,
                    text: Some(renamed.spelling.text),
                    spellings: Vec::new(),
                };
            }
            return;
        }
        let new_name = template.plain_variable().map(variable_name);
        let scopes = (templates.pattern.root_variable()).map(|variable| {
            let name = variable_name(variable);
            let mut scopes = VariableScopes::new(&writer.analysis.model, name, new_name);
            if new_name.is_some_and(|it| it != name) && !templates.pattern.constraints.is_empty() {
                let pattern_index = self.matches[indices[0]].pattern_index;
                let matches = self.matches.iter().filter(|it| it.pattern_index == pattern_index);
                let matched_indices = matches.map(|it| it.node.index()).collect();
                scopes.block_partial_renames(writer.analysis, templates.pattern, &matched_indices);
            }
            scopes
        });
        for &index in indices {
            let (found, decision) = (&self.matches[index], &mut self.decisions[index]);
            decision.skip_reason = (scopes.as_ref().and_then(|it| it.skip_reason(found).cloned()))
                .or_else(|| replacement.checks.check_match(templates, found, variables).err());
            let scopes = scopes.as_ref().filter(|_| new_name.is_some());
            decision.group =
                scopes.map(|it| Group::Variable(found.pattern_index, it.scope_of(found.node)));
            if replacement.removes_item {
                decision.text = Some(layout::text(parse, found.range).into());
                decision.side_fix = writer.editor.remove(&found.node).ok();
                decision.skip_reason = decision
                    .side_fix
                    .is_none()
                    .then_some(SkipReason::DoesNotFit)
                    .or(decision.skip_reason.take());
            } else if matches!(templates.pattern.shape, Shape::Class(_))
                && (found.is_in_comment() || !is_type(found.node))
            {
                decision.skip_reason = Some(SkipReason::DoesNotFit);
            }
            for (range, spelling) in writer.spell_names(&replacement.names, found) {
                decision.spellings.push((range, spelling.text));
                let imports = decision.side_fix.take().into_iter().chain(spelling.import);
                decision.side_fix = imports.reduce(Fix::and);
            }
        }
    }

    /// Two rules must not rename different variables of one scope to the same name.
    fn check_new_names(&mut self) {
        let mut owners = FxHashMap::default();
        for index in 0..self.matches.len() {
            if let Some(Group::Variable(pattern_index, scope)) = self.decisions[index].group
                && let Some((templates, _)) = self.find_replacement(index)
                && let Some(name) = templates.replacement.plain_variable().map(variable_name)
                && *owners.entry((scope, name)).or_insert(pattern_index) != pattern_index
            {
                let name = String::from_utf8_lossy(name).into();
                self.decisions[index]
                    .skip_reason
                    .get_or_insert(SkipReason::CapturesVariable { name });
            }
        }
    }

    /// A match inside a capture ends up inside the replacement of the outer match.
    fn check_nested_matches(&mut self) {
        // The end of the outermost open match of each replacement.
        let mut enclosing = Vec::<(&Replacement, TextSize)>::new();
        for (index, found) in self.matches.iter().enumerate() {
            let Some((_, replacement)) = self.find_replacement(index) else { continue };
            enclosing.retain(|&(_, end)| found.range.start() < end);
            let skip_reason = &mut self.decisions[index].skip_reason;
            if skip_reason.is_none() {
                *skip_reason = enclosing
                    .iter()
                    .find_map(|(outer, _)| replacement.checks.check_nesting(&outer.checks).err());
            }
            if skip_reason.is_none()
                && !enclosing.iter().any(|&(outer, _)| std::ptr::eq(outer, replacement))
            {
                enclosing.push((replacement, found.range.end()));
            }
        }
    }

    /// Plans match `index` at `position`, whether or not its decision has a skip reason.
    pub(super) fn plan_match(
        &self,
        index: usize,
        position: Position,
        allow_unsafe: bool,
    ) -> Result<Plan<'a, 'p>, SkipReason> {
        let (found, decision) = (&self.matches[index], &self.decisions[index]);
        let (templates, replacement) =
            self.find_replacement(index).ok_or(SkipReason::DoesNotFit)?;
        let template = &replacement.template;
        if let Some(text) = &decision.text {
            if decision.side_fix.is_none()
                && layout::comments(self.file.layout.parse, found.range).next().is_some()
                && !found.is_in_comment()
            {
                return Err(SkipReason::DropsComment);
            }
            let segments = vec![Segment::Bytes(text.as_slice().into())];
            return Ok(Plan { match_index: index, range: found.range, template, segments });
        }
        self.file.grouping_index.check_match(found, template)?;
        let site = Site::new(found, template, position)?;
        let segments = plan_replacement(&self.file.layout, template, found, &site)?;
        let (effect, nullsafe_index) = (&replacement.chain_effect, &self.file.nullsafe_index);
        if !allow_unsafe && effect.changes_short_circuit(found, site.position, nullsafe_index) {
            return Err(SkipReason::ChangesShortCircuit);
        }
        let mut segments = apply_spellings(segments, &decision.spellings);
        restore_reference(templates.pattern, template, found, &mut segments)?;
        Ok(Plan { match_index: index, range: site.range, template, segments })
    }

    /// For each match, why it is skipped before anything is rendered. A reason that cannot be
    /// overridden takes precedence.
    pub(super) fn list_rejections(&self) -> impl Iterator<Item = Option<SkipReason>> {
        let mut locator = Locator::default();
        self.decisions.iter().enumerate().map(move |(index, decision)| {
            match decision.skip_reason.clone()? {
                reason if !reason.is_overridable() => Some(reason),
                _ if self.options.allow_unsafe => None,
                reason => {
                    let position = locator.locate(self.matches[index].node, self.file.layout.parse);
                    self.plan_match(index, position, true).err().or(Some(reason))
                }
            }
        })
    }

    /// For each match, a fix that replaces it and no match inside it. The first match of an import's
    /// group has the edits of the whole group.
    pub(super) fn build_fixes(&self) -> Vec<Result<RuleFix, SkipReason>> {
        let (mut locator, mut first_indices) = (Locator::default(), FxHashMap::default());
        let mut fixes = Vec::<Result<RuleFix, SkipReason>>::new();
        for (index, found) in self.matches.iter().enumerate() {
            let mut result =
                self.build_fix(index, locator.locate(found.node, self.file.layout.parse));
            if let Some(group @ Group::Import(..)) = self.decisions[index].group {
                let first_index = *first_indices.entry(group).or_insert(index);
                match (fixes.get_mut(first_index), &mut result) {
                    (Some(Ok(all)), Ok(own)) => {
                        all.fix = std::mem::take(&mut all.fix).and(std::mem::take(&mut own.fix))
                    }
                    (Some(all), Err(reason)) => *all = Err(reason.clone()),
                    (Some(Err(reason)), own) => *own = Err(reason.clone()),
                    (None, _) => {}
                }
            }
            fixes.push(result);
        }
        fixes
    }

    fn build_fix(&self, index: usize, position: Position) -> Result<RuleFix, SkipReason> {
        let Decision { skip_reason, side_fix, .. } = &self.decisions[index];
        let mut unsafe_reason = skip_reason.clone();
        if let Some(reason) = unsafe_reason.take_if(|reason| !reason.is_overridable()) {
            return Err(reason);
        }
        let plan = match self.plan_match(index, position, false) {
            Err(reason) if reason.is_overridable() => {
                unsafe_reason.get_or_insert(reason);
                self.plan_match(index, position, true)
            }
            result => result,
        };
        let fix = Renderer::render_fix(&self.file, &self.matches[index], plan?)?;
        Ok(RuleFix { fix: side_fix.clone().unwrap_or_default().and(fix), unsafe_reason })
    }
}
