//! Errors in a grammar.

use smol_str::SmolStr;
use thiserror::Error;

use super::model::Span;

/// An error in a grammar, and its location.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{kind}")]
pub struct GrammarError {
    /// What is wrong.
    pub kind: GrammarErrorKind,
    /// Its location.
    pub span: Span,
}

/// What is wrong with a grammar.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it and its fields mean")]
pub enum GrammarErrorKind {
    // The files of a grammar.
    #[error("cannot find the grammar `{}`; put its file beside this one, or load it too", name.escape_debug())]
    GrammarNotFound { name: SmolStr },
    #[error("cannot read the grammar `{}`: {cause}", name.escape_debug())]
    Unreadable { name: SmolStr, cause: std::io::ErrorKind },
    #[error("neither of `{first}` and `{second}` uses the other; load one grammar at a time")]
    UnrelatedGrammars { first: SmolStr, second: SmolStr },
    #[error("the `tokenVocab` options form a cycle through `{name}`")]
    CircularVocabulary { name: SmolStr },
    #[error("`{name}` is already defined")]
    DuplicateRule { name: SmolStr },
    #[error(
        "`{name}` is not allowed here: a lexer grammar has only lexer rules, and a parser grammar none"
    )]
    MisplacedRule { name: SmolStr },
    #[error("there is no rule `{name}`")]
    UnknownRule { name: SmolStr },
    #[error("the grammar has more tokens and rules than a tree has kinds")]
    TooManyKinds,
    #[error("the grammar has more than {limit} different labels")]
    TooManyFields { limit: usize },
    #[error("this loop can repeat without matching anything")]
    EmptyLoop,

    // Target code.
    #[error("this predicate is not bound; bind a Rust closure with `.{method}({name:?}, ...)`")]
    UnboundPredicate { name: SmolStr, method: &'static str },
    #[error(
        "this action is not bound; bind a Rust closure with `.hooks(...)`, \
         or load with `.ignore_actions()` if the parse does not depend on it"
    )]
    Action,
    #[error(
        "`{role}` cannot run here; load with `.ignore_actions()` if the parse does not depend on it"
    )]
    ExceptionHandler { role: SmolStr },

    // Lexer rules.
    #[error("a lexer rule cannot use the parser rule `{name}`")]
    ParserRuleInLexer { name: SmolStr },
    #[error("`lookahead` works only in parser rules")]
    LookaheadInLexer,
    #[error("the lexer rule `{name}` can reach itself before it matches a character")]
    LeftRecursiveToken { name: SmolStr },
    #[error("in a lexer rule, `~` takes only single characters, ranges and sets")]
    InvalidSetMember,
    #[error("`{}` is not a known Unicode property", name.escape_debug())]
    UnknownProperty { name: SmolStr },
    #[error(
        "`{name}` is not a command in this form; the commands are `skip`, `more`, `popMode`, \
         `type(T)`, `channel(C)`, `mode(M)` and `pushMode(M)`"
    )]
    InvalidCommand { name: SmolStr },
    #[error("a command must be at the end of its rule, outside any parentheses")]
    NestedCommand,
    #[error("there is no {what} `{name}`")]
    UnknownArgument { what: &'static str, name: SmolStr },

    // Parser rules.
    #[error("there is no token `{name}`")]
    NoSuchToken { name: SmolStr },
    #[error("no single token has the text `{}`", text.escape_debug())]
    NoTokenForLiteral { text: SmolStr },
    #[error("only a token is allowed here")]
    NotAToken,
    #[error("the rule has no alternative labelled `{}`", label.escape_debug())]
    UnknownAlternative { label: SmolStr },
    #[error("every alternative of `{rule}` starts with `{rule}` itself")]
    OnlyLeftRecursive { rule: SmolStr },
    #[error(
        "left recursion must be direct, but `{}` reaches itself before any token: {} -> {}",
        rules[0], rules.join(" -> "), rules[0]
    )]
    IndirectLeftRecursion { rules: Vec<SmolStr> },
    #[error("`{rule}` can match nothing, but a shaped tree has no empty nodes")]
    EmptyNode { rule: SmolStr },
    #[error(
        "`{rule}` can call more than {limit} rules without matching a token, and each would be an \
         empty node; make the rules that it calls match at least one token"
    )]
    EmptyMatchTooLarge { rule: SmolStr, limit: usize },

    // Warnings.
    #[error("`{role}` is for another target language, and has no effect")]
    UnusedCode { role: SmolStr },
    #[error("an action in a fragment never runs")]
    ActionInFragment,
    #[error("no lexer rule or `tokens` block defines `{name}`")]
    UndefinedToken { name: SmolStr },
    #[error("`{name}` can match the empty text")]
    EmptyToken { name: SmolStr },
    #[error("`{name}` is never matched: earlier rules, such as `{winner}`, match all that it does")]
    UnreachableToken { name: SmolStr, winner: SmolStr },
    #[error("this alternative is never chosen: earlier ones match all that it does")]
    UnreachableAlternative,
    #[error("`{name}` is not an option here, and has no effect")]
    UnknownOption { name: SmolStr, allowed: &'static [&'static str] },
    #[error("`assoc` has no effect here; put it at the start of an alternative of the rule")]
    MisplacedAssociativity,
    #[error(
        "this loop over `.` is greedy, so it matches as much as it can; add `?` to end it at what follows"
    )]
    GreedyWildcard,
    #[error(
        "`{name}` labels each element of a block that is not a set of tokens; ANTLR rejects that"
    )]
    LabelledBlock { name: SmolStr },
    #[error("the label `{name}` has another type earlier in this rule; ANTLR rejects that")]
    LabelTypeConflict { name: SmolStr },
    #[error("this alternative of `{rule}` has no `# Label`, but others have; ANTLR rejects that")]
    PartlyLabelled { rule: SmolStr },
    #[error("this loop can repeat on `EOF`; ANTLR rejects that")]
    EofInLoop,
    #[error("the mode `{name}` is not part of a lexer grammar; ANTLR rejects that")]
    ModeOutsideLexer { name: SmolStr },
    #[error("no start rule uses `{name}`")]
    UnusedRule { name: SmolStr },
    #[error("`{name}` matches no finite input: every alternative is recursive")]
    NonTerminatingRule { name: SmolStr },
    #[error(
        "the parser never sees this token: the lexer skips it, continues it with `more`, or puts it \
         on another channel"
    )]
    HiddenToken,

    // The notation.
    #[error("expected {expected}, found `{}`", found.escape_debug())]
    Unexpected { expected: &'static str, found: SmolStr },
    #[error("expected {expected}, but the file ends")]
    UnexpectedEnd { expected: &'static str },
    #[error("this {what} is never closed")]
    Unclosed { what: &'static str },
    #[error("`{escape}` is not a valid escape here")]
    InvalidEscape { escape: SmolStr },
    #[error("a literal cannot be empty; use an empty alternative to match nothing")]
    EmptyLiteral,
    #[error("this set holds no character")]
    EmptySet,
    #[error("this range ends before it starts")]
    BackwardRange,
    #[error("each end of a range must be one character")]
    InvalidRangeEnd,
    #[error("parentheses are nested more than {limit} deep")]
    TooDeep { limit: usize },
    #[error("the file is larger than {limit} bytes")]
    FileTooLarge { limit: usize },
}
