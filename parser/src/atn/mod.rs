//! The augmented transition network (ATN): a grammar's parser rules as one graph of states.
//!
//! It is plain data, so generated code stores it in statics and needs no initialization.

mod analysis;
mod first;
mod id;

use std::borrow::Cow;
use std::sync::Arc;

pub(crate) use analysis::Analysis;
use phront_syntax::__private::FieldEvent;
use phront_syntax::__private::schema::Schema;
use phront_syntax::RawKind;
use smol_str::SmolStr;

pub use self::id::{ActionId, Alt, DecisionId, PredicateId, RuleId, SetId, StateId};

/// An operator's precedence level. 0 is the lowest.
pub type Precedence = u16;

/// The return state of a start rule. It matches only `EOF`.
pub const END: StateId = StateId(0);
/// The return state of the rule in a `{lookahead(rule)}?`. It matches any token.
pub const ANYTHING: StateId = StateId(1);

/// A state with its outgoing transition. A trailing [`StateId`] is the transition's target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// The state [`END`].
    End,
    /// The state [`ANYTHING`].
    Anything,
    /// Consumes a token of this kind.
    Token(RawKind, StateId),
    /// Consumes a token of this set (see [`Atn::set_contains`]), and optionally changes its kind.
    Set(SetId, Option<RawKind>, StateId),
    /// Calls a rule, restricted to its operators of at least this precedence.
    Call(RuleId, Precedence, StateId),
    /// Branches to one of the decision's alternatives.
    Decision(DecisionId),
    /// Continues only if the predicate has this value.
    Predicate(PredicateId, bool, StateId),
    /// Updates the tree or calls a hook, and consumes no token.
    Node(TreeAction, StateId),
    /// Returns from this rule.
    Return(RuleId),
}

/// The operation of a [`State::Node`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeAction {
    /// Creates a node that spans everything that the current rule has matched so far.
    Close(RawKind),
    /// Records a label that the kinds of the node's children do not determine.
    Field(FieldEvent),
    /// Runs the hook of an action. The flag is false for `@init` and `@after`. As in ANTLR, a
    /// prediction ignores the semantic predicates that follow any other action.
    Hook(ActionId, bool),
}

/// A parser rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    /// Its name in the grammar.
    pub name: SmolStr,
    /// Its first state.
    pub start: StateId,
    /// Whether every match of it ends with `EOF`.
    pub reaches_eof: bool,
}

/// A choice between alternatives. If several match the input, the first is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// The rule that contains it.
    pub rule: RuleId,
    /// Its range in [`Atn::alternatives`], as `(start, end)`.
    pub alternatives: (u32, u32),
    /// The state after the block or loop.
    pub exit: StateId,
    /// Whether it consumes the next token whenever it can, regardless of what follows the block.
    pub greedy: bool,
    /// For the operator loop of a left-recursive rule, the number of precedence levels that the
    /// rule can be called with. Otherwise 0.
    pub precedences: Precedence,
}

/// One branch of a [`Decision`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alternative {
    /// Its first state.
    pub start: StateId,
    /// The highest precedence that the rule can be called with for this alternative to be viable.
    pub precedence: Precedence,
}

/// A condition in a grammar.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Predicate {
    /// `{name}?`: evaluated by the caller's code.
    Semantic(SmolStr),
    /// `{lookahead(rule)}?`: true if the rule matches here. It consumes nothing.
    Lookahead(RuleId),
}

/// The names of one token or node kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KindName {
    /// The token's name, the alternative's label or the rule's name.
    pub name: SmolStr,
    /// The token's text, if it is fixed.
    pub literal: Option<SmolStr>,
    /// The rule that creates nodes of this kind.
    pub rule: Option<RuleId>,
}

/// The parser rules of a grammar, compiled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Atn {
    /// Whether the grammar has `options { tree = shaped; }`.
    pub shaped: bool,
    /// The number of token kinds. Node kinds follow them in [`Atn::kinds`].
    pub token_count: u16,
    /// The names of each [`RawKind`].
    pub kinds: Cow<'static, [KindName]>,
    /// The rules, in the grammar's order.
    pub rules: Cow<'static, [Rule]>,
    /// The states, starting with [`END`] and [`ANYTHING`].
    pub states: Cow<'static, [State]>,
    /// The decisions.
    pub decisions: Cow<'static, [Decision]>,
    /// The alternatives of all decisions.
    pub alternatives: Cow<'static, [Alternative]>,
    /// The predicates.
    pub predicates: Cow<'static, [Predicate]>,
    /// The code of each action, which is the name of its hook.
    pub actions: Cow<'static, [SmolStr]>,
    /// The token sets, concatenated. Each is a bit set of `token_count.div_ceil(64)` words.
    pub sets: Cow<'static, [u64]>,
    /// The fields of the node kinds, if there are any. Generated code has them in its `SyntaxKind`.
    pub(crate) schema: Option<Arc<Schema>>,
}

