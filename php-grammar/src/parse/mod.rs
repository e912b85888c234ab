//! Lexes and parses a source. `SyntaxParse::from_tokens` has the steps for invalid input.

mod causes;
mod diagnostics;
mod fallback_version;
mod options;
mod relex;
mod reparse;
mod setup;

use phront_lexer::{LexError, LexErrorKind, Lexed, PhpVersion, lex};
use phront_parser::{ParserOutput, Previous, ReuseInfo, SyntaxError, SyntaxErrorKind};
use phront_syntax::diagnostic::Diagnostic;
use phront_syntax::{GreenNode, TextSize, Tree};

use self::fallback_version::parse_with_fallback_version;
pub use self::options::ParseOptions;
use self::relex::{InvalidSpan, RelexedParse, find_relexed_parse};
pub use self::reparse::ReparseError;
use self::setup::with_parser;
use crate::ast::{AstNode, SourceFile};
use crate::diagnostic::{MAX_SOURCE_LEN, SyntaxProblem};
use crate::grammar::Rule;
use crate::version::VersionSupport;
use crate::{FlatNode, SyntaxKind, SyntaxNode};

/// A source with its two trees and its syntax errors.
///
/// `phront::Parse` adds PHP's compile-time checks, and dereferences to this type.
///
/// ```
/// use phront::{ParseOptions, SyntaxParse};
///
/// // `break` outside a loop is a compile error, not a syntax error.
/// let parse = SyntaxParse::new(b"<?php break; echo (1;", &ParseOptions::default());
/// let [error] = &parse.syntax_diagnostics()[..] else { panic!() };
/// assert_eq!(error.to_string(), "expected `)`, found `;`");
/// ```
#[derive(Clone, Debug)]
pub struct SyntaxParse {
    tree: Tree<SyntaxKind>,
    options: ParseOptions,
    lexer_version: PhpVersion,
    lex_errors: Vec<LexError>,
    syntax_errors: Vec<SyntaxError>,
    invalid_spans: Vec<InvalidSpan>,
    /// `None` if the tree comes from a fallback version or from re-lexing.
    reparse_data: Option<ReparseData>,
}

/// What [`SyntaxParse::reparse`] needs from the lexer and the parser, beside the tree.
#[derive(Clone, Debug)]
struct ReparseData {
    pub non_restart_offsets: Vec<u32>,
    pub reuse_info: ReuseInfo,
}

/// The step of [`SyntaxParse::from_tokens`] that produced the tree.
#[allow(clippy::large_enum_variant, reason = "valid input must not pay for an allocation")]
enum Outcome {
    Parsed(ParserOutput),
    OtherVersion(Box<Tree<SyntaxKind>>, PhpVersion),
    Relexed(Box<RelexedParse>),
}

impl SyntaxParse {
    /// Parses `source`. It never fails: the tree holds every byte of any input of up to
    /// [`MAX_SOURCE_LEN`] bytes.
    pub fn new(source: &[u8], options: &ParseOptions) -> Self {
        if source.len() > MAX_SOURCE_LEN {
            let error = LexError { kind: LexErrorKind::SourceTooLong, range: Default::default() };
            return Self { lex_errors: vec![error], ..Self::new(b"", options) };
        }
        // Copying first loads the source into the CPU cache faster than the lexer would.
        Self::from_source(source.into(), options)
    }

    /// Like [`SyntaxParse::new`], but takes ownership of `source` instead of copying it.
    ///
    /// ```
    /// use phront::{Parse, ParseOptions, SyntaxParse};
    ///
    /// let source = b"<?php break;".to_vec();
    /// let parse = Parse::from(SyntaxParse::from_vec(source, &ParseOptions::default()));
    /// assert_eq!(parse.diagnostics()[0].code(), "jump-outside-loop");
    /// ```
    pub fn from_vec(source: Vec<u8>, options: &ParseOptions) -> Self {
        if source.len() > MAX_SOURCE_LEN {
            return Self::new(&source, options);
        }
        Self::from_source(source.into(), options)
    }

    fn from_source(source: Box<[u8]>, options: &ParseOptions) -> Self {
        let lexed = lex(&source, options);
        Self::from_tokens(source, options, lexed, None)
    }

