//! A generated parser with its hooks.

use std::fmt;
use std::marker::PhantomData;

use phront_syntax::Kind;

use super::{BoundHooks, HookError, Hooks, Names};
use crate::atn::RuleId;
use crate::lex::{Lexed, Lexer};
use crate::parse::validate_lexed;
use crate::{Expectation, Parse, Parser, Runtime, UsageError};

/// The result of a generated `with_hooks`. `R` is the generated `Rule`, and `K` its `SyntaxKind`.
/// Threads can share it.
pub struct HookedParser<R: 'static, K> {
    runtime: &'static Runtime,
    lexer: Option<&'static Lexer>,
    rules: &'static [R],
    hooks: BoundHooks,
    kind: PhantomData<K>,
}

/// Binds the result of `bind` to a generated grammar.
pub fn bind_generated<R, K>(
    (runtime, lexer, rules): (&'static Runtime, Option<&'static Lexer>, &'static [R]),
    bind: impl FnOnce(&Names<'_>) -> Result<Hooks, HookError>,
) -> Result<HookedParser<R, K>, HookError> {
    let names = Names { atn: runtime.atn(), lexer: lexer.map(|lexer| &lexer.tables().names) };
    let hooks = BoundHooks::new(&names, bind(&names)?, false)?;
    Ok(HookedParser { runtime, lexer, rules, hooks, kind: PhantomData })
}

impl<R: Copy + Into<RuleId>, K: Kind> HookedParser<R, K> {
    /// Lexes `source` and parses it from `rule`. It fails only if the grammar has no lexer rules.
    pub fn parse(
        &self,
        rule: R,
        source: impl AsRef<[u8]>,
    ) -> Result<Parse<'static, K>, UsageError> {
        let source = source.as_ref();
        Ok(self.hooks.parse(self.runtime, rule.into(), source, self.tokenize(source)?))
    }

    /// Parses the `tokens` that your own lexer produced from `source`.
    pub fn parse_tokens(
        &self,
        rule: R,
        source: impl AsRef<[u8]>,
        tokens: impl Into<Lexed>,
    ) -> Result<Parse<'static, K>, UsageError> {
        let lexed = validate_lexed(self.runtime.atn(), source.as_ref(), tokens.into())?;
        Ok(self.hooks.parse(self.runtime, rule.into(), source.as_ref(), lexed))
    }

    /// Splits `source` into tokens.
    pub fn tokenize(&self, source: impl AsRef<[u8]>) -> Result<Lexed, UsageError> {
        Ok(self.hooks.tokenize(self.lexer.ok_or(UsageError::NoLexer)?, source.as_ref()))
    }

    /// Lexes `source`, and returns what a parse from `rule` accepts at byte `offset`. See
    /// [`Parser::expected_at`].
    pub fn expected_at(
        &self,
        rule: R,
        source: impl AsRef<[u8]>,
        offset: usize,
    ) -> Result<Expectation<K, R>, UsageError> {
        let (source, hooks) = (source.as_ref(), &self.hooks);
        let tokens = self.tokenize(source)?.tokens;
        let parser =
            Parser::new(self.runtime, source, &tokens, hooks.predicates()).with_hooks(hooks);
        Ok(parser
            .expected_at(rule.into(), offset)
            .map(K::from_raw, |id| self.rules[usize::from(id)]))
    }

    /// The hooks, for driving a [`Parser`] yourself.
    pub fn hooks(&self) -> &BoundHooks {
        &self.hooks
    }
}

impl<R, K> fmt::Debug for HookedParser<R, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HookedParser").finish_non_exhaustive()
    }
}
