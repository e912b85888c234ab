//! Loads a grammar from its files, and binds its hooks.

mod assemble;
mod definition;
mod diagnostic;
mod files;
mod grammar;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use self::assemble::{Assembly, assemble};
pub use self::definition::Definition;
use self::definition::invalid;
use self::diagnostic::Source;
pub use self::diagnostic::{GrammarDiagnostic, LoadError};
use self::files::Files;
pub use self::grammar::Grammar;
use super::{GrammarError, GrammarErrorKind};
use crate::hooks::code::strip_negation;
use crate::hooks::{BoundHooks, HookError, Hooks, LexerHooks, NameKind, Names};
use crate::lex::{LexContext, Lexer};
use crate::{Input, MAX_PREDICTION_BYTES, Runtime};

type LexerPredicate = Box<dyn Fn(&LexContext<'_>) -> bool + Send + Sync>;
type ParserPredicate = Box<dyn Fn(Input<'_>) -> bool + Send + Sync>;
type HookBinder = Box<dyn FnOnce(&Names<'_>) -> Result<Hooks, HookError> + Send + Sync>;

/// A builder for a [`Grammar`].
///
/// ```
/// use phront_parser::grammar::Grammar;
///
/// let grammar = Grammar::loader()
///     .text("L.g4", "lexer grammar L; WORD : [a-z]+ ; SPACE : ' ' -> skip ;")
///     .text("P.g4", "parser grammar P; s : (keyword | WORD)* ; keyword : {is_let}? WORD ;")
///     .predicate("is_let", |input| input.text(0) == b"let")
///     .load()?;
/// assert_eq!(grammar.parse("s", "let x")?.sexpr(), "(s (keyword let) x)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
#[must_use]
pub struct Loader {
    inputs: Vec<(PathBuf, Option<String>)>,
    predicates: FxHashMap<SmolStr, ParserPredicate>,
    lexer_predicates: FxHashMap<SmolStr, LexerPredicate>,
    bind_hooks: Option<HookBinder>,
    ignore_actions: bool,
    omits_lexer: bool,
    prediction_limit: Option<usize>,
}

impl<P: AsRef<Path>> From<P> for Loader {
    fn from(file: P) -> Self {
        Self::default().file(file.as_ref())
    }
}

impl Loader {
    /// Adds a `.g4` file. Its imports and its `tokenVocab` are searched for in the same directory.
    pub fn file(mut self, path: impl Into<PathBuf>) -> Self {
        self.inputs.push((path.into(), None));
        self
    }

    /// Adds the text of a grammar, which diagnostics will call `name`.
    pub fn text(mut self, name: impl Into<PathBuf>, text: impl Into<String>) -> Self {
        self.inputs.push((name.into(), Some(text.into())));
        self
    }

    /// Binds `{name}?` in parser rules. The name is all the text between the braces, trimmed.
    /// Binding either of `name` and `!name` binds both.
    ///
    /// `holds` must be pure: it may be called any number of times, in any order.
    pub fn predicate(
        mut self,
        name: &str,
        holds: impl Fn(Input<'_>) -> bool + Send + Sync + 'static,
    ) -> Self {
        let (name, expected) = strip_negation(name);
        self.predicates.insert(name.into(), Box::new(move |input| holds(input) == expected));
        self
    }

    /// Binds `{name}?` in lexer rules.
    pub fn lexer_predicate(
        mut self,
        name: &str,
        holds: impl Fn(&LexContext<'_>) -> bool + Send + Sync + 'static,
    ) -> Self {
        let (name, expected) = strip_negation(name);
        self.lexer_predicates
            .insert(name.into(), Box::new(move |context| holds(context) == expected));
        self
    }

    /// Sets the function that creates the grammar's [hooks](crate::hooks). `load` calls it once.
    pub fn hooks(
        mut self,
        bind: impl FnOnce(&Names<'_>) -> Result<Hooks, HookError> + Send + Sync + 'static,
    ) -> Self {
        self.bind_hooks = Some(Box::new(bind));
        self
    }

    /// Sets the memory that one prediction may allocate; see [`Runtime::with_prediction_limit`].
    pub fn prediction_limit(mut self, bytes: usize) -> Self {
        self.prediction_limit = Some(bytes);
        self
    }

    /// Uses only the token kinds of the lexer rules, so that their predicates and actions need no
    /// hook. The tokens must then be passed to [`Grammar::parse_tokens`].
    pub fn without_lexer(mut self) -> Self {
        self.omits_lexer = true;
        self
    }

    /// Accepts actions that have no hook, and never runs them.
    pub fn ignore_actions(mut self) -> Self {
        self.ignore_actions = true;
        self
    }

    /// Reads and compiles the grammar, without requiring hooks for its predicates and actions.
    pub fn compile(mut self) -> Result<Definition, LoadError> {
        self.compile_definition()
    }

    /// Reads and compiles the grammar, and binds its hooks.
    pub fn load(mut self) -> Result<Grammar, LoadError> {
        let definition = self.compile_definition()?;
        let names = definition.names();
        let mut hooks = self.bind_hooks.map_or(Ok(Hooks::new()), |bind| bind(&names))?;
        // One loader can serve several grammars, so these two methods accept unused names.
        for (name, holds) in self.predicates {
            if names.find(NameKind::ParserPredicate, &name).is_ok() {
                hooks = hooks.predicate(&name, holds);
            }
        }
        for (name, holds) in self.lexer_predicates {
            if names.find(NameKind::LexerPredicate, &name).is_ok() {
                hooks = hooks.lexer(
                    LexerHooks::new(|| ()).predicate(&name, move |(), context| holds(context)),
                );
            }
        }
        let unbound = definition.assembly.findings.hooks.iter().filter_map(|(kind, name)| {
            let describe =
                |method| GrammarErrorKind::UnboundPredicate { name: name.text.clone(), method };
            let kind = match kind {
                _ if hooks.contains(*kind, &name.text) => return None,
                NameKind::LexerPredicate => describe("lexer_predicate"),
                NameKind::ParserPredicate => describe("predicate"),
                _ if self.ignore_actions => return None,
                _ => GrammarErrorKind::Action,
            };
            Some(GrammarError { kind, span: name.span })
        });
        let unbound = unbound.collect();
        let hooks =
            BoundHooks::new(&names, hooks, self.ignore_actions).map_err(|error| match error {
                HookError::Unbound { .. } => invalid(unbound, &definition.sources, None),
                error => error.into(),
            })?;
        let prediction_limit = self.prediction_limit.unwrap_or(MAX_PREDICTION_BYTES);
        Ok(Grammar {
            runtime: Runtime::new(definition.parser().atn.clone())
                .with_prediction_limit(prediction_limit),
            lexer: definition.lexer().map(|lexer| Lexer::new(lexer.tables.clone())),
            hooks,
            definition,
        })
    }

    fn compile_definition(&mut self) -> Result<Definition, LoadError> {
        let (mut assembly, sources) = self.assemble()?;
        if self.omits_lexer {
            assembly.lexer = None;
            assembly.findings.hooks.retain(|(kind, _)| {
                matches!(kind, NameKind::ParserPredicate | NameKind::ParserAction)
            });
        }
        if !self.ignore_actions {
            let errors = assembly.findings.exception_handlers.iter().map(|role| GrammarError {
                kind: GrammarErrorKind::ExceptionHandler { role: role.text.clone() },
                span: role.span,
            });
            assembly.findings.errors.extend(errors);
        } else if self.bind_hooks.is_none() {
            assembly.drop_actions();
        }
        Definition::new(assembly, sources)
    }

    fn assemble(&mut self) -> Result<(Assembly, Vec<Arc<Source>>), LoadError> {
        let mut sources = Vec::new();
        for (path, text) in self.inputs.drain(..) {
            sources.push(match text {
                Some(text) => Source::new(path, text, false),
                None => files::open(&path).map_err(|cause| LoadError::Io { path, cause })?,
            });
        }
        let mut files = Files::default();
        let read = || {
            sources.into_iter().try_for_each(|source| files.add(source))?;
            match files.roots()? {
                [Some(parser), lexer] => assemble(&mut files, &parser, lexer).map(Some),
                [None, Some(lexer)] => assemble(&mut files, &lexer, None).map(Some),
                [None, None] => Ok(None),
            }
        };
        let assembly = read().map_err(|error| invalid(vec![error], &files.sources, None))?;
        Ok((assembly.ok_or(LoadError::NoGrammar)?, files.sources))
    }
}
