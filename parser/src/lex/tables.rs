//! A lexer grammar as plain data, which generated code can hold in a `static`.

use std::borrow::Cow;

use phront_syntax::{Channel, RawKind};
use smol_str::SmolStr;

/// The lexer rules of a grammar, as one automaton over code points.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tables {
    /// Every rule's states.
    pub states: Cow<'static, [State]>,
    /// The character sets, concatenated. Each is sorted, and its ranges include both ends.
    pub ranges: Cow<'static, [(u32, u32)]>,
    /// For each mode, the first states of its token rules, in order of priority.
    pub modes: Cow<'static, [Cow<'static, [u32]>]>,
    /// What to do when a token rule has matched.
    pub actions: Cow<'static, [Action]>,
    /// The names that hooks are bound by.
    pub names: LexerNames,
}

/// The names of a lexer grammar, each list in the order of their numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct LexerNames {
    pub channels: Vec<SmolStr>,
    pub modes: Vec<SmolStr>,
    pub predicates: Vec<SmolStr>,
    /// The code of each `{action}`.
    pub hooks: Vec<SmolStr>,
}

impl LexerNames {
    /// Creates it from its lists, in the order of its fields.
    pub fn new(lists: [&[&str]; 4]) -> Self {
        let [channels, modes, predicates, hooks] =
            lists.map(|list| list.iter().map(SmolStr::new).collect());
        Self { channels, modes, predicates, hooks }
    }
}

/// One state. Its last field is the state that follows it, unless said otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// Consumes a character of the set `ranges[.0...1]`.
    Match(u32, u32, u32),
    /// Passes at the end of the input.
    Eof(u32),
    /// Branches to both states. The first has priority.
    Split(u32, u32),
    /// The same for a non-greedy choice: the thread is dropped once a preferred one ends the rule.
    LazySplit(u32, u32),
    /// Runs the rule that starts at the first state.
    Call(u32, u32),
    /// Passes if the predicate with this number has this value.
    Predicate(u32, bool, u32),
    /// Passes the `{action}` with this number.
    Hook(u32, u32),
    /// Returns to the calling rule. If there is none, the token ends with this action.
    Stop(u32),
}

/// The effect of a token rule and its commands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    /// The token's kind.
    pub kind: RawKind,
    /// Its channel, if a command sets one.
    pub channel: Option<Channel>,
    /// Whether the text is only the start of the next token.
    pub more: bool,
    /// The changes of mode, in order.
    pub modes: Cow<'static, [ModeChange]>,
    /// Which of the rule's `{action}`s run.
    pub hooks: HookCall,
}

/// The `{action}`s of one alternative of a token rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HookCall {
    /// It has none.
    NoHook,
    /// It has only the one with this number, at its end.
    Trailing(u32),
    /// They are found by matching the token again, and recording each [`State::Hook`] on its path.
    Traced,
}

impl Action {
    /// Creates a row of a generated table.
    pub const fn new(
        kind: u16,
        channel: Option<Channel>,
        more: bool,
        modes: &'static [ModeChange],
        hooks: HookCall,
    ) -> Self {
        Self { kind: RawKind(kind), channel, more, modes: Cow::Borrowed(modes), hooks }
    }
}

/// One command on the stack of modes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeChange {
    /// `mode(x)`
    Set(u32),
    /// `pushMode(x)`
    Push(u32),
    /// `popMode`
    Pop,
}

impl Tables {
    /// The ranges of a [`State::Match`].
    pub(crate) fn set(&self, from: u32, to: u32) -> &[(u32, u32)] {
        &self.ranges[from as usize..to as usize]
    }
}
