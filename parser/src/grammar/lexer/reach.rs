//! Finds the token rules that earlier rules always shadow.

use std::collections::VecDeque;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::CompiledLexer;
use crate::grammar::{GrammarError, GrammarErrorKind};
use crate::lex::alphabet::Alphabet;
use crate::lex::nfa::{Frontier, Halt, Input, Nfa};
use crate::lex::tables::Tables;

/// The maximum number of NFA thread steps for one rule, and for all rules. A rule that needs more is
/// not analysed.
const MAX_WORK_PER_RULE: usize = 100_000;
const MAX_WORK: usize = 20_000_000;

/// A warning for each rule whose every match is also matched by an earlier rule of its mode.
pub(in crate::grammar) fn unreachable_tokens(lexer: &CompiledLexer) -> Vec<GrammarError> {
    let tables = &lexer.tables;
    let alphabet = Alphabet::new(tables);
    let inputs: Vec<_> =
        alphabet.samples().iter().map(|&p| Input::Char(p)).chain([Input::Eof]).collect();
    let mut warnings = Vec::new();
    let rules: usize = tables.modes.iter().map(|rules| rules.len()).sum();
    let allowance = MAX_WORK_PER_RULE.min(MAX_WORK / rules.max(1));
    for (mode, rules) in (0..).zip(tables.modes.iter()) {
        let mut search = Search {
            tables,
            inputs: &inputs,
            nfa: Nfa::default(),
            work_left: usize::MAX,
            frontiers: IndexSet::default(),
            edges: FxHashMap::default(),
        };

        let Ok(start) = search.step(&Frontier::default(), Input::Start(mode)) else { continue };
        search.frontiers.insert(start);
        for &rule in rules.iter() {
            search.work_left = allowance;
            if let Ok(Some((own, winner))) = search.find_shadowing_action(rule) {
                let [own, winner] =
                    [own, winner].map(|action| &lexer.action_rules[action as usize]);
                let kind = GrammarErrorKind::UnreachableToken {
                    name: own.text.clone(),
                    winner: winner.text.clone(),
                };
                warnings.push(GrammarError { kind, span: own.span });
            }
        }
    }
    warnings
}

struct Search<'a> {
    tables: &'a Tables,
    inputs: &'a [Input],
    nfa: Nfa,
    work_left: usize,
    /// The DFA of all rules of the mode, which the searches share. Index 0 is its start.
    frontiers: IndexSet<Frontier, FxBuildHasher>,
    edges: FxHashMap<(usize, Input), usize>,
}

impl Search<'_> {
    /// Returns an action of `rule` and one that shadows it, if no input selects `rule`.
    /// A rule that depends on a predicate, or that competes with one that does, is not analysed.
    fn find_shadowing_action(&mut self, rule: u32) -> Result<Option<(u32, u32)>, Halt> {
        let mut queue = VecDeque::from([(0, self.frontiers[0].only(rule))]);
        let mut seen = FxHashSet::default();
        let mut shadowing_action = None;
        while let Some((all, alone)) = queue.pop_front() {
            for &input in self.inputs {
                let own = self.step(&alone, input)?;
                if own.thread_count() == 0 && own.accept.is_none() {
                    continue;
                }
                let next = self.follow_edge(all, input)?;
                let winner = self.frontiers[next].accept;
                if own.accept.is_some() && own.accept == winner {
                    return Ok(None);
                }
                shadowing_action = shadowing_action.or(own.accept.zip(winner));
                if own.thread_count() > 0 && seen.insert(next) {
                    queue.push_back((next, own));
                }
            }
        }
        Ok(shadowing_action)
    }

    /// Returns the index of the frontier after `input` from the one at index `from`.
    fn follow_edge(&mut self, from: usize, input: Input) -> Result<usize, Halt> {
        if let Some(&to) = self.edges.get(&(from, input)) {
            return Ok(to);
        }
        self.spend_work(self.frontiers[from].thread_count())?;
        let next = self.nfa.step(self.tables, &self.frontiers[from], input, &[])?;
        let (work, to) = (next.thread_count(), self.frontiers.insert_full(next).0);
        self.edges.insert((from, input), to);
        self.spend_work(work).map(|()| to)
    }

    fn spend_work(&mut self, work: usize) -> Result<(), Halt> {
        self.work_left = self.work_left.checked_sub(work).ok_or(Halt::TooComplex)?;
        Ok(())
    }

    fn step(&mut self, from: &Frontier, input: Input) -> Result<Frontier, Halt> {
        let next = self.nfa.step(self.tables, from, input, &[])?;
        self.spend_work(1 + from.thread_count() + next.thread_count())?;
        Ok(next)
    }
}
