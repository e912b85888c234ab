//! Looks up a grammar's names while its hooks are bound.

use std::fmt;

use phront_syntax::{Channel, RawKind};
use smol_str::SmolStr;
use thiserror::Error;

use super::Mode;
use crate::atn::{Atn, Predicate, RuleId};
use crate::lex::tables::LexerNames;
use crate::suggest::{find_similar_name, format_suggestion};

/// The names of a grammar.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub(crate) atn: &'a Atn,
    pub(crate) lexer: Option<&'a LexerNames>,
}

/// What a name refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum NameKind {
    Token,
    Rule,
    Mode,
    Channel,
    LexerPredicate,
    LexerAction,
    ParserPredicate,
    ParserAction,
}

/// Why hooks do not fit a grammar.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what its fields mean")]
pub enum HookError {
    #[error("the grammar has no {kind} `{}`{}", name.escape_debug(), format_suggestion(suggestion.as_deref()))]
    UnknownName { kind: NameKind, name: SmolStr, suggestion: Option<SmolStr> },
    #[error("the {kind} `{}` has no hook", name.escape_debug())]
    Unbound { kind: NameKind, name: SmolStr },
    #[error("the {kind} `{}` has two hooks", name.escape_debug())]
    Duplicate { kind: NameKind, name: SmolStr },
}

impl<'a> Names<'a> {
    /// Returns the kind of the token `name`, which can also be a literal in single quotes.
    pub fn token(&self, name: &str) -> Result<RawKind, HookError> {
        let kind = self.atn.kind(name).filter(|kind| kind.0 < self.atn.token_count);
        kind.ok_or_else(|| self.create_error(NameKind::Token, name))
    }

    /// Returns the parser rule `name`.
    pub fn rule(&self, name: &str) -> Result<RuleId, HookError> {
        self.find(NameKind::Rule, name).map(|index| RuleId(index as u16))
    }

    /// Returns the lexer mode `name`.
    pub fn mode(&self, name: &str) -> Result<Mode, HookError> {
        self.find(NameKind::Mode, name).map(|index| Mode(index as u32))
    }

    /// Returns the channel `name`.
    pub fn channel(&self, name: &str) -> Result<Channel, HookError> {
        self.find(NameKind::Channel, name).map(|index| Channel(index as u16))
    }

    /// Checks that a lexer rule or a parser rule has the predicate `{code}?`, or its negation.
    pub fn check_predicate(&self, code: &str) -> Result<(), HookError> {
        let name = super::code::strip_negation(code).0;
        match [NameKind::ParserPredicate, NameKind::LexerPredicate]
            .map(|kind| self.find(kind, name))
        {
            [Ok(_), _] | [_, Ok(_)] => Ok(()),
            [_, Err(error @ HookError::UnknownName { suggestion: Some(_), .. })]
            | [Err(error), _] => Err(error),
        }
    }

    /// Returns the number of `name` among the names of `kind`.
    pub(crate) fn find(&self, kind: NameKind, name: &str) -> Result<usize, HookError> {
        let index = self.list(kind).iter().position(|&own| own == Some(name));
        index.ok_or_else(|| self.create_error(kind, name))
    }

    /// Lists the names of `kind` by number. A syntactic predicate has none.
    pub(super) fn list(&self, kind: NameKind) -> Vec<Option<&'a str>> {
        let list_all = |names: &'a [SmolStr]| names.iter().map(|name| Some(&**name)).collect();
        let list_lexer = |select: fn(&LexerNames) -> &[SmolStr]| {
            list_all(self.lexer.map(select).unwrap_or_default())
        };
        match kind {
            NameKind::Token => {
                self.atn.token_kinds().map(|kind| Some(self.atn.kind_name(kind))).collect()
            }
            NameKind::Rule => self.atn.rules.iter().map(|rule| Some(&*rule.name)).collect(),
            NameKind::Mode => list_lexer(|names| &names.modes),
            NameKind::Channel => list_lexer(|names| &names.channels),
            NameKind::LexerPredicate => list_lexer(|names| &names.predicates),
            NameKind::LexerAction => list_lexer(|names| &names.hooks),
            NameKind::ParserAction => list_all(&self.atn.actions),
            NameKind::ParserPredicate => (self.atn.predicates.iter())
                .map(|predicate| match predicate {
                    Predicate::Semantic(name) => Some(&**name),
                    Predicate::Lookahead(_) => None,
                })
                .collect(),
        }
    }

    fn create_error(&self, kind: NameKind, name: &str) -> HookError {
        let suggestion = find_similar_name(name, self.list(kind).into_iter().flatten());
        HookError::UnknownName { kind, name: name.into(), suggestion }
    }
}

impl fmt::Debug for Names<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Names").finish_non_exhaustive()
    }
}

impl fmt::Display for NameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Token => "token",
            Self::Rule => "parser rule",
            Self::Mode => "mode",
            Self::Channel => "channel",
            Self::LexerPredicate => "lexer predicate",
            Self::LexerAction => "lexer action",
            Self::ParserPredicate => "parser predicate",
            Self::ParserAction => "parser action",
        })
    }
}
