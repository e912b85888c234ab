//! Structural search and rewrite, with patterns that are PHP.
//!
//! A [`Pattern`] finds code, a [`Constraint`] narrows it, and a [`Rule`] replaces it where that keeps
//! the program's behavior. With the feature `rules`, a `RuleSet` loads many rules from YAML.
//!
//! In a pattern, `$A` matches one node and `$$$ARGS` any number of list items. White space, comments
//! and trailing commas are ignored, and so is case where PHP ignores it.
//!
//! ```
//! use phront::search::{Pattern, Rule};
//!
//! let parse = phront::parse(b"<?php echo 2 * POW($a + 1, 3);");
//! let pattern = Pattern::new("pow($A, $B)", parse.options())?;
//! let found = pattern.find(&parse).next().unwrap();
//! assert_eq!(found.get("A").unwrap().bytes(), b"$a + 1");
//!
//! let rewritten = Rule::new(pattern, "$A ** $B")?.rewrite(&parse)?;
//! assert_eq!(rewritten.text, b"<?php echo 2 * ($a + 1) ** 3;");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod category;
mod class_pattern;
mod class_rename;
mod classify;
mod compile;
mod constraint;
mod editor;
mod equality;
mod error;
mod file_rewriter;
mod finder;
mod grouping;
mod interpolation;
mod items;
mod matcher;
mod metavariable;
mod name_uses;
mod names;
mod nullsafe;
mod parameter;
mod pattern;
mod plan;
mod render;
mod rule;
#[cfg(feature = "rules")]
mod rules;
mod safety;
mod segment;
mod site;
mod spacing;
mod template;
mod validate;
mod variables;

use std::ops::Range;

use phront_php::{FlatNode, FlatToken, SyntaxKind};
use phront_semantic::Parse;
use phront_syntax::{Element, Node, TextRange};
use smol_str::SmolStr;

pub use self::constraint::{Constraint, Direction, Relation, StopBy, parse_kinds};
pub use self::error::{EvaluationChange, PatternError, RewriteError, SkipReason};
pub use self::pattern::{Pattern, PatternOptions};
pub use self::rule::{RewriteOptions, Rewritten, Rule, RuleFix, Skipped};
#[cfg(feature = "rules")]
pub use self::rules::{
    ExampleError, ExampleFailure, RuleDefinition, RuleFileError, RuleFileErrorKind, RuleMatch,
    RuleSet,
};
use crate::edit::layout;
use crate::edit::snippet::Category;

/// One match of a [`Pattern`].
#[derive(Clone, Debug)]
pub struct Match<'p> {
    node: FlatNode<'p>,
    /// The end of a sequence that starts at `node`, or else `node`.
    last_node: FlatNode<'p>,
    range: TextRange,
    /// The variable's name, if the pattern is a variable and `node` is not.
    name_token: Option<FlatToken<'p>>,
    /// The category that the pattern was compiled as.
    category: Category,
    /// Includes those of `$_`, whose names start with `_`.
    captures: Vec<(SmolStr, Capture<'p>)>,
    /// The index of the pattern among those of one search, and that of its alternative.
    pattern_index: usize,
    program_index: usize,
}

impl<'p> Match<'p> {
    fn new(node: FlatNode<'p>, category: Category, captures: Vec<(SmolStr, Capture<'p>)>) -> Self {
        let (range, name_token, pattern_index, program_index) = (node.text_range(), None, 0, 0);
        Self {
            node,
            last_node: node,
            range,
            name_token,
            category,
            captures,
            pattern_index,
            program_index,
        }
    }

    /// The node that matched, or the first of a sequence.
    ///
    /// If the pattern is a variable, this can also be a parameter, an item of a `use` list, a static
    /// variable, or `${name}` in a string. For a class name in a doc comment, it is the node that
    /// contains the comment.
    pub fn node(&self) -> FlatNode<'p> {
        self.node
    }

    /// The range of the matched code: that of [`Match::node`], of the whole sequence, or of the
    /// variable or class name in that node.
    pub fn text_range(&self) -> TextRange {
        self.range
    }

    /// The capture of the metavariable `name`, which is given without dollar signs.
    pub fn get(&self, name: &str) -> Option<&Capture<'p>> {
        self.captures().find_map(|(found, capture)| (found == name).then_some(capture))
    }

    /// Every metavariable with its capture.
    pub fn captures(&self) -> impl Iterator<Item = (&str, &Capture<'p>)> {
        let named = self.captures.iter().filter(|(name, _)| !name.starts_with('_'));
        named.map(|(name, capture)| (name.as_str(), capture))
    }

    /// Like [`Match::get`], also for the key of a `$_`.
    fn find_capture(&self, key: &str) -> Option<&Capture<'p>> {
        self.captures.iter().find_map(|(name, capture)| (name == key).then_some(capture))
    }

    fn is_node(&self, node: FlatNode<'_>) -> bool {
        self.node == node && !self.is_in_comment()
    }

    fn is_in_comment(&self) -> bool {
        self.category == Category::Type && self.range != self.node.text_range()
    }

    /// The indices of its nodes and their descendants.
    fn subtree(&self) -> Range<usize> {
        self.node.index()..self.last_node.subtree().end
    }

    /// Its nodes outside the captures. Their number depends only on the pattern.
    fn list_uncaptured_nodes(&self) -> impl Iterator<Item = FlatNode<'p>> {
        let mut indices = self.subtree();
        std::iter::from_fn(move || {
            let captured = || self.captures.iter().map(|(_, capture)| capture.subtree());
            while let Some(nodes) = captured().find(|nodes| nodes.contains(&indices.start)) {
                indices.start = nodes.end;
            }
            indices.next().map(|index| self.node.tree().node(index))
        })
    }
}

/// The code that a metavariable matched.
#[derive(Clone, Debug)]
pub struct Capture<'p> {
    parse: &'p Parse,
    elements: Vec<Element<FlatNode<'p>>>,
    /// If it is empty, this is where items would be.
    tokens: Range<usize>,
}

impl<'p> Capture<'p> {
    /// Its nodes and tokens, without separators: one for `$A`, and any number for `$$$A`.
    pub fn elements(&self) -> &[Element<FlatNode<'p>>] {
        &self.elements
    }

    /// Its node, if it is exactly one.
    pub fn node(&self) -> Option<FlatNode<'p>> {
        match self.elements[..] {
            [Element::Node(node)] => Some(node),
            _ => None,
        }
    }

    /// Its range in the source.
    pub fn text_range(&self) -> TextRange {
        let ranges = self.elements.first().into_iter().chain(self.elements.last());
        let empty = || TextRange::empty(self.parse.tree().tokens().start(self.tokens.start).into());
        ranges.map(Element::text_range).reduce(TextRange::cover).unwrap_or_else(empty)
    }

    /// Its exact source text.
    pub fn bytes(&self) -> &'p [u8] {
        layout::text(self.parse, self.text_range())
    }

    /// The indices of its nodes and their descendants.
    fn subtree(&self) -> Range<usize> {
        let nodes = || self.elements.iter().filter_map(|element| element.clone().into_node());
        nodes()
            .next()
            .zip(nodes().next_back())
            .map_or(0..0, |(first, last)| first.index()..last.subtree().end)
    }

    fn kind(&self) -> Option<SyntaxKind> {
        self.node().map(|node| node.kind())
    }
}
