//! Parses a lexer's output, and combines the lexer's and the parser's errors into diagnostics.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use phront_syntax::diagnostic::{DiagnosticInfo, Severity};
use phront_syntax::{Kind, MAX_SOURCE_LEN, RawKind, TextRange, TokenBuffer, Tree, print};
use thiserror::Error;

use crate::atn::{Atn, RuleId};
use crate::interpret::hooks::{HookState, ParserHookTable};
use crate::lex::{LexError, LexErrorKind, Lexed};
use crate::recover::ERROR_SUPPRESSION_DISTANCE;
use crate::{Expected, Parser, Predicates, Runtime, SyntaxError, SyntaxErrorKind};

/// A lossless tree with its diagnostics.
#[derive(Clone)]
pub struct Parse<'g, K: Kind = RawKind> {
    tree: Tree<K>,
    diagnostics: Vec<Diagnostic>,
    atn: &'g Atn,
    hook_states: Arc<[HookState]>,
}

impl<'g, K: Kind> Parse<'g, K> {
    /// The tree, which also has the source and the tokens of every channel.
    pub fn tree(&self) -> &Tree<K> {
        &self.tree
    }

    /// Returns the tree, which does not borrow the grammar.
    pub fn into_tree(self) -> Tree<K> {
        self.tree
    }

    /// The lexer's and the parser's errors and warnings, in source order.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Whether there is no error. There may be a warning.
    pub fn is_valid(&self) -> bool {
        self.diagnostics.iter().all(Diagnostic::is_warning)
    }

    /// The final state of the [`ParserHooks<S>`](crate::hooks::ParserHooks), if the grammar has any.
    pub fn state<S: 'static>(&self) -> Option<&S> {
        self.hook_states.iter().find_map(|state| state.downcast_ref())
    }

    /// The tree as ANTLR's `toStringTree` prints it.
    pub fn sexpr(&self) -> String {
        print::sexpr(&self.tree.root(), |kind| self.atn.sexpr_name(kind.raw())).to_string()
    }

    /// The tree with one line for each node and token, trivia included.
    pub fn outline(&self) -> String {
        print::outline(&self.tree.root(), |kind| self.atn.kind_name(kind.raw())).to_string()
    }
}

/// Parses `lexed` from `rule`.
pub fn parse_lexed<'g, K: Kind>(
    runtime: &'g Runtime,
    rule: RuleId,
    source: &[u8],
    lexed: Lexed,
    predicates: Predicates<'_>,
) -> Parse<'g, K> {
    parse_with_hooks(runtime, rule, source, lexed, (predicates, None))
}

pub(crate) fn parse_with_hooks<'g, K: Kind>(
    runtime: &'g Runtime,
    rule: RuleId,
    source: &[u8],
    Lexed { tokens, errors }: Lexed,
    (predicates, hooks): (Predicates<'_>, Option<&ParserHookTable>),
) -> Parse<'g, K> {
    // The lexer has reported an oversized source, and has produced no tokens for it.
    let source = if source.len() > MAX_SOURCE_LEN { &[] } else { source };
    let parser = Parser::new(runtime, source, &tokens, predicates).with_expected_tokens();
    let mut output = Parser { hooks, ..parser }.parse(rule);
    let hook_states = std::mem::take(&mut output.hook_states).into();
    let (tree, mut syntax_errors) = output.finish(source.into(), tokens);
    syntax_errors.retain(|error| !follows_lex_error(error, &errors, tree.tokens()));

    let atn = runtime.atn();
    let lexical = errors.into_iter().map(|error| {
        let message = match source.get(Range::<usize>::from(error.range)) {
            Some(text @ [_, ..]) if error.kind == LexErrorKind::Unreadable => {
                format!("no token matches `{}`", print::excerpt(text))
            }
            _ => error.to_string(),
        };
        Diagnostic::new(InputError { message, cause: Cause::Lexer(error.kind) }, error.range)
    });
    let syntactic = syntax_errors.into_iter().map(|error| error.into_diagnostic(atn));
    let mut diagnostics: Vec<_> = lexical.chain(syntactic).collect();
    diagnostics.sort_by_cached_key(|diagnostic| diagnostic.range.start());
    Parse { tree, diagnostics, atn, hook_states }
}

/// Whether `error` is so soon after one of `lex_errors` that the unmatched text probably causes it.
fn follows_lex_error(error: &SyntaxError, lex_errors: &[LexError], tokens: &TokenBuffer) -> bool {
    let SyntaxErrorKind::Unexpected { .. } = error.kind else { return false };
    let count = lex_errors.partition_point(|it| it.range.start() < error.range.start());
    lex_errors[..count].last().is_some_and(|previous| {
        let [next_token, found] =
            [previous.range, error.range].map(|range| tokens.index_from(range.start().into()));
        found < next_token + ERROR_SUPPRESSION_DISTANCE
    })
}

