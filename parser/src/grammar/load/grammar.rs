//! A grammar that is ready to run.

use std::fmt;
use std::path::PathBuf;

use phront_syntax::{Channel, RawKind};

use super::{Definition, GrammarDiagnostic, LoadError, Loader};
use crate::atn::RuleId;
use crate::hooks::BoundHooks;
use crate::lex::{Lexed, Lexer};
use crate::parse::validate_lexed;
use crate::{Parse, Predicates, Runtime, UsageError};

/// An ANTLR 4 grammar, compiled in memory. Its caches make it faster with use, and threads can share it.
///
/// ```
/// use phront_parser::grammar::Grammar;
///
/// let grammar = Grammar::from_text(
///     "grammar Sums;
///      sum : sum '*' sum | sum '+' sum | NUMBER ;
///      NUMBER : [0-9]+ ;
///      SPACE : ' ' -> skip ;",
/// )?;
/// let parse = grammar.parse("sum", "1 + 2 * 3")?;
/// assert!(parse.is_valid());
/// assert_eq!(parse.sexpr(), "(sum (sum 1) + (sum (sum 2) * (sum 3)))");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Grammar {
    pub(super) definition: Definition,
    pub(super) runtime: Runtime,
    pub(super) lexer: Option<Lexer>,
    pub(super) hooks: BoundHooks,
}

impl Grammar {
    /// Loads a `.g4` file. Its imports and its `tokenVocab` are searched for in the same directory.
    pub fn from_file(path: impl Into<PathBuf>) -> Result<Self, LoadError> {
        Self::loader().file(path).load()
    }

    /// Loads a grammar that has no imports and no `tokenVocab`.
    pub fn from_text(text: impl Into<String>) -> Result<Self, LoadError> {
        Self::loader().text("<grammar>", text).load()
    }

    /// Starts to load a grammar that has several parts, predicates or actions.
    pub fn loader() -> Loader {
        Loader::default()
    }

    /// Lexes `source` and parses it from `rule`. Returns a tree for any input.
    pub fn parse(&self, rule: &str, source: impl AsRef<[u8]>) -> Result<Parse<'_>, UsageError> {
        let (rule, source) = (self.rule(rule)?, source.as_ref());
        Ok(self.hooks.parse(&self.runtime, rule, source, self.tokenize(source)?))
    }

    /// Parses the `tokens` that a lexer of your own made of `source`, with kinds from [`Self::kind`].
    ///
    /// `tokens` is a [`TokenBuffer`](phront_syntax::TokenBuffer), whose hidden error tokens become
    /// diagnostics, or the result of [`Self::tokenize`], whose errors do.
    pub fn parse_tokens(
        &self,
        rule: &str,
        source: impl AsRef<[u8]>,
        tokens: impl Into<Lexed>,
    ) -> Result<Parse<'_>, UsageError> {
        let (rule, source) = (self.rule(rule)?, source.as_ref());
        let lexed = validate_lexed(self.runtime.atn(), source, tokens.into())?;
        Ok(self.hooks.parse(&self.runtime, rule, source, lexed))
    }

    /// Splits `source` into tokens.
    pub fn tokenize(&self, source: impl AsRef<[u8]>) -> Result<Lexed, UsageError> {
        let lexer = self.lexer.as_ref().ok_or(UsageError::NoLexer)?;
        Ok(self.hooks.tokenize(lexer, source.as_ref()))
    }

    /// Finds constructs that are legal but probably unintended, such as a token that can never be
    /// matched.
    pub fn warnings(&self) -> Vec<GrammarDiagnostic> {
        self.definition.warnings()
    }

    /// What it was compiled from, with its name and its files.
    pub fn definition(&self) -> &Definition {
        &self.definition
    }

    /// The number of a parser rule.
    pub fn rule(&self, name: &str) -> Result<RuleId, UsageError> {
        self.runtime.atn().rule(name).ok_or_else(|| UsageError::UnknownRule(name.into()))
    }

    /// The kind with this name: a token's, an alternative's label, or that of a rule without labels.
    /// A token may also be given as its literal in single quotes, with nothing escaped.
    pub fn kind(&self, name: &str) -> Option<RawKind> {
        self.runtime.atn().kind(name)
    }

    /// The name of one of this grammar's kinds.
    pub fn kind_name(&self, kind: RawKind) -> Option<&str> {
        Some(&self.runtime.atn().kinds.get(usize::from(kind.0))?.name)
    }

    /// The channel with this name.
    pub fn channel(&self, name: &str) -> Option<Channel> {
        self.definition.names().channel(name).ok()
    }

    /// The parser rules and their cache, for driving a [`Parser`](crate::Parser) yourself.
    pub fn runtime(&self) -> &Runtime {
        &self.runtime
    }

    /// The bound predicates of the parser rules, as a [`Parser`](crate::Parser) takes them.
    pub fn predicates(&self) -> Predicates<'_> {
        self.hooks.predicates()
    }

    /// The hooks, for [`Parser::with_hooks`](crate::Parser::with_hooks).
    pub fn hooks(&self) -> &BoundHooks {
        &self.hooks
    }

    #[cfg(test)]
    pub(crate) fn lexer(&self) -> Option<&Lexer> {
        self.lexer.as_ref()
    }
}

impl fmt::Debug for Grammar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grammar").field("name", &self.definition.name()).finish_non_exhaustive()
    }
}
