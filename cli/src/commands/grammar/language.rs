//! One interface to a grammar in memory and to PHP's grammar.

use std::fmt::{self, Display};

use clap::Args;
use phront::parser::atn::{Atn, DecisionId, RuleId};
use phront::parser::grammar::Grammar;
use phront::parser::lex::Lexed;
use phront::parser::{Parser, UsageError, debug};
use phront::syntax::diagnostic::{Diagnostic, DiagnosticInfo};
use phront::syntax::{Kind, LineIndex, RawKind};
use phront::{ParseOptions, SyntaxKind, grammar};

use super::load::RunArgs;
use super::token_file::read_tokens;
use crate::discover::FileArgs;
use crate::input::Input;
use crate::php::{PerArgument, PhpArgs};
use crate::status::Error;

/// The extensions of the files that `grammar test` writes.
const SNAPSHOT_EXTENSIONS: &[&str] = &["derivation", "tree", "errors"];
/// The same, with that of the files for `--tokens`.
const AUXILIARY_EXTENSIONS: &[&str] = &["derivation", "tree", "errors", "jsonl"];

#[derive(Args)]
pub struct LanguageArgs {
    #[command(flatten)]
    grammar: RunArgs,
    #[command(flatten)]
    php: PhpArgs,
}

impl LanguageArgs {
    /// Loads the grammar, or resolves the PHP version of each of the path `arguments`.
    pub fn load(&self, arguments: &[Input]) -> Result<Language, Error> {
        if self.grammar.has_grammar() {
            Loaded::new(&self.grammar).map(|loaded| Language::Loaded(loaded.into()))
        } else {
            self.php.resolve_options(arguments).map(Language::Php)
        }
    }
}

/// A grammar with its source of tokens, and the rule to start from.
pub struct Loaded {
    pub grammar: Grammar,
    pub rule: RuleId,
    /// The value of `--tokens`.
    token_file: Option<String>,
}

impl Loaded {
    pub fn new(args: &RunArgs) -> Result<Self, Error> {
        let grammar = args.load()?;
        if args.tokens.is_none() {
            grammar.tokenize("").map_err(convert_usage_error)?;
        }
        let first = grammar.runtime().atn().rules.first().map(|rule| rule.name.as_str());
        let no_rules =
            || Error::Usage("the grammar has no parser rules; add its parser grammar".into());
        let name = args.rule.as_deref().or(first).ok_or_else(no_rules)?;
        Ok(Self {
            rule: grammar.rule(name).map_err(convert_usage_error)?,
            grammar,
            token_file: args.tokens.clone(),
        })
    }

    pub fn atn(&self) -> &Atn {
        self.grammar.runtime().atn()
    }

    pub fn parse(&self, input: &Input, source: &[u8]) -> Result<phront::parser::Parse<'_>, Error> {
        let rule = &self.atn()[self.rule].name;
        match self.token_file {
            Some(_) => self.grammar.parse_tokens(rule, source, self.lex(input, source)?),
            None => self.grammar.parse(rule, source),
        }
        .map_err(convert_usage_error)
    }

    pub fn lex(&self, input: &Input, source: &[u8]) -> Result<Lexed, Error> {
        lex_input(&self.grammar, self.token_file.as_deref(), input, source)
    }
}

/// Returns the tokens of `input`: those in `token_file`, or else those of the grammar's lexer.
pub fn lex_input(
    grammar: &Grammar,
    token_file: Option<&str>,
    input: &Input,
    source: &[u8],
) -> Result<Lexed, Error> {
    match token_file {
        Some(template) => read_tokens(template, grammar.runtime().atn(), input, source),
        None => grammar.tokenize(source).map_err(convert_usage_error),
    }
}

fn convert_usage_error(error: UsageError) -> Error {
    Error::Usage(match error {
        UsageError::NoLexer => "the grammar has no lexer rules; add its lexer grammar".into(),
        _ => error.to_string(),
    })
}

