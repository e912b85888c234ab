//! Tests a constraint on a node. The recursion follows the constraint, never the tree.

use std::cell::RefCell;
use std::iter::successors;
use std::sync::Arc;

use phront_php::ast::{AstNode, Expr};
use phront_php::{FlatNode, SyntaxKind};
use phront_syntax::{Element, Node, TextRange, Token};
use smol_str::SmolStr;

use super::{Constraint, Direction, Relation, StopBy, Test};
use crate::edit::layout;
use crate::search::analysis::{Analysis, RelationCache};
use crate::search::equality::ignores_case;
use crate::search::items::{strip_parentheses, token_range};
use crate::search::matcher::Matcher;
use crate::search::{Capture, Match, Pattern};

/// The code that a constraint is tested on.
#[derive(Clone)]
pub(in crate::search) struct Subject<'p> {
    element: Element<FlatNode<'p>>,
    /// The last node, if `element` starts a sequence.
    last_node: Option<FlatNode<'p>>,
    range: TextRange,
}

impl<'p> From<Element<FlatNode<'p>>> for Subject<'p> {
    fn from(element: Element<FlatNode<'p>>) -> Self {
        Self { range: element.text_range(), element, last_node: None }
    }
}

impl<'p> From<&Match<'p>> for Subject<'p> {
    fn from(found: &Match<'p>) -> Self {
        // A name in a doc comment is represented by the comment, whose parent is `found.node`.
        let comment =
            found.is_in_comment().then(|| found.node.tree().root().leaf_at(found.range.start()));
        let element = comment.flatten().map_or(Element::Node(found.node), Element::Token);
        Self { element, last_node: Some(found.last_node), range: found.range }
    }
}

impl<'p> Subject<'p> {
    fn list_nodes(&self) -> impl Iterator<Item = FlatNode<'p>> {
        successors(self.element.clone().into_node(), |node| {
            self.last_node.filter(|last| last != node).and_then(|_| node.next_sibling())
        })
    }
}

pub(in crate::search) struct Evaluator<'a, 'p> {
    pub analysis: &'a Analysis<'p>,
    /// The captures of the enclosing patterns.
    pub captures: &'a [(SmolStr, Capture<'p>)],
}

impl<'p> Evaluator<'_, 'p> {
    pub(in crate::search) fn test(&self, constraint: &Constraint, subject: &Subject<'p>) -> bool {
        let node = subject.element.clone().into_node();
        match &*constraint.test {
            Test::Kinds(kinds) => {
                kinds.contains(&subject.element.kind())
                    || node.is_some_and(|node| kinds.contains(&strip_parentheses(node).kind()))
            }
            Test::Regex(regex) => regex.is_match(&String::from_utf8_lossy(layout::text(
                self.analysis.parse,
                subject.range,
            ))),
            Test::Value(expected) => (node.and_then(Expr::cast))
                .and_then(|expr| self.analysis.model.evaluate(expr).ok())
                .is_some_and(|actual| expected.as_ref().is_none_or(|it| *it == actual.value)),
            Test::SideEffectFree => {
                !subject.list_nodes().any(|it| self.analysis.has_side_effects(it))
            }
            Test::Pattern(pattern) => self.matches_pattern(pattern, &subject.element),
            Test::Related(relation, inner) => {
                self.find_related(constraint, relation, inner, subject)
            }
            Test::All(operands) => operands.iter().all(|it| self.test(it, subject)),
            Test::Any(operands) => operands.iter().any(|it| self.test(it, subject)),
            Test::Not(operand) => !self.test(operand, subject),
        }
    }

    fn matches_pattern(&self, pattern: &Pattern, element: &Element<FlatNode<'p>>) -> bool {
        use SyntaxKind::{Identifier, Name, PlainMemberName};
        // A bare word is also the name of a function or a member.
        if matches!(element.kind(), Identifier | Name | PlainMemberName)
            && let Some(name) = pattern.as_name()
        {
            let text = layout::text(self.analysis.parse, element.text_range());
            let text = text.strip_prefix(b"\\").unwrap_or(text);
            let token = self.analysis.parse.tree().token(token_range(element).start);
            if text == name || (text.eq_ignore_ascii_case(name) && ignores_case(token)) {
                return true;
            }
        }
        let &Element::Node(node) = element else { return false };
        let mut matcher = Matcher::new(self.analysis, self.captures);
        let inner = Some(strip_parentheses(node)).filter(|&inner| inner != node);
        [node].into_iter().chain(inner).any(|node| {
            let mut programs = pattern.programs.iter().filter(|it| it.kinds.contains(&node.kind()));
            programs.any(|program| matcher.run(program, node).is_some())
        })
    }

    /// `constraint` is the one that consists of `relation` and `inner`.
    fn find_related(
        &self,
        constraint: &Constraint,
        relation: &Relation,
        inner: &Constraint,
        subject: &Subject<'p>,
    ) -> bool {
        // A result that depends on a capture is valid only for this match.
        let local_cache = RefCell::default();
        let uses_captures = self.captures.iter().any(|it| constraint.capture_names.contains(&it.0));
        let search = Search {
            evaluator: self,
            relation,
            inner,
            id: Arc::as_ptr(&constraint.test).addr(),
            cache: if uses_captures { &local_cache } else { &self.analysis.relation_cache },
        };
        let has_field =
            |label: Option<&str>| relation.field.as_deref().is_none_or(|it| Some(it) == label);
        match (relation.direction, &subject.element) {
            (Direction::Has, _) => subject.list_nodes().any(|node| {
                let children = node.fields().filter(|(label, _)| has_field(*label));
                search.run(children.map(|(_, child)| (child, true)).collect())
            }),
            (Direction::Precedes, _) => {
                subject.list_nodes().last().is_some_and(|it| search.run(search.list_neighbors(it)))
            }
            (_, &Element::Node(node)) => search.run(search.list_neighbors(node)),
            (Direction::Inside, Element::Token(token)) => search
                .run(vec![(Element::Node(token.parent_node()), has_field(token.field_name()))]),
            (Direction::Follows, Element::Token(_)) => false,
        }
    }
}

