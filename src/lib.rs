//! A fast, lossless PHP parser for linters, formatters, codemods and editors.
//!
//! [`parse`] never fails. Its [`Parse`] has the errors for which PHP would reject the file, and a
//! tree that contains every byte. This is a complete lint rule, with its fix:
//!
//! ```
//! use phront::Node;
//! use phront::ast::{AstNode, CallExpr};
//! use phront::edit::Editor;
//!
//! let parse = phront::parse(b"<?php echo SizeOf($a); // Every byte is kept.");
//! assert!(parse.diagnostics().is_empty());
//!
//! let name = (parse.root().descendants_of::<CallExpr<_>>())
//!     .find_map(|call| call.name().filter(|name| name.is("sizeof")))
//!     .unwrap();
//! let fix = Editor::new(&parse).replace(name.syntax(), "count")?;
//! assert_eq!(fix.apply(parse.source())?, b"<?php echo count($a); // Every byte is kept.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | target another version of PHP | [`parse_with`] |
//! | report errors, with lines and columns | [`Parse::diagnostics`], [`syntax::LineIndex`] |
//! | report a finding of your own, or print diagnostics | [`diagnostic`] |
//! | navigate the tree | the traits [`Node`] and [`Token`], which you must import |
//! | read the parts of a node | [`ast`] |
//! | handle many kinds of node in one pass | [`visit`] |
//! | run lint rules, or write your own | `lint`, with the feature `lint` |
//! | format code, or write a formatter | `format`, with the feature `format` |
//! | compare two trees apart from their spelling | [`equivalence`] |
//! | find or replace code by a pattern | [`search`] |
//! | change code, and keep it valid | [`edit`] |
//! | resolve a name, decode a literal or parse a doc comment | [`names`], [`literal`], [`phpdoc`] |
//! | analyze variables, control flow, constant values and symbols | [`semantic`] |
//! | attach comments to nodes, or get the HTML of a template | [`comments`], [`template`] |
//! | reparse after an edit, or complete code | [`Parse::reparse`], [`SyntaxParse::expected_at`] |
//! | find the lowest PHP version that a file needs | [`Parse::lowest_version`] |
//! | find the PHP files of a project | `files`, with the feature `files` |
//! | get tokens without a tree | [`lexer`] |
//! | run another ANTLR 4 grammar | [`parser`] |
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `edit` (default) | the modules `edit` and `search` |
//! | `diff` | `syntax::diff`: line diffs |
//! | `files` | the module `files` |
//! | `format` | the module `format` |
//! | `lint` | the module `lint` |
//! | `render` | `diagnostic::Renderer`: text, JSON and GitHub output |
//! | `rules` | `search::RuleSet`: rule files in YAML |
//! | `serde` | `Serialize` for trees, diagnostics, edits, values and symbols |
//! | `grammar`, `generate`, `debug`, `strategy` | the tools for other grammars in [`parser`] |
//!
//! # Two trees
//!
//! [`SyntaxParse::root`] is the flat tree, which is the one to use unless you need rowan.
//! [`Parse::syntax`] is the rowan tree, which is built on the first call. Both have the same nodes,
//! and code that is generic over [`ast::PhpNode`] accepts either. Text is bytes, since PHP need not
//! be UTF-8, and offsets count bytes.
//!
//! # Examples and guides
//!
//! The repository has a lint rule (`examples/lint.rs`), a custom formatter (`examples/custom_format.rs`)
//! and a language server (`cli/src/lsp`). The manual is in `docs/`; start with `docs/trees.md`.

