//! Support for `phront-parser` and the code that it generates. It is not public API, and can change
//! in any release.

pub use crate::node::accessors::{ChildPosition, filter_by_field, find_child};
pub use crate::node::schema;
pub use crate::tree::flat::{
    Checkpoint, ClosedNode, FieldEvent, Grafted, Mark, TreeBuilder, set_schema, to_placeholder,
};
pub use crate::tree::green::intern_field_name;
