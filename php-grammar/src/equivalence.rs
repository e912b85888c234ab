//! Compares two trees, apart from their trivia and from chosen differences in spelling.
//!
//! ```
//! use phront::equivalence::{Ignore, find_difference};
//!
//! let old = phront::parse(br#"<?php IF (($a)) f(array("b"));"#);
//! let new = phront::parse(b"<?php if ($a) { f(['b',]); }");
//! assert_eq!(find_difference(old.root(), new.root(), Ignore::all()), None);
//! let offset = find_difference(old.root(), new.root(), Ignore::all() - Ignore::QUOTE_STYLE);
//! assert_eq!(offset, Some(24.into()));
//! ```

use phront_lexer::TokenKind;
use phront_syntax::{Element, Kind, Node, TextSize, Token};
use smallvec::SmallVec;

use crate::ast::flat::{IfStmt, Name, ParenExpr, Stmt};
use crate::ast::{AstNode, FlatNodeExt, ModifierFlags};
use crate::literal::decode_quoted_string;
use crate::{FlatNode, FlatToken, PhpVersion, SyntaxKind as K};

bitflags::bitflags! {
    /// The differences that [`find_difference`] ignores.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Ignore: u16 {
        /// `f($a,)` equals `f($a)`.
        const TRAILING_COMMAS = 1;
        /// `($a * $b) + ($c)` equals `$a * $b + $c`. The operators must group in the same way.
        const REDUNDANT_PARENTHESES = 1 << 1;
        /// `if ($a) f();` equals `if ($a) { f(); }`, also for loops, and `else if` equals `elseif`.
        const OPTIONAL_BRACES = 1 << 2;
        /// The case of keywords and of [reserved words](Name::is_reserved_word), and the spelling of casts.
        const KEYWORD_CASE = 1 << 3;
        /// `"a"` equals `'a'`: strings without interpolation are compared by value.
        const QUOTE_STYLE = 1 << 4;
        /// `array(1)` equals `[1]`.
        const ARRAY_SYNTAX = 1 << 5;
        /// `new A` equals `new A()`.
        const NEW_PARENTHESES = 1 << 6;
        /// `static public` equals `public static`.
        const MODIFIER_ORDER = 1 << 7;
        /// A `?>` that ends the file equals a semicolon or nothing.
        const FINAL_CLOSING_TAG = 1 << 8;
        /// `use \A;` equals `use A;`.
        const IMPORT_BACKSLASH = 1 << 9;
    }
}

/// Subtrees of up to this many nodes are first compared as text. The limit keeps the time linear.
const MAX_TEXT_COMPARISON_NODES: usize = 256;

/// Returns an offset in `old` at which it differs from `new`, or `None` if the two are equivalent.
/// Both must have been parsed as the same version of PHP.
pub fn find_difference(old: FlatNode<'_>, new: FlatNode<'_>, ignored: Ignore) -> Option<TextSize> {
    let mut comparison = Comparison { ignored, pending: Vec::new() };
    comparison.push(old, new, K::SourceFile);
    while let Some((old, new, parent)) = comparison.pending.pop() {
        if let Err(offset) = comparison.compare_nodes(old, new, parent) {
            return Some(offset);
        }
    }
    None
}

struct Comparison<'o, 'n> {
    ignored: Ignore,
    /// The pairs of nodes that are left, each with the kind of their parents.
    pending: Vec<(FlatNode<'o>, FlatNode<'n>, K)>,
}

/// The error is the offset of the difference.
type Outcome = Result<(), TextSize>;

fn require(is_equal: bool, old: FlatNode<'_>) -> Outcome {
    if is_equal { Ok(()) } else { Err(old.text_range().start()) }
}

impl<'o, 'n> Comparison<'o, 'n> {
    #[inline]
    fn push(&mut self, old: FlatNode<'o>, new: FlatNode<'n>, parent: K) {
        let node_count = old.subtree().len();
        let is_identical = node_count <= MAX_TEXT_COMPARISON_NODES
            && (node_count, old.raw_kind()) == (new.subtree().len(), new.raw_kind())
            && old.bytes() == new.bytes();
        if !is_identical {
            self.pending.push((old, new, parent));
        }
    }