#[cfg(feature = "edit")]
#[doc(inline)]
pub use phront_edit::{edit, search};
#[cfg(feature = "files")]
#[doc(inline)]
pub use phront_files as files;
#[cfg(feature = "format")]
#[doc(inline)]
pub use phront_formatter as format;
#[doc(inline)]
pub use phront_lexer::{self as lexer, PhpVersion, ShortTags};
#[cfg(feature = "lint")]
#[doc(inline)]
pub use phront_linter as lint;
#[doc(inline)]
pub use phront_parser as parser;
#[doc(inline)]
pub use phront_php::{
    Feature, FeatureUse, FlatNode, FlatToken, MAX_SOURCE_LEN, NodePointer, ParseOptions,
    ReparseError, SyntaxKind, SyntaxNode, SyntaxParse, SyntaxToken, VersionSupport, ast, comments,
    equivalence, grammar, literal, phpdoc, template, visit,
};
#[doc(inline)]
pub use phront_semantic::{LowestVersion, Parse, names, parse, parse_with};
#[doc(inline)]
pub use phront_syntax::{self as syntax, Element, Node, TextRange, TextSize, Token};

#[doc(inline)]
pub use self::diagnostic::{Diagnostic, Severity};

/// Errors and warnings about a PHP file, from Phront or from a rule of your own.
///
/// [`Parse::diagnostics`] returns a [`Diagnostic`] for each error. Its `Display`, `code` and `range`
/// are enough to report it; match on its [`DiagnosticKind`](diagnostic::DiagnosticKind) for more.
/// With the feature `render`, a `Renderer` writes diagnostics as the `phront` command does.
pub mod diagnostic {
    #[doc(inline)]
    pub use phront_php::diagnostic::{Expected, Found, SyntaxProblem};
    #[doc(inline)]
    pub use phront_php::version::VersionError;
    #[doc(inline)]
    pub use phront_semantic::diagnostic::{
        CompileError, CompileWarning, Diagnostic, DiagnosticKind, SignatureMismatch,
    };
    #[doc(inline)]
    pub use phront_syntax::diagnostic::{DiagnosticInfo, Label, Message, Severity};
    #[cfg(feature = "render")]
    #[doc(inline)]
    pub use phront_syntax::diagnostic::{OutputFormat, Renderer};
}

/// Semantic analysis of a file. Start at [`SemanticModel`](semantic::SemanticModel).
pub mod semantic {
    #[doc(inline)]
    pub use phront_semantic::{
        SemanticModel, bindings, builtins, effects, eval, flow, members, symbols, types,
    };
}

#[cfg(doctest)]
#[doc = include_str!("../docs/trees.md")]
struct TreesGuide;

#[cfg(doctest)]
#[doc = include_str!("../docs/formatter.md")]
struct FormatterGuide;

#[cfg(doctest)]
#[doc = include_str!("../docs/editing.md")]
struct EditingGuide;

#[cfg(doctest)]
#[doc = include_str!("../docs/rewriting.md")]
struct RewritingGuide;

#[cfg(doctest)]
#[doc = include_str!("../docs/rule-files.md")]
struct RuleFilesGuide;

#[cfg(doctest)]
#[doc = include_str!("../docs/editors.md")]
struct EditorsGuide;

#[cfg(doctest)]
#[doc = include_str!("../docs/writing-rules.md")]
struct LinterGuide;

#[cfg(doctest)]
#[doc = include_str!("../docs/analysis.md")]
struct AnalysisGuide;

#[cfg(doctest)]
#[doc = include_str!("../docs/inheritance.md")]
struct InheritanceGuide;

#[cfg(doctest)]
#[doc = include_str!("../docs/versions.md")]
struct VersionsGuide;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/variables.md")]
struct VariablesGuide;

#[cfg(doctest)]
#[doc = include_str!("../docs/flow.md")]
struct FlowGuide;

#[cfg(doctest)]
#[doc = include_str!("../docs/constants.md")]
struct ConstantsGuide;

#[cfg(doctest)]
#[doc = include_str!("../docs/symbols.md")]
struct SymbolsGuide;

#[cfg(doctest)]
#[doc = include_str!("../docs/debugging.md")]
struct DebuggingGuide;
