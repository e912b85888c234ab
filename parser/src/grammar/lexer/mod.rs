//! Compiles lexer rules into the [`Tables`] that the lexer runs.

mod charset;
pub(super) mod check;
mod commands;
mod reach;
#[cfg(test)]
mod tests;

use indexmap::IndexSet;
use phront_syntax::RawKind;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use self::charset::CharSet;
pub(super) use self::reach::unreachable_tokens;
use super::condition::Condition;
use super::model::{Alternative, Atom, CharItem, Element, Name, Repeat, Rule, Setting, Span};
use super::tokens::TokenTable;
use super::{GrammarError, GrammarErrorKind};
use crate::hooks::code::trim_action;
use crate::lex::tables::{Action, HookCall, LexerNames, State, Tables};

/// A compiled lexer.
#[derive(Debug)]
pub(crate) struct CompiledLexer {
    pub tables: Tables,
    /// The rule that each action belongs to.
    pub action_rules: Vec<Name>,
}

/// What the arguments of commands can name.
struct Names<'a> {
    tokens: &'a TokenTable,
    channels: Vec<SmolStr>,
    modes: IndexSet<SmolStr>,
}

/// Compiles `rules`, whose tokens are in `tokens` already. Errors are added to `errors`.
pub(super) fn compile(
    rules: &[Rule],
    options: &[Setting],
    channels: &[Name],
    tokens: &TokenTable,
    errors: &mut Vec<GrammarError>,
) -> CompiledLexer {
    let own_channels = channels.iter().map(|name| name.text.clone());
    let channels =
        ["DEFAULT_TOKEN_CHANNEL", "HIDDEN"].map(SmolStr::new).into_iter().chain(own_channels);
    let own_modes = rules.iter().filter_map(|rule| Some(rule.mode.as_ref()?.text.clone()));
    let names = Names {
        tokens,
        channels: channels.collect::<IndexSet<_>>().into_iter().collect(),
        modes: std::iter::once("DEFAULT_MODE".into()).chain(own_modes).collect(),
    };
    let mut compiler = Compiler {
        rules: rules
            .iter()
            .zip(0..)
            .map(|(rule, index)| (rule.name.text.as_str(), index))
            .collect(),
        tables: Tables {
            modes: vec![Default::default(); names.modes.len()].into(),
            ..Tables::default()
        },
        sets: FxHashMap::default(),
        properties: FxHashMap::default(),
        predicates: IndexSet::new(),
        hooks: IndexSet::new(),
        in_fragment: false,
        ignore_case: false,
        errors,
    };
    let ignore_case = compiler.case_option(options).unwrap_or(false);
    let mut action_rules = Vec::new();
    let mut starts = Vec::new();
    for rule in rules {
        compiler.ignore_case = compiler.case_option(&rule.options).unwrap_or(ignore_case);
        let start = compiler.rule(rule, &names);
        action_rules.resize(compiler.tables.actions.len(), rule.name.clone());
        if !rule.fragment {
            let mode = rule.mode.as_ref().and_then(|mode| names.modes.get_index_of(&mode.text));
            compiler.tables.modes.to_mut()[mode.unwrap_or(0)].to_mut().push(start);
        }
        starts.push(start);
    }
    for state in compiler.tables.states.to_mut() {
        if let State::Call(rule, _) = state {
            *rule = starts[*rule as usize];
        }
    }
    let names = LexerNames {
        channels: names.channels,
        modes: names.modes.into_iter().collect(),
        predicates: compiler.predicates.into_iter().collect(),
        hooks: compiler.hooks.into_iter().collect(),
    };
    CompiledLexer { tables: Tables { names, ..compiler.tables }, action_rules }
}

/// Builds from the end of a rule to its start: each method takes the state that comes `next`, and
/// returns the state to enter. Until all rules are built, a call holds its rule's number.
struct Compiler<'a> {
    rules: FxHashMap<&'a str, u32>,
    tables: Tables,
    /// The range of each set in `tables.ranges`.
    sets: FxHashMap<CharSet, (u32, u32)>,
    properties: FxHashMap<SmolStr, Option<CharSet>>,
    predicates: IndexSet<SmolStr>,
    hooks: IndexSet<SmolStr>,
    in_fragment: bool,
    ignore_case: bool,
    errors: &'a mut Vec<GrammarError>,
}

