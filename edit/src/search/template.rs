//! Parses code that has metavariables.
//!
//! PHP's grammar allows neither `$NAME` after `function` nor `$$$BODY` in a block. So each
//! metavariable is replaced by a dummy: text that the grammar accepts there. The parser tries each
//! dummy on the metavariables before a syntax error, and keeps the one that moves the error furthest.

use phront_php::{FlatNode, FlatToken, ParseOptions, SyntaxKind};
use phront_syntax::{Element, Node, TextRange, TextSize, Token};

use super::PatternError;
use super::metavariable::{Metavariable, Scanned};
use crate::edit::CodeError;
use crate::edit::layout::size;
use crate::edit::list::Separator;
use crate::edit::position::is_string;
use crate::edit::snippet::{Category, Snippet};

/// One of these is valid in every position that can have a metavariable.
const DUMMIES: [&str; 10] =
    ["$v", "v", "v;", "use v;", "v=>0", "case 0:", "v=0", "catch(v){}", "v as v;", MODIFIER];
const MODIFIER: &str = "final";

/// How many metavariables before a syntax error are candidates for another dummy.
const MAX_CANDIDATES: usize = 3;

/// A pattern or a replacement, parsed with dummies.
#[derive(Clone, Debug)]
pub(super) struct Template {
    pub snippet: Snippet,
    /// In source order.
    pub metavariables: Vec<Metavariable>,
}

impl Template {
    pub(super) fn parse(
        text: &[u8],
        category: Category,
        options: &ParseOptions,
    ) -> Result<Self, PatternError> {
        let margin = text.len() - text.trim_ascii_start().len();
        let (text, margin) = match (category, text.trim_ascii()) {
            (Category::Attributes, [b'#', b'[', content @ .., b']']) => (content, margin + 2),
            (Category::Attributes, _) => return Err(CodeError::WrongKind.into()),
            (_, text) => (text, margin),
        };
        let scanned = Scanned::new(text, options);
        let (text, metavariables) = (&scanned.text[..], &scanned.metavariables[..]);
        let parse = |text: &[u8]| TemplateParser { text, metavariables, category, options }.parse();
        let template = parse(text).or_else(|error| match category {
            Category::Statements | Category::Members => {
                parse(&[text, b";"].concat()).map_err(|_| error)
            }
            _ => Err(error),
        });
        template.map_err(|mut error| {
            if let PatternError::Code(CodeError::Syntax { offset, .. }) = &mut error {
                *offset = margin + scanned.to_written_offset(*offset);
            }
            error
        })
    }

    /// The variable, if the whole text is one PHP variable and no metavariable.
    pub(super) fn plain_variable(&self) -> Option<FlatToken<'_>> {
        let token = self.snippet.parse.root().leaf_at(self.snippet.range.start())?;
        let is_whole = token.text_range() == self.snippet.range && self.metavariables.is_empty();
        (is_whole && token.kind() == SyntaxKind::Variable).then_some(token)
    }

    /// The outermost node, or else the token, that is exactly the dummy of `metavariable`.
    pub(super) fn find_dummy(&self, metavariable: &Metavariable) -> Option<Element<FlatNode<'_>>> {
        let token = self.snippet.parse.root().leaf_at(metavariable.range.start())?;
        let inside = token.parent_node().ancestors().take_while(|node| {
            metavariable.range.contains_range(node.text_range()) && node.parent().is_some()
        });
        let element = inside.last().map_or(Element::Token(token), Element::Node);
        (element.text_range() == metavariable.range).then_some(element)
    }

    /// The metavariable whose dummy is at `range`.
    pub(super) fn metavariable_at(&self, range: TextRange) -> Option<&Metavariable> {
        let index = self
            .metavariables
            .partition_point(|metavariable| metavariable.range.start() < range.start());
        self.metavariables.get(index).filter(|metavariable| metavariable.range == range)
    }

    /// Whether `range` is part of a dummy.
    pub(super) fn is_in_metavariable(&self, range: TextRange) -> bool {
        self.metavariables.iter().any(|metavariable| metavariable.range.contains_range(range))
    }

    /// Checks that each dummy is a whole element, and each `$$$` an item of a list.
    fn check_dummies(mut self) -> Result<Self, PatternError> {
        for index in 0..self.metavariables.len() {
            let metavariable = &self.metavariables[index];
            let element = self.find_dummy(metavariable).ok_or(CodeError::WrongKind)?;
            let not_in_list = || PatternError::NotInList { name: metavariable.name.clone() };
            let range = match element {
                _ if !metavariable.is_variadic => continue,
                Element::Token(token) if token.kind() == SyntaxKind::FinalKw => continue,
                Element::Token(_) => return Err(not_in_list()),
                Element::Node(node) => self.find_list_item(node).ok_or_else(not_in_list)?,
            };
            self.metavariables[index].range = range;
        }
        Ok(self)
    }

    /// The range of the list item that the dummy `node` represents. In `$$$BODY;` that is the whole statement.
    fn find_list_item(&self, node: FlatNode<'_>) -> Option<TextRange> {
        let parent = node.parent()?;
        let item = if parent.kind() == SyntaxKind::ExprStmt { parent } else { node };
        let is_item = is_string(parent.kind()) || Separator::of_item(item).is_some();
        Some(item.text_range()).filter(|&range| is_item && self.snippet.range.contains_range(range))
    }
}