impl<K: Kind> fmt::Debug for Parse<'_, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.outline())?;
        self.diagnostics
            .iter()
            .try_for_each(|diagnostic| writeln!(f, "{:?}: {diagnostic}", diagnostic.range))
    }
}

/// An error or warning about the input of any grammar. Its code is `syntax`.
pub type Diagnostic = phront_syntax::diagnostic::Diagnostic<InputError>;

/// The kind of a [`Diagnostic`]. Its `Display` is the message.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{message}")]
pub struct InputError {
    /// The lexer's or the parser's error.
    pub cause: Cause,
    message: String,
}

/// The source of an [`InputError`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// Text that no lexer rule matches.
    Lexer(LexErrorKind),
    /// Tokens that do not match the parser rules.
    Parser(SyntaxError),
}

impl DiagnosticInfo for InputError {
    fn code(&self) -> &'static str {
        "syntax"
    }

    fn default_severity(&self) -> Severity {
        match &self.cause {
            Cause::Parser(error) if error.is_warning() => Severity::Warning,
            _ => Severity::Error,
        }
    }
}

impl SyntaxError {
    /// Converts it to a diagnostic whose message has the names of `atn`.
    pub fn into_diagnostic(self, atn: &Atn) -> Diagnostic {
        let label = match self.kind {
            SyntaxErrorKind::Unexpected { misspelt_keyword: Some((keyword, word)), .. } => {
                Some((word, format!("did you mean {}?", Expected::Token(keyword).describe(atn))))
            }
            SyntaxErrorKind::Unexpected { unfinished_line: Some(line), .. } => {
                let expected = line.expected.describe(atn);
                Some((line.last_token, format!("this line is unfinished; expected {expected}")))
            }
            SyntaxErrorKind::Unexpected { unclosed: Some(opener), .. } => {
                Some((opener, "this is not closed".to_owned()))
            }
            _ => None,
        };
        let (range, message) = (self.range, self.message(atn));
        let diagnostic = Diagnostic::new(InputError { message, cause: Cause::Parser(self) }, range);
        match label {
            Some((range, message)) => diagnostic.with_label(range, message),
            None => diagnostic,
        }
    }
}

/// Arguments that are invalid for the grammar. A syntax error is never a `UsageError`.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum UsageError {
    /// The start rule is not one of the grammar's parser rules.
    #[error("the grammar has no parser rule `{}`", .0.escape_debug())]
    UnknownRule(String),
    /// The grammar has no lexer rules.
    #[error("the grammar has no lexer rules; load its lexer grammar too, or call `parse_tokens`")]
    NoLexer,
    /// The tokens passed to `parse_tokens` are inconsistent with the source or the grammar.
    #[error(
        "the tokens must have the grammar's kinds, lie in order within the source, and be finished at its end"
    )]
    InvalidTokens,
}

/// Returns `lexed` if its ranges are valid for `source` and its kinds are valid for `atn`.
pub fn validate_lexed(atn: &Atn, source: &[u8], lexed: Lexed) -> Result<Lexed, UsageError> {
    let Lexed { tokens, errors } = &lexed;
    let is_in_order = |ranges: &mut dyn Iterator<Item = TextRange>| {
        ranges
            .flat_map(|range| [range.start(), range.end()])
            .map(usize::from)
            .chain([source.len()])
            .is_sorted()
    };
    let mut significant = (0..tokens.len()).map(|index| tokens.range(index)).peekable();
    let mut hidden = tokens.stored_hidden().iter().map(|token| token.range).peekable();
    let mut merged = std::iter::from_fn(|| {
        let next = significant.peek().map(|range| range.start());
        hidden
            .next_if(|range| next.is_none_or(|next| range.start() < next))
            .or_else(|| significant.next())
    });
    let eof = (0..tokens.len()).find(|&index| tokens.kind(index) == RawKind::EOF);
    let is_valid = source.len() <= MAX_SOURCE_LEN
        && eof.is_some_and(|eof| {
            eof + 1 == tokens.len() && tokens.start(eof) as usize == source.len()
        })
        && is_in_order(&mut merged)
        && errors.iter().all(|error| usize::from(error.range.end()) <= source.len())
        && tokens.iter().all(|token| token.kind.0 < atn.token_count);
    if is_valid { Ok(lexed) } else { Err(UsageError::InvalidTokens) }
}