    fn compare_nodes(&mut self, old: FlatNode<'o>, new: FlatNode<'n>, parent: K) -> Outcome {
        let (old, new) = (self.remove_parentheses(old), self.remove_parentheses(new));
        let (kind, ignores_braces) = (old.kind(), self.ignored.contains(Ignore::OPTIONAL_BRACES));
        require(kind == new.kind(), old)?;
        if let (Some(old_name), Some(new_name)) = (Name::cast(old), Name::cast(new)) {
            return require(self.is_same_name(old_name, new_name, parent), old);
        } else if kind == K::IfStmt && ignores_braces {
            return self.compare_if_statements(old, new);
        }
        if self.ignored.contains(Ignore::MODIFIER_ORDER) && has_modifiers(kind) {
            let (old_modifiers, new_modifiers) = (sort_modifiers(old), sort_modifiers(new));
            let mut pairs = old_modifiers.iter().zip(&new_modifiers);
            require(old_modifiers.len() == new_modifiers.len(), old)?;
            require(pairs.all(|(old, new)| self.is_same_token(*old, *new)), old)?;
        }
        let is_loop = matches!(kind, K::WhileStmt | K::DoWhileStmt | K::ForStmt | K::ForeachStmt);
        let ignored = self.ignored;
        let mut new_elements = new.elements().filter(|it| !is_ignored(it, kind, ignored));
        for element in old.elements().filter(|it| !is_ignored(it, kind, ignored)) {
            match (&element, new_elements.next()) {
                (&Element::Node(old), Some(Element::Node(new))) => {
                    if is_loop && ignores_braces && Stmt::can_cast(old.kind()) {
                        self.compare_bodies(old, new)?;
                    } else {
                        self.push(old, new, kind);
                    }
                }
                (&Element::Token(old), Some(Element::Token(new)))
                    if self.is_same_token(old, new) => {}
                _ => return Err(element.text_range().start()),
            }
        }
        require(new_elements.next().is_none(), old)
    }

    fn remove_parentheses<'t>(&self, mut node: FlatNode<'t>) -> FlatNode<'t> {
        while self.ignored.contains(Ignore::REDUNDANT_PARENTHESES)
            && let Some(inner) = ParenExpr::cast(node).and_then(|parentheses| parentheses.inner())
        {
            node = *inner.syntax();
        }
        node
    }

    fn compare_if_statements(&mut self, old: FlatNode<'o>, new: FlatNode<'n>) -> Outcome {
        let (old_parts, new_parts) = (collect_branches(old), collect_branches(new));
        require(old_parts.len() == new_parts.len(), old)?;
        require(self.is_same_token(old.first_token(), new.first_token()), old)?;
        for (old, new) in old_parts.into_iter().zip(new_parts) {
            if Stmt::can_cast(old.kind()) {
                self.compare_bodies(old, new)?;
            } else {
                self.push(old, new, K::IfStmt);
            }
        }
        Ok(())
    }

    /// Compares the statements of two bodies, each of which may be a block.
    fn compare_bodies(&mut self, old: FlatNode<'o>, new: FlatNode<'n>) -> Outcome {
        require(is_colon_block(old) == is_colon_block(new), old)?;
        let mut new_statements = get_statements(new);
        for statement in get_statements(old) {
            let Some(new) = new_statements.next() else { return require(false, statement) };
            self.push(statement, new, K::Block);
        }
        require(new_statements.next().is_none(), old)
    }

    fn is_same_name(&self, old: Name<'_>, new: Name<'_>, parent: K) -> bool {
        let (old_text, new_text) = (old.text(), new.text());
        if parent == K::UseClause && self.ignored.contains(Ignore::IMPORT_BACKSLASH) {
            let [old, new] = [&old_text, &new_text].map(|it| it.strip_prefix(b"\\").unwrap_or(it));
            return old == new;
        }
        if old_text == new_text || !self.ignored.contains(Ignore::KEYWORD_CASE) {
            return old_text == new_text;
        }
        let (old_token, new_token) = (old.syntax().first_token(), new.syntax().first_token());
        let has_same_rest =
            old_text.get(old_token.bytes().len()..) == new_text.get(new_token.bytes().len()..);
        old_text.eq_ignore_ascii_case(&new_text)
            && (old.is_reserved_word(parent, PhpVersion::NEWEST)
                || has_same_rest && self.is_same_token(old_token, new_token))
    }

    #[inline]
    fn is_same_token(&self, old: FlatToken<'_>, new: FlatToken<'_>) -> bool {
        let (kind, old_text, new_text) = (old.kind(), old.bytes(), new.bytes());
        match (kind, new.kind()) {
            // A comment after `&` decides between its two kinds.
            _ if old_text == new_text => kind == new.kind() || old_text == b"&",
            (K::CloseTag, K::Semicolon) => is_final_closing_tag(old, self.ignored),
            (K::Semicolon, K::CloseTag) => is_final_closing_tag(new, self.ignored),
            _ if kind != new.kind() => false,
            (K::ConstantString, _) if self.ignored.contains(Ignore::QUOTE_STYLE) => {
                let decode =
                    |text: &[u8], version| decode_quoted_string(text.into(), version).into_owned();
                let versions = [PhpVersion::OLDEST, PhpVersion::NEWEST];
                versions.into_iter().all(|it| decode(old_text, it) == decode(new_text, it))
            }
            _ if !self.ignored.contains(Ignore::KEYWORD_CASE) => false,
            (K::IntCast | K::FloatCast | K::StringCast | K::BoolCast, _) => true,
            (K::ArrayCast | K::ObjectCast | K::UnsetCast | K::VoidCast, _) => true,
            _ => {
                TokenKind::from_raw(kind.raw()).is_keyword()
                    && old_text.eq_ignore_ascii_case(new_text)
            }
        }
    }
}

