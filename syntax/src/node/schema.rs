//! How the children of each node kind get their field names.
//!
//! Where the grammar compiler proves that the kinds of a node's children determine their fields, a
//! [`FieldAutomaton`] infers them on request. For other node kinds the parser records them.

use std::borrow::Cow;
use std::num::NonZeroU16;

use crate::{Element, Kind, Node, RawKind};

/// An index into [`Schema::names`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FieldId(pub(crate) NonZeroU16);

impl FieldId {
    /// The maximum number of field names in one grammar.
    pub const MAX_COUNT: usize = u16::MAX as usize;

    /// The field at `index`, which is less than [`Self::MAX_COUNT`].
    pub const fn new(index: u16) -> Self {
        Self(NonZeroU16::MIN.saturating_add(index))
    }

    /// The index into [`Schema::names`].
    pub const fn index(self) -> u16 {
        self.0.get() - 1
    }
}

/// The fields of all node kinds of one grammar.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Schema {
    /// The name of each [`FieldId`].
    pub names: Cow<'static, [&'static str]>,
    /// The first node kind.
    pub first_kind: RawKind,
    /// One entry for each node kind, from `first_kind`.
    pub sources: Cow<'static, [FieldSource]>,
    /// Whether any of `sources` is [`FieldSource::Recorded`].
    pub has_recorded_fields: bool,
}

impl Schema {
    /// Where the children of a node of `kind` get their fields.
    #[inline]
    pub fn source(&self, kind: RawKind) -> &FieldSource {
        let index = usize::from(kind.0.wrapping_sub(self.first_kind.0));
        self.sources.get(index).unwrap_or(&FieldSource::Unlabelled)
    }

    /// The name of `field`.
    #[inline]
    pub fn name(&self, field: FieldId) -> &'static str {
        self.names[usize::from(field.index())]
    }
}

/// Where the children of one node kind get their fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FieldSource {
    /// No child has a field.
    Unlabelled,
    /// The kinds of the children determine their fields.
    Inferred(FieldAutomaton),
    /// The parser records them.
    Recorded {
        /// The `x=` labels that can match repeatedly. As in ANTLR, only the last match keeps one.
        overwritten: Cow<'static, [FieldId]>,
    },
}

/// The position automaton of the sequences of children that a node kind can have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldAutomaton {
    /// The slots that the first child can fill.
    pub first: Cow<'static, [u16]>,
    /// One for each grammar element that matches a child, in grammar order.
    pub slots: Cow<'static, [Slot]>,
}

/// A state of a [`FieldAutomaton`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    /// The field of a child in this slot.
    pub field: Option<FieldId>,
    /// The kinds that it accepts, as a bit set.
    pub kinds: Cow<'static, [u64]>,
    /// The slots that the next child can fill.
    pub next: Cow<'static, [u16]>,
    /// Whether the node can end here.
    pub is_final: bool,
}

impl Slot {
    /// A slot for a static table.
    pub const fn new(
        field: Option<FieldId>,
        kinds: &'static [u64],
        next: &'static [u16],
        is_final: bool,
    ) -> Self {
        Self { field, kinds: Cow::Borrowed(kinds), next: Cow::Borrowed(next), is_final }
    }

    /// Whether a child of `kind` can fill this slot.
    #[inline]
    pub fn accepts(&self, kind: RawKind) -> bool {
        self.kinds.get(usize::from(kind.0 / 64)).is_some_and(|word| word >> (kind.0 % 64) & 1 == 1)
    }
}

impl FieldAutomaton {
    /// The slot at `index`.
    #[inline]
    pub fn slot(&self, index: u16) -> &Slot {
        &self.slots[usize::from(index)]
    }

    /// The slots that can follow `previous`, or that can be first.
    #[inline]
    pub fn successors(&self, previous: Option<u16>) -> &[u16] {
        previous.map_or(&self.first, |previous| &self.slot(previous).next)
    }

    /// Selects the slot for a child of `kind`, from the `previous` slot and the next child's kind.
    pub fn select_slot(
        &self,
        previous: Option<u16>,
        kind: RawKind,
        next_kind: impl FnOnce() -> Option<RawKind>,
    ) -> Option<u16> {
        let accepts = |&index: &u16| self.slot(index).accepts(kind);
        let mut candidates = self.successors(previous).iter().copied().filter(accepts);
        let Some(first) = candidates.next() else {
            // An earlier child is missing.
            let start = previous.map_or(0, |previous| previous + 1);
            return (start..self.slots.len() as u16).chain(0..start).find(accepts);
        };
        let Some(second) = candidates.next() else { return Some(first) };
        let next_kind = next_kind();
        let is_viable = |&index: &u16| match next_kind {
            Some(kind) => self.slot(index).next.iter().any(|&next| self.slot(next).accepts(kind)),
            None => self.slot(index).is_final,
        };
        [first, second].into_iter().chain(candidates).find(is_viable).or(Some(first))
    }

    /// Pairs each of a node's `elements` with its field name.
    #[inline]
    pub(crate) fn infer_fields<N: Node>(
        &self,
        schema: &Schema,
        elements: impl Iterator<Item = Element<N>>,
    ) -> impl Iterator<Item = NamedElement<N>> {
        let mut elements = elements.peekable();
        let mut previous = None;
        std::iter::from_fn(move || {
            let element = elements.next()?;
            let next_kind = || elements.peek().map(|next| next.kind().raw());
            let slot = self.select_slot(previous, element.kind().raw(), next_kind);
            previous = slot.or(previous);
            let field = slot.and_then(|slot| self.slot(slot).field);
            Some((field.map(|field| schema.name(field)), element))
        })
    }
}

/// A child and its field name.
pub(crate) type NamedElement<N> = (Option<&'static str>, Element<N>);

/// Returns the field name of `child` in `parent`. The cost is constant if the kind of `child`
/// determines the name, as in most long lists, and otherwise linear in the number of siblings.
pub(crate) fn find_field_name<N: Node>(
    schema: Option<&Schema>,
    parent: &N,
    child: &Element<N>,
) -> Option<&'static str> {
    if let Some(schema) = schema
        && let FieldSource::Inferred(automaton) = schema.source(parent.kind().raw())
    {
        let slots = automaton.slots.iter().filter(|slot| slot.accepts(child.kind().raw()));
        let mut fields = slots.map(|slot| slot.field);
        let first = fields.next()?;
        if fields.all(|field| field == first) {
            return first.map(|field| schema.name(field));
        }
    }
    parent.fields().find(|(_, element)| element == child)?.0
}
