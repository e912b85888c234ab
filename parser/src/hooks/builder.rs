//! Collects hooks by name, and erases the types of their states.

use std::fmt;

use smol_str::SmolStr;

use super::code::{strip_negation, trim_action};
use super::{CurrentToken, NameKind, ParseContext};
use crate::Input;
use crate::interpret::hooks::{HookState, ParserAction, ParserPredicate, StateFactory};
use crate::lex::LexContext;

pub(super) type PurePredicate = Box<dyn Fn(Input<'_>) -> bool + Send + Sync>;
pub(super) type LexerPredicate = Box<dyn Fn(&[HookState], &LexContext<'_>) -> bool + Send + Sync>;
pub(super) type LexerAction = Box<dyn Fn(&mut [HookState], &mut CurrentToken<'_>) + Send + Sync>;

type TypedLexerPredicate<S> = Box<dyn Fn(&S, &LexContext<'_>) -> bool + Send + Sync>;
type TypedLexerAction<S> = Box<dyn Fn(&mut S, &mut CurrentToken<'_>) + Send + Sync>;
type TypedParserPredicate<S> = Box<dyn Fn(&S, &ParseContext<'_>) -> bool + Send + Sync>;
type TypedParserAction<S> = Box<dyn Fn(&mut S, &ParseContext<'_>) + Send + Sync>;

/// The hooks of a grammar, before they are bound to it.
///
/// A predicate's name is the text between its braces, and binding either of `name` and `!name`
/// binds both. An action's name is the text between its braces, with or without a final `;`.
#[derive(Default)]
#[must_use]
pub struct Hooks {
    pub(super) lexer_states: Vec<StateFactory>,
    pub(super) lexer_predicates: Vec<(SmolStr, LexerPredicate)>,
    pub(super) lexer_actions: Vec<(SmolStr, LexerAction)>,
    pub(super) token_callbacks: Vec<LexerAction>,
    pub(super) pure_predicates: Vec<(SmolStr, PurePredicate)>,
    pub(super) parser_states: Vec<StateFactory>,
    pub(super) parser_predicates: Vec<(SmolStr, ParserPredicate)>,
    pub(super) parser_actions: Vec<(SmolStr, ParserAction)>,
}

impl Hooks {
    /// Creates an empty collection.
    pub fn new() -> Self {
        Self::default()
    }

    /// Binds `{name}?` in parser rules to a function of the tokens only. Unlike [`ParserHooks`], it
    /// does not disable the SLL pass or reuse in a reparse.
    pub fn predicate(
        mut self,
        name: &str,
        holds: impl Fn(Input<'_>) -> bool + Send + Sync + 'static,
    ) -> Self {
        let (name, expected) = strip_negation(name);
        self.pure_predicates.push((name.into(), Box::new(move |input| holds(input) == expected)));
        self
    }

    /// Adds lexer hooks with their own state. Per-token callbacks run in the order of these calls.
    pub fn lexer<S: Send + Sync + 'static>(mut self, hooks: LexerHooks<S>) -> Self {
        let index = self.lexer_states.len();
        self.lexer_states.push(hooks.create_state);
        let erase = |hook: TypedLexerAction<S>| -> LexerAction {
            Box::new(move |states, token| hook(get_state_mut(states, index), token))
        };
        for NamedPredicate { name, expected, holds } in hooks.predicates {
            self.lexer_predicates.push((
                name,
                Box::new(move |states, context| {
                    holds(get_state(states, index), context) == expected
                }),
            ));
        }
        self.lexer_actions
            .extend(hooks.actions.into_iter().map(|(name, hook)| (name, erase(hook))));
        self.token_callbacks.extend(hooks.token_callbacks.into_iter().map(erase));
        self
    }

    /// Adds parser hooks with their own state.
    pub fn parser<S: Send + Sync + 'static>(mut self, hooks: ParserHooks<S>) -> Self {
        let index = self.parser_states.len();
        self.parser_states.push(hooks.create_state);
        for NamedPredicate { name, expected, holds } in hooks.predicates {
            self.parser_predicates.push((
                name,
                Box::new(move |states, context| {
                    holds(get_state(states, index), context) == expected
                }),
            ));
        }
        for (name, hook) in hooks.actions {
            self.parser_actions.push((
                name,
                Box::new(move |states, context| hook(get_state_mut(states, index), context)),
            ));
        }
        self
    }

    /// Whether it has a hook for the predicate or action `name`.
    pub(crate) fn contains(&self, kind: NameKind, name: &str) -> bool {
        fn has_name<T>(hooks: &[(SmolStr, T)], name: &str) -> bool {
            hooks.iter().any(|hook| hook.0 == name)
        }
        match kind {
            NameKind::LexerAction => has_name(&self.lexer_actions, name),
            NameKind::ParserAction => has_name(&self.parser_actions, name),
            _ if name.parse::<bool>().is_ok() => true,
            NameKind::LexerPredicate => has_name(&self.lexer_predicates, name),
            _ => has_name(&self.pure_predicates, name) || has_name(&self.parser_predicates, name),
        }
    }
}

/// The hooks of lexer rules that share a state of type `S`. Each input gets a new state.
#[must_use]
pub struct LexerHooks<S> {
    create_state: StateFactory,
    predicates: Vec<NamedPredicate<TypedLexerPredicate<S>>>,
    actions: Vec<(SmolStr, TypedLexerAction<S>)>,
    token_callbacks: Vec<TypedLexerAction<S>>,
}

impl<S: Send + Sync + 'static> LexerHooks<S> {
    /// Creates an empty set, whose initial state is the result of `create_state`.
    pub fn new(create_state: impl Fn() -> S + Send + Sync + 'static) -> Self {
        let create_state = erase_factory(create_state);
        Self {
            create_state,
            predicates: Vec::new(),
            actions: Vec::new(),
            token_callbacks: Vec::new(),
        }
    }

    /// Binds `{name}?`. It can be called any number of times, also for a rule that is not selected.
    pub fn predicate(
        mut self,
        name: &str,
        holds: impl Fn(&S, &LexContext<'_>) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.predicates.push(NamedPredicate::new(name, Box::new(holds)));
        self
    }

    /// Binds `{name}`. It runs after the whole token has matched, before the rule's mode commands.
    pub fn action(
        mut self,
        name: &str,
        hook: impl Fn(&mut S, &mut CurrentToken<'_>) + Send + Sync + 'static,
    ) -> Self {
        self.actions.push((trim_action(name).into(), Box::new(hook)));
        self
    }

    /// Adds a callback for each token of every channel, after its actions and commands, and then
    /// for `EOF`. It is not called for error tokens, or for tokens that hooks emit.
    pub fn on_token(
        mut self,
        hook: impl Fn(&mut S, &mut CurrentToken<'_>) + Send + Sync + 'static,
    ) -> Self {
        self.token_callbacks.push(Box::new(hook));
        self
    }
}

/// The hooks of parser rules that share a state of type `S`. Each parse gets a new state, which
/// [`Parse::state`](crate::Parse::state) returns.
///
/// With these hooks, a parse is a single pass of the interpreter, and a reparse reuses nothing.
#[must_use]
pub struct ParserHooks<S> {
    create_state: StateFactory,
    predicates: Vec<NamedPredicate<TypedParserPredicate<S>>>,
    actions: Vec<(SmolStr, TypedParserAction<S>)>,
}

impl<S: Send + Sync + 'static> ParserHooks<S> {
    /// Creates an empty set, whose initial state is the result of `create_state`.
    pub fn new(create_state: impl Fn() -> S + Send + Sync + 'static) -> Self {
        let create_state = erase_factory(create_state);
        Self { create_state, predicates: Vec::new(), actions: Vec::new() }
    }

    /// Binds `{name}?`. It can be called any number of times, also during prediction and recovery.
    pub fn predicate(
        mut self,
        name: &str,
        holds: impl Fn(&S, &ParseContext<'_>) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.predicates.push(NamedPredicate::new(name, Box::new(holds)));
        self
    }

    /// Binds `{name}`, `@init {name}` and `@after {name}`. It runs each time that the parse passes
    /// it, and never during prediction or recovery.
    pub fn action(
        mut self,
        name: &str,
        hook: impl Fn(&mut S, &ParseContext<'_>) + Send + Sync + 'static,
    ) -> Self {
        self.actions.push((trim_action(name).into(), Box::new(hook)));
        self
    }
}

/// A hook for the predicate `name`, which is true if `holds` returns `expected`.
struct NamedPredicate<F> {
    name: SmolStr,
    expected: bool,
    holds: F,
}

impl<F> NamedPredicate<F> {
    fn new(code: &str, holds: F) -> Self {
        let (name, expected) = strip_negation(code);
        Self { name: name.into(), expected, holds }
    }
}

fn erase_factory<S: Send + Sync + 'static>(
    create_state: impl Fn() -> S + Send + Sync + 'static,
) -> StateFactory {
    Box::new(move || Box::new(create_state()))
}

const STATE_INVARIANT: &str = "each state comes from the factory at its index";

fn get_state<S: 'static>(states: &[HookState], index: usize) -> &S {
    states[index].downcast_ref().expect(STATE_INVARIANT)
}

fn get_state_mut<S: 'static>(states: &mut [HookState], index: usize) -> &mut S {
    states[index].downcast_mut().expect(STATE_INVARIANT)
}

impl fmt::Debug for Hooks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Hooks").finish_non_exhaustive()
    }
}

impl<S> fmt::Debug for LexerHooks<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LexerHooks").finish_non_exhaustive()
    }
}

impl<S> fmt::Debug for ParserHooks<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ParserHooks").finish_non_exhaustive()
    }
}