pub enum Language {
    Php(PerArgument<ParseOptions>),
    Loaded(Box<Loaded>),
}

impl Language {
    pub fn atn(&self) -> &Atn {
        match self {
            Self::Php(_) => grammar::RUNTIME.atn(),
            Self::Loaded(loaded) => loaded.atn(),
        }
    }

    /// Selects this language's files in directories. Only PHP's extensions are known.
    pub fn select_files(&self, files: &mut FileArgs) {
        files.all_except = match self {
            Self::Php(_) => None,
            Self::Loaded(loaded) if loaded.token_file.is_some() => Some(AUXILIARY_EXTENSIONS),
            Self::Loaded(_) => Some(SNAPSHOT_EXTENSIONS),
        };
    }

    /// Lexes `source`, and calls `run` with a parser and the start rule.
    pub fn with_parser<T>(
        &self,
        input: &Input,
        source: &[u8],
        run: impl FnOnce(Parser<'_>, RuleId) -> T,
    ) -> Result<T, Error> {
        Ok(match self {
            Self::Php(options) => {
                let options = options.get(input);
                let tokens = phront::lexer::lex(source, options).tokens;
                let predicates = grammar::predicates(&options.version);
                let parser = Parser::new(&grammar::RUNTIME, source, &tokens, &predicates);
                run(parser, grammar::Rule::SourceFile.id())
            }
            Self::Loaded(loaded) => {
                let (grammar, tokens) = (&loaded.grammar, loaded.lex(input, source)?.tokens);
                let parser = Parser::new(grammar.runtime(), source, &tokens, grammar.predicates());
                run(parser, loaded.rule)
            }
        })
    }

    /// The errors and warnings of `source`.
    pub fn collect_diagnostics(
        &self,
        input: &Input,
        source: &[u8],
    ) -> Result<Vec<Diagnostic>, Error> {
        Ok(match self {
            Self::Php(options) => {
                to_messages(phront::parse_with(source, options.get(input)).diagnostics())
            }
            Self::Loaded(loaded) => to_messages(loaded.parse(input, source)?.diagnostics()),
        })
    }

    /// What the formats `sexpr` and `derivation` call a node of this kind.
    pub fn node_name(&self, kind: RawKind) -> impl Display {
        fmt::from_fn(move |f| match self {
            Self::Php(_) => write!(f, "{:?}", SyntaxKind::from_raw(kind)),
            Self::Loaded(loaded) => f.write_str(loaded.atn().sexpr_name(kind)),
        })
    }

    /// Describes `decision`, so that a user can find it in the grammar.
    pub fn describe_decision(&self, decision: DecisionId) -> Decision<'_> {
        let atn = self.atn();
        let location = match self {
            Self::Php(_) => None,
            Self::Loaded(loaded) => {
                let (path, text, range) = loaded.grammar.definition().locate(decision);
                let location = LineIndex::new(text.as_bytes()).location(range.start());
                Some(format!("{}:{location}", path.display()))
            }
        };
        let rule = &atn[atn[decision].rule].name;
        Decision {
            decision: decision.0,
            rule,
            location,
            alternatives: debug::describe(atn, decision),
        }
    }
}

/// The description of a decision. Its `Display` is its number, rule and location.
#[derive(serde::Serialize)]
pub struct Decision<'a> {
    pub decision: u32,
    pub rule: &'a str,
    /// Known only for a grammar that was read from a file. Scripts depend on the released key.
    #[serde(rename = "place")]
    pub location: Option<String>,
    pub alternatives: Vec<String>,
}

impl Display for Decision<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "decision {} in `{}`", self.decision, self.rule)?;
        self.location.iter().try_for_each(|location| write!(f, " ({location})"))
    }
}

/// Erases the kind of each of `diagnostics`.
pub fn to_messages<K: DiagnosticInfo + Clone>(diagnostics: &[Diagnostic<K>]) -> Vec<Diagnostic> {
    diagnostics.iter().cloned().map(Diagnostic::into_message).collect()
}
