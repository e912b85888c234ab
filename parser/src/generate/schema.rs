//! Generates the schema of a grammar's fields as statics.

use indexmap::IndexSet;
use itertools::Itertools;
use phront_syntax::__private::FieldEvent;
use phront_syntax::__private::schema::{FieldAutomaton, FieldId, FieldSource, Schema};

use super::output::format_table;

pub(super) fn generate(schema: &Schema) -> String {
    let Schema { names, first_kind, has_recorded_fields, sources } = schema;
    let names = format_table("NAMES", "&str", names.iter().map(|name| format!("{name:?}")));
    let mut kind_sets = IndexSet::new();
    let sources = sources.iter().map(|source| format_source(source, &mut kind_sets));
    let sources = format_table("SOURCES", "FieldSource", sources);
    let kind_sets = kind_sets.iter().enumerate().format_with("", |(index, words), write| {
        write(&format_args!("const K{index}: &[u64] = &{words:?};\n"))
    });
    format!(
        "pub(super) mod schema {{
use ::phront_parser::__private::schema::{{FieldAutomaton, FieldId, FieldSource, Schema, Slot}};
use ::std::borrow::Cow;
pub static SCHEMA: Schema = Schema {{
    names: Cow::Borrowed(&NAMES),
    first_kind: super::K({}),
    sources: Cow::Borrowed(&SOURCES),
    has_recorded_fields: {has_recorded_fields},
}};
{names}{kind_sets}{sources}}}
",
        first_kind.0
    )
}

/// Adds the kinds of each slot to `kind_sets`, and refers to them by index.
fn format_source<'a>(source: &'a FieldSource, kind_sets: &mut IndexSet<&'a [u64]>) -> String {
    match source {
        FieldSource::Unlabelled => "FieldSource::Unlabelled".into(),
        FieldSource::Recorded { overwritten } => {
            let fields = overwritten.iter().copied().map(format_id).format(", ");
            format!("FieldSource::Recorded {{ overwritten: Cow::Borrowed(&[{fields}]) }}")
        }
        FieldSource::Inferred(FieldAutomaton { first, slots }) => {
            let slots = slots.iter().format_with("", |slot, write| {
                let field =
                    slot.field.map_or("None".into(), |id| format!("Some({})", format_id(id)));
                let (kinds, next, is_final) =
                    (kind_sets.insert_full(&slot.kinds).0, &slot.next, slot.is_final);
                write(&format_args!(
                    "        Slot::new({field}, K{kinds}, &{next:?}, {is_final}),\n"
                ))
            });
            let fields =
                format!("first: Cow::Borrowed(&{first:?}), slots: Cow::Borrowed(&[\n{slots}    ])");
            format!("FieldSource::Inferred(FieldAutomaton {{ {fields} }})")
        }
    }
}

fn format_id(field: FieldId) -> String {
    format!("FieldId::new({})", field.index())
}

/// Formats an expression for `event`, which needs `FieldEvent` and `FieldId` in scope.
pub(super) fn format_event(event: FieldEvent) -> String {
    let (variant, field) = match event {
        FieldEvent::Token(field) => ("Token", field),
        FieldEvent::Node(field) => ("Node", field),
        FieldEvent::DefaultNode(field) => ("DefaultNode", field),
        FieldEvent::EndGroup(field) => ("EndGroup", field),
        FieldEvent::BeginGroup | FieldEvent::Missing => return format!("FieldEvent::{event:?}"),
    };
    format!("FieldEvent::{variant}({})", format_id(field))
}
