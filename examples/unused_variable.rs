//! Reports local variables that are assigned and never used.
//!
//! Run it with `cargo run --example unused_variable -- FILE...`.

use phront::semantic::SemanticModel;
use phront::semantic::bindings::{Access, BindingKind};
use phront::syntax::LineIndex;

fn main() -> std::io::Result<()> {
    for path in std::env::args().skip(1) {
        let parse = phront::parse(&std::fs::read(&path)?);
        if parse.has_errors() {
            eprintln!("{path}: skipped, because it has errors");
            continue;
        }
        let (model, lines) = (SemanticModel::new(&parse), LineIndex::new(parse.source()));
        for variable in model.bindings().iter() {
            if variable.kind() == BindingKind::Local
                && !variable.may_be_used()
                && let Some(write) = variable.occurrences().find(|it| it.access() == Access::Write)
            {
                let line = lines.location(write.text_range().start()).line;
                println!("{path}:{line}: {} is never used", variable.to_string().escape_debug());
            }
        }
    }
    Ok(())
}
