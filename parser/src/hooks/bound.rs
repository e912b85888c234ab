//! Hooks that are indexed by the numbers of a grammar's predicates and actions.

use std::fmt;
use std::sync::Arc;

use phront_syntax::Kind;
use smol_str::SmolStr;

use super::builder::{LexerAction, LexerPredicate};
use super::{CurrentToken, HookError, Hooks, NameKind, Names, ParseContext};
use crate::atn::{PredicateId, RuleId};
use crate::interpret::hooks::{ActiveHooks, HookState, ParserHookTable, StateFactory};
use crate::lex::control::ScanHooks;
use crate::lex::{LexContext, Lexed, Lexer};
use crate::parse::parse_with_hooks;
use crate::{Input, Parse, Parser, Predicates, Runtime};

type PredicateDispatcher = Box<dyn Fn(PredicateId, Input<'_>) -> bool + Send + Sync>;

/// The hooks of a grammar, for [`Parser::with_hooks`].
pub struct BoundHooks {
    lexer_states: Vec<StateFactory>,
    /// `None` for `{true}?` and `{false}?`.
    lexer_predicates: Vec<Option<LexerPredicate>>,
    /// Whether each lexer predicate is `{true}?`.
    lexer_constants: Vec<bool>,
    lexer_actions: Vec<Option<LexerAction>>,
    token_callbacks: Vec<LexerAction>,
    predicates: PredicateDispatcher,
    parser: Arc<ParserHookTable>,
}

impl BoundHooks {
    /// Binds `hooks` to `names`. Unless `ignores_actions`, every action needs a hook.
    pub(crate) fn new(
        names: &Names<'_>,
        hooks: Hooks,
        ignores_actions: bool,
    ) -> Result<Self, HookError> {
        use NameKind::{LexerAction, LexerPredicate, ParserAction, ParserPredicate};
        let required = [LexerPredicate, ParserPredicate].into_iter();
        let mut required =
            required.chain([LexerAction, ParserAction].into_iter().filter(|_| !ignores_actions));
        let unbound = required.find_map(|kind| {
            let name =
                names.list(kind).into_iter().flatten().find(|name| !hooks.contains(kind, name))?;
            Some(HookError::Unbound { kind, name: name.into() })
        });
        let list_constants =
            |kind| Vec::from_iter(names.list(kind).into_iter().map(|name| name == Some("true")));

        let is_stateful =
            |name: &SmolStr| hooks.parser_predicates.iter().any(|hook| hook.0 == *name);
        if let Some((name, _)) = hooks.pure_predicates.iter().find(|hook| is_stateful(&hook.0)) {
            return Err(HookError::Duplicate { kind: ParserPredicate, name: name.clone() });
        }
        let parser = Arc::new(ParserHookTable {
            state_factories: hooks.parser_states,
            predicates: index_hooks(names, ParserPredicate, hooks.parser_predicates)?,
            actions: index_hooks(names, ParserAction, hooks.parser_actions)?,
        });
        let pure_predicates = index_hooks(names, ParserPredicate, hooks.pure_predicates)?;
        let (table, constants) = (parser.clone(), list_constants(ParserPredicate));
        let predicates = move |id: PredicateId, input: Input<'_>| match &pure_predicates
            [usize::from(id)]
        {
            Some(holds) => holds(input),
            None if table.predicates[usize::from(id)].is_none() => constants[usize::from(id)],
            None => {
                ActiveHooks::new(&table).evaluate(id, &ParseContext::new(input, &[])) == Some(true)
            }
        };
        let bound = Self {
            lexer_states: hooks.lexer_states,
            lexer_predicates: index_hooks(names, LexerPredicate, hooks.lexer_predicates)?,
            lexer_constants: list_constants(LexerPredicate),
            lexer_actions: index_hooks(names, LexerAction, hooks.lexer_actions)?,
            token_callbacks: hooks.token_callbacks,
            predicates: Box::new(predicates),
            parser,
        };
        // An unknown name is reported first, since it is usually the misspelling of an unbound one.
        unbound.map_or(Ok(bound), Err)
    }

    /// The predicates of the parser rules, for [`Parser::new`]. Without [`Parser::with_hooks`], one
    /// that has a state sees the initial state and no open rule.
    pub fn predicates(&self) -> Predicates<'_> {
        &*self.predicates
    }

    pub(crate) fn tokenize(&self, lexer: &Lexer, source: &[u8]) -> Lexed {
        let states = self.lexer_states.iter().map(|create_state| create_state()).collect();
        lexer.tokenize_with_hooks(source, &mut ActiveLexerHooks { hooks: self, states })
    }

    pub(crate) fn parse<'g, K: Kind>(
        &self,
        runtime: &'g Runtime,
        rule: RuleId,
        source: &[u8],
        lexed: Lexed,
    ) -> Parse<'g, K> {
        parse_with_hooks(runtime, rule, source, lexed, (self.predicates(), self.get_parser_table()))
    }

    fn get_parser_table(&self) -> Option<&ParserHookTable> {
        Some(&*self.parser).filter(|table| !table.state_factories.is_empty())
    }
}

impl<'a> Parser<'a> {
    /// Runs the [`ParserHooks`](super::ParserHooks) of `hooks`, which must be bound to this parser's
    /// grammar. Each parse, trace or profile starts with a new state.
    #[must_use]
    pub fn with_hooks(mut self, hooks: &'a BoundHooks) -> Self {
        self.hooks = hooks.get_parser_table();
        self
    }
}

/// Returns the hook of each name of `kind`, by the number of the name.
fn index_hooks<T>(
    names: &Names<'_>,
    kind: NameKind,
    hooks: Vec<(SmolStr, T)>,
) -> Result<Vec<Option<T>>, HookError> {
    let mut table = Vec::from_iter(names.list(kind).iter().map(|_| None));
    for (name, hook) in hooks {
        if table[names.find(kind, &name)?].replace(hook).is_some() {
            return Err(HookError::Duplicate { kind, name });
        }
    }
    Ok(table)
}

struct ActiveLexerHooks<'a> {
    hooks: &'a BoundHooks,
    states: Vec<HookState>,
}

impl ScanHooks for ActiveLexerHooks<'_> {
    fn evaluate(&mut self, predicate: usize, context: &LexContext<'_>) -> bool {
        match &self.hooks.lexer_predicates[predicate] {
            Some(holds) => holds(&self.states, context),
            None => self.hooks.lexer_constants[predicate],
        }
    }

    fn run_action(&mut self, hook: usize, token: &mut CurrentToken<'_>) {
        if let Some(hook) = &self.hooks.lexer_actions[hook] {
            hook(&mut self.states, token);
        }
    }

    fn observes_tokens(&self) -> bool {
        !self.hooks.token_callbacks.is_empty()
    }

    fn on_token(&mut self, token: &mut CurrentToken<'_>) {
        self.hooks.token_callbacks.iter().for_each(|hook| hook(&mut self.states, token));
    }
}

impl fmt::Debug for BoundHooks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BoundHooks").finish_non_exhaustive()
    }
}
