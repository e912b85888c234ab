//! From the flat tree to green nodes.

use std::ops::Range;

use rowan::{GreenNode, GreenToken, NodeOrToken, SyntaxKind};

use super::cache::{CACHE, Cache, Key};
use super::share::{OldTree, ReusedSiblings};
use super::{BYTE_MARKERS, PLACEHOLDER, TRIVIA_BIT, deferred_drop, fields};
use crate::input_edit::InputEdit;
use crate::tokens::Lexemes;
use crate::tree::flat::NodeData;
use crate::{Channel, Kind, Lexeme, RawKind, TokenBuffer, Tree};

pub(super) type GreenElement = NodeOrToken<GreenNode, GreenToken>;

/// A tree's green root. Dropping it also frees the deep parts that have no other reference.
#[derive(Clone)]
pub(crate) struct GreenRoot {
    node: GreenNode,
    /// A bound on its levels, apart from nodes of one token; `None` if it is so tall that it has anchors.
    pub(super) height: Option<u32>,
    /// Declared last, so that it runs once `node` is gone.
    _sweep: deferred_drop::SweepOnDrop,
}

impl GreenRoot {
    pub(crate) fn build<K: Kind>(tree: &Tree<K>) -> Self {
        let insert = |index: u32, children: &mut Vec<GreenElement>, start: usize| {
            fields::insert_markers(tree.node(index as usize), children, start);
        };
        let insert_markers = tree.needs_field_markers().then_some(&insert as InsertMarkers<'_>);
        CACHE.with_borrow_mut(|cache| {
            Builder { insert_markers, ..Builder::new(tree, None, cache) }.build(&tree.nodes)
        })
    }

    /// Like [`GreenRoot::build`], but reuses subtrees of the tree before `edit`.
    pub(crate) fn rebuild<K: Kind>(
        tree: &Tree<K>,
        old: (&Tree<K>, &Self),
        edit: InputEdit,
    ) -> Self {
        let old = Some(OldTree::new(old, tree, edit));
        CACHE.with_borrow_mut(|cache| Builder::new(tree, old, cache).build(&tree.nodes))
    }

    pub(crate) fn node(&self) -> &GreenNode {
        &self.node
    }
}

/// Calls [`fields::insert_markers`] for the flat node at an index.
type InsertMarkers<'a> = &'a dyn Fn(u32, &mut Vec<GreenElement>, usize);

/// A node whose children are still being collected.
struct OpenNode {
    index: u32,
    kind: RawKind,
    end_token: u32,
    end_node: u32,
    first_child: usize,
    /// How deep dropping its deepest child would recurse.
    height: u32,
}

struct Builder<'a> {
    source: &'a [u8],
    /// The source, if all of it is known to be valid UTF-8.
    text: Option<&'a str>,
    tokens: &'a TokenBuffer,
    old: Option<OldTree<'a>>,
    lexemes: Lexemes<'a>,
    next_token: u32,
    children: Vec<GreenElement>,
    cache: &'a mut Cache,
    insert_markers: Option<InsertMarkers<'a>>,
}

impl<'a> Builder<'a> {
    fn new<K: Kind>(tree: &'a Tree<K>, old: Option<OldTree<'a>>, cache: &'a mut Cache) -> Self {
        let (source, lexemes) = (&*tree.source, tree.tokens.iter_from(0, 0));
        let text = if old.is_none() { simdutf8::basic::from_utf8(source).ok() } else { None };
        let (tokens, children) = (&tree.tokens, Vec::with_capacity(64));
        Self {
            source,
            text,
            tokens,
            old,
            lexemes,
            next_token: 0,
            children,
            cache,
            insert_markers: None,
        }
    }

    fn build(mut self, nodes: &[NodeData]) -> GreenRoot {
        let (mut ancestors, mut has_anchors) = (Vec::with_capacity(24), false);
        let mut current = self.open(0, nodes[0]);
        let mut index = 1;
        loop {
            let child = nodes.get(index as usize).filter(|_| index < current.end_node);
            self.push_tokens_until(child.map_or(current.end_token, |child| child.first_token));
            if let Some(&data) = child {
                if data.first_token < current.end_token {
                    self.push_trivia();
                }
                if self.old.is_some()
                    && let Some(reused) =
                        self.reuse_old_nodes(&nodes[index as usize..current.end_node as usize])
                {
                    current.height = current.height.max(reused.height);
                    index += reused.nodes as u32;
                    continue;
                }
                if data.size == 1
                    && data.end_token == data.first_token + 1
                    && self.insert_markers.is_none()
                {
                    self.push_one_token_node(data.kind);
                } else {
                    ancestors.push(std::mem::replace(&mut current, self.open(index, data)));
                }
                index += 1;
                continue;
            }
            if let Some(insert_markers) = self.insert_markers {
                insert_markers(current.index, &mut self.children, current.first_child);
            }
            let Some(parent) = ancestors.pop() else {
                self.push_trivia();
                let height = (!has_anchors).then_some(current.height + 1);
                let node = self.finish_node(current.kind, 0);
                return GreenRoot { node, height, _sweep: deferred_drop::SweepOnDrop };
            };
            let node = self.finish_node(current.kind, current.first_child);
            let height = deferred_drop::anchor_if_tall(&node, current.height + 1);
            has_anchors |= height == 0;
            current = OpenNode { height: parent.height.max(height), ..parent };
            self.children.push(node.into());
        }
    }