impl Atn {
    /// The rule called `name`.
    pub fn rule(&self, name: &str) -> Option<RuleId> {
        self.rules.iter().position(|rule| rule.name == name).map(|index| RuleId(index as u16))
    }

    /// The kind with this name: a token's, an alternative's label, or that of a rule without labels.
    /// A token may also be given as its literal in single quotes, with nothing escaped.
    pub fn kind(&self, name: &str) -> Option<RawKind> {
        let literal = name.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
        let kinds = (0..).map(RawKind).zip(self.kinds.iter());
        let mut own =
            kinds.filter(|&(kind, _)| kind == RawKind::EOF || kind >= RawKind::FIRST_FREE);
        own.find(|(_, own)| {
            own.name == name || literal.is_some() && own.literal.as_deref() == literal
        })
        .map(|(kind, _)| kind)
    }

    /// The name of a token or node kind.
    pub fn kind_name(&self, kind: RawKind) -> &str {
        &self.kinds[usize::from(kind.0)].name
    }

    /// The name that ANTLR's `toStringTree` prints for a node of `kind`: that of its rule.
    pub fn sexpr_name(&self, kind: RawKind) -> &str {
        match self.kinds[usize::from(kind.0)].rule {
            Some(rule) if !self.shaped => &self.rules[usize::from(rule)].name,
            _ => self.kind_name(kind),
        }
    }

    /// The alternatives of `decision`, in order of priority.
    #[inline]
    pub fn alternatives_of(&self, decision: DecisionId) -> &[Alternative] {
        let (start, end) = self.decisions[usize::from(decision)].alternatives;
        &self.alternatives[start as usize..end as usize]
    }

    /// Whether `set` contains `kind`.
    #[inline]
    pub fn set_contains(&self, set: SetId, kind: RawKind) -> bool {
        contains(self.set(set), kind)
    }

    /// Every token kind in ascending order, starting with `EOF`.
    pub fn token_kinds(&self) -> impl Iterator<Item = RawKind> + use<> {
        (0..self.token_count).map(RawKind)
    }

    /// The rule that contains `state`. A rule's states are contiguous, and its `Return` is the first.
    pub(crate) fn find_rule_of(&self, state: StateId) -> Option<RuleId> {
        self.states[..=usize::from(state)].iter().rev().find_map(|state| match *state {
            State::Return(rule) => Some(rule),
            _ => None,
        })
    }

    /// Calls `update` on every state, until it returns false for all of them. Most states come after
    /// their successors, so a backward analysis takes few passes.
    pub(crate) fn run_to_fixed_point(&self, mut update: impl FnMut(StateId) -> bool) {
        let states = || StateId::range(self.states.len());
        while states().fold(false, |has_changed, state| update(state) | has_changed) {}
    }

    #[inline]
    pub(crate) fn rule_start(&self, rule: RuleId) -> StateId {
        self.rules[usize::from(rule)].start
    }

    #[inline]
    pub(crate) fn set(&self, set: SetId) -> &[u64] {
        &self.sets[usize::from(set) * self.set_words()..][..self.set_words()]
    }

    #[inline]
    pub(crate) fn set_words(&self) -> usize {
        usize::from(self.token_count).div_ceil(64)
    }
}

#[inline]
pub(crate) fn contains(set: &[u64], kind: RawKind) -> bool {
    set.get(usize::from(kind.0) / 64).is_some_and(|word| word >> (kind.0 % 64) & 1 == 1)
}

pub(crate) fn insert(set: &mut [u64], kind: RawKind) {
    set[usize::from(kind.0) / 64] |= 1 << (kind.0 % 64);
}

/// Iterates over the kinds in the bit set `words`.
pub(crate) fn members(words: impl Iterator<Item = u64>) -> impl Iterator<Item = RawKind> {
    words.zip((0..).step_by(64)).flat_map(|(word, first)| {
        let without_lowest = |&bits: &u64| Some(bits & (bits - 1)).filter(|&rest| rest != 0);
        let remaining_bits =
            std::iter::successors(Some(word).filter(|&bits| bits != 0), without_lowest);
        remaining_bits.map(move |bits| RawKind(first + bits.trailing_zeros() as u16))
    })
}