/// Of the errors of two parses, the one further into the text, which is more likely the real one.
pub(super) fn select_error(first: PatternError, second: PatternError) -> PatternError {
    if error_offset(&second) > error_offset(&first) { second } else { first }
}

fn error_offset(error: &PatternError) -> usize {
    match error {
        PatternError::Code(CodeError::Syntax { offset, .. }) => *offset,
        _ => usize::MAX,
    }
}

struct TemplateParser<'a> {
    text: &'a [u8],
    metavariables: &'a [Metavariable],
    category: Category,
    options: &'a ParseOptions,
}

impl TemplateParser<'_> {
    fn parse(&self) -> Result<Template, PatternError> {
        let guess_dummy = |metavariable: &Metavariable| {
            let rest = self.text[metavariable.range.end().into()..].trim_ascii_start();
            let word = rest.split(|byte| !byte.is_ascii_alphabetic()).next().unwrap_or_default();
            let declares = ["function", "const", "class"].map(str::as_bytes).contains(&word);
            let is_first = metavariable.range.start() == TextSize::new(0);
            if metavariable.is_variadic && is_first && declares { MODIFIER } else { DUMMIES[0] }
        };
        let mut chosen: Vec<_> = self.metavariables.iter().map(guess_dummy).collect();
        let mut error = match self.parse_with_dummies(&chosen) {
            Ok(template) => return template.check_dummies(),
            Err(error) => error,
        };
        loop {
            let failure_offset = error_offset(&error);
            let reached = self
                .metavariables
                .partition_point(|it| usize::from(it.range.start()) <= failure_offset);
            let mut best = None;
            for candidate in (reached.saturating_sub(MAX_CANDIDATES)..reached).rev() {
                for dummy in DUMMIES {
                    let mut trial = chosen.clone();
                    trial[candidate] = dummy;
                    match self.parse_with_dummies(&trial).and_then(Template::check_dummies) {
                        Ok(template) => return Ok(template),
                        Err(next @ PatternError::Code(CodeError::Syntax { .. }))
                            if error_offset(&next) > error_offset(&error) =>
                        {
                            (best, error) = (Some(trial), next);
                        }
                        Err(_) => {}
                    }
                }
            }
            match best {
                Some(trial) => chosen = trial,
                None => return Err(error),
            }
        }
    }

    /// Parses the text with these dummies. An error's offset is in the text as it was written.
    fn parse_with_dummies(&self, dummies: &[&str]) -> Result<Template, PatternError> {
        let (mut code, mut copied, mut metavariables) = (Vec::new(), 0, Vec::new());
        for (metavariable, &dummy) in self.metavariables.iter().zip(dummies) {
            code.extend_from_slice(&self.text[copied..metavariable.range.start().into()]);
            let range = TextRange::at(size(code.len()), TextSize::of(dummy));
            metavariables.push(Metavariable { range, ..metavariable.clone() });
            code.extend_from_slice(dummy.as_bytes());
            copied = metavariable.range.end().into();
        }
        code.extend_from_slice(&self.text[copied..]);
        match Snippet::parse(&code, self.category, self.options) {
            Ok(snippet) => {
                metavariables
                    .iter_mut()
                    .for_each(|metavariable| metavariable.range += snippet.range.start());
                Ok(Template { snippet, metavariables })
            }
            Err(CodeError::Syntax { problem, offset }) => {
                let offset = size(offset);
                let before = metavariables
                    .iter()
                    .zip(self.metavariables)
                    .rfind(|(it, _)| it.range.start() <= offset);
                let offset = before.map_or(offset, |(dummy, written)| {
                    let after = offset.checked_sub(dummy.range.end());
                    after.map_or(written.range.start(), |after| written.range.end() + after)
                });
                Err(CodeError::Syntax { problem, offset: offset.into() }.into())
            }
            Err(error) => Err(error.into()),
        }
    }
}
