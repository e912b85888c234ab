//! `serde::Serialize` for trees, diagnostics and edits.

use std::cell::RefCell;
use std::fmt::{self, Display};

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::diagnostic::{Diagnostic, DiagnosticInfo, Label, Severity};
use crate::edit::{Fix, TextEdit};
use crate::{Element, FlatNode, Kind, Node, TextRange, Token, Tree, with_stack};

/// Makes `root` and its subtree serialisable, with `kind_name` for the name of each kind.
///
/// A node is a map of `kind`, `start`, `end`, `field` (its label, if it has one) and `children`. A
/// token has no `children`, and trivia is included. Serialising is safe at any depth.
///
/// [`Tree`] and [`FlatNode`] implement `Serialize` in the same way, with `Debug` for the names.
pub fn serializable<N: Node, S: Display>(
    root: &N,
    kind_name: impl Fn(N::Kind) -> S,
) -> impl Serialize {
    Root {
        node: root.clone(),
        kind_name: KindNames { format: kind_name, cache: RefCell::default() },
    }
}

/// Formats each kind's name once.
struct KindNames<F> {
    format: F,
    cache: RefCell<Vec<String>>,
}

struct Root<N, F> {
    node: N,
    kind_name: KindNames<F>,
}

struct Child<'a, N: Node, F> {
    element: Element<N>,
    field: Option<&'a str>,
    kind_name: &'a KindNames<F>,
}

struct Children<'a, N, F> {
    parent: &'a N,
    kind_name: &'a KindNames<F>,
}

impl<N: Node, S: Display, F: Fn(N::Kind) -> S> Serialize for Root<N, F> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let element = Element::Node(self.node.clone());
        Child { element, field: None, kind_name: &self.kind_name }.serialize(serializer)
    }
}

impl<N: Node, S: Display, F: Fn(N::Kind) -> S> Serialize for Child<'_, N, F> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let Self { element, field, kind_name } = self;
        let len =
            3 + usize::from(field.is_some()) + usize::from(matches!(element, Element::Node(_)));
        let mut map = serializer.serialize_map(Some(len))?;
        {
            let (mut cache, index) = (kind_name.cache.borrow_mut(), element.kind().raw().0.into());
            if cache.len() <= index {
                cache.resize(index + 1, String::new());
            }
            if cache[index].is_empty() {
                cache[index] = (kind_name.format)(element.kind()).to_string();
            }
            map.serialize_entry("kind", &cache[index])?;
        }
        serialize_range(&mut map, element.text_range())?;
        if let Some(field) = field {
            map.serialize_entry("field", field)?;
        }
        if let Element::Node(parent) = element {
            with_stack(|| map.serialize_entry("children", &Children { parent, kind_name }))?;
        }
        map.end()
    }
}

impl<N: Node, S: Display, F: Fn(N::Kind) -> S> Serialize for Children<'_, N, F> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let mut fields = self.parent.fields();
        serializer.collect_seq(self.parent.elements_with_trivia().map(|element| {
            let is_trivia = matches!(&element, Element::Token(token) if token.is_trivia());
            let field = if is_trivia { None } else { fields.next().and_then(|(field, _)| field) };
            Child { element, field, kind_name: self.kind_name }
        }))
    }
}

/// See [`serializable`].
impl<K: Kind> Serialize for FlatNode<'_, K> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        serializable(self, |kind| fmt::from_fn(move |f| write!(f, "{kind:?}")))
            .serialize(serializer)
    }
}

/// See [`serializable`].
impl<K: Kind> Serialize for Tree<K> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        self.root().serialize(serializer)
    }
}

/// A map of `severity`, `code`, `message`, `start`, `end`, `labels` and `fix`.
impl<K: DiagnosticInfo> Serialize for Diagnostic<K> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let mut map = serializer.serialize_map(Some(7))?;
        map.serialize_entry("severity", &self.severity())?;
        map.serialize_entry("code", self.code())?;
        map.serialize_entry("message", &format_args!("{self}"))?;
        serialize_range(&mut map, self.range)?;
        map.serialize_entry("labels", &self.labels)?;
        map.serialize_entry("fix", &self.fix)?;
        map.end()
    }
}

/// `"warning"` or `"error"`.
impl Serialize for Severity {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        serializer.serialize_str(self.as_str())
    }
}

/// A map of `message`, `start` and `end`.
impl Serialize for Label {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let mut map = serializer.serialize_map(Some(3))?;
        map.serialize_entry("message", &self.message)?;
        serialize_range(&mut map, self.range)?;
        map.end()
    }
}

/// A sequence of its edits, or an error if they conflict.
impl Serialize for Fix {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        serializer.collect_seq(self.try_edits().map_err(serde::ser::Error::custom)?)
    }
}

/// A map of `start`, `end`, and either `text` or, if the new text is not UTF-8, `bytes`.
impl Serialize for TextEdit {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let mut map = serializer.serialize_map(Some(3))?;
        serialize_range(&mut map, self.range)?;
        match str::from_utf8(&self.text) {
            Ok(text) => map.serialize_entry("text", text)?,
            Err(_) => map.serialize_entry("bytes", &self.text)?,
        }
        map.end()
    }
}

fn serialize_range<M: SerializeMap>(map: &mut M, range: TextRange) -> Result<(), M::Error> {
    map.serialize_entry("start", &u32::from(range.start()))?;
    map.serialize_entry("end", &u32::from(range.end()))
}
