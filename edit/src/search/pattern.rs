//! A compiled pattern, with its constraints.

use phront_php::{ParseOptions, SyntaxKind};
use phront_semantic::Parse;
use phront_syntax::Node;

use super::analysis::Analysis;
use super::classify::{classify_kind, parse_categories};
use super::compile::{Program, Shape};
use super::finder::{Query, find_matches};
use super::template::Template;
use super::{Constraint, Match, PatternError};
use crate::edit::snippet::Category;

/// PHP code with metavariables, ready to search any number of files.
///
/// The code is an expression, a class name, a type, an attribute, a parameter, an array item, a
/// `catch` clause, a match arm, or any number of statements or class members.
///
/// A metavariable is a variable whose name has only capitals, digits and `_`, and is not a
/// superglobal. All occurrences of a name must match the same code, unless it starts with `_`.
/// `\$NAME` is the PHP variable `$NAME`.
#[derive(Clone, Debug)]
pub struct Pattern {
    /// The alternatives. A text such as `const A = 1;` is both a statement and a member.
    pub(super) programs: Vec<Program>,
    #[cfg_attr(not(feature = "rules"), expect(dead_code, reason = "for the examples of a rule"))]
    pub(super) options: ParseOptions,
}

/// How the text of a [`Pattern`] is compiled.
///
/// More fields may be added, so end a literal with `..Default::default()`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PatternOptions {
    /// Whether redundant parentheses, the style of quotes, `array()` versus `[]`, and the
    /// attributes and `&` of a parameter are significant.
    pub exact: bool,
    /// If set, the pattern is the first node of this kind in the text, and the rest is its context.
    pub selector: Option<SyntaxKind>,
}

impl Pattern {
    /// Parses `text`, without an opening tag, as the PHP of `options`. A statement's last `;` can be
    /// omitted.
    pub fn new(text: impl AsRef<[u8]>, options: &ParseOptions) -> Result<Self, PatternError> {
        Self::with_options(text, options, PatternOptions::default())
    }

    /// Like [`Pattern::new`], with `pattern_options`.
    ///
    /// ```
    /// use phront::SyntaxKind;
    /// use phront::search::{Pattern, PatternOptions};
    ///
    /// let parse = phront::parse(b"<?php [1 => 2]; match ($a) { 1 => 2 };");
    /// let only_items = PatternOptions { selector: Some(SyntaxKind::KeyedItem), ..Default::default() };
    /// let pattern = Pattern::with_options("[1 => $V]", parse.options(), only_items)?;
    /// assert_eq!(pattern.find(&parse).count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_options(
        text: impl AsRef<[u8]>,
        options: &ParseOptions,
        PatternOptions { exact, selector }: PatternOptions,
    ) -> Result<Self, PatternError> {
        let templates = parse_categories(text.as_ref(), options)?;
        let programs = match selector {
            None => templates.into_iter().map(|it| Program::new(it, None, exact)).collect(),
            Some(kind) => {
                let selected = templates.into_iter().find_map(|template| {
                    let mut nodes =
                        template.snippet.roots().into_iter().flat_map(|it| it.descendants());
                    let index = nodes.find(|node| node.kind() == kind)?.index();
                    drop(nodes);
                    Some((template, index))
                });
                let (template, index) = selected.ok_or(PatternError::SelectorNotFound { kind })?;
                Program::new(template, Some(index), exact).map(|program| vec![program])
            }
        };
        Ok(Self { programs: programs?, options: *options })
    }

    /// A pattern that matches every node of one of `kinds`.
    pub fn from_kinds(kinds: impl IntoIterator<Item = SyntaxKind>, options: &ParseOptions) -> Self {
        let template = Template::parse(b"null", Category::Expression, options);
        let template = template.expect("`null` is an expression in every version");
        let mut programs = Vec::<Program>::new();
        for kind in kinds {
            let category = classify_kind(kind);
            match programs.iter_mut().find(|program| program.category == category) {
                Some(program) => program.kinds.push(kind),
                None => programs.push(Program::from_kind(template.clone(), kind, category)),
            }
        }
        Self { programs, options: *options }
    }

    /// A pattern that also matches what `other` matches.
    pub fn or(mut self, other: Self) -> Self {
        self.programs.extend(other.programs);
        self
    }

    /// Keeps only the matches that satisfy `constraint`.
    ///
    /// ```
    /// use phront::SyntaxKind;
    /// use phront::search::{Constraint, Pattern};
    ///
    /// let parse = phront::parse(b"<?php f(1); class A { function m() { f('a'); f($b); } }");
    /// let pattern = Pattern::new("f($A)", parse.options())?
    ///     .with_constraint(Constraint::inside(Constraint::kind(SyntaxKind::ClassDecl)))
    ///     .with_capture_constraint("A", Constraint::constant())?;
    /// let matches: Vec<_> = pattern.find(&parse).map(|it| it.node().to_string()).collect();
    /// assert_eq!(matches, ["f('a')"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_constraint(mut self, constraint: Constraint) -> Self {
        self.programs.iter_mut().for_each(|it| it.add_constraint(None, constraint.clone()));
        self
    }

    /// Keeps only the matches whose capture `name`, without dollar signs, satisfies `constraint`.
    /// Each item of a `$$$` capture must satisfy it.
    pub fn with_capture_constraint(
        mut self,
        name: &str,
        constraint: Constraint,
    ) -> Result<Self, PatternError> {
        if !self.capture_names().any(|it| it == name) {
            return Err(PatternError::UnknownMetavariable {
                name: name.into(),
                is_variadic: false,
            });
        }
        self.programs.iter_mut().for_each(|it| it.add_constraint(Some(name), constraint.clone()));
        Ok(self)
    }

    /// False if `source` lacks a word of the pattern, so that it need not be parsed.
    pub fn may_match(&self, source: &[u8]) -> bool {
        self.programs.iter().any(|program| program.words.is_empty()) || {
            let source = source.to_ascii_lowercase();
            let has_word = |word: &Vec<u8>| memchr::memmem::find(&source, word).is_some();
            self.programs.iter().any(|program| program.words.iter().all(has_word))
        }
    }

    /// Every match in `parse`, in source order. An outer match precedes those inside it.
    pub fn find<'p>(&self, parse: &'p Parse) -> impl Iterator<Item = Match<'p>> {
        self.find_in(&Analysis::new(parse)).into_iter()
    }

    pub(super) fn find_in<'p>(&self, analysis: &Analysis<'p>) -> Vec<Match<'p>> {
        let queries = self.programs.iter().enumerate().map(|(program_index, program)| Query {
            pattern_index: 0,
            program_index,
            program,
            anchors: None,
        });
        find_matches(analysis, queries.collect())
    }

    /// The names of the metavariables that capture, in any alternative.
    pub(super) fn capture_names(&self) -> impl Iterator<Item = &str> {
        let captures = self.programs.iter().flat_map(|program| &program.captures);
        captures.map(|it| it.name.as_str()).filter(|name| !name.starts_with('_'))
    }

    /// The name, if the pattern is a bare word.
    pub(super) fn as_name(&self) -> Option<&[u8]> {
        self.programs.iter().find_map(|program| match &program.shape {
            Shape::Class(class)
                if program.constraints.is_empty() && class.name.namespace().is_empty() =>
            {
                Some(class.name.as_bytes())
            }
            _ => None,
        })
    }
}