/// An element to visit, and whether it may be the result.
type Neighbor<'p> = (Element<FlatNode<'p>>, bool);

/// A depth-first search for one relational constraint. It caches for each node whether the search
/// succeeds from there, so all searches of a file together are linear.
struct Search<'a, 'p> {
    evaluator: &'a Evaluator<'a, 'p>,
    relation: &'a Relation,
    inner: &'a Constraint,
    id: usize,
    cache: &'a RefCell<RelationCache>,
}

impl<'p> Search<'_, 'p> {
    fn list_neighbors(&self, node: FlatNode<'p>) -> Vec<Neighbor<'p>> {
        let (next, is_eligible) = match self.relation.direction {
            Direction::Has => return node.elements().map(|child| (child, true)).collect(),
            Direction::Inside => {
                let field = self.relation.field.as_deref();
                (node.parent(), field.is_none_or(|field| node.field_name() == Some(field)))
            }
            Direction::Follows => (node.previous_sibling(), true),
            Direction::Precedes => (node.next_sibling(), true),
        };
        Vec::from_iter(next.map(|next| (Element::Node(next), is_eligible)))
    }

    fn run(&self, start: Vec<Neighbor<'p>>) -> bool {
        let mut stack = vec![(None, start.into_iter())];
        while let Some((origin, neighbors)) = stack.last_mut() {
            let Some((element, is_eligible)) = neighbors.next() else {
                self.cache.borrow_mut().extend(origin.map(|key| (key, false)));
                stack.pop();
                continue;
            };
            let subject = Subject::from(element.clone());
            let mut is_found = is_eligible && self.test_cached(1, self.inner, &subject);
            if let (false, Element::Node(node)) = (is_found, element)
                && !self.is_stop(&subject)
            {
                let key = (self.id, node.index());
                let cached = self.cache.borrow().get(&key).copied();
                match cached {
                    Some(result) => is_found = result,
                    None => stack.push((Some(key), self.list_neighbors(node).into_iter())),
                }
            }
            if is_found {
                let keys = stack.iter().filter_map(|(origin, _)| *origin);
                self.cache.borrow_mut().extend(keys.map(|key| (key, true)));
                return true;
            }
        }
        false
    }

    /// Tests `constraint` once for each node. `self.id` is an aligned address, so adding the small
    /// `key_offset` gives an unused key.
    fn test_cached(
        &self,
        key_offset: usize,
        constraint: &Constraint,
        subject: &Subject<'p>,
    ) -> bool {
        let key = subject.element.clone().into_node().map(|it| (self.id + key_offset, it.index()));
        let cached = key.and_then(|key| self.cache.borrow().get(&key).copied());
        cached.unwrap_or_else(|| {
            let result = self.evaluator.test(constraint, subject);
            self.cache.borrow_mut().extend(key.map(|key| (key, result)));
            result
        })
    }

    fn is_stop(&self, subject: &Subject<'p>) -> bool {
        match &self.relation.stop_by {
            StopBy::Neighbor => true,
            StopBy::End => false,
            StopBy::Constraint(stop) => self.test_cached(2, stop, subject),
        }
    }
}