    /// Parses the `lexed` tokens of `source`, reusing the `old` parse if there is one.
    #[inline]
    fn from_tokens(
        source: Box<[u8]>,
        options: &ParseOptions,
        lexed: Lexed,
        old: Option<Previous<'_, SyntaxKind>>,
    ) -> Self {
        let outcome = with_parser(&source, options, &lexed.tokens, |parser| {
            // 1. Parse up to the first syntax error.
            let mut parse = match old {
                Some(old) => parser.start_reparse(Rule::SourceFile.id(), old),
                None => parser.start_parse(Rule::SourceFile.id()),
            };
            let first_error = parse.next_error();
            if first_error.is_none() && lexed.errors.is_empty() {
                return Outcome::Parsed(parse.finish());
            }

            // 2. Fall back to the tokens of another PHP version.
            if let Some(error) = first_error
                && let Some((tree, version)) =
                    parse_with_fallback_version(&source, options, &lexed.tokens, error.start())
            {
                return Outcome::OtherVersion(Box::new(tree), version);
            }

            // 3. Fall back to re-lexing around invalid spans, if that is better than recovery.
            match find_relexed_parse((&source, options), &lexed, &mut parse, first_error) {
                Some(relexed) => Outcome::Relexed(relexed),
                None => Outcome::Parsed(parse.finish()),
            }
        });
        match outcome {
            Outcome::Parsed(output) => {
                Self::from_output(source, options, lexed, output, Vec::new())
            }
            Outcome::OtherVersion(tree, lexer_version) => {
                Self { lexer_version, ..Self::from_tree(*tree, options) }
            }
            Outcome::Relexed(relexed) => {
                Self::from_output(source, options, relexed.lexed, relexed.output, relexed.spans)
            }
        }
    }

    #[inline]
    fn from_output(
        source: Box<[u8]>,
        options: &ParseOptions,
        lexed: Lexed,
        output: ParserOutput,
        invalid_spans: Vec<InvalidSpan>,
    ) -> Self {
        let Lexed { tokens, errors: lex_errors, non_restart_offsets } = lexed;
        let reuse_info = invalid_spans.is_empty().then(|| output.reuse_info().clone());
        let reparse_data =
            reuse_info.map(|reuse_info| ReparseData { non_restart_offsets, reuse_info });
        let (tree, syntax_errors) = output.finish(source, tokens);
        Self {
            lex_errors,
            syntax_errors,
            invalid_spans,
            reparse_data,
            ..Self::from_tree(tree, options)
        }
    }

    /// Whether the source was longer than [`MAX_SOURCE_LEN`], so that the tree does not hold it.
    fn is_too_long(&self) -> bool {
        self.lex_errors.first().is_some_and(|error| error.kind == LexErrorKind::SourceTooLong)
    }

    fn from_tree(tree: Tree<SyntaxKind>, options: &ParseOptions) -> Self {
        let (lex_errors, syntax_errors, invalid_spans, reparse_data) = Default::default();
        let (options, lexer_version) = (*options, options.version);
        Self {
            tree,
            options,
            lexer_version,
            lex_errors,
            syntax_errors,
            invalid_spans,
            reparse_data,
        }
    }

    /// The errors of the lexer and the parser, in source order, without running the compile-time
    /// checks. Syntax of another PHP version has its proper tree, and is not reported here.
    pub fn syntax_diagnostics(&self) -> Vec<Diagnostic<SyntaxProblem>> {
        diagnostics::collect_diagnostics(self)
    }

    /// Whether [`SyntaxParse::syntax_diagnostics`] contains an error, in constant time.
    pub fn has_syntax_errors(&self) -> bool {
        !self.syntax_errors.is_empty()
            || !self.lex_errors.is_empty()
            || !self.invalid_spans.is_empty()
    }

    /// The offsets at which error recovery inserted or skipped tokens. The nodes that touch them
    /// may not be what the author meant.
    pub fn repair_offsets(&self) -> impl Iterator<Item = TextSize> {
        let repairs = self.syntax_errors.iter().filter_map(|error| match error.kind {
            SyntaxErrorKind::Unexpected { repair_offset, .. } => Some(repair_offset),
            _ => None,
        });
        repairs.chain(self.invalid_spans.iter().map(|span| span.range.start()))
    }

    /// The version whose tokens the tree has. It is the target version, unless the source parses
    /// only with the tokens of another.
    pub fn lexer_version(&self) -> PhpVersion {
        self.lexer_version
    }

    /// Which versions' syntax a tool may add to this file.
    pub fn version_support(&self) -> VersionSupport<'_> {
        let oldest = self.options.version_range().map(|range| *range.start());
        VersionSupport::new(&self.tree, self.options.version, self.lexer_version, oldest)
    }

    /// The root of the flat tree, which is faster to obtain and to traverse than the rowan tree.
    pub fn root(&self) -> FlatNode<'_> {
        self.tree.root()
    }

    /// The root of the flat tree, typed.
    pub fn file(&self) -> SourceFile<FlatNode<'_>> {
        SourceFile::cast(self.root()).expect("every parse starts from that rule")
    }

    /// The root of the rowan tree, which is built on the first call.
    pub fn syntax(&self) -> SyntaxNode {
        self.tree.rowan()
    }

    /// The green node of [`SyntaxParse::syntax`]. Unlike that, it is `Send`.
    pub fn green(&self) -> GreenNode {
        self.tree.green().clone()
    }

    /// The flat tree with its token buffer.
    pub fn tree(&self) -> &Tree<SyntaxKind> {
        &self.tree
    }

    /// The bytes that were parsed.
    pub fn source(&self) -> &[u8] {
        self.tree.source()
    }

    /// The options that they were parsed with.
    pub fn options(&self) -> &ParseOptions {
        &self.options
    }
}
