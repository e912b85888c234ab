//! A `.g4` file as written, before any name is resolved.

use phront_syntax::TextRange;
use smol_str::SmolStr;

/// A position in one of the files that make up a grammar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    /// Which file, counted in the order that they were read.
    pub file: u32,
    /// The bytes in that file.
    pub range: TextRange,
}

impl Span {
    pub(crate) fn new(file: u32, bytes: std::ops::Range<usize>) -> Self {
        Self { file, range: phront_syntax::to_text_range(bytes) }
    }
}

/// A name, and its location.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    /// The name itself.
    pub text: SmolStr,
    /// Its location.
    pub span: Span,
}

/// One entry of `options { key = value; }` or of `<key = value>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    /// The option's name.
    pub key: Name,
    /// Its value, without quotes; empty if it has none.
    pub value: SmolStr,
}

/// Which rules a file may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// `grammar X;`
    Combined,
    /// `lexer grammar X;`
    Lexer,
    /// `parser grammar X;`
    Parser,
}

/// One `.g4` file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GrammarFile {
    /// Which rules it may hold.
    pub kind: FileKind,
    /// The grammar's name.
    pub name: Name,
    /// Its `options` block.
    pub options: Vec<Setting>,
    /// The grammars that it imports.
    pub imports: Vec<Name>,
    /// The names in its `tokens` block.
    pub tokens: Vec<Name>,
    /// The names in its `channels` block.
    pub channels: Vec<Name>,
    /// Its named actions, such as `@header { }`.
    pub actions: Vec<TargetCode>,
    /// Its lexer and parser rules, in order.
    pub rules: Vec<Rule>,
}

/// Code in one of ANTLR's target languages, outside an alternative.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TargetCode {
    /// What introduces it: `header`, `lexer::members`, `init`, `returns`, `locals`, `catch`, ...
    pub role: Name,
    /// The code, without its brackets.
    pub code: String,
}

/// A lexer rule if its name starts with a capital letter, and otherwise a parser rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    /// The rule's name.
    pub name: Name,
    /// The `/** */` comment before it, without the comment's marks.
    pub doc: Option<String>,
    /// Whether it is a `fragment`.
    pub fragment: bool,
    /// The lexer mode that it is in, unless that is the default one.
    pub mode: Option<Name>,
    /// Its `options` block.
    pub options: Vec<Setting>,
    /// Its arguments, return values, locals, named actions and exception handlers.
    pub actions: Vec<TargetCode>,
    /// Its alternatives.
    pub alternatives: Vec<Alternative>,
}

impl Rule {
    /// Whether this is a lexer rule.
    pub fn is_lexer_rule(&self) -> bool {
        self.name.text.starts_with(char::is_uppercase)
    }

    /// Every element, those inside blocks and after `~` included, in the order that they are written.
    pub fn elements(&self) -> impl Iterator<Item = &Element> {
        self.alternatives.iter().flat_map(Alternative::nested_elements)
    }
}

/// One alternative of a rule or of a parenthesised block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alternative {
    /// The `/** */` comment before it, or before its `|`, without the comment's marks.
    pub doc: Option<String>,
    /// Options such as `<assoc = right>`.
    pub options: Vec<Setting>,
    /// What it matches, in order.
    pub elements: Vec<Element>,
    /// Its `# Label`.
    pub label: Option<Name>,
    /// The lexer commands after `->`.
    pub commands: Vec<Command>,
    /// Its location.
    pub span: Span,
}

impl Alternative {
    /// Like [`Rule::elements`], for this alternative.
    pub fn nested_elements(&self) -> impl Iterator<Item = &Element> {
        let mut pending: Vec<_> = self.elements.iter().rev().collect();
        std::iter::from_fn(move || {
            let element = pending.pop()?;
            match &element.atom {
                Atom::Block(inner) => pending.extend(inner.iter().flat_map(|a| &a.elements).rev()),
                Atom::Not(members) => pending.extend(members.iter().rev()),
                _ => {}
            }
            Some(element)
        })
    }
}

/// A lexer command, such as `skip` or `channel(HIDDEN)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Command {
    /// The command's name.
    pub name: Name,
    /// Its argument: a name or a number.
    pub argument: Option<Name>,
}

/// An atom with its label, options and repetition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Element {
    /// The `name` of `name=atom` or `name+=atom`.
    pub label: Option<Name>,
    /// Whether the label is written with `+=`.
    pub list_label: bool,
    /// What is matched.
    pub atom: Atom,
    /// Options such as `<fail = 'text'>`.
    pub options: Vec<Setting>,
    /// How often it is matched.
    pub repeat: Repeat,
    /// False for `??`, `*?` and `+?`.
    pub greedy: bool,
    /// The location of the atom.
    pub span: Span,
}

/// How often an element is matched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Repeat {
    /// No suffix.
    Once,
    /// `?`
    Optional,
    /// `*`
    ZeroOrMore,
    /// `+`
    OneOrMore,
}

/// The smallest part of an alternative.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Atom {
    /// A name that starts with a small letter.
    Rule {
        /// The rule's name.
        name: SmolStr,
        /// Target code in `[ ]` after the name.
        arguments: Option<String>,
    },
    /// A name that starts with a capital letter, `EOF` included.
    Token(SmolStr),
    /// `'text'`, with its escapes decoded to code points (which may be lone surrogates).
    Literal(Vec<u32>),
    /// `[a-z]` or `'a'..'z'`, in a lexer rule.
    CharSet(Vec<CharItem>),
    /// `.`
    Wildcard,
    /// `~x` or `~(x | y)`.
    Not(Vec<Element>),
    /// `( a | b )`
    Block(Vec<Alternative>),
    /// `{code}?`, with the code trimmed.
    Predicate(SmolStr),
    /// `{code}`, with the code trimmed.
    Action(String),
}

/// The text of an [`Atom::Literal`], with U+FFFD for each lone surrogate.
pub(crate) fn literal_text(points: &[u32]) -> SmolStr {
    points
        .iter()
        .map(|&point| char::from_u32(point).unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

/// One part of a character set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CharItem {
    /// The code points from the first to the second, both included.
    Range(u32, u32),
    /// `\p{name}` or `\P{name}`.
    Property {
        /// The Unicode property, as written.
        name: SmolStr,
        /// True for `\P`.
        negated: bool,
    },
}