    /// Reuses a prefix of `siblings` from the old tree, if it has them.
    #[inline(never)]
    fn reuse_old_nodes(&mut self, siblings: &[NodeData]) -> Option<ReusedSiblings> {
        let has_tokens = self.next_token < siblings[0].end_token;
        let reused = self
            .old
            .as_mut()
            .filter(|_| has_tokens)?
            .reuse_siblings(siblings, &mut self.children)?;
        let end = reused.end_token as usize;
        self.lexemes = self.tokens.iter_from(self.tokens.end_before(end), end);
        self.next_token = reused.end_token;
        Some(reused)
    }

    fn open(&self, index: u32, data: NodeData) -> OpenNode {
        let (kind, end_token, first_child) = (data.kind, data.end_token, self.children.len());
        OpenNode { index, kind, end_token, end_node: index + data.size, first_child, height: 0 }
    }

    #[inline]
    fn finish_node(&mut self, kind: RawKind, first_child: usize) -> GreenNode {
        GreenNode::new(SyntaxKind(kind.0), self.children.drain(first_child..))
    }

    /// Names and variables are most of a tree's nodes, and most of them repeat.
    #[inline(always)]
    fn push_one_token_node(&mut self, kind: RawKind) {
        let lexeme = self.next_significant();
        let key = Key::new(self.source, rowan_kind(lexeme), lexeme.range).in_node(kind);
        let node = self
            .cache
            .nodes
            .get(key)
            .unwrap_or_else(|| self.build_one_token_node(kind, lexeme, key));
        self.children.push(node.into());
    }

    #[inline(never)]
    fn build_one_token_node(&mut self, kind: RawKind, lexeme: Lexeme, key: Key) -> GreenNode {
        let node = match self.build_utf8_token(lexeme) {
            Some(token) => GreenNode::new(SyntaxKind(kind.0), [token.into()]),
            None => {
                let first_child = self.children.len();
                self.push_token_with_markers(lexeme);
                self.finish_node(kind, first_child)
            }
        };
        self.cache.nodes.set(key, &node);
        node
    }

    #[inline(always)]
    fn push_tokens_until(&mut self, end: u32) {
        while self.next_token < end {
            self.push_trivia();
            let lexeme = self.next_significant();
            self.push_token(lexeme);
        }
    }

    #[inline(always)]
    fn next_significant(&mut self) -> Lexeme {
        self.next_token += 1;
        // A grammar may match the end of file more than once.
        let eof =
            Lexeme { kind: RawKind::EOF, channel: Channel::DEFAULT, range: Default::default() };
        self.lexemes.next_significant().unwrap_or(eof)
    }

    #[inline(always)]
    fn push_trivia(&mut self) {
        while let Some(lexeme) = self.lexemes.next_hidden() {
            self.push_token(lexeme);
        }
    }

    #[inline(always)]
    fn push_token(&mut self, lexeme: Lexeme) {
        let key = Key::new(self.source, rowan_kind(lexeme), lexeme.range);
        match self.cache.tokens.get(key) {
            Some(token) => self.children.push(token.into()),
            None => self.push_new_token(lexeme),
        }
    }

    #[inline(never)]
    fn push_new_token(&mut self, lexeme: Lexeme) {
        let Some(token) = self.build_utf8_token(lexeme) else {
            return self.push_token_with_markers(lexeme);
        };
        self.cache.tokens.set(Key::new(self.source, rowan_kind(lexeme), lexeme.range), &token);
        self.children.push(token.into());
    }

    /// The token for `lexeme`, if that is valid UTF-8.
    #[inline(always)]
    fn build_utf8_token(&mut self, lexeme: Lexeme) -> Option<GreenToken> {
        let (kind, range) = (rowan_kind(lexeme), Range::<usize>::from(lexeme.range));
        self.old.as_mut().and_then(|old| old.find_token(kind, lexeme.range)).or_else(|| {
            let known = self.text.and_then(|text| text.get(range.clone()));
            Some(GreenToken::new(kind, known.or_else(|| str::from_utf8(&self.source[range]).ok())?))
        })
    }

    #[cold]
    fn push_token_with_markers(&mut self, lexeme: Lexeme) {
        let (kind, bytes) = (rowan_kind(lexeme), &self.source[Range::<usize>::from(lexeme.range)]);
        let mut text = String::with_capacity(bytes.len());
        for chunk in bytes.utf8_chunks() {
            text.push_str(chunk.valid());
            text.extend(chunk.invalid().iter().map(|_| char::from(PLACEHOLDER)));
        }
        self.children.push(GreenToken::new(kind, &text).into());
        for at in memchr::memchr_iter(PLACEHOLDER, text.as_bytes()) {
            let kind = RawKind(BYTE_MARKERS + u16::from(bytes[at]));
            self.push_token(Lexeme { kind, channel: Channel::HIDDEN, range: Default::default() });
        }
    }
}

#[inline]
fn rowan_kind(lexeme: Lexeme) -> SyntaxKind {
    SyntaxKind(lexeme.kind.0 | if lexeme.channel == Channel::DEFAULT { 0 } else { TRIVIA_BIT })
}