/// Whether `element`, a child of a node of kind `parent`, is left out of the comparison.
#[inline]
fn is_ignored(element: &Element<FlatNode<'_>>, parent: K, ignored: Ignore) -> bool {
    match *element {
        Element::Token(token) if token.kind() == K::Comma => {
            let get_kind = |token: Option<FlatToken<'_>>| token.map(|token| token.kind());
            // A comma after a skipped item of a destructuring pattern is not a trailing one.
            ignored.contains(Ignore::TRAILING_COMMAS)
                && matches!(
                    get_kind(token.next_significant()),
                    Some(K::RParen | K::RBracket | K::RBrace)
                )
                && !matches!(
                    get_kind(token.previous_significant()),
                    Some(K::Comma | K::LParen | K::LBracket)
                )
        }
        Element::Token(_) if parent == K::ArrayExpr => ignored.contains(Ignore::ARRAY_SYNTAX),
        Element::Token(token) => {
            has_modifiers(parent)
                && is_modifier(token.kind())
                && ignored.contains(Ignore::MODIFIER_ORDER)
        }
        Element::Node(node) => match (parent, node.kind()) {
            (K::NewExpr, K::ArgumentList) => {
                ignored.contains(Ignore::NEW_PARENTHESES) && node.token_indices().len() == 2
            }
            (K::SourceFile, K::EmptyStmt) => is_final_closing_tag(node.first_token(), ignored),
            _ => false,
        },
    }
}

fn is_final_closing_tag(token: FlatToken<'_>, ignored: Ignore) -> bool {
    ignored.contains(Ignore::FINAL_CLOSING_TAG)
        && token.kind() == K::CloseTag
        && token.next_significant().is_none_or(|next| next.kind() == K::Eof)
}

fn has_modifiers(kind: K) -> bool {
    matches!(
        kind,
        K::MethodDecl
            | K::PropertyDecl
            | K::ClassConstDecl
            | K::Parameter
            | K::ClassDecl
            | K::AnonymousClass
            | K::PropertyHook
    )
}

fn is_modifier(kind: K) -> bool {
    !ModifierFlags::from(kind).is_empty()
}

fn sort_modifiers(declaration: FlatNode<'_>) -> SmallVec<[FlatToken<'_>; 4]> {
    let tokens = declaration.elements().filter_map(Element::into_token);
    let mut modifiers: SmallVec<_> = tokens.filter(|token| is_modifier(token.kind())).collect();
    modifiers.sort_by_key(Token::kind);
    modifiers
}

fn is_colon_block(body: FlatNode<'_>) -> bool {
    body.first_token().kind() == K::Colon
}

fn get_statements(body: FlatNode<'_>) -> impl Iterator<Item = FlatNode<'_>> {
    let is_block = body.kind() == K::Block;
    (!is_block).then_some(body).into_iter().chain(body.children().take_while(move |_| is_block))
}

/// The conditions and bodies of an `if`, with those of an `if` that is the whole of its `else`.
fn collect_branches(statement: FlatNode<'_>) -> SmallVec<[FlatNode<'_>; 8]> {
    let (mut parts, mut next) = (SmallVec::new(), IfStmt::cast(statement));
    while let Some(statement) = next.take() {
        for child in statement.syntax().children() {
            match child.kind() {
                K::ElseIfClause => parts.extend(child.children()),
                K::ElseClause => {
                    for body in child.children() {
                        let mut statements = get_statements(body);
                        let only = statements.next().filter(|_| statements.next().is_none());
                        next = only.filter(|_| !is_colon_block(body)).and_then(IfStmt::cast);
                        parts.extend(next.is_none().then_some(body));
                    }
                }
                _ => parts.push(child),
            }
        }
    }
    parts
}