impl Compiler<'_> {
    fn case_option(&mut self, options: &[Setting]) -> Option<bool> {
        let Setting { key, value } = options.iter().rfind(|o| o.key.text == "caseInsensitive")?;
        let parsed = value.parse().ok();
        if parsed.is_none() {
            let expected = "`true` or `false`";
            self.error(GrammarErrorKind::Unexpected { expected, found: value.clone() }, key.span);
        }
        parsed
    }

    fn rule(&mut self, rule: &Rule, names: &Names) -> u32 {
        let kind = names.tokens.named(&rule.name.text).unwrap_or(RawKind::ERROR);
        let mut entries = Vec::new();
        self.in_fragment = rule.fragment;
        for alternative in &rule.alternatives {
            let stop = self.add(State::Stop(self.tables.actions.len() as u32));
            entries.push(self.sequence(alternative, stop));
            let is_hook = |state: &&State| matches!(state, State::Hook(..));
            let mut passed = self.tables.states[stop as usize..].iter().filter(is_hook);
            let ends_with_action = matches!(alternative.elements.last(), Some(Element { atom: Atom::Action(code), repeat: Repeat::Once, .. }) if !trim_action(code).is_empty());
            let hooks = match (passed.next(), passed.next()) {
                (None, _) => HookCall::NoHook,
                (Some(&State::Hook(hook, _)), None) if ends_with_action => HookCall::Trailing(hook),
                _ => HookCall::Traced,
            };
            match commands::action(kind, &alternative.commands, names) {
                Ok(action) => self.tables.actions.to_mut().push(Action { hooks, ..action }),
                Err(error) => self.errors.push(error),
            }
        }
        self.choice(entries)
    }

    fn choice(&mut self, entries: Vec<u32>) -> u32 {
        let entry =
            entries.into_iter().rev().reduce(|rest, first| self.add(State::Split(first, rest)));
        entry.expect("a block has an alternative")
    }

    fn sequence(&mut self, alternative: &Alternative, next: u32) -> u32 {
        alternative.elements.iter().rfold(next, |next, element| self.element(element, next))
    }

    fn element(&mut self, element: &Element, next: u32) -> u32 {
        let split = |body| {
            if element.greedy { State::Split(body, next) } else { State::LazySplit(next, body) }
        };
        match element.repeat {
            Repeat::Once => self.atom(element, next),
            Repeat::Optional => {
                let body = self.atom(element, next);
                self.add(split(body))
            }
            Repeat::ZeroOrMore | Repeat::OneOrMore => {
                let again = self.add(split(next));
                let body = self.atom(element, again);
                self.tables.states.to_mut()[again as usize] = split(body);
                if element.repeat == Repeat::OneOrMore { body } else { again }
            }
        }
    }

    fn atom(&mut self, element: &Element, next: u32) -> u32 {
        match &element.atom {
            Atom::Token(name) if name == "EOF" => self.add(State::Eof(next)),
            Atom::Token(name) => match self.rules.get(name.as_str()) {
                Some(&rule) => self.add(State::Call(rule, next)),
                None => {
                    self.error(GrammarErrorKind::UnknownRule { name: name.clone() }, element.span);
                    self.take(CharSet::any(), next)
                }
            },
            Atom::Rule { name, .. } => {
                self.error(
                    GrammarErrorKind::ParserRuleInLexer { name: name.clone() },
                    element.span,
                );
                self.take(CharSet::any(), next)
            }
            Atom::Literal(points) => points.iter().rfold(next, |next, &point| {
                self.take(CharSet::new(self.cases(point, point).into()), next)
            }),
            Atom::CharSet(_) => {
                let set = self.union(std::slice::from_ref(element));
                self.take(set, next)
            }
            Atom::Not(members) => {
                let set = self.union(members);
                self.take(set.complement(), next)
            }
            Atom::Wildcard => self.take(CharSet::any(), next),
            Atom::Block(alternatives) => {
                if let Some(command) = alternatives.iter().find_map(|a| a.commands.first()) {
                    self.error(GrammarErrorKind::NestedCommand, command.name.span);
                }
                let entries = alternatives.iter().map(|a| self.sequence(a, next)).collect();
                self.choice(entries)
            }
            Atom::Predicate(code) => {
                let (Condition::Named(name), expected) = Condition::read(code) else {
                    self.error(GrammarErrorKind::LookaheadInLexer, element.span);
                    return next;
                };
                let predicate = self.predicates.insert_full(name.into()).0 as u32;
                self.add(State::Predicate(predicate, expected, next))
            }
            Atom::Action(code) if self.in_fragment || trim_action(code).is_empty() => next,
            Atom::Action(code) => {
                let hook = self.hooks.insert_full(trim_action(code).into()).0 as u32;
                self.add(State::Hook(hook, next))
            }
        }
    }

    fn union(&mut self, members: &[Element]) -> CharSet {
        let mut ranges = Vec::new();
        for member in members {
            match &member.atom {
                Atom::Literal(points) if points.len() == 1 => {
                    ranges.extend(self.cases(points[0], points[0]))
                }
                Atom::CharSet(items) => {
                    for item in items {
                        self.add_item(item, member.span, &mut ranges);
                    }
                }
                _ => self.error(GrammarErrorKind::InvalidSetMember, member.span),
            }
        }
        CharSet::new(ranges)
    }

    fn add_item(&mut self, item: &CharItem, span: Span, ranges: &mut Vec<(u32, u32)>) {
        match item {
            &CharItem::Range(first, last) => ranges.extend(self.cases(first, last)),
            CharItem::Property { name, negated } => {
                match self.properties.entry(name.clone()).or_insert_with(|| CharSet::property(name))
                {
                    Some(set) if *negated => ranges.extend(set.complement().0),
                    Some(set) => ranges.extend(&set.0),
                    None => {
                        self.error(GrammarErrorKind::UnknownProperty { name: name.clone() }, span)
                    }
                }
            }
        }
    }

    fn cases(&self, first: u32, last: u32) -> [(u32, u32); 2] {
        if self.ignore_case { charset::both_cases(first, last) } else { [(first, last); 2] }
    }

    fn take(&mut self, set: CharSet, next: u32) -> u32 {
        let ranges = self.tables.ranges.to_mut();
        let &mut (from, to) = self.sets.entry(set).or_insert_with_key(|set| {
            ranges.extend(&set.0);
            ((ranges.len() - set.0.len()) as u32, ranges.len() as u32)
        });
        self.add(State::Match(from, to, next))
    }

    fn add(&mut self, state: State) -> u32 {
        self.tables.states.to_mut().push(state);
        self.tables.states.len() as u32 - 1
    }

    fn error(&mut self, kind: GrammarErrorKind, span: Span) {
        self.errors.push(GrammarError { kind, span });
    }
}
